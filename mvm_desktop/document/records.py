"""What a campaign keeps beside its state, and reads only when asked."""

from collections.abc import Iterable, Sequence
from datetime import date

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.privacy import is_hidden
from mvm_desktop.storage.campaign_file import CampaignFile

# These bear the number of the contest on the table even after its end, so are no part of it.
SHEET_EDITS = (Kind.POINTS, Kind.THINGS, Kind.CORRECTION, Kind.RELATIONSHIP)


class Records:
    """The chronicle, portraits, pending input and deleted characters. Entries come oldest first."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file

    def entry(self, key: int) -> Entry | None:
        return self._file.entry(key)

    def last_entry_id(self) -> int:
        return self._file.last_entry_id()

    def latest_entry(self, who: int | None = None, kinds: Sequence[Kind] = ()) -> Entry | None:
        return next(iter(self._file.entries(who=who, kinds=kinds, limit=1)), None)

    def contest_entries(self, number: int, limit: int) -> list[Entry]:
        return self._file.entries(contest=number, limit=limit)

    def entries(
        self,
        *,
        who: int | None = None,
        kinds: Sequence[Kind] = (),
        search: str = "",
        limit: int = -1,
    ) -> list[Entry]:
        """The latest `limit` that match everything given."""
        return self._file.entries(who=who, kinds=kinds, search=search, limit=limit)

    def scene_entries(self, number: int) -> list[Entry]:
        return self._file.entries(scene=number)

    def evenings(self) -> list[date | None]:
        return self._file.evenings()

    def evening_entries(self, evening: date | None) -> list[Entry]:
        return self._file.evening_entries(evening)

    def for_export(self, campaign: Campaign, entries: Iterable[Entry]) -> list[Entry]:
        """Without what is left out, and whatever concerns a hidden NPC."""
        openings = self._file.left_out()
        scenes = {each.scene for each in openings if each.kind is Kind.SCENE}
        contests = {each.contest for each in openings if each.kind is Kind.CONTEST}
        hidden = {who for who, each in campaign.characters.items() if is_hidden(each)}
        return [
            each
            for each in entries
            if not (each.left_out or each.scene in scenes)
            if each.contest not in contests or each.kind in SHEET_EDITS
            if hidden.isdisjoint(each.who)
        ]

    def scene_names(self, numbers: Iterable[int]) -> dict[int, str]:
        return self._file.scene_names(numbers)

    def deleted_characters(self) -> list[Character]:
        return self._file.deleted_characters()

    def erase_deleted(self, people: Iterable[int]) -> None:
        self._file.erase_deleted(people)

    def portrait(self, key: str) -> bytes:
        return self._file.portrait(key)

    def keep_portrait(self, picture: bytes) -> str:
        return self._file.keep_portrait(picture)

    def pending_input(self, key: str) -> str:
        return self._file.pending_input(key)

    def set_pending_input(self, key: str, text: str) -> None:
        self._file.set_pending_input(key, text)
