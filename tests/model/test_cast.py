from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import COURTS
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import HeartPart, Relationship
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation import surprise
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart import finale
from mvm_desktop.model.invariants import faults
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from tests.support.contests import contest
from tests.support.heart_campaigns import FRANK, MAKARAKAN, ORU, having, in_contest


def drafted(campaign, who, game):
    campaign = creation_actions.begin_part(campaign, who, game).campaign
    return surprise.surprise_character(campaign, Random(1)).campaign


def test_nothing_that_bears_on_a_round_changes_with_a_card_down(campaign):
    campaign = in_contest(campaign)
    down = moves.put_down(campaign, 0, campaign.scene.hands[ORU][0]).campaign
    oru = campaign.characters[ORU]
    related = cast_actions.with_relationships(oru, map(Relationship, COURTS))
    for new in (
        related,
        cast_actions.with_score(oru, "Heart", 2),
        cast_actions.with_score(oru, "Body", 9),
    ):
        assert cast_actions.edit(campaign, new).campaign.characters[ORU] == new
        with pytest.raises(Refused, match="between rounds"):
            cast_actions.edit(down, new)
    assert cast_actions.define(down, ORU, oru.relationships[0].card, "Ysolde").campaign != down


def test_a_finale_fixes_the_scores_but_not_the_words(campaign):
    campaign = finale.take(having(campaign, heart=10), FRANK, "The end.").campaign
    frank = campaign.characters[FRANK]
    for change in ({"heart": 5}, {"plot_points": 9}, {"finale": None}):
        with pytest.raises(Refused, match="has had their Finale"):
            cast_actions.edit(campaign, cast_actions.with_heart(frank, **change))
    assert (
        cast_actions.edit(campaign, cast_actions.with_heart(frank, pandora="Pride")).campaign
        != campaign
    )


def test_a_draft_goes_with_its_owner_and_never_replaces_a_part(campaign):
    campaign = drafted(campaign, MAKARAKAN, Game.MAIN_VOID_MAIN)
    assert cast_actions.delete(campaign, MAKARAKAN).campaign.draft is None
    assert cast_actions.delete(campaign, ORU).campaign.draft == campaign.draft
    campaign = campaign.with_characters(replace(campaign.characters[MAKARAKAN], heart=HeartPart(8)))
    with pytest.raises(Refused, match="has gained that part"):
        creation_actions.finish(campaign)


def test_a_promoted_npc_stays_in_the_scene_and_is_dealt_in_at_the_next_fill(campaign):
    who = campaign.named("Ash-wing")[0].id
    campaign = drafted(contest(campaign, ["Makarakan"], ["Ash-wing"]), who, Game.CHARIOT)
    with pytest.raises(Refused, match="is in a contest"):
        creation_actions.finish(campaign)
    campaign = creation_actions.finish(moves.call_off(campaign).campaign).campaign
    assert who in campaign.scene.members and not list(faults(campaign))
    assert len(dealing.fill_hands(campaign, [who], Random(1)).campaign.scene.hands[who]) == 6


def test_the_chronicle_says_that_someone_retired_has_left_the_scene(campaign):
    assert not cast_actions.retire(campaign, ORU).entries
    (entry,) = cast_actions.retire(
        scene_actions.start_scene(campaign, "", [ORU]).campaign, ORU
    ).entries
    assert entry.title == "Oru Tal leaves the scene"


def test_dealt_relationships_are_new_until_the_courts_run_out(campaign):
    for seed in range(13):
        campaign = cast_actions.deal_relationship(campaign, ORU, Random(seed)).campaign
    assert {each.card for each in campaign.characters[ORU].relationships} == set(COURTS)
    with pytest.raises(Refused, match="Every court"):
        cast_actions.deal_relationship(campaign, ORU, Random(1))
