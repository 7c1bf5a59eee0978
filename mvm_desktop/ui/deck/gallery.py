"""The cards of the deck in use."""

from collections.abc import Generator

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent

from mvm_desktop.decks.pictures import MARGIN
from mvm_desktop.model.cards import Card
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.deck.grid import Grid
from mvm_desktop.ui.sliced_work import SlicedWork

HEIGHT, LARGE_HEIGHT, LARGE_FROM = 216, 276, 800
ROWS_AHEAD = 2
TOGETHER = 8


class Gallery(Grid[Card]):
    # The player typed this, meaning to search.
    typed = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(context, "The cards", theme.scaled(HEIGHT))
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        # A large screen shows more cards than the shared cache holds.
        self._held: dict[Card, QPixmap] = {}
        self._ahead = SlicedWork(self)
        context.pictures.sharpened.connect(self._sharpened)
        context.pictures.deck_changed.connect(self._forget)

    def paint_picture(self, painter: QPainter, frame: QRect, item: Card) -> None:
        self.draw(painter, frame.topLeft(), self._pixmap(item), MARGIN)

    def keyboardSearch(self, text: str) -> None:
        self.typed.emit(text)

    def _pixmap(self, card: Card) -> QPixmap:
        ratio, held = self.devicePixelRatioF(), self._held.get(card)
        if held is None or held.devicePixelRatio() != ratio:
            held = self._held[card] = self.context.pictures.pixmap(card, self.card_height, ratio)
        return held

    def _sharpened(self, card: Card | None) -> None:
        if card and self._held.pop(card, None) is not None:
            self._pixmap(card)
            if card in self.items:
                self.update(self.listing.index(self.items.index(card)))

    def _forget(self) -> None:
        self._held.clear()
        self.viewport().update()

    def _read_ahead(self) -> Generator[None, None, None]:
        """Have the next rows ready before they scroll into view."""
        cell, scrolled = self.gridSize(), self.verticalScrollBar().value()
        columns = max(1, self.viewport().width() // cell.width())
        rows = (scrolled + self.viewport().height()) // cell.height() + 1
        for card in self.items[rows * columns : (rows + ROWS_AHEAD) * columns]:
            # Those in view are sharpened first.
            if card not in self._held and self.context.pictures.settled:
                self._pixmap(card)
                yield

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = [card for card in self.listing.in_view(self) if card not in self._held]
        # A few at a time, or the shared cache could drop the first before it is held.
        for start in range(0, len(wanted), TOGETHER):
            batch = wanted[start : start + TOGETHER]
            sizes = [(card, self.card_height) for card in batch]
            self.context.pictures.fetch(sizes, self.devicePixelRatioF())
            for card in batch:
                self._pixmap(card)
        super().paintEvent(event)
        self._ahead.run(self._read_ahead(), lambda _: None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = (
            theme.scaled(LARGE_HEIGHT)
            if self.height() >= theme.scaled(LARGE_FROM)
            else theme.scaled(HEIGHT)
        )
        if height != self.card_height:
            self.card_height = height
            self._forget()
        super().resizeEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._ahead.stop()
        self._held.clear()
