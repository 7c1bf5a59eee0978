import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart import finale
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import new_campaign
from tests.support.heart_campaigns import FRANK, IXCHANE, ORU, having, in_contest, oru_wins
from tests.support.player import name_of


def points(player, *people):
    return [player.campaign.characters[who].heart.plot_points for who in people]


def test_an_empty_party_says_what_to_do(launch):
    player = launch(new_campaign("Empty"), at="heart")
    assert player.sees("Make a character")
    assert player.screen.in_view() == ()


def test_a_token_is_dragged_to_a_friend(sit, campaign):
    player = sit(having(campaign, plot_points=2))
    party = player.find("The party")
    player.drag(party.token_place(FRANK), party.token_place(ORU))
    assert points(player, FRANK, ORU) == [1, 1]


@pytest.mark.parametrize("key", ["Escape", "Ctrl+Z"])
def test_a_drag_can_be_broken_off(sit, campaign, key):
    player = sit(having(campaign, plot_points=2))
    player.click("Frame a Pandora scene")
    player.click("Frame the scene")
    party = player.find("The party")
    player.drag(party.token_place(FRANK), party.token_place(ORU), release=False)
    assert player.sees("A plot point")
    player.press(key)
    player.release(party.token_place(ORU))
    assert points(player, FRANK, ORU) == [2, 0]
    assert not player.sees("A plot point")


def test_points_are_given_by_keyboard(sit, campaign):
    player = sit(having(campaign, plot_points=3))
    player.press("Ctrl+G", "Down", "Tab", "Right", "Return")
    assert points(player, FRANK, IXCHANE) == [1, 2]


def test_the_sheet_is_edited_and_a_correction_earns_nothing(sit, campaign):
    player = sit(campaign)
    player.click("Sheet")
    player.type("Trait 2", "Patient")
    player.type("Pandora", "<b>Debt</b>")
    player.find("Correct Heart").setFocus()
    player.press("8")
    player.find("The party").setFocus()
    player.press("Home")
    part = player.campaign.characters[FRANK].heart
    assert (part.traits[1], part.pandora) == ("Patient", "<b>Debt</b>")
    assert (part.heart, part.plot_points) == (8, 0)
    assert player.campaign.characters[ORU] == campaign.characters[ORU]
    assert [each.kind for each in player.context.store.document.file.entries()] == [Kind.CORRECTION]


def test_scenes_and_pandoras(sit, campaign):
    player = sit(campaign)
    player.click("Frame a Pandora scene")
    player.press("Return")
    assert player.sees("came up this scene")
    player.click("New scene…")
    player.type("The scene’s name", "The docks")
    roster = player.find("Who is in it")
    place = roster.visualItemRect(roster.item(2)).center()
    QTest.mouseClick(roster.viewport(), Qt.MouseButton.LeftButton, pos=place)
    player.press("Return")
    scene = player.campaign.scene
    assert (scene.name, scene.members, scene.dealt) == ("The docks", (FRANK, ORU), False)
    assert player.sees("came up last scene")
    player.click("Bring the Pandora")
    assert player.sees("came up this scene")
    player.press("Ctrl+Z")
    assert player.sees("came up last scene")
    player.click("Who is here…")
    player.press("Space", "Return")
    assert player.campaign.scene.members == (FRANK,)


def test_a_pandora_scene_asks_for_its_name_and_keeps_who_is_here(sit, campaign):
    player = sit(scene_actions.start_scene(campaign, "The docks", [ORU]).campaign)
    player.find("Frame a Pandora scene").setFocus()
    player.press("Space", "Space", "Space")
    assert player.sees("This ends “The docks”")
    assert player.campaign.scene.name == "The docks"
    player.type("The scene’s name", "The boardroom")
    player.press("Return")
    scene = player.campaign.scene
    assert (scene.number, scene.name, scene.members) == (2, "The boardroom", (FRANK, ORU))


def test_the_arc_shows_each_point_and_takes_narration(sit, campaign):
    player = sit(campaign)
    for face in "12":
        player.click("Roll for Heart")
        player.press(face, "Return")
    player.click("Arc")
    chart = player.find("Heart through the story")
    assert [each.heart for each in chart.points] == [6, 7, 8]
    player.type("The narration", "Second")
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.places()[1].toPoint())
    assert "Rolled 1" in player.find("What happened").toPlainText()
    assert [each.narration for each in player.context.store.document.file.entries()] == [
        "",
        "Second",
    ]
    chart.setFocus()
    player.press("Left")
    assert player.sees("The story begins")


def test_a_finale_won_at_the_table_opens_and_can_be_undone(sit, campaign):
    won = oru_wins(in_contest(having(campaign, ORU, heart=9), Declaration.HEART)).campaign
    player = sit(won, ORU, real=False)
    player.click("Take it now")
    player.type("The Finale", "Free.")
    player.click("End their story")
    assert player.campaign.characters[ORU].retired
    player.press("Ctrl+Z")
    assert not player.campaign.characters[ORU].retired
    assert player.find("The Finale").toPlainText() == "Free."


def test_a_finale_waits_for_the_contest_and_keeps_its_words(sit, campaign):
    player = sit(in_contest(having(campaign, ORU, heart=10)), ORU, real=False)
    player.click("Take it now")
    player.type("The Finale", "Free.")
    player.click("End their story")
    assert player.sees("is in a contest")
    assert player.find("The Finale").toPlainText() == "Free."


def test_the_chosen_character_can_be_deleted_elsewhere(sit, campaign):
    player = sit(campaign)
    player.click("Sheet")
    player.context.do(cast_actions.delete, FRANK)
    assert player.screen.in_view() == (ORU,)


@pytest.mark.parametrize("zoom", [100, 115])
def test_every_step_fits_and_is_named(sit, campaign, zoom):
    long = "Wm " * 20
    campaign = having(campaign, heart=9, plot_points=999, traits=("A" + long, "B" + long, long))
    campaign = having(campaign, pandora=long * 9)
    campaign = campaign.with_characters(replace(campaign.characters[FRANK], name=long))
    player = sit(campaign, zoom=zoom)
    player.type("Narration", long * 5)
    for step in (
        "Frame a Pandora", "Frame the scene",
        "Give plot points", "Cancel", "New scene", "Cancel", "Sheet", "Arc",
        "Roll", "Roll for Heart", "It shows 10", "Reroll with A", "It shows 10", "Pay 3",
        "It shows 1", "Face the Finale", "Delay it", "Take the Finale", "Not yet",
    ):  # fmt: skip
        player.click(step)
        assert player.fits(), step
        for control in player.visible(QWidget):
            if control.focusPolicy() & Qt.FocusPolicy.TabFocus:
                assert name_of(control), (step, control)
        assert not player.top.grab().isNull()
    player.context.do(finale.take, FRANK, long * 800)
    player.settle()
    player.click("Read the Finale")
    assert player.fits()
    assert player.find("The Finale, as it was told").toPlainText() == (long * 800).strip()


def test_an_arc_with_no_points_yet_stays_at_its_start(sit, campaign):
    player = sit(campaign)
    player.click("Arc")
    player.click("Heart through the story")
    assert player.find("Heart through the story").value() == 0


def test_the_sheet_has_a_field_for_each_imported_trait_and_stores_no_gaps(sit, campaign):
    player = sit(having(campaign, traits=tuple("abcdefghijkl")))
    player.click("Sheet")
    player.type("Trait 1", "")
    player.type("Trait 12", " last ")
    player.click("Arc")
    assert player.campaign.characters[FRANK].heart.traits == (*"bcdefghijk", "last")
    assert player.fits()
