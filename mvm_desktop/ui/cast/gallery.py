"""Characters as their own cards. Only those in view are drawn, however large the cast."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from mvm_desktop.decks.pictures import MARGIN, card_size
from mvm_desktop.model.cast.actions import Role, role
from mvm_desktop.model.character import Character, SimplePart
from mvm_desktop.model.privacy import is_hidden
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import CENTRE, keep_scroll_room, short, tip
from mvm_desktop.ui.widgets.character_card import character_card, fetch_cards
from mvm_desktop.ui.widgets.fan import paint_tick
from mvm_desktop.ui.widgets.listing import ABOUT, TEXT, Index, Listing
from mvm_desktop.ui.widgets.pictures import emblem

CARD, EDGE, TICK = 256, 4, 34
Selection = QItemSelectionModel.SelectionFlag


def summary(character: Character) -> str:
    parts = []
    if isinstance(part := character.chariot, SimplePart):
        parts.append(f"Cards {part.cards} · Power {part.power}")
    elif part and part.fate and not character.heart:
        parts.append(part.fate)
    if character.heart:
        parts.append(f"Heart {character.heart.heart}")
    return " · ".join(parts)


def _name(one: Character) -> str:
    return one.name[:200]


def _about(one: Character) -> str:
    return f"{'Hidden NPC' if is_hidden(one) else role(one)}. {one.byline[:200]}. {summary(one)}"


def _two_lines(text: str, metrics: QFontMetrics, width: int) -> tuple[str, str]:
    """The words that fit one line, and the rest."""
    words = text.split()
    taken = len(words)
    while taken > 1 and metrics.horizontalAdvance(" ".join(words[:taken])) > width:
        taken -= 1
    return " ".join(words[:taken]), " ".join(words[taken:])


class Cards(QStyledItemDelegate):
    def __init__(self, context: Context, gallery: "Gallery") -> None:
        super().__init__(gallery)
        self._context, self._gallery = context, gallery
        self._font, self._line = theme.font("small"), theme.scaled(18)
        self._picture = card_size(theme.scaled(CARD))
        self.size = self._picture + QSize(2 * EDGE, 2 * EDGE + 5 * self._line + 4)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def fetch(self, people: Sequence[Character]) -> None:
        wanted = [(each, self._picture.height()) for each in people]
        fetch_cards(self._context, wanted, self._gallery.devicePixelRatioF())

    def card(self, cell: QRect) -> QRect:
        card = QRect(QPoint(), self.size)
        card.moveCenter(cell.center())
        return card

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        one, colours = self._gallery.people.items[index.row()], theme.colours()
        card, state = self.card(option.rect), QStyle.StateFlag
        chosen, hovered = (
            bool(option.state & s) for s in (state.State_Selected, state.State_MouseOver)
        )
        focused = bool(option.state & state.State_HasFocus)
        edge = colours.text if focused else colours.fill if chosen or hovered else colours.line
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(edge), 1 if edge == colours.line else 2))
        painter.setBrush(QColor(colours.raised if chosen else colours.panel))
        painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)
        ratio = self._gallery.devicePixelRatioF()
        painter.setOpacity(0.4 if one.retired else 0.65 if is_hidden(one) else 1)
        picture = character_card(self._context, one, self._picture.height(), ratio)
        painter.drawPixmap(
            QPointF(card.topLeft()) + QPointF(1, 1) * (EDGE - MARGIN / ratio), picture
        )
        painter.setOpacity(1)
        if chosen or hovered:
            paint_tick(
                painter, QPointF(card.topRight()) + QPointF(-1, 1) * theme.scaled(21), chosen
            )
        self._paint_words(painter, card, one)
        painter.restore()

    def _paint_words(self, painter: QPainter, card: QRect, one: Character) -> None:
        colours, kind = theme.colours(), role(one)
        tones = {Role.PLAYER: colours.aqua, Role.IMPORTANT: colours.coral}
        width, top = self._picture.width(), card.top() + EDGE + self._picture.height() + 2
        line = QRect(card.left() + EDGE, top, width, self._line)
        painter.setFont(self._font)
        byline = "" if one.byline in (Role.PLAYER, "NPC") else one.byline
        about = byline or next(iter(one.heart.traits if one.heart else ()), "")
        first, second = _two_lines(short(about, 120), painter.fontMetrics(), width)
        for text, colour in (
            (first, colours.text),
            (second, colours.text),
            ("Hidden NPC" if is_hidden(one) else kind, tones.get(kind, colours.muted)),
            (summary(one), colours.muted),
        ):
            painter.setPen(QColor(colour))
            metrics, right = painter.fontMetrics(), Qt.TextElideMode.ElideRight
            painter.drawText(line, CENTRE, metrics.elidedText(short(text, 60), right, width))
            line.translate(0, self._line if text else 0)
        line.moveBottom(card.bottom() - EDGE)
        painter.setPen(QColor(colours.text))
        self._paint_suits(painter, line, one, self._gallery.devicePixelRatioF())

    def _paint_suits(self, painter: QPainter, line: QRect, one: Character, ratio: float) -> None:
        side = theme.scaled(17)
        for place, (suit, score) in enumerate(one.chariot.suits.items() if one.chariot else ()):
            left = line.left() + 2 + place * line.width() // 4
            painter.drawPixmap(left, line.top() + 1, emblem("suits", suit, side, ratio))
            number = QRect(left + side, line.top(), theme.scaled(21), line.height())
            painter.drawText(number, CENTRE, str(score))


class Gallery(QListView):
    """A click opens a card; its corner, Ctrl or Shift selects it. With `picking`, clicks select."""

    opened = Signal(int)

    def __init__(self, context: Context, name: str, picking: bool = False) -> None:
        super().__init__()
        self.people = Listing(self, _name, more={TEXT: _name, ABOUT: _about})
        self._picking = picking
        self._cards = Cards(context, self)
        self._pressed: int | None = None
        self.setAccessibleName(name)
        self.setModel(self.people)
        self.setItemDelegate(self._cards)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setGridSize(self._cards.size + QSize(8, 12))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        keep_scroll_room(self)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        modes = QListView.SelectionMode
        self.setSelectionMode(modes.MultiSelection if picking else modes.ExtendedSelection)
        self.setStyleSheet("QListView { background: transparent; border: none; }")
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        context.pictures.deck_changed.connect(self.viewport().update)

    def show_people(self, people: Sequence[Character]) -> None:
        """The selection, the current card and the scrolling stay as they were."""
        old = self.people.items
        if [each.id for each in old] == [each.id for each in people]:
            self.people.items = people
            if people and old != people:
                self.people.dataChanged.emit(self.people.index(0), self.people.index(len(old) - 1))
            return
        chosen, current, place = set(self.chosen()), self.current(), self.currentIndex().row()
        scrolled = self.verticalScrollBar().value()
        self.people.show(people)
        selection = QItemSelection()
        for row, each in enumerate(people):
            if each.id in chosen:
                selection.select(self.people.index(row), self.people.index(row))
            if each.id == current:
                place = row
        self.selectionModel().select(selection, Selection.Select)
        index = self.people.index(min(place, len(people) - 1))
        self.selectionModel().setCurrentIndex(index, Selection.NoUpdate)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def chosen(self) -> tuple[int, ...]:
        spans = self.selectionModel().selection()
        rows = {row for span in spans.toList() for row in range(span.top(), span.bottom() + 1)}
        return tuple(self.people.items[row].id for row in sorted(rows))

    def current(self) -> int | None:
        index = self.currentIndex()
        return self.people.items[index.row()].id if index.isValid() else None

    def index_of(self, who: int) -> QModelIndex:
        rows = (row for row, each in enumerate(self.people.items) if each.id == who)
        return self.people.index(next(rows, -1))

    def point_at(self, who: int) -> None:
        if (index := self.index_of(who)).isValid():
            self.selectionModel().setCurrentIndex(index, Selection.NoUpdate)
            self.scrollTo(index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, least = self.viewport().width() - 2, self._cards.size + QSize(8, 12)
        self.setGridSize(QSize(width // max(1, width // least.width()), least.height()))
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._cards.fetch(self.people.in_view(self))
        super().paintEvent(event)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        # Qt's step is a whole card, which makes one notch of the wheel leap three rows.
        self.verticalScrollBar().setSingleStep(theme.scaled(40))

    def viewportEvent(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return super().viewportEvent(event)
        index = self.indexAt(event.pos())
        one = self.people.items[index.row()] if index.isValid() else None
        words = tip(self.viewport(), f"{one.name}\n{one.byline}" if one else "").toolTip()
        QToolTip.showText(event.globalPos(), words, self.viewport(), self.visualRect(index))
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        index, self._pressed = self.indexAt(point), None
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        if self._picking or not plain or not index.isValid():
            super().mousePressEvent(event)
            return
        corner = self._cards.card(self.visualRect(index)).topRight()
        reach = theme.scaled(TICK) + EDGE
        if point.x() > corner.x() - reach and point.y() < corner.y() + reach:
            self.selectionModel().setCurrentIndex(index, Selection.Toggle)
        else:
            self._pressed = index.row()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # A hand that slips during a click must not sweep out a selection.
        if not event.buttons():
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row, self._pressed = self._pressed, None
        if row == self.indexAt(event.position().toPoint()).row():
            self.opened.emit(self.people.items[row].id)
        elif self._picking or event.modifiers():
            super().mouseReleaseEvent(event)

    def selectionCommand(self, index: Index, event: QEvent | None = None) -> Selection:
        """The arrows only move, and Space selects, so that browsing selects nobody."""
        if isinstance(event, QKeyEvent) and not event.modifiers():
            return Selection.Toggle if event.key() == Qt.Key.Key_Space else Selection.NoUpdate
        return super().selectionCommand(index, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        who = self.current()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and who and not self._picking:
            self.opened.emit(who)
        elif event.key() == Qt.Key.Key_Escape and self.chosen() and not self._picking:
            self.clearSelection()
        else:
            super().keyPressEvent(event)
