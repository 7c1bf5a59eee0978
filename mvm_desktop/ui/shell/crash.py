"""Telling the player of an error that nothing expected."""

import platform
import sqlite3
import sys
import traceback
from contextlib import suppress
from pathlib import PurePath

from PySide6.QtCore import QTimer, qVersion
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from mvm_desktop import __version__
from mvm_desktop.folders import APP_NAME
from mvm_desktop.ui import theme
from mvm_desktop.ui.shell.window import Window
from mvm_desktop.ui.widgets.basics import Label, named
from mvm_desktop.ui.widgets.omen import Omen

MOST_FRAMES = 40
MOST_CAUSES = 5


def details(error: BaseException) -> str:
    """Only places in the code and kinds of error: a message or a value might name a hidden card."""
    lines = [
        f"{APP_NAME} {__version__}, Python {platform.python_version()}, Qt {qVersion()}, "
        f"SQLite {sqlite3.sqlite_version}, {platform.system()} {platform.release()}"
    ]
    cause: BaseException | None = error
    while cause and len(lines) <= MOST_CAUSES:
        name = cause.name if isinstance(cause, NameError | ImportError) else ""
        heading = f"{'' if cause is error else 'After '}{type(cause).__name__} {name or ''}"
        places = [
            f"  {'/'.join(PurePath(frame.f_code.co_filename).parts[-3:])}:{line} "
            f"in {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(cause.__traceback__)
        ]
        lines.append("\n".join([heading.strip(), *places[::-1][:MOST_FRAMES]]))
        cause = cause.__cause__ or cause.__context__
    return "\n".join(lines)


class CrashDialog(Omen):
    def __init__(self, window: Window, text: str) -> None:
        context = window.context
        state = "All that you did before this is saved. " * context.has_campaign
        if context.trouble:
            state = "The campaign is still open here, but it is not being saved. "
        advice = Label(f"{state}If the screen looks wrong, go to the start screen.", wrap=True)
        shown = named(QPlainTextEdit(text), "Details")
        shown.setReadOnly(True)
        shown.setTabChangesFocus(True)
        shown.setFont(theme.font("small"))
        note = Label("The details name no card and hold nothing that you typed.", "small", "muted")
        super().__init__(context, window, "Something went wrong", advice, shown, note, height=260)

        def copy() -> bool:
            QApplication.clipboard().setText(text)
            button.setText("Copied")
            return False

        def start_afresh() -> None:
            context.settling.emit()
            context.replaced.emit()
            context.go("start")

        self.buttons.insertWidget(0, button := self.add_button("Copy the details", copy))
        self.add_button("Start screen", start_afresh)
        self.add_button("Carry on", primary=True).setFocus()


def report_crash(window: Window, error: BaseException) -> None:
    print(text := details(error), file=sys.stderr)
    if sys.flags.dev_mode:
        traceback.print_exception(error)
    # Later, since this may be in the middle of painting. One dialog serves a run of errors.
    QTimer.singleShot(0, window, lambda: _show(window, text))


def _show(window: Window, text: str) -> None:
    if any(each.isVisible() for each in window.findChildren(CrashDialog)):
        return
    # An error here must not call this again. The first has been printed.
    with suppress(Exception):
        window.context.settling.emit()
        if window.current:
            # Others will gather round to look, so cover any hand.
            window.current.leave()
            window.current.refresh()
    with suppress(Exception):
        CrashDialog(window, text).open()
