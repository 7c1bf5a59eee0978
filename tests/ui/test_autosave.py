"""Typing is saved before whatever comes next, with no help from the screen."""

from PySide6.QtWidgets import QLineEdit

from mvm_desktop.model.cast import actions as cast_actions
from tests.support.heart_campaigns import MAKARAKAN


def editing(launch, campaign):
    player = launch(campaign)
    player.context.navigation.go("cast", who=MAKARAKAN)
    player.type("Notes", "Half typed")
    assert player.character("Makarakan").notes != "Half typed"
    return player


def test_an_action_from_anywhere_saves_it_first(launch, campaign):
    player = editing(launch, campaign)
    player.context.store.do(cast_actions.duplicate, MAKARAKAN)
    assert player.character("Makarakan 2").notes == "Half typed"


def test_an_edit_of_the_same_character_does_not_write_over_it(launch, campaign):
    player = editing(launch, campaign)
    player.find("Wands").setValue(2)
    her = player.character("Makarakan")
    assert (her.notes, her.scores()["Wands"]) == ("Half typed", 2)


def test_leaving_the_field_saves_it(launch, campaign):
    player = editing(launch, campaign)
    player.press("Tab")
    assert player.character("Makarakan").notes == "Half typed"


def test_the_header_owns_up_to_refused_typing(launch, campaign):
    player = launch(campaign, at="tables")
    first, second = campaign.ruleset.cultures[:2]
    field = next(each for each in player.visible(QLineEdit) if each.text() == first.name)
    player.type(field, second.name)
    player.context.store.flush_edits()
    assert player.window.header.status.text() == "Typing not saved"
    player.type(field, "Mu")
    player.qtbot.waitUntil(lambda: player.window.header.status.text() == "Saved")
    assert player.campaign.ruleset.cultures[0].name == "Mu"
