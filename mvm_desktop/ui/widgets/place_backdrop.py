"""The scene's place behind a screen, toned so that text reads on any part of any picture."""

from msgspec import Struct
from PySide6.QtCore import QBuffer, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from mvm_desktop.folders import ASSETS
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.felt import paint_felt

PLACES = ASSETS / "places"
DEFAULT_PLACE = "ringed-city"
# No pixel is left lighter than the first under the dark theme, or darker than the second under
# parchment. Every text colour has 4.5:1 against its theme's.
LIGHTEST, DARKEST = "#54405e", "#e2d6c2"
VEIL = 0.42


def _picture(context: Context, place: str, picture: str, size: QSize) -> QImage:
    """It covers that size."""
    stored = QBuffer()
    if picture:
        stored.setData(context.store.records.portrait(picture))
        reader = QImageReader(stored)
    else:
        known = {path.stem: path for path in PLACES.glob("*.jpg")}
        reader = QImageReader(str(known.get(place, PLACES / f"{DEFAULT_PLACE}.jpg")))
    reader.setScaledSize(reader.size().scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    return reader.read()


def paint_place(context: Context, painter: QPainter, area: QRect, place: str, picture: str) -> None:
    ratio, colours = painter.device().devicePixelRatioF(), theme.colours()
    image = _picture(context, place, picture, area.size() * ratio)
    if image.isNull():
        paint_felt(painter, area)
        return
    shown = QRect(image.rect().topLeft(), area.size() * ratio)
    shown.moveCenter(image.rect().center())
    painter.drawImage(area, image, shown)
    dark, veil, modes = colours is theme.DARK, QColor(colours.panel), QPainter.CompositionMode
    veil.setAlphaF(VEIL if dark else 0.8)
    painter.fillRect(area, veil)
    painter.save()
    painter.setCompositionMode(
        modes.CompositionMode_Darken if dark else modes.CompositionMode_Lighten
    )
    painter.fillRect(area, QColor(LIGHTEST if dark else DARKEST))
    painter.restore()


class PlaceBackdrop(Struct, frozen=True):
    """For `Backdrop.paint`, which draws again only when it is given an unequal one."""

    context: Context
    place: str
    picture: str

    @classmethod
    def of(cls, context: Context) -> "PlaceBackdrop":
        scene = context.campaign.scene
        return cls(context, scene.place if scene else "", scene.picture if scene else "")

    def __call__(self, painter: QPainter, area: QRect) -> None:
        paint_place(self.context, painter, area, self.place, self.picture)
