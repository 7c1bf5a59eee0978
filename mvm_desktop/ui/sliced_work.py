"""Long Python work, run a slice at a time between frames."""

from collections.abc import Callable, Generator
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")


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
