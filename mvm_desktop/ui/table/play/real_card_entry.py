"""With real cards, a side's corner asks which card was turned over."""

from collections.abc import Callable

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame

from mvm_desktop.model.card_search import cards_matching
from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot.views import MemberView
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.model.text import count
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Button, Line, column, field, row, styled, tip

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
        self._whose = Line(role="play")
        lines = (self._whose, self.card, self._meaning, row(self._pick, self._held))
        styled(self, "panel").setLayout(column(*lines, spacing=3, margin=6))
        self._hand = ""
        self._asked: object = None

    def show_member(self, member: MemberView, spent: tuple[Card, ...]) -> None:
        name, self._spent = member.scores.name, spent
        place = "left to play" if member.hand_key == POOL else "in hand"
        self._hand = f"{count(member.cards, 'card')} {place}"
        self._whose.setText(f"{name} turned over…")
        self.card.setAccessibleName(f"The card that {name} turned over")
        self._pick.setAccessibleName(f"Pick {name}’s card")
        self._held.setAccessibleName(f"{name} held")
        self._held.setEnabled(not member.no_hold)
        tip(self._held, member.no_hold)
        if (asked := (member.id, spent)) != self._asked:
            self._asked = asked
            self.card.setText("")
        self._preview()

    def hideEvent(self, event: QHideEvent) -> None:
        self._asked = None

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
        from mvm_desktop.ui.widgets.card_picker import pick_card

        pick_card(self._context, self, "Which card was turned over?", self._named, self._spent)
