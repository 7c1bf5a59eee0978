import os
import shutil
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from mvm_desktop.document.document import Document
from mvm_desktop.document.history import SpillList
from mvm_desktop.model.chronicle.actions import narrate
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.setting import rename
from mvm_desktop.storage import backup_folders
from mvm_desktop.storage.campaign_file import CampaignFile, NotSaved
from mvm_desktop.storage.campaign_format import Damaged
from tests.support.file_faults import alter, everything_in, no_room_past, overwrite
from tests.support.process_kills import contents, step

NOTE = Entry(Kind.NOTE, "Note")
posix = pytest.mark.skipif(os.name == "nt", reason="Windows will not move or delete an open file")


@pytest.fixture
def document(everything, qapp):
    with closing(Document.open(everything)) as document:
        document.guard()
        yield document


def kept(path):
    return backup_folders.backups_in(backup_folders.folder_for(path))


def another_version(path):
    """The same campaign after a change on another computer."""
    with closing(Document.open(shutil.copy(path, path.with_name("theirs.mvm")))) as theirs:
        theirs.do(narrate, NOTE, "Theirs")
    return theirs.path


MISHAPS = {
    "moved": pytest.param(lambda path: path.rename(path.with_name("b.mvm")), "moved", marks=posix),
    "deleted": pytest.param(Path.unlink, "deleted", marks=posix),
    "replaced": pytest.param(lambda p: another_version(p).replace(p), "replaced", marks=posix),
    "overwritten": (lambda path: overwrite(path, another_version(path).read_bytes()), "changed"),
    "garbled": (lambda path: overwrite(path, b"junk" * 9000), "not an MVM Desktop campaign"),
    "emptied": (lambda path: overwrite(path, b""), "empty"),
}


@pytest.mark.parametrize(("mishap", "words"), MISHAPS.values(), ids=MISHAPS)
def test_play_goes_on_whatever_happens_to_the_file(document, everything, tmp_path, mishap, words):
    twin = Document.open(shutil.copy(everything, tmp_path / "twin.mvm"))
    document.back_up_now()
    chances = {document: Random(3), twin: Random(3)}

    def play():
        for each, chance in chances.items():
            for _ in range(60):
                step(each, chance)

    play()
    mishap(everything)
    left = everything_in(everything.parent)
    play()
    assert words in document.save_error and "missing" not in document.save_error
    with pytest.raises(Refused, match=words):
        document.try_again()
    assert everything_in(everything.parent) == left

    document.move_to(elsewhere := tmp_path / "elsewhere.mvm")
    for each in chances:
        each.undo()
    play()
    with closing(twin), closing(CampaignFile.open(elsewhere)) as file:
        assert contents(file) == contents(twin.file) and not document.save_error
    with pytest.raises(Refused, match="is open"):
        Document.open(elsewhere)
    assert not Path(f"{everything}.lock").exists()


def test_with_no_backup_an_overwritten_file_says_what_is_gone(document, everything):
    document.do(narrate, NOTE, "Ours")
    before = document.campaign
    overwrite(everything, b"junk")
    assert [each.narration for each in document.file.entries()] == ["Ours"]
    assert document.file.load() == before and "may be missing" in document.save_error


@posix
def test_a_sync_that_brings_the_same_campaign_back_is_no_trouble(document, everything):
    document.do(rename, "One")
    os.utime(everything, (1, 1))
    document.do(rename, "Two")
    Path(shutil.copy(everything, everything.with_name("synced"))).replace(everything)
    document.do(rename, "Three")
    with closing(CampaignFile.open(everything)) as file:
        assert file.load().name == "Three" and not document.save_error


def test_a_full_disk_loses_nothing_and_can_be_tried_again(document, everything):
    before, story = everything.read_bytes(), "word " * 9000
    with no_room_past(len(before)):
        document.do(narrate, NOTE, story)
        assert str(everything) in document.save_error and document.guarded.at_risk
        with pytest.raises(Refused, match="cannot be written"):
            document.try_again()
    assert everything.read_bytes() == before and document.save_error
    document.try_again()
    with closing(CampaignFile.open(everything)) as file:
        assert file.entries(limit=1)[0].narration == story and not document.save_error


def test_unguarded_it_is_refused_instead(everything):
    with closing(Document.open(everything)) as document, no_room_past(everything.stat().st_size):
        with pytest.raises(NotSaved):
            document.do(narrate, NOTE, "word " * 9000)
        assert document.to_undo() is None and len(document.file.entries()) == 22


