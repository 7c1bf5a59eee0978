"""A half-made character, and how much of it the tables allow."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute, Relationship
from mvm_desktop.model.chariot.ruleset.tables import Ruleset, Table
from mvm_desktop.model.look import Look
from mvm_desktop.model.text import count, listed

K = TypeVar("K", Suit, Attribute)
TRAITS = 3
STARTING_HEARTS = range(1, 10)


class Step(StrEnum):
    NAME = "Name"
    CULTURE = "Culture"
    STATION = "Station"
    FATE = "Fate"
    ATTRIBUTES = "Attributes"
    RELATIONSHIPS = "Relationships"
    SUITS = "Suits"
    HEART = "Heart"
    PORTRAIT = "Portrait"
    REVIEW = "Review"


class Draft(Struct, frozen=True, omit_defaults=True):
    """The choices as they were made. One that a later choice rules out stays, and may return."""

    name: str = ""
    portrait: str = ""
    face: Card | None = None
    npc: bool = False
    plays_chariot: bool = True
    plays_heart: bool = True
    culture: str = ""
    station: str = ""
    fate: str = ""
    # The Major Arcana that gave the Fate, if it was drawn.
    drawn: Card | None = None
    extras: Mapping[Attribute, int] = {}
    relationships: tuple[Relationship, ...] = ()
    face_down: tuple[Card, ...] = ()
    suits: Mapping[Suit, int] = {}
    traits: tuple[str, ...] = ("",) * TRAITS
    pandora: str = ""
    heart: int = 5
    # The id of a character who is already in the cast, or 0 for a new one.
    who: int = 0
    # Only its chosen fields count. The rest follow from the other choices, and from `seed`.
    look: Look | None = None
    seed: int = 0
    # Whether `who` is going over parts that they have, rather than gaining one.
    again: bool = False
    # Going over them, the fields not yet changed here. They follow the sheet, as play goes on.
    following: tuple[str, ...] = ()
    # Whether a new NPC is being made behind the screen.
    hidden: bool = False


FIELDS = {
    Step.NAME: ("name", "portrait", "face", "npc", "plays_chariot", "plays_heart", "who"),
    Step.CULTURE: ("culture",),
    Step.STATION: ("station",),
    Step.FATE: ("fate", "drawn"),
    Step.ATTRIBUTES: ("extras",),
    Step.RELATIONSHIPS: ("relationships", "face_down"),
    Step.SUITS: ("suits",),
    Step.HEART: ("traits", "pandora", "heart"),
    Step.PORTRAIT: ("look", "seed"),
}


def first_difference(old: Draft, new: Draft) -> Step | None:
    for step, fields in FIELDS.items():
        if any(getattr(old, name) != getattr(new, name) for name in fields):
            return step
    return None


def why_closed(ruleset: Ruleset, culture: str, station: str) -> str:
    """Why that Culture rules the Station out, or "" if it does not."""
    row = ruleset.culture(culture)
    if row is None or station in row.stations:
        return ""
    others = listed(each.name for each in ruleset.cultures if station in each.stations)
    return f"Closed to the {culture} Culture." + (f" Open to {others}." if others else "")


def bonuses(ruleset: Ruleset, draft: Draft) -> dict[Step, Mapping[Attribute, int]]:
    """What each of the three tables gives."""
    rows = {Step(table): ruleset.row(table, table.chosen(draft)) for table in Table}
    return {step: row.bonus if row else {} for step, row in rows.items()}


def given(ruleset: Ruleset, draft: Draft) -> dict[Attribute, int]:
    """The attributes before extra points."""
    tables = bonuses(ruleset, draft).values()
    return {each: sum(bonus.get(each, 0) for bonus in tables) for each in Attribute}


def room(ruleset: Ruleset, draft: Draft) -> dict[Attribute, int]:
    """How many extra points each attribute can take."""
    return {k: max(0, ruleset.extra_cap - score) for k, score in given(ruleset, draft).items()}


def extras_left(ruleset: Ruleset, draft: Draft) -> int:
    return ruleset.extra_points - sum(draft.extras.values())


def suits_left(ruleset: Ruleset, draft: Draft) -> int:
    return ruleset.suit_points - sum(draft.suits.values())


def legal(ruleset: Ruleset, draft: Draft) -> tuple[Draft, dict[Step, str]]:
    """The draft with only what these tables allow, and what each step has had to set aside."""
    aside = {}
    for table in Table:
        if (name := table.chosen(draft)) and not ruleset.row(table, name):
            aside[Step(table)] = f"The {table} {name} is no longer in this campaign’s tables."
            draft = replace(draft, **{table.lower(): ""})
    if draft.station and why_closed(ruleset, draft.culture, draft.station):
        why = f"it is closed to the {draft.culture} Culture"
        aside[Step.STATION] = f"{draft.station} is set aside: {why}."
        draft = replace(draft, station="")

    limits = room(ruleset, draft)
    extras = {each: min(draft.extras.get(each, 0), limits[each]) for each in Attribute}
    _trim(extras, ruleset.extra_points)
    if lost := [each for each, points in draft.extras.items() if points > extras[each]]:
        back = count(sum(draft.extras.values()) - sum(extras.values()), "extra point")
        aside[Step.ATTRIBUTES] = (
            f"{back} came off {listed(lost)}: there are {ruleset.extra_points} to spend, "
            f"and they lift nothing above {ruleset.extra_cap}."
        )

    least, most = ruleset.suit_least, ruleset.suit_most
    suits = {each: max(least, min(draft.suits.get(each, 0), most)) for each in Suit}
    _trim(suits, ruleset.suit_points)
    if moved := [each for each, score in draft.suits.items() if score != suits[each]]:
        aside[Step.SUITS] = (
            f"{listed(moved)} had to change: suits now share {ruleset.suit_points} points, "
            f"from {least} to {most} each."
        )

    people = draft.relationships[: ruleset.relationships]
    if len(people) < len(draft.relationships):
        allowed = count(ruleset.relationships, "relationship")
        aside[Step.RELATIONSHIPS] = f"The tables now allow {allowed}, so the rest are set aside."
    face_down = tuple(each.card for each in people if each.card in draft.face_down)
    fate = ruleset.fate(draft.fate)
    drawn = draft.drawn if fate and draft.drawn in fate.cards else None
    return replace(
        draft, extras=extras, suits=suits, relationships=people, face_down=face_down, drawn=drawn
    ), aside


def _trim(scores: dict[K, int], budget: int) -> None:
    """Take points from the highest until they are within the budget."""
    for _ in range(sum(scores.values()) - budget):
        highest = max(scores, key=scores.__getitem__)
        scores[highest] -= 1
