"""What passes between a page and the app, as JSON."""

from typing import Literal

from msgspec import Struct

from mvm_desktop.model.player_actions import PlayerAction, Request, Reveal
from mvm_desktop.storage.codec import decode, encode

# Every message is padded to a multiple of this, so that its size says little of what it holds.
BLOCK = 1024

Tab = Literal["", "hand", "heart", "sheet", "story", "notes"]


class Show(Request, frozen=True):
    """Turn to a page. What is left out is chosen for the player."""

    tab: Tab = ""
    # A character's id. In the GM's notes it is a prepared scene's, or minus a handout's.
    who: int = 0


class AskAgain(Request, frozen=True):
    """From a phone that was sent away."""


class Ping(Request, frozen=True):
    pass


class Message(Struct, frozen=True):
    request: Show | AskAgain | Ping | Reveal | PlayerAction
    serial: int = 0


class Update(Struct, frozen=True, omit_defaults=True):
    html: str | None = None
    showing: Show | None = None
    serial: int | None = None
    # An action is answered with one of these.
    done: bool = False
    refused: str = ""


def read(text: str) -> Message:
    return decode(text, Message, "The table could not read that")


def written(update: Update) -> str:
    data = encode(update)
    return (data + b" " * (-len(data) % BLOCK)).decode()
