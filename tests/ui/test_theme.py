import re
import shutil

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QStyleHints
from PySide6.QtWidgets import QApplication

from mvm_desktop.folders import ASSETS
from mvm_desktop.storage.settings import Settings
from mvm_desktop.ui import theme as ui_theme
from tests.support.contests import contest


@pytest.mark.parametrize("theme", ["system", "dark"])
def test_a_change_of_the_systems_colours_waits_for_an_open_dialog(
    launch, campaign, theme, monkeypatch
):
    player = launch(contest(campaign, ["Makarakan"], ["Oru Tal"]), theme=theme)
    screen = player.screen
    player.click("Concede for Makarakan")
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: Qt.ColorScheme.Light)
    QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    player.settle()
    assert player.screen is screen
    player.click("Concede")
    assert player.campaign.contest is None
    player.qtbot.waitUntil(lambda: (player.screen is screen) == (theme == "dark"))
    assert ui_theme.colours() is (ui_theme.DARK if theme == "dark" else ui_theme.LIGHT)


@pytest.mark.parametrize("folder", ["jo@barnard", "a (b) 'c' @text"])
def test_icons_are_found_under_any_folder(qapp, tmp_path, monkeypatch, folder):
    shutil.copytree(ASSETS / "icons" / "controls", tmp_path / folder / "icons" / "controls")
    monkeypatch.setattr(ui_theme, "ASSETS", tmp_path / folder)
    ui_theme.apply(qapp, Settings(), QSize(1280, 680))
    icons = re.findall(r'url\("(.*?)"\)', qapp.styleSheet())
    assert icons and not any(QImage(each).isNull() for each in icons)
