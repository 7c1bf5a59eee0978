"""With real cards, a side's corner asks which card was turned over."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from mvm_desktop.model.card_search import cards_matching
from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot.views import SideView
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.model.text import count
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Button, Line, box, column, field, row
from mvm_desktop.ui.widgets.card_picker import pick_card

HELD = ("hold", "held")


class RealCardEntry(QFrame):
    def __init__(self, context: Context, named: Callable[[Card | None], object]) -> None:
        super().__init__()
        self._context, self._named = context, named
        self._spent: tuple[Card, ...] = ()
        self.card = field("", "Type “kn c”, “10w”, “star”, “held”")
        self.card.textChanged.connect(self._preview)
        self.card.returnPressed.connect(self._enter)
        self._meaning = Line(role="small", tone="muted")
        self._pick, self._held = Button("Pick…", self._choose), Button("Held", lambda: named(None))
        self.take_back = Button("Name another card")
        self._form = box(
            column(self.card, self._meaning, row(self._pick, self._held), spacing=4, margin=8),
            "panel",
        )
        self.setLayout(column(self._form, self.take_back))
        self._hand = ""

    def show_side(self, side: SideView, spent: tuple[Card, ...], over: bool) -> None:
        name, self._spent = side.actor.scores.name, spent
        place = "in the GM’s pool" if side.actor.hand_key == POOL else "in hand"
        self._hand = f"{count(side.actor.cards, 'card')} {place}"
        self.card.setAccessibleName(f"The card that {name} turned over")
        self._pick.setAccessibleName(f"Pick {name}’s card")
        self._held.setAccessibleName(f"{name} held")
        self.take_back.setAccessibleName(f"Take back {name}’s card")
        self._form.setVisible(not over and not side.down)
        self.take_back.setVisible(side.down)
        if side.down:
            self.card.setText("")
        self._preview()

    def _preview(self) -> None:
        text = self.card.text().strip()
        if not text or text.casefold() in HELD:
            self._meaning.setText("Enter: they held" if text else self._hand)
            return
        cards = cards_matching(text)
        options = " or ".join(card.name for card in cards[:4]) or "No card has that name"
        self._meaning.setText(f"Enter: {options}" if len(cards) == 1 else options)

    def _enter(self) -> None:
        text = self.card.text().strip()
        if text.casefold() in HELD:
            self._named(None)
        elif len(cards := cards_matching(text)) == 1:
            self._named(cards[0])
        elif text:
            self._context.navigation.notice(
                f"Type a little more: {len(cards)} cards match."
                if cards
                else "No card has that name."
            )

    def _choose(self) -> None:
        pick_card(self._context, self, "Which card was turned over?", self._named, self._spent)
