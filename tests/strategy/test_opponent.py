from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks import opponent as benchmark
from mvm_desktop.model.cards import Card, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.chariot.views import seat
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.scene.state import POOL
from mvm_desktop.storage.bundled import ready_made
from mvm_desktop.strategy.opponent import Switch, choose_moves
from mvm_desktop.strategy.simulation import PATIENCE
from tests.support.strategy_contests import (
    beast,
    cards,
    contest,
    hero,
    positions,
    random_contest,
    redealt,
    turn,
    with_pool,
)

STRAIGHT, CUNNING = Computer.STRAIGHT, Computer.CUNNING


def played(campaign, first, second):
    for side, name in enumerate((first, second)):
        campaign = moves.put_down(campaign, side, Card.named(name)).campaign
    return moves.reveal(campaign).campaign


@pytest.mark.parametrize("style", Computer)
@pytest.mark.parametrize("holding", Holding)
@pytest.mark.parametrize("seed", range(4))
def test_choices_ignore_hidden_cards_deck_order_and_a_card_that_is_down(style, holding, seed):
    chance, side = Random(seed), seed % 2
    start = random_contest(chance, seed < 2, holding)
    for campaign in list(positions(start, [STRAIGHT] * 2, chance))[:-1][:4]:
        other = redealt(campaign, side, chance)
        assert other.scene.deck != campaign.scene.deck
        theirs = seat(other, 1 - side)
        for who in theirs.table.sides[1 - side].waiting:
            card = seat(other, 1 - side).free_cards(who)[0]
            hold = not who.no_hold and chance.random() < 0.5
            other = moves.put_down(other, 1 - side, card, hold, who.id).campaign
        assert turn(campaign, side, style, Random(1))[1:] == turn(other, side, style, Random(1))[1:]


@pytest.mark.parametrize("seed", range(12))
def test_the_rules_accept_every_choice_in_random_group_contests(seed):
    chance = Random(seed)
    styles = [CUNNING, chance.choice(list(Computer))]
    *_, end = positions(random_contest(chance), chance.sample(styles, 2), chance)
    assert end.scene.contest.ending


@pytest.mark.parametrize("seed", range(20))
def test_straight_never_holds_or_switches(seed):
    chance = Random(seed)
    start = random_contest(chance)
    *_, end = positions(start, [STRAIGHT] * 2, chance)
    assert all(play.card for each in end.scene.contest.rounds for play in each.plays.values())
    assert [m.suit for m in end.scene.contest.members] == [m.suit for m in start.contest.members]


def test_straight_plays_its_best_card():
    hand = cards("2 of Cups, The Star, Queen of Wands, 10 of Swords, Page of Cups, 3 of Wands")
    campaign = contest([hero()], [beast()], Random(0), {1: hand})
    assert turn(campaign, 0, STRAIGHT, Random(0))[2][0].card is Card.named("Queen of Wands")


def test_cunning_holds_its_last_card_to_outlast_the_other_side():
    campaign = contest([beast(cards=1)], [beast(wands=1, cards=2)], Random(0))
    *_, end = positions(campaign, [CUNNING, STRAIGHT], Random(0))
    assert end.scene.contest.rounds[0].plays[1].card is None
    assert end.scene.contest.ending.winner == 0


def test_cunning_spends_no_points_on_a_contest_that_it_cannot_win():
    campaign = contest([beast(wands=3, cards=1)], [beast(wands=30, cards=12)], Random(0))
    assert not turn(campaign, 0, CUNNING, Random(0))[2][0].hold


def test_cunning_leaves_a_spent_suit_and_a_weak_attribute_after_a_major():
    hand = cards("The Star, 2 of Swords, 3 of Swords, 4 of Cups, 5 of Cups, 6 of Pentacles")
    campaign = contest(
        [hero(wands=9, will=6)], [hero()], Random(0), {1: hand, 2: cards("Ace of Cups")},
        suit=Suit.CUPS, attribute=Attribute.BODY,
    )  # fmt: skip
    campaign = played(campaign, "The Star", "Ace of Cups")
    assert turn(campaign, 0, CUNNING, Random(0))[1] == [Switch(1, Suit.WANDS, Attribute.WILL)]


