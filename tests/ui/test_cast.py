import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider, QApplication, QPlainTextEdit, QScrollArea

from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character, Declaration, SimplePart
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart.roll import Conflict
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import new_campaign
from tests.support.clicks import click_at, click_heart, click_pip
from tests.support.contests import quick_contest
from tests.support.heart_campaigns import FRANK
from tests.support.player import name_of

ADMIRAL = "Admiral Thessaly Kor"


@pytest.fixture
def player(launch, campaign):
    return launch(campaign, at="cast")


def shown(player):
    return [each.name for each in player.screen.overview.gallery.people.items]


def click_card(player, name, corner=False):
    gallery = player.find("The cast")
    index = gallery.index_of(player.character(name).id)
    gallery.scrollTo(index)
    cell = gallery.visualRect(index)
    point = QPoint(cell.center().x() + 62, cell.top() + 28) if corner else cell.center()
    click_at(player, gallery.viewport(), point)


def test_an_empty_cast_offers_the_ready_made_once(launch):
    player = launch(new_campaign("Ruta"), at="cast")
    player.click("Ready-made")
    assert player.fits()
    player.press("Space")
    player.click("Add selected")
    assert shown(player) == ["Makarakan"]
    player.click("Ready-made…")
    player.click("Add all")
    assert len(set(shown(player))) == len(shown(player)) == 20


def test_search_and_filters_narrow_the_gallery_but_never_by_an_npcs_notes(player):
    player.type("Search the cast", "NOBLE atlan")
    assert shown(player) == ["Makarakan"]
    player.type("Search the cast", "date of the flood")
    assert shown(player) == []
    player.click("Show everyone")
    player.click("Show: Important NPCs")
    assert shown(player) == [ADMIRAL]
    assert player.screen.in_view() == (player.character(ADMIRAL).id,)


def test_a_scenes_copies_are_not_in_the_gallery(player):
    before, context = shown(player), player.context
    context.do(scene_actions.start_scene, "", [])
    context.do(scene_actions.join_copies, player.character("Ash-wing"), 2, context.chance)
    assert player.campaign.named("Ash-wing 2") and shown(player) == before


def test_a_sheet_is_edited_in_place_and_undone(player):
    before = player.character("Oru Tal")
    click_card(player, "Oru Tal")
    click_pip(player, "Wands", 9)
    click_pip(player, "Plot points", 2)
    click_heart(player, 10)
    player.find("Will", QAbstractSlider).setFocus()
    player.press("3", "1", "Return")
    player.find("Fate").setFocus()
    player.press("Up")
    for field, text in (("Name", "Oru the Free "), ("Trait 1", ""), ("Notes", "<b>Tall</b>")):
        player.type(field, text)
        player.context.store.flush_edits()
    one = player.character("Oru the Free")
    assert one.scores() == before.scores() | {"Wands": 9, "Plot points": 2, "Heart": 10, "Will": 31}
    assert (one.chariot.fate, one.chariot.fate_cards[0].name) == ("Judge", "Justice")
    assert (one.heart.traits, one.notes) == (before.heart.traits[1:], "<b>Tall</b>")
    assert player.sees("Suits total 22") and player.sees("The Finale is due")
    for _ in range(8):
        player.click("Undo")
    assert player.character("Oru Tal") == before
    assert player.find("Trait 1").text() == before.heart.traits[0]


def test_relationships_are_added_defined_once_and_removed(player):
    click_card(player, "Makarakan")
    player.click("Add a relationship")
    assert player.fits()
    player.click("Court: Page of Wands")
    player.window.activateWindow()
    player.type("Knight of Cups: name", "Ars")
    key = "character 1: Knight of Cups in the editor"
    player.qtbot.waitUntil(lambda: player.context.store.document.file.pending_input(key) == "Ars")
    QTest.keyClicks(player.find("Knight of Cups: name"), "ake")
    player.click("Remove Queen of Swords")
    people = [(each.card.name, each.name) for each in player.character("Makarakan").relationships]
    assert people == [
        ("Knight of Cups", "Arsake"),
        ("King of Pentacles", ""),
        ("Page of Wands", ""),
    ]
    entries = player.context.store.document.file.entries(kinds=[Kind.RELATIONSHIP])
    assert [each.title for each in entries] == ["Makarakan and Arsake"]
    assert player.find("Knight of Cups: name").text() == "Arsake"


def test_things_are_added_changed_and_removed_on_the_sheet(player):
    click_card(player, "Makarakan")
    player.click("Add a thing")
    player.type("The thing’s name", "Sky-chariot")
    player.type("Add 1: name", "Speed")
    player.click("Add it")
    assert player.sees("Speed 1")
    player.click("Change Sky-chariot")
    player.type("The thing’s name", "Wreck")
    player.click("Save")
    assert [each.name for each in player.character("Makarakan").things] == ["Wreck"]
    player.click("Change Wreck")
    player.click("Remove it")
    assert not player.character("Makarakan").things


def test_an_npcs_notes_are_covered_until_asked_for_and_again_on_return(player):
    def notes():
        return "".join(each.toPlainText() for each in player.screen.findChildren(QPlainTextEdit))

    click_card(player, ADMIRAL)
    assert not notes()
    player.click("Show notes")
    assert "date of the flood" in notes()
    player.type("Notes", "She has no ships")
    player.click("Start screen")
    player.click("Behind the screen")
    player.context.navigation.go("cast", who=player.character(ADMIRAL).id)
    player.settle()
    assert not notes() and player.character(ADMIRAL).notes == "She has no ships"


