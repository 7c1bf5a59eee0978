"""The `mvm` command itself, when its first screen fails or the system stops it."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from mvm_desktop.storage import campaign_file
from mvm_desktop.storage.backup_folders import backups_in, folder_for
from tests.support.heart_campaigns import MAKARAKAN

SCRIPT = """
import os, signal, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from mvm_desktop import cli
from mvm_desktop.ui import app
from mvm_desktop.ui.cast.screen import CastScreen
from mvm_desktop.ui.shell import campaigns
from tests.support.player import Player

def start(*arguments, real=app.start):
    window = real(*arguments)
    QTimer.singleShot(300, lambda: then(Player(None, window)))
    return window

def then(player):
    {then}

{before}
app.start = start
sys.exit(cli.main(sys.argv[1:]))
"""


def run(*arguments, before="", then):
    command = [sys.executable, "-c", SCRIPT.format(before=before, then=then), *arguments]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize(
    "broken", ["CastScreen.__init__", "CastScreen.refresh", "campaigns.where_play_stopped"]
)
def test_an_error_in_the_first_screen_is_told_once(campaign, tmp_path, broken):
    campaign_file.create(path := tmp_path / "a.mvm", campaign)
    before = f"{broken} = lambda *_: 1 / 0"
    look = "print(player.window.place, type(player.top).__name__); player.window.close()"
    assert run(path, before=before, then=look) == "start CrashDialog"
    assert run(before=before, then=look) == "start Window"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signal")
@pytest.mark.parametrize("file_lost", [False, True])
def test_sigterm_keeps_half_typed_text(campaign, tmp_path, file_lost):
    campaign_file.create(path := tmp_path / "a.mvm", campaign)
    steps = [
        f"player.context.navigation.go('cast', who={MAKARAKAN})",
        "player.find('Notes').setPlainText('Half typed')",
        *(["os.remove(sys.argv[1])"] if file_lost else []),
        "os.kill(os.getpid(), signal.SIGTERM)",
    ]
    run(path, then="; ".join(steps))
    kept = backups_in(folder_for(path))[0].path if file_lost else path
    with closing(campaign_file.CampaignFile.open(kept)) as file:
        assert file.load().characters[MAKARAKAN].notes == "Half typed"
    assert not Path(f"{path}.lock").exists()
