"""Dialogs and large jobs from inside, each the first time, in a small and a large campaign."""

import os
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtWidgets import QApplication

from benchmarks import campaigns
from benchmarks.driver import Driver
from benchmarks.report import p99, show
from benchmarks.window_timing import Screen
from mvm_desktop.decks.deck import Deck
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot import lineup as lineups
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.preparation import actions as preparing
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.sheets.style import Options, Paper
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.storage.bundled import ready_made
from mvm_desktop.storage.stat_block.writing import write_blocks
from mvm_desktop.ui.studio.commands import edit_portrait


def _pressed(driver: Driver, what: str, button: str) -> None:
    show(what, driver.painted(partial(driver.press, button)), "ms")


def _close_dialog(driver: Driver) -> None:
    dialog = QApplication.activeModalWidget()
    assert dialog
    dialog.close()
    driver.watch()


def _six_a_side(campaign: Campaign) -> Change:
    """The party is made up with beasts, if it is short."""
    party = [each for each in campaign.cast if each.chariot and not each.npc]
    beasts = [each for each in ready_made() if each.simple]
    scene, lineup = scene_actions.start_scene(campaign, "", []), lineups.Lineup()
    for side, people in enumerate(([*party, *beasts], beasts[::-1])):
        for each in people[:6]:
            lineup = lineups.added(scene.campaign, lineup, each, side)
    return scene.then(lineups.start(scene.campaign, lineup, Random(0)))


def _cast(driver: Driver) -> None:
    context = driver.context
    blocks = write_blocks(context.campaign.cast, context.campaign.ruleset)
    QApplication.clipboard().setText(blocks)
    _pressed(driver, "The preview of importing the whole cast again", "Paste")
    _close_dialog(driver)
    half = list(context.campaign.characters)[1::2]
    context.do(cast_actions.each_of, half, cast_actions.delete)
    _pressed(driver, "Deleted characters, half of the cast", "Restore")
    _close_dialog(driver)
    context.store.document.undo()
    driver.go("cast", who=1)
    show("The studio", driver.painted(partial(edit_portrait, context, driver.window, 1)), "ms")
    _close_dialog(driver)


def _scenes(driver: Driver) -> None:
    context = driver.context
    driver.go("scene")
    _pressed(driver, "Preparing a scene", "Prepare scenes")
    for each in [each for each in ready_made() if each.simple][:4]:
        context.do(preparing.add_person, 1, each, 2)
    context.behind_screen.switch(False)
    driver.watch()
    _pressed(driver, "Starting it, with eight beasts", "Start the next")


def _group(driver: Driver) -> None:
    context = driver.context
    driver.go("table")
    show("Starting six a side", driver.painted(partial(context.do, _six_a_side)), "ms")
    for _ in range(2):
        for _side in range(2):
            driver.click("Show ")
            for _member in range(6):
                driver.sweep_hand()
        driver.click("Reveal", seconds=3)
    frames = driver.take_frames()
    show("  frames in two rounds, p99", p99(frames), "ms")
    show("  the longest", max(frames), "ms")
    context.do(moves.call_off)


def _recap(driver: Driver) -> None:
    driver.go("chronicle")
    _pressed(driver, "The recap", "Recap")
    _pressed(driver, "  its print preview", "Print or PDF")
    _close_dialog(driver)


def _recap_pdf(driver: Driver, path: Path) -> None:
    """Of up to an evening's worth of entries, and up to ten evenings'."""
    from mvm_desktop.sheets.job import Job  # Only now, so that the preview paid for its imports.
    from mvm_desktop.sheets.pdf import write_pdf

    campaign, records = driver.context.campaign, driver.context.store.records
    for most in (150, 1500):
        entries = records.entries(limit=most)
        job = Job(Subject.RECAP, Options(Paper.A4), campaign, records, Deck(), entries=entries)
        taken = driver.timed(partial(list, write_pdf(job, path)))
        megabytes = path.stat().st_size / 2**20
        show(f"  a PDF of {len(entries):,} entries, {megabytes:.1f} MB", taken, "ms")
        if len(entries) < most:
            break


def measure(path: Path) -> None:
    print(f"Features, in {path.name}")
    driver = Driver(path, 1920, 1080)
    for part in (_cast, _scenes, _group, _recap):
        part(driver)
    _recap_pdf(driver, path.with_suffix(".pdf"))
    _pressed(driver, "Switching phones on", "Phones")
    driver.window.close()


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder, closing(Screen(folder, 2560, 1500)) as screen:
        variables = screen.env | {"MVM_PHONES_ADDRESS": "127.0.0.1"}
        for name, size in (("two", campaigns.TWO), ("large", campaigns.LARGE)):
            path = campaigns.write(Path(folder, f"{name}.mvm"), size)
            subprocess.run([sys.executable, "-m", __name__, path], env=variables, check=True)
    return True


if __name__ == "__main__":
    measure(Path(sys.argv[1]))
    os._exit(0)
