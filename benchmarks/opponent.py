"""The computer's strength and speed, and how well the forecast describes its play."""

import math
import sys
import time
from collections import Counter
from collections.abc import Callable, Generator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from benchmarks.report import FRAME_MS, p99, show
from benchmarks.stepwise import finish
from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import COURTS, Card, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Attribute, Character, ChariotPart, Relationship
from mvm_desktop.model.chariot import lineup as lineups
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Computer, Member, Side
from mvm_desktop.model.chariot.ruleset.edits import set_holding
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.chariot.views import TableView, seat, table_view
from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.storage.bundled import new_campaign, ready_made
from mvm_desktop.strategy.odds import forecast
from mvm_desktop.strategy.opponent import choose_moves, choose_switches, take_turn

STRAIGHT, CUNNING = Computer.STRAIGHT, Computer.CUNNING
DEALS = 100
# A match-up is played in batches, until its gap is under the target with 95% confidence.
BATCH, MOST_CONTESTS, MOST_GAP = 50, 400, 0.10
# Every way to spend 16 suit points with 3 to 7 in the first, which is the contest suit.
SPREADS = {
    first: [(first, *rest) for rest in product(range(1, 8), repeat=3) if first + sum(rest) == 16]
    for first in range(3, 8)
}

# From a hand, the contest suit and its points, to a card or None for a hold.
Rival = Callable[[tuple[Card, ...], Suit, int, Random], Card | None]


def uniform(hand: tuple[Card, ...], suit: Suit, points: int, chance: Random) -> Card | None:
    return chance.choice([*hand, None])


def greedy(hand: tuple[Card, ...], suit: Suit, points: int, chance: Random) -> Card | None:
    # A Major's numeral counts for nothing in a round, so it is the lowest card.
    return max(hand, key=lambda card: (card.suit is suit, 0 if card.is_major else card.rank))


def clinging(hand: tuple[Card, ...], suit: Suit, points: int, chance: Random) -> Card | None:
    return None if len(hand) == 1 and points > 1 else greedy(hand, suit, points, chance)


TARGETS: tuple[tuple[str, Rival, float], ...] = (
    ("any card or a hold, at random", uniform, 0.78),
    ("own suit first, then highest", greedy, 0.95),
    ("the same, holding its last card", clinging, 0.60),
)


def dealt(chance: Random) -> Campaign:
    """A contest between two random player characters with equal attributes."""
    people, sides = [], []
    for who in (1, 2):
        suits = chance.sample(list(Suit), len(Suit))
        part = ChariotPart(
            dict(zip(suits, chance.choice(SPREADS[chance.randint(3, 7)]), strict=True)),
            dict.fromkeys(Attribute, 3),
            relationships=tuple(map(Relationship, chance.sample(COURTS, 3))),
        )
        people.append(Character(f"Player {who}", chariot=part))
        sides.append(Side((Member(who, suits[0], Attribute.BODY),)))
    campaign = cast_actions.add(new_campaign("Benchmark"), people).campaign
    campaign = set_holding(campaign, Holding.FREELY).campaign
    return contest_setup.start_contest(campaign, (sides[0], sides[1]), chance).campaign


def turn(
    campaign: Campaign, side: int, style: Computer, chance: Random
) -> Generator[None, None, Campaign]:
    """The computer's changes of score, and then its cards."""
    switches = yield from choose_switches(seat(campaign, side, whole_side=True), style, chance)
    campaign = moves.switch_all(campaign, ((s.who, s.suit, s.attribute) for s in switches)).campaign
    decisions = yield from choose_moves(seat(campaign, side, whole_side=True), style, chance)
    return take_turn(campaign, side, decisions).campaign


def table_of(campaign: Campaign) -> TableView:
    table = table_view(campaign)
    assert table
    return table


def result(table: TableView, side: int) -> float:
    """1 for a win and a half for a stalemate."""
    assert table.ending
    return 0.5 if table.ending.winner is None else float(table.ending.winner == side)


