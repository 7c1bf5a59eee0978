"""A campaign as one SQLite file. docs/campaigns.md describes the tables."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle import Entry, Kind
from mvm_desktop.model.limits import Refused
from mvm_desktop.model.words import folded
from mvm_desktop.storage.bundled import READY_MADE, ready_made_portrait
from mvm_desktop.storage.campaign_format import KEYS, SCHEMA, Damaged, journal_of, recognise
from mvm_desktop.storage.codec import decode, decode_whole, encode
from mvm_desktop.storage.files import write_bytes
from mvm_desktop.storage.patch import PARTS, Patch, Row, difference, joined

SUFFIX = ".mvm"
CHANGED = "has been replaced or changed by another program, such as a sync service"
CAUSES = {
    sqlite3.SQLITE_FULL: "The disk that holds {} is full.",
    sqlite3.SQLITE_READONLY: "{} or its folder is read-only.",
    sqlite3.SQLITE_BUSY: "{} is being held by another program.",
    sqlite3.SQLITE_CORRUPT: "{} is damaged.",
}


class NotSaved(Refused):
    """The file would not take a change. It still holds everything before it."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"That was not saved. {cause}")
        self.cause = cause


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a Windows share's server goes in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect(path: Path) -> sqlite3.Connection:
    uri = f"{uri_of(path.absolute())}?mode=rw"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=2)


