"""A contest between two sides, and the rules for how one ends."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute, Character, ChariotPart, Declaration, Suits
from mvm_desktop.model.chariot.round import Contestant, Round


class Cause(StrEnum):
    """Why a contest ended. The first two are also why a member is out."""

    POINTS = "points"
    CARDS = "cards"
    ROUNDS = "rounds"
    STALEMATE = "stalemate"
    CONCEDED = "conceded"
    CALLED_OFF = "called off"


class Computer(StrEnum):
    STRAIGHT = "Straight"
    CUNNING = "Cunning"


class Member(Struct, frozen=True):
    id: int
    suit: Suit
    attribute: Attribute | None = None
    adds: int = 0
    declares: Declaration | None = None
    acted: bool = False
    out: Cause | None = None


class Move(Struct, frozen=True):
    """A face-down card. It stays in its hand until the reveal."""

    card: Card
    hold: bool = False


class Side(Struct, frozen=True):
    members: tuple[Member, ...]
    # What this side wants.
    stakes: str = ""
    computer: Computer | None = None
    # The id of the member who acts this round.
    actor: int = 0
    move: Move | None = None

    def member(self, who: int) -> Member:
        return next(member for member in self.members if member.id == who)


class Ending(Struct, frozen=True):
    winner: int | None
    cause: Cause


class Contest(Struct, frozen=True):
    number: int
    sides: tuple[Side, Side]
    # Everyone's suits at the start, to show what the contest changed.
    opening: Mapping[int, Suits]
    rounds: tuple[Round, ...] = ()
    ending: Ending | None = None

    @property
    def members(self) -> tuple[Member, ...]:
        return self.sides[0].members + self.sides[1].members

    @property
    def rounds_won(self) -> tuple[int, int]:
        winners = [each.winner for each in self.rounds]
        return winners.count(0), winners.count(1)

    def side_of(self, who: int) -> int | None:
        return next((i for i in (0, 1) if any(m.id == who for m in self.sides[i].members)), None)

    def may_switch(self, side: int) -> bool:
        """After a Major, until that side puts its next card down."""
        after_major = bool(self.rounds and self.rounds[-1].majors)
        return after_major and not self.ending and not self.sides[side].move


def contestant(member: Member, character: Character) -> Contestant:
    part = character.chariot
    assert part
    if isinstance(part, ChariotPart):
        assert member.attribute
        skill, attributes = part.attributes[member.attribute], part.attributes
    else:
        skill, attributes = part.power, {}
    return Contestant(
        id=member.id,
        name=character.name,
        suits=part.suits,
        suit=member.suit,
        attribute=member.attribute,
        skill=skill,
        adds=member.adds,
        attributes=attributes,
        relationships=character.relationships,
    )


def member_out(points: int, cards: int) -> Cause | None:
    return Cause.POINTS if not points else Cause.CARDS if not cards else None


def side_out(members: Sequence[Cause | None]) -> Cause | None:
    if None in members:
        return None
    return Cause.CARDS if Cause.CARDS in members else Cause.POINTS


def ending(first: Cause | None, second: Cause | None, won: tuple[int, int]) -> Ending | None:
    """How it ends, given why each side is out (if it is) and the rounds that each has won."""
    if first is second:
        if first is None:
            return None
        if won[0] == won[1]:
            return Ending(None, Cause.STALEMATE)
        return Ending(int(won[1] > won[0]), Cause.ROUNDS)
    cause = Cause.POINTS if Cause.POINTS in (first, second) else Cause.CARDS
    return Ending(int(first is cause), cause)
