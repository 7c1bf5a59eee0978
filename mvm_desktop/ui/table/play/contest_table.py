"""A contest being played: whose hand is uncovered, and what each control does."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot import moves, wording
from mvm_desktop.model.chariot.views import table_view
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.cards.item import Placed
from mvm_desktop.ui.table.cards.pose import Pose
from mvm_desktop.ui.table.play.board import Board
from mvm_desktop.ui.table.play.computer import ComputerSeat
from mvm_desktop.ui.table.play.next_steps import next_steps
from mvm_desktop.ui.table.play.presenter import BoardState, TablePresenter
from mvm_desktop.ui.table.play.sidebar import Sidebar
from mvm_desktop.ui.table.score_choice import offer_switch
from mvm_desktop.ui.table.tutorial import Advice, Script
from mvm_desktop.ui.table.who_plays import ask_who_plays
from mvm_desktop.ui.widgets.basics import announce, box, column, row, short
from mvm_desktop.ui.widgets.correction import correct_scores
from mvm_desktop.ui.widgets.dialogs import confirm
from mvm_desktop.ui.widgets.pictures import enlarge

P = ParamSpec("P")
STORY_ENTRIES = 40


class ContestTable(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._presenter = TablePresenter()
        self._dealing = False
        self._dropped: Pose | None = None
        self._computers = [ComputerSeat(context, side, self) for side in (0, 1)]
        self._script = Script() if context.store.in_example else None
        self._advice: Advice | None = None
        self.board, self._sidebar = Board(context), Sidebar(context)
        beside = box(column(self._sidebar, margin=12), "bar")
        beside.setFixedWidth(theme.scaled(272))
        self.setLayout(row(self.board, beside, spacing=0))
        self._connect()

    def _connect(self) -> None:
        board, sidebar = self.board, self._sidebar
        sidebar.odds.toggled.connect(lambda: self.refresh())
        sidebar.call_off.clicked.connect(self._ask_call_off)
        sidebar.who_plays.clicked.connect(self._ask_who_plays)
        for each in self._computers:
            each.decided.connect(self._computer_decided)
        board.resized.connect(lambda: self.refresh(moving=False))
        board.played.connect(self._play)
        board.touched.connect(self._touch)
        board.enlarged.connect(self._touch)
        board.pointing_changed.connect(self._follow_drag)
        board.actor_named.connect(self._name_actor)
        board.card_named.connect(self._name_card)
        board.taken_back.connect(lambda side: self._do(moves.take_back, side))
        board.reveal.clicked.connect(self._reveal)
        for side, (controls, panel) in enumerate(
            zip(board.hand_controls, board.panels, strict=True)
        ):
            controls.show_hand.clicked.connect(lambda _, side=side: self.uncover(side))
            controls.cover.clicked.connect(self._cover_by_request)
            panel.switch.clicked.connect(partial(self._offer_switch, [side]))
            panel.correct.clicked.connect(partial(self._correct, side))
            panel.concede.clicked.connect(partial(self._ask_concede, side))

    def cover(self) -> None:
        self._presenter.cover()
        self.board.cancel_drag()
        for controls in self.board.hand_controls:
            controls.hold.setChecked(False)
        self.refresh(moving=False)

    def uncover(self, side: int, moving: bool = True) -> None:
        if self._presenter.uncover(self._context.campaign, side):
            self.refresh(moving)
            self.board.focus_hand(side, lift=moving and self.board.hand_controls[side].by_keyboard)

    def arrive(self, dealing: bool) -> None:
        """Come into view with every hand covered."""
        self._presenter.cover()
        self._dealing = dealing
        self.board.lay_nothing()
        # The deal needs the board at its final size.
        for widget in (self.window(), self.parentWidget(), self):
            if widget and (layout := widget.layout()):
                layout.activate()
        self.refresh(moving=dealing)
        self._dealing = False
        self.focus_next()

    def refresh(self, moving: bool = True) -> None:
        context, focus = self._context, QApplication.focusWidget()
        campaign, table = context.campaign, table_view(context.campaign)
        if table is None or not self.isVisible():
            self.board.lay_nothing()
            return
        for each in self._computers:
            each.consider(table)
        decided = self._computers_move(campaign).campaign
        state = self._presenter.present(campaign, decided, context.settings.open_hands)
        if state.seats:
            context.store.document.note_look()
        entries = context.store.records.contest_entries(table.number, STORY_ENTRIES)
        if state.showing_result or table.ending:
            self._show_verdict(state, entries)
        for each, panel in zip(self._computers, self.board.panels, strict=True):
            news = each.news(table, table_view(decided) or table, state.showing_result)
            panel.news.setText(news)
            panel.news.setVisible(bool(news))
        odds, hint = self._sidebar.odds.isChecked(), self._guide(state)
        state = replace(state, dealing=self._dealing, odds=odds, hint=hint)
        self.board.present(state, moving, self._dropped)
        # Left to itself, Qt would pass the focus to whatever is next, such as Concede.
        if focus and not focus.isVisible():
            self.focus_next()
        self._sidebar.show_contest(state.table, entries)

    def _guide(self, state: BoardState) -> Card | None:
        """In the example, give the next step, and return the card to point out."""
        if not (self._script and self._sidebar.guide):
            return None
        contest = self._context.campaign.contest
        down = [side.move for side in contest.sides] if contest else []
        self._advice = self._script.advise(state.table, state.seats, down)
        self._sidebar.guide.give(self._advice)
        return self._advice.card

    def _show_verdict(self, state: BoardState, entries: list[Entry]) -> None:
        steps = next_steps(
            self._context,
            state.table,
            clear=partial(self._do, moves.clear_table),
            switch=self._offer_switch,
            reveal=self._reveal if state.ready else None,
        )
        self.board.verdict.show_result(state.table, _results(entries), steps)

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
        done = self._context.do(action, *args, **kwargs)
        if done:
            self.focus_next()
        return done

    def focus_next(self) -> None:
        """Put the focus on what comes next, which never depends on a secret."""
        board, table = self.board, table_view(self._context.campaign)
        if table is None or not self.isVisible():
            return
        steps: list[QWidget] = [board.reveal, *(each.card for each in board.card_entries)]
        steps += [controls.show_hand for controls in board.hand_controls]
        if self._advice and self._advice.slipped is not None:
            steps.insert(0, board.hand_controls[self._advice.slipped].take_back)
        if (shown := self._presenter.shown_side(table)) is not None:
            board.focus_hand(shown, lift=False)
        elif step := next((each for each in steps if each.isVisibleTo(self)), None):
            step.setFocus()
        elif waiting := [
            i for i, s in enumerate(table.sides) if not (s.down or s.computer or table.ending)
        ]:
            board.focus_hand(waiting[0], lift=False)
        else:
            board.verdict.setFocus()

    def _typing(self) -> bool:
        focus = QApplication.focusWidget()
        return focus is not None and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    def _cover_by_request(self) -> None:
        self.cover()
        self.focus_next()

    def _follow_drag(self) -> None:
        if self._presenter.dragging != self.board.dragging:
            self._presenter.dragging = self.board.dragging
            if self.board.places.open_hands or self._presenter.alone:
                self.refresh()

    def _play(self, placed: Placed, dropped: Pose | None) -> None:
        assert placed.card and placed.target is not None
        hold = self.board.hand_controls[placed.target].hold.isChecked()
        self._dropped, self._presenter.dragging = dropped, False
        if self._do(moves.put_down, placed.target, placed.card, hold):
            announce(self, "The card is down.")
        self._dropped = None

    def _touch(self, placed: Placed) -> None:
        """A face-up card is enlarged, and a covered hand is shown."""
        if placed.card:
            enlarge(self._context, self, placed.card)
        elif isinstance(placed.key, tuple) and placed.key[0] == "back":
            button = self.board.hand_controls[placed.key[1]].show_hand
            if button.isVisible():
                self.uncover(placed.key[1])

    def _name_actor(self, side: int, who: int) -> None:
        if self._context.do(moves.name_actor, side, who):
            self._presenter.actor_named(self._context.campaign)
        self.refresh()
        if self._presenter.alone:
            self.focus_next()
            return
        entry = self.board.card_entries[side].card
        (entry if entry.isVisible() else self.board.hand_controls[side].show_hand).setFocus()

    def _name_card(self, side: int, card: Card | None) -> None:
        self._do(moves.name_real_card, side, card)

    def _reveal(self) -> None:
        def reveal(campaign: Campaign) -> Change:
            change = self._computers_move(campaign)
            return change.then(moves.reveal(change.campaign))

        self._announced(reveal)

    def _announced(self, action: Callable[[Campaign], Change]) -> None:
        if self._do(action) and (table := table_view(self._context.campaign)):
            results = _results(self._context.store.records.contest_entries(table.number, 3))
            announce(self, " ".join(f"{each.title}. {each.text}" for each in reversed(results)))

    # A dialog gives the focus back to where it was, so each of these first moves it on.

    def _ask_who_plays(self) -> None:
        self.focus_next()
        ask_who_plays(self._context, self, self._cover_by_request)

    def _offer_switch(self, sides: list[int]) -> None:
        self.focus_next()
        offer_switch(self._context, self, sides)

    def _correct(self, side: int) -> None:
        self.focus_next()
        correct_scores(self._context, self, self.board.panels[side].who)

    def _ask_concede(self, side: int) -> None:
        concede = partial(self._announced, partial(moves.concede, index=side))
        campaign = self._context.campaign
        assert campaign.contest
        sides, cast = campaign.contest.sides, campaign.characters
        names = [short(wording.side_label(each, cast), 30) for each in sides]
        title, text = f"Concede for {names[side]}?", f"The stakes go to {names[1 - side]}."
        self.focus_next()
        confirm(self, title, text, "Concede", concede)

    def _ask_call_off(self) -> None:
        text = "Nobody wins. Scores stay as they now are."
        call_off = partial(self._announced, moves.call_off)
        self.focus_next()
        confirm(self, "Call the contest off?", text, "Call it off", call_off)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current, table = self.board.current, table_view(self._context.campaign)
        shown = self._presenter.shown_side(table) if table else None
        side = current.target if shown is None and current else shown
        if event.key() == Qt.Key.Key_Escape:
            if not self.board.cancel_drag() and shown is not None:
                self._cover_by_request()
        elif event.key() == Qt.Key.Key_H and side is not None and not event.isAutoRepeat():
            hold = self.board.hand_controls[side].hold
            hold.toggle()
            announce(self, "Hold is on." if hold.isChecked() else "Hold is off.")
        elif event.key() == Qt.Key.Key_O:
            self._sidebar.odds.toggle()
        else:
            super().keyPressEvent(event)


def _results(entries: list[Entry]) -> list[Entry]:
    """The ending, if there is one, and the last round."""
    latest = {entry.kind: entry for entry in entries}
    return [latest[kind] for kind in (Kind.ENDING, Kind.ROUND) if kind in latest]
