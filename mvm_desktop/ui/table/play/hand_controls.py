"""A side's own controls, beside its hand."""

from PySide6.QtWidgets import QApplication, QFrame

from mvm_desktop.model.chariot.views import SideView
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.model.text import count
from mvm_desktop.ui.widgets.basics import Button, Label, box, column, row, short
from mvm_desktop.ui.widgets.switch import Switch


class HandControls(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.show_hand = Button("", role="primary")
        self.take_back = Button("Take the card back")
        self.hold = Switch("Hold (H)")
        self.cover = Button("Cover", role="quiet", name="Cover the hand")
        self._price = Label(role="small", tone="muted", wrap=True)
        self._holding = box(
            column(row(self.hold, None, self.cover), self._price, spacing=2, margin=5), "panel"
        )
        self._state = Label(tone="muted", centre=True)
        # A hand shown by keyboard starts with a card lifted; the pointer lifts its own.
        self.by_keyboard = False
        self.show_hand.pressed.connect(self._note_press)
        self.setLayout(column(self._holding, self.show_hand, self.take_back, self._state))

    def _note_press(self) -> None:
        self.by_keyboard = not QApplication.mouseButtons().value

    def show_side(self, side: SideView, uncovered: bool, open_hands: bool, over: bool) -> None:
        actor, name = side.actor, side.actor.scores.name
        human = not over and not side.computer
        choosing = human and uncovered and not side.down
        if not choosing:
            # Nothing of the last choice may show when this hand is next uncovered.
            self.hold.setChecked(False)
        self._holding.setVisible(choosing)
        self.cover.setVisible(not open_hands)
        self._price.setVisible(not open_hands)
        self._price.setText(f"Lose the round and 1 {actor.scores.suit}; keep the card")
        self.hold.setAccessibleName(f"Hold for {name}")
        pooled = actor.hand_key == POOL
        whose = "the GM’s" if pooled else f"{name}’s" if short(name, 15) == name else "their"
        self.show_hand.setText(f"Show {whose} hand ({actor.cards})")
        self.show_hand.setAccessibleName(f"Show {name}’s hand, {count(actor.cards, 'card')}")
        self.show_hand.setVisible(human and not uncovered and not side.down)
        self.take_back.setAccessibleName(f"Take back {name}’s card")
        self.take_back.setVisible(human and side.down)
        self._state.setText(f"{count(actor.cards - side.down, 'card')} in hand")
        self._state.setVisible(not human)
