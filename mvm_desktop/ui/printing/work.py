"""Long work in short slices between events, so that it can show progress and be cancelled."""

from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

from mvm_desktop.model.limits import Refused
from mvm_desktop.sheets.job import Steps

SLICE_SECONDS = 0.006


class Work(QObject):
    advanced = Signal(float)
    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Steps | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.advance)

    @property
    def running(self) -> bool:
        return self._steps is not None

    def start(self, steps: Steps) -> None:
        self.cancel()
        self._steps = steps
        self._timer.start(0)

    def cancel(self) -> None:
        self._timer.stop()
        if self._steps:
            self._steps.close()
        self._steps = None

    def advance(self) -> None:
        until = perf_counter() + SLICE_SECONDS
        try:
            for share in self._steps or ():
                if perf_counter() > until:
                    self.advanced.emit(share)
                    return
        except Refused as error:
            self.cancel()
            self.failed.emit(str(error))
        except BaseException:
            self.cancel()
            raise
        else:
            self.cancel()
            self.finished.emit()
