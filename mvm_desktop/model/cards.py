"""The 78 cards."""

from typing import Final, final

from mvm_desktop.model.errors import Refused
from mvm_desktop.model.text import Word


class Suit(Word):
    CUPS = "Cups"
    PENTACLES = "Pentacles"
    SWORDS = "Swords"
    WANDS = "Wands"


MAJOR_NAMES = (
    "The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor",
    "The Hierophant", "The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune",
    "Justice", "The Hanged Man", "Death", "Temperance", "The Devil", "The Tower", "The Star",
    "The Moon", "The Sun", "Judgement", "The World",
)  # fmt: skip
RANK_NAMES = ("Ace", *map(str, range(2, 11)), "Page", "Knight", "Queen", "King")
RANK_WORDS = (
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "page", "knight", "queen", "king",
)  # fmt: skip


@final
class Card:
    """One of the 78. Each exists once, so take them from `DECK` or `Card.named`."""

    __slots__ = ("is_court", "is_major", "name", "rank", "suit")

    def __init__(self, suit: Suit | None, rank: int) -> None:
        self.suit: Final = suit
        # A Major's numeral, or Ace 1 to King 14.
        self.rank: Final = rank
        self.name: Final = f"{RANK_NAMES[rank - 1]} of {suit}" if suit else MAJOR_NAMES[rank]
        self.is_major: Final = suit is None
        self.is_court: Final = suit is not None and rank > 10

    @staticmethod
    def named(name: str) -> "Card":
        """The card of that name, in any case: "10 of Wands", "ten of wands", "the chariot"."""
        try:
            return _BY_NAME[_key(name)]
        except KeyError:
            raise Refused(f"“{name[:60]}” is not a tarot card.") from None

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Card.named, (self.name,)


def _key(name: str) -> str:
    return " ".join(name.casefold().split()).removeprefix("the ")


MAJORS = tuple(Card(None, rank) for rank in range(22))
MINORS = tuple(Card(suit, rank) for suit in Suit for rank in range(1, 15))
COURTS = tuple(card for card in MINORS if card.is_court)
DECK = MAJORS + MINORS

_BY_NAME = (
    {_key(card.name): card for card in DECK}
    | {_key(f"{RANK_WORDS[card.rank - 1]} of {card.suit}"): card for card in MINORS}
    | {"judgment": MAJORS[20]}
)
