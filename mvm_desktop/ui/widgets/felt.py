"""The table's ground: a pool of light, and the ringed canals of Atlantis."""

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from mvm_desktop.ui import theme

RINGS = (0.34, 0.355, 0.47, 0.6, 0.615)


def paint_felt(painter: QPainter, area: QRect) -> None:
    colours = theme.colours()
    centre = QPointF(area.center().x(), area.top() + area.height() * 0.4)
    light = QRadialGradient(centre, max(area.width(), area.height()) * 0.6)
    light.setColorAt(0, QColor(colours.felt))
    light.setColorAt(1, QColor(colours.window if colours is theme.DARK else colours.raised))
    painter.fillRect(area, light)
    gold = QColor(colours.fill)
    gold.setAlphaF(0.16 if colours is theme.DARK else 0.3)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(gold, 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ring in RINGS:
        painter.drawEllipse(centre, ring * area.height(), ring * area.height())
