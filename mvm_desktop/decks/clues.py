"""What each picture's name and folders say about it, read beside the names of the others."""

from collections import Counter
from collections.abc import Sequence
from os.path import commonprefix

from mvm_desktop.decks.clue import Clue, grouped
from mvm_desktop.decks.codes import read_codes, read_rank_letters
from mvm_desktop.decks.terms import has_french_suit, terms
from mvm_desktop.decks.vocabulary import EVERYDAY, MAJOR_CODES, SUIT_CODES, WORDS, Sign, Term
from mvm_desktop.model.cards import MAJORS, Card, Suit

# A word in this many names of a folder belongs to the set, rather than to one picture.
SHARED = 5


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
    for family in grouped(clues, lambda clue: clue.family):
        read_codes(family)
    # Each suit may have a folder whose name we do not know.
    read_codes(clues)
    for suited in grouped((c for c in clues if c.suit), lambda clue: (clue.folder, clue.suit)):
        read_rank_letters(suited)
    for clue in clues:
        clue.odd = [word for word in clue.all(str) if word not in clue.series]
        clue.french = clue.french or (bool(clue.suit) and has_french_suit(clue.name))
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
    for clue in folder:
        if len(clue.terms) == 1 and clue.terms[0] in EVERYDAY:
            clue.terms = [WORDS[str(clue.terms[0])]]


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
