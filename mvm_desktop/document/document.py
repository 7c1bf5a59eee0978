"""The open campaign. Every change is applied, committed, recorded for undo, then announced."""

from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec

from msgspec.structs import replace
from PySide6.QtCore import QLockFile, QObject, Signal

from mvm_desktop.document.history import History, Step
from mvm_desktop.model.campaign import Campaign, Change, Secrecy
from mvm_desktop.model.chronicle import Entry, Kind
from mvm_desktop.model.limits import Refused
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.storage.patch import Patch, difference, patched

P = ParamSpec("P")


def _lock(path: Path) -> QLockFile:
    lock = QLockFile(f"{path}.lock")
    # Only the death of its process makes a lock stale, however long the evening.
    lock.setStaleLockTime(0)
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        raise Refused(f"{path} is open in MVM Desktop. Close it there first.")
    return lock


class Document(QObject):
    changed = Signal()
    # An undo or redo, sent before `changed`, with the screen that it concerns.
    travelled = Signal(str)

    def __init__(self, file: CampaignFile, lock: QLockFile | None = None) -> None:
        super().__init__()
        self.file = file
        self.campaign = file.load()
        self.screen = ""
        self._lock = lock
        self._history = History(file)
        self._last_entry = file.last_entry_id()
        self._position = 0
        self._looked_at = 0
        self._open_merge = ""

    @classmethod
    def open(cls, path: Path) -> "Document":
        path = path.resolve()
        lock, file = _lock(path), None
        try:
            return cls(file := CampaignFile.open(path), lock)
        except Refused:
            if file:
                file.close()
            lock.unlock()
            raise

    @classmethod
    def scratch(cls, campaign: Campaign, entries: tuple[Entry, ...] = ()) -> "Document":
        """A campaign that is never saved."""
        document = cls(CampaignFile.in_memory(campaign))
        document.file.write(Patch(entries=document._numbered(entries, campaign)))
        return document

    @property
    def path(self) -> Path | None:
        return self.file.path

    def close(self) -> None:
        self.file.close()
        if self._lock:
            self._lock.unlock()

    def save_copy(self, path: Path) -> None:
        """It never replaces a campaign that is open, this one included."""
        lock = _lock(path.resolve())
        try:
            self.file.save_copy(path)
        finally:
            lock.unlock()

    def do(
        self, action: Callable[Concatenate[Campaign, P], Change], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Take an action, or raise `Refused` and leave everything as it was."""
        change = action(self.campaign, *args, **kwargs)
        entries = self._numbered(change.entries, change.campaign) | dict.fromkeys(change.erased)
        redo = replace(difference(self.campaign, change.campaign), entries=entries)
        if not redo:
            return
        stored = {key: self.file.entry(key) for key in entries}
        undo = replace(difference(change.campaign, self.campaign), entries=stored)
        step = Step(change.label, self.screen, change.secrecy, change.merge, undo, redo)
        position = self._position + 1
        if change.merge and change.merge == self._open_merge and (last := self.to_undo()):
            step = replace(step, undo=undo.then(last.undo), redo=last.redo.then(redo))
            position -= 1
        with self.file.transaction():
            self.file.write(redo)
            self._history.record(position, step)
        self._looked_at = min(self._looked_at, position - 1)
        self._arrive(change.campaign, position, change.merge)

    def _numbered(self, entries: tuple[Entry, ...], campaign: Campaign) -> dict[int, Entry]:
        numbered = {}
        for entry in entries:
            if not entry.id:
                self._last_entry += 1
                scene = campaign.scene.number if campaign.scene else 0
                entry = replace(entry, id=self._last_entry, scene=scene)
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
        patch = step.undo
        if self.undo_follows_secret():
            contest = max((each.contest for each in step.redo.entries.values() if each), default=0)
            line = Entry(Kind.UNDO, "Undone after being seen", f"{step.label}.")
            # The line outlives the step, so it must not point at a number that will be used again.
            earlier = patched(self.campaign, patch)
            line = replace(line, contest=contest if contest <= earlier.contests_played else 0)
            patch = patch.then(Patch(entries=self._numbered((line,), earlier)))
        self._travel(step, patch, self._position - 1)

    def redo(self) -> None:
        if step := self.to_redo():
            self._travel(step, step.redo, self._position + 1)

    def _travel(self, step: Step, patch: Patch, position: int) -> None:
        campaign = patched(self.campaign, patch)
        with self.file.transaction():
            self.file.write(patch)
        self.campaign, self._position = campaign, position
        self.travelled.emit(step.screen)
        self._arrive(campaign, position)
