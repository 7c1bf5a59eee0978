import gc
import threading
import weakref

import pytest
from PySide6.QtCore import QCoreApplication, QTimer

from tests.support.phones import switch_on


def litter():
    """Enough for Python to collect, many times over."""
    for _ in range(20_000):
        cycle = []
        cycle.append(cycle)


def ticking_garbage(freed_on):
    timer = QTimer()
    timer.start(60_000)
    timer.itself = timer
    weakref.finalize(timer, lambda: freed_on.append(threading.current_thread()))
    return timer


def test_a_worker_never_destroys_what_the_window_dropped(launch):
    player, freed_on = launch(), []
    ticking_garbage(freed_on)
    (worker := threading.Thread(target=litter)).start()
    worker.join()
    assert not freed_on
    player.settle()
    assert freed_on == [threading.main_thread()]


@pytest.mark.parametrize("generation", [0, 1])
def test_what_was_in_use_for_a_while_is_freed_too(launch, generation):
    launch()
    freed_on, growing = [], []
    timer = ticking_garbage(freed_on)
    gc.collect(generation)
    del timer
    for _ in range(2000):
        growing.append([[] for _ in range(2 * gc.get_threshold()[0])])
        QCoreApplication.processEvents()
        if freed_on:
            break
    assert freed_on


def test_the_window_wakes_to_collect_only_while_phones_are_on(launch, campaign):
    player = launch(campaign)
    switch_on(player)
    assert player.window.findChild(QTimer, "collecting").isActive()
    player.click("Switch phones off")
    assert not player.window.findChild(QTimer, "collecting")
