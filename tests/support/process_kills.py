"""Killing a process in the middle of seeded play, and checking what it left.

The child prints a line after each step. The parent then plays the same steps in memory: the file
must hold exactly the state after the last line, or after the one step that was under way.
"""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from random import Random

from mvm_desktop.document.document import Document
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart.roll import Conflict
from mvm_desktop.storage.backup_folders import backups_in, folder_for
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.storage.campaign_format import journal_of
from tests.support.random_actions import random_action

SCREENS = ("table", "cast", "scene", "heart", "chronicle")


def step(document, chance):
    """At most one save."""
    luck, campaign = chance.random(), document.campaign
    with suppress(Refused):
        if luck < 0.08:
            document.undo()
        elif luck < 0.12:
            document.redo()
        elif luck < 0.17:
            document.file.set_pending_input("half typed", str(luck))
        elif luck < 0.19:
            document.file.keep_portrait(chance.randbytes(40_000))
        elif luck < 0.24:
            document.do(narrate, Entry(Kind.NOTE, "Note"), "word " * chance.randint(1, 900))
        elif luck < 0.3 and campaign.roll:
            document.do(heart_actions.accept)
        elif luck < 0.3 and (party := heart_actions.party(campaign)):
            who, declared = chance.choice(party).id, chance.choice(list(Declaration))
            document.do(heart_actions.roll, who, Conflict.AID, declared, chance.randint(1, 10))
        else:
            document.do(random_action(campaign, chance))


def contents(file):
    # Twins do the same things, but not in the same second.
    undated = "json_remove(json, '$.time', '$.evening')"
    chronicle = file.rows(f"SELECT id, kind, scene, contest, who, words, {undated} FROM chronicle")
    return (
        file.load(),
        chronicle,
        dict(file.rows("SELECT * FROM portraits")),
        file.pending_input("half typed"),
    )


def _twin(path):
    sql = sqlite3.connect(":memory:", isolation_level=None)
    sql.deserialize(path.read_bytes())
    file = CampaignFile(sql, None)
    file.revision = file.stored_revision()
    return Document(file, file.load())


def _locked(path):
    try:
        Document.open(path).close()
    except Refused as refusal:
        return "is open in MVM Desktop" in str(refusal)
    return False


def kill_once(path, seed, window, longest):
    """Returns how many steps were confirmed, and whether a save was cut short."""
    twin, chance = _twin(path), Random(seed)
    command = [sys.executable, "-m", __name__, str(path), str(seed), str(int(window))]
    environment = {
        **os.environ,
        "QT_QPA_PLATFORM": os.environ.get("MVM_TEST_PLATFORM", "offscreen"),
    }
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=root, env=environment) as child:
        try:
            assert child.stdout.readline().strip() == b"ready"
            assert _locked(path), "a second process could open it"
            time.sleep(Random(-seed).uniform(0, longest))
            assert child.poll() is None, "it ended by itself"
        finally:
            child.kill()
        confirmed = child.stdout.read().count(b"\n")
    cut_short = journal_of(path).exists()
    for _ in range(confirmed):
        step(twin, chance)
    with closing(twin), closing(Document.open(path)) as document:
        document.file.verify()
        if (found := contents(document.file)) != contents(twin.file):
            step(twin, chance)
        assert found == contents(twin.file), f"seed {seed} lost something"
        document.file.forget_portraits(document.campaign)
    for backup in backups_in(folder_for(path))[:1]:
        with closing(CampaignFile.open(backup.path)) as file:
            file.verify()
    return confirmed, cut_short


def _play(path, seed, window):
    chance = Random(seed)
    if window:
        from PySide6.QtWidgets import QApplication

        from mvm_desktop.ui import app

        application = QApplication(app.ARGUMENTS)
        shown = app.start(application, path)
        document = shown.context.store.document
    else:
        document = Document.open(path)
        document.guard()
    print("ready", flush=True)
    for number in count():
        step(document, chance)
        assert not document.save_error
        print(flush=True)
        if window:
            if number % 10 == 9:
                shown.context.navigation.go(SCREENS[(seed + number // 10) % len(SCREENS)])
            application.processEvents()


if __name__ == "__main__":
    _play(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "1")
