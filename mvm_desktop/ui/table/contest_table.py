"""A contest being played: whose hand is uncovered, and what each control does."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from mvm_desktop.model import moves, telling
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import Card
from mvm_desktop.model.chronicle import Entry, Kind
from mvm_desktop.model.dealing import instructions
from mvm_desktop.model.seat import TableView, seat, table_view
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.screen import load
from mvm_desktop.ui.table.arrangement import Sight
from mvm_desktop.ui.table.board import Board
from mvm_desktop.ui.table.card_item import Placed
from mvm_desktop.ui.table.example import Advice, Script
from mvm_desktop.ui.table.plan import Pose
from mvm_desktop.ui.widgets.basics import announce, box, column, row, short

if TYPE_CHECKING:
    from mvm_desktop.ui.table.computer import ComputerSeat
    from mvm_desktop.ui.table.margin import Margin

P = ParamSpec("P")
STORY_ENTRIES = 40


class ContestTable(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        # The side whose owner is looking at their hand, with whose hand that is.
        self._looking: tuple[int, int] | None = None
        # Against the computer, the side whose hand comes back by itself once it has been shown.
        self._alone: int | None = None
        # After how many rounds someone was named to act, which clears the last one away.
        self._named_after: int | None = None
        self._sweeping = self._dealing = self._first_frame = False
        self._dropped: Pose | None = None
        self._computers: list[ComputerSeat] = []
        self._script = Script() if context.in_example else None
        self._advice: Advice | None = None
        self.board = Board(context)
        self._margin: Margin | None = None
        self._beside = column(margin=12)
        beside = box(self._beside, "bar")
        beside.setFixedWidth(theme.scaled(272))
        self.setLayout(row(self.board, beside, spacing=0))
        self.board.resized.connect(lambda: self.refresh(moving=False))
        context.after_first_frame(self._furnish)

    def _furnish(self) -> None:
        from mvm_desktop.ui.table.margin import Margin

        self.board.furnish()
        self._beside.addWidget(margin := Margin(self._context))
        margin.odds.toggled.connect(lambda: self.refresh())
        margin.call_off.clicked.connect(self._ask_call_off)
        margin.who_plays.clicked.connect(self._ask_who_plays)
        self._margin = margin
        self._connect()
        self.refresh(moving=False)
        self.focus_next()

    def _connect(self) -> None:
        board = self.board
        board.played.connect(self._play)
        board.touched.connect(self._touch)
        board.enlarged.connect(self._touch)
        board.attended.connect(self._sweep_for_drag)
        board.actor_named.connect(self._name_actor)
        board.card_named.connect(self._name_card)
        board.taken_back.connect(lambda side: self._do(moves.take_back, side))
        board.reveal.clicked.connect(self._reveal)
        for side, (corner, panel) in enumerate(zip(board.corners, board.panels, strict=True)):
            corner.show_hand.clicked.connect(lambda _, side=side: self.uncover(side))
            corner.cover.clicked.connect(self._cover_by_request)
            panel.switch.clicked.connect(partial(self._offer_switch, [side]))
            panel.correct.clicked.connect(partial(self._correct, side))
            panel.concede.clicked.connect(partial(self._ask_concede, side))

    def cover(self) -> None:
        self._looking = self._alone = self._named_after = None
        self.board.let_go()
        for corner in self.board.corners:
            corner.hold.setChecked(False)
        self.refresh(moving=False)

    def uncover(self, side: int, moving: bool = True) -> None:
        table = table_view(self._context.campaign)
        if table and not table.ending:
            self._context.settling.emit()
            self._looking = (side, table.sides[side].actor.scores.id)
            self._alone = side if table.sides[1 - side].computer else None
            self.refresh(moving)
            self.board.focus_hand(side, lift=moving and self.board.corners[side].by_keyboard)

    def arrive(self, dealing: bool) -> None:
        """Come into view with every hand covered."""
        self._looking = self._alone = self._named_after = None
        self._dealing = dealing
        # At launch, nothing is laid out until the window has its size.
        self._first_frame = not self.isVisible()
        self.board.lay_nothing()
        # The deal needs the board at its final size.
        for widget in (self.window(), self.parentWidget(), self) if self.isVisible() else ():
            if widget and (layout := widget.layout()):
                layout.activate()
        self.refresh(moving=dealing)
        self._dealing = False
        self.focus_next()

    def refresh(self, moving: bool = True) -> None:
        context, focus = self._context, QApplication.focusWidget()
        real = table_view(context.campaign)
        if real is None or self._first_frame or not self.isVisible():
            self.board.lay_nothing()
            return
        open_hands = context.settings.open_hands and not real.real_cards
        if self._looking:
            view = real.sides[self._looking[0]]
            if open_hands or real.ending or view.down or view.actor.scores.id != self._looking[1]:
                self._looking = None
        self._consult_computers(real)
        choosing = self._looking or self._sweeping or any(side.down for side in real.sides)
        named = self._named_after == len(real.rounds) and not real.ending
        lingering = bool(real.rounds) and not (choosing or named)
        decided = self._computers_move(context.campaign).campaign
        ready = all(side.move for side in decided.contest.sides) if decided.contest else False
        # The last round stays in view until somebody starts on the next.
        campaign = context.campaign if lingering else decided
        table = table_view(campaign)
        assert table
        shown = self._shown(real)
        sides = (0, 1) if open_hands or table.real_cards else () if shown is None else (shown,)
        if sides:
            context.document.note_look()
        entries = context.document.file.entries(contest=table.number, limit=STORY_ENTRIES)
        margin = self._margin
        down = [side.move for side in campaign.contest.sides] if campaign.contest else []
        advice = self._advice = self._script.advise(table, sides, down) if self._script else None
        hint = advice.card if advice else None
        if advice and margin and margin.guide:
            margin.guide.give(advice)
        # A person's odds are against what the computer has openly chosen for the next round.
        seats = {i: seat(campaign if table.sides[i].computer else decided, i) for i in sides}
        undealt = table.real_cards and not (table.rounds or table.ending)
        sight = Sight(
            table, campaign.ruleset, seats, lingering,
            self._dealing, bool(margin and margin.odds.isChecked()), hint, self._dropped,
            instructions(campaign) if undealt else "",
        )  # fmt: skip
        if margin and (lingering or table.ending):
            offers = load("table.offers:offers")(
                context, table, partial(self._do, moves.clear_table), self._offer_switch,
                self._reveal if ready else None,
            )  # fmt: skip
            self.board.need_verdict().show_result(table, _results(entries), offers)
        for each, panel in zip(self._computers, self.board.panels, strict=False):
            panel.news.setText(news := each.news(real, table_view(decided) or real, lingering))
            panel.news.setVisible(bool(news))
        self.board.present(sight, open_hands, ready, moving)
        # Left to itself, Qt would pass the focus to whatever is next, such as Concede.
        if focus and not focus.isVisible() and self.isVisible():
            self.focus_next()
        if margin:
            margin.show_contest(table, entries)

    def _shown(self, table: TableView) -> int | None:
        """The side whose hand is uncovered for its owner."""
        if self._looking:
            return self._looking[0]
        if self._alone is None or table.ending or table.sides[self._alone].down:
            return None
        return self._alone

    def _consult_computers(self, table: TableView) -> None:
        if not self._computers and any(side.computer for side in table.sides):
            for side in (0, 1):
                self._computers.append(
                    load("table.computer:ComputerSeat")(self._context, side, self)
                )
                self._computers[side].decided.connect(self._computer_decided)
        for each in self._computers:
            each.consider(table)

    def _computer_decided(self) -> None:
        self.refresh()
        if self.board.reveal.isVisible() and not self._typing():
            self.focus_next()

    def _computers_move(self, campaign: Campaign) -> Change:
        change = Change(campaign, "")
        for each in self._computers:
            change = change.then(each.move(change.campaign))
        return change

    def _do(
        self, action: Callable[Concatenate[Campaign, P], Change], *args: P.args, **kwargs: P.kwargs
    ) -> bool:
        self._context.settling.emit()
        done = self._context.do(action, *args, **kwargs)
        if done:
            self.focus_next()
        return done

    def focus_next(self) -> None:
        """Put the focus on what comes next, which never depends on a secret."""
        board, table = self.board, table_view(self._context.campaign)
        if table is None or self._margin is None or not self.isVisible():
            return
        steps: list[QWidget] = [board.reveal, *(each.card for each in board.namings)]
        steps += [corner.show_hand for corner in board.corners]
        if self._advice and self._advice.slipped is not None:
            steps.insert(0, board.corners[self._advice.slipped].take_back)
        if (shown := self._shown(table)) is not None:
            board.focus_hand(shown, lift=False)
        elif step := next((each for each in steps if each.isVisibleTo(self)), None):
            step.setFocus()
        elif waiting := [
            i for i, s in enumerate(table.sides) if not (s.down or s.computer or table.ending)
        ]:
            board.focus_hand(waiting[0], lift=False)
        elif board.verdict:
            board.verdict.setFocus()

    def _typing(self) -> bool:
        focus = QApplication.focusWidget()
        return focus is not None and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    def _cover_by_request(self) -> None:
        self.cover()
        self.focus_next()

    def _sweep_for_drag(self) -> None:
        if self._sweeping != self.board.dragging:
            self._sweeping = self.board.dragging
            if self.board.plan.open_hands or (self._alone is not None and not self._looking):
                self.refresh()

    def _play(self, placed: Placed, dropped: Pose | None) -> None:
        assert placed.card and placed.target is not None
        hold = self.board.corners[placed.target].hold.isChecked()
        self._dropped, self._sweeping = dropped, False
        if self._do(moves.put_down, placed.target, placed.card, hold):
            announce(self, "The card is down.")
        self._dropped = None

    def _touch(self, placed: Placed) -> None:
        """A face-up card is enlarged, and a covered hand is shown."""
        if placed.card:
            load("widgets.pictures:enlarge")(self._context, self, placed.card)
        elif isinstance(placed.key, tuple) and placed.key[0] == "back":
            button = self.board.corners[placed.key[1]].show_hand
            if button.isVisible():
                self.uncover(placed.key[1])

    def _name_actor(self, side: int, who: int) -> None:
        self._context.settling.emit()
        if self._context.do(moves.name_actor, side, who) and self._context.campaign.contest:
            self._named_after = len(self._context.campaign.contest.rounds)
        self.refresh()
        if self._alone is not None:
            self.focus_next()
            return
        corner = self.board.namings[side].card if self.board.namings else None
        (corner if corner and corner.isVisible() else self.board.corners[side].show_hand).setFocus()

    def _name_card(self, side: int, card: Card | None) -> None:
        self._do(moves.name_real_card, side, card)

    def _reveal(self) -> None:
        def reveal(campaign: Campaign) -> Change:
            change = self._computers_move(campaign)
            return change.then(moves.reveal(change.campaign))

        self._announced(reveal)

    def _announced(self, action: Callable[[Campaign], Change]) -> None:
        if self._do(action) and (table := table_view(self._context.campaign)):
            results = _results(self._context.document.file.entries(contest=table.number, limit=3))
            announce(self, " ".join(f"{each.title}. {each.text}" for each in reversed(results)))

    # A dialog gives the focus back to where it was, so each of these first moves it on.

    def _ask_who_plays(self) -> None:
        self.focus_next()
        load("table.run_by:ask_who_plays")(self._context, self, self._cover_by_request)

    def _offer_switch(self, sides: list[int]) -> None:
        self.focus_next()
        load("table.scores:offer_switch")(self._context, self, sides)

    def _correct(self, side: int) -> None:
        self.focus_next()
        load("widgets.correction:correct_scores")(self._context, self, self.board.panels[side].who)

    def _ask_concede(self, side: int) -> None:
        concede = partial(self._announced, partial(moves.concede, index=side))
        campaign = self._context.campaign
        assert campaign.contest
        sides, cast = campaign.contest.sides, campaign.characters
        names = [short(telling.side_label(each, cast), 30) for each in sides]
        title, text = f"Concede for {names[side]}?", f"The stakes go to {names[1 - side]}."
        self.focus_next()
        load("widgets.dialogs:confirm")(self, title, text, "Concede", concede)

    def _ask_call_off(self) -> None:
        text = "Nobody wins. Scores stay as they now are."
        call_off = partial(self._announced, moves.call_off)
        self.focus_next()
        load("widgets.dialogs:confirm")(
            self, "Call the contest off?", text, "Call it off", call_off
        )

    def showEvent(self, event: QShowEvent) -> None:
        if self._first_frame:
            # The pictures are read while the system is putting the window up.
            QTimer.singleShot(0, self, self._lay_first_frame)

    def _lay_first_frame(self) -> None:
        self._first_frame = False
        self.refresh(moving=False)
        self.focus_next()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current, table = self.board.current, table_view(self._context.campaign)
        shown = self._shown(table) if table else None
        side = current.target if shown is None and current else shown
        if event.key() == Qt.Key.Key_Escape:
            if not self.board.let_go() and shown is not None:
                self._cover_by_request()
        elif event.key() == Qt.Key.Key_H and side is not None and not event.isAutoRepeat():
            hold = self.board.corners[side].hold
            hold.toggle()
            announce(self, "Hold is on." if hold.isChecked() else "Hold is off.")
        elif event.key() == Qt.Key.Key_O and self._margin:
            self._margin.odds.toggle()
        else:
            super().keyPressEvent(event)


def _results(entries: list[Entry]) -> list[Entry]:
    """The ending, if there is one, and the last round."""
    latest = {entry.kind: entry for entry in entries}
    return [latest[kind] for kind in (Kind.ENDING, Kind.ROUND) if kind in latest]
