"""Phones that play at random beside the clicker, and a search of all that is sent to any phone."""

import re
from contextlib import suppress

from PySide6.QtWidgets import QApplication
from websocket import WebSocketException

from mvm_desktop.model.cards import DECK
from mvm_desktop.model.player_view import Player
from mvm_desktop.phones.server import Connection
from mvm_desktop.ui.phones.host import PhoneHost
from tests.support.marked_secrets import marks
from tests.support.phones import service_of, url_of, use_a_free_port
from tests.support.random_clicker import TEXTS
from tests.support.random_phone import RandomPhone

PHONES = 3
CARD = re.compile("|".join([*(card.name for card in DECK), r"(?<=/card/)\d\d"]))
# The others may ask for what is already so.
ALWAYS_SAVED = {"Accept", "CallPandora", "Declare", "Give", "Narrate", "Reveal", "RollAgain"}


def cards_in(text):
    """By name, or by picture."""
    return {DECK[int(each)].name if each.isdigit() else each for each in CARD.findall(text)}


def _kept_from(seat, campaign, entries):
    """Works out from the campaign alone which cards that seat must not be sent."""
    if not (scene := campaign.scene) or scene.real_cards:
        return set()
    people = [campaign.characters[who] for who in scene.members]
    own = {scene.hand_key(e) for e in people if (seat.gm if e.npc else e.id in seat.characters)}
    hands = [cards for key, cards in scene.hands.items() if key not in own]
    hidden = {card.name for cards in (scene.deck, *hands) for card in cards}
    # Sheets and the story name cards too, wherever those are now.
    rounds = scene.contest.rounds if scene.contest else ()
    played = [play.card for each in rounds for play in each.plays.values()]
    for each in campaign.characters.values():
        played += [each.face, *getattr(each.chariot, "fate_cards", ())]
        played += [person.card for person in each.relationships]
    told = " ".join(f"{each.title} {each.text}" for each in entries)
    return hidden - {card.name for card in played if card} - cards_in(told)


class Wiretap:
    """Checks each message as it leaves, since seats and hands may change before it is read."""

    def __init__(self, monkeypatch, player, marked, faults):
        """`player` returns the one at the window now."""
        self._player, self._marked, self._faults, self.pages = player, marked, faults, 0
        send = Connection.send

        def tapped(connection, update):
            if update.html or update.refused:
                self._check(connection.key, update)
            send(connection, update)

        monkeypatch.setattr(Connection, "send", tapped)

    def _check(self, key, update):
        player = self._player()
        # The server's own thread answers only that a message is too long, or too soon.
        if not QApplication.instance().thread().isCurrentThread():
            return
        guest, text = service_of(player).lobby.guests.get(key), update.html or update.refused
        seat = (guest and guest.player) or Player()
        now = player.campaign, player.context.store.records.entries(limit=12)
        hidden = _kept_from(seat, *now)
        if "Look at the table" in text:
            # Such a page is of the moment before, in which a card may have been its own.
            moment = service_of(player)._snapshot
            hidden &= _kept_from(seat, moment.campaign, moment.entries)
        if guest and guest.card:
            hidden.discard(guest.card.name)
        self._marked.release(player.campaign)
        secrets = set() if seat.gm else marks(text) - self._marked.released
        if leaked := (cards_in(text) & hidden) | secrets:
            self._faults.append(f"{seat} was sent {leaked} in {text}")
        self.pages += bool(update.html)


class Guests:
    """They find the table again whenever it moves, and the host lets in whoever asks."""

    def __init__(self, chance, tally):
        self._chance, self._tally, self._phones, self._service = chance, tally, [], None
        use_a_free_port()

    def close(self):
        for phone in self._phones:
            phone.socket.shutdown()

    def move(self, player):
        """Do one thing and say what, or return None if phones cannot be switched on now."""
        if not player.window.findChild(PhoneHost):
            if player.top is not player.window or not player.sees("Phones"):
                return None
            player.click("Phones")
            return "switch on"
        if self._service is not service_of(player):
            self._service = service_of(player)
            self._phones = self._phones or [
                RandomPhone(player.qtbot, url_of(player)).connect() for _ in range(PHONES)
            ]
            for phone in self._phones:
                self._wake(phone, player)
        if waiting := self._service.lobby.waiting:
            self._service.seat(waiting[0].key, seat := self._free_seat(player.campaign))
            return f"seat {seat}"
        for phone in self._phones:
            phone.read()
        # Whoever has a card to play is the likeliest to act.
        eager = [4 if "data-playable" in each.html else 1 for each in self._phones]
        phone = self._chance.choices(self._phones, eager)[0]
        if phone.closed_with or self._chance.random() < 0.03:
            self._wake(phone, player)
            return "reload"
        if request := phone.choose(self._chance, TEXTS):
            self._send(phone, request, player)
        return request or "nothing to press"

    def _wake(self, phone, player):
        phone.socket.shutdown()
        phone.url = url_of(player)
        # The table turns away a phone that reloads too often.
        with suppress(WebSocketException):
            phone.connect().until(lambda: phone.html or phone.closed_with)
        if not phone.socket.sock:
            phone.closed_with = "lost"

    def _free_seat(self, campaign):
        taken = [each.player for each in self._service.lobby.seated]
        if len(taken) == 1 and not taken[0].gm:
            return Player(gm=True)
        here = campaign.scene.members if campaign.scene else ()
        free = [e.id for e in campaign.cast if not (e.npc or any(t.plays(e) for t in taken))]
        free.sort(key=lambda who: who not in here)
        return Player(frozenset(free[: self._chance.randint(1, 2)]), gm=not free)

    def _send(self, phone, request, player):
        if request["do"] == "Show":
            phone.send(**request)
            return
        file = player.context.store.document.file
        revision, refused = file.revision, phone.ask(**request)
        self._tally["phones' requests refused" if refused else "phones' requests done"] += 1
        if request["do"] in ALWAYS_SAVED and not refused:
            # A reveal waits for the computer to choose.
            with suppress(player.qtbot.TimeoutError):
                phone.until(lambda: file.revision != revision)
            assert file.revision != revision, f"a phone was told that {request!r:.200} was done"
