"""One round: the bonuses, then the first line of the table that applies."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from mvm_desktop.model.cards import COURTS, DECK, Card, Suit
from mvm_desktop.model.character import Relationship
from mvm_desktop.model.chariot.round import BLOWS, Contestant, Reason, play, referee


def someone(wands=5, skill=3, adds=0, people=()):
    suits = dict.fromkeys(Suit, 2) | {Suit.WANDS: wands}
    related = tuple(Relationship(Card.named(str(each))) for each in people)
    return Contestant(0, "Someone", suits, Suit.WANDS, None, skill, adds, {}, related)


def duel(first, second):
    """The one pair, and each side's suits after it."""
    plays = [
        replace(each, by=replace(each.by, id=side)) for side, each in enumerate((first, second))
    ]
    played = referee([tuple(plays)])
    (pair,) = played.pairs
    return SimpleNamespace(
        winner=pair.winner, reason=pair.reason, plays=pair.plays, suits=tuple(played.suits.values())
    )


def played(by, card):
    return play(by, card and Card.named(card))


@pytest.mark.parametrize(
    ("card", "people", "gains"),
    [
        ("3 of Cups", [], {}),
        ("3 of Wands", [], {"Wands": 1}),
        ("King of Wands", [], {"Wands": 1}),
        ("Knight of Cups", ["Knight of Cups"], {"Cups": 1}),
        ("King of Wands", ["King of Wands"], {"Wands": 2}),
        ("Queen of Cups", ["Knight of Cups"], {}),
        ("The Star", [], {}),
        (None, [], {"Wands": -1}),
    ],
)
def test_bonuses_and_the_price_of_holding(card, people, gains):
    by = someone(people=people)
    assert played(by, card).suits == {k: v + gains.get(k, 0) for k, v in by.suits.items()}


@pytest.mark.parametrize(
    ("first", "second", "winner", "reason", "wands"),
    [
        (None, "2 of Cups", 1, Reason.HOLD, (4, 5)),
        (None, "The Star", 1, Reason.HOLD, (4, 5)),
        ("2 of Wands", None, 0, Reason.HOLD, (6, 4)),
        (None, None, None, Reason.HOLD, (4, 4)),
        ("King of Wands", "The Fool", None, Reason.MAJOR, (6, 5)),
        ("Page of Cups", "10 of Wands", 0, Reason.COURT, (5, 5)),
        ("Page of Cups", "Knight of Swords", 1, Reason.TOTAL, (4, 5)),
        ("Ace of Cups", "2 of Swords", 1, Reason.TOTAL, (4, 5)),
        ("4 of Wands", "4 of Cups", 0, Reason.TOTAL, (6, 4)),
        ("4 of Wands", "5 of Cups", 0, Reason.SUIT, (6, 4)),
        ("5 of Swords", "5 of Cups", None, Reason.TIE, (5, 5)),
    ],
)
def test_the_first_line_that_applies_decides(first, second, winner, reason, wands):
    result = duel(played(someone(), first), played(someone(), second))
    assert (result.winner, result.reason) == (winner, reason)
    assert tuple(each[Suit.WANDS] for each in result.suits) == wands


def test_a_total_is_suit_after_bonuses_and_skill_and_adds_and_card():
    assert played(someone(wands=7, skill=3, adds=2), "10 of Wands").total == 8 + 3 + 2 + 10


def test_a_court_beats_any_total():
    result = duel(played(someone(wands=900), "10 of Wands"), played(someone(), "Page of Cups"))
    assert (result.winner, result.reason) == (1, Reason.COURT)


def test_two_cards_in_suit_tie_at_equal_totals():
    result = duel(played(someone(skill=4), "2 of Wands"), played(someone(), "3 of Wands"))
    assert result.reason is Reason.TIE


PLAYS = st.builds(
    play,
    st.builds(
        someone,
        st.sampled_from([1, 2, 7, 998, 999]),
        st.integers(0, 9),
        st.integers(0, 5),
        st.lists(st.sampled_from(COURTS), max_size=8, unique=True),
    ),
    st.none() | st.sampled_from(DECK),
)


@given(PLAYS, PLAYS)
def test_sides_do_not_matter_and_only_a_beaten_card_costs_a_point(first, second):
    one, other = duel(first, second), duel(second, first)
    assert (one.reason, one.suits) == (other.reason, other.suits[::-1])
    assert {one.winner, other.winner} in ({None}, {0, 1})
    for side, (made, after) in enumerate(zip(one.plays, one.suits, strict=True)):
        beaten = one.reason in BLOWS and one.winner != side
        assert after[Suit.WANDS] == made.suits[Suit.WANDS] - beaten
        assert all(0 <= score <= 999 for score in after.values())
