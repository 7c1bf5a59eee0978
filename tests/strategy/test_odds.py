from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.stepwise import finish
from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.model.chariot.ruleset.tables import Holding
from mvm_desktop.model.chariot.views import seat, table_view
from mvm_desktop.model.errors import Refused
from mvm_desktop.strategy.odds import Forecast, Odds, forecast, round_odds
from tests.support.strategy_contests import (
    beast,
    cards,
    contest,
    hero,
    positions,
    random_contest,
    redealt,
)


def winner_against(campaign, side, card, answer):
    scene = campaign.scene
    rival = campaign.characters[campaign.contest.sides[1 - side].actor]
    hands = {**scene.hands, scene.hand_key(rival): (answer,)}
    campaign = replace(campaign, scene=replace(scene, hands=hands))
    campaign = moves.put_down(campaign, side, card).campaign
    campaign = moves.put_down(campaign, 1 - side, answer).campaign
    return moves.reveal(campaign).campaign.scene.contest.rounds[-1].winner


def with_cards(number):
    """A hero against a beast that has that many."""
    table = table_view(contest([hero()], [beast()], Random(0)))
    first, second = table.sides
    member = replace(second.actor, cards=number, hand_size=number, allowance=number)
    return replace(table, sides=(first, replace(second, members=(member,), actor=member)))


def estimate(first, second):
    return finish(forecast(table_view(contest(first, second, Random(0))), Random(0)))


@pytest.mark.parametrize("seed", range(10))
def test_round_odds_equal_an_enumeration_through_the_rules(seed):
    chance, side = Random(seed), seed % 2
    *game, _ = positions(random_contest(chance, together=False), [Computer.STRAIGHT] * 2, chance)
    campaign = chance.choice(game)
    view = seat(campaign, side)
    (hand,) = view.hands.values()
    answers = [card for card in DECK if card not in hand + campaign.scene.spent]
    for card in hand[:4]:
        winners = Counter(winner_against(campaign, side, card, each) for each in answers)
        odds = Odds(*(Fraction(winners[each], len(answers)) for each in (side, None, 1 - side)))
        assert round_odds(view, card) == odds
        assert round_odds(seat(redealt(campaign, side, chance), side), card) == odds


def test_the_best_court_never_loses_and_a_major_always_draws():
    hand = cards("King of Wands, The Star, 2 of Cups, 3 of Cups, 4 of Cups, 5 of Cups")
    view = seat(contest([hero()], [hero()], Random(0), {1: hand}), 0)
    assert round_odds(view, hand[0]) == Odds(Fraction(51, 72), Fraction(21, 72), Fraction(0))
    assert round_odds(view, hand[1]) == Odds(Fraction(0), Fraction(1), Fraction(0))


def test_a_real_card_is_not_counted_against_itself():
    campaign = contest([hero()], [hero()], Random(0))
    campaign = replace(campaign, scene=replace(campaign.scene, real_cards=True))
    assert round_odds(seat(campaign, 0), Card.named("King of Wands")).draw == Fraction(22, 77)


def test_equals_have_even_chances():
    result = estimate([hero(5, 3)], [hero(5, 3)])
    assert result.wins[0] == pytest.approx(result.wins[1], abs=0.08)
    assert result.cost[0] == pytest.approx(result.cost[1], abs=0.4)
    assert 0.8 < sum(result.wins) <= 1


def test_a_beast_with_too_few_cards_and_points_cannot_win():
    result = estimate([hero()], [beast(wands=2, cards=2, power=9)])
    assert result.wins == (1, 0)


def test_a_sure_winner_gains_on_average_and_the_loser_pays():
    result = estimate([beast(wands=9, cards=6, power=50)], [beast(wands=2, cards=2)])
    assert result.wins == (1, 0)
    assert result.cost[0] < -1
    assert 0 < result.cost[1] <= 2


def test_scores_at_the_top_cannot_gain():
    assert min(estimate([hero(999, 999)], [hero(999, 999)]).cost) >= 0


def test_allies_help():
    alone, pack = (estimate([hero()], [beast()] * size).wins[1] for size in (1, 3))
    assert alone < 0.5 < pack


def test_a_side_with_no_cards_loses():
    result = finish(forecast(with_cards(0), Random(0)))
    assert result == Forecast((1, 0), (0, 0), (1, 0))


def test_free_holding_also_gives_the_chance_against_someone_who_never_holds():
    result = estimate([hero()], [beast(power=5)])
    assert result.wins[1] < 0.3 < 0.7 < result.wins_unheld[1]


def test_short_holding_gives_a_beast_less_hope_the_fewer_cards_it_has():
    def hope(cards):
        start = contest([hero()], [beast(cards=cards, power=5)], Random(0), holding=Holding.SHORT)
        return finish(forecast(table_view(start), Random(0))).wins[1]

    assert 0 == hope(2) < hope(4) < hope(5) < 0.5 < hope(6)


def test_hands_that_the_deck_cannot_fill_are_refused():
    with pytest.raises(Refused, match="need 79 cards"):
        finish(forecast(with_cards(73), Random(0)))
