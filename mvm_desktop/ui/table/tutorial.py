"""The worked example as a tutorial, in a campaign that is never saved."""

from collections.abc import Collection, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.document.document import Document
from mvm_desktop.folders import ASSETS
from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot.contest import Move
from mvm_desktop.model.chariot.views import TableView
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.storage.bundled import WORKED_EXAMPLE, new_campaign, ready_made
from mvm_desktop.storage.contest_file import read_contest, stage
from mvm_desktop.ui.context import Context

HOLDING_EXAMPLE = ASSETS / "examples" / "holding-example.json"


class Lesson(Struct, frozen=True):
    # The name of its campaign, and its contest file.
    name: str
    path: Path
    button: str
    stakes: tuple[str, str]
    # Before each round, and after the last.
    texts: tuple[str, ...]


LESSONS = (
    Lesson(
        "The worked example",
        WORKED_EXAMPLE,
        "Play the example",
        ("Tame the beast, and ride it to safety", "Have her for a snack"),
        (
            "To win, take the other side’s last point, or outlast their cards. Makarakan has 7 "
            "points and 6 cards, and the flat-tooth 7 and 4. You play both sides.",
            "A court card beats any number, whatever the totals, and the loser drops a point of "
            "their suit. A card of her own suit would win that point back.",
            "Her Wands card earned its point although the round was drawn. A Major Arcana always "
            "draws, brings an omen, and lets anyone change suit. Neither side wants to.",
            "The Knight is one of her relationships, so her Cups rose, and you may say who it is: "
            "her love, Arsake. The beast is down to its last card.",
            "Two numbers, so the higher total won. With no cards left the beast loses, and she "
            "takes the winner’s point: Wands 9, Cups 3. That is the whole game, but for holding.",
        ),
    ),
    Lesson(
        "Holding a card",
        HOLDING_EXAMPLE,
        "One more lesson: holding",
        ("Drive it off, and reach the shore", "Pluck her from the saddle"),
        (
            "Later, she has one card left and the ash-wing has two. If she plays it, she runs out "
            "first. Being short of cards, she may hold: lose the round and a point, but keep it.",
            "That cost her a point, and wasted the ash-wing’s King. Now they have a card each, so "
            "nobody may hold. It is down to its last point.",
            "Its last point is gone, so she wins. A hold is secret until the reveal: the other "
            "side never knows whether your card will turn over.",
        ),
    ),
)
ASTRAY = "This is no longer the example, but the rules are the same."


def _lesson_of(campaign: Campaign) -> Lesson:
    return next((each for each in LESSONS if each.name == campaign.name), LESSONS[0])


def next_lesson(campaign: Campaign) -> Lesson | None:
    return next(iter(LESSONS[LESSONS.index(_lesson_of(campaign)) + 1 :]), None)


def play_example(context: Context, lesson: Lesson = LESSONS[0]) -> None:
    written = read_contest(lesson.path)
    first, second = (
        replace(side, stakes=text) for side, text in zip(written.sides, lesson.stakes, strict=True)
    )
    staged = stage(
        replace(written, sides=(first, second)), new_campaign(lesson.name, [Game.CHARIOT])
    )
    looks = {each.name: each for each in ready_made()}
    campaign = staged.campaign.with_characters(
        *(
            replace(looks[each.name], id=each.id).with_suits(side.suits)
            for each, side in zip(staged.campaign.cast, written.sides, strict=True)
        )
    )
    context.store.enter_example(Document.scratch(campaign, staged.entries))
    context.navigation.go("table", uncovered=0)


class Advice(Struct, frozen=True):
    lesson: str
    step: str = ""
    # The card to play next, and the side whose face-down card is not the example's.
    card: Card | None = None
    slipped: int | None = None


class Script:
    def __init__(self, campaign: Campaign) -> None:
        self._lesson = _lesson_of(campaign)
        written = read_contest(self._lesson.path)
        self._moves = [
            [Move(card, not move.play) for move in pair if (card := move.play or move.hold)]
            for pair in written.rounds
        ]
        self._scores = [(side.suit, side.attribute) for side in written.sides]

    def _followed(self, table: TableView) -> bool:
        done = len(table.rounds)
        played = [[play.card for play in each.plays.values()] for each in table.rounds]
        cards = [[None if move.hold else move.card for move in pair] for pair in self._moves]
        scores = [(side.actor.scores.suit, side.actor.scores.attribute) for side in table.sides]
        in_step = bool(table.ending) == (done == len(cards))
        return in_step and scores == self._scores and played == cards[:done]

    def advise(
        self,
        table: TableView,
        uncovered: Collection[int],
        down: Sequence[Move | None],
        holding: Sequence[bool],
    ) -> Advice:
        """`holding` is whether each side's Hold switch is on."""
        if not self._followed(table):
            return Advice(ASTRAY, "Play on, or press Undo to rejoin it.")
        lesson = self._lesson.texts[len(table.rounds)]
        if table.ending:
            last = self._lesson is LESSONS[-1]
            return Advice(
                lesson, "Now try a quick contest." if last else "Go on to the last lesson."
            )
        wanted, names = self._moves[len(table.rounds)], [s.actor.scores.name for s in table.sides]
        for side, move in enumerate(down):
            if move and move != wanted[side]:
                does = "holds" if wanted[side].hold else "plays"
                return Advice(
                    f"That is not the example’s card: {names[side]} {does} {wanted[side].card}. "
                    "You may also play on, without the guide.",
                    f"Press “Take the card back”, under {names[side]}’s hand.",
                    slipped=side,
                )
        waiting = [side for side in (0, 1) if not table.sides[side].down]
        if not waiting:
            return Advice(lesson, "Both cards are down. Reveal them.")
        side = next((each for each in waiting if each in uncovered), waiting[0])
        card = wanted[side].card
        if side not in uncovered:
            whose = "the GM’s" if table.sides[side].actor.hand_key == POOL else f"{names[side]}’s"
            return Advice(lesson, f"Show {whose} hand.", card)
        if wanted[side].hold and not holding[side]:
            return Advice(lesson, "Turn on Hold, at the bottom left, or press H.")
        return Advice(lesson, f"Drag {card} to {names[side]}’s place on the table.", card)
