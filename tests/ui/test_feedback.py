"""Notices, searches that find nothing, and controls that cannot be used."""

import pytest
from PySide6.QtWidgets import QComboBox, QListView

from mvm_desktop.model.card_search import cards_matching
from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chariot.ruleset.tables import Table
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.ui.shell.notice import Notice
from mvm_desktop.ui.widgets.card_picker import pick_card
from mvm_desktop.ui.widgets.dialogs import tell
from tests.support.contests import contest


def test_a_notice_keeps_to_the_header_and_to_its_screen(launch, campaign):
    player = launch(campaign, at="cast")
    player.context.navigation.notice("The half-made character is discarded. Undo brings it back.")
    (notice,), header = player.visible(Notice), player.window.header
    assert notice.geometry().bottom() < header.height()
    assert notice.geometry().right() < header.tabs["cast"].x()
    player.click("Scene")
    assert not player.visible(Notice)


def test_a_notice_shows_in_the_dialog_unless_that_is_closing(launch, campaign):
    player = launch(campaign, at="cast")
    tell(player.window, "A dialog", "Some words")
    player.context.do(cast_actions.define, 1, Card.named("Knight of Cups"), "")
    player.settle()
    assert player.sees("Give that person a name") and not player.visible(Notice, player.window)
    player.context.navigation.notice("Saved it.")
    player.top.accept()
    player.settle()
    assert player.sees("Saved it.")


@pytest.mark.parametrize(
    ("text", "card"),
    [("3 coins", "3 of Pentacles"), ("q disks", "Queen of Pentacles"), ("10 rods", "10 of Wands"),
     ("3c", "3 of Cups"), ("ace of staves", "Ace of Wands"), ("st", "Strength")],
)  # fmt: skip
def test_other_names_for_the_suits(text, card):
    assert cards_matching(text)[0] is Card.named(card)


def test_an_empty_search_says_why(launch, campaign):
    player = launch(scene_actions.start_scene(campaign, "The Gate", [1]).campaign, at="scene")
    player.type("Find someone to join", "zzz")
    assert player.sees("Nobody has that name")
    pick_card(player.context, player.window, "Which?", print, [Card.named("The Tower")])
    for text, why in (("tower", "The Tower is already taken"), ("zzz", "No card has that name")):
        player.type("Find a card", text)
        assert player.sees(why) and not player.find("Choose").isEnabled()


@pytest.mark.parametrize("name", ["Makarakan leaves", "Our own real cards"])
def test_a_disabled_control_fades(launch, campaign, name):
    player = launch(contest(campaign, ["Makarakan"], ["Oru Tal"]), at="scene", theme="dark")
    control = player.find(name)

    def brightest():
        image = player.window.grab(control.rect().translated(corner)).toImage()
        across, down = range(image.width()), range(image.height())
        return max(image.pixelColor(x, y).lightness() for x in across for y in down)

    corner = control.mapTo(player.window, control.rect().topLeft())
    faded = brightest()
    control.setEnabled(True)
    assert faded < 0.65 * brightest()


def test_the_longest_fate_is_shown_whole(launch, campaign):
    one, fate = campaign.characters[1], "Fool at the Edge of the Precipice"
    player = launch(
        campaign.with_characters(cast_actions.with_origin(one, campaign.ruleset, Table.FATE, fate))
    )
    player.context.navigation.go("cast", who=1)
    player.settle()
    assert all(each.wanted_width() <= each.width() for each in player.visible(QComboBox))


def test_the_scroll_bar_is_idle_until_it_is_needed(launch, campaign):
    player = launch(cast_actions.add(new_campaign("Ruta"), campaign.cast[:2]).campaign, at="cast")
    bar = player.find("The cast", QListView).verticalScrollBar()
    assert not bar.isEnabled()
    player.context.do(cast_actions.add, campaign.cast * 2)
    player.settle()
    assert bar.isEnabled()
