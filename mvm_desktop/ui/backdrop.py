"""The ground behind the screen in view, drawn once and then copied."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

Ground = Callable[[QPainter, QRect], None]


class Backdrop:
    """Holds only the latest. In `QPixmapCache` it would push out every portrait."""

    def __init__(self) -> None:
        self._pixmap = QPixmap()
        self._drawn: object = None

    def pixmap(self, screen: QWidget, draw: Ground) -> QPixmap:
        ratio, ground = screen.devicePixelRatioF(), screen.palette().window().color()
        if (wanted := (draw, screen.size(), ratio, ground)) != self._drawn:
            self._drawn, self._pixmap = wanted, QPixmap(screen.size() * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(ground)
            with QPainter(self._pixmap) as painter:
                draw(painter, screen.rect())
        return self._pixmap

    def paint(self, screen: QWidget, draw: Ground) -> None:
        screen.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        with QPainter(screen) as painter:
            painter.drawPixmap(0, 0, self.pixmap(screen, draw))
