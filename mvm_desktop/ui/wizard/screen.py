"""The wizard: the steps across the top, one page, and the character so far."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea

from mvm_desktop.model.campaign import Campaign, Change, Game
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation import surprise
from mvm_desktop.model.creation.draft import Draft, Step, first_difference
from mvm_desktop.model.privacy import public
from mvm_desktop.portraits.catalogue import problems
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.commands import preview_characters
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.studio.portraits import finished_portrait
from mvm_desktop.ui.widgets.autosave import shortcut
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Line,
    Stack,
    announce,
    column,
    empty_state,
    mark_current,
    row,
    scrolling,
    short,
    styled,
    tip,
)
from mvm_desktop.ui.widgets.focus_order import centre_within
from mvm_desktop.ui.widgets.place_backdrop import plain_ground
from mvm_desktop.ui.wizard.heart import HeartPage
from mvm_desktop.ui.wizard.identity import NamePage
from mvm_desktop.ui.wizard.origins import CulturePage, FatePage, StationPage
from mvm_desktop.ui.wizard.page import Page
from mvm_desktop.ui.wizard.points import AttributesPage, SuitsPage
from mvm_desktop.ui.wizard.portrait import PortraitPage, draft_look
from mvm_desktop.ui.wizard.relationships import RelationshipsPage
from mvm_desktop.ui.wizard.review import ReviewPage
from mvm_desktop.ui.wizard.side import Side

PAGES: dict[Step, Callable[[Context], Page]] = {
    Step.NAME: NamePage,
    Step.CULTURE: CulturePage,
    Step.STATION: StationPage,
    Step.FATE: FatePage,
    Step.ATTRIBUTES: AttributesPage,
    Step.RELATIONSHIPS: RelationshipsPage,
    Step.SUITS: SuitsPage,
    Step.HEART: HeartPage,
    Step.PORTRAIT: PortraitPage,
}
# A pending input, so that turning a page is kept over a restart but is not a step of undo.
STEP_KEY = "wizard step"
COVERED = "Who this NPC’s relationships are is covered, since players share this screen."

WHOLE_SURPRISE = "Fills in whatever is missing, in every step. Press it again for someone new."
STEP_SURPRISE = "Chooses afresh for this step only."


class WizardScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.step = Step.NAME
        self._ruleset = context.campaign.ruleset
        self._shown = context.campaign.draft or Draft()
        self._pages: dict[Step, tuple[Page, QScrollArea]] = {}
        self._rail = {step: Button("", partial(self.show_step, step), "tab") for step in Step}
        for button in self._rail.values():
            button.setStyleSheet(f"padding: {theme.scaled(4)}px {theme.scaled(7)}px")
        self._title, self._lead = Line(role="title", tone="gold"), Line(role="story", tone="muted")
        self._aside = Label(tone="coral", wrap=True)
        self._surprise = Button("Surprise me", self._surprise_step)
        self._stack, self._side = Stack(), Side(context)
        # An NPC's secrets are the GM's own to see while typing them, but not on coming back.
        self._covered = False
        show = Button(
            "Go behind the screen",
            partial(context.behind_screen.switch, True),
            name="Show the relationships",
        )
        self._cover = empty_state("These are the GM’s", COVERED, show)
        self._stack.add(self._cover)
        self._to_do = Label(role="small", wrap=True)
        self._to_do.setMinimumHeight(2 * self._to_do.fontMetrics().height())
        self._back = Button("Back", partial(self._turn, -1))
        self._next = Button("Next", partial(self._turn, 1), "primary")
        self._next.setMinimumWidth(theme.scaled(110))
        self._print = Button("Finish and print…", partial(self._finish, self._to_printer))
        self._contest = Button("Finish and start a contest", partial(self._finish, self._to_table))
        self._done = Button("Finish", partial(self._finish, self._to_cast), "primary")
        self._done.setMinimumWidth(theme.scaled(110))
        self._discard = Button("Start over", self._start_over, "quiet")
        whole = Button("Surprise me with it all", self._surprise_all, "quiet")
        tip(whole, WHOLE_SURPRISE)
        heading = row(column(self._title, self._lead, spacing=0), self._surprise)
        heading.setStretch(0, 1)
        foot = row(self._back, self._to_do, self._print, self._contest, self._next, self._done)
        foot.setStretch(1, 1)
        rail = row(*self._rail.values(), None, spacing=0)
        main = column(heading, self._aside, self._stack, foot, spacing=6)
        main.setStretch(2, 1)
        side = column(self._side, row(whole, None, self._discard, spacing=0), spacing=4)
        body = row(main, side, spacing=14)
        body.setStretch(0, 1)
        self._layout = column(rail, body, spacing=6, margin=10)
        self.setLayout(self._layout)
        shortcut(context, self, "Alt+Left", partial(self._turn, -1))
        shortcut(context, self, "Alt+Right", partial(self._turn, 1))
        context.store.history_moved.connect(self._follow_undo)

    def enter(self, **wanted: Any) -> None:
        kept = self.context.store.records.pending_input(STEP_KEY)
        resumed = self.context.campaign.draft and not wanted.get("afresh")
        self.step = next((each for each in Step if resumed and each == kept), Step.NAME)
        now = creation_actions.progress(self.context.campaign)
        people = (*now.character.relationships, *now.draft.relationships)
        written = any(each.name or each.note for each in people)
        self._covered = now.character.npc and written and not self.context.behind_screen.on
        self.show_step(self.step)

    def show_step(self, step: Step) -> None:
        context = self.context
        self.step = step
        self.refresh()
        if context.store.records.pending_input(STEP_KEY) != self.step:
            context.attempt(lambda: context.store.records.set_pending_input(STEP_KEY, self.step))
        page, area = self._pages[self.step]
        forward = self._done if self.step is Step.REVIEW else self._next
        choosing = self._stack.current is area and self.step is not Step.REVIEW
        first = page.first_control() if choosing else None
        (first or forward).setFocus()
        announce(self, f"{self.step}. {page.title} {self._lead.accessibleName()}")

    def _turn(self, by: int) -> None:
        steps = creation_actions.progress(self.context.campaign).steps
        self.show_step(steps[max(0, min(steps.index(self.step) + by, len(steps) - 1))])

    def _follow_undo(self) -> None:
        step = first_difference(self._shown, self.context.campaign.draft or Draft())
        if step and self.isVisible():
            self.show_step(step)

    def _page(self) -> tuple[Page, QScrollArea]:
        if self._ruleset != self.context.campaign.ruleset:
            self._ruleset = self.context.campaign.ruleset
            while self._pages:
                _, (_, area) = self._pages.popitem()
                self._stack.drop(area)
        if self.step not in self._pages:
            review = partial(ReviewPage, show_step=self.show_step)
            page = PAGES.get(self.step, review)(self.context)
            self._pages[self.step] = page, self._stack.add(scrolling(column(page)))
        return self._pages[self.step]

    def refresh(self) -> None:
        campaign = self.context.campaign
        now, self._shown = creation_actions.progress(campaign), campaign.draft or Draft()
        order = list(Step)
        self.step = next(each for each in order[order.index(self.step) :] if each in now.steps)
        page, area = self._page()
        if covered := self._covered and now.character.npc:
            now = replace(now, character=public(now.character))
        if covered and self.step is Step.RELATIONSHIPS:
            self._stack.turn_to(self._cover)
        else:
            page.refresh(now)
            self._stack.turn_to(area)
        self._title.setText(page.title)
        self._lead.setText(page.lead(now))
        look = draft_look(campaign, now) if now.drawn else None
        self._side.show_draft(now, look, with_sheet=self.step not in (Step.PORTRAIT, Step.REVIEW))
        self._refresh_rail(now)
        aside = [
            why for step, why in now.set_aside.items() if step in now.to_do or step is self.step
        ]
        aside += problems(look) if look else []
        if (text := short(" ".join(aside), 260)) != self._aside.text():
            self._aside.setText(text)
            if text:
                announce(self, text)
        self._aside.setVisible(bool(aside))
        last = self.step is Step.REVIEW
        tip(self._surprise, WHOLE_SURPRISE if last else STEP_SURPRISE)
        tasks = " · ".join(now.to_do.values())
        self._to_do.setText("" if last else f"Still to do: {tasks}" if tasks else "Ready to finish")
        styled(self._to_do, tone="muted" if tasks else "aqua")
        self._back.setEnabled(self.step is not now.steps[0])
        self._next.setVisible(not last)
        for button in (self._print, self._contest, self._done):
            button.setEnabled(not now.to_do)
        self._print.setVisible(last)
        self._done.setVisible(last)
        can_contest = bool(now.character.chariot) and Game.CHARIOT in campaign.games
        self._contest.setVisible(last and can_contest)
        self._discard.setEnabled(campaign.draft is not None)

    def _refresh_rail(self, now: creation_actions.Progress) -> None:
        for step, button in self._rail.items():
            button.setVisible(step in now.steps)
            mark_current(button, step is self.step)
        for number, step in enumerate(now.steps, 1):
            done = step not in now.to_do and step not in (Step.PORTRAIT, Step.REVIEW)
            self._rail[step].setText(f"{'✓' if done else number} {step}")
            state = now.to_do.get(step, "done" if done else "")
            self._rail[step].setAccessibleName(f"Step: {step}" + (f", {state}" if state else ""))

    def _surprise_step(self) -> None:
        context = self.context
        if self.step is Step.REVIEW:
            self._surprise_all()
        else:
            context.do(surprise.surprise_step, self.step, context.chance)

    def _surprise_all(self) -> None:
        if self.context.do(surprise.surprise_character, self.context.chance):
            self.show_step(Step.REVIEW)

    def _start_over(self) -> None:
        if self.context.do(creation_actions.abandon):
            self.show_step(Step.NAME)
            self.context.navigation.notice(
                "The half-made character is discarded. Undo brings it back."
            )

    def _finish(self, then: Callable[[int], object]) -> None:
        context = self.context
        who = creation_actions.progress(context.campaign).draft.who
        if context.do(self._finished):
            then(who or context.campaign.characters_made)

    def _finished(self, campaign: Campaign) -> Change:
        now = creation_actions.progress(campaign)
        if now.to_do or not now.drawn:
            return creation_actions.finish(campaign)
        look = draft_look(campaign, now)
        return creation_actions.finish(campaign, look, finished_portrait(self.context, look))

    def _to_cast(self, who: int) -> None:
        self.context.navigation.go("cast", who=who)

    def _to_table(self, who: int) -> None:
        self.context.navigation.go("table", challenger=who)

    def _to_printer(self, who: int) -> None:
        self._to_cast(who)
        preview_characters(self.context, self.window(), (who,))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field goes on to the next control, or from the name to the next page."""
        focus = QApplication.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focus, QLineEdit):
            if self.step is Step.NAME:
                self._turn(1)
            else:
                self.focusNextChild()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        centre_within(self._layout, self.size(), QSize(1880, 1000))
        self._side.fit(self.size().shrunkBy(self._layout.contentsMargins()))

    def paintEvent(self, event: QPaintEvent) -> None:
        self.context.backdrop.paint(self, plain_ground(self.context))
