"""A change of each part of a portrait, from the request until the window has the picture."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer, SignalInstance

from benchmarks.report import FRAME_MS, show
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.catalogue import GROUPS
from mvm_desktop.portraits.choosing import random_look, shuffled, variations
from mvm_desktop.portraits.service import PortraitService

TARGET_MS = 100
# The picture in a card that is 1100 pixels tall.
HEIGHT = 960
CHARACTERS = 5


def _timed(ask: Callable[[], None], signal: SignalInstance, count: int = 1) -> float:
    loop, arrivals = QEventLoop(), []

    def arrived() -> None:
        arrivals.append(time.perf_counter())
        if len(arrivals) == count:
            loop.quit()

    signal.connect(arrived)
    start = time.perf_counter()
    ask()
    QTimer.singleShot(60_000, loop, loop.quit)
    loop.exec()
    signal.disconnect(arrived)
    return (arrivals[count - 1] - start) * 1000


def main() -> bool:
    _application = QCoreApplication.instance() or QCoreApplication([])
    service, chance = PortraitService(), Random(1)
    service.failed.connect(print)

    def card(look: Look) -> float:
        return _timed(partial(service.ask_card, look, HEIGHT), service.card_ready)

    print(f"Portraits: the median of {CHARACTERS} characters")
    show("The first card, with starting the process", card(random_look(chance)), "ms")
    ticks: list[float] = []
    clock = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    clock.timeout.connect(lambda: ticks.append(time.perf_counter()))
    clock.start()
    people = [random_look(chance) for _ in range(CHARACTERS)]
    show("A whole new character", statistics.median(map(card, people)), "ms")
    met = []
    for field, group in GROUPS.items():
        times = []
        for look in people:
            card(look)
            times.append(card(shuffled(look, field, chance)))
        name = f"{group.name}, with no thumbnail drawn first"
        met.append(show(name, statistics.median(times), "ms", TARGET_MS))
    for field in ("hair", "outfit", "backdrop"):
        group, look = GROUPS[field], random_look(chance)
        card(look)
        looks = variations(look, field)
        ask = partial(service.ask_thumbnails, looks, group.crop, 160)
        each = _timed(ask, service.thumbnail_ready, len(looks)) / len(looks)
        show(f"{group.name}, each thumbnail", each, "ms")
        click = statistics.median(map(card, looks.values()))
        met.append(show(f"{group.name}, a click on a thumbnail", click, "ms", TARGET_MS))
    pause = max(b - a for a, b in pairwise(ticks)) * 1000
    met.append(show("The longest pause of the window's thread", pause, "ms", FRAME_MS, "a frame"))
    service.stop()
    return all(met)
