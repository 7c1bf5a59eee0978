"""Cards, portraits and emblems as widgets."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QImageReader,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPixmapCache,
)
from PySide6.QtWidgets import QLabel, QWidget

from mvm_desktop.decks.face import read_face
from mvm_desktop.decks.pictures import MARGIN, card_size, read_picture
from mvm_desktop.folders import ASSETS
from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Character
from mvm_desktop.portraits.bust import bust_square
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import CENTRE, Label, column, row
from mvm_desktop.ui.widgets.dialogs import Dialog


class CardPicture(QLabel):
    """One card, or with None its back, sharp on any screen."""

    def __init__(self, context: Context, card: Card | None, height: int) -> None:
        super().__init__()
        self._pictures = context.pictures
        self.setFixedSize(card_size(height))
        self.show_card(card)
        context.pictures.sharpened.connect(self._sharpened)
        context.pictures.deck_changed.connect(self.update)

    def show_card(self, card: Card | None) -> None:
        self.card = card
        self.setAccessibleName(card.name if card else "A face-down card")
        self.update()

    def _sharpened(self, card: Card | None) -> None:
        if card is self.card:
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        pixmap = self._pictures.pixmap(self.card, self.height(), ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(QPointF(-MARGIN / ratio, -MARGIN / ratio), pixmap)


def enlarge(context: Context, parent: QWidget, card: Card) -> Dialog:
    """Show one card as large as the window allows."""
    room = parent.window().height() - theme.scaled(170)
    picture = CardPicture(context, card, max(300, min(room, theme.scaled(760))))
    ruleset = context.campaign.ruleset
    meaning = ruleset.omens.get(card) or ruleset.courts.get(card, "")
    about = Label(meaning[:400], "story", "gold", wrap=True)
    scene = Label(context.pictures.deck.description(card)[:700], tone="muted", wrap=True)
    words = column(about, scene, None)
    words.addStrut(theme.scaled(240))
    dialog = Dialog(parent, card.name, row(picture, words, spacing=18))
    dialog.add_button("Close", primary=True)
    dialog.open()
    return dialog


def portrait_pixmap(
    context: Context, character: Character, size: int, ratio: float, unsaved: bytes = b""
) -> QPixmap:
    """A rounded square: their portrait, else part of their card, else their initial.

    `unsaved` is a portrait that is not yet in the campaign's file.
    """
    pixels, deck, colours = round(size * ratio), context.pictures.deck, theme.colours()
    source = character.portrait or (character.face and deck.preview(character.face))
    if unsaved:
        source = f"unsaved {hash(unsaved)}"
    key = f"portrait {source or (character.name[:1], colours.raised)} {size} {ratio}"
    if QPixmapCache.find(key, pixmap := QPixmap()):
        return pixmap
    picture = QImage()
    if isinstance(source, Path):
        picture = read_face(source, pixels)
    elif source:
        (stored := QBuffer()).setData(unsaved or context.store.records.portrait(source))
        reader = QImageReader(stored, b"jpeg")
        # Asking for less lets the JPEG reader skip most of its work.
        reader.setClipRect(bust_square(reader.size()).toRect())
        reader.setScaledSize(QSize(pixels, pixels))
        picture = reader.read()
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.raised) if picture.isNull() else QBrush(picture))
        painter.drawRoundedRect(pixmap.rect(), theme.scaled(8) * ratio, theme.scaled(8) * ratio)
        if picture.isNull():
            font = theme.font("title")
            font.setPixelSize(max(1, pixels // 2))
            painter.setFont(font)
            painter.setPen(QColor(colours.gold))
            painter.drawText(pixmap.rect(), CENTRE, character.name[:1].upper())
    pixmap.setDevicePixelRatio(ratio)
    QPixmapCache.insert(key, pixmap)
    return pixmap


class Portrait(QLabel):
    def __init__(
        self, context: Context, size: int, character: Character | None = None, unsaved: bytes = b""
    ) -> None:
        super().__init__()
        self._context, self._character, self._unsaved = context, character, unsaved
        self.setFixedSize(size, size)

    def show_character(self, character: Character | None) -> None:
        self._character = character
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._character:
            ratio = self.devicePixelRatioF()
            pixmap = portrait_pixmap(
                self._context, self._character, self.width(), ratio, self._unsaved
            )
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, pixmap)


def emblem(group: str, name: str, size: int, ratio: float) -> QPixmap:
    """One of "suits", "cultures" or "stations". It is null for a name that the group added."""
    key = f"emblem {group} {name} {size} {ratio}"
    if not QPixmapCache.find(key, pixmap := QPixmap()):
        paths = {path.stem: path for path in (ASSETS / "icons" / group).glob("*.svg")}
        if path := paths.get(name.lower()):
            pixmap = QPixmap.fromImage(read_picture(path, QSize(size, size) * ratio))
            pixmap.setDevicePixelRatio(ratio)
            QPixmapCache.insert(key, pixmap)
    return pixmap
