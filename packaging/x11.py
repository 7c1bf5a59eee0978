"""Playing an installed app on a virtual screen, with a real pointer and keyboard."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from PIL import ImageGrab
from trial import Trial, expect, wait_for
from workshop import NAME, Word, call, need

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.campaign_file import CampaignFile

# At 1280×680: the middle of the hand, and the first side's place on the table.
HAND, PLACE = (504, 570), (407, 230)
HAND_AREA = (330, 470, 680, 650)
CAMPAIGN = "Quick contests"


@contextmanager
def background(*words: Word, **variables: str) -> Iterator["subprocess.Popen[bytes]"]:
    env, quiet = os.environ | variables, subprocess.DEVNULL
    with subprocess.Popen(words, env=env, stdout=subprocess.PIPE, stderr=quiet) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen() -> Iterator[None]:
    """Everything started within the block uses it instead of the real screen."""
    need("xvfb", "xdotool")
    with background("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x680x24") as server:
        assert server.stdout
        number = server.stdout.readline().decode().strip()
        expect(number, "Xvfb did not start.")
        os.environ |= {"DISPLAY": f":{number}", "XDG_SESSION_TYPE": "x11"}
        for name in ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
            os.environ.pop(name, None)
        yield


def _xdotool(*words: object) -> None:
    call("xdotool", *map(str, words))


def _wait_for_window(title: str) -> None:
    """And give it the keyboard, as there is no window manager.

    With one, wine stalls any Qt window that is as large as the screen.
    """
    wait_for(lambda: ImageGrab.grab().getcolors(5000) is None, "anything to be painted")
    asked = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}", "windowfocus"]
    wait_for(lambda: not subprocess.run(asked, capture_output=True).returncode, f"“{title}”")
    _settle()


def _settle() -> None:
    """Wait until nothing on the screen has moved for a second."""
    frames: list[int] = []

    def still() -> bool:
        frames.append(hash(ImageGrab.grab().tobytes()))
        return frames[-6:].count(frames[-1]) == 6

    wait_for(still, "the screen to settle")


def _key(*keys: str) -> None:
    _xdotool("key", "--delay", 100, *keys)
    _settle()


def _wait_for_cards(what: str) -> None:
    wait_for(_cards_show, what)
    _settle()


def _cards_show() -> bool:
    """Felt and text have a few hundred colours; card pictures have many thousands."""
    return ImageGrab.grab(HAND_AREA).getcolors(5000) is None


def _drag() -> None:
    _xdotool("mousemove", *HAND, "sleep", 0.3, "mousedown", 1)
    for step in range(1, 9):
        _xdotool("mousemove", *(a + (b - a) * step // 8 for a, b in zip(HAND, PLACE, strict=True)))
        time.sleep(0.05)
    _xdotool("mouseup", 1)
    _settle()


def _cards_down(path: Path, scratch: Path) -> list[bool]:
    # A copy, so that reading never gets in the way of the app's saving. It may catch half a save.
    try:
        with closing(CampaignFile.open(Path(shutil.copy(path, scratch / "copy.mvm")))) as file:
            contest = file.load().contest
    except Refused:
        return []
    return [bool(side.move) for side in contest.sides] if contest else []


def play(trial: Trial, home: Path, *app: Word) -> None:
    """Deal by keyboard, drag a card, quit, and find the card still down on the next launch."""
    down = partial(_cards_down, home / "campaigns" / f"{CAMPAIGN}.mvm", trial.folder)

    def quit_app(process: "subprocess.Popen[bytes]") -> None:
        _xdotool("key", "ctrl+q")
        wait_for(lambda: process.poll() is not None, "the app to quit")
        expect(process.returncode == 0, f"the app quit with status {process.returncode}.")

    def shoot(name: str) -> None:
        ImageGrab.grab().save(trial.pictures / f"{name}.png")

    try:
        with trial.running(*app) as process:
            _wait_for_window(NAME)
            shoot("1-start")
            _key("Tab", "Return")
            _wait_for_window(CAMPAIGN)
            expect(not _cards_show(), "a hand shows before it is asked for.")
            _key("Return")
            _wait_for_cards("Enter to show a hand")
            shoot("2-hand")
            expect(down() == [False, False], "no contest was dealt.")
            _drag()
            wait_for(lambda: down() == [True, False], "the dragged card to be saved")
            shoot("3-dragged")
            quit_app(process)
        with trial.running(*app) as process:
            _wait_for_window(CAMPAIGN)
            _key("Return")
            _wait_for_cards("the contest to go on")
            shoot("4-reopened")
            _key("Return")
            wait_for(lambda: down() == [True, True], "Enter to play the other side’s card")
            quit_app(process)
    finally:
        shoot("last")
    print("Dealt, dragged a card, quit and went on", flush=True)
