"""On macOS, a campaign opened from Finder or the Dock comes as an event, not as an argument."""

from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QDialog

from mvm_desktop.ui.shell.campaigns import open_path
from mvm_desktop.ui.shell.window import Window


class FinderApplication(QApplication):
    """An event filter would do too, but would run Python for every event of every widget."""

    _window: Window | None = None
    _waiting: Path | None = None

    def attend(self, window: Window) -> None:
        self._window = window
        self._open()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._waiting = Path(event.file())
            self._open()
            return True
        return super().event(event)

    def _open(self) -> None:
        window, path = self._window, self._waiting
        if window is None or path is None:
            return
        self._waiting = None
        window.context.store.flush_edits()
        if not window.context.store.document.is_at(path):
            # They are about the campaign that is going.
            for dialog in window.findChildren(QDialog):
                dialog.close()
            open_path(window.context, window, path)
        if window.isMinimized():
            window.showNormal()
        window.activateWindow()
