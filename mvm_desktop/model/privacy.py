"""What is the GM's. Every screen, export, page and search asks here.

It is all of `Campaign.preparation` but the handout being shown, all of a hidden NPC, and part of
any other NPC's sheet. Lists of people start from `Campaign.known` or `Campaign.cast`.
An NPC is rebuilt from what is known to be public, so a new field is private until it is added here.
"""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from mvm_desktop.model.cast.names import mentions
from mvm_desktop.model.character import Character, ChariotPart, Relationship


def is_hidden(character: Character) -> bool:
    """Whether even their name is the GM's, as it is until they first appear."""
    return character.npc and character.hidden


def concealed(character: Character) -> Character:
    """Hidden, if they are an NPC."""
    return replace(character, hidden=character.npc)


def visible(characters: Iterable[Character], secrets: bool = False) -> list[Character]:
    """Those who may be listed. `secrets` is whether the GM's have been asked for."""
    return [each for each in characters if secrets or not is_hidden(each)]


def names_someone_hidden(text: str, characters: Collection[Character]) -> bool:
    hidden = (each.name for each in characters if is_hidden(each))
    return mentions(text, hidden, others=(each.name for each in visible(characters)))


def is_secret(character: Character, relationship: Relationship) -> bool:
    """Everyone knows an NPC's relationship cards, but not who they are until each is played."""
    return character.npc and not relationship.played


def public(character: Character) -> Character:
    """What the players may know of someone."""
    if not character.npc:
        return character
    part = character.chariot
    if isinstance(part, ChariotPart):
        people = tuple(
            Relationship(each.card) if is_secret(character, each) else each
            for each in part.relationships
        )
        part = replace(part, relationships=people)
    return Character(
        name=character.name,
        id=character.id,
        npc=True,
        description=character.description,
        chariot=part,
        heart=character.heart,
        portrait=character.portrait,
        face=character.face,
        look=character.look,
        retired=character.retired,
        extra=character.extra,
        hidden=character.hidden,
        things=character.things,
    )


def for_sharing(characters: Iterable[Character], npc_notes: bool) -> list[Character]:
    """The GM's secrets leave the campaign only when they are asked for."""
    return [each if npc_notes else public(each) for each in visible(characters, npc_notes)]


def have_secrets(characters: Iterable[Character]) -> bool:
    return any(is_hidden(each) or public(each) != each for each in characters)
