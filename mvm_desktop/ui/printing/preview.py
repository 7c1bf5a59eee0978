"""The one print preview, and the ways in to it."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.sheets.job import Job, Steps
from mvm_desktop.sheets.printer import can_cancel, print_job, to_file
from mvm_desktop.sheets.style import Options, Paper
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.files import file_name
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.choices import Choices
from mvm_desktop.ui.printing.pages import Pages
from mvm_desktop.ui.printing.print_dialog import PaperKeeper, printer_for
from mvm_desktop.ui.sliced_work import Work
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Stack,
    announce,
    box,
    column,
    empty_state,
    named,
    repeating,
    row,
    scrolling,
    short,
    styled,
)
from mvm_desktop.ui.widgets.dialogs import choose_save, tell
from mvm_desktop.ui.widgets.focus_order import step_focus

# How many pages are laid out beyond those in view.
AHEAD = 40


def _saving(path: Path) -> tuple[str, str]:
    return f"Saved {short(path.name, 70)}.", "Cancelled. Nothing was saved."


class Preview(QDialog):
    def __init__(
        self,
        context: Context,
        parent: QWidget,
        subject: Subject,
        people: Sequence[Character] = (),
        entries: Sequence[Entry] | None = None,
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle("Print")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._context, self._entries = context, entries
        # What to say when the output is done, and when it is cancelled.
        self._endings = ("", "")
        self._choices = Choices(context, subject, people, entries is not None)
        self.job = self._job(self._choices.options)
        self._laying_out, self._output = Work(self), Work(self)
        self.setLayout(row(self._panel(), self._desk(), spacing=0))
        self._choices.changed.connect(self._choose)
        self._laying_out.advanced.connect(self._show_pages)
        self._laying_out.finished.connect(self._show_pages)
        self._laying_out.failed.connect(self._failed)
        self._output.advanced.connect(self._show_progress)
        self._output.finished.connect(self._finished)
        self._output.failed.connect(self._failed)
        for signal in (self.finished, context.store.replaced):
            signal.connect(self._stop)
        context.store.replaced.connect(self.close)
        QShortcut(QKeySequence.StandardKey.Print, self, self._print.click)
        QShortcut(QKeySequence.StandardKey.Save, self, self._save.click)
        self.resize((parent.window().size() - QSize(40, 40)).expandedTo(QSize(900, 600)))
        self._choose()
        self._print.setFocus()

    @property
    def busy(self) -> bool:
        return self._laying_out.running or self._output.running

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def _panel(self) -> QWidget:
        self._print = Button("Print…", self._choose_printer, "primary")
        self._save = Button("Save as PDF…", self._choose_file)
        self._progress = named(QProgressBar(), "Progress")
        self._cancel = Button("Cancel", self._cancelled)
        self._warning = Label(role="small", tone="coral", wrap=True)
        self._status = Label(role="small", tone="aqua", wrap=True)
        self._ready = box(row(self._save, self._print))
        self._working = box(row(self._progress, self._cancel))
        self._working.hide()
        foot = (self._warning, self._status, self._ready, self._working)
        top = row(Label("Print", "title", "gold"), None, Button("Close", self.close, "quiet"))
        panel = box(column(top, scrolling(column(self._choices)), *foot, margin=16), "bar")
        panel.setFixedWidth(theme.scaled(310))
        return panel

    def _desk(self) -> QWidget:
        self._pages = Pages(self.job)
        self._pages.moved.connect(self._show_place)
        self._pages.moved.connect(self._look_ahead)
        blank = Button("Print blank sheets", lambda: self._choices.choose(Subject.BLANK), "primary")
        text = "Make characters and play a scene, and their pages will be here."
        self._nothing = empty_state("Nothing to print yet", text, blank)
        self._stack = Stack(self._pages, self._nothing)
        self._place = Label(tone="muted", centre=True)
        self._place.setMinimumWidth(theme.scaled(170))
        self._back = repeating(
            Button("‹ Back", lambda: self._pages.turn(-1), "quiet", "Earlier pages")
        )
        self._on = repeating(Button("Next ›", lambda: self._pages.turn(1), "quiet", "Later pages"))
        zoom = Button("Zoom in", role="quiet")
        zoom.setCheckable(True)
        zoom.toggled.connect(self._pages.zoom)
        zoom.toggled.connect(lambda on: zoom.setText("Zoom out" if on else "Zoom in"))
        self._bar = box(row(80, None, self._back, self._place, self._on, None, zoom, margin=4))
        return box(column(self._stack, styled(self._bar, "bar"), spacing=0))

    def _job(self, options: Options) -> Job:
        context, choices = self._context, self._choices
        return Job(
            choices.subject,
            options,
            context.campaign,
            context.store.records,
            context.pictures.deck,
            choices.cast,
            None if choices.whole_story else self._entries,
        )

    def _choose(self) -> None:
        if self.job.subject is not self._choices.subject:
            self._pages.verticalScrollBar().setValue(0)
        self.job = self._job(self._choices.options)
        self._pages.show_job(self.job)
        self._status.hide()
        self._laying_out.cancel()
        self._show_pages()

    def _look_ahead(self) -> None:
        wanted = self._pages.in_view.stop + AHEAD
        if not (self.job.complete or self._laying_out.running) and len(self.job.pages) < wanted:
            self._laying_out.start(self.job.lay_out(wanted + AHEAD // 2))

    def _show_pages(self) -> None:
        empty = self.job.complete and not self.job.pages
        self._stack.turn_to(self._nothing if empty else self._pages)
        self._bar.setVisible(not empty)
        self._ready.setEnabled(not empty)
        self._warn(self.job)
        self._pages.refresh()
        self._show_place()
        self._look_ahead()

    def _warn(self, job: Job) -> None:
        self._warning.setText(job.warning)
        self._warning.setVisible(bool(job.warning))

    def _show_place(self) -> None:
        shown, total = self._pages.in_view, len(self.job.pages)
        which = f"Pages {shown.start + 1}–{shown.stop}" if len(shown) > 1 else f"Page {shown.stop}"
        more = "" if self.job.complete else "+"
        self._place.setText(f"{which} of {total:,}{more}" if total else "")

    def _choose_file(self) -> None:
        name = file_name(self.job.title, ".pdf")
        choose_save(self, "Save as PDF", "PDF (*.pdf)", name, self._write)

    def _write(self, path: Path) -> None:
        from mvm_desktop.sheets.pdf import write_pdf  # pypdf is slow to import.

        job = self._job(self.job.options)
        self._begin(job, write_pdf(job, path), *_saving(path))

    def _choose_printer(self) -> None:
        self._printer = printer_for(self.job)
        dialog = QPrintDialog(self._printer, self)
        PaperKeeper(dialog, self.job.options.paper)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(self._send)
        QDialog.open(dialog)

    def _send(self) -> None:
        printer, options = self._printer, self.job.options
        size = printer.pageLayout().pageSize()
        paper = next((each for each in Paper if each.page_size.isEquivalentTo(size)), options.paper)
        job = self._job(replace(options, paper=paper, fillable=False))
        if to_file(printer):
            endings = _saving(Path(printer.outputFileName()))
        else:
            sent = "Nothing was printed" if can_cancel(printer) else "Some pages may still print"
            endings = (
                f"In the queue for {short(printer.printerName(), 70)}.",
                f"Cancelled. {sent}.",
            )
        self._begin(job, print_job(job, printer), *endings)

    def _begin(self, job: Job, steps: Steps, done: str, cancelled: str) -> None:
        self._endings = (done, cancelled)

        def watched() -> Steps:
            yield from steps
            # The preview may not have reached every page.
            self._warn(job)

        self._output.start(watched())
        self._show_progress(0)
        self._show_working("")

    def _show_progress(self, share: float) -> None:
        self._progress.setValue(round(100 * share))

    def _show_working(self, status: str) -> None:
        working = self._output.running
        self._choices.setEnabled(not working)
        self._ready.setVisible(not working)
        self._working.setVisible(working)
        (self._cancel if working else self._save).setFocus()
        self._status.setText(status)
        self._status.setVisible(bool(status))
        if status:
            announce(self, status)

    def _finished(self) -> None:
        self._show_working(self._endings[0])

    def _cancelled(self) -> None:
        self._output.cancel()
        self._show_working(self._endings[1])

    def _failed(self, cause: str) -> None:
        self._show_working("")
        tell(self, "That did not print", cause)

    def _stop(self) -> None:
        self._laying_out.cancel()
        self._output.cancel()
