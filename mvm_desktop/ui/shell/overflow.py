"""Scroll bars for the whole window, for when a zoom has made its contents too large."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

LEAST = QSize(640, 400)


class Overflow(QScrollArea):
    """Qt's own resizing would scroll to give wrapped text its preferred height, not its least."""

    def __init__(self, content: QWidget, expected: QSize) -> None:
        super().__init__()
        # Until the window has its real size, so that a screen is not laid out twice.
        self.expected: QSize | None = expected
        self._content = content
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        self.setMinimumSize(LEAST)

    def follow_window(self) -> None:
        if self.expected:
            self.expected = None
            self.fit()

    def fit(self) -> None:
        least = self._content.minimumSizeHint()
        room = QSize(self.expected or self.maximumViewportSize())
        if least.height() > room.height():
            room -= QSize(self.verticalScrollBar().sizeHint().width(), 0)
        if least.width() > room.width():
            room -= QSize(0, self.horizontalScrollBar().sizeHint().height())
        self._content.resize(room.expandedTo(least))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)
