"""The track from Heartless, at 0, to Heart, at 10."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QRadialGradient,
)
from PySide6.QtWidgets import QSizePolicy, QSlider

from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import CENTRE


def blend(start: QColor, end: QColor, share: float, alpha: float = 1.0) -> QColor:
    return QColor.fromRgbF(
        start.redF() + (end.redF() - start.redF()) * share,
        start.greenF() + (end.greenF() - start.greenF()) * share,
        start.blueF() + (end.blueF() - start.blueF()) * share,
        alpha,
    )


def heart_colour(heart: float, alpha: float = 1.0) -> QColor:
    """Ice at 0, neon at 10, and a blend between."""
    colours = theme.colours()
    return blend(QColor(colours.heartless), QColor(colours.neon), heart / MAX_HEART, alpha)


def heart_shape(centre: QPointF, radius: float) -> QPainterPath:
    def at(x: float, y: float) -> QPointF:
        return centre + QPointF(x, y) * radius

    path = QPainterPath(at(0, 1.05))
    path.cubicTo(at(-1.75, -0.1), at(-0.85, -1.5), at(0, -0.62))
    path.cubicTo(at(0.85, -1.5), at(1.75, -0.1), at(0, 1.05))
    return path


def paint_glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    glow, nothing = QRadialGradient(centre, radius), QColor(colour)
    nothing.setAlpha(0)
    glow.setColorAt(0, colour)
    glow.setColorAt(1, nothing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(centre, radius, radius)


def around(centre: QPointF, reach: float) -> QRectF:
    return QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)


def _stop(area: QRectF, heart: float) -> QPointF:
    inset = area.height() / 2
    along = (area.width() - 2 * inset) * heart / MAX_HEART
    return QPointF(area.left() + inset + along, area.center().y())


def paint_track(painter: QPainter, area: QRectF, heart: float, numbered: bool = False) -> None:
    """The rail, its stops and the marker, which may be between two of them."""
    colours, radius = theme.colours(), area.height() * 0.36
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    rail = QLinearGradient(_stop(area, 0), _stop(area, MAX_HEART))
    rail.setColorAt(0, heart_colour(0))
    rail.setColorAt(1, heart_colour(MAX_HEART))
    painter.setPen(QPen(rail, theme.scaled(2)))
    painter.drawLine(_stop(area, 0), _stop(area, MAX_HEART))
    painter.setFont(theme.font("small"))
    painter.setBrush(QColor(colours.panel))
    for stop in range(MAX_HEART + 1):
        centre, size = _stop(area, stop), radius * 0.7
        painter.setPen(QPen(heart_colour(stop), theme.scaled(3) / 2))
        if stop == MAX_HEART:
            painter.drawPath(heart_shape(centre, size))
        elif stop == 0:
            corners = ((0, -size), (size, 0), (0, size), (-size, 0))
            painter.drawPolygon(QPolygonF([centre + QPointF(*each) for each in corners]))
        elif numbered:
            painter.drawEllipse(centre, size, size)
            painter.drawText(around(centre, radius), CENTRE, str(stop))
        else:
            painter.drawEllipse(centre, theme.scaled(3), theme.scaled(3))
    centre = _stop(area, heart)
    paint_glow(painter, centre, area.height() / 2, heart_colour(heart))
    painter.setBrush(heart_colour(heart))
    painter.drawEllipse(centre, radius, radius)
    figure = theme.font("strong")
    figure.setPixelSize(max(1, round(radius * 1.45)))
    painter.setFont(figure)
    painter.setPen(QColor(colours.panel))
    painter.drawText(around(centre, 2 * radius), CENTRE, str(round(heart)))


class HeartTrack(QSlider):
    """Read-only, unless `settable` gives the lowest and highest Heart that a player may choose."""

    # Only for a player's choice, never for `show_heart`.
    chosen = Signal(int)

    def __init__(
        self,
        context: Context,
        settable: tuple[int, int] | None = None,
        name: str = "Heart",
        height: int = 40,
        captions: bool = True,
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._context, self._settable = context, settable
        self._rail, self._captions = theme.scaled(height), captions
        self._from = self._marker = 0.0
        self._pressed_at = 0
        self._motion = motion.Motion(self, self._step)
        self.setRange(0, MAX_HEART)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if settable else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not settable)
        if settable:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        # A screen reader sets the value directly.
        self._showing = False
        self.valueChanged.connect(self._value_changed)

    def show_heart(self, heart: int, animate: bool = True) -> None:
        """The marker glides there if the track is in view."""
        moved, self._showing = heart != self.value(), True
        self.setValue(heart)
        self._showing = False
        if moved or not animate:
            self._glide(animate)

    def place(self, heart: float) -> QPointF:
        """The centre of a stop."""
        return _stop(QRectF(0, 0, self.width(), self._rail), heart)

    def _glide(self, animate: bool) -> None:
        self._from = self._marker
        self._motion.run(self._context.duration(motion.PIPS) if animate and self.isVisible() else 0)

    def _step(self, progress: float) -> None:
        self._marker = self._from + (self.value() - self._from) * progress
        self.update()

    def _allowed(self, heart: int) -> int:
        least, most = self._settable or (round(self._marker),) * 2
        return max(least, min(heart, most))

    def _value_changed(self, heart: int) -> None:
        if not self._showing:
            self.show_heart(self._allowed(heart))
            self._glide(True)
            if self._settable and not self.isSliderDown():
                self.chosen.emit(self.value())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = self.value()
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            left, right = self.place(0).x(), self.place(MAX_HEART).x()
            share = (event.position().x() - left) / (right - left)
            self.setValue(self._allowed(round(share * MAX_HEART)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # One choice for a whole drag, so that it is one correction and one undo.
        if self.isSliderDown():
            self.setSliderDown(False)
            if self.value() != self._pressed_at:
                self.chosen.emit(self.value())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, now = Qt.Key, self.value()
        wanted: dict[int, int] = {
            key.Key_Left: now - 1,
            key.Key_Down: now - 1,
            key.Key_Right: now + 1,
            key.Key_Up: now + 1,
            key.Key_Home: 0,
            key.Key_End: MAX_HEART,
            **{key.Key_0 + digit: digit for digit in range(10)},
        }
        if event.key() in wanted:
            self.setValue(self._allowed(wanted[event.key()]))
        else:
            event.ignore()

    def sizeHint(self) -> QSize:
        captions = theme.scaled(18) if self._captions else 0
        return QSize(self._rail * 10, self._rail + captions)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._rail * 5, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area = theme.colours(), QRectF(0, 0, self.width(), self._rail)
        pitch = (area.width() - area.height()) / MAX_HEART
        with QPainter(self) as painter:
            paint_track(painter, area, self._marker, self._rail >= 36 and pitch > self._rail * 0.62)
            if self.hasFocus():
                painter.setPen(QPen(QColor(colours.text), theme.scaled(2)))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(self.place(self._marker), self._rail * 0.45, self._rail * 0.45)
            if self._captions:
                room, align = self.rect().adjusted(4, self._rail - 2, -4, 0), Qt.AlignmentFlag
                painter.setFont(theme.font("small"))
                painter.setPen(QColor(colours.heartless))
                painter.drawText(room, align.AlignLeft, "0 · Heartless")
                painter.setPen(QColor(colours.neon))
                painter.drawText(room, align.AlignRight, "Heart · 10")
