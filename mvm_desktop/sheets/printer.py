"""A job on the printer that the system's dialog chose."""

import sys

from PySide6.QtPrintSupport import QPrinter

from mvm_desktop.model.errors import Refused
from mvm_desktop.sheets.job import Job, Steps
from mvm_desktop.sheets.output import FAILED, paint_pages


def print_job(job: Job, printer: QPrinter) -> Steps:
    yield from job.lay_out()
    pages, ranges = job.pages, printer.pageRanges()
    # On Linux the dialog hands the range to CUPS, which would apply it a second time.
    spooled = (
        sys.platform == "linux" and printer.outputFormat() == QPrinter.OutputFormat.NativeFormat
    )
    if not (ranges.isEmpty() or spooled):
        pages = [page for number, page in enumerate(pages, 1) if ranges.contains(number)]
    if not pages:
        raise Refused(f"None of those pages exists: the last is page {len(job.pages):,}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages = pages[::-1]
    if not printer.supportsMultipleCopies():
        pages = pages * printer.copyCount()
    printer.setFullPage(True)
    printer.setDocName(job.title)
    yield from paint_pages(job, printer, [page.every_mark for page in pages], printer.abort)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refused(FAILED)
