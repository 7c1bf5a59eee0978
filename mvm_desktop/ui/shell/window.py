"""The main window: a header over whichever screen is in view."""

from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QSizePolicy

from mvm_desktop import log
from mvm_desktop.decks.deck import Deck
from mvm_desktop.folders import APP_NAME
from mvm_desktop.storage.settings import Settings
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.navigation import PLACES, ScreenName, available
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.shell.header import Header
from mvm_desktop.ui.shell.input_filter import InputFilter
from mvm_desktop.ui.shell.menus import Menus
from mvm_desktop.ui.shell.notice import Notice
from mvm_desktop.ui.shell.overflow import Overflow
from mvm_desktop.ui.shell.recovery import report_not_saved
from mvm_desktop.ui.shell.screens import screen_class
from mvm_desktop.ui.widgets.basics import Stack, box, column, discard, short
from mvm_desktop.ui.widgets.dropping import accept_as_copy
from mvm_desktop.ui.widgets.focus_order import step_focus

HEADER_HEIGHT = 41
TITLE_BAR = QSize(0, 30)
# Milliseconds that a window must keep its size before its contents are rebuilt for it.
SETTLING = 150
# The screens that can show what is the GM's.
WITH_SECRETS: tuple[ScreenName, ...] = ("cast", "scene", "wizard")


class Window(QMainWindow):
    def __init__(self, app: QApplication, context: Context) -> None:
        super().__init__()
        self.context, self._app = context, app
        self.place: ScreenName | None = None
        self._screens: dict[ScreenName, Screen] = {}
        self._worlds: dict[ScreenName, object] = {}
        self._menus = Menus(context, self, self._print)
        self._settling = QTimer(self, singleShot=True, interval=SETTLING)
        self._settling.timeout.connect(self._follow_surroundings)
        self.setAcceptDrops(True)
        filling = self.screen().availableSize() - TITLE_BAR
        if not self.restoreGeometry(context.settings.geometry):
            self.resize(filling)
            self.setWindowState(Qt.WindowState.WindowMaximized)
        if self.isMaximized() or self.isFullScreen():
            # The desktop only tells such a window its size once it is showing.
            last = QSize(*context.settings.size).boundedTo(self.screen().size())
            self._build(filling if last.isEmpty() else last)
        else:
            self._build(self.size())
        store = context.store
        context.navigation.going.connect(self._go)
        context.navigation.noticed.connect(self._say)
        context.navigation.gathering.connect(self._cover)
        context.behind_screen.changed.connect(self._switched)
        store.changed.connect(self._changed)
        store.replaced.connect(self._drop_screens)
        store.history_moved.connect(self._history_moved)
        store.noticed.connect(context.navigation.noticed)
        store.not_saved.connect(self._not_saved)
        store.preferences.changed.connect(self._configured)
        # A folder further up may have been moved, which no watch on the file reports.
        app.applicationStateChanged.connect(store.inspect)
        app.styleHints().colorSchemeChanged.connect(self._follow_surroundings)
        InputFilter(app, self).refused.connect(self._say)

    @property
    def current(self) -> Screen | None:
        return self._screens[self.place] if self.place else None

    def _build(self, size: QSize) -> None:
        theme.apply(self._app, self.context.settings, size)
        self.header, self._stack = Header(self.context, self._menus), Stack()
        self.header.setFixedHeight(theme.scaled(HEADER_HEIGHT))
        self.content = box(column(self.header, self._stack, spacing=0))
        self._overflow = Overflow(self.content, size)
        self.setCentralWidget(self._overflow)
        # At once, so that the first screen is laid out at its real size.
        self._overflow.show()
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
        if self._is_the_gms(name):
            self._say("The GM is using the wizard, behind the screen.")
            name = "cast"
        if self.current:
            self.current.leave()
            # Or the window would go on making room for it.
            self.current.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        # A screen takes its words and pictures from the games and genre when it is built.
        world = context.campaign.games, context.campaign.quicksheet.genre
        if self._worlds.get(name) != world and name in self._screens:
            self._stack.drop(self._screens.pop(name))
        if name not in self._screens:
            self._worlds[name] = world
            self._screens[name] = self._stack.add(screen_class(name)(context))
        self.place = store.document.screen = name
        screen = self._screens[name]
        log.note_call(type(screen))
        screen.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._stack.turn_to(screen)
        self._overflow.fit()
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
        self._overflow.fit()

    def _is_the_gms(self, name: ScreenName) -> bool:
        return name == "wizard" and self.context.draft_is_covered

    def _switched(self) -> None:
        """Screens are built anew, so that no secret lingers in a search, a list or a dialog."""
        if not self.context.behind_screen.on:
            for dialog in self.findChildren(QDialog):
                dialog.close()
            if popup := self._app.activePopupWidget():
                popup.close()
        place, wanted = self.place, self.current.whereabouts() if self.current else {}
        self._drop_screens(WITH_SECRETS)
        if place in WITH_SECRETS:
            self.context.navigation.go(place, **wanted)
        else:
            self._refresh()

    def _changed(self) -> None:
        place = self.place
        if place and (self._is_the_gms(place) or not available(self.context.store, place)):
            self.context.navigation.go("cast")
        else:
            self._refresh()

    def _cover(self) -> None:
        if self.current:
            self.current.leave()
            self.current.refresh()

    def _history_moved(self, name: ScreenName) -> None:
        if (
            name in PLACES
            and name not in (self.place, "start")
            and available(self.context.store, name)
        ):
            self.context.navigation.go(name)
        elif self.current:
            self.current.leave()

    def _drop_screens(self, names: Collection[ScreenName] = tuple(PLACES)) -> None:
        self._notice.hide()
        if self.current and self.place in names:
            self.current.leave()
            self.place = None
        for screen in [self._screens.pop(name) for name in names if name in self._screens]:
            self._stack.drop(screen)

    def _configured(self, old: Settings) -> None:
        new = self.context.settings
        if old.deck != new.deck:
            self.context.pictures.use(Deck.chosen(new.deck))
        if (old.theme, old.zoom) != (new.theme, new.zoom):
            self._restyle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.oldSize().isValid():
            self._overflow.follow_window()
        self._settling.start()

    def _follow_surroundings(self) -> None:
        """Rebuild for the desktop's theme or the window's size, once nothing is in mid-use."""
        if self._overflow.expected and self.isVisible() and not self.windowHandle().isExposed():
            # The desktop has yet to give the window its size.
            self._settling.start()
            return
        self._overflow.follow_window()
        self._remember_geometry()
        if not self.current or theme.in_force(self._app, self.context.settings, self.size()):
            return
        # An open dialog or menu calls back into its screen, so the screen must outlast it.
        dialog = any(each.isVisible() for each in self.findChildren(QDialog))
        if dialog or self._app.activePopupWidget() or self._app.mouseButtons().value:
            self._settling.start()
        else:
            self._restyle()

    def _remember_geometry(self) -> None:
        """Not only at closing, so that the window also comes back as it was after a power cut."""
        self.context.store.preferences.configure(
            geometry=bytes(self.saveGeometry().data()), size=(self.width(), self.height())
        )

    def _restyle(self) -> None:
        self.context.store.flush_edits()
        place, wanted = self.place, self.current.whereabouts() if self.current else {}
        self._drop_screens()
        discard(self._notice)
        self._build(self.size())
        self.context.navigation.go(place or "start", **wanted)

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
        from mvm_desktop.ui.shell.drops import take_drop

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
        self._remember_geometry()
        self._drop_screens()
        self.context.pictures.close()
        self.context.store.close()
