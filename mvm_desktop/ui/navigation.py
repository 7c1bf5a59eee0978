"""Getting about in one window: its screens, and its passing messages."""

from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QObject, Signal

from mvm_desktop.document.store import CampaignStore
from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.heart.actions import party

ScreenName = Literal[
    "start",
    "cast",
    "scene",
    "table",
    "heart",
    "setting",
    "chronicle",
    "deck",
    "rules",
    "tables",
    "wizard",
]


class Place(Struct, frozen=True):
    tab: str = ""
    game: Game | None = None
    needs_campaign: bool = True


PLACES: dict[ScreenName, Place] = {
    "start": Place(needs_campaign=False),
    "cast": Place("Cast"),
    "scene": Place("Scene"),
    "table": Place("Table", Game.CHARIOT),
    "heart": Place("Heart", Game.MAIN_VOID_MAIN),
    "setting": Place("Setting"),
    "chronicle": Place("Chronicle"),
    "deck": Place("Deck", Game.CHARIOT, needs_campaign=False),
    "rules": Place("Rules", needs_campaign=False),
    "tables": Place(game=Game.CHARIOT),
    "wizard": Place(),
}


def available(store: CampaignStore, name: ScreenName) -> bool:
    """Whether a screen belongs to the open campaign, or to the example."""
    place = PLACES[name]
    if place.game and place.game not in store.campaign.games:
        return False
    played = store.in_example and name in ("table", "heart")
    return store.has_campaign or not place.needs_campaign or played


def where_play_stopped(campaign: Campaign) -> ScreenName:
    if campaign.contest:
        return "table"
    if campaign.roll:
        return "heart"
    if campaign.preparation.shown:
        return "scene"
    if campaign.draft and not campaign.draft_is_hidden:
        return "wizard"
    if Game.CHARIOT not in campaign.games and party(campaign):
        return "heart"
    shown = campaign.scene and campaign.scene.contest and Game.CHARIOT in campaign.games
    return "table" if shown else "cast"


class Navigation(QObject):
    going = Signal(str, object)
    noticed = Signal(str)
    # Everyone is about to look at this window, so no hand may stay uncovered.
    gathering = Signal()

    def go(self, screen: ScreenName, **wanted: object) -> None:
        """Show a screen. `wanted` goes to its `enter`."""
        self.going.emit(screen, wanted)

    def notice(self, text: str) -> None:
        """Show and announce a passing message."""
        self.noticed.emit(text)
