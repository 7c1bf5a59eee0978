"""This character with each part of one group, to choose from."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from mvm_desktop.model.look import Look
from mvm_desktop.portraits.choosing import variations
from mvm_desktop.portraits.frame import GOLD, INK, NIGHT, PALE, stepped
from mvm_desktop.portraits.parts import Group
from mvm_desktop.portraits.service import shared_service
from mvm_desktop.ui import theme
from mvm_desktop.ui.studio.groups import paint_diamond
from mvm_desktop.ui.widgets.basics import CENTRE, keep_scroll_room
from mvm_desktop.ui.widgets.fan import paint_tick
from mvm_desktop.ui.widgets.listing import Index

# A cell's width, the room around its picture, and the height of its caption.
NARROWEST, WIDEST, EDGE, CAPTION = 104, 250, 8, 20


class Thumbnails(QListWidget):
    """The arrows move, and a click, Space or Enter picks."""

    picked = Signal(str)

    def __init__(self, group: Group) -> None:
        super().__init__()
        self.group, self.look = group, Look()
        self.pictures: dict[str, QPixmap] = {}
        self._asked: object = None
        self._service = shared_service()
        self._service.thumbnail_ready.connect(self._arrived)
        self.setItemDelegate(Frames(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_scroll_room(self)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.itemClicked.connect(self._pick)

    def show_look(self, group: Group, look: Look) -> None:
        fresh = group is not self.group or not self.count()
        self.group, self.look, keys = group, look, group.keys_in(look)
        if fresh:
            self.clear()
            self.pictures = {}
            self.setAccessibleName(f"Choices of {group.name}")
            for part in group.parts:
                QListWidgetItem(part.name, self)
            self._fit()
            places = (at for at, part in enumerate(group.parts) if part.key in keys)
            self.setCurrentRow(next(places, 0))
        for at, part in enumerate(group.parts):
            state = Qt.CheckState.Checked if part.key in keys else Qt.CheckState.Unchecked
            self.item(at).setCheckState(state)
        self._ask()

    def picture_size(self) -> QSize:
        width = max(1, self.gridSize().width() - 2 * theme.scaled(EDGE))
        return QSize(width, round(width * self.group.crop.height / self.group.crop.width))

    def _fit(self) -> None:
        """The largest cells that show every part, or else the smallest."""
        room, crop = self.viewport().size() - QSize(2, 0), self.group.crop
        edges, most = 2 * theme.scaled(EDGE), max(1, room.width() // theme.scaled(NARROWEST))
        for columns in range(min(most, ceil(room.width() / theme.scaled(WIDEST)) or 1), most + 1):
            width = room.width() // columns
            height = round((width - edges) * crop.height / crop.width) + edges
            height += theme.scaled(CAPTION)
            if ceil(len(self.group.parts) / columns) * height <= room.height():
                break
        self.setGridSize(QSize(width, height))

    def _ask(self) -> None:
        if not (self.isVisible() and self.count()):
            return
        height = round(self.picture_size().height() * self.devicePixelRatioF())
        looks = variations(self.look, self.group.field)
        if (looks, height) != self._asked:
            self._asked = looks, height
            keys = [part.key for part in self.group.parts]
            # Those in view come first.
            top = max(0, self.indexAt(self.viewport().rect().topLeft()).row())
            ordered = {key: looks[key] for key in keys[top:] + keys[:top]}
            self._service.ask_thumbnails(ordered, self.group.crop, height)

    def _arrived(self, key: str, picture: QImage) -> None:
        keys = [part.key for part in self.group.parts]
        if self.isVisible() and key in keys:
            self.pictures[key] = QPixmap.fromImage(picture)
            self.viewport().update(self.visualItemRect(self.item(keys.index(key))))

    def _pick(self, item: QListWidgetItem) -> None:
        self.picked.emit(self.group.parts[self.row(item)].key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self.currentItem())
        else:
            super().keyPressEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(theme.scaled(30))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)
        self._ask()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._asked = None
        self._ask()


@lru_cache(16)
def _mount(
    cell: QSize, picture: QSize, edge: int, *, ring: str, bold: bool, chosen: bool, ratio: float
) -> QPixmap:
    """A cell's card, with a hole for its picture. Drawing every cell's anew would drop a frame."""
    mount = QPixmap(cell * ratio)
    mount.setDevicePixelRatio(ratio)
    mount.fill(Qt.GlobalColor.transparent)
    window = stepped(QRectF(QPointF(edge, edge), picture), edge / 2)
    card = QPainterPath()
    card.addRoundedRect(QRectF(3, 3, cell.width() - 6, cell.height() - 6), 5, 5)
    pierced = QPainterPath(card)
    pierced.addPolygon(window)
    with QPainter(mount) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(pierced, GOLD if chosen else INK)
        painter.strokePath(card, QPen(QColor(ring), 2 if bold else 1))
        painter.setPen(QPen(INK if chosen else GOLD, 1))
        painter.drawPolygon(window)
    return mount


class Frames(QStyledItemDelegate):
    """Each is a little card, with the deck's stepped corners."""

    def __init__(self, view: Thumbnails) -> None:
        super().__init__(view)
        self._view, self._font = view, theme.font("small")

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def editorEvent(self, *event: object) -> bool:
        """The look ticks the items, and never a click by itself."""
        return False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours, edge = self._view, theme.colours(), theme.scaled(EDGE)
        part, state = view.group.parts[index.row()], QStyle.StateFlag
        chosen = part.key in view.group.keys_in(view.look)
        card = QRectF(option.rect).adjusted(3, 3, -3, -3)
        window = QRectF(option.rect.topLeft(), view.picture_size()).translated(edge, edge)
        lit = chosen or option.state & state.State_MouseOver
        ring = colours.fill if lit else colours.line
        focused = option.state & state.State_HasFocus
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        if picture := view.pictures.get(part.key):
            painter.drawPixmap(window, picture, QRectF(picture.rect()))
        else:
            painter.fillRect(window, NIGHT)
            painter.setPen(GOLD)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            paint_diamond(painter, window.center(), edge)
        mount = _mount(
            option.rect.size(),
            view.picture_size(),
            edge,
            ring=colours.text if focused else ring,
            bold=bool(lit or focused),
            chosen=chosen,
            ratio=view.devicePixelRatioF(),
        )
        painter.drawPixmap(option.rect.topLeft(), mount)
        if view.group.colour:
            painter.setPen(QPen(PALE, 2))
            painter.setBrush(QColor(part.key))
            painter.drawEllipse(window.bottomLeft() + QPointF(2, -2) * edge, edge + 3, edge + 3)
        if chosen:
            paint_tick(painter, window.topRight() + QPointF(-13, 13), True)
        card.setTop(window.bottom())
        painter.setFont(self._font)
        painter.setPen(INK if chosen else PALE)
        cut, room = Qt.TextElideMode.ElideRight, int(card.width()) - 2
        painter.drawText(card, CENTRE, painter.fontMetrics().elidedText(part.name, cut, room))
        painter.restore()
