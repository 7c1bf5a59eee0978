"""A character as their own card."""

from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPixmap, QPixmapCache

from mvm_desktop.decks.deck import ASPECT, PREVIEW_HEIGHT
from mvm_desktop.decks.face import read_face
from mvm_desktop.decks.pictures import rounded
from mvm_desktop.model.character import Character
from mvm_desktop.portraits.frame import card_image, shown_size
from mvm_desktop.sheets.fonts import TITLE_FACE
from mvm_desktop.storage.bundled import card_portrait
from mvm_desktop.ui.context import Context

# A picture that is shrunk by less than this comes out blurred.
SPARE_DETAIL = 1.35


def _stored(context: Context, character: Character) -> bytes:
    return context.store.records.portrait(card_portrait(character.portrait))


def _read_stored(jpeg: bytes, height: int) -> QImage:
    """No larger than a card of that height shows it."""
    (stored := QBuffer()).setData(jpeg)
    reader = QImageReader(stored, b"jpeg")
    whole = reader.size()
    shown = shown_size(whole, height).boundedTo(whole)
    # The reader skips most of its work for a half, a quarter or an eighth.
    if parts := [n for n in (8, 4, 2) if whole.height() / n >= shown.height() * SPARE_DETAIL]:
        reader.setScaledSize(QSize(whole.width() // parts[0], whole.height() // parts[0]))
    if (picture := reader.read()).isNull():
        return picture
    return picture.scaled(shown, mode=Qt.TransformationMode.SmoothTransformation)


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


def fetch_cards(context: Context, wanted: Sequence[tuple[Character, int]], ratio: float) -> None:
    """Have these people's cards ready at these heights, reading them on two cores."""
    # A cache too small for one screenful would drop each card just before its next use.
    kilobytes = round(sum(4 * ASPECT * (height * ratio) ** 2 for _, height in wanted) / 1024)
    QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), 2 * kilobytes))
    cards = {_key(context, *each, ratio): each for each in wanted}
    jobs = {
        key: (_stored(context, character), round(height * ratio))
        for key, (character, height) in cards.items()
        if character.portrait and not QPixmapCache.find(key, QPixmap())
    }
    for key, picture in context.pictures.reading.each(_read_stored, jobs):
        QPixmapCache.insert(key, framed(picture, *cards[key], ratio))


class CharacterPicture(Struct, frozen=True):
    """Draws one character's card. Two are equal if they would draw the same."""

    context: Context
    character: Character

    def __call__(self, height: int, ratio: float) -> QPixmap:
        return character_card(self.context, self.character, height, ratio)
