"""Carrying a character's card across the window."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import discard
from mvm_desktop.ui.widgets.character_card import character_card


class CardDrag:
    """From a press on `source` to its release. Every point is one of `source`."""

    def __init__(self, context: Context, source: QWidget) -> None:
        self._context, self._source = context, source
        self.character: Character | None = None
        self._start = QPoint()
        self._ghost: QLabel | None = None

    @property
    def moving(self) -> bool:
        return self._ghost is not None

    def press(self, character: Character, point: QPoint) -> None:
        self.end()
        self.character, self._start = character, point

    def move(self, point: QPoint, height: int) -> None:
        if self.character is None:
            return
        window = self._source.window()
        far = (point - self._start).manhattanLength() >= QApplication.startDragDistance()
        if far and not self._ghost:
            self._ghost = QLabel(window)
            self._ghost.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            ratio = window.devicePixelRatioF()
            self._ghost.setPixmap(character_card(self._context, self.character, height, ratio))
            self._ghost.adjustSize()
            self._ghost.show()
        if self._ghost:
            self._ghost.move(self._source.mapTo(window, point) - self._ghost.rect().center())

    def end(self) -> None:
        if self._ghost:
            discard(self._ghost)
        self.character = self._ghost = None


def is_over(widget: QWidget, point: QPoint) -> bool:
    """Whether a point of the window is within a widget."""
    return widget.rect().contains(widget.mapFrom(widget.window(), point))
