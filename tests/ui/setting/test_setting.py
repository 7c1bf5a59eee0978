import pytest

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.storage.bundled import new_campaign


def test_the_quicksheet_is_written_and_kept(launch, campaign):
    player = launch(campaign, at="setting")
    assert player.campaign.quicksheet.blank
    player.type("Where", "Old Detroit")
    player.click("Virtual reality")
    player.click("Androids is the focus")
    player.click("Androids tech level: Seamless")
    player.type("Androids in this world", "They vote")
    player.click("Samurai")
    player.type("The lord in this world", "Burn the bridge")
    assert player.sees("When is obedience wrong?")
    player.click("Cyberpunk")
    sheet = launch().campaign.quicksheet
    assert sheet.uses["The lord"].detail == "Burn the bridge"
    assert [pair for pair in sheet.answers() if pair[1]] == [
        ("Setting", "Cyberpunk"),
        ("Where", "Old Detroit"),
        ("Cybernetics", "Who, or what, am I?"),
        (
            "Androids (focus)",
            "What is human? Tech level: seamless (even they cannot be sure). They vote.",
        ),
    ]


def test_cyberpunk_keeps_one_element(launch, campaign):
    player = launch(campaign, at="setting")
    for name in ("Virtual reality", "Cybernetics", "Androids"):
        player.click(name)
    assert player.sees("at least one")
    assert player.find("Androids").isChecked()


def test_a_tech_level_is_undone(launch, campaign):
    player = launch(campaign, at="setting")
    player.click("Androids tech level: Crude")
    player.press("Ctrl+Z")
    assert not player.find("Androids tech level: Crude").isChecked()


def test_renaming_keeps_a_typed_space_and_is_one_undo(launch, campaign):
    player = launch(campaign, at="setting")
    for text in ("", "Neon", "Neon "):
        player.type("The campaign’s name", text)
        player.context.store.flush_edits()
        assert player.find("The campaign’s name").text() == text
    assert player.campaign.name == "Neon"
    player.click("Undo")
    assert player.find("The campaign’s name").text() == campaign.name


def test_an_unused_game_loses_its_screens(launch, campaign):
    player = launch(campaign, at="setting")
    tabs = player.window.header.tabs
    player.click("Heart in contests")
    assert player.campaign.heart_in_contests
    player.click("Main Void Main")
    assert (tabs["heart"].isVisible(), player.campaign.heart_in_contests) == (False, False)
    player.click("Chariot")
    assert player.campaign.games == (Game.CHARIOT,)
    assert player.find("Chariot").isChecked()
    player.click("Main Void Main")
    player.click("Chariot")
    assert (tabs["heart"].isVisible(), tabs["table"].isVisible()) == (True, False)
    assert not player.sees("Edit Chariot’s tables")


@pytest.mark.parametrize("genre", Genre)
def test_each_setting_fits(launch, campaign, genre):
    player = launch(campaign, at="setting", zoom=115)
    player.click(genre)
    assert player.campaign.quicksheet.genre is genre
    assert player.fits()
    assert not player.window.grab().isNull()


def test_filling_in_the_blanks_keeps_what_was_written(launch, campaign):
    player = launch(campaign, at="setting")
    player.click("Gangsters")
    player.type("Where", "Old Detroit")
    player.click("Fill in the blanks")
    assert player.campaign.quicksheet.where == "Old Detroit"
    assert player.find("When").toPlainText().startswith("1931")
    assert not player.sees("Fill in the blanks")


def test_a_campaign_of_one_game_can_take_up_the_other(launch):
    player = launch(new_campaign("Ours", [Game.MAIN_VOID_MAIN]), at="setting")
    player.click("Add another game")
    player.click("Chariot")
    assert player.campaign.games == tuple(Game)
