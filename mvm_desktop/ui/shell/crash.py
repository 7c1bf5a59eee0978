"""Telling the player of an error that nothing expected."""

import sys
import traceback
from contextlib import suppress

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from mvm_desktop import log
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.shell.window import Window
from mvm_desktop.ui.widgets.alert_dialog import AlertDialog
from mvm_desktop.ui.widgets.basics import Label, text_box


def _start_afresh(context: Context) -> None:
    context.store.flush_edits()
    context.store.replaced.emit()
    context.navigation.go("start")


class CrashDialog(AlertDialog):
    def __init__(self, window: Window, text: str) -> None:
        context = window.context
        state = "All that you did before this is saved. " if context.store.has_campaign else ""
        if context.store.save_error:
            state = "The campaign is still open here, but it is not being saved. "
        advice = Label(f"{state}If the screen looks wrong, go to the start screen.", wrap=True)
        shown = text_box("Details", read_only=True)
        shown.setPlainText(text)
        shown.setFont(theme.font("small"))
        note = Label("The details name no card and hold nothing that you typed.", "small", "muted")
        super().__init__(context, window, "Something went wrong", advice, shown, note, height=260)

        def copy() -> bool:
            QApplication.clipboard().setText(text)
            button.setText("Copied")
            return False

        self.buttons.insertWidget(0, button := self.add_button("Copy the details", copy))
        self.add_button("Start screen", lambda: _start_afresh(context))
        self.add_button("Carry on", primary=True).setFocus()


def report_crash(window: Window, error: BaseException) -> None:
    print(text := log.describe(error), file=sys.stderr)
    log.note_error(error)
    if sys.flags.dev_mode:
        traceback.print_exception(error)
    # Later, since this may be in the middle of painting. One dialog serves a run of errors.
    QTimer.singleShot(0, window, lambda: _show(window, text))


def report_failed_launch(window: Window, error: BaseException) -> None:
    """The next launch begins at the start screen too, rather than meet the same error."""
    report_crash(window, error)
    window.context.store.preferences.configure(reopen_last=False)
    _start_afresh(window.context)


def _show(window: Window, text: str) -> None:
    if any(each.isVisible() for each in window.findChildren(CrashDialog)):
        return
    # An error here must not call this again. The first has been printed.
    with suppress(Exception):
        window.context.store.flush_edits()
        if window.current:
            # Others will gather round to look, so cover any hand.
            window.current.leave()
            window.current.refresh()
    with suppress(Exception):
        CrashDialog(window, text).open()
