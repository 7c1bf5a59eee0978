"""The 78 cards: their names, and where their modules and files are."""

from dataclasses import dataclass

from mvm_desktop.model.cards import MAJOR_NAMES, RANK_WORDS, Suit

SUITS = tuple(suit.lower() for suit in Suit)
_INDEXES = ("A", *map(str, range(2, 11)), "P", "Kn", "Q", "K")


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
        for n, title in enumerate(MAJOR_NAMES)
    ),
    *(
        Card(suit, rank, rank, f"{rank.title()} of {suit.title()}", index)
        for suit in SUITS
        for rank, index in zip(RANK_WORDS, _INDEXES, strict=True)
    ),
)
