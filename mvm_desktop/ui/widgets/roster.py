"""People to choose from, with their portraits. A click chooses one."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from mvm_desktop.model.character import Character
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import short
from mvm_desktop.ui.widgets.listing import Index, Listing
from mvm_desktop.ui.widgets.pictures import portrait_pixmap

ARROW = 30


class _Row(QStyledItemDelegate):
    def __init__(self, context: Context, model: Listing[Character], sides: bool) -> None:
        super().__init__(model)
        self._context, self._model, self._sides = context, model, sides

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, theme.scaled(48))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        character, colours, rect = self._model.items[index.row()], theme.colours(), option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
        if focus or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(QPen(QColor(colours.text if focus else colours.raised), 2))
            painter.setBrush(QColor(colours.raised))
            painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 8, 8)
        y = rect.center().y()
        arrows = ((0, rect.left() + 11, 7), (1, rect.right() - 11, -7))
        for side, x, way in arrows if self._sides else ():
            painter.setPen(QPen(QColor(colours.side(side)), 2.5, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(x + way, y - 7, x, y)
            painter.drawLine(x + way, y + 7, x, y)
        size, ratio = rect.height() - 8, painter.device().devicePixelRatioF()
        picture = portrait_pixmap(self._context, character, size, ratio)
        inset = ARROW if self._sides else 4
        painter.drawPixmap(rect.left() + inset, rect.top() + 4, picture)
        room = rect.adjusted(inset + size + 8, 4, -inset, -4)
        scene = self._context.campaign.scene
        byline = "In the scene" if scene and character.id in scene.members else character.byline
        for text, role, colour, edge in (
            (character.name, "strong", colours.text, Qt.AlignmentFlag.AlignTop),
            (byline, "small", colours.muted, Qt.AlignmentFlag.AlignBottom),
        ):
            painter.setFont(theme.font(role))
            painter.setPen(QColor(colour))
            line = painter.fontMetrics().elidedText(
                short(text, 80), Qt.TextElideMode.ElideRight, room.width()
            )
            painter.drawText(room, edge, line)
        painter.restore()


class Roster(QListView):
    # A character, and the side asked for, or -1 for whichever suits them.
    chosen = Signal(object, int)

    def __init__(self, context: Context, name: str, sides: bool) -> None:
        """With `sides`, each row has an arrow at either end, to send them to that side."""
        super().__init__()
        self._people = Listing[Character](self, lambda each: each.name)
        self._pressed = False
        self.setModel(self._people)
        self.setItemDelegate(_Row(context, self._people, sides))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(name)
        if sides:
            self.setAccessibleDescription(
                "The left and right arrow keys send someone to that side."
            )

    @property
    def people(self) -> Sequence[Character]:
        return self._people.items

    def show_people(self, people: Sequence[Character]) -> None:
        at, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self._people.show(people)
        self.setCurrentIndex(self._people.index(max(0, min(at, len(people) - 1))))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def choose(self, index: QModelIndex, side: int = -1) -> None:
        if index.isValid():
            self.chosen.emit(self.people[index.row()], side)

    def choose_first(self) -> None:
        self.choose(self._people.index(0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """By the second click someone else has moved up into that row."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        side = 0 if point.x() < ARROW else 1 if point.x() > self.viewport().width() - ARROW else -1
        pressed, self._pressed = self._pressed, False
        if event.button() == Qt.MouseButton.LeftButton and pressed:
            self.choose(self.indexAt(point), side)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = Qt.Key
        sides = {keys.Key_Left: 0, keys.Key_Right: 1}
        sides |= dict.fromkeys((keys.Key_Return, keys.Key_Enter, keys.Key_Space), -1)
        if (side := sides.get(keys(event.key()))) is None:
            super().keyPressEvent(event)
        else:
            self.choose(self.currentIndex(), side)
