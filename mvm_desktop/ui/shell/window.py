"""The main window: a header over whichever screen is in view."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QStackedWidget

from mvm_desktop.folders import APP_NAME
from mvm_desktop.storage.settings import Settings
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.screen import PLACES, Screen, available, load
from mvm_desktop.ui.widgets.basics import box, column, discard, short

if TYPE_CHECKING:
    from mvm_desktop.ui.shell.header import Header
    from mvm_desktop.ui.shell.menus import Menus
    from mvm_desktop.ui.shell.notice import Notice

HEADER_HEIGHT = 41
FIRST_SIZE = QSize(1280, 720)
# Room for the system's title bar and borders.
FRAME = QSize(16, 40)


class Window(QMainWindow):
    def __init__(self, app: QApplication, context: Context) -> None:
        super().__init__()
        self.context, self._app = context, app
        self.place = ""
        self._screens: dict[str, Screen] = {}
        self._notice: Notice | None = None
        self._menus: Menus | None = None
        self.header: Header | None = None
        self._build()
        self.setAcceptDrops(True)
        if not self.restoreGeometry(context.settings.geometry):
            room = self.screen().availableSize()
            self.resize(room.boundedTo(FIRST_SIZE))
            if room.boundedTo(FIRST_SIZE + FRAME) != FIRST_SIZE + FRAME:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        context.going.connect(self._go)
        context.changed.connect(self._changed)
        context.replaced.connect(self._drop_screens)
        context.travelled.connect(self._travelled)
        context.settings_changed.connect(self._configured)
        context.noticed.connect(self._say)
        context.not_saved.connect(self._not_saved)
        # A folder further up may have been moved, which no watch on the file reports.
        app.applicationStateChanged.connect(context.inspect)
        app.styleHints().colorSchemeChanged.connect(self._follow_system)

    @property
    def current(self) -> Screen | None:
        return self._screens.get(self.place)

    def _build(self) -> None:
        theme.apply(self._app, self.context.settings)
        self._top, self._stack = column(), QStackedWidget()
        bar = box(self._top, "bar")
        bar.setFixedHeight(theme.scaled(HEADER_HEIGHT))
        self.setCentralWidget(box(column(bar, self._stack, spacing=0)))
        self.context.after_first_frame(self._add_header)

    def _add_header(self) -> None:
        self._menus = self._menus or load("shell.menus:Menus")(self.context, self)
        self._top.addWidget(header := load("shell.header:Header")(self.context, self._menus))
        self.header = header
        self._refresh_header()

    def _refresh_header(self) -> None:
        if self._menus and self.header:
            self._menus.refresh()
            self.header.refresh(self.place)

    def _go(self, name: str, wanted: dict[str, Any]) -> None:
        context, place = self.context, PLACES[name]
        if self._notice and self.place not in (name, ""):
            self._notice.hide()
        context.settling.emit()
        if place.needs_campaign and not available(context, name) and not context.ensure_campaign():
            name = "start"
        if not available(context, name):
            context.notice(f"This campaign does not play {place.game}. See its Setting screen.")
            name = self.place or "start"
        if self.current:
            self.current.leave()
        if name not in self._screens:
            self._screens[name] = load(PLACES[name].code)(context)
            self._stack.addWidget(self._screens[name])
        self.place = context.document.screen = name
        screen = self._screens[name]
        self._stack.setCurrentWidget(screen)
        screen.enter(**wanted)
        self._refresh()

    def _refresh(self) -> None:
        context = self.context
        self._refresh_header()
        name = short(context.campaign.name, 60).replace("[*]", "[*][*]")
        self.setWindowTitle(APP_NAME if name == APP_NAME else f"{name} – {APP_NAME}")
        if self.current:
            self.current.refresh()

    def _changed(self) -> None:
        if self.place and not available(self.context, self.place):
            self.context.go("cast")
        else:
            self._refresh()

    def _travelled(self, name: str) -> None:
        if name in PLACES and name not in (self.place, "start") and available(self.context, name):
            self.context.go(name)
        elif self.current:
            self.current.leave()

    def _drop_screens(self) -> None:
        if self._notice:
            self._notice.hide()
        if self.current:
            self.current.leave()
        screens, self._screens, self.place = self._screens, {}, ""
        for screen in screens.values():
            self._stack.removeWidget(screen)
            discard(screen)

    def _configured(self, old: Settings) -> None:
        new = self.context.settings
        if (old.theme, old.larger_text) != (new.theme, new.larger_text):
            self._restyle()
        elif old.open_hands != new.open_hands and self.current:
            self.current.leave()
            self.current.refresh()

    def _follow_system(self) -> None:
        """An open dialog calls back into its screen, so the screen must outlast it."""
        if self.context.settings.theme != "system" or not self.isVisible():
            return
        if dialog := next((each for each in self.findChildren(QDialog) if each.isVisible()), None):
            dialog.finished.connect(self._follow_system, Qt.ConnectionType.QueuedConnection)
        else:
            self._restyle()

    def _restyle(self) -> None:
        self.context.settling.emit()
        place = self.place
        self._drop_screens()
        if self._notice:
            discard(self._notice)
        self._notice = None
        self._build()
        self.context.go(place or "start")

    def _say(self, text: str) -> None:
        notice = self._notice = self._notice or load("shell.notice:Notice")(self)
        room = self.header.room_before_tabs() if self.header else self.width() // 3
        notice.say(text, room, theme.scaled(HEADER_HEIGHT))

    def _not_saved(self) -> None:
        self._refresh_header()
        if self.context.trouble:
            load("shell.recovery:report_not_saved")(self.context, self)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return bool(load("widgets.arranging:step_focus")(self, forward))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        dropped = event.mimeData()
        if not event.source() and (dropped.hasUrls() or dropped.hasText()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.context.settling.emit()
        load("shell.drops:take_drop")(self.context, self, event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.context.settling.emit()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.context.inspect()
        if self.context.at_risk:
            event.ignore()
            load("shell.recovery:report_not_saved")(self.context, self, quitting=True)
            return
        self.context.configure(geometry=bytes(self.saveGeometry().data()))
        self._drop_screens()
        self.context.close()
