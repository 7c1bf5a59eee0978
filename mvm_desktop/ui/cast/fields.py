"""What the editor's panels share: one character, and fields that save as they are typed in."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from mvm_desktop.model import cast
from mvm_desktop.model.character import Character
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.score import Score


class Panel(QFrame):
    """One part of a character's editor."""

    def __init__(self, context: Context, who: int) -> None:
        super().__init__()
        self.context, self.who = context, who
        self._scores: dict[str, Score] = {}

    @property
    def character(self) -> Character:
        return self.context.campaign.characters[self.who]

    def change(self, how: Callable[[Character], Character], merge: str = "") -> bool:
        # Typing may still be on its way when the character has just been deleted.
        if self.who not in self.context.campaign.characters:
            return False
        return self.context.do(cast.edit, how(self.character), merge)

    def score(self, name: str, colour: str = "", pips: int = 10, pitch: int = 28) -> Score:
        def changed(value: int) -> bool:
            return self.change(lambda one: cast.with_score(one, name, value))

        self._scores[name] = Score(name, changed, colour, pips, pitch=pitch)
        return self._scores[name]

    def refresh(self) -> None:
        scores = self.character.scores()
        for name, score in self._scores.items():
            score.show_score(scores[name])
