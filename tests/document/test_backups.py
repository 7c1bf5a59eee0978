"""Which backups are kept, and where."""

import os
from contextlib import closing
from datetime import datetime, timedelta
from unicodedata import normalize
from zlib import crc32

import pytest

from mvm_desktop.document.document import Document
from mvm_desktop.document.store import CampaignStore
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.setting import rename
from mvm_desktop.storage import backup_folders, campaign_file
from mvm_desktop.storage.backup_folders import backups_in, folder_for
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.campaign_file import CampaignFile


def names(path):
    """The campaign's name in each of its backups, latest first."""
    found = []
    for backup in backups_in(folder_for(path)):
        with closing(CampaignFile.open(backup.path)) as file:
            found.append(file.load().name)
    return found


def evening(path, *changes):
    with closing(Document.open(path)) as document:
        document.guard()
        document.watch_and_back_up()
        document.backups.wait()
        for name in changes:
            document.do(rename, name)
            document.back_up_now()
    document.backups.wait()


def test_the_backup_from_opening_outlasts_a_long_evening(everything, qapp):
    evening(everything, "Morning")
    evening(everything, *"abcdefghij")
    assert names(everything) == [*"jihgfe", "Morning", "Everything"]


def test_a_clock_that_was_ahead_pushes_nothing_out(everything, qapp, monkeypatch):
    class Ahead(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(days=365)

    with monkeypatch.context() as patch:
        patch.setattr(backup_folders, "datetime", Ahead)
        evening(everything, *"abcdefg")
    evening(everything, *"tuvwxyz")
    assert names(everything)[:6] == [*"zyxwvu"]


@pytest.mark.parametrize("how", [Document.save_copy, Document.move_to])
def test_a_campaign_is_backed_up_before_it_is_saved_over(everything, tmp_path, qapp, how):
    campaign_file.create(other := tmp_path / "other.mvm", new_campaign("Other"))
    with closing(Document.open(everything)) as document:
        document.guard()
        how(document, other)
    evening(other, *"abcdefgh")
    assert names(other)[-1] == "Other"


def test_with_no_room_for_that_backup_it_is_left_alone(everything, tmp_path, home):
    campaign_file.create(other := tmp_path / "other.mvm", new_campaign("Other"))
    before = other.read_bytes()
    home.write_text("A file where the data folder should be")
    with closing(Document.open(everything)) as document, pytest.raises(Refused, match="backed up"):
        document.save_copy(other)
    assert other.read_bytes() == before


def test_saves_are_synced_in_full(everything):
    with closing(CampaignFile.open(everything)) as file:
        assert file.rows("PRAGMA synchronous") + file.rows("PRAGMA fullfsync") == [(3,), (1,)]


def test_accents_encoded_either_way_are_one_campaign(tmp_path, home, qapp):
    composed, decomposed = (tmp_path / normalize(form, "Łódź.mvm") for form in ("NFC", "NFD"))
    campaign_file.create(composed, new_campaign("Łódź"))
    if not decomposed.exists():
        # As macOS does by itself.
        os.link(composed, decomposed)
    mark = crc32(os.fsencode(os.path.realpath(decomposed)))
    (old := home / "backups" / f"{decomposed.stem} {mark:08x}").mkdir(parents=True)
    campaign_file.create(old / "2026-01-01 10.00.00.000000 UTC.mvm", new_campaign("From 1.0.0"))
    assert names(composed) == ["From 1.0.0"] and folder_for(composed) == folder_for(decomposed)
    with closing(CampaignStore()) as store:
        store.open(composed)
        document = store.document
        store.open(decomposed)
        assert store.document is document and len(store.preferences.settings.recent) == 1
