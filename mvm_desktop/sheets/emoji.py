"""Colour emoji, each made into a picture once. Qt would render and embed one at every use."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGlyphRun, QImage, QPainter, QPen, QRawFont


def is_emoji(font: QRawFont) -> bool:
    return "Emoji" in font.familyName()


def _picture(font: QRawFont, glyph: int, pen: QPen) -> tuple[QRectF, QImage]:
    """Its place from the start of the baseline, with room for what overhangs."""
    size = font.pixelSize()
    width = max(size, font.advancesForGlyphIndexes([glyph])[0].x())
    box = QRectF(-size / 8, -size * 1.2, width + size / 4, size * 1.6).toAlignedRect()
    image = QImage(box.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    alone = QGlyphRun()
    alone.setRawFont(font)
    alone.setGlyphIndexes([glyph])
    alone.setPositions([QPointF()])
    with QPainter(image) as painter:
        painter.setPen(pen)
        painter.drawGlyphRun(-box.topLeft().toPointF(), alone)
    return box.toRectF(), image


class Emoji:
    def __init__(self) -> None:
        self._pictures: dict[tuple[str, float, int, int], tuple[QRectF, QImage]] = {}

    def draw(self, painter: QPainter, origin: QPointF, run: QGlyphRun) -> None:
        """A run in any other font is drawn as text."""
        if not is_emoji(font := run.rawFont()):
            painter.drawGlyphRun(origin, run)
            return
        look = (font.familyName(), font.pixelSize(), painter.pen().color().rgb())
        for glyph, position in zip(run.glyphIndexes(), run.positions(), strict=True):
            if (key := (*look, glyph)) not in self._pictures:
                self._pictures[key] = _picture(font, glyph, painter.pen())
            box, image = self._pictures[key]
            painter.drawImage(box.translated(origin + position), image)
