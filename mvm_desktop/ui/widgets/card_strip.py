"""People as their own cards, in a row that scrolls. One can be clicked, or dragged elsewhere."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.decks.pictures import card_size
from mvm_desktop.model.character import Character
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import short
from mvm_desktop.ui.widgets.card_drag import CardDrag
from mvm_desktop.ui.widgets.character_card import character_card, fetch_cards
from mvm_desktop.ui.widgets.listing import Index, Listing

# Beyond this many, no name is measured.
MOST_MEASURED = 200


class _Cell(QStyledItemDelegate):
    def __init__(self, strip: "CardStrip") -> None:
        super().__init__(strip)
        self._strip = strip

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._strip.cell_size(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        strip, colours, rect = self._strip, theme.colours(), option.rect
        character, size = strip.people[index.row()], card_size(strip.card_height)
        above = theme.scaled(5) + max(0, rect.height() - size.height() - theme.scaled(50)) // 2
        card = QRect(QPoint(rect.center().x() - size.width() // 2, rect.top() + above), size)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawPixmap(card.topLeft(), strip.card_of(character))
        focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
        if focus or strip.marked == character.id or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QPen(QColor(colours.text if focus else colours.fill), theme.scaled(3)))
            painter.drawRoundedRect(card.adjusted(0, 0, 3, 3), 6, 6)
        top = card.bottom() + theme.scaled(5)
        for text, role, colour in (
            (character.name, "strong", colours.text),
            (strip.caption(character), "small", colours.muted),
        ):
            painter.setFont(theme.font(role))
            painter.setPen(QColor(colour))
            metrics = painter.fontMetrics()
            line = metrics.elidedText(
                short(text, 80), Qt.TextElideMode.ElideRight, rect.width() - 6
            )
            room = QRect(rect.left(), top, rect.width(), metrics.height())
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter, line)
            top = room.bottom()
        painter.restore()


class CardStrip(QListView):
    chosen = Signal(object)
    # A character was let go at a point of the window.
    dropped = Signal(object, QPoint)
    # Shift and an arrow key, to the left (0) or right (1); and Delete.
    sent = Signal(object, int)
    removed = Signal(object)

    def __init__(
        self,
        context: Context,
        name: str,
        caption: Callable[[Character], str] | None = None,
        roomy: bool = False,
    ) -> None:
        """Cards shrink before they scroll. With `roomy`, each cell widens for its words."""
        super().__init__()
        self._context, self._roomy = context, roomy
        # Each row's widest words, since Qt asks for every cell's size at every layout.
        self._words: list[int] = []
        self.caption = caption or (lambda each: each.byline)
        self.marked: int | None = None
        self.card_height, self._cell = theme.scaled(100), QSize()
        self._people = Listing[Character](self, lambda each: f"{each.name}, {self.caption(each)}")
        self._drag = CardDrag(self.viewport(), self.card_of)
        self.setModel(self._people)
        self.setItemDelegate(_Cell(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setMouseTracking(True)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(name)
        self.setMinimumHeight(theme.scaled(110))

    @property
    def people(self) -> Sequence[Character]:
        return self._people.items

    def show_people(self, people: Sequence[Character]) -> None:
        at, scrolled = self.currentIndex().row(), self.horizontalScrollBar().value()
        self.setUniformItemSizes(not self._roomy or len(people) > MOST_MEASURED)
        self._words = [] if self.uniformItemSizes() else self._measure(people)
        self._people.show(people)
        self._fit_cells()
        self.setCurrentIndex(self._people.index(max(0, min(at, len(people) - 1))))
        if self.isVisible():
            self.executeDelayedItemsLayout()
        self.horizontalScrollBar().setValue(scrolled)

    def mark(self, who: int | None) -> None:
        self.marked = who
        self.viewport().update()

    def _measure(self, people: Sequence[Character]) -> list[int]:
        name, caption = (QFontMetrics(theme.font(role)) for role in ("strong", "small"))
        spare, most = theme.scaled(16), theme.scaled(240)
        widths = (
            max(
                name.horizontalAdvance(short(each.name, 80)),
                caption.horizontalAdvance(short(self.caption(each), 80)),
            )
            for each in people
        )
        return [min(width + spare, most) for width in widths]

    def card_of(self, character: Character) -> QPixmap:
        return character_card(self._context, character, self.card_height, self.devicePixelRatioF())

    def cell_size(self, row: int) -> QSize:
        return self._cell.expandedTo(QSize(self._words[row], 0)) if self._words else self._cell

    def _fit_cells(self) -> None:
        self.card_height = max(theme.scaled(40), self.height() - theme.scaled(66))
        if self.people:
            share = (self.width() - theme.scaled(8)) / len(self.people) - theme.scaled(24)
            self.card_height = min(self.card_height, max(int(share / ASPECT), theme.scaled(130)))
        width = max(card_size(self.card_height).width() + theme.scaled(16), theme.scaled(124))
        if not self._roomy:
            # A few share the whole width.
            width = max(width, (self.width() - theme.scaled(8)) // max(len(self.people), 1))
        if (cell := QSize(width, self.height() - theme.scaled(16))) != self._cell:
            self._cell = cell
            self.scheduleDelayedItemsLayout()

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = [(each, self.card_height) for each in self._people.in_view(self)]
        fetch_cards(self._context, wanted, self.devicePixelRatioF())
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_cells()
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, turn = self.horizontalScrollBar(), event.angleDelta()
        bar.setValue(bar.value() - turn.x() - turn.y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag.end()
        point = event.position().toPoint()
        if event.button() == Qt.MouseButton.LeftButton and (index := self.indexAt(point)).isValid():
            self._drag.press(self.people[index.row()], point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """By the second click someone else may have moved up into that place."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag.move(event.position().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        character, dragged = self._drag.held, self._drag.moving
        self._drag.end()
        if dragged:
            point = self.viewport().mapTo(self.window(), event.position().toPoint())
            self.dropped.emit(character, point)
        elif character:
            self.chosen.emit(character)

    def hideEvent(self, event: QHideEvent) -> None:
        self._drag.end()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, key, index = Qt.Key, event.key(), self.currentIndex()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key == keys.Key_Escape and self._drag.held:
            self._drag.end()
        elif not index.isValid():
            event.ignore()
        elif key in (keys.Key_Return, keys.Key_Enter, keys.Key_Space):
            self.chosen.emit(self.people[index.row()])
        elif shift and key in (keys.Key_Left, keys.Key_Right):
            self.sent.emit(self.people[index.row()], 1 if key == keys.Key_Right else 0)
        elif key in (keys.Key_Delete, keys.Key_Backspace):
            self.removed.emit(self.people[index.row()])
        else:
            super().keyPressEvent(event)
