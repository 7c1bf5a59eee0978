"""Making the text of Qt's PDF read back as it was typed, for searching and copying."""

import re
import unicodedata
from collections.abc import Mapping
from string import digits
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import ArrayObject, IndirectObject, NameObject, NumberObject

from mvm_desktop.sheets.page import Mark, Page, Press
from mvm_desktop.sheets.pdf_objects import added, dictionary, numbers, stream
from mvm_desktop.sheets.style import BODY, STORY, STRONG
from mvm_desktop.sheets.text import Symbol

RANGE = re.compile(r"<(\w{4})> <(\w{4})> (?:<(\w{4})>|\[([^]]*)\])")
# Radicals and Arabic letter forms, which share their glyphs with the characters that people type.
LOOKALIKES = re.compile("[\u2e80-\u2fdf\ufb50-\ufdff\ufe70-\ufeff]")
# A font without outlines has one-byte codes.
SYMBOLS_IN_A_FONT = 255


def figures_page(press: Press) -> list[Mark]:
    """To draw first and throw away. It makes the ten figures the first glyphs of each text font."""
    page = Page(press)
    for style in (BODY, STRONG, STORY):
        page.text(digits, style, 50, 50, 200)
    return page.marks


def _table(texts: Mapping[int, str], width: int) -> bytes:
    """A ToUnicode table, for codes of `width` hexadecimal digits."""
    rows = (
        f"1 beginbfchar\n<{code:0{width}X}> <{text.encode('utf-16-be').hex()}>\nendbfchar"
        for code, text in sorted(texts.items())
    )
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        f"1 begincodespacerange <{'0' * width}> <{'F' * width}> endcodespacerange",
        *rows,
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()


def _as_typed(letter: str) -> str:
    """Qt names a glyph by the lowest code that has it, which makes a space a tab."""
    if letter.isspace() or letter < " ":
        return " "
    plain = unicodedata.normalize("NFKC", letter)
    return plain if LOOKALIKES.match(letter) and len(plain) == 1 else letter


def _letters(table: str) -> dict[int, str]:
    letters = {}
    for first, last, start, listed in RANGE.findall(table.partition("endcodespacerange")[2]):
        glyphs = range(int(first, 16), int(last, 16) + 1)
        codes = [int(code, 16) for code in re.findall(r"\w{4}", listed)]
        codes = codes or [int(start, 16) + step for step in range(len(glyphs))]
        for glyph, code in zip(glyphs, codes, strict=False):
            if code:
                letters[glyph] = _as_typed(chr(code))
    return letters


def mend_fonts(pdf: PdfWriter) -> None:
    """Qt leaves lining figures out of its tables. The first page must be `figures_page`."""

    def fonts(page: Any) -> set[IndirectObject]:
        return set(page["/Resources"]["/Font"].values())

    with_figures = fonts(pdf.pages[0])
    for font in {font for page in pdf.pages for font in fonts(page)}:
        table = font["/ToUnicode"]
        figures = dict(enumerate(digits, 1)) if font in with_figures else {}
        letters = _letters(table.get_data().decode("latin-1"))
        table.set_data(_table(letters | figures, 4))


def _unseen_font(pdf: PdfWriter, texts: list[str]) -> IndirectObject:
    """A font whose codes, from 1, stand for those texts and draw nothing."""
    glyphs = [NumberObject(1), *[NameObject("/none")] * len(texts)]
    font = dictionary(
        Type="Font",
        Subtype="Type3",
        FontBBox=numbers(0, 0, 1000, 1000),
        FontMatrix=numbers(0.001, 0, 0, 0.001, 0, 0),
        FirstChar=1,
        LastChar=len(texts),
        Widths=numbers(*[1000] * len(texts)),
        Encoding=dictionary(Differences=ArrayObject(glyphs)),
        CharProcs=dictionary(none=added(pdf, stream(b"1000 0 0 0 1000 1000 d1"))),
        ToUnicode=added(pdf, stream(_table(dict(enumerate(texts, 1)), 2))),
    )
    return added(pdf, font)


def add_symbols(pdf: PdfWriter, page: PageObject, symbols: list[Symbol]) -> None:
    """Lay unseen text under emoji, and whatever else Qt draws without saying what it is."""
    if not symbols:
        return
    texts = list(dict.fromkeys(symbol.text for symbol in symbols))
    places = {text: divmod(index, SYMBOLS_IN_A_FONT) for index, text in enumerate(texts)}
    resources: Any = page["/Resources"]
    for number, first in enumerate(range(0, len(texts), SYMBOLS_IN_A_FONT)):
        font = _unseen_font(pdf, texts[first : first + SYMBOLS_IN_A_FONT])
        resources["/Font"][NameObject(f"/Symbols{number}")] = font
    rows, height = [], float(page.mediabox.height)
    for text, x, baseline, width, size in symbols:
        number, index = places[text]
        rows.append(
            f"q BT /Symbols{number} {size:.2f} Tf {100 * width / size:.0f} Tz "
            f"{x:.2f} {height - baseline:.2f} Td <{index + 1:02X}> Tj ET Q\n"
        )
    unseen = added(pdf, stream("".join(rows).encode()))
    page[NameObject("/Contents")] = ArrayObject([unseen, page.raw_get("/Contents")])
