"""Keeping work on a hidden NPC out of the undo menu and the chronicle, whatever the action."""

from collections.abc import Iterable

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.privacy import is_hidden

LABEL = "A change behind the screen"


def screened(before: Campaign, change: Change, touched: Iterable[int]) -> Change:
    """`touched` are the ids of the characters that it adds, alters or deletes."""
    after = change.campaign

    def hidden(who: int) -> bool:
        character = after.characters.get(who) or before.characters.get(who)
        return character is not None and is_hidden(character)

    drafting = before.draft != after.draft and (before.draft_is_hidden or after.draft_is_hidden)
    return replace(
        change,
        label=LABEL if drafting or any(map(hidden, touched)) else change.label,
        entries=tuple(each for each in change.entries if not any(map(hidden, each.who))),
    )
