"""Which card each picture could be. One that could be either of two claims neither."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from mvm_desktop.decks.clues import Clue, grouped
from mvm_desktop.decks.vocabulary import PRINCE, Rank, Sign
from mvm_desktop.model.cards import MAJORS, MINORS, Card, Suit

STRENGTH, JUSTICE = MAJORS[8], MAJORS[11]
SWAPPED = "Taken by its number alone, and some decks swap Strength and Justice."
IN_SEQUENCE = "Taken by its place in a run of numbers."
UNKNOWN = "Taken by its number, since its name is not one that we know."
_MINORS = {(card.suit, card.rank): card for card in MINORS}


class Claim(Struct, frozen=True):
    clue: Clue
    # None is the back.
    card: Card | None
    named: bool
    # Why a player should look at it.
    doubt: str = ""


def claims(clues: list[Clue]) -> Iterator[Claim]:
    minors, others = list[Clue](), list[Clue]()
    for clue in clues:
        if _is_back(clue):
            yield Claim(clue, None, named=True)
        elif not {Sign.BACK, Sign.REVERSED, Sign.EXTRA} & set(clue.terms):
            (minors if _is_minor(clue) else others).append(clue)
    for family in grouped(minors, lambda clue: clue.family):
        yield from _minors(family)
    for series in grouped(
        others, lambda clue: (clue.folder, clue.series, Sign.MAJOR in clue.terms)
    ):
        yield from _majors(series, beside_suits=bool(minors))


def _is_back(clue: Clue) -> bool:
    if clue.has(Card, Suit):
        return False
    # "Dos" is a French back as well as a Spanish two.
    return Sign.BACK in clue.terms or clue.name.rpartition("/")[2].lower().startswith(
        ("reverse.",) if clue.suit else ("reverse.", "dos.")
    )


def _is_minor(clue: Clue) -> bool:
    """Beside a Major's name, "9 Wands Strength" is one, and "1 Magician with wand" is not."""
    if not clue.suit or not (majors := clue.all(Card)):
        return clue.suit is not None
    numbers = clue.all(int)
    return bool(clue.all(Rank) or (numbers and all(card.rank not in numbers for card in majors)))


def _courts(family: list[Clue]) -> dict[Rank, tuple[int, str]]:
    """The ranks that a Prince moves."""
    ranks = {rank for clue in family for rank in clue.all(Rank)}
    if PRINCE not in ranks or Rank(12) not in ranks:
        return {PRINCE: (12, "")}
    if Rank(14) not in ranks:
        why = (
            "As in the Thoth deck, the Prince is taken for the Knight and the Knight for the King."
        )
        return {PRINCE: (12, why), Rank(12): (14, why)}
    return {} if Rank(11) in ranks else {PRINCE: (11, "The Prince is taken for the Page.")}


def _minors(family: list[Clue]) -> Iterator[Claim]:
    courts = _courts(family)
    for suited in grouped(family, lambda clue: clue.suit):
        suit = suited[0].suit
        for clue in suited:
            if len(ranks := set(clue.all(Rank))) == 1:
                rank, doubt = courts.get(word := ranks.pop(), (word.value, ""))
                if rank:
                    yield Claim(clue, _MINORS[suit, rank], True, doubt)
        numbered = [clue for clue in suited if clue.all(int) and not clue.all(Rank)]
        for alike in grouped(numbered, lambda clue: len(clue.all(int))):
            yield from _numbered(suit, alike)


def _numbered(suit: Suit | None, clues: list[Clue]) -> Iterator[Claim]:
    """Of several numbers in a name, the rank is the one that runs through the most ranks."""
    columns = list(zip(*(clue.all(int) for clue in clues), strict=True))
    spans = {column: len(set(column) & set(range(1, 15))) for column in columns}
    best = [column for column, span in spans.items() if span == max(spans.values())]
    if len(best) > 1:
        return
    numbers, shift, doubt = best[0], 0, ""
    first = min(numbers)
    if first not in (1, 2) and set(numbers) == set(range(first, first + 14)):
        shift, doubt = first - 1, f"{IN_SEQUENCE} The lowest is taken for the Ace."
    elif 0 in numbers and 14 not in numbers:
        # They may count from 0 or from 1.
        return
    for clue, number in zip(clues, numbers, strict=True):
        if card := _MINORS.get((suit, number - shift)):
            yield Claim(clue, card, False, doubt)


def _major_named(clue: Clue) -> Card | None:
    cards = set(clue.all(Card))
    if len(cards) > 1 or clue.all(Suit):
        cards = {card for card in cards if card.rank in clue.all(int)}
    elif Sign.MINOR in clue.terms or (clue.all(Rank) and not clue.all(int)):
        # A card of some other suit, such as the Queen of Moons.
        return None
    return cards.pop() if len(cards) == 1 else None


def _majors(series: list[Clue], beside_suits: bool) -> Iterator[Claim]:
    known: dict[int, Card] = {}
    for clue in series:
        if card := _major_named(clue):
            sure = all(len(word) == 1 for word in clue.odd) or card.rank in clue.all(int)
            yield Claim(clue, card, True, "" if sure else "Its name says more than the card’s.")
            known.update(dict.fromkeys(clue.all(int)[:1], card))
    bare = [
        (clue, clue.all(int)[0])
        for clue in series
        if is_bare(clue) and len(set(clue.all(int))) == 1
    ]
    numbers = {number for _, number in bare if number < 100}
    marked = all(Sign.MAJOR in clue.terms for clue, _ in bare)
    shift, doubt = 0, ""
    if len(known) >= 3:
        shift = Counter(number - card.rank for number, card in known.items()).most_common(1)[0][0]
        doubt = UNKNOWN
    elif not numbers or (22 in numbers and 0 not in numbers):
        # The Fool may be first or last.
        return
    elif numbers >= set(range(78)):
        doubt = IN_SEQUENCE
    elif not marked:
        # A few strays may lie among them.
        whole = numbers | {0} >= set(range(22)) and len(numbers) < 26
        if not (whole or (beside_suits and max(numbers) in range(15, 22))):
            return
    swapped = known.get(8 + shift) is JUSTICE or known.get(11 + shift) is STRENGTH
    for clue, number in bare:
        if number - shift in range(22) and number not in known:
            card = MAJORS[number - shift]
            if card in (STRENGTH, JUSTICE):
                yield Claim(clue, MAJORS[19 - card.rank] if swapped else card, False, SWAPPED)
            else:
                yield Claim(clue, card, False, UNKNOWN if clue.odd else doubt)


def is_bare(clue: Clue) -> bool:
    """Whether it has a number and nothing else to go by."""
    said = clue.suit or clue.has(Card, Rank, Suit)
    return bool(clue.all(int)) and not said and set(clue.all(Sign)) <= {Sign.MAJOR}