def score(campaign: Campaign, side: int, rival: Rival, chance: Random) -> float:
    """Cunning's result on one side."""
    while campaign.contest:
        campaign = finish(turn(campaign, side, CUNNING, chance))
        view = seat(campaign, 1 - side)
        by = view.table.sides[1 - side].actor.scores
        card = rival(hand := view.hands[by.id], by.suit, by.points, chance)
        campaign = moves.put_down(campaign, 1 - side, card or hand[0], card is None).campaign
        campaign = moves.reveal(campaign).campaign
    return result(table_of(campaign), side)


def mirrored(rival: Rival, seed: int) -> float:
    """The mean result of one deal, played from each side."""
    chance = Random(seed)
    campaign = dealt(chance)
    return sum(score(campaign, side, rival, chance) for side in (0, 1)) / 2


class Match(NamedTuple):
    """Two sides of ready-made characters, each named by a word of their name."""

    first: str
    second: str
    together: bool = True

    def __str__(self) -> str:
        return f"{self.first} v {self.second}" + ("" if self.together else ", singly")

    def start(self, chance: Random, holding: Holding = Holding.SHORT, points: int = 0) -> Campaign:
        """With `points`, everyone has that many in every suit."""
        campaign = set_holding(new_campaign("Benchmark"), holding).campaign
        lineup = lineups.Lineup(together=self.together)
        for side, words in enumerate((self.first, self.second)):
            for word in words.split():
                who = next(each for each in CAST if word in each.name.split())
                who = who.with_suits(dict.fromkeys(Suit, points)) if points else who
                lineup = lineups.added(campaign, lineup, who, side)
        return lineups.start(campaign, lineup, chance).campaign


CAST = ready_made()
# The forecast's habits were adjusted against these.
TUNED = (
    Match("Makarakan", "Oru"),
    Match("Makarakan", "Daru"),
    Match("Ixchane", "Kor"),
    Match("Makarakan", "Flat-tooth"),
    Match("Daru", "tusker"),
    Match("Senneth", "riot"),
    Match("Oru", "Ash-wing"),
    Match("lion", "corsair"),
    Match("Makarakan", "lion hound warden"),
    Match("Ixchane Senneth", "sentinel tusker"),
    Match("Makarakan Oru Ixchane Senneth", "Kor Flat-tooth lion strangler"),
    Match("Oru Daru", "Kor corsair leech", together=False),
)
# And never against these.
UNTUNED = (
    Match("Senneth", "Daru"),
    Match("Kor", "Makarakan"),
    Match("Ixchane", "sentinel"),
    Match("Daru", "strangler"),
    Match("Oru", "eel"),
    Match("riot", "tusker"),
    Match("cultist", "hound"),
    Match("Daru Oru", "Kor"),
    Match("Senneth", "Flat-tooth sentinel"),
    Match("Makarakan Ixchane Daru", "Kor tusker riot"),
    Match("Oru Senneth Daru", "sentinel corsair leech cultist Ash-wing"),
    Match("Makarakan", "warden hound", together=False),
)
CROWD = "Makarakan Oru Ixchane Senneth Daru Kor", "sentinel tusker riot corsair leech Flat-tooth"


def played(match: Match, styles: tuple[Computer, Computer], seed: int) -> TableView:
    chance = Random(f"{match} {seed}")
    campaign = match.start(chance)
    while campaign.contest:
        for side, style in enumerate(styles):
            campaign = finish(turn(campaign, side, style, chance))
        campaign = moves.reveal(campaign).campaign
    return table_of(campaign)


def tally(match: Match, seed: int) -> Counter[str]:
    """Of one contest that Cunning plays against itself."""
    table = played(match, (CUNNING, CUNNING), seed)
    pairs = [pair for each in table.rounds for pair in each.pairs]
    return Counter(
        contests=1,
        first=result(table, 0) == 1,
        second=result(table, 1) == 1,
        pairs=len(pairs),
        met=sum(all(play.card for play in pair.plays) for pair in pairs),
    )


