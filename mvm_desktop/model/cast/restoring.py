"""Bringing a deleted character back."""

from msgspec.structs import replace

from mvm_desktop.model.campaign import Campaign, Change
from mvm_desktop.model.character import Character
from mvm_desktop.model.errors import Refused, refuse


def restore(campaign: Campaign, character: Character) -> Change:
    """Under their old id, so that their lines in the chronicle are theirs again."""
    refuse(character.problems())
    if character.id in campaign.characters or not 0 < character.id <= campaign.characters_made:
        raise Refused(f"{character.name} is not among this campaign’s deleted characters.")
    cast = dict(sorted({**campaign.characters, character.id: character}.items()))
    return Change(replace(campaign, characters=cast), f"Restore {character.name}")
