"""A party's fight, with everyone at once."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QLabel

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot.contest import Computer
from tests.support.contests import contest, faces, hand, person_point, play_round, put_down

PARTY = ["Makarakan", "Oru Tal", "Ixchane", "Senneth"]
FOES = ["Admiral Thessaly Kor", "Flat-tooth", "Ash-wing", "Terrace lion"]


def facing(player):
    cast = player.campaign.characters
    return {cast[one].name: cast[other].name for one, other in player.campaign.contest.pairs}


def test_a_round_takes_two_looks_and_one_reveal(launch, campaign):
    player = launch(contest(campaign, PARTY, FOES))
    for show in ("Show Makarakan’s side", "Show Admiral"):
        player.click(show)
        while faces(player):
            player.press("Return")
    player.click("Reveal")
    assert len(player.campaign.contest.rounds[0].plays) == len(faces(player)) == 8


def test_dragging_a_person_changes_the_pairs_until_a_card_is_down(launch, campaign):
    player = launch(contest(campaign, PARTY[:2], FOES[1:3]))
    assert facing(player) == {"Makarakan": "Flat-tooth", "Oru Tal": "Ash-wing"}
    player.drag(person_point(player, "Makarakan"), person_point(player, "Ash-wing"))
    assert facing(player) == {"Makarakan": "Ash-wing", "Oru Tal": "Flat-tooth"}
    put_down(player, 1)
    player.drag(person_point(player, "Makarakan"), person_point(player, "Flat-tooth"))
    assert facing(player)["Makarakan"] == "Ash-wing"


def test_pairs_change_by_keyboard_too(launch, campaign):
    player = launch(contest(campaign, PARTY[:2], FOES[1:3]))
    for name in ("Makarakan’s card", "Ash-wing’s card"):
        player.tab_to(name)
        player.press("Return")
    assert facing(player)["Makarakan"] == "Ash-wing"


def test_allies_choose_in_any_order(launch, campaign):
    player = launch(contest(campaign, PARTY[:2], FOES[1:3]))
    player.click("Show Makarakan")
    player.drag(*[person_point(player, "Oru Tal")] * 2)
    own = player.campaign.scene.hand(player.character("Oru Tal"))
    assert faces(player) == set(hand(player, 0)) == {card.name for card in own}


def test_someone_joins_between_rounds(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Admiral Thessaly Kor"]))
    play_round(player)
    player.click("Someone joins")
    player.click("Join Makarakan")
    play_round(player)
    assert len(player.campaign.contest.rounds[1].pairs) == 2


def test_real_cards_are_named_for_each_member(launch, campaign):
    player = launch(contest(campaign, PARTY[:2], ["Flat-tooth"], real_cards=True))
    for name, card in (("Makarakan", "k c"), ("Oru Tal", "q c"), ("Flat-tooth", "2c")):
        player.type(f"The card that {name}", card)
        player.press("Return")
    player.click("Referee")
    assert player.campaign.contest.rounds[0].won == (2, 0)


def test_a_party_fights_the_computer_to_the_end(launch, campaign):
    player = launch(contest(campaign, PARTY, FOES, computer=Computer.STRAIGHT))
    while player.campaign.contest:
        while player.campaign.contest.waiting(0):
            put_down(player, 0)
        player.qtbot.waitUntil(lambda: player.sees("Reveal"))
        player.click("Reveal")
    assert len(player.campaign.scene.contest.rounds) <= 6 and player.sees("Next contest")


def test_hands_come_up_from_left_to_right(launch, campaign):
    player = launch(contest(campaign, PARTY, FOES[1:]))
    player.click("Show Makarakan’s side")
    across = []
    while faces(player):
        name = player.screen.table.board.state.choosing[0].scores.name
        across.append(person_point(player, name).x())
        put_down(player, 0)
    assert len(across) == 4 and across == sorted(across)


def test_whoever_chooses_in_a_crowd_sees_their_scores_and_relationships(launch, campaign):
    player = launch(contest(campaign, PARTY, FOES, {"Makarakan": ["Knight of Cups", "2 of Cups"]}))
    player.click("Show Makarakan’s side")
    assert player.sees("Wands 7 + Machines 6 = 13, against 12")
    cards = player.screen.table.board.cards
    marked = [key[2] for key, item in cards.items() if item.placed.badge]
    own = {each.card for each in player.character("Makarakan").relationships}
    assert marked and set(marked) == {card for card in own if str(card) in hand(player, 0)}


def test_a_tie_that_the_suit_breaks_says_so(launch, campaign):
    hands = {"Makarakan": ["2 of Cups"], FOES[0]: ["2 of Swords"]}
    player = launch(contest(campaign, PARTY[:2], FOES[:2], hands))
    play_round(player, "2 of Cups", "2 of Swords")
    assert player.sees("▼ In suit")


def test_allies_put_down_their_last_cards_together(launch, campaign):
    player = launch(contest(campaign, ["Makarakan", "Oru Tal"], ["Senneth", FOES[0]]))
    for _ in range(5):
        play_round(player)
    player.click("Play the last cards for Makarakan and Oru Tal")
    assert not player.campaign.contest.waiting(0) and player.campaign.contest.waiting(1)


@pytest.mark.parametrize("pairs", [2, 3])
def test_the_longest_scores_are_shown_whole_with_their_adds(launch, campaign, pairs):
    campaign = contest(campaign, PARTY[:pairs], FOES[:pairs])
    party, foes = campaign.contest.sides
    first = replace(party.members[0], suit=Suit.PENTACLES, attribute=Attribute.MACHINES, adds=2)
    party = replace(party, members=(first, *party.members[1:]))
    scene = replace(campaign.scene, contest=replace(campaign.contest, sides=(party, foes)))
    player = launch(replace(campaign, scene=scene))
    shown = {each.text() for each in player.visible(QLabel)}
    assert {"Pentacles 3 + Machines 6", "Adds +2"} <= shown
