"""The main window: a header over whichever screen is in view."""

from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QStackedWidget

from mvm_desktop import log
from mvm_desktop.decks.deck import Deck
from mvm_desktop.folders import APP_NAME
from mvm_desktop.storage.settings import Settings
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.navigation import PLACES, ScreenName, available
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.shell.drops import take_drop
from mvm_desktop.ui.shell.header import Header
from mvm_desktop.ui.shell.input_filter import InputFilter
from mvm_desktop.ui.shell.menus import Menus
from mvm_desktop.ui.shell.notice import Notice
from mvm_desktop.ui.shell.recovery import report_not_saved
from mvm_desktop.ui.shell.screens import screen_class
from mvm_desktop.ui.widgets.basics import box, column, discard, short
from mvm_desktop.ui.widgets.dropping import accept_as_copy
from mvm_desktop.ui.widgets.focus_order import step_focus

HEADER_HEIGHT = 41
FIRST_SIZE = QSize(1280, 720)
# Room for the system's title bar and borders.
FRAME = QSize(16, 40)


class Window(QMainWindow):
    def __init__(self, app: QApplication, context: Context) -> None:
        super().__init__()
        self.context, self._app = context, app
        self.place: ScreenName | None = None
        self._screens: dict[ScreenName, Screen] = {}
        self._menus = Menus(context, self, self._print)
        self._build()
        self.setAcceptDrops(True)
        if not self.restoreGeometry(context.settings.geometry):
            room = self.screen().availableSize()
            self.resize(room.boundedTo(FIRST_SIZE))
            if room.boundedTo(FIRST_SIZE + FRAME) != FIRST_SIZE + FRAME:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        store = context.store
        context.navigation.going.connect(self._go)
        context.navigation.noticed.connect(self._say)
        store.changed.connect(self._changed)
        store.replaced.connect(self._drop_screens)
        store.history_moved.connect(self._history_moved)
        store.noticed.connect(context.navigation.noticed)
        store.not_saved.connect(self._not_saved)
        store.preferences.changed.connect(self._configured)
        # A folder further up may have been moved, which no watch on the file reports.
        app.applicationStateChanged.connect(store.inspect)
        app.styleHints().colorSchemeChanged.connect(self._follow_system)
        InputFilter(app, self).refused.connect(self._say)

    @property
    def current(self) -> Screen | None:
        return self._screens[self.place] if self.place else None

    def _build(self) -> None:
        theme.apply(self._app, self.context.settings)
        self.header, self._stack = Header(self.context, self._menus), QStackedWidget()
        self.header.setFixedHeight(theme.scaled(HEADER_HEIGHT))
        self.setCentralWidget(box(column(self.header, self._stack, spacing=0)))
        self._notice = Notice(self)

    def _refresh_header(self) -> None:
        self._menus.refresh()
        self.header.refresh(self.place)

    def _go(self, name: ScreenName, wanted: dict[str, Any]) -> None:
        context, store, place = self.context, self.context.store, PLACES[name]
        if self.place not in (name, None):
            self._notice.hide()
        store.flush_edits()
        needed = place.needs_campaign and not available(store, name)
        if needed and not context.attempt(store.ensure_campaign):
            name = "start"
        if not available(store, name):
            self._say(f"This campaign does not play {place.game}. See its Setting screen.")
            name = self.place or "start"
        if self.current:
            self.current.leave()
        if name not in self._screens:
            self._screens[name] = screen_class(name)(context)
            self._stack.addWidget(self._screens[name])
        self.place = store.document.screen = name
        screen = self._screens[name]
        log.note_call(type(screen))
        self._stack.setCurrentWidget(screen)
        screen.enter(**wanted)
        self._refresh()

    def _print(self) -> None:
        if self.current:
            self.current.print_preview()

    def _refresh(self) -> None:
        context = self.context
        self._refresh_header()
        name = short(context.campaign.name, 60).replace("[*]", "[*][*]")
        self.setWindowTitle(APP_NAME if name == APP_NAME else f"{name} – {APP_NAME}")
        if self.current:
            self.current.refresh()

    def _changed(self) -> None:
        if self.place and not available(self.context.store, self.place):
            self.context.navigation.go("cast")
        else:
            self._refresh()

    def _history_moved(self, name: ScreenName) -> None:
        if (
            name in PLACES
            and name not in (self.place, "start")
            and available(self.context.store, name)
        ):
            self.context.navigation.go(name)
        elif self.current:
            self.current.leave()

    def _drop_screens(self) -> None:
        self._notice.hide()
        if self.current:
            self.current.leave()
        screens, self._screens, self.place = self._screens, {}, None
        for screen in screens.values():
            self._stack.removeWidget(screen)
            discard(screen)

    def _configured(self, old: Settings) -> None:
        new = self.context.settings
        if old.deck != new.deck:
            self.context.pictures.use(Deck.chosen(new.deck))
        if (old.theme, old.larger_text) != (new.theme, new.larger_text):
            self._restyle()

    def _follow_system(self) -> None:
        """An open dialog calls back into its screen, so the screen must outlast it."""
        if self.context.settings.theme != "system" or not self.current:
            return
        if dialog := next((each for each in self.findChildren(QDialog) if each.isVisible()), None):
            dialog.finished.connect(self._follow_system, Qt.ConnectionType.QueuedConnection)
        else:
            self._restyle()

    def _restyle(self) -> None:
        self.context.store.flush_edits()
        place = self.place
        self._drop_screens()
        discard(self._notice)
        self._build()
        self.context.navigation.go(place or "start")

    def _say(self, text: str) -> None:
        self._notice.say(text, self.header.room_before_tabs(), theme.scaled(HEADER_HEIGHT))

    def _not_saved(self) -> None:
        self._refresh_header()
        if self.context.store.save_error:
            report_not_saved(self.context, self)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        dropped = event.mimeData()
        if not event.source() and (dropped.hasUrls() or dropped.hasText()):
            accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if accept_as_copy(event):
            self.context.store.flush_edits()
            take_drop(self.context, self, event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.context.store.flush_edits()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.context.store.inspect()
        if self.context.store.at_risk:
            event.ignore()
            report_not_saved(self.context, self, quitting=True)
            return
        self.context.store.preferences.configure(geometry=bytes(self.saveGeometry().data()))
        self._drop_screens()
        self.context.pictures.close()
        self.context.store.close()
