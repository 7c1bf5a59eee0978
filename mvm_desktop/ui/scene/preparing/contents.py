"""The list of all that the GM has prepared."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QFrame

from mvm_desktop.model.preparation import actions as preparing
from mvm_desktop.sheets.subjects import Subject
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.commands import preview
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    Tile,
    column,
    discard,
    row,
    scrolling,
    short,
    styled,
)

# A page of the Scene screen: its kind, and the id of its scene or handout.
Key = tuple[Literal["play", "notes", "scene", "handout"], int]
PLAY: Key = ("play", 0)
NOTES: Key = ("notes", 0)


class Item(Tile):
    def __init__(self, pressed: Callable[[], object]) -> None:
        self._title, self._state = Label(wrap=True), Label(role="small", tone="muted")
        content = row(4, self._title, self._state, 4, spacing=4, margin=5)
        content.setStretch(1, 1)
        super().__init__("", content, pressed)
        self.setCheckable(True)

    def show_words(self, title: str, state: str) -> None:
        self._title.setText(short(title, 60))
        self._state.setText(state)
        self.setAccessibleName(f"{title[:200]}, {state}" if state else title[:200])


class Contents(QFrame):
    def __init__(self, context: Context, open_page: Callable[[Key], object]) -> None:
        super().__init__()
        self._context, self._open_page = context, open_page
        self._items: dict[Key, Item] = {}
        top, scenes, handouts = column(spacing=4), column(spacing=4), column(spacing=4)
        self._lists = {"play": top, "notes": top, "scene": scenes, "handout": handouts}
        new_scene = Button("Add", lambda: context.do(preparing.add_scene), "chip", "Add a scene")
        new_handout = Button(
            "Add", lambda: context.do(preparing.add_handout), "chip", "Add a handout"
        )
        listed = column(
            top,
            row(Label("Scenes", "heading", "gold"), None, new_scene),
            scenes,
            row(Label("Handouts", "heading", "gold"), None, new_handout),
            handouts,
            None,
        )
        printing = Button("Print the GM’s pages…", partial(preview, context, self, Subject.GM))
        styled(self, "bar").setLayout(column(scrolling(listed), printing, margin=8))
        self.setFixedWidth(theme.scaled(250))

    def _words(self) -> dict[Key, tuple[str, str]]:
        campaign = self._context.campaign
        words = {PLAY: ("The scene in play", "")} if campaign.scene else {}
        words[NOTES] = "Private notes", ""
        playing = preparing.being_played(campaign)
        for number, scene in enumerate(campaign.preparation.scenes, 1):
            state = "in play" if scene is playing else "played" if scene.played_as else ""
            words["scene", scene.id] = f"{number}. {scene.title}", state
        for handout in campaign.preparation.handouts:
            words["handout", handout.id] = handout.title, "seen" if handout.seen else ""
        return words

    def refresh(self, current: Key) -> None:
        """Items are kept, since leaving a field renames one in the middle of a click."""
        words = self._words()
        if list(words) != list(self._items):
            old, self._items = self._items, {}
            for key in words:
                item = old.pop(key) if key in old else Item(partial(self._open_page, key))
                self._items[key] = item
                self._lists[key[0]].removeWidget(item)
                self._lists[key[0]].addWidget(item)
            for item in old.values():
                discard(item)
        for key, item in self._items.items():
            item.show_words(*words[key])
            item.setChecked(key == current)
