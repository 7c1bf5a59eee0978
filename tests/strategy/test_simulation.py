from random import Random

import pytest

from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.views import table_view
from mvm_desktop.strategy.simulation import Habit, Team, line_up, simulate
from tests.support.strategy_contests import contest, hero


@pytest.mark.parametrize("seed", range(100))
def test_a_simulation_ends_as_the_real_contest_does(seed):
    chance = Random(seed)
    campaign = contest(
        *([hero(chance.randint(1, 9)) for _ in range(1 + seed % 3)] for _ in range(2)), chance
    )
    lines = [line_up(side.members) for side in table_view(campaign).sides]
    teams = [Team(line, campaign.scene.hands, Habit(orderly=False), 3) for line in lines]
    winner, rounds = simulate(*teams, teams[0].pick(teams[1]))

    holds = [3, 3]
    while now := campaign.contest:
        for side, line in enumerate(lines):
            actor = next(m for f in line if not (m := now.sides[side].member(f.scores.id)).out)
            character = campaign.characters[actor.id]
            hand = campaign.scene.hand(character)
            hold = len(hand) == 1 and character.scores()[actor.suit] > 1 and holds[side] > 0
            holds[side] -= hold
            campaign = moves.name_actor(campaign, side, actor.id).campaign
            campaign = moves.put_down(campaign, side, hand[-1], hold).campaign
        campaign = moves.reveal(campaign).campaign

    real = campaign.scene.contest
    assert (winner, rounds) == (real.ending.winner, len(real.rounds))
    for side, team in enumerate(teams):
        ids = [member.id for member in real.sides[side].members]
        before = sum(sum(real.opening[who].values()) for who in ids)
        after = sum(sum(campaign.characters[who].chariot.suits.values()) for who in ids)
        assert team.net + (team.prize(len(ids)) if winner == side else 0) == after - before
