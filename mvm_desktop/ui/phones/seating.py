"""Saying whose a phone is."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QWidget

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character
from mvm_desktop.model.player_view import Player
from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.basics import Label, column, literal, scrolling, short
from mvm_desktop.ui.widgets.dialogs import Dialog


def playable(campaign: Campaign) -> list[Character]:
    """The players' characters, with those in the scene first."""
    here = campaign.scene.members if campaign.scene else ()
    own = (each for each in campaign.cast if not (each.npc or each.retired))
    return sorted(own, key=lambda each: each.id not in here)


def ask_whose(
    parent: QWidget, campaign: Campaign, now: Player, then: Callable[[Player], object]
) -> None:
    gm = QCheckBox("The GM, with every NPC and the GM’s notes")
    gm.setChecked(now.gm)
    boxes = {each.id: QCheckBox(literal(short(each.name, 44))) for each in playable(campaign)}
    for who, box in boxes.items():
        box.setChecked(who in now.characters)
    area = scrolling(column(gm, *boxes.values(), None))
    area.setMinimumHeight(theme.scaled(min(36 * (len(boxes) + 1), 340)))
    about = Label("A seat has one phone, so any other phone gives it up.", tone="muted", wrap=True)
    dialog = Dialog(parent, "Whose phone is it?", about, area)

    def seat() -> bool:
        ticked = frozenset(who for who, box in boxes.items() if box.isChecked())
        if not (ticked or gm.isChecked()):
            dialog.say("Tick at least one.")
            return False
        then(Player(ticked, gm.isChecked()))
        return True

    dialog.add_button("Cancel")
    dialog.add_button("Give it these", seat, primary=True)
    dialog.open()
