"""Which campaign is open, and the one route by which any client changes it."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Concatenate, ParamSpec
from unicodedata import normalize

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mvm_desktop import log
from mvm_desktop.document.document import Document
from mvm_desktop.document.preferences import Preferences
from mvm_desktop.document.records import Records
from mvm_desktop.folders import campaigns_folder
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.errors import Refused
from mvm_desktop.storage import campaign_file
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.campaign_format import SUFFIX
from mvm_desktop.storage.files import free_path, make_folder

P = ParamSpec("P")
RECENT = 8
# From opening a campaign to watching its file and backing it up.
WATCH_AFTER_MILLISECONDS = 1000


class CampaignStore(QObject):
    # The open campaign changed, or another took its place.
    changed = Signal()
    replaced = Signal()
    closing = Signal()
    # An undo or redo, sent before `changed`, with the screen that it concerns.
    history_moved = Signal(str)
    noticed = Signal(str)
    # The campaign's file has failed, or is taking changes again: see `save_error`.
    not_saved = Signal()
    # A key has changed some text that is about to be saved.
    typed = Signal()
    # Whoever holds typing that is not yet saved must save it now.
    flushing = Signal()

    def __init__(self, chance: Random | None = None) -> None:
        super().__init__()
        self.chance = chance or Random()
        self.preferences = Preferences()
        self.preferences.not_saved.connect(self.noticed)
        self.in_example = False
        self._document: Document | None = None
        # The saved campaign, kept open while the example is played.
        self._parked: Document | None = None
        self._flushing = False
        self._watch_soon = QTimer(self, singleShot=True, interval=WATCH_AFTER_MILLISECONDS)
        self._watch_soon.timeout.connect(self._watch)

    @property
    def document(self) -> Document:
        """With no campaign open, an empty one that is never saved stands in."""
        if self._document is None:
            self._attach(Document.scratch(new_campaign("MVM Desktop")))
        assert self._document
        return self._document

    @property
    def campaign(self) -> Campaign:
        return self.document.campaign

    @property
    def records(self) -> Records:
        return Records(self.document.file)

    @property
    def has_campaign(self) -> bool:
        return self.document.path is not None

    @property
    def on_disk(self) -> Document | None:
        """The campaign that has a file, even while the example is in front of it."""
        return next((each for each in (self._document, self._parked) if each and each.path), None)

    @property
    def save_error(self) -> str:
        """Why the campaign is not saved, or "" if it is."""
        return document.save_error if (document := self.on_disk) else ""

    @property
    def at_risk(self) -> bool:
        """Whether closing the campaign now would lose anything."""
        return bool((document := self.on_disk) and document.guarded and document.guarded.at_risk)

    def inspect(self) -> None:
        if (document := self.on_disk) and document.guarded:
            document.guarded.inspect()

    def _watch(self) -> None:
        if (document := self.on_disk) and not document.backups:
            document.watch_and_back_up()

    def flush_edits(self) -> None:
        """Save whatever is half typed. Saving it is itself an action, which must not ask again."""
        if self._flushing:
            return
        self._flushing = True
        try:
            self.flushing.emit()
        finally:
            self._flushing = False

    def do(
        self, action: Callable[Concatenate[Campaign, P], Change], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Take and save an action, or raise `Refused`.

        Typing is saved first, so the action must work from the campaign that it is given.
        """
        self.flush_edits()
        log.note_call(action)
        self.document.do(action, *args, **kwargs)

    def undo(self) -> None:
        self.flush_edits()
        log.note_call(self.undo)
        self.document.undo()

    def redo(self) -> None:
        self.flush_edits()
        log.note_call(self.redo)
        self.document.redo()

    def open(self, path: Path) -> None:
        """Open a campaign, or raise `Refused` and keep the one that is open."""
        document = self.on_disk
        if not (document and document.is_at(path)):
            self.check_nothing_at_risk()
            log.note_call(self.open)
            document = Document.open(path)
            # Queued, since the file may fail in the middle of a screen's refresh.
            document.save_failed.connect(self.not_saved, Qt.ConnectionType.QueuedConnection)
            document.noticed.connect(self.noticed)
            document.guard()
            self._watch_soon.start()
        self._use(document)
        self.remember(document)

    def remember(self, document: Document) -> None:
        recent: dict[str, str] = {}
        for path in (str(document.path), *self.preferences.settings.recent):
            recent.setdefault(normalize("NFC", path), path)
        self.preferences.configure(recent=tuple(recent.values())[:RECENT], reopen_last=True)

    def check_nothing_at_risk(self) -> None:
        self.flush_edits()
        if self.at_risk:
            self.not_saved.emit()
            raise Refused("The campaign that is open has not been saved.")

    def close_campaign(self) -> None:
        """Even if it is not saved."""
        self._use(None)

    def create(self, campaign: Campaign) -> None:
        """Save a new campaign in the user's data folder, and open it."""
        self.check_nothing_at_risk()
        path = free_path(make_folder(campaigns_folder()), campaign.name, SUFFIX)
        campaign_file.create(path, campaign)
        self.open(path)

    def ensure_campaign(self) -> None:
        """Have a saved campaign open, making one if need be."""
        if self.in_example:
            self.leave_example()
        if not self.has_campaign:
            self.create(new_campaign("My campaign"))

    def open_last(self) -> bool:
        recent = self.preferences.settings.recent
        try:
            if recent:
                self.open(Path(recent[0]))
        except Refused as error:
            self.noticed.emit(str(error))
            return False
        return bool(recent)

    def enter_example(self, example: Document) -> None:
        self._use(example, example=True)

    def leave_example(self) -> None:
        if self._parked or not self.open_last():
            self._use(self._parked)

    def close(self) -> None:
        self.flush_edits()
        self.closing.emit()
        self._watch_soon.stop()
        for each in (self._document, self._parked):
            if each:
                each.close()
        self._document = self._parked = None

    def _use(self, document: Document | None, example: bool = False) -> None:
        if document and document is self._document:
            return
        self.flush_edits()
        held = [each for each in (self._parked, self._document) if each]
        if self._document:
            self._document.changed.disconnect(self.changed)
            self._document.history_moved.disconnect(self.history_moved)
        self._parked = next((each for each in held if each.path), None) if example else None
        self._document, self.in_example = None, example
        if document:
            self._attach(document)
        self.replaced.emit()
        for each in held:
            if each not in (document, self._parked):
                each.close()

    def _attach(self, document: Document) -> None:
        self._document = document
        document.changed.connect(self.changed)
        document.history_moved.connect(self.history_moved)
