"""The system's print dialog, starting from what the preview shows."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QComboBox, QDialog

from mvm_desktop.sheets.job import Job
from mvm_desktop.sheets.style import Paper
from mvm_desktop.sheets.subjects import Subject


def printer_for(job: Job) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(job.options.paper.page_size)
    printer.setDocName(job.title)
    if job.subject is Subject.DECK:
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
    return printer


class PaperKeeper(QObject):
    """Keeps the preview's paper until another is chosen under Properties.

    The dialog that Qt draws on Linux would put the queue's default in its place.
    """

    def __init__(self, dialog: QPrintDialog, paper: Paper) -> None:
        super().__init__(dialog)
        self._printer, self._size = dialog.printer(), paper.page_size
        self._chosen = False
        if printers := dialog.findChild(QComboBox, "printers"):
            # Each printer has Properties of its own, made when they are first wanted.
            printers.currentIndexChanged.connect(self._forget)
            dialog.installEventFilter(self)
            dialog.accepted.connect(self._restore)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ChildPolished:
            # Not `event.child()`, which PySide would take for deleted along with the event.
            for properties in watched.findChildren(QDialog):
                properties.installEventFilter(self)
        elif event.type() == QEvent.Type.Show and isinstance(watched, QDialog):
            self._offer(watched)
        return False

    def _offer(self, properties: QDialog) -> None:
        sizes = properties.findChild(QComboBox, "pageSizeCombo")
        if self._chosen or not sizes:
            return
        properties.accepted.connect(self._remember)
        for index in range(sizes.count()):
            if (size := sizes.itemData(index)) and size.isEquivalentTo(self._size):
                sizes.setCurrentIndex(index)
                return

    def _remember(self) -> None:
        self._chosen = True

    def _forget(self) -> None:
        self._chosen = False

    def _restore(self) -> None:
        if not self._chosen:
            self._printer.setPageSize(self._size)
