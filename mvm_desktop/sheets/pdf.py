"""A job as a PDF file. Qt draws it, and pypdf adds what Qt cannot: bookmarks and form fields."""

import re
import unicodedata
from io import BytesIO
from pathlib import Path
from string import digits
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import ArrayObject, Fit, IndirectObject, NameObject, NumberObject
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPdfWriter

from mvm_desktop.folders import APP_NAME
from mvm_desktop.model.limits import Refused
from mvm_desktop.sheets.forms import Form
from mvm_desktop.sheets.job import Job, Steps
from mvm_desktop.sheets.output import paint_pages
from mvm_desktop.sheets.page import Mark, Page
from mvm_desktop.sheets.style import BODY, STORY, STRONG
from mvm_desktop.sheets.text import FINE, one_line
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.storage.files import write_bytes

RANGE = re.compile(r"<(\w{4})> <(\w{4})> (?:<(\w{4})>|\[([^]]*)\])")
# Radicals and Arabic letter forms, which share their glyphs with the characters that people type.
LOOKALIKES = re.compile("[\u2e80-\u2fdf\ufb50-\ufdff\ufe70-\ufeff]")


def _figures(job: Job) -> list[Mark]:
    """A page to throw away, which makes the ten figures the first glyphs of each text font."""
    page = Page(job.press)
    for style in (BODY, STRONG, STORY):
        page.text(digits, style, 50, 50, 200)
    return page.marks


def _mended(table: str, figures: bool) -> str:
    """A font's table from glyphs to text, put right for searching and copying.

    Qt leaves out lining figures, and takes the lowest code for a glyph, so a space is a tab.
    """
    head, _, rest = table.partition("endcodespacerange")
    letters: dict[int, str] = {}
    for first, last, start, listed in RANGE.findall(rest):
        glyphs = range(int(first, 16), int(last, 16) + 1)
        codes = [int(code, 16) for code in re.findall(r"\w{4}", listed)]
        codes = codes or [int(start, 16) + step for step in range(len(glyphs))]
        letters |= {glyph: chr(code) for glyph, code in zip(glyphs, codes, strict=False) if code}
    if figures:
        letters |= dict(enumerate(digits, 1))
    rows = []
    for glyph, letter in sorted(letters.items()):
        typed = unicodedata.normalize("NFKC", letter) if LOOKALIKES.match(letter) else letter
        text = " " if letter.isspace() or letter < " " else typed if len(typed) == 1 else letter
        rows.append(f"1 beginbfchar <{glyph:04X}> <{ord(text):04X}> endbfchar")
    return "\n".join([f"{head}endcodespacerange", *rows, rest[rest.index("endcmap") :]])


def _mend_fonts(pdf: PdfWriter) -> None:
    def fonts(number: int) -> set[IndirectObject]:
        page: Any = pdf.pages[number]
        return set(page["/Resources"]["/Font"].values())

    with_figures = fonts(0)
    for font in set().union(*map(fonts, range(len(pdf.pages)))):
        table = font["/ToUnicode"]
        table.set_data(_mended(table.get_data().decode(), font in with_figures).encode())


def _keep_only(pdf: PdfWriter, pages: list[PageObject]) -> None:
    """In one step, since removing pages one by one takes time in the square of their number."""
    tree: Any = pdf.root_object["/Pages"]
    tree[NameObject("/Kids")] = ArrayObject(page.indirect_reference for page in pages)
    tree[NameObject("/Count")] = NumberObject(len(pages))


def _spare_campaigns(path: Path) -> None:
    """Refuse to write over a campaign, whatever it is called."""
    try:
        CampaignFile.open(path).close()
    except (Refused, OSError):
        return
    raise Refused(f"{path} is a campaign. Choose another name for the PDF.")


def write_pdf(job: Job, path: Path) -> Steps:
    """The file is replaced in the last step, or not at all."""
    _spare_campaigns(path)
    yield from job.lay_out()
    if not job.pages:
        raise Refused("There is nothing to print.")
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    device = QPdfWriter(buffer)
    device.setPageSize(job.options.paper.page_size)
    device.setPageMargins(QMarginsF())
    device.setResolution(72 * FINE)
    device.setTitle(job.title)
    device.setCreator(APP_NAME)
    # Each field's value is drawn on a page of its own, which becomes the field's appearance.
    values = [[field.mark] for page in job.pages for field in page.fields if field.value]
    drawing = [_figures(job), *(page.marks for page in job.pages), *values]
    for share in paint_pages(job, device, drawing):
        yield share * 0.8
    pdf = PdfWriter(clone_from=BytesIO(buffer.data().data()))
    yield 0.85
    _mend_fonts(pdf)
    drawn = list(pdf.pages)
    form = Form(pdf, iter(drawn[1 + len(job.pages) :]))
    for number, (page, target) in enumerate(zip(job.pages, drawn[1:], strict=False)):
        for title, top in page.bookmarks:
            fit = Fit.xyz(0, job.press.area.height() - top)
            pdf.add_outline_item(title=one_line(title), page_number=target, fit=fit)
        form.add(target, page.fields)
        yield 0.85 + 0.1 * number / len(job.pages)
    _keep_only(pdf, drawn[1 : 1 + len(job.pages)])
    pdf.write(finished := BytesIO())
    yield 1
    write_bytes(path, finished.getvalue())
