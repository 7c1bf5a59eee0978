"""The editor's first column: portrait, name and notes."""

from msgspec.structs import replace
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.preparation import actions as preparing
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui import theme
from mvm_desktop.ui.cast.fields import Panel
from mvm_desktop.ui.cast.own_card import save_card
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.commands import preview
from mvm_desktop.ui.studio.commands import draw_portrait, edit_portrait
from mvm_desktop.ui.widgets.autosave import AutoSave, TrimmedAutoSave
from mvm_desktop.ui.widgets.basics import Button, Label, box, column, field, named, row
from mvm_desktop.ui.widgets.card_picker import pick_card
from mvm_desktop.ui.widgets.played_by import PlayedBy
from mvm_desktop.ui.widgets.portrait_well import PortraitWell
from mvm_desktop.ui.widgets.switch import Switch


class Identity(Panel):
    def __init__(self, context: Context, who: int, page: QWidget) -> None:
        super().__init__(context, who)
        self._well = PortraitWell(context, page, theme.scaled(220), self._use_picture)
        studio = Button("Studio…", lambda: edit_portrait(context, self, who), "quiet")
        self._draw = Button("Draw one", lambda: draw_portrait(context, who), "quiet")
        self._remove = Button("Remove", lambda: self._use_picture(""), "quiet", "Remove picture")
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
        self._hidden = Switch("Hidden until they appear")
        self._hidden.clicked.connect(self._hide)
        self._toggle = Button("", self._toggle_notes, "quiet")
        covered = Label("These are seen only behind the screen.", "story", "muted", True, True)
        self._cover = box(column(covered, margin=10), "panel")
        use_card = Button("Use a card…", self._choose_card, "quiet")
        if Game.CHARIOT not in context.campaign.games:
            use_card.hide()
        save = Button("Save card…", lambda: save_card(context, self, self.character), "quiet")
        print_card = Button("Print card…", self._print_card, "quiet")
        layout = column(
            row(self._well),
            column(
                row(None, studio, self._draw, use_card, self._remove, None, spacing=3),
                row(None, save, print_card, None, spacing=3),
                spacing=3,
            ),
            name,
            description,
            self._npc,
            self._hidden,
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
        self.change(lambda one: replace(one, portrait=key, look=None))

    def _print_card(self) -> None:
        preview(self.context, self, Subject.OWN_CARDS, [self.character])

    def _choose_card(self) -> None:
        def chosen(card: Card) -> None:
            self.change(lambda one: replace(one, portrait="", face=card, look=None))

        pick_card(self.context, self, "A card in place of a portrait", chosen)

    def _write_notes(self, text: str) -> None:
        self.change(lambda one: replace(one, notes=text), "notes")

    def _toggle_notes(self) -> None:
        behind = self.context.behind_screen
        behind.switch(not behind.on)

    def _hide(self, hidden: bool) -> None:
        context, who = self.context, self.who
        if hidden:
            context.do(lambda now: preparing.hide(now, who, context.store.records.entries(who=who)))
        else:
            context.do(preparing.unhide, who)
        self.refresh()

    def refresh(self) -> None:
        one = self.character
        self._well.show_character(one)
        self._remove.setVisible(bool(one.portrait))
        self._draw.setVisible(not one.portrait)
        self._name.show(one.name)
        self._description.show(one.description)
        self._npc.show_choice(one.npc)
        self._npc.setVisible(not (one.simple and one.npc))
        behind = self.context.behind_screen.on
        self._hidden.setVisible(behind and one.npc and not one.extra)
        self._hidden.setChecked(one.hidden)
        covered = one.npc and not behind
        self._notes.show("" if covered else one.notes)
        self._notes_edit.setVisible(not covered)
        self._cover.setVisible(covered)
        self._toggle.setVisible(one.npc)
        self._toggle.setText("Show notes" if covered else "Cover notes")
