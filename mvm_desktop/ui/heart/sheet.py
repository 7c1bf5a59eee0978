"""A character's traits and Pandora, and corrections to their scores."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame

from mvm_desktop.model import cast
from mvm_desktop.model.character import MAX_HEART, HeartPart
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, box, column, field, row
from mvm_desktop.ui.widgets.heart_track import HeartTrack
from mvm_desktop.ui.widgets.score import Score
from mvm_desktop.ui.widgets.typing import Typing

TRAITS = 3
TRAITS_NOTE = "One that applies rerolls a failure, once a roll. They need not be virtues."
ROLLING = "The sheet cannot change until the roll is finished."
PANDORA_NOTE = "The conflict that the player wants to see this character face."
CORRECTION = "For putting a mistake right. It earns no plot point, and the chronicle records it."


class Sheet(QFrame):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__()
        self._context, self._who = context, who
        traits = [field(f"Trait {n + 1}", "What they rely on to get by") for n in range(TRAITS)]
        pandora = field("Pandora", "The trouble that keeps coming back")
        self._traits = [
            Typing(context, edit, partial(self._set_trait, n)) for n, edit in enumerate(traits)
        ]
        self._pandora = Typing(context, pandora, lambda text: self._edit("Pandora", pandora=text))
        self._heart = HeartTrack(context, (0, MAX_HEART), "Correct Heart")
        self._heart.chosen.connect(lambda score: self._edit(heart=score))
        self._points = Score(
            "Correct plot points",
            lambda score: self._edit(plot_points=score),
            theme.colours().fill,
            pitch=28,
        )
        self._note = Label(tone="muted", wrap=True)
        words = column(
            Label("Traits", "title", "neon"), self._note, *traits,
            None, Label("Pandora", "title", "heartless"),
            Label(PANDORA_NOTE, tone="muted", wrap=True), pandora, None, spacing=6, margin=14,
        )  # fmt: skip
        scores = column(
            Label("Correct a score", "title", "coral"),
            Label(CORRECTION, tone="muted", wrap=True), None,
            Label("Heart", "strong"), self._heart, None, Label("Plot points", "strong"),
            self._points, None, spacing=4, margin=14,
        )  # fmt: skip
        self._scores = box(scores, "panel", "coral")
        layout = row(spacing=12)
        for panel in (box(words, "panel"), self._scores):
            panel.setMaximumHeight(theme.scaled(440))
            layout.addWidget(panel, 1)
        self.setLayout(layout)

    @property
    def _part(self) -> HeartPart:
        part = self._context.campaign.characters[self._who].heart
        assert part
        return part

    def refresh(self) -> None:
        part = self._part
        for typing, trait in zip(self._traits, (*part.traits, *[""] * TRAITS), strict=False):
            typing.show(trait)
        self._pandora.show(part.pandora)
        self._heart.show_heart(part.heart)
        self._points.show_score(part.plot_points)
        self._scores.setEnabled(part.finale is None)
        roll = self._context.campaign.roll
        self.setEnabled(not (roll and roll.who == self._who))
        self._note.setText(TRAITS_NOTE if self.isEnabled() else ROLLING)

    def _set_trait(self, index: int, text: str) -> None:
        traits = [*self._part.traits, *[""] * TRAITS]
        traits[index] = text
        while traits and not traits[-1]:
            traits.pop()
        self._edit(f"trait {index}", traits=tuple(traits))

    def _edit(self, merge: str = "", **changes: object) -> bool:
        character = self._context.campaign.characters[self._who]
        new = replace(character, heart=replace(self._part, **changes))
        if not (saved := self._context.do(cast.edit, new, merge)):
            self._heart.show_heart(self._part.heart)
        return saved
