"""Whatever is done to a file, its reader gives something usable or a refusal, and nothing else."""

import os
import sqlite3
from contextlib import closing, suppress
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from mvm_desktop.decks.fitting import fitted
from mvm_desktop.decks.matching import Matching
from mvm_desktop.decks.source import Source
from mvm_desktop.document.document import Document
from mvm_desktop.document.store import CampaignStore
from mvm_desktop.model.cast.importing import ImportedCharacter, bring_in
from mvm_desktop.model.chariot import moves
from mvm_desktop.model.chariot.views import table_view
from mvm_desktop.model.creation import actions as creation_actions
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart import actions as heart_actions
from mvm_desktop.storage import portrait
from mvm_desktop.storage.bundled import WORKED_EXAMPLE, new_campaign
from mvm_desktop.storage.character_file import write_characters
from mvm_desktop.storage.codec import encode
from mvm_desktop.storage.contest_file import read_contest, replay
from mvm_desktop.storage.import_batches import batch_from_files
from mvm_desktop.storage.ruleset_file import read_ruleset, write_ruleset
from mvm_desktop.storage.settings import Settings, load_settings
from mvm_desktop.storage.stat_block.writing import write_blocks
from mvm_desktop.ui.context import Context
from tests.support.file_spoiling import mangled, mangled_bytes, mangled_json

TRIES = int(os.environ.get("MVM_MANGLINGS", 150))


def survive(path, versions, read):
    """Both outcomes must occur, or the mangling is too mild or too wild to show anything."""
    outcomes = set()
    for seed in range(TRIES):
        path.write_bytes(data := versions(Random(seed)))
        try:
            read(path)
        except Refused as refusal:
            assert str(refusal) and path.read_bytes() == data, seed
            outcomes.add("refused")
        except Exception as error:
            error.add_note(f"Seed {seed}")
            raise
        else:
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def picture(form="JPEG"):
    Image.radial_gradient("L").resize((20, 34)).convert("RGB").save(data := BytesIO(), form)
    return data.getvalue()


def play_on(path):
    with closing(Document.open(path)) as document:
        document.guard()
        campaign, file = document.campaign, document.file
        table_view(campaign)
        creation_actions.progress(campaign)
        write_blocks(campaign.characters.values(), campaign.ruleset)
        assert all(isinstance(file.portrait(c.portrait), bytes) for c in campaign.cast)
        file.scene_names({each.scene for each in file.entries()})
        file.pending_input("new scene")
        with suppress(Refused):
            document.do(heart_actions.accept)
        with suppress(Refused):
            if campaign.contest:
                actor = campaign.characters[campaign.contest.sides[1].actor]
                document.do(moves.put_down, 1, campaign.scene.hand(actor)[0])
            document.do(moves.reveal)
            document.do(moves.concede, 0)
        document.undo()


def test_campaign_bytes(everything):
    data = everything.read_bytes()
    survive(everything, lambda chance: mangled_bytes(data, chance), play_on)


def test_campaign_rows(everything):
    data = everything.read_bytes()

    def version(chance):
        rows = "parts WHERE name IN ('scene')", "parts", "characters WHERE id < 4", "chronicle"
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as sql:
            sql.deserialize(data)
            found = sql.execute(f"SELECT json FROM {(source := chance.choice(rows))}").fetchall()
            (old,) = chance.choice(found)
            new = mangled_json(old, chance).decode()
            sql.execute(f"UPDATE {source.split()[0]} SET json = ? WHERE json = ?", (new, old))
            return sql.serialize()

    survive(everything, version, play_on)


def test_settings(home, qapp):
    home.mkdir()
    data = encode(Settings("light", 115, deck="Mine", recent=("a.mvm", "b"), geometry=b"123"))
    themes = set()
    for seed in range(TRIES):
        (home / "settings.json").write_bytes(mangled(data, Random(seed)))
        with closing(CampaignStore()) as store:
            assert not store.open_last()
            themes.add(Context(store).settings.theme)
    assert themes == {"light", "system"}


def test_one_bad_setting_leaves_the_rest(home):
    home.mkdir()
    (home / "settings.json").write_text('{"theme": "sepia", "recent": ["a.mvm"], "new": 1}')
    assert load_settings() == Settings(recent=("a.mvm",))


def test_contest(tmp_path):
    data, empty = WORKED_EXAMPLE.read_bytes(), new_campaign("Empty")
    survive(tmp_path / "a", lambda c: mangled(data, c), lambda p: replay(read_contest(p), empty))


@pytest.mark.parametrize("form", ["stat blocks", "character file"])
def test_characters(tmp_path, campaign, form):
    people, empty = [campaign.characters[who] for who in (2, 6, 8)], new_campaign("Empty")
    blocks = write_blocks(people, campaign.ruleset).encode()
    file = write_characters(people, lambda key: picture())

    def version(chance):
        return mangled_bytes(blocks, chance) if form == "stat blocks" else mangled(file, chance)

    def read(path):
        found = batch_from_files([path], empty.ruleset).characters
        assert not [problem for each in found for problem in each.problems()]
        assert encode(bring_in(empty, list(map(ImportedCharacter, found)), {}).campaign)
        assert write_blocks(found, empty.ruleset)

    survive(tmp_path / "a", version, read)


def test_ruleset(tmp_path, campaign):
    write_ruleset(path := tmp_path / "a", campaign.ruleset)
    data = path.read_bytes()
    survive(path, lambda chance: mangled(data, chance), lambda path: encode(read_ruleset(path)))


@pytest.mark.parametrize("form", portrait.FORMATS)
def test_picture(tmp_path, form):
    data = picture(form)
    survive(tmp_path / "a", lambda chance: mangled_bytes(data, chance), portrait.read_upright)


def test_a_tiff_whose_offsets_are_not_numbers():
    data = picture("TIFF").replace(b"\x11\x01\x04\x00", b"\x11\x01\x07\x00", 1)
    with pytest.raises(Refused, match="damaged"):
        portrait.upright(data, "It")


@pytest.mark.parametrize("part", ["zip", "deck.toml", "names/en.toml", "picture", "file name"])
def test_deck(tmp_path, qapp, part):
    files = {
        "deck.toml": b'[deck]\nname = "Ours"\n[card_backs.designs.a]\nimage = "card_backs/a.png"\n',
        "names/en.toml": b'[major_arcana]\n00 = "The Fool"\n[alt_text.major_arcana]\n00 = "A"\n',
        "h400/major_arcana/00.png": picture("PNG"),
        "card_backs/a.png": picture("PNG"),
    }

    def version(chance):
        spoilt = dict(files)
        if part == "file name":
            name = mangled_bytes(b"../Minor/10 of Wands.jpg", chance).decode(errors="replace")
            spoilt = {name[chance.choice([0, 3]) :]: picture(), "m00.jpg": picture()}
        elif part != "zip":
            name = "h400/major_arcana/00.png" if part == "picture" else part
            spoilt[name] = mangled_bytes(files[name], chance)
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, data in spoilt.items():
                archive.writestr(name.partition("\0")[0] or "x", data)
        return mangled_bytes(packed.getvalue(), chance) if part == "zip" else packed.getvalue()

    def read(path):
        with closing(Source(path)) as source:
            for name in Matching(source).pictures.values():
                fitted(source, name, 24)

    survive(tmp_path / "deck.zip", version, read)
