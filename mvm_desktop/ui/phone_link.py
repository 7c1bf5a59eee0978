"""What the screens know of players' phones. It loads none of their code."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QMetaObject, QObject, Signal

from mvm_desktop.model.character import Character
from mvm_desktop.model.player_view import Player


class PhoneLink(QObject):
    # From the phones: the seats have changed, and someone asks for the cards to be turned over.
    changed = Signal()
    reveal_asked = Signal()
    # A roll with a new die, and the action that saves it.
    die_thrown = Signal(object, object)
    # To them: whether the screen is in the middle of showing something, and seats to give up.
    suspense = Signal(bool)
    taken_over = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.on = False
        self.waiting = 0
        # Everyone who has a seat on a phone, and those whose phone is connected.
        self.seated: tuple[Player, ...] = ()
        self.connected: tuple[Player, ...] = ()
        self._showing: dict[int, QMetaObject.Connection] = {}

    def hold_back(self, screen: QObject, showing: bool) -> None:
        """Phones learn of a reveal or a die only once no screen is still showing it."""
        if showing and id(screen) not in self._showing:
            release = partial(self._release, id(screen))
            self._showing[id(screen)] = screen.destroyed.connect(lambda: release())
            self.suspense.emit(True)
        elif not showing:
            self._release(id(screen))

    def _release(self, key: int) -> None:
        if (watch := self._showing.pop(key, None)) is not None:
            QObject.disconnect(watch)
            self.suspense.emit(bool(self._showing))

    def take_over(self, character: Character) -> None:
        """Play their seat on the shared screen from now on."""
        seat = Player(gm=True) if character.npc else Player(frozenset([character.id]))
        self.taken_over.emit(seat)

    def on_phones(self, characters: Iterable[Character]) -> frozenset[int]:
        return _played_by(self.seated, characters)

    def out_of_reach(self, characters: Iterable[Character]) -> frozenset[int]:
        """Those whose phone is asleep, or gone."""
        return _played_by([each for each in self.seated if each not in self.connected], characters)


def _played_by(players: Iterable[Player], characters: Iterable[Character]) -> frozenset[int]:
    return frozenset(each.id for each in characters if any(p.plays(each) for p in players))
