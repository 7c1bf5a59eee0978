"""A GM prepares behind the screen, and the players never see any of it before its time."""

from contextlib import closing
from functools import partial

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mvm_desktop import cli
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Declaration
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.heart.roll import Conflict
from mvm_desktop.model.player_view import Player, player_view
from mvm_desktop.model.preparation import actions as preparing
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage import backups
from mvm_desktop.storage.campaign_file import CampaignFile
from tests.support.clicks import place_of
from tests.support.contests import call_off, play_round
from tests.support.heart_campaigns import FRANK, MAKARAKAN, ORU
from tests.support.player import LEFT
from tests.support.words_in_view import shown

ADMIRAL = 7
# Each scene's name, who waits there, the players' stakes and its notes.
SCENES = (
    ("Quayside ambush", "Zorvath", "Reach the skiff", "The pilot is bribed"),
    ("Drowned archive", "Ulmeth", "Find the ledger", "The ledger is forged"),
    ("Obsidian stair", "Nyssara", "Stop the rite", "The rite already failed"),
)
PLOT, LETTER, NPC_NOTE = "The king is an impostor", "Meet me under the dolphin", "fears salt"


def save_pdf(player, path):
    player.click("Save as PDF")
    player.choose_file(path)
    player.qtbot.waitUntil(path.exists, timeout=30_000)
    player.qtbot.waitUntil(lambda: player.sees("Saved"))
    player.press("Escape")
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def prepare(player, folder):
    player.click("Behind the screen")
    for _, npc, _, _ in SCENES:
        player.click("Simple NPC…")
        player.type("Name", npc)
        player.type("Note", f"{npc} {NPC_NOTE}")
        player.press("Return")
    player.click("Scene")
    player.type("The campaign’s private notes", PLOT)
    player.click("Add a handout")
    player.type("The handout’s words", LETTER)
    Image.new("RGB", (90, 60), "teal").save(folder / "map.png")
    player.click("Choose a picture…")
    player.choose_file(folder / "map.png")
    # The last is written first, and moved into its place.
    for name, npc, stakes, notes in (SCENES[2], SCENES[0], SCENES[1]):
        player.click("Add a scene")
        player.type("The prepared scene’s name", name)
        player.type("Find someone to join", npc)
        player.press("Return")
        player.type("Likely stakes: the players", stakes)
        player.type("The scene’s private notes", notes)
    player.click("1. Obsidian stair")
    player.click("Later")
    player.click("Later")


def all_that_players_could_see(player, capsys):
    context, words = player.context, []
    assert not context.behind_screen.on
    for tab in ("Start screen", "Scene", "Table", "Heart", "Setting", "Chronicle", "Cast"):
        player.click(tab)
        words.append(shown(player))
    for opener in ("Ready-made…", "Export…", "Restore deleted", "Print…"):
        player.click(opener)
        words.append(shown(player))
        if player.top is not player.window:
            player.press("Escape")
    player.click("Copy")
    words.append(QApplication.clipboard().text())
    for each in context.cast[-3:]:
        context.navigation.go("cast", who=each.id)
        player.settle()
        words.append(shown(player))
    player.click("Scene")
    player.click("Next scene…" if player.campaign.scene else "Start a scene…")
    words.append(shown(player))
    player.press("Escape")
    cli.main(["export", str(context.store.document.path)])
    words += capsys.readouterr()
    words.append(repr(player_view(player.campaign, Player(frozenset({MAKARAKAN})))))
    words.append(repr(context.store.records.entries()))
    return "\n".join(words)


def test_the_prepared_evening(launch, campaign, tmp_path, capsys):
    player = launch(campaign, at="cast")
    prepare(player, tmp_path)
    secrets = {PLOT, LETTER, NPC_NOTE, *(each for scene in SCENES for each in scene)}
    player.click("Print the GM’s pages…")
    pages = save_pdf(player, tmp_path / "gm.pdf")
    phone = repr(player_view(player.campaign, Player(gm=True)))
    assert all(each in pages and each in phone for each in secrets)

    player = launch()
    for name, npc, stakes, notes in SCENES:
        seen = all_that_players_could_see(player, capsys)
        assert [each for each in secrets if each in seen] == []
        player.press("Ctrl+B")
        player.click(f"{1 + [each[0] for each in SCENES].index(name)}. {name}")
        assert notes in shown(player) and player.sees("Players, look away")
        player.click("Start this scene")
        secrets -= {name, npc, stakes}
        player.qtbot.waitUntil(partial(player.sees, npc))
        assert player.sees(name) and not player.sees("Players, look away")
        player.click("Set up a contest")
        player.click("Everyone here")
        player.click("Start the contest")
        assert player.campaign.contest.sides[0].stakes == stakes
        play_round(player)
        assert [each for each in secrets if each in shown(player)] == []
        if player.campaign.contest:
            call_off(player)
        player.click("Next contest")
        assert not player.find("Left side: stakes").text()

    player.press("Ctrl+B")
    player.click("Scene")
    player.click("A handout")
    player.click("Show the table")
    secrets.remove(LETTER)
    assert LETTER in shown(player) and not player.context.behind_screen.on
    player.click("Put it away")
    seen = all_that_players_could_see(player, capsys)
    player.press("Ctrl+P")
    seen += save_pdf(player, tmp_path / "sheets.pdf")
    player.press("Ctrl+P")
    player.click("Pages: Chronicle")
    story = save_pdf(player, tmp_path / "story.pdf")
    assert all(scene[0] in story for scene in SCENES)
    assert [each for each in secrets if each in seen + story] == []


