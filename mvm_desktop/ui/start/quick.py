"""A quick contest between ready-made characters, in a campaign kept for the purpose."""

from functools import partial
from random import Random

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout, QWidget

from mvm_desktop.folders import campaigns_folder
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import SimplePart
from mvm_desktop.model.chariot import setup
from mvm_desktop.model.chariot.contest import Computer, Side
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.storage.campaign_format import SUFFIX
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, Tile, column, row
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.pictures import CardPicture

NAME = "Quick contests"
RIVALS_STAKES = (
    ("Take the last sky chariot out of the city", "Take it first"),
    ("Open the sea gates to the refugees", "Keep the gates shut against the tide"),
    ("Tell the city what the oracle saw", "Keep the prophecy quiet"),
    ("Carry off the temple’s star chart", "Burn it before it is read"),
)
BEASTS_STAKES = (
    ("Get past it, and home", "Drag them down"),
    ("Drive it from the village", "Feed"),
    ("Tame it", "Stay wild"),
)
# A beast with fewer has no chance against a full hand.
LEAST_CARDS = 4
# By whether the foe is a beast, and who plays it.
CHOICES = {
    (False, None): ("A rival", "played by a friend", "5 of Wands"),
    (False, Computer.CUNNING): ("A rival", "played by the computer", "The Magician"),
    (True, None): ("A beast", "played by a friend", "Strength"),
    (True, Computer.CUNNING): ("A beast", "played by the computer", "The Moon"),
}


def deal_contest(
    campaign: Campaign, beast: bool, computer: Computer | None, chance: Random
) -> Change:
    able = [each for each in setup.able(campaign) if not each.extra]
    players = [each for each in able if not each.npc]
    beasts = [
        c for c in able if isinstance(c.chariot, SimplePart) and c.chariot.cards >= LEAST_CARDS
    ]
    if len(players) < (1 if beast else 2) or (beast and not beasts):
        foe = "a beast" if beast else "a rival"
        raise Refused(f"“{NAME}” needs a player character and {foe} in its cast.")
    pair = [chance.choice(players), chance.choice(beasts)] if beast else chance.sample(players, 2)
    # Also where the campaign was made by a release that always held freely.
    campaign = replace(campaign, ruleset=replace(campaign.ruleset, holding=Holding.SHORT))
    opened = scene_actions.start_scene(campaign, "", [each.id for each in pair])
    first, second = (
        Side((setup.best_scores(opened.campaign.as_played(each.id)),), stakes)
        for each, stakes in zip(
            pair, chance.choice(BEASTS_STAKES if beast else RIVALS_STAKES), strict=True
        )
    )
    sides = first, replace(second, computer=computer)
    return opened.then(setup.start_contest(opened.campaign, sides, chance))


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

    grid = QGridLayout()
    for index, (choice, (foe, player, card)) in enumerate(CHOICES.items()):
        content = column(
            row(CardPicture(context, Card.named(card), theme.scaled(220))),
            Label(foe, "heading", "gold", centre=True),
            Label(player, centre=True),
            spacing=2,
            margin=12,
        )
        grid.addWidget(
            tile := Tile(f"{foe}, {player}", content, partial(choose, *choice)), 0, index
        )
        grid.setColumnStretch(index, 1)
        if not index:
            first = tile
    dialog = Dialog(parent, "Whom will you face?", grid, width=820)
    dialog.add_button("Cancel")
    dialog.open()
    first.setFocus()
