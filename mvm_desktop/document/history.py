"""The undo history of an open campaign.

Steps wait in a temporary database, so that a long evening costs no memory, they outlast a move to
another file, and all of them go when the campaign closes.
"""

import sqlite3
from typing import Any

from msgspec import Struct

from mvm_desktop.model.campaign import Secrecy
from mvm_desktop.storage.codec import decode
from mvm_desktop.storage.patch import Patch


class Step(Struct, frozen=True):
    label: str
    # Where the change was made, so that undoing it can show that screen.
    screen: str
    secrecy: Secrecy
    merge: str
    undo: Patch
    redo: Patch


class Scrap:
    """One temporary table. It spills to the disk, or stays in memory if the disk is full."""

    def __init__(self, table: str) -> None:
        self._table = table
        self._sql: sqlite3.Connection | None = None

    def run(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        if self._sql is None:
            self._sql = sqlite3.connect("", isolation_level=None)
            self._sql.executescript("PRAGMA cache_size = -256; PRAGMA journal_mode = MEMORY")
            self._sql.execute(f"CREATE TABLE {self._table}")
        try:
            return self._sql.execute(query, values).fetchall()
        except sqlite3.OperationalError:
            self._sql.backup(memory := sqlite3.connect(":memory:", isolation_level=None))
            self._sql.close()
            self._sql = memory
            return memory.execute(query, values).fetchall()

    def close(self) -> None:
        if self._sql:
            self._sql.close()


class History(Scrap):
    def __init__(self) -> None:
        super().__init__("history (position INTEGER PRIMARY KEY, json BLOB)")
        self._last = 0

    def step(self, position: int) -> Step | None:
        """The step that led to a position. The campaign opens at 0."""
        if not 0 < position <= self._last:
            return None
        rows = self.run("SELECT json FROM history WHERE position = ?", position)
        return decode(rows[0][0], Step, "The undo history")

    def record(self, position: int, step: bytes) -> None:
        """Put an encoded step there, and forget all that could have been redone."""
        self.run("REPLACE INTO history VALUES (?, ?)", position, step)
        self._last = position
