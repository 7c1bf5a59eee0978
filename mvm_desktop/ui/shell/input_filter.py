"""Input that Qt would misread or give to the wrong control, put right before any widget sees it."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import (
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QSinglePointEvent,
    QTextDocument,
    QWheelEvent,
    QWindow,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QScrollBar,
    QTabBar,
    QWidget,
)
from shiboken6 import createdByPython

from mvm_desktop.ui.shell.key_places import shortcut_key
from mvm_desktop.ui.shell.text_limit import TextLimit
from mvm_desktop.ui.widgets.autosave import Edit

Type = QEvent.Type
CLICKS = (Type.MouseButtonPress, Type.MouseButtonDblClick)
KEYS = (Type.ShortcutOverride, Type.KeyPress, Type.KeyRelease)
DRAGS = (Type.DragEnter, Type.DragMove, Type.Drop)
WATCHED = frozenset((*CLICKS, *KEYS, *DRAGS, Type.Wheel))
STEP_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
# X11 repeats a key as a release and a press at one instant, which Qt does not always notice.
REPEAT_GAP_MILLISECONDS = 2


def _widgets_under(top: QWidget, event: QSinglePointEvent) -> Iterator[QWidget]:
    """From the innermost outwards."""
    widget = top.childAt(event.position().toPoint())
    while widget and widget is not top:
        yield widget
        widget = widget.parentWidget()


def _control_under(top: QWidget, event: QMouseEvent) -> QWidget | None:
    under = list(_widgets_under(top, event))
    # A tile's labels and pictures are part of the button.
    buttons = [each for each in under if isinstance(each, QAbstractButton)]
    return next(iter(buttons or under), None)


def _holds_a_value(widget: QWidget) -> bool:
    kinds = QComboBox | QAbstractSpinBox | QAbstractSlider | QTabBar
    return isinstance(widget, kinds) and not isinstance(widget, QScrollBar)


def _only_scroll(top: QWidget, event: QWheelEvent) -> bool:
    """The wheel changes no value and takes no focus."""
    under = list(_widgets_under(top, event))
    for each in under:
        if each.focusPolicy() == Qt.FocusPolicy.WheelFocus:
            each.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    if not any(map(_holds_a_value, under)):
        return False
    for each in under:
        if isinstance(each, QAbstractScrollArea):
            QApplication.sendEvent(each.viewport(), event)
            if event.isAccepted():
                break
    return True


def _types_it(focus: QWidget | None, event: QKeyEvent) -> bool:
    """Whether Space or Enter is only a character there."""
    if not isinstance(focus, Edit) or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return False
    return isinstance(focus, QPlainTextEdit) or event.key() == Qt.Key.Key_Space


def _send_as(window: QWindow, top: QWidget, event: QKeyEvent, key: int, repeat: bool) -> None:
    """Its text stays as it was, so a field still types in the keyboard's own alphabet."""
    corrected = QKeyEvent(event.type(), key, event.modifiers(), event.text(), repeat)
    if key != event.key() and event.type() == Type.KeyPress:
        for action in top.actions():
            if QKeySequence(corrected.keyCombination()) in action.shortcuts():
                action.trigger()
                return
    # Not through `sendEvent`, which would bring it back to the filter.
    window.event(corrected)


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

    refused = Signal(str)

    def __init__(self, app: QApplication, window: QWidget) -> None:
        super().__init__(window)
        self._first: QWidget | None = None
        self._second: QWidget | None = None
        # What had the focus at the last real press of Enter or Space.
        self._pressed_in: QWidget | None = None
        # When each key was last let go, by its scan code.
        self._released: dict[int, int] = {}
        # Asking for its id gives the widget its native window.
        window.winId()
        self._watch(window.windowHandle())
        app.focusWindowChanged.connect(self._watch)
        app.focusObjectChanged.connect(self._limit)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _watch_popup(self) -> None:
        """A menu or list takes the keyboard without taking the focus."""
        if popup := QApplication.activePopupWidget():
            self._watch(popup.windowHandle())

    def _limit(self, edit: QObject | None) -> None:
        # Qt's own fields, as in a file dialog, save nothing, and would not keep the limit alive.
        if not (isinstance(edit, Edit) and createdByPython(edit)):
            return
        if not (edit.isReadOnly() or edit.findChild(TextLimit)):
            TextLimit(edit, self.refused.emit)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in WATCHED or not isinstance(watched, QWindow):
            return False
        if not (top := QWidget.find(watched.winId())):
            return False
        match event:
            case QKeyEvent():
                return self._key(watched, top, event)
            case QMouseEvent():
                return self._click(top, event)
            case QWheelEvent():
                return _only_scroll(top, event)
            case QDropEvent():
                return self._drag(watched, top, event)
        return False

    def _is_repeat(self, event: QKeyEvent) -> bool:
        code = event.nativeScanCode()
        if event.type() == Type.KeyRelease:
            self._released[code] = event.timestamp()
        # A key that has been by way of a screen reader has lost its time.
        elif code and event.timestamp() and code in self._released:
            gap = event.timestamp() - self._released[code]
            return event.isAutoRepeat() or 0 <= gap <= REPEAT_GAP_MILLISECONDS
        return event.isAutoRepeat()

    def _key(self, window: QWindow, top: QWidget, event: QKeyEvent) -> bool:
        repeat, focus = self._is_repeat(event), QApplication.focusWidget()
        QTimer.singleShot(0, self, self._watch_popup)
        if event.key() in STEP_KEYS and event.type() != Type.KeyRelease:
            if not repeat:
                self._pressed_in = focus
            elif not (focus is self._pressed_in and _types_it(focus, event)):
                # Accepted, it is no shortcut either.
                event.accept()
                return True
        key = shortcut_key(event)
        if event.type() == Type.ShortcutOverride and key != event.key():
            # Or Ctrl+6 on a French keyboard would be taken for Ctrl+minus.
            event.accept()
            return True
        if event.type() == Type.ShortcutOverride:
            # Left unaccepted, the keys go to the menu's shortcut.
            return _field_has_no_use_for(event)
        if (key, repeat) == (event.key(), event.isAutoRepeat()):
            return False
        _send_as(window, top, event, key, repeat)
        return True

    def _click(self, top: QWidget, event: QMouseEvent) -> bool:
        """Drop the second half of a double click, unless it is meant for the same control."""
        if event.type() == Type.MouseButtonPress:
            # A window gets both presses and then the double click; a widget, the first and last.
            self._first, self._second = self._second, _control_under(top, event)
            return False
        control = self._second
        if control is not self._first:
            return True
        return isinstance(control, QAbstractButton) and not control.property("repeats")

    def _drag(self, window: QWindow, top: QWidget, event: QDropEvent) -> bool:
        """Files pass through text fields, and nothing is moved out of another program."""
        if event.type() == Type.DragEnter:
            files = any(url.isLocalFile() for url in event.mimeData().urls())
            for edit in (*top.findChildren(QLineEdit), *top.findChildren(QPlainTextEdit)):
                edit.setAcceptDrops(not files)
                self._limit(edit)
        if event.source():
            return False
        if event.possibleActions() & Qt.DropAction.CopyAction:
            window.event(event)
            event.setDropAction(Qt.DropAction.CopyAction)
        else:
            event.ignore()
        return True
