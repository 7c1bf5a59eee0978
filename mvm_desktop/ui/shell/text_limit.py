"""Taking back whatever would make a field longer than can be saved."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLineEdit

from mvm_desktop.model.limits import MAX_TEXT
from mvm_desktop.ui.widgets.autosave import Edit, text_of

TOO_LONG = (
    f"That is too long, and was left out: the limit for a field is {MAX_TEXT:,} characters. "
    "What was there is unchanged."
)


class TextLimit(QObject):
    """It watches the text, so keys, menus, the middle button and drops are all covered."""

    def __init__(self, edit: Edit, refused: Callable[[str], object]) -> None:
        super().__init__(edit)
        self._edit, self._refused = edit, refused
        self._kept = text_of(edit)
        edit.textChanged.connect(self._check)
        if isinstance(edit, QLineEdit):
            self._position = edit.cursorPosition()
            edit.cursorPositionChanged.connect(self._moved)

    def _moved(self, _: int, position: int) -> None:
        """A line says this after it has said that its text changed."""
        self._position = position

    def _check(self) -> None:
        text = text_of(self._edit)
        if len(text) <= max(MAX_TEXT, len(self._kept)):
            self._kept = text
        else:
            self._take_back()
            self._refused(TOO_LONG)

    def _take_back(self) -> None:
        edit = self._edit
        if isinstance(edit, QLineEdit):
            position = self._position
            edit.setText(self._kept)
            edit.setCursorPosition(position)
            return
        cursor = edit.textCursor()
        after = edit.document().characterCount() - cursor.position()
        cursor.joinPreviousEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(self._kept)
        cursor.endEditBlock()
        cursor.setPosition(max(edit.document().characterCount() - after, 0))
        edit.setTextCursor(cursor)
