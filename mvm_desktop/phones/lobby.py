"""Which phones are waiting, which have been let in, and whose they are."""

import secrets
from collections import deque
from random import Random

from msgspec import Struct

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import MAJORS, Card
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.player_view import Player
from mvm_desktop.model.text import listed

MOST_WAITING = 8
MOST_WAITING_AT_ONE_ADDRESS = 3


class Guest(Struct, eq=False):
    """One phone. `key` is a hash of its token."""

    key: str
    # While it waits: the card by which the host knows it, and where it is.
    card: Card | None = None
    address: str = ""
    player: Player | None = None
    # The number that its next action must bear, so that none is taken twice.
    serial: int = 0


def seat_name(campaign: Campaign, player: Player) -> str:
    names = [each.name for who, each in campaign.characters.items() if who in player.characters]
    return listed(["The GM", *names] if player.gm else names)


class Lobby:
    def __init__(self) -> None:
        self.guests: dict[str, Guest] = {}
        self._sent_away: deque[str] = deque(maxlen=100)
        self._salt = secrets.token_hex()

    @property
    def waiting(self) -> list[Guest]:
        return [each for each in self.guests.values() if each.card]

    @property
    def seated(self) -> list[Guest]:
        return [each for each in self.guests.values() if each.player]

    def arrive(self, key: str, address: str) -> None:
        if key in self.guests or key in self._sent_away:
            return
        waiting = self.waiting
        from_there = sum(each.address == address for each in waiting)
        if len(waiting) >= MOST_WAITING or from_there >= MOST_WAITING_AT_ONE_ADDRESS:
            raise Refused("Too many phones are waiting to be let in. Trying again…")
        # Seeded by the phone, so that a reload shows the same card.
        cards = Random(self._salt + key).sample(MAJORS, len(MAJORS))
        taken = {each.card for each in waiting}
        self.guests[key] = Guest(key, next(c for c in cards if c not in taken), address)

    def ask_again(self, key: str, address: str) -> None:
        if key in self._sent_away:
            self._sent_away.remove(key)
        self.arrive(key, address)

    def leave(self, key: str) -> None:
        """A seat is kept for a phone that drops out."""
        if key in self.guests and not self.guests[key].player:
            del self.guests[key]

    def seat(self, key: str, player: Player) -> None:
        """A seat has one phone, so any other gives it up."""
        if guest := self.guests.get(key):
            guest.player = None
            self.vacate(player)
            guest.player, guest.card = player, None

    def vacate(self, seats: Player) -> None:
        for guest in self.seated:
            assert guest.player
            left = guest.player.characters - seats.characters
            guest.player = Player(left, guest.player.gm and not seats.gm)
            if guest.player == Player():
                self.send_away(guest.key)

    def send_away(self, key: str) -> None:
        if self.guests.pop(key, None):
            self._sent_away.append(key)
