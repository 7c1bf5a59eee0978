"""The cards and the unused pictures of a deck under review, and dragging between them."""

from typing import TypeVar

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap

from mvm_desktop.decks.deck import Deck
from mvm_desktop.decks.matching import Matching, Slot, slot_name
from mvm_desktop.decks.pictures import MARGIN, CardPictures
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.deck.grid import Grid
from mvm_desktop.ui.deck.thumbnails import Thumbnails
from mvm_desktop.ui.widgets.basics import CENTRE
from mvm_desktop.ui.widgets.card_drag import CardDrag

T = TypeVar("T")
HEIGHT = 112
# A picture carried this near the top or bottom of the cards scrolls them.
EDGE = 36


def shrunk(pixmap: QPixmap, height: int, ratio: float) -> QPixmap:
    small = pixmap.scaledToHeight(round(height * ratio), Qt.TransformationMode.SmoothTransformation)
    small.setDevicePixelRatio(ratio)
    return small


class Pile(Grid[T]):
    """Its pictures can be carried off. The signals give a picture and a point of the screen."""

    carried = Signal(QPoint)
    dropped = Signal(str, QPoint)
    drag_ended = Signal()

    def __init__(self, context: Context, name: str, thumbnails: Thumbnails, lines: int) -> None:
        super().__init__(context, name, theme.scaled(HEIGHT), lines)
        self._thumbnails = thumbnails
        self._drag = CardDrag(self.viewport(), self._small)
        thumbnails.read.connect(lambda: self.viewport().update())

    def picture(self, item: T) -> str | None:
        return str(item)

    def _small(self, name: str) -> QPixmap:
        """It is null until the picture has been read."""
        pixmap = self._thumbnails.get(name)
        return shrunk(pixmap, self.card_height, self.devicePixelRatioF()) if pixmap else QPixmap()

    def paint_picture(self, painter: QPainter, frame: QRect, item: T) -> None:
        name = self.picture(item) or ""
        if not (pixmap := self._small(name)).isNull():
            self.draw(painter, frame.topLeft(), pixmap)
        else:
            painter.fillRect(frame, QColor(theme.colours().raised))
            if name in self._thumbnails.damage:
                self.paint_tag(painter, frame, "Broken", theme.colours().coral)

    def paint_tag(self, painter: QPainter, frame: QRect, text: str, colour: str) -> None:
        tag = QRectF(0, 0, frame.width() - 4, theme.scaled(20))
        tag.moveCenter(QRectF(frame).center())
        # Clear of the printed title, which is what a player checks.
        tag.moveBottom(frame.bottom() - frame.height() / 6)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), 1.5))
        painter.setBrush(QColor(theme.colours().panel))
        painter.drawRoundedRect(tag, 6, 6)
        painter.setFont(theme.font("small"))
        painter.drawText(tag, CENTRE, text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._release()
        super().mousePressEvent(event)
        index = self.indexAt(point := event.position().toPoint())
        picture = self.picture(self.items[index.row()]) if index.isValid() else None
        if picture and event.button() == Qt.MouseButton.LeftButton:
            self._drag.press(picture, point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag.move(point := event.position().toPoint())
        if self._drag.moving:
            self.carried.emit(self.viewport().mapToGlobal(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        picture = self._drag.held if self._drag.moving else None
        self._release()
        super().mouseReleaseEvent(event)
        if picture:
            self.dropped.emit(picture, self.viewport().mapToGlobal(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._drag.moving:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self._release()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self._release()
        super().changeEvent(event)

    def _release(self) -> None:
        if self._drag.moving:
            self.drag_ended.emit()
        self._drag.end()


class Spares(Pile[str]):
    def __init__(self, context: Context, thumbnails: Thumbnails) -> None:
        super().__init__(context, "Pictures not used", thumbnails, lines=1)

    def caption(self, item: str) -> str:
        return item.rpartition("/")[2].rpartition(".")[0]

    def spoken(self, item: str) -> str:
        return item

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                hint = "Drag a picture here to leave it out.\nOur card then stands in for it."
                painter.drawText(self.viewport().rect(), CENTRE, hint)


class Slots(Pile[Slot]):
    def __init__(self, context: Context, thumbnails: Thumbnails, matching: Matching) -> None:
        super().__init__(context, "Cards and their pictures", thumbnails, lines=2)
        self._matching = matching
        self.ours = CardPictures(Deck(), self)
        self._over: QPoint | None = None
        self._scroller = QTimer(self, interval=2 * motion.FRAME)
        self._scroller.timeout.connect(self._creep)

    def picture(self, item: Slot) -> str | None:
        return self._matching.pictures.get(item)

    def caption(self, item: Slot) -> str:
        return slot_name(item)

    def spoken(self, item: Slot) -> str:
        doubt = self._matching.doubts.get(item, "")
        return f"{slot_name(item)}: {self.picture(item) or 'missing'}. {doubt}".strip()

    def under(self, point: QPoint | None) -> list[Slot]:
        """The card at that point of the screen, if there is one."""
        if point is None or not self.viewport().rect().contains(at := self._local(point)):
            return []
        return [self.items[index.row()]] if (index := self.indexAt(at)).isValid() else []

    def hover(self, point: QPoint | None = None) -> None:
        self._over = point
        if point is None:
            self._scroller.stop()
        else:
            self._scroller.start()
        self.viewport().update()

    def paint_picture(self, painter: QPainter, frame: QRect, item: Slot) -> None:
        colours = theme.colours()
        if item in self.under(self._over):
            painter.fillRect(frame.adjusted(-7, -7, 7, 7), QColor(colours.aqua))
        if self.picture(item):
            super().paint_picture(painter, frame, item)
            if item in self._matching.doubts:
                self.paint_tag(painter, frame, "Check", colours.gold)
        else:
            painter.setOpacity(0.3)
            ours = self.ours.pixmap(item, self.card_height, self.devicePixelRatioF())
            self.draw(painter, frame.topLeft(), ours, MARGIN)
            painter.setOpacity(1)
            self.paint_tag(painter, frame, "Ours", colours.muted)

    def _local(self, point: QPoint) -> QPoint:
        return self.viewport().mapFromGlobal(point)

    def _creep(self) -> None:
        if self._over is not None and 0 <= (at := self._local(self._over)).x() < self.width():
            depth = min(at.y() - EDGE, 0) + max(at.y() - self.viewport().height() + EDGE, 0)
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + depth // 3)
