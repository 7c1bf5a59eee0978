"""The rules of a round as look-up tables, filled in by asking the rules themselves."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product

from mvm_desktop.model.cards import DECK, Card, Suit
from mvm_desktop.model.character import Relationship
from mvm_desktop.model.chariot.round import Contestant, Pair, Play, decide, play

# A play's kind, what its card adds to the total, and the suit that it changes, by how much.
Effect = tuple[int, int, Suit, int]
# The winner of a round, and the points that each side loses by it.
Verdict = tuple[int | None, int, int]

# The kinds of play that are neither numbers nor courts.
HOLD, MAJOR = 0, 1

# Far enough from both ends of the scale that no gain or loss is cut short.
_SCORES = dict.fromkeys(Suit, 50)


def _anyone(suit: Suit, people: tuple[Card, ...] = (), adds: int = 0) -> Contestant:
    return Contestant(0, "", _SCORES, suit, None, 0, adds, {}, tuple(map(Relationship, people)))


def _kind(made: Play) -> int:
    """Plays of one kind are judged alike, but for their totals."""
    if made.card is None:
        return HOLD
    return MAJOR if made.card.is_major else 2 + 2 * made.card.is_court + made.in_suit


@lru_cache(maxsize=512)
def effects(suit: Suit, people: tuple[Card, ...]) -> Mapping[Card | None, Effect]:
    """What each card does for someone with this suit and these relationships. None is a hold."""
    by = _anyone(suit, people)
    table = {}
    for card in (None, *DECK):
        made = play(by, card)
        changed = next((each for each in Suit if made.suits[each] != by.suits[each]), suit)
        face = made.total - made.suits[suit]
        table[card] = _kind(made), face, changed, made.suits[changed] - by.suits[changed]
    return table


@cache
def verdicts() -> list[list[list[Verdict]]]:
    """By the first side's kind, the second's, and the sign of the first's lead in totals."""
    suit = Suit.CUPS
    examples = {_kind(made): made for made in (play(_anyone(suit), c) for c in (None, *DECK))}
    table: list[list[list[Verdict]]] = [[[] for _ in examples] for _ in examples]
    for (row, example), (column, second) in product(examples.items(), repeat=2):
        for lead in (0, 1, -1):
            first = play(_anyone(suit, adds=second.total - example.total + lead), example.card)
            pair = Pair((first, second), *decide(first, second))
            table[row][column].append((pair.winner, pair.beaten is first, pair.beaten is second))
    return table


@lru_cache(maxsize=512)
def merits(suit: Suit, people: tuple[Card, ...]) -> Mapping[Card, int]:
    """A rough order of cards, higher for better: bonuses first, then rank.

    A Major's sure draw is worth about as much as a 5.
    """
    return {
        card: 5 if card.is_major else face + (20 * gain if changed is suit else 0)
        for card, (_, face, changed, gain) in effects(suit, people).items()
        if card
    }
