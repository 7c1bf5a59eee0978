"""How a Culture or Station is shown: its emblem, and what it gives."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QLabel

from mvm_desktop.model.character import Attribute
from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.basics import CENTRE
from mvm_desktop.ui.widgets.pictures import emblem

# The deck's sea, plum, ember, deep and jade.
GROUNDS = ("#1f6f8b", "#4a2150", "#a5372f", "#1d3a6b", "#23705a")


def gives(bonus: Mapping[Attribute, int]) -> str:
    """Such as "+3 Body, Machines"."""
    groups: dict[int, list[str]] = {}
    for attribute, points in bonus.items():
        if points:
            groups.setdefault(points, []).append(attribute)
    return " · ".join(f"+{n} {', '.join(names)}" for n, names in groups.items()) or "No points"


class Medallion(QLabel):
    """The emblem of a Culture or Station, or its initial in a sunburst if the group added it."""

    def __init__(self, group: str, name: str) -> None:
        super().__init__()
        self._group, self._name = group, name
        self.faded = False

    def show_name(self, name: str) -> None:
        self._name = name
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height()) // 4 * 4
        pixmap = emblem(self._group, self._name, side, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.setOpacity(0.25 if self.faded or not self._name else 1)
            painter.translate((self.width() - side) // 2, (self.height() - side) // 2)
            if pixmap.isNull():
                painter.scale(side / 200, side / 200)
                painter.translate(100, 100)
                self._paint_initial(painter)
            else:
                painter.drawPixmap(0, 0, pixmap)

    def _paint_initial(self, painter: QPainter) -> None:
        ink, gold, centre = QColor(theme.DARK.panel), QColor(theme.DARK.fill), QPointF()
        glow = QRadialGradient(centre, 130)
        glow.setColorAt(0.3, QColor(GROUNDS[sum(map(ord, self._name[:60])) % len(GROUNDS)]))
        glow.setColorAt(1, ink)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(gold, 4))
        painter.setBrush(glow)
        painter.drawEllipse(centre, 97, 97)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(gold)
        for ray in range(24):
            painter.drawPolygon([QPointF(-5, 54), QPointF(5, 54), QPointF(0, 88 - ray % 2 * 14)])
            painter.rotate(15)
        painter.setPen(QPen(gold, 2))
        painter.setBrush(ink)
        painter.drawEllipse(centre, 54, 54)
        font = theme.font("title")
        font.setPixelSize(66)
        painter.setFont(font)
        painter.setPen(QColor(theme.DARK.gold))
        painter.drawText(QRectF(-54, -52, 108, 108), CENTRE, self._name[:1].upper())
