"""Asking in which order a run of bare numbers goes through the deck."""

from collections.abc import Callable
from itertools import permutations

from PySide6.QtWidgets import QComboBox, QFrame

from mvm_desktop.decks.matching import Matching
from mvm_desktop.model.cards import MAJORS, MINORS, Suit
from mvm_desktop.ui.widgets.basics import Button, Label, column, named, row, styled

# The commonest comes first.
SUIT_ORDERS = list(permutations((Suit.WANDS, Suit.CUPS, Suit.SWORDS, Suit.PENTACLES)))


class Ordering(QFrame):
    def __init__(self, matching: Matching, changed: Callable[[], object]) -> None:
        super().__init__()
        self._matching, self._changed = matching, changed
        size = len(matching.run)
        self._orders = matching.orders
        self._majors = named(QComboBox(), "Order of the Majors")
        self._majors.addItems(self._orders)
        self._suits = named(QComboBox(), "Order of the suits")
        self._suits.addItems([", ".join(order) for order in SUIT_ORDERS])
        ask = Label(f"{size} pictures have only numbers. Which order are they in?", tone="gold")
        choices = row(self._majors, self._suits, Button("Lay them out", self._lay), None)
        layout = column(ask, choices, spacing=2, margin=8)
        styled(self, "panel", "gold").setLayout(layout)
        self._majors.setVisible(size != len(MINORS))
        self._suits.setVisible(size != len(MAJORS))

    def _lay(self) -> None:
        order, suits = self._orders[self._majors.currentIndex()], self._suits.currentIndex()
        self._matching.arrange(order, SUIT_ORDERS[suits])
        self._changed()
