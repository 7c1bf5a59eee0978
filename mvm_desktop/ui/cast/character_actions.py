"""What can be done with one character or several, from the gallery or the editor."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character
from mvm_desktop.model.privacy import for_sharing, have_secrets
from mvm_desktop.model.text import count
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.commands import preview_characters
from mvm_desktop.ui.widgets.basics import called, short
from mvm_desktop.ui.widgets.dialogs import confirm


class CharacterActions:
    """`people` gives the ids to act on at the moment of asking."""

    def __init__(
        self, context: Context, parent: QWidget, people: Callable[[], Sequence[int]]
    ) -> None:
        self._context, self._parent, self._people = context, parent, people

    def _characters(self) -> list[Character]:
        return [self._context.campaign.characters[who] for who in self._people()]

    def copy(self) -> None:
        from mvm_desktop.storage.stat_block.writing import write_blocks

        context, chosen = self._context, self._characters()
        if shared := for_sharing(chosen, npc_notes=False):
            QGuiApplication.clipboard().setText(write_blocks(shared, context.campaign.ruleset))
            secrets = " What is the GM’s is left out; Export can include it."
            copied = f"Copied {called(shared)} as text."
            context.navigation.notice(copied + secrets if have_secrets(chosen) else copied)
        elif chosen:
            context.navigation.notice("Hidden NPCs are not copied. Export can include them.")

    def export(self) -> None:
        from mvm_desktop.ui.cast.export_dialog import ExportDialog

        if chosen := self._characters():
            ExportDialog(self._context, self._parent, chosen).open()

    def print(self) -> None:
        if people := self._people():
            preview_characters(self._context, self._parent, people)

    def duplicate(self) -> bool:
        people = self._people()
        return bool(people) and self._context.do(
            cast_actions.each_of, people, cast_actions.duplicate
        )

    def all_retired(self) -> bool:
        characters = self._context.campaign.characters
        return all(characters[who].retired for who in self._people() if who in characters)

    def retire(self) -> None:
        """Or bring back, if they are all retired."""
        if people := self._people():
            action = partial(cast_actions.retire, retired=not self.all_retired())
            self._context.do(cast_actions.each_of, people, action)

    def delete(self) -> None:
        context, people = self._context, self._people()
        if not people:
            return
        name = short(context.campaign.characters[people[0]].name, 40)
        confirm(
            self._parent,
            f"Delete {name if len(people) == 1 else count(len(people), 'character')}?",
            "“Restore…”, under the cast, can bring them back. "
            "To take someone out of play but keep their sheet, retire them instead.",
            "Delete",
            lambda: context.do(cast_actions.each_of, people, cast_actions.delete),
        )
