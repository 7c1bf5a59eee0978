"""Watching the open campaign's file, and backing it up on a worker thread."""

from contextlib import suppress
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from mvm_desktop.document.guarded import GuardedFile
from mvm_desktop.model.limits import Refused
from mvm_desktop.storage.backups import back_up, back_up_unsaved, folder_for
from mvm_desktop.storage.campaign_format import Damaged

BACKUP_MILLISECONDS = 10 * 60 * 1000
# Long enough for another program to finish swapping a file.
SETTLE_MILLISECONDS = 200


class Keeper(QObject):
    # Why no backup could be made. It is said once, and not at each later try.
    failed = Signal(str)
    _refused = Signal(object)

    def __init__(self, file: GuardedFile, parent: QObject) -> None:
        super().__init__(parent)
        self._file, self._folder = file, folder_for(file.path)
        self._worker: Thread | None = None
        self._backed_up: str | None = None
        self._complained = self._stopped = False
        self._watcher = QFileSystemWatcher(self)
        self._soon = QTimer(self, singleShot=True, interval=SETTLE_MILLISECONDS)
        self._soon.timeout.connect(self._look)
        self._watcher.fileChanged.connect(self._stirred)
        self._watcher.directoryChanged.connect(self._stirred)
        self._rounds = QTimer(self, interval=BACKUP_MILLISECONDS)
        self._rounds.timeout.connect(self.back_up)
        self._refused.connect(self._report)

    def start(self) -> None:
        self._rounds.start()
        self._look()
        self.back_up()

    def _stirred(self) -> None:
        if not (self._stopped or self._soon.isActive()):
            self._soon.start()

    def _look(self) -> None:
        self._file.inspect()
        # A watch ends when its file is replaced.
        path = self._file.path
        wanted = {str(each) for each in (path, path.parent) if each.exists()}
        if unwatched := wanted - {*self._watcher.files(), *self._watcher.directories()}:
            self._watcher.addPaths(list(unwatched))

    def back_up(self) -> None:
        """If anything has changed since the last."""
        file = self._file
        if file.seal == self._backed_up or (self._worker and self._worker.is_alive()):
            return
        if not file.trouble:
            self._worker = Thread(target=self._work, args=(file.path, file.seal))
            self._worker.start()
        elif file.at_risk:
            with suppress(Refused):
                back_up_unsaved(file, self._folder)

    def _work(self, path: Path, seal: str) -> None:
        try:
            back_up(path, self._folder, self._file.ours)
            self._backed_up = seal
        except Refused as error:
            if not self._stopped:
                self._refused.emit(error)

    def _report(self, error: Refused) -> None:
        if self._stopped:
            return
        self._file.inspect()
        if isinstance(error, Damaged):
            self._file.cast_off(str(error), intact=True)
        elif not (self._complained or self._file.trouble):
            self._complained = True
            self.failed.emit(str(error))

    def wait(self) -> None:
        if self._worker:
            self._worker.join()

    def stop(self) -> None:
        self._stopped = True
        self._soon.stop()
        self._rounds.stop()
        self.wait()
        self.deleteLater()
