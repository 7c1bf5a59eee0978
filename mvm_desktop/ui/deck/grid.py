"""Captioned pictures in even columns, which glide under the wheel."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from mvm_desktop.decks.pictures import CORNER, card_size
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import keep_scroll_room
from mvm_desktop.ui.widgets.listing import Index, Listing

T = TypeVar("T")
GAP = 8
# Qt's wheel units in one notch.
NOTCH = 120


class _Cells(QStyledItemDelegate):
    def __init__(
        self, view: QListView, paint: Callable[[QPainter, QStyleOptionViewItem, int], None]
    ) -> None:
        super().__init__(view)
        self._view, self._paint = view, paint

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        self._paint(painter, option, index.row())
        painter.restore()


class Grid(QListView, Generic[T]):
    """Subclasses say how an item looks. `pointed` and `opened` carry the item."""

    pointed = Signal(object)
    opened = Signal(object)

    def __init__(self, context: Context, name: str, height: int, lines: int = 1) -> None:
        super().__init__()
        self.context, self.card_height, self._lines = context, height, lines
        self.listing = Listing[T](self, self.spoken)
        self._font, self._line = theme.font("small"), theme.scaled(16)
        self._glide, self._from, self._to = motion.Motion(self, self._scroll), 0, 0
        self.setAccessibleName(name)
        self.setModel(self.listing)
        self.setItemDelegate(_Cells(self, self._paint))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setGridSize(self._least_cell())
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        keep_scroll_room(self)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.selectionModel().currentChanged.connect(self._moved)
        self.doubleClicked.connect(lambda index: self.opened.emit(self.items[index.row()]))
        self.verticalScrollBar().sliderPressed.connect(self._glide.stop)

    def caption(self, item: T) -> str:
        return str(item)

    def spoken(self, item: T) -> str:
        return self.caption(item)

    def paint_picture(self, painter: QPainter, frame: QRect, item: T) -> None:
        raise NotImplementedError

    @property
    def items(self) -> Sequence[T]:
        return self.listing.items

    def show_items(self, items: Sequence[T]) -> None:
        """The current item and the scrolling stay, as far as they can."""
        if list(items) != list(self.items):
            index, scrolled = self.currentIndex(), self.verticalScrollBar().value()
            kept = [self.items[index.row()]] if index.isValid() else []
            self._glide.stop()
            self.listing.show(items)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            if kept and kept[0] in items:
                self.point_at(kept[0])
        self.viewport().update()

    def point_at(self, item: T) -> None:
        self._glide.stop()
        self.setCurrentIndex(self.listing.index(self.items.index(item)))

    def draw(self, painter: QPainter, corner: QPoint, pixmap: QPixmap, margin: int = 0) -> None:
        painter.drawPixmap(
            QPointF(corner) - QPointF(margin, margin) / self.devicePixelRatioF(), pixmap
        )

    def _least_cell(self) -> QSize:
        card = card_size(self.card_height)
        width = max(card.width() + 2 * GAP, theme.scaled(84))
        return QSize(width, card.height() + 2 * GAP + self._lines * self._line + 2)

    def _moved(self, index: Index) -> None:
        if index.isValid():
            self.pointed.emit(self.items[index.row()])

    def _paint(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        item, cell, colours = self.items[row], option.rect, theme.colours()
        frame = QRect(QPoint(0, cell.top() + GAP), card_size(self.card_height))
        frame.moveLeft(cell.left() + (cell.width() - frame.width()) // 2)
        self.paint_picture(painter, frame, item)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        current = row == self.currentIndex().row()
        if current or option.state & QStyle.StateFlag.State_MouseOver:
            focused = current and self.hasFocus()
            painter.setPen(
                QPen(QColor(colours.text if focused else colours.fill), 3 if current else 2)
            )
            painter.setBrush(Qt.BrushStyle.NoBrush)
            radius = frame.height() * CORNER + 3
            painter.drawRoundedRect(QRectF(frame).adjusted(-3, -3, 3, 3), radius, radius)
        painter.setFont(self._font)
        painter.setPen(QColor(colours.gold if current else colours.text))
        metrics, top = painter.fontMetrics(), frame.bottom() + 6
        lines = [self.caption(item)]
        if self._lines > 1 and metrics.horizontalAdvance(lines[0]) > cell.width() - 4:
            lines = lines[0].rsplit(" ", 1)
        for number, line in enumerate(lines):
            painter.drawText(
                QRect(cell.left(), top + number * self._line, cell.width(), self._line + 2),
                Qt.AlignmentFlag.AlignCenter,
                metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, cell.width() - 4),
            )

    def _scroll(self, share: float) -> None:
        self.verticalScrollBar().setValue(round(self._from + (self._to - self._from) * share))

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, gliding = self.verticalScrollBar(), self._glide.state() == motion.Motion.State.Running
        # A touchpad already moves by pixels.
        pixels = event.pixelDelta().y()
        step = pixels or event.angleDelta().y() * self.gridSize().height() // (2 * NOTCH)
        goal = (self._to if gliding else bar.value()) - step
        self._from, self._to = bar.value(), max(0, min(goal, bar.maximum()))
        self._glide.run(0 if pixels else self.context.duration(motion.GLIDE))
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        self._glide.stop()
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif index.isValid() and not event.isAutoRepeat():
            self.opened.emit(self.items[index.row()])

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, least = self.viewport().width() - 2, self._least_cell()
        self.setGridSize(QSize(width // max(1, width // least.width()), least.height()))
        super().resizeEvent(event)
