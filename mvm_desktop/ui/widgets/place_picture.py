"""One of the app's places in its full colours, filling whatever room it is given."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Card
from mvm_desktop.storage.places import places_of
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.pictures import CardPicture
from mvm_desktop.ui.widgets.place_backdrop import place_image


class PlacePicture(QFrame):
    """It can hold a layout, whose contents stand in front of it."""

    def __init__(self, context: Context, place: str) -> None:
        super().__init__()
        self._context, self._place, self._image = context, place, QImage()

    def show_place(self, place: str) -> None:
        if place != self._place:
            self._place, self._image = place, QImage()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, corner = self.devicePixelRatioF(), theme.scaled(10)
        if self._image.size() != self.size() * ratio:
            self._image = place_image(self._context, self._place, "", self.size() * ratio)
        brush = QBrush(self._image)
        brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(self.rect()), corner, corner)


def genre_picture(context: Context, number: int = 0, least: int = 120) -> PlacePicture:
    """A place from the campaign's genre. Different numbers give different ones, if there are."""
    places = places_of(context.campaign.quicksheet.genre)
    picture = PlacePicture(context, places[number % len(places)].key)
    picture.setMinimumSize(theme.scaled_size(least * ASPECT, least))
    picture.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    return picture


def ornament(context: Context, card: Card | None, height: int, number: int = 0) -> QWidget:
    """That card where Chariot is played, and otherwise a place of the same height."""
    if Game.CHARIOT in context.campaign.games:
        return CardPicture(context, card, theme.scaled(height))
    picture = genre_picture(context, number, height)
    picture.setFixedHeight(theme.scaled(height))
    return picture
