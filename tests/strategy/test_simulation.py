from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.chariot.setup import best_scores
from mvm_desktop.model.chariot.turns import free_cards
from mvm_desktop.model.chariot.views import table_view
from mvm_desktop.strategy.simulation import SENSIBLE, Simulation
from tests.support.strategy_contests import random_contest


def really_play(campaign, acting):
    """The cards that the simulated members chose, through actions that refuse illegal ones."""
    for side, team in enumerate(acting):
        for who in sorted(team, key=lambda each: each.card is None):
            if not campaign.contest.together:
                campaign = moves.name_actor(campaign, side, who.id).campaign
            card = who.card or free_cards(campaign, campaign.contest.member(who.id))[0]
            campaign = moves.put_down(campaign, side, card, who.card is None, who.id).campaign
    return moves.reveal(campaign).campaign


@pytest.mark.parametrize("holding", Holding)
@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("seed", range(30))
def test_a_simulation_goes_as_the_real_contest_does(seed, together, holding):
    chance = Random(seed)
    campaign = random_contest(chance, together, holding)
    game, end = Simulation(table_view(campaign)), None
    habits = [replace(chance.choice(SENSIBLE), whims=chance.getrandbits(4)) for _ in range(2)]
    game.start(campaign.scene.hands, habits)
    while not end:
        table = table_view(campaign)
        assert not together or game.pairs == table.pairs
        for team, other in (game.teams, game.teams[::-1]):
            for who in team.standing:
                real = table.members[who.id]
                assert (who.points, who.left) == (real.scores.points, real.cards)
                assert team.may_hold(who, other) == (not real.no_hold)
        acting = [team.acting for team in game.teams]
        end = game.play_round({})
        campaign = really_play(campaign, acting)
        for who in game.fighters.values() if not end else ():
            if campaign.contest.may_switch(who.id):
                attribute = best_scores(campaign.as_played(who.id)).attribute
                campaign = moves.switch(campaign, who.id, who.suit, attribute).campaign

    real = campaign.scene.contest
    assert (end, tuple(team.won for team in game.teams)) == (real.ending, real.rounds_won)
    for side, team in enumerate(game.teams):
        ids = [member.id for member in real.sides[side].members]
        before = sum(sum(real.opening[who].values()) for who in ids)
        after = sum(sum(campaign.as_played(who).chariot.suits.values()) for who in ids)
        assert team.net(prize=end.winner == side) == after - before
