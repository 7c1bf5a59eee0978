"""Double clicks, Undo from a field, the wheel, drops and long pastes."""

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QSlider, QSpinBox, QTabBar

from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage import campaign_file
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.ui.widgets.basics import column, scrolling
from mvm_desktop.ui.widgets.dialogs import Dialog
from mvm_desktop.ui.widgets.score import Score
from tests.support.heart_campaigns import FRANK, MAKARAKAN, ORU, having
from tests.support.player import COPY, MOVE, SHIFT


def in_scene(launch, campaign):
    player = launch(campaign, at="scene")
    player.context.do(scene_actions.start_scene, "The Gate", [1, 2, 3])
    player.settle()
    return player


def editing(launch, campaign):
    player = launch(campaign, at="cast")
    player.context.navigation.go("cast", who=MAKARAKAN)
    player.settle()
    return player


def corrections(player):
    return [
        each.text for each in player.context.store.document.file.entries(kinds=[Kind.CORRECTION])
    ]


def test_a_double_click_removes_one_person_and_undoes_twice(launch, campaign):
    player = in_scene(launch, campaign)
    player.double_click("Makarakan leaves")
    assert player.campaign.scene.members == (2, 3)
    player.double_click("Undo")
    assert player.campaign.scene is None


def test_a_double_click_does_not_answer_the_die(launch, campaign):
    player = launch(having(campaign, heart=5, plot_points=3), at="heart")
    player.context.navigation.go("heart", who=FRANK)
    player.settle()
    player.click("Our own die")
    player.click("Roll for Heartless")

    def area(name):
        button = player.find(name)
        return button.rect().translated(button.mapTo(player.window, QPoint()))

    faces = [area(f"It shows {number}") for number in range(1, 11)]
    player.click("It shows 2")
    pay = area("Pay 3")
    point = next(both.center() for face in faces if not (both := face & pay).isEmpty())
    player.double_click(point)
    assert player.find("It shows 2")


def test_a_double_click_on_a_card_changes_nothing_on_its_sheet(launch, campaign):
    player = editing(launch, campaign)
    score = player.find("Swords", Score)
    point = score.mapTo(player.window, score.pip_centre(7).toPoint())
    player.click("Back to the cast")
    player.double_click(point)
    assert player.screen.editor and player.campaign == campaign


def test_plus_counts_both_clicks_and_a_pip_one(launch, campaign):
    player = editing(launch, campaign)
    score = player.find("Cups", Score)
    player.double_click(score.mapTo(player.window, score.sign_centre(1).toPoint()))
    assert score.value() == 4
    player.double_click(score.mapTo(player.window, score.pip_centre(7).toPoint()))
    assert score.value() == 7


def test_a_run_of_changes_is_one_correction(launch, campaign):
    player = editing(launch, campaign)
    player.find("Cups", Score).setFocus()
    player.press("Right", "Left")
    assert corrections(player) == []
    player.press("Right", "Right")
    player.find("Wands", Score).setFocus()
    player.press("Left")
    assert corrections(player) == ["Cups 2 → 4, Wands 7 → 6."]
    player.press("Ctrl+Z")
    assert player.campaign == campaign and corrections(player) == []
    player.press("Ctrl+Shift+Z", "Left")
    assert corrections(player) == ["Cups 2 → 4, Wands 7 → 6.", "Wands 6 → 5."]


def test_undo_passes_through_a_field_that_an_action_emptied(launch, campaign):
    player = in_scene(launch, campaign)
    player.type("Find someone to join", "3 flat tooths")
    player.press("Return")
    assert len(player.campaign.scene.members) == 6
    player.press("Ctrl+Z")
    assert len(player.campaign.scene.members) == 3
    player.press("Ctrl+Shift+Z")
    assert len(player.campaign.scene.members) == 6


def test_undo_takes_typing_first(launch, campaign):
    player = in_scene(launch, campaign)
    player.click("Chronicle")
    player.press("X", "Ctrl+Z")
    assert player.campaign.scene and not player.find("Search the chronicle").text()
    player.press("Ctrl+Z")
    assert player.campaign.scene is None


def test_a_pandora_scene_asks_before_it_discards_hands(launch, campaign):
    player = in_scene(launch, campaign)
    player.click("Deal now")
    player.context.navigation.go("heart", who=ORU)
    player.settle()
    player.click("Frame a Pandora scene")
    assert player.campaign.scene.name == "The Gate"
    assert player.sees("every hand is discarded")
    player.click("Frame the scene")
    assert (player.campaign.scene.members[0], player.campaign.scene.hands) == (ORU, {})


def turn_wheel(widget):
    top = widget.window()
    place = QPointF(widget.mapTo(top, widget.rect().center()))
    QTest.wheelEvent(top.windowHandle(), place, QPoint(0, -120))


def test_the_wheel_over_culture_leaves_the_typing_alone(launch, campaign):
    player = editing(launch, campaign)
    player.type("Notes", "a")
    turn_wheel(player.find("Culture"))
    player.press("B", "Tab")
    her = player.character("Makarakan")
    assert (her.notes, her.chariot) == ("ab", campaign.characters[MAKARAKAN].chariot)


def test_the_wheel_scrolls_past_any_control(launch, campaign):
    player = launch(campaign)
    combo, tabs, spin, slider = QComboBox(), QTabBar(), QSpinBox(value=5), QSlider(value=5)
    for text in "ab":
        combo.addItem(text)
        tabs.addTab(text)
    area = scrolling(column(combo, tabs, spin, slider, 3000))
    dialog = Dialog(player.window, "Controls", area)
    close = dialog.add_button("Close")
    dialog.open()
    player.press("Shift")
    close.setFocus()
    for control in (combo, tabs, spin, slider):
        area.verticalScrollBar().setValue(0)
        turn_wheel(control)
        assert area.verticalScrollBar().value() and close.hasFocus()
    assert (combo.currentIndex(), tabs.currentIndex(), spin.value(), slider.value()) == (0, 0, 5, 5)


@pytest.mark.parametrize("target", ["Notes", "Description", "Back to the cast"])
def test_a_file_dropped_anywhere_is_opened_and_never_moved(launch, campaign, tmp_path, target):
    player = editing(launch, campaign)
    campaign_file.create(path := tmp_path / "other.mvm", new_campaign("Other"))
    assert player.drop(path, player.centre(target), COPY | MOVE, SHIFT) == COPY
    assert player.campaign.name == "Other"


def test_words_dropped_on_a_field_are_copied_into_it(launch, campaign):
    player = editing(launch, campaign)
    assert player.drop("Dropped", player.centre("Notes"), COPY | MOVE, SHIFT) == COPY
    assert "Dropped" in player.find("Notes").toPlainText()


@pytest.mark.parametrize("letter", ["x", "🜁"])
@pytest.mark.parametrize("name", ["Notes", "Description"])
def test_an_overlong_paste_is_refused_and_the_typing_kept(launch, campaign, name, letter):
    player = editing(launch, campaign)
    player.type(name, "ac")
    QApplication.clipboard().setText(letter * 50_400)
    player.press("Left", "Ctrl+V")
    assert player.sees("too long")
    player.press("B", "Tab")
    assert getattr(player.character("Makarakan"), name.lower()) == "abc"
