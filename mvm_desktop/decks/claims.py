"""Which card each picture could be. One that could be either of two claims neither."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.decks.clue import Clue, grouped
from mvm_desktop.decks.vocabulary import PRINCE, Rank, Sign
from mvm_desktop.model.cards import MAJORS, MINORS, Card, Suit

STRENGTH, JUSTICE = MAJORS[8], MAJORS[11]
SWAPPED = "Taken by its number alone, and some decks swap Strength and Justice."
IN_SEQUENCE = "Taken by its place in a run of numbers."
UNKNOWN = "Taken by its number, since its name is not one that we know."
FEW_COURTS = "Taken by its number, though these suits do not run from 1 to 14."
THOTH_COURTS = "Thoth decks name and number their courts in their own way."
FOOL_LAST = "Taken by its number, with 22 for the Fool, as in the French game."
STRAY = "Few of the pictures beside it are named as tarot cards."
THOTH = re.compile(r"thoth|(?<![a-z])(lust|adjustment|aeon)(?![a-z])", re.IGNORECASE)
# In a folder with more pictures than this, a card is in doubt if few others are cards.
CROWD = 6
_MINORS = {(card.suit, card.rank): card for card in MINORS}


class Claim(Struct, frozen=True):
    clue: Clue
    # None is the back.
    card: Card | None
    named: bool
    # Why a player should look at it.
    doubt: str = ""


def claims(clues: list[Clue]) -> Iterator[Claim]:
    found = list(_claims(clues))
    pictures = Counter(clue.folder for clue in clues if Sign.REVERSED not in clue.terms)
    cards = Counter(claim.clue.folder for claim in found)
    for claim in found:
        clue, doubt = claim.clue, claim.doubt or claim.clue.guess
        # "Moon" is as likely to be an icon or a Lenormand card; "Queen of Cups" is not.
        if claim.card in MAJORS and pictures[clue.folder] > max(CROWD, 3 * cards[clue.folder]):
            doubt = doubt or STRAY
        yield replace(claim, doubt=doubt)


def _claims(clues: list[Clue]) -> Iterator[Claim]:
    minors, others = list[Clue](), list[Clue]()
    for clue in clues:
        if _is_back(clue):
            yield Claim(clue, None, named=True)
        elif not {Sign.BACK, Sign.REVERSED, Sign.EXTRA} & set(clue.terms):
            (minors if _is_minor(clue) else others).append(clue)
    thoth = {clue.family for clue in clues if THOTH.search(clue.name)}
    for family in grouped(minors, lambda clue: clue.family):
        for claim in _minors(family):
            # Its Knight is our King, and its numbers may run from the Knight down.
            unsure = claim.card and claim.card.rank > 10 and not claim.named
            if claim.clue.family in thoth and (unsure or Rank(12) in claim.clue.terms):
                claim = replace(claim, doubt=claim.doubt or THOTH_COURTS)
            yield claim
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
    by_number: list[Claim] = []
    for suited in grouped(family, lambda clue: clue.suit):
        suit = suited[0].suit
        for clue in suited:
            if len(ranks := set(clue.all(Rank))) == 1:
                rank, doubt = courts.get(word := ranks.pop(), (word.value, ""))
                if rank:
                    yield Claim(clue, _MINORS[suit, rank], True, doubt)
        numbered = [clue for clue in suited if clue.all(int) and not clue.all(Rank)]
        for alike in grouped(numbered, lambda clue: len(clue.all(int))):
            by_number += _numbered(suit, alike)
    ranks_said = {rank.value for clue in family for rank in clue.all(Rank)}
    yield from _judged_together(by_number, ranks_said)


def _judged_together(numbered: list[Claim], named: set[int]) -> Iterator[Claim]:
    """Playing cards end at 13, or at an Ace that is 14. Spanish ones have courts from 10 to 12."""
    ranks = {claim.card.rank for claim in numbered if claim.card}
    top = max(ranks, default=0)
    usual = 14 in ranks | named and 1 in ranks | named
    first_court = 10 if top == 12 else 11
    for claim in numbered:
        card = claim.card
        if not usual and card and card.rank >= first_court:
            if claim.clue.french and top == 13 and card.rank > 11:
                card = _MINORS[card.suit, card.rank + 1]
            claim = replace(claim, card=card, doubt=claim.doubt or FEW_COURTS)
        yield claim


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
    elif 0 in numbers or 15 in numbers:
        doubt = FEW_COURTS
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
        if is_bare(clue) and Sign.MINOR not in clue.terms and len(set(clue.all(int))) == 1
    ]
    numbers = {number for _, number in bare if number < 100}
    marked = all(Sign.MAJOR in clue.terms for clue, _ in bare)
    shift, doubt = 0, ""
    if len(known) >= 3:
        shift = Counter(number - card.rank for number, card in known.items()).most_common(1)[0][0]
        doubt = UNKNOWN
    elif numbers == set(range(1, 23)) and all(clue.french for clue, _ in bare):
        bare, doubt = [(clue, number % 22) for clue, number in bare], FOOL_LAST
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
        doubt = "" if whole and beside_suits and 22 not in numbers else IN_SEQUENCE
    elif 22 in numbers or not (0 in numbers or 21 in numbers):
        # They may count from 1.
        doubt = IN_SEQUENCE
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
    return bool(clue.all(int)) and not said and set(clue.all(Sign)) <= {Sign.MAJOR, Sign.MINOR}
