"""Characters to stat blocks, in the plainest form that reads back the same."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import (
    Attribute,
    Character,
    ChariotPart,
    HeartPart,
    Relationship,
    SimplePart,
)
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.things import Thing
from mvm_desktop.storage.stat_block.gm_text import MENTION
from mvm_desktop.storage.stat_block.lines import INDENT
from mvm_desktop.storage.stat_block.reading import is_npc_unless_told, read_blocks

Style = Callable[[str], str]
# A block is tried out under another, since it must also be told apart from the one before it.
ABOVE = "Above\nNotes: Shares no field with it.\n\n"
# These would not survive a terminal or a text editor.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f]")


def quoted(text: str) -> str:
    """A JSON string, for a value that would otherwise be misread."""
    return json.dumps(text, ensure_ascii=False).replace("\u2028", "\\u2028")


def _quoted_if_punctuated(text: str) -> str:
    return text if re.fullmatch(r"(?:[^\W_]|[ '’-])*", text) else quoted(text)


STYLES: tuple[Style, ...] = (str, _quoted_if_punctuated, quoted)


def _renamed(thing: Thing, style: Style) -> Thing:
    adds = (replace(add, name=add.name and style(add.name)) for add in thing.adds)
    return Thing(style(thing.name), tuple(adds))


def carried(character: Character) -> Character:
    """What a stat block holds of a character. Space around a text is not kept."""
    part, heart = character.chariot, character.heart
    if isinstance(part, ChariotPart):
        people = tuple(Relationship(each.card, each.name.strip()) for each in part.relationships)
        part = replace(
            part,
            culture=part.culture.strip(),
            station=part.station.strip(),
            fate=part.fate.strip(),
            relationships=people,
        )
    if heart:
        traits = tuple(filter(None, map(str.strip, heart.traits)))
        heart = HeartPart(heart.heart, traits, heart.pandora.strip(), heart.plot_points)
    return Character(
        character.name.strip(),
        npc=character.npc,
        description=character.description.strip(),
        chariot=part,
        heart=heart,
        notes=character.notes.strip(),
        things=tuple(_renamed(each, str.strip) for each in character.things),
    )


def _scores(label: str, names: Iterable[str], scores: Mapping[str, int]) -> str:
    return f"{label}: {', '.join(f'{name} {scores[name]}' for name in names)}"


def _origins(part: ChariotPart, style: Style) -> str:
    cards = f"({', '.join(map(str, part.fate_cards))})" if part.fate_cards else ""
    culture, station, fate = (
        each and style(each) for each in (part.culture, part.station, part.fate)
    )
    given = {"Culture": culture, "Station": station, "Fate": f"{fate} {cards}".strip()}
    return " // ".join(f"{label}: {text}" for label, text in given.items() if text)


def _relationships(people: Iterable[Relationship], style: Style) -> str:
    each = (f"{one.card} ({style(one.name)})" if one.name else str(one.card) for one in people)
    return f"Relationships: {', '.join(each)}"


def _things(things: Iterable[Thing], style: Style) -> str:
    return f"Things: {'; '.join(str(_renamed(each, style)) for each in things)}"


def _free_text(label: str, text: str, style: Style) -> str:
    if style is not quoted:
        return f"{label}: {text}".replace("\n", f"\n{INDENT}")
    written = quoted(text)
    if "\\" not in written:
        # Without an escape it would be read as the user's own quotation.
        written = f'"\\u0020{written[1:]}'
    return f"{label}: {written}"


def _lines(character: Character) -> list[str | Callable[[Style], str]]:
    """Each line, or if it holds the user's text, how to write it in a given style."""
    part, heart, scores = character.chariot, character.heart, character.scores()
    head = [each for each in (character.name, character.description) if each]
    lines: list[str | Callable[[Style], str]] = [lambda style: ", ".join(map(style, head))]
    unclear = not character.npc and MENTION.search(" ".join([*head, character.notes]))
    bare = not (part or heart or character.notes)
    if character.npc != is_npc_unless_told(part, heart) or unclear or bare:
        lines.append(f"Role: {'NPC' if character.npc else 'Player character'}")
    if isinstance(part, SimplePart):
        lines += [f"Cards {part.cards}; Power {part.power}", _scores("Suits", Suit, scores)]
    elif part:
        lines += [partial(_origins, part), _scores("Suits", Suit, scores)]
        lines.append(_scores("Attributes", Attribute, scores))
        if part.relationships:
            lines.append(partial(_relationships, part.relationships))
    if character.things:
        lines.append(partial(_things, character.things))
    if heart:
        if heart.traits:
            lines.append(lambda style: f"Traits: {'; '.join(map(style, heart.traits))}")
        if heart.pandora:
            lines.append(partial(_free_text, "Pandora", heart.pandora))
        lines += [f"Heart: {heart.heart}", f"Plot points: {heart.plot_points}"]
    if character.notes:
        lines.append(partial(_free_text, "Notes", character.notes))
    return lines


def _block(character: Character, ruleset: Ruleset) -> str:
    def joined(lines: Iterable[str]) -> str:
        return "\n".join(filter(None, lines))

    def reads_back(lines: list[str]) -> bool:
        text = joined(lines)
        if _UNPRINTABLE.search(text) or text.startswith("{"):
            return False
        try:
            batch = read_blocks(ABOVE + text, "", ruleset)
        except Refused:
            return False
        return batch.characters[1:] == [character] and not batch.all_unread

    forms = [
        [line if isinstance(line, str) else line(s) for s in STYLES] for line in _lines(character)
    ]
    if reads_back(plain := [each[0] for each in forms]):
        return joined(plain)
    lines = [each[-1] for each in forms]
    for at, choices in enumerate(forms):
        plainer = (each for each in dict.fromkeys(choices) if each != lines[at])
        fitting = (each for each in plainer if reads_back([*lines[:at], each, *lines[at + 1 :]]))
        lines[at] = next(fitting, lines[at])
    return joined(lines)


def write_blocks(characters: Iterable[Character], ruleset: Ruleset) -> str:
    return "\n".join(f"{_block(carried(each), ruleset)}\n" for each in characters)
