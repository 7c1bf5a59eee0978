from random import Random

import pytest

from mvm_desktop.model import setting
from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from tests.support.heart_campaigns import MAKARAKAN, ORU, in_contest


def test_heart_cannot_be_put_away_while_it_is_at_stake(campaign):
    staked = in_contest(campaign, Declaration.HEART)
    with pytest.raises(Refused, match="Heart is at stake"):
        setting.play_games(staked, (Game.CHARIOT,))
    with pytest.raises(Refused, match="Heart is at stake"):
        setting.allow_heart_in_contests(staked, False)
    assert not setting.play_games(in_contest(campaign), (Game.CHARIOT,)).campaign.heart_in_contests


def test_chariot_put_away_deals_no_cards_and_lifts_no_suits(campaign):
    oru = campaign.characters[ORU]
    campaign = campaign.with_characters(oru.with_suits({**oru.chariot.suits, Suit.CUPS: 0}))
    campaign = scene_actions.start_scene(campaign, "", [MAKARAKAN]).campaign
    campaign = dealing.deal(campaign, Random(1)).campaign
    campaign = setting.play_games(campaign, (Game.MAIN_VOID_MAIN,)).campaign
    joined = scene_actions.join(campaign, [ORU], Random(1)).campaign
    assert (joined.characters, joined.scene.hands) == (campaign.characters, campaign.scene.hands)
    assert scene_actions.start_scene(campaign, "", [ORU]).campaign.characters == campaign.characters
