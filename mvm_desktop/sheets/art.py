"""A job's pictures. Each is made once at a modest size, and so embedded once."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, qRgb

from mvm_desktop.decks.deck import FULL_HEIGHT, PREVIEW_HEIGHT, Deck
from mvm_desktop.decks.face import read_face
from mvm_desktop.decks.pictures import card_size, read_picture
from mvm_desktop.folders import ASSETS
from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Character
from mvm_desktop.portraits.bust import bust_square
from mvm_desktop.portraits.frame import SHARPEST, card_image
from mvm_desktop.sheets.fonts import TITLE_FACE
from mvm_desktop.sheets.style import COLOUR
from mvm_desktop.storage.bundled import card_portrait
from mvm_desktop.storage.places import place_in

PIXELS_PER_POINT = 3
LARGE_PORTRAIT, SMALL_PORTRAIT = 380, 180
EMBLEM_PIXELS = 128
# Originals are slow to draw, so with more stand-ins for portraits than this, none uses one.
SHARP_FACES = 10
SKYLINE_VEIL = QColor(13, 18, 38, 150)


def _opaque(image: QImage, ground: str) -> QImage:
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(QColor(ground))
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    return flat


def _toned(image: QImage, tone: Callable[[int], float]) -> QImage:
    """In greys, each passed through `tone`."""
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    grey.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    levels = (max(0, min(255, round(tone(level)))) for level in range(256))
    grey.setColorTable([qRgb(level, level, level) for level in levels])
    return grey.convertToFormat(QImage.Format.Format_Grayscale8)


def _paled(image: QImage) -> QImage:
    return _toned(image, lambda level: 80 + 195 * (level / 255) ** 0.6)


class Art:
    def __init__(
        self, campaign: Campaign, deck: Deck, portraits: Callable[[str], bytes], ink_saver: bool
    ) -> None:
        # Without Chariot, the genre's own place heads each page in place of Atlantis.
        self.place = None if Game.CHARIOT in campaign.games else place_in(campaign, "")
        self.skyline = cache(self._read_skyline)
        self._deck, self._portraits, self._ink_saver = deck, portraits, ink_saver
        # Whether to draw large pictures from the originals, which is too slow for a preview.
        self.sharp = False
        self._icons = {
            (path.parent.name, path.stem): path for path in (ASSETS / "icons").glob("*/*.svg")
        }
        self._emblem = cache(self._read_emblem)
        self._face = cache(self._read_face)
        self._faces: set[Card] = set()
        # Enough for a page of the deck and its back.
        self._large = lru_cache(maxsize=5)(self._read_card)
        self._small = cache(self._read_card)
        self._large_portrait = lru_cache(maxsize=16)(self._read_portrait)
        # A recap shows the same people again and again, and a PDF keeps one copy of each picture.
        self._small_portrait = lru_cache(maxsize=128)(self._read_portrait)
        self.picture = lru_cache(maxsize=16)(self._read_picture)

    def card(self, card: Card, points: float) -> QImage:
        """For printing that tall. Heights that are near each other share a picture."""
        return self._small(self._deck.preview(card), 60 * round(points * PIXELS_PER_POINT / 60))

    def full_card(self, card: Card | None) -> QImage:
        if self.sharp:
            return self._large(self._deck.original(card), FULL_HEIGHT)
        return self._large(self._deck.preview(card), PREVIEW_HEIGHT)

    def own_card(self, who: Character, redrawn: bytes = b"") -> QImage:
        """`redrawn` is a picture to use in place of their stored one."""
        key = card_portrait(who.portrait)
        picture = QImage.fromData(redrawn or self._portraits(key)) if key else QImage()
        if who.face and not who.portrait:
            source = self._deck.original if self.sharp else self._deck.preview
            picture = read_face(source(who.face), FULL_HEIGHT // 2)
        height = SHARPEST if self.sharp else SHARPEST // 2
        card = card_image(picture, who.name, who.byline, TITLE_FACE, height)
        return _paled(card) if self._ink_saver else card

    def portrait(self, key: str, points: float) -> QImage:
        if points * PIXELS_PER_POINT > SMALL_PORTRAIT:
            return self._large_portrait(key, LARGE_PORTRAIT)
        return self._small_portrait(key, SMALL_PORTRAIT)

    def face(self, card: Card, large: bool) -> Callable[[], QImage]:
        """Asks for the middle of a card's scene, to stand in for a portrait."""
        if large:
            self._faces.add(card)
        return lambda: self._face(card, large and self.sharp and len(self._faces) <= SHARP_FACES)

    def has_emblem(self, group: str, name: str) -> bool:
        return (group, name.lower()) in self._icons

    def emblem(self, group: str, name: str, large: bool) -> QImage:
        return self._emblem(self._icons[group, name.lower()], EMBLEM_PIXELS * (4 if large else 1))

    def _read_skyline(self, width: float, height: float) -> QImage:
        """A strip of the place, for a box of that size, dark enough for a title."""
        assert self.place
        image = QImage(str(self.place.path))
        rows = min(image.height(), round(image.width() * height / width))
        strip = image.copy(0, (image.height() - rows) * 11 // 20, image.width(), rows)
        with QPainter(strip) as painter:
            painter.fillRect(strip.rect(), SKYLINE_VEIL)
        return strip

    def _read_card(self, path: Path, height: int) -> QImage:
        return _opaque(read_picture(path, card_size(height)), COLOUR.text)

    def _read_face(self, card: Card, sharp: bool) -> QImage:
        path = self._deck.original(card) if sharp else self._deck.preview(card)
        image = _opaque(read_face(path, 300 if sharp else 150), COLOUR.text)
        return _paled(image) if self._ink_saver else image

    def _read_portrait(self, key: str, pixels: int) -> QImage:
        """Null if the campaign has no such picture."""
        image = QImage.fromData(self._portraits(key))
        if image.isNull():
            return image
        square = bust_square(image.size()).toRect()
        smooth = Qt.TransformationMode.SmoothTransformation
        image = image.copy(square).scaledToWidth(min(square.width(), pixels), smooth)
        return _paled(image) if self._ink_saver else image

    def _read_picture(self, source: str | Path, pixels: int) -> QImage:
        """All of a file, or of one of the campaign's pictures, within that many pixels."""
        data = source.read_bytes() if isinstance(source, Path) else self._portraits(source)
        image = QImage.fromData(data)
        if max(image.width(), image.height()) > pixels:
            whole, smooth = (
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            image = image.scaled(pixels, pixels, whole, smooth)
        return _paled(image) if self._ink_saver else image

    def _read_emblem(self, path: Path, pixels: int) -> QImage:
        image = read_picture(path, QSize(pixels, pixels))
        if self._ink_saver and path.parent.name != "suits":
            return _paled(_opaque(image, "#ffffff"))
        if self._ink_saver:
            # A pale figure on a dark disc becomes a black one on the paper.
            return _toned(_opaque(image, "#000000"), lambda level: (165 - level) * 5)
        return image
