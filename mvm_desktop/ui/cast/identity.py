"""The editor's first column: portrait, name and notes."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from mvm_desktop.model.cards import Card
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.fields import Panel
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.autosave import AutoSave, TrimmedAutoSave
from mvm_desktop.ui.widgets.basics import Button, Label, box, column, field, named, row
from mvm_desktop.ui.widgets.card_picker import pick_card
from mvm_desktop.ui.widgets.played_by import PlayedBy
from mvm_desktop.ui.widgets.portrait_well import PortraitWell


class Identity(Panel):
    # `uncovered` has changed. It goes for all the GM's secrets on this sheet.
    toggled = Signal()

    def __init__(self, context: Context, who: int, page: QWidget) -> None:
        super().__init__(context, who)
        self._well = PortraitWell(context, page, 220, self._use_picture)
        self._remove = Button("Remove picture", lambda: self._use_picture(""), "quiet")
        name, description = field("Name", "A name"), field("Description", "A few public words")
        name.setFont(theme.font("heading"))
        self._name = TrimmedAutoSave(context, name, self._rename)
        self._description = TrimmedAutoSave(
            context,
            description,
            lambda text: self.change(lambda one: replace(one, description=text), "description"),
        )
        self._npc = PlayedBy(lambda: self.character, self._set_npc)
        self._notes_edit = named(QPlainTextEdit(), "Notes")
        self._notes_edit.setPlaceholderText("Anything at all")
        self._notes_edit.setTabChangesFocus(True)
        self._notes_edit.setMinimumHeight(60)
        self._notes_edit.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._notes = AutoSave(context, self._notes_edit, self._write_notes)
        self.uncovered = False
        self._toggle = Button("", self._toggle_notes, "quiet")
        covered = Label("Covered, since players share this screen.", "story", "muted", True, True)
        self._cover = box(column(covered, margin=10), "panel")
        use_card = Button("Use a card…", self._choose_card, "quiet")
        layout = column(
            row(self._well),
            row(None, use_card, self._remove, None, spacing=0),
            name,
            description,
            self._npc,
            row(Label("Notes", "heading", "gold"), None, self._toggle),
            spacing=5,
        )
        layout.addWidget(self._notes_edit, 1)
        layout.addWidget(self._cover, 1)
        self.setLayout(layout)
        self.setFixedWidth(theme.scaled(264))

    def _rename(self, name: str) -> bool:
        # An empty field is on its way to another name, so the old one stands meanwhile.
        return bool(name) and self.change(lambda one: replace(one, name=name), "name")

    def _set_npc(self, npc: bool) -> None:
        self.change(lambda one: replace(one, npc=npc))

    def _use_picture(self, key: str) -> None:
        self.change(lambda one: replace(one, portrait=key))

    def _choose_card(self) -> None:
        def chosen(card: Card) -> None:
            self.change(lambda one: replace(one, portrait="", face=card))

        pick_card(self.context, self, "A card in place of a portrait", chosen)

    def _write_notes(self, text: str) -> None:
        self.change(lambda one: replace(one, notes=text), "notes")

    def _toggle_notes(self) -> None:
        self.context.store.flush_edits()
        self.uncovered = not self.uncovered
        self.toggled.emit()
        if self.uncovered:
            self._notes_edit.setFocus()

    def cover(self) -> None:
        self.uncovered = False
        if self.who in self.context.campaign.characters:
            self.toggled.emit()

    def refresh(self) -> None:
        one = self.character
        self._well.show_character(one)
        self._remove.setVisible(bool(one.portrait))
        self._name.show(one.name)
        self._description.show(one.description)
        self._npc.show_choice(one.npc)
        self._npc.setVisible(not (one.simple and one.npc))
        covered = one.npc and not self.uncovered
        self._notes.show("" if covered else one.notes)
        self._notes_edit.setVisible(not covered)
        self._cover.setVisible(covered)
        self._toggle.setVisible(one.npc)
        self._toggle.setText("Show notes" if covered else "Cover notes")
