"""The computer's side of the table.

Its choice is shown as a face-down card, but enters the campaign only with the reveal. Otherwise
undoing its move would just make it move again.
"""

from collections.abc import Generator

from PySide6.QtCore import QObject, Signal

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.chariot import moves, wording
from mvm_desktop.model.chariot.views import TableView, seat
from mvm_desktop.strategy.opponent import Decision, Switch, choose_moves, choose_switches, take_turn
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.sliced_work import SlicedWork

Choice = tuple[list[Switch], list[Decision]]


def _switched(campaign: Campaign, switches: list[Switch]) -> Change:
    return moves.switch_all(campaign, ((s.who, s.suit, s.attribute) for s in switches))


class ComputerSeat(QObject):
    decided = Signal()

    def __init__(self, context: Context, side: int, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._side = context, side
        self._work = SlicedWork(self)
        self._position: object = None
        self._choice: Choice | None = None

    def consider(self, table: TableView) -> None:
        """Start thinking, if anything that it was thinking about has changed."""
        campaign, view = self._context.campaign, table.sides[self._side]
        playing = view.computer and not (table.ending or view.down)
        hands = seat(campaign, self._side, whole_side=True).hands if playing else None
        # Not whether the other card is down, which tells it nothing.
        other = table.sides[1 - self._side]
        facing = [(each.scores, each.cards, each.out) for each in other.members], table.pairs
        position = playing and (
            view.computer,
            table.number,
            table.rounds,
            view.members,
            table.holding,
            hands,
            facing,
        )
        if position != self._position:
            self._position, self._choice = position, None
            self._work.stop()
            if playing:
                self._work.run(self._think(campaign), self._take)

    def _think(self, campaign: Campaign) -> Generator[None, None, Choice]:
        own, chance = seat(campaign, self._side, whole_side=True), self._context.chance
        view, switches = own.table.sides[self._side], []
        assert view.computer
        if view.may_switch:
            switches = yield from choose_switches(own, view.computer, chance)
            own = seat(_switched(campaign, switches).campaign, self._side, whole_side=True)
        return switches, (yield from choose_moves(own, view.computer, chance))

    def _take(self, choice: Choice) -> None:
        self._choice = choice
        self.decided.emit()

    def news(self, table: TableView, decided: TableView, showing_result: bool) -> str:
        """What it has openly done that could otherwise pass for a fault."""
        now, then = table.sides[self._side], decided.sides[self._side]
        if not now.computer or table.ending:
            return ""
        plays = table.rounds[-1].side_plays(self._side) if showing_result else []
        lines = [
            f"{each.by.name} chose to hold, paying a point to keep a card."
            for each in plays
            if not each.card
        ]
        for old, new in zip(now.members, then.members, strict=True):
            before, after = wording.terms(old.scores), wording.terms(new.scores)
            if before != after:
                lines.append(f"{new.scores.name} changes from {before} to {after}.")
        if (
            plays
            and then.down
            and not table.together
            and plays[0].by.id != (actor := then.actor.scores).id
        ):
            lines.append(f"{actor.name} acts next, with {wording.terms(actor)}.")
        return "\n".join(lines)

    def move(self, campaign: Campaign) -> Change:
        """Its card down, or no change while it is still thinking."""
        if self._choice is None:
            return Change(campaign, "")
        switches, decisions = self._choice
        change = _switched(campaign, switches)
        return change.then(take_turn(change.campaign, self._side, decisions))
