"""Playing an installed app on a virtual screen, with a real pointer and keyboard."""

import shutil
import subprocess
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from installed_app import InstalledApp, expect, wait_for
from PIL import ImageGrab, ImageStat
from project import NAME
from shell import Argument
from virtual_screen import settle, wait_for_window, xdotool

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.campaign_file import CampaignFile

# At 1280×680: the middle of the hand, and the first side's place on the table.
HAND, PLACE = (600, 570), (530, 230)
HAND_AREA = (420, 500, 860, 590)
CAMPAIGN = "Quick contests"


def _key(*keys: str) -> None:
    xdotool("key", "--delay", 100, *keys)
    settle()


def _wait_for_cards(what: str) -> None:
    wait_for(_cards_show, what)
    settle()


def _cards_show() -> bool:
    """The place behind the table is toned nearly flat, and card pictures are not."""
    return ImageStat.Stat(ImageGrab.grab(HAND_AREA).convert("L")).stddev[0] > 35


def _drag() -> None:
    xdotool("mousemove", *HAND, "sleep", 0.3, "mousedown", 1)
    for step in range(1, 9):
        xdotool("mousemove", *(a + (b - a) * step // 8 for a, b in zip(HAND, PLACE, strict=True)))
        time.sleep(0.05)
    xdotool("mouseup", 1)
    settle()


def _cards_down(path: Path, scratch: Path) -> list[bool]:
    # A copy, so that reading never gets in the way of the app's saving. It may catch half a save.
    try:
        with closing(CampaignFile.open(Path(shutil.copy(path, scratch / "copy.mvm")))) as file:
            contest = file.load().contest
    except Refused:
        return []
    return [bool(side.move) for side in contest.sides] if contest else []


def play(installed: InstalledApp, home: Path, *app: Argument) -> None:
    """Deal by keyboard, drag a card, quit, and find the card still down on the next launch."""
    down = partial(_cards_down, home / "campaigns" / f"{CAMPAIGN}.mvm", installed.folder)

    def quit_app(process: "subprocess.Popen[bytes]") -> None:
        xdotool("key", "ctrl+q")
        wait_for(lambda: process.poll() is not None, "the app to quit")
        expect(process.returncode == 0, f"the app quit with status {process.returncode}.")

    def screenshot(name: str) -> None:
        ImageGrab.grab().save(installed.screenshots / f"{name}.png")

    try:
        with installed.running(*app) as process:
            wait_for_window(NAME)
            screenshot("1-start")
            _key("Tab", "Return")
            wait_for_window("Whom will you face")
            _key("Return")
            wait_for_window(CAMPAIGN)
            expect(not _cards_show(), "a hand shows before it is asked for.")
            _key("Return")
            _wait_for_cards("Enter to show a hand")
            screenshot("2-hand")
            expect(down() == [False, False], "no contest was dealt.")
            _drag()
            wait_for(lambda: down() == [True, False], "the dragged card to be saved")
            screenshot("3-dragged")
            quit_app(process)
        with installed.running(*app) as process:
            wait_for_window(CAMPAIGN)
            _key("Return")
            _wait_for_cards("the contest to go on")
            screenshot("4-reopened")
            _key("Return")
            wait_for(lambda: down() == [True, True], "Enter to play the other side’s card")
            quit_app(process)
    finally:
        screenshot("last")
    print("Dealt, dragged a card, quit and went on", flush=True)
