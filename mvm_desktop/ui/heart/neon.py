"""The colder look of the Heart screens: neon on a city at night."""

from random import Random

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.character import Declaration
from mvm_desktop.ui import theme

TONES = {Declaration.HEARTLESS: "heartless", Declaration.HEART: "neon"}
HAZE = ("#1f4fd0", "#a428c8")


def tint(colour: str | QColor, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(max(0.0, min(alpha, 1.0)))
    return result


def colour_of(declaration: Declaration) -> QColor:
    return QColor(getattr(theme.colours(), TONES[declaration]))


def light_up(screen: QWidget) -> None:
    """Neon in place of gold, for the controls of one screen."""
    c = theme.colours()
    screen.setStyleSheet(f"""
        QPushButton[role=primary], QPushButton[role=chip]:checked {{
          background: {c.neon}; border-color: {c.neon}; color: {c.panel}; }}
        QPushButton[role=primary][tone=heartless] {{
          background: {c.heartless}; border-color: {c.heartless}; }}
        QPushButton[role=tile]:checked, QPushButton[role=tile]:hover {{ border-color: {c.neon}; }}
        QPushButton[role=quiet] {{ color: {c.heartless}; }}
        QPushButton[role=tab] {{ padding: 3px 11px; }}
        QPushButton[role=tab]:checked {{ color: {c.neon}; border-bottom-color: {c.neon}; }}
        QPushButton[role][role]:focus:enabled, QPushButton[role=primary]:hover:enabled {{
          border-color: {c.text}; }}
        QPushButton[role=primary]:focus, QPushButton[role=chip]:checked:focus {{
          text-decoration: underline; }}
        QPushButton[role=quiet]:disabled {{ color: {c.muted}; border-color: transparent; }}
        QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {c.neon}; }}
        QFrame[role=panel][tone=heartless] {{ border-color: {c.heartless}; }}
        QFrame[role=panel][tone=coral] {{ border: 2px dashed {c.coral}; }}
        QListView {{ background: transparent; border: none; }}
    """)


def paint_towers(painter: QPainter, area: QRectF, body: QColor, seed: int, lit: float) -> None:
    """A skyline standing on the foot of `area`. The same seed always builds the same one."""
    chance, colours, unit = Random(seed), theme.colours(), area.height() / 40
    x = area.left() - unit
    while x < area.right():
        across, floors = chance.randint(3, 8), chance.randint(8, 34)
        tower = QRectF(x, area.bottom() - floors * unit, (across + 1) * unit, floors * unit)
        painter.fillRect(tower, body)
        if chance.random() < 0.6:
            painter.fillRect(
                tower.adjusted(unit, -2 * unit, -unit, 2 * unit - tower.height()), body
            )
        if chance.random() < 0.35:
            mast = QRectF(tower.center().x(), tower.top() - 6 * unit, unit / 4, 6 * unit)
            painter.fillRect(mast, body)
        light = tint(chance.choice((colours.neon, colours.heartless)), lit)
        for _ in range(across * floors // 12):
            at = QPointF(chance.randrange(across) + 0.7, chance.randrange(1, floors)) * unit
            painter.fillRect(QRectF(tower.topLeft() + at, QSize(2, 1).toSizeF() * unit / 3), light)
        x = tower.right() + chance.randint(-1, 1) * unit


def paint_night(painter: QPainter, area: QRect) -> None:
    """Faint enough to read on."""
    colours, width, height = theme.colours(), area.width(), area.height()
    dark = colours is theme.DARK
    painter.fillRect(area, QColor(colours.bar if dark else colours.panel))
    haze = QLinearGradient(0, 0, 0, height)
    haze.setColorAt(0, tint(HAZE[0], 0.1 if dark else 0.04))
    haze.setColorAt(1, tint(HAZE[1], 0.4 if dark else 0.08))
    painter.fillRect(area, haze)
    far, near = (colours.window, colours.bar) if dark else (colours.window, colours.panel)
    paint_towers(painter, QRectF(0, height * 0.45, width, height * 0.55), QColor(far), 3, 0.1)
    paint_towers(painter, QRectF(0, height * 0.7, width, height * 0.3), QColor(near), 8, 0.2)
