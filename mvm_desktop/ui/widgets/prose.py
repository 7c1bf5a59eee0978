"""Boxes for telling the story, and for reading it back."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPlainTextEdit

from mvm_desktop.ui import theme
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
