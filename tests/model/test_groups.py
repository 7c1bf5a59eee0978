from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.card_search import cards_matching
from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot import setup as contest_setup
from mvm_desktop.model.chariot.contest import Cause, Ending, Side, ending, side_out
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.model.scene import dealing
from mvm_desktop.model.scene.state import POOL
from tests.support.contests import contest


def who(campaign, name):
    return campaign.named(name)[0]


def with_suits(campaign, name, score):
    return campaign.with_characters(who(campaign, name).with_suits(dict.fromkeys(Suit, score)))


def played(campaign, *plays):
    for index, (name, card) in enumerate(plays):
        campaign = moves.name_actor(campaign, index, who(campaign, name).id).campaign
        campaign = moves.put_down(campaign, index, Card.named(card)).campaign
    return moves.reveal(campaign).campaign


@pytest.mark.parametrize(
    ("left", "right", "won", "expected"),
    [
        ([Cause.POINTS, None], [None], (0, 1), None),
        ([Cause.POINTS, Cause.CARDS], [None], (3, 0), Ending(1, Cause.CARDS)),
        (
            [Cause.POINTS, Cause.POINTS],
            [Cause.POINTS, Cause.CARDS],
            (3, 0),
            Ending(1, Cause.POINTS),
        ),
        ([Cause.CARDS], [Cause.POINTS, Cause.CARDS], (3, 2), Ending(0, Cause.ROUNDS)),
        ([Cause.POINTS], [Cause.POINTS, Cause.POINTS], (2, 2), Ending(None, Cause.STALEMATE)),
    ],
)
def test_how_a_group_goes_out(left, right, won, expected):
    assert ending(side_out(left), side_out(right), won) == expected


def test_only_those_who_acted_and_are_not_at_0_take_the_winners_point(campaign):
    hands = {
        "Senneth": ["2 of Swords"],
        "Makarakan": ["King of Cups"],
        "Ash-wing": ["King of Wands", "3 of Cups"],
    }
    game = contest(
        with_suits(campaign, "Senneth", 1),
        ["Makarakan", "Senneth", "Ixchane"],
        ["Ash-wing"],
        hands,
        together=False,
    )
    game = played(game, ("Senneth", "2 of Swords"), ("Ash-wing", "King of Wands"))
    with pytest.raises(Refused, match="cannot act"):
        moves.name_actor(game, 0, who(game, "Senneth").id)
    game = played(game, ("Makarakan", "King of Cups"), ("Ash-wing", "3 of Cups"))
    assert game.scene.contest.ending == Ending(0, Cause.CARDS)
    assert who(game, "Makarakan").scores()["Wands"] == 8
    assert who(game, "Senneth").scores()["Cups"] == 0
    assert who(game, "Ixchane") == who(campaign, "Ixchane")
    lifted = scene_actions.start_scene(game, "", [who(game, "Senneth").id]).campaign
    assert who(lifted, "Senneth").scores()["Cups"] == 1


def test_the_pool_grows_on_joining_and_keeps_its_cards_on_leaving(campaign):
    game = contest(campaign, ["Makarakan"], ["Flat-tooth"])
    game = scene_actions.join_copies(game, who(game, "Flat-tooth"), 2, Random(0)).campaign
    game = scene_actions.leave(game, who(game, "Flat-tooth 2").id).campaign
    assert len(game.scene.hands[POOL]) == 12
    ended = scene_actions.end_scene(moves.call_off(game).campaign).campaign
    assert ended.characters == campaign.characters


def test_a_simple_npc_set_against_the_others_has_its_own_hand(campaign):
    members = [
        contest_setup.best_scores(who(campaign, n)) for n in ("Makarakan", "Flat-tooth", "Ash-wing")
    ]
    game = contest_setup.start_contest(
        campaign, (Side(tuple(members[:2])), Side((members[2],))), Random(0)
    )
    sizes = {key: len(hand) for key, hand in game.campaign.scene.hands.items()}
    assert sizes == {members[0].id: 6, members[1].id: 4, POOL: 2}


def test_a_deal_that_needs_too_many_cards_is_refused_with_the_count(campaign):
    game = scene_actions.start_scene(campaign, "", list(campaign.characters)).campaign
    with pytest.raises(Refused, match="needs 84 cards, and only 78"):
        dealing.deal(game, Random(0))


def test_members_of_a_contest_are_protected(campaign):
    game = contest(campaign, ["Makarakan"], ["Flat-tooth"])
    her = who(game, "Makarakan")
    for action, message in (
        (lambda: cast_actions.delete(game, her.id), "in a contest"),
        (lambda: cast_actions.retire(game, her.id), "in a contest"),
        (lambda: cast_actions.edit(game, replace(her, chariot=None)), "in a contest"),
        (lambda: scene_actions.end_scene(game), "Finish the contest"),
        (lambda: cast_actions.edit(game, her.with_suits(dict.fromkeys(Suit, 0))), "to 0"),
    ):
        with pytest.raises(Refused, match=message):
            action()


def test_gains_stop_at_999(campaign):
    hands = {"Makarakan": ["Knight of Cups"], "Ash-wing": ["2 of Cups"]}
    game = contest(
        with_suits(campaign, "Makarakan", 998), ["Makarakan"], ["Ash-wing"], hands, together=False
    )
    game = played(game, ("Makarakan", "Knight of Cups"), ("Ash-wing", "2 of Cups"))
    assert who(game, "Makarakan").scores()["Cups"] == 999


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("kn c", "Knight of Cups"), ("K C", "King of Cups"), ("10w", "10 of Wands"),
        ("1 p", "Ace of Pentacles"), ("qs", "Queen of Swords"), ("two of cups", "2 of Cups"),
        ("star", "The Star"), ("high p", "The High Priestess"), ("judgment", "Judgement"),
        ("wheel", "Wheel of Fortune"), ("sun", "The Sun"), ("knw", "Knight of Wands"),
    ],
)  # fmt: skip
def test_shorthand_names_one_card(text, card):
    assert cards_matching(text) == [Card.named(card)]
