"""Campaigns that release 1.0.0 left in the middle of something, taken up in the window."""

from tests.storage.formats.make import HERE
from tests.support.contests import faces


def test_a_contest_a_roll_and_the_wizard_all_carry_on(launch, format_1):
    player = launch(recent=(str(format_1),))
    player.click("Story so far")
    assert player.window.place == "table" and player.sees("Round 1: Ixchane wins the round")
    player.press("Escape")
    player.qtbot.waitUntil(lambda: player.sees("Reveal"))
    player.click("Reveal")
    assert "3 of Cups" in faces(player)
    player.click("Heart")
    player.click("Accept")
    player.context.navigation.go("wizard")
    assert player.find("Name").text() == "Half-made"
    campaign = launch().campaign
    assert len(campaign.contest.rounds) == 2 and campaign.roll is None


def test_a_contest_that_had_just_ended_shows_its_verdict(launch, tmp_path):
    (path := tmp_path / "ended.mvm").write_bytes((HERE / "1-ended.mvm").read_bytes())
    player = launch(recent=(str(path),))
    verdict = player.screen.table.board.verdict
    lines = [each.text() for each in player.visible(within=verdict) if hasattr(each, "wordWrap")]
    assert lines[:3] == [
        "Lady: of Ruta wins",
        "Open the gate",
        "Ash-wing ran out of cards.",
    ]
