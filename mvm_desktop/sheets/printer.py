"""A job on the printer that the system's dialog chose."""

from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintEngine, QPrinter

from mvm_desktop.model.errors import Refused
from mvm_desktop.sheets import cups
from mvm_desktop.sheets.job import Job, Steps
from mvm_desktop.sheets.output import FAILED, paint_pages
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.files import export_bytes


def to_file(printer: QPrinter) -> bool:
    return printer.outputFormat() == QPrinter.OutputFormat.PdfFormat


def can_cancel(printer: QPrinter) -> bool:
    """Qt cannot take back what it has drawn for the print systems of Windows and macOS."""
    return to_file(printer) or cups.is_queue(printer)


def _chosen_pages(total: int, printer: QPrinter, ranges: QPageRanges, page_set: str) -> list[int]:
    numbers = list(range(1, total + 1))
    if not ranges.isEmpty():
        numbers = [number for number in numbers if ranges.contains(number)]
    if page_set in ("odd", "even"):
        # Qt's dialog counts odd and even from the page in its “Pages from” box.
        first = max(1, printer.fromPage())
        remainder = 0 if page_set == "odd" else 1
        numbers = [number for number in numbers if (number - first) % 2 == remainder]
    if not numbers:
        raise Refused(f"None of those pages exists: the last is page {total:,}.")
    return numbers[::-1] if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst else numbers


def _backs_follow_faces(numbers: list[int]) -> bool:
    sheets = [(number - 1) // 2 for number in numbers]
    return all(front == back for front, back in zip(sheets[::2], sheets[1::2], strict=False))


def _paint(job: Job, printer: QPrinter, numbers: list[int]) -> Steps:
    printer.setFullPage(True)
    pages = [job.pages[number - 1].every_mark for number in numbers]
    yield from paint_pages(job, printer, pages, printer.abort)
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refused(FAILED)


def print_job(job: Job, printer: QPrinter) -> Steps:
    """Where it `can_cancel`, nothing leaves the app until the last step."""
    options = cups.dialog_options(printer) if cups.is_queue(printer) else {}
    # Pages are chosen here, so CUPS must not choose among them again. With several to a side,
    # though, odd and even mean sides, which only CUPS knows.
    typed = options.pop("page-ranges", "")
    ranges = QPageRanges.fromString(typed) if typed else printer.pageRanges()
    page_set = options.pop("page-set", "") if options.get("number-up", "1") == "1" else ""
    yield from job.lay_out(ranges.lastPage() or inf)
    numbers = _chosen_pages(len(job.pages), printer, ranges, page_set)
    if job.subject is Subject.DECK and not _backs_follow_faces(numbers):
        printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    if not printer.supportsMultipleCopies():
        numbers *= printer.copyCount()
    printer.setDocName(job.title)
    if not can_cancel(printer):
        yield from _paint(job, printer, numbers)
        return
    target, key = printer.outputFileName(), QPrintEngine.PrintEnginePropertyKey.PPK_OutputFileName
    with TemporaryDirectory() as folder:
        # Told to the engine, since `setOutputFileName` would forget the printer and its margins.
        printer.printEngine().setProperty(key, str(draft := Path(folder, "pages.pdf")))
        try:
            yield from _paint(job, printer, numbers)
        finally:
            printer.printEngine().setProperty(key, target)
        # Qt says nothing when the disk fills.
        if not (data := draft.read_bytes()).rstrip().endswith(b"%%EOF"):
            raise Refused(f"There is no room for the pages in {Path(folder).parent}.")
        yield 1
        if to_file(printer):
            export_bytes(Path(target), data)
        else:
            cups.submit(draft, printer, options)