def against_straight(match: Match, seed: int) -> float:
    first, second = (played(match, s, seed) for s in ((CUNNING, STRAIGHT), (STRAIGHT, CUNNING)))
    return (result(first, 0) + result(second, 1)) / 2


def at_least(name: str, share: float, target: float) -> bool:
    verdict = "ok" if share >= target else "MISSED"
    print(f"  {name:<54} {share:10.1%}   at least {target:.0%}  {verdict}", flush=True)
    return share >= target


def check_forecast(pool: Executor, matches: tuple[Match, ...]) -> bool:
    gaps, meetings = [], []
    for match in matches:
        said = finish(forecast(table_of(match.start(Random(0))), Random(0))).wins
        seen = Counter[str]()
        for count in range(BATCH, MOST_CONTESTS + 1, BATCH):
            seen = sum(pool.map(partial(tally, match), range(count - BATCH, count)), seen)
            won = seen["first"] / count, seen["second"] / count
            gap = max(abs(one - other) for one, other in zip(said, won, strict=True))
            error = max(math.sqrt(each * (1 - each) / count) for each in (*said, *won))
            if gap + 1.65 * error < MOST_GAP:
                break
        gaps.append(gap)
        meetings.append(seen["met"] / seen["pairs"])
        print(
            f"    {match!s:<62} forecast {said[0]:4.0%} {said[1]:4.0%}, played {won[0]:4.0%} "
            f"{won[1]:4.0%} of {count:3}, cards meet {meetings[-1]:4.0%}",
            flush=True,
        )
    close = show("The forecast's widest gap, in points", 100 * max(gaps), "", 100 * MOST_GAP)
    return at_least("Two cards meet", sum(meetings) / len(meetings), 0.75) and close


def check_speed() -> bool:
    """In processor time, over every round of duels and crowds with ordinary and top scores."""
    slices: list[float] = []

    def timed(work: Generator[None, None, object]) -> float:
        began = last = time.process_time()
        for _ in work:
            slices.append((now := time.process_time()) - last)
            last = now
        return 1000 * (time.process_time() - began)

    turns, forecasts, chance = [], [], Random(0)
    matches = TUNED[0], Match(*CROWD), Match(*CROWD, together=False)
    for match, holding, points in product(matches, Holding, (0, MAX_SCORE)):
        campaign = match.start(chance, holding, points)
        forecasts.append(timed(forecast(table_of(campaign), chance)))
        while campaign.contest:
            for side in (0, 1):
                turns += [timed(turn(campaign, side, style, chance)) for style in Computer]
                campaign = finish(turn(campaign, side, chance.choice(list(Computer)), chance))
            campaign = moves.reveal(campaign).campaign
    met = [
        show("A side's slowest turn", max(turns), "ms", 250),
        show("The slowest forecast", max(forecasts), "ms", 500),
        show("A slice of either, p99", 1000 * p99(slices), "ms", FRAME_MS / 2, "half a frame"),
    ]
    return all(met)


def main() -> bool:
    print("Thinking time:")
    met = [check_speed()]
    # Forking is unsafe once another benchmark has started Qt's threads.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        print(f"Free holding. Cunning's score over {DEALS} mirrored deals, against:")
        for name, rival, target in TARGETS:
            mean = sum(pool.map(partial(mirrored, rival), range(DEALS))) / DEALS
            met.append(at_least(name, mean, target))
        print("Short holding. Cunning's score over 10 mirrored deals of each match-up, against:")
        scores = list(pool.map(against_straight, TUNED * 10, range(10 * len(TUNED))))
        met.append(at_least("Straight", sum(scores) / len(scores), 0.5))
        for name, matches in (("tuned", TUNED), ("not tuned", UNTUNED)):
            print(f"Short holding. Cunning against itself, where the forecast was {name}:")
            met.append(check_forecast(pool, matches))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
