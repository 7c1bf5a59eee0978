"""Every part that can be chosen. It is only words, so importing it loads no drawing."""

import re

from mvm_desktop.model.look import Look
from mvm_desktop.portraits.body import parts as body
from mvm_desktop.portraits.head import parts as head
from mvm_desktop.portraits.parts import Group
from mvm_desktop.portraits.scenery import parts as scenery

SECTIONS = {"Head": head.GROUPS, "Body": body.GROUPS, "Scene": scenery.GROUPS}
GROUPS = {group.field: group for groups in SECTIONS.values() for group in groups}
_KEYS = {field: {part.key for part in group.parts} for field, group in GROUPS.items()}


def _problem(group: Group, key: str) -> str:
    if group.colour:
        if re.fullmatch(r"#[0-9a-fA-F]{6}", key):
            return ""
        return f"{group.name}: “{key[:60]}” is not a colour such as #1f6f8b. Choose another."
    if key in _KEYS[group.field]:
        return ""
    return f"{group.name}: this version of the app has no “{key[:60]}”. Choose another."


def problems(look: Look) -> list[str]:
    """Why a look cannot be drawn."""
    found = (_problem(group, key) for group in GROUPS.values() for key in group.keys_in(look))
    return [each for each in found if each]
