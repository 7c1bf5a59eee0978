"""The felt and all that lies on it, shown from a `BoardState`. It takes no actions itself."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from mvm_desktop.model.chariot import wording
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.cards.pose import Pose
from mvm_desktop.ui.table.cards.view import CardView
from mvm_desktop.ui.table.play import placement
from mvm_desktop.ui.table.play.geometry import ONE_ROW, BoardGeometry
from mvm_desktop.ui.table.play.hand_controls import HandControls
from mvm_desktop.ui.table.play.presenter import BoardState
from mvm_desktop.ui.table.play.real_card_entry import RealCardEntry
from mvm_desktop.ui.table.play.side_panel import SidePanel
from mvm_desktop.ui.table.play.verdict import Verdict
from mvm_desktop.ui.widgets.basics import Button, Label, box, column, short, styled


class Board(CardView):
    resized = Signal()
    actor_named = Signal(int, int)
    card_named = Signal(int, object)
    taken_back = Signal(int)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setMinimumSize(theme.scaled(780), 520)
        self.places = BoardGeometry(self.size(), False)
        self._state: BoardState | None = None
        self.panels = [SidePanel(context, i, partial(self.actor_named.emit, i)) for i in (0, 1)]
        self.hand_controls = [HandControls(), HandControls()]
        self.card_entries = [
            RealCardEntry(context, partial(self.card_named.emit, i)) for i in (0, 1)
        ]
        self.verdict = Verdict(context)
        self.reveal = Button("Reveal", role="primary")
        self.reveal.setFont(theme.font("title"))
        self._round = Label(role="title", tone="gold", centre=True)
        self._tally = Label(role="small", tone="muted", centre=True)
        self._title = box(column(self._round, self._tally, spacing=0))
        self._piles = [Label(role="small", tone="muted"), Label(role="small", tone="muted")]
        self._piles[1].setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._prompt = Label(role="story", tone="muted", wrap=True, centre=True)
        self._prompting = False
        for label in (self._title, *self._piles, self._prompt):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for widget in (
            self._title,
            *self._piles,
            self._prompt,
            *self.hand_controls,
            self.reveal,
            *self.panels,
            *self.card_entries,
            self.verdict,
        ):
            widget.setParent(self.felt)
        for side, corner in enumerate(self.hand_controls):
            corner.hold.toggled.connect(self.show_prospect)
            corner.take_back.clicked.connect(partial(self.taken_back.emit, side))
            self.card_entries[side].take_back.clicked.connect(partial(self.taken_back.emit, side))
        self.pointing_changed.connect(self.show_prospect)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resetCachedContent()
        self.cancel_drag()
        self.resized.emit()

    def reading_order(self) -> list[QWidget | None]:
        """The left side, the middle, then the right side."""
        hands, aside = [self.hand(0), self.hand(1)], self.places.open_hands
        left, right = (
            [
                self.panels[i],
                *(hands[i] if aside else ()),
                self.hand_controls[i],
                self.card_entries[i],
            ]
            for i in (0, 1)
        )
        middle = [] if aside else hands[0] + hands[1]
        return [*left, *self.hand(None), self.reveal, self.verdict, *middle, *right]

    def present(self, state: BoardState, moving: bool, dropped: Pose | None) -> None:
        self._state, table = state, state.table
        places = self.places = BoardGeometry(self.size(), state.open_hands)
        targets = [placement.target(state, places, side) for side in (0, 1)]
        self.lay(placement.cards(state, places, dropped), targets, moving)
        number = len(table.rounds) + (not state.showing_result)
        self._round.setText("The end" if table.ending else f"Round {number}")
        self._tally.setText("Rounds won: {} – {}".format(*table.rounds_won))
        self._title.setGeometry(places.title())
        for spent, text in enumerate((f"{table.deck}\nin the deck", f"{len(table.spent)}\nspent")):
            pile = places.pile(bool(spent)).rect.toRect()
            self._piles[spent].setText(text)
            left = pile.left() - 86 if spent else pile.right() + 8
            self._piles[spent].setGeometry(left, pile.top(), 80, pile.height())
        for side in (0, 1):
            self._present_side(state, side, moving)
        self._present_middle(state)
        self.show_prospect()

    def _present_side(self, state: BoardState, side: int, moving: bool) -> None:
        table, places, panel = state.table, self.places, self.panels[side]
        view, over = table.sides[side], table.ending is not None
        played = table.rounds[-1].plays[side].by.id if state.showing_result else None
        panel.show_side(view, over, moving, played)
        panel.setGeometry(places.panel(side, panel.wanted_height(places.wing)))
        corner: QWidget = self.hand_controls[side]
        corner.setVisible(not table.real_cards)
        self.card_entries[side].setVisible(table.real_cards)
        if table.real_cards:
            self.card_entries[side].show_side(view, table.spent, over)
            corner = self.card_entries[side]
        else:
            self.hand_controls[side].show_side(view, side in state.seats, places.open_hands, over)
        room = places.corner(side)
        room.setTop(room.bottom() - _height(corner, room.width()))
        corner.setGeometry(room)

    def _present_middle(self, state: BoardState) -> None:
        table, ready = state.table, state.ready
        room = self.places.verdict(self._hand_under_verdict(state))
        self.reveal.setText("Referee" if table.real_cards else "Reveal")
        self.reveal.setVisible(ready and not state.showing_result)
        self.reveal.setGeometry(room.center().x() - 110, room.top() + 6, 220, theme.scaled(52))
        self._prompt.setText(_prompt(state))
        self._prompting = not (ready or state.showing_result or table.ending)
        styled(self._prompt, tone="gold" if state.to_deal else "muted")
        height = room.height() * 2 // 3 if state.to_deal else theme.scaled(46)
        self._prompt.setGeometry(room.left(), room.top(), room.width(), height)
        self.verdict.setVisible(state.showing_result or table.ending is not None)
        if not self.verdict.isHidden():
            room.setHeight(min(room.height(), self.verdict.wanted_height(room.width())))
            self.verdict.setGeometry(room)

    def _hand_under_verdict(self, state: BoardState) -> bool:
        hands = state.seats and not (self.places.open_hands or state.table.real_cards)
        return bool(hands) and state.showing_result

    def show_prospect(self) -> None:
        placed, state = self.current, self._state
        text = ""
        if state and placed and placed.card and placed.target is not None:
            actor, hold = (
                state.table.sides[placed.target].actor,
                self.hand_controls[placed.target].hold,
            )
            text = wording.prospect(actor.scores, placed.card, state.ruleset, hold.isChecked())
            if state.odds and not hold.isChecked():
                text += f" · {placement.exact_odds(state.seats[placed.target], placed.card)}"
            if not self.dragging:
                self.caption.setPos(self.places.caption())
        lines = [short(line, 60) for line in text.split(" · ")]
        self.caption.say(" · ".join(lines) if len(text) <= 56 else "\n".join(lines))
        # The verdict, or a large hand's back row, takes the caption's usual place.
        rows = placed and not self.places.open_hands and len(self.hand(placed.target)) > ONE_ROW
        if text and state and (rows or self._hand_under_verdict(state)) and not self.dragging:
            self.caption.moveBy(0, -self.caption.boundingRect().height() - 4)
        self._prompt.setVisible(self._prompting and not text)


def _height(widget: QWidget, width: int) -> int:
    for each in (*widget.findChildren(QLayout), widget.layout()):
        if each:
            each.invalidate()
    return max(widget.heightForWidth(width), widget.minimumSizeHint().height())


def _prompt(state: BoardState) -> str:
    if state.table.real_cards:
        return (
            f"{state.to_deal[:500]}\n\nTurn your cards over together, then name each one.".strip()
        )
    waiting = [side for side in state.table.sides if not side.down and not side.computer]
    if not waiting:
        return "The computer is thinking…"
    if state.seats:
        return "Drag a card to its place, or click it. Right-click one to see it large."
    if len(waiting) == 2:
        return "Either side may go first. Show your hand while the others look away."
    return f"Over to {short(waiting[0].actor.scores.name)}."
