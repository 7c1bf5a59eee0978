"""What makes a file a campaign. docs/formats.md says what the format version covers."""

from contextlib import suppress
from pathlib import Path

from mvm_desktop.model.errors import Refused

SUFFIX = ".mvm"
APPLICATION_ID = int.from_bytes(b"MVMD")
FORMAT_VERSION = 2

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE parts (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE characters (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE chronicle (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, scene INTEGER NOT NULL, contest INTEGER NOT NULL,
    who TEXT NOT NULL, words TEXT NOT NULL, json TEXT NOT NULL
);
CREATE INDEX chronicle_by_contest ON chronicle (contest);
CREATE INDEX chronicle_by_kind ON chronicle (kind);
CREATE TABLE portraits (key TEXT PRIMARY KEY, picture BLOB NOT NULL);
CREATE TABLE pending_inputs (key TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID;
"""
# Each table's key.
KEYS = {
    "parts": "name",
    "characters": "id",
    "chronicle": "id",
    "portraits": "key",
    "pending_inputs": "key",
}


class Damaged(Refused):
    """The file is a campaign, but cannot be trusted."""


class Foreign(Refused):
    """The file is not a campaign."""


def journal_of(path: Path) -> Path:
    return Path(f"{path}-journal")


def _has_mark(header: bytes) -> bool:
    return int.from_bytes(header[68:72]) == APPLICATION_ID


def is_campaign(path: Path) -> bool:
    """Whatever it is called, even a damaged or newer one."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return _has_mark(file.read(100))
    return False


def refuse_to_overwrite_campaign(path: Path) -> None:
    if is_campaign(path):
        raise Refused(f"{path} is a campaign. Choose another name.")


def recognise(path: Path) -> None:
    """Judge by the header alone, since SQLite may write to a database merely to open it."""
    try:
        if not path.is_file():
            raise Refused(f"There is no campaign at {path}.")
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}.") from None
    if not header:
        raise Damaged(f"{path} is empty, so it is damaged or is not an MVM Desktop campaign.")
    if not _has_mark(header):
        raise Foreign(f"{path} is not an MVM Desktop campaign.")
    if (version := int.from_bytes(header[60:64])) > FORMAT_VERSION:
        raise Refused(f"{path} was saved by a newer MVM Desktop. Update to open it.")
    if not version:
        raise Damaged(f"{path} is damaged: it has no format version.")
