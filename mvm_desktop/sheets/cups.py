"""Handing a finished file to CUPS.

Qt would do it too, but even for a cancelled job, and without saying whether the queue took it.
"""

import ctypes
import os
import sys
from pathlib import Path

from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintEngine, QPrinter

from mvm_desktop.model.errors import Refused

# Where Qt's dialog leaves its CUPS options, as names and values in turn.
DIALOG_OPTIONS = 0xFE00
SIDES = {
    QPrinter.DuplexMode.DuplexNone: "one-sided",
    QPrinter.DuplexMode.DuplexAuto: "two-sided-long-edge",
    QPrinter.DuplexMode.DuplexLongSide: "two-sided-long-edge",
    QPrinter.DuplexMode.DuplexShortSide: "two-sided-short-edge",
}


class Option(ctypes.Structure):
    _fields_ = (("name", ctypes.c_char_p), ("value", ctypes.c_char_p))


def is_queue(printer: QPrinter) -> bool:
    """macOS has CUPS too, but behind a print system of its own."""
    native = printer.outputFormat() == QPrinter.OutputFormat.NativeFormat
    return native and sys.platform not in ("win32", "darwin")


def dialog_options(printer: QPrinter) -> dict[str, str]:
    words = printer.printEngine().property(QPrintEngine.PrintEnginePropertyKey(DIALOG_OPTIONS))
    return dict(zip(words[::2], words[1::2], strict=True)) if words else {}


def submit(path: Path, printer: QPrinter, options: dict[str, str]) -> None:
    layout = printer.pageLayout()
    settings = {
        "media": layout.pageSize().key(),
        "copies": str(printer.copyCount()),
        "Collate": str(printer.collateCopies()),
        "sides": SIDES[printer.duplex()],
    }
    if layout.orientation() == QPageLayout.Orientation.Landscape:
        settings["landscape"] = ""
    pairs = [Option(name.encode(), value.encode()) for name, value in (settings | options).items()]
    # Qt has loaded it already, to list the queues.
    library = ctypes.CDLL("libcups.so.2")
    library.cupsLastErrorString.restype = ctypes.c_char_p
    queue = printer.printerName().partition("/")[0]
    # CUPS takes at most 255 bytes for a title.
    title = printer.docName().encode()[:255].decode(errors="ignore")
    if not library.cupsPrintFile(
        queue.encode(), os.fsencode(path), title.encode(), len(pairs), (Option * len(pairs))(*pairs)
    ):
        cause = (library.cupsLastErrorString() or b"").decode(errors="replace")
        raise Refused(f"{queue} did not take the pages. {cause}")
