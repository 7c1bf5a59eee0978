"""Getting a campaign back when its file has failed, and trying a repair before making it."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.backup_folders import backups_in, folder_for
from mvm_desktop.storage.campaign_file import CampaignFile, connect_in_memory
from mvm_desktop.storage.campaign_format import Damaged, journal_of, recognise
from mvm_desktop.storage.patch import Patch

FAILURES = (Refused, sqlite3.Error, UnicodeError, MemoryError)


def _checked_copy(file: CampaignFile) -> CampaignFile:
    copy = CampaignFile(connect_in_memory(), None)
    copy.sql.deserialize(file.sql.serialize())
    copy.verify()
    return copy


def _salvage(source: CampaignFile, target: CampaignFile) -> None:
    """Take every entry, portrait, pending input and deleted character that can still be read."""
    with suppress(*FAILURES):
        cast = target.load().characters
        deleted = {each.id: each for each in source.deleted_characters() if each.id not in cast}
        target.write(Patch(deleted=deleted))
    for table in ("chronicle", "portraits", "pending_inputs"):
        with suppress(*FAILURES):
            for row in source.sql.execute(f"SELECT * FROM {table}"):
                with suppress(*FAILURES):
                    if table == "chronicle":
                        source.check_entries([(row[0], row[-1])])
                    target.put([(table, row[0], row)])


def in_memory(
    file: CampaignFile, campaign: Campaign, ours: Callable[[str], bool]
) -> tuple[CampaignFile, bool]:
    """The best copy to be had, and whether it is sure to hold all from before this opening."""
    assert file.path
    still_ours = False
    with suppress(*FAILURES):
        # Cached pages may be from before the file was overwritten.
        file.sql.execute("PRAGMA shrink_memory")
        if still_ours := file.stored_revision() == file.revision:
            return _checked_copy(file), True
    copy, whole = CampaignFile.in_memory(campaign), False
    for backup in backups_in(folder_for(file.path)):
        with suppress(*FAILURES), closing(CampaignFile.open(backup.path)) as kept:
            kept.verify()
            _salvage(kept, copy)
            whole = ours(kept.revision)
            break
    if still_ours and not whole:
        _salvage(file, copy)
    return copy, whole


def check_rollback(path: Path) -> None:
    """Opening the file will undo a save that was cut short. See first that the result is sound."""
    recognise(path)
    try:
        with TemporaryDirectory() as folder:
            trial = Path(shutil.copyfile(path, Path(folder) / "trial"))
            shutil.copyfile(journal_of(path), journal_of(trial))
            with closing(CampaignFile.open(trial)) as file:
                file.verify()
                file.load()
    except OSError:
        # With no room for a trial, SQLite's own recovery is still right for a sound file.
        return
    except Refused:
        raise Damaged(
            f"{path} is damaged: undoing the unfinished save in {journal_of(path).name} would "
            "not leave a sound campaign."
        ) from None
