"""What a phone is told was done has been done, once, whatever the shared screen was showing."""

import pytest

from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.model.setting import choose_genre
from tests.support import phones
from tests.support.heart_campaigns import FRANK, IXCHANE, ORU, having
from tests.support.phones import BarePhone, switch_on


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
