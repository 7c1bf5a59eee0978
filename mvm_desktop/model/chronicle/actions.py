"""The players' own words in the chronicle."""

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.chronicle.entry import Entry, Kind
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import text_problems


def narrate(campaign: Campaign, entry: Entry, narration: str) -> Change:
    """Set the narration of a stored entry, or add a new entry with it."""
    refuse(text_problems("The narration", narration))
    told = replace(entry, narration=narration)
    if told.blank:
        raise Refused("Write the note first.")
    if entry.id:
        return Change(campaign, "Narrate", (told,), merge=f"narrate {entry.id}")
    return Change(campaign, "Add a note", (told,))


def leave_out(campaign: Campaign, entry: Entry, left_out: bool) -> Change:
    """Of recaps and exports. A scene's or a contest's first entry takes the rest of it along."""
    label = "Leave out of recaps" if left_out else "Put back in recaps"
    return Change(campaign, label, (replace(entry, left_out=left_out),))


def erase_note(campaign: Campaign, entry: Entry) -> Change:
    if entry.kind is not Kind.NOTE:
        raise Refused("Only a note can be removed. The rest of the chronicle is what happened.")
    return Change(campaign, "Remove a note", erased=(entry.id,))
