"""Rolling backups: whole, checked copies of a campaign, in a folder for each campaign."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.backup_folders import (
    Occasion,
    backups_in,
    folder_for,
    next_path,
    relabel,
    thin_out,
)
from mvm_desktop.storage.campaign_file import CampaignFile, connect
from mvm_desktop.storage.campaign_format import is_campaign
from mvm_desktop.storage.files import write_bytes

# A save waits while these are read, so they take well under a millisecond.
PAGES_AT_A_TIME = 32
PATIENCE_SECONDS = 30


def _latest_revision(folder: Path) -> str | None:
    for latest in backups_in(folder)[:1]:
        with suppress(Refused), closing(CampaignFile.open(latest.path)) as file:
            return file.revision
    return None


def _copy(campaign: Path, target: sqlite3.Connection) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS

    def progress(*_: int) -> None:
        # Every save starts the copy again.
        if time.monotonic() > deadline:
            raise Refused("The campaign was too busy to copy.")

    target.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
    with closing(connect(campaign)) as source:
        source.backup(target, pages=PAGES_AT_A_TIME, progress=progress, sleep=0.01)


def back_up(
    campaign: Path, folder: Path, ours: Callable[[str], bool], occasion: Occasion = Occasion.ROUTINE
) -> None:
    """Keep a copy, unless the latest is the same or its revision is not `ours`.

    It suits a worker thread. It raises `Damaged` rather than let a bad copy oust a good one.
    """
    path = next_path(folder, occasion)
    part = path.with_suffix(".part")
    try:
        for abandoned in folder.glob("*.part"):
            if abandoned.stat().st_mtime < time.time() - 2 * PATIENCE_SECONDS:
                abandoned.unlink()
        with closing(sqlite3.connect(part)) as target:
            _copy(campaign, target)
        with closing(CampaignFile.open(part, called=campaign)) as copy:
            if not ours(revision := copy.revision):
                return
            copy.verify()
        if revision != _latest_revision(folder):
            with part.open("r+b") as written:
                os.fsync(written)
            part.replace(path)
            thin_out(folder)
        elif occasion is not Occasion.ROUTINE:
            relabel(backups_in(folder)[0], occasion)
    except (OSError, sqlite3.Error) as error:
        raise Refused(f"No backup could be made in {folder}: {error}.") from None
    finally:
        with suppress(OSError):
            part.unlink()


def back_up_unsaved(file: CampaignFile, folder: Path) -> None:
    """Keep a copy of a campaign that is only in memory."""
    if file.revision != _latest_revision(folder):
        file.save_copy(next_path(folder))
        thin_out(folder)


def back_up_before_replacing(path: Path) -> None:
    """Keep any campaign that is there, even a damaged or newer one, or raise `Refused`."""
    if not is_campaign(path):
        return
    with suppress(Refused):
        # This undoes any save that a crash cut short.
        CampaignFile.open(path).close()
    try:
        write_bytes(next_path(folder_for(path), Occasion.REPLACING), path.read_bytes())
    except (OSError, Refused) as error:
        raise Refused(
            f"{path} is a campaign, and could not be backed up before replacing it. {error}"
        ) from None


def summary(backup: Path) -> tuple[int, Entry | None]:
    """How many characters it has that are not hidden, and its last entry."""
    with closing(CampaignFile.open(backup)) as file:
        # A user's text cannot match, since its quotation marks are escaped.
        query = "SELECT count(*) FROM characters WHERE id > 0 AND NOT instr(json, ?)"
        characters = file.rows(query, '"hidden":true')[0][0]
        return characters, next(iter(file.entries(limit=1)), None)


def restore(backup: Path, path: Path) -> None:
    """Check a backup from end to end, and write it there as a campaign."""
    with closing(CampaignFile.open(backup)) as file:
        file.verify()
        file.load()
        file.save_copy(path)
