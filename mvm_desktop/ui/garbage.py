"""Collecting garbage on the window's thread alone.

Python collects on whichever thread happens to allocate. A `QObject` destroyed on a worker leaves
its timers and watches with the window's event loop, which crashes when one of them is next due.
"""

import gc
from functools import cache

from PySide6.QtCore import QAbstractEventDispatcher, QObject, QTimer

# Like Python, look through the oldest objects only once there are this many times as many.
GROWTH = 1.25
WAKING_MILLISECONDS = 5000


class _Collector(QObject):
    def __init__(self, loop: QAbstractEventDispatcher) -> None:
        super().__init__(loop)
        self._middling = self._survivors = 0
        loop.awake.connect(self._collect_if_due)

    def _collect_if_due(self) -> None:
        (young, _, turns), (most, batches, most_turns) = gc.get_count(), gc.get_threshold()
        if young <= most:
            return
        # By objects, not collections: one event can make many batches, and the pause would grow.
        self._middling += young
        if self._middling <= most * batches:
            gc.collect(0)
            return
        self._middling = 0
        if turns > most_turns and len(gc.get_objects(2)) > GROWTH * self._survivors:
            gc.collect()
            self._survivors = len(gc.get_objects(2))
        else:
            gc.collect(1)


@cache
def collect_between_events() -> QObject:
    """From now on. It adds no timer, so an idle app stays asleep."""
    gc.disable()
    return _Collector(QAbstractEventDispatcher.instance())


def wake_to_collect(owner: QObject) -> None:
    """For as long as `owner` lives, whose thread makes garbage while the window sleeps."""
    timer = QTimer(owner, interval=WAKING_MILLISECONDS)
    timer.setObjectName("collecting")
    timer.start()
