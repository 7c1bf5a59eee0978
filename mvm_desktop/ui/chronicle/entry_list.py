"""The chronicle as a list that reads like a page."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from mvm_desktop.decks.pictures import card_size
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.chronicle.evenings import evening_name
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import keep_scroll_room
from mvm_desktop.ui.widgets.listing import Index, Listing

CARD = 84
WIDEST = 720
PAD = 8
# Narration is set in from a rule.
INDENT = 14
# The rest of a longer text is in the editor beside the list, and in exports.
MOST_SHOWN = 1500
WRAP = Qt.TextFlag.TextWordWrap.value
HEARTS = (Kind.ROLL, Kind.PANDORA, Kind.FINALE, Kind.PLOT_POINTS)


def _blocks(entry: Entry, before: Entry | None) -> list[tuple[str, str, str]]:
    """Each run of text, with its type and colour."""
    colours = theme.colours()
    tone = colours.neon if entry.kind in HEARTS else colours.gold
    tone = tone if entry.side is None else colours.side(entry.side)
    size = {Kind.SCENE: "title", Kind.CONTEST: "heading", Kind.FINALE: "heading"}
    new_evening = entry.evening and not (before and before.evening == entry.evening)
    blocks = (
        (evening_name(entry.evening).upper() if new_evening else "", "small", colours.muted),
        (entry.title[:300], size.get(entry.kind, "strong"), tone),
        (
            entry.text,
            "text",
            colours.muted if entry.kind in (Kind.SCENE, Kind.DEAL) else colours.text,
        ),
        (entry.narration, "story", colours.text),
        ("Left out of recaps and exports" if entry.left_out else "", "small", colours.coral),
    )
    return [
        (f"{text[:MOST_SHOWN]}…" if len(text) > MOST_SHOWN else text, role, colour)
        for text, role, colour in blocks
        if text
    ]


def _indent(role: str) -> int:
    return theme.scaled(INDENT) if role == "story" else 0


class _Line(QStyledItemDelegate):
    def __init__(self, context: Context, view: "EntryList") -> None:
        super().__init__(view)
        self._context, self._view = context, view
        self._metrics = {role: QFontMetrics(theme.font(role)) for role in theme.TYPE}
        self._card, self._pad = card_size(theme.scaled(CARD)), theme.scaled(PAD)
        self._gutter = 2 * self._card.width() + theme.scaled(30)

    def _blocks(self, row: int) -> list[tuple[str, str, str]]:
        entries = self._view.entries
        return _blocks(entries[row], entries[row - 1] if row else None)

    def _column(self) -> tuple[int, int]:
        """The left edge and width of the text."""
        room = self._view.viewport().width()
        width = min(room - self._gutter - 2 * self._pad, theme.scaled(WIDEST))
        return (room - width + self._gutter) // 2, width

    def _height(self, text: str, role: str) -> int:
        width = self._column()[1] - _indent(role)
        return self._metrics[role].boundingRect(0, 0, width, 0, WRAP, text).height() + theme.scaled(
            2
        )

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        entry = self._view.entries[index.row()]
        height = sum(self._height(text, role) for text, role, _ in self._blocks(index.row()))
        gap = self._pad * (4 if entry.kind is Kind.SCENE else 2)
        return QSize(1, max(height, self._card.height() if entry.cards else 0) + gap)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, colours, rect = self._view.entries[index.row()], theme.colours(), option.rect
        pad, gutter, hair = self._pad, self._gutter, theme.scaled(2)
        (left, width), top = self._column(), rect.top() + pad
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        page = QRect(left - gutter, rect.top() + 1, width + gutter + pad, rect.height() - 2)
        if entry.kind is Kind.SCENE:
            painter.setPen(QPen(QColor(colours.fill), hair / 2))
            painter.drawLine(page.left(), top, page.right(), top)
            page.setTop(top + pad)
            top += 2 * pad
        if option.state & QStyle.StateFlag.State_Selected:
            focus = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QPen(QColor(colours.text if focus else colours.line), hair * 0.75))
            painter.setBrush(QColor(colours.raised))
            painter.drawRoundedRect(page, pad, pad)
        ratio = painter.device().devicePixelRatioF()
        # A party's cards overlap in the room that two take.
        spread = self._card.width() + 2 * hair
        step = spread / max(1, len(entry.cards) - 1)
        for place, card in enumerate(entry.cards, 1):
            x = left - 6 * hair - spread - step * (len(entry.cards) - place)
            pixmap = self._context.pictures.pixmap(card, self._card.height(), ratio)
            painter.drawPixmap(QPointF(round(x), top - hair), pixmap)
        for text, role, colour in self._blocks(index.row()):
            height, indent = self._height(text, role), _indent(role)
            if indent:
                painter.fillRect(
                    left + 1, top + hair, hair, height - 2 * hair, QColor(colours.fill)
                )
            painter.setFont(theme.font(role))
            painter.setPen(QColor(colour))
            painter.drawText(QRect(left + indent, top, width - indent, height), WRAP, text)
            top += height
        painter.restore()


class EntryList(QListView):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._listing = Listing[Entry](
            self, lambda e: f"{e.title}. {e.text} {e.narration}"[:MOST_SHOWN]
        )
        self.setModel(self._listing)
        self.setItemDelegate(_Line(context, self))
        self.setAccessibleName("The chronicle")
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keep_scroll_room(self)
        self.verticalScrollBar().setSingleStep(theme.scaled(24))

    @property
    def entries(self) -> Sequence[Entry]:
        return self._listing.items

    @property
    def chosen(self) -> Entry | None:
        index = self.currentIndex()
        return self.entries[index.row()] if index.isValid() else None

    def show_entries(self, entries: Sequence[Entry], chosen: int, to_end: bool) -> None:
        """Unless told to go to the end, keep the same distance from it."""
        bar = self.verticalScrollBar()
        below = 0 if to_end else bar.maximum() - bar.value()
        self._listing.show(entries)
        self.doItemsLayout()
        self.choose(chosen)
        bar.setValue(bar.maximum() - below)

    def choose(self, key: int | None) -> None:
        """Make the entry with that id the current one, or the last if it is not listed."""
        if key is not None:
            rows = (row for row, each in enumerate(self.entries) if each.id == key)
            self.setCurrentIndex(self._listing.index(next(rows, len(self.entries) - 1)))
