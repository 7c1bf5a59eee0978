from io import BytesIO
from random import Random

import pytest
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage

from mvm_desktop.model.errors import Refused
from mvm_desktop.model.look import FIELDS, PICTURE_SIZE, Look
from mvm_desktop.portraits.bust import bust_square
from mvm_desktop.portraits.catalogue import GROUPS
from mvm_desktop.portraits.choosing import random_look, variations
from mvm_desktop.portraits.drawing import Easel, finished_picture
from mvm_desktop.portraits.frame import card_image, shown_size
from mvm_desktop.portraits.geometry import BUST, Box
from mvm_desktop.sheets.fonts import TITLE_FACE
from mvm_desktop.storage.portrait import checked


def test_every_field_has_a_group():
    assert set(GROUPS) == set(FIELDS)


@pytest.mark.parametrize("field", GROUPS)
def test_every_part_draws_a_picture_of_its_own(field):
    group, easel = GROUPS[field], Easel()
    looks = list(variations(Look(), field).values())
    assert len(looks) == len(group.parts)
    if group.several:
        looks.append(Look())
    # Kept in a list, since the bits do not keep their image alive.
    images = [easel.draw(look, 160, group.crop) for look in looks]
    assert len({bytes(image.constBits()) for image in images}) == len(looks)


def test_a_picture_does_not_depend_on_what_was_drawn_before():
    chance, easel = Random(1), Easel()
    for _ in range(6):
        look = random_look(chance, "Our own")
        assert easel.draw(look, 120) == Easel().draw(look, 120)


def test_unknown_parts_and_colours_are_refused_by_name():
    with pytest.raises(Refused) as refusal:
        Easel().draw(Look(hair="snakes", skin="puce", body_marks=("gills",)), 100)
    assert len(refusal.value.problems) == 3
    assert "Hair: this version of the app has no “snakes”" in str(refusal.value)


def test_a_finished_picture_is_imported_untouched():
    data = finished_picture(Look())
    assert Image.open(BytesIO(data)).size == PICTURE_SIZE
    assert checked(data, "a file") == data


def test_a_bust_is_the_head_of_a_drawn_picture_and_all_of_a_photograph():
    bust = bust_square(QSize(*PICTURE_SIZE))
    assert bust.width() == bust.height() == 600
    assert bust_square(QSize(512, 512)).getRect() == (0, 0, 512, 512)


@pytest.mark.parametrize("size", [(512, 512), PICTURE_SIZE])
def test_the_frame_holds_any_picture_and_a_long_name(qapp, size):
    picture = QImage(*size, QImage.Format.Format_RGB32)
    picture.fill(QColor("red"))
    bare = card_image(picture, "", "", TITLE_FACE, 600)
    named = card_image(picture, "Макаракан " * 30, "<b>", TITLE_FACE, 600)
    assert named.pixelColor(175, 280) == QColor("red")
    assert named != bare
    # The words stay clear of the ornaments at each side.
    for left in (0, 350 - 22):
        assert named.copy(left, 0, 22, 600) == bare.copy(left, 0, 22, 600)


@pytest.mark.parametrize("height", range(300, 306))
def test_a_picture_of_the_shown_size_is_not_blurred(qapp, height):
    picture = QImage(shown_size(QSize(*PICTURE_SIZE), height), QImage.Format.Format_RGB32)
    picture.fill(QColor("black"))
    picture.setPixelColor(picture.rect().center(), QColor("white"))
    card = card_image(picture, "", "", TITLE_FACE, height)
    middle = [card.pixelColor(x, y).name() for x in range(60, 120) for y in range(100, 180)]
    assert set(middle) == {"#000000", "#ffffff"}


@pytest.mark.parametrize("field", ["hair", "headwear"])
def test_nothing_on_the_head_rises_out_of_the_bust(field):
    easel, above = Easel(), Box(BUST.left, BUST.top - 60, BUST.width, 60)
    bare = easel.draw(Look(), 60, above)
    for key, look in variations(Look(), field).items():
        assert easel.draw(look, 60, above) == bare, key


def test_a_stored_look_shows_one_mark_in_each_place():
    both, one = Look(head_marks=("cigarette", "scarf")), Look(head_marks=("scarf",))
    assert Easel().draw(both, 300) == Easel().draw(one, 300)
