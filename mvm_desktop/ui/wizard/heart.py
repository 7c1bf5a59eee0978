"""Main Void Main's page: traits, the Pandora, and where Heart starts."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit

from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation.actions import Progress
from mvm_desktop.model.creation.draft import STARTING_HEARTS, Draft
from mvm_desktop.model.text import count
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.autosave import AutoSave
from mvm_desktop.ui.widgets.basics import Label, box, column, field, row
from mvm_desktop.ui.widgets.heart_track import HeartTrack
from mvm_desktop.ui.widgets.place_picture import genre_picture
from mvm_desktop.ui.wizard.page import Page

EXAMPLES = ("Such as: never forgets a debt", "Such as: talks past any guard", "Such as: born rich")
TRAITS = "What you rely on to get by. One that fits lets you reroll a failure."
PANDORA = (
    "The person, fact or flaw that keeps bringing you trouble. You may call it into the story at "
    "any time, so choose the trouble that you want to play."
)
LOW = "Start low to tell of a cynic who learns to care, or of one last step into feeling nothing."
HIGH = "Start high to tell of an idealist worn down, or of a devotion that asks for everything."


class DraftHeart:
    """Saves a page's traits, Pandora and track into the draft."""

    def __init__(
        self, page: Page, traits: Sequence[QLineEdit], pandora: QLineEdit, track: HeartTrack
    ) -> None:
        self._traits = [
            AutoSave(page.context, edit, page.doing(creation_actions.set_trait, index))
            for index, edit in enumerate(traits)
        ]
        self._pandora = AutoSave(page.context, pandora, page.doing(creation_actions.set_pandora))
        self._track = track
        track.chosen.connect(page.doing(creation_actions.set_heart))

    def show(self, draft: Draft) -> None:
        for typing, text in zip(self._traits, draft.traits, strict=True):
            typing.show(text)
        self._pandora.show(draft.pandora)
        self._track.show_heart(draft.heart)


class HeartPage(Page):
    title = "How much do you care?"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        traits = [field(f"Trait {n}", example) for n, example in enumerate(EXAMPLES, 1)]
        pandora = field("Pandora", "Such as: wanted under another name")
        self._track = HeartTrack(context, (STARTING_HEARTS[0], STARTING_HEARTS[-1]), height=56)
        self._fields = DraftHeart(self, traits, pandora, self._track)
        self._odds = Label(role="strong", wrap=True, centre=True)
        words = row(spacing=10)
        for title, place, text, edits in (
            ("Three traits", 0, TRAITS, traits),
            ("Pandora", 1, PANDORA, [pandora]),
        ):
            about = Label(text, tone="muted", wrap=True)
            content = column(
                None, Label(title, "heading", "neon"), about, 6, *edits, None, spacing=5
            )
            panel = row(genre_picture(context, place), content, spacing=12, margin=12)
            panel.setStretch(0, 1)
            panel.setStretch(1, 2)
            words.addWidget(box(panel, "panel"), 1)
        ends = row(spacing=60)
        for text, tone in ((LOW, "heartless"), (HIGH, "neon")):
            ends.addWidget(Label(text, "story", tone, wrap=True, centre=True), 1)
        track = column(None, self._odds, self._track, ends, None, spacing=6, margin=14)
        layout = column(words, box(track, "panel", "neon"), spacing=10)
        layout.setStretch(0, 5)
        layout.setStretch(1, 4)
        self.setLayout(layout)
        self.setFocusProxy(traits[0])

    def lead(self, now: Progress) -> str:
        return "Every success moves Heart one step. At 0 or 10, your story reaches its Finale."

    def refresh(self, now: Progress) -> None:
        self._fields.show(draft := now.draft)
        self._odds.setText(
            f"At Heart {draft.heart}, caring succeeds {count(draft.heart, 'time')} in 10, "
            f"and not caring {count(MAX_HEART - draft.heart, 'time')}"
        )
