"""A change of each part of a portrait, from the drawing process alone and in a real window."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer, SignalInstance
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from benchmarks.driver import LEFT, Driver
from benchmarks.report import FRAME_MS, p99, show
from benchmarks.window_timing import Screen
from mvm_desktop.model.creation import surprise
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.catalogue import GROUPS, SECTIONS
from mvm_desktop.portraits.choosing import random_look, shuffled, variations
from mvm_desktop.portraits.service import PortraitService
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.campaign_file import create
from mvm_desktop.ui import app
from mvm_desktop.ui.studio.card import LiveCard
from mvm_desktop.ui.studio.studio import Studio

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


def _click(view: QListWidget, row: int) -> None:
    view.scrollToItem(view.item(row))
    QTest.mouseClick(view.viewport(), LEFT, pos=view.visualItemRect(view.item(row)).center())


def _in_a_window(folder: Path, width: int, height: int) -> bool:
    """From a click on a thumbnail until the card is painted, while the others are still drawn."""
    chance, path = Random(2), folder / f"{width}.mvm"
    create(path, surprise.surprise_character(new_campaign("Ruta"), chance).campaign)
    driver = Driver(path, width, height, at="wizard")
    driver.click("Step: Portrait", seconds=3)
    (studio,), (card,) = driver.visible(Studio), driver.visible(LiveCard)
    changes, frames = [], []

    def change(row: int) -> None:
        frames.append(driver.timed(partial(_click, studio.thumbnails, row)))
        deadline = time.perf_counter() + 60
        while not card.up_to_date and time.perf_counter() < deadline:
            driver.watch(0.001)
        driver.watch(0.001)

    driver.take_frames()
    for section, groups in SECTIONS.items():
        driver.click(f"Section: {section}")
        for at, group in enumerate(groups):
            frames.append(driver.timed(partial(_click, studio.groups, at)))
            driver.watch()
            for row in chance.sample(range(len(group.parts)), min(3, len(group.parts))):
                changes.append(driver.timed(partial(change, row)))
                driver.watch(0.1)
    frames += driver.take_frames()
    driver.window.close()
    print(f"The studio in a window of {width}×{height}: {len(changes)} changes", flush=True)
    met = [
        show("A change until it shows, median", statistics.median(changes), "ms", TARGET_MS),
        show("  the slowest", max(changes), "ms", TARGET_MS),
        show("A frame, p99", p99(frames), "ms", FRAME_MS, "a frame"),
        show("  the longest", max(frames), "ms"),
    ]
    return all(met)


def _process_alone() -> bool:
    service, chance = PortraitService(), Random(1)
    service.failed.connect(print)

    def card(look: Look) -> float:
        return _timed(partial(service.ask_card, look, HEIGHT), service.card_ready)

    print(f"Portraits: the median of {CHARACTERS} characters")
    show("The first card, with starting the process", card(random_look(chance)), "ms")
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
    service.stop()
    return all(met)


def main() -> bool:
    with TemporaryDirectory() as folder, closing(Screen(folder, 2560, 1500)) as screen:
        runs: tuple[list[str], ...] = ([], [folder, "1280", "720"], [folder, "1920", "1080"])
        command = [sys.executable, "-m", __name__]
        misses = [subprocess.call([*command, *each], env=screen.env) for each in runs]
    return not any(misses)


if __name__ == "__main__":
    application, words = QApplication(app.ARGUMENTS), sys.argv[1:]
    within = _in_a_window(Path(words[0]), *map(int, words[1:])) if words else _process_alone()
    os._exit(not within)
