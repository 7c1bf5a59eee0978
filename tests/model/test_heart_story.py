"""Pandoras, Finales and arcs."""

from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import finale, pandora
from mvm_desktop.model.heart.arc import arc
from mvm_desktop.model.heart.roll import Conflict
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene.actions import set_members
from tests.support.heart_campaigns import FRANK, IXCHANE, ORU, having, in_contest, oru_wins


def test_a_pandora_scene_is_named_for_it(campaign):
    change = pandora.frame(scene_actions.start_scene(campaign, "Docks", [ORU]).campaign, FRANK)
    scene = change.campaign.scene
    assert (scene.name, scene.members, scene.number) == ("Arrogance", (FRANK,), 2)
    assert [each.kind for each in change.entries] == [Kind.SCENE, Kind.PANDORA]


@pytest.mark.parametrize("call", [pandora.frame, pandora.bring_in])
def test_a_pandora_leaves_a_contest_alone(campaign, call):
    playing = in_contest(campaign)
    change = call(playing, ORU)
    assert change.campaign == playing
    assert [each.kind for each in change.entries] == [Kind.PANDORA]


def test_a_pandora_needs_writing_and_a_scene_to_enter(campaign):
    with pytest.raises(Refused, match="no Pandora"):
        pandora.frame(having(campaign, pandora=" "), FRANK)
    with pytest.raises(Refused, match="No scene"):
        pandora.bring_in(campaign, FRANK)


def test_how_long_ago(campaign):
    for _ in range(4):
        campaign = scene_actions.start_scene(campaign, "", []).campaign
    told = [pandora.how_long_ago(campaign, scene) for scene in (4, 3, 1, None)]
    assert told == ["this scene", "last scene", "3 scenes ago", "not yet"]
    assert pandora.how_long_ago(scene_actions.end_scene(campaign).campaign, 4) == "last scene"


def test_recasting_a_dealt_scene_loses_no_card(campaign):
    scene = set_members(
        oru_wins(in_contest(campaign)).campaign, [ORU, IXCHANE], Random(1)
    ).campaign.scene
    assert scene.members == (ORU, IXCHANE)
    assert len({*scene.deck, *scene.spent, *scene.hands[ORU], *scene.hands[IXCHANE]}) == 78


@pytest.mark.parametrize("score", [0, 10])
def test_a_delayed_finale_then_a_taken_one(campaign, score):
    due = scene_actions.start_scene(having(campaign, heart=score), "", [FRANK, ORU]).campaign
    with pytest.raises(Refused, match="not delayed"):
        finale.decide(due, FRANK, "", "It fails.")
    delayed = finale.delay(due, FRANK).campaign
    with pytest.raises(Refused, match="no more rolls"):
        heart_actions.roll(delayed, FRANK, Conflict.AID, Declaration.HEART, 1)
    decided = finale.decide(delayed, FRANK, "He runs.", "He falls.")
    assert (decided.campaign, decided.entries[0].narration) == (delayed, "He falls.")
    after = finale.take(delayed, FRANK, "The end.").campaign
    frank = after.characters[FRANK]
    assert (frank.retired, frank.heart.finale, after.scene.members) == (True, "The end.", (ORU,))
    with pytest.raises(Refused, match="cannot come back"):
        cast_actions.retire(after, FRANK, False)


def test_no_finale_before_its_time_or_during_a_contest(campaign):
    with pytest.raises(Refused, match="0 or 10, not 6"):
        finale.take(campaign, FRANK, "")
    playing = in_contest(having(campaign, ORU, heart=10))
    with pytest.raises(Refused, match="in a contest"):
        finale.take(playing, ORU, "")
    after = finale.take(oru_wins(playing).campaign, ORU, "").campaign
    assert after.characters[ORU].retired
    assert ORU not in after.scene.hands


def test_an_arc_starts_where_the_character_did(campaign):
    oru, prose = campaign.characters[ORU], "Heart 1 → 2, he says."
    plain = having(campaign, ORU, traits=())
    for change, hearts in (
        (heart_actions.roll(plain, ORU, Conflict.AID, Declaration.HEART, 1, prose), [8, 9]),
        (heart_actions.roll(plain, ORU, Conflict.AID, Declaration.HEART, 10, prose), [8, 8]),
        (cast_actions.edit(campaign, replace(oru, heart=replace(oru.heart, heart=10))), [8, 10]),
        (cast_actions.edit(campaign, replace(oru, heart=replace(oru.heart, plot_points=3))), [8]),
        (oru_wins(in_contest(campaign, Declaration.HEART)), [8, 9]),
        (oru_wins(in_contest(campaign, Declaration.HEARTLESS)), [8, 7]),
        (pandora.frame(campaign, ORU), [8, 8]),
    ):
        points = arc(change.campaign.characters[ORU], change.entries)
        assert [each.heart for each in points] == hearts
