from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import DECK
from mvm_desktop.model.cast import corrections
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chariot.ruleset import edits
from mvm_desktop.model.chariot.ruleset.tables import Table
from mvm_desktop.model.chariot.views import table_view
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation import surprise
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import finale, pandora
from mvm_desktop.model.invariants import faults
from tests.support.random_actions import random_action


@pytest.mark.parametrize("seed", range(20))
def test_every_card_is_accounted_for_and_every_score_is_in_range(campaign, seed):
    chance, rounds = Random(seed), 0
    for _ in range(400):
        with suppress(Refused):
            campaign = random_action(campaign, chance)(campaign).campaign
        assert not any(each.problems() for each in campaign.characters.values())
        if scene := campaign.scene:
            held = [card for hand in scene.hands.values() for card in hand]
            assert Counter([*scene.deck, *scene.spent, *held]) == Counter(DECK)
            assert set(scene.hands) - {0} <= set(scene.members) <= set(campaign.characters)
        if (table := table_view(campaign)) and not table.ending:
            rounds += len(table.rounds)
            left, right = ({each.hand_key for each in side.members} for side in table.sides)
            assert not left & right
            assert all(
                s.actor.cards and s.actor.scores.points and not s.actor.out for s in table.sides
            )
    assert rounds


def away_from_the_table(campaign, chance):
    who = chance.choice(list(campaign.characters))
    declaration, face = chance.choice(list(Declaration)), chance.randint(1, 10)
    return chance.choice(
        [
            partial(creation_actions.begin_again, who=who),
            partial(creation_actions.begin_part, who=who, game=chance.choice(list(Game))),
            partial(surprise.surprise_character, chance=chance),
            creation_actions.finish,
            partial(edits.remove_row, table=chance.choice(list(Table)), at=0),
            partial(corrections.correct, who=who, changes={"Heart": chance.choice([0, 1, 9, 10])}),
            partial(heart_actions.roll, who=who, conflict=None, declaration=declaration, face=face),
            heart_actions.accept,
            partial(pandora.frame, who=who),
            partial(finale.take, who=who, narration=""),
        ]
    )


@pytest.mark.parametrize("seed", range(10))
def test_no_action_leaves_a_campaign_that_opening_would_call_damaged(campaign, seed):
    chance = Random(seed)
    for _ in range(300):
        choose = chance.choice([random_action, away_from_the_table])
        with suppress(Refused):
            campaign = choose(campaign, chance)(campaign).campaign
        assert not list(faults(campaign))
