"""What no ruleset may be."""

from collections.abc import Iterator, Sequence

from mvm_desktop.model.cards import COURTS, DECK, MAJORS, Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.model.chariot.ruleset.tables import Row, Ruleset, Table
from mvm_desktop.model.limits import MAX_SCORE, score_problems, text_problems
from mvm_desktop.model.text import count

MOST_ROWS = 50
# Three bonuses together must still be a score.
MOST_BONUS = MAX_SCORE // len(Table)
# Each of the ruleset's numbers: what it is called, its least and its most.
NUMBERS = {
    "extra_points": ("Extra points", 0, MAX_SCORE),
    "extra_cap": ("Extra points stop at", 0, MAX_SCORE),
    "suit_points": ("Suit points", 1, MAX_SCORE),
    "suit_least": ("Least in a suit", 0, MAX_SCORE),
    "suit_most": ("Most in a suit", 1, MAX_SCORE),
    "relationships": ("Relationships", 0, len(COURTS)),
    # A contest needs two hands from one deck.
    "hand_size": ("Hand size", 1, len(DECK) // 2),
}


def _row_problems(table: Table, rows: Sequence[Row]) -> Iterator[str]:
    if not rows:
        yield f"A character needs a {table}, so there must be at least one."
    seen = set()
    for row in rows:
        if not row.name.strip():
            yield f"Each {table} needs a name."
        elif row.name.casefold() in seen:
            yield f"There is already a {table} called {row.name[:60]}."
        seen.add(row.name.casefold())
        yield from text_problems(f"A {table}’s text", row.name, row.words)
        for attribute, points in row.bonus.items():
            yield from score_problems(f"{row.name[:60]}’s {attribute}", points, MOST_BONUS)


def _table_problems(ruleset: Ruleset) -> Iterator[str]:
    for table in Table:
        yield from _row_problems(table, ruleset.rows(table))
    stations = {row.name for row in ruleset.stations}
    for culture in ruleset.cultures:
        name = culture.name[:60]
        if not culture.stations:
            yield f"{name} would have no Station open to it. Open another to it first."
        if unknown := [each for each in culture.stations if each not in stations]:
            yield f"{name} is open to {unknown[0][:60]}, which is not a Station."
    for fate in ruleset.fates:
        if len({card for card in fate.cards if card.is_major}) < 2:
            yield f"{fate.name[:60]} needs two different Major Arcana."
    for what, texts, keys in (
        ("an omen", ruleset.omens, MAJORS),
        ("a court meaning", ruleset.courts, COURTS),
    ):
        yield from (f"{card} cannot have {what}." for card in texts if card not in keys)
    for texts_by in (ruleset.omens, ruleset.courts, ruleset.suits, ruleset.attributes):
        yield from text_problems("A meaning", *texts_by.values())
    for every, given in ((Suit, ruleset.suits), (Attribute, ruleset.attributes)):
        yield from (f"Nothing says what {each} covers." for each in every if each not in given)


def _number_problems(ruleset: Ruleset) -> Iterator[str]:
    for field, (name, least, most) in NUMBERS.items():
        if not least <= (number := getattr(ruleset, field)) <= most:
            yield f"“{name}” is {number}; it must be from {least} to {most}."
    points, least, most = ruleset.suit_points, ruleset.suit_least, ruleset.suit_most
    if points > most * len(Suit):
        yield f"{count(points, 'suit point')} cannot be spent with at most {most} in each suit."
    if points < least * len(Suit):
        yield f"{count(points, 'suit point')} cannot put at least {least} in each suit."


def _extra_problems(ruleset: Ruleset) -> Iterator[str]:
    """Whatever a player chooses, there must be room under the cap for all the extra points."""
    points, cap = ruleset.extra_points, ruleset.extra_cap
    stations = {row.name: row for row in ruleset.stations}
    greatest = max(sum(fate.bonus.values()) for fate in ruleset.fates)
    for culture in ruleset.cultures:
        for station in map(stations.__getitem__, dict.fromkeys(culture.stations)):
            left = {a: cap - culture.bonus.get(a, 0) - station.bonus.get(a, 0) for a in Attribute}
            if sum(left.values()) - greatest >= points:
                continue
            for fate in ruleset.fates:
                room = sum(max(0, n - fate.bonus.get(a, 0)) for a, n in left.items())
                if room < points:
                    who = ", ".join(row.name[:60] for row in (culture, station, fate))
                    yield (
                        f"{count(points, 'extra point')} cannot be spent: with a cap of {cap}, "
                        f"there is room for only {room} after {who}."
                    )
                    return


def problems(ruleset: Ruleset) -> list[str]:
    """With none, every choice that the tables allow leads to a legal character."""
    if long := [table for table in Table if len(ruleset.rows(table)) > MOST_ROWS]:
        return [f"The limit is {count(MOST_ROWS, table)}." for table in long]
    found = [*_table_problems(ruleset), *_number_problems(ruleset)]
    return found or list(_extra_problems(ruleset))
