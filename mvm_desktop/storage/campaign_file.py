"""A campaign as one SQLite file. docs/formats.md describes the tables."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle import Entry, Kind
from mvm_desktop.model.limits import Refused
from mvm_desktop.storage.bundled import READY_MADE, ready_made_portrait
from mvm_desktop.storage.codec import decode, encode
from mvm_desktop.storage.files import write_bytes
from mvm_desktop.storage.patch import Patch, assemble, difference

SUFFIX = ".mvm"
APPLICATION_ID = int.from_bytes(b"MVMD")
FORMAT_VERSION = 1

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
CREATE TABLE jottings (key TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID;
"""


class NotSaved(Refused):
    """The file would not take a change. It still holds everything before it."""


class CampaignFile:
    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.sql = connection
        self.path = path

    @classmethod
    def in_memory(cls, campaign: Campaign) -> "CampaignFile":
        file = cls(sqlite3.connect(":memory:", isolation_level=None), None)
        file.sql.executescript(SCHEMA)
        file.write(difference(None, campaign))
        return file

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        if not path.is_file():
            raise Refused(f"There is no campaign at {path}.")
        try:
            sql = sqlite3.connect(
                f"{path.absolute().as_uri()}?mode=rw", uri=True, isolation_level=None, timeout=2
            )
        except sqlite3.Error as error:
            raise Refused(f"{path} cannot be opened: {error}.") from None
        file = cls(sql, path)
        try:
            file._check_format()
        except Refused:
            sql.close()
            raise
        return file

    def _check_format(self) -> None:
        if self.rows("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise Refused(f"{self.path} is not an MVM Desktop campaign.")
        if self.rows("PRAGMA user_version")[0][0] > FORMAT_VERSION:
            raise Refused(f"{self.path} was saved by a newer MVM Desktop. Update to open it.")
        # With the default rollback journal, the campaign stays one file that can be synced.
        self.rows("PRAGMA synchronous = FULL")

    def close(self) -> None:
        self.sql.close()

    def rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        try:
            return self.sql.execute(query, values).fetchall()
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_NOTADB":
                raise Refused(f"{self.path} is not an MVM Desktop campaign.") from None
            raise Refused(f"{self.path} is damaged or cannot be read: {error}.") from None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self.sql:
                self.sql.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise NotSaved(f"That was not saved to {self.path}: {error}.") from None

    def load(self) -> Campaign:
        source = f"{self.path} is damaged"
        campaign = assemble(dict(self.rows("SELECT name, json FROM parts")), source)
        rows = self.rows("SELECT json FROM characters ORDER BY id")
        cast = decode(_array(rows), list[Character], source)
        return replace(campaign, characters={each.id: each for each in cast})

    def write(self, patch: Patch) -> None:
        run = self.sql.execute
        self.sql.executemany("REPLACE INTO parts VALUES (?, ?)", patch.parts.items())
        for who, character in patch.characters.items():
            if character:
                run("REPLACE INTO characters VALUES (?, ?)", (who, encode(character).decode()))
            else:
                run("DELETE FROM characters WHERE id = ?", (who,))
        for key, entry in patch.entries.items():
            if entry:
                json = encode(entry).decode()
                people = f" {' '.join(map(str, entry.who))} "
                words = f"{entry.title}\n{entry.text}\n{entry.narration}".casefold()
                row = (key, entry.kind.value, entry.scene, entry.contest, people, words, json)
                run("REPLACE INTO chronicle VALUES (?, ?, ?, ?, ?, ?, ?)", row)
            else:
                run("DELETE FROM chronicle WHERE id = ?", (key,))

    def save_copy(self, path: Path) -> None:
        try:
            data = self.sql.serialize()
        except sqlite3.Error as error:
            raise Refused(f"{self.path} cannot be copied: {error}.") from None
        write_bytes(path, data)

    def last_entry_id(self) -> int:
        return int(self.rows("SELECT coalesce(max(id), 0) FROM chronicle")[0][0])

    def entry(self, key: int) -> Entry | None:
        return next(iter(self._entries("id = ?", [key])), None)

    def entries(
        self,
        *,
        contest: int | None = None,
        who: int | None = None,
        kinds: Sequence[Kind] = (),
        search: str = "",
        before: int | None = None,
        limit: int = -1,
    ) -> list[Entry]:
        """The latest `limit` entries that match everything given, oldest first."""
        tests: list[tuple[str, object]] = [
            ("contest = ?", contest),
            ("instr(who, ' ' || ? || ' ')", who),
            ("kind IN (SELECT value FROM json_each(?))", encode(kinds).decode() if kinds else None),
            ("id < ?", before),
            *(
                ("instr(words, ?)", word)
                for word in list(dict.fromkeys(search.casefold().split()))[:50]
            ),
        ]
        given = [(test, value) for test, value in tests if value is not None]
        where = " AND ".join(test for test, _ in given) or "1"
        return self._entries(where, [value for _, value in given], limit)

    def scene_names(self, numbers: Iterable[int]) -> dict[int, str]:
        where = "kind = 'scene' AND scene IN (SELECT value FROM json_each(?))"
        found = self._entries(where, [encode(list(numbers)).decode()])
        return {each.scene: each.title for each in found}

    def _entries(self, where: str, values: list[object], limit: int = -1) -> list[Entry]:
        query = f"SELECT json FROM chronicle WHERE {where} ORDER BY id DESC LIMIT ?"
        rows = self.rows(query, *values, limit)
        return decode(_array(rows[::-1]), list[Entry], f"{self.path} is damaged")

    def portrait(self, key: str) -> bytes:
        if key.startswith(READY_MADE):
            return ready_made_portrait(key)
        rows = self.rows("SELECT picture FROM portraits WHERE key = ?", key)
        return bytes(rows[0][0]) if rows else b""

    def keep_portrait(self, picture: bytes) -> str:
        """Store a JPEG, and return the key for `Character.portrait`."""
        from hashlib import sha256  # Slow to import, and rarely needed.

        key = sha256(picture).hexdigest()[:32]
        with self.transaction():
            self.sql.execute("INSERT OR IGNORE INTO portraits VALUES (?, ?)", (key, picture))
        return key

    def jotting(self, key: str) -> str:
        rows = self.rows("SELECT text FROM jottings WHERE key = ?", key)
        return str(rows[0][0]) if rows else ""

    def jot(self, key: str, text: str) -> None:
        """Keep text that has been typed but not yet used. It is outside undo."""
        encode(text)
        with self.transaction():
            self.sql.execute("DELETE FROM jottings WHERE key = ?", (key,))
            if text:
                self.sql.execute("INSERT INTO jottings VALUES (?, ?)", (key, text))


def _array(rows: list[tuple[Any, ...]]) -> str:
    return f"[{','.join([str(row[0]) for row in rows])}]"


def create(path: Path, campaign: Campaign) -> None:
    """Write a new campaign file in one step, so that a half-made one never exists."""
    file = CampaignFile.in_memory(campaign)
    try:
        file.save_copy(path)
    finally:
        file.close()
