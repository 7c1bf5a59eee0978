"""Making, opening and copying campaigns."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.limits import Refused
from mvm_desktop.model.setting import rename
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.campaign_file import SUFFIX
from mvm_desktop.storage.files import file_name
from mvm_desktop.ui.context import Context, campaigns_folder
from mvm_desktop.ui.screen import load
from mvm_desktop.ui.widgets.basics import Label, field
from mvm_desktop.ui.widgets.chips import GAMES, Chips
from mvm_desktop.ui.widgets.dialogs import Dialog, choose_file, choose_save

KINDS = f"MVM Desktop campaigns (*{SUFFIX})"


def where_play_stopped(campaign: Campaign) -> str:
    if campaign.contest:
        return "table"
    if campaign.roll:
        return "heart"
    if campaign.draft:
        return "wizard"
    shown = campaign.scene and campaign.scene.contest and Game.CHARIOT in campaign.games
    return "table" if shown else "cast"


def open_path(context: Context, window: QWidget, path: Path) -> bool:
    try:
        context.open(path)
    except Refused as error:
        # Otherwise the player is already being asked to save the one that is open.
        if not context.at_risk:
            load("shell.recovery:report_not_opened")(context, window, path, error)
        return False
    context.go(where_play_stopped(context.campaign))
    return True


def choose(context: Context, window: QWidget) -> None:
    window = window.window()
    choose_file(
        window, "Open a campaign", KINDS, lambda path: open_path(context, window, path),
        campaigns_folder(),
    )  # fmt: skip


def new(context: Context, window: QWidget) -> None:
    name, games = field("Campaign name", "My campaign"), [tuple(Game)]
    chips = Chips("Games", GAMES, games.append)
    chips.show_choice(games[0])

    def create() -> None:
        empty = new_campaign("", games[-1])
        context.create(rename(empty, name.text().strip() or name.placeholderText()).campaign)
        context.go("cast")

    dialog = Dialog(window, "New campaign", Label("Name"), name, Label("Which games?"), chips)
    dialog.add_button("Cancel")
    dialog.add_button("Create", lambda: context.attempt(create), primary=True)
    name.setFocus()
    dialog.open()


def save_copy(context: Context, window: QWidget) -> None:
    if not context.has_campaign:
        context.notice("There is no campaign to copy yet.")
        return

    def save(path: Path) -> None:
        if context.attempt(lambda: context.document.save_copy(path)):
            context.notice(f"A copy is saved at {path}.")

    name = file_name(context.campaign.name, f" copy{SUFFIX}")
    choose_save(window, "Save a copy", KINDS, name, save)
