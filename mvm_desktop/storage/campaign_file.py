"""A campaign as one SQLite file. docs/formats.md describes the tables."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path, PurePath
from typing import Any

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.invariants import faults
from mvm_desktop.model.text import folded
from mvm_desktop.storage.backup_folders import Occasion, folder_for, next_path
from mvm_desktop.storage.bundled import READY_MADE, ready_made_portrait
from mvm_desktop.storage.campaign_format import (
    FORMAT_VERSION,
    KEYS,
    SCHEMA,
    Damaged,
    journal_of,
    recognise,
)
from mvm_desktop.storage.codec import decode, decode_whole, encode
from mvm_desktop.storage.files import write_bytes
from mvm_desktop.storage.migration import migrate
from mvm_desktop.storage.patch import PARTS, Patch, Row, difference, joined

CHANGED = "has been replaced or changed by another program, such as a sync service"
GARBLED = "part of it is missing or garbled"
WRONG_TABLES = "its tables are not a campaign’s"
EVENING = "json_extract(json, '$.evening')"
# The system caches the file too, so this is plenty.
CACHE_KILOBYTES = 512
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


def connect_in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)


class CampaignFile:
    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self.sql = connection
        self.path = path
        # Each save leaves a new revision, which starts with the writer's id. It tells a file that
        # was only touched from one that somebody else has changed.
        self.revision = ""
        self.writer_id = f'"{os.urandom(8).hex()}-'
        self.saves = 0
        # The file is in an earlier format, and `sql` is a converted copy until the first save.
        self.outdated = False

    @classmethod
    def in_memory(cls, campaign: Campaign) -> "CampaignFile":
        file = cls(connect_in_memory(), None)
        file.sql.executescript(SCHEMA)
        file.save(list(difference(None, campaign).rows()))
        return file

    @classmethod
    def open(cls, path: Path, called: Path | None = None) -> "CampaignFile":
        """Opening never converts the file itself. A copy is `called` by its original's path."""
        recognise(path)
        try:
            file = cls(connect(path), called or path)
        except sqlite3.Error as error:
            raise Refused(f"{path} cannot be opened: {error}.") from None
        try:
            if file.rows("PRAGMA user_version")[0][0] < FORMAT_VERSION:
                file._convert_in_memory()
            tables = file.rows("SELECT sql FROM sqlite_schema WHERE type != 'index'")
            if len(tables) != len(KEYS) or not all(str(sql) in SCHEMA for (sql,) in tables):
                raise file.damaged(WRONG_TABLES)
            file._tune()
            file.revision = file.stored_revision()
        except Refused:
            file.close()
            raise
        return file

    def _tune(self) -> None:
        # With the default rollback journal, the campaign stays one file that can be synced.
        # A save is final only once that journal's deletion is on the disk, which takes EXTRA.
        self.sql.execute("PRAGMA synchronous = EXTRA")
        # Or macOS leaves it in the drive's cache.
        self.sql.execute("PRAGMA fullfsync = ON")
        self.sql.execute(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")

    def _convert_in_memory(self) -> None:
        if self.rows("SELECT 1 FROM sqlite_schema WHERE type NOT IN ('table', 'index')"):
            raise self.damaged(WRONG_TABLES)
        original, self.sql = self.sql, connect_in_memory()
        try:
            with closing(original):
                original.backup(self.sql)
            migrate(self.sql)
        except (sqlite3.Error, LookupError, UnicodeError, MemoryError) as error:
            garbled = _code(error) != sqlite3.SQLITE_ERROR
            raise self.damaged(GARBLED if garbled else WRONG_TABLES) from None
        self.outdated = True

    def keep_original(self) -> None:
        """Back up an outdated file as it is, before anything takes its place."""
        assert self.path
        try:
            with closing(connect(self.path)) as original:
                data = original.serialize()
            write_bytes(next_path(folder_for(self.path), Occasion.CONVERTING), data)
        except (Refused, sqlite3.Error) as error:
            raise NotSaved(
                f"{self.path} is from an earlier MVM Desktop, and could not be backed up before "
                f"converting it. {error}"
            ) from None

    def _save_and_migrate(self, rows: Sequence[Row]) -> None:
        """The conversion and the first change are one transaction."""
        assert self.path
        self.keep_original()
        copy = self.sql
        try:
            self.sql = connect(self.path)
            self._tune()
            self._commit(rows, prepare=migrate)
        except (Refused, sqlite3.Error) as error:
            if self.sql is not copy:
                self.sql.close()
            self.sql = copy
            raise error if isinstance(error, Refused) else self._not_saved(error) from None
        copy.close()
        self.outdated = False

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
        raise self.damaged(GARBLED)

    def stored_revision(self) -> str:
        rows = self.rows("SELECT json FROM parts WHERE name = 'revision'")
        return str(rows[0][0]) if rows else ""

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self.sql:
                self.sql.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise self._not_saved(error) from None

    def _not_saved(self, error: sqlite3.Error) -> NotSaved:
        cause = CAUSES.get(_code(error), "{} cannot be written: {}.")
        return NotSaved(cause.format(self.path, error))

    def load(self) -> Campaign:
        parts = {name: str(json) for name, json in self.rows("SELECT name, json FROM parts")}
        for name in (parts.keys() - {"revision"}) ^ set(PARTS):
            raise self.damaged(
                f"the part “{name!s:.60}” is {'unknown' if name in parts else 'lost'}"
            )
        rows = self.rows("SELECT id, json FROM characters WHERE id >= 0 ORDER BY id")
        try:
            campaign = decode_whole(joined(parts), Campaign, "its state")
            cast = decode_whole(_array(rows), list[Character], "its cast")
        except Refused as error:
            raise self.damaged(str(error).rstrip(".")) from None
        campaign = replace(campaign, characters={each.id: each for each in cast})
        if list(campaign.characters) != [who for who, _ in rows]:
            raise self.damaged("a character is under the wrong number")
        for fault in faults(campaign):
            raise self.damaged(fault)
        return campaign

    def deleted_characters(self) -> list[Character]:
        """They are no part of the `Campaign`, so nothing that shows or shares it can reach them."""
        rows = self.rows("SELECT id, json FROM characters WHERE id < 0 ORDER BY id DESC")
        found = []
        for _, json in rows:
            # One that is garbled must not keep the others from being restored.
            with suppress(Refused):
                found.append(decode(str(json), Character, ""))
        return found

    def erase_deleted(self, people: Iterable[int]) -> None:
        self.save(list(Patch(deleted=dict.fromkeys(people)).rows()))

    def verify(self) -> None:
        """Read every page and entry, which takes too long to do at an opening."""
        if self.rows("PRAGMA integrity_check(1)") != [("ok",)]:
            raise self.damaged(GARBLED)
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
        if self.outdated:
            self._save_and_migrate(rows)
        else:
            self._commit(rows)

    def _commit(
        self, rows: Sequence[Row], prepare: Callable[[sqlite3.Connection], None] | None = None
    ) -> None:
        self.saves += 1
        revision = f'{self.writer_id}{self.saves}"'
        with self.transaction():
            if prepare:
                prepare(self.sql)
            found = self.sql.execute("SELECT json FROM parts WHERE name = 'revision'").fetchone()
            if found and found[0] != self.revision:
                raise NotSaved(f"{self.path} {CHANGED}.")
            self.put([*rows, ("parts", "revision", ("revision", revision))])
        self.revision = revision

    def save_copy(self, path: Path) -> None:
        self.stored_revision()  # A guarded file checks here that it is still itself.
        try:
            data = self.sql.serialize()
        except sqlite3.Error as error:
            raise Refused(f"{self.path} cannot be copied: {error}.") from None
        write_bytes(path, data)
        with suppress(OSError):
            # One left by an earlier file of that name would be played into this one.
            journal_of(path).unlink()

    def forget_portraits(self, campaign: Campaign) -> None:
        """Erase those that no scene, handout or character has, even among the deleted."""
        owners = (*campaign.characters.values(), campaign.draft, *self.deleted_characters())
        used = {each.portrait for each in owners if each} | campaign.preparation.pictures
        if campaign.scene:
            used.add(campaign.scene.picture)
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
        scene: int | None = None,
        who: int | None = None,
        kinds: Sequence[Kind] = (),
        search: str = "",
        before: int | None = None,
        limit: int = -1,
    ) -> list[Entry]:
        """The latest `limit` entries that match everything given, oldest first."""
        tests: list[tuple[str, object]] = [
            ("contest = ?", contest),
            ("scene = ?", scene),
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

    def evenings(self) -> list[date | None]:
        """In the order of play. None is all that format 1 recorded."""
        firsts = f"id IN (SELECT min(id) FROM chronicle GROUP BY {EVENING})"
        return [each.evening for each in self._entries(firsts, [])]

    def evening_entries(self, evening: date | None) -> list[Entry]:
        return self._entries(f"{EVENING} IS ?", [evening and evening.isoformat()])

    def left_out(self) -> list[Entry]:
        """Those that take a whole scene or contest out of exports."""
        return self._entries(
            "kind IN ('scene', 'contest') AND json_extract(json, '$.left_out')", []
        )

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
        from hashlib import sha256  # It loads OpenSSL.

        key = sha256(picture).hexdigest()[:32]
        self.save([("portraits", key, (key, picture))])
        return key

    def pending_input(self, key: str) -> str:
        rows = self.rows("SELECT text FROM pending_inputs WHERE key = ?", key)
        return str(rows[0][0]) if rows else ""

    def pending_input_keys(self) -> list[str]:
        return [str(key) for (key,) in self.rows("SELECT key FROM pending_inputs")]

    def set_pending_input(self, key: str, text: str) -> None:
        """Keep text that has been typed but not yet used. This is no step of undo."""
        encode(text)  # It refuses what cannot be stored.
        self.save(list(Patch(pending_inputs={key: text}).rows()))


def _array(rows: list[tuple[Any, ...]]) -> str:
    return f"[{','.join([str(row[-1]) for row in rows])}]"


def create(path: Path, campaign: Campaign) -> None:
    """Write a new campaign file in one step, so that a half-made one never exists."""
    with closing(CampaignFile.in_memory(campaign)) as file:
        file.save_copy(path)
