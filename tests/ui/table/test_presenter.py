"""Who may see what, without a window."""

from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.ui.table.play.presenter import TablePresenter
from tests.support.contests import contest
from tests.support.heart_campaigns import IXCHANE


def uncovered(presenter, campaign):
    return set(presenter.present(campaign, campaign).seats)


def down(campaign, side):
    actor = campaign.characters[campaign.contest.sides[side].actor]
    return moves.put_down(campaign, side, campaign.scene.hand(actor)[0]).campaign


def after_a_round(campaign):
    return moves.reveal(down(down(campaign, 0), 1)).campaign


def test_one_hand_shows_at_a_time_and_only_when_asked_for(duel):
    presenter = TablePresenter()
    assert uncovered(presenter, duel) == set()
    for side in (0, 1):
        presenter.uncover(duel, side)
        assert uncovered(presenter, duel) == {side}
    presenter.cover()
    assert uncovered(presenter, duel) == set()


def test_a_card_down_covers_the_hand_and_taking_it_back_does_not_uncover_it(duel):
    (presenter := TablePresenter()).uncover(duel, 0)
    assert uncovered(presenter, down(duel, 0)) == set() == uncovered(presenter, duel)


def test_naming_another_to_act_covers_the_hand(campaign):
    game = contest(campaign, ["Makarakan", "Ixchane"], ["Senneth"], together=False)
    (presenter := TablePresenter()).uncover(game, 0)
    assert uncovered(presenter, moves.name_actor(game, 0, IXCHANE).campaign) == set()


def test_the_end_covers_every_hand_for_good(duel):
    (presenter := TablePresenter()).uncover(duel, 0)
    ended = moves.call_off(duel).campaign
    assert uncovered(presenter, ended) == set() and not presenter.uncover(ended, 0)


def test_against_the_computer_the_hand_comes_back_and_the_computers_never_shows(duel):
    solo = moves.hand_over(duel, (None, Computer.STRAIGHT)).campaign
    presenter = TablePresenter()
    assert not presenter.uncover(solo, 1) and presenter.uncover(solo, 0)
    assert uncovered(presenter, down(solo, 0)) == set()
    assert uncovered(presenter, after_a_round(solo)) == {0}


def test_a_result_stays_until_somebody_starts_on_the_next_round(duel):
    presenter, game = TablePresenter(), after_a_round(duel)
    assert presenter.present(game, game).showing_result
    presenter.uncover(game, 1)
    assert not presenter.present(game, game).showing_result


def test_open_hands_shows_both_and_real_cards_show_none(duel, campaign):
    (presenter := TablePresenter()).open_hands(duel)
    assert uncovered(presenter, duel) == {0, 1}
    presenter.cover()
    assert uncovered(presenter, duel) == set()
    real = contest(campaign, ["Makarakan"], ["Senneth"], real_cards=True)
    seats = TablePresenter().present(real, real).seats.values()
    assert [hand for each in seats for hand in each.hands.values()] == [(), ()]


def test_a_borrowed_pool_lacks_the_cards_that_its_other_users_have_put_down(campaign):
    campaign = contest(campaign, ["Makarakan", "Oru Tal"], ["Flat-tooth", "Ash-wing"])
    borrowed, other = (campaign.characters[each.id] for each in campaign.contest.sides[1].members)
    first, *rest = campaign.scene.hand(other)
    campaign = moves.put_down(campaign, 1, first, False, other.id).campaign
    presenter = TablePresenter()
    presenter.on_phones = frozenset({borrowed.id, other.id})
    presenter.uncover(campaign, 1, [borrowed.id])
    state = presenter.present(campaign, campaign)
    assert state.seats[1].free_cards(state.choosing[1]) == rest
