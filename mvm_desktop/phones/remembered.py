"""What lets the same phones back in after a restart. It is never in the campaign file."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from mvm_desktop.folders import data_folder
from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.player_view import Player
from mvm_desktop.storage.codec import decode, encode
from mvm_desktop.storage.files import make_folder, read_text, write_bytes


class Seat(Struct, frozen=True):
    # Names by id. In a restored backup, an id may be someone else's.
    characters: Mapping[int, str]
    gm: bool

    def player(self, campaign: Campaign) -> Player:
        cast = campaign.characters
        same = (i for i, name in self.characters.items() if i in cast and cast[i].name == name)
        return Player(frozenset(same), self.gm)


class Remembered(Struct, frozen=True):
    # Only an address that the host chose. Otherwise the best is found afresh.
    address: str = ""
    port: int = 7878
    # By campaign path, then by the hash of a phone's token.
    seats: Mapping[str, Mapping[str, Seat]] = {}

    def __post_init__(self) -> None:
        if not 0 <= self.port < 2**16:
            raise ValueError("There is no such port")


def _path() -> Path:
    return data_folder() / "phones.json"


def load() -> Remembered:
    """If it cannot be read, the host lets each phone in again."""
    try:
        return decode(read_text(_path()), Remembered, "Phones")
    except Refused:
        return Remembered()


def save(remembered: Remembered) -> None:
    make_folder(data_folder())
    write_bytes(_path(), encode(remembered))
