"""Everyone's comings and goings as one step."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.dealing import current_scene
from mvm_desktop.model.scenes import join, leave


def recast(campaign: Campaign, people: Sequence[int], chance: Random) -> Change:
    """Have just these people in the scene. The others leave first, which frees their cards."""
    change, staying = Change(campaign, ""), set(people)
    for who in current_scene(campaign).members:
        if who not in staying:
            change = change.then(leave(change.campaign, who))
    change = change.then(join(change.campaign, people, chance))
    return replace(change, label="Change who is in the scene")
