"""What the server refuses. None of it may change the campaign."""

import gzip
import json
import socket
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from websocket import WebSocketBadStatusException

from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.phones import files, guards, lobby
from tests.support.phones import KOR, ORU, BarePhone

REVEAL = {"do": "Reveal", "contest": 1, "round": 1}


def picture(card):
    return f"/card/{DECK.index(Card.named(card)):02}"


def test_a_phone_that_is_not_let_in_learns_one_card_and_changes_nothing(duel):
    before, stranger = duel.player.campaign, BarePhone(duel.player).connect()
    assert stranger.get(picture(stranger.card)).status == 200
    stranger.send(do="Show", tab="notes", who=1)
    for request in (duel.play(ORU, "The Tower"), REVEAL, {"do": "Narrate", "text": "Hello"}):
        assert stranger.ask(**request) == "This phone has not been let in."
    portrait = f"/picture/{duel.player.character(ORU).portrait}"
    for path in (portrait, picture("Queen of Cups"), "/../phones.json", "/%2e%2e%2fserver.py"):
        assert stranger.get(path).status == 404
    assert duel.oru.get(portrait).status == 200
    told = b"".join(stranger.frames).decode()
    assert not [each for each in (before.name, before.scene.name, ORU, KOR) if each in told]
    assert duel.player.campaign is before


def test_a_phone_that_is_sent_away_loses_its_page_and_must_ask_again(duel):
    player, before = duel.player, duel.player.campaign
    player.click("Phones")
    player.click(f"Remove {ORU}’s phone")
    assert ORU not in duel.oru.wait_for("This phone has no seat").html
    assert duel.oru.ask(**duel.play(ORU, "The Tower")) == "This phone has not been let in."
    assert duel.oru.get(picture("The Tower")).status == 404
    duel.oru.socket.shutdown()
    duel.oru.connect().wait_for("This phone has no seat")
    assert not duel.service.lobby.waiting and player.campaign is before
    assert not duel.oru.ask(do="AskAgain")
    assert player.sees(f"Who has {duel.oru.card}?")


def test_what_is_not_theirs_or_late_or_repeated_is_refused_to_that_phone_alone(duel):
    oru, gm, play, before = duel.oru, duel.gm, duel.play, duel.player.campaign
    assert oru.ask(**play(KOR, "3 of Cups")) == "That is not one of your characters."
    assert gm.ask(**play(ORU, "The Tower")) == "That is not one of your characters."
    assert oru.ask(**play(ORU, "3 of Cups")) == "3 of Cups is not in Oru Tal’s hand."
    assert "another round" in oru.ask(**play(ORU, "The Tower", round=2))
    assert "another round" in oru.ask(**play(ORU, "The Tower", contest=0))
    assert oru.ask(**REVEAL) == "Every card must be down first."
    assert "no longer in the story" in oru.ask(do="Narrate", text="So.", entry=2**62)
    assert "no longer waiting" in oru.ask(do="Accept", who=play(ORU, "")["who"], dice=1)
    assert duel.player.campaign is before and not duel.player.sees("not one of your")
    gm.read()
    assert b"".join(gm.frames).count(b"refused") == 1

    assert not oru.ask(do="Narrate", text="Once.")
    assert "already sent" in oru.ask(do="Narrate", text="Once.", serial=0)
    assert len(duel.player.context.store.records.entries(search="Once.")) == 1


def test_a_malformed_or_oversized_message_is_refused_and_play_goes_on(duel):
    oru, before = duel.oru, duel.player.campaign
    malformed = [
        "",
        "[]",
        "{",
        "[" * 20_000,
        '{"request": {"do": "Narrate", "text": "\\ud800"}}',
        *(
            json.dumps({"request": request})
            for request in (
                {"do": "Undo"},
                {"do": "Show", "tab": "../outside"},
                duel.play(ORU, "The Towel"),
                duel.play(ORU, "The Tower", who=None),
            )
        ),
    ]
    for text in malformed:
        refusal = oru.answer(lambda text=text: oru.socket.send(text))
        assert refusal.startswith("The table could not read that: ")
    assert oru.answer(lambda: oru.socket.send_binary(b"\0")) == "The table reads only text."
    assert "The limit is 32 kB" in oru.ask(do="Narrate", text="e" * 40_000)
    oru.socket.sock.sendall(b"\x81\xff" + (2**40).to_bytes(8) + b"mask")
    assert oru.until(lambda: oru.closed_with).closed_with == 1009
    assert duel.player.campaign is before
    assert not oru.connect().wait_for("<nav").ask(**duel.play(ORU, "The Tower"))


def test_a_flood_is_slowed_before_it_reaches_the_window(duel, monkeypatch):
    reached, received = [], duel.service.received
    monkeypatch.setattr(duel.service, "received", lambda *a: reached.append(a) or received(*a))
    now = time.monotonic()
    monkeypatch.setattr(guards, "time", SimpleNamespace(monotonic=lambda: now))
    assert "too much at once" in duel.oru.answer(
        lambda: [duel.oru.send(do="Show") for _ in range(500)]
    )
    assert not duel.gm.ask(**duel.play(KOR, "3 of Cups"))
    assert len(reached) <= 31


def test_another_site_or_name_cannot_use_a_phones_seat(duel):
    phone = duel.oru
    assert phone.get("/", Host="table.example").status == 421
    assert phone.get(picture("The Tower"), Origin="http://table.example").status == 403
    for options in ({"origin": "http://table.example"}, {"suppress_origin": True}):
        with pytest.raises(WebSocketBadStatusException, match="403"):
            phone.connect(**options)
    phone.connect(cookie="mvm-phone=guess").until(lambda: phone.closed_with)
    assert b"Allow cookies" in phone.frames[-1]


def test_the_page_is_small_and_strict_and_its_token_is_out_of_a_scripts_reach(duel):
    front = duel.oru.get("/", Cookie="")
    assert "HttpOnly" in front.headers["Set-Cookie"]
    assert front.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert b"//" not in gzip.decompress(front.body)
    rest = [duel.oru.get(f"/{name}") for name in (*files.FILES, "colours.css")]
    assert {each.status for each in rest} == {200}
    sent = [front.body, *(each.body for each in rest), *duel.oru.frames]
    assert sum(map(len, sent)) < 300_000


def test_only_so_many_phones_may_wait(duel):
    most = lobby.MOST_WAITING_AT_ONE_ADDRESS
    waiting = [BarePhone(duel.player).connect() for _ in range(most)]
    assert len({each.card for each in waiting}) == most
    late = BarePhone(duel.player).connect()
    late.until(lambda: late.closed_with)
    assert b"Too many phones are waiting" in late.frames[0]
    assert len(duel.service.lobby.waiting) == most


def test_idle_connections_cannot_use_up_the_apps_files(duel, monkeypatch):
    monkeypatch.setattr(guards, "MOST_CONNECTIONS", 4)
    server = duel.service.server
    with ExitStack() as stack:
        for _ in range(8):
            last = stack.enter_context(socket.create_connection((server.ip, server.port), 20))
            duel.player.qtbot.wait(10)
        assert last.recv(1) == b""
        assert not duel.oru.ask(**duel.play(ORU, "The Tower"))
