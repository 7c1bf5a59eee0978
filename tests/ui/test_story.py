"""Things, points with a reason, omens and recaps, through the window."""

from random import Random

from PySide6.QtGui import QAction

from mvm_desktop.model.cast.actions import set_thing
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.scene.actions import start_scene
from tests.support.contests import contest, more, play_round
from tests.support.evening import CHARIOT, play_evening
from tests.support.heart_campaigns import MAKARAKAN


def latest(player, kind):
    return player.context.store.records.latest_entry(kinds=[kind])


def command(player, text):
    next(each for each in player.window.findChildren(QAction) if each.text() == text).trigger()
    player.settle()


def test_a_ticked_thing_is_named_at_the_table_and_can_be_put_down(launch, campaign):
    campaign = set_thing(campaign, MAKARAKAN, None, CHARIOT).campaign
    people = [MAKARAKAN, campaign.named("Flat-tooth")[0].id]
    player = launch(start_scene(campaign, "Aloft", people).campaign, at="table")
    player.click("Makarakan uses Sky-chariot (Speed)")
    assert player.sees("+ adds 9")
    player.click("Start the contest")
    assert player.sees("Sky-chariot (Speed) +9")
    assert "+ Sky-chariot (Speed) 9" in latest(player, Kind.CONTEST).text
    player.click("Edit Mak")
    player.click("Makarakan uses Sky-chariot (Speed)")
    player.type("The reason", "She leaps clear.")
    player.press("Return")
    assert not player.sees("Sky-chariot (Speed) +9")
    assert latest(player, Kind.SWITCH).narration == "She leaps clear."


def test_points_are_spent_with_a_reason_from_any_screen(launch, campaign):
    player = launch(campaign, at="rules")
    command(player, "Spend or gain points…")
    player.press("Return")
    player.find("Wands").setFocus()
    player.press("Left", "Left")
    player.type("The reason", "A spell of drowning")
    player.press("Return")
    entry = latest(player, Kind.POINTS)
    assert (entry.title, entry.narration) == ("Makarakan spends 2 Wands", "A spell of drowning")


def test_an_omen_at_the_table_leaves_the_round_as_it_was(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"]))
    play_round(player)
    before = player.campaign.scene
    more(player, "Draw an omen")
    assert player.sees(before.deck[0].name)
    player.type("What it foretells", "Storms")
    player.press("Escape")
    assert latest(player, Kind.OMEN).narration == "Storms"
    assert (player.campaign.scene.hands, player.campaign.contest) == (before.hands, before.contest)
    assert ("spent", before.deck[0]) in player.screen.table.board.cards


def test_an_omen_covers_any_hand(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"]))
    player.click("Show Mak")
    assert player.screen.table.board.state.seats
    player.press("Ctrl+D")
    assert player.sees("An omen") and not player.screen.table.board.state.seats


def test_a_latecomer_brings_a_thing_to_a_partys_fight(launch, campaign):
    campaign = set_thing(campaign, MAKARAKAN, None, CHARIOT).campaign
    player = launch(contest(campaign, ["Oru Tal", "Ixchane"], ["Senneth"]))
    player.click("Someone joins")
    player.click("Makarakan uses Sky-chariot (Armament)")
    player.click("Join Oru")
    assert player.sees("Sky-chariot (Armament) +6")
    assert "Sky-chariot (Armament) 6" in latest(player, Kind.COMINGS).text


def test_with_real_cards_the_omen_is_named(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"], real_cards=True), at="cast")
    before = player.campaign
    command(player, "Draw an omen")
    player.type("Find a card", "star")
    player.press("Return")
    assert player.sees("Pain for whoever plays it") and player.campaign == before


def test_a_recap_is_chosen_read_and_saved(launch, campaign, tmp_path):
    player = launch(campaign)
    play_evening(player.context.store.document, Random(3))
    player.click("Chronicle")
    player.click("Leave this out")
    player.click("Recap…")
    page = player.find("The recap")
    assert "Under the Harbour" in page.toPlainText() and "Next time" not in page.toPlainText()
    player.find("Recap of").setFocus()
    player.press("Down", "Down")
    assert "Over the Towers" in page.toPlainText() and "Harbour" not in page.toPlainText()
    assert "Round 1" not in page.toPlainText()
    player.click("With the arithmetic")
    player.click("Save as Markdown")
    player.choose_file(tmp_path / "recap.md")
    saved = (tmp_path / "recap.md").read_text()
    assert "Round 1" in saved and "Harbour" not in saved and "Next time" not in saved
    player.click("With the arithmetic")
    player.click("Print or PDF")
    player.qtbot.waitUntil(lambda: not player.top.busy)
    assert player.top.job.subject == "Recap" and len(player.top.job.pages) == 1
