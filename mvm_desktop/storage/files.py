"""Reading and writing whole files, with errors that a player can act on."""

import os
import re
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from mvm_desktop.model.errors import Refused
from mvm_desktop.model.limits import MAX_FILE_BYTES
from mvm_desktop.storage.campaign_format import refuse_to_overwrite_campaign


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise Refused(f"{path} is over the limit of {limit // 2**20} MB.")
    return data


def read_text(path: Path) -> str:
    return as_text(read_bytes(path), str(path))


def as_text(data: bytes, source: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refused(f"{source}, line {line}: this is not UTF-8 text. Save it as UTF-8.") from None


def write_bytes(path: Path, data: bytes) -> None:
    """Write all of it, or leave any existing file as it was."""
    file = QSaveFile(str(path))
    opened = file.open(QIODevice.OpenModeFlag.WriteOnly)
    # A short write names no cause, but the next one does. An uncommitted file is discarded.
    while opened and data and (written := file.write(data)) > 0:
        data = data[written:]
    if not opened or data or not file.commit():
        raise Refused(f"{path} cannot be written: {file.errorString()}.")


def export_bytes(path: Path, data: bytes) -> None:
    """Write something other than a campaign to a place that the user chose."""
    refuse_to_overwrite_campaign(path)
    write_bytes(path, data)


def same_file(one: Path, other: Path) -> bool:
    """A system may know one file by names that differ in case, or in how accents are encoded."""
    with suppress(OSError):
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def make_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refused(f"The folder {path} cannot be made: {error.strerror}.") from None
    return path


def file_name(text: str, suffix: str) -> str:
    """A user's text as a file name that every system accepts."""
    stem = re.sub(r'[\x00-\x1f<>:"/\\|?*\s]+', " ", text)[:50].strip(" .") or "Untitled"
    reserved = re.match(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", stem, re.IGNORECASE)
    return f"{'_' if reserved else ''}{stem}{suffix}"


def free_path(folder: Path, text: str, suffix: str) -> Path:
    path, number = folder / file_name(text, suffix), 1
    while path.exists():
        number += 1
        path = folder / file_name(text, f" {number}{suffix}")
    return path
