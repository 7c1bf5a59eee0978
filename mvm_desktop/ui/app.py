"""Starting the app."""

import gc
import linecache
import signal
import sys
from pathlib import Path
from random import Random

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from mvm_desktop import __version__, log
from mvm_desktop.document.store import CampaignStore
from mvm_desktop.folders import APP_NAME, ASSETS
from mvm_desktop.sheets.fonts import load_fonts
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.garbage import collect_between_events
from mvm_desktop.ui.shell.campaigns import open_path
from mvm_desktop.ui.shell.crash import report_crash, report_failed_launch
from mvm_desktop.ui.shell.finder import FinderApplication
from mvm_desktop.ui.shell.session import quit_with_session
from mvm_desktop.ui.shell.window import Window
from mvm_desktop.ui.table.tutorial import play_example

# The style is named here because `setStyle` has PySide build all of QStyle's enumerations.
ARGUMENTS = ["mvm-desktop", "-style", "fusion"]


def start(
    app: QApplication, path: Path | None = None, example: bool = False, chance: Random | None = None
) -> Window:
    """Show the example, that campaign, the last campaign, or else the start screen."""
    log.note_start()
    collect_between_events()
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("mvm-desktop")
    app.setWindowIcon(QIcon(str(ASSETS / "icons" / "app.svg")))
    load_fonts()
    context = Context(CampaignStore(chance))
    window = Window(app, context)
    # First, so that the screen is laid out once, at its real size.
    window.show()
    if path is None and context.settings.recent and context.settings.reopen_last:
        path = Path(context.settings.recent[0])
    try:
        if example:
            play_example(context)
        elif path is None or not open_path(context, window, path):
            context.navigation.go("start")
    except Exception as error:
        # As Qt does with an error in a slot.
        sys.excepthook(type(error), error, error.__traceback__)
    return window


def run(path: Path | None, example: bool) -> int:
    # PySide has read the source of each module into it.
    linecache.clearcache()
    # Every action is already saved, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "win32" and not hasattr(sys, "frozen"):
        from ctypes import windll

        # Or the taskbar takes it for Python. A packaged app is known by its own .exe.
        windll.shell32.SetCurrentProcessExplicitAppUserModelID("MVMDesktop.App")
    app = FinderApplication(ARGUMENTS) if sys.platform == "darwin" else QApplication(ARGUMENTS)
    # A worker that reads pictures needs the GIL for a moment between one and the next.
    sys.setswitchinterval(0.0005)
    errors: list[BaseException] = []
    sys.excepthook = lambda _, error, __: errors.append(error)
    try:
        window = start(app, path, example)
    finally:
        sys.excepthook = sys.__excepthook__
    sys.excepthook = lambda _, error, __: report_crash(window, error)
    if errors:
        report_failed_launch(window, errors[0])
    quit_with_session(app, window)
    if isinstance(app, FinderApplication):
        app.attend(window)
    gc.freeze()
    return QApplication.exec()
