"""The rules and characters that come with the app."""

from collections.abc import Iterable
from pathlib import Path

from mvm_desktop.folders import ASSETS
from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.character import Character
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.storage.codec import decode

WORKED_EXAMPLE = ASSETS / "examples" / "worked-example.json"
# Starts the key of a portrait that comes with the app, and so is not kept in the campaign file.
READY_MADE = "ready-made:"
# Ends the key of a beast's picture for its card. A bust cut from that would lose half of its head.
TALL = "-tall"


def default_ruleset() -> Ruleset:
    return decode((ASSETS / "rules" / "chariot.json").read_bytes(), Ruleset, "The default rules")


def ready_made() -> list[Character]:
    return decode((ASSETS / "examples" / "cast.json").read_bytes(), list[Character], "The cast")


def _portrait_path(key: str) -> Path | None:
    name = key.removeprefix(READY_MADE)
    path = ASSETS / "examples" / "portraits" / f"{name}.jpg"
    return path if name.replace("-", "").isalpha() and path.is_file() else None


def ready_made_portrait(key: str) -> bytes:
    path = _portrait_path(key)
    return path.read_bytes() if path else b""


def card_portrait(key: str) -> str:
    """The key of the picture that goes on a card."""
    return key + TALL if key.startswith(READY_MADE) and _portrait_path(key + TALL) else key


def new_campaign(name: str, games: Iterable[Game] = Game) -> Campaign:
    return Campaign(name, default_ruleset(), tuple(games))
