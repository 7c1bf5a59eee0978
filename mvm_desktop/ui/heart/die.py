"""The d10: a solid one that tumbles, and a row of its faces."""

from collections.abc import Container
from math import cos, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QQuaternion,
    QTransform,
    QVector3D,
)
from PySide6.QtWidgets import QLabel, QSizePolicy

from mvm_desktop.model.heart.roll import FACES
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.heart.neon import tint
from mvm_desktop.ui.widgets.basics import CENTRE
from mvm_desktop.ui.widgets.heart_track import around, blend, paint_glow

# As on a real die, odd numbers meet at one point and even at the other.
ORDER = (1, 4, 7, 10, 3, 8, 9, 2, 5, 6)
# How far the zigzag round the middle must rise and fall for each kite to be flat.
ZIGZAG = (1 - cos(pi / 5)) / (1 + cos(pi / 5))


class Kite:
    """One face of a pentagonal trapezohedron."""

    def __init__(self, index: int) -> None:
        def corner(k: int) -> QVector3D:
            return QVector3D(cos(k * pi / 5), sin(k * pi / 5), ZIGZAG * (-1) ** k)

        point, foot = QVector3D(0, 0, -((-1) ** index)), corner(index)
        self.corners = (point, corner(index - 1), foot, corner(index + 1))
        self.centre = point * 0.36 + foot * 0.64
        self.up = (point - foot).normalized()
        self.right = (corner(index + 1) - corner(index - 1)).normalized() * -((-1) ** index)
        self.normal = QVector3D.crossProduct(self.right, self.up)


KITES = {number: Kite(index) for index, number in enumerate(ORDER)}


def facing(number: int) -> QQuaternion:
    """The turn that shows a number upright to the player."""
    kite = KITES[number]
    return QQuaternion.fromAxes(kite.right, kite.up, kite.normal).conjugated()


class TumblingDie(QLabel):
    landed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._face: int | None = None
        self._colour, self._lit, self._progress = QColor(), False, 1.0
        self._motion = motion.Motion(self, self._step)
        self._motion.setEasingCurve(QEasingCurve.Type.Linear)
        self._motion.finished.connect(self.landed)
        self.setMinimumSize(theme.scaled_size(120, 100))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_face(self, face: int | None, colour: QColor, lit: bool, duration: int = 0) -> None:
        """With a duration it tumbles first, and then signals `landed`. None is a blank die."""
        self._face, self._colour, self._lit = face, colour, lit
        self.setAccessibleName(f"The die shows {face}" if face and not duration else "A d10")
        self._motion.run(duration)

    def _step(self, progress: float) -> None:
        self._progress = progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, left = theme.colours(), 1 - self._progress
        room = min(self.width(), self.height())
        radius = min(room * 0.4, theme.scaled(210)) * (1 - 0.3 * left)
        floor = QPointF(self.width() / 2 - left**2 * self.width() * 0.25, self.height() / 2)
        centre = floor - QPointF(0, abs(sin(left * 2.5 * pi)) * left * room * 0.22)
        spin = QQuaternion.fromAxisAndAngle(QVector3D(0.5, -0.8, 0.45), 1000 * left**2)
        turn = spin * facing(self._face or 1)
        lit = self._lit and not left
        edge = self._colour if lit or left or not self._face else QColor(colours.muted)

        def flat(vector: QVector3D) -> QPointF:
            turned = turn.rotatedVector(vector)
            return QPointF(turned.x(), -turned.y()) * radius

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            glow = min(room / 2, radius * 1.7) * (1 - 0.3 * left)
            paint_glow(painter, centre, glow, tint(edge, 0.9 if lit else 0.35))
            for number, kite in KITES.items():
                normal = turn.rotatedVector(kite.normal)
                if normal.z() <= 0:
                    continue
                front = number == self._face and not left
                light = max(0.0, QVector3D.dotProduct(normal, QVector3D(-0.45, 0.5, 0.74)))
                shape = QPolygonF([centre + flat(each) for each in kite.corners])
                painter.setPen(QPen(edge, theme.scaled(5) / 2, j=Qt.PenJoinStyle.RoundJoin))
                painter.setBrush(
                    blend(QColor(colours.panel), edge, 1 if front and lit else light / 3)
                )
                painter.drawPolygon(shape)
                if self._face:
                    x, y = flat(kite.right) / 200, flat(kite.up) / -200
                    at = centre + flat(kite.centre)
                    ink = colours.panel if front and lit else colours.text
                    place = QTransform(x.x(), x.y(), y.x(), y.y(), at.x(), at.y())
                    shade = tint(ink, 1 if front else 0.3 + 0.6 * left * normal.z())
                    painter.fillPath(place.map(_numeral(number)), shade)


def _numeral(number: int) -> QPainterPath:
    """As an outline, which turns smoothly and fills no glyph cache."""
    font, path = theme.font("figure"), QPainterPath()
    font.setPixelSize(125)
    path.addText(0, 0, font, str(number))
    return path.translated(-path.boundingRect().center())


class Faces(QLabel):
    """The ten faces, with those that succeed lit."""

    def __init__(self, grows: bool = False) -> None:
        super().__init__()
        self._good: Container[int] = ()
        self._colour, self._shown = QColor(), 0
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Expanding, policy.Expanding if grows else policy.Fixed)

    def show_faces(self, good: range, colour: QColor, shown: int = 0) -> None:
        self._good, self._colour, self._shown = good, colour, shown
        self.setAccessibleName(f"Succeeds on {', '.join(map(str, good))}")
        self.update()

    def sizeHint(self) -> QSize:
        return theme.scaled_size(240, 42)

    def minimumSizeHint(self) -> QSize:
        return theme.scaled_size(220, 38)

    def paintEvent(self, event: QPaintEvent) -> None:
        # In one row or two, whichever makes them larger.
        pitch, rows = max(
            (min(self.width() * rows / len(FACES), self.height() / rows, theme.scaled(90)), rows)
            for rows in (1, 2)
        )
        colours, radius, across = theme.colours(), pitch * 0.42, len(FACES) // rows
        figure = theme.font("strong")
        figure.setPixelSize(max(theme.scaled(15), round(radius * 1.1)))
        outline = ((0, -1.15), (1, -0.2), (1, 0.4), (0, 1.05), (-1, 0.4), (-1, -0.2))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for face in FACES:
                good, shown = face in self._good, face == self._shown
                down, along = divmod(face - 1, across)
                offset = QPointF(along - (across - 1) / 2, down - (rows - 1) / 2) * pitch
                centre = QRectF(self.rect()).center() + offset
                rim = QColor(colours.text) if shown else self._colour if good else colours.line
                painter.setPen(QPen(QColor(rim), theme.scaled(3 if shown else 1)))
                painter.setBrush(self._colour if good else QColor(colours.panel))
                painter.drawPolygon(QPolygonF([centre + QPointF(*p) * radius for p in outline]))
                figure.setBold(good or shown)
                painter.setFont(figure)
                painter.setPen(QColor(colours.panel if good else colours.muted))
                painter.drawText(around(centre, pitch), CENTRE, str(face))
