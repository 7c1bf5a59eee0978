"""A character's Heart through the story, read from the chronicle."""

import re
from collections.abc import Iterable

from msgspec import Struct

from mvm_desktop.model.character import Character, Declaration
from mvm_desktop.model.chronicle import Entry, Kind

KINDS = (Kind.ROLL, Kind.CORRECTION, Kind.ENDING, Kind.PANDORA, Kind.FINALE)


class Point(Struct, frozen=True):
    heart: int
    # None for where the character began.
    entry: Entry | None = None


def arc(character: Character, entries: Iterable[Entry]) -> list[Point]:
    assert character.heart
    who = character.id
    told = [each for each in entries if who in each.hearts]
    start = _before(told[0], who) if told else character.heart.heart
    return [Point(start), *(Point(each.hearts[who], each) for each in told)]


def _before(entry: Entry, who: int) -> int:
    """An entry stores where Heart ended. Where it began is in its last lines, after any prose."""
    after = entry.hearts[who]
    if entry.kind is Kind.ENDING:
        moves = re.findall(r"^Out of (\w+): Heart moves", entry.text, re.MULTILINE)
        moved = dict(zip(reversed(list(entry.hearts)), reversed(moves), strict=False))
        steps = {str(Declaration.HEART): 1, str(Declaration.HEARTLESS): -1}
        return after - steps.get(moved.get(who, ""), 0)
    if entry.kind in (Kind.ROLL, Kind.CORRECTION):
        stated = re.findall(r"Heart (?:stays at )?(\d\d?)(?: → \d\d?)?[,.]", entry.text)
        return int(stated[-1]) if stated else after
    return after
