"""A character as their own card."""

from msgspec import Struct
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader, QPixmap, QPixmapCache

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.decks.face import read_face
from mvm_desktop.decks.pictures import rounded
from mvm_desktop.model.character import Character
from mvm_desktop.portraits.frame import card_image
from mvm_desktop.sheets.fonts import TITLE_FACE
from mvm_desktop.ui.context import Context


def _picture(context: Context, character: Character, height: int) -> QImage:
    """Read no larger than a card of that height needs."""
    if character.portrait:
        (stored := QBuffer()).setData(context.store.records.portrait(character.portrait))
        reader = QImageReader(stored)
        if (size := reader.size()).height() > 2 * height:
            # The JPEG reader skips most of its work for a half, a quarter or an eighth.
            reader.setScaledSize(size / (4 if size.height() > 4 * height else 2))
        return reader.read()
    if character.face:
        return read_face(context.pictures.deck.preview(character.face), round(height * ASPECT))
    return QImage()


def character_card(context: Context, character: Character, height: int, ratio: float) -> QPixmap:
    """With the same corners and clear margin as the deck's pictures."""
    name, byline = character.name[:200], character.byline[:200]
    key = repr(("card", character.portrait, character.face, name, byline, height, ratio))
    if not QPixmapCache.find(key, pixmap := QPixmap()):
        pixels = round(height * ratio)
        card = card_image(_picture(context, character, pixels), name, byline, TITLE_FACE, pixels)
        pixmap = QPixmap.fromImage(rounded(card))
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
    return pixmap


class CharacterPicture(Struct, frozen=True):
    """Draws one character's card. Two are equal if they would draw the same."""

    context: Context
    character: Character

    def __call__(self, height: int, ratio: float) -> QPixmap:
        return character_card(self.context, self.character, height, ratio)
