"""The whole interface grows with the window, and with the zoom."""

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from mvm_desktop.model.scene.actions import start_scene
from mvm_desktop.storage.settings import load_settings
from mvm_desktop.ui.widgets.pictures import CardPicture
from tests.support.contests import contest, faces, hand, play_round


def text_pixels():
    return QApplication.font().pixelSize()


@pytest.mark.parametrize(("size", "pixels"), [((1920, 1080), 21), ((3840, 2160), 42)])
def test_text_grows_with_the_window_and_shrinks_again(launch, campaign, size, pixels):
    player = launch(campaign, at="cast")
    player.context.navigation.go("cast", who=player.character("Senneth").id)
    player.resize(*size)
    assert text_pixels() == pixels and player.screen.editor.who == player.character("Senneth").id
    player.resize(1280, 680)
    assert text_pixels() == 16 and player.fits()


def test_resizing_keeps_typing_and_covers_a_hand(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"]))
    play_round(player)
    player.type("Narration", "Half a sent")
    player.click("Show Mak")
    player.resize(1920, 1080)
    assert not faces(player) & set(hand(player, 0))
    assert player.find("Narration").toPlainText() == "Half a sent"


def test_an_open_dialog_outlasts_a_resize(launch):
    player = launch()
    player.click("New campaign…")
    player.window.resize(1920, 1080)
    player.qtbot.wait(300)
    assert player.top is not player.window and text_pixels() == 16
    player.press("Escape")
    player.qtbot.waitUntil(lambda: text_pixels() == 21)


def test_zoom_stops_at_200_and_scrolls_to_every_control(launch, campaign):
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"]))
    player.press(*["Ctrl++"] * 4, *["Ctrl+="] * 4)
    assert text_pixels() == 32 and player.window.size().toTuple() == (1280, 680)
    assert player.window.findChild(QScrollArea).horizontalScrollBar().maximum()
    player.click("Show Senneth")
    assert len(faces(player)) == 6
    player = launch()
    player.press("Ctrl+-")
    assert player.context.settings.zoom == 175


def test_f11_fills_the_screen_and_gives_it_back(launch):
    player = launch()
    player.press("F11")
    assert player.window.isFullScreen()
    player.press("F11")
    assert not player.window.isFullScreen()


def test_larger_text_carries_over_as_a_zoom(home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(
        '{"larger_text": true, "open_hands": true, "theme": "light"}'
    )
    assert (load_settings().zoom, load_settings().theme) == (115, "light")


def test_a_hand_that_is_looked_at_grows_with_the_window(launch, campaign):
    def card_height(size):
        player = launch(contest(campaign, ["Makarakan"], ["Senneth"]), at="scene", size=size)
        player.click("Look at the hand of Makarakan")
        assert player.fits()
        return player.visible(CardPicture)[0].height() / text_pixels()

    assert card_height((1920, 1080)) == pytest.approx(card_height((1280, 680)), rel=0.01)


def test_a_screen_out_of_view_does_not_make_the_window_scroll(launch, campaign):
    player = launch(campaign, at="rules", size=(1920, 1080), zoom=175)
    alone = player.window.content.size()
    player.click("Setting")
    assert player.window.content.height() > alone.height()
    player.click("Rules")
    assert player.window.content.size() == alone


@pytest.mark.parametrize(
    ("place", "search", "words", "keys"),
    [
        ("rules", "Search the rules", "stalemate", ()),
        ("deck", "Search the cards", "queen", ("Return", "Right")),
        ("chronicle", "Search the chronicle", "senneth", ()),
    ],
)
def test_a_reader_who_zooms_keeps_their_place(launch, campaign, place, search, words, keys):
    player = launch(campaign, at=place)
    player.context.do(start_scene, "Senneth’s dream", [player.character("Senneth").id])
    player.type(search, words)
    player.press(*keys)
    screen, before = player.screen, player.screen.whereabouts()
    player.press("Ctrl++")
    assert player.screen is not screen and before["search"] == words
    assert player.screen.whereabouts() == before
