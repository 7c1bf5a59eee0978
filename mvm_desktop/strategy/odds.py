"""The exact odds of a round, and an estimate of a whole contest."""

from collections import Counter
from collections.abc import Generator, Sequence
from fractions import Fraction
from itertools import cycle, product
from random import Random

from msgspec import Struct
from msgspec.structs import astuple, replace

from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.chariot.round import Contestant, decide, play
from mvm_desktop.model.chariot.views import Seat, TableView
from mvm_desktop.model.errors import Refused
from mvm_desktop.strategy.simulation import SENSIBLE, Simulation, hand_sizes, imagine

# A forecast stops at whichever comes first.
FORECAST_CONTESTS = 2_500
FORECAST_WORK = 90_000

BySide = tuple[float, float]


class Odds(Struct, frozen=True):
    win: Fraction
    draw: Fraction
    lose: Fraction


class Forecast(Struct, frozen=True):
    # What these leave short of 1 is the chance of a stalemate.
    wins: BySide
    # The mean net loss of suit points over a whole side; negative for a gain.
    cost: BySide
    # Each side's chance if the other never holds, which can turn a hopeless contest.
    wins_unheld: BySide


def unseen(seat: Seat) -> list[Card]:
    """The cards that are neither spent nor in this seat's hands, in a fixed order."""
    seen = set(seat.table.spent).union(*seat.hands.values())
    return [card for card in DECK if card not in seen]


def odds_against(by: Contestant, card: Card, rival: Contestant, cards: Sequence[Card]) -> Odds:
    """The odds of a card when the rival is as likely to play any one of `cards`."""
    if not cards:
        raise Refused("No unseen card is left to play against.")
    mine = play(by, card)
    winners = Counter(decide(mine, play(rival, each))[0] for each in cards)
    return Odds(*(Fraction(winners[each], len(cards)) for each in (0, None, 1)))


def round_odds(seat: Seat, card: Card, who: int | None = None) -> Odds:
    """For that member or the actor, against a random card that this seat has not seen.

    Someone who is outnumbered gets the mean over their opponents.
    """
    member = seat.table.sides[seat.side].actor if who is None else seat.table.members[who]
    cards = [each for each in unseen(seat) if each is not card]
    rivals = seat.table.opponents(member.id) or [seat.table.sides[1 - seat.side].actor]
    each = [astuple(odds_against(member.scores, card, rival.scores, cards)) for rival in rivals]
    return Odds(*(sum(chances, Fraction()) / len(rivals) for chances in zip(*each, strict=True)))


def _play_many(
    game: Simulation, holds: tuple[bool, bool], share: float, chance: Random
) -> Generator[None, None, tuple[BySide, BySide]]:
    """Wins and costs, with that share of the work. `holds` is whether each side ever does."""
    habits = cycle(product(*([replace(h, holds=each) for h in SENSIBLE] for each in holds)))
    sizes, limit = hand_sizes(game.table.members.values()), game.work + share * FORECAST_WORK
    wins, cost, played = [0, 0], [0, 0], 0
    while game.work < limit and played < share * FORECAST_CONTESTS:
        game.start(imagine(sizes, DECK, chance), next(habits))
        if not game.teams[0].together:
            game.name_actors()
        winner = game.play_out({})
        for side, team in enumerate(game.teams):
            wins[side] += winner == side
            cost[side] -= team.net(prize=winner == side)
        played += 1
        yield
    return (wins[0] / played, wins[1] / played), (cost[0] / played, cost[1] / played)


def forecast(table: TableView, chance: Random) -> Generator[None, None, Forecast]:
    """Simulate a contest that has just been set up, with random hands of the same sizes."""
    able = [any(each.cards for each in side.members) for side in table.sides]
    if not all(able):
        wins = float(able[0]), float(able[1])
        return Forecast(wins, (0.0, 0.0), wins)
    if (needed := sum(hand_sizes(table.members.values()).values())) > len(DECK):
        raise Refused(f"Those hands need {needed:,} cards, and there are only {len(DECK)}.")
    game = Simulation(table)
    yield from game.prepare()
    wins, cost = yield from _play_many(game, (True, True), 0.8, chance)
    first, _ = yield from _play_many(game, (True, False), 0.1, chance)
    second, _ = yield from _play_many(game, (False, True), 0.1, chance)
    return Forecast(wins, cost, (first[0], second[1]))
