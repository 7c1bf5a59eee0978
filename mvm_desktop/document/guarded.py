"""A campaign file that never refuses a change: if the disk fails it, play goes on in memory."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec import msgpack

from mvm_desktop import log
from mvm_desktop.document.history import SpillList
from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage import rescue
from mvm_desktop.storage.campaign_file import CHANGED, CampaignFile, NotSaved
from mvm_desktop.storage.campaign_format import Damaged
from mvm_desktop.storage.patch import Row, is_state

GAPS = "Some earlier chronicle entries or portraits may be missing from what is open here."


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        now = path.stat()
    except OSError:
        return ()
    return now.st_ino, now.st_size, now.st_mtime_ns, now.st_ctime_ns


class GuardedFile(CampaignFile):
    path: Path

    def __init__(
        self, file: CampaignFile, state: Callable[[], Campaign], save_failed: Callable[[], object]
    ) -> None:
        super().__init__(file.sql, file.path)
        self.revision = self._first_revision = self._revision_on_disk = file.revision
        self.outdated = file.outdated
        # Why the campaign is only in memory, and whether closing it would lose anything.
        self.save_error = ""
        self.at_risk = False
        self._state, self._save_failed = state, save_failed
        self._stamp = _stamp(self.path)
        # With a backup and the state, these rows rebuild a file that has been overwritten.
        self._written = SpillList()

    def ours(self, revision: str) -> bool:
        """Whether that is the revision of this campaign at some time since it was opened."""
        return revision == self._first_revision or revision.startswith(self.writer_id)

    def close(self) -> None:
        super().close()
        self._written.close()

    def rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        self._notice_changes()
        try:
            return super().rows(query, *values)
        except Refused as error:
            self.fall_back_to_memory(str(error), intact=True)
            return super().rows(query, *values)

    def _entries(self, where: str, values: list[object], limit: int = -1) -> list[Entry]:
        try:
            return super()._entries(where, values, limit)
        except Damaged as error:
            self.fall_back_to_memory(str(error), intact=True)
            return super()._entries(where, values, limit)

    def save(self, rows: Sequence[Row]) -> None:
        self._notice_changes()
        try:
            super().save(rows)
        except NotSaved as error:
            self.fall_back_to_memory(error.cause)
            super().save(rows)
        if self.save_error:
            self.at_risk = True
        else:
            self._stamp, self._revision_on_disk = _stamp(self.path), self.revision
        if paged := [row for row in rows if not is_state(row)]:
            self._written.append(msgpack.encode(paged))

    def inspect(self) -> None:
        """Find out now, rather than at the next save, whether the file can still be saved to."""
        self._notice_changes()
        if not self.save_error and (cause := self._read_only()):
            self.fall_back_to_memory(cause, intact=True)

    def _read_only(self) -> str:
        if not os.access(self.path, os.W_OK):
            return f"{self.path} is read-only."
        if not os.access(self.path.parent, os.W_OK):
            return f"The folder {self.path.parent} is read-only."
        return ""

    def _notice_changes(self) -> None:
        if self.save_error or _stamp(self.path) == self._stamp:
            return
        try:
            # A sync service may touch the file, or put the very same campaign back.
            self._adopt(self._as_we_left_it())
        except Refused as error:
            self.fall_back_to_memory(str(error))
        else:
            if cause := self._read_only():
                self.fall_back_to_memory(cause, intact=True)

    def _as_we_left_it(self) -> CampaignFile:
        if not _stamp(self.path):
            raise Refused(f"{self.path} has been moved, renamed or deleted.")
        try:
            file = CampaignFile.open(self.path)
        except Refused as error:
            raise Refused(f"{self.path} {CHANGED}.", str(error)) from None
        if file.revision != self._revision_on_disk:
            file.close()
            raise Refused(f"{self.path} {CHANGED}.")
        return file

    def _adopt(self, file: CampaignFile) -> None:
        assert file.path
        self.sql.close()
        self.sql, self.path, self.revision = file.sql, file.path, file.revision
        self._stamp, self._revision_on_disk = _stamp(file.path), file.revision
        self.outdated = file.outdated
        self.save_error, self.at_risk = "", False

    def fall_back_to_memory(self, cause: str, intact: bool = False) -> None:
        """Leave the file alone from now on. It is `intact` if it has taken every change."""
        if self.save_error:
            return
        log.note_call(self.fall_back_to_memory)
        failed = CampaignFile(self.sql, self.path)
        failed.revision = self.revision
        copy, whole = rescue.in_memory(failed, self._state(), self.ours)
        for index in range(len(self._written)):
            copy.put(msgpack.decode(self._written.read(index)))
        copy.put([("parts", "revision", ("revision", self.revision))])
        failed.close()
        self.sql, self.at_risk, self.outdated = copy.sql, not intact, False
        self.save_error = cause if whole else f"{cause}\n{GAPS}"
        self._save_failed()

    def try_again(self) -> None:
        """Go back to the file, if nothing else has changed it."""
        file = self._as_we_left_it()
        try:
            file.verify()
        finally:
            file.close()
        if cause := self._read_only():
            raise Refused(cause)
        if file.outdated:
            file.keep_original()
        self.move_to(self.path)

    def move_to(self, path: Path) -> None:
        """Save everything there, and carry on in that file."""
        self.save_copy(path)
        self._adopt(CampaignFile.open(path))
