"""A ready-made important NPC is found wherever someone can join a scene."""

from mvm_desktop.model.scene.actions import start_scene
from mvm_desktop.storage.bundled import new_campaign

KOR = "Admiral Thessaly Kor"


def ask_for_her(player):
    player.type("Find someone to join", "admiral")
    player.press("Return")
    return player.character(KOR)


def test_she_joins_the_cast_and_the_scene_as_herself(launch):
    player = launch(start_scene(new_campaign("Ours"), "The quay", []).campaign, at="scene")
    admiral = ask_for_her(player)
    assert not admiral.extra and player.campaign.scene.members == (admiral.id,)
    player.click("Undo")
    assert not player.campaign.characters


def test_she_waits_hidden_in_a_prepared_scene(launch):
    player = launch(new_campaign("Ours"), at="scene")
    player.click("Prepare scenes")
    player.type("Find someone to join", "admiral")
    player.press("Return")
    (who,) = player.campaign.preparation.scenes[0].people
    assert player.campaign.characters[who].name == KOR and not list(player.campaign.known)
