"""Drawing a look. This loads the kit and holds the GIL, so the window leaves it to the worker."""

from functools import lru_cache
from io import BytesIO

from PIL import Image
from PySide6.QtGui import QImage, QPainter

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


@lru_cache(maxsize=400)
def _strokes(layer: Layer, share: Look) -> list[Stroke]:
    c = Canvas()
    c.light = LIGHT_ANGLE
    layer.draw(c, share)
    return [stroke for mark in c.marks for stroke in strokes_of(mark)]


def prepare(look: Look, layer: Layer) -> None:
    """Works out one layer's shapes, which is the slow part, and keeps them."""
    refuse(problems(look))
    _strokes(layer, layer.share_of(look))


def _painted(strokes: list[Stroke], crop: Box, height: int) -> QImage:
    width = round(height * crop.width / crop.height)
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(width / crop.width, height / crop.height)
        painter.translate(-crop.left, -crop.top)
        for path, brush, pen, opacity in strokes:
            painter.setOpacity(opacity)
            painter.setBrush(brush)
            painter.setPen(pen)
            painter.drawPath(path)
    return image


class Easel:
    """Keeps the pixels of the last look's layers, and repaints only those that differ."""

    def __init__(self) -> None:
        self._last: dict[Layer, tuple[object, QImage]] = {}

    def draw(self, look: Look, height: int, crop: Box = PICTURE) -> QImage:
        refuse(problems(look))
        ground, *others = (self._layer(layer, look, height, crop) for layer in LAYERS)
        picture = ground.convertToFormat(QImage.Format.Format_RGB32)
        with QPainter(picture) as painter:
            for image in others:
                painter.drawImage(0, 0, image)
        return picture

    def _layer(self, layer: Layer, look: Look, height: int, crop: Box) -> QImage:
        share = layer.share_of(look)
        key = share, height, crop
        if layer not in self._last or self._last[layer][0] != key:
            self._last[layer] = key, _painted(_strokes(layer, share), crop, height)
        return self._last[layer][1]


def finished_picture(look: Look) -> bytes:
    """The JPEG that a campaign keeps. It has no frame or words, so a new name redraws nothing."""
    image = Easel().draw(look, PICTURE_SIZE[1]).convertToFormat(QImage.Format.Format_RGBX8888)
    picture = Image.frombytes("RGB", PICTURE_SIZE, bytes(image.constBits()), "raw", "RGBX")
    picture.save(output := BytesIO(), "JPEG", quality=88, subsampling=0)
    return output.getvalue()
