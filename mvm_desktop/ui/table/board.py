"""The felt and all that lies on it, shown from a `Sight`. It takes no actions itself."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from mvm_desktop.model import telling
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table import arrangement
from mvm_desktop.ui.table.arrangement import Sight
from mvm_desktop.ui.table.card_view import CardView
from mvm_desktop.ui.table.plan import ONE_ROW, Plan
from mvm_desktop.ui.widgets.basics import Button, Label, box, column, discard, short, styled

if TYPE_CHECKING:
    from mvm_desktop.ui.table.corner import Corner
    from mvm_desktop.ui.table.naming import Naming
    from mvm_desktop.ui.table.side_panel import SidePanel
    from mvm_desktop.ui.table.verdict import Verdict


class Board(CardView):
    resized = Signal()
    actor_named = Signal(int, int)
    card_named = Signal(int, object)
    taken_back = Signal(int)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setMinimumSize(theme.scaled(780), 520)
        self.plan = Plan(self.size(), False)
        self._sight: Sight | None = None
        self.panels: list[SidePanel] = []
        self.corners: list[Corner] = []
        self.namings: list[Naming] = []
        self.verdict: Verdict | None = None
        # These keep the panels' places until `furnish`.
        self._grounds = [styled(QFrame(self.felt), "panel", tone) for tone in theme.SIDES]

    def furnish(self) -> None:
        from mvm_desktop.ui.table.corner import Corner
        from mvm_desktop.ui.table.side_panel import SidePanel

        super().furnish()
        context = self._context
        while self._grounds:
            discard(self._grounds.pop())
        self.panels = [SidePanel(context, i, partial(self.actor_named.emit, i)) for i in (0, 1)]
        self.corners = [Corner(), Corner()]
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
            *self.corners,
            self.reveal,
            *self.panels,
        ):
            widget.setParent(self.felt)
            widget.show()
        for side, corner in enumerate(self.corners):
            corner.hold.toggled.connect(self.show_prospect)
            corner.take_back.clicked.connect(partial(self.taken_back.emit, side))
        self.attended.connect(self.show_prospect)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resetCachedContent()
        self.let_go()
        self.resized.emit()

    def reading_order(self) -> list[QWidget | None]:
        """The left side, the middle, then the right side."""
        hands, aside = [self.hand(0), self.hand(1)], self.plan.open_hands
        left, right = (
            [self.panels[i], *hands[i] * aside, self.corners[i], *self.namings[i : i + 1]]
            for i in (0, 1)
        )
        middle = [] if aside else hands[0] + hands[1]
        return [*left, *self.hand(None), self.reveal, self.verdict, *middle, *right]

    def present(self, sight: Sight, open_hands: bool, ready: bool, moving: bool) -> None:
        """`ready` is whether the cards can be revealed."""
        self._sight, table = sight, sight.table
        plan = self.plan = Plan(self.size(), open_hands)
        targets = [arrangement.target(sight, plan, side) for side in (0, 1)]
        self.lay(arrangement.cards(sight, plan), targets, moving)
        for side, ground in enumerate(self._grounds):
            ground.setGeometry(plan.panel(side, 0))
        if not self.furnished:
            return
        number = len(table.rounds) + (not sight.lingering)
        self._round.setText("The end" if table.ending else f"Round {number}")
        self._tally.setText("Rounds won: {} – {}".format(*table.rounds_won))
        self._title.setGeometry(plan.title())
        for spent, text in enumerate((f"{table.deck}\nin the deck", f"{len(table.spent)}\nspent")):
            pile = plan.pile(bool(spent)).rect.toRect()
            self._piles[spent].setText(text)
            left = pile.left() - 86 if spent else pile.right() + 8
            self._piles[spent].setGeometry(left, pile.top(), 80, pile.height())
        for side in (0, 1):
            self._present_side(sight, side, moving)
        self._present_middle(sight, ready)
        self.show_prospect()

    def _present_side(self, sight: Sight, side: int, moving: bool) -> None:
        table, plan, panel = sight.table, self.plan, self.panels[side]
        view, over = table.sides[side], table.ending is not None
        played = table.rounds[-1].plays[side].by.id if sight.lingering else None
        panel.show_side(view, over, moving, played)
        panel.setGeometry(plan.panel(side, panel.wanted_height(plan.wing)))
        if table.real_cards and not self.namings:
            self._add_namings()
        corner: QWidget = self.corners[side]
        corner.setVisible(not table.real_cards)
        if self.namings:
            self.namings[side].setVisible(table.real_cards)
        if table.real_cards:
            self.namings[side].show_side(view, table.spent, over)
            corner = self.namings[side]
        else:
            self.corners[side].show_side(view, side in sight.seats, plan.open_hands, over)
        room = plan.corner(side)
        room.setTop(room.bottom() - _height(corner, room.width()))
        corner.setGeometry(room)

    def _add_namings(self) -> None:
        from mvm_desktop.ui.table.naming import Naming

        for side in (0, 1):
            naming = Naming(self._context, partial(self.card_named.emit, side))
            naming.take_back.clicked.connect(partial(self.taken_back.emit, side))
            naming.setParent(self.felt)
            self.namings.append(naming)

    def need_verdict(self) -> "Verdict":
        if self.verdict is None:
            from mvm_desktop.ui.table.verdict import Verdict

            self.verdict = Verdict(self._context)
            self.verdict.setParent(self.felt)
        return self.verdict

    def _present_middle(self, sight: Sight, ready: bool) -> None:
        table = sight.table
        room = self.plan.verdict(self._hand_under_verdict(sight))
        self.reveal.setText("Referee" if table.real_cards else "Reveal")
        self.reveal.setVisible(ready and not sight.lingering)
        self.reveal.setGeometry(room.center().x() - 110, room.top() + 6, 220, theme.scaled(52))
        self._prompt.setText(_prompt(sight, self.plan.open_hands))
        self._prompting = not (ready or sight.lingering or table.ending)
        styled(self._prompt, tone="gold" if sight.to_deal else "muted")
        height = room.height() * 2 // 3 if sight.to_deal else theme.scaled(46)
        self._prompt.setGeometry(room.left(), room.top(), room.width(), height)
        if self.verdict:
            self.verdict.setVisible(sight.lingering or table.ending is not None)
        if self.verdict and not self.verdict.isHidden():
            room.setHeight(min(room.height(), self.verdict.wanted_height(room.width())))
            self.verdict.setGeometry(room)

    def _hand_under_verdict(self, sight: Sight) -> bool:
        hands = sight.seats and not (self.plan.open_hands or sight.table.real_cards)
        return bool(hands) and sight.lingering

    def show_prospect(self) -> None:
        placed, sight = self.current, self._sight
        text = ""
        if sight and placed and placed.card and placed.target is not None:
            actor, hold = sight.table.sides[placed.target].actor, self.corners[placed.target].hold
            text = telling.prospect(actor.scores, placed.card, sight.ruleset, hold.isChecked())
            if sight.odds and not hold.isChecked():
                text += f" · {arrangement.exact_odds(sight.seats[placed.target], placed.card)}"
            if not self.dragging:
                self.caption.setPos(self.plan.caption())
        lines = [short(line, 60) for line in text.split(" · ")]
        self.caption.say(" · ".join(lines) if len(text) <= 56 else "\n".join(lines))
        # The verdict, or a large hand's back row, takes the caption's usual place.
        rows = placed and not self.plan.open_hands and len(self.hand(placed.target)) > ONE_ROW
        if text and sight and (rows or self._hand_under_verdict(sight)) and not self.dragging:
            self.caption.moveBy(0, -self.caption.boundingRect().height() - 4)
        self._prompt.setVisible(self._prompting and not text)


def _height(widget: QWidget, width: int) -> int:
    for each in (*widget.findChildren(QLayout), widget.layout()):
        if each:
            each.invalidate()
    return max(widget.heightForWidth(width), widget.minimumSizeHint().height())


def _prompt(sight: Sight, open_hands: bool) -> str:
    if sight.table.real_cards:
        return (
            f"{sight.to_deal[:500]}\n\nTurn your cards over together, then name each one.".strip()
        )
    waiting = [side for side in sight.table.sides if not side.down and not side.computer]
    if not waiting:
        return "The computer is thinking…"
    if sight.seats:
        return "Drag a card to its place, or click it. Right-click one to see it large."
    if len(waiting) == 2:
        return "Either side may go first. Show your hand while the others look away."
    return f"Over to {short(waiting[0].actor.scores.name)}."