@pytest.mark.parametrize("room", [0, 400_000, 10**9])
def test_the_undo_history_outlasts_a_full_disk(room):
    chance, expected = Random(1), []
    with closing(SpillList()) as scrap, no_room_past(room):
        for number in range(300):
            if number % 50 == 49:
                del expected[-chance.randint(1, 40) :]
                scrap.shorten(len(expected))
            expected.append(chance.randbytes(chance.randint(1, 20_000)))
            scrap.append(expected[-1])
        found = [scrap.read(index) for index in range(len(scrap))]
    assert found == expected


READ_ONLY = """
import os, sys
from pathlib import Path
from mvm_desktop.document.document import Document
from mvm_desktop.model.setting import rename
if os.geteuid() == 0:
    os.setuid(65534)
document = Document.open(Path(sys.argv[1]))
document.guard()
print(document.save_error, document.guarded.at_risk)
document.do(rename, "Kept")
print(document.campaign.name, len(document.file.entries()), document.guarded.at_risk)
"""


@posix
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444)])
def test_read_only_is_told_on_opening(everything, folder_mode, file_mode):
    # Root may write anywhere, so the child gives that up, and needs a folder that it can reach.
    with TemporaryDirectory() as folder:
        path = Path(shutil.copy(everything, folder))
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        said = subprocess.check_output([sys.executable, "-c", READ_ONLY, path], text=True)
        assert said.endswith("is read-only. False\nKept 22 True\n")
        assert path.read_bytes() == everything.read_bytes()


def test_a_second_opening_is_refused_by_any_name(document, everything):
    for path in (everything, everything.parent / ".." / "games" / everything.name):
        with pytest.raises(Refused, match="is open in MVM Desktop"):
            Document.open(path)
    with pytest.raises(Refused, match="is open in MVM Desktop"):
        document.save_copy(everything)


@posix
def test_even_without_its_lock_one_window_never_overwrites_another(document, everything):
    Path(f"{everything}.lock").unlink()
    with closing(Document.open(everything)) as second:
        second.do(narrate, NOTE, "Second")
        document.do(narrate, NOTE, "First")
        assert second.file.entries(limit=1)[0].narration == "Second"
    assert "changed by another program" in document.save_error


@pytest.mark.parametrize("lock", ["", "garbled", "12\nmvm\nanother-computer\n\n\n"])
def test_a_stale_lock_clears_itself(everything, lock):
    Path(f"{everything}.lock").write_text(lock)
    Document.open(everything).close()
    assert list(everything.parent.iterdir()) == [everything]


def test_backups_are_made_on_opening_and_closing_if_anything_changed(everything, qapp):
    for name in ("Everything", "Everything", "Later"):
        with closing(Document.open(everything)) as document:
            document.guard()
            document.watch_and_back_up()
            document.backups.wait()
            document.do(rename, name)
        document.backups.wait()
    assert [each.path.parent for each in kept(everything)] == [
        backup_folders.folder_for(everything)
    ] * 2
    with closing(CampaignFile.open(kept(everything)[0].path)) as file:
        assert file.load().name == "Later"


def test_hidden_damage_is_found_and_never_backed_up(everything, qtbot):
    alter(everything, "UPDATE chronicle SET json = '{' WHERE id = 2")
    before = everything.read_bytes()
    with closing(Document.open(everything)) as document:
        document.guard()
        with pytest.raises(Damaged):
            document.back_up_now()
        with qtbot.waitSignal(document.save_failed):
            document.watch_and_back_up()
        assert "damaged" in document.save_error and not kept(everything)
        document.do(rename, "Salvaged")
        assert len(document.file.entries()) == 21
    assert everything.read_bytes() == before


def test_the_latest_backups_and_one_a_day_are_kept(tmp_path):
    first = datetime(2030, 1, 1, 12)
    times = [first + timedelta(days=day, seconds=n) for day in range(30) for n in range(8)]
    paths = [tmp_path / f"{each:{backup_folders.TIME}}.mvm" for each in times]
    for path in (*paths, mine := tmp_path / "mine.mvm"):
        path.touch()
    backup_folders.thin_out(tmp_path)
    assert set(tmp_path.iterdir()) == {mine, *paths[-6:], *paths[7::8][-10:]}
