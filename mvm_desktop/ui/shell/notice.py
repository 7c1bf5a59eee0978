"""A passing message. It lies in the header, where it hides nothing of the play."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from mvm_desktop.ui import motion, theme
from mvm_desktop.ui.widgets.basics import Label, announce, set_margins, styled
from mvm_desktop.ui.widgets.dialogs import Dialog

EDGE = 3
LONGEST = 700


class Notice(Label):
    def __init__(self, window: QWidget) -> None:
        super().__init__(wrap=True, centre=True)
        self.setParent(window)
        self.hide()
        set_margins(styled(self, "notice"), 10, 0, 10, 0)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def say(self, text: str, room: int, height: int) -> None:
        """In the top left corner, within that room if it can be, or else in the dialog in front."""
        text = text[:LONGEST]
        if QApplication.activeModalWidget():
            # The dialog may be about to close.
            QTimer.singleShot(0, self, lambda: self._say_in_front(text, room, height))
        else:
            self._show(text, room, height)

    def _say_in_front(self, text: str, room: int, height: int) -> None:
        front = QApplication.activeModalWidget()
        if isinstance(front, Dialog):
            front.say(text)
        else:
            notice = (front.findChild(Notice) or Notice(front)) if front else self
            notice._show(text, room, height)

    def _show(self, text: str, room: int, height: int) -> None:
        self.setText(text)
        room, height = room - 2 * EDGE, height - 2 * EDGE
        wide = self.window().width() * 3 // 4
        for role, width in (("strong", room), ("small", room), ("small", wide)):
            self.setFont(theme.font(role))
            if self.heightForWidth(width) <= height:
                break
        self.setGeometry(EDGE, EDGE, width, max(height, self.heightForWidth(width)))
        self.raise_()
        self.show()
        announce(self, text)
        self._timer.start(max(motion.NOTICE, 60 * len(text)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
