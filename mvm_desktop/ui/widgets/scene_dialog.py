"""Naming a scene and saying who is in it, with no cards involved."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.preparation.actions import start_next_scene
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene.actions import set_members
from mvm_desktop.model.scene.dealing import between_contests, current_scene
from mvm_desktop.model.scene.renaming import rename_scene
from mvm_desktop.model.text import finds
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.autosave import PendingInput, commit_inputs
from mvm_desktop.ui.widgets.basics import Label, box, column, field, named, short, styled
from mvm_desktop.ui.widgets.dialogs import Dialog

CHECKED, UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
# A cast longer than this gets a search field.
FEW = 8


class TickList(QListWidget):
    """Everyone in play, each with a tick. A click anywhere on a row turns it."""

    def __init__(self, campaign: Campaign, ticked: Collection[int], extras: bool) -> None:
        super().__init__()
        named(self, "Who is in it").setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Now, or the rows would be measured without their padding.
        styled(self, "ticks").ensurePolished()
        cast = (c for c in campaign.known if not c.retired and (extras or not c.extra))
        self._cast = sorted(cast, key=lambda each: (each.id not in ticked, each.npc))
        for each in self._cast:
            item = QListWidgetItem(short(each.name, 60) + ("  ·  NPC" if each.npc else ""), self)
            item.setCheckState(CHECKED if each.id in ticked else UNCHECKED)
        self.setCurrentRow(0)
        self.setFixedHeight(theme.scaled(28) * max(min(self.count(), FEW + 1), 2) + 8)

    def ticked(self) -> list[int]:
        return [c.id for n, c in enumerate(self._cast) if self.item(n).checkState() == CHECKED]

    def search(self, text: str) -> None:
        for index, each in enumerate(self._cast):
            self.setRowHidden(index, not finds(text, each.name))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if item := self.itemAt(event.position().toPoint()):
            self.setCurrentItem(item)
            item.setCheckState(UNCHECKED if item.checkState() == CHECKED else CHECKED)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Qt would turn the tick a second time."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def with_search(self) -> QWidget:
        layout = column(Label("Who is in it", "strong"), self, spacing=4)
        if self.count() > FEW:
            search = field("Find a character", "Find a character")
            search.textChanged.connect(self.search)
            layout.insertWidget(1, search)
        return box(layout)


def new_scene(context: Context, parent: QWidget) -> None:
    """It starts with the people of the last scene, or else with a small party's."""
    campaign, scene = context.campaign, context.campaign.scene
    if scene and not context.attempt(lambda: between_contests(campaign)):
        return
    ticked = scene.members if scene else scene_actions.small_party(campaign)
    name = field("The scene’s name", f"Scene {campaign.scenes_played + 1}: where are we?")
    pending_input = PendingInput(context, name, "new scene")
    roster = TickList(campaign, set(ticked), extras=False)

    def start() -> bool:
        terms = name.text(), roster.ticked(), bool(scene and scene.real_cards)
        return commit_inputs(
            context, [pending_input], lambda now: scene_actions.start_scene(now, *terms)
        )

    dialog = Dialog(parent, "A new scene", name, roster.with_search())
    if campaign.preparation.next_scene:
        prepared = partial(context.do, start_next_scene, context.chance)
        dialog.buttons.insertWidget(0, dialog.add_button("Start the next prepared scene", prepared))
    dialog.add_button("Cancel")
    dialog.add_button("Start the scene", start, primary=True)
    dialog.open()
    name.setFocus()
    # A name left from last time gives way to typing.
    name.selectAll()


def rename_the_scene(context: Context, parent: QWidget) -> None:
    name = field("The scene’s name", text=current_scene(context.campaign).name)

    def rename() -> bool:
        heading = context.store.records.latest_entry(kinds=[Kind.SCENE])
        return context.do(rename_scene, name.text(), heading)

    dialog = Dialog(parent, "Rename the scene", name)
    dialog.add_button("Cancel")
    dialog.add_button("Rename", rename, primary=True)
    dialog.open()
    name.setFocus()
    name.selectAll()


def change_who_is_here(context: Context, parent: QWidget) -> None:
    scene = current_scene(context.campaign)
    roster = TickList(context.campaign, set(scene.members), extras=True)
    dialog = Dialog(parent, short(scene.name, 40), roster.with_search())
    dialog.add_button("Cancel")
    dialog.add_button(
        "Done", lambda: context.do(set_members, roster.ticked(), context.chance), primary=True
    )
    dialog.open()
    roster.setFocus()
