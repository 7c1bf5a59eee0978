"""A character's traits and Pandora, and corrections to their scores."""

from functools import partial

from PySide6.QtWidgets import QFrame

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import MAX_HEART, HeartPart
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Label, box, column, row, scrolling
from mvm_desktop.ui.widgets.heart_track import HeartTrack
from mvm_desktop.ui.widgets.heart_words import ROLLING, HeartWords
from mvm_desktop.ui.widgets.score import Score

TRAITS_NOTE = "One that applies rerolls a failure, once a roll. They need not be virtues."
PANDORA_NOTE = "The conflict that the player wants to see this character face."
CORRECTION = "For putting a mistake right. It earns no plot point, and the chronicle records it."


class Sheet(QFrame):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__()
        self._context, self._who = context, who
        self._words = HeartWords(context, who)
        self._heart = HeartTrack(context, (0, MAX_HEART), "Correct Heart", height=36)
        self._heart.chosen.connect(lambda score: self._edit(heart=score))
        self._points = Score(
            "Correct plot points",
            lambda score: self._edit(plot_points=score),
            theme.colours().fill,
            pitch=28,
        )
        self._note = Label(tone="muted", wrap=True)
        words = column(
            Label("Traits", "heading", "neon"),
            self._note,
            *self._words.traits,
            None,
            Label("Pandora", "heading", "heartless"),
            Label(PANDORA_NOTE, tone="muted", wrap=True),
            self._words.pandora,
            None,
            spacing=4,
        )
        scores = column(
            Label("Fix a wrong score", "heading", "coral"),
            Label(CORRECTION, tone="muted", wrap=True),
            None,
            Label("Heart", "strong"),
            self._heart,
            None,
            Label("Plot points", "strong"),
            self._points,
            None,
            spacing=4,
            margin=10,
        )
        self._scores = box(scores, "panel", "coral")
        layout = row(spacing=12)
        for panel in (box(column(scrolling(words), margin=10), "panel"), self._scores):
            layout.addWidget(panel, 1)
        self.setLayout(layout)

    @property
    def _part(self) -> HeartPart:
        part = self._context.campaign.characters[self._who].heart
        assert part
        return part

    def refresh(self) -> None:
        campaign, part = self._context.campaign, self._part
        self._words.refresh()
        self._heart.show_heart(part.heart)
        self._points.show_score(part.plot_points)
        rolling = campaign.is_rolling(self._who)
        self._scores.setEnabled(not (rolling or campaign.characters[self._who].had_finale))
        self._note.setText(ROLLING if rolling else TRAITS_NOTE)

    def _edit(self, **changes: object) -> bool:
        how = partial(cast_actions.with_heart, **changes)
        if not (saved := self._context.do(cast_actions.update, self._who, how)):
            self._heart.show_heart(self._part.heart)
        return saved
