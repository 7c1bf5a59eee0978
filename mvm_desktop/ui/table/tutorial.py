"""The worked example as a tutorial, in a campaign that is never saved."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.document.document import Document
from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot.contest import Move
from mvm_desktop.model.chariot.views import TableView
from mvm_desktop.storage.bundled import WORKED_EXAMPLE, new_campaign, ready_made
from mvm_desktop.storage.contest_file import read_contest, stage
from mvm_desktop.ui.context import Context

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
    first, second = (replace(s, stakes=text) for s, text in zip(written.sides, STAKES, strict=True))
    staged = stage(
        replace(written, sides=(first, second)), new_campaign("The worked example", [Game.CHARIOT])
    )
    looks = {each.name: each for each in ready_made()}
    campaign = staged.campaign.with_characters(
        *(replace(looks[each.name], id=each.id) for each in staged.campaign.characters.values())
    )
    context.store.enter_example(Document.scratch(campaign, staged.entries))
    context.navigation.go("table", uncovered=0)


def leave_example(context: Context) -> None:
    context.store.leave_example()
    context.navigation.go("start")


class Advice(Struct, frozen=True):
    lesson: str
    step: str = ""
    # The card to play next, and the side whose face-down card is not the example's.
    card: Card | None = None
    slipped: int | None = None


class Script:
    def __init__(self) -> None:
        written = read_contest(WORKED_EXAMPLE)
        self._cards = [[move.play for move in pair] for pair in written.rounds]
        self._scores = [(side.suit, side.attribute) for side in written.sides]

    def advise(
        self, table: TableView, uncovered: Collection[int], down: Sequence[Move | None]
    ) -> Advice:
        done = len(table.rounds)
        played = [[play.card for play in each.plays] for each in table.rounds]
        scores = [(side.actor.scores.suit, side.actor.scores.attribute) for side in table.sides]
        in_step = bool(table.ending) == (done == len(self._cards))
        if not in_step or scores != self._scores or played != self._cards[:done]:
            return Advice(ASTRAY)
        if table.ending:
            return Advice(LESSONS[done])
        for side, move in enumerate(down):
            name, card = table.sides[side].actor.scores.name, self._cards[done][side]
            if move and (move.hold or move.card is not card):
                slip = (
                    "Nobody holds in the example" if move.hold else "That is not the example’s card"
                )
                return Advice(
                    f"{slip}: {name} plays {card}. You may also play on, without the guide.",
                    f"Press “Take the card back”, under {name}’s hand.",
                    slipped=side,
                )
        waiting = [side for side in (0, 1) if not table.sides[side].down]
        if not waiting:
            return Advice(LESSONS[done], "Both cards are down. Reveal them.")
        side = next((each for each in waiting if each in uncovered), waiting[0])
        name, card = table.sides[side].actor.scores.name, self._cards[done][side]
        drag = f"Drag {card} to {name}’s place on the table."
        return Advice(LESSONS[done], drag if side in uncovered else f"Show {name}’s hand.", card)
