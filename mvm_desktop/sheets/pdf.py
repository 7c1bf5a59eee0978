"""A job as a PDF file. Qt draws it, and pypdf adds what Qt cannot: bookmarks and form fields."""

from io import BytesIO
from pathlib import Path
from typing import Any

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, Fit, NameObject, NumberObject
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPdfWriter

from mvm_desktop.folders import APP_NAME
from mvm_desktop.model.errors import Refused
from mvm_desktop.sheets.forms import Form
from mvm_desktop.sheets.job import Job, Steps
from mvm_desktop.sheets.output import paint_pages
from mvm_desktop.sheets.searchable_text import add_symbols, figures_page, mend_fonts
from mvm_desktop.sheets.text import FINE, one_line
from mvm_desktop.storage.campaign_format import refuse_to_overwrite_campaign
from mvm_desktop.storage.files import export_bytes


def _keep_only(pdf: PdfWriter, pages: list[PageObject]) -> None:
    """In one step, since removing pages one by one takes time in the square of their number."""
    tree: Any = pdf.root_object["/Pages"]
    tree[NameObject("/Kids")] = ArrayObject(page.indirect_reference for page in pages)
    tree[NameObject("/Count")] = NumberObject(len(pages))


def write_pdf(job: Job, path: Path) -> Steps:
    """The file is replaced in the last step, or not at all."""
    refuse_to_overwrite_campaign(path)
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
    drawing = [figures_page(job.press), *(page.marks for page in job.pages), *values]
    for share in paint_pages(job, device, drawing):
        yield share * 0.8
    pdf = PdfWriter(clone_from=PdfReader(BytesIO(buffer.data().data())))
    yield 0.85
    mend_fonts(pdf)
    drawn = list(pdf.pages)
    form = Form(pdf, iter(drawn[1 + len(job.pages) :]))
    for number, (page, target) in enumerate(zip(job.pages, drawn[1:], strict=False)):
        for title, top in page.bookmarks:
            fit = Fit.xyz(0, job.press.area.height() - top)
            pdf.add_outline_item(title=one_line(title), page_number=target, fit=fit)
        form.add(target, page.fields)
        add_symbols(pdf, target, page.symbols)
        yield 0.85 + 0.1 * number / len(job.pages)
    _keep_only(pdf, drawn[1 : 1 + len(job.pages)])
    pdf.write(finished := BytesIO())
    yield 1
    export_bytes(path, finished.getvalue())
