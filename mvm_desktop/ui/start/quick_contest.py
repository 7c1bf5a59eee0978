"""A quick contest between ready-made characters, in a campaign kept for the purpose."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mvm_desktop.folders import campaigns_folder
from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.model.chariot.quick_contest import NAME, deal_contest
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_format import SUFFIX
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, Tile, column, row
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.pictures import CardPicture

# By whether the foe is a beast, and who plays it.
CHOICES = {
    (False, None): ("A rival", "played by a friend", "5 of Wands"),
    (False, Computer.CUNNING): ("A rival", "played by the computer", "The Magician"),
    (True, None): ("A beast", "played by a friend", "Strength"),
    (True, Computer.CUNNING): ("A beast", "played by the computer", "The Moon"),
}


def _open(context: Context) -> None:
    path = campaigns_folder() / f"{NAME}{SUFFIX}"
    if path.exists():
        context.store.open(path)
    else:
        context.store.create(cast_actions.add(new_campaign(NAME), ready_made()).campaign)
    context.store.document.screen = "table"


def _start(context: Context, beast: bool, computer: Computer | None) -> None:
    """One that was left unfinished is taken up instead."""
    _open(context)
    if context.campaign.contest:
        context.navigation.go("table")
        context.navigation.notice(
            "This one was left unfinished. Call it off under More… for another."
        )
    else:
        dealt = context.do(deal_contest, beast, computer, context.chance)
        context.navigation.go("table", dealing=dealt)


def quick_contest(context: Context, parent: QWidget) -> None:
    def choose(beast: bool, computer: Computer | None) -> None:
        dialog.accept()
        context.attempt(partial(_start, context, beast, computer))

    tiles = []
    for choice, (foe, player, card) in CHOICES.items():
        content = column(
            row(CardPicture(context, Card.named(card), theme.scaled(220))),
            Label(foe, "heading", "gold", centre=True),
            Label(player, centre=True),
            spacing=2,
            margin=12,
        )
        tiles.append(Tile(f"{foe}, {player}", content, partial(choose, *choice)))
    choices = row()
    for tile in tiles:
        choices.addWidget(tile, 1)
    dialog = Dialog(parent, "Whom will you face?", choices, width=820)
    dialog.add_button("Cancel")
    dialog.open()
    tiles[0].setFocus()
