"""The one switch that shows what is the GM's. It belongs to a window, and is never stored."""

from PySide6.QtCore import QObject, Signal

from mvm_desktop.document.store import CampaignStore
from mvm_desktop.model.campaign import Campaign, Secrecy


def _play_began(old: Campaign, new: Campaign) -> bool:
    return (
        new.scenes_played > old.scenes_played
        or new.contests_played > old.contests_played
        or (new.roll is not None and new.roll != old.roll)
        or new.preparation.showing not in (0, old.preparation.showing)
    )


class BehindScreen(QObject):
    """It goes off whenever the table is about to look, whichever client began the play."""

    changed = Signal()

    def __init__(self, store: CampaignStore) -> None:
        super().__init__()
        self._store = store
        # While it is on, the campaign as it last was.
        self._seen: Campaign | None = None
        self._undoing = False
        store.changed.connect(self._follow_play)
        store.history_moved.connect(self._note_undo)
        store.replaced.connect(self._forget)

    @property
    def on(self) -> bool:
        return self._seen is not None

    def switch(self, on: bool) -> None:
        self._store.flush_edits()
        if (on := on and self._store.has_campaign) != self.on:
            self._seen = self._store.campaign if on else None
            self.changed.emit()

    def _forget(self) -> None:
        self._seen = None

    def _note_undo(self) -> None:
        self._undoing = True

    def _follow_play(self) -> None:
        undoing, self._undoing = self._undoing, False
        if self._seen is None:
            return
        old, self._seen = self._seen, self._store.campaign
        # A die that is settled at once leaves no roll waiting.
        step = None if undoing else self._store.document.to_undo()
        if _play_began(old, self._seen) or (step and step.secrecy is Secrecy.SHOWS):
            self.switch(False)
