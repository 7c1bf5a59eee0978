import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from mvm_desktop.model.cards import Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.chronicle_markdown import chronicle_markdown


@pytest.fixture
def reader(launch, campaign):
    player = launch(campaign, at="scene")
    player.context.do(scene_actions.start_scene, "The Harbour", [1])
    player.context.do(cast_actions.define, 1, Card.named("Knight of Cups"), "Ärsake")
    player.context.do(scene_actions.start_scene, "The Stair", [2])
    for number in range(100):
        player.context.do(narrate, Entry(Kind.NOTE, "A note", who=(2,)), f"Step {number}, 100%")
    player.click("Chronicle")
    return player


def titles(player):
    return [each.title for each in player.find("The chronicle").entries]


def test_a_search_keeps_each_find_under_its_scene(reader):
    reader.type("Search the chronicle", "äRSAKE knight")
    assert titles(reader) == ["The Harbour", "Makarakan and Ärsake"]
    reader.type("Search the chronicle", "_")
    assert reader.sees("Nothing matches")


def test_the_filter_follows_one_character(reader):
    reader.find("Whose story").setFocus()
    reader.press("Down")
    assert titles(reader) == ["The Harbour", "Makarakan and Ärsake"]


def test_earlier_pages_come_with_scrolling(reader):
    assert len(titles(reader)) < 50
    reader.find("The chronicle").setFocus()
    reader.press(*["Home"] * 4)
    assert titles(reader)[:3] == ["The Harbour", "Makarakan and Ärsake", "The Stair"]


def test_narration_goes_to_the_entry_that_it_was_typed_for(reader):
    view = reader.find("The chronicle")
    reader.type("Narration", "The top at last")
    above = view.visualRect(view.model().index(len(view.entries) - 2)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=above)
    assert reader.find("Narration").toPlainText() == "Step 98, 100%"
    reader.click("Remove this note")
    told = [each.narration for each in reader.context.store.document.file.entries(limit=2)]
    assert told == ["Step 97, 100%", "The top at last"]
    reader.click("Undo")
    assert reader.context.store.document.file.entries(limit=2)[0].narration == "Step 98, 100%"


@pytest.mark.parametrize(
    "text",
    ["# a *b* _c_ `d`", "1. [e](f) <g> &amp;", "- h | i ~~j~~ \\", "===", "> k ![l]", "2) m"],
)
def test_markdown_keeps_typed_text_as_text(qapp, text):
    entry = Entry(Kind.NOTE, text, f"first\n{text}", narration=text, scene=1)
    document = QTextDocument()
    document.setMarkdown(chronicle_markdown(text, [entry], {1: text}))
    assert document.toPlainText().count(text) == 5


def test_a_note_has_its_own_box_and_is_never_empty(reader):
    def last():
        return [each.narration for each in reader.context.store.document.file.entries(limit=2)]

    reader.type("A new note", "  ")
    assert not reader.find("Add the note").isEnabled()
    reader.type("A new note", "Pizza")
    reader.click("Add the note")
    assert last() == ["Step 99, 100%", "Pizza"] and not reader.find("A new note").toPlainText()
    reader.type("Narration", "")
    reader.click("Cast")
    assert last() == ["Step 98, 100%", "Step 99, 100%"]
    reader.click("Undo")
    assert last() == ["Step 99, 100%", "Pizza"]


def test_an_empty_note_in_a_file_is_not_exported():
    assert "A note" not in chronicle_markdown("Ruta", [Entry(Kind.NOTE, "A note")], {})
