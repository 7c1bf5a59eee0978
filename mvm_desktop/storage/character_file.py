"""The character file, which carries everything about its characters, portraits included."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.cast.importing import ImportBatch, ImportedCharacter
from mvm_desktop.model.character import Attribute, Character, ChariotPart, SimplePart
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.storage.codec import decode
from mvm_desktop.storage.json_files import CHARACTERS, decode_file, encode_file


class Portrait(Struct, frozen=True):
    key: str
    picture: bytes


class CharacterFile(Struct, frozen=True):
    characters: tuple[Character, ...]
    portraits: tuple[Portrait, ...] = ()


class _GivenHeart(Struct):
    plot_points: int | None = None


class _GivenCharacter(Struct):
    npc: bool | None = None
    heart: _GivenHeart | None = None


class _Given(Struct):
    """The fields whose default is also a value that a file may mean."""

    characters: tuple[_GivenCharacter, ...]


def write_characters(characters: Sequence[Character], picture: Callable[[str], bytes]) -> bytes:
    """`picture` gives the portrait that the campaign keeps under a key."""
    keys = dict.fromkeys(each.portrait for each in characters if each.portrait)
    pictures = {key: data for key in keys if (data := picture(key))}
    loose = [
        replace(
            each, id=0, extra=False, portrait=each.portrait if each.portrait in pictures else ""
        )
        for each in characters
    ]
    portraits = [Portrait(*each) for each in pictures.items()]
    return encode_file(CHARACTERS, characters=loose, portraits=portraits)


def _problems(character: Character, pictures: dict[str, bytes]) -> list[str]:
    problems = character.problems()
    if character.portrait and character.portrait not in pictures:
        problems.append("Their portrait is not in the file.")
    if character.had_finale and not character.retired:
        problems.append("They have had their Finale, so they must be retired.")
    return problems


def _newcomer(
    character: Character, given: _GivenCharacter, pictures: dict[str, bytes]
) -> ImportedCharacter:
    has_points = given.heart is not None and given.heart.plot_points is not None
    return ImportedCharacter(
        replace(
            character,
            name=character.name.strip(),
            id=0,
            extra=False,
            portrait="",
            chariot=_in_order(character.chariot),
        ),
        portrait=pictures[character.portrait] if character.portrait else b"",
        unsaid=frozenset(() if has_points else ["Plot points"]),
        marked=given.npc is not None,
    )


def _in_order(part: ChariotPart | SimplePart | None) -> ChariotPart | SimplePart | None:
    """Screens show scores in their stored order, which a file's keys need not have."""
    if isinstance(part, ChariotPart):
        part = replace(part, attributes={each: part.attributes[each] for each in Attribute})
    return part and replace(part, suits={each: part.suits[each] for each in Suit})


def read_characters(text: str, source: str) -> ImportBatch:
    file = decode_file(text, CHARACTERS, CharacterFile, source)
    if not file.characters:
        raise Refused(f"{source} holds no characters.")
    pictures = {each.key: each.picture for each in file.portraits}
    refuse(
        f"{source}, character {number} ({each.name[:60]}): {problem}"
        for number, each in enumerate(file.characters, 1)
        for problem in _problems(each, pictures)
    )
    if owners := {each.portrait: each.name for each in file.characters if each.portrait}:
        from mvm_desktop.storage.portrait import checked  # Pillow is slow to import.

        for key, name in owners.items():
            pictures[key] = checked(pictures[key], f"{source}: the portrait of {name[:60]}")
    pairs = zip(file.characters, decode(text, _Given, source).characters, strict=True)
    return ImportBatch(tuple(_newcomer(each, given, pictures) for each, given in pairs))
