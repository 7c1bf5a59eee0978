"""Typing the narration of a chronicle entry, wherever that entry is shown."""

from PySide6.QtWidgets import QPlainTextEdit

from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.autosave import AutoSave


class Narration(AutoSave):
    def __init__(self, context: Context, edit: QPlainTextEdit) -> None:
        super().__init__(context, edit, self._narrate)
        self.edit, self._entry = edit, 0

    def show_entry(self, entry: Entry) -> None:
        """Call `flush` first if it may be another entry."""
        self._entry = entry.id
        self.show(entry.narration)

    def _narrate(self, text: str) -> None:
        if entry := self._context.store.records.entry(self._entry):
            self._context.do(narrate, entry, text)
