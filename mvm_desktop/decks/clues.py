"""What each picture's name and folders say about it, read beside the names of the others."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from os.path import commonprefix
from pathlib import PurePosixPath
from typing import TypeVar

from mvm_desktop.decks.terms import terms
from mvm_desktop.decks.vocabulary import (
    FRENCH_CODES,
    MAJOR_CODES,
    RANK_CODES,
    SUIT_CODES,
    Rank,
    Sign,
    Term,
)
from mvm_desktop.model.cards import MAJORS, Card, Suit

T = TypeVar("T")
# A word in this many names of a folder belongs to the set, rather than to one picture.
SHARED = 5
CODES = frozenset((*SUIT_CODES, *MAJOR_CODES, *RANK_CODES))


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

    def all(self, kind: type[T]) -> list[T]:
        return [term for term in self.terms if isinstance(term, kind) and type(term) is kind]

    def has(self, *kinds: type) -> bool:
        return any(type(term) in kinds for term in self.terms)

    @property
    def suit(self) -> Suit | None:
        suits = set(self.all(Suit))
        return None if len(suits) > 1 else next(iter(suits), self.folder_suit)


def read_clues(names: Sequence[str]) -> list[Clue]:
    clues = [Clue(name) for name in names]
    _lift_card_folders(clues)
    folders = grouped(clues, lambda clue: clue.folder)
    for folder in folders:
        _read_stems(folder)
        _drop_title(folder)
        _read_folders(folder, alone=len(folders) == 1, everything=names)
        counts = Counter(word for clue in folder for word in set(clue.all(str)))
        for clue in folder:
            clue.series = frozenset(word for word in clue.all(str) if counts[word] >= SHARED)
    _read_codes(clues)
    for suited in grouped((c for c in clues if c.suit), lambda clue: (clue.folder, clue.suit)):
        _read_rank_letters(suited)
    for clue in clues:
        clue.odd = [word for word in clue.all(str) if word not in clue.series]
    return clues


def _lift_card_folders(clues: list[Clue]) -> None:
    """Where each card has a folder of its own, the folder's name is part of the picture's."""
    small = [each for each in grouped(clues, lambda clue: clue.folder) if len(each) < SHARED]
    if len(small) >= len(MAJORS):
        for clue in (clue for folder in small for clue in folder):
            clue.folder, _, last = clue.folder.rpartition("/")
            clue.stem = f"{last} {clue.stem}"


def _read_stems(folder: list[Clue]) -> None:
    for clue in folder:
        clue.terms = terms(clue.stem)
    # A title may be run together with the rest, as in "mydeckfool".
    unread = [clue for clue in folder if not clue.has(Card, Suit)]
    stems = [clue.stem for clue in unread]
    title = commonprefix(stems)  # noqa: RUF071 (by character is meant)
    if len(unread) >= SHARED and title.isalpha():
        for clue in unread:
            if any(type(term) in (Card, Suit) for term in terms(clue.stem[len(title) :])):
                clue.terms = terms(clue.stem[len(title) :])


def _drop_title(folder: list[Clue]) -> None:
    """What nearly every name says is the deck's title, as in "Sun and Moon 03 Empress"."""
    counts = Counter(term for clue in folder for term in set(clue.terms))
    many_suits = sum(isinstance(term, Suit) for term in counts) > 1
    for term, times in counts.items():
        kept = term in (Sign.MAJOR, Sign.MINOR, Sign.BACK, Sign.REVERSED) or term in SUIT_CODES
        kept = kept or term in MAJOR_CODES or (isinstance(term, Suit) and not many_suits)
        if times >= max(SHARED, 0.8 * len(folder)) and not kept:
            for clue in folder:
                if term in clue.terms:
                    clue.terms.remove(term)


def _read_folders(folder: list[Clue], alone: bool, everything: Sequence[str]) -> None:
    family, suit, signs = [], None, set[Term]()
    parts = folder[0].folder.split("/")
    for depth, part in enumerate(parts, 1):
        said = terms(part)
        suits = {term for term in said if isinstance(term, Suit)}
        marks = {Sign.MAJOR, Sign.MINOR, Sign.BACK, Sign.REVERSED, Sign.EXTRA} & set(said)
        if suits or marks:
            inside = "/".join(parts[:depth]) + "/"
            holds_all = alone or all(name.startswith(inside) for name in everything)
            if holds_all and any(type(term) in (str, Card) for term in said):
                # The deck's title, such as "Sword and Serpent".
                continue
        if len(suits) == 1:
            suit = suits.pop()
        elif not marks & {Sign.MAJOR, Sign.MINOR}:
            family.append(part)
        # "Major and minor" says nothing.
        signs |= marks - {Sign.MAJOR, Sign.MINOR} if {Sign.MAJOR, Sign.MINOR} <= marks else marks
    for clue in folder:
        clue.family, clue.folder_suit = tuple(family), suit
        clue.terms += signs


def _coded(clue: Clue) -> tuple[str, list[Term]] | None:
    """The suit's code and the terms of a name such as "w10", "cuqu", "KS" or "ar07"."""
    words, others = clue.all(str), [term for term in clue.terms if type(term) is not str]
    code = "".join(word for word in words if len(word) <= 4 and word not in clue.series - CODES)
    if clue.has(Card) or clue.suit:
        return None
    if clue.has(int, Rank):
        meaning = Sign.MAJOR if code in MAJOR_CODES else SUIT_CODES.get(code)
        return (code, [meaning, *others]) if meaning else None
    for cut in range(1, len(code)):
        for suit, rank in ((code[:cut], code[cut:]), (code[cut:], code[:cut])):
            if suit in SUIT_CODES and rank in RANK_CODES:
                return suit, [SUIT_CODES[suit], Rank(RANK_CODES[rank]), *others]
    return None


def _read_codes(clues: list[Clue]) -> None:
    """A letter is a suit only among other such letters: alone, "p3" may be page 3."""
    coded = [(clue, *found) for clue in clues if (found := _coded(clue))]
    codes = grouped(coded, lambda each: each[1])
    highest = [max(min(clue.all(int), default=0) for clue, _, _ in code) for code in codes]
    believed = [
        code
        for code, top in zip(codes, highest, strict=True)
        if top <= (22 if code[0][1] in MAJOR_CODES else 14)
    ]
    letters = {code[0][1] for code in believed}
    if not letters & {"w", "wa", "wnd", "s", "sw", "swd"}:
        # In a, b, c, d the letters only count the suits.
        believed = [code for code in believed if code[0][1] not in ("d", "di")]
    for code in believed:
        if len(believed) > 1 or code[0][1] in MAJOR_CODES:
            for clue, _, said in code:
                clue.terms = said


def _read_rank_letters(suited: list[Clue]) -> None:
    """Such as "cups_q". Among numbers in digits, V is the Valet and not the Five."""
    codes = RANK_CODES | FRENCH_CODES
    lettered = [clue for clue in suited if not any(map(str.isdecimal, clue.stem))]
    for clue in lettered:
        if clue.all(int) == [5] and len(lettered) < len(suited) / 2:
            clue.terms[clue.terms.index(5)] = "v"
    for clue in suited:
        ranks = [word for word in clue.all(str) if word in codes]
        if len(ranks) == 1 and not clue.has(Rank, int):
            clue.terms[clue.terms.index(ranks[0])] = Rank(codes[ranks[0]])
