"""The kit's marks as Qt paths, which can be painted again at any size."""

import math
import struct
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray, QDataStream, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from mvm_desktop.kit.canvas import Fill, Mark

# How QDataStream holds one element of a path. Kind 0 is a move, and 1 a line.
_ELEMENT = np.dtype([("kind", ">i4"), ("point", ">f8", 2)])
_PIECES = 12


class Stroke(NamedTuple):
    path: QPainterPath
    brush: QBrush
    pen: QPen
    opacity: float
    bounds: QRectF


def _path(runs: NDArray[np.object_], *, area: bool) -> QPainterPath:
    """Read from bytes, since a call for each point would take longer than the painting."""
    points, run = shapely.get_coordinates(
        shapely.get_rings(runs) if area else runs, return_index=True
    )
    elements = np.zeros(len(points), _ELEMENT)
    elements["point"] = points
    elements["kind"][1:] = run[1:] == run[:-1]
    # The zeros at the end are the start of the last run, and the odd-even fill rule.
    data = QByteArray(struct.pack(">i", len(points)) + elements.tobytes() + bytes(8))
    path = QPainterPath()
    QDataStream(data) >> path
    return path


def _brush(fill: Fill | None) -> QBrush:
    if fill is None:
        return QBrush()
    if isinstance(fill, str):
        return QBrush(QColor(fill))
    gradient: QGradient = QLinearGradient(*fill.start, *fill.end)
    if fill.radial:
        gradient = QRadialGradient(QPointF(*fill.start), math.dist(fill.start, fill.end))
    for offset, name, alpha in fill.stops:
        colour = QColor(name)
        colour.setAlphaF(alpha)
        gradient.setColorAt(offset, colour)
    return QBrush(gradient)


def strokes_of(mark: Mark) -> list[Stroke]:
    pen = QPen(Qt.PenStyle.NoPen)
    if mark.pen:
        pen = QPen(_brush(mark.pen), mark.width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    brush, area = _brush(mark.fill), mark.fill is not None
    pieces = shapely.get_parts(mark.shape)
    # Qt slows sharply on a path of many pieces. Translucent lines stay whole, as they may cross.
    step = _PIECES if area or mark.opacity >= 1 else len(pieces)
    paths = (_path(pieces[at : at + step], area=area) for at in range(0, len(pieces), step))
    margin = QMarginsF() + (mark.width / 2 + 1)
    return [
        Stroke(path, brush, pen, mark.opacity, path.controlPointRect() + margin) for path in paths
    ]
