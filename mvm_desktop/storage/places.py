"""The app's pictures of places, and which of them suit a campaign."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from mvm_desktop.folders import ASSETS
from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.storage.codec import decode

FOLDER = ASSETS / "places"
# The setting of Atlantis's places. The others are the values of `Genre`.
CHARIOT = "Chariot"


class Place(Struct, frozen=True):
    key: str
    name: str
    setting: str

    @property
    def path(self) -> Path:
        return FOLDER / f"{self.key}.jpg"


@cache
def all_places() -> dict[str, Place]:
    listed = decode((FOLDER / "places.json").read_bytes(), list[Place], "The list of places")
    return {place.key: place for place in listed}


def places_for(campaign: Campaign) -> list[Place]:
    """Those of its games and genre, with the default first."""
    settings = {
        CHARIOT if game is Game.CHARIOT else campaign.quicksheet.genre for game in campaign.games
    }
    return [place for place in all_places().values() if place.setting in settings]


def place_in(campaign: Campaign, key: str) -> Place:
    """The default stands in for no choice, and for a place that only a later version has."""
    return all_places().get(key) or places_for(campaign)[0]


def places_of(setting: str) -> list[Place]:
    """With its default first."""
    return [each for each in all_places().values() if each.setting == setting]
