"""Mixing any colour, by three sliders or by its code."""

import re

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QSlider

from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.basics import Label, column, field, row

# Hue, saturation and lightness, with the most of each.
CHANNELS = {"Hue": 359, "Strength": 255, "Lightness": 255}
STOPS = 12


class Ribbon(QSlider):
    """A slider that shows the colour which each place on it would give."""

    def __init__(self, name: str, most: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.colours: list[QColor] = []
        self.colour = QColor()
        self.setAccessibleName(name)
        self.setRange(0, most)
        self.setSingleStep(4)
        self.setPageStep(30)
        self.setFixedHeight(theme.scaled(26))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _track(self) -> QRectF:
        half = self.height() / 2
        return QRectF(self.rect()).adjusted(half, half / 2, -half, -half / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            track = self._track()
            share = (event.position().x() - track.left()) / max(1, track.width())
            self.setValue(round(share * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, track = theme.colours(), self._track()
        ribbon = QLinearGradient(track.topLeft(), track.topRight())
        ribbon.setStops([(at / STOPS, each) for at, each in enumerate(self.colours)])
        along = track.left() + track.width() * self.value() / self.maximum()
        radius = self.height() / 2 - 3
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.line))
            painter.setBrush(ribbon)
            painter.drawRoundedRect(track, 5, 5)
            focused = self.hasFocus()
            painter.setPen(
                QPen(QColor(colours.text if focused else colours.fill), 4 if focused else 2)
            )
            painter.setBrush(self.colour)
            painter.drawEllipse(QPointF(along, track.center().y()), radius, radius)


class Mixer(QFrame):
    # As #rrggbb.
    mixed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._ribbons = [Ribbon(name, most) for name, most in CHANNELS.items()]
        self._code = field("Colour code", "#1f6f8b")
        self._code.setFixedWidth(theme.scaled(92))
        self._code.textEdited.connect(self._typed)
        self._code.editingFinished.connect(self._tidy)
        self._shown = ""
        layout = row()
        for name, ribbon in zip(CHANNELS, self._ribbons, strict=True):
            ribbon.valueChanged.connect(self._slid)
            layout.addLayout(column(Label(name, "small", "muted", centre=True), ribbon, spacing=0))
        layout.addWidget(self._code, alignment=Qt.AlignmentFlag.AlignBottom)
        self.setLayout(layout)

    def _mix(self, changed: int = -1, value: int = 0) -> QColor:
        hue, strength, lightness = (
            value if at == changed else each.value() for at, each in enumerate(self._ribbons)
        )
        return QColor.fromHsl(hue, strength, lightness)

    def _slid(self) -> None:
        self.mixed.emit(self._mix().name())

    def _typed(self, text: str) -> None:
        if code := re.fullmatch(r"#?([0-9a-f]{6})", text.strip().lower()):
            self.mixed.emit(f"#{code[1]}")

    def _tidy(self) -> None:
        self._code.setText(self._shown)

    def show_colour(self, code: str) -> None:
        colour = QColor(code)
        if code != self._shown:
            self._shown = code
            self._tidy()
        # Grey has no hue, so the sliders stay where they are if they already give this colour.
        if self._mix().name() != code:
            values = max(0, colour.hslHue()), colour.hslSaturation(), colour.lightness()
            for ribbon, value in zip(self._ribbons, values, strict=True):
                with QSignalBlocker(ribbon):
                    ribbon.setValue(value)
        for at, ribbon in enumerate(self._ribbons):
            places = (ribbon.maximum() * stop // STOPS for stop in range(STOPS + 1))
            ribbon.colour, ribbon.colours = colour, [self._mix(at, each) for each in places]
            ribbon.update()
