"""What is the GM's stays covered in the cast and the wizard."""

from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.creation import surprise
from mvm_desktop.model.creation.draft import Step
from tests.support.words_in_view import shown

ADMIRAL = 7


@pytest.fixture
def plotting(campaign):
    admiral = campaign.characters[ADMIRAL]
    played, secret, unnamed = admiral.relationships
    people = (
        replace(played, name="Known", played=True),
        replace(secret, name="SECRET name", note="SECRET note"),
        unnamed,
    )
    admiral = replace(cast_actions.with_relationships(admiral, people), notes="SECRET notes")
    return campaign.with_characters(admiral)


def editing(launch, campaign):
    player = launch(campaign)
    assert "SECRET" not in shown(player)
    player.context.navigation.go("cast", who=ADMIRAL)
    player.settle()
    return player


def test_unplayed_relationships_are_covered_with_the_notes(launch, plotting):
    player = editing(launch, plotting)
    assert "SECRET" not in shown(player) and "Known" in shown(player)
    player.click("Show notes")
    assert shown(player).count("SECRET") == 3
    player.type("Queen of Wands: name", "SECRET too")
    player.click("Cover notes")
    assert "SECRET" not in shown(player)
    assert player.campaign.characters[ADMIRAL].relationships[2].name == "SECRET too"
    player.click("Show notes")
    player.click("Undo")
    player.click("Behind the screen")
    assert "SECRET" not in shown(player)


def test_giving_an_npc_with_secrets_to_a_player_asks_first(launch, plotting):
    player = editing(launch, plotting)
    player.click("Played by: A player")
    player.press("Return")
    assert player.campaign == plotting and "SECRET" not in shown(player)
    assert player.find("Played by: The GM").isChecked()
    player.click("Played by: A player")
    player.click("Uncover it all")
    assert not player.campaign.characters[ADMIRAL].npc


def test_a_resumed_npc_is_covered_until_asked(launch, campaign):
    campaign = surprise.surprise_character(campaign, Random(1)).campaign
    campaign = creation_actions.set_npc(campaign, True).campaign
    card = campaign.draft.relationships[0].card
    campaign = creation_actions.describe_relationship(campaign, card, "name", "SECRET").campaign
    player = launch(campaign)
    player.click("Played by: A player")
    player.click("Cancel")
    for step in Step:
        player.click(f"Step: {step}")
        assert "SECRET" not in shown(player)
    player.click("Step: Relationships")
    player.click("Show the relationships")
    assert "SECRET" in shown(player)
    player.click("Cast")
    player.click("Behind the screen")
    player.click("Go on with")
    assert "SECRET" not in shown(player)


def test_an_npc_who_gains_a_part_is_covered_in_the_wizard(launch, plotting):
    player = editing(launch, plotting)
    player.click("Add a Heart part")
    assert player.window.place == "wizard" and "SECRET" not in shown(player)


def test_a_half_made_simple_npcs_note_is_covered(launch, campaign):
    player = launch(campaign)
    player.click("Simple NPC…")
    player.type("Note", "SECRET")
    player.click("Cancel")
    player.click("Simple NPC…")
    assert "SECRET" not in shown(player)
    player.click("Show the GM’s note")
    assert "SECRET" in shown(player)
