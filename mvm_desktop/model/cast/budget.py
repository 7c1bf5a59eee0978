"""How a character differs from what creation allows. Play changes scores, so these only inform."""

from mvm_desktop.model.character import Character, ChariotPart
from mvm_desktop.model.chariot.ruleset.tables import Ruleset, Table
from mvm_desktop.model.creation.draft import Draft, given, room, why_closed
from mvm_desktop.model.text import count, listed


def budget_notes(ruleset: Ruleset, character: Character) -> list[str]:
    part = character.chariot
    if not isinstance(part, ChariotPart):
        return []
    notes = _origin_notes(ruleset, part) or _attribute_notes(ruleset, part)
    if ruleset.station(part.station) and why_closed(ruleset, part.culture, part.station):
        notes.append(f"The tables close {part.station} to the {part.culture} Culture.")
    if (total := sum(part.suits.values())) != ruleset.suit_points:
        notes.append(f"Suits total {total}; a new character has {ruleset.suit_points}.")
    least, most = ruleset.suit_least, ruleset.suit_most
    if odd := [f"{k} {score}" for k, score in part.suits.items() if not least <= score <= most]:
        notes.append(f"{listed(odd)}: a suit starts from {least} to {most}.")
    if (people := len(part.relationships)) != ruleset.relationships:
        notes.append(
            f"{count(people, 'relationship')}; a new character has {ruleset.relationships}."
        )
    return notes


def _origin_notes(ruleset: Ruleset, part: ChariotPart) -> list[str]:
    names = {table: table.chosen(part) for table in Table}
    return [
        f"The {table} {name[:60]} is not in this campaign’s tables." if name else f"No {table}."
        for table, name in names.items()
        if not ruleset.row(table, name)
    ]


def _attribute_notes(ruleset: Ruleset, part: ChariotPart) -> list[str]:
    origins = Draft(culture=part.culture, station=part.station, fate=part.fate)
    base, spare, scores = given(ruleset, origins), room(ruleset, origins), part.attributes
    notes = []
    total, budget = sum(scores.values()), sum(base.values()) + ruleset.extra_points
    if total != budget:
        notes.append(f"Attributes total {total}; a new character has {budget}.")
    if low := [f"{k} {least}" for k, least in base.items() if scores[k] < least]:
        notes.append(f"The tables give at least {listed(low)}.")
    if high := [f"{k} {score}" for k, score in scores.items() if score > base[k] + spare[k]]:
        notes.append(f"{listed(high)}: extra points stop at {ruleset.extra_cap}.")
    return notes
