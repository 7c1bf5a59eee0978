from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from mvm_desktop.model.cards import DECK
from mvm_desktop.model.chariot.views import table_view
from mvm_desktop.model.errors import Refused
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
