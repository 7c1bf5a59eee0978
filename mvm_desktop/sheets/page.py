"""A page is a list of marks, laid out once and painted on a preview, a printer or a PDF."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from mvm_desktop.sheets.art import Art
from mvm_desktop.sheets.style import COLOUR, INK_SAVER, SMALLEST, Options, Style
from mvm_desktop.sheets.text import Line, Symbol, Typesetter, one_line, split_text

Mark = Callable[[QPainter], object]
Point = tuple[float, float]


class Press:
    """What all the pages of a job share."""

    def __init__(self, options: Options, art: Art) -> None:
        self.options, self.art = options, art
        self.inks = INK_SAVER if options.ink_saver else COLOUR
        self.setter = Typesetter()
        self.area = options.paper.area


class Field(NamedTuple):
    """A place that becomes a form field in a fillable PDF."""

    name: str
    box: QRectF
    value: str
    style: Style
    multiline: bool
    # Draws the value.
    mark: Mark


def polygon(points: Iterable[Point]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    path.closeSubpath()
    return path


def _pen(colour: str, width: float) -> QPen:
    if not colour:
        return QPen(Qt.PenStyle.NoPen)
    pen = QPen(QColor(colour), width)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


class Page:
    def __init__(self, press: Press) -> None:
        self.press, self.inks = press, press.inks
        self.marks: list[Mark] = []
        self.fields: list[Field] = []
        self.symbols: list[Symbol] = []
        # Each title, and how far down the page it is.
        self.bookmarks: list[tuple[str, float]] = []

    def paint(self, painter: QPainter) -> None:
        for mark in self.every_mark:
            mark(painter)

    @property
    def every_mark(self) -> list[Mark]:
        return [*self.marks, *(field.mark for field in self.fields)]

    def shape(self, path: QPainterPath, fill: str = "", line: str = "", width: float = 0.6) -> None:
        def mark(painter: QPainter) -> None:
            painter.setPen(_pen(line, width))
            painter.setBrush(QBrush(QColor(fill)) if fill else Qt.BrushStyle.NoBrush)
            painter.drawPath(path)

        if fill or line:
            self.marks.append(mark)

    def rules(self, lines: Sequence[QLineF], colour: str, width: float = 0.5) -> None:
        def mark(painter: QPainter) -> None:
            painter.setPen(_pen(colour, width))
            painter.drawLines(lines)

        if lines:
            self.marks.append(mark)

    def rule(self, left: float, right: float, y: float, colour: str, width: float = 0.5) -> None:
        self.rules([QLineF(left, y, right, y)], colour, width)

    def picture(self, box: QRectF, image: Callable[[], QImage]) -> None:
        """`image` is called only when the page is painted."""
        self.marks.append(lambda painter: painter.drawImage(box, image()))

    def clip(self, path: QPainterPath) -> None:
        """Keep marks inside the path, until `release`."""
        self.marks.append(QPainter.save)
        self.marks.append(lambda painter: painter.setClipPath(path, Qt.ClipOperation.IntersectClip))

    def turn(self, centre: QPointF, degrees: float) -> None:
        """Put the origin at `centre`, turned clockwise, until `release`."""
        self.marks.append(QPainter.save)
        self.marks.append(lambda painter: painter.translate(centre))
        self.marks.append(lambda painter: painter.rotate(degrees))

    def release(self) -> None:
        self.marks.append(QPainter.restore)

    def lines_mark(self, lines: list[Line], x: float, y: float, colour: str = "") -> Mark:
        setter, colour = self.press.setter, colour or self.inks.text
        return lambda painter: setter.draw(painter, lines, x, y, colour)

    def lines(self, lines: list[Line], x: float, y: float, colour: str = "") -> None:
        self.marks.append(self.lines_mark(lines, x, y, colour))
        self.symbols += self.press.setter.symbols(lines, x, y)

    def text(
        self, text: str, style: Style, x: float, y: float, room: float, colour: str = ""
    ) -> QRectF:
        """Set all of a text from `y` down. Returns its height, and its longest line's width."""
        lines = self.press.setter.lines(text, style, room)
        self.lines(lines, x, y, colour)
        width = max((line.width for line in lines), default=0)
        return QRectF(x, y, width, len(lines) * style.leading)

    def fitted(
        self, text: str, style: Style, box: QRectF, least: float = SMALLEST
    ) -> tuple[list[Line], str, str]:
        """The lines that fit a box, in smaller type if need be; their text; and the text left."""
        # Far more than could fit goes straight to the smallest type.
        size = style.size if len(text) < box.width() * box.height() / 10 else least
        while True:
            lines = self.press.setter.lines(text, style.at(size), box.width())
            most = max(1, int(box.height() / style.at(size).leading + 0.01))
            if len(lines) <= most or size <= least:
                return lines[:most], *split_text(lines, most)
            size = max(least, int(size * 1.8) / 2)

    def caption(self, text: str, style: Style, box: QRectF, colour: str = "") -> None:
        """One line, shortened if need be: only for words that are whole somewhere else."""
        lines = self.press.setter.shortened(one_line(text), style, box.width())
        self.lines(lines, box.x(), box.center().y() - style.leading / 2, colour)
