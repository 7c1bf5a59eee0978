"""A seeded clicker and typist, who does anything at all that a person could do to the window."""

from collections import Counter, deque
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QProgressBar,
    QWidget,
)

from mvm_desktop.ui.table.cards.accessible_proxy import AccessibleProxy
from mvm_desktop.ui.table.play.board import Board
from mvm_desktop.ui.widgets.focus_order import scroll_into_view
from tests.support.player import LEFT, PLAIN, name_of

TEXTS = (
    "", " ", "a", "Ar", "Makarakan", "Noble", "0", "7", "999", "1000", "-1", "²", "٣", "held",
    "three flat-tooths", "20 reef", "<b>bold</b> & <img src=x>", "%s {0} %1 [*]", "it's \"so\"",
    "'; DROP TABLE entries; --", "100% _ \\", "../up/CON", "Żółć Привет 漢字 مرحبا", "👩‍🚀 e\u0301",
    "\u202eback\u200b", "one\ntwo\r\n\tthree\u2029", "nul\x00", "W" * 60, "word " * 400,
    "x" * 50_001,
)  # fmt: skip
CARDS = [f"{rank} {suit}" for rank in (*range(2, 11), "p", "kn", "q") for suit in "cpsw"]
BLOCK = "Frank Mercado\nTraits: Rich; Loud; Sly; Tall\nHeart: 9\nPlot points: 4\nWhat is this?\n"
KEYS = (
    *["Tab", "Return"] * 4, "Shift+Backtab", "Space", "Escape", "Left", "Right", "Up", "Down",
    "Home", "End", "PgDown", "Delete", "Backspace", "H", "O", "Z", "0", "1", "5", "9", "+", "-",
    "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+F", "Ctrl+G", "Alt+Left", "Alt+Right", "Menu",
)  # fmt: skip
HELD = (Qt.Key.Key_Return, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
SHORTCUTS = (*(f"Ctrl+{key}" for key in "012345678NOIPB"), "Ctrl+Shift+S", "F1")
SIZES = ((1280, 680), (1280, 680), (1920, 1080), (1400, 760), (900, 1000), (200, 200))
PREFERENCES = (
    *({"theme": theme} for theme in ("dark", "light")),
    *({"reduced_motion": on} for on in (True, False)),
    *({"zoom": zoom} for zoom in (100, 100, 115, 200)),
)
MOVES = {
    "click": 42, "advance": 22, "key": 12, "type": 8, "drag": 3, "stray_click": 3, "wait": 3,
    "undo": 2.5, "redo": 1.5, "wheel": 1, "shortcut": 0.8, "resize": 0.5, "go_back": 1.5,
    "hold_key": 2, "drop": 0.3, "configure": 0.4, "restart": 0.3,
}  # fmt: skip
# Rarely pressed, or no contest or character would ever be finished.
ENDERS = ("Concede", "More…", "Start over", "Leave", "Take back", "Hide", "Print")


def _dismiss_popup():
    if popup := QApplication.activePopupWidget():
        popup.close()


class Clicker:
    """`files` is a folder to open things from and save them to. Nothing else is ever chosen."""

    def __init__(self, launch, player, seed, files):
        self.launch, self.player, self.files = launch, player, files
        self.chance, self.home = Random(seed), player.window.place
        self.trail, self.pressed = deque(maxlen=12), Counter()
        self.moves = 0

    def move(self):
        """Do one thing, and return what kind of thing it was."""
        self.moves += 1
        top, popup = self.player.top, QApplication.activePopupWidget()
        if not self.player.window.isVisible():
            kind = "restart"
        elif isinstance(top, QFileDialog | QPrintDialog):
            kind = "choose_file"
        elif popup:
            kind = "choose_from_menu"
        else:
            kind = self.chance.choices(list(MOVES), MOVES.values())[0]
        self.trail.append(f"{self.moves}. {self.player.window.place}, {top.windowTitle()}: {kind}")
        # Some of Qt's own menus, such as a spin box's, block until they are answered.
        patience = QTimer(interval=2000, timeout=_dismiss_popup)
        patience.start()
        getattr(self, f"_{kind}")()
        patience.stop()
        self.player.settle()
        return kind

    def _note(self, what):
        self.trail[-1] += f" {what!r:.80}"
        return what

    def _controls(self, kind=QWidget):
        return [
            each
            for each in self.player.visible(kind)
            if each.isEnabled() and each.focusPolicy() != Qt.FocusPolicy.NoFocus
        ]

    def _appeal(self, control):
        name, header = name_of(control), self.player.window.header
        appeal = 5 if isinstance(control, AccessibleProxy | QAbstractItemView) else 1
        if header.isAncestorOf(control) or name.startswith(ENDERS):
            appeal = 0.25 if name == "Menu" else 0.05
        return appeal / (1 + self.pressed[name] / 4)

    def _point(self, widget=None):
        top = self.player.top
        widget = widget or top
        scroll_into_view(widget)
        room = widget.rect() if widget is top else widget.rect().adjusted(2, 2, -2, -2)
        x, y = (self.chance.random() for _ in range(2))
        # Lists are often empty at the bottom.
        y **= 2 if isinstance(widget, QAbstractItemView) else 1
        point = room.topLeft() + QPoint(int(x * room.width()), int(y * room.height()))
        return widget.mapTo(top, point)

    def _somewhere(self):
        if not (controls := self._controls()):
            return self._point()
        control = self.chance.choices(controls, [self._appeal(each) for each in controls])[0]
        self.pressed[self._note(name_of(control))] += 1
        return self._point(control)

    def _click(self):
        QTest.mouseClick(self.player.top.windowHandle(), LEFT, pos=self._somewhere())

    def _advance(self):
        """Do the obvious thing, as someone who means to play would."""
        focus = QApplication.focusWidget()
        if isinstance(focus, QLineEdit) and name_of(focus).startswith("The card that"):
            self._enter(focus, self.chance.choice(CARDS))
            return self.player.press("Return")
        obvious = [
            each
            for each in self._controls(QAbstractButton)
            if each.property("role") == "primary" or name_of(each).startswith("It shows")
        ]
        if isinstance(focus, AccessibleProxy) or not obvious:
            return self.player.press("Return")
        button = self.chance.choice(obvious)
        self._note(name_of(button))
        return self.player.click(button)

    def _stray_click(self):
        chance, modifiers = self.chance, Qt.KeyboardModifier
        click = chance.choice([QTest.mouseClick, QTest.mouseDClick])
        button = chance.choice([LEFT, LEFT, Qt.MouseButton.RightButton])
        held = chance.choice([PLAIN, PLAIN, modifiers.ControlModifier, modifiers.ShiftModifier])
        point = self._point() if chance.random() < 0.4 else self._somewhere()
        click(self.player.top.windowHandle(), button, held, self._note(point))

    def _drag(self):
        if self.player.top is not self.player.window:
            return self._click()
        start, *path = self._somewhere(), self._point(), self._point()
        places = [
            each for each in self.player.visible(AccessibleProxy) if "place on" in name_of(each)
        ]
        path += [self._point(self.chance.choice(places))] if places else []
        self.player.drag(start, *path, release=False)
        self.chance.choice([self._wait, self._wait, self._undo, self._key, self._resize])()
        return self.player.release(path[-1])

    def _wheel(self):
        top, point = self.player.top, self._somewhere()
        turn = QPoint(0, self.chance.choice([-1200, -120, 120, 1200]))
        QTest.wheelEvent(top.windowHandle(), point, turn)

    def _key(self):
        self.player.press(self._note(self.chance.choice(KEYS)))

    def _hold_key(self):
        """However long it is held, Enter or Space takes one step."""
        key, player = self._note(self.chance.choice(HELD)), self.player

        def send(kind, repeat):
            event = QKeyEvent(kind, key, PLAIN, "", repeat)
            QCoreApplication.sendEvent(player.top.windowHandle(), event)
            player.settle()

        def state():
            faces = [[*board.state.seats] for board in player.visible(Board) if board.state]
            return player.campaign, player.window.place, player.top, faces

        send(QEvent.Type.KeyPress, repeat=False)
        if not player.window.isVisible() or QApplication.activePopupWidget():
            return
        # Work that is under way closes its dialog when it ends, whatever is held.
        excused = isinstance(QApplication.focusWidget(), QPlainTextEdit)
        excused, before = excused or player.visible(QProgressBar), state()
        for _ in range(4):
            send(QEvent.Type.KeyRelease, repeat=True)
            send(QEvent.Type.KeyPress, repeat=True)
        # Typing that was waiting may be saved meanwhile, so compare only what a step would change.
        after = state()
        same_play = (before[0].scene, before[0].roll) == (after[0].scene, after[0].roll)
        assert excused or (same_play and before[1:] == after[1:]), "a held key took a second step"
        send(QEvent.Type.KeyRelease, repeat=False)

    def _shortcut(self):
        self.player.press(self._note(self.chance.choice(SHORTCUTS)))

    def _undo(self):
        self.player.press(*["Ctrl+Z"] * self.chance.choice([1, 1, 1, 4]))

    def _redo(self):
        self.player.press(*["Ctrl+Shift+Z"] * self.chance.choice([1, 1, 4]))

    def _enter(self, edit, text):
        edit.setFocus()
        if self.chance.random() < 0.7:
            edit.selectAll()
        self._note((name_of(edit), text))
        if len(text) < 4:
            for letter in text:
                QCoreApplication.sendEvent(edit, QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, letter))
        else:
            QApplication.clipboard().setText(text)
            QTest.keyClick(edit, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        if not text:
            QTest.keyClick(edit, Qt.Key.Key_Delete)

    def _type(self):
        if not (edits := self._controls(QLineEdit) + self._controls(QPlainTextEdit)):
            return self._key()
        self._enter(self.chance.choice(edits), self.chance.choice(TEXTS))
        return self.player.press(*["Return"] * (self.chance.random() < 0.3))

    def _wait(self):
        """Let every pause run out, and the computer think."""
        for timer in self.player.window.findChildren(QTimer):
            if timer.isActive() and timer.isSingleShot():
                timer.start(0)
        for _ in range(10):
            self.player.settle()

    def _resize(self):
        self.player.window.resize(*self._note(self.chance.choice(SIZES)))

    def _configure(self):
        if self.player.top is self.player.window:
            self.player.context.store.preferences.configure(
                **self._note(self.chance.choice(PREFERENCES))
            )

    def _go_back(self):
        if self.player.top is not self.player.window:
            self.player.top.close()
        elif self.player.window.place != self.home:
            self.player.context.navigation.go(self.home)

    def _restart(self):
        self.player = self.launch(seed=self.chance.random())

    def _a_file(self):
        return self._note(self.chance.choice(sorted(self.files.iterdir())))

    def _drop(self):
        if self.player.top is not self.player.window:
            return
        point = self._point()
        if self.chance.random() < 0.5:
            dropped = self._a_file()
        else:
            dropped = self._note(self.chance.choice([BLOCK, BLOCK * 2, *TEXTS[:9]]))
        self.player.drop(dropped, point)

    def _choose_file(self):
        dialog = self.player.top
        if isinstance(dialog, QPrintDialog) or self.chance.random() < 0.4:
            return dialog.reject()
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            return self.player.choose_file(self.files / f"saved {self.moves}")
        folder = dialog.fileMode() == QFileDialog.FileMode.Directory
        path = self._a_file()
        return self.player.choose_file(path) if path.is_dir() == folder else dialog.reject()

    def _choose_from_menu(self):
        popup = QApplication.activePopupWidget()
        if not isinstance(popup, QMenu):
            return self.player.press(self._note(self.chance.choice(["Down", "Up", "Return"])))
        actions = [each for each in popup.actions() if each.isEnabled() and each.text()]
        if not actions or self.chance.random() < 0.1:
            return popup.close()
        popup.setActiveAction(action := self.chance.choice(actions))
        self._note(action.text())
        return self.player.press("Return")
