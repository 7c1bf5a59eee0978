"""The scene's name and who is in it, with the ways to change them."""

from functools import partial

from PySide6.QtWidgets import QFrame

from mvm_desktop.model.text import listed
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Button, Label, Line, column, row, short, tip
from mvm_desktop.ui.widgets.place_picker import choose_place
from mvm_desktop.ui.widgets.scene_dialog import change_who_is_here, new_scene

# A longer name is set smaller, on two lines.
LONGEST_TITLE = 18


class ScenePanel(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._name, self._present = Label(tone="neon", wrap=True), Line(tone="muted")
        start = Button("New scene…", partial(new_scene, context, self), "chip")
        self._changes = (
            Button("Who is here…", partial(change_who_is_here, context, self), "chip"),
            Button("Place…", partial(choose_place, context, self), "chip", "Choose the place"),
        )
        buttons = row(start, *self._changes, spacing=4)
        self.setLayout(column(self._name, self._present, 4, buttons, spacing=0))

    def refresh(self) -> None:
        campaign = self._context.campaign
        scene = campaign.scene
        names = (short(campaign.characters[who].name) for who in (scene.members if scene else ()))
        name = scene.name if scene else "Between scenes"
        self._name.setFont(theme.font("title" if len(name) <= LONGEST_TITLE else "heading"))
        tip(self._name, name).setText(short(name, 48))
        self._present.setText(
            (listed(names) or "Nobody yet") if scene else "Name one, and say who is in it."
        )
        for button in self._changes:
            button.setVisible(scene is not None)
