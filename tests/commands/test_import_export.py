import json
import subprocess
import sys
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from mvm_desktop.cli import main
from mvm_desktop.commands.import_characters import AS_PLAYER
from mvm_desktop.document.document import Document
from mvm_desktop.model.cards import COURTS, Card
from mvm_desktop.model.cast import actions as cast_actions
from mvm_desktop.model.character import Character, Relationship
from mvm_desktop.model.limits import MAX_FILE_BYTES
from mvm_desktop.storage import backup_folders
from mvm_desktop.storage.campaign_file import CampaignFile, create
from mvm_desktop.storage.character_file import write_characters

EEL = "Eel, A glitter\nCards 3; Power 2\nSuits: Cups 1, Pentacles 2, Swords 5, Wands 1\n"
JUNE = "June Łoś\nTraits: Quick; Loyal\nPandora: Debt\nHeart: 4\nPlot points: 0\nNotes: Hers.\n"


@pytest.fixture
def mvm(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words, **files):
        for name, text in files.items():
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return main([*words, *files]), *capsys.readouterr()

    return run


def loaded(path):
    with closing(CampaignFile.open(path)) as file:
        campaign = file.load()
        return campaign, [file.portrait(each.portrait) for each in campaign.characters.values()]


def test_import_makes_the_campaign_and_export_gives_the_text_back(mvm):
    assert mvm("import", "c.mvm", a=EEL, b="\ufeff" + JUNE) == (
        0,
        "Added Eel\nAdded June Łoś\n",
        f"mvm: June Łoś: {AS_PLAYER}\n",
    )
    assert mvm("export", "c.mvm") == (0, f"{EEL}\n{JUNE}", "")
    assert mvm("export", "c.mvm", "JUNE łoś", "eel, a glitter", "Eel")[1] == f"{JUNE}\n{EEL}"
    code, out, err = mvm("export", "c.mvm", "Eel", "June Los")
    assert (code, out) == (2, "") and "Did you mean “June Łoś”?" in err


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (JUNE.replace("4", "12"), "b, line 4: Heart is 12"),
        (JUNE.encode("utf-16"), "b, line 1: this is not UTF-8"),
        ("{\\rtf1 June\\par\nHeart: 4}", "b is rich text"),
        ('```json\n{"format": "mvm-ruleset"}\n```\n', "b is a ruleset file"),
        ("", "b: there is no stat block"),
        ('{"format": "mvm-ruleset"}', "b is a ruleset file"),
        ('{"format": "mvm-characters", "version": 3}', "newer MVM Desktop"),
        ('{"format": "mvm-characters", "version": 1, "characters": [{"name', "truncated"),
    ],
)
def test_a_refused_import_adds_nobody_and_leaves_no_file(mvm, tmp_path, bad, message):
    code, out, err = mvm("import", "c.mvm", a=EEL, b=bad)
    assert (code, out) == (2, "") and message in err
    assert sorted(each.name for each in tmp_path.iterdir()) == ["a", "b"]


def test_lines_and_names_that_are_not_known_are_reported(mvm, campaign, tmp_path):
    create(tmp_path / "all.mvm", campaign)
    text = mvm("export", "all.mvm", "Makarakan")[1].replace("Noble", "Pirate")
    code, _, err = mvm("import", "c.mvm", a=f"{text}Gear: a spear\n")
    assert code == 0 and "a, line 6: not understood: Gear: a spear" in err
    assert "The Station “Pirate” is not in the tables" in err
    assert mvm("export", "c.mvm")[1] == text


def test_a_namesake_needs_a_choice(mvm):
    mvm("import", "c.mvm", a=f"{JUNE}\n{EEL}Notes: Secret.")
    stronger = EEL.replace("Eel", "EEL").replace("Power 2", "Power 9")
    code, _, err = mvm("import", "c.mvm", a=stronger)
    assert code == 2 and "--namesakes" in err
    assert mvm("import", "--namesakes", "replace", "c.mvm", "a")[:2] == (0, "Replaced Eel\n")
    assert mvm("export", "c.mvm", "Eel", "--npc-notes")[1] == f"{stronger}Notes: Secret.\n"
    assert mvm("import", "--namesakes", "keep", "c.mvm", "a")[:2] == (0, "Added EEL 2\n")


def test_npcs_notes_are_exported_only_when_asked_for(mvm):
    text = "The ferryman\nNotes: He is the king.\n"
    mvm("import", "c.mvm", a=text)
    _, out, err = mvm("export", "c.mvm")
    assert out == "The ferryman\nRole: NPC\n" and "--npc-notes" in err
    assert mvm("export", "c.mvm", "--npc-notes")[1:] == (text, "")


def test_it_says_which_role_it_took_for_someone_unmarked(mvm):
    ann, bo = "Ann\nHeart: 3\nNotes: A secret traitor\n", "Bo\nHeart: 4\nNotes: A cook\n"
    cy = "Cy (NPC)\nHeart: 5\nNotes: A spy\n"
    about_ann, about_bo = mvm("import", "c.mvm", a=ann, b=bo, c=cy)[2].splitlines()
    assert about_ann.startswith("mvm: Ann: Taken as an NPC") and "traitor" not in about_ann
    assert about_bo == f"mvm: Bo: {AS_PLAYER}"
    out = mvm("export", "c.mvm")[1]
    assert "A cook" in out and "traitor" not in out and "spy" not in out


