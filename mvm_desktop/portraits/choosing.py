"""Looks that come by chance, or from the choices made in the wizard."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from mvm_desktop.model.character import MAX_HEART
from mvm_desktop.model.look import Look, Value
from mvm_desktop.portraits.catalogue import GROUPS
from mvm_desktop.portraits.parts import ATLANTIS, Group, Part
from mvm_desktop.portraits.scenery.parts import LIGHTS

# How many marks chance gives.
MARK_COUNTS = (0, 0, 0, 1, 1, 2)


def _one_of(parts: Sequence[Part], chance: Random) -> str:
    return chance.choices(parts, [part.weight for part in parts])[0].key


def _at_home(group: Group, setting: str) -> Sequence[Part]:
    """A setting that no part of the group names, such as the players' own, may have any."""
    if any(setting in part.settings for each in GROUPS.values() for part in each.parts):
        return [part for part in group.parts if part.belongs_in(setting)] or group.parts
    return group.parts


def _random_value(group: Group, parts: Sequence[Part], chance: Random) -> Value:
    if group.several:
        return tuple(sorted({_one_of(parts, chance) for _ in range(chance.choice(MARK_COUNTS))}))
    return _one_of(parts, chance)


def random_look(chance: Random, setting: str = ATLANTIS, keeping: Look | None = None) -> Look:
    """A new person, but for what the player chose in `keeping`."""
    values = {
        field: _random_value(group, _at_home(group, setting), chance)
        for field, group in GROUPS.items()
    }
    return (keeping or Look()).suggest(values)


def shuffled(look: Look, field: str, chance: Random, setting: str = ATLANTIS) -> Look:
    """One group changed by chance. The player asked for it, so it counts as chosen."""
    group = GROUPS[field]
    others = [part for part in _at_home(group, setting) if part.key not in group.keys_in(look)]
    return look.choose(field, group.alone(_one_of(others or group.parts, chance)))


def suited_to(look: Look, name: str, chance: Random) -> Look:
    """With a part that suits this Culture, Station, Fate or suit, from each group that has one."""
    values = {}
    for field, group in GROUPS.items():
        if parts := [part for part in group.parts if name in part.suits]:
            values[field] = group.alone(_one_of(parts, chance))
    return look.suggest(values)


def lit_by(look: Look, heart: int) -> Look:
    return look.suggest({"light": LIGHTS[round(heart / MAX_HEART * (len(LIGHTS) - 1))].key})


def variations(look: Look, field: str) -> dict[str, Look]:
    """This character with each part of a group, by the part's key: what thumbnails show."""
    group = GROUPS[field]
    return {
        part.key: replace(look, **{field: group.alone(part.key)}, chosen=()) for part in group.parts
    }
