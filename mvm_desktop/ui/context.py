"""What every screen is given: the open campaign, the settings, the pictures and the way out."""

import os
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Concatenate, ParamSpec

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mvm_desktop.decks.deck import Deck
from mvm_desktop.decks.pictures import CardPictures
from mvm_desktop.document.document import Document
from mvm_desktop.folders import data_folder
from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.limits import Refused
from mvm_desktop.storage import campaign_file
from mvm_desktop.storage.bundled import new_campaign
from mvm_desktop.storage.campaign_file import SUFFIX
from mvm_desktop.storage.files import free_path, make_folder
from mvm_desktop.storage.settings import load_settings, save_settings
from mvm_desktop.ui.backdrop import Backdrop

P = ParamSpec("P")
RECENT = 8
# From opening a campaign to watching its file and backing it up.
KEEP_AFTER_MILLISECONDS = 1000


def campaigns_folder() -> Path:
    return data_folder() / "campaigns"


class Context(QObject):
    # The open campaign changed, or another took its place (which rebuilds every screen).
    changed = Signal()
    replaced = Signal()
    travelled = Signal(str)
    # Sent with the settings as they were.
    settings_changed = Signal(object)
    going = Signal(str, object)
    noticed = Signal(str)
    # The campaign's file has failed, or is taking changes again: see `trouble`.
    not_saved = Signal()
    # A key has changed some text that is about to be saved.
    typed = Signal()
    # The screen or campaign is about to change: save whatever is half typed.
    settling = Signal()

    def __init__(self, chance: Random | None = None) -> None:
        super().__init__()
        self.settings = load_settings()
        self.chance = chance or Random()
        self.pictures = CardPictures(Deck.chosen(self.settings.deck), self)
        self.backdrop = Backdrop()
        self.in_example = False
        # While the app is on its way to its first frame, the work that can wait for it.
        self.launching: list[Callable[[], object]] | None = None
        self._document: Document | None = None
        # The real campaign, kept open while the example is played.
        self._parked: Document | None = None
        self._keep_soon = QTimer(self, singleShot=True, interval=KEEP_AFTER_MILLISECONDS)
        self._keep_soon.timeout.connect(self._keep)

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
    def has_campaign(self) -> bool:
        return self.document.path is not None

    @property
    def real(self) -> Document | None:
        """The campaign that has a file, even while the example is in front of it."""
        return next((each for each in (self._document, self._parked) if each and each.path), None)

    @property
    def trouble(self) -> str:
        """Why the campaign is not saved, or "" if it is."""
        return real.trouble if (real := self.real) else ""

    @property
    def at_risk(self) -> bool:
        """Whether closing the campaign now would lose anything."""
        return bool((real := self.real) and real.guarded and real.guarded.at_risk)

    def inspect(self) -> None:
        if (real := self.real) and real.guarded:
            real.guarded.inspect()

    def _keep(self) -> None:
        if (real := self.real) and not real.keeper:
            real.keep()

    def do(
        self, action: Callable[Concatenate[Campaign, P], Change], *args: P.args, **kwargs: P.kwargs
    ) -> bool:
        """Take and save an action. If it is refused, tell the player why and return False."""
        return self.attempt(lambda: self.document.do(action, *args, **kwargs))

    def attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except Refused as error:
            self.notice(str(error))
        else:
            return True
        return False

    def after_first_frame(self, work: Callable[[], object]) -> None:
        """Do it now or, during the launch, once the cards are on the screen."""
        if self.launching is None:
            work()
        else:
            self.launching.append(work)

    def finish_launch(self) -> None:
        waiting, self.launching = self.launching or [], None
        for work in waiting:
            work()

    def notice(self, text: str) -> None:
        """Show and announce a passing message."""
        self.noticed.emit(text)

    def go(self, screen: str, **wanted: object) -> None:
        """Show a screen. `wanted` goes to its `enter`."""
        self.going.emit(screen, wanted)

    def duration(self, milliseconds: int) -> int:
        return 0 if self.settings.reduced_motion else milliseconds

    def configure(self, **changes: object) -> None:
        old, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings == old:
            return
        self.attempt(lambda: save_settings(self.settings))
        if self.settings.deck != old.deck:
            self.pictures.use(Deck.chosen(self.settings.deck))
        self.settings_changed.emit(old)

    def open(self, path: Path) -> None:
        """Open a campaign, or raise `Refused` and keep the one that is open."""
        real = self.real
        if not (real and str(real.path) == os.path.realpath(path)):
            self.check_nothing_at_risk()
            real = Document.open(path)
            # Queued, since the file may fail in the middle of a screen's refresh.
            real.troubled.connect(self.not_saved, Qt.ConnectionType.QueuedConnection)
            real.noticed.connect(self.noticed)
            real.guard()
            self._keep_soon.start()
        self._use(real)
        self.remember(real)

    def remember(self, document: Document) -> None:
        latest = str(document.path)
        self.configure(recent=tuple(dict.fromkeys((latest, *self.settings.recent)))[:RECENT])

    def check_nothing_at_risk(self) -> None:
        self.settling.emit()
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

    def ensure_campaign(self) -> bool:
        """Have a real campaign open, making one if need be."""
        if self.in_example:
            self.leave_example()
        return self.has_campaign or self.attempt(lambda: self.create(new_campaign("My campaign")))

    def open_last(self) -> bool:
        recent = self.settings.recent
        return bool(recent) and self.attempt(lambda: self.open(Path(recent[0])))

    def enter_example(self, example: Document) -> None:
        self._use(example, example=True)

    def leave_example(self) -> None:
        if self._parked or not self.open_last():
            self._use(self._parked)

    def close(self) -> None:
        self.settling.emit()
        self.pictures.close()
        for each in (self._document, self._parked):
            if each:
                each.close()
        self._document = self._parked = None

    def _use(self, document: Document | None, example: bool = False) -> None:
        if document and document is self._document:
            return
        self.settling.emit()
        held = [each for each in (self._parked, self._document) if each]
        if self._document:
            self._document.changed.disconnect(self.changed)
            self._document.travelled.disconnect(self.travelled)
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
        document.travelled.connect(self.travelled)
