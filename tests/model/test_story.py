"""Things in a contest, points with a reason, and omens."""

from random import Random

import pytest
from msgspec.structs import replace

from mvm_desktop.model.cards import DECK, Suit
from mvm_desktop.model.cast.actions import set_thing
from mvm_desktop.model.cast.corrections import spend_or_gain
from mvm_desktop.model.chariot import moves, setup
from mvm_desktop.model.chariot.turns import scores_of
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.invariants import faults
from mvm_desktop.model.scene.omen import draw_omen
from mvm_desktop.model.things import Add, Thing, uses
from tests.support.contests import contest
from tests.support.evening import CHARIOT
from tests.support.heart_campaigns import MAKARAKAN, ORU

ARM = Thing("Broken arm", (Add(-2),))


@pytest.fixture
def duel(campaign):
    for thing in (CHARIOT, ARM):
        campaign = set_thing(campaign, MAKARAKAN, None, thing).campaign
    return contest(campaign, ["Makarakan"], ["Senneth"])


def base(campaign):
    return scores_of(campaign, campaign.contest.member(MAKARAKAN)).base


def test_ticked_things_count_and_are_named(duel):
    change = moves.use_things(duel, MAKARAKAN, uses([CHARIOT, ARM])[1::2])
    assert base(change.campaign) == base(duel) + 9 - 2
    assert change.entries[0].text.endswith("+ Sky-chariot (Speed) 9 − Broken arm 2.")
    lost = set_thing(change.campaign, MAKARAKAN, CHARIOT, None)
    assert lost.entries[0].title == "Makarakan no longer has Sky-chariot"
    assert base(lost.campaign) == base(change.campaign)


def test_a_thing_is_used_once_and_only_by_its_owner(duel):
    for using in (uses([ARM, ARM]), uses([Thing("Cannon", (Add(9),))])):
        with pytest.raises(Refused, match="to use"):
            moves.use_things(duel, MAKARAKAN, using)


def test_a_tick_in_set_up_follows_the_sheet(duel):
    member = replace(setup.best_scores(duel.characters[MAKARAKAN]), using=tuple(uses([ARM])))
    worse = Thing(ARM.name, (Add(-4),))
    for new, using in ((worse, uses([worse])), (None, [])):
        edited = set_thing(duel, MAKARAKAN, ARM, new).campaign
        assert list(setup.still_legal(edited, member).using) == using


def test_things_are_chronicled_only_in_a_scene(campaign):
    assert not set_thing(campaign, MAKARAKAN, None, ARM).entries


def test_points_with_a_reason_are_no_correction(campaign):
    scores = campaign.characters[ORU].scores()
    changes = {Suit.CUPS: scores[Suit.CUPS] - 2, "Will": scores["Will"] + 1}
    change = spend_or_gain(campaign, ORU, changes, " A vow. ")
    (entry,) = change.entries
    assert (entry.kind, entry.narration) == (Kind.POINTS, "A vow.")
    assert entry.title == "Oru Tal spends 2 Cups and gains 1 Will"
    assert change.campaign.characters[ORU].scores() == scores | changes
    both = spend_or_gain(campaign, ORU, {**changes, "Heart": 1}, "A vow.")
    assert [each.kind for each in both.entries] == [Kind.POINTS, Kind.CORRECTION]
    with pytest.raises(Refused, match="Change the score"):
        spend_or_gain(campaign, ORU, scores, "Nothing")


def test_omens_never_touch_or_show_a_hand(duel):
    now = duel = moves.put_down(duel, 0, duel.scene.hands[MAKARAKAN][0]).campaign
    chance, drawn = Random(1), []
    for _ in range(200):
        change = draw_omen(now, chance)
        now, drawn = change.campaign, [*drawn, *change.entries[0].cards]
        assert (now.scene.hands, now.contest) == (duel.scene.hands, duel.contest)
        assert now.scene.spent[-1] is drawn[-1] and not list(faults(now))
    assert set(drawn) == set(duel.scene.deck)


def test_an_omen_before_any_deal_is_any_card(campaign):
    chance = Random(1)
    changes = [draw_omen(campaign, chance) for _ in range(900)]
    assert {each.entries[0].cards[0] for each in changes} == set(DECK)
    assert all(each.campaign is campaign for each in changes)
