import shutil
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import PureWindowsPath
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from mvm_desktop.document.document import Document
from mvm_desktop.model.campaign import Game
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.model.invariants import faults
from mvm_desktop.model.setting import rename
from mvm_desktop.storage.campaign_file import CampaignFile, uri_of
from mvm_desktop.storage.campaign_format import FORMAT_VERSION, Damaged, journal_of
from mvm_desktop.storage.files import export_bytes
from tests.storage.formats.make import HERE, make, shape
from tests.support.file_faults import alter, everything_in
from tests.support.process_kills import step


def test_the_first_format_opens_whole(format_1):
    with closing(Document.open(format_1)) as document:
        campaign, file = document.campaign, document.file
        file.verify()
        assert (campaign.name, campaign.games) == ("Everything", tuple(Game))
        assert campaign.heart_in_contests and len(campaign.characters) == 22
        hero, frank = campaign.characters[1], campaign.characters[6]
        assert hero.notes == "Żółć, Жизнь, 海 and “quotes”"
        assert hero.chariot.attributes[Attribute.MACHINES] == 6
        assert (hero.relationships[0].name, hero.relationships[0].note) == ("Ysolde", "A sister")
        assert Image.open(BytesIO(file.portrait(hero.portrait))).size == (64, 64)
        assert all(file.portrait(each.portrait) for each in campaign.characters.values())
        assert frank.retired and frank.heart.finale == "He walks into the rain."
        assert campaign.characters[22].extra and campaign.characters[22].simple
        assert (campaign.ruleset.hand_size, campaign.ruleset.cultures[-1].name) == (6, "Mu")
        sheet, draft, roll = campaign.quicksheet, campaign.draft, campaign.roll
        assert (sheet.genre, sheet.where) == ("Samurai", "The Inland Sea")
        assert ("The lord (focus)", True) in [(k, "Oaths" in v) for k, v in sheet.answers()]
        assert (draft.name, draft.fate, draft.traits[1]) == (
            "Half-made",
            "Last Sovereign",
            "Patient",
        )
        assert str(draft.drawn) == "The Emperor" and len(draft.face_down) == 3
        assert (roll.who, roll.narration, roll.dice[0].face) == (2, "She pleads.", 10)
        heroes, guards = campaign.contest.sides
        assert [(each.id, each.adds) for each in heroes.members] == [(1, 0), (2, 2)]
        assert (str(heroes.move.card), guards.move) == ("3 of Cups", None)
        assert (guards.stakes, guards.computer) == ("Keep it shut", "Cunning")
        assert campaign.contest.rounds_won == (0, 1)
        assert str(campaign.scene.spent) == "(The Tower, 4 of Cups, 2 of Cups, 5 of Cups)"
        entries = file.entries()
        assert len(entries) == 22 and len({each.kind for each in entries}) == 15
        assert file.entries(kinds=[Kind.ROLL], who=6)[0].hearts == {6: (9, 10)}
        assert file.entries(search="DICE week")[0].narration == "Bring dice next week."
        assert file.pending_input("new scene") == "The Drowned Libr"

        document.do(heart_actions.accept)
        document.do(moves.put_down, 1, campaign.scene.hands[3][0])
        document.do(moves.reveal)
        document.do(creation_actions.set_name, "Whole")
        assert len(file.load().scene.contest.rounds) == 2


def test_nothing_stored_changes_shape_without_a_new_format_version():
    """See “The format version” in docs/formats.md."""
    assert shape() == (HERE / f"{FORMAT_VERSION}.txt").read_text("utf-8")


def test_the_next_format_can_be_recorded(tmp_path):
    make(path := tmp_path / "next.mvm")
    with closing(CampaignFile.open(path)) as file:
        assert file.load().contest.sides[0].move


@pytest.mark.parametrize("seed", range(8))
def test_no_campaign_that_play_can_reach_is_taken_for_damaged(campaign, seed):
    document, chance = Document.scratch(campaign), Random(seed)
    for _ in range(400):
        step(document, chance)
        assert not list(faults(document.campaign))


@pytest.mark.parametrize("fixture", ["format_1", "everything"])
def test_looking_changes_nothing(request, fixture):
    path = request.getfixturevalue(fixture)
    before = everything_in(path.parent)
    Document.open(path).close()
    assert everything_in(path.parent) == before


def refusal(path):
    before = everything_in(path.parent)
    with pytest.raises(Refused) as caught:
        Document.open(path)
    assert everything_in(path.parent) == before
    return str(caught.value)


