"""Sorting by name, calling people by a plural, and naming scenes."""

import pytest

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.cast.names import NameSearch
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import new_campaign


def cast_of(*names):
    return cast_actions.add(new_campaign("A"), [Character(n, npc=True) for n in names]).campaign


def test_the_cast_sorts_by_name_with_numbers_in_order(launch):
    launch(cast_of("Zed", "Guard 10", "Éa", "guard 2", "7 Seas")).click("By name")
    names = [each.name for each in launch().screen.overview.gallery.people.items]
    assert names == ["7 Seas", "Éa", "guard 2", "Guard 10", "Zed"]


@pytest.mark.parametrize(
    ("plural", "name"),
    [
        ("harpies", "Harpy"),
        ("spearmen", "Spearman"),
        ("flat teeth", "Flat-tooth"),
        ("dream leeches", "Dream leech"),
        ("captains of the guard", "Captain of the Guard"),
        ("fishwives", "Fishwife"),
        ("oxen", "Ox"),
        ("magi", "Magus"),
        ("sheep", "Sheep"),
    ],
)
def test_a_plural_finds_its_name(plural, name):
    search = NameSearch(plural)
    assert search.finds(name) and search.is_whole(name) and not search.finds("Gate warden")


def test_three_ash_wolves_join(launch):
    player = launch(cast_of("Ash wolf mother", "Ash wolf"), at="scene")
    player.context.do(scene_actions.start_scene, "The road", [])
    player.type("Find someone to join", "3 ash wolves")
    player.press("Return")
    names = [player.campaign.characters[who].name for who in player.campaign.scene.members]
    assert names == ["Ash wolf 1", "Ash wolf 2", "Ash wolf 3"]


def test_a_scene_is_named_once_and_can_be_renamed(launch, campaign):
    player = launch(campaign, at="scene")

    def names():
        (heading,) = player.context.store.records.entries(kinds=[Kind.SCENE])
        return player.campaign.scene.name, heading.title

    for answer in ("Cancel", "Start the scene"):
        player.click("Start a scene…")
        player.press(*"GATE")
        player.click(answer)
    assert names() == ("gate", "gate")
    player.click("Rename…")
    player.press(*"DOCK", "Return")
    assert names() == ("dock", "dock")
    player.click("Undo")
    assert names() == ("gate", "gate")
