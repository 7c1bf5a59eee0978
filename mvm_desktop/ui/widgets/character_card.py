"""A character as their own card."""

from msgspec import Struct
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader, QPixmap, QPixmapCache

from mvm_desktop.decks.deck import ASPECT, PREVIEW_HEIGHT
from mvm_desktop.decks.face import read_face
from mvm_desktop.decks.pictures import rounded
from mvm_desktop.model.character import Character
from mvm_desktop.portraits.frame import card_image
from mvm_desktop.sheets.fonts import TITLE_FACE
from mvm_desktop.storage.bundled import card_portrait
from mvm_desktop.ui.context import Context


def _picture(context: Context, character: Character, height: int) -> QImage:
    """Read no larger than a card of that height needs."""
    if character.portrait:
        key = card_portrait(character.portrait)
        (stored := QBuffer()).setData(context.store.records.portrait(key))
        reader = QImageReader(stored, b"jpeg")
        if (size := reader.size()).height() > 2 * height:
            # The JPEG reader skips most of its work for a half, a quarter or an eighth.
            reader.setScaledSize(size / (4 if size.height() > 4 * height else 2))
        return reader.read()
    if character.face:
        deck = context.pictures.deck
        # An original is slow to draw, so only a large card has it.
        source = deck.original if height > PREVIEW_HEIGHT else deck.preview
        return read_face(source(character.face), round(height * ASPECT))
    return QImage()


def _card(picture: QImage, character: Character, pixels: int) -> QImage:
    return card_image(picture, character.name, character.byline, TITLE_FACE, pixels)


def whole_card(context: Context, character: Character, pixels: int) -> QImage:
    """With square corners, to keep."""
    return _card(_picture(context, character, pixels), character, pixels)


def framed(picture: QImage, character: Character, height: int, ratio: float) -> QPixmap:
    """With the same corners and clear margin as the deck's pictures."""
    pixmap = QPixmap.fromImage(rounded(_card(picture, character, round(height * ratio))))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def character_card(context: Context, character: Character, height: int, ratio: float) -> QPixmap:
    """Their stored picture, `framed`."""
    face = character.face and context.pictures.deck.preview(character.face)
    words = character.name[:400], character.byline[:400]
    key = repr(("card", character.portrait or face, words, height, ratio))
    if not QPixmapCache.find(key, pixmap := QPixmap()):
        picture = _picture(context, character, round(height * ratio))
        pixmap = framed(picture, character, height, ratio)
        QPixmapCache.insert(key, pixmap)
    return pixmap


class CharacterPicture(Struct, frozen=True):
    """Draws one character's card. Two are equal if they would draw the same."""

    context: Context
    character: Character

    def __call__(self, height: int, ratio: float) -> QPixmap:
        return character_card(self.context, self.character, height, ratio)
