from fractions import Fraction
from itertools import permutations, product
from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.campaign import Secrecy
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart import roll
from mvm_desktop.model.heart.roll import Conflict, Die, Reroll
from mvm_desktop.model.limits import MAX_TEXT
from tests.support.heart_campaigns import FRANK, IXCHANE, ORU, having, in_contest

FACES = range(1, 11)
EVERY_START = pytest.mark.parametrize(("score", "way"), list(product(range(1, 10), Declaration)))
ORDERS = [order for size in range(3) for order in permutations(Reroll, size)]


def wins(score, way, face):
    return face <= score if way is Declaration.HEART else face > score


def first(campaign, face, way=Declaration.HEART, who=FRANK, words=""):
    return heart_actions.roll(campaign, who, Conflict.AID, way, face, words)


def again(campaign, face, reroll):
    return heart_actions.reroll(
        campaign, Die(face, reroll, "Aggressive" * (reroll is Reroll.TRAIT))
    )


@EVERY_START
def test_every_face_in_every_order_of_rerolls(campaign, score, way):
    start = having(campaign, heart=score, plot_points=4)

    def follow(change, faces, used):
        now, won = change.campaign, wins(score, way, faces[-1])
        legal = [r for r in Reroll if r not in used and not (r is Reroll.TRAIT and won)]
        points = 4 - 3 * (Reroll.POINTS in used)
        assert change.secrecy is Secrecy.SHOWS
        assert (now.roll is not None) == bool(legal)
        if legal:
            part = now.characters[FRANK].heart
            assert (part.heart, part.plot_points, change.entries) == (score, points, ())
            assert list(now.roll.rerolls(part)) == legal
        end = heart_actions.accept(now) if legal else change
        part, moved = end.campaign.characters[FRANK].heart, 1 if way is Declaration.HEART else -1
        assert (part.heart, part.plot_points) == (score + moved * won, points + won)
        assert part.finale_pending == (part.heart in (0, 10))
        assert [each.hearts[FRANK][1] for each in end.entries] == [part.heart]
        orders = {used}
        for reroll in Reroll:
            if reroll in legal:
                for face in FACES:
                    orders |= follow(again(now, face, reroll), (*faces, face), (*used, reroll))
            else:
                with pytest.raises(Refused):
                    again(now, 1, reroll)
        return orders

    seen = set().union(*(follow(first(start, face, way), (face,), ()) for face in FACES))
    assert seen == set(ORDERS)


@EVERY_START
def test_the_chances_equal_a_full_enumeration(score, way):
    assert list(roll.succeeding(score, way)) == [f for f in FACES if wins(score, way, f)]
    for rerolls in range(3):
        throws = list(product(FACES, repeat=rerolls + 1))
        good = sum(any(wins(score, way, face) for face in throw) for throw in throws)
        shown = roll.percent(score, way, rerolls)
        assert Fraction(shown.removesuffix("%")) == Fraction(100 * good, len(throws))


def test_the_die_has_ten_faces():
    chance = Random(1)
    assert {roll.d10(chance) for _ in range(200)} == set(FACES)


def test_a_die_with_no_reroll_stands_at_once(campaign):
    assert first(having(campaign, plot_points=2), 1).campaign.roll is None
    assert first(having(campaign, traits=("", " ")), 10).campaign.roll is None


def test_the_point_being_earned_cannot_pay_for_its_own_reroll(campaign):
    waiting = first(having(campaign, plot_points=2), 10).campaign
    with pytest.raises(Refused, match="costs 3 plot points; Frank Mercado has 2"):
        again(waiting, 1, Reroll.POINTS)


def test_the_chronicle_tells_the_whole_roll(campaign):
    waiting = first(having(campaign, plot_points=3), 9, words=" He pays. ").campaign
    waiting = again(waiting, 8, Reroll.TRAIT).campaign
    (entry,) = again(waiting, 2, Reroll.POINTS).entries
    assert entry.title == "Frank Mercado tries to aid, out of Heart, and succeeds"
    assert entry.text.splitlines() == [
        "He pays.",
        "Needs 1 to 6. Rolled 9, then 8 with the trait “Aggressive”, then 2 for 3 plot points.",
        "Heart 6 → 7, earning a plot point.",
    ]


