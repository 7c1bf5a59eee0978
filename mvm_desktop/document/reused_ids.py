"""What outlives an undo and still bears the number of a character, scene or contest.

It waits for a redo, and is let go only when that number is given to something new.
"""

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.storage.campaign_file import CampaignFile
from mvm_desktop.storage.patch import Patch


def character_key(who: int, what: str) -> str:
    """The key of a pending input that belongs to one character."""
    return f"character {who}: {what}"


def scene_key(number: int, what: str) -> str:
    return f"scene {number}: {what}"


def purge_reused_ids(file: CampaignFile, old: Campaign, new: Campaign) -> Patch:
    people = range(old.characters_made + 1, new.characters_made + 1)
    scenes = range(old.scenes_played + 1, new.scenes_played + 1)
    contests = range(old.contests_played + 1, new.contests_played + 1)
    starts = (*(character_key(who, "") for who in people), *(scene_key(n, "") for n in scenes))
    lines = {
        line.id: replace(
            line,
            scene=0 if line.scene in scenes else line.scene,
            contest=0 if line.contest in contests else line.contest,
        )
        for line in file.entries(kinds=[Kind.UNDO])
        if line.scene in scenes or line.contest in contests
    }
    stale = (key for key in file.pending_input_keys() if key.startswith(starts))
    return Patch(entries=lines, pending_inputs=dict.fromkeys(stale))
