"""Killing a process in the middle of seeded play, and checking what it left.

The child prints a line after each step. The parent then plays the same steps in memory: the file
must hold exactly the state after the last line, or after a save that was under way. The child also
says when it enters and leaves certain work, so that kills can be aimed at it, and counted.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from itertools import chain, count
from pathlib import Path
from random import Random

from mvm_desktop.document.document import Document
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart.roll import Conflict
from mvm_desktop.storage.backup_folders import Occasion, backups_in, folder_for
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.storage.campaign_format import journal_of
from mvm_desktop.storage.migration import format_of, migrate
from tests.support.random_actions import random_action

ROOT = Path(__file__).parents[2]
FORMAT_1 = ROOT / "tests" / "storage" / "formats" / "1.mvm"
CONVERTING = "while converting format 1"
CONVERTED = "in a campaign converted from format 1"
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
    # A window keeps others of its own, such as the wizard's step.
    typed = "key = 'half typed' OR key LIKE '%look'"
    return (
        file.load(),
        chronicle,
        dict(file.rows("SELECT * FROM portraits")),
        dict(file.rows(f"SELECT * FROM pending_inputs WHERE {typed}")),
    )


def _locked(path):
    try:
        Document.open(path).close()
    except Refused as refusal:
        return "is open in MVM Desktop" in str(refusal)
    return False


def originals(path):
    """The backups that were made of it before converting it."""
    backups = backups_in(folder_for(path))
    return [each.path.read_bytes() for each in backups if each.occasion is Occasion.CONVERTING]


class Victim:
    """A module run on a campaign until it is killed, and a twin of that campaign in memory."""

    def __init__(self, module, path, seed, *more):
        self._path, self._before, self._chance = path, path.read_bytes(), Random(-seed)
        sql = sqlite3.connect(":memory:", isolation_level=None)
        sql.deserialize(self._before)
        self._was_outdated = format_of(sql) == 1
        migrate(sql)
        file = CampaignFile(sql, None)
        file.revision = file.stored_revision()
        self.twin = Document(file, file.load())
        # All that it has said, and where the kill fell.
        self.lines, self.places = [], set()
        environment = {
            "QT_QPA_PLATFORM": os.environ.get("MVM_TEST_PLATFORM", "offscreen"),
            "MVM_PHONES_ADDRESS": "127.0.0.1",
        }
        self._child = subprocess.Popen(
            [sys.executable, "-m", module, *map(str, (path, seed, *more))],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=ROOT,
            env=os.environ | environment,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self._child, closing(self.twin):
            self._child.kill()

    def wait_for(self, start):
        """The rest of its next line that starts so."""
        while line := self._child.stdout.readline():
            self.lines.append(line.decode().rstrip())
            if self.lines[-1].startswith(start):
                return self.lines[-1].removeprefix(start)
        raise AssertionError(f"it ended by itself: {self._child.stderr.read().decode()}")

    def let_go(self):
        self.wait_for("ready")
        assert _locked(self._path), "a second process could open it"
        self._child.stdin.write(b"\n")

    def kill_within(self, seconds, eagerness=1):
        """An eager kill is likelier to be early, and so finds short work on any machine."""
        time.sleep(seconds * self._chance.random() ** eagerness)
        alive = self._child.poll() is None
        self._child.kill()
        # This waits for its drawing process too, which shares its errors' pipe.
        said, errors = (each.decode() for each in self._child.communicate(timeout=120))
        assert alive and "Traceback" not in errors, f"it failed: {errors}"
        self.lines += said.splitlines()
        for line in self.lines:
            if line.startswith("+"):
                self.places.add(line[1:])
            elif line.startswith("-"):
                self.places.discard(line[1:])
        if journal_of(self._path).exists():
            self.places.add("inside a transaction")

    def compare(self, under_way):
        """`under_way` takes the twin through the saves that may have been made, one at a time."""
        path, twin = self._path, self.twin
        with closing(Document.open(path)) as document:
            document.file.verify()
            found, states = contents(document.file), chain([None], under_way)
            alike = []
            for _ in states:
                alike.append([a == b for a, b in zip(found, contents(twin.file), strict=True)])
                if all(alike[-1]):
                    break
            assert all(alike[-1]), f"it lost something, at {self.lines[-3:]}: {alike}"
            if document.file.outdated:
                assert path.read_bytes() == self._before, "half a conversion is left"
            elif self._was_outdated:
                assert self._before in originals(path), "the original was not kept"
            if originals(path) and CONVERTING not in self.places and not document.file.outdated:
                self.places.add(CONVERTED)
            if (contest := document.campaign.contest) and len(contest.members) > 2:
                self.places.add("in a group contest")
            document.file.forget_portraits(document.campaign)
        for backup in backups_in(folder_for(path))[:1]:
            with closing(CampaignFile.open(backup.path)) as file:
                file.verify()


def _replay(victim, seed):
    chance, confirmed = Random(seed), victim.lines.count("")
    for _ in range(confirmed):
        step(victim.twin, chance)
    victim.compare(step(victim.twin, chance) for _ in range(1))
    return confirmed, victim.places


def kill_playing(path, seed, window=False, longest=0.1):
    """Like each kind of kill, it returns how many steps were confirmed, and where it fell."""
    with Victim(__name__, path, seed, int(window)) as victim:
        victim.let_go()
        # However busy the machine is, some steps are made.
        for _ in range(Random(seed).randrange(20)):
            victim.wait_for("")
        victim.kill_within(longest)
        return _replay(victim, seed)


def kill_converting(path, seed):
    """It first replaces the campaign with one that release 1.0.0 wrote."""
    shutil.copyfile(FORMAT_1, path)
    with Victim(__name__, path, seed, 0) as victim:
        victim.let_go()
        victim.wait_for(f"+{CONVERTING}")
        victim.kill_within(0.02, eagerness=2)
        return _replay(victim, seed)


# The rest runs in the child.


def say(line=""):
    os.write(1, f"{line}\n".encode())


def mark(owner, method, place):
    """Say whenever that method is entered and left."""
    work = getattr(owner, method)

    def marked(*arguments, **named):
        say(f"+{place}")
        try:
            return work(*arguments, **named)
        finally:
            say(f"-{place}")

    setattr(owner, method, marked)


def wait_to_be_let_go():
    mark(CampaignFile, "_save_and_migrate", CONVERTING)
    say("ready")
    sys.stdin.readline()


def open_window(path):
    from PySide6.QtWidgets import QApplication

    from mvm_desktop.ui import app
    from tests.support.player import Player

    window = app.start(QApplication(app.ARGUMENTS), path)
    window.showNormal()
    window.resize(1280, 680)
    say("+with the window open")
    return Player(None, window)


def _play(path, seed, window):
    chance = Random(seed)
    if window:
        player = open_window(path)
        document = player.context.store.document
    else:
        document = Document.open(path)
        document.guard()
    wait_to_be_let_go()
    for number in count():
        step(document, chance)
        assert not document.save_error
        say()
        if window:
            if number % 10 == 9:
                player.context.navigation.go(SCREENS[(seed + number // 10) % len(SCREENS)])
            player.settle()


if __name__ == "__main__":
    _play(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "1")