def test_bad_rolls_are_refused(campaign):
    waiting = first(campaign, 10).campaign
    for attempt, cause in (
        (lambda: first(campaign, 0), "Its 0 is 10"),
        (lambda: first(campaign, 11), "1 to 10"),
        (lambda: first(campaign, 1, who=1), "no Heart"),
        (lambda: first(campaign, 1, words="x" * (MAX_TEXT + 1)), "limit"),
        (lambda: first(waiting, 1, who=ORU), "Finish Frank"),
        (lambda: heart_actions.reroll(waiting, Die(1, Reroll.TRAIT, "Kind")), "traits"),
        (lambda: heart_actions.reroll(waiting, Die(1)), "each once"),
        (lambda: heart_actions.accept(campaign), "No roll"),
    ):
        with pytest.raises(Refused, match=cause):
            attempt()


def test_heart_in_a_contest_stands_in_for_the_roll(campaign):
    with pytest.raises(Refused, match="contest stands in"):
        first(in_contest(campaign, Declaration.HEART), 1, who=ORU)
    assert first(in_contest(campaign), 1, who=ORU).campaign.characters[ORU].heart.heart == 9


def points(campaign, *people):
    return [campaign.characters[who].heart.plot_points for who in people]


def test_a_gift_opens_a_reroll(campaign):
    waiting = first(having(campaign, ORU, plot_points=4), 10).campaign
    given = heart_actions.give(waiting, ORU, FRANK, 3).campaign
    assert points(given, ORU, FRANK) == [1, 3]
    assert points(again(given, 1, Reroll.POINTS).campaign, FRANK) == [1]


@pytest.mark.parametrize(("own", "oru", "ixchane"), list(product(range(4), repeat=3)))
def test_a_failure_waits_while_the_party_could_pay(campaign, own, oru, ixchane):
    for who, has in ((FRANK, own), (ORU, oru), (IXCHANE, ixchane)):
        campaign = having(campaign, who, plot_points=has)
    failed = again(first(campaign, 10).campaign, 10, Reroll.TRAIT).campaign
    assert (failed.roll is not None) == (own + oru + ixchane >= 3)
    assert bool(heart_actions.helpers(failed)) == (own < 3 <= own + oru + ixchane)
    assert (first(campaign, 1).campaign.roll is not None) == (own >= 3)


def test_no_wait_for_points_that_cannot_be_given_or_used(campaign):
    rich = having(having(campaign, traits=()), ORU, plot_points=6)
    for who, key in ((ORU, "retired"), (FRANK, "npc")):
        barred = rich.with_characters(replace(rich.characters[who], **{key: True}))
        assert first(barred, 10).campaign.roll is None
    given = heart_actions.give(first(rich, 10).campaign, ORU, FRANK, 3).campaign
    assert again(given, 10, Reroll.POINTS).campaign.roll is None


def test_giving_away_the_last_reroll_settles_the_die(campaign):
    waiting = first(having(campaign, plot_points=3), 1).campaign
    after = heart_actions.give(waiting, FRANK, ORU).campaign
    assert (after.roll, after.characters[FRANK].heart.heart) == (None, 7)


def test_bad_gifts_are_refused(campaign):
    rich = having(having(campaign, plot_points=2), IXCHANE, plot_points=999)
    gone, npc = (
        rich.with_characters(replace(rich.characters[ORU], **{key: True}))
        for key in ("retired", "npc")
    )
    for state, to, number, cause in (
        (rich, ORU, 3, "has 2"),
        (rich, ORU, -1, "has 2"),
        (rich, FRANK, 1, "another"),
        (rich, IXCHANE, 1, "999"),
        (gone, ORU, 1, "left play"),
        (npc, ORU, 1, "another player"),
    ):
        with pytest.raises(Refused, match=cause):
            heart_actions.give(state, FRANK, to, number)
