import pytest

from tests.support.heart_campaigns import FRANK


@pytest.fixture
def sit(launch):
    """Opens the Heart screen on one character, by default with the group's own die."""

    def open_on(campaign, who=FRANK, real=True, **preferences):
        player = launch(campaign, at="heart", **preferences)
        player.context.navigation.go("heart", who=who)
        player.settle()
        if real:
            player.click("Our own die")
        return player

    return open_on
