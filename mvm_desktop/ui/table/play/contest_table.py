"""A contest being played: what each control does, and where the focus goes next."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Concatenate, ParamSpec

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot import groups, moves
from mvm_desktop.model.chariot.contest import Contest
from mvm_desktop.model.chariot.turns import current_contest, free_cards
from mvm_desktop.model.chariot.views import MemberView, TableView, table_view
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.cards.item import Placed
from mvm_desktop.ui.table.cards.pose import Pose
from mvm_desktop.ui.table.play import questions
from mvm_desktop.ui.table.play.beats import as_of
from mvm_desktop.ui.table.play.board import Board
from mvm_desktop.ui.table.play.computer import ComputerSeat
from mvm_desktop.ui.table.play.next_steps import next_steps
from mvm_desktop.ui.table.play.presenter import BoardState, TablePresenter
from mvm_desktop.ui.table.play.reveal_timeline import RevealTimeline
from mvm_desktop.ui.table.tutorial import Advice, Script
from mvm_desktop.ui.table.who_plays import ask_who_plays
from mvm_desktop.ui.widgets.basics import announce, column, short
from mvm_desktop.ui.widgets.guide import Guide
from mvm_desktop.ui.widgets.pictures import enlarge

P = ParamSpec("P")
STORY_ENTRIES = 40


class ContestTable(QFrame):
    # A round's result is now there for all to see.
    result_shown = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._presenter = TablePresenter()
        self._dealing = self._odds = False
        # The contest as it was when a phone asked for the reveal, while the computer still thinks.
        self._asked_in: Contest | None = None
        self._dropped: Pose | None = None
        # The contest and its number of rounds when last shown, by which a reveal is known.
        self._seen: tuple[int, int] | None = None
        self._computers = [ComputerSeat(context, side, self) for side in (0, 1)]
        self._guide = Guide(context) if context.store.in_example else None
        self._script = Script(context.campaign) if self._guide else None
        self._advice: Advice | None = None
        self.board = Board(context)
        self.setLayout(column(*filter(None, [self._guide]), self.board, spacing=0))
        self.timeline = RevealTimeline(self)
        self._connect()

    def _connect(self) -> None:
        board = self.board
        self.timeline.beat_changed.connect(self._next_beat)
        self.result_shown.connect(self._announce_result)
        self.timeline.stepped.connect(board.step)
        self._context.phones.changed.connect(self._phones_changed)
        self._context.phones.reveal_asked.connect(self._reveal_for_phone)
        board.resized.connect(self._resized)
        board.played.connect(self._play)
        board.touched.connect(self._touch)
        board.enlarged.connect(self._enlarge)
        board.moved.connect(lambda one, other: self._move_member(_owner(one), _owner(other)))
        board.pointing_changed.connect(self._follow_drag)
        board.card_named.connect(self._name_card)
        board.reveal.clicked.connect(self._reveal)
        board.title.story.toggled.connect(lambda: self.refresh())
        board.title.join.clicked.connect(self._offer_joining)
        board.title.more.clicked.connect(self._offer_more)
        board.drawer.close_button.clicked.connect(board.title.story.toggle)
        for side, controls in enumerate(board.controls):
            self._computers[side].decided.connect(self._computer_decided)
            controls.show_hand.clicked.connect(lambda _, side=side: self.uncover(side))
            controls.play_last.clicked.connect(partial(self._play_last_cards, side))
            controls.take_back.clicked.connect(partial(self._take_back, side))
            controls.borrow.clicked.connect(partial(self._offer_borrow, side))
            controls.cover.clicked.connect(self.cover)
            controls.hold.clicked.connect(lambda: self.refresh())
            controls.odds.clicked.connect(self._toggle_odds)
            controls.switch.clicked.connect(partial(self._offer_switch, [side]))
            controls.edit.clicked.connect(partial(self._edit_scores, side))
            controls.concede.clicked.connect(partial(self._ask_concede, side))

    def cover(self) -> None:
        self._presenter.cover()
        self.timeline.stop()
        self._seen = None
        self.board.cancel_drag()
        for controls in self.board.controls:
            controls.hold.setChecked(False)
        self.refresh(moving=False)
        self.focus_next()

    def uncover(self, side: int, moving: bool = True, borrowed: Iterable[int] = ()) -> None:
        if self._presenter.uncover(self._context.campaign, side, borrowed):
            self.board.title.story.setChecked(False)
            self.refresh(moving)
            self._focus_hand(side, lift=moving and self.board.controls[side].by_keyboard)

    def arrive(self, dealing: bool) -> None:
        """Come into view with every hand covered."""
        self._presenter.cover()
        self._dealing, self._seen = dealing, None
        self.board.lay_nothing()
        # The deal needs the board at its final size.
        for widget in (self.window(), self.parentWidget(), self):
            if widget and (layout := widget.layout()):
                layout.activate()
        self.refresh(moving=dealing)
        self._dealing = False
        self.focus_next()

    def refresh(self, moving: bool = True) -> None:
        context, board, focus = self._context, self.board, QApplication.focusWidget()
        campaign, table = context.campaign, table_view(context.campaign)
        if table is None or campaign.scene is None or not self.isVisible():
            board.lay_nothing()
            context.phones.hold_back(self, False)
            return
        self._notice_reveal(table)
        for each in self._computers:
            each.consider(table)
        decided = self._computers_move(campaign).campaign
        dealt_in = [] if table.real_cards else [campaign.characters[who] for who in table.members]
        self._presenter.on_phones = context.phones.on_phones(dealt_in)
        state = self._presenter.present(campaign, decided)
        state = replace(state, out_of_reach=context.phones.out_of_reach(dealt_in))
        if state.seats:
            context.store.document.note_look()
        if not state.showing_result:
            self.timeline.stop()
        entries = context.store.records.contest_entries(table.number, STORY_ENTRIES)
        if not self.timeline.running:
            self._tell(state, entries, table_view(decided) or table)
        elif self._guide:
            self._guide.pause()
        beat = self.timeline.beat
        state = replace(state, table=as_of(state.table, beat), beat=beat)
        hint = self._advice.card if self._advice else None
        state = replace(state, dealing=self._dealing, odds=self._odds, hint=hint)
        board.present(state, moving, self._dropped)
        context.phones.hold_back(self, self.timeline.running)
        # Left to itself, Qt would pass the focus to whatever is next, such as Concede.
        if focus and not focus.isVisible():
            self.focus_next()

    def _resized(self) -> None:
        # An empty board is about to be laid by `arrive`.
        if self.board.cards:
            self.refresh(moving=False)

    def _notice_reveal(self, table: TableView) -> None:
        seen, self._seen = self._seen, (table.number, len(table.rounds))
        if seen == (table.number, len(table.rounds) - 1):
            self._presenter.at_keyboard = None
            if self._context.settings.reduced_motion:
                self.result_shown.emit()
            else:
                self.timeline.start()

    def _next_beat(self) -> None:
        self.refresh()
        if not self.timeline.running:
            self.focus_next()
            self.result_shown.emit()

    def _tell(self, state: BoardState, entries: list[Entry], decided: TableView) -> None:
        """All the words that would give a reveal away."""
        board, contest = self.board, self._context.campaign.contest
        if state.showing_result or state.table.ending:
            steps = next_steps(
                self._context,
                state.table,
                clear=partial(self._do, moves.clear_table),
                switch=self._offer_switch,
                reveal=self._reveal if state.ready else None,
                pairs=self._begin_round,
            )
            board.verdict.show_result(state, _results(entries), steps)
        board.narration.show_entries(entries)
        if board.title.story.isChecked():
            board.drawer.show_entries(entries)
        for each, controls in zip(self._computers, board.controls, strict=True):
            controls.news.setText(each.news(state.table, decided, state.showing_result))
        if self._script and self._guide:
            down = [side.move for side in contest.sides] if contest else []
            holding = [controls.hold.isChecked() for controls in board.controls]
            self._advice = self._script.advise(state.table, state.seats, down, holding)
            self._guide.give(self._advice.lesson, self._advice.step)

    def _computer_decided(self) -> None:
        self.refresh()
        if self._asked_in and self._asked_in is self._context.campaign.contest:
            self._reveal_for_phone()
        elif self.board.reveal.isVisible() and not self._typing():
            self.focus_next()

    def _phones_changed(self) -> None:
        if self.isVisible():
            self.refresh()

    def _reveal_for_phone(self) -> None:
        self._asked_in = self._context.campaign.contest
        if self.isVisible() and self.board.state and self.board.state.ready:
            self._asked_in = None
            self._reveal()

    def _offer_borrow(self, side: int) -> None:
        state = self.board.state
        assert state
        away = [each for each in state.table.sides[side].waiting if each.id in state.on_phones]
        self._offer_each(self.board.controls[side].borrow, away, partial(self._ask_borrow, side))

    def _ask_borrow(self, side: int, who: int) -> None:
        character = self._context.campaign.characters[who]

        def take_over() -> None:
            self._context.phones.take_over(character)
            self.uncover(side)

        once = partial(self.uncover, side, borrowed=[who])
        questions.ask_borrow(self, character.name, once, take_over)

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

    def _focus_hand(self, side: int, lift: bool = False) -> None:
        if self.board.state and side in self.board.state.choosing:
            self.board.focus_hand(self.board.state.choosing[side].id, lift)

    def focus_next(self, moving_on: bool = False) -> None:
        """Put the focus on what comes next, which never depends on a secret.

        It stays with whoever is at the keyboard, unless they are `moving_on` from playing a card.
        """
        board, state = self.board, self.board.state
        if state is None or not self.isVisible() or self.timeline.running:
            return
        steps: list[QWidget] = [board.reveal, *(each.entry.card for each in board.controls)]
        if (own := self._presenter.at_keyboard) is not None and not moving_on:
            mine = board.controls[own]
            steps += [mine.play_last, mine.show_hand, mine.take_back]
        for controls in board.controls:
            steps += [controls.play_last, controls.show_hand]
        if self._advice and self._advice.slipped is not None:
            steps.insert(0, board.controls[self._advice.slipped].take_back)
        choosing = [side for side, member in state.choosing.items() if board.hand(member.id)]
        if choosing and not state.ready:
            self._focus_hand(choosing[0])
        else:
            next((each for each in steps if each.isVisibleTo(self)), board.verdict).setFocus()

    def _typing(self) -> bool:
        focus = QApplication.focusWidget()
        return focus is not None and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    def _follow_drag(self) -> None:
        if self._presenter.dragging != self.board.dragging:
            self._presenter.dragging = self.board.dragging
            self.refresh()

    def _toggle_odds(self) -> None:
        self._odds = not self._odds
        self.refresh()

    def _begin_round(self) -> None:
        self._presenter.begin_round(self._context.campaign)
        self.refresh()

    def _play(self, placed: Placed, dropped: Pose | None) -> None:
        assert placed.card and placed.target is not None and self.board.state
        side = self.board.state.table.side_of(placed.target)
        switch = self.board.controls[side].hold
        hold, self._dropped, self._presenter.dragging = switch.isChecked(), dropped, False
        self._presenter.at_keyboard = side
        if self._context.do(moves.put_down, side, placed.card, hold, placed.target):
            switch.setChecked(False)
            self.focus_next(moving_on=True)
            announce(self, "The card is down.")
        self._dropped = None

    def _play_last_cards(self, side: int) -> None:
        assert self.board.state
        members = self.board.state.without_a_choice(side)

        def put_down(campaign: Campaign) -> Change:
            change = Change(campaign, "")
            for each in members:
                (card,) = free_cards(campaign, current_contest(campaign).member(each.id))
                change = change.then(moves.put_down(change.campaign, side, card, False, each.id))
            return change

        self._presenter.at_keyboard = side
        if self._context.do(put_down):
            self.focus_next(moving_on=True)
            announce(self, "The card is down." if len(members) == 1 else "The cards are down.")

    def _take_back(self, side: int) -> None:
        self._presenter.at_keyboard = side

        def take_back(campaign: Campaign) -> Change:
            change = Change(campaign, "")
            for each in current_contest(campaign).sides[side].members:
                if each.id not in self._presenter.on_phones:
                    change = change.then(moves.take_back(change.campaign, side, each.id))
            return change

        self._do(take_back)

    def _enlarge(self, placed: Placed) -> None:
        if placed.card:
            enlarge(self._context, self, placed.card)

    def _touch(self, placed: Placed) -> None:
        """A face-up card is enlarged, a covered hand is shown, and a person is chosen."""
        match placed.key:
            case ("back", int(side), _) if self.board.controls[side].show_hand.isVisible():
                self.uncover(side)
            case ("character", int(who)) if placed.name:
                self._choose_member(who)
            case _:
                self._enlarge(placed)

    def _choose_member(self, who: int) -> None:
        state, presenter = self.board.state, self._presenter
        assert state
        side = state.table.side_of(who)
        if not state.table.together:
            presenter.at_keyboard = side
            if self._context.do(moves.name_actor, side, who):
                self._begin_round()
                self.focus_next()
        elif side in state.seats and presenter.picked is None:
            presenter.choose_for(who)
            self.refresh()
            self._focus_hand(side)
        elif presenter.picked in (None, who):
            presenter.picked = None if presenter.picked else who
            self._begin_round()
        elif presenter.picked:
            self._move_member(presenter.picked, who)

    def _move_member(self, moved: int, onto: int) -> None:
        self._presenter.picked = None
        self._context.do(groups.move_member, moved, onto)
        self._begin_round()

    def _name_card(self, side: int, card: Card | None) -> None:
        assert self.board.state
        self._do(moves.name_real_card, side, card, self.board.state.choosing[side].id)

    def _reveal(self) -> None:
        def reveal(campaign: Campaign) -> Change:
            change = self._computers_move(campaign)
            return change.then(moves.reveal(change.campaign))

        self._do(reveal)

    def _announced(self, action: Callable[[Campaign], Change]) -> None:
        if self._do(action):
            self._announce_result()

    def _announce_result(self) -> None:
        if table := table_view(self._context.campaign):
            entries = self._context.store.records.contest_entries(table.number, STORY_ENTRIES)
            announce(self, " ".join(f"{e.title}. {e.text}" for e in reversed(_results(entries))))

    def _ask(self, dialog: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """A dialog gives the focus back to where it was, so first move it to the next step."""
        self.focus_next()
        dialog(*args, **kwargs)

    def _offer_joining(self) -> None:
        from mvm_desktop.ui.table.play.joining import ask_who_joins

        self._ask(ask_who_joins, self._context, self)

    def _offer_more(self) -> None:
        from mvm_desktop.ui.widgets.omen import offer_omen
        from mvm_desktop.ui.widgets.place_picker import choose_place

        state, context = self.board.state, self._context
        choices: dict[str, Callable[[], object]] = {}
        assert state
        playing, apps_cards = not state.table.ending, not state.table.real_cards
        if playing and apps_cards and not self._guide:
            who_plays = partial(self._ask, ask_who_plays, context, self, self.cover)
            choices["Play a friend or the computer…"] = who_plays
        if state.open_hands:
            choices["Hide the hands"] = self.cover
        elif playing and apps_cards:
            ask = partial(self._ask, questions.ask_open_hands, self, self._open_hands)
            choices["Show every hand, for teaching…"] = ask
        choices["Draw an omen"] = partial(self._ask, offer_omen, context, self)
        choices["Choose the place…"] = partial(self._ask, choose_place, context, self)
        if playing:
            call_off = partial(self._announced, moves.call_off)
            choices["Call the contest off…"] = partial(
                self._ask, questions.ask_call_off, self, call_off
            )
        questions.offer(self.board.title.more, choices)

    def _open_hands(self) -> None:
        if self._context.do(moves.open_hands):
            self._presenter.open_hands(self._context.campaign)
            self._begin_round()
            self.focus_next()

    def _offer_switch(self, sides: list[int]) -> None:
        from mvm_desktop.ui.table.score_choice import offer_switch

        self._ask(offer_switch, self._context, self, sides)

    def _edit_scores(self, side: int) -> None:
        from mvm_desktop.ui.widgets.correction import correct_scores

        assert self.board.state
        members = self.board.state.table.sides[side].members
        edit = partial(correct_scores, self._context, self)
        self._offer_each(self.board.controls[side].edit, members, edit)

    def _offer_each(
        self, under: QWidget, members: Sequence[MemberView], dialog: Callable[[int], object]
    ) -> None:
        """A dialog about one of them, after a menu if there are several."""
        asks = [partial(self._ask, partial(dialog, each.id)) for each in members]
        if len(members) == 1:
            asks[0]()
        else:
            names = (f"{n}. {short(each.scores.name, 40)}" for n, each in enumerate(members, 1))
            questions.offer(under, dict(zip(names, asks, strict=True)))

    def _ask_concede(self, side: int) -> None:
        concede = partial(self._announced, partial(moves.concede, index=side))
        self._ask(questions.ask_concede, self, self._context.campaign, side, concede)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        state, current = self.board.state, self.board.current
        side = next(iter(state.seats), None) if state else None
        if state and current and current.target is not None:
            side = state.table.side_of(current.target)
        if event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif event.key() == Qt.Key.Key_H and side is not None and not event.isAutoRepeat():
            self._toggle_hold(side)
        elif event.key() == Qt.Key.Key_O and not event.isAutoRepeat():
            self._toggle_odds()
        else:
            super().keyPressEvent(event)

    def _escape(self) -> None:
        state = self.board.state
        if self.board.drawer.isVisible():
            self.board.title.story.setChecked(False)
        elif not self.board.cancel_drag() and state and (state.seats or state.picked):
            self.cover()

    def _toggle_hold(self, side: int) -> None:
        hold = self.board.controls[side].hold
        if not hold.isVisible():
            return
        if hold.isEnabled():
            hold.click()
            announce(self, "Hold is on." if hold.isChecked() else "Hold is off.")
        else:
            announce(self, hold.accessibleDescription())


def _owner(placed: Placed) -> int:
    """Whose own card it is."""
    assert isinstance(placed.key, tuple)
    return int(placed.key[1])


def _results(entries: list[Entry]) -> list[Entry]:
    """The ending, if there is one, and the last round."""
    latest = {entry.kind: entry for entry in entries}
    return [latest[kind] for kind in (Kind.ENDING, Kind.ROUND) if kind in latest]