class CampaignFile:
    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.sql = connection
        self.path = path
        # Each save leaves a new seal, which starts with the writer's hand. It tells a file that
        # was only touched from one that somebody else has changed.
        self.seal = ""
        self.hand = f'"{os.urandom(8).hex()}-'
        self.saves = 0

    @classmethod
    def in_memory(cls, campaign: Campaign) -> "CampaignFile":
        file = cls(sqlite3.connect(":memory:", isolation_level=None), None)
        file.sql.executescript(SCHEMA)
        file.save(list(difference(None, campaign).rows()))
        return file

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        recognise(path)
        try:
            file = cls(connect(path), path)
        except sqlite3.Error as error:
            raise Refused(f"{path} cannot be opened: {error}.") from None
        try:
            tables = file.rows("SELECT sql FROM sqlite_schema WHERE type != 'index'")
            if len(tables) != len(KEYS) or not all(str(sql) in SCHEMA for (sql,) in tables):
                raise file.damaged("its tables are not a campaign’s")
            # With the default rollback journal, the campaign stays one file that can be synced.
            file.rows("PRAGMA synchronous = FULL")
            # The system caches the file too, so half a megabyte here is plenty.
            file.rows("PRAGMA cache_size = -512")
            file.seal = file.stored_seal()
        except Refused:
            file.close()
            raise
        return file

    def close(self) -> None:
        self.sql.close()

    def damaged(self, how: object) -> Damaged:
        return Damaged(f"{self.path} is damaged: {how}.")

    def rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        try:
            return self.sql.execute(query, values).fetchall()
        except (sqlite3.OperationalError, sqlite3.DataError) as error:
            if _code(error) > sqlite3.SQLITE_ERROR:
                raise Refused(f"{self.path} cannot be read: {error}.") from None
        except sqlite3.ProgrammingError:
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError):
            pass
        # SQLite's own words may quote a row, and so a hand.
        raise self.damaged("part of it is missing or garbled")

    def stored_seal(self) -> str:
        rows = self.rows("SELECT json FROM parts WHERE name = 'seal'")
        return str(rows[0][0]) if rows else ""

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self.sql:
                self.sql.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            cause = CAUSES.get(_code(error), "{} cannot be written: {}.")
            raise NotSaved(cause.format(self.path, error)) from None

    def load(self) -> Campaign:
        parts = {name: str(json) for name, json in self.rows("SELECT name, json FROM parts")}
        for name in (parts.keys() - {"seal"}) ^ set(PARTS):
            raise self.damaged(
                f"the part “{name!s:.60}” is {'unknown' if name in parts else 'lost'}"
            )
        rows = self.rows("SELECT id, json FROM characters ORDER BY id")
        try:
            campaign = decode_whole(joined(parts), Campaign, "its state")
            cast = decode_whole(_array(rows), list[Character], "its cast")
        except Refused as error:
            raise self.damaged(str(error).rstrip(".")) from None
        campaign = replace(campaign, characters={each.id: each for each in cast})
        if list(campaign.characters) != [who for who, _ in rows]:
            raise self.damaged("a character is under the wrong number")
        if self.path:
            from mvm_desktop.model.soundness import faults  # The example does without it.

            for fault in faults(campaign):
                raise self.damaged(fault)
        return campaign

    def verify(self) -> None:
        """Read every page and entry, which takes too long to do at an opening."""
        if self.rows("PRAGMA integrity_check(1)") != [("ok",)]:
            raise self.damaged("part of it is missing or garbled")
        query, last = "SELECT id, json FROM chronicle WHERE id > ? ORDER BY id LIMIT 100", 0
        while rows := self.rows(query, last):
            self.check_entries(rows)
            last = rows[-1][0]

    def check_entries(self, rows: list[tuple[Any, ...]]) -> list[Entry]:
        """The entries in rows of id and JSON."""
        with suppress(Refused):
            entries = decode(_array(rows), list[Entry], "")
            if [each.id for each in entries if each.side in (None, 0, 1)] == [r[0] for r in rows]:
                return entries
        raise self.damaged("a chronicle entry cannot be read")

    def put(self, rows: Iterable[Row]) -> None:
        for table, key, row in rows:
            if row:
                self.sql.execute(f"REPLACE INTO {table} VALUES (?{', ?' * (len(row) - 1)})", row)
            else:
                self.sql.execute(f"DELETE FROM {table} WHERE {KEYS[table]} = ?", (key,))

    def write(self, patch: Patch) -> None:
        self.put(patch.rows())

    def save(self, rows: Sequence[Row]) -> None:
        """All or none, and on the disk when it returns."""
        self.saves += 1
        seal = f'{self.hand}{self.saves}"'
        with self.transaction():
            found = self.sql.execute("SELECT json FROM parts WHERE name = 'seal'").fetchone()
            if found and found[0] != self.seal:
                raise NotSaved(f"{self.path} {CHANGED}.")
            self.put([*rows, ("parts", "seal", ("seal", seal))])
        self.seal = seal

    def save_copy(self, path: Path) -> None:
        self.stored_seal()  # A guarded file checks here that it is still itself.
        try:
            data = self.sql.serialize()
        except sqlite3.Error as error:
            raise Refused(f"{self.path} cannot be copied: {error}.") from None
        write_bytes(path, data)
        with suppress(OSError):
            # One left by an earlier file of that name would be played into this one.
            journal_of(path).unlink()

    def forget_portraits(self, campaign: Campaign) -> None:
        """Erase those that nobody in the campaign has."""
        owners = (*campaign.characters.values(), campaign.draft)
        used = {each.portrait for each in owners if each}
        if unused := {key for (key,) in self.rows("SELECT key FROM portraits")} - used:
            self.rows("PRAGMA secure_delete = ON")
            self.save([("portraits", key, None) for key in unused])
            if self.rows("PRAGMA freelist_count")[0][0] * 4 > self.rows("PRAGMA page_count")[0][0]:
                with suppress(sqlite3.Error):
                    self.sql.execute("VACUUM")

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
                for word in list(dict.fromkeys(folded(search).split()))[:50]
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
        query = f"SELECT id, json FROM chronicle WHERE {where} ORDER BY id DESC LIMIT ?"
        return self.check_entries(self.rows(query, *values, limit)[::-1])

    def portrait(self, key: str) -> bytes:
        if key.startswith(READY_MADE):
            return ready_made_portrait(key)
        rows = self.rows("SELECT picture FROM portraits WHERE key = ?", key)
        return rows[0][0] if rows and isinstance(rows[0][0], bytes) else b""

    def keep_portrait(self, picture: bytes) -> str:
        """Store a JPEG, and return the key for `Character.portrait`."""
        from hashlib import sha256  # Slow to import, and rarely needed.

        key = sha256(picture).hexdigest()[:32]
        self.save([("portraits", key, (key, picture))])
        return key

    def jotting(self, key: str) -> str:
        rows = self.rows("SELECT text FROM jottings WHERE key = ?", key)
        return str(rows[0][0]) if rows else ""

    def jotting_keys(self) -> list[str]:
        return [str(key) for (key,) in self.rows("SELECT key FROM jottings")]

    def jot(self, key: str, text: str) -> None:
        """Keep text that has been typed but not yet used. This is no step of undo."""
        encode(text)
        self.save(list(Patch(jottings={key: text}).rows()))


def _array(rows: list[tuple[Any, ...]]) -> str:
    return f"[{','.join([str(row[-1]) for row in rows])}]"


def create(path: Path, campaign: Campaign) -> None:
    """Write a new campaign file in one step, so that a half-made one never exists."""
    file = CampaignFile.in_memory(campaign)
    try:
        file.save_copy(path)
    finally:
        file.close()
