"""Choosing characters by name on the command line."""

from collections.abc import Sequence
from difflib import get_close_matches

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character
from mvm_desktop.model.errors import refuse
from mvm_desktop.model.privacy import visible
from mvm_desktop.model.unique_names import name_key


def chosen(campaign: Campaign, names: Sequence[str], secrets: bool) -> list[Character]:
    """Everyone with those names, in the order asked for. With no names, the whole cast."""
    if not names:
        return campaign.listed(secrets)
    cast = visible(campaign.characters.values(), secrets)
    known: dict[str, list[Character]] = {}
    for each in cast:
        known.setdefault(name_key(each.name), []).append(each)
    for each in cast:
        # The whole first line of a stat block will do as well.
        known.setdefault(name_key(f"{each.name}, {each.description}"), [each])

    def missing(name: str) -> str:
        near = get_close_matches(name_key(name), known, 1)
        hint = f" Did you mean “{known[near[0]][0].name}”?" if near else ""
        return f"Nobody in {campaign.name} is called “{name}”.{hint}"

    refuse(missing(name) for name in names if name_key(name) not in known)
    return list({each.id: each for name in names for each in known[name_key(name)]}.values())
