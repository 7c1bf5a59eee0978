"""The base of every screen, and the list of them."""

from importlib import import_module
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QFrame

from mvm_desktop.model.campaign import Game
from mvm_desktop.ui.context import Context


class Screen(QFrame):
    """Built when first shown, and again when the campaign or theme is replaced."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def enter(self, **wanted: Any) -> None:
        """The screen is coming into view, with whatever `Context.go` was given."""

    def refresh(self) -> None:
        """Show the campaign as it now is. Called after `enter` and each change while in view."""

    def leave(self) -> None:
        """The screen is going out of view, or an undo is coming: cover every secret."""

    def in_view(self) -> tuple[int, ...]:
        """The characters that Print and Copy should take. With none, they take the cast."""
        return ()


class Place(Struct, frozen=True):
    # "module:Class" under `mvm_desktop.ui`, imported when it is first shown.
    code: str
    tab: str = ""
    game: Game | None = None
    needs_campaign: bool = True


PLACES = {
    "start": Place("start.screen:StartScreen", needs_campaign=False),
    "cast": Place("cast.screen:CastScreen", "Cast"),
    "scene": Place("scene.screen:SceneScreen", "Scene"),
    "table": Place("table.screen:TableScreen", "Table", Game.CHARIOT),
    "heart": Place("heart.screen:HeartScreen", "Heart", Game.MAIN_VOID_MAIN),
    "setting": Place("setting.screen:SettingScreen", "Setting"),
    "chronicle": Place("chronicle.screen:ChronicleScreen", "Chronicle"),
    "deck": Place("deck.screen:DeckScreen", "Deck", Game.CHARIOT, needs_campaign=False),
    "rules": Place("rules.screen:RulesScreen", "Rules", needs_campaign=False),
    "tables": Place("rules.editor:RulesetEditor", game=Game.CHARIOT),
    "wizard": Place("wizard.screen:WizardScreen"),
}


def available(context: Context, name: str) -> bool:
    """Whether a screen belongs to the open campaign, or to the example."""
    place = PLACES[name]
    if place.game and place.game not in context.campaign.games:
        return False
    return (
        context.has_campaign or not place.needs_campaign or (context.in_example and name == "table")
    )


def load(code: str) -> Any:
    module, name = code.split(":")
    return getattr(import_module(f"mvm_desktop.ui.{module}"), name)
