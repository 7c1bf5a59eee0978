"""Format 1 recorded only an entry's words. A recap needs its parts, so they are read back here."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from mvm_desktop.model.character import Declaration
from mvm_desktop.model.chronicle.entry import (
    ContestParts,
    EndingParts,
    Entry,
    Kind,
    Moment,
    RollParts,
    RoundParts,
    Why,
)

_TERMS = re.compile(r" uses (?:Cups|Pentacles|Swords|Wands) \d+ \+ ")
_CHANGE = re.compile(r"\d → \d")
_ROUND = re.compile(r"Round (\d{1,9}): (.*)", re.S)


def _contest(entry: Entry) -> ContestParts:
    first, _, second = entry.title.partition(" against ")
    wants = "\n" + "\n".join(each for each in entry.text.split("\n") if not _TERMS.search(each))
    ours, _, theirs = wants.partition(f"\n{second}: ")
    return ContestParts((first, second), (ours.removeprefix(f"\n{first}: ").strip(), theirs), ())


def _moments(entry: Entry, headline: str) -> Iterator[Moment]:
    lines = entry.text.split("\n")
    for side, card in enumerate(entry.cards[:2]):
        for line in lines:
            if line.startswith(lead := f"{card}, for "):
                yield Moment(Why.OMEN, card, f"For {line.removeprefix(lead)}", side)
        if entry.side is not None and f"{card} beats" in lines[0]:
            yield Moment(Why.BLOW, card, f"{headline}.", entry.side)


def with_parts(entry: Entry) -> Entry:
    """Any entry since format 1 has a time, and is returned as it is."""
    if entry.time:
        return entry
    if entry.kind is Kind.CONTEST:
        return replace(entry, parts=_contest(entry))
    if entry.kind is Kind.ROUND and (title := _ROUND.fullmatch(entry.title)):
        moments = tuple(_moments(entry, title[2]))
        return replace(entry, parts=RoundParts(int(title[1]), title[2], "", moments=moments))
    if entry.kind is Kind.ENDING:
        reason, stakes, *rest = [*entry.text.split("\n"), ""]
        changes = tuple(filter(_CHANGE.search, rest))
        return replace(entry, parts=EndingParts(reason, stakes, changes=changes))
    if entry.kind is Kind.ROLL:
        way = Declaration.HEARTLESS if Declaration.HEARTLESS in entry.title else Declaration.HEART
        attempt = entry.text.rpartition("\nNeeds ")[0]
        return replace(entry, parts=RollParts(way, (), attempt=attempt))
    return entry
