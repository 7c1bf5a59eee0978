"""The ground behind the screen in view, drawn once and then copied."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

Ground = Callable[[QPainter, QRect], None]


class Backdrop:
    """Holds only the latest. In `QPixmapCache` it would push out every portrait."""

    def __init__(self) -> None:
        self._pixmap = QPixmap()
        self._wanted: object = None
        self._undrawn: Ground | None = None

    def expect(self, screen: QWidget, ground: Ground, begin: Callable[[QSize], Ground]) -> None:
        """If that ground is new, `begin` starts on it, and the next paint finishes it."""
        ratio, colour = screen.devicePixelRatioF(), screen.palette().window().color()
        if (wanted := (ground, screen.size(), ratio, colour)) != self._wanted:
            self._wanted, self._undrawn = wanted, begin(screen.size() * ratio)

    def pixmap(self, screen: QWidget, ground: Ground) -> QPixmap:
        self.expect(screen, ground, lambda _: ground)
        if draw := self._undrawn:
            ratio = screen.devicePixelRatioF()
            self._undrawn, self._pixmap = None, QPixmap(screen.size() * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(screen.palette().window().color())
            with QPainter(self._pixmap) as painter:
                draw(painter, screen.rect())
        return self._pixmap

    def paint(self, screen: QWidget, ground: Ground) -> None:
        screen.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        with QPainter(screen) as painter:
            painter.drawPixmap(0, 0, self.pixmap(screen, ground))
