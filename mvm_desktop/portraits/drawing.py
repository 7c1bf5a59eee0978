"""Drawing a look. This loads the kit and holds the GIL, so the window leaves it to the worker."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from io import BytesIO
from typing import NamedTuple

from PIL import Image
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.model.errors import refuse
from mvm_desktop.model.look import PICTURE_SIZE, Look
from mvm_desktop.portraits.body import layers as body
from mvm_desktop.portraits.catalogue import problems
from mvm_desktop.portraits.geometry import PICTURE, Box
from mvm_desktop.portraits.head import layers as head
from mvm_desktop.portraits.layer import Layer
from mvm_desktop.portraits.scenery import layers as scenery
from mvm_desktop.portraits.strokes import Stroke, strokes_of

# From back to front.
LAYERS = (
    *scenery.BEHIND,
    *body.BEHIND,
    *head.BEHIND,
    *body.TORSO,
    *head.FRONT,
    *body.FRONT,
    *scenery.FRONT,
)
LIGHT_ANGLE = -50


class Sheet(NamedTuple):
    """A layer's pixels, no larger than what is on it."""

    corner: QPoint
    image: QImage


@lru_cache(maxsize=400)
def _strokes(layer: Layer, share: Look) -> list[Stroke]:
    c = Canvas()
    c.light = LIGHT_ANGLE
    layer.draw(c, share)
    return [stroke for mark in c.marks for stroke in strokes_of(mark)]


def _painted(strokes: list[Stroke], crop: Box, height: int) -> Sheet:
    width = round(height * crop.width / crop.height)
    to_pixels = QTransform.fromScale(width / crop.width, height / crop.height)
    to_pixels.translate(-crop.left, -crop.top)
    seen = [stroke for stroke in strokes if stroke.bounds.intersects(QRectF(*crop))]
    if not seen:
        return Sheet(QPoint(), QImage())
    bounds = reduce(QRectF.united, (stroke.bounds for stroke in seen))
    place = to_pixels.mapRect(bounds).toAlignedRect() & QRect(0, 0, width, height)
    image = QImage(place.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-place.topLeft())
        painter.setTransform(to_pixels, combine=True)
        for path, brush, pen, opacity, _ in seen:
            painter.setOpacity(opacity)
            painter.setBrush(brush)
            painter.setPen(pen)
            painter.drawPath(path)
    return Sheet(place.topLeft(), image)


class Easel:
    """Keeps the pixels of the last look's layers, and repaints only those that differ."""

    def __init__(self) -> None:
        self._last: dict[Layer, tuple[object, Sheet]] = {}

    def draw(self, look: Look, height: int, crop: Box = PICTURE) -> QImage:
        width = round(height * crop.width / crop.height)
        picture = QImage(width, height, QImage.Format.Format_RGB32)
        picture.fill(0)
        with QPainter(picture) as painter:
            for corner, image in self.sheets(look, height, crop):
                painter.drawImage(corner, image)
        return picture

    def sheets(self, look: Look, height: int, crop: Box) -> Iterator[Sheet]:
        """From back to front. Each is kept, so stopping part of the way wastes nothing."""
        refuse(problems(look))
        for layer in LAYERS:
            share = layer.share_of(look)
            key = share, height, crop
            if layer not in self._last or self._last[layer][0] != key:
                self._last[layer] = key, _painted(_strokes(layer, share), crop, height)
            yield self._last[layer][1]


def finished_picture(look: Look) -> bytes:
    """The JPEG that a campaign keeps. It has no frame or words, so a new name redraws nothing."""
    image = Easel().draw(look, PICTURE_SIZE[1]).convertToFormat(QImage.Format.Format_RGBX8888)
    picture = Image.frombytes("RGB", PICTURE_SIZE, bytes(image.constBits()), "raw", "RGBX")
    picture.save(output := BytesIO(), "JPEG", quality=88, subsampling=0)
    return output.getvalue()
