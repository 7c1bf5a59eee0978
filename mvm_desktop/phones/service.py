"""The phones' end of the open campaign. All of it runs on the window's thread."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mvm_desktop.decks.deck import Deck
from mvm_desktop.document.store import CampaignStore
from mvm_desktop.model import player_actions
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import DECK
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart.roll import Roll, d10
from mvm_desktop.model.player_actions import (
    Declare,
    Define,
    Narrate,
    PlayerAction,
    PutDown,
    Reveal,
    RollAgain,
)
from mvm_desktop.model.player_view import Player
from mvm_desktop.phones import guards, pages, remembered
from mvm_desktop.phones.addresses import addresses
from mvm_desktop.phones.lobby import Guest, Lobby
from mvm_desktop.phones.messages import AskAgain, Message, Show, Update
from mvm_desktop.phones.server import Connection, Server
from mvm_desktop.phones.view import Snapshot

T = TypeVar("T")
# The shared screen paints a change first. Then pages go one at a time, so that it draws in between.
FIRST_PAGE_MILLISECONDS, NEXT_PAGE_MILLISECONDS = 16, 2


class SharedScreen(Protocol):
    """Where cards turn over and dice roll. Either may raise `Refused`."""

    def reveal(self) -> None: ...
    def roll(self, thrown: Roll, action: Callable[[Campaign], Change]) -> None: ...


class OpenPage(Struct):
    # None until the page has said where it was.
    showing: Show | None = None
    sent: pages.Page | None = None


class PhoneService(QObject):
    # Who is waiting, seated or connected has changed.
    changed = Signal()
    _called = Signal(object, object)

    def __init__(
        self, store: CampaignStore, screen: SharedScreen, colours: Mapping[str, str]
    ) -> None:
        """Start listening, or raise `Refused`."""
        super().__init__()
        self._store, self._screen, self._colours = store, screen, colours
        self.lobby = Lobby()
        self._open: dict[Connection, OpenPage] = {}
        self._stale: dict[Connection, None] = {}
        self._snapshot = Snapshot.of(store.campaign, store.records)
        self._outdated = self._suspense = self._stopped = False
        self._sending = QTimer(self, singleShot=True)
        self._sending.timeout.connect(self._send_next)
        self._called.connect(self._run, Qt.ConnectionType.QueuedConnection)
        self._remembered = remembered.load()
        for key, seat in self._remembered.seats.get(str(store.document.path), {}).items():
            if (player := seat.player(store.campaign)) != Player():
                self.lobby.guests[key] = Guest(key, player=player)
        found = [each.ip for each in addresses()]
        chosen = self._remembered.address
        self.server = self._serve(chosen if chosen in found else found[0])
        store.changed.connect(self._campaign_changed)
        store.preferences.changed.connect(self._refresh)

    def _serve(self, ip: str) -> Server:
        return Server(self, ip, self._remembered.port, self._colours)

    def move_to(self, ip: str) -> None:
        if ip == self.server.ip:
            return
        old, self.server = self.server, self._serve(ip)
        for connection in list(self._open):
            self.closed(connection)
        old.stop()
        self._remember(address=ip)
        self.changed.emit()

    def stop(self) -> None:
        self._stopped = True
        self._sending.stop()
        self._store.changed.disconnect(self._campaign_changed)
        self._store.preferences.changed.disconnect(self._refresh)
        self.server.stop()

    def connected(self, guest: Guest) -> bool:
        return any(each.key == guest.key for each in self._open)

    def seat(self, key: str, player: Player) -> None:
        self.lobby.seat(key, player)
        self._seats_changed()

    def vacate(self, seats: Player) -> None:
        self.lobby.vacate(seats)
        self._seats_changed()

    def send_away(self, key: str) -> None:
        self.lobby.send_away(key)
        self._seats_changed()

    def keep_in_suspense(self, waiting: bool) -> None:
        """While the shared screen shows a reveal or a die, phones stay as they were before it."""
        if waiting != self._suspense:
            self._suspense = waiting
            self._refresh()

    def _seats_changed(self) -> None:
        self._remember()
        self._refresh()
        self.changed.emit()

    def _remember(self, address: str = "") -> None:
        cast, old = self._store.campaign.characters, self._remembered
        seats = {
            each.key: remembered.Seat({who: cast[who].name for who in player.characters}, player.gm)
            for each in self.lobby.seated
            if (player := each.player)
        }
        path = str(self._store.document.path)
        new = replace(old, address=address or old.address, port=self.server.port)
        self._remembered = replace(new, seats={**old.seats, path: seats})
        if self._remembered != old:
            try:
                remembered.save(self._remembered)
            except Refused as error:
                self._store.noticed.emit(str(error))

    def _campaign_changed(self) -> None:
        cast = self._store.campaign.characters
        seated = {
            who for each in self.lobby.seated if each.player for who in each.player.characters
        }
        # An undo frees a character's id, and its next bearer is not this phone's.
        if gone := frozenset(who for who in seated if who not in cast or cast[who].npc):
            self.vacate(Player(gone))
        self._remember()
        self._outdated = True
        self._refresh()

    def _refresh(self) -> None:
        self._stale |= dict.fromkeys(self._open)
        if not self._sending.isActive():
            self._sending.start(FIRST_PAGE_MILLISECONDS)

    def _send_next(self) -> None:
        if self._stale:
            self._send(next(iter(self._stale)))
        if self._stale:
            self._sending.start(NEXT_PAGE_MILLISECONDS)

    def _send(self, connection: Connection) -> None:
        self._stale.pop(connection, None)
        if self._outdated and not self._suspense:
            self._snapshot = Snapshot.of(self._store.campaign, self._store.records)
            self._outdated = False
        opened, guest = self._open[connection], self.lobby.guests.get(connection.key)
        if opened.showing is None:
            return
        deck = self._store.preferences.settings.deck
        if guest and guest.player:
            page = pages.seated(self._snapshot, guest.player, opened.showing, deck, self._suspense)
        else:
            page = pages.outside(guest.card if guest else None, deck)
        if page.shows_hand:
            self._store.document.note_look()
        if page != opened.sent:
            opened.sent = page
            connection.send(Update(page.html, opened.showing, guest.serial if guest else 0))

    def call(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self._called.emit(work, future)
        return future

    def _run(self, work: Callable[[], T], future: Future[T | None]) -> None:
        if self._stopped or not future.set_running_or_notify_cancel():
            return
        result = None
        try:
            result = work()
        finally:
            future.set_result(result)

    def opened(self, connection: Connection) -> None:
        try:
            self.lobby.arrive(connection.key, connection.address)
        except Refused as error:
            connection.send(Update(refused=str(error)))
            connection.close()
            return
        self._open[connection] = OpenPage()
        own = [each for each in self._open if each.key == connection.key]
        for oldest in own[: -guards.MOST_PAGES_OF_ONE_PHONE]:
            oldest.close()
            self.closed(oldest)
        self.changed.emit()

    def closed(self, connection: Connection) -> None:
        self._stale.pop(connection, None)
        if self._open.pop(connection, None):
            if all(each.key != connection.key for each in self._open):
                self.lobby.leave(connection.key)
            self.changed.emit()

    def picture(self, key: str, url: str) -> Path | bytes | None:
        """Only one that is on a page of that phone's."""
        own = (opened.sent for each, opened in self._open.items() if each.key == key)
        if not any(page and url in page.pictures for page in own):
            return None
        _, kind, name = url.split("/", 2)
        if kind == "card":
            return Deck.chosen(self._store.preferences.settings.deck).original(DECK[int(name)])
        with suppress(Refused):
            return self._store.records.portrait(name)
        return None

    def received(self, connection: Connection, message: Message) -> None:
        if (opened := self._open.get(connection)) is None:
            return
        asked, guest = message.request, self.lobby.guests.get(connection.key)
        if isinstance(asked, Show):
            opened.showing = asked
            self._send(connection)
            return
        answer = Update(done=True)
        try:
            if isinstance(asked, AskAgain):
                self.lobby.ask_again(connection.key, connection.address)
                self.changed.emit()
            elif not (guest and guest.player):
                raise Refused("This phone has not been let in.")
            elif message.serial != guest.serial:
                raise Refused("That was already sent, or came too late. Try again.")
            elif isinstance(asked, Reveal | PlayerAction):
                self._take(guest.player, asked)
                guest.serial += 1
        except Refused as error:
            answer = Update(refused=str(error)[:300])
        if answer.done and isinstance(asked, PutDown) and opened.showing:
            # On to the next of their characters who has a card to choose.
            opened.showing = replace(opened.showing, who=0)
        # The page goes first, since the answer unlocks it.
        self._send(connection)
        connection.send(replace(answer, serial=guest.serial if guest else 0))

    def _take(self, player: Player, asked: Reveal | PlayerAction) -> None:
        store = self._store
        if self._suspense and not isinstance(asked, Narrate | Define):
            raise Refused("Wait for the shared screen.")
        if isinstance(asked, Reveal):
            player_actions.check_reveal(store.campaign, asked)
            self._screen.reveal()
            return
        face = d10(store.chance) if isinstance(asked, Declare | RollAgain) else 0

        def from_phone(campaign: Campaign) -> Change:
            # Read again, since the shared screen's own typing has only just been saved.
            told = self._snapshot.entries if isinstance(asked, Narrate) else ()
            entries = {e.id: now for e in told if (now := store.records.entry(e.id))}
            return player_actions.take(campaign, player, asked, entries, face)

        if isinstance(asked, Declare | RollAgain):
            # Tried first, since a refusal must not move the shared screen.
            from_phone(store.campaign)
            self._roll(player_actions.thrown(store.campaign, asked, face), from_phone)
        else:
            store.do(from_phone)

    def _roll(self, thrown: Roll, action: Callable[[Campaign], Change]) -> None:
        """It is saved or refused, even if the shared screen cannot show it."""
        taken = False

        def take(campaign: Campaign) -> Change:
            nonlocal taken
            change, taken = action(campaign), True
            return change

        self._screen.roll(thrown, take)
        if not taken:
            self._store.do(action)
