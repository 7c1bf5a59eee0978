"""Before the die: the conflict, the narration, and the odds of each declaration."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from mvm_desktop.document.reused_ids import character_key
from mvm_desktop.model.character import Declaration, HeartPart
from mvm_desktop.model.heart import roll
from mvm_desktop.model.heart.roll import Conflict, Reroll
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.buttons import large
from mvm_desktop.ui.heart.die import Faces
from mvm_desktop.ui.heart.neon import TONES, colour_of
from mvm_desktop.ui.widgets.autosave import PendingInput
from mvm_desktop.ui.widgets.basics import Button, Label, Line, column, row, styled, tip
from mvm_desktop.ui.widgets.prose import prose
from mvm_desktop.ui.widgets.switch import Switch

PROMPT = "What do they say and do? Words and deeds only, never thoughts or feelings."
MEANINGS = {Declaration.HEARTLESS: "Not caring", Declaration.HEART: "Caring"}
REROLLS = {Reroll.TRAIT: "a trait", Reroll.POINTS: f"{roll.REROLL_COST} plot points"}
# The pending input that remembers a group's liking for its own die.
REAL_DIE = "real die"


class Odds(QFrame):
    """One declaration, with the button that rolls for it."""

    def __init__(self, declaration: Declaration, pressed: Callable[[], object]) -> None:
        super().__init__()
        self._declaration, tone = declaration, TONES[declaration]
        self._faces = Faces(grows=True)
        self._chance = Label(role="figure", tone=tone)
        self._rerolls = Label(role="small", tone="muted", wrap=True, centre=True)
        self._stakes = Line(role="play", centre=True)
        self.button = large(Button(f"Roll for {declaration}", pressed), tone)
        title = row(Line(MEANINGS[declaration], "title", tone), None, self._chance, spacing=0)
        lines = (title, self._faces, self._rerolls, self._stakes, 4, self.button)
        styled(self, "panel", tone).setLayout(column(*lines, spacing=1, margin=8))

    def show_odds(self, part: HeartPart) -> None:
        declaration, now = self._declaration, part.heart
        self._faces.show_faces(roll.succeeding(now, declaration), colour_of(declaration))
        chance, open_ = roll.percent(now, declaration), [REROLLS[r] for r in roll.at_hand(part)]
        rerolls = "No reroll to hand"
        if open_:
            rerolls = f"{roll.percent(now, declaration, 1)} with {' or '.join(open_)}"
        if len(open_) > 1:
            rerolls += f", {roll.percent(now, declaration, 2)} with both"
        after, last = part.earned(declaration).heart, roll.brings_finale(part, declaration)
        stakes = f"Success: Heart {now} → {after}"
        if last:
            stakes = "Success: the Finale"
        self._chance.setText(chance)
        self._rerolls.setText(rerolls)
        styled(self._stakes, tone="coral" if last else "").setText(stakes)
        styled(self, "panel", "coral" if last else TONES[declaration])
        needs = roll.needs(now, declaration)
        self.button.setAccessibleDescription(f"Needs {needs}: {chance}. {rerolls}. {stakes}.")


class Declare(QFrame):
    def __init__(self, context: Context, who: int, declared: Callable[[Declaration], None]) -> None:
        super().__init__()
        self._conflicts = {each: self._conflict_button(each) for each in Conflict}
        conflicts = row(*self._conflicts.values(), spacing=4)
        self.real, records = Switch("Our own die"), context.store.records
        self.real.setChecked(bool(records.pending_input(REAL_DIE)))
        self.real.toggled.connect(
            lambda on: context.attempt(
                lambda: records.set_pending_input(REAL_DIE, "on" if on else "")
            )
        )
        if context.store.in_example:
            self.real.hide()
        self.words = prose("Narration", PROMPT, most=90)
        self.pending_input = PendingInput(context, self.words, character_key(who, "roll"))
        self._odds = [Odds(each, partial(declared, each)) for each in TONES]
        self.first = self.words
        layout, both = column(row(conflicts, None, self.real), spacing=6), row(spacing=8)
        for odds in self._odds:
            both.addWidget(odds, 1)
        layout.addWidget(self.words, 1)
        layout.addLayout(both, 3)
        self.setLayout(layout)

    @property
    def conflict(self) -> Conflict | None:
        return next((each for each, chip in self._conflicts.items() if chip.isChecked()), None)

    def _conflict_button(self, conflict: Conflict) -> Button:
        """A second press takes the choice back."""
        button = Button(
            conflict, partial(self.keep_only, conflict), "chip", f"Conflict: {conflict}"
        )
        button.setCheckable(True)
        if conflict is Conflict.EMOTION:
            button.setText("Strong emotion")
        return tip(button, "The kind of conflict, for the chronicle, if you like")

    def keep_only(self, conflict: Conflict | None) -> None:
        for each, chip in self._conflicts.items():
            chip.setChecked(chip.isChecked() and each is conflict)

    def show_odds(self, part: HeartPart) -> None:
        for odds in self._odds:
            odds.show_odds(part)
