"""Choosing among options by simulating each against the same imagined rivals."""

from collections.abc import Generator, Sequence
from itertools import cycle
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.cards import Card
from mvm_desktop.model.chariot.views import Seat
from mvm_desktop.strategy.odds import unseen
from mvm_desktop.strategy.simulation import SENSIBLE, Habit, Hands, Simulation, hand_sizes, imagine

# The rivals that are imagined in turn. Those with whims are given new ones each time.
HOLDERS = (*SENSIBLE, Habit(orderly=False, whims=1))
# Imagined as well until the other side is seen to hold.
NON_HOLDER = Habit(holds=False, switches=False)
# The worse half of the options is dropped after each heat.
DEALS_PER_HEAT = 24
# A heat also ends after this much work, which bounds the time for large groups and hands.
WORK_PER_HEAT = 6_000
# Against 1 for a win. Suit points outlast the contest, so they are not thrown away.
POINT_WORTH = 0.005
# A lead in rounds tells good cards from bad ones in fewer deals than wins alone would.
ROUND_WORTH = 0.01


class Option(Struct, frozen=True):
    """What one member might do: play a card, or with None, hold."""

    who: int
    card: Card | None = None


def _score(game: Simulation, seat: Seat, options: Sequence[Option]) -> float:
    """Play out a contest that has just been started."""
    orders = {who: None if move.hold else move.card for who, move in seat.moves.items()}
    orders |= {each.who: each.card for each in options}
    own, other = game.teams[seat.side], game.teams[1 - seat.side]
    if not own.together:
        game.name_actors(*orders, seat.table.sides[1 - seat.side].actor.id)
    winner = game.play_out(orders)
    result = 0.5 if winner is None else float(winner == seat.side)
    points = own.net() - other.net() / 2
    return result + POINT_WORTH * points + ROUND_WORTH * (own.won - other.won)


def _deals(seat: Seat, chance: Random) -> Generator[tuple[Hands, list[Habit]], None, None]:
    """Hands that the other side might have, and how both sides would play."""
    table, theirs = seat.table, 1 - seat.side
    sizes, cards = hand_sizes(table.sides[theirs].members), unseen(seat)
    held = any(play.card is None for each in table.rounds for play in each.side_plays(theirs))
    for rival in cycle(HOLDERS if held else (*HOLDERS, NON_HOLDER)):
        habits = [Habit(), Habit()]
        whims = chance.getrandbits(16) & chance.getrandbits(16) if rival.whims else 0
        habits[theirs] = replace(rival, whims=whims)
        yield {**seat.hands, **imagine(sizes, cards, chance)}, habits


def ranked(
    seat: Seat, choices: Sequence[Sequence[Option]], chance: Random
) -> Generator[None, None, list[list[Option]]]:
    """Each choice's options, best first. Those that do equally well stay in order.

    Every simulation tries one option of each choice, so a group takes no more of them than a duel.
    """
    game, deals = Simulation(seat.table), _deals(seat, chance)
    yield from game.prepare()
    running, dropped = [list(each) for each in choices], [list[Option]() for _ in choices]
    scores = {option: 0.0 for each in choices for option in each}
    while (most := max(map(len, running), default=0)) > 1:
        limit = game.work + WORK_PER_HEAT
        for _ in range(DEALS_PER_HEAT):
            hands, habits = next(deals)
            mixed = [chance.sample(each, len(each)) for each in running]
            results = []
            for turn in range(most):
                game.start(hands, habits)
                results.append(_score(game, seat, [each[turn % len(each)] for each in mixed]))
                yield
            for each in mixed:
                for turn, option in enumerate(each):
                    tries = results[turn :: len(each)]
                    scores[option] += sum(tries) / len(tries)
            if game.work > limit:
                break
        for each, out in zip(running, dropped, strict=True):
            each.sort(key=scores.__getitem__, reverse=True)
            out[:0] = each[(most + 1) // 2 :]
            del each[(most + 1) // 2 :]
    return [best + rest for best, rest in zip(running, dropped, strict=True)]
