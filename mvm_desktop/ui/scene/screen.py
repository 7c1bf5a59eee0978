"""The Scene screen: the scene in play or a handout, and behind the screen all that is prepared."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent

from mvm_desktop.model.preparation import actions as preparing
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.commands import preview
from mvm_desktop.ui.scene.handout import ShownHandout
from mvm_desktop.ui.scene.preparing.contents import NOTES, PLAY, Contents, Key
from mvm_desktop.ui.scene.preparing.pages import HandoutPage, NotesPage, ScenePage
from mvm_desktop.ui.scene.stage import Stage
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.widgets.basics import Button, Stack, empty_state, row
from mvm_desktop.ui.widgets.place_backdrop import PlaceBackdrop
from mvm_desktop.ui.widgets.scene_dialog import new_scene

Page = Stage | ShownHandout | NotesPage | ScenePage | HandoutPage


class SceneScreen(Screen):
    """Only the page in view is built. The window builds it all anew when the switch is turned."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._prepared = context.campaign.preparation
        self._key = self._first_key()
        self.page: Page | None = None
        self._built: object = None
        self._next = Button("Start the next prepared scene", self._start_next)
        self._no_scene = empty_state(
            "No scene is being played",
            "A scene is a name, a place and who is in it.",
            Button("Start a scene…", partial(new_scene, context, self), "primary"),
            self._next,
            Button("Prepare scenes", self._prepare),
        )
        self._pages = Stack(self._no_scene)
        self._contents = Contents(context, self._open) if context.behind_screen.on else None
        self.setLayout(row(*filter(None, [self._contents]), self._pages, spacing=0))

    def _first_key(self) -> Key:
        """Behind the screen: the notes on the scene in play, or else the next to be played."""
        campaign = self.context.campaign
        if not self.context.behind_screen.on:
            return PLAY
        if scene := preparing.being_played(campaign) or campaign.preparation.next_scene:
            return "scene", scene.id
        return PLAY if campaign.scene else NOTES

    def enter(self, **wanted: Any) -> None:
        if self._contents:
            self._key = wanted.get("page", self._key)

    def whereabouts(self) -> dict[str, Any]:
        return {"page": self._key} if self._contents else {}

    def in_view(self) -> tuple[int, ...]:
        scene = self.context.campaign.scene
        return scene.members if scene else ()

    def print_preview(self) -> None:
        if self._key == PLAY:
            super().print_preview()
        else:
            preview(self.context, self, Subject.GM)

    def _prepare(self) -> None:
        context = self.context
        if context.campaign.preparation.next_scene or context.do(preparing.add_scene):
            context.behind_screen.switch(True)

    def _start_next(self) -> None:
        self.context.do(preparing.start_next_scene, self.context.chance)

    def _open(self, key: Key) -> None:
        self.context.store.flush_edits()
        self._key = key
        self.refresh()

    def _follow_change(self) -> None:
        """Open whatever has just been added or altered, and leave a page that has gone."""
        campaign, old = self.context.campaign, self._prepared
        new = self._prepared = campaign.preparation
        altered: list[Key] = [NOTES] if new.notes != old.notes else []
        altered += [("scene", each.id) for each in new.scenes if each not in old.scenes]
        altered += [("handout", each.id) for each in new.handouts if each not in old.handouts]
        self._key = altered[0] if len(altered) == 1 else self._key
        kind, key = self._key
        there = {"play": campaign.scene, "scene": new.scene(key), "handout": new.handout(key)}
        if not there.get(kind, True):
            self._key = self._first_key()

    def _build(self) -> Page | None:
        context = self.context
        match self._key:
            case "notes", _:
                return NotesPage(context)
            case "scene", key:
                return ScenePage(context, key)
            case "handout", key:
                return HandoutPage(context, key)
        if context.campaign.preparation.shown:
            return ShownHandout(context)
        return Stage(context) if context.campaign.scene else None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.page is None:
            self.context.backdrop.paint(self, PlaceBackdrop.of(self.context))
        else:
            self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)

    def refresh(self) -> None:
        campaign = self.context.campaign
        if self._contents:
            self._follow_change()
            self._contents.refresh(self._key)
        elif not campaign.preparation.shown:
            PlaceBackdrop.of(self.context).read_ahead(self)
        playing = (bool(campaign.scene), campaign.preparation.showing)
        if (wanted := playing if self._key == PLAY else self._key) != self._built:
            self._built, old, self.page = wanted, self.page, self._build()
            self._pages.turn_to(self._pages.add(self.page) if self.page else self._no_scene)
            if old:
                self._pages.drop(old)
            if self.page and self.page.focusProxy():
                self.page.setFocus()
        if self.page:
            self.page.refresh()
        self._next.setVisible(campaign.preparation.next_scene is not None)
