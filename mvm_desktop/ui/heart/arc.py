"""A chart of one character's Heart through the story, and what happened at each point."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QAbstractSlider, QFrame, QLabel, QSizePolicy

from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart.arc import KINDS, Point, arc
from mvm_desktop.model.heart.epilogue import summary
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.neon import tint
from mvm_desktop.ui.widgets.basics import CENTRE, Line, column, row, styled
from mvm_desktop.ui.widgets.heart_track import around, heart_colour, paint_glow
from mvm_desktop.ui.widgets.narration import Narration
from mvm_desktop.ui.widgets.prose import prose
from mvm_desktop.ui.widgets.score import paint_mark

# Each kind of point has its own shape.
KEY = {
    "Roll": "round",
    "Correction": "square",
    "Pandora": "diamond",
    "Finale": "star",
}
SHAPES = {Kind.CORRECTION: "square", Kind.PANDORA: "diamond", Kind.FINALE: "star"}
# Closer than this, points would hide the line, so a longer story shows a stretch at a time.
LEAST_PITCH = 12


def _height(plot: QRectF, heart: int) -> float:
    return plot.bottom() - plot.height() * heart / MAX_HEART


def _mark(point: Point) -> tuple[str, str]:
    colours = theme.colours()
    shape = SHAPES.get(point.entry.kind, "round") if point.entry else "round"
    special = {"square": colours.coral, "diamond": colours.text, "star": colours.gold}
    return special.get(shape, heart_colour(point.heart).name()), shape


def _paint_scale(painter: QPainter, plot: QRectF) -> None:
    painter.setFont(theme.font("small"))
    for heart in range(MAX_HEART + 1):
        y, edge = _height(plot, heart), heart in (0, MAX_HEART)
        painter.setPen(heart_colour(heart, 0.7) if edge else tint(theme.colours().line, 0.35))
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
        if heart % 5 == 0:
            painter.setPen(heart_colour(heart))
            place = around(QPointF(plot.left() - theme.scaled(19), y), theme.scaled(14))
            painter.drawText(place, CENTRE, str(heart))


def _paint_line(
    painter: QPainter, plot: QRectF, line: Sequence[tuple[Point, QPointF]], pitch: float
) -> None:
    places = [place for _, place in line]
    wash = QLinearGradient(plot.topLeft(), plot.bottomLeft())
    wash.setColorAt(0, heart_colour(MAX_HEART, 0.4))
    wash.setColorAt(1, heart_colour(0, 0.06))
    feet = [QPointF(each.x(), plot.bottom()) for each in (places[-1], places[0])]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(wash)
    painter.drawPolygon(QPolygonF(places + feet))
    for (_, start), (point, end) in pairwise(line):
        colour, shape = _mark(point)
        style = Qt.PenStyle.DotLine if shape == "square" else Qt.PenStyle.SolidLine
        painter.setPen(QPen(QColor(colour), theme.scaled(5) / 2, style))
        painter.drawLine(start, end)
    for point, place in line:
        paint_mark(painter, place, min(theme.scaled(6), pitch / 3), _mark(point))


class Chart(QAbstractSlider):
    """Its value is the chosen point, which the pointer and the arrows move."""

    def __init__(self) -> None:
        super().__init__()
        self.points = [Point(0)]
        self._first = 0
        self.setRange(0, 0)
        self.setAccessibleName("Heart through the story")
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return theme.scaled_size(300, 130)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(*map(theme.scaled, (38, 34, -20, -14)))

    def _shown(self) -> range:
        """The stretch of the story in view, which follows the chosen point."""
        room = min(len(self.points), int(self._plot().width() // theme.scaled(LEAST_PITCH)))
        first = max(min(self._first, self.value()), self.value() - room + 1)
        self._first = min(first, len(self.points) - room)
        return range(self._first, self._first + room)

    def _pitch(self) -> float:
        return self._plot().width() / max(len(self._shown()) - 1, 5)

    def places(self) -> dict[int, QPointF]:
        shown, left, pitch = self._shown(), self._plot().left(), self._pitch()
        heights = [_height(self._plot(), heart) for heart in range(MAX_HEART + 1)]
        return {
            n: QPointF(left + pitch * (n - shown.start), heights[self.points[n].heart])
            for n in shown
        }

    def mousePressEvent(self, event: QMouseEvent) -> None:
        along = (event.position().x() - self._plot().left()) / self._pitch()
        self.setValue(self._shown().start + round(along))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _paint_frame(self, painter: QPainter) -> None:
        colours, plot, unit = theme.colours(), self._plot(), theme.scaled(100) / 100
        painter.setPen(QPen(QColor(colours.text if self.hasFocus() else colours.line), 1))
        painter.setBrush(QColor(colours.panel))
        painter.drawRoundedRect(
            QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12 * unit, 12 * unit
        )
        _paint_scale(painter, plot)
        x, y = plot.left(), 14 * unit
        for name, shape in KEY.items():
            paint_mark(painter, QPointF(x, y), 4 * unit, (colours.muted, shape))
            painter.setPen(QColor(colours.muted))
            painter.drawText(QPointF(x + 10 * unit, y + 5 * unit), name)
            x += painter.fontMetrics().horizontalAdvance(name) + 30 * unit
        where = f"{self.value()} of {self.maximum()}" if self.value() else "The start"
        room = QRectF(x, y - 9 * unit, plot.right() - x, 22 * unit)
        painter.drawText(room, Qt.AlignmentFlag.AlignRight, where)

    def paintEvent(self, event: QPaintEvent) -> None:
        places = self.places()
        chosen, colour = places[self.value()], QColor(_mark(self.points[self.value()])[0])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_frame(painter)
            paint_glow(painter, chosen, theme.scaled(20), colour)
            line = [(self.points[index], place) for index, place in places.items()]
            _paint_line(painter, self._plot(), line, self._pitch())
            painter.setPen(QPen(QColor(theme.colours().text), theme.scaled(2)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(chosen, theme.scaled(11), theme.scaled(11))


class WholeArc(QLabel):
    """The line alone, from first to last."""

    def __init__(self, name: str, points: Sequence[Point]) -> None:
        super().__init__()
        self._points = points
        self.setAccessibleName(f"{name}’s arc: {summary(points)}")
        self.setMinimumSize(theme.scaled_size(120, 80))

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = QRectF(self.rect()).adjusted(*map(theme.scaled, (30, 10, -10, -10)))
        pitch = plot.width() / max(len(self._points) - 1, 1)
        line = [
            (point, QPointF(plot.left() + pitch * index, _height(plot, point.heart)))
            for index, point in enumerate(self._points)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _paint_scale(painter, plot)
            _paint_line(painter, plot, line, pitch)


class Arc(QFrame):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__()
        self._context, self._who = context, who
        self._read: object = None
        self._chart = Chart()
        self._title = Line(role="play")
        self._text = prose("What happened", most=84)
        styled(self._text, "panel").setReadOnly(True)
        self._narration = Narration(context, prose("The narration", "Add the narration…", most=84))
        self._chart.valueChanged.connect(self._chosen)
        layout, told = column(self._chart, self._title, spacing=4), row()
        for box in (self._text, self._narration.edit):
            box.setMinimumHeight(theme.scaled(84))
            told.addWidget(box, 1)
        layout.addLayout(told)
        self.setLayout(layout)

    def refresh(self) -> None:
        records, chart = self._context.store.records, self._chart
        character = self._context.campaign.characters[self._who]
        # Typing a narration changes neither, so it does not read the whole story again.
        if (character, records.last_entry_id()) != self._read:
            self._read = (character, records.last_entry_id())
            points = arc(character, records.entries(who=self._who, kinds=KINDS))
            grown, chart.points = len(points) != len(chart.points), points
            if grown:
                chart.setRange(0, len(points) - 1)
                chart.setValue(len(points) - 1)
            chart.update()
        self._show_point()

    def _chosen(self) -> None:
        self._narration.flush()
        self._show_point()

    def _show_point(self) -> None:
        point = self._chart.points[self._chart.value()]
        entry = point.entry and self._context.store.records.entry(point.entry.id)
        title, text = "The story begins", "Each roll, Pandora and correction adds a point."
        if entry:
            title, text = entry.title, entry.text
            self._narration.show_entry(entry)
        scene = f"Scene {entry.scene} · " if entry and entry.scene else ""
        self._title.setText(f"{scene}Heart {point.heart} · {title}")
        if text != self._text.toPlainText():
            self._text.setPlainText(text)
        self._narration.edit.setVisible(entry is not None)
        self._chart.setAccessibleDescription(f"Heart {point.heart}. {title}")
