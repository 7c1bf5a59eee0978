"""Card pictures at the size they are shown: at once from a small raster, then sharpened."""

from collections import OrderedDict
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, QRectF, QSize, Qt, QThreadPool, Signal
from PySide6.QtGui import QBrush, QImage, QImageReader, QPainter, QPixmap, QPixmapCache

from mvm_desktop.decks.deck import ASPECT, PREVIEW_HEIGHT, Deck
from mvm_desktop.decks.shared_reading import SharedReading
from mvm_desktop.model.cards import Card

CACHE_BYTES = 8 * 2**20
# Scaled down this far, the small raster is as sharp as the original would be.
SHARP_ENOUGH = PREVIEW_HEIGHT * 0.72
# The corner radius, as a share of the height.
CORNER = 0.028
# Clear device pixels around a picture, which keep the edges of a tilted card smooth.
MARGIN = 2

Key = tuple[Card | None, int, float]


def read_picture(path: Path, size: QSize) -> QImage:
    """The picture at exactly that size. It lets go of the GIL, so workers may call it."""
    reader = QImageReader(str(path))
    if path.suffix == ".svg":
        reader.setScaledSize(size)
        return reader.read()
    return reader.read().scaled(
        size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


def card_size(height: int) -> QSize:
    return QSize(round(height * ASPECT), height)


def _cut(path: Path, height: int) -> QImage:
    return rounded(read_picture(path, card_size(height)))


def rounded(picture: QImage) -> QImage:
    """The picture with rounded corners, inside a clear margin."""
    size, height = picture.size(), picture.height()
    image = QImage(size + QSize(2 * MARGIN, 2 * MARGIN), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(MARGIN, MARGIN)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(picture))
        painter.drawRoundedRect(QRectF(picture.rect()), height * CORNER, height * CORNER)
    return image


class CardPictures(QObject):
    # Ask again for this card (None is the back), since there is a better picture.
    sharpened = Signal(object)
    deck_changed = Signal()
    _drawn = Signal(object, object, QImage)

    def __init__(self, deck: Deck, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.deck = deck
        self._cache: OrderedDict[Key, QPixmap] = OrderedDict()
        self._bytes = 0
        # A stack, so that what was asked for last, and is on screen now, comes first.
        self._waiting: dict[Key, None] = {}
        self._busy = False
        self._worker, self.reading = QThreadPool(self), SharedReading(self)
        self._drawn.connect(self._take)
        if parent:
            # A pool that Qt deletes waits for its thread while holding the GIL, and so for ever.
            parent.destroyed.connect(self.close)

    def use(self, deck: Deck) -> None:
        self.deck, self._bytes = deck, 0
        self._cache.clear()
        self._waiting.clear()
        # Portraits are kept there by path, and a new deck may take a removed one's folder.
        QPixmapCache.clear()
        self.deck_changed.emit()

    def pixmap(self, card: Card | None, height: int, ratio: float) -> QPixmap:
        """The card `height` logical pixels tall, for a screen of that pixel ratio."""
        if (key := (card, height, ratio)) not in self._cache:
            self.fetch([(card, height)], ratio)
        self._cache.move_to_end(key)
        return self._cache[key]

    def fetch(self, sizes: Iterable[tuple[Card | None, int]], ratio: float) -> None:
        """Have these cards and heights ready, reading half of a hand on a second core."""
        keys = [key for size in sizes if (key := (*size, ratio)) not in self._cache]
        jobs = {key: (self.deck.preview(key[0]), max(1, round(key[1] * ratio))) for key in keys}
        images = dict(self.reading.each(_cut, jobs))
        for key in keys:
            self._keep(key, images[key])
            if key[1] * ratio > SHARP_ENOUGH:
                self._waiting[key] = None
        self._sharpen_next()

    @property
    def settled(self) -> bool:
        return not self._busy

    def close(self) -> None:
        self._waiting.clear()
        self._worker.waitForDone()

    def _keep(self, key: Key, image: QImage) -> None:
        image.setDevicePixelRatio(key[2])
        self._forget(key)
        self._cache[key] = QPixmap.fromImage(image)
        self._bytes += 4 * image.width() * image.height()
        while self._bytes > CACHE_BYTES * key[2] ** 2 and len(self._cache) > 1:
            self._forget(next(iter(self._cache)))

    def _forget(self, key: Key) -> None:
        if old := self._cache.pop(key, None):
            self._bytes -= 4 * old.width() * old.height()

    def _sharpen_next(self) -> None:
        if self._busy or not self._waiting:
            return
        (key, _), deck, self._busy = self._waiting.popitem(), self.deck, True
        path, pixels = deck.original(key[0]), round(key[1] * key[2])
        self._worker.start(lambda: self._drawn.emit(deck, key, _cut(path, pixels)))

    def _take(self, deck: Deck, key: Key, image: QImage) -> None:
        self._busy = False
        if deck is self.deck:
            self._keep(key, image)
            self.sharpened.emit(key[0])
        self._sharpen_next()
