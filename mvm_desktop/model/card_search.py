"""Naming a card in a few keystrokes: "kn c", "10w", "star"."""

import re

from mvm_desktop.model.cards import DECK, MAJORS, MINORS, RANK_NAMES, RANK_WORDS, Card

FILLERS = ("of", "the")
# Letters that mean one rank, although others begin with them too.
RANKS = {"1": 1, "a": 1, "p": 11, "j": 11, "n": 12, "kt": 12, "q": 13, "k": 14}
# What other decks call the suits.
OTHER_SUITS = {
    "coins": "pentacles", "disks": "pentacles", "discs": "pentacles", "rods": "wands",
    "staves": "wands", "staffs": "wands", "batons": "wands", "chalices": "cups", "blades": "swords",
}  # fmt: skip


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\d+|[^\W\d]+", text.casefold()) if word not in FILLERS]


def _is_minor(card: Card, rank: str, suit: str) -> bool:
    if not str(card.suit).lower().startswith(suit):
        return False
    if rank in RANKS:
        return RANKS[rank] == card.rank
    return rank == RANK_NAMES[card.rank - 1] or RANK_WORDS[card.rank - 1].startswith(rank)


def cards_matching(text: str) -> list[Card]:
    """The cards that the text could mean. It names a card when there is exactly one."""
    words = _words(text[:80].casefold().replace("judgm", "judgem"))
    if (found := _matching(words)) or not words or len(words[-1]) < 2:
        return found
    suits = {ours for theirs, ours in OTHER_SUITS.items() if theirs.startswith(words[-1])}
    return _matching([*words[:-1], *suits]) if len(suits) == 1 else []


def _matching(words: list[str]) -> list[Card]:
    if len(words) == 2 and (minors := [card for card in MINORS if _is_minor(card, *words)]):
        return minors
    if exact := [card for card in MAJORS if _words(card.name) == words]:
        return exact
    found = [
        card
        for card in DECK
        if all(any(part.startswith(word) for part in _words(card.name)) for word in words)
    ]
    if not found and len(words) == 1:
        # Run together, as in "qc".
        found = [card for card in MINORS if _is_minor(card, words[0][:-1], words[0][-1])]
    return found
