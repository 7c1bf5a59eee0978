"""What a phone is told was done has been done, once, whatever the shared screen was showing."""

import pytest

from mvm_desktop.model.chariot.contest import Computer
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.model.setting import choose_genre
from mvm_desktop.strategy.opponent import choose_moves
from tests.support import phones
from tests.support.contests import contest
from tests.support.heart_campaigns import FRANK, IXCHANE, ORU, having
from tests.support.phones import HANDS, KOR, BarePhone, switch_on


def seated(player):
    switch_on(player)
    phone = BarePhone(player).join(player, phones.ORU)
    player.click("Done")
    return phone


@pytest.fixture
def elsewhere(launch, campaign):
    """The Heart screen was left at Oru, whose next die succeeds and stands at once."""
    player = launch(having(having(campaign, ORU, heart=5, plot_points=0), FRANK, plot_points=2))
    player.context.chance.choice = lambda faces: 1
    player.context.navigation.go("heart", who=ORU)
    player.context.navigation.go("cast")
    return player, seated(player)


def declare(player, phone):
    assert not phone.ask(do="Declare", who=ORU, declaration="Heart")
    return len(player.context.store.records.entries(kinds=[Kind.ROLL]))


def test_a_roll_is_shown_after_an_undo_that_concerned_someone_else(elsewhere):
    player, phone = elsewhere
    player.context.do(heart_actions.give, FRANK, IXCHANE)
    player.context.store.undo()
    player.context.store.redo()
    assert declare(player, phone) == 1
    assert player.screen.in_view() == (ORU,) and player.sees("Success")


def test_a_screen_that_is_being_replaced_does_not_roll_too(elsewhere):
    player, phone = elsewhere
    player.context.do(choose_genre, list(Genre)[-1])
    assert declare(player, phone) == 1 and player.sees("Success")


def test_a_roll_that_no_screen_takes_up_is_saved(elsewhere):
    player, phone = elsewhere
    player.context.phones.die_thrown.disconnect()
    assert declare(player, phone) == 1


def test_a_reveal_that_waits_for_the_computer_outlasts_other_changes(launch, campaign, monkeypatch):
    thinking = [True]

    def slowly(*arguments):
        while thinking:
            yield
        return (yield from choose_moves(*arguments))

    monkeypatch.setattr("mvm_desktop.ui.table.play.computer.choose_moves", slowly)
    start = contest(campaign, [phones.ORU], [KOR], HANDS, computer=Computer.CUNNING)
    player = launch(having(start, FRANK, plot_points=2), at="table")
    phone, round_1 = seated(player), {"contest": 1, "round": 1}
    assert not phone.ask(do="PutDown", who=ORU, card="The Tower", **round_1)
    assert not phone.ask(do="Reveal", **round_1)
    player.context.do(heart_actions.give, FRANK, IXCHANE)
    thinking.clear()
    player.qtbot.waitUntil(lambda: len(player.campaign.contest.rounds) == 1)
