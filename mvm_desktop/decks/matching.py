"""Which picture is taken for which card, and the player's corrections."""

from collections.abc import Sequence
from enum import StrEnum

from mvm_desktop.decks.choosing import chosen
from mvm_desktop.decks.claims import JUSTICE, STRENGTH, SWAPPED, claims, is_bare
from mvm_desktop.decks.clue import Clue, grouped
from mvm_desktop.decks.clues import read_clues
from mvm_desktop.decks.manifest import About, Layout
from mvm_desktop.decks.source import ONE_EACH, PDF, Source
from mvm_desktop.model.cards import DECK, MAJORS, MINORS, Card, Suit
from mvm_desktop.model.cast.names import name_order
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
    def __init__(self, source: Source, by_names: bool = False) -> None:
        """With `by_names`, any manifest is ignored."""
        self.source = source
        self.layout = layout = None if by_names else Layout.find(source)
        if not source.pictures:
            if pdfs := [name for name in source.sizes if name.lower().endswith(".pdf")]:
                raise Refused(f"{pdfs[0]} {PDF}")
            raise Refused(f"{source.path} has no {KINDS} pictures, and no SVG.")
        self.about = layout.about if layout else About()
        self.pictures: dict[Slot, str] = {}
        self.doubts: dict[Slot, str] = {}
        # Numbered pictures whose order only the player can tell.
        self.run: list[str] = []
        self.orders: list[Order] = []
        found = list(layout.claims()) if layout else []
        clues = [] if found else read_clues(source.pictures)
        for claim in chosen(found or list(claims(clues)), source.sizes):
            self.pictures[claim.card] = claim.clue.name
            if claim.doubt:
                self.doubts[claim.card] = claim.doubt
        self._find_run(clues)
        if layout and (back := layout.back()):
            self.place(back, None)

    @property
    def missing(self) -> list[Card]:
        return [card for card in DECK if card not in self.pictures]

    @property
    def advice(self) -> str:
        """What to do, if nothing could be matched."""
        if self.run or len(self.missing) < len(DECK):
            return ""
        return f"No picture’s name says which card it is. If one shows many cards, {ONE_EACH}"

    @property
    def spare(self) -> list[str]:
        used = set(self.pictures.values())
        return sorted((name for name in self.source.pictures if name not in used), key=name_order)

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
            if card in (STRENGTH, JUSTICE):
                self.doubts[card] = SWAPPED

    def _find_run(self, clues: list[Clue]) -> None:
        sizes, used = self.source.sizes, set(self.pictures.values())
        runs: list[list[str]] = []
        for series in grouped(filter(is_bare, clues), lambda clue: (clue.folder, clue.series)):
            by_size = sorted(series, key=lambda clue: sizes[clue.name])
            numbered = {tuple(clue.all(int)): clue.name for clue in by_size}
            run = [numbered[number] for number in sorted(numbered)]
            # A back or a title card may follow the 78.
            if len(run) in (22, 56, 78, 79, 80) and len(set(run) - used) <= len(self.missing) + 2:
                runs.append(run[: len(DECK)])
        largest = {
            len(run): run
            for run in sorted(runs, key=lambda run: sum(sizes[name] for name in run))
            if not used.issuperset(run)
        }
        majors = largest.get(len(MAJORS), []) if set(MAJORS) - self.pictures.keys() else []
        self.run = largest.get(len(DECK)) or majors + largest.get(len(MINORS), [])
        self.orders = list(Order)[: None if len(DECK) in largest else 2]
