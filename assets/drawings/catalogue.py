"""The 78 cards: their names, and where their modules and files are."""

from dataclasses import dataclass

SUITS = ("cups", "pentacles", "swords", "wands")
_RANKS = {
    "ace": "A", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7",
    "eight": "8", "nine": "9", "ten": "10", "page": "P", "knight": "Kn", "queen": "Q", "king": "K",
}  # fmt: skip
_MAJORS = (
    "The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor",
    "The Hierophant", "The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune",
    "Justice", "The Hanged Man", "Death", "Temperance", "The Devil", "The Tower", "The Star",
    "The Moon", "The Sun", "Judgement", "The World",
)  # fmt: skip


@dataclass(frozen=True)
class Card:
    group: str
    module: str
    key: str
    title: str
    # A Major has a sign instead.
    index: str = ""

    @property
    def name(self) -> str:
        return f"{self.group}/{self.module}"

    @property
    def folder(self) -> str:
        return "major_arcana" if self.group == "majors" else f"minor_arcana/{self.group}"


CARDS = (
    *(
        Card("majors", title.removeprefix("The ").lower().replace(" ", "_"), f"{n:02}", title)
        for n, title in enumerate(_MAJORS)
    ),
    *(
        Card(suit, rank, rank, f"{rank.title()} of {suit.title()}", index)
        for suit in SUITS
        for rank, index in _RANKS.items()
    ),
)
