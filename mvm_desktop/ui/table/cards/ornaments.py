"""Marks that a card can wear: a glow, and a sign above or behind it."""

from enum import Enum, auto
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform


class Sign(Enum):
    CROWN = auto()
    HEART = auto()
    PAUSE = auto()
    RAYS = auto()


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*each) for each in corners]))
    path.closeSubpath()
    return path


def _unit_shape(sign: Sign) -> QPainterPath:
    """In a square from −1 to 1."""
    path = QPainterPath()
    match sign:
        case Sign.CROWN:
            return _polygon(
                (-0.85, 0.7), (-1, -0.6), (-0.45, 0), (0, -0.9), (0.45, 0), (1, -0.6), (0.85, 0.7)
            )
        case Sign.HEART:
            path.moveTo(0, 0.9)
            path.cubicTo(-1.7, -0.3, -0.5, -1.4, 0, -0.4)
            path.cubicTo(0.5, -1.4, 1.7, -0.3, 0, 0.9)
        case Sign.PAUSE:
            for left in (-0.75, 0.2):
                path.addRoundedRect(QRectF(left, -0.9, 0.55, 1.8), 0.12, 0.12)
        case Sign.RAYS:
            reaches = (1, 0.72, 0.88, 0.72) * 16
            turns = (2 * pi * index / len(reaches) for index in range(len(reaches)))
            return _polygon(
                *((r * sin(a), r * cos(a)) for r, a in zip(reaches, turns, strict=True))
            )
    return path


def sign_paths(signs: tuple[Sign, ...], card: QRectF) -> tuple[QPainterPath, QPainterPath]:
    """What is drawn behind the card, and what over it."""
    behind, over, size = QPainterPath(), QPainterPath(), card.width() * 0.13
    over.setFillRule(Qt.FillRule.WindingFill)
    crests = 0
    for sign in signs:
        place = QTransform()
        if sign is Sign.RAYS:
            place.scale(card.width() * 0.86, card.height() * 0.56)
        elif sign is Sign.PAUSE:
            place.scale(size * 1.8, size * 1.8)
        else:
            place.translate(card.right() - size * (0.7 + 2.2 * crests), card.top() + size * 0.8)
            place.scale(size, size)
            crests += 1
        (behind if sign is Sign.RAYS else over).addPath(place.map(_unit_shape(sign)))
    return behind, over
