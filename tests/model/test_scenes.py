from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.cards import DECK
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from tests.support.heart_campaigns import ORU


def test_someone_joins_in_person_once_and_then_as_copies_with_free_names(campaign):
    beast = campaign.named("Ash-wing")[0]
    campaign = campaign.with_characters(replace(campaign.characters[ORU], name="ASH-WING 1"))
    campaign = scene_actions.start_scene(campaign, "", []).campaign
    for _ in range(2):
        campaign = scene_actions.call_in(campaign, beast, 1, Random(1)).campaign
    names = [campaign.characters[who].name for who in campaign.scene.members]
    assert names == ["Ash-wing", "Ash-wing 2"]


def test_staging_needs_the_apps_cards_and_shuffling_needs_real_ones(campaign):
    own, real = (
        scene_actions.start_scene(campaign, "", [ORU], each).campaign for each in (False, True)
    )
    with pytest.raises(Refused, match="can be staged"):
        dealing.deal(real, Random(1), {ORU: DECK[:1]})
    with pytest.raises(Refused, match="its own spent cards"):
        dealing.shuffle_spent(own, Random(1))
