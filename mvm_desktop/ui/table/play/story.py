"""The contest so far, from the chronicle, and the place to narrate its latest moment."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from mvm_desktop.model.chronicle.entry import Entry, Kind, RoundParts
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.play.verdict import tone_of
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    column,
    discard,
    named,
    row,
    scrolling,
    short,
    styled,
)
from mvm_desktop.ui.widgets.narration import Narration

PROMPTS = {
    Kind.CONTEST: "Narrate how it begins…",
    Kind.ROUND: "Narrate round {}…",
    Kind.ENDING: "Narrate this round and the ending…",
}


def _latest(entries: Sequence[Entry]) -> Entry | None:
    return next((each for each in reversed(entries) if each.kind in PROMPTS), None)


class NarrationBox(QPlainTextEdit):
    def __init__(self, context: Context) -> None:
        super().__init__()
        named(self, "Narration").setTabChangesFocus(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._saving = Narration(context, self)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self.setEnabled((latest := _latest(entries)) is not None)
        if latest is None:
            return
        prompt = PROMPTS[latest.kind]
        if isinstance(latest.parts, RoundParts):
            prompt = prompt.format(latest.parts.number)
        if prompt != self.placeholderText():
            self.setPlaceholderText(prompt)
            # Qt does not repaint when one placeholder replaces another.
            self.update()
        self._saving.show_entry(latest)


class StoryEntry(QFrame):
    def __init__(self, entry: Entry) -> None:
        super().__init__()
        title = Label(short(entry.title, 120), "strong", tone_of(entry), wrap=True)
        self.text = Label(role="small", wrap=True)
        self.narration = Label(role="story", tone="muted", wrap=True)
        self.setLayout(column(title, self.text, self.narration, spacing=1))


class StoryDrawer(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._told: dict[int, StoryEntry] = {}
        self._lines = column(None, spacing=10)
        area = scrolling(self._lines)
        bar = area.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, most: bar.setValue(most))
        self._narration = NarrationBox(context)
        self._narration.setFixedHeight(theme.scaled(96))
        self.close_button = Button("Close", role="chip", name="Close the story")
        head = row(Label("The story so far", "heading", "gold"), None, self.close_button)
        styled(self, "panel", "gold").setLayout(column(head, area, self._narration, margin=12))

    def show_entries(self, entries: Sequence[Entry]) -> None:
        ids, latest = {entry.id for entry in entries}, _latest(entries)
        for key in [key for key in self._told if key not in ids]:
            self._lines.removeWidget(told := self._told.pop(key))
            discard(told)
        for index, entry in enumerate(entries):
            if entry.id not in self._told:
                self._told[entry.id] = StoryEntry(entry)
                self._lines.insertWidget(index, self._told[entry.id])
            told = self._told[entry.id]
            told.text.setText(entry.text[:2000])
            told.narration.setText(short(entry.narration, 400))
            told.narration.setVisible(bool(entry.narration) and entry is not latest)
        self._narration.show_entries(entries)
