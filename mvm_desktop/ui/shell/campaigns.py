"""Making, opening and copying campaigns."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from mvm_desktop.folders import campaigns_folder
from mvm_desktop.model.campaign import Game
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.setting import rename
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.campaign_format import SUFFIX
from mvm_desktop.storage.files import file_name
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.navigation import where_play_stopped
from mvm_desktop.ui.shell.recovery import report_not_opened
from mvm_desktop.ui.widgets.basics import Label, field
from mvm_desktop.ui.widgets.chips import GAMES, Chips
from mvm_desktop.ui.widgets.dialogs import CAMPAIGN_FILES, Dialog, choose_file, choose_save


def open_path(context: Context, window: QWidget, path: Path) -> bool:
    try:
        context.store.open(path)
    except Refused as error:
        # Otherwise the player is already being asked to save the one that is open.
        if not context.store.at_risk:
            report_not_opened(context, window, path, error)
        return False
    context.navigation.go(where_play_stopped(context.campaign))
    return True


def choose(context: Context, window: QWidget) -> None:
    window = window.window()
    choose_file(
        window,
        "Open a campaign",
        CAMPAIGN_FILES,
        lambda path: open_path(context, window, path),
        campaigns_folder(),
    )


def new(context: Context, window: QWidget) -> None:
    name, games = field("Campaign name", "My campaign"), [tuple(Game)]
    chips = Chips("Games", GAMES, games.append)
    chips.show_choice(games[0])

    def create() -> None:
        empty = new_campaign("", games[-1])
        context.store.create(rename(empty, name.text().strip() or name.placeholderText()).campaign)
        context.navigation.go("cast")

    dialog = Dialog(window, "New campaign", Label("Name"), name, Label("Which games?"), chips)
    dialog.add_button("Cancel")
    dialog.add_button("Create", lambda: context.attempt(create), primary=True)
    name.setFocus()
    dialog.open()


def save_copy(context: Context, window: QWidget) -> None:
    if not context.store.has_campaign:
        context.navigation.notice("There is no campaign to copy yet.")
        return

    def save(path: Path) -> None:
        if context.attempt(lambda: context.store.document.save_copy(path)):
            context.navigation.notice(f"A copy is saved at {path}.")

    name = file_name(context.campaign.name, f" copy{SUFFIX}")
    choose_save(window, "Save a copy", CAMPAIGN_FILES, name, save)
