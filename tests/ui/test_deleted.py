"""Deleted characters can be restored, and until then are nowhere else."""

from contextlib import closing

from msgspec.structs import replace

from mvm_desktop import cli
from mvm_desktop.document.document import Document
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.cast.restoring import restore
from mvm_desktop.model.character import Character
from mvm_desktop.model.scene import actions as scene_actions
from mvm_desktop.storage.bundled import ready_made_portrait
from tests.support.file_faults import overwrite
from tests.support.heart_campaigns import MAKARAKAN


def deleted(document):
    return [each.name for each in document.file.deleted_characters()]


def choose_the_first(player):
    player.click("Restore deleted characters")
    player.press("Space")


def test_someone_is_restored_after_a_restart_with_their_portrait(launch, campaign, capsys):
    player, picture = launch(campaign), ready_made_portrait("ready-made:senneth")
    key = player.context.store.records.keep_portrait(picture)
    player.context.do(cast_actions.update, MAKARAKAN, lambda one: replace(one, portrait=key))
    before = player.campaign
    player.context.navigation.go("cast", who=MAKARAKAN)
    player.settle()
    player.click("Delete…")
    player.click("Delete")
    player = launch()
    player.type("Search the cast", "Makarakan")
    assert player.sees("Nobody like that")
    assert cli.main(["export", str(player.context.store.document.path)]) == 0
    exported = capsys.readouterr().out
    assert "Senneth" in exported and "Makarakan" not in exported
    choose_the_first(player)
    player.click("Restore")
    assert player.campaign == before and next(iter(player.campaign.characters)) == MAKARAKAN
    assert player.context.store.records.portrait(key) == picture
    assert not deleted(player.context.store.document)


def test_erasing_takes_the_portrait_too(launch, campaign):
    player = launch(campaign)
    key = player.context.store.records.keep_portrait(ready_made_portrait("ready-made:senneth"))
    player.context.do(cast_actions.update, MAKARAKAN, lambda one: replace(one, portrait=key))
    player.context.do(cast_actions.delete, MAKARAKAN)
    choose_the_first(player)
    player.click("Erase for good…")
    player.click("Erase")
    assert player.sees("no deleted characters")
    assert not launch().context.store.records.portrait(key)


def test_undo_and_redo_keep_the_list_true(campaign):
    with closing(Document.scratch(campaign)) as document:
        document.do(cast_actions.delete, MAKARAKAN)
        document.do(cast_actions.add, [Character("Another")])
        document.do(restore, campaign.characters[MAKARAKAN])
        seen = []
        for move in (*[document.undo] * 3, *[document.redo] * 3):
            move()
            seen.append(deleted(document))
            assert document.file.load() == document.campaign
        her = ["Makarakan"]
        assert seen == [her, her, [], her, her, []]


def test_a_scenes_copies_are_not_kept(campaign):
    with closing(Document.scratch(campaign)) as document:
        document.do(scene_actions.start_scene, "", [])
        document.do(scene_actions.join_copies, campaign.characters[8], 2, None)
        document.do(scene_actions.end_scene)
        assert not deleted(document)


def test_they_outlast_a_file_that_is_overwritten(everything, qapp):
    with closing(Document.open(everything)) as document:
        document.guard()
        document.do(cast_actions.delete, 4)
        document.back_up_now()
    with closing(Document.open(everything)) as document:
        document.guard()
        document.do(cast_actions.delete, 5)
        overwrite(everything, b"junk")
        assert deleted(document) == ["Senneth", "Daru Vey"] and document.save_error