@pytest.mark.parametrize(
    ("name", "button", "kept", "gained"),
    [
        ("Frank Mercado", "Add a full Chariot part", "heart", "chariot"),
        ("Makarakan", "Add a Heart part", "chariot", "heart"),
    ],
)
def test_a_character_gains_the_other_games_part(player, name, button, kept, gained):
    before = player.character(name)
    click_card(player, name)
    player.click(button)
    player.click("Surprise me with it all")
    player.click("Finish")
    (one,) = player.campaign.named(name)
    assert getattr(one, gained) and replace(one, **{gained: None}) == before
    assert player.screen.in_view() == (one.id,) and getattr(one, kept)


def test_a_simple_npc_takes_one_form_and_may_be_just_a_name(player):
    player.click("Simple NPC…")
    player.click("Add")
    assert player.sees("A character needs a name.") and player.fits()
    player.type("Name", "Crab")
    player.find("Power").setFocus()
    player.press("End", "Left")
    player.click("Add")
    assert player.character("Crab").chariot == SimplePart(
        cast_actions.STARTING_SIMPLE.suits, 3, 998
    )
    player.click("Simple NPC…")
    player.type("Name", "Ferryman")
    player.type("Note", "A spy")
    player.click("Has scores")
    player.click("Add")
    assert replace(player.character("Ferryman"), id=0) == Character(
        "Ferryman", npc=True, notes="A spy"
    )


def test_several_are_duplicated_retired_and_deleted_as_one_step(player, campaign):
    for name in ("Ixchane", "Senneth"):
        click_card(player, name, corner=True)
    player.click("Duplicate")
    assert {"Ixchane 2", "Senneth 2"} < set(shown(player))
    player.click("Retire")
    assert shown(player)[-2:] == ["Ixchane", "Senneth"]
    player.click("Delete…")
    player.click("Delete")
    assert not {"Ixchane", "Senneth"} & set(shown(player))
    for _ in range(3):
        player.click("Undo")
    assert player.campaign == campaign


def test_the_keyboard_opens_a_sheet_and_comes_back_to_the_same_card(player):
    player.press("Right", "Return")
    assert player.find("Name").text() == "Oru Tal"
    player.press("Escape", "Right", "Return")
    assert player.find("Name").text() == "Ixchane"
    player.click("Delete…")
    player.click("Delete")
    assert "Ixchane" not in shown(player) and player.find("The cast")


def test_copy_takes_the_selection_and_paste_brings_it_back(player):
    click_card(player, "Senneth", corner=True)
    player.press("Ctrl+C")
    copied = QApplication.clipboard().text()
    assert copied.startswith("Senneth") and "Makarakan" not in copied
    QApplication.clipboard().setText(copied.replace("Senneth", "Ysmara"))
    player.press("Ctrl+V")
    player.click("Import")
    assert player.character("Ysmara").chariot == player.character("Senneth").chariot


def test_a_score_answers_its_signs_and_its_last_pip_but_not_the_wheel(player):
    click_card(player, "Makarakan")
    score, seen = player.find("Swords", QAbstractSlider), []
    place = player.centre(score)
    for step in (1, 1, -1):
        click_at(player, score, score.sign_centre(step).toPoint())
        seen.append(player.character("Makarakan").scores()["Swords"])
    assert player.centre(score) == place, "the budget note must not move it"
    click_pip(player, "Swords", 5)
    QTest.wheelEvent(player.window.windowHandle(), player.centre(score), QPoint(0, 120))
    assert (seen, player.character("Makarakan").scores()["Swords"]) == ([5, 6, 5], 4)


def test_a_refused_score_goes_back(launch):
    player = launch()
    quick_contest(player)
    member = player.campaign.contest.sides[0].members[0]
    player.context.navigation.go("cast", who=member.id)
    score = player.find(member.suit, QAbstractSlider)
    before = score.value()
    score.setFocus()
    player.press("Home")
    assert player.sees("the contest suit, to 0") and score.value() == before > 0


@pytest.mark.parametrize("larger", [False, True])
def test_every_kind_of_sheet_fits_and_names_its_controls(launch, campaign, larger):
    long = [replace(each, name="W" * 60) for each in campaign.characters.values()]
    campaign = cast_actions.add(
        campaign.with_characters(*long), [Character("Ferryman", npc=True)]
    ).campaign
    player = launch(campaign, zoom=115 if larger else 100)
    for who in (None, 1, 2, 6, 7, 8, campaign.characters_made):
        player.context.navigation.go("cast", who=who)
        player.settle()
        assert player.fits(), who
        for area in player.visible(QScrollArea):
            assert area.widget().width() <= area.viewport().width(), who
            assert larger or not area.verticalScrollBar().maximum(), who
        stops = [w for w in player.visible() if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
        assert all(map(name_of, stops)), who


def test_the_editor_takes_no_typing_that_a_waiting_roll_would_refuse(player):
    player.context.do(heart_actions.roll, FRANK, Conflict.HARM, Declaration.HEART, 10)
    click_card(player, "Frank Mercado")
    fields = [player.find(name) for name in ("Trait 1", "Pandora", "Plot points")]
    assert not any(each.isEnabled() for each in fields) and player.sees("until the roll")
    player.context.do(heart_actions.accept)
    assert all(each.isEnabled() for each in fields)


@pytest.mark.parametrize("key", ["Delete", "Backspace"])
def test_either_delete_key_asks_to_delete(player, key):
    player.find("The cast").setFocus()
    player.press(key)
    assert player.top.windowTitle().startswith("Delete ")
