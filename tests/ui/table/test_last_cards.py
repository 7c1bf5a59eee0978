"""A last card needs no look at the hand, and the table leads on to the next prepared scene."""

from mvm_desktop.model.preparation import actions as preparing
from tests.support.contests import call_off, contest, faces, play_round
from tests.ui.table.conftest import HANDS

LAST = "Play the last card"


def after_five_rounds(launch, campaign, **terms):
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"], HANDS, **terms))
    for _ in range(5):
        assert not player.sees(LAST)
        play_round(player)
    return player


def test_the_last_round_is_three_presses_with_no_hand_uncovered(launch, campaign):
    player = after_five_rounds(launch, campaign)
    for _ in range(2):
        player.press("Return")
        assert not player.screen.table.board.state.seats
        assert not faces(player) & {"5 of Cups", "8 of Swords"}
    player.press("Return")
    last = player.campaign.scene.contest.rounds[5]
    assert [str(each.card) for each in last.plays.values()] == ["5 of Cups", "8 of Swords"]


def test_a_last_card_can_still_be_looked_at_and_taken_back(launch, campaign):
    player = after_five_rounds(launch, campaign)
    player.click(f"{LAST} for Makarakan")
    player.click("Take back Makarakan")
    player.click("Show Makarakan")
    assert "5 of Cups" in faces(player) and not player.sees(f"{LAST} for Makarakan")


def test_one_who_could_hold_their_last_card_still_chooses_in_secret(launch, campaign):
    assert not after_five_rounds(launch, campaign, holding="freely").sees(LAST)


def test_the_ending_offers_a_prepared_scene_without_naming_it(launch, duel):
    prepared = preparing.add_scene(duel).campaign
    player = launch(preparing.edit_scene(prepared, 1, name="Obsidian stair").campaign)
    call_off(player)
    assert not player.sees("Obsidian")
    player.click("Next scene")
    assert player.campaign.scene.name == "Obsidian stair" and player.sees("Set up a contest")


def test_with_nothing_prepared_there_is_no_next_scene(launch, duel):
    call_off(player := launch(duel))
    assert player.sees("Next contest") and not player.sees("Next scene")


def test_an_ending_tells_both_omens(launch, campaign):
    majors = {"Makarakan": "The Tower", "Senneth": "Death"}
    player = launch(contest(campaign, *([name] for name in majors), HANDS))
    spare = ([card for card in HANDS[name] if card != major] for name, major in majors.items())
    for cards in (*zip(*spare, strict=True), majors.values()):
        play_round(player, *cards)
    assert player.sees("Next contest")
    assert player.sees("The Tower, for Makarakan") and player.sees("Death, for Senneth")
