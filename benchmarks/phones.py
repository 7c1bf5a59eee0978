"""From a tap on one of eight phones until the shared screen has painted it, over loopback."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer

from benchmarks import campaigns, phone_clients
from benchmarks.driver import Driver
from benchmarks.report import p99, show
from benchmarks.window_timing import Screen
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.player_view import Player
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.ui.phones.host import PhoneHost
from mvm_desktop.ui.table.play.board import Board

TARGET_MS = 50


class PaintWatch(QObject):
    """Notes when each change has been painted and put on the screen."""

    def __init__(self) -> None:
        super().__init__()
        self.times: list[float] = []
        self._unpainted = 0

    def changed(self) -> None:
        self._unpainted += 1

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint and self._unpainted:
            changes, self._unpainted = self._unpainted, 0
            QTimer.singleShot(0, lambda: self.times.extend([monotonic()] * changes))
        return False


def four_against_four(campaign: Campaign) -> Change:
    people = [each for each in campaign.cast if each.chariot and not each.npc]
    people = people[: phone_clients.PHONES]
    scene = scene_actions.start_scene(campaign, "", [each.id for each in people])
    members = tuple(map(contest_setup.best_scores, people))
    sides = Side(members[::2]), Side(members[1::2])
    return scene.then(contest_setup.start_contest(scene.campaign, sides, Random(0)))


def measure(path: Path) -> bool:
    # As `app.run` does. The server's thread needs the GIL to pass a tap on.
    sys.setswitchinterval(0.0005)
    driver = Driver(path, 1920, 1080, at="table")
    driver.act(four_against_four)
    context, watch, loop = driver.context, PaintWatch(), QEventLoop()
    service = PhoneHost(context, driver.window).service
    assert context.campaign.contest
    seats = [Player(frozenset([each.id])) for each in context.campaign.contest.members]
    driver.watch(2)
    driver.visible(Board)[0].viewport().installEventFilter(watch)
    context.store.changed.connect(watch.changed)
    command = [sys.executable, "-m", phone_clients.__name__, service.server.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as clients:

        def attend() -> None:
            for guest in service.lobby.waiting if seats else ():
                service.seat(guest.key, seats.pop())
            if clients.poll() is not None:
                loop.quit()

        (timer := QTimer(interval=300)).timeout.connect(attend)
        timer.start()
        loop.exec()
        taps = json.loads(clients.communicate()[0])
    waits = [1000 * (painted - tap) for tap, painted in zip(taps, watch.times, strict=True)]
    show("A tap until it is painted, median", median(waits), "ms")
    return show("A tap until it is painted, p99", p99(waits), "ms", TARGET_MS)


def main() -> bool:
    print("Eight phones", flush=True)
    with tempfile.TemporaryDirectory() as folder, closing(Screen(folder, 2560, 1500)) as screen:
        path = campaigns.write(Path(folder, "usual.mvm"), campaigns.USUAL)
        variables = screen.env | {"MVM_PHONES_ADDRESS": "127.0.0.1"}
        return not subprocess.call([sys.executable, "-m", __name__, path], env=variables)


if __name__ == "__main__":
    os._exit(not measure(Path(sys.argv[1])))
