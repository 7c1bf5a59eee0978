"""Backing the open campaign up, on a worker thread."""

from contextlib import suppress
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from mvm_desktop.document.guarded import GuardedFile
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.backup_folders import Occasion, folder_for
from mvm_desktop.storage.backups import back_up, back_up_unsaved
from mvm_desktop.storage.campaign_format import Damaged

BACKUP_MILLISECONDS = 10 * 60 * 1000


class BackupScheduler(QObject):
    # Why no backup could be made. It is said once, and not at each later try.
    failed = Signal(str)
    _refused = Signal(object)

    def __init__(self, file: GuardedFile, parent: QObject) -> None:
        super().__init__(parent)
        self._file, self._folder = file, folder_for(file.path)
        self._worker: Thread | None = None
        self._backed_up: str | None = None
        self._complained = self._stopped = False
        self._timer = QTimer(self, interval=BACKUP_MILLISECONDS)
        self._timer.timeout.connect(self.back_up)
        self._refused.connect(self._report)

    def start(self) -> None:
        self._timer.start()
        self.back_up()

    def back_up(self) -> None:
        """If anything has changed since the last."""
        file = self._file
        if file.revision == self._backed_up or (self._worker and self._worker.is_alive()):
            return
        if not file.save_error:
            self._worker = Thread(target=self._work, args=(file.path, file.revision))
            self._worker.start()
        elif file.at_risk:
            with suppress(Refused):
                back_up_unsaved(file, self._folder)

    def _work(self, path: Path, revision: str) -> None:
        try:
            occasion = Occasion.OPENING if self._backed_up is None else Occasion.ROUTINE
            back_up(path, self._folder, self._file.ours, occasion)
            self._backed_up = revision
        except Refused as error:
            if not self._stopped:
                self._refused.emit(error)

    def _report(self, error: Refused) -> None:
        if self._stopped:
            return
        self._file.inspect()
        if isinstance(error, Damaged):
            self._file.fall_back_to_memory(str(error), intact=True)
        elif not (self._complained or self._file.save_error):
            self._complained = True
            self.failed.emit(str(error))

    def wait(self) -> None:
        if self._worker:
            self._worker.join()

    def stop(self) -> None:
        self._stopped = True
        self._timer.stop()
        self.wait()
