"""Looks that come by chance, or from the choices made in the wizard."""

from collections.abc import Collection, Sequence
from functools import cache
from random import Random

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.character import MAX_HEART, Character, ChariotPart
from mvm_desktop.model.chariot.ruleset.tables import Fate, Row, Table
from mvm_desktop.model.look import Look, Value
from mvm_desktop.portraits.catalogue import GROUPS, problems
from mvm_desktop.portraits.parts import ATLANTIS, Group, Part
from mvm_desktop.portraits.scenery.parts import LIGHTS

# How many marks chance gives.
MARK_COUNTS = (0, 0, 0, 1, 1, 2)
# These stay plain until the choice that gives them is made.
GIVEN_BY = {
    Table.CULTURE: ("backdrop",),
    Table.STATION: ("outfit", "headwear"),
    Table.FATE: ("emblem",),
}
# How often a suggestion is taken, where it is not always. Or no hair would ever be seen.
SOMETIMES = {"headwear": 0.55}
# What is taken off for a group's thumbnails, since it would hide them.
HIDDEN_BY = {
    **dict.fromkeys(("hair", "hair_colour"), ("headwear",)),
    **dict.fromkeys(("eyes", "eye_colour", "brows", "nose", "mouth", "beard"), ("head_marks",)),
    "held": ("pose",),
}


def _one_of(parts: Sequence[Part], chance: Random) -> str:
    return chance.choices(parts, [part.weight for part in parts])[0].key


@cache
def _at_home(field: str, setting: str) -> Sequence[Part]:
    """A setting that no part names, such as the players' own, may have any genre's."""
    group = GROUPS[field]
    if any(setting in part.settings for each in GROUPS.values() for part in each.parts):
        return [part for part in group.parts if part.belongs_in(setting)] or group.parts
    return [part for part in group.parts if part.fits([Game.MAIN_VOID_MAIN])]


def _random_value(group: Group, parts: Sequence[Part], chance: Random) -> Value:
    if group.several:
        return group.wearable(_one_of(parts, chance) for _ in range(chance.choice(MARK_COUNTS)))
    return _one_of(parts, chance)


def random_look(
    chance: Random,
    setting: str = ATLANTIS,
    keeping: Look | None = None,
    avoiding: Collection[str] = (),
) -> Look:
    """A new person, but for what the player chose in `keeping`.

    Parts that suit the names in `avoiding` are left to them, as blue skin is to the Rmoahal.
    """
    values, avoided = {}, set(avoiding)
    for field, group in GROUPS.items():
        parts = _at_home(field, setting)
        common = [part for part in parts if avoided.isdisjoint(part.suggested_by)]
        values[field] = _random_value(group, common or parts, chance)
    return (keeping or Look()).suggest(values)


def shuffled(look: Look, field: str, chance: Random, setting: str = ATLANTIS) -> Look:
    """One group changed by chance. The player asked for it, so it counts as chosen."""
    group = GROUPS[field]
    others = [part for part in _at_home(field, setting) if part.key not in group.keys_in(look)]
    return look.choose(field, group.alone(_one_of(others or group.parts, chance)))


def suited_to(look: Look, name: str, chance: Random) -> Look:
    """With a part that suits this Culture, Station, Fate or suit, from each group that has one."""
    values = {}
    for field, group in GROUPS.items():
        if parts := [part for part in group.parts if name in part.suggested_by]:
            taken = chance.random() < SOMETIMES.get(field, 1)
            values[field] = group.alone(_one_of(parts, chance)) if taken else Look().value(field)
    return look.suggest(values)


def given_by(row: Row) -> dict[str, str]:
    """The parts that the ruleset gives a row, by their field."""
    parts = {} if isinstance(row, Fate) else dict(row.look)
    return parts | {"emblem": row.emblem} if row.emblem else parts


def suggested_by(look: Look, row: Row, chance: Random) -> Look:
    """What suits a row's name, and over that whatever the ruleset gives it."""
    return suited_to(look, row.name, chance).suggest(given_by(row))


def lit_by(look: Look, heart: int) -> Look:
    return look.suggest({"light": LIGHTS[round(heart / MAX_HEART * (len(LIGHTS) - 1))].key})


def relit(character: Character) -> Look | None:
    """Their look in the light of their Heart, if that is not the picture that is stored."""
    look, part = character.look, character.heart
    if not (look and part and character.portrait) or problems(look):
        return None
    return lit if (lit := lit_by(look, part.heart)) != look else None


def setting_of(campaign: Campaign, character: Character) -> str:
    """Where their parts come from: Atlantis, or for Main Void Main alone the campaign's genre."""
    heart_only = character.heart and not character.chariot
    if heart_only or Game.CHARIOT not in campaign.games:
        return campaign.quicksheet.genre
    return ATLANTIS


def _plain(look: Look, *fields: str) -> Look:
    return look.suggest({field: Look().value(field) for field in fields})


def look_for(
    campaign: Campaign, character: Character, seed: object, keeping: Look | None = None
) -> Look:
    """What a sheet suggests. Each choice has its own dice, so changing one moves nothing else."""
    setting = setting_of(campaign, character)
    cultures = [row.name for row in campaign.ruleset.cultures if setting == ATLANTIS]
    look = random_look(Random(str(seed)), setting, keeping, avoiding=cultures)
    if isinstance(part := character.chariot, ChariotPart):
        for table, fields in GIVEN_BY.items():
            if not table.chosen(part):
                look = _plain(look, *fields)
        for table in Table:
            name = table.chosen(part)
            chance, row = Random(f"{seed} {name}"), campaign.ruleset.row(table, name)
            look = suggested_by(look, row, chance) if row else suited_to(look, name, chance)
    if part and len(set(part.suits.values())) > 1:
        suit = max(part.suits, key=part.suits.__getitem__)
        look = suited_to(look, suit, Random(f"{seed} {suit}"))
    elif part:
        look = _plain(look, "held")
    return lit_by(look, character.heart.heart) if character.heart else _plain(look, "light")


def unknown_fields(look: Look) -> list[str]:
    """Those that name something which this version cannot draw."""
    if not problems(look):
        return []
    return [field for field in GROUPS if problems(Look().choose(field, look.value(field)))]


def drawable(look: Look) -> Look:
    """For previews only: with plain parts in place of unknown ones."""
    return _plain(replace(look, chosen=()), *unknown_fields(look))


def variations(look: Look, field: str) -> dict[str, Look]:
    """This character with each part of a group, by the part's key: what thumbnails show."""
    # In an even light, or the colours could not be told apart.
    group, look = GROUPS[field], _plain(drawable(look), "light", *HIDDEN_BY.get(field, ()))
    return {part.key: replace(look, **{field: group.alone(part.key)}) for part in group.parts}
