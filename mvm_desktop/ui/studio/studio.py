"""The studio's controls. Whoever shows them keeps the look, and draws the card."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.catalogue import SECTIONS
from mvm_desktop.portraits.choosing import drawable, shuffled, unknown_fields
from mvm_desktop.portraits.parts import ATLANTIS, Group
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.studio.groups import GroupList
from mvm_desktop.ui.studio.mixer import Mixer
from mvm_desktop.ui.studio.thumbnails import Thumbnails
from mvm_desktop.ui.studio.words import worn
from mvm_desktop.ui.widgets.basics import Button, Line, announce, box, column, repeating, row, tip
from mvm_desktop.ui.widgets.chips import Chips


@cache
def _narrowed(group: Group, games: tuple[Game, ...]) -> Group:
    """Without the parts of a game that the campaign does not play."""
    return dataclasses.replace(group, parts=tuple(each for each in group.parts if each.fits(games)))


class Studio(QFrame):
    """`change` gets each new look, and a key that is shared by changes which undo as one.

    `shuffle` gets the look whose chosen fields are to stay, if any.
    """

    def __init__(
        self,
        context: Context,
        change: Callable[[Look, str], object],
        shuffle: Callable[[Look | None], object],
        sections: Mapping[str, Sequence[Group]] = SECTIONS,
    ) -> None:
        super().__init__()
        self._context, self._change, self._sections = context, change, sections
        self._look, self._setting = Look(), ATLANTIS
        first = next(iter(sections))
        self._tabs = Chips("Section", {each: each for each in sections}, self._show_section)
        self._tabs.show_choice(first)
        self.groups = GroupList()
        self.groups.show_groups(sections[first])
        self.groups.currentRowChanged.connect(self._refresh)
        self.thumbnails = Thumbnails(self.group)
        self.thumbnails.picked.connect(self._pick)
        self._mixer = Mixer()
        self._mixer.mixed.connect(self._mix)
        self._title = Line(role="heading", tone="gold")
        self._lock = Button("Lock", self._toggle_lock, "chip")
        self._lock.setCheckable(True)
        tip(self._lock, "What you choose is locked, and no suggestion changes it.")
        self._shuffle = repeating(Button("Shuffle", self._shuffle_group, "chip"))
        rest = repeating(Button("Shuffle the rest", lambda: shuffle(self._look), "chip"))
        tip(rest, "Changes every part of the portrait that is not locked.")
        whole = repeating(Button("Shuffle all", lambda: shuffle(None), "chip"))
        tip(whole, "Changes every part of the portrait, even those that are locked.")
        tip(self._shuffle, "Changes only this part of the portrait.")
        left = box(column(self._tabs, self.groups, spacing=6))
        left.setFixedWidth(theme.scaled(200))
        top = row(4, self._title, 6, self._shuffle, self._lock, None, rest, whole, spacing=4)
        self.setLayout(row(left, column(top, self.thumbnails, self._mixer, spacing=6)))
        self.setFocusProxy(self.groups)

    @property
    def group(self) -> Group:
        return self.groups.groups[max(0, self.groups.currentRow())]

    def show_look(self, look: Look, setting: str) -> None:
        self._look, self._setting = look, setting
        self._refresh()

    def _show_section(self, name: str) -> None:
        self.groups.show_groups(self._sections[name])
        self._refresh()

    def _refresh(self) -> None:
        group, look = self.group, self._look
        self._title.setText(group.name)
        self._shuffle.setAccessibleName(f"Shuffle {group.name}")
        self._lock.setAccessibleName(f"Lock {group.name}")
        self._lock.setChecked(group.field in look.chosen)
        self._mixer.setVisible(group.colour)
        if group.colour:
            self._mixer.show_colour(group.keys_in(drawable(look))[0])
        self.groups.show_look(look)
        self.thumbnails.show_look(_narrowed(group, self._context.campaign.games), look)

    def _take(self, look: Look) -> None:
        self._change(look, "")
        announce(self, f"{self.group.name}: {worn(self.group, self._look)}")

    def _pick(self, key: str) -> None:
        group, look = self.group, self._look
        if group.several and group.field in unknown_fields(look):
            # An unknown mark has no thumbnail by which to take it off.
            known = tuple(each.key for each in group.parts if each.key in group.keys_in(look))
            look = replace(look, **{group.field: known})
        self._take(group.pick(look, key))

    def _mix(self, code: str) -> None:
        self._change(self._look.choose(self.group.field, code), self.group.field)

    def _shuffle_group(self) -> None:
        self._take(shuffled(self._look, self.group.field, self._context.chance, self._setting))

    def _toggle_lock(self) -> None:
        look, field = self._look, self.group.field
        locked = field in look.chosen
        self._change(look.release(field) if locked else look.choose(field, look.value(field)), "")
