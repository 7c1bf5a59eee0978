import pytest

from mvm_desktop import __version__
from mvm_desktop.storage import licences


def open_about(player):
    player.click("Menu")
    player.press("Up", "Up", "Return")
    return player


@pytest.mark.parametrize("larger", [False, True])
def test_about_credits_the_games_and_shows_each_licence(launch, larger):
    player = open_about(launch(zoom=115 if larger else 100))
    for text in (__version__, "Howard David Ingham", "Chris (“Bankuei”)", "unofficial"):
        assert player.sees(text)
    assert player.fits()

    player.click("Licences…")
    assert player.fits()
    shown = {}
    for _ in range((titles := player.find("Libraries")).count()):
        shown[titles.currentItem().text()] = player.find("Licence").toPlainText()
        player.press("Down")
    assert "SIL Open Font License" in shown["fontpkg-cinzel"]
    assert "LGPL" in shown["PySide6_Essentials"]
    assert "Secret Labs" in shown["pillow"]
    assert not {"mvm-desktop", "ruff", "pytest"} & set(shown)

    player.press("Escape")
    assert player.sees(__version__)
    player.click("Close")
    assert player.top is player.window


def test_a_packaged_app_shows_the_licences_that_it_carries(launch, tmp_path, monkeypatch):
    (tmp_path / "licences").mkdir()
    (tmp_path / "licences" / "libffi.txt").write_text("© A. Green <b>", encoding="utf-8")
    monkeypatch.setattr(licences, "ASSETS", tmp_path)
    player = open_about(launch())
    player.click("Licences…")
    assert player.find("Libraries").count() == 1
    assert player.find("Licence").toPlainText() == "© A. Green <b>"
