"""Drives the window as a person does: by what controls are called, with pointer and key events."""

from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QWidget

from mvm_desktop.ui import theme

LEFT = Qt.MouseButton.LeftButton
COPY, MOVE = Qt.DropAction.CopyAction, Qt.DropAction.MoveAction
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def name_of(widget):
    text = widget.text().replace("&&", "&") if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text


class Player:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.context = qtbot, window, window.context

    @property
    def campaign(self):
        return self.context.campaign

    @property
    def screen(self):
        return self.window.current

    @property
    def top(self):
        """The dialog in front, or else the window."""
        return QApplication.activeModalWidget() or self.window

    def character(self, name):
        return self.campaign.named(name)[0]

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def visible(self, kind=QWidget, within=None):
        return [each for each in (within or self.top).findChildren(kind) if each.isVisible()]

    def find(self, name, kind=QWidget, within=None):
        """The control in view with that name, or else whose name starts so."""
        controls = [w for w in self.visible(kind, within) if not isinstance(w, QLabel)]
        found = [w for w in controls if name_of(w) == name] or [
            w for w in controls if name_of(w).startswith(name)
        ]
        assert found, f"no {name!r} among {sorted({name_of(w) for w in controls})}"
        return found[0]

    def sees(self, text):
        labels = (each.accessibleName() or each.text() for each in self.visible(QLabel))
        return any(text in each for each in (*labels, *map(name_of, self.visible())))

    def click(self, target, within=None):
        """Click where the control is, so that one which is covered or cut off fails."""
        widget = self.find(target, within=within) if isinstance(target, str) else target
        parent = widget
        while parent := parent.parentWidget():
            if isinstance(parent, QScrollArea):
                parent.ensureWidgetVisible(widget, 0, 0)
        top = widget.window()
        place = widget.mapTo(top, widget.rect().center())
        QTest.mouseClick(top.windowHandle(), LEFT, pos=place)
        self.settle()

    def double_click(self, target):
        point = target if isinstance(target, QPoint) else self.centre(target)
        # With a delay given, QTest does not keep two clicks apart.
        for delay in (1, -1):
            QTest.mouseClick(self.window.windowHandle(), LEFT, pos=point, delay=delay)
            self.settle()

    def type(self, target, text, within=None):
        """Replace the text of a field."""
        widget = self.find(target, within=within) if isinstance(target, str) else target
        widget.setFocus()
        widget.selectAll()
        if not text:
            QTest.keyClick(widget, Qt.Key.Key_Delete)
        for letter in text:
            if letter.isascii():
                QTest.keyClicks(widget, letter)
            else:
                # QTest knows only ASCII keys.
                QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, letter))
        self.settle()

    def press(self, *keys):
        """Keys such as "Return" or "Ctrl+Z", sent to whatever has the focus."""
        for key in keys:
            if not self.top.isActiveWindow():
                self.top.activateWindow()
                self.settle()
            chord = QKeySequence(key)[0]
            target = QApplication.activePopupWidget() or self.top
            QTest.keyClick(target.windowHandle(), chord.key(), chord.keyboardModifiers())
            self.settle()

    def tab_to(self, name):
        """Press Tab until the focus is on a control whose name starts so."""
        for _ in range(200):
            if (focus := QApplication.focusWidget()) and name_of(focus).startswith(name):
                return
            self.press("Tab")
        raise AssertionError(f"Tab does not reach {name!r}")

    def drag(self, start, *path, release=True):
        """Press at one point of the window, and move through the others."""
        handle = self.window.windowHandle()
        QTest.mouseMove(handle, start)
        QTest.mousePress(handle, LEFT, pos=start)
        for point in ((start + path[0]) / 2, *path):
            QTest.mouseMove(handle, point)
        if release:
            self.release(path[-1])
        self.settle()

    def release(self, point):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, pos=point)
        self.settle()

    def drop(self, dropped, at=None, offered=COPY, keys=PLAIN):
        """A file or words, from another program. Returns the action taken, if any."""
        data, point = QMimeData(), QPoint(5, 5) if at is None else at
        if isinstance(dropped, str):
            data.setText(dropped)
        else:
            data.setUrls([QUrl.fromLocalFile(dropped)])
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            event = kind(point, offered, data, LEFT, keys)
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()
        return event.dropAction() if event.isAccepted() else None

    def centre(self, target):
        widget = self.find(target) if isinstance(target, str) else target
        return widget.mapTo(self.window, widget.rect().center())

    def choose_file(self, path):
        """Answer the file dialog in front."""
        self.top.findChild(QWidget, "fileNameEdit").setText(str(path))
        self.top.accept()
        self.settle()

    def resize(self, width, height):
        """And wait until the contents have followed."""
        self.window.resize(width, height)
        self.qtbot.waitUntil(
            lambda: theme.in_force(
                QApplication.instance(), self.context.settings, self.window.size()
            )
        )
        self.settle()

    def needs(self):
        content = self.window.content if self.top is self.window else self.top
        return content.minimumSizeHint().expandedTo(self.top.size())

    def fits(self):
        """Whether what is in front needs no more than the window, at first a small laptop's."""
        least = self.needs()
        return least.boundedTo(self.window.size()) == least
