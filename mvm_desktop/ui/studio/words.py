"""A look in words."""

from mvm_desktop.model.look import Look
from mvm_desktop.portraits.parts import Group


def worn(group: Group, look: Look) -> str:
    """The names of what a look has from one group."""
    names = {part.key: part.name for part in group.parts}
    return ", ".join(names.get(key, key[:30]) for key in group.keys_in(look)[:30]) or "None"
