import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.support.contests import contest


@pytest.mark.parametrize("theme", ["system", "dark"])
def test_a_change_of_the_systems_colours_waits_for_an_open_dialog(launch, campaign, theme):
    player = launch(contest(campaign, ["Makarakan"], ["Oru Tal"]), theme=theme)
    screen = player.screen
    player.click("Concede for Makarakan")
    QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    player.settle()
    assert player.screen is screen
    player.click("Concede")
    assert player.campaign.contest is None
    assert (player.screen is screen) == (theme == "dark")
