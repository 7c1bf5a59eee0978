from itertools import product

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QScrollArea

from mvm_desktop.model.campaign import Game
from mvm_desktop.model.heart.genres import Genre
from mvm_desktop.storage.places import FOLDER, all_places, place_in, places_for
from mvm_desktop.ui import theme
from mvm_desktop.ui.widgets.place_backdrop import tone
from tests.support.contests import more

TEXT_COLOURS = ("text", "muted", "gold", "aqua", "coral", "neon", "heartless")


def luminance(colour):
    linear = (v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour)
    return sum(v * share for v, share in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def ground(player):
    board = player.screen.table.board
    return board.grab().toImage().pixelColor(2, board.height() // 2)


def test_every_place_has_a_light_wide_picture():
    assert {path.stem for path in FOLDER.glob("*.jpg")} == set(all_places())
    for place in all_places().values():
        with Image.open(place.path) as picture:
            assert picture.size == (2560, 1440) and place.path.stat().st_size < 300_000


@pytest.mark.parametrize("genre", Genre)
def test_the_places_follow_the_games_and_genre(duel, genre):
    both = replace(duel, quicksheet=replace(duel.quicksheet, genre=genre))
    heart = replace(both, games=(Game.MAIN_VOID_MAIN,))
    chariot = replace(both, games=(Game.CHARIOT,))
    assert {each.setting for each in places_for(heart)} == {genre}
    assert places_for(both) == places_for(chariot) + places_for(heart)
    assert place_in(heart, "").setting == genre
    assert place_in(both, "").key == place_in(both, "../unknown").key == "ringed-city"


@pytest.mark.parametrize("colours", [theme.DARK, theme.LIGHT])
def test_text_reads_over_any_colour_of_any_picture(qapp, colours):
    pixels = bytes(v for colour in product(range(0, 256, 5), repeat=3) for v in colour)
    picture = QImage(pixels, 52, 52 * 52, QImage.Format.Format_RGB888)
    tone(picture, dark=colours is theme.DARK)
    picture.convertTo(QImage.Format.Format_RGB888)
    data = bytes(picture.constBits())
    grounds = [luminance(data[i : i + 3]) + 0.05 for i in range(0, len(data), 3)]
    for name in TEXT_COLOURS:
        text = luminance(bytes.fromhex(getattr(colours, name)[1:])) + 0.05
        assert max(text / max(grounds), min(grounds) / text) >= 4.5, name


def test_a_place_is_chosen_at_the_table_and_undone(launch, duel):
    player = launch(duel, theme="dark")
    before = ground(player)
    more(player, "Choose the place")
    assert player.fits() and player.find("The ringed city").isChecked()
    assert not player.top.findChild(QScrollArea).horizontalScrollBar().maximum()
    player.click("The jungle")
    assert player.top is player.window and player.campaign.scene.place == "jungle"
    assert ground(player) != before
    player.press("Ctrl+Z")
    assert player.campaign.scene.place == "" and ground(player) == before


def test_our_own_picture_is_kept_upright_until_it_is_replaced(launch, duel, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (1500, 3000), "red").save(tmp_path / "hall.jpg", exif=exif)
    player = launch(duel, at="scene")
    player.click("Choose the place")
    player.click("Our own picture")
    player.choose_file(tmp_path / "hall.jpg")
    key = player.campaign.scene.picture

    player = launch(at="table", theme="dark")
    assert QImage.fromData(player.context.store.records.portrait(key)).size().toTuple() == (
        2560,
        1280,
    )
    assert ground(player).red() > 80 > ground(player).blue()
    more(player, "Choose the place")
    assert player.find("Our picture").isChecked()
    player.click("A temple")
    assert launch().context.store.records.portrait(key) == b""


def test_a_file_that_is_no_picture_is_refused_in_the_dialog(launch, duel, tmp_path):
    (tmp_path / "notes.png").write_text("Not a picture")
    player = launch(duel, at="scene")
    player.click("Choose the place")
    player.click("Our own picture")
    player.choose_file(tmp_path / "notes.png")
    assert player.top is not player.window and player.sees("notes.png is not a JPEG")
    assert player.campaign.scene == duel.scene
