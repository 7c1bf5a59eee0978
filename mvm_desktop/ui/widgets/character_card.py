"""A character as their own card."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageReader, QPixmap, QPixmapCache

from mvm_desktop.decks.deck import ASPECT, PREVIEW_HEIGHT
from mvm_desktop.decks.face import read_face
from mvm_desktop.decks.pictures import rounded
from mvm_desktop.model.character import Character
from mvm_desktop.portraits.frame import card_image, shown_size
from mvm_desktop.sheets.fonts import TITLE_FACE
from mvm_desktop.storage.bundled import card_portrait
from mvm_desktop.ui.context import Context


def _stored(context: Context, character: Character) -> bytes:
    return context.store.records.portrait(card_portrait(character.portrait))


def _read_stored(jpeg: bytes, height: int) -> QImage:
    """No larger than a card of that height needs, which spares the reader much of its work."""
    (stored := QBuffer()).setData(jpeg)
    reader = QImageReader(stored, b"jpeg")
    whole = reader.size()
    reader.setScaledSize(shown_size(whole, height).boundedTo(whole))
    return reader.read()


def _picture(context: Context, character: Character, height: int) -> QImage:
    if character.portrait:
        return _read_stored(_stored(context, character), height)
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


def _key(context: Context, character: Character, height: int, ratio: float) -> str:
    source = character.portrait or (
        character.face and context.pictures.deck.preview(character.face)
    )
    return repr(("card", source, character.name[:400], character.byline[:400], height, ratio))


def character_card(context: Context, character: Character, height: int, ratio: float) -> QPixmap:
    """Their stored picture, `framed`."""
    if not QPixmapCache.find(key := _key(context, character, height, ratio), pixmap := QPixmap()):
        picture = _picture(context, character, round(height * ratio))
        pixmap = framed(picture, character, height, ratio)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def fetch_cards(context: Context, people: Sequence[Character], height: int, ratio: float) -> None:
    """Have the cards of all who are about to be shown ready, reading them on two cores."""
    pixels = round(height * ratio)
    # A cache too small for one screenful would drop each card just before its next use.
    kilobytes = round(len(people) * 4 * ASPECT * pixels**2 / 1024)
    QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), 2 * kilobytes))
    drawn = {_key(context, each, height, ratio): each for each in people if each.portrait}
    jobs = {
        key: (_stored(context, each), pixels)
        for key, each in drawn.items()
        if not QPixmapCache.find(key, QPixmap())
    }
    for key, picture in context.pictures.reading.each(_read_stored, jobs):
        QPixmapCache.insert(key, framed(picture, drawn[key], height, ratio))


class CharacterPicture(Struct, frozen=True):
    """Draws one character's card. Two are equal if they would draw the same."""

    context: Context
    character: Character

    def __call__(self, height: int, ratio: float) -> QPixmap:
        return character_card(self.context, self.character, height, ratio)
