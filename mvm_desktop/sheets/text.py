"""Breaking plain text into lines and drawing them, the same on every device."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from mvm_desktop.sheets.emoji import Emoji, is_emoji
from mvm_desktop.sheets.fonts import TEXT_FACE, TITLE_FACE
from mvm_desktop.sheets.style import Face, Style

# Type is set in whole pixels, this many to the point, so that no screen's scale can reach it.
FINE = 10
ALIGN = {
    "left": Qt.AlignmentFlag.AlignLeft,
    "centre": Qt.AlignmentFlag.AlignHCenter,
    "right": Qt.AlignmentFlag.AlignRight,
}
EMOJI_SELECTOR = "\ufe0f"
CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Line(NamedTuple):
    """One line of a paragraph. It holds no glyphs, so a long job's pages take little memory."""

    paragraph: str
    style: Style
    room: float
    number: int
    # Where it starts in the paragraph, in UTF-16 units.
    start: int
    width: float


class Symbol(NamedTuple):
    """An emoji or rare letter, which Qt puts in a PDF with no text behind it."""

    text: str
    x: float
    baseline: float
    width: float
    size: float


def _baseline(style: Style) -> float:
    """Down from the top of a line. It is the same whatever fonts fill in."""
    return style.leading / 2 + style.size * 0.3


def split_text(lines: list[Line], count: int) -> tuple[str, str]:
    """The text of the first `count` lines, and that of the others."""
    head = [line.paragraph for line in lines[:count] if line.number == 0]
    tail = [line.paragraph for line in lines[count:] if line.number == 0]
    if count < len(lines) and lines[count].number:
        units, cut = head[-1].encode("utf-16-le"), 2 * lines[count].start
        head[-1] = units[:cut].decode("utf-16-le")
        tail.insert(0, units[cut:].decode("utf-16-le"))
    return "\n".join(head), "\n".join(tail)


def one_line(text: str) -> str:
    """For a title, bookmark or caption."""
    return " ".join(text[:300].split())


def _x(line: QTextLine, position: int) -> float:
    found: Any = line.cursorToX(position)
    return float(found[0]) / FINE


def _font(face: Face, size: float) -> QFont:
    font = QFont([TITLE_FACE, TEXT_FACE] if face == "title" else [TEXT_FACE])
    font.setPixelSize(round(size * FINE))
    font.setBold(face == "bold")
    font.setItalic(face == "italic")
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # The text face's own spaces are so narrow that some readers run its words together.
    font.setWordSpacing(0 if face == "title" else size * FINE * 0.06)
    # A ligature would drop out of the PDF's searchable text.
    font.setFeature(QFont.Tag("liga"), 0)
    font.setFeature(QFont.Tag("lnum"), face != "title")
    return font


class Typesetter:
    def __init__(self) -> None:
        # The characters that were set, and that no font on this computer has.
        self.missing: set[str] = set()
        self._checked: set[str] = set()
        self._unnamed = {EMOJI_SELECTOR}
        self._font = cache(_font)
        self._emoji = Emoji()
        self._set = lru_cache(maxsize=1000)(self._set_anew)

    def lines(self, text: str, style: Style, room: float) -> list[Line]:
        lines: list[Line] = []
        for paragraph in unicodedata.normalize("NFC", text).splitlines():
            lines += self._set(CONTROLS.sub(" ", paragraph), style, room)[1]
        return lines

    def shortened(self, text: str, style: Style, room: float) -> list[Line]:
        """At most one line, which ends in an ellipsis if the text needs more."""
        if len(lines := self.lines(text, style, room)) <= 1:
            return lines
        metrics = QFontMetricsF(self._font(style.face, style.size))
        # Less a point, since a layout rounds widths in its own way.
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, (room - 1) * FINE)
        return self.lines(text, style, room)[:1]

    def draw(
        self, painter: QPainter, lines: Iterable[Line], x: float, y: float, colour: str
    ) -> None:
        painter.save()
        painter.scale(1 / FINE, 1 / FINE)
        painter.setPen(QColor(colour))
        for line in lines:
            shaped = self._set(line.paragraph, line.style, line.room)[0].lineAt(line.number)
            top = (y + _baseline(line.style)) * FINE - shaped.ascent()
            if line.paragraph.isascii() or self._unnamed.isdisjoint(line.paragraph):
                shaped.draw(painter, QPointF(x * FINE, top))
            else:
                for run in shaped.glyphRuns():
                    self._emoji.draw(painter, QPointF(x * FINE, top), run)
            y += line.style.leading
        painter.restore()

    def symbols(self, lines: Iterable[Line], x: float, y: float) -> Iterator[Symbol]:
        for line in lines:
            if not line.paragraph.isascii():
                layout = self._set(line.paragraph, line.style, line.room)[0]
                shaped, at = layout.lineAt(line.number), line.start
                units = line.paragraph.encode("utf-16-le")
                end = line.start + shaped.textLength()
                plain = self._unnamed.isdisjoint(units[2 * at : 2 * end].decode("utf-16-le"))
                while at < end and not plain:
                    start, at = at, layout.nextCursorPosition(at)
                    text = units[2 * start : 2 * at].decode("utf-16-le")
                    if self._unnamed.intersection(text):
                        left, right = sorted(_x(shaped, each) for each in (start, at))
                        baseline = y + _baseline(line.style)
                        yield Symbol(text, x + left, baseline, right - left, line.style.size)
            y += line.style.leading

    def _set_anew(self, text: str, style: Style, room: float) -> tuple[QTextLayout, list[Line]]:
        option = QTextOption(ALIGN[style.align])
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout, lines = QTextLayout(text, self._font(style.face, style.size)), list[Line]()
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(room * FINE)
            width = line.naturalTextWidth() / FINE
            lines.append(Line(text, style, room, len(lines), line.textStart(), width))
        layout.endLayout()
        if not text.isascii():
            self._check(set(text) - self._checked)
        return layout, lines

    def _check(self, characters: set[str]) -> None:
        self._checked |= characters
        for character in characters:
            layout = QTextLayout(character, self._font("text", 10))
            layout.beginLayout()
            layout.createLine()
            layout.endLayout()
            for run in layout.glyphRuns():
                if 0 in run.glyphIndexes():
                    self.missing.add(character)
                elif character > "\uffff" or is_emoji(run.rawFont()):
                    self._unnamed.add(character)
