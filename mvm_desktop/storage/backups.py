"""Rolling backups: whole, checked copies of a campaign, in a folder for each campaign."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from zlib import crc32

from msgspec import Struct

from mvm_desktop.folders import data_folder
from mvm_desktop.model.limits import Refused
from mvm_desktop.storage.campaign_file import SUFFIX, CampaignFile, connect
from mvm_desktop.storage.files import file_name, make_folder

# Kept: this many of the latest, and the last of each of this many days of play.
LATEST = 6
DAYS = 10
NAME = f"%Y-%m-%d %H.%M.%S.%f UTC{SUFFIX}"
# A save waits while these are read, so they take well under a millisecond.
PAGES_AT_A_TIME = 32
PATIENCE_SECONDS = 30


class Backup(Struct, frozen=True):
    path: Path
    made: datetime


def folder_for(campaign: Path) -> Path:
    mark = crc32(os.fsencode(os.path.realpath(campaign)))
    return data_folder() / "backups" / file_name(campaign.stem, f" {mark:08x}")


def folders() -> dict[Path, str]:
    """Every folder that holds backups, with the name of its campaign's file."""
    found = sorted((data_folder() / "backups").glob("* *"))
    return {each: each.name.rpartition(" ")[0] for each in found if backups_in(each)}


def backups_in(folder: Path) -> list[Backup]:
    """Latest first."""
    found = []
    for path in sorted(folder.glob(f"*{SUFFIX}"), reverse=True):
        with suppress(ValueError):
            made = datetime.strptime(path.name, NAME).replace(tzinfo=UTC)
            found.append(Backup(path, made.astimezone()))
    return found


def _next_path(folder: Path) -> Path:
    return make_folder(folder) / datetime.now(UTC).strftime(NAME)


def thin_out(folder: Path, newest: Path) -> None:
    """`newest` stays even if the clock has been put back."""
    backups = backups_in(folder)
    days = {each.made.date(): each for each in reversed(backups)}
    kept = [*backups[:LATEST], *list(days.values())[-DAYS:]]
    with suppress(OSError):
        for each in backups:
            if each not in kept and each.path != newest:
                each.path.unlink()


def _latest_seal(folder: Path) -> str | None:
    for latest in backups_in(folder)[:1]:
        with suppress(Refused), closing(CampaignFile.open(latest.path)) as file:
            return file.seal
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


def back_up(campaign: Path, folder: Path, ours: Callable[[str], bool]) -> None:
    """Keep a copy, unless the latest is the same or its seal is not `ours`.

    It suits a worker thread. It raises `Damaged` rather than let a bad copy oust a good one.
    """
    path = _next_path(folder)
    part = path.with_suffix(".part")
    try:
        for abandoned in folder.glob("*.part"):
            if abandoned.stat().st_mtime < time.time() - 2 * PATIENCE_SECONDS:
                abandoned.unlink()
        with closing(CampaignFile(sqlite3.connect(part), campaign)) as copy:
            _copy(campaign, copy.sql)
            if not ours(seal := copy.stored_seal()):
                return
            copy.verify()
        if seal != _latest_seal(folder):
            with part.open("r+b") as written:
                os.fsync(written)
            part.replace(path)
            thin_out(folder, path)
    except (OSError, sqlite3.Error) as error:
        raise Refused(f"No backup could be made in {folder}: {error}.") from None
    finally:
        with suppress(OSError):
            part.unlink()


def back_up_unsaved(file: CampaignFile, folder: Path) -> None:
    """Keep a copy of a campaign that is only in memory."""
    if file.seal != _latest_seal(folder):
        file.save_copy(path := _next_path(folder))
        thin_out(folder, path)
