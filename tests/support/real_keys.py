"""The app on an X server of our own, with keys sent by xdotool.

A test calls `on_x11(scenario)`, which runs that function of its own module in a new process.
"""

import os
import shutil
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mvm_desktop.document.preferences import Preferences
from mvm_desktop.storage import campaign_file
from mvm_desktop.ui import app
from tests.support.player import Player
from tests.support.x_server import x_server

needs_real_keys = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))),
    reason="Xvfb, xdotool or setxkbmap is not installed",
)


def on_x11(scenario, campaign, folder, *arguments, **environment):
    campaign_file.create(path := folder / "campaign.mvm", campaign)
    command = [sys.executable, "-m", __name__, scenario.__module__, scenario.__name__, path]
    with x_server("1280x720") as screen:
        done = subprocess.run(
            [*command, *arguments],
            env=screen | environment,
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
            timeout=120,
        )
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr


def wait(seconds):
    """There is no window manager, so this gives the focus to whatever is in front."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        front = QApplication.activeModalWidget()
        if front and not front.isActiveWindow():
            front.activateWindow()
        QTest.qWait(5)


def xdotool(player, *words):
    player.top.activateWindow()
    wait(0.1)
    subprocess.run(["xdotool", *words], check=True)
    wait(0.2)


def hold(player, key, seconds=3):
    xdotool(player, "keydown", key)
    wait(seconds)
    xdotool(player, "keyup", key)


if __name__ == "__main__":
    module, name, path, *rest = sys.argv[1:]
    Preferences().configure(reduced_motion=True)
    window = app.start(QApplication(app.ARGUMENTS), Path(path), chance=Random(1))
    wait(0.3)
    getattr(import_module(module), name)(Player(None, window), *rest)
    window.close()
    os._exit(0)