@pytest.fixture
def plotting(campaign):
    campaign = preparing.hide(campaign, ADMIRAL, []).campaign
    return preparing.add_scene(campaign).campaign


@pytest.mark.parametrize("face", [1, 10])
def test_a_roll_from_anywhere_turns_it_off_and_closes_what_it_opened(launch, plotting, face):
    player = launch(plotting, at="scene")
    player.click("Behind the screen")
    player.click("Print the GM’s pages…")
    player.context.store.do(heart_actions.roll, FRANK, Conflict.AID, Declaration.HEART, face)
    player.settle()
    assert player.top is player.window and not player.context.behind_screen.on
    assert not player.sees("Private notes")


def test_nothing_lingers_when_it_goes_off(launch, plotting):
    player = launch(plotting, at="cast")
    player.click("Behind the screen")
    player.type("Search the cast", "Thessaly")
    player.press("Return")
    player.type("Description", "Thessaly’s own")
    player.click("Behind the screen")
    assert "Thessaly" not in shown(player)
    assert player.campaign.characters[ADMIRAL].description == "Thessaly’s own"
    player.click("Undo")
    assert "Thessaly" not in shown(player)
    player.context.do(cast_actions.delete, ADMIRAL)
    player.click("Restore deleted")
    assert player.sees("no deleted characters")


def test_a_hidden_npc_in_the_wizard_is_out_of_reach(launch, plotting):
    player = launch(creation_actions.begin_again(plotting, ADMIRAL).campaign)
    player.click("New character")
    assert player.window.place == "cast" and "Admiral" not in shown(player)
    player.click("Behind the screen")
    player.click("Go on with Admiral")
    assert player.window.place == "wizard"
    player.click("Behind the screen")
    assert player.window.place == "cast" and "Admiral" not in shown(player)


def test_an_npc_is_hidden_on_their_sheet_and_appears_by_joining(launch, campaign):
    player = launch(scene_actions.start_scene(campaign, "The Gate", [ORU]).campaign)
    player.click("Behind the screen")
    player.context.navigation.go("cast", who=ADMIRAL)
    player.settle()
    player.click("Hidden until they appear")
    assert not player.campaign.named("Admiral Thessaly Kor")
    player.click("Scene")
    player.type("Find someone to join", "admiral")
    player.press("Return")
    assert player.character("Admiral Thessaly Kor").id in player.campaign.scene.members


def test_commands_and_backups_leave_hidden_npcs_out_unless_asked(launch, plotting, capsys):
    path = launch(plotting).context.store.document.path
    assert cli.main(["export", str(path), "Admiral Thessaly Kov"])
    assert "Thessaly Kor" not in "".join(capsys.readouterr())
    cli.main(["export", str(path), "--npc-notes"])
    assert "Thessaly Kor" in capsys.readouterr().out
    assert backups.summary(path)[0] == len(plotting.characters) - 1


def test_prepared_pictures_outlast_closing(launch, plotting):
    player = launch(plotting)
    key = player.context.store.records.keep_portrait(b"a picture")
    player.context.do(preparing.edit_scene, 1, picture=key)
    with closing(CampaignFile.open(launch().context.store.document.path)) as file:
        assert file.portrait(key) == b"a picture"


def test_cards_are_dragged_into_the_scene_and_out(launch, campaign):
    player = launch(scene_actions.start_scene(campaign, "The Gate", [ORU]).campaign, at="scene")
    tray, people = player.find("Who could join"), player.screen.page.people
    player.drag(place_of(tray, 0), player.centre(people))
    assert player.campaign.scene.members == (ORU, MAKARAKAN)
    player.drag(player.centre(people.cards[ORU].picture), player.centre(people))
    assert player.campaign.scene.members == (ORU, MAKARAKAN)
    player.drag(player.centre(people.cards[ORU].picture), player.centre(tray))
    assert player.campaign.scene.members == (MAKARAKAN,)


def test_the_first_click_adds_someone_to_a_prepared_scene(launch, campaign):
    player = launch(campaign, at="scene")
    player.click("Behind the screen")
    player.click("Add a scene")
    assert player.sees("Likely stakes, for all to see")
    tray = player.find("Who could join")
    party, first = player.campaign.preparation.scenes[0].people, tray.people[0].id
    QTest.mouseClick(player.window.windowHandle(), LEFT, pos=place_of(tray, 0))
    player.settle()
    assert player.campaign.preparation.scenes[0].people == (*party, first)
