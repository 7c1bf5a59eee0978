"""Switching phones on and off, and saying whose each is."""

import socket
import subprocess
import sys
import threading

import pytest
from PySide6.QtWidgets import QScrollArea

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.player_view import Player
from mvm_desktop.phones import lobby, remembered
from mvm_desktop.phones.addresses import ETHERNET, WIFI, Address, best_first
from mvm_desktop.storage import campaign_file
from mvm_desktop.ui.phones import dialog
from tests.support.contests import contest
from tests.support.phones import KOR, ORU, BarePhone, switch_on

WITH_PHONES_OFF = """
import sys
from pathlib import Path
import psutil
from PySide6.QtWidgets import QApplication
from mvm_desktop.ui import app
from mvm_desktop.ui.navigation import PLACES

sockets = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and sockets.append(event))
window = app.start(qt := QApplication(app.ARGUMENTS), Path(sys.argv[1]))
for name in PLACES:
    window.context.navigation.go(name)
    qt.processEvents()
names = ("mvm_desktop.phones", "mvm_desktop.ui.phones.", "aiohttp", "jinja2", "segno")
loaded = [each for each in sys.modules if each.startswith((*names, "PySide6.QtNetwork"))]
print(loaded, sockets, psutil.Process().net_connections())
window.close()
"""


def test_with_phones_off_no_socket_opens_and_none_of_this_is_loaded(campaign, tmp_path):
    campaign_file.create(path := tmp_path / "duel.mvm", contest(campaign, [ORU], [KOR]))
    said = subprocess.check_output([sys.executable, "-c", WITH_PHONES_OFF, path], text=True)
    assert said.strip() == "[] [] []"


@pytest.mark.parametrize("how", ["the button", "closing the campaign", "closing the window"])
def test_switching_off_closes_the_port_and_ends_the_thread(duel, how):
    player, server = duel.player, duel.service.server
    if how == "the button":
        player.click("Phones")
        player.click("Switch phones off")
        assert player.find(f"Show {ORU}’s hand")
    elif how == "closing the campaign":
        player.context.store.close_campaign()
    else:
        player.window.close()
    duel.oru.until(lambda: duel.oru.closed_with)
    assert "phones" not in [each.name for each in threading.enumerate()]
    with socket.create_server((server.ip, server.port)):
        assert not player.context.phones.on


def test_after_a_restart_one_click_lets_the_same_phones_back_in(duel, launch, home):
    duel.oru.ask(**duel.play(ORU, "The Tower"))
    path, token = duel.player.context.store.document.path, duel.oru.cookie.partition("=")[2]
    player = launch()
    assert not player.context.phones.on
    player.click("Phones")
    assert player.sees(ORU) and player.sees("Asleep or away")
    assert "<h2>The Tower</h2>" in duel.oru.connect().wait_for('id="down"').html
    assert player.sees("Connected")
    key, _ = remembered.load().seats[str(path)]
    assert token not in (home / "phones.json").read_text()
    assert key.encode() not in path.read_bytes()


def test_a_seat_has_one_phone_and_moves_only_when_the_host_says(duel):
    player = duel.player
    new = BarePhone(player).connect()
    assert new.card and player.sees("A phone asks to join")
    player.click("Phones: 2 connected, 1 waiting")
    assert not player.find(f"{new.card} is {ORU}").isEnabled()
    player.click(f"{new.card} is several")
    player.click("Give it these")
    assert player.sees("Tick at least one.")
    for name in ("Senneth", ORU):
        player.find(name).setFocus()
        player.press("Space")
    player.click("Give it these")
    new.wait_for("The Tower")
    duel.oru.wait_for("This phone has no seat")
    assert player.sees("Oru Tal and Senneth")


def test_a_number_freed_by_undo_does_not_pass_to_the_phone(launch, campaign):
    player = launch(campaign, at="cast")
    player.context.do(cast_actions.add, [Character("First")])
    service, phone = switch_on(player), BarePhone(player).connect()
    assert phone.card
    service.seat(service.lobby.waiting[0].key, Player(frozenset([player.character("First").id])))
    phone.wait_for("First")
    player.context.store.undo()
    player.context.do(cast_actions.add, [Character("Second")])
    phone.wait_for("This phone has no seat")
    assert b"Second" not in b"".join(phone.frames)


def test_a_remembered_seat_is_only_for_the_same_person(campaign):
    oru = campaign.named(ORU)[0].id
    assert remembered.Seat({oru: ORU}, False).player(campaign) == Player(frozenset([oru]))
    assert remembered.Seat({oru: "Another", 9999: ORU}, False).player(campaign) == Player()


def test_a_busy_port_or_a_spoilt_file_does_not_stop_it(launch, campaign, home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        remembered.save(remembered.Remembered(port=other.getsockname()[1]))
        player = launch(campaign)
        assert switch_on(player).server.port != other.getsockname()[1]
    assert BarePhone(player).connect().card
    (home / "phones.json").write_text('{"port": 99999}')
    assert remembered.load() == remembered.Remembered()


def test_if_nobody_arrives_the_screen_says_what_to_check(launch, campaign, monkeypatch, qtbot):
    monkeypatch.setattr(dialog, "PATIENCE_MILLISECONDS", 0)
    monkeypatch.setattr(Address, "loopback", False)
    player = launch(campaign)
    switch_on(player)
    qtbot.waitUntil(lambda: player.sees("No phone has arrived"))
    assert player.sees("irewall") and player.fits()
    assert BarePhone(player).connect().card and not player.sees("No phone has arrived")


def test_real_wifi_and_ethernet_come_first():
    ranked = [
        Address("192.168.1.20", "wlp2s0", WIFI),
        Address("10.0.0.5", "Ethernet 2", ETHERNET),
        Address("172.17.0.1", "docker0", ETHERNET),
        Address("100.64.0.9", "tailscale0"),
        Address("169.254.3.3", "eth1", ETHERNET),
        Address("127.0.0.1", "lo"),
    ]
    assert best_first(ranked[::-1]) == ranked
    assert not Address("192.168.56.1", "VirtualBox Host-Only Network", ETHERNET).real


def test_only_eight_phones_wait_at_once_and_each_has_its_own_card():
    hall = lobby.Lobby()
    for each in map(str, range(lobby.MOST_WAITING)):
        hall.arrive(each, each)
    assert len({each.card for each in hall.waiting}) == lobby.MOST_WAITING
    with pytest.raises(Refused, match="Too many phones"):
        hall.arrive("late", "late")


def test_a_phone_just_let_in_says_whose_it_is(launch, campaign):
    switch_on(player := launch(campaign))
    assert f"You are {ORU}" in BarePhone(player).join(player, ORU).html
    assert "You are the GM" in BarePhone(player).join(player, "The GM").html


def test_letting_a_phone_in_does_not_scroll_the_next_card_away(launch, campaign):
    switch_on(player := launch(campaign))
    for whose in (ORU, "Senneth", "The GM"):
        BarePhone(player).join(player, whose)
    cards = [BarePhone(player).connect().card for _ in range(3)]
    for card, whose in zip(cards, ("Makarakan", "Ixchane"), strict=False):
        player.settle()
        player.click(f"{card} is {whose}")
        assert player.top.findChild(QScrollArea).verticalScrollBar().value() == 0
        assert player.top.focusWidget() is player.find("Done")
