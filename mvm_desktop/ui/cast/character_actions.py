"""What can be done with one character or several, from the gallery or the editor."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.text import count
from mvm_desktop.ui.cast.exporting import copy_characters, export_characters
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.printing.commands import preview_characters
from mvm_desktop.ui.widgets.basics import short
from mvm_desktop.ui.widgets.dialogs import confirm


class CharacterActions:
    """`people` gives the ids to act on at the moment of asking."""

    def __init__(
        self, context: Context, parent: QWidget, people: Callable[[], Sequence[int]]
    ) -> None:
        self._context, self._parent, self._people = context, parent, people

    def copy(self) -> None:
        if people := self._people():
            copy_characters(self._context, people)

    def export(self) -> None:
        if people := self._people():
            export_characters(self._context, self._parent, people)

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
