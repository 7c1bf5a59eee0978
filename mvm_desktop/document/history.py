"""The undo history of an open campaign.

Steps wait in a temporary table, so that a long evening costs no memory, each is recorded in the
same transaction as its change, and all of them go when the campaign closes.
"""

from msgspec import Struct

from mvm_desktop.model.campaign import Secrecy
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.storage.codec import decode, encode
from mvm_desktop.storage.patch import Patch


class Step(Struct, frozen=True):
    label: str
    # Where the change was made, so that undoing it can show that screen.
    screen: str
    secrecy: Secrecy
    merge: str
    undo: Patch
    redo: Patch


class History:
    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        file.rows("CREATE TEMP TABLE history (position INTEGER PRIMARY KEY, json BLOB)")
        file.rows("PRAGMA temp.cache_size = -256")

    def step(self, position: int) -> Step | None:
        """The step that led to a position. The campaign opens at 0."""
        rows = self._file.rows("SELECT json FROM history WHERE position = ?", position)
        return decode(rows[0][0], Step, "The undo history") if rows else None

    def record(self, position: int, step: Step) -> None:
        """Within a transaction: put a step there, and forget all that could have been redone."""
        self._file.sql.execute("DELETE FROM history WHERE position >= ?", (position,))
        self._file.sql.execute("INSERT INTO history VALUES (?, ?)", (position, encode(step)))
