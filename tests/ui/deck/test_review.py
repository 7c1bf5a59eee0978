import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mvm_desktop.decks.deck import OWN_DECK, decks_folder
from mvm_desktop.model.cards import MAJORS, Card
from mvm_desktop.ui.heart.lit_card import LitCard
from tests.support.contests import contest, play_round
from tests.support.deck_folders import BLUE, GREEN, RED, is_colour, middle, pack, picture
from tests.support.player import LEFT

FOOL, MAGICIAN, PRIESTESS = MAJORS[:3]
FILES = {"fool.png": picture(RED), "who.png": picture(GREEN), "back.png": picture(BLUE)}


def drop(player, path):
    player.drop(path)
    return player.top


def point(pile, item):
    cell = pile.visualRect(pile.listing.index(pile.items.index(item)))
    return pile.viewport().mapTo(pile.window(), cell.center())


def carry(player, start, end, key=None):
    handle = player.top.windowHandle()
    QTest.mousePress(handle, LEFT, pos=start)
    for place in ((start + end) / 2, end):
        QTest.mouseMove(handle, place)
    if key:
        player.press(key)
    QTest.mouseRelease(handle, LEFT, pos=end)
    player.settle()


def finish(player):
    player.click("Import and use")
    player.qtbot.waitUntil(lambda: player.top is player.window, timeout=20_000)
    player.settle()
    return player.context.pictures.deck


def test_a_drop_is_reviewed_and_put_right_by_dragging(launch, tmp_path):
    player = launch(at="deck")
    review = drop(player, pack(tmp_path / "Mine.zip", FILES))
    slots, spares, pictures = review.slots, review.spares, review.matching.pictures
    assert player.sees("1 of 78 cards") and not decks_folder().exists()
    carry(player, point(spares, "who.png"), point(slots, PRIESTESS), key="Escape")
    assert PRIESTESS not in pictures and player.top is review
    carry(player, point(spares, "who.png"), point(slots, MAGICIAN))
    carry(player, point(slots, FOOL), point(slots, MAGICIAN))
    assert (pictures[FOOL], pictures[MAGICIAN]) == ("who.png", "fool.png")
    carry(player, point(slots, MAGICIAN), spares.mapTo(review, spares.rect().center()))
    deck = finish(player)
    assert is_colour(middle(deck.preview(FOOL)), GREEN) and not deck.has(MAGICIAN)
    assert player.find("Deck in use").currentText() == "Mine"
    assert launch().context.pictures.deck.folder == deck.folder


def test_the_menu_and_the_keyboard_do_the_same(launch, tmp_path):
    player = launch(at="deck")
    player.click("Import a deck")
    player.click("Choose a zip")
    player.choose_file(pack(tmp_path / "Mine.zip", FILES))
    review = player.top
    player.press("Return")
    player.type("Find a card", "10w")
    player.press("Return")
    assert review.matching.pictures[Card.named("10 of Wands")] == "fool.png"
    player.press("Delete")
    assert review.matching.spare == ["fool.png", "who.png"]


@pytest.mark.parametrize("zoom", [100, 115])
def test_bare_numbers_wait_for_their_order(launch, tmp_path, zoom):
    player = launch(zoom=zoom)
    review = drop(player, pack(tmp_path / ("W" * 60), [f"{n}.png" for n in range(1, 79)]))
    assert player.sees("0 of 78 cards") and player.fits()
    player.click("Lay them out")
    assert review.matching.pictures[Card.named("Ace of Wands")] == "23.png"


def test_a_broken_picture_is_named_and_left_out(launch, qtbot, tmp_path):
    player = launch()
    drop(player, pack(tmp_path / "Mine", {**FILES, "sun.png": b"?"}))
    qtbot.waitUntil(lambda: player.sees("The Sun is left out. sun.png is not a JPEG"))
    assert not finish(player).has(MAJORS[19])


def test_a_broken_deck_is_told(launch, tmp_path):
    player = launch()
    drop(player, pack(tmp_path / "Mine", {**FILES, "deck.toml": "["}))
    assert player.sees("deck.toml is broken")
    player.click("Match by names")
    assert player.top.matching.pictures[FOOL] == "fool.png"


def test_a_tarotdeck_can_be_dropped_or_chosen(launch, tmp_path):
    player, path = launch(at="deck"), pack(tmp_path / "Mine.tarotdeck", FILES)
    assert drop(player, path).matching.pictures[FOOL] == "fool.png"
    player.click("Cancel")
    player.click("Import a deck")
    player.click("Choose a zip")
    assert "*.tarotdeck" in player.top.selectedNameFilter()


@pytest.mark.parametrize(
    ("name", "words"), [("all.pdf", "is a PDF"), ("all.png", "many cards"), ("", "many cards")]
)
def test_a_sheet_of_cards_is_explained(launch, tmp_path, name, words):
    player = launch(at="deck")
    folder = pack(tmp_path / "Mine", ["all.pdf", "all.png"])
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(folder / name)])
    how = Qt.DropAction.CopyAction, dropped, LEFT, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(
            player.window.windowHandle(), kind(player.centre(player.screen), *how)
        )
    player.settle()
    assert player.sees(words)


@pytest.mark.parametrize("stop", ["Cancel", "quit"])
def test_stopping_an_import_leaves_nothing(launch, tmp_path, stop):
    player = launch()
    drop(player, pack(tmp_path / "Mine", [f"{card}.png" for card in MAJORS]))
    player.click("Import and use")
    assert player.find("Import progress") and list(decks_folder().iterdir())
    player.click(stop) if stop == "Cancel" else launch()
    assert not list(decks_folder().iterdir())


def test_decks_are_switched_and_removed_in_mid_contest(launch, campaign, tmp_path):
    player = launch(contest(campaign, ["Makarakan"], ["Senneth"]), at="table")
    before = player.campaign

    def backs_are_blue():
        cards = player.screen.table.board.cards.values()
        items = [item for item in cards if not (item.face or item.placed.picture)]
        images = [item.pixmap().toImage() for item in items]
        return {is_colour(each.pixelColor(each.rect().center()).getRgb(), BLUE) for each in images}

    drop(player, pack(tmp_path / "Mine", FILES))
    finish(player)
    assert backs_are_blue() == {True} and player.campaign == before
    play_round(player)
    player.context.navigation.go("deck")
    player.find("Deck in use").setFocus()
    player.press("Up")
    assert player.context.pictures.deck.folder == OWN_DECK
    player.press("Down")
    player.click("Remove this deck")
    player.click("Remove it")
    player.context.navigation.go("table")
    assert backs_are_blue() == {False} and not list(decks_folder().iterdir())


def test_screens_already_seen_take_up_the_new_deck(launch, campaign, tmp_path):
    frank = replace(campaign.named("Frank Mercado")[0], portrait="", look=None, face=FOOL)
    player = launch(campaign.with_characters(frank), at="rules")
    player.type("Search the rules", "fool")

    def pictures():
        player.click("Rules")
        rules = player.find("Rules text").grab().toImage()
        player.context.navigation.go("heart", who=frank.id)
        player.settle()
        return rules, player.visible(LitCard)[0].grab().toImage()

    before = pictures()
    assert pictures() == before
    drop(player, pack(tmp_path / "Mine.zip", FILES))
    finish(player)
    assert [old == new for old, new in zip(before, pictures(), strict=True)] == [False, False]
