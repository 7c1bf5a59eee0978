"""Screens are kept while out of view, so each must follow whatever happened meanwhile."""

import os
from random import Random

import pytest

from mvm_desktop.ui.navigation import PLACES
from tests.support.random_actions import random_action


@pytest.mark.parametrize("seed", range(int(os.environ.get("FOLLOWING_SEEDS", "2"))))
def test_every_screen_follows_any_change_and_any_undo(launch, campaign, seed):
    player, chance = launch(campaign), Random(seed)
    context, places = player.context, [*PLACES, *["table"] * 6, *["scene", "heart"] * 2]
    for _ in range(250):
        if (luck := chance.random()) < 0.25:
            context.navigation.go(chance.choice(places))
        elif luck < 0.32:
            context.navigation.go(
                chance.choice(["cast", "heart"]), who=chance.choice(player.campaign.cast).id
            )
        elif luck < 0.42:
            context.attempt(context.store.document.undo)
        else:
            context.do(random_action(player.campaign, chance))
        player.settle()
    # pytest-qt fails the test on any exception in a screen.
    assert context.store.document.file.load() == player.campaign != campaign
