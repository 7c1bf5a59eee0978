"""The column beside the table: the example's guide, the story so far, and the table's switches."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from mvm_desktop.model.chariot.views import TableView
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.play.story import Story
from mvm_desktop.ui.table.tutorial import Advice, leave_example
from mvm_desktop.ui.widgets.basics import Button, Label, column, row, styled
from mvm_desktop.ui.widgets.switch import Switch


class Guide(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._lesson, self._step = Label(wrap=True), Label(role="strong", tone="gold", wrap=True)
        leave = Button("Leave", lambda: leave_example(context), "quiet", "Leave the guide")
        head = row(Label("Your guide", "heading", "gold"), None, leave)
        styled(self, "outline").setLayout(
            column(head, self._lesson, self._step, spacing=4, margin=10)
        )

    def give(self, advice: Advice) -> None:
        self._lesson.setText(advice.lesson)
        self._step.setText(advice.step)
        self._step.setVisible(bool(advice.step))


class Sidebar(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._story = context, Story(context)
        self.guide = Guide(context) if context.store.in_example else None
        self._open, self.odds = Switch("Open hands"), Switch("Odds")
        self._open.clicked.connect(lambda on: context.store.preferences.configure(open_hands=on))
        self.call_off = Button("Call off", role="quiet")
        self.who_plays = Button("", role="quiet")
        switches = row(self._open, None, self.odds, spacing=0)
        layout = column(
            self._story, switches, row(self.call_off, None, self.who_plays, spacing=0), spacing=6
        )
        layout.setStretchFactor(self._story, 1)
        if self.guide:
            layout.insertWidget(0, self.guide)
        self.setLayout(layout)

    def show_contest(self, table: TableView, entries: Sequence[Entry]) -> None:
        self._story.show_entries(entries)
        self._open.setChecked(self._context.settings.open_hands)
        for switch in (self._open, self.odds):
            switch.setVisible(not table.real_cards)
        self.call_off.setVisible(not table.ending)
        playing = any(side.computer for side in table.sides)
        self.who_plays.setText("Who plays…" if playing else "Play the computer…")
        self.who_plays.setVisible(not (table.ending or table.real_cards or self.guide))
