"""What the editor's panels share: one character, and the ways to change them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.cast import corrections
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
        return self.context.do(cast_actions.update, self.who, how, merge)

    def set_score(self, name: str, value: int) -> bool:
        """A run of these is one line in the chronicle, and one step of undo."""

        def adjust(campaign: Campaign) -> Change:
            run = self.context.store.document.open_step(corrections.run_key(self.who))
            start = run.undo.characters.get(self.who) if run else None
            line = next(filter(None, run.redo.entries.values()), None) if run else None
            return corrections.adjust(campaign, self.who, name, value, start, line)

        return self.who in self.context.campaign.characters and self.context.do(adjust)

    def score(self, kind: Callable[..., Score], name: str, *more: object) -> Score:
        self._scores[name] = kind(name, partial(self.set_score, name), *more)
        return self._scores[name]

    def refresh(self) -> None:
        scores = self.character.scores()
        for name, score in self._scores.items():
            score.show_score(scores[name])
