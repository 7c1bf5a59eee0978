"""Carrying a card across the window."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from mvm_desktop.ui.widgets.basics import discard

T = TypeVar("T")


class CardDrag(Generic[T]):
    """From a press on `source` to its release. Every point is one of `source`."""

    def __init__(self, source: QWidget, picture: Callable[[T], QPixmap]) -> None:
        self._source, self._picture = source, picture
        self.held: T | None = None
        self._start = QPoint()
        self._ghost: QLabel | None = None

    @property
    def moving(self) -> bool:
        return self._ghost is not None

    def press(self, held: T, point: QPoint) -> None:
        self.end()
        self.held, self._start = held, point

    def move(self, point: QPoint) -> None:
        if self.held is None:
            return
        window = self._source.window()
        far = (point - self._start).manhattanLength() >= QApplication.startDragDistance()
        if far and not self._ghost:
            self._ghost = QLabel(window, pixmap=self._picture(self.held))
            self._ghost.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._ghost.adjustSize()
            self._ghost.show()
        if self._ghost:
            self._ghost.move(self._source.mapTo(window, point) - self._ghost.rect().center())

    def end(self) -> None:
        if self._ghost:
            discard(self._ghost)
        self.held = self._ghost = None


def is_over(widget: QWidget, point: QPoint) -> bool:
    """Whether a point of the window is within a widget."""
    return widget.rect().contains(widget.mapFrom(widget.window(), point))
