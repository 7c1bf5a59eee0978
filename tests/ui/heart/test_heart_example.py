from mvm_desktop.model.campaign import Game
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart.roll import Reroll
from mvm_desktop.ui.widgets.basics import Button
from tests.support.heart_campaigns import follow_the_guide


def begin(launch, *campaign):
    player = launch(*campaign, at="start")
    player.click("Play the Heart example")
    return player


def test_the_heart_example_is_played_through_by_doing_what_the_guide_rings(launch, campaign):
    player = begin(launch, campaign)
    steps = list(follow_the_guide(player))
    entries = player.context.store.records.entries
    rolls = entries(kinds=[Kind.ROLL])
    assert [each.hearts[1] for each in rolls] == [(3, 4), (4, 3), (3, 2), (2, 1), (1, 0)]
    assert [die.reroll for die in rolls[2].parts.dice] == [None, Reroll.TRAIT, Reroll.POINTS]
    assert [each.title for each in entries(kinds=[Kind.PANDORA, Kind.PLOT_POINTS])] == [
        "Frank Mercado frames a Pandora scene",
        "Juno Okafor gives Frank Mercado 1 plot point",
    ]
    frank = player.character("Frank Mercado")
    assert (frank.retired, frank.heart.finale) == (True, "The lights go out.")
    assert len(steps) < 20
    assert player.sees("That is the whole game")
    player.click("Start a story of your own")
    player.click("Begin the story")
    assert (player.campaign.games, player.window.place) == ((Game.MAIN_VOID_MAIN,), "heart")
    assert not player.context.store.in_example


def test_the_heart_example_is_rejoined_by_undo_and_leaves_the_campaign_alone(launch, campaign):
    player = begin(launch, campaign)
    player.click("Roll for Heartlessness")
    assert player.sees("no longer the example")
    assert not any(each.property("ringed") for each in player.visible(Button))
    player.press("Ctrl+Z")
    assert player.find("Roll for Heart").property("ringed")
    player.find("The party").setFocus()
    player.press("End")
    assert player.sees("Click Frank Mercado")
    player.click("Leave the guide")
    assert (player.campaign, player.window.place) == (campaign, "start")
