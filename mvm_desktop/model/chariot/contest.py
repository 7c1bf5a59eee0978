"""A contest between two sides, and the rules for how one ends."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute, Character, ChariotPart, Declaration, Suits
from mvm_desktop.model.chariot.round import Contestant, Round
from mvm_desktop.model.privacy import public
from mvm_desktop.model.things import Use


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


class Move(Struct, frozen=True):
    """A face-down card. It stays in its hand until the reveal."""

    card: Card
    hold: bool = False


class Member(Struct, frozen=True):
    id: int
    suit: Suit
    attribute: Attribute | None = None
    adds: int = 0
    declares: Declaration | None = None
    acted: bool = False
    out: Cause | None = None
    move: Move | None = None
    # How many more cards a simple NPC may play. None is no limit.
    allowance: int | None = None
    # The things that are ticked. Their adds come on top of `adds`.
    using: tuple[Use, ...] = ()


class Side(Struct, frozen=True):
    members: tuple[Member, ...]
    # What this side wants.
    stakes: str = ""
    computer: Computer | None = None
    # The id of the member who acts this round or, when all do, of the first of them.
    actor: int = 0

    def member(self, who: int) -> Member:
        return next(member for member in self.members if member.id == who)

    @property
    def move(self) -> Move | None:
        """The actor's face-down card."""
        return self.member(self.actor).move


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
    # Whether a group plays everyone at once, or one at a time.
    together: bool = False
    # When everyone plays at once: who faces whom this round, the first side's id first, and the
    # simple NPCs for whom the pool has no card.
    pairs: tuple[tuple[int, int], ...] = ()
    going_without: tuple[int, ...] = ()

    @property
    def members(self) -> tuple[Member, ...]:
        return self.sides[0].members + self.sides[1].members

    @property
    def rounds_won(self) -> tuple[int, int]:
        won = [each.won for each in self.rounds]
        return sum(first for first, _ in won), sum(second for _, second in won)

    @property
    def facing(self) -> tuple[tuple[int, int], ...]:
        """This round's pairs, by id."""
        return self.pairs if self.together else ((self.sides[0].actor, self.sides[1].actor),)

    @property
    def any_down(self) -> bool:
        return any(member.move for member in self.members)

    def side_of(self, who: int) -> int | None:
        return next((i for i in (0, 1) if any(m.id == who for m in self.sides[i].members)), None)

    def member(self, who: int) -> Member:
        return next(member for member in self.members if member.id == who)

    def acting(self, side: int) -> list[Member]:
        """Those of a side who put a card down this round."""
        paired = {pair[side] for pair in self.facing} if not self.ending else set()
        return [member for member in self.sides[side].members if member.id in paired]

    def waiting(self, side: int) -> list[Member]:
        return [member for member in self.acting(side) if not member.move]

    @property
    def ready(self) -> bool:
        """Whether the cards can be turned over."""
        return not (self.ending or self.waiting(0) or self.waiting(1))

    def may_switch(self, who: int) -> bool:
        """After a Major, until their next card is down."""
        side, member = self.side_of(who), self.member(who)
        if self.ending or member.out or not self.rounds or side is None:
            return False
        if self.together:
            return not member.move and any(pair.majors for pair in self.rounds[-1].pairs_of(who))
        return not self.sides[side].move and bool(self.rounds[-1].pairs[0].majors)

    def with_side(self, index: int, side: Side) -> "Contest":
        return replace(self, sides=(self.sides[0], side) if index else (side, self.sides[1]))

    def with_members(self, *changed: Member) -> "Contest":
        new = {member.id: member for member in changed}
        first, second = (
            replace(side, members=tuple(new.get(each.id, each) for each in side.members))
            for side in self.sides
        )
        return replace(self, sides=(first, second))


def contestant(member: Member, character: Character) -> Contestant:
    character = public(character)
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
        adds=member.adds + sum(each.add.points for each in member.using),
        attributes=attributes,
        relationships=character.relationships,
        using=member.using,
    )


def member_out(points: int, cards: int) -> Cause | None:
    if not points:
        return Cause.POINTS
    return None if cards else Cause.CARDS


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
