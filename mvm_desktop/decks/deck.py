"""A deck of pictures in the Arcana Land layout: the app's own, or one that a player imported."""

from functools import cached_property
from pathlib import Path
from typing import Any

from mvm_desktop.folders import ASSETS, data_folder
from mvm_desktop.model.cards import RANK_WORDS, Card

OWN_DECK = ASSETS / "deck"
PREVIEW_HEIGHT = 400
FULL_HEIGHT = 1200
# Width over height.
ASPECT = 7 / 12


def decks_folder() -> Path:
    return data_folder() / "decks"


def card_stem(card: Card) -> str:
    if card.suit is None:
        return f"major_arcana/{card.rank:02}"
    return f"minor_arcana/{card.suit.lower()}/{RANK_WORDS[card.rank - 1]}"


def read_table(path: Path, title: str) -> dict[str, Any]:
    """One table of an installed deck's TOML file. It is empty if that cannot be read."""
    import tomllib  # Slow to import, and the launch reads no TOML.

    try:
        table = tomllib.loads(path.read_text("utf-8")).get(title)
    except (OSError, ValueError):
        return {}
    return table if isinstance(table, dict) else {}


def text_at(table: object, *keys: str) -> str:
    """The string under those keys of nested tables, or "" if there is none."""
    for key in keys:
        table = table.get(key) if isinstance(table, dict) else None
    return table if isinstance(table, str) else ""


class Deck:
    """Finds each card's files, where None is the back. Missing cards fall back to the app's."""

    def __init__(self, folder: Path = OWN_DECK) -> None:
        self.folder = folder

    @classmethod
    def chosen(cls, name: str) -> "Deck":
        return cls(decks_folder() / name) if name and (decks_folder() / name).is_dir() else cls()

    def _find(self, *names: str) -> Path:
        paths = [folder / name for folder in (self.folder, OWN_DECK) for name in names]
        return next((path for path in paths if path.is_file()), paths[-1])

    def preview(self, card: Card | None) -> Path:
        """A small raster, quick enough to read on the way to a frame."""
        if card is None:
            return self._find("card_backs/classic.jpg")
        return self._find(f"h{PREVIEW_HEIGHT}/{card_stem(card)}.jpg")

    def original(self, card: Card | None) -> Path:
        """The sharpest picture, which may be slow to draw."""
        if card is None:
            return self._find("card_backs/classic.svg", "card_backs/classic.jpg")
        stem = card_stem(card)
        return self._find(f"scalable/{stem}.svg", f"h{FULL_HEIGHT}/{stem}.jpg")

    @cached_property
    def _descriptions(self) -> dict[str, Any]:
        return read_table(self.folder / "names" / "en.toml", "alt_text")

    @cached_property
    def _fallback(self) -> "Deck":
        return Deck()

    def has(self, card: Card | None) -> bool:
        """Whether the picture is this deck's, rather than the app's in its place."""
        return self.preview(card).is_relative_to(self.folder)

    def description(self, card: Card) -> str:
        """What the picture shows, if the deck says."""
        if not self.has(card):
            return self._fallback.description(card)
        return text_at(self._descriptions, *card_stem(card).split("/"))
