import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from mvm_desktop.model.cards import COURTS, DECK, Card


def shown(player):
    return [card.name for card in player.screen.gallery.items]


@pytest.mark.parametrize("zoom", [100, 115])
def test_it_works_by_keyboard_with_no_campaign(launch, zoom):
    player = launch(at="deck", zoom=zoom)
    assert len(shown(player)) == 78 and player.fits() and not player.context.store.has_campaign
    player.press("Right", "Return")
    assert player.screen.card is DECK[1] and player.sees("2 of 78") and player.fits()
    player.press("Left", "Left")
    assert player.sees("King of Wands") and player.sees("An enemy who would own you")
    player.press("Escape", "s", "t", "a", "r")
    assert shown(player) == ["The Star"] and player.sees("Fate: Prophet of the Lost")


def test_search_and_filters(launch):
    player = launch(at="deck")
    player.type("Search the cards", "charioteer")
    assert {"The Chariot", "Strength"} <= set(shown(player))
    player.type("Search the cards", "kn c")
    assert shown(player) == ["Knight of Cups"]
    player.click("Show: Wands")
    player.click("Show all the cards")
    player.click("Show: Courts")
    assert player.screen.gallery.items == list(COURTS)


def test_meanings_come_from_the_campaigns_ruleset(launch, campaign):
    omens = {**campaign.ruleset.omens, Card.named("Death"): "<b>Écume</b> " * 900}
    player = launch(replace(campaign, ruleset=replace(campaign.ruleset, omens=omens)), at="deck")
    player.type("Search the cards", "ecume")
    assert shown(player) == ["Death"] and player.sees("<b>Écume</b>") and player.fits()


def test_the_wheel_glides(launch, qtbot):
    gallery = launch(at="deck", reduced_motion=False).screen.gallery
    bar, stops, point = gallery.verticalScrollBar(), [], QPointF(50, 50)
    bar.valueChanged.connect(stops.append)
    turn = QWheelEvent(
        point, point, QPoint(), QPoint(0, -240), Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False,
    )  # fmt: skip
    QApplication.sendEvent(gallery.viewport(), turn)
    assert not stops
    qtbot.waitUntil(lambda: bar.value() == gallery.gridSize().height())


def test_print_and_play_has_a_button(launch):
    player = launch(at="deck")
    player.click("Print and play")
    assert type(player.top).__name__ == "Preview"


def test_the_window_shrinks_again_from_a_large_screen(launch):
    player = launch(at="deck")
    player.window.resize(1920, 1080)
    player.press("Return", "Escape")
    player.window.resize(1280, 680)
    player.settle()
    assert player.fits()
