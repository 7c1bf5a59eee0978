"""A suit's score as a row of tokens, one of which can be seen to fall."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QLabel

from mvm_desktop.model.cards import Suit
from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.pictures import emblem

GROUNDS = {
    Suit.CUPS: "#1f6f8b",
    Suit.PENTACLES: "#1d6b4f",
    Suit.SWORDS: "#4a3f86",
    Suit.WANDS: "#a5372f",
}


def token(suit: Suit, size: int, ratio: float) -> QPixmap:
    key = f"token {suit} {size} {ratio}"
    if not QPixmapCache.find(key, pixmap := QPixmap()):
        pixmap = QPixmap(QSize(size, size) * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.DARK.fill), size / 18))
            painter.setBrush(QColor(GROUNDS[suit]))
            painter.drawEllipse(QRectF(1, 1, size - 2, size - 2))
            inner = round(size * 0.7)
            corner = QPointF(size - inner, size - inner) / 2
            painter.drawPixmap(corner, emblem("suits", suit, inner, ratio))
        QPixmapCache.insert(key, pixmap)
    return pixmap


class SuitTokens(QLabel):
    """Where there is no room for them all, one token and the number."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._size, self._suit, self._points, self._lost = size, Suit.CUPS, 0, 0
        self._fallen, self._change = 1.0, ""
        self.setFont(theme.font("play"))
        self.setFixedHeight(round(size * 1.3))

    def show_points(self, suit: Suit, points: int, lost: int = 0, change: str = "") -> None:
        """`lost` more lie fallen after the row, and `change` is written after them."""
        self._suit, self._points, self._lost = suit, points, lost
        self._change = change
        self.setAccessibleName(f"{suit}: {points}")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize((self._size + 2) * (self._points + self._lost + 1), self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(3 * self._size, self.height())

    def fall(self, share: float) -> None:
        self._fallen = share
        if self._lost:
            self.update()

    def _step(self) -> float:
        """From one token to the next. They overlap a little before they give way to a number."""
        room = self.width() - self._size - self._change_width()
        return min(self._size + 2, room / max(self._points + self._lost - 1, 1))

    def _change_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(f" {self._change} ") if self._change else 0

    def _in_a_row(self) -> bool:
        return self._step() >= self._size * 0.6

    def _corner(self, index: int) -> QPointF:
        span = self._step() * (self._points + self._lost - 1) + self._size
        left = min((self.width() - span) / 2, self.width() - span - self._change_width())
        return QPointF(round(left + index * self._step()), 0)

    def landing_place(self) -> QPoint:
        """The middle of where one more would go."""
        if not self._in_a_row():
            return self.rect().center()
        return (self._corner(self._points) + QPointF(0, self._size / 2)).toPoint()

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, size = token(self._suit, self._size, self.devicePixelRatioF()), self._size
        with QPainter(self) as painter:
            if self._in_a_row():
                for index in range(self._points):
                    painter.drawPixmap(self._corner(index), picture)
                fallen = [self._corner(self._points + index) for index in range(self._lost)]
                end = round(self._corner(self._points + self._lost - 1).x()) + size
                place = QRect(end, 0, self._change_width(), size)
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, self._change)
            else:
                text = f" × {self._points}"
                width = self.fontMetrics().horizontalAdvance(text)
                left = (self.width() - size - width) // 2
                painter.drawPixmap(left, 0, picture)
                painter.drawText(
                    QRect(left + size, 0, width, size), Qt.AlignmentFlag.AlignCenter, text
                )
                fallen = [QPointF(left + size + width + 4, 0)] if self._lost else []
            painter.setOpacity(1 - 0.7 * self._fallen)
            for corner in fallen:
                painter.drawPixmap(
                    corner + QPointF(0, (self.height() - size) * self._fallen), picture
                )
