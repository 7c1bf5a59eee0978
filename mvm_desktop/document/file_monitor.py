"""Noticing that the open campaign's file has been moved, replaced or made read-only."""

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer
from shiboken6 import delete

from mvm_desktop.document.guarded import GuardedFile

# Long enough for another program to finish swapping a file.
SETTLE_MILLISECONDS = 200


class FileMonitor(QObject):
    def __init__(self, file: GuardedFile, parent: QObject) -> None:
        super().__init__(parent)
        self._file = file
        self._watcher = QFileSystemWatcher(self)
        self._soon = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._soon.timeout.connect(self._inspect)
        self._watcher.fileChanged.connect(self._inspect_soon)
        self._watcher.directoryChanged.connect(self._inspect_soon)
        self._inspect()

    def _inspect_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _inspect(self) -> None:
        self._file.inspect()
        # A watch ends when its file is replaced.
        path = self._file.path
        wanted = {str(each) for each in (path, path.parent) if each.exists()}
        if unwatched := wanted - {*self._watcher.files(), *self._watcher.directories()}:
            self._watcher.addPaths(list(unwatched))

    def stop(self) -> None:
        self._soon.stop()
        # Or it would go on watching until it was collected.
        delete(self._watcher)
