"""What is known of one picture from its name."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from pathlib import PurePosixPath
from typing import TypeVar

from mvm_desktop.decks.vocabulary import Term
from mvm_desktop.model.cards import Suit

T = TypeVar("T")


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


class Clue:
    def __init__(self, name: str) -> None:
        self.name, self.terms = name, list[Term]()
        self.folder, self.stem = name.rpartition("/")[0], PurePosixPath(name).stem
        # Its folders, without those that only sort a deck into suits: one for each deck or size.
        self.family: tuple[str, ...] = ()
        self.folder_suit: Suit | None = None
        # The unknown words that it shares with others, and those that are its own.
        self.series: frozenset[str] = frozenset()
        self.odd: list[str] = []
        # Whether its set has the suits of playing cards.
        self.french = False
        # Why its terms may be misread.
        self.guess = ""

    def all(self, kind: type[T]) -> list[T]:
        return [term for term in self.terms if isinstance(term, kind) and type(term) is kind]

    def has(self, *kinds: type) -> bool:
        return any(type(term) in kinds for term in self.terms)

    @property
    def suit(self) -> Suit | None:
        suits = set(self.all(Suit))
        return None if len(suits) > 1 else next(iter(suits), self.folder_suit)
