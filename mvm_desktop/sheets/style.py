"""Paper, inks and type. Nothing here depends on the screen or its theme. Lengths are points."""

from enum import StrEnum
from typing import Literal, NamedTuple

from msgspec import Struct
from PySide6.QtCore import QLocale, QMarginsF, QRectF
from PySide6.QtGui import QPageSize

MM = 72 / 25.4
SMALLEST = 8
# Some inkjets cannot reach the last 14.7 mm of a page.
MARGINS = QMarginsF(36, 36, 36, 42)
LETTER_COUNTRIES = "US CA MX PR PH CL CO VE CR GT SV NI PA BZ DO GU AS VI MP UM"


class Paper(StrEnum):
    A4 = "A4"
    LETTER = "Letter"

    @classmethod
    def local(cls, locale: QLocale | None = None) -> "Paper":
        country = QLocale.territoryToCode((locale or QLocale.system()).territory())
        return cls.LETTER if country in LETTER_COUNTRIES.split() else cls.A4

    @property
    def page_size(self) -> QPageSize:
        return QPageSize(QPageSize.PageSizeId[self.value])

    @property
    def area(self) -> QRectF:
        return QRectF(self.page_size.rectPoints())


class Options(Struct, frozen=True):
    paper: Paper
    ink_saver: bool = False
    fillable: bool = False
    npc_notes: bool = False


class Inks(Struct, frozen=True):
    """Colours by their use. An empty one is not printed."""

    text: str
    muted: str
    heading: str
    gold: str
    rule: str
    wash: str
    # Pale enough to take a pencil mark.
    marked: str
    heart: str
    heartless: str
    # A masthead's ground, its three planes of scenery, and the type on it.
    night: str
    ray: str
    city: str
    sea: str
    title: str
    subtitle: str


COLOUR = Inks(
    text="#0d1226", muted="#4f5470", heading="#16204a", gold="#b9852a", rule="#c9bc9a",
    wash="#faf4e4", marked="#ecc56c", heart="#9c1370", heartless="#0b5a94", night="#111938",
    ray="#1a2757", city="#1d3a6b", sea="#1f6f8b", title="#f3d98b", subtitle="#f5ecd7",
)  # fmt: skip
INK_SAVER = Inks(
    text="#000000", muted="#3c3c3c", heading="#000000", gold="#000000", rule="#a0a0a0",
    wash="", marked="#bdbdbd", heart="#000000", heartless="#000000", night="",
    ray="", city="", sea="", title="#000000", subtitle="#000000",
)  # fmt: skip
WHITE = "#ffffff"

Face = Literal["title", "text", "bold", "italic"]


class Style(NamedTuple):
    face: Face
    size: float
    align: Literal["left", "centre", "right"] = "left"

    @property
    def leading(self) -> float:
        return self.size * 1.2

    def at(self, size: float) -> "Style":
        return self._replace(size=size)

    @property
    def centred(self) -> "Style":
        return self._replace(align="centre")

    @property
    def right(self) -> "Style":
        return self._replace(align="right")


HEADING = Style("title", 12)
FIGURE = Style("bold", 16, "centre")
STRONG = Style("bold", 10.5)
BODY = Style("text", 10.5)
STORY = Style("italic", 10.5)
LABEL = Style("bold", SMALLEST)
SMALL = Style("text", SMALLEST)
ASIDE = Style("italic", 8.5)
