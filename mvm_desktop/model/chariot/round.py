"""One round of a contest: the cards, their bonuses, and who wins each pair."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from msgspec import Struct

from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute, Relationship, Suits, adjusted
from mvm_desktop.model.things import Use


class Reason(StrEnum):
    HOLD = "hold"
    MAJOR = "major"
    COURT = "court"
    TOTAL = "total"
    SUIT = "suit"
    TIE = "tie"


# The reasons that cost the loser a point.
BLOWS = (Reason.COURT, Reason.TOTAL, Reason.SUIT)


class Contestant(Struct, frozen=True):
    """All that a round needs to know of someone. None of it is secret."""

    id: int
    name: str
    suits: Suits
    suit: Suit
    # None for a simple NPC, who uses Power.
    attribute: Attribute | None
    # The score of that attribute, or Power.
    skill: int
    adds: int = 0
    attributes: Mapping[Attribute, int] = {}
    relationships: tuple[Relationship, ...] = ()
    # The things whose adds are among `adds`.
    using: tuple[Use, ...] = ()

    @property
    def points(self) -> int:
        return self.suits[self.suit]

    @property
    def base(self) -> int:
        """The total before a card."""
        return self.suits[self.suit] + self.skill + self.adds

    def relationship(self, card: Card) -> Relationship | None:
        if card.is_court:
            for each in self.relationships:
                if each.card is card:
                    return each
        return None


class Play(Struct, frozen=True):
    """What one contestant turned over. A held card is not recorded."""

    by: Contestant
    card: Card | None
    # Scores after the card's bonuses, or after paying to hold.
    suits: Suits

    @property
    def in_suit(self) -> bool:
        return self.card is not None and self.card.suit is self.by.suit

    @property
    def relationship(self) -> Relationship | None:
        return self.by.relationship(self.card) if self.card else None

    @property
    def total(self) -> int:
        by = self.by
        return self.suits[by.suit] + by.skill + by.adds + (self.card.rank if self.card else 0)


class Pair(Struct, frozen=True):
    """Two who faced each other, the first side's first. `winner` is the side that won."""

    plays: tuple[Play, Play]
    winner: int | None
    reason: Reason

    @property
    def majors(self) -> list[Card]:
        return [play.card for play in self.plays if play.card and play.card.is_major]

    @property
    def beaten(self) -> Play | None:
        """Whoever loses a point by it."""
        if self.winner is None or self.reason not in BLOWS:
            return None
        return self.plays[1 - self.winner]


class Round(Struct, frozen=True):
    # One, unless a group plays all at once. An outnumbered member's one play is in several.
    pairs: tuple[Pair, ...]
    # The scores of everyone who acted, by id, when the round is over.
    suits: Mapping[int, Suits]

    def side_plays(self, side: int) -> list[Play]:
        return list({pair.plays[side].by.id: pair.plays[side] for pair in self.pairs}.values())

    @property
    def plays(self) -> dict[int, Play]:
        """By id, the first side's first."""
        return {each.by.id: each for side in (0, 1) for each in self.side_plays(side)}

    @property
    def won(self) -> tuple[int, int]:
        """How many pairs each side won."""
        winners = [pair.winner for pair in self.pairs]
        return winners.count(0), winners.count(1)

    @property
    def winner(self) -> int | None:
        """The side that won more pairs."""
        first, second = self.won
        return None if first == second else int(second > first)

    def pairs_of(self, who: int) -> list[Pair]:
        return [pair for pair in self.pairs if any(each.by.id == who for each in pair.plays)]

    def losses(self, who: int) -> int:
        return sum(pair.beaten is not None and pair.beaten.by.id == who for pair in self.pairs)


def play(by: Contestant, card: Card | None) -> Play:
    """Take a card's bonuses, or with None, pay to hold."""
    if card is None:
        return Play(by, None, adjusted(by.suits, by.suit, -1))
    bonus = (card.suit is by.suit) + (by.relationship(card) is not None)
    return Play(by, card, adjusted(by.suits, card.suit, bonus) if card.suit and bonus else by.suits)


def decide(first: Play, second: Play) -> tuple[int | None, Reason]:
    """The winner, 0 or 1, and why."""
    one, other = first.card, second.card
    if one is None or other is None:
        return (None if one is other else int(one is None)), Reason.HOLD
    if one.is_major or other.is_major:
        return None, Reason.MAJOR
    if one.is_court != other.is_court:
        return int(other.is_court), Reason.COURT
    if lead := second.total - first.total:
        return int(lead > 0), Reason.TOTAL
    if first.in_suit != second.in_suit:
        return int(second.in_suit), Reason.SUIT
    return None, Reason.TIE


def referee(facing: Iterable[tuple[Play, Play]]) -> Round:
    """Every pair is decided on the same totals, and only then are losses paid."""
    pairs = tuple(Pair(plays, *decide(*plays)) for plays in facing)
    suits = {each.by.id: each.suits for pair in pairs for each in pair.plays}
    for loser in filter(None, (pair.beaten for pair in pairs)):
        suits[loser.by.id] = adjusted(suits[loser.by.id], loser.by.suit, -1)
    return Round(pairs, suits)
