"""Qt fixes the screen's scale as it starts, so each scale is tried in a process of its own."""

import os
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget
from shiboken6 import delete, isValid

from mvm_desktop.decks.deck import Deck
from mvm_desktop.decks.pictures import CardPictures, card_size, read_picture
from mvm_desktop.model.cards import Card
from mvm_desktop.ui.widgets.pictures import CardPicture
from tests.support.contests import contest, play_round

CARD = Card.named("The Magician")


def grey(image):
    image = image.convertToFormat(image.Format.Format_RGBA8888)
    size = image.width(), image.height()
    return Image.frombytes("RGBA", size, bytes(image.constBits())).convert("L")


def detail(image):
    """How much of it a blur would change, away from the edges."""
    inside = image.crop((12, 12, image.width - 12, image.height - 12))
    return ImageStat.Stat(ImageChops.difference(inside, inside.filter(ImageFilter.SMOOTH))).rms[0]


def assert_sharp(player, centre, height):
    """The window shows nearly as much detail there as the drawing has at that size."""
    pictures, ratio = player.context.pictures, player.window.devicePixelRatioF()
    player.window.grab()
    player.qtbot.waitUntil(lambda: pictures.settled, timeout=30_000)
    size = card_size(round(height * ratio))
    corner = centre * ratio - QPoint(size.width() // 2, size.height() // 2)
    shot = player.window.grab().toImage().copy(*corner.toTuple(), *size.toTuple())
    drawing = read_picture(pictures.deck.original(CARD), size)
    # Resampling by half a pixel leaves about 0.5.
    assert detail(grey(shot)) > 0.7 * detail(grey(drawing))


def test_cards_are_sharp(launch, campaign):
    hands = {"Makarakan": [CARD.name]}
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"], hands), at="table")
    assert player.window.devicePixelRatioF() == float(os.environ.get("QT_SCALE_FACTOR", 1))
    play_round(player, CARD.name)
    board = player.screen.table.board
    pose = next(item.pose for item in board.cards.values() if item.face is CARD)
    assert_sharp(player, board.mapTo(player.window, pose.rect.center().toPoint()), pose.height)
    player.context.navigation.go("deck")
    player.type("Search the cards", "magician")
    for _ in ("beside the gallery", "full size"):
        picture = player.visible(CardPicture)[0]
        assert_sharp(player, player.centre(picture), picture.height())
        player.press("Return")


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_at_other_scales(scale):
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", f"{__file__}::test_cards_are_sharp"],
        env=os.environ | {"QT_SCALE_FACTOR": scale},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout


def test_pictures_can_go_with_their_owner_while_one_is_being_drawn(qapp):
    owner = QWidget()
    pictures = CardPictures(Deck(), owner)
    pictures.pixmap(Card.named("The Fool"), 1600, 1)
    assert not pictures.settled
    delete(owner)
    assert not isValid(pictures)
