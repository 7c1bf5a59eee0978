"""Input that Qt would give to the wrong control: a double click's second half, and Undo."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QTextDocument, QWindow
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

PRESS, DOUBLE = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
WATCHED = frozenset((PRESS, DOUBLE, QEvent.Type.ShortcutOverride))


def _control_under(window: QWindow, event: QMouseEvent) -> QWidget | None:
    top = QWidget.find(window.winId())
    found = widget = top.childAt(event.position().toPoint()) if top else None
    # A tile's labels and pictures are part of the button.
    while widget and widget is not top:
        if isinstance(widget, QAbstractButton):
            return widget
        widget = widget.parentWidget()
    return found


def _field_has_no_use_for(event: QKeyEvent) -> bool:
    undo = event.matches(QKeySequence.StandardKey.Undo)
    if not (undo or event.matches(QKeySequence.StandardKey.Redo)):
        return False
    focus = QApplication.focusWidget()
    edit = focus.findChild(QLineEdit) if isinstance(focus, QAbstractSpinBox) else focus
    text = edit.document() if isinstance(edit, QPlainTextEdit) else edit
    if not isinstance(text, QLineEdit | QTextDocument):
        return False
    return not (text.isUndoAvailable() if undo else text.isRedoAvailable())


class InputFilter(QObject):
    """Watches each native window, which gets far fewer events than the application does."""

    def __init__(self, app: QApplication, window: QWidget) -> None:
        super().__init__(window)
        self._first: QWidget | None = None
        self._second: QWidget | None = None
        # Asking for its id gives the widget its native window.
        window.winId()
        self._watch(window.windowHandle())
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (kind := event.type()) not in WATCHED:
            return False
        if isinstance(event, QKeyEvent):
            # Left unaccepted, the keys go to the menu's shortcut.
            return _field_has_no_use_for(event)
        if not (isinstance(watched, QWindow) and isinstance(event, QMouseEvent)):
            return False
        if kind == PRESS:
            # A window gets both presses and then the double click; a widget, the first and last.
            self._first, self._second = self._second, _control_under(watched, event)
            return False
        control = self._second
        if control is not self._first:
            return True
        return isinstance(control, QAbstractButton) and not control.property("repeats")
