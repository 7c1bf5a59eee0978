"""Where each campaign's backups lie, what they are called, and which of them are kept."""

import os
import re
from contextlib import suppress
from datetime import UTC, date, datetime
from enum import StrEnum
from pathlib import Path
from unicodedata import normalize
from zlib import crc32

from msgspec import Struct

from mvm_desktop.folders import data_folder
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.campaign_format import SUFFIX
from mvm_desktop.storage.files import file_name, make_folder

# Kept: this many of the latest, the last of this many days of play, and this many openings.
LATEST = 6
DAYS = 10
OPENINGS = 10
TIME = "%Y-%m-%d %H.%M.%S.%f UTC"
# The number gives the order, since clocks can be wrong. Release 1.0.0 wrote none.
NAME = re.compile(rf"(?:(\d+) )?(.* UTC) ?(.*){re.escape(SUFFIX)}")


class Occasion(StrEnum):
    """It ends the backup's name."""

    ROUTINE = ""
    OPENING = "on opening"
    # These two are kept for good. The first is as an earlier release left it.
    CONVERTING = "before converting"
    REPLACING = "before being replaced"


class Backup(Struct, frozen=True):
    path: Path
    number: int
    made: datetime
    occasion: Occasion


def _folder(stem: str, real_path: str) -> Path:
    mark = crc32(os.fsencode(real_path))
    return data_folder() / "backups" / file_name(stem, f" {mark:08x}")


def folder_for(campaign: Path) -> Path:
    """One folder however the path's accents are encoded. It takes in those of other encodings."""
    stem, real = campaign.stem, os.path.realpath(campaign)
    folder = _folder(normalize("NFC", stem), normalize("NFC", real))
    others = {_folder(stem, real), _folder(normalize("NFD", stem), normalize("NFD", real))}
    for other in others - {folder}:
        with suppress(OSError, Refused):
            for backup in backups_in(other):
                backup.path.rename(make_folder(folder) / backup.path.name)
            other.rmdir()
    return folder


def folders() -> dict[Path, str]:
    """Every folder that holds backups, with the name of its campaign's file."""
    found = sorted((data_folder() / "backups").glob("* *"))
    return {each: each.name.rpartition(" ")[0] for each in found if backups_in(each)}


def backups_in(folder: Path) -> list[Backup]:
    """Latest first."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        if name := NAME.fullmatch(path.name):
            with suppress(ValueError):
                made = datetime.strptime(name[2], TIME).replace(tzinfo=UTC).astimezone()
                found.append(Backup(path, int(name[1] or 0), made, Occasion(name[3])))
    return sorted(found, key=lambda each: (each.number, each.made), reverse=True)


def _path(folder: Path, number: int, made: datetime, occasion: Occasion) -> Path:
    name = f"{number:05} {made.astimezone(UTC):{TIME}} {occasion}".strip()
    return folder / f"{name}{SUFFIX}"


def next_path(folder: Path, occasion: Occasion = Occasion.ROUTINE) -> Path:
    last = max((each.number for each in backups_in(folder)), default=0)
    return _path(make_folder(folder), last + 1, datetime.now(UTC), occasion)


def relabel(backup: Backup, occasion: Occasion) -> None:
    """A routine backup that turns out to serve another occasion too."""
    if backup.occasion is Occasion.ROUTINE:
        backup.path.rename(_path(backup.path.parent, backup.number, backup.made, occasion))


def thin_out(folder: Path) -> None:
    passing = (Occasion.ROUTINE, Occasion.OPENING)
    backups = [each for each in backups_in(folder) if each.occasion in passing]
    days: dict[date, Backup] = {}
    for each in backups:
        days.setdefault(each.made.date(), each)
    openings = [each for each in backups if each.occasion is Occasion.OPENING]
    kept = [*backups[:LATEST], *list(days.values())[:DAYS], *openings[:OPENINGS]]
    with suppress(OSError):
        for each in backups:
            if each not in kept:
                each.path.unlink()
