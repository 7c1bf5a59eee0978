"""A passing message at the top of the window."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from mvm_desktop.ui import motion
from mvm_desktop.ui.widgets.basics import Label, announce, styled


class Notice(Label):
    def __init__(self, window: QWidget) -> None:
        super().__init__(wrap=True, centre=True)
        self.setParent(window)
        styled(self, "panel", "gold").setContentsMargins(16, 10, 16, 10)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def say(self, text: str) -> None:
        self.setText(text := text[:700])
        window = self.window()
        width = min(self.fontMetrics().boundingRect(text).width() + 60, 640)
        self.setGeometry((window.width() - width) // 2, 52, width, self.heightForWidth(width))
        self.raise_()
        self.show()
        announce(self, text)
        self._timer.start(max(motion.NOTICE, 60 * len(text)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
