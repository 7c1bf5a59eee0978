"""What can be done with one character or several, from the gallery or the editor."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from mvm_desktop.model import cast
from mvm_desktop.model.words import count
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.screen import load
from mvm_desktop.ui.widgets.basics import short
from mvm_desktop.ui.widgets.dialogs import confirm


class Deeds:
    """`people` gives the ids to act on at the moment of asking."""

    def __init__(
        self, context: Context, parent: QWidget, people: Callable[[], Sequence[int]]
    ) -> None:
        self._context, self._parent, self._people = context, parent, people

    def _settled(self) -> Sequence[int]:
        self._context.settling.emit()
        return self._people()

    def copy(self) -> None:
        if people := self._settled():
            load("cast.sharing:copy_characters")(self._context, people)

    def export(self) -> None:
        if people := self._settled():
            load("cast.sharing:export_characters")(self._context, self._parent, people)

    def print(self) -> None:
        if people := self._settled():
            load("printing.preview:preview_characters")(self._context, self._parent, people)

    def duplicate(self) -> bool:
        people = self._settled()
        return bool(people) and self._context.do(cast.each_of, people, cast.duplicate)

    def all_retired(self) -> bool:
        characters = self._context.campaign.characters
        return all(characters[who].retired for who in self._people() if who in characters)

    def retire(self) -> None:
        """Or bring back, if they are all retired."""
        if people := self._settled():
            action = partial(cast.retire, retired=not self.all_retired())
            self._context.do(cast.each_of, people, action)

    def delete(self) -> None:
        context, people = self._context, self._settled()
        if not people:
            return
        name = short(context.campaign.characters[people[0]].name, 40)
        confirm(
            self._parent,
            f"Delete {name if len(people) == 1 else count(len(people), 'character')}?",
            "Undo can bring them back until this campaign is closed. "
            "To take someone out of play but keep their sheet, retire them instead.",
            "Delete",
            lambda: context.do(cast.each_of, people, cast.delete),
        )
