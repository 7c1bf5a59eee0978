"""A score as pips, or as a number when it is above 12."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from mvm_desktop.ui import theme
from mvm_desktop.ui.motion import Motion

MOST_PIPS = 12


class Pips(QLabel):
    """Shows a score. A QLabel, so that screen readers take it as text."""

    def __init__(self, colour: str, pitch: int = 19) -> None:
        super().__init__()
        self.score = 0
        self._colour, self._pitch = QColor(colour), theme.scaled(pitch)
        self._from, self._progress = 0, 1.0
        self._motion = Motion(self, self._step)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_score(self, name: str, score: int, duration: int = 0) -> None:
        self.setAccessibleName(f"{name} {score}")
        if score != self.score:
            self._from, self.score = self.score, score
            self._motion.run(duration)

    def _step(self, progress: float) -> None:
        self._progress = progress
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._pitch * MOST_PIPS, self._pitch + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(5 * MOST_PIPS, self._pitch + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = 1 if self.score > MOST_PIPS else max(self.score, min(self._from, MOST_PIPS), 1)
        pitch, middle = min(self._pitch, self.width() / shown), self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(shown):
                was, now = index < self._from, index < self.score
                size = was + (now - was) * self._progress
                centre = QPointF(pitch * (index + 0.5), middle)
                if not now and (index == 0 or self._progress < 1):
                    painter.setPen(QPen(self._colour, 1))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawEllipse(centre, pitch * 0.36, pitch * 0.36)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(self._colour)
                painter.drawEllipse(centre, pitch * 0.38 * size, pitch * 0.38 * size)
            if self.score > MOST_PIPS:
                painter.setPen(self._colour)
                painter.setFont(theme.font("strong"))
                room = self.rect().adjusted(self._pitch + 3, -4, 0, 4)
                painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, f"× {self.score}")