def setting(part, place, value):
    return f"UPDATE parts SET json = json_set(json, '{place}', {value}) WHERE name = '{part}'"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("PRAGMA user_version = 3", "newer MVM Desktop"),
        ("PRAGMA user_version = 3; PRAGMA journal_mode = WAL", "newer MVM Desktop"),
        ("PRAGMA application_id = 7", "not an MVM Desktop campaign"),
        ("DROP TABLE pending_inputs", "damaged: its tables"),
        ("ALTER TABLE portraits ADD COLUMN size", "damaged: its tables"),
        ("DELETE FROM parts WHERE name = 'scene'", "the part “scene” is lost"),
        ("INSERT INTO parts VALUES ('weather', '1')", "the part “weather” is unknown"),
        ("UPDATE parts SET json = '{' WHERE name = 'roll'", "damaged"),
        ("UPDATE parts SET json = '3' WHERE name = 'characters_made'", "impossible number"),
        ("DELETE FROM characters WHERE id = 3", "someone who is not in the cast"),
        ("UPDATE characters SET id = 40 WHERE id = 5", "wrong number"),
        ("UPDATE characters SET json = json_set(json, '$.age', 9)", "unknown field at `$[0].age`"),
        ("UPDATE characters SET json = json_remove(json, '$.chariot.suits.Cups')", "score"),
        (setting("scene", "$.deck[0]", "'The Tower'"), "each card once"),
        (setting("scene", "$.contest.sides[0].actor", 5), "contest does not agree"),
        (
            setting("scene", "$.contest.sides[0].members[0].move.card", "'The Tower'"),
            "contest does not",
        ),
        (setting("quicksheet", '$.uses."The lord".mood', 1), "unknown field"),
        (setting("roll", "$.who", 99), "waiting roll"),
        (setting("ruleset", "$.hand_size", 0), "tables"),
        (setting("draft", "$.traits", "json('[]')"), "half-made"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(everything, change, words):
    alter(everything, change)
    assert words in refusal(everything)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: b"Makarakan\nHeart: 5\n" * 20, "not an MVM Desktop campaign"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:100] + bytes(len(data) - 100), "damaged"),
        (lambda data: b"?" + data[1:], "damaged"),
    ],
)
def test_so_is_one_with_the_wrong_bytes(everything, spoil, words):
    everything.write_bytes(spoil(everything.read_bytes()))
    assert words in refusal(everything)


def test_a_missing_file_is_not_made(tmp_path):
    assert "There is no campaign" in refusal(tmp_path / "gone.mvm")


def cut_short(path):
    """A copy of the file and its journal, as a crash in the middle of a save leaves them."""
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        sql.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM characters")
        sql.execute("INSERT INTO portraits VALUES ('large', zeroblob(500000))")
        shutil.copy(path, copy := path.with_name("cut short.mvm"))
        shutil.copy(journal_of(path), journal_of(copy))
    assert copy.read_bytes() != path.read_bytes()
    return copy


def test_a_save_that_was_cut_short_is_undone(everything):
    Document.open(copy := cut_short(everything)).close()
    assert copy.read_bytes() == everything.read_bytes() and not journal_of(copy).exists()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("PRAGMA user_version = 3", "newer"),
        ("PRAGMA application_id = 0", "not an MVM"),
        ("DELETE FROM characters WHERE id = 1", "damaged"),
    ],
)
def test_but_not_in_a_file_that_would_then_be_refused(everything, change, words):
    alter(everything, change)
    assert words in refusal(cut_short(everything))


def test_a_copy_is_not_spoiled_by_the_journal_of_the_file_that_it_replaces(everything):
    target = cut_short(everything)
    with closing(Document.open(everything)) as document:
        document.do(rename, "Later")
        document.save_copy(target)
    with closing(Document.open(target)) as document:
        assert document.campaign.name == "Later"


def test_a_garbled_entry_is_damage(everything):
    alter(everything, "UPDATE chronicle SET json = json_set(json, '$.side', 7) WHERE id = 23")
    with closing(CampaignFile.open(everything)) as file, pytest.raises(Damaged):
        file.verify()


def test_unused_portraits_go_when_no_undo_can_want_them(everything):
    size, pictures = everything.stat().st_size, [Random(n).randbytes(90_000) for n in range(3)]
    with closing(Document.open(everything)) as document:
        old, new, drafted = map(document.file.keep_portrait, pictures)
        for key in (old, new):
            document.do(cast_actions.edit, replace(document.campaign.characters[4], portrait=key))
        document.do(creation_actions.set_picture, drafted, None)
        assert document.file.portrait(old) == pictures[0]
    with closing(CampaignFile.open(everything)) as file:
        assert list(map(file.portrait, (old, new, drafted))) == [b"", *pictures[1:]]
    assert pictures[0][9000:9020] not in everything.read_bytes()
    assert everything.stat().st_size < size + 200_000


def test_a_path_on_a_windows_share_has_no_host_for_sqlite_to_refuse():
    assert uri_of(PureWindowsPath(r"\\nas\games\a #1.mvm")) == "file:////nas/games/a%20%231.mvm"
    assert uri_of(PureWindowsPath(r"C:\games\a.mvm")) == "file:///C:/games/a.mvm"


def test_no_export_replaces_a_campaign_even_one_that_cannot_be_opened(everything):
    everything.write_bytes(cut_short := everything.read_bytes()[:200])
    with pytest.raises(Refused, match="is a campaign"):
        export_bytes(everything, b"A chronicle")
    assert everything.read_bytes() == cut_short
