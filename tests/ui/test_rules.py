import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractSlider, QLineEdit, QListWidget

from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Attribute
from mvm_desktop.storage.bundled import default_ruleset
from mvm_desktop.ui.rules.editor import PAGES
from mvm_desktop.ui.rules.reference import Mark, topics


def page(player):
    return player.find("Rules text").toPlainText().replace("\xa0", " ")


def marks(ruleset):
    return {
        (passage.heading.text, phrase.text): phrase.mark
        for topic in topics(ruleset)
        for passage in topic.passages
        for line in passage.lines
        for phrase in line
    }


def test_the_reference_says_whose_each_value_is():
    shipped = default_ruleset()
    found = marks(shipped)
    assert Mark.YOURS not in found.values()
    assert found["Lemurian", "+3 Animal"] is Mark.LATER
    assert found["Lemurian", "Also Tribal."] is Mark.HOUSE
    assert found["Atlantean", "+3 Machines"] is Mark.HOUSE
    assert found["Invincible Charioteer", "Strength and The Chariot"] is Mark.DESIGNER
    assert found["The Star", "Pain for whoever plays it"] is Mark.DESIGNER
    assert found["Set the stakes", "The suit needs at least 1 point."] is Mark.HOUSE
    assert not any("[" in text or "{" in text for key in found for text in key)
    yours = [
        key for key, mark in marks(replace(shipped, hand_size=5)).items() if mark is Mark.YOURS
    ]
    assert len(yours) == 1 and "a hand of 5" in yours[0][1]


def test_f1_opens_the_reference_with_no_campaign_and_searches_it(launch):
    player = launch()
    player.press("F1")
    assert "Howard David Ingham" in page(player) and player.sees("Bankuei")
    player.type("Search the rules", "SLIP fourth")
    assert "8 of Swords" in page(player) and player.sees("1 rule found")
    player.type("Search the rules", "<b>zebra(")
    player.click("Clear the search")
    player.press("Tab", "Down")
    assert page(player).startswith("Characters") and not player.context.store.has_campaign
    player.click("Edit the tables")
    assert player.window.place == "tables" and player.context.store.has_campaign


@pytest.mark.parametrize("larger", [False, True])
def test_every_page_fits(launch, campaign, larger):
    player = launch(campaign, at="rules", zoom=115 if larger else 100)
    assert player.fits()
    player.click("Edit the tables")
    for name in PAGES:
        player.click(f"Table: {name}")
        assert player.fits(), name


def test_an_added_station_reaches_the_reference_and_the_wizard(launch, campaign):
    player = launch(campaign, at="tables")
    player.click("Table: Stations")
    player.click("Add a Station")
    player.type("Station’s name", "Sky <i>pirate")
    player.find("Machines", QAbstractSlider).setFocus()
    player.press("Right", "Right")
    player.click("Open: Muvian")
    player.click("Back to the rules")
    ruleset = player.campaign.ruleset
    assert ruleset.station("Sky <i>pirate").bonus == {Attribute.MACHINES: 2}
    assert [each.name for each in ruleset.cultures if "Sky <i>pirate" not in each.stations] == [
        "Muvian"
    ]
    player.type("Search the rules", "stations pirate")
    assert "Sky <i>pirate  YOURS" in page(player)
    player = launch(at="wizard")
    assert (player.campaign.ruleset, player.campaign.characters) == (ruleset, campaign.characters)
    player.click("Step: Station")
    assert player.sees("Sky <i>pirate")


def test_a_name_that_is_taken_is_explained_and_not_saved(launch, campaign):
    player = launch(campaign, at="tables")
    player.type("Culture’s name", "Muvian")
    player.context.store.flush_edits()
    assert player.sees("already a Culture called Muvian") and player.campaign == campaign
    player.type("Culture’s name", "Old ")
    player.context.store.flush_edits()
    assert player.find("Culture’s name").text() == "Old "


def test_half_typed_text_goes_to_the_row_it_was_typed_in(launch, campaign):
    player = launch(campaign, at="tables")
    player.type("Description", "First of all")
    player.find("Cultures", QListWidget).setFocus()
    player.press("Down")
    first, second = player.campaign.ruleset.cultures[:2]
    assert (first.text, second) == ("First of all", campaign.ruleset.cultures[1])


def test_points_that_cannot_be_spent_are_refused(launch, campaign):
    player = launch(campaign, at="tables")
    player.click("Table: Numbers")
    (most := player.find("Most in a suit")).setFocus()
    player.press("3", "Return")
    assert player.sees("16 suit points cannot be spent")
    assert (most.value(), player.campaign) == (7, campaign)


def test_undo_shows_the_page_that_it_changes(launch, campaign):
    player = launch(campaign, at="tables")
    player.click("Table: Fates")
    player.click("Second card")
    player.type("Find a card", "tower")
    player.press("Return")
    assert player.campaign.ruleset.fates[0].cards[1] is Card.named("The Tower")
    player.click("Table: Omens")
    player.click("Undo")
    assert player.sees("Second card: The Chariot") and player.campaign == campaign


def test_tables_are_exported_reset_and_imported(launch, campaign, tmp_path):
    player = launch(campaign, at="tables")
    player.click("Remove this Culture")
    player.click("Table: Omens")
    player.type(player.find("The Fool", QLineEdit), "A pratfall")
    player.click("Export…")
    player.choose_file(path := tmp_path / "ours.json")
    ours = player.campaign.ruleset
    assert (len(ours.cultures), ours.omens[Card.named("The Fool")]) == (4, "A pratfall")
    player.click("Reset…")
    player.click("Reset the tables")
    assert player.campaign == campaign
    player.click("Import…")
    player.choose_file(path)
    assert player.campaign.ruleset == ours
    path.write_text(path.read_text("utf-8").replace('"hand_size": 6', '"hand_size": 0'), "utf-8")
    player.click("Import…")
    player.choose_file(path)
    assert player.sees("“Hand size” is 0") and player.campaign.ruleset == ours
