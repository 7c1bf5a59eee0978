"""The list of a section's groups, each with what the character has from it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from mvm_desktop.model.look import Look
from mvm_desktop.portraits.choosing import unknown_fields
from mvm_desktop.portraits.parts import Group
from mvm_desktop.ui import theme
from mvm_desktop.ui.studio.words import worn
from mvm_desktop.ui.widgets.listing import Index

MIDDLE = Qt.AlignmentFlag.AlignVCenter


def paint_diamond(painter: QPainter, centre: QPointF, radius: float) -> None:
    corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
    painter.drawPolygon([centre + QPointF(*each) * radius for each in corners])


class GroupList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.groups: Sequence[Group] = ()
        self.look = Look()
        self.unknown: list[str] = []
        self.setAccessibleName("What to change")
        self.setItemDelegate(Rows(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_groups(self, groups: Sequence[Group]) -> None:
        with QSignalBlocker(self):
            self.clear()
            self.groups = groups
            for group in groups:
                QListWidgetItem(group.name, self)
            self.setCurrentRow(0)

    def show_look(self, look: Look) -> None:
        self.look, self.unknown = look, unknown_fields(look)
        for at, group in enumerate(self.groups):
            locked = ", locked" if group.field in look.chosen else ""
            words = f"{group.name}: {worn(group, look)}{locked}"
            self.item(at).setData(Qt.ItemDataRole.AccessibleTextRole, words)


class Rows(QStyledItemDelegate):
    def __init__(self, view: GroupList) -> None:
        super().__init__(view)
        self._view = view
        self._fonts = theme.font(), theme.font("small")

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        share = self._view.maximumViewportSize().height() // max(1, len(self._view.groups))
        return QSize(0, max(theme.scaled(24), min(share, theme.scaled(44))))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours, unit = self._view, theme.colours(), theme.scaled(6)
        group, place = view.groups[index.row()], QRectF(option.rect).adjusted(1, 1, -1, -1)
        current = bool(option.state & QStyle.StateFlag.State_Selected)
        unknown = group.field in view.unknown
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if current:
            painter.setPen(QColor(colours.fill))
            painter.setBrush(QColor(colours.raised))
            painter.drawRoundedRect(place, unit, unit)
        if group.field in view.look.chosen:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.fill))
            paint_diamond(painter, QPointF(place.left() + 1.6 * unit, place.center().y()), unit - 2)
        place.adjust(3 * unit, 0, -unit, 0)
        painter.setFont(self._fonts[0])
        painter.setPen(QColor(colours.gold if current else colours.text))
        painter.drawText(place, MIDDLE, group.name)
        room = int(place.width()) - painter.fontMetrics().horizontalAdvance(group.name) - unit
        if group.colour and not unknown:
            painter.setPen(QPen(QColor(colours.muted), 1))
            painter.setBrush(QColor(group.keys_in(view.look)[0]))
            centre = QPointF(place.right() - 1.5 * unit, place.center().y())
            painter.drawEllipse(centre, 1.4 * unit, 1.4 * unit)
        else:
            painter.setFont(self._fonts[1])
            painter.setPen(QColor(colours.coral if unknown else colours.muted))
            cut = Qt.TextElideMode.ElideRight
            words = painter.fontMetrics().elidedText(worn(group, view.look), cut, room)
            painter.drawText(place, MIDDLE | Qt.AlignmentFlag.AlignRight, words)
        painter.restore()
