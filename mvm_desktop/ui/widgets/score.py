"""A score that can be changed: its number between − and +, and a row of pips to click."""

from collections.abc import Callable, Sequence
from math import cos, pi, sin

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.widgets.basics import CENTRE

# A pip's colour and shape. The shapes tell pips apart for those who cannot rely on colour.
Mark = tuple[str, str]
# The distance of each corner from the centre, and the turn of the first.
SHAPES = {"diamond": ((1.2,) * 4, 0.0), "square": ((1.2,) * 4, 0.5), "star": ((1.3, 0.6) * 5, 0.0)}


def paint_mark(painter: QPainter, centre: QPointF, radius: float, mark: Mark) -> None:
    colour, shape = mark
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    if shape not in SHAPES:
        painter.drawEllipse(centre, radius, radius)
        return
    reaches, turn = SHAPES[shape]
    angles = (2 * pi * (index + turn) / len(reaches) for index in range(len(reaches)))
    corners = zip(angles, reaches, strict=True)
    painter.drawPolygon(
        QPolygonF([centre + QPointF(sin(a), -cos(a)) * reach * radius for a, reach in corners])
    )


class Score(QAbstractSlider):
    """Click a pip, − or +; or use the arrows, + and −, or type a number.

    `changed` gets each value that the player sets, and may return False to turn it down.
    With `pips` 0 it is only the number between − and +.
    """

    def __init__(
        self,
        name: str,
        changed: Callable[[int], object] | None = None,
        colour: str = "",
        pips: int = 10,
        least: int = 0,
        most: int = MAX_SCORE,
        pitch: int = 19,
    ) -> None:
        super().__init__()
        self._changed, self._pips, self._pitch = changed, pips, theme.scaled(pitch)
        self._mark: Mark = (colour or theme.colours().gold, "round")
        self._marks: Sequence[Mark] = ()
        self._shown, self._showing = least, False
        self._typed = self._last_key = ""
        self._hover: int | None = None
        self._pause = QTimer(self, singleShot=True, interval=2 * motion.TYPING)
        self._pause.timeout.connect(self._take_typed)
        self.setAccessibleName(name)
        self.setOrientation(Qt.Orientation.Horizontal)
        self._allow(least, most)
        self.setFont(theme.font("strong"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.show_score(max(least, 0))
        self.valueChanged.connect(self._moved)

    def _allow(self, least: int, most: int) -> None:
        """A screen reader is given the whole scale, not just what can be afforded now."""
        self.least, self.most = least, most
        self.setRange(min(least, 0), max(most, self._pips))

    def show_score(self, score: int, least: int | None = None, most: int | None = None) -> None:
        """Show a value, and perhaps new bounds, without calling `changed`."""
        self._showing = True
        self.update()
        self._allow(
            min(score, self.least if least is None else least),
            max(score, self.most if most is None else most),
        )
        self.setValue(score)
        self._shown, self._showing = score, False

    def show_marks(self, marks: Sequence[Mark], pips: int) -> None:
        """Give the first pips looks of their own, and set how many there are."""
        self._marks = marks
        if pips != self._pips:
            self._pips = pips
            self.updateGeometry()
        self.update()

    def _moved(self, value: int) -> None:
        if self._showing:
            return
        if (allowed := max(self.least, min(value, self.most))) != value:
            self.show_score(self._shown)
            self.setValue(allowed)
            return
        before, self._shown = self._shown, value
        if self._changed and self._changed(value) is False:
            self.show_score(before)

    def _cell(self, index: int) -> QRectF:
        """The places of −, the number and +."""
        sign, number = theme.scaled(22), theme.scaled(30)
        left, width = ((0, sign), (sign, number), (sign + number, sign))[index]
        return QRectF(left + 2, 0, width, self.height())

    def _step(self) -> float:
        return min(self._pitch, (self.width() - self._cell(2).right() - 8) / max(self._pips, 1))

    def pip_centre(self, number: int) -> QPointF:
        return QPointF(self._cell(2).right() + 4 + self._step() * (number - 0.5), self.height() / 2)

    def _value_at(self, point: QPoint) -> int | None:
        """What a click there would ask for. The last filled pip empties itself."""
        x, value = point.x(), self.value()
        if x < self._cell(0).right():
            return value - 1
        if x < self._cell(2).right():
            return value + 1 if x >= self._cell(2).left() else value
        number = int((x - self._cell(2).right() - 4) // max(self._step(), 1)) + 1
        if not 1 <= number <= self._pips:
            return None
        return number - 1 if number == value else number

    def sizeHint(self) -> QSize:
        pips = 6 + self._pitch * self._pips if self._pips else 0
        width = round(self._cell(2).right()) + 2 + pips
        return QSize(width, max(theme.scaled(26), self._pitch))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(max(self._pitch - 9, 0) * self._pips, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        value = self._value_at(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and value is not None:
            self._typed, self._hover = "", None
            self.setValue(value)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # − and + count every click, but a second on a pip would empty it again.
        if event.position().x() < self._cell(2).right():
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (value := self._value_at(event.position().toPoint())) != self._hover:
            self._hover = value
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        if text.isdecimal():
            # Where a score can be negative, a − just before a number is its sign.
            signed = self._last_key == "-" and self._pause.isActive() and self.least < 0
            self._typed = (("-" if signed else self._typed) + text)[:4]
            self._pause.start()
        elif self._typed and key in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self._typed = self._typed[:-1] if key == Qt.Key.Key_Backspace else ""
        elif self._typed and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take_typed()
        elif text in ("+", "=", "-"):
            self._take_typed()
            self.setValue(self.value() + (-1 if text == "-" else 1))
            self._pause.start()
        else:
            if key != Qt.Key.Key_Shift:
                self._take_typed()
            super().keyPressEvent(event)
        self._last_key = text
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._take_typed()
        super().focusOutEvent(event)

    def _take_typed(self) -> None:
        typed, self._typed = self._typed, ""
        if typed.strip("-"):
            self.setValue(int(typed))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, value = theme.colours(), self.value()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pill = self._cell(0).united(self._cell(2)).adjusted(-1, 2, 1, -2)
            painter.setBrush(QColor(colours.raised))
            painter.setPen(QPen(QColor(colours.text if self.hasFocus() else colours.raised), 2))
            painter.drawRoundedRect(pill, 8, 8)
            for index, text, live in (
                (0, "−", value > self.least),
                (2, "+", value < self.most),
            ):
                painter.setPen(QColor(colours.gold if live and self.isEnabled() else colours.line))
                painter.drawText(self._cell(index), CENTRE, text)
            painter.setPen(QColor(colours.gold if self._typed else colours.text))
            painter.drawText(self._cell(1).adjusted(-9, 0, 9, 0), CENTRE, self._typed or str(value))
            for number in range(1, self._pips + 1):
                self._paint_pip(painter, number)

    def _paint_pip(self, painter: QPainter, number: int) -> None:
        centre, radius = self.pip_centre(number), min(self._step() * 0.35, self.height() * 0.36)
        if number <= self.value():
            mark = self._marks[number - 1] if number <= len(self._marks) else self._mark
            # A score too great for its pips ends in a star.
            more = number == self._pips < self.value()
            paint_mark(painter, centre, radius, (mark[0], "star") if more else mark)
        elif number > self.most:
            paint_mark(painter, centre, 2, (theme.colours().line, "round"))
        else:
            near = self._hover is not None and number <= self._hover
            colour, width = (self._mark[0], 2) if near else (theme.colours().muted, 1)
            painter.setPen(QPen(QColor(colour), width))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(centre, radius - 0.5, radius - 0.5)
