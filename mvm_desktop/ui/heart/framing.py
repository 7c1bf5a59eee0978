"""Framing a Pandora scene: its name, and who is in it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mvm_desktop.model.heart import pandora
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, field, short
from mvm_desktop.ui.widgets.dialogs import Dialog, confirm
from mvm_desktop.ui.widgets.scene_dialog import TickList


def ask_to_frame(context: Context, parent: QWidget, who: int) -> None:
    """Whoever is in the running scene is ticked to come along."""
    campaign, scene = context.campaign, context.campaign.scene
    character = campaign.characters[who]
    assert character.heart
    title = f"{short(character.name, 30)}’s Pandora scene"
    if pandora.cuts_away(campaign, who):
        text = "It goes into the chronicle, and the running scene stays as it is."
        confirm(parent, title, text, "Frame the scene", partial(context.do, pandora.frame, who))
        return
    name = field("The scene’s name", text=character.heart.pandora)
    roster = TickList(campaign, {who, *(scene.members if scene else ())}, extras=False)
    contents: list[QWidget] = [Label("The scene’s name", "strong"), name, roster.with_search()]
    if scene:
        hands = ", and every hand is discarded" if any(scene.hands.values()) else ""
        contents.append(Label(f"This ends “{short(scene.name, 40)}”{hands}.", wrap=True))

    def frame() -> bool:
        return context.do(pandora.frame, who, name.text(), roster.ticked())

    dialog = Dialog(parent, title, *contents)
    dialog.add_button("Cancel")
    dialog.add_button("Frame the scene", frame, primary=True)
    dialog.open()
    name.setFocus()
    name.selectAll()
