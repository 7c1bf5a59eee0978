"""The studio in a window of its own, for someone in the cast or for a row of the tables."""

from collections.abc import Mapping, Sequence
from functools import partial

import msgspec
from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QWidget

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.model.character import Character
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.catalogue import SECTIONS, problems
from mvm_desktop.portraits.choosing import look_for, setting_of
from mvm_desktop.portraits.parts import Group
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.studio.card import LiveCard
from mvm_desktop.ui.studio.studio import Studio
from mvm_desktop.ui.widgets.autosave import shortcut
from mvm_desktop.ui.widgets.basics import Button, Line, repeating, row, styled
from mvm_desktop.ui.widgets.dialogs import Dialog

RESUMED = "This is the look that you left half made. Undo goes back to the one before."


class StudioDialog(Dialog):
    """A half-made look waits under `key`, a pending input, until it is kept or discarded.

    It is forgotten if `origin`, which stands for what the look is to replace, has changed.
    """

    def __init__(
        self,
        context: Context,
        parent: QWidget,
        title: str,
        sitter: Character,
        start: Look,
        key: str,
        origin: str,
        hint: str = "",
        sections: Mapping[str, Sequence[Group]] = SECTIONS,
    ) -> None:
        self.studio = Studio(context, self._change, self._shuffle, sections)
        self.card = LiveCard(context)
        super().__init__(parent, title, row(self.studio, self.card, spacing=14))
        self._context, self._sitter, self._hint = context, sitter, hint
        self._key, self._origin = key, origin
        waiting = self._waiting()
        self._looks = [start, waiting] if waiting and waiting != start else [start]
        self._at, self._merge = len(self._looks) - 1, ""
        self._undo = repeating(Button("Undo", partial(self._step, -1)))
        self._redo = repeating(Button("Redo", partial(self._step, 1)))
        self._note = Line()
        for at, widget in enumerate((self._undo, self._redo, self._note)):
            self.buttons.insertWidget(at, widget)
        self.add_button("Discard changes", lambda: self._remember(""))
        shortcut(context, self, QKeySequence.StandardKey.Undo, partial(self._step, -1))
        shortcut(context, self, QKeySequence.StandardKey.Redo, partial(self._step, 1))
        self.resize(parent.window().size() - QSize(30, 30))
        self._refresh(RESUMED if self._at else "")
        self.studio.setFocus()

    @property
    def look(self) -> Look:
        return self._looks[self._at]

    def _waiting(self) -> Look | None:
        kept = self._context.store.records.pending_input(self._key)
        try:
            origin, look = msgspec.json.decode(kept, type=tuple[str, Look])
        except msgspec.DecodeError:
            return None
        return look if origin == self._origin else None

    def _remember(self, text: str) -> bool:
        records = self._context.store.records
        return self._context.attempt(lambda: records.set_pending_input(self._key, text))

    def _change(self, look: Look, merge: str) -> None:
        if look != self.look:
            joins = bool(merge) and merge == self._merge
            self._looks[self._at if joins else self._at + 1 :] = [look]
            self._move(len(self._looks) - 1, merge)

    def _shuffle(self, keeping: Look | None) -> None:
        context = self._context
        self._change(look_for(context.campaign, self._sitter, context.chance.random(), keeping), "")

    def _step(self, by: int) -> None:
        if 0 <= self._at + by < len(self._looks):
            self._move(self._at + by, "")

    def _move(self, at: int, merge: str) -> None:
        self._at, self._merge = at, merge
        self._refresh()
        self._remember(msgspec.json.encode((self._origin, self.look)).decode())

    def _refresh(self, note: str = "") -> None:
        self.card.show_character(self._sitter, self.look)
        self.studio.show_look(self.look, setting_of(self._context.campaign, self._sitter))
        self._undo.setEnabled(self._at > 0)
        self._redo.setEnabled(self._at < len(self._looks) - 1)
        unknown = " ".join(problems(self.look))
        self._note.setText(unknown or note or self._hint)
        styled(self._note, tone="coral" if unknown else "muted")

    def resizeEvent(self, event: QResizeEvent) -> None:
        tall = (self.height() - theme.scaled(130)) * ASPECT
        self.card.setFixedWidth(round(min(tall, self.width() / 3)))