def test_an_open_campaign_can_be_exported_but_not_imported_into(mvm, tmp_path):
    mvm("import", "c.mvm", a=EEL)
    with closing(Document.open(tmp_path / "c.mvm")):
        assert mvm("export", "c.mvm")[:2] == (0, EEL)
        assert "is open in MVM Desktop" in mvm("import", "c.mvm", a=JUNE)[2]


@pytest.fixture
def character_file(campaign):
    Image.new("RGB", (64, 64), "teal").save(jpeg := BytesIO(), "JPEG")
    campaign = cast_actions.define(campaign, 1, COURTS[1], "Arsake", "Far away").campaign
    people = [
        replace(campaign.characters[1], portrait="key"),
        *(replace(each, portrait="") for each in campaign.cast[1:]),
    ]
    return people, jpeg.getvalue(), write_characters(people, {"key": jpeg.getvalue()}.get)


def test_a_character_file_carries_everything(mvm, tmp_path, character_file):
    people, jpeg, data = character_file
    assert mvm("import", "c.mvm", a=data)[0] == 0
    campaign, portraits = loaded(tmp_path / "c.mvm")
    first, *rest = campaign.characters.values()
    assert ([replace(first, portrait="key"), *rest], portraits[0]) == (people, jpeg)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda file: file["characters"][0].update(note="x"), "field at `$.characters[0].note`"),
        (lambda file: file["characters"][1]["heart"].update(heart=11), "(Oru Tal): Heart is 11"),
        (lambda file: file["portraits"][0].update(picture="AAAA"), "portrait of Makarakan is not"),
        (lambda file: file["portraits"].clear(), "portrait is not in the file"),
        (lambda file: file["characters"].clear(), "holds no characters"),
    ],
)
def test_a_damaged_character_file_is_refused(mvm, character_file, damage, message):
    damage(file := json.loads(character_file[2]))
    code, _, err = mvm("import", "c.mvm", a=json.dumps(file))
    assert code == 2 and message in err


def test_replacing_leaves_a_backup_of_what_was_there(mvm, tmp_path):
    mvm("import", "c.mvm", a=JUNE)
    before = loaded(path := tmp_path / "c.mvm")
    assert mvm("import", "--namesakes", "replace", "c.mvm", a=JUNE.replace("4", "7"))[0] == 0
    (backup,) = backup_folders.backups_in(backup_folders.folder_for(path))
    assert loaded(backup.path) == before != loaded(path)


def test_replacing_lists_what_changes_but_not_the_gms_words(mvm):
    vex = "Vex (NPC)\nSuits: Cups 1, Pentacles 2, Swords 5, Wands 1\nAttributes: Body 2\n"
    vex += "Relationships: King of Cups (Traitor)\nNotes: Traitor\n"
    errors = mvm("import", "c.mvm", a=f"{vex}Traitor: yes")[2]
    new = vex.replace("Body 2", "Body 3").replace("Traitor", "Spy").replace(" (NPC)", "\nGoal: Spy")
    errors += mvm("import", "--namesakes", "replace", "c.mvm", a=new)[2]
    assert "Vex: Body: 2 → 3" in errors and "the GM’s: King of Cups and Notes" in errors
    assert "a, line 2: not understood" in errors
    assert "Spy" not in errors and "Traitor" not in errors


def test_namesakes_in_one_file_need_a_choice(mvm):
    code, _, err = mvm("import", "c.mvm", a=f"{EEL}\n{EEL}")
    assert code == 2 and "--namesakes" in err
    assert mvm("import", "--namesakes", "keep", "c.mvm", "a")[1] == "Added Eel\nAdded Eel 2\n"


def test_an_npcs_relationships_are_exported_once_played_or_asked_for(mvm, campaign, tmp_path):
    people = [
        Relationship(Card.named("King of Cups"), "Traitor", "Hidden"),
        Relationship(Card.named("Page of Cups"), "Cook", played=True),
    ]
    npc = cast_actions.with_relationships(replace(campaign.characters[1], npc=True), people)
    create(tmp_path / "c.mvm", campaign.with_characters(npc))
    _, out, err = mvm("export", "c.mvm", npc.name)
    assert "King of Cups, Page of Cups (Cook)" in out and "Traitor" not in out + err
    assert "King of Cups (Traitor)" in mvm("export", "c.mvm", npc.name, "--npc-notes")[1]


def test_a_character_file_may_be_larger_than_any_text(mvm, tmp_path):
    noise = Image.frombytes("RGB", (512, 512), Random(1).randbytes(3 * 512 * 512))
    noise.save(jpeg := BytesIO(), "JPEG", quality=100, subsampling=0)
    people = [Character(f"Ann {number}", portrait=str(number)) for number in range(18)]
    data = write_characters(people, lambda key: jpeg.getvalue())
    assert len(data) > MAX_FILE_BYTES and mvm("import", "c.mvm", a=data)[0] == 0
    campaign, portraits = loaded(tmp_path / "c.mvm")
    assert len(campaign.cast) == 18 and all(portraits)


def test_a_key_given_twice_is_refused(mvm, character_file):
    data = character_file[2].replace(b'"Cups": 2', b'"Cups": 2, "cups": 3')
    assert "“cups” is given twice" in mvm("import", "c.mvm", a=data)[2]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a device that is always full")
@pytest.mark.parametrize("notes", [1, 40_000])
def test_exporting_onto_a_full_disk_gives_the_cause(mvm, notes):
    mvm("import", "c.mvm", a=JUNE + "a" * notes)
    words = [sys.executable, "-c", "from mvm_desktop.cli import main; exit(main())"]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*words, "export", "c.mvm"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (
        2,
        b"mvm: The output failed: No space left on device.\n",
    )
