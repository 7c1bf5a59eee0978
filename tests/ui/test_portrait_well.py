import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.support.player import COPY, MOVE, SHIFT


@pytest.fixture
def player(launch, campaign):
    player = launch(campaign, at="cast")
    player.context.navigation.go("cast", who=player.character("Makarakan").id)
    player.settle()
    yield player
    QApplication.clipboard().clear()


@pytest.mark.parametrize(("offered", "taken"), [(COPY | MOVE, COPY), (MOVE, None)])
@pytest.mark.parametrize("on_portrait", [True, False])
def test_a_drop_is_never_a_move(player, tmp_path, offered, taken, on_portrait):
    Image.new("RGB", (300, 300), "red").save(path := tmp_path / "me.avif")
    place = player.centre("Portrait") if on_portrait else QPoint(5, 5)
    assert player.drop(path, place, offered, SHIFT) == taken
    assert player.sees("Use this") == (on_portrait and taken == COPY)


@pytest.mark.parametrize("focus", ["Portrait", "Description"])
def test_a_picture_on_the_clipboard_is_pasted_as_the_portrait(player, focus):
    (picture := QImage(300, 200, QImage.Format.Format_RGB32)).fill(Qt.GlobalColor.red)
    QApplication.clipboard().setImage(picture)
    player.find(focus).setFocus()
    player.press("Ctrl+V")
    player.click("Use this")
    kept = player.context.store.records.portrait(player.character("Makarakan").portrait)
    assert QImage.fromData(kept).pixelColor(9, 9).getRgb()[:3] == pytest.approx((255, 0, 0), abs=5)


def test_a_right_click_offers_to_paste(player):
    (picture := QImage(300, 200, QImage.Format.Format_RGB32)).fill(Qt.GlobalColor.red)
    QApplication.clipboard().setImage(picture)
    place = player.centre("Portrait")
    QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.RightButton, pos=place)
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton)
    player.settle()
    assert player.sees("Use this")


def test_text_is_still_pasted_into_a_field(player):
    QApplication.clipboard().setText("A diver")
    player.type(field := player.find("Description", QLineEdit), "")
    player.press("Ctrl+V")
    assert field.text() == "A diver" and player.top is player.window
