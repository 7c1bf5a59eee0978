"""Choosing among plans by simulating each against the same imagined rivals."""

from collections.abc import Generator, Sequence
from itertools import cycle
from random import Random

from msgspec import Struct

from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot.views import Seat
from mvm_desktop.strategy.odds import unseen
from mvm_desktop.strategy.simulation import (
    PATIENCE,
    Fighter,
    Habit,
    Team,
    hand_sizes,
    imagine,
    line_up,
    prepare,
    simulate,
)

OWN_HABIT = Habit(switches=True, drains=True)
# The rivals that are imagined in turn, and whether each also holds on a whim.
HOLDERS = (
    (Habit(), False),
    (Habit(orderly=False), True),
    (Habit(switches=True), False),
    (Habit(orderly=False, clings=False), True),
)
# Imagined as well until the other side is seen to hold.
NON_HOLDER = (Habit(clings=False), False)
# The worse half of the plans is dropped after each heat.
DEALS_PER_HEAT = 30
# A heat also ends after this many rounds, which bounds the work for large groups and hands.
ROUNDS_PER_HEAT = 4_000
# Against 1 for a win. Suit points outlast the contest, so they are not thrown away.
POINT_WORTH = 0.005


class Plan(Struct, frozen=True):
    """Who acts, and how they open. With neither a card nor a hold, they open by habit."""

    line: Sequence[Fighter]
    card: Card | None = None
    hold: bool = False


def _holds(seat: Seat, side: int) -> int:
    return sum(play.card is None for each in seat.table.rounds for play in each.side_plays(side))


def holds_left(seat: Seat) -> int:
    return max(0, PATIENCE - _holds(seat, seat.side))


def best_plan(seat: Seat, plans: Sequence[Plan], chance: Random) -> Generator[None, None, Plan]:
    """The plan that does best, or the earliest of those that do equally well."""
    table, side = seat.table, seat.side
    theirs = table.sides[1 - side]
    rivals = line_up(theirs.members, theirs.actor)
    sizes, cards = hand_sizes(theirs.members), unseen(seat)
    won, holds = (table.rounds_won[side], table.rounds_won[1 - side]), holds_left(seat)
    yield from prepare([*plans[0].line, *rivals])
    kinds = cycle(HOLDERS if _holds(seat, 1 - side) else (*HOLDERS, NON_HOLDER))
    scores = dict.fromkeys(range(len(plans)), 0.0)
    while len(scores) > 1:
        work = 0
        for _ in range(DEALS_PER_HEAT):
            hands, (habit, whimsical) = imagine(sizes, cards, chance), next(kinds)
            whims = chance.getrandbits(16) & chance.getrandbits(16) if whimsical else 0
            for index in scores:
                plan = plans[index]
                own = Team(plan.line, seat.hands, OWN_HABIT, holds)
                other = Team(rivals, hands, habit, PATIENCE, whims)
                card = None if plan.hold else plan.card or own.pick(other)
                winner, rounds = simulate(own, other, card, won)
                result = 0.5 if winner is None else 1 - winner
                scores[index] += result + POINT_WORTH * (own.net - other.net / 2)
                work += rounds + len(own.outs) + len(other.outs)
                yield
            if work > ROUNDS_PER_HEAT:
                break
        ranked = sorted(scores, key=lambda index: (-scores[index], index))
        scores = {index: scores[index] for index in ranked[: (len(ranked) + 1) // 2]}
    return plans[next(iter(scores))]
