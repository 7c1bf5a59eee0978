"""Graphics items are invisible to screen readers, so a clear button lies over each card."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

BY_KEYBOARD = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
PRESS_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class AccessibleProxy(QPushButton):
    """Takes the keyboard and a screen reader's press, and leaves the pointer to the view."""

    reached = Signal()
    passed = Signal()
    keyed = Signal(int)

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setUpdatesEnabled(False)
        self.show()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in BY_KEYBOARD:
            self.reached.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # Qt may hand a card the focus from a control that goes, and the table then takes it on.
        if event.reason() in (*BY_KEYBOARD, Qt.FocusReason.OtherFocusReason):
            self.passed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (*PRESS_KEYS, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Z):
            if not (event.isAutoRepeat() and key in PRESS_KEYS):
                self.keyed.emit(key)
        else:
            event.ignore()
