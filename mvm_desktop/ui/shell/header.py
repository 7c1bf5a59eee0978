"""The bar across the top: the campaign's name, the tabs, undo, and whether all is saved."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.screen import PLACES
from mvm_desktop.ui.shell.menus import Menus
from mvm_desktop.ui.widgets.basics import Button, Label, row, short, styled, tip


def available(context: Context, name: str) -> bool:
    """Whether a screen belongs to the open campaign, or to the example."""
    place = PLACES[name]
    if place.game and place.game not in context.campaign.games:
        return False
    return (
        context.has_campaign or not place.needs_campaign or (context.in_example and name == "table")
    )


class Header(QFrame):
    def __init__(self, context: Context, menus: Menus) -> None:
        super().__init__()
        self._context = context
        self._home = Button("", lambda: context.go("start"), "quiet", "Start screen")
        self._home.setFont(theme.font("heading"))
        self.tabs = {
            name: Button(place.tab, partial(context.go, name), "tab")
            for name, place in PLACES.items()
            if place.tab
        }
        for tab in self.tabs.values():
            tab.setCheckable(True)
        self.status = Label(role="small")
        self._undo = Button("Undo", menus.undo.trigger, "quiet")
        self._redo = Button("Redo", menus.redo.trigger, "quiet")
        self._menus = menus
        menu = Button("Menu", lambda: menus.pop_up(menu), "quiet")
        grid = QGridLayout(self)
        grid.setContentsMargins(10, 0, 10, 0)
        grid.addLayout(row(self._home, None), 0, 0)
        grid.addLayout(row(*self.tabs.values(), spacing=0), 0, 1)
        grid.addLayout(row(None, self.status, 8, self._undo, self._redo, menu, spacing=2), 0, 2)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(2, 1)

    def refresh(self, current: str, saved: bool) -> None:
        context = self._context
        name = context.campaign.name
        room = theme.scaled(270)
        self._home.setText(
            self._home.fontMetrics().elidedText(short(name, 60), Qt.TextElideMode.ElideRight, room)
        )
        tip(self._home, f"{name}\nGo to the start screen")
        for key, tab in self.tabs.items():
            tab.setVisible(available(context, key))
            tab.setChecked(key == current)
        status = "Saved" if context.has_campaign else "Practice only" if context.in_example else ""
        styled(self.status, tone="muted" if saved else "coral")
        self.status.setText(status if saved else "Not saved")
        for button, action in ((self._undo, self._menus.undo), (self._redo, self._menus.redo)):
            button.setVisible(context.has_campaign or context.in_example)
            button.setEnabled(action.isEnabled())
            tip(button, action.text().replace("&&", "&"))
