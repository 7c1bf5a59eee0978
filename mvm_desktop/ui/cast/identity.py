"""Who a character is: the head of their sheet, and their notes."""

from msgspec.structs import replace
from PySide6.QtWidgets import QSizePolicy

from mvm_desktop.model.setting import as_shown
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.panel import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.paper.sections import Title
from mvm_desktop.ui.paper.sheet import Heading, small, written
from mvm_desktop.ui.widgets.autosave import AutoSave, TrimmedAutoSave
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    column,
    field,
    row,
    styled,
    text_box,
)


class Names(Panel):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__(context, who)
        description = written(
            field("Description", "A few public words"), "night", theme.font("story")
        )
        self._title = Title(context, description)
        self._name = TrimmedAutoSave(context, self._title.name, self._rename)
        self._description = TrimmedAutoSave(
            context,
            description,
            lambda text: self.change(lambda one: replace(one, description=text), "description"),
        )
        self.setLayout(column(self._title))

    def _rename(self, name: str) -> bool:
        # An empty field is on its way to another name, so the old one stands meanwhile.
        return bool(name) and self.change(lambda one: replace(one, name=name), "name")

    def refresh(self) -> None:
        one = as_shown(self.context.campaign, self.character)
        self._name.show(one.name)
        self._description.show(one.description)
        self._title.show_character(one)


class Notes(Panel):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__(context, who)
        self._edit = written(text_box("Notes", "Anything at all"), "boxed")
        self._edit.setMinimumHeight(theme.scaled(44))
        self._edit.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._notes = AutoSave(context, self._edit, self._write)
        self._toggle = small(Button("", self._turn_screen))
        self._cover = Label(
            "These are seen only behind the screen.", "story", "pencil", wrap=True, centre=True
        )
        styled(self._cover, "boxed", "pencil")
        layout = column(row(Heading("Notes"), self._toggle), spacing=2)
        layout.addWidget(self._edit, 1)
        layout.addWidget(self._cover, 1)
        self.setLayout(layout)

    def _write(self, text: str) -> None:
        self.change(lambda one: replace(one, notes=text), "notes")

    def _turn_screen(self) -> None:
        behind = self.context.behind_screen
        behind.switch(not behind.on)

    def refresh(self) -> None:
        one = self.character
        covered = one.npc and not self.context.behind_screen.on
        self._notes.show("" if covered else one.notes)
        self._edit.setVisible(not covered)
        self._cover.setVisible(covered)
        self._toggle.setVisible(one.npc)
        self._toggle.setText("Show notes" if covered else "Cover notes")
