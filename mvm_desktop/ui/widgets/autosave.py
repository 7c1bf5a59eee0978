"""Saving text as it is typed."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.errors import refuse
from mvm_desktop.model.limits import text_problems
from mvm_desktop.ui import motion
from mvm_desktop.ui.context import Context

Edit = QLineEdit | QPlainTextEdit
LEAVING = (QEvent.Type.FocusOut, QEvent.Type.Hide)


def text_of(edit: Edit) -> str:
    return (
        edit.text()
        if isinstance(edit, QLineEdit)
        else edit.document().toRawText().replace("\u2029", "\n")
    )


class AutoSave(QObject):
    """Calls `save` soon after each keystroke, on leaving the field, and before any action.

    If that is refused or returns False, the header says so while the text is in view.
    """

    def __init__(self, context: Context, edit: Edit, save: Callable[[str], object]) -> None:
        super().__init__(edit)
        self._context, self._edit, self._save = context, edit, save
        self._showing = False
        self._timer = QTimer(self, singleShot=True, interval=motion.TYPING)
        self._timer.timeout.connect(self._keep)
        edit.textChanged.connect(self._typed)
        edit.installEventFilter(self)
        context.store.flushing.connect(self.flush)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in LEAVING:
            self.flush()
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._mark(unsaved=False)
        return False

    def _keep(self) -> None:
        before = self._context.refusals
        saved = self._save(text_of(self._edit))
        self._mark(unsaved=saved is False or self._context.refusals > before)

    def _mark(self, unsaved: bool) -> None:
        fields = self._context.unsaved_fields
        if unsaved != (self in fields):
            fields.symmetric_difference_update({self})
            self._context.store.typed.emit()

    def _typed(self) -> None:
        if self._showing:
            return
        self._context.store.typed.emit()
        if not self._timer.isActive():
            self._timer.start()

    def flush(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._keep()

    def show(self, text: str) -> None:
        """Put the stored text in the field, unless something newer has been typed there."""
        if self._timer.isActive() or text == text_of(self._edit):
            return
        self._showing = True
        if isinstance(self._edit, QLineEdit):
            self._edit.setText(text)
            self._edit.setCursorPosition(0)
        else:
            self._edit.setPlainText(text)
        self._showing = False
        self._mark(unsaved=False)


class TrimmedAutoSave(AutoSave):
    """Saves text without the space around it, but leaves a space that is still being typed."""

    def __init__(self, context: Context, edit: Edit, save: Callable[[str], object]) -> None:
        super().__init__(context, edit, lambda text: save(text.strip()))

    def show(self, text: str) -> None:
        if text != text_of(self._edit).strip():
            super().show(text)


class PendingInput(AutoSave):
    """Keeps text that waits on a button, so that it is still there after a restart."""

    def __init__(self, context: Context, edit: Edit, key: str) -> None:
        records = context.store.records

        def set_pending_input(text: str) -> None:
            refuse(text_problems("That field", text))
            records.set_pending_input(key, text)
            self._kept = text

        super().__init__(
            context, edit, lambda text: context.attempt(lambda: set_pending_input(text))
        )
        self.key, self._kept = key, ""
        self._reread()
        context.store.changed.connect(self._reread)

    def _reread(self) -> None:
        if (kept := self._context.store.records.pending_input(self.key)) != self._kept:
            self._kept = kept
            self.show(kept)

    def suggest(self, text: str) -> None:
        """Fill the field, unless something has been typed there."""
        self.show(self._kept or text)

    def forget(self) -> None:
        """Empty the field, for good."""
        # A line's `clear` could be undone, which would keep Undo from the campaign.
        if isinstance(self._edit, QLineEdit):
            self._edit.setText("")
        else:
            self._edit.clear()
        self.flush()


def commit_inputs(
    context: Context,
    pending_inputs: Sequence[PendingInput],
    action: Callable[[Campaign], Change],
    *keys: str,
) -> bool:
    """Take an action that empties these fields, and any other `keys`. Undo fills them again."""
    used = (*(each.key for each in pending_inputs), *keys)
    return context.do(lambda campaign: replace(action(campaign), used=used))


def shortcut(
    context: Context,
    parent: QWidget,
    keys: str | QKeySequence.StandardKey,
    pressed: Callable[[], object],
) -> None:
    """A shortcut moves no focus, so it saves the typing itself."""
    made = QShortcut(QKeySequence(), parent, context.store.flush_edits)
    if isinstance(keys, str):
        made.setKey(QKeySequence(keys))
    else:
        made.setKeys(keys)
    made.activated.connect(pressed)
