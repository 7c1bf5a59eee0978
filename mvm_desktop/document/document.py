"""The open campaign. Every change is applied, committed, recorded for undo, then announced."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Concatenate, ParamSpec

from msgspec.structs import replace
from PySide6.QtCore import QLockFile, QObject, Signal

from mvm_desktop.document.backup_scheduler import BackupScheduler
from mvm_desktop.document.file_monitor import FileMonitor
from mvm_desktop.document.guarded import GuardedFile
from mvm_desktop.document.history import History, Step
from mvm_desktop.document.reused_ids import purge_reused_ids
from mvm_desktop.model.campaign import Campaign, Change, Secrecy
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.chronicle.evenings import dated
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.preparation.screening import screened
from mvm_desktop.storage import backup_folders, backups
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.storage.campaign_format import journal_of, recognise
from mvm_desktop.storage.codec import encode
from mvm_desktop.storage.files import same_file
from mvm_desktop.storage.patch import Patch, difference, patched, with_deletions
from mvm_desktop.storage.rescue import check_rollback

P = ParamSpec("P")


def _lock(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    # Only the death of its process makes a lock stale, however long the evening.
    lock.setStaleLockTime(0)
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        return lock
    # That leaves one that is half written or synced from another computer. Qt will not remove a
    # lock whose process still holds it.
    if not (lock.removeStaleLockFile() and lock.tryLock(0)):
        raise Refused(f"{path} is open in MVM Desktop. Close it there first.")
    return lock


def local_time() -> datetime:
    return datetime.now().astimezone()


def _counts(campaign: Campaign) -> tuple[int, ...]:
    return campaign.characters_made, campaign.scenes_played, campaign.contests_played


class Document(QObject):
    changed = Signal()
    # An undo or redo, sent before `changed`, with the screen that it concerns.
    history_moved = Signal(str)
    # The file has failed, and the campaign is now only in memory. See `guard`.
    save_failed = Signal()
    noticed = Signal(str)

    def __init__(
        self, file: CampaignFile, campaign: Campaign, lock: QLockFile | None = None
    ) -> None:
        super().__init__()
        self.file = file
        self.campaign = campaign
        self.screen = ""
        self.guarded: GuardedFile | None = None
        self.backups: BackupScheduler | None = None
        self._monitor: FileMonitor | None = None
        self._lock = lock
        self._history = History()
        self._last_entry = file.last_entry_id()
        self._position = 0
        self._looked_at = 0
        self._open_merge = ""

    @classmethod
    def open(cls, path: Path) -> "Document":
        recognise(path)
        path = path.resolve()
        lock, file = _lock(path), None
        try:
            if os.path.lexists(journal_of(path)):
                check_rollback(path)
            return cls(file := CampaignFile.open(path), file.load(), lock)
        except Refused:
            if file:
                file.close()
            lock.unlock()
            raise

    @classmethod
    def scratch(cls, campaign: Campaign, entries: tuple[Entry, ...] = ()) -> "Document":
        """A campaign that is never saved."""
        document = cls(CampaignFile.in_memory(campaign), campaign)
        document.file.write(Patch(entries=document._numbered(entries, campaign)))
        return document

    @property
    def path(self) -> Path | None:
        return self.file.path

    def is_at(self, path: Path) -> bool:
        return self.path is not None and same_file(self.path, path)

    def guard(self) -> None:
        """From now on, if the file fails, take changes in memory rather than refuse them."""
        self.file = self.guarded = GuardedFile(
            self.file, lambda: self.campaign, self.save_failed.emit
        )
        self.guarded.inspect()

    def watch_and_back_up(self) -> None:
        """Start both, for a guarded file."""
        assert self.guarded
        self._stop_watching()
        self._monitor = FileMonitor(self.guarded, self)
        self.backups = BackupScheduler(self.guarded, self)
        self.backups.failed.connect(self.noticed)
        self.backups.start()

    def _stop_watching(self) -> None:
        if self._monitor and self.backups:
            self._monitor.stop()
            self._monitor = None
            self.backups.stop()

    @property
    def save_error(self) -> str:
        """Why the campaign is not saved, or "" if it is."""
        return self.guarded.save_error if self.guarded else ""

    def close(self) -> None:
        self._stop_watching()
        if self.path and self.file.saves and not self.save_error:
            with suppress(Refused):
                # Until now, an undo could have brought one back.
                self.file.forget_portraits(self.campaign)
        if self.backups:
            self.backups.back_up()
        self.file.close()
        self._history.close()
        if self._lock:
            self._lock.unlock()

    def move_to(self, path: Path) -> None:
        """Save a guarded campaign there, and carry on in that file with the same undo history."""
        assert self.guarded and self._lock
        path = path.resolve()
        lock = self._lock if self.is_at(path) else _lock(path)
        spare: QLockFile = lock
        try:
            backups.back_up_before_replacing(path)
            self.guarded.move_to(path)
            spare, self._lock = self._lock, lock
        finally:
            if spare is not self._lock:
                spare.unlock()
        self.watch_and_back_up()

    def try_again(self) -> None:
        """Go back to saving a guarded campaign in its own file."""
        assert self.guarded
        self.guarded.try_again()

    def back_up_now(self) -> None:
        file = self.guarded
        assert file
        file.inspect()
        if self.backups:
            self.backups.wait()
        if file.save_error:
            backups.back_up_unsaved(file, backup_folders.folder_for(file.path))
        else:
            backups.back_up(file.path, backup_folders.folder_for(file.path), file.ours)

    def save_copy(self, path: Path) -> None:
        """It never replaces a campaign that is open, this one included."""
        lock = _lock(path.resolve())
        try:
            backups.back_up_before_replacing(path)
            self.file.save_copy(path)
        finally:
            lock.unlock()

    def do(
        self, action: Callable[Concatenate[Campaign, P], Change], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Take an action, or raise `Refused` and leave everything as it was."""
        change = action(self.campaign, *args, **kwargs)
        redo = difference(self.campaign, change.campaign)
        change = screened(self.campaign, change, redo.characters)
        entries = self._numbered(change.entries, change.campaign) | dict.fromkeys(change.erased)
        redo = replace(redo, entries=entries)
        if not redo:
            return
        stored = {key: self.file.entry(key) for key in entries}
        undo = replace(difference(change.campaign, self.campaign), entries=stored)
        redo, undo = with_deletions(redo, undo, self.campaign.characters_made)
        used = {key: self.file.pending_input(key) for key in change.used}
        step = Step(change.label, self.screen, change.secrecy, change.merge, undo, redo, used)
        position = self._position + 1
        if last := self.open_step(change.merge):
            step = replace(step, undo=undo.then(last.undo), redo=last.redo.then(redo))
            position -= 1
        record = encode(step)
        tidied = Patch(pending_inputs=dict.fromkeys(used)).then(
            self._purge_reused_ids(change.campaign)
        )
        self.file.save([*redo.rows(), *tidied.rows()])
        self._history.record(position, record)
        self._looked_at = min(self._looked_at, position - 1)
        self._arrive(change.campaign, position, change.merge)

    def open_step(self, merge: str) -> Step | None:
        """The step that a change with this key would join."""
        return self.to_undo() if merge and merge == self._open_merge else None

    def _purge_reused_ids(self, new: Campaign) -> Patch:
        if _counts(new) == _counts(self.campaign):
            return Patch()
        return purge_reused_ids(self.file, self.campaign, new)

    def _numbered(self, entries: tuple[Entry, ...], campaign: Campaign) -> dict[int, Entry]:
        numbered = {}
        for entry in entries:
            if not entry.id:
                self._last_entry += 1
                scene = campaign.scene.number if campaign.scene else 0
                entry = replace(entry, id=self._last_entry, scene=scene)
                entry = dated(entry, local_time(), self.file.entry(self.file.last_entry_id()))
            if entry != self.file.entry(entry.id):
                numbered[entry.id] = entry
        return numbered

    def _arrive(self, campaign: Campaign, position: int, merge: str = "") -> None:
        self.campaign, self._position, self._open_merge = campaign, position, merge
        self.changed.emit()

    def note_look(self) -> None:
        """Somebody has looked at a hand, so no deal until now can be quietly undone."""
        self._looked_at = max(self._looked_at, self._position)

    def to_undo(self) -> Step | None:
        return self._history.step(self._position)

    def to_redo(self) -> Step | None:
        return self._history.step(self._position + 1)

    def undo_follows_secret(self) -> bool:
        """Whether the next undo takes back something seen, which needs a confirmation."""
        step = self.to_undo()
        if step and step.secrecy is Secrecy.DEALS:
            return self._looked_at >= self._position
        return step is not None and step.secrecy is Secrecy.SHOWS

    def undo(self) -> None:
        if (step := self.to_undo()) is None:
            return
        # Whatever has been typed since is newer, and stays.
        back = {key: text for key, text in step.used.items() if not self.file.pending_input(key)}
        patch = replace(step.undo, pending_inputs=back)
        if self.undo_follows_secret():
            contest = max((each.contest for each in step.redo.entries.values() if each), default=0)
            line = Entry(Kind.UNDO, "Undone after being seen", f"{step.label}.", contest=contest)
            earlier = patched(self.campaign, patch)
            patch = patch.then(Patch(entries=self._numbered((line,), earlier)))
        self._move_in_history(step, patch, self._position - 1)

    def redo(self) -> None:
        if step := self.to_redo():
            same = [key for key, text in step.used.items() if self.file.pending_input(key) == text]
            patch = replace(step.redo, pending_inputs=dict.fromkeys(same))
            self._move_in_history(step, patch, self._position + 1)

    def _move_in_history(self, step: Step, patch: Patch, position: int) -> None:
        campaign = patched(self.campaign, patch)
        self.file.save(list(patch.rows()))
        self.campaign, self._position = campaign, position
        self.history_moved.emit(step.screen)
        self._arrive(campaign, position)
