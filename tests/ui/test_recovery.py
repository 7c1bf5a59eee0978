import os
import sys
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication, QListWidget

from mvm_desktop import log
from mvm_desktop.model.cards import DECK
from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.setting import rename
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.ui import app
from mvm_desktop.ui.shell.campaigns import open_path
from mvm_desktop.ui.shell.crash import report_crash
from tests.support.contests import faces
from tests.support.file_faults import alter, no_room_past, overwrite


@pytest.fixture
def player(launch, everything):
    player = launch(recent=(str(everything),), at="setting", zoom=115)
    player.context.store.document.back_up_now()
    yield player
    player.context.store.close_campaign()


def stored(path):
    with closing(CampaignFile.open(path)) as file:
        return file.load()


def status(player):
    header = player.window.header
    return header.status.text() or player.find("Not saved", within=header).text()


def show_backups(player):
    next(each for each in player.window.actions() if each.text() == "Backups…").trigger()
    player.settle()


def test_the_header_waits_for_typing_to_be_saved(player, everything):
    player.type("The campaign’s name", "Typed")
    assert status(player) == "Saving…"
    player.qtbot.waitUntil(lambda: status(player) == "Saved")
    assert stored(everything).name == "Typed"


def test_typing_that_the_file_could_not_take_is_saved_elsewhere(player, everything, tmp_path):
    player.type("The campaign’s name", "Half typ")
    overwrite(everything, b"junk")
    player.qtbot.waitUntil(lambda: player.top.windowTitle() == "Not saved")
    assert player.sees("changed by another program") and player.fits()
    player.press("Escape")
    player.context.navigation.go("cast")
    assert status(player) == "Not saved" and player.fits()

    player.click("Not saved")
    player.click("Try again")
    assert player.top.windowTitle() == "Not saved"
    player.click("Save elsewhere")
    player.choose_file(new := tmp_path / "new.mvm")
    assert player.top is player.window and status(player) != "Not saved"
    assert stored(new).name == "Half typ" and player.context.settings.recent[0] == str(new)
    while player.context.store.document.to_undo():
        player.click("Undo")
    assert stored(new).name == "Everything" and everything.read_bytes() == b"junk"


@pytest.mark.skipif(os.name == "nt", reason="Windows will not move an open file")
def test_a_move_is_told_without_waiting_for_an_action(player, everything):
    player.qtbot.waitUntil(lambda: player.context.store.document.backups is not None)
    moved = everything.rename(everything.with_name("moved.mvm"))
    player.qtbot.waitUntil(lambda: player.sees("has been moved"))
    moved.rename(everything)
    player.click("Try again")
    assert player.top is player.window and status(player) == "Saved"


def test_a_full_disk_is_told_at_once(player, everything):
    with no_room_past(everything.stat().st_size):
        assert player.context.do(narrate, Entry(Kind.NOTE, "Note"), "word " * 9000)
    assert status(player) == "Not saved"
    player.settle()
    player.click("Try again")
    assert status(player) == "Saved" and b"word word" in everything.read_bytes()


def test_unsaved_play_is_not_left_without_asking(player, everything, launch):
    context = player.context
    context.store.document.save_copy(other := everything.with_name("other.mvm"))
    overwrite(everything, b"junk")
    context.do(rename, "Unsaved")
    player.settle()
    for leave in (lambda: open_path(context, player.window, other), player.window.close):
        player.press("Escape")
        assert not leave()
        player.settle()
        assert player.top.windowTitle() == "Not saved" and player.campaign.name == "Unsaved"
    player.click("Quit without saving")
    assert not player.window.isVisible()

    again = launch()
    again.click("Backups…")
    again.click("Restore")
    assert again.campaign.name == "Unsaved"


def test_restoring_keeps_the_present_too(player, everything):
    player.context.do(rename, "Later")
    show_backups(player)
    player.click("Back up now")
    assert player.find("Backups", QListWidget).count() == 2 and player.fits()
    player.find("Backups", QListWidget).setFocus()
    player.press("Down", "Return")
    assert player.campaign.name == "Everything" and player.top is player.window
    assert player.context.store.document.path.parent == everything.parent
    assert stored(everything).name == "Later"


def test_with_no_backups_it_says_when_they_are_made(launch):
    show_backups(player := launch())
    assert player.sees("No backups yet") and not player.find("Restore").isEnabled()


def test_a_damaged_campaign_offers_its_backups(player, everything, launch):
    whole = player.campaign
    player.context.store.close_campaign()
    everything.write_bytes(broken := everything.read_bytes()[:9000])
    again = launch()
    assert again.sees("is damaged") and again.fits()
    again.press("Return")
    again.press("Return")
    assert again.campaign == whole and len(again.context.store.document.file.entries()) == 22
    assert everything.read_bytes() == broken


def test_a_newer_one_does_not(player, everything, launch):
    player.context.store.close_campaign()
    alter(everything, "PRAGMA user_version = 3")
    again = launch()
    assert again.sees("newer MVM Desktop") and not again.sees("Backups")


def test_a_second_window_says_so_and_leaves_the_first_alone(player, everything, qapp):
    second = app.start(qapp)
    player.settle()
    assert player.sees("is open in MVM Desktop") and not second.context.store.has_campaign
    second.close()
    second.deleteLater()
    assert player.context.do(rename, "Still ours") and stored(everything).name == "Still ours"


def test_an_unexpected_error_gives_details_and_no_card(player, everything, monkeypatch, capsys):
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: report_crash(player.window, error))
    player.context.do(lambda campaign: rename(campaign, "Before"))
    player.context.navigation.go("table")
    before, public = player.campaign, faces(player)

    def faulty(campaign):
        try:
            raise KeyError(campaign.scene.hands)
        except KeyError as error:
            raise ValueError(campaign.contest.sides[0].move) from error

    player.screen.leave = lambda: covered.append(True)
    covered = []
    player.window.header.tabs["table"].clicked.connect(lambda: player.context.do(faulty))
    for _ in range(2):
        player.window.header.tabs["table"].click()
    covered.clear()
    player.settle()
    assert player.top.windowTitle() == "Something went wrong" and player.fits() and covered
    player.click("Copy the details")
    copied = QApplication.clipboard().text()
    assert all(word in copied for word in ("ValueError", "After KeyError", "in faulty"))
    assert copied in (printed := capsys.readouterr().err)
    assert not [card for card in DECK if card.name in printed]
    player.click("Carry on")
    assert player.top is player.window and faces(player) == public
    assert player.campaign == stored(everything) == before


def test_details_end_even_if_causes_go_round():
    error = ValueError()
    error.__cause__ = error
    assert log.describe(error).count("ValueError") == 5
