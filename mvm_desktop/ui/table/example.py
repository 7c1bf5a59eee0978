"""The worked example as a tutorial, in a campaign that is never saved."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame

from mvm_desktop.document.document import Document
from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.contest import Move
from mvm_desktop.model.seat import TableView
from mvm_desktop.storage.bundled import WORKED_EXAMPLE, new_campaign, ready_made
from mvm_desktop.storage.contest_file import read_contest, stage
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.widgets.basics import Button, Label, column, row, styled

STAKES = ("Tame the beast, and ride it to safety", "Have her for a snack")
# Before each round, and after the last.
LESSONS = (
    "Makarakan’s sky chariot is sinking, and a flat-tooth is circling. You play both sides. "
    "Each round, both put a card face down. She starts by shedding her worst.",
    "A court card beats any number, whatever the totals, and the loser drops a point of their "
    "suit. A card of her own suit would win that point back.",
    "Her Wands card earned its point although the round was drawn. A Major Arcana always draws, "
    "brings an omen, and lets anyone change scores. Neither side wants to.",
    "The Knight is one of her relationships, so her Cups rose, and you may say who it is: her "
    "love, Arsake. The beast has one card left. It could pay a point to Hold it, but will not.",
    "Two numbers, so the higher total won. With no cards left the beast loses, and she takes the "
    "winner’s point: Wands 9, Cups 3. That is the whole game.",
)
ASTRAY = "This is no longer the example, but the rules are the same. Play on, or Undo to rejoin it."


def play_example(context: Context) -> None:
    written = read_contest(WORKED_EXAMPLE)
    context.pictures.read_ahead([None, *written.sides[0].hand])
    first, second = (replace(s, stakes=text) for s, text in zip(written.sides, STAKES, strict=True))
    staged = stage(
        replace(written, sides=(first, second)), new_campaign("The worked example", [Game.CHARIOT])
    )
    looks = {each.name: each for each in ready_made()}
    campaign = staged.campaign.with_characters(
        *(replace(looks[each.name], id=each.id) for each in staged.campaign.characters.values())
    )
    context.enter_example(Document.scratch(campaign, staged.entries))
    context.go("table", uncovered=0)


def leave_example(context: Context) -> None:
    context.leave_example()
    context.go("start")


class Guide(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        written = read_contest(WORKED_EXAMPLE)
        self._script = [[move.play for move in pair] for pair in written.rounds]
        self._scores = [(side.suit, side.attribute) for side in written.sides]
        # The side whose face-down card is not the example's.
        self.slipped: int | None = None
        self._lesson, self._step = Label(wrap=True), Label(role="strong", tone="gold", wrap=True)
        leave = Button("Leave", lambda: leave_example(context), "quiet", "Leave the guide")
        head = row(Label("Your guide", "heading", "gold"), None, leave)
        styled(self, "outline").setLayout(
            column(head, self._lesson, self._step, spacing=4, margin=10)
        )

    def follow(
        self, table: TableView, uncovered: Collection[int], down: Sequence[Move | None]
    ) -> Card | None:
        """Explain the table as it stands, and return the card to play next."""
        done, self.slipped = len(table.rounds), None
        played = [[play.card for play in each.plays] for each in table.rounds]
        changed = any(
            (side.actor.scores.suit, side.actor.scores.attribute) != usual
            for side, usual in zip(table.sides, self._scores, strict=True)
        )
        if (
            changed
            or played != self._script[:done]
            or bool(table.ending) != (done == len(self._script))
        ):
            self._say(ASTRAY)
            return None
        for side, move in enumerate(down):
            card = self._script[done][side]
            if move and (move.hold or move.card is not card):
                self.slipped, name = side, table.sides[side].actor.scores.name
                slip = (
                    "Nobody holds in the example" if move.hold else "That is not the example’s card"
                )
                self._say(
                    f"{slip}: {name} plays {card}. You may also play on, without the guide.",
                    f"Press “Take the card back”, under {name}’s hand.",
                )
                return None
        waiting = [side for side in (0, 1) if not table.sides[side].down]
        if table.ending or not waiting:
            self._say(LESSONS[done], "" if table.ending else "Both cards are down. Reveal them.")
            return None
        side = next((each for each in waiting if each in uncovered), waiting[0])
        name, card = table.sides[side].actor.scores.name, self._script[done][side]
        drag = f"Drag {card} to {name}’s place on the table."
        self._say(LESSONS[done], drag if side in uncovered else f"Show {name}’s hand.")
        return card

    def _say(self, lesson: str, step: str = "") -> None:
        self._lesson.setText(lesson)
        self._step.setText(step)
        self._step.setVisible(bool(step))
