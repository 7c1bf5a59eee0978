"""Arcana Land decks: `deck.toml`, the names file, and the pictures that their layout places."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import TypeVar

import msgspec
from msgspec import Struct, field

from mvm_desktop.decks.claims import JUSTICE, STRENGTH, SWAPPED, Claim
from mvm_desktop.decks.clues import Clue
from mvm_desktop.decks.deck import card_stem
from mvm_desktop.decks.source import Source
from mvm_desktop.decks.terms import major_named
from mvm_desktop.model.cards import DECK, MAJORS
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.limits import MAX_FILE_BYTES
from mvm_desktop.storage.files import as_text

T = TypeVar("T")
MANIFEST = "deck.toml"
PLACED = re.compile(r"(scalable|h\d+)/([^.]+)(\.[^/]+)?\.\w+")
SLOTS = {card_stem(card): card for card in DECK}


class About(Struct, frozen=True):
    name: str = ""
    author: str = ""
    license: str = ""
    attribution: str = ""
    default_language: str = "en"


class Design(Struct):
    image: str = ""


class Backs(Struct):
    default: str = ""
    # The first is version 1's word, and the second version 2's.
    variants: dict[str, Design] = {}
    designs: dict[str, Design] = {}


class Manifest(Struct):
    deck: About
    card_backs: Backs = field(default_factory=Backs)
    remap_major_arcana: dict[str, str] = {}


class AltText(Struct):
    major_arcana: dict[str, object] = {}
    minor_arcana: dict[str, dict[str, object]] = {}


class Names(Struct):
    major_arcana: dict[str, object] = {}
    alt_text: AltText = field(default_factory=AltText)


def parse(data: bytes, kind: type[T], name: str) -> T:
    try:
        return msgspec.convert(tomllib.loads(as_text(data, name)), kind)
    except (ValueError, msgspec.ValidationError) as error:
        raise Refused(f"{name} is broken: {error}.") from None
    except RecursionError:
        raise Refused(f"{name} is broken: it is nested too deeply.") from None


class Layout:
    """The deck whose manifest is in the folder `top`, which is empty or ends in a slash."""

    def __init__(self, source: Source, top: str) -> None:
        self._source, self._top = source, top
        self._manifest = self._read(MANIFEST, Manifest)
        self.about = self._manifest.deck
        files = (f"names/{language}.toml" for language in ("en", self.about.default_language))
        names = next((name for name in files if top + name in source.sizes), None)
        self._names = self._read(names, Names) if names else Names()

    @classmethod
    def find(cls, source: Source) -> "Layout | None":
        tops = [
            name.removesuffix(MANIFEST)
            for name in source.sizes
            if PurePosixPath(name).name == MANIFEST
        ]
        if len(tops) > 1 and "" not in tops:
            examples = " and ".join(sorted(tops)[:2])
            raise Refused(f"{source.path} holds several decks, such as {examples}. Import one.")
        return cls(source, min(tops)) if tops else None

    def _read(self, name: str, kind: type[T]) -> T:
        data = self._source.read(self._top + name, MAX_FILE_BYTES)
        return parse(data, kind, str(self._source.path / self._top / name))

    def _placed(self, name: str) -> re.Match[str] | None:
        inside = name.startswith(self._top)
        return PLACED.fullmatch(name.removeprefix(self._top).lower()) if inside else None

    def claims(self) -> Iterator[Claim]:
        named = {
            slot: card
            for slot in MAJORS
            if (card := major_named(str(self._names.major_arcana.get(f"{slot.rank:02}", ""))))
        }
        swapped = named.get(STRENGTH) is JUSTICE or named.get(JUSTICE) is STRENGTH
        if swapped:
            named |= {STRENGTH: JUSTICE, JUSTICE: STRENGTH}
        for name in self._source.pictures:
            if (placed := self._placed(name)) and (slot := SLOTS.get(placed[2])):
                clue = Clue(name)
                clue.family, clue.odd = (placed[1],), [placed[3]] if placed[3] else []
                # A remapping moves a card's place in the order, and not its file.
                moved = self._manifest.remap_major_arcana and slot in (STRENGTH, JUSTICE)
                doubt = SWAPPED if moved and slot not in named else ""
                yield Claim(clue, named.get(slot, slot), slot in named, doubt)

    def back(self) -> str | None:
        backs = self._manifest.card_backs
        design = (backs.variants | backs.designs).get(backs.default, Design())
        path = PurePosixPath(design.image)
        if path.is_absolute() or ".." in path.parts:
            where = self._source.path / self._top / MANIFEST
            raise Refused(f"{where}: the back “{design.image}” points outside the deck.")
        if (declared := f"{self._top}{path}") in self._source.pictures:
            return declared
        return max(
            (name for name in self._source.pictures if "card_backs" in name.split("/")),
            key=lambda name: (PurePosixPath(name).stem == backs.default, self._source.sizes[name]),
            default=None,
        )

    def description(self, name: str) -> str:
        if not (placed := self._placed(name)):
            return ""
        texts, (*folders, key) = self._names.alt_text, placed[2].split("/")
        table = texts.minor_arcana.get(folders[1], {}) if folders[1:] else texts.major_arcana
        return text if isinstance(text := table.get(key), str) else ""
