"""Files of format 1, exactly as release 1.0.0 wrote them."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from mvm_desktop.cli import main
from mvm_desktop.document.document import Document
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.setting import rename
from mvm_desktop.storage import backups
from mvm_desktop.storage.backup_folders import Occasion, backups_in, folder_for, thin_out
from mvm_desktop.storage.bundled import default_ruleset
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.storage.campaign_format import FORMAT_VERSION
from mvm_desktop.storage.import_batches import batch_from_files
from mvm_desktop.storage.ruleset_file import read_ruleset, write_ruleset
from tests.storage.formats.make import HERE
from tests.support.file_faults import alter, everything_in, no_room_past

ORIGINAL = (HERE / "1.mvm").read_bytes()


def query(path, text):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute(text).fetchall()


def version(path):
    return query(path, "PRAGMA user_version")[0][0]


def words(path):
    entries = (json.loads(text) for (text,) in query(path, "SELECT json FROM chronicle"))
    return [{key: each[key] for key in each.keys() - {"parts"}} for each in entries]


def test_readers_leave_the_file_alone(format_1, tmp_path, qapp, capsys):
    before = everything_in(format_1.parent)
    assert main(["export", str(format_1), "Makarakan"]) == 0
    assert main(["sheet", str(format_1), "Makarakan", "-o", str(tmp_path / "sheet.pdf")]) == 0
    backups.back_up(format_1, folder := folder_for(format_1), lambda _: True)
    (backup,) = backups_in(folder)
    assert backups.summary(backup.path)[0] == 22 and version(backup.path) == 1
    assert "Ysolde" in capsys.readouterr().out and everything_in(format_1.parent) == before


def test_a_refused_import_converts_nothing(format_1, tmp_path):
    (block := tmp_path / "block.txt").write_text("Wolf\nCards: lots")
    assert main(["import", str(format_1), str(block)]) == 2
    assert format_1.read_bytes() == ORIGINAL


def test_the_first_change_backs_up_and_converts(format_1):
    told = words(format_1)
    with closing(Document.open(format_1)) as document:
        before = document.campaign
        document.do(rename, "Later")
        document.undo()
        assert document.file.pending_input("new scene") == "The Drowned Libr"
    (backup,) = backups_in(folder_for(format_1))
    assert backup.occasion is Occasion.CONVERTING and backup.path.read_bytes() == ORIGINAL
    assert version(format_1) == FORMAT_VERSION and words(format_1) == told
    with closing(CampaignFile.open(format_1)) as file:
        file.verify()
        assert not file.outdated and file.load() == before


def test_the_original_is_never_thinned_out(format_1):
    with closing(Document.open(format_1)) as document:
        for number in range(9):
            document.do(rename, f"Later {number}")
            backups.back_up(format_1, folder := folder_for(format_1), lambda _: True)
    thin_out(folder)
    assert backups_in(folder)[-1].path.read_bytes() == ORIGINAL


def test_the_latest_contest_gains_parts_that_say_what_its_words_say(tmp_path):
    with closing(CampaignFile.open(HERE / "1-ended.mvm")) as file:
        *rounds, ending = file.entries(kinds=[Kind.ROUND, Kind.ENDING])
    assert [each.parts.number for each in rounds] == [1, 2]
    for each in rounds:
        assert each.title == f"Round {each.parts.number}: {each.parts.headline}"
        assert each.text == "\n".join([each.parts.reason, *each.parts.details])
    assert ending.parts.reason == "Ash-wing ran out of cards."
    assert ending.parts.stakes == "The stakes go to Lady: of Ruta: Open the gate."


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("DROP TABLE jottings", "its tables"),
        ("CREATE VIEW extra AS SELECT 1", "its tables"),
        ("DELETE FROM characters WHERE id = 3", "not in the cast"),
    ],
)
def test_a_damaged_one_is_refused_and_left_alone(format_1, change, cause):
    alter(format_1, change)
    before = everything_in(format_1.parent)
    with pytest.raises(Refused, match=cause):
        Document.open(format_1)
    assert everything_in(format_1.parent) == before


def test_with_no_room_for_the_backup_play_goes_on_in_memory(format_1, qapp):
    with closing(Document.open(format_1)) as document:
        document.guard()
        with no_room_past(1000):
            document.do(rename, "Later")
        assert "could not be backed up" in document.save_error
        assert format_1.read_bytes() == ORIGINAL
        document.try_again()
    assert backups_in(folder_for(format_1))[-1].path.read_bytes() == ORIGINAL
    with closing(CampaignFile.open(format_1)) as file:
        assert file.load().name == "Later" and len(file.entries()) == 22


def test_a_writer_that_was_overtaken_converts_nothing(format_1):
    with closing(Document.open(format_1)) as document:
        alter(format_1, "UPDATE parts SET json = '\"theirs\"' WHERE name = 'seal'")
        with pytest.raises(Refused, match="changed by another program"):
            document.do(rename, "Later")
    assert version(format_1) == 1


# Dies at the given statement. A cache of one page puts each change in the file as it is made.
DYING = """
import os, sys
from pathlib import Path
from mvm_desktop.document.document import Document
from mvm_desktop.model.setting import rename
from mvm_desktop.storage import campaign_file

def connect(path, real=campaign_file.connect):
    (sql := real(path)).set_trace_callback(count)
    return sql

def count(statement):
    if not (left := left_over.pop() - 1):
        os._exit(9)
    left_over.append(left)

document, left_over = Document.open(Path(sys.argv[1])), [int(sys.argv[2])]
campaign_file.connect, campaign_file.CACHE_KILOBYTES = connect, 1
document.do(rename, "Later")
"""


def test_a_kill_at_any_statement_leaves_a_file_that_opens(format_1):
    told, names = words(format_1), []
    for statement in range(1, 60):
        shutil.copy(HERE / "1.mvm", format_1)
        child = subprocess.run([sys.executable, "-c", DYING, format_1, str(statement)])
        with closing(Document.open(format_1)) as document:
            document.file.verify()
            names.append(document.campaign.name)
        assert words(format_1) == told
        if child.returncode != 9:
            break
    assert len(names) > 10 and names == ["Everything"] * (len(names) - 1) + ["Later"]


def test_character_and_ruleset_files_are_read_and_written_anew(tmp_path):
    batch = batch_from_files([HERE / "1-characters.json"], default_ruleset())
    hero, frank = batch.newcomers
    assert hero.character.relationships[0].note == "A sister" and hero.portrait
    assert frank.character.heart.finale == "He walks into the rain."
    ruleset = read_ruleset(HERE / "1-ruleset.json")
    assert ruleset.cultures[-1].name == "Mu"
    write_ruleset(path := tmp_path / "tables.json", ruleset)
    assert json.loads(path.read_bytes())["version"] == 2 and read_ruleset(path) == ruleset
