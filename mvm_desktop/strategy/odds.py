"""The exact odds of a round, and an estimate of a whole contest."""

from collections import Counter
from collections.abc import Generator, Sequence
from fractions import Fraction
from random import Random

from msgspec import Struct
from msgspec.structs import astuple, replace

from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.chariot.round import Contestant, decide, play
from mvm_desktop.model.chariot.views import Seat, TableView
from mvm_desktop.model.errors import Refused
from mvm_desktop.strategy.simulation import (
    PATIENCE,
    Habit,
    Team,
    hand_sizes,
    imagine,
    line_up,
    prepare,
    simulate,
)

SENSIBLE = Habit(thrifty=True, switches=True)
# A forecast's work, counted in rounds played, cards dealt and members seated.
FORECAST_WORK = 80_000


class Odds(Struct, frozen=True):
    win: Fraction
    draw: Fraction
    lose: Fraction


class Forecast(Struct, frozen=True):
    # What these leave short of 1 is the chance of a stalemate.
    wins: tuple[float, float]
    # The mean net loss of suit points over a whole side; negative for a gain.
    cost: tuple[float, float]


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
    rivals = seat.table.opponents(member.id)
    each = [astuple(odds_against(member.scores, card, rival.scores, cards)) for rival in rivals]
    return Odds(*(sum(chances, Fraction()) / len(rivals) for chances in zip(*each, strict=True)))


def forecast(table: TableView, chance: Random) -> Generator[None, None, Forecast]:
    """Simulate the contest with random hands. `cards` is each hand's size once it is dealt."""
    sides = table.sides[0].members, table.sides[1].members
    # No hand plays against itself, so a key that is on both sides stands for two hands.
    views = [[replace(m, hand_key=2 * m.hand_key + i) for m in sides[i]] for i in (0, 1)]
    lines = [line_up(side) for side in views]
    if not all(lines):
        return Forecast((float(bool(lines[0])), float(bool(lines[1]))), (0.0, 0.0))
    sizes = hand_sizes([*views[0], *views[1]])
    if (needed := sum(sizes.values())) > len(DECK):
        raise Refused(f"Those hands need {needed:,} cards, and there are only {len(DECK)}.")
    yield from prepare([*lines[0], *lines[1]])
    wins, cost, work, games = [0, 0], [0, 0], 0, 0
    while work < FORECAST_WORK:
        hands = imagine(sizes, DECK, chance)
        one, other = (Team(line, hands, SENSIBLE, PATIENCE) for line in lines)
        winner, rounds = simulate(one, other, one.pick(other))
        for side, team in enumerate((one, other)):
            wins[side] += winner == side
            cost[side] -= team.net + (team.prize(len(sides[side])) if winner == side else 0)
        work += rounds + needed + len(lines[0]) + len(lines[1])
        games += 1
        yield
    return Forecast((wins[0] / games, wins[1] / games), (cost[0] / games, cost[1] / games))
