"""One picture for each card, from one set where that can be done."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from statistics import fmean

from msgspec.structs import replace

from mvm_desktop.decks.claims import Claim
from mvm_desktop.decks.clue import grouped
from mvm_desktop.decks.deck import FULL_HEIGHT

MIXED = "It is from another folder than most of the cards, and may be of another set."
KNIGHT = 12
# So many cards that the main folder lacks are a part of the deck, and not strays.
PART = 14


def promised_height(folder: str) -> int:
    """What Arcana Land's folders promise. Qt draws only simple SVG, so a large raster beats it."""
    if folder == "scalable":
        return FULL_HEIGHT - 1
    return int(folder[1:]) if re.fullmatch(r"h[0-9]{1,5}", folder) else 0


class Family:
    """The claims of one set of pictures."""

    def __init__(self, claims: list[Claim], sizes: Mapping[str, int]) -> None:
        self.folders = claims[0].clue.family
        self.cards = {claim.card for claim in claims if claim.card}
        self.size = fmean(sizes[claim.clue.name] for claim in claims)
        # Playing cards have neither.
        self.majors = any(card.is_major for card in self.cards)
        self.knights = any(card.suit and card.rank == KNIGHT for card in self.cards)
        self.french = any(claim.clue.french for claim in claims)

    def worth(self, fullest: int) -> tuple[object, ...]:
        count = len(self.cards)
        kind = (self.majors, self.knights) if 2 * count > fullest else (False, False, count)
        sharpness = max(map(promised_height, self.folders), default=0), self.size
        return 2 * count > fullest, kind, sharpness, count, self.folders

    def completes(self, other: "Family") -> bool:
        """Whether the two look like parts of one deck."""
        apart = self.cards.isdisjoint(other.cards) and self.french == other.french
        return apart and len(self.cards) >= PART


def chosen(found: list[Claim], sizes: Mapping[str, int]) -> Iterator[Claim]:
    """Of several pictures of a card, the one from the fullest and sharpest set."""
    if not found:
        return
    sets = [Family(each, sizes) for each in grouped(found, lambda claim: claim.clue.family)]
    families = {family.folders: family for family in sets}
    fullest = max(len(family.cards) for family in sets)
    worth = {family.folders: family.worth(fullest) for family in sets}

    def merit(claim: Claim) -> tuple[object, ...]:
        clue = claim.clue
        words = -len(clue.odd), -len(clue.all(str))
        return worth[clue.family], not clue.french, claim.named, words

    ranked = [
        sorted(rivals, key=lambda claim: (merit(claim), sizes[claim.clue.name]), reverse=True)
        for rivals in grouped(found, lambda claim: claim.card)
    ]
    main = families[Counter(best.clue.family for best, *_ in ranked).most_common(1)[0][0]]
    for best, *rest in ranked:
        family, doubt = families[best.clue.family], ""
        if rest and merit(rest[0]) == merit(best):
            doubt = f"{rest[0].clue.name} could be this card too."
        elif family is not main and family.cards and not family.completes(main):
            doubt = MIXED
        yield replace(best, doubt=best.doubt or doubt)
