"""The contest so far, from the chronicle, with a place to narrate its latest moment."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QPlainTextEdit

from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind, RoundParts
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.table.play.verdict import tone_of
from mvm_desktop.ui.widgets.autosave import AutoSave
from mvm_desktop.ui.widgets.basics import Label, column, discard, named, scrolling, short

PROMPTS = {
    Kind.CONTEST: "Narrate how it begins…",
    Kind.ROUND: "Narrate round {}…",
    Kind.ENDING: "Narrate this round and the ending…",
}


class StoryEntry(QFrame):
    def __init__(self, entry: Entry) -> None:
        super().__init__()
        brief = entry.parts.reason if isinstance(entry.parts, RoundParts) else entry.text
        title = Label(short(entry.title, 120), "strong", tone_of(entry), wrap=True)
        self.narration = Label(role="story", tone="muted", wrap=True)
        text = Label(brief[:600], "small", wrap=True)
        self.setLayout(column(title, text, self.narration, spacing=1))


class Story(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._told: dict[int, StoryEntry] = {}
        self._lines = column(None, spacing=10)
        area = scrolling(self._lines)
        bar = area.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, most: bar.setValue(most))
        self._latest: Entry | None = None
        self._edit = named(QPlainTextEdit(), "Narration")
        self._edit.setTabChangesFocus(True)
        self._edit.setFixedHeight(theme.scaled(72))
        self._typing = AutoSave(context, self._edit, self._narrate)
        self.setLayout(column(Label("The story so far", "heading", "gold"), area, self._edit))

    def _narrate(self, text: str) -> None:
        if self._latest:
            self._context.do(narrate, self._latest, text)

    def show_entries(self, entries: Sequence[Entry]) -> None:
        ids = {entry.id for entry in entries}
        for key in [key for key in self._told if key not in ids]:
            self._lines.removeWidget(told := self._told.pop(key))
            discard(told)
        self._latest = next((each for each in reversed(entries) if each.kind in PROMPTS), None)
        for index, entry in enumerate(entries):
            if entry.id not in self._told:
                self._told[entry.id] = StoryEntry(entry)
                self._lines.insertWidget(index, self._told[entry.id])
            narration = self._told[entry.id].narration
            narration.setText(short(entry.narration, 400))
            narration.setVisible(bool(entry.narration) and entry is not self._latest)
        if self._latest:
            prompt, parts = PROMPTS[self._latest.kind], self._latest.parts
            if isinstance(parts, RoundParts):
                prompt = prompt.format(parts.number)
            if prompt != self._edit.placeholderText():
                self._edit.setPlaceholderText(prompt)
                # Qt does not repaint when one placeholder replaces another.
                self._edit.update()
            self._typing.show(self._latest.narration)
