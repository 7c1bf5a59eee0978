"""A small picture for each setting: a silhouette against a setting sun."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel

from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.ui import theme

# The colours of the sky and sun, and outlines as x y pairs, in a frame 120 wide and 60 high.
POSTERS = {
    Genre.CYBERPUNK: (
        "#4a2150", "#ff8ad8",
        "0 60 0 38 9 38 9 28 18 28 18 44 24 44 24 20 28 20 28 10 29 10 29 20 35 20 35 48 43 48 43 "
        "36 52 36 52 50 57 50 57 22 61 14 65 22 65 46 73 46 73 38 81 38 81 50 86 50 86 16 96 22 96 "
        "42 102 42 102 30 112 30 112 40 120 40 120 60",
    ),
    Genre.GANGSTERS: (
        "#1d3a6b", "#f3d98b",
        "30 60 35 49 49 44 47 38 53 39 51 29 39 27 49 23 51 12 56 10 60 12 64 10 69 12 71 22 82 22 "
        "70 29 67 39 73 38 71 44 85 49 90 60",
        "14 60 14 22 11 14 15.5 9 20 14 17 22 17 60",
        "0 60 0 56 120 56 120 60",
    ),
    Genre.SAMURAI: (
        "#a5372f", "#f5ecd7",
        "30 12 45 16 75 16 90 12 87 20 33 20",
        "37 26 83 26 83 30 37 30",
        "44 19 48 19 47 60 41 60",
        "72 19 76 19 79 60 73 60",
        "58 19 62 19 62 27 58 27",
        "0 60 0 44 14 48 34 55 84 55 104 40 110 40 120 48 120 60",
    ),
    Genre.WAR_DRAMA: (
        "#3f4a2a", "#e0694a",
        "0 60 0 50 25 54 48 51 60 47 74 51 98 54 120 49 120 60",
        "59.4 49 59.4 38 58.4 38 58.4 27 56 18 63 18 61.6 27 66 29 65 32 61.6 31 61.6 38 60.6 38 "
        "60.6 49",
        "49 21 51 18 52 13 55 10 60 9 65 10 68 13 69 17 71 19",
        "14 54 17 33 19 33 17 54", "99 55 96 35 98 35 102 55",
        "0 40 17 38 36 52 35 52 17 39 0 41", "80 52 97 39 120 42 120 43 97 40 81 52",
    ),
    Genre.WUXIA: (
        "#1f6f8b", "#cdeee2",
        "0 60 0 30 5 16 11 14 16 34 21 28 26 30 32 52 46 56 74 56 86 50 92 24 98 12 104 14 109 36 "
        "114 30 120 38 120 60",
        "60 17 61 26 66 31 72 31 69 35 66 35 66 39 71 43 77 42 73 47 68 47 68 57 52 57 52 47 47 47 "
        "43 42 49 43 54 39 54 35 51 35 48 31 54 31 59 26",
    ),
    Genre.OWN: (
        "#16204a", "#4fb3b0",
        "60 8 63 23 71 19 67 27 82 30 67 33 71 41 63 37 60 52 57 37 49 41 53 33 38 30 53 27 49 19 "
        "57 23",
        "0 60 0 52 20 55 40 53 60 56 80 53 100 55 120 52 120 60",
    ),
}  # fmt: skip


class Poster(QLabel):
    def __init__(self, genre: Genre) -> None:
        super().__init__()
        self._genre = genre

    def sizeHint(self) -> QSize:
        return QSize(100, 60)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 36)

    def paintEvent(self, event: QPaintEvent) -> None:
        sky, sun, *outlines = POSTERS[self._genre]
        frame, ink = QPainterPath(), QColor(theme.DARK.bar)
        frame.addRoundedRect(QRectF(self.rect()), 8, 8)
        dusk = QLinearGradient(0, 0, 0, self.height() * 2)
        dusk.setColorAt(0, QColor(sky))
        dusk.setColorAt(1, QColor(sun))
        across, down = self.width() / 120, self.height() / 60
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(frame, dusk)
            painter.setClipPath(frame)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(sun))
            painter.drawEllipse(QPointF(60 * across, 30 * down), 26 * down, 26 * down)
            painter.setBrush(ink)
            for outline in outlines:
                numbers = [float(each) for each in outline.split()]
                points = zip(numbers[::2], numbers[1::2], strict=True)
                painter.drawPolygon(QPolygonF([QPointF(x * across, y * down) for x, y in points]))
