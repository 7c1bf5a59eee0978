"""What happened, in the words it was told in at the time."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Character, Declaration
from mvm_desktop.model.heart.roll import Die


class Kind(StrEnum):
    SCENE = "scene"
    COMINGS = "comings"
    DEAL = "deal"
    CONTEST = "contest"
    ROUND = "round"
    SWITCH = "switch"
    ENDING = "ending"
    RELATIONSHIP = "relationship"
    CORRECTION = "correction"
    POINTS = "points"
    THINGS = "things"
    OMEN = "omen"
    ROLL = "roll"
    PLOT_POINTS = "plot points"
    PANDORA = "pandora"
    FINALE = "finale"
    NOTE = "note"
    UNDO = "undo"


class Face(Struct, frozen=True, omit_defaults=True):
    """Enough to draw someone who has since gone, as a numbered copy does with the scene."""

    id: int
    name: str
    portrait: str = ""
    card: Card | None = None

    @classmethod
    def of(cls, character: Character) -> "Face":
        return cls(character.id, character.name, character.portrait, character.face)


class Why(StrEnum):
    """Why a card mattered."""

    PERSON = "person"
    OMEN = "omen"
    BLOW = "blow"


class Moment(Struct, frozen=True):
    why: Why
    card: Card
    text: str
    # The side that played it.
    side: int
    # The id of whoever played it, if it was a relationship of theirs that had no name yet.
    unnamed_for: int = 0


class ContestParts(Struct, frozen=True, tag="contest"):
    # Each side's names and stakes, and a line on what each member uses.
    sides: tuple[str, str]
    stakes: tuple[str, str]
    terms: tuple[str, ...]
    faces: tuple[tuple[Face, ...], tuple[Face, ...]] = ((), ())
    # A line for each member who uses a thing.
    things: tuple[str, ...] = ()


class RoundParts(Struct, frozen=True, tag="round"):
    number: int
    headline: str
    # A line for each pair.
    reason: str
    # The sums, omens and changes of score.
    details: tuple[str, ...] = ()
    moments: tuple[Moment, ...] = ()


class EndingParts(Struct, frozen=True, tag="ending"):
    reason: str
    stakes: str
    details: tuple[str, ...] = ()
    # What outlasts the scene.
    changes: tuple[str, ...] = ()


class RollParts(Struct, frozen=True, tag="roll"):
    declaration: Declaration
    dice: tuple[Die, ...]
    # What the player said that they were trying.
    attempt: str = ""


class Entry(Struct, frozen=True, omit_defaults=True):
    """One line of the chronicle. It never names a card that was not turned over."""

    kind: Kind
    title: str
    text: str = ""
    # The characters that it concerns, by id.
    who: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()
    # The side that won, for a round or an ending.
    side: int | None = None
    # Where each character's Heart stood before and after, if this entry concerns it.
    hearts: Mapping[int, tuple[int, int]] = {}
    narration: str = ""
    # The same news by name, for a screen that lays it out. Format 1 recorded only the words.
    parts: ContestParts | RoundParts | EndingParts | RollParts | None = None
    # Whether recaps and exports pass over it.
    left_out: bool = False
    # The numbers of its contest and scene, or 0. All from `scene` on is filled in on saving.
    contest: int = 0
    scene: int = 0
    id: int = 0
    # Format 1 recorded neither.
    time: Annotated[datetime, Meta(tz=True)] | None = None
    evening: date | None = None

    @property
    def blank(self) -> bool:
        """Whether it is a note that says nothing."""
        return self.kind is Kind.NOTE and not (self.text + self.narration).strip()


def by_scene(entries: Iterable[Entry], names: Mapping[int, str]) -> Iterator[Entry]:
    """The entries, with a heading (whose id is 0) wherever a scene's own is not among them.

    A scene that runs on into another evening is headed again there.
    """
    place = None
    for entry in entries:
        if entry.blank:
            continue
        if (entry.scene, entry.evening) != place and entry.kind is not Kind.SCENE:
            unnamed = f"Scene {entry.scene}" if entry.scene else "Between scenes"
            name = names.get(entry.scene, unnamed)
            yield Entry(Kind.SCENE, name, scene=entry.scene, evening=entry.evening)
        place = entry.scene, entry.evening
        yield entry
