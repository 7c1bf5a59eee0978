"""Reading several pictures on two cores, for a frame that waits for them all."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar, TypeVarTuple

from PySide6.QtCore import QObject, QThreadPool
from PySide6.QtGui import QImage

K = TypeVar("K")
Arguments = TypeVarTuple("Arguments")


class SharedReading:
    def __init__(self, parent: QObject) -> None:
        self._pool = QThreadPool(parent)
        self._tried: set[object] = set()

    def each(
        self, read: Callable[[*Arguments], QImage], jobs: Mapping[K, tuple[*Arguments]]
    ) -> Iterator[tuple[K, QImage]]:
        """Every key with its picture, in any order. `read` must let go of the GIL to gain."""
        waiting = deque(jobs)

        def share() -> Iterator[tuple[K, QImage]]:
            while True:
                try:
                    key = waiting.popleft()
                except IndexError:
                    return
                yield key, read(*jobs[key])

        # PySide imports modules at a call's first use, and hangs if a second thread makes that
        # call meanwhile. So the very first picture is read alone.
        if waiting and read not in self._tried:
            self._tried.add(read)
            yield next(share())
        theirs: list[tuple[K, QImage]] = []
        if len(waiting) > 1:
            self._pool.start(lambda: theirs.extend(share()))
        try:
            for done in share():
                yield done
                while theirs:
                    yield theirs.pop()
        finally:
            self._pool.waitForDone()
        yield from theirs
