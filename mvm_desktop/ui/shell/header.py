"""The bar across the top: the campaign's name, the tabs, undo, and whether all is saved."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout

from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.navigation import PLACES, ScreenName, available
from mvm_desktop.ui.shell.menus import Menus
from mvm_desktop.ui.widgets.basics import (
    Button,
    Label,
    mark_current,
    repeating,
    row,
    set_margins,
    short,
    styled,
    tip,
)

# Its ground behind the screen. The header's text has 4.5:1 on each, in its theme.
BEHIND_DARK, BEHIND_LIGHT = "#7a1a16", "#ffc4ae"


class Header(QFrame):
    def __init__(self, context: Context, menus: Menus) -> None:
        super().__init__()
        self._context = context
        self._home = Button("", lambda: context.navigation.go("start"), "quiet", "Start screen")
        self._home.setFont(theme.font("heading"))
        self.tabs = {
            name: Button(place.tab, partial(context.navigation.go, name), "tab")
            for name, place in PLACES.items()
            if place.tab
        }
        self.status = Label(role="small", tone="muted")
        self._rescue = Button(
            "Not saved", context.store.not_saved.emit, "primary", "Not saved: save it"
        )
        self._rescue.hide()
        # It outlasts the wait before typing is saved.
        self._typing = QTimer(self, singleShot=True, interval=motion.TYPING * 3 // 2)
        self._typing.timeout.connect(self.show_status)
        context.store.typed.connect(self._typed)
        self._undo = repeating(Button("Undo", menus.undo.trigger, "quiet"))
        self._redo = repeating(Button("Redo", menus.redo.trigger, "quiet"))
        self._menus = menus
        self._behind = Button("Behind the screen", role="chip")
        self._behind.setCheckable(True)
        self._behind.clicked.connect(context.behind_screen.switch)
        tip(self._behind, "Show what is the GM’s: prepared scenes, hidden NPCs and private notes")
        self._warning = Label("Players, look away", "strong", centre=True)
        self._warning.setMargin(theme.scaled(4))
        styled(self._warning, "warning").setFixedSize(
            self._warning.sizeHint() + theme.scaled_size(10, 0)
        )
        menu = Button("Menu", lambda: menus.pop_up(menu), "quiet")
        menu.setShortcut(Qt.Key.Key_F10)
        self._phones = Button("Phones", self._show_phones, "quiet")
        context.phones.changed.connect(self._count_phones)
        buttons = (self._phones, self._behind, self._undo, self._redo, menu)
        grid = QGridLayout(self)
        set_margins(grid, 10, 0, 10, 0)
        grid.addLayout(row(self._home, self._warning, None), 0, 0)
        self._middle = row(*self.tabs.values(), spacing=0)
        grid.addLayout(self._middle, 0, 1)
        self._right = row(None, self.status, self._rescue, 8, *buttons, spacing=2)
        grid.addLayout(self._right, 0, 2)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(2, 1)

    def room_before_tabs(self) -> int:
        """The tabs are in the middle, unless what comes after them needs more than its half."""
        spare = self.window().width() - self._middle.sizeHint().width()
        return min(spare // 2, spare - self._right.sizeHint().width() - theme.scaled(20))

    def _fit_name(self) -> None:
        warning = 0 if self._warning.isHidden() else self._warning.width()
        room = max(self.room_before_tabs() - warning - theme.scaled(50), theme.scaled(60))
        name, metrics = short(self._context.campaign.name, 60), self._home.fontMetrics()
        self._home.setText(metrics.elidedText(name, Qt.TextElideMode.ElideRight, room))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_name()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._context.behind_screen.on:
            with QPainter(self) as painter:
                ground = BEHIND_DARK if theme.colours() is theme.DARK else BEHIND_LIGHT
                painter.fillRect(self.rect(), QColor(ground))

    def _show_phones(self) -> None:
        from mvm_desktop.ui.phones.host import show_phones

        show_phones(self._context, self)

    def _count_phones(self) -> None:
        context, link = self._context, self._context.phones
        self._phones.setText(f"Phones {len(link.connected)}" if link.on else "Phones")
        self._phones.setAccessibleName(
            f"Phones: {len(link.connected)} connected, {link.waiting} waiting" if link.on else ""
        )
        styled(self._phones, "primary" if link.waiting else "quiet")
        # Behind the screen, the warning needs its room.
        self._phones.setVisible(context.store.has_campaign and not context.behind_screen.on)
        self._fit_name()

    def _typed(self) -> None:
        self._typing.start()
        self.show_status()

    def show_status(self) -> None:
        context = self._context
        if not context.store.has_campaign:
            status = "Practice only" if context.store.in_example else ""
        elif context.unsaved_fields:
            status = "Typing not saved"
        else:
            status = "Saving…" if self._typing.isActive() else "Saved"
        self.status.setText("" if context.store.save_error else status)
        self._rescue.setVisible(bool(context.store.save_error))

    def refresh(self, current: ScreenName | None) -> None:
        context = self._context
        name = context.campaign.name
        behind = context.behind_screen.on
        self._behind.setChecked(behind)
        self._behind.setVisible(context.store.has_campaign)
        self._warning.setVisible(behind)
        self.update()
        tip(self._home, f"{name}\nGo to the start screen")
        for key, tab in self.tabs.items():
            tab.setVisible(available(context.store, key))
            mark_current(tab, key == current)
        self.show_status()
        self._count_phones()
        for button, action in ((self._undo, self._menus.undo), (self._redo, self._menus.redo)):
            button.setVisible(context.store.has_campaign or context.store.in_example)
            button.setEnabled(action.isEnabled())
            tip(button, action.text().replace("&&", "&"))
        self._fit_name()
