"""A chart of one character's Heart through the story, and what happened at each point."""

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
from PySide6.QtWidgets import QAbstractSlider, QFrame, QSizePolicy

from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart.arc import KINDS, Point, arc
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.neon import tint
from mvm_desktop.ui.heart.prose import Narration, prose
from mvm_desktop.ui.widgets.basics import CENTRE, Line, column, row, styled
from mvm_desktop.ui.widgets.heart_track import heart_colour, paint_glow
from mvm_desktop.ui.widgets.score import paint_mark

# Each kind of point has its own shape.
KEY = {
    "Roll or contest": "round",
    "Correction": "square",
    "Pandora": "diamond",
    "Finale": "star",
}
SHAPES = {Kind.CORRECTION: "square", Kind.PANDORA: "diamond", Kind.FINALE: "star"}
# Closer than this, points would hide the line, so a longer story shows a stretch at a time.
LEAST_PITCH = 12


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
        return QSize(300, 130)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(38, theme.scaled(34), -20, -14)

    def _shown(self) -> range:
        """The stretch of the story in view, which follows the chosen point."""
        room = min(len(self.points), int(self._plot().width() // LEAST_PITCH))
        first = max(min(self._first, self.value()), self.value() - room + 1)
        self._first = min(first, len(self.points) - room)
        return range(self._first, self._first + room)

    def _pitch(self) -> float:
        return self._plot().width() / max(len(self._shown()) - 1, 5)

    def _height(self, heart: int) -> float:
        return self._plot().bottom() - self._plot().height() * heart / MAX_HEART

    def places(self) -> dict[int, QPointF]:
        shown, left, pitch = self._shown(), self._plot().left(), self._pitch()
        heights = [self._height(heart) for heart in range(MAX_HEART + 1)]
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
        colours, plot = theme.colours(), self._plot()
        painter.setPen(QPen(QColor(colours.text if self.hasFocus() else colours.line), 1))
        painter.setBrush(QColor(colours.panel))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12)
        painter.setFont(theme.font("small"))
        for heart in range(MAX_HEART + 1):
            y, edge = self._height(heart), heart in (0, MAX_HEART)
            painter.setPen(heart_colour(heart, 0.7) if edge else tint(colours.line, 0.35))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            if heart % 5 == 0:
                painter.setPen(heart_colour(heart))
                painter.drawText(QRectF(4, y - 10, 26, 20), CENTRE, str(heart))
        x, y = plot.left(), theme.scaled(14)
        for name, shape in KEY.items():
            paint_mark(painter, QPointF(x, y), 4, (colours.muted, shape))
            painter.setPen(QColor(colours.muted))
            painter.drawText(QPointF(x + 10, y + 5), name)
            x += painter.fontMetrics().horizontalAdvance(name) + 30
        where = f"{self.value()} of {self.maximum()}" if self.value() else "The start"
        painter.drawText(QRectF(x, y - 9, plot.right() - x, 22), Qt.AlignmentFlag.AlignRight, where)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, plot, places = theme.colours(), self._plot(), self.places()
        line = list(places.values())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_frame(painter)
            wash = QLinearGradient(plot.topLeft(), plot.bottomLeft())
            wash.setColorAt(0, heart_colour(MAX_HEART, 0.4))
            wash.setColorAt(1, heart_colour(0, 0.06))
            feet = [QPointF(each.x(), plot.bottom()) for each in (line[-1], line[0])]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(wash)
            painter.drawPolygon(QPolygonF(line + feet))
            for index, place in places.items():
                if index - 1 in places:
                    colour, shape = self._mark(index)
                    style = Qt.PenStyle.DotLine if shape == "square" else Qt.PenStyle.SolidLine
                    painter.setPen(QPen(QColor(colour), 2.5, style))
                    painter.drawLine(places[index - 1], place)
            chosen = places[self.value()]
            paint_glow(painter, chosen, 20, QColor(self._mark(self.value())[0]))
            for index, place in places.items():
                paint_mark(painter, place, min(6, self._pitch() / 3), self._mark(index))
            painter.setPen(QPen(QColor(colours.text), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(chosen, 11, 11)

    def _mark(self, index: int) -> tuple[str, str]:
        point, colours = self.points[index], theme.colours()
        shape = SHAPES.get(point.entry.kind, "round") if point.entry else "round"
        special = {"square": colours.coral, "diamond": colours.text, "star": colours.gold}
        return special.get(shape, heart_colour(point.heart).name()), shape


class Arc(QFrame):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__()
        self._context, self._who = context, who
        self._read: object = None
        self._chart = Chart()
        self._title = Line(role="strong")
        self._text = prose("What happened", most=84)
        styled(self._text, "panel").setReadOnly(True)
        self._narration = Narration(context, "The narration", most=84)
        self._narration.edit.setPlaceholderText("Add the narration…")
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
