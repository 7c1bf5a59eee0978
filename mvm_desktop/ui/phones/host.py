"""Joins one window to the phones, from when they are switched on until they are off."""

from collections.abc import Callable

from msgspec.structs import asdict
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart.roll import Roll
from mvm_desktop.phones import pages
from mvm_desktop.phones.service import PhoneService
from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.garbage import wake_to_collect
from mvm_desktop.ui.navigation import ScreenName
from mvm_desktop.ui.phones.dialog import PhonesDialog
from mvm_desktop.ui.sliced_work import SlicedWork
from mvm_desktop.ui.widgets.autosave import Edit


class PhoneHost(QObject):
    def __init__(self, context: Context, window: QWidget) -> None:
        self.service = PhoneService(context.store, self, asdict(theme.DARK))
        super().__init__(window)
        self._context, link = context, context.phones
        self.service.setParent(self)
        self.service.changed.connect(self._tell_screens)
        link.suspense.connect(self.service.keep_in_suspense)
        link.taken_over.connect(self.service.vacate)
        context.store.replaced.connect(self.switch_off)
        context.store.closing.connect(self.switch_off)
        self._typing = QTimer(self, singleShot=True, interval=motion.STILL_TYPING)
        context.store.typed.connect(self._typing.start)
        wake_to_collect(self)
        SlicedWork(self).run(pages.prepare(), lambda _: None)
        link.on = True
        self._tell_screens()

    def switch_off(self) -> None:
        link = self._context.phones
        if (window := self.parent()) is None:
            return
        for dialog in window.findChildren(PhonesDialog):
            dialog.close()
        self.service.stop()
        self.setParent(None)
        self.deleteLater()
        link.on, link.waiting, link.seated, link.connected = False, 0, (), ()
        link.changed.emit()

    def _tell_screens(self) -> None:
        link, service = self._context.phones, self.service
        seated, waiting = service.lobby.seated, len(service.lobby.waiting)
        if waiting > link.waiting and not QApplication.activeModalWidget():
            self._context.navigation.notice("A phone asks to join. Click Phones.")
        link.waiting = waiting
        link.seated = tuple(each.player for each in seated if each.player)
        link.connected = tuple(e.player for e in seated if e.player and service.connected(e))
        link.changed.emit()

    def _turn_to(self, screen: ScreenName, **wanted: object) -> None:
        front = QApplication.activeModalWidget()
        if isinstance(front, PhonesDialog):
            front.close()
        elif front:
            raise Refused("The shared screen has a question open. Answer that first.")
        elif self._typing.isActive() and isinstance(QApplication.focusWidget(), Edit):
            # Their next space would press whichever button took the focus, such as "Show hand".
            raise Refused("Someone is typing on the shared screen. Try again in a moment.")
        if wanted or self._context.store.document.screen != screen:
            self._context.navigation.go(screen, **wanted)

    def reveal(self) -> None:
        self._turn_to("table")
        self._context.phones.reveal_asked.emit()

    def roll(self, thrown: Roll, action: Callable[[Campaign], Change]) -> None:
        self._turn_to("heart", who=thrown.who)
        self._context.phones.die_thrown.emit(thrown, action)


def show_phones(context: Context, parent: QWidget) -> None:
    """Switch phones on, if they are off, and show how to join."""
    window = parent.window()
    if context.phones.on or context.attempt(lambda: PhoneHost(context, window)):
        host = window.findChild(PhoneHost)
        assert host
        PhonesDialog(context, window, host.service, host.switch_off).open()
