"""Long work in short slices between events, so that it can show progress and be cancelled."""

from collections.abc import Generator
from time import perf_counter

from PySide6.QtCore import QObject, Signal

from mvm_desktop.model.errors import Refused
from mvm_desktop.sheets.job import Steps
from mvm_desktop.ui.sliced_work import SlicedWork

SLICE_SECONDS = 0.006


class Work(QObject):
    advanced = Signal(float)
    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Steps | None = None
        self._work = SlicedWork(self)

    @property
    def running(self) -> bool:
        return self._work.isActive()

    def start(self, steps: Steps) -> None:
        self.cancel()
        self._steps = steps
        self._work.run(self._sliced(steps), self._ended)

    def cancel(self) -> None:
        self._work.stop()
        if self._steps:
            self._steps.close()

    def _sliced(self, steps: Steps) -> Generator[None, None, Refused | None]:
        until = perf_counter() + SLICE_SECONDS
        try:
            for share in steps:
                if perf_counter() > until:
                    self.advanced.emit(share)
                    yield
                    until = perf_counter() + SLICE_SECONDS
        except Refused as refusal:
            return refusal
        return None

    def _ended(self, refusal: Refused | None) -> None:
        if refusal:
            self.failed.emit(str(refusal))
        else:
            self.finished.emit()
