"""The scene's place behind a screen, toned so that text reads on any part of any picture."""

import math
from functools import partial
from threading import Thread

from msgspec import Struct
from PySide6.QtCore import QBuffer, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, qRgb
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.campaign import Game
from mvm_desktop.storage.places import place_in
from mvm_desktop.ui import theme
from mvm_desktop.ui.backdrop import Ground
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.felt import paint_felt

# No pixel is left lighter than this grey under the dark theme, or darker than this colour under
# parchment. Every text colour has 4.5:1 against its theme's.
LIGHTEST, DARKEST = 67, "#e0cca4"
PARCHMENT = "#fff0d0"


class _Reading:
    """A place's picture, read on another core, and just large enough to cover that size."""

    def __init__(self, context: Context, place: str, picture: str, size: QSize) -> None:
        self._stored, self._image = QBuffer(), QImage()
        if picture:
            self._stored.setData(context.store.records.portrait(picture))
            self._reader = QImageReader(self._stored, b"jpeg")
        else:
            self._reader = QImageReader(str(place_in(context.campaign, place).path))
        # Uncut, since only then can the JPEG reader skip the detail that a smaller picture lacks.
        whole = self._reader.size()
        covering = whole.scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        self._reader.setScaledSize(covering.boundedTo(whole))
        self._thread = Thread(target=self._read)
        self._thread.start()

    def _read(self) -> None:
        self._image = self._reader.read()

    def finished(self) -> QImage:
        """It is null if the picture cannot be read."""
        self._thread.join()
        return self._image


def _middle(image: QImage, shape: QSize) -> QRect:
    size = shape.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    spare = image.size() - size
    return QRect(QPoint(spare.width() // 2, spare.height() // 2), size)


def place_image(context: Context, place: str, picture: str, size: QSize) -> QImage:
    """Its middle, at that size. It is null if the picture cannot be read."""
    if (image := _Reading(context, place, picture, size).finished()).isNull():
        return image
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.copy(_middle(image, size)).scaled(size, mode=smooth)


def _dimming(grey: int) -> int:
    """What to multiply a pixel of that lightness by. Shadows are left nearly as they are."""
    level = max(grey, 1) / LIGHTEST
    share = math.tanh(level * 0.8) / level
    # Less green in the highlights, or dimmed gold would be olive.
    return qRgb(round(255 * share), round(255 * share * (1 - grey / 3000)), round(255 * share))


def tone(image: QImage, dark: bool) -> None:
    """Make it a ground for text, in its own hues."""
    image.convertTo(QImage.Format.Format_RGB32)
    modes = QPainter.CompositionMode
    with QPainter(image) as painter:
        if dark:
            # From 32 bits, Qt makes a grey of true luminance.
            dimming = image.convertToFormat(QImage.Format.Format_Grayscale8)
            dimming.reinterpretAsFormat(QImage.Format.Format_Indexed8)
            dimming.setColorTable([_dimming(grey) for grey in range(256)])
            painter.setCompositionMode(modes.CompositionMode_Multiply)
            painter.drawImage(0, 0, dimming)
        else:
            picture = image.copy()
            painter.setCompositionMode(modes.CompositionMode_Screen)
            for _ in range(2):
                painter.drawImage(0, 0, picture)
            painter.setCompositionMode(modes.CompositionMode_Multiply)
            painter.fillRect(image.rect(), QColor(PARCHMENT))
            painter.setCompositionMode(modes.CompositionMode_Screen)
            painter.fillRect(image.rect(), QColor(DARKEST))


def _paint(reading: _Reading, painter: QPainter, area: QRect) -> None:
    if (image := reading.finished()).isNull():
        paint_felt(painter, area)
        return
    tone(image, dark=theme.colours() is theme.DARK)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(area, image, _middle(image, area.size()))


class PlaceBackdrop(Struct, frozen=True):
    """For `Backdrop.paint`, which draws again only when it is given an unequal one."""

    context: Context
    place: str
    picture: str

    @classmethod
    def of(cls, context: Context) -> "PlaceBackdrop":
        scene = context.campaign.scene
        place = place_in(context.campaign, scene.place if scene else "")
        return cls(context, place.key, scene.picture if scene else "")

    def begin(self, pixels: QSize) -> Ground:
        """Start reading the picture. What this returns paints it, once."""
        return partial(_paint, _Reading(self.context, self.place, self.picture, pixels))

    def read_ahead(self, screen: QWidget) -> None:
        """Have the picture read while the screen's controls are made."""
        self.context.backdrop.expect(screen, self, self.begin)

    def __call__(self, painter: QPainter, area: QRect) -> None:
        self.begin(area.size() * painter.device().devicePixelRatioF())(painter, area)


def plain_ground(context: Context) -> Ground:
    """For a screen that is in no scene: Atlantis's rings, or without Chariot the genre's place."""
    return paint_felt if Game.CHARIOT in context.campaign.games else PlaceBackdrop.of(context)