def test_cunning_keeps_scores_that_are_already_its_best():
    hand = cards("The Star, 2 of Swords, 9 of Wands, 4 of Cups, Page of Wands, 6 of Pentacles")
    staged = {1: hand, 2: cards("Ace of Cups")}
    campaign = played(contest([hero()], [hero()], Random(0), staged), "The Star", "Ace of Cups")
    assert turn(campaign, 0, CUNNING, Random(0))[1] == []


def test_cunning_varies_its_play_of_one_hand():
    hand = cards("4 of Wands, 9 of Wands, Page of Cups, Queen of Swords, 8 of Cups, The Sun")
    campaign = contest([hero(5, 3)], [hero(5, 3)], Random(0), {1: hand})
    choices = [turn(campaign, 0, CUNNING, Random(seed))[2][0] for seed in range(15)]
    assert len({each.card for each in choices if not each.hold}) > 1


def test_the_highest_scores_do_not_bring_endless_holding():
    campaign = contest([hero(999, 999)], [hero(999, 999)], Random(0))
    *_, end = positions(campaign, [CUNNING] * 2, Random(0))
    assert len(end.scene.contest.rounds) <= PATIENCE + 6


@pytest.mark.parametrize("style", Computer)
def test_the_pools_last_cards_go_one_each_to_those_who_do_not_go_without(style):
    pack = [beast(cards=1, power=power) for power in (1, 5, 3)]
    campaign = contest([hero()], pack, Random(0), together=True, holding=Holding.SHORT)
    pool = campaign.scene.hands[POOL][:2]
    campaign = with_pool(campaign, 2)
    decisions = turn(campaign, 1, style, Random(0))[2]
    assert {each.actor for each in decisions} == {3, 4}
    assert {each.card for each in decisions} == set(pool)


def at_random(campaign, side, chance):
    """Any legal changes of suit, cards and holds."""
    for who in seat(campaign, side).table.sides[side].waiting:
        by = who.scores
        if who.may_switch:
            suit = chance.choice([each for each in Suit if by.suits[each]])
            campaign = moves.switch(campaign, who.id, suit, by.attribute).campaign
        card = chance.choice(seat(campaign, side).free_cards(who))
        hold = not who.no_hold and chance.random() < 0.5
        campaign = moves.put_down(campaign, side, card, hold, who.id).campaign
    return campaign


@pytest.mark.parametrize(
    ("styles", "seed"),
    [
        *(((None, None), seed) for seed in range(20)),
        *((styles, seed) for seed, styles in enumerate(product([None, *Computer], repeat=2), 20)),
    ],
)
def test_a_partys_fight_ends_within_six_rounds_whoever_plays(styles, seed):
    chance, cast = Random(seed), [each for each in ready_made() if each.chariot]
    party = chance.sample([each for each in cast if not each.npc], 4)
    leader = next(each for each in cast if each.npc and not each.simple)
    beasts = chance.sample([each for each in cast if each.simple], 3)
    campaign = contest(party, [leader, *beasts], chance, together=True, holding=Holding.SHORT)
    while campaign.contest:
        for side, style in enumerate(styles):
            if style:
                campaign = turn(campaign, side, style, chance)[0]
            else:
                campaign = at_random(campaign, side, chance)
        campaign = moves.reveal(campaign).campaign
    assert len(campaign.scene.contest.rounds) <= 6


@pytest.mark.parametrize("style", Computer)
def test_real_cards_are_refused(style):
    campaign = contest([hero()], [beast()], Random(0))
    campaign = replace(campaign, scene=replace(campaign.scene, real_cards=True))
    with pytest.raises(Refused, match="real cards"):
        next(choose_moves(seat(campaign, 1, True), style, Random(0)))


@pytest.mark.parametrize(("name", "rival", "target"), benchmark.TARGETS)
def test_cunning_reaches_its_targets_on_a_few_deals(name, rival, target):
    assert sum(benchmark.mirrored(rival, seed) for seed in range(2000, 2015)) / 15 >= target
