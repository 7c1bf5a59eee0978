from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model import cast, creation, dealing, finale, moves, scenes, surprise
from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cards import COURTS
from mvm_desktop.model.character import HeartPart, Relationship
from mvm_desktop.model.limits import Refused
from mvm_desktop.model.soundness import faults
from tests.croupier import contest
from tests.hearts import FRANK, MAKARAKAN, ORU, having, in_contest


def drafted(campaign, who, game):
    campaign = creation.begin_part(campaign, who, game).campaign
    return surprise.surprise_character(campaign, Random(1)).campaign


def test_nothing_that_bears_on_a_round_changes_with_a_card_down(campaign):
    campaign = in_contest(campaign)
    down = moves.put_down(campaign, 0, campaign.scene.hands[ORU][0]).campaign
    oru = campaign.characters[ORU]
    related = cast.with_relationships(oru, map(Relationship, COURTS))
    for new in (related, cast.with_score(oru, "Heart", 2), cast.with_score(oru, "Body", 9)):
        assert cast.edit(campaign, new).campaign.characters[ORU] == new
        with pytest.raises(Refused, match="between rounds"):
            cast.edit(down, new)
    assert cast.define(down, ORU, oru.relationships[0].card, "Ysolde").campaign != down


def test_a_finale_fixes_the_scores_but_not_the_words(campaign):
    campaign = finale.take(having(campaign, heart=10), FRANK, "The end.").campaign
    frank = campaign.characters[FRANK]
    for change in ({"heart": 5}, {"plot_points": 9}, {"finale": None}):
        with pytest.raises(Refused, match="has had their Finale"):
            cast.edit(campaign, cast.with_heart(frank, **change))
    assert cast.edit(campaign, cast.with_heart(frank, pandora="Pride")).campaign != campaign


def test_a_draft_goes_with_its_owner_and_never_replaces_a_part(campaign):
    campaign = drafted(campaign, MAKARAKAN, Game.MAIN_VOID_MAIN)
    assert cast.delete(campaign, MAKARAKAN).campaign.draft is None
    assert cast.delete(campaign, ORU).campaign.draft == campaign.draft
    campaign = campaign.with_characters(replace(campaign.characters[MAKARAKAN], heart=HeartPart(8)))
    with pytest.raises(Refused, match="has gained that part"):
        creation.finish(campaign)


def test_a_promoted_npc_stays_in_the_scene_and_is_dealt_in_at_the_next_fill(campaign):
    who = campaign.named("Ash-wing")[0].id
    campaign = drafted(contest(campaign, ["Makarakan"], ["Ash-wing"]), who, Game.CHARIOT)
    with pytest.raises(Refused, match="is in a contest"):
        creation.finish(campaign)
    campaign = creation.finish(moves.call_off(campaign).campaign).campaign
    assert who in campaign.scene.members and not list(faults(campaign))
    assert len(dealing.fill_hands(campaign, [who], Random(1)).campaign.scene.hands[who]) == 6


def test_the_chronicle_says_that_someone_retired_has_left_the_scene(campaign):
    assert not cast.retire(campaign, ORU).entries
    (entry,) = cast.retire(scenes.start_scene(campaign, "", [ORU]).campaign, ORU).entries
    assert entry.title == "Oru Tal leaves the scene"


def test_dealt_relationships_are_new_until_the_courts_run_out(campaign):
    for seed in range(13):
        campaign = cast.deal_relationship(campaign, ORU, Random(seed)).campaign
    assert {each.card for each in campaign.characters[ORU].relationships} == set(COURTS)
    with pytest.raises(Refused, match="Every court"):
        cast.deal_relationship(campaign, ORU, Random(1))
