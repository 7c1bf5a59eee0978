"""Telling a screen reader what has happened, where the focus alone would not."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

# Milliseconds. The step that made the news often moves the focus too, which is spoken first.
PAUSE = 400


class _News(QObject):
    """Older screen readers ignore announcements, but read the focused control's description."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._waiting: list[tuple[QWidget, str]] = []
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(self._hand_over)
        # The control that is carrying news, and its own description.
        self._carrier: tuple[QWidget, str] | None = None
        app.focusChanged.connect(self._focus_moved)

    def add(self, source: QWidget, text: str) -> None:
        self._waiting = [*self._waiting[-4:], (source, text)]
        self._pause.start()

    def _hand_over(self) -> None:
        if not (focus := QApplication.focusWidget()):
            return
        waiting, self._waiting = self._waiting, []
        fresh = (text for source, text in waiting if isValid(source) and source.isVisible())
        if (news := " ".join(dict.fromkeys(fresh))) and QAccessible.isActive():
            self._carrier = self._carrier or (focus, focus.accessibleDescription())
            focus.setAccessibleDescription(" ".join(news.split()))

    def _focus_moved(self) -> None:
        if self._waiting:
            self._pause.start()
        carrier, self._carrier = self._carrier, None
        if carrier and isValid(carrier[0]):
            carrier[0].setAccessibleDescription(carrier[1])


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say it."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
    if isinstance(app := QApplication.instance(), QApplication):
        (app.findChild(_News) or _News(app)).add(widget, text)
