"""Where each campaign's backups lie, what they are called, and which of them are kept."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from zlib import crc32

from msgspec import Struct

from mvm_desktop.folders import data_folder
from mvm_desktop.storage.campaign_format import SUFFIX
from mvm_desktop.storage.files import file_name, make_folder

# Kept: this many of the latest, and the last of each of this many days of play.
LATEST = 6
DAYS = 10
NAME = f"%Y-%m-%d %H.%M.%S.%f UTC{SUFFIX}"
# The file as an earlier release left it, which that release can still open. It is kept for good.
ORIGINAL_NAME = f"%Y-%m-%d %H.%M.%S.%f UTC before converting{SUFFIX}"


class Backup(Struct, frozen=True):
    path: Path
    made: datetime
    original: bool = False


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
        for name in (NAME, ORIGINAL_NAME):
            with suppress(ValueError):
                made = datetime.strptime(path.name, name).replace(tzinfo=UTC)
                found.append(Backup(path, made.astimezone(), original=name == ORIGINAL_NAME))
    return found


def next_path(folder: Path, name: str = NAME) -> Path:
    return make_folder(folder) / datetime.now(UTC).strftime(name)


def thin_out(folder: Path, newest: Path) -> None:
    """`newest` stays even if the clock has been put back."""
    backups = [each for each in backups_in(folder) if not each.original]
    days = {each.made.date(): each for each in reversed(backups)}
    kept = [*backups[:LATEST], *list(days.values())[-DAYS:]]
    with suppress(OSError):
        for each in backups:
            if each not in kept and each.path != newest:
                each.path.unlink()
