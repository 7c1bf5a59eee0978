"""The app from inside, in a real window: frames, actions, screens, searches and memory.

Each part runs in a process of its own, so that it pays for its own imports and caches.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

import psutil
from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit, QListView

from benchmarks import campaigns
from benchmarks.driver import Driver
from benchmarks.report import FRAME_MS, p99, show
from benchmarks.window_timing import Screen
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.model.creation.draft import Step
from mvm_desktop.ui.navigation import PLACES

SIX_FRAMES = 6 * FRAME_MS


def _duel(driver: Driver, chance: Random, computer: Computer | None = None) -> None:
    """One contest by pointer, watching every animation to its end."""
    context = driver.context
    context.navigation.go("table")
    context.do(campaigns.duel, chance, computer)
    driver.watch()
    while context.campaign.contest:
        for _ in range(1 if computer else 2):
            # Against the computer, the hand stays up once it has been shown.
            driver.click("Show ", optional=computer is not None)
            driver.sweep_hand()
        driver.click("Reveal", seconds=2)
    context.do(moves.clear_table)


def frames(folder: Path, width: str, height: str) -> bool:
    driver, chance = Driver(folder / "large.mvm", int(width), int(height)), Random(1)
    where = f"{width}×{height} at {driver.window.devicePixelRatioF():g}×"
    for computer in (None, Computer.CUNNING):
        _duel(driver, chance, computer)
    table = driver.take_frames()
    driver.go("heart")
    before = driver.context.campaign
    for _ in range(6):
        for name in ("Conflict: Aid", "Roll for Heart", "Accept the"):
            driver.click(name, seconds=1, optional=True)
        while driver.context.campaign != before:
            driver.context.store.document.undo()
    heart = driver.take_frames()
    driver.go("deck")
    driver.scroll(driver.visible(QListView)[0])
    found = {"Table": table, "Heart": heart, "Gallery": driver.take_frames()}
    met = [
        show(f"{name} frames, {where}, p99", p99(times), "ms", FRAME_MS, "one frame")
        for name, times in found.items()
    ]
    show("  the longest of any", max(map(max, found.values())), "ms")
    return all(met)


def actions(folder: Path) -> bool:
    """Each is applied, committed and shown on its screen. The two campaigns take turns."""
    drivers, chance = [Driver(folder / name) for name in ("two.mvm", "large.mvm")], Random(2)
    times: list[list[float]] = [[], []]
    for driver in drivers:
        driver.go("table")
    for _ in range(600):
        for driver, taken in zip(drivers, times, strict=True):
            taken.append(driver.act(campaigns.next_move, chance))
    for driver, taken in zip(drivers, times, strict=True):
        driver.context.do(moves.call_off)
        driver.go("cast", who=1)
        for number in range(100):
            notes = replace(driver.context.campaign.characters[1], notes=str(number))
            taken.append(driver.act(cast_actions.edit, notes))
    small, large = map(p99, times)
    return all(
        [
            show("An action with two characters, p99", small, "ms"),
            show("An action in the large campaign, median", median(times[1]), "ms"),
            show(
                "An action in the large campaign, p99",
                large,
                "ms",
                min(FRAME_MS, 1.5 * small),
                "a frame, and 1.5 ×",
            ),
        ]
    )


def screens(folder: Path, size: str) -> bool:
    print(f"Screens, in {size}.mvm")
    driver, met = Driver(folder / f"{size}.mvm", at="start"), []
    driver.context.do(campaigns.duel, Random(3))
    driver.context.do(moves.call_off)
    driver.context.do(moves.clear_table)
    for name in [each for each in PLACES if each != "start"]:
        met.append(
            show(
                f"Opening {name} for the first time",
                driver.go(name),
                "ms",
                SIX_FRAMES,
                "six frames",
            )
        )
        for search in driver.visible(QLineEdit):
            if search.accessibleName().startswith(("Search", "Find")):
                slowest = max(driver.type(search, "the sea 9 zx"))
                met.append(
                    show("  its slowest search keystroke", slowest, "ms", SIX_FRAMES, "six frames")
                )
    driver.click("Surprise me with it all")
    pages = [driver.painted(lambda: driver.press("Back")) for _ in range(len(Step) - 1)]
    met.append(show("  the wizard's slowest page", max(pages), "ms", SIX_FRAMES, "six frames"))
    driver.context.do(campaigns.duel, Random(3))
    driver.go("table")
    driver.click("Show ")
    show("Showing the odds", driver.painted(lambda: driver.press("Odds")), "ms")
    return all(met)


def growth(folder: Path) -> bool:
    driver, chance = Driver(folder / "two.mvm"), Random(4)
    driver.go("table")
    start, sizes = driver.context.campaign.contests_played, []
    # The first 200 fill the picture and page caches, which have fixed sizes.
    for contests in (200, 700):
        while driver.context.campaign.contests_played < start + contests:
            driver.act(campaigns.next_move, chance)
        sizes.append(psutil.Process().memory_info().rss / 2**20)
    return show("Memory growth over 500 contests", sizes[1] - sizes[0], "MB", 1, "allocator noise")


PARTS: dict[str, Callable[..., bool]] = {
    each.__name__: each for each in (frames, actions, screens, growth)
}


def main() -> bool:
    print("Frames, actions and screens", flush=True)
    with tempfile.TemporaryDirectory() as folder, closing(Screen(folder, 2560, 1500)) as screen:
        campaigns.write(Path(folder, "two.mvm"), campaigns.TWO)
        campaigns.write(Path(folder, "large.mvm"), campaigns.LARGE)

        def run(part: str, *words: str, scale: str = "1") -> bool:
            command = [sys.executable, "-m", __name__, part, folder, *words]
            return not subprocess.call(command, env=screen.env | {"QT_SCALE_FACTOR": scale})

        return all(
            [
                run("frames", "1920", "1080"),
                run("frames", "1280", "720", scale="2"),
                run("actions"),
                run("growth"),
                run("screens", "two"),
                run("screens", "large"),
            ]
        )


if __name__ == "__main__":
    os._exit(not PARTS[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:]))
