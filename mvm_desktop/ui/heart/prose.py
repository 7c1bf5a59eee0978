"""Boxes for telling the story, and for reading it back."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPlainTextEdit

from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.autosave import AutoSave
from mvm_desktop.ui.widgets.basics import named


class Prose(QPlainTextEdit):
    def sizeHint(self) -> QSize:
        return self.minimumSize()


def prose(name: str, placeholder: str = "", most: int = 0) -> QPlainTextEdit:
    """It takes what height there is, from two lines up to `most` pixels. Tab leaves it."""
    edit = named(Prose(), name)
    edit.setPlaceholderText(placeholder)
    edit.setTabChangesFocus(True)
    edit.setMinimumSize(theme.scaled_size(100, 58))
    if most:
        edit.setMaximumHeight(theme.scaled(most))
    return edit


class Narration:
    """A box that writes straight into the narration of a chronicle entry."""

    def __init__(self, context: Context, name: str, most: int = 0) -> None:
        self._context, self._entry = context, 0
        self.edit = prose(name, most=most)
        self._typing = AutoSave(context, self.edit, self._save)

    def show_entry(self, entry: Entry) -> None:
        """Call `flush` first if it may be another entry."""
        self._entry = entry.id
        self._typing.show(entry.narration)

    def flush(self) -> None:
        self._typing.flush()

    def _save(self, text: str) -> None:
        if entry := self._context.store.records.entry(self._entry):
            self._context.do(narrate, entry, text)
