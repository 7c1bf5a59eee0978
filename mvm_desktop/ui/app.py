"""Starting the app."""

import gc
import signal
import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from mvm_desktop import __version__
from mvm_desktop.folders import APP_NAME, ASSETS
from mvm_desktop.sheets.fonts import load_fonts
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.screen import load
from mvm_desktop.ui.shell.window import Window

# The style is named here because `setStyle` has PySide build all of QStyle's enumerations.
ARGUMENTS = ["mvm-desktop", "-style", "fusion"]
# The longest wait for a window that may have started minimised.
FIRST_FRAME_MILLISECONDS = 500


def prepare(app: QApplication) -> None:
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("mvm-desktop")


def start(
    app: QApplication, context: Context, path: Path | None = None, example: bool = False,
    catch_errors: bool = False,
) -> Window:  # fmt: skip
    """Show the example, that campaign, the last campaign, or else the start screen."""
    if example:
        # Its first frame has cards, but no words.
        context.after_first_frame(load_fonts)
    else:
        load_fonts()
    window = Window(app, context)
    if catch_errors:
        sys.excepthook = lambda _, error, __: load("shell.crash:report_crash")(window, error)
    if path is None and context.settings.recent:
        path = Path(context.settings.recent[0])
    if example:
        load("table.example:play_example")(context)
    elif path is None or not load("shell.campaigns:open_path")(context, window, path):
        context.go("start")
    window.show()
    return window


def _await_first_frame(app: QApplication, window: Window) -> None:
    patience = QTimer(singleShot=True)
    patience.start(FIRST_FRAME_MILLISECONDS)
    while patience.isActive() and not window.testAttribute(Qt.WidgetAttribute.WA_Mapped):
        app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def _set_icon(app: QApplication) -> None:
    from PySide6.QtGui import QIcon

    app.setWindowIcon(QIcon(str(ASSETS / "icons" / "app.png")))


def run(path: Path | None, example: bool) -> int:
    # Every action is already saved, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "win32" and not hasattr(sys, "frozen"):
        from ctypes import windll

        # Or the taskbar takes it for Python. A packaged app is known by its own .exe.
        windll.shell32.SetCurrentProcessExplicitAppUserModelID("MVMDesktop.App")
    macos = sys.platform == "darwin"
    app: Any = (load("shell.finder:FinderApplication") if macos else QApplication)(ARGUMENTS)
    prepare(app)
    # A worker that reads pictures needs the GIL for a moment between one and the next.
    sys.setswitchinterval(0.0005)
    context = Context()
    context.launching = []
    window = start(app, context, path, example, catch_errors=True)
    if macos:
        app.attend(window)
    _await_first_frame(app, window)
    context.finish_launch()
    _set_icon(app)
    load("shell.slips:Slips")(app, window)
    gc.freeze()
    gc.enable()
    return QApplication.exec()
