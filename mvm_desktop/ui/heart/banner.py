"""A band of words that crosses the stage when something happens, and fades."""

from PySide6.QtCore import QEasingCurve, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.neon import tint
from mvm_desktop.ui.widgets.basics import CENTRE, short

HEIGHT = 104
# The share of its time that it takes to come, and again to go.
FADE = 0.14


class Banner(QLabel):
    """It takes no input. What it says also stays on the screen, so it can be left out."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._words, self._colour = context, ("", ""), QColor()
        self._progress = 1.0
        self._motion = motion.Motion(self, self._step)
        self._motion.setEasingCurve(QEasingCurve.Type.Linear)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def proclaim(self, title: str, text: str, colour: QColor, over: QRect) -> None:
        self._words, self._colour = (title, short(text, 200)), colour
        self.setAccessibleName(f"{title}: {self._words[1]}")
        height = theme.scaled(HEIGHT)
        self.setGeometry(over.left(), over.top() + over.height() * 5 // 9, over.width(), height)
        self.raise_()
        self._motion.run(self._context.duration(motion.BANNER))

    def dismiss(self) -> None:
        self._motion.run(0)

    def _step(self, progress: float) -> None:
        was, self._progress = self._opacity, progress
        self.setVisible(progress < 1)
        if self._opacity != was:
            self.update()

    @property
    def _opacity(self) -> float:
        return min(1, self._progress / FADE, (1 - self._progress) / FADE)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area, edge = theme.colours(), QRectF(self.rect()), theme.scaled(3)
        rule = QLinearGradient(area.topLeft(), area.topRight())
        for at, alpha in ((0, 0.2), (0.5, 1), (1, 0.2)):
            rule.setColorAt(at, tint(self._colour, alpha))
        title, text = self._words
        # The display face's 1 would be read as a letter.
        (large := theme.font("figure")).setPixelSize(theme.font("display").pixelSize())
        small = theme.font("play")
        lines = (
            (title, large, self._colour, QRectF(0, edge, area.width(), area.height() * 0.6)),
            (text, small, QColor(colours.text), area.adjusted(0, area.height() * 0.56, 0, -edge)),
        )
        with QPainter(self) as painter:
            painter.setOpacity(self._opacity)
            painter.fillRect(area, tint(colours.panel, 0.94))
            for top in (0, area.height() - edge):
                painter.fillRect(QRectF(0, top, area.width(), edge), rule)
            for words, font, colour, place in lines:
                painter.setFont(font)
                painter.setPen(colour)
                room = self.width() - 2 * edge
                shown = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, room)
                painter.drawText(place, CENTRE, shown)
