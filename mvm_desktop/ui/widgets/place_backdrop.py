"""The scene's place behind a screen, toned so that text reads on any part of any picture."""

import math
from collections.abc import Callable

from msgspec import Struct
from PySide6.QtCore import QBuffer, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, qRgb

from mvm_desktop.model.campaign import Game
from mvm_desktop.storage.places import place_in
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.felt import paint_felt

# No pixel is left lighter than this grey under the dark theme, or darker than this colour under
# parchment. Every text colour has 4.5:1 against its theme's.
LIGHTEST, DARKEST = 67, "#e0cca4"
PARCHMENT = "#fff0d0"
ONE_PIXEL = QSize(1, 1)


def place_image(context: Context, place: str, picture: str, size: QSize) -> QImage:
    """Its middle, at that size. It is null if the picture cannot be read."""
    stored = QBuffer()
    if picture:
        stored.setData(context.store.records.portrait(picture))
        reader = QImageReader(stored, b"jpeg")
    else:
        reader = QImageReader(str(place_in(context.campaign, place).path))
    whole, modes = reader.size(), Qt.AspectRatioMode
    # Uncut, since only then can the JPEG reader skip the detail that a smaller picture lacks.
    reader.setScaledSize(whole.scaled(size, modes.KeepAspectRatioByExpanding).boundedTo(whole))
    if (image := reader.read()).isNull():
        return image
    middle = QRect(QPoint(), size.scaled(image.size(), modes.KeepAspectRatio).expandedTo(ONE_PIXEL))
    middle.moveCenter(image.rect().center())
    return image.copy(middle).scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def _dimming(grey: int) -> int:
    """What to multiply a pixel of that lightness by. Shadows are left nearly as they are."""
    level = max(grey, 1) / LIGHTEST
    share = math.tanh(level * 0.8) / level
    # Less green in the highlights, or dimmed gold would be olive.
    return qRgb(round(255 * share), round(255 * share * (1 - grey / 3000)), round(255 * share))


def toned(picture: QImage, dark: bool) -> QImage:
    """As a ground for text, in its own hues."""
    image = picture.convertToFormat(QImage.Format.Format_RGB32).copy()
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
            painter.setCompositionMode(modes.CompositionMode_Screen)
            for _ in range(2):
                painter.drawImage(0, 0, picture)
            painter.setCompositionMode(modes.CompositionMode_Multiply)
            painter.fillRect(image.rect(), QColor(PARCHMENT))
            painter.setCompositionMode(modes.CompositionMode_Screen)
            painter.fillRect(image.rect(), QColor(DARKEST))
    return image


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

    def __call__(self, painter: QPainter, area: QRect) -> None:
        pixels = area.size() * painter.device().devicePixelRatioF()
        if (image := place_image(self.context, self.place, self.picture, pixels)).isNull():
            paint_felt(painter, area)
        else:
            painter.drawImage(area, toned(image, dark=theme.colours() is theme.DARK))


def plain_ground(context: Context) -> Callable[[QPainter, QRect], None]:
    """For a screen that is in no scene: Atlantis's rings, or without Chariot the genre's place."""
    return paint_felt if Game.CHARIOT in context.campaign.games else PlaceBackdrop.of(context)
