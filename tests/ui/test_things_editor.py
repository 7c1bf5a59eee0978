"""The things on a character’s page."""

from mvm_desktop.model.things import Add, Thing
from tests.support.heart_campaigns import MAKARAKAN


def test_a_thing_is_added_changed_and_removed(launch, campaign):
    player = launch(campaign)
    player.context.navigation.go("cast", who=MAKARAKAN)
    player.settle()
    player.click("Add a thing")
    player.type("The thing’s name", "Skiff")
    player.click("Another bonus")
    player.type("Add 2: name", "Speed")
    player.type("Add 2: points", "-3")
    player.click("Add it")
    assert player.sees("each needs a name")
    player.type("Add 1: name", "Hull")
    player.press("Return")
    assert player.character("Makarakan").things == (
        Thing("Skiff", (Add(1, "Hull"), Add(-3, "Speed"))),
    )
    player.click("Change Skiff")
    player.click("Remove this add")
    player.click("Save")
    assert player.sees("Speed −3") and not player.sees("Hull")
    player.click("Change Skiff")
    player.click("Remove it")
    assert not player.character("Makarakan").things
