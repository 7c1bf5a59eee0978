"""The whole party at a glance. Tokens are dragged from one row to another."""

from PySide6.QtCore import (
    QModelIndex,
    QPoint,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.text import count
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.neon import tint
from mvm_desktop.ui.heart.tokens import LooseToken, paint_tokens, row_width, slot
from mvm_desktop.ui.widgets.basics import short
from mvm_desktop.ui.widgets.heart_track import heart_colour, paint_track
from mvm_desktop.ui.widgets.listing import TEXT, Index, Listing
from mvm_desktop.ui.widgets.pictures import portrait_pixmap

ROW_HEIGHT = 96
MOST_IN_A_ROW = 3


def standing(campaign: Campaign, character: Character) -> str:
    """The one thing, if any, that sets a character apart just now."""
    part = character.heart
    assert part
    if character.retired:
        return "Left play" if part.finale is None else "Finale told"
    if part.finale_pending:
        return "Finale due"
    if campaign.is_rolling(character.id):
        return "Rolling"
    return "NPC" if character.npc else ""


def _spoken(campaign: Campaign, character: Character) -> str:
    part = character.heart
    assert part
    points = count(part.plot_points, "plot point")
    return (
        f"{character.name}, Heart {part.heart}, {points}. {standing(campaign, character)}".strip()
    )


class Rows(QStyledItemDelegate):
    def __init__(self, party: "Party") -> None:
        super().__init__(party)
        self._party = party

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, theme.scaled(ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        party, colours, unit = self._party, theme.colours(), theme.scaled(100) / 100
        campaign, character = party.campaign, party.people.items[index.row()]
        part, who = character.heart, character.id
        assert part
        card = party.card(index)
        chosen, target = who == party.who, who == party.target
        rim = heart_colour(part.heart) if chosen else QColor(colours.line)
        if target or (chosen and party.hasFocus()):
            rim = QColor(colours.fill if target else colours.text)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(rim, theme.scaled(2 if chosen or target else 1)))
        painter.setBrush(QColor(colours.raised) if chosen or target else tint(colours.panel, 0.8))
        painter.drawRoundedRect(card, 10 * unit, 10 * unit)
        inner = card.adjusted(7 * unit, 7 * unit, -8 * unit, -7 * unit)
        left, purse = inner.left() + inner.height() + 8 * unit, party.purse(index)

        def write(text: str, role: str, colour: str, x: float, y: float, right: float) -> None:
            painter.setFont(theme.font(role))
            painter.setPen(QColor(colour))
            metrics = painter.fontMetrics()
            text = metrics.elidedText(short(text, 200), Qt.TextElideMode.ElideRight, int(right - x))
            painter.drawText(QPointF(x, inner.top() + y * unit), text)

        write(character.name, "play", colours.text, left, 16, inner.right())
        if now := standing(campaign, character):
            write(now, "strong", colours.neon, left, 70, purse.left())
        else:
            write("Plot points", "text", colours.gold, left, 70, purse.left())
        painter.setOpacity(0.55 if character.retired else 1)
        ratio = party.devicePixelRatioF()
        picture = portrait_pixmap(party.context, character, round(inner.height()), ratio)
        painter.drawPixmap(inner.topLeft(), picture)
        if not character.retired:
            paint_tokens(painter, purse, part.plot_points - (who == party.giver), MOST_IN_A_ROW)
        track = QRectF(left - 6 * unit, inner.top() + 18 * unit, 0, 36 * unit)
        track.setRight(inner.right() + 6 * unit)
        paint_track(painter, track, party.marker(character))
        painter.restore()


class Party(QListView):
    chosen = Signal(int)
    # The giver and the receiver.
    dropped = Signal(int, int)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.campaign = context, context.campaign
        self.people = Listing[Character](
            self, lambda one: _spoken(context.campaign, one), more={TEXT: lambda one: one.name}
        )
        self.who = self.giver = self.target = 0
        self._held: LooseToken | None = None
        self._moving: dict[int, int] = {}
        self._drawn: dict[int, object] = {}
        self._progress = 1.0
        self._motion = motion.Motion(self, self._step)
        self.setModel(self.people)
        self.setItemDelegate(Rows(self))
        self.setAccessibleName("The party")
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentChanged.connect(self._current_changed)

    def show_party(self, wanted: int) -> None:
        """Show the campaign as it is, with that character chosen, or else the first."""
        self.cancel_drag()
        self.campaign, old = self.context.campaign, self.people.items
        rows = heart_actions.party(self.campaign)
        ids = [each.id for each in rows]
        self.who = wanted if wanted in ids else next(iter(ids), 0)
        if ids == [each.id for each in old]:
            self.people.items = rows
            moved = {
                was.id: was.heart.heart
                for was, now in zip(old, rows, strict=True)
                if was.heart and now.heart and was.heart.heart != now.heart.heart
            }
            if moved:
                self._step(1.0)
                self._moving = moved
                self._motion.run(self.context.duration(motion.PIPS))
        else:
            self._moving = {}
            self.people.show(rows)
        if self.who and self.currentIndex() != self.index_of(self.who):
            self.setCurrentIndex(self.index_of(self.who))
        self._repaint_changed()

    def _repaint_changed(self) -> None:
        """Most actions touch one row, and painting them all would take much of a frame."""
        campaign, top = self.campaign, max(self.indexAt(QPoint(1, 0)).row(), 0)
        room = self.viewport().height() // theme.scaled(ROW_HEIGHT) + 2
        drawn, self._drawn = self._drawn, {}
        for number, each in enumerate(self.people.items[top : top + room], top):
            self._drawn[number] = (each, standing(campaign, each), each.id == self.who)
            if drawn.get(number) != self._drawn[number]:
                self.update(self.people.index(number))

    def index_of(self, who: int) -> QModelIndex:
        return self.people.index([each.id for each in self.people.items].index(who))

    def card(self, index: Index) -> QRectF:
        return QRectF(self.visualRect(index)).adjusted(1, 1, -1, -theme.scaled(5))

    def purse(self, index: Index) -> QRectF:
        """Where a row's tokens lie."""
        card, height = self.card(index), theme.scaled(24)
        width, margin = row_width(MOST_IN_A_ROW, height), theme.scaled(8)
        return QRectF(card.right() - margin - width, card.bottom() - margin - height, width, height)

    def token_place(self, who: int) -> QPoint:
        """In the window."""
        return self._in_window(slot(self.purse(self.index_of(who)), 0))

    def marker(self, character: Character) -> float:
        now = character.heart.heart if character.heart else 0
        was = self._moving.get(character.id, now)
        return was + (now - was) * self._progress

    def _step(self, progress: float) -> None:
        self._progress = progress
        for number, each in enumerate(self.people.items):
            if each.id in self._moving:
                self.update(self.people.index(number))

    def _current_changed(self, index: QModelIndex) -> None:
        if index.isValid() and (who := self.people.items[index.row()].id) != self.who:
            self.chosen.emit(who)

    def _in_window(self, point: QPointF) -> QPoint:
        return self.viewport().mapTo(self.window(), point.toPoint())

    def _owner_at(self, point: QPointF) -> int:
        """Whose tokens can be picked up there, or 0."""
        index = self.indexAt(point.toPoint())
        if not index.isValid() or not self.purse(index).adjusted(-4, -4, 4, 4).contains(point):
            return 0
        owner = self.people.items[index.row()]
        return owner.id if owner.scores()["Plot points"] and not owner.retired else 0

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.cancel_drag()
        if event.button() == Qt.MouseButton.LeftButton and self._owner_at(event.position()):
            self.giver = self._owner_at(event.position())
            self._held = LooseToken(self.window(), self._in_window(event.position()))
            self.viewport().update()
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, view = event.position(), self.viewport()
        if self._held is None:
            shapes = Qt.CursorShape
            view.setCursor(shapes.OpenHandCursor if self._owner_at(point) else shapes.ArrowCursor)
            return
        self._held.put(self._in_window(point))
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + 12 * ((point.y() > view.height() - 20) - (point.y() < 20)))
        index = self.indexAt(point.toPoint())
        over = index.isValid() and view.rect().contains(point.toPoint())
        if (target := self.people.items[index.row()].id if over else 0) != self.target:
            self.target = target
            view.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        giver, target = self.giver, self.target
        if self._held is None:
            super().mouseReleaseEvent(event)
        elif target and target != giver:
            self.cancel_drag(target)
            self.dropped.emit(giver, target)
        else:
            self.cancel_drag()

    def cancel_drag(self, to: int = 0) -> None:
        """Send a token that is being dragged to someone, or home."""
        if self._held:
            self._held.fly(
                self.token_place(to or self.giver), self.context.duration(motion.FLIGHT // 3)
            )
            self._held, self.giver, self.target = None, 0, 0
            self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._held and event.key() == Qt.Key.Key_Escape:
            self.cancel_drag()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.cancel_drag()
        super().focusOutEvent(event)
