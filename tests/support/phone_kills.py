"""Killing the app while phones play on the server that it started. See `process_kills`.

The phones take turns, so the twin can do in order what they were told was done.
"""

import json
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

import msgspec
from PySide6.QtWidgets import QApplication

from mvm_desktop.document.records import Records
from mvm_desktop.model import player_actions
from mvm_desktop.model.campaign import Change
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Side
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart.roll import d10
from mvm_desktop.model.player_view import Player
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.phones import messages, pages
from mvm_desktop.phones.service import PhoneService
from mvm_desktop.phones.view import Snapshot
from tests.support.phones import switch_on
from tests.support.process_kills import Victim, mark, open_window, say, wait_to_be_let_go
from tests.support.random_phone import RandomPhone

ANSWERING = "while a phone's request was being carried out"
TEXTS = ("She lunges.", "Żółć 漢字 <b>", "word " * 900)


class _Sleeper:
    """Waits as `qtbot` does, but for an app in another process."""

    def waitUntil(self, true, timeout):
        deadline = time.monotonic() + timeout / 1000
        while not true():
            assert time.monotonic() < deadline, "a phone was not answered"
            time.sleep(0.002)


def _seats(campaign):
    people = [each.id for each in campaign.cast if not each.npc]
    halves = [Player(frozenset(half)) for half in (people[::2], people[1::2]) if half]
    return [*halves, Player(gm=True)]


def _next_contest(campaign):
    """What the host does: keeps a contest going that phones play by themselves."""
    contest = campaign.contest
    if contest and not (campaign.scene.real_cards or any(each.computer for each in contest.sides)):
        return Change(campaign, "")
    chance = Random(campaign.contests_played)
    change = moves.call_off(campaign) if contest else Change(campaign, "")
    able = [each for each in contest_setup.able(change.campaign) if not each.extra]
    some = chance.sample(able, min(len(able), chance.randint(2, 4)))
    change = change.then(scene_actions.start_scene(change.campaign, "", [e.id for e in some]))
    members = tuple(contest_setup.best_scores(change.campaign.characters[e.id]) for e in some)
    sides = Side(members[::2]), Side(members[1::2])
    return change.then(contest_setup.start_contest(change.campaign, sides, chance))


def _host(document):
    with suppress(Refused):
        document.do(_next_contest)


def _die(seed, serial):
    return f"{seed} {serial}"


class _Table:
    """The twin, and every moment of it that a phone could have been shown."""

    def __init__(self, twin, seed):
        self._twin, self._seed, self.moments = twin, seed, []
        self.host()

    def _note(self):
        self.moments.append(Snapshot.of(self._twin.campaign, Records(self._twin.file)))

    def host(self):
        _host(self._twin)
        self._note()

    def take(self, seat, request, serial):
        asked, twin = messages.read(json.dumps({"request": request})).request, self._twin
        if isinstance(asked, player_actions.Reveal):
            player_actions.check_reveal(twin.campaign, asked)
            twin.do(moves.reveal)
        else:
            entries = {each.id: each for each in twin.file.entries()}
            face = d10(Random(_die(self._seed, serial)))
            twin.do(player_actions.take, seat, asked, entries, face)
        self._note()

    def could_show(self, seat, update):
        show = msgspec.convert(update["showing"], messages.Show)
        return any(
            pages.seated(moment, seat, show, "", suspense).html == update["html"]
            for moment in reversed(self.moments)
            for suspense in (False, True)
        )


def _updates(phone, start=0):
    phone.read()
    return [json.loads(each) for each in phone.frames[start:]]


def _last_page(phone):
    return [each for each in _updates(phone) if "html" in each][-1]


def _actions(phones, chance):
    """The next phone to act, its seat and its request. Pages are turned along the way."""
    while True:
        seat, phone = chance.choice(list(phones.items()))
        phone.read()
        if (request := phone.choose(chance, TEXTS))["do"] == "Show":
            phone.send(**request)
            # Or the table would tell it to slow down.
            time.sleep(0.05)
        else:
            yield phone, seat, request


def _connect(phone, closing):
    closing.callback(phone.connect().socket.shutdown)
    return phone.wait_for("<nav")


def kill_with_phones(path, seed):
    chance, confirmed = Random(seed), 0
    with Victim(__name__, path, seed, "admit") as victim, ExitStack() as closing:
        seats = _seats(victim.twin.campaign)
        table = _Table(victim.twin, seed)
        victim.let_go()
        url = victim.wait_for("serving ")
        phones = {seat: _connect(RandomPhone(_Sleeper(), url), closing) for seat in seats}
        actions = _actions(phones, chance)
        for _ in range(chance.randint(1, 25)):
            phone, seat, request = next(actions)
            serial = phone.serial
            if not phone.ask(**request):
                table.take(seat, request, serial)
                table.host()
                confirmed += 1
        # Once this is answered, the host has had their turn too.
        assert phone.ask(do="TakeBack", contest=0, round=0, who=0)
        phone, seat, request = next(actions)
        serial, heard = phone.serial, len(phone.frames)
        phone.send(**request)
        victim.kill_within(0.15, eagerness=3)

        def saves():
            with suppress(Refused):
                yield table.take(seat, request, serial)
                yield table.host()

        under_way = saves()
        if any(each.get("done") for each in _updates(phone, heard)):
            next(under_way)
            confirmed += 1
        victim.compare(under_way)
        for seat, phone in phones.items():
            assert table.could_show(seat, _last_page(phone)), "a phone saw what the file lacks"
    _come_back(path, seed, url, phones)
    return confirmed, victim.places


def _come_back(path, seed, url, phones):
    """After a restart, each has its seat again without asking, and sees what the file holds."""
    with Victim(__name__, path, seed, "admit nobody") as victim, ExitStack() as closing:
        table = _Table(victim.twin, seed)
        victim.let_go()
        assert victim.wait_for("serving ") == url, "the table has moved"
        for seat, phone in phones.items():
            assert table.could_show(seat, _last_page(_connect(phone, closing)))
        request = {"do": "Narrate", "text": "We are back."}
        assert not phone.ask(**request)
        table.take(seat, request, 0)
        victim.kill_within(0)
        victim.compare(())


def _serve(path, seed, admitting):
    player = open_window(path)
    store, received = player.context.store, PhoneService.received
    # With motion, a kill may fall in a reveal or a roll that the phones have yet to see.
    store.preferences.configure(reduced_motion=seed % 3 != 0)
    seats = _seats(store.campaign)

    def receive(service, connection, message):
        if admitting and not service.lobby.guests[connection.key].player:
            service.seat(connection.key, seats.pop(0))
        store.chance.seed(_die(seed, message.serial))
        received(service, connection, message)
        _host(store.document)
        assert not store.save_error

    PhoneService.received = receive
    mark(PhoneService, "_take", ANSWERING)
    wait_to_be_let_go()
    _host(store.document)
    player.context.navigation.go("table")
    player.settle()
    url = switch_on(player).server.url
    player.click("Done")
    say(f"+with phones playing\nserving {url}")
    QApplication.exec()


if __name__ == "__main__":
    _serve(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "admit")
