"""Giving the scene another name."""

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.chronicle.entry import Entry
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import text_problems
from mvm_desktop.model.scene.dealing import current_scene


def rename_scene(campaign: Campaign, name: str, heading: Entry | None) -> Change:
    """`heading` is the chronicle's latest scene entry, which takes the name too."""
    scene, name = current_scene(campaign), name.strip()
    refuse(text_problems("The scene’s name", name))
    if not name:
        raise Refused("Give the scene a name.")
    entries = (replace(heading, title=name),) if heading and heading.scene == scene.number else ()
    return Change(replace(campaign, scene=replace(scene, name=name)), "Rename the scene", entries)
