"""Suits and ranks that are only letters, which mean something only beside the others."""

from collections import defaultdict

from mvm_desktop.decks.clue import Clue
from mvm_desktop.decks.vocabulary import (
    ALPHABETS,
    FRENCH_CODES,
    FRENCH_SUITS,
    MAJOR_CODES,
    RANK_CODES,
    SUIT_CODES,
    TAROT_SUITS,
    Rank,
    Sign,
    Term,
)
from mvm_desktop.model.cards import MAJORS, Card, Suit

CODES = frozenset((*SUIT_CODES, *MAJOR_CODES, *RANK_CODES))
LETTER = "Its suit is only a letter, which decks use in different ways."
ROYAL = "R is taken for the King, but may be the Queen."
# A picture, and its terms without the code.
Coded = tuple[Clue, list[Term]]


def _code(clue: Clue) -> tuple[str, list[Term]] | None:
    """The code and the other terms of a name such as "w10", "cuqu", "KS" or "ar07"."""
    words, others = clue.all(str), [term for term in clue.terms if type(term) is not str]
    code = "".join(word for word in words if len(word) <= 4 and word not in clue.series - CODES)
    if clue.has(Card) or clue.suit:
        return None
    if clue.has(int, Rank):
        code = code or "".join(word for word in words if len(word) == 1)
        return (code, others) if code else None
    for cut in range(1, len(code)):
        for suit, rank in ((code[:cut], code[cut:]), (code[cut:], code[:cut])):
            if suit in SUIT_CODES and rank in RANK_CODES:
                return suit, [Rank(RANK_CODES[rank]), *others]
    return None


def _highest(coded: list[Coded]) -> int:
    return max(min(clue.all(int), default=0) for clue, _ in coded)


def _suits(letters: set[str]) -> tuple[dict[str, Suit], bool]:
    """What the letters stand for, and whether they could be read in no other way."""
    if {"a", "b", "c"} <= letters and "w" not in letters:
        # They only count the suits.
        return {}, False
    alphabet = max(ALPHABETS, key=lambda each: len(letters & each.keys()))
    read = {letter: alphabet[letter] for letter in letters & alphabet.keys()}
    suits = set(read.values())
    rivals = (each for each in ALPHABETS if each.keys() >= read.keys())
    agreed = all(each[letter] is read[letter] for each in rivals for letter in read)
    whole = len(suits) == len(Suit) or (alphabet is TAROT_SUITS and Suit.WANDS in suits)
    return read, agreed and whole


def read_codes(clues: list[Clue]) -> None:
    """A letter is a suit only among other such letters: alone, "p3" may be page 3."""
    codes = defaultdict[str, list[Coded]](list)
    for clue in clues:
        if found := _code(clue):
            codes[found[0]].append((clue, found[1]))
    low = {code for code, coded in codes.items() if _highest(coded) <= 14}
    suits, sure = _suits(low)
    french = "h" in suits and suits.keys() <= FRENCH_SUITS.keys()
    majors = [
        code
        for code, coded in codes.items()
        if _highest(coded) <= len(MAJORS)
        and (code in MAJOR_CODES or (sure and len(code) == 1 and len(coded) in (21, 22)))
        and code not in suits
    ]
    for code in majors:
        for clue, others in codes[code]:
            clue.terms, clue.french = [Sign.MAJOR, *others], french
    if len(suits) + len(majors) > 1:
        for code, suit in suits.items():
            for clue, others in codes[code]:
                clue.terms, clue.french = [suit, *others], french
                clue.guess = "" if sure else LETTER


def read_rank_letters(suited: list[Clue]) -> None:
    """Such as "cups_q". Among numbers in digits, V is the Valet and not the Five."""
    codes = RANK_CODES | FRENCH_CODES
    lettered = [clue for clue in suited if not any(map(str.isdecimal, clue.stem))]
    for clue in lettered:
        if clue.all(int) == [5] and len(lettered) < len(suited) / 2:
            clue.terms[clue.terms.index(5)] = "v"
    has_queen = any({"d", "q", Rank(13)} & set(clue.terms) for clue in suited)
    for clue in suited:
        ranks = [word for word in clue.all(str) if word in codes]
        if len(ranks) == 1 and not clue.has(Rank, int):
            clue.terms[clue.terms.index(ranks[0])] = Rank(codes[ranks[0]])
            if ranks == ["r"] and not has_queen:
                clue.guess = ROYAL
