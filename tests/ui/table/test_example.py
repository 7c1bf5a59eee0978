from mvm_desktop.ui import app
from tests.support.contests import (
    card_point,
    faces,
    more,
    place_point,
    play_round,
    put_down,
    quick_contest,
)
from tests.support.player import Player


def test_dragging_the_worked_example_ends_on_wands_9_and_cups_3(launch):
    player = launch(example=True)
    assert player.sees("Drag 2 of Swords")
    player.drag(card_point(player, "2 of Swords"), place_point(player, 0))
    put_down(player, 1, "King of Swords")
    player.click("Reveal")
    assert player.sees("a court beats a number")
    play_round(player, "9 of Wands", "The Star")
    assert player.sees("Pain for whoever plays it") and player.sees("Change suit…")
    play_round(player, "Knight of Cups", "8 of Wands")
    player.type("Name of the Knight of Cups", "Arsake")
    player.press("Return")
    assert player.sees("Knight of Cups: Arsake")
    play_round(player, "10 of Wands", "7 of Swords")
    assert player.sees("Makarakan wins") and player.sees("Tame the beast")
    player.click("How it went…")
    assert player.sees("Wands 8 + Animal 3 + card 10 = 21")
    assert player.sees("Makarakan: Cups 2 → 3, Wands 7 → 9")
    player.click("Close")
    assert player.character("Makarakan").chariot.suits == {
        "Cups": 3,
        "Pentacles": 3,
        "Swords": 4,
        "Wands": 9,
    }
    assert player.sees("That is the whole game")


def test_the_example_never_alters_a_real_campaign(launch, campaign, tmp_path):
    player = launch(campaign, at="start")
    before = (tmp_path / "campaign.mvm").read_bytes()
    player.click("Play the example")
    player.drag(card_point(player, "Justice"), place_point(player, 0))
    put_down(player, 1)
    player.click("Reveal")
    assert player.sees("no longer the example")
    player.click("Leave the guide")
    assert player.campaign == campaign and (tmp_path / "campaign.mvm").read_bytes() == before


def test_a_new_user_has_a_card_in_hand_within_two_clicks(launch, home):
    player = launch()
    quick_contest(player)
    assert not faces(player)
    player.click("Show ")
    assert len(faces(player)) == 6
    assert player.context.store.document.path.parent == home / "campaigns"


def test_at_launch_the_cards_and_the_controls_are_there_together(qapp, qtbot):
    player = Player(qtbot, app.start(qapp, example=True))
    assert len(faces(player)) == 6 and player.sees("Undo") and player.sees("Drag 2 of Swords")
    player.settle()
    player.drag(card_point(player, "2 of Swords"), place_point(player, 0))
    assert player.campaign.contest.sides[0].move
    player.window.close()
    player.window.deleteLater()


def test_the_second_lesson_has_the_player_hold(launch):
    player = launch(example=True)
    player.press(*["Return"] * 20)
    player.click("One more lesson")
    assert player.sees("Turn on Hold")
    player.press("H", *["Return"] * 5)
    assert player.campaign.contest.rounds[0].pairs[0].reason == "hold"
    while player.campaign.contest:
        player.press("Return")
    assert player.sees("Makarakan wins") and player.sees("A hold is secret")


def test_open_hands_in_round_two_do_not_bring_back_round_one(launch):
    player = launch(example=True)
    play_round(player, "2 of Swords", "King of Swords")
    player.click("Show Makarakan")
    more(player, "Show every hand")
    player.click("Show every hand")
    assert player.sees("Round 2") and not player.sees("wins the round")
