"""Cutting a file or folder name into terms: cards, suits, ranks, numbers and other words."""

import re
from functools import lru_cache

from mvm_desktop.decks.vocabulary import (
    ALSO_QUEENS,
    EVERYDAY,
    FRENCH_SUIT_WORDS,
    NUMERALS,
    RANK_CODES,
    WORDS,
    Rank,
    Sign,
    Term,
)
from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.text import plain

# Sizes, versions and hashes, whose digits are not a card's.
NOISE = re.compile(
    r"\d{2,} ?[x×] ?\d{2,}|@\d(\.\d+)?x|\d+ ?(px|dpi)|(?<![^\W_])(v\d+|[1-4]x)(?![^\W_])"
    r"|(?<![^\W_])(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{8,}(?![^\W_])|%20",
    re.IGNORECASE,
)
COPY = re.compile(r"\(\d+\)$|copy \d+$")
# As the much copied scans whose names begin "RWSa" have them.
RWSA = {"-0A": "-ace", "-J1": "-page", "-J2": "-knight"}
CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
LONGEST = max(map(len, WORDS))
MOST_WORDS_IN_A_NAME = 4


@lru_cache(maxsize=4096)
def _run_together(text: str) -> tuple[str, ...] | None:
    """The known words that make up all of it, longest first: "knightofdisks"."""
    if not text:
        return ()
    for end in range(min(len(text), LONGEST), 0, -1):
        head = text[:end]
        if (head in WORDS or head in NUMERALS) and (rest := _run_together(text[end:])) is not None:
            return (head, *rest)
    return None


def _split(letters: str) -> list[str]:
    whole = letters.casefold()
    if whole in WORDS or whole in NUMERALS:
        return [whole]
    parts = _run_together(whole) or ()
    # "cupsk" is the King, but "cupa" is cu and pa.
    if len(whole) > 4 and whole[-1] in RANK_CODES and isinstance(WORDS.get(whole[:-1]), Suit):
        return [whole[:-1], whole[-1]]
    # Short words alone spell too much by accident.
    if any(len(part) > 2 or not part.isascii() for part in parts if part in WORDS):
        return list(parts)
    humps = CAMEL.split(letters)
    return [word for hump in humps for word in _split(hump)] if len(humps) > 1 else [whole]


def _words(name: str) -> list[str]:
    text = NOISE.sub(" ", plain(name[:255]))
    if rank := RWSA.get(text[-3:].upper()):
        text = text[:-3] + rank
    # "cups 3 (1)" is a second copy, but "cups (3)" is the Three.
    if re.search(r"\d", original := COPY.sub("", text)):
        text = original
    runs = re.findall(r"[0-9]+|[A-Za-zß]+|[^\W0-9A-Za-z_]+", text)
    pieces = [word for run in runs for word in _split(run)][::-1]
    words = []
    while pieces:
        phrases = ("".join(pieces[: -size - 1 : -1]) for size in range(MOST_WORDS_IN_A_NAME, 0, -1))
        length = len(next((each for each in phrases if each in WORDS), pieces[-1]))
        word = ""
        while len(word) < length:
            word += pieces.pop()
        words.append(word)
    return words


def terms(name: str) -> list[Term]:
    words = _words(name)
    suited = any(isinstance(WORDS.get(word), Suit) for word in words)
    digits = any(word.isdecimal() for word in words)
    found: list[Term] = []
    for word in words:
        term = WORDS.get(word, word)
        if word.isdecimal():
            term = int(word)
        elif word in NUMERALS and not digits:
            term = NUMERALS[word]
        elif word in ALSO_QUEENS and suited:
            term = Rank(13)
        elif word in RANK_CODES and not suited:
            # "AS" may be the Ace of Swords.
            term = word
        elif word in EVERYDAY and not _alone(word, words):
            term = word
        if term is Sign.OF and suited and found and found[-1] in range(1, 11):
            found[-1] = Rank(int(str(found[-1])))
        elif term not in (Sign.OF, Sign.FILLER):
            found.append(term)
    return found


def _alone(word: str, words: list[str]) -> bool:
    """Whether it follows an article or its own number, or is all that the name says."""
    card, place = WORDS[word], words.index(word)
    assert isinstance(card, Card)
    numbers = [int(each) if each.isdecimal() else NUMERALS.get(each) for each in words]
    if any(isinstance(term := WORDS.get(each), Card) and term is not card for each in words):
        return False
    if card.rank in numbers or words[place - 1 : place] in (["le"], ["la"], ["el"], ["o"]):
        return True
    return all(WORDS.get(each) in (card, Sign.FILLER, Sign.OF, Sign.MAJOR) for each in words)


def has_french_suit(name: str) -> bool:
    return any(word in FRENCH_SUIT_WORDS for word in _words(name))


def major_named(name: str) -> Card | None:
    """The card, if the name says nothing else."""
    said = list(dict.fromkeys(term for term in terms(name) if not isinstance(term, int)))
    return said[0] if len(said) == 1 and isinstance(said[0], Card) else None
