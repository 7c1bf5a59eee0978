"""In place of a roll: why there is none, and what there is to do instead."""

from PySide6.QtWidgets import QFrame, QWidget

from mvm_desktop.document.reused_ids import character_key
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import finale
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.heart.buttons import large
from mvm_desktop.ui.navigation import ScreenName
from mvm_desktop.ui.widgets.autosave import PendingInput, commit_inputs, text_of
from mvm_desktop.ui.widgets.basics import Button, Label, box, column, row, short
from mvm_desktop.ui.widgets.prose import prose


class NoRoll(QFrame):
    def __init__(self, context: Context, who: int) -> None:
        super().__init__()
        self._context, self._who = context, who
        self._title = Label(role="title", tone="neon", wrap=True, centre=True)
        self._text = Label(role="stakes", wrap=True, centre=True)
        self._attempt = prose("The attempt", "What do they try?")
        self._outcome = prose("The outcome", "What comes of it?")
        self._pending_inputs = (
            PendingInput(context, self._attempt, character_key(who, "attempt")),
            PendingInput(context, self._outcome, character_key(who, "outcome")),
        )
        player = column(Label("The player", "strong", "neon"), self._attempt, spacing=2)
        gm = column(Label("The GM", "strong", "heartless"), self._outcome, spacing=2)
        self._fields = box(row(player, gm, spacing=12))
        self._write = large(Button("Record the outcome", self._decide))
        self._go = large(Button("", self._go_on), "neon")
        self._wanted: tuple[ScreenName, dict[str, object]] = ("heart", {})
        self.first: QWidget = self._go
        buttons = row(None, self._write, self._go, None)
        for edit in (self._attempt, self._outcome):
            edit.setMinimumHeight(theme.scaled(90))
        words = column(self._title, self._text, self._fields, 6, buttons, margin=12)
        self.setLayout(column(None, box(words, "panel"), None, spacing=0))

    def refresh(self) -> None:
        campaign, who = self._context.campaign, self._who
        character = campaign.characters[who]
        part = character.heart
        assert part
        self._wanted = ("heart", {"who": who, "finale": True})
        if part.finale is not None:
            title, button = "Their story is told", "Read the Finale"
            text = short(part.finale, 240) or "The Finale was told aloud."
        elif character.retired:
            title, text = "Out of play", "They can be brought back from the Cast screen."
            button, self._wanted = "Go to the cast", ("cast", {})
        elif part.finale_pending and part.finale_delayed:
            title, button = "On borrowed time", "Take the Finale…"
            text = "There are no more rolls. Until the Finale, the GM decides every outcome."
        elif part.finale_pending:
            title, button = "The Finale has come", "Face the Finale"
            text = f"Heart has reached {part.heart}. Take the Finale now, or delay it."
        elif campaign.roll:
            name = short(campaign.characters[campaign.roll.who].name)
            title, text = "A die is on the table", f"{name}’s roll comes first."
            button, self._wanted = "Go to that roll", ("heart", {"who": campaign.roll.who})
        else:
            title, text = (
                "Heart is in the contest",
                short(heart_actions.why_no_roll(campaign, who), 200),
            )
            button, self._wanted = "Go to the table", ("table", {})
        delayed = part.finale_delayed and not character.retired
        self._title.setText(title)
        self._text.setText(text)
        self._go.setText(button)
        self._fields.setVisible(delayed)
        self._write.setVisible(delayed)
        self.first = self._attempt if delayed else self._go

    def _go_on(self) -> None:
        self._context.navigation.go(self._wanted[0], **self._wanted[1])

    def _decide(self) -> None:
        context, words = self._context, (text_of(self._attempt), text_of(self._outcome))
        if commit_inputs(
            context, self._pending_inputs, lambda now: finale.decide(now, self._who, *words)
        ):
            context.navigation.notice("The outcome is in the chronicle, and on the Arc.")
            self._attempt.setFocus()
