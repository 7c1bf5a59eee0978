"""A character's Heart through the story, read from the chronicle."""

from collections.abc import Iterable

from msgspec import Struct

from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Entry, Kind

KINDS = (Kind.ROLL, Kind.CORRECTION, Kind.ENDING, Kind.PANDORA, Kind.FINALE)


class Point(Struct, frozen=True):
    heart: int
    # None for where the character began.
    entry: Entry | None = None


def arc(character: Character, entries: Iterable[Entry]) -> list[Point]:
    assert character.heart
    who = character.id
    told = [each for each in entries if who in each.hearts]
    start = told[0].hearts[who][0] if told else character.heart.heart
    return [Point(start), *(Point(each.hearts[who][1], each) for each in told)]
