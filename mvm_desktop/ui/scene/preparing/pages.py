"""The pages on which the GM writes notes, a scene or a handout."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit, QSizePolicy

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.character import Character
from mvm_desktop.model.preparation import actions as preparing
from mvm_desktop.model.preparation.state import PreparedScene
from mvm_desktop.model.privacy import is_hidden
from mvm_desktop.storage.places import place_in
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.scene.handout import WholePicture
from mvm_desktop.ui.scene.join_panel import JoinPanel
from mvm_desktop.ui.widgets.autosave import AutoSave, TrimmedAutoSave
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    box,
    column,
    field,
    repeating,
    row,
    text_box,
)
from mvm_desktop.ui.widgets.card_drag import is_over
from mvm_desktop.ui.widgets.card_strip import CardStrip
from mvm_desktop.ui.widgets.place_backdrop import PlaceBackdrop
from mvm_desktop.ui.widgets.place_picker import PlaceDialog, choose_picture

STAKES_ARE_SHOWN = "They fill in the scene’s first contest, unless they name an NPC still hidden."


def _stretching_box(name: str, placeholder: str) -> QPlainTextEdit:
    edit = text_box(name, placeholder)
    edit.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    return edit


def _name_field(name: str, placeholder: str) -> QLineEdit:
    edit = field(name, placeholder)
    edit.setFont(theme.font("heading"))
    return edit


class NotesPage(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        edit = _stretching_box(
            "The campaign’s private notes", "The plot, who is lying, what comes next…"
        )
        self._notes = AutoSave(context, edit, lambda text: context.do(preparing.write_notes, text))
        self.setLayout(layout := column(Label("Private notes", "title", "gold"), edit, margin=12))
        layout.setStretch(1, 1)
        self.setFocusProxy(edit)

    def refresh(self) -> None:
        self._notes.show(self._context.campaign.preparation.notes)


class ScenePage(QFrame):
    def __init__(self, context: Context, key: int) -> None:
        super().__init__()
        self._context, self._key, self._scene = context, key, PreparedScene(key)
        edit: Callable[..., bool] = partial(context.do, preparing.edit_scene, key)
        name = _name_field("The prepared scene’s name", "Name the scene")
        self._name = TrimmedAutoSave(context, name, lambda text: edit("name", name=text))
        notes = _stretching_box("The scene’s private notes", "What is really going on?")
        self._notes = AutoSave(context, notes, lambda text: edit("notes", notes=text))
        stakes = (
            field("Likely stakes: the players", "What the players want"),
            field("Likely stakes: the other side", "What the other side wants"),
        )
        self._stakes = [
            TrimmedAutoSave(context, each, partial(self._set_stakes, side))
            for side, each in enumerate(stakes)
        ]
        heading = Label("Likely stakes, for all to see", "strong", "gold")
        about = Label(STAKES_ARE_SHOWN, "small", "muted", wrap=True)
        self._contests = box(column(heading, *stakes, about, None, spacing=4))
        self.people = CardStrip(context, "Who is there", self._caption, roomy=True)
        self.people.setAccessibleDescription("Enter or Delete takes someone out.")
        self.people.setStyleSheet(
            ":!focus { border-color: transparent; } QListView { background: transparent; }"
        )
        self.people.chosen.connect(self._remove)
        self.people.removed.connect(self._remove)
        self.people.dropped.connect(self._drop)
        self._hint = Label(role="small", tone="muted")
        self._join_panel = JoinPanel(context, self.people, self._add, extras=False)
        self._earlier, self._later = self._mover("Earlier", -1), self._mover("Later", 1)
        self._start = Button(
            "", lambda: context.do(preparing.start_scene, key, context.chance), "primary"
        )
        head = row(
            name,
            Button("Choose the place…", self._choose_place),
            self._earlier,
            self._later,
            Button("Delete", lambda: context.do(preparing.delete_scene, key)),
            self._start,
            spacing=6,
        )
        title = row(Label("Who is there", "strong", "gold"), None, self._hint)
        words = column(Label("Private notes", "strong", "gold"), notes, spacing=4)
        words.setStretch(1, 1)
        body = row(words, self._contests, spacing=10)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.setLayout(
            layout := column(head, body, title, self.people, self._join_panel, spacing=6, margin=8)
        )
        layout.setStretch(1, 2)
        layout.setStretch(3, 3)
        self.setFocusProxy(name)

    def _mover(self, text: str, by: int) -> Button:
        return repeating(
            Button(text, partial(self._context.do, preparing.move_scene, self._key, by))
        )

    def _caption(self, character: Character) -> str:
        number = self._scene.people.count(character.id)
        facts = [f"{number} of them"] if number > 1 else []
        return " · ".join([*facts, "Hidden"] if is_hidden(character) else facts)

    def _set_stakes(self, side: int, text: str) -> bool:
        return self._context.do(preparing.set_stakes, self._key, side, text)

    def _add(self, character: Character, number: int) -> bool:
        return self._context.do(preparing.add_person, self._key, character, number)

    def _remove(self, character: Character) -> None:
        self._context.do(preparing.remove_person, self._key, character.id)

    def _drop(self, character: Character, point: QPoint) -> None:
        if not is_over(self.people, point):
            self._remove(character)

    def _choose_place(self) -> None:
        def chosen(place: str, picture: str) -> bool:
            return self._context.do(preparing.edit_scene, self._key, place=place, picture=picture)

        PlaceDialog(self._context, self, self._scene.place, self._scene.picture, chosen).open()

    def refresh(self) -> None:
        campaign = self._context.campaign
        scenes = campaign.preparation.scenes
        scene = self._scene = campaign.preparation.scene(self._key) or self._scene
        self._name.show(scene.name)
        self._notes.show(scene.notes)
        for saver, text in zip(self._stakes, scene.stakes, strict=True):
            saver.show(text)
        self._contests.setVisible(Game.CHARIOT in campaign.games)
        people = [each for each, _ in preparing.people_of(campaign, scene)]
        self.people.show_people(people)
        self._hint.setText(
            "Click someone to take them out." if people else "Click or drag someone from below."
        )
        self._join_panel.show_all_but(scene.people)
        self._earlier.setEnabled(scene not in scenes[:1])
        self._later.setEnabled(scene not in scenes[-1:])
        self._start.setText("Start it again" if scene.played_as else "Start this scene")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        context, scene = self._context, self._scene
        place = place_in(context.campaign, scene.place).key
        context.backdrop.paint(self, PlaceBackdrop(context, place, scene.picture))


class HandoutPage(QFrame):
    def __init__(self, context: Context, key: int) -> None:
        super().__init__()
        self._context, self._key = context, key
        self._edit: Callable[..., bool] = partial(context.do, preparing.edit_handout, key)
        name = _name_field("The handout’s title", "Give it a title")
        self._name = TrimmedAutoSave(context, name, lambda text: self._edit("name", name=text))
        words = _stretching_box("The handout’s words", "A letter, a prophecy, an inscription…")
        words.setFont(theme.font("stakes"))
        self._text = AutoSave(context, words, lambda text: self._edit("text", text=text))
        self._picture = WholePicture(context)
        self._remove = Button("Remove the picture", partial(self._use_picture, ""))
        browse = partial(choose_picture, context, self, "Choose a picture", self._use_picture)
        head = row(
            name,
            Button("Choose a picture…", browse),
            self._remove,
            Button("Delete", lambda: context.do(preparing.delete_handout, key)),
            Button("Show the table", self._show_table, "primary"),
            spacing=6,
        )
        body = row(self._picture, words)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        self.setLayout(layout := column(head, body, margin=8))
        layout.setStretch(1, 1)
        self.setFocusProxy(name)

    def _use_picture(self, key: str) -> None:
        self._edit(picture=key)

    def _show_table(self) -> None:
        # Showing one that is already on show changes nothing, so the switch would stay on.
        if self._context.do(preparing.show_handout, self._key):
            self._context.behind_screen.switch(False)

    def refresh(self) -> None:
        if handout := self._context.campaign.preparation.handout(self._key):
            self._name.show(handout.name)
            self._text.show(handout.text)
            self._picture.show_picture(handout.picture)
            self._remove.setVisible(bool(handout.picture))
