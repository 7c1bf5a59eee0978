"""The campaign's characters: the gallery, or one character's editor in its place."""

from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QKeySequence, QPaintEvent
from PySide6.QtWidgets import QStackedLayout

from mvm_desktop.model.privacy import is_hidden
from mvm_desktop.ui.cast.character_actions import CharacterActions
from mvm_desktop.ui.cast.overview import Overview
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.screen import Screen
from mvm_desktop.ui.widgets.autosave import shortcut
from mvm_desktop.ui.widgets.basics import discard
from mvm_desktop.ui.widgets.place_backdrop import plain_ground

if TYPE_CHECKING:
    from mvm_desktop.ui.cast.editor import Editor


class CastScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.overview = Overview(context)
        self.editor: Editor | None = None
        self._shown = context.campaign.characters
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.overview)
        self.overview.gallery.opened.connect(self.show_editor)
        keys, self._actions = (
            QKeySequence.StandardKey,
            CharacterActions(context, self, self.in_view),
        )
        shortcut(context, self, keys.Copy, self._actions.copy)
        shortcut(context, self, keys.Paste, self.overview.paste)
        shortcut(context, self, keys.Find, self._find)
        context.store.history_moved.connect(self._follow_undo)

    def enter(self, **wanted: Any) -> None:
        self.show_editor(wanted.get("who"))

    def whereabouts(self) -> dict[str, Any]:
        return {"who": self.editor.who} if self.editor else {}

    def _may_show(self, who: int) -> bool:
        one = self.context.campaign.characters.get(who)
        return one is not None and (self.context.behind_screen.on or not is_hidden(one))

    def show_editor(self, who: int | None) -> None:
        """With None, go back to the gallery."""
        old, self.editor = self.editor, None
        if who is not None and self._may_show(who):
            from mvm_desktop.ui.cast.editor import Editor

            self.editor = Editor(self.context, who, self.show_editor)
            # Filled only now, or each of its controls would be styled again for its new parent.
            self._stack.addWidget(self.editor)
            self.editor.refresh()
        self._stack.setCurrentWidget(self.editor or self.overview)
        if old:
            self._stack.removeWidget(old)
            discard(old)
        self.refresh()
        if old and not self.editor:
            self.overview.gallery.point_at(old.who)
        (self.editor or self.overview).setFocus()

    def refresh(self) -> None:
        self._shown = self.context.campaign.characters
        if self.editor and not self._may_show(self.editor.who):
            self.show_editor(None)
        else:
            (self.editor or self.overview).refresh()

    def in_view(self) -> tuple[int, ...]:
        return (self.editor.who,) if self.editor else self.overview.in_view()

    def _find(self) -> None:
        self.show_editor(None)
        self.overview.search.setFocus()
        self.overview.search.selectAll()

    def _follow_undo(self) -> None:
        """Show whoever an undo has changed."""
        now, before = self.context.campaign.characters, self._shown
        touched = [
            who for who, each in now.items() if before.get(who) != each and self._may_show(who)
        ]
        if self.editor and self.isVisible() and touched and self.editor.who not in touched:
            self.show_editor(touched[0] if len(touched) == 1 else None)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.context.backdrop.paint(self, plain_ground(self.context))
