"""Cunning's score against three plain players, over mirrored deals."""

import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from multiprocessing import get_context
from random import Random

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.cards import COURTS, Card, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Attribute, Character, ChariotPart, Relationship
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Computer, Member, Side
from mvm_desktop.model.chariot.ruleset.edits import set_holding
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.chariot.views import seat
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.strategy.opponent import choose_moves, choose_switches
from mvm_desktop.strategy.work import finish

DEALS = 1_000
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


def score(campaign: Campaign, side: int, rival: Rival, chance: Random) -> float:
    """Cunning's result on one side: 1 for a win and a half for a stalemate."""
    while contest := campaign.contest:
        if contest.may_switch(side + 1):
            view = seat(campaign, side, whole_side=True)
            for each in finish(choose_switches(view, Computer.CUNNING, chance)):
                campaign = moves.switch(campaign, each.who, each.suit, each.attribute).campaign
        (move,) = finish(
            choose_moves(seat(campaign, side, whole_side=True), Computer.CUNNING, chance)
        )
        campaign = moves.put_down(campaign, side, move.card, move.hold).campaign
        view = seat(campaign, 1 - side)
        by = view.table.sides[1 - side].actor.scores
        card = rival(hand := view.hands[by.id], by.suit, by.points, chance)
        campaign = moves.put_down(campaign, 1 - side, card or hand[0], card is None).campaign
        campaign = moves.reveal(campaign).campaign
    assert campaign.scene and campaign.scene.contest and campaign.scene.contest.ending
    winner = campaign.scene.contest.ending.winner
    return 0.5 if winner is None else float(winner == side)


def mirrored(rival: Rival, seed: int) -> float:
    """The mean result of one deal, played from each side."""
    chance = Random(seed)
    campaign = dealt(chance)
    return sum(score(campaign, side, rival, chance) for side in (0, 1)) / 2


def main() -> bool:
    print(f"Cunning over {DEALS:,} mirrored deals, against:")
    passed = True
    # Forking is unsafe once another benchmark has started Qt's threads.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for name, rival, target in TARGETS:
            mean = sum(pool.map(partial(mirrored, rival), range(DEALS), chunksize=20)) / DEALS
            verdict = "ok" if mean >= target else "SHORT"
            print(f"  {name:<32} {mean:6.1%}  target {target:.0%}  {verdict}", flush=True)
            passed &= mean >= target
    return passed


if __name__ == "__main__":
    sys.exit(not main())
