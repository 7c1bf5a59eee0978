"""Long Python work, run a slice at a time between frames."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from mvm_desktop.model.errors import Refused

T = TypeVar("T")
SLICE_SECONDS = 0.006
# It yields the share that is done.
Steps = Generator[float, None, None]


class SlicedWork(QTimer):
    """Runs one generator at a time. A thread would hold the GIL for longer than a frame."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._advance: Callable[[], None] = self.stop
        self.timeout.connect(self._tick)

    def run(self, work: Generator[None, None, T], done: Callable[[T], object]) -> None:
        def advance() -> None:
            try:
                next(work)
            except StopIteration as finished:
                self.stop()
                done(finished.value)
            except Exception:
                self.stop()
                raise

        self._advance = advance
        self.start(0)

    def _tick(self) -> None:
        self._advance()


class Work(QObject):
    """Sliced work that shows its progress, can be cancelled, and may be refused."""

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
