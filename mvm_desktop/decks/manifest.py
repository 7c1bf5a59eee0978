"""Arcana Land decks, of versions 1 and 2: `deck.toml`, the names files, and the layout."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import TypeVar

import msgspec
from msgspec import Struct, field

from mvm_desktop.decks.choosing import promised_height
from mvm_desktop.decks.claims import JUSTICE, STRENGTH, SWAPPED, Claim
from mvm_desktop.decks.clue import Clue, grouped
from mvm_desktop.decks.deck import card_stem, text_at
from mvm_desktop.decks.source import Source
from mvm_desktop.decks.terms import major_named
from mvm_desktop.model.cards import DECK, MAJORS, Card
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.limits import MAX_FILE_BYTES
from mvm_desktop.storage.files import as_text

T = TypeVar("T")
MANIFEST = "deck.toml"
VERSIONS = ("1", "2")
# The root, the card or back, and the variant.
PLACED = re.compile(r"(?:(scalable|h[0-9]{1,5})/)?([^.]+)(?:\.([^/]+))?\.\w+")
NAMES = re.compile(r"names/([^/]+)\.toml")
SLOTS = {card_stem(card): card for card in DECK}
# Among files that differ only in this, the earlier is taken.
SUFFIXES = (".png", ".webp", ".avif", ".jpeg", ".jpg")
MOST_LANGUAGES = 4
MOVED = "The deck gives this name to a card with another number."


class BrokenManifest(Refused):
    """The pictures may still be matched by their names."""


class Related(Struct, frozen=True):
    rel: str = ""
    deck: str = ""


class About(Struct, frozen=True):
    schema_version: str | float = "1.0"
    name: str = ""
    # Version 1 has an author, and version 2 an artist and a creator.
    author: str = ""
    artist: str = ""
    creator: str = ""
    license: str = ""
    attribution: str = ""
    default_language: str = "en"
    related: tuple[Related, ...] = ()

    @property
    def maker(self) -> str:
        return self.artist or self.author or self.creator


class Entry(Struct, frozen=True):
    """A card, one of its variants, or a back."""

    name: str = ""
    alt_text: str = ""
    image: str = ""
    default_variant: str = ""


class Backs(Struct):
    default: str = ""
    # The first is version 1's word, and the second version 2's.
    variants: dict[str, Entry] = {}
    designs: dict[str, Entry] = {}


class Manifest(Struct):
    deck: About
    card_backs: Backs = field(default_factory=Backs)
    cards: dict[str, Entry] = {}
    remap_major_arcana: dict[str, str] = {}


def parse(data: bytes, kind: type[T], name: str) -> T:
    try:
        return msgspec.convert(tomllib.loads(as_text(data, name)), kind)
    except Refused as refusal:
        raise BrokenManifest(*refusal.problems) from None
    except (ValueError, msgspec.ValidationError) as error:
        raise BrokenManifest(f"{name} is broken: {error}.") from None
    except RecursionError:
        raise BrokenManifest(f"{name} is broken: it is nested too deeply.") from None


def _reference(slot: Card, variant: str = "") -> str:
    return card_stem(slot).replace("/", ".") + (f":{variant}" if variant else "")


class Placed(Struct, frozen=True):
    """A picture whose path says what it is."""

    name: str
    root: str
    stem: str
    variant: str

    @property
    def quality(self) -> tuple[int, int]:
        suffix = PurePosixPath(self.name).suffix.lower()
        return promised_height(self.root), -(*SUFFIXES, suffix).index(suffix)


class Layout:
    """The deck whose manifest is in the folder `top`, which is empty or ends in a slash.

    A *slot* is a place in the layout. Its name may make it another card: 08 can be Justice.
    """

    def __init__(self, source: Source, top: str) -> None:
        self._source, self._top = source, top
        self._where = source.path / top / MANIFEST
        self._manifest = self._read(MANIFEST, Manifest)
        self.about = self._manifest.deck
        if str(version := self.about.schema_version).partition(".")[0] not in VERSIONS:
            raise BrokenManifest(f"{self._where} is of version {version}; we read 1 and 2.")
        self._names = [self._read(name, dict[str, object]) for name in self._names_files()]
        self._placed = {
            name: Placed(name, *found.groups(""))
            for name in source.pictures
            if name.startswith(top) and (found := PLACED.fullmatch(name[len(top) :].lower()))
        }
        stems = grouped(self._placed.values(), lambda placed: placed.stem)
        self._stems = {files[0].stem: files for files in stems}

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

    def _names_files(self) -> list[str]:
        """English, which is the app's language, and then the deck's own."""
        default = self.about.default_language.lower().partition("-")[0]
        inside = (n.removeprefix(self._top) for n in self._source.sizes if n.startswith(self._top))
        tags = {found[1].lower(): found[0] for name in inside if (found := NAMES.fullmatch(name))}
        wanted = [
            tag
            for language in dict.fromkeys(("en", default))
            for tag in sorted(tags)
            if tag.partition("-")[0] == language
        ]
        return [tags[tag] for tag in (wanted or sorted(tags))[:MOST_LANGUAGES]]

    def _entry(self, slot: Card, variant: str = "") -> Entry:
        return self._manifest.cards.get(_reference(slot, variant), Entry())

    def _declared(self, entry: Entry) -> str | None:
        path = PurePosixPath(entry.image)
        if path.is_absolute() or ".." in path.parts:
            raise BrokenManifest(f"{self._where}: “{entry.image}” points outside the deck.")
        name = f"{self._top}{path}"
        return name if name in self._source.pictures else None

    def _picture(self, slot: Card) -> str | None:
        files = [each for each in self._stems.get(card_stem(slot), ()) if each.root]
        # A deck with only variants of a card should name one, but may not.
        for variant in (self._entry(slot).default_variant, "", *(each.variant for each in files)):
            if declared := self._declared(self._entry(slot, variant)):
                return declared
            if alike := [each for each in files if each.variant == variant]:
                return max(alike, key=lambda each: each.quality).name
        return None

    def _titles(self, slot: Card) -> list[str]:
        keys = card_stem(slot).split("/")
        given = [
            text_at(names, "name", "card", *keys) or text_at(names, *keys) for names in self._names
        ]
        return [title for title in (*given, self._entry(slot).name) if title]

    def _majors(self) -> dict[Card, tuple[Card, str]]:
        """Each slot's card, and any doubt of it."""
        named = {
            slot: card
            for slot in MAJORS
            if (card := next(filter(None, map(major_named, self._titles(slot))), None))
        }
        cards = {slot: (card, "" if card is slot else MOVED) for slot, card in named.items()}
        swapped = named.get(STRENGTH) is JUSTICE or named.get(JUSTICE) is STRENGTH
        pattern = (each.deck for each in self.about.related if each.rel == "pattern")
        older = re.search("marse|thoth", " ".join((self.about.name, *pattern)), re.IGNORECASE)
        # Version 1's remapping moves a card's place in the order, and maybe not its file.
        unsure = swapped or older or self._manifest.remap_major_arcana
        for slot, other in ((STRENGTH, JUSTICE), (JUSTICE, STRENGTH)):
            if slot not in named and (unsure or self._titles(slot)):
                cards[slot] = other if swapped else slot, SWAPPED
            elif named.get(slot) is other:
                cards[slot] = other, ""
        return cards

    def claims(self) -> Iterator[Claim]:
        majors = self._majors()
        for slot in DECK:
            if name := self._picture(slot):
                card, doubt = majors.get(slot, (slot, ""))
                yield Claim(Clue(name), card, slot in majors, doubt)

    def back(self) -> str | None:
        backs = self._manifest.card_backs
        entries = backs.variants | backs.designs
        folder = "card_backs/"
        found = [stem.removeprefix(folder) for stem in self._stems if stem.startswith(folder)]
        for key in (backs.default, "default", *sorted({*found, *entries})):
            if declared := self._declared(entries.get(key, Entry())):
                return declared
            if files := self._stems.get(folder + key.lower()):
                return max(files, key=lambda each: each.quality).name
        return None

    def _alt_text(self, slot: Card, variant: str) -> str:
        *folders, key = card_stem(slot).split("/")
        reference = _reference(slot, variant)
        # Version 2's table, and the two that version 1's decks use.
        tables = (("alt_text", "card", *folders), ("alt_text", *folders), (*folders, "alt_text"))
        texts = (
            *(text_at(names, "alt_text", "variant", reference) for names in self._names),
            self._entry(slot, variant).alt_text if variant else "",
            *(text_at(names, *table, key) for names in self._names for table in tables),
            self._entry(slot).alt_text,
        )
        return next(filter(None, texts), "")

    def description(self, name: str) -> str:
        """What that picture shows, whichever card it ends on."""
        if (placed := self._placed.get(name)) and placed.stem in SLOTS:
            return self._alt_text(SLOTS[placed.stem], placed.variant)
        slot = next((slot for slot in DECK if self._picture(slot) == name), None)
        return self._alt_text(slot, self._entry(slot).default_variant) if slot else ""
