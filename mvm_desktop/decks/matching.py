"""Which picture is taken for which card, and the player's corrections."""

import re
from collections.abc import Sequence
from enum import StrEnum
from statistics import fmean

from mvm_desktop.decks.claims import Claim, claims, is_bare
from mvm_desktop.decks.clues import Clue, grouped, read_clues
from mvm_desktop.decks.deck import FULL_HEIGHT
from mvm_desktop.decks.manifest import About, Layout
from mvm_desktop.decks.source import Source
from mvm_desktop.model.cards import DECK, MAJORS, MINORS, Card, Suit
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.portrait import KINDS

# A card, or None for the back.
Slot = Card | None
SLOTS: tuple[Slot, ...] = (*DECK, None)


def slot_name(slot: Slot) -> str:
    return slot.name if slot else "The back"


class Order(StrEnum):
    """How a run of bare numbers goes through the deck."""

    FOOL_FIRST = "The Fool first"
    FOOL_AFTER_WORLD = "The Fool after The World"
    FOOL_LAST = "The Fool last of all"
    SUITS_FIRST = "The suits before the Majors"

    def cards(self, suits: Sequence[Suit]) -> list[Card]:
        minors = [card for suit in suits for card in MINORS if card.suit is suit]
        fool, *majors = MAJORS
        return {
            Order.FOOL_FIRST: [fool, *majors, *minors],
            Order.FOOL_AFTER_WORLD: [*majors, fool, *minors],
            Order.FOOL_LAST: [*majors, *minors, fool],
            Order.SUITS_FIRST: [*minors, fool, *majors],
        }[self]


class Matching:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.layout = layout = Layout.find(source)
        if not source.pictures:
            raise Refused(f"{source.path} has no {KINDS} pictures, and no SVG.")
        self.about = layout.about if layout else About()
        self.pictures: dict[Slot, str] = {}
        self.doubts: dict[Slot, str] = {}
        # Numbered pictures whose order only the player can tell.
        self.run: list[str] = []
        found = list(layout.claims()) if layout else []
        clues = [] if found else read_clues(source.pictures)
        self._settle(found or list(claims(clues)))
        self._find_run(clues)
        if layout and (back := layout.back()):
            self.place(back, None)

    @property
    def missing(self) -> list[Card]:
        return [card for card in DECK if card not in self.pictures]

    @property
    def spare(self) -> list[str]:
        used = set(self.pictures.values())
        return sorted((name for name in self.source.pictures if name not in used), key=_natural)

    def place(self, picture: str, slot: Slot) -> None:
        """If the picture was on another card, the two cards swap."""
        displaced = self.pictures.get(slot)
        for old in [each for each, name in self.pictures.items() if name == picture]:
            self.clear(old)
            if displaced:
                self.pictures[old] = displaced
        self.clear(slot)
        self.pictures[slot] = picture

    def clear(self, slot: Slot) -> None:
        self.pictures.pop(slot, None)
        self.doubts.pop(slot, None)

    def arrange(self, order: Order, suits: Sequence[Suit]) -> None:
        """Deal out the run in that order."""
        cards = order.cards(suits)
        if len(self.run) < len(DECK):
            cards = [card for card in cards if card.is_major == (len(self.run) == len(MAJORS))]
        for picture, card in zip(self.run, cards, strict=True):
            self.place(picture, card)

    def _settle(self, found: list[Claim]) -> None:
        """Of several pictures of a card, take the one from the fullest and sharpest set."""
        sizes = self.source.sizes
        families = grouped(found, lambda claim: claim.clue.family)
        counts = [len({claim.card for claim in family}) for family in families]
        worth = {
            family[0].clue.family: (
                2 * count > max(counts),
                _height(family[0].clue.family),
                fmean(sizes[claim.clue.name] for claim in family),
            )
            for family, count in zip(families, counts, strict=True)
        }

        def merit(claim: Claim) -> tuple[object, ...]:
            clue = claim.clue
            words = len(clue.odd), len(clue.all(str))
            return worth[clue.family], claim.named, [-each for each in words], sizes[clue.name]

        for rivals in grouped(found, lambda claim: claim.card):
            best, *rest = sorted(rivals, key=merit, reverse=True)
            self.pictures[best.card] = best.clue.name
            twins = [each for each in rest if merit(each)[:-1] == merit(best)[:-1]]
            if best.doubt:
                self.doubts[best.card] = best.doubt
            elif twins and not self.layout:
                self.doubts[best.card] = f"{twins[0].clue.name} could be this card too."

    def _find_run(self, clues: list[Clue]) -> None:
        sizes, used = self.source.sizes, set(self.pictures.values())
        runs = []
        for series in grouped(filter(is_bare, clues), lambda clue: (clue.folder, clue.series)):
            by_size = sorted(series, key=lambda clue: sizes[clue.name])
            numbered = {tuple(clue.all(int)): clue.name for clue in by_size}
            run = [numbered[number] for number in sorted(numbered)]
            # A back or a title card may follow the 78.
            if len(run) in (22, 56, 78, 79, 80) and len(set(run) - used) <= len(self.missing) + 2:
                runs.append(run[: len(DECK)])
        unplaced = [run for run in runs if not used.issuperset(run)]
        self.run = max(unplaced, key=lambda run: (len(run), sum(sizes[n] for n in run)), default=[])


def _height(family: tuple[str, ...]) -> int:
    """What Arcana Land's folders promise. Qt draws only simple SVG, so a large raster beats it."""
    last = family[-1] if family else ""
    if last == "scalable":
        return FULL_HEIGHT - 1
    return int(last[1:]) if re.fullmatch(r"h[0-9]{1,5}", last) else 0


def _natural(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())
