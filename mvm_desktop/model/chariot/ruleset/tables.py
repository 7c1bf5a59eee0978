"""Chariot's tables and numbers. They are data, and each campaign keeps its own."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.text import Word


class Table(StrEnum):
    CULTURE = "Culture"
    STATION = "Station"
    FATE = "Fate"

    @property
    def field(self) -> str:
        """Where a `Ruleset` keeps its rows."""
        return f"{self.lower()}s"

    def chosen(self, holder: object) -> str:
        """The name of the row that a Chariot part or a draft has from this table."""
        name: str = getattr(holder, self.lower())
        return name


class Holding(Word):
    """Who may hold a card."""

    SHORT = "short"
    FREELY = "freely"


class Culture(Struct, frozen=True):
    name: str
    bonus: Mapping[Attribute, int]
    stations: tuple[str, ...]
    text: str = ""
    # What the wizard suggests, over whatever suits the name: parts by their field, and an emblem.
    look: Mapping[str, str] = {}
    emblem: str = ""

    @property
    def words(self) -> str:
        return self.text


class Station(Struct, frozen=True):
    name: str
    bonus: Mapping[Attribute, int]
    text: str = ""
    look: Mapping[str, str] = {}
    emblem: str = ""

    @property
    def words(self) -> str:
        return self.text


class Fate(Struct, frozen=True):
    name: str
    cards: tuple[Card, Card]
    bonus: Mapping[Attribute, int]
    boon: str = ""
    emblem: str = ""

    @property
    def words(self) -> str:
        return self.boon


Row = Culture | Station | Fate


class Ruleset(Struct, frozen=True):
    cultures: tuple[Culture, ...]
    stations: tuple[Station, ...]
    fates: tuple[Fate, ...]
    extra_points: int
    # Extra points cannot lift an attribute above this, though the tables can.
    extra_cap: int
    suit_points: int
    suit_least: int
    suit_most: int
    relationships: int
    hand_size: int
    omens: Mapping[Card, str]
    courts: Mapping[Card, str]
    suits: Mapping[Suit, str]
    attributes: Mapping[Attribute, str]
    # The app's own tables say "short". Those of format 1 say nothing, and meant this.
    holding: Holding = Holding.FREELY

    def rows(self, table: Table) -> tuple[Row, ...]:
        rows: tuple[Row, ...] = getattr(self, table.field)
        return rows

    def row(self, table: Table, name: str) -> Row | None:
        return next((row for row in self.rows(table) if row.name == name), None)

    def culture(self, name: str) -> Culture | None:
        return next((row for row in self.cultures if row.name == name), None)

    def station(self, name: str) -> Station | None:
        return next((row for row in self.stations if row.name == name), None)

    def fate(self, name: str) -> Fate | None:
        return next((row for row in self.fates if row.name == name), None)
