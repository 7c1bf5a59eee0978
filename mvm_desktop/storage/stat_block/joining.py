"""Joining each field to the lines that carry it on: wrapped lines, and the items of a list."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise, starmap, zip_longest

from mvm_desktop.storage.stat_block.fields import (
    COURT,
    NOTES,
    ORIGINS,
    PROSE,
    THINGS,
    Field,
    fields,
    heading,
)
from mvm_desktop.storage.stat_block.gm_text import HIDING, MENTION
from mvm_desktop.storage.stat_block.lines import Line
from mvm_desktop.storage.stat_block.naming import is_prose
from mvm_desktop.storage.stat_block.values import misspelt_card, score_names

# A line that says whose the characters under it are.
GROUP = re.compile(
    r"(?:[\w’']+ ){0,2}(?:n?pcs|(?:non[- ]?)?player(?:s| characters)|party)(?: \(.*\))?:?", re.I
)
# A line that an editor or a mail program has wrapped is at least this long.
_WRAPPED = 50
# In a text of short lines, such as a book's column, it is nearly as wide as the widest.
_NARROWEST_COLUMN, _NARROWEST_WRAPPED, _NEARLY = 40, 27, 0.9
_LABELLED = re.compile(r"[A-Z][\w ]{0,25}: ")
_TAIL = re.compile(r"\(|[-+−]\d")
_MID_PHRASE = re.compile(r"\b(?:an?|the|of|and|to|for|with|from|by|his|her|their)\Z")
_MID_LIST = re.compile(r"(?:[,;]|\([^()]*|\b(?:of|and))\Z", re.I)


def _is_wrapped(above: Line, line: Line) -> bool:
    """Whether the line finishes something that was left unfinished above it."""
    (kind, text), last = above.fields[-1], above.last
    if kind is Field.SCORES:
        goes_on = not text[-1:].isdigit() or (not line.gap and score_names(line.words))
        return line.words[:1].isdigit() and bool(goes_on)
    item = line.bulleted and (line.depth > above.depth or not above.bulleted)
    if line.gap or item or kind in (*NOTES, Field.NAME, Field.UNREAD) or not text:
        return False
    cut_short = len(last.text) >= _WRAPPED or ";" in line.words or text.endswith("-")
    # A card or a thing may have been parted from its bracket or its add.
    tail = last.full and _TAIL.match(line.words) and not MENTION.search(line.words)
    hanging = last.full and line.depth > above.depth and "\n" not in text
    return bool(
        _MID_PHRASE.search(text[-9:])
        or (kind is not Field.PANDORA and _MID_LIST.search(text[-200:]))
        or (line.words[:1].islower() and cut_short)
        or (tail and kind in (Field.FATE, Field.RELATIONSHIPS, *THINGS) and text[-1].isalpha())
        or (
            hanging
            and ((kind in THINGS and text[-1].isalpha()) or re.search("[;,]", text + line.words))
        )
        or (kind is Field.RELATIONSHIPS and line.words.lower().startswith("of "))
        or (";" in last.words and ";" in line.words and not _LABELLED.match(line.words))
        or (above.more and above.more[0].bulleted and line.depth > above.depth)
    )


def _is_listed(above: Line, line: Line, then: Line | None) -> bool:
    """Whether the line is one more item of the field, or the value of a label left empty."""
    kind, text = above.fields[-1]
    card = kind is Field.RELATIONSHIPS and re.match(COURT, line.words, re.I)
    valued, counted = text.partition("\n")[0].strip(), bool(re.search(r"\d", line.words))
    gear = kind in THINGS and line.bulleted and not above.bulleted and (counted or not valued)
    nested = line.depth > above.depth and kind not in (Field.NAME, Field.SCORES)
    if kind is Field.TRAITS and line.bulleted and above.more and line.depth > above.more[0].depth:
        # It is about the trait above it, and may be the GM's.
        return False
    if not line.gap and (card or gear or nested):
        return True
    label = line.words.partition(":")[0][:30].upper() if ":" in line.words else ""
    misspelt = get_close_matches(label, Field.__members__, cutoff=0.8)
    if valued or kind is Field.SCORES or misspelt:
        return False
    if kind is Field.RELATIONSHIPS:
        return bool(re.search(COURT, line.words, re.I) or misspelt_card(line.words))
    if not above.more:
        # After a gap, it may be the next name.
        return not (line.gap and not line.bulleted and then and then.fields and not then.gap)
    spaced_alike = not line.gap or (line.bulleted and bool(above.last.gap))
    listing = kind is Field.TRAITS or (kind in THINGS and counted)
    return listing and spaced_alike and line.bulleted == above.more[0].bulleted


def may_run_on(above: Line) -> bool:
    """Whether the field could go on in the next line, though nothing shows that it does."""
    last, kind = above.last.text, above.last_field
    named = kind is Field.RELATIONSHIPS and not re.search(f"{COURT}$", last, re.I)
    long = (kind in PROSE or named) and len(last) >= _WRAPPED
    full = above.last.full and (kind in (*PROSE, *ORIGINS, *THINGS) or named)
    return (long or full) and last[-1] not in '.!?)”"'


def _carry_on(above: Line, line: Line, joint: str, words: str) -> None:
    """More origins may follow on the line that finishes one."""
    found = fields(f"{above.last_field.name}: {words}") if above.last_field in ORIGINS else []
    above.extend(line, joint + (found[0][1] if found else words))
    above.fields += found[1:]


def _plainly_goes_on(above: Line, line: Line) -> bool:
    if line.gap or line.bulleted or line.fields:
        return False
    unfinished = _MID_LIST.search(above.words[-200:]) or _MID_PHRASE.search(above.words[-9:])
    lower = re.match(r"[a-z(\d+−]", line.words) and not above.words.islower()
    hanging = line.depth > above.depth and ";" in above.words
    return bool(unfinished or lower or hanging or ";" in line.words)


def _column(lines: list[Line]) -> float:
    """How wide a line may be. Short lines were not wrapped, unless one plainly was."""
    wrapped = any(starmap(_plainly_goes_on, pairwise(lines)))
    narrowest = _NARROWEST_WRAPPED if wrapped else _NARROWEST_COLUMN
    return max([narrowest, *(_NEARLY * len(line.written.rstrip()) for line in lines)])


def _starts_a_block(line: Line | None, then: Line | None) -> bool:
    if line and line.fields:
        return line.fields[0][0] is Field.NAME
    return bool(line and then and then.fields and not is_prose(line))


def joined(lines: list[Line]) -> Iterator[Line]:
    """The lines, less those that were joined to a field above them."""
    above, in_notes = None, False
    width = _column(lines)
    for line, then, after in zip_longest(lines, lines[1:], lines[2:]):
        if then and not then.gap and not then.bulleted:
            line.full = len(f"{line.written.rstrip()} {then.words.partition(' ')[0]}") > width
        # A label alone has its value under it. A paragraph under it is only about it.
        kind = None if line.fields else heading(line.words)
        valued = then and not then.fields and (kind in NOTES or len(then.text) < 120)
        if kind and (valued or kind is Field.SCORES or (kind is Field.SECRET and above)):
            line.fields = [(kind, "")]
        if (line.gap or not above) and HIDING.match(line.words) and _starts_a_block(then, after):
            above, line.fields = None, []
        # Gear that runs on from the notes may be as secret as they are, and things are public.
        in_notes = in_notes and not line.gap
        if in_notes and line.last_field in THINGS and not re.match("things", line.words, re.I):
            line.fields = []
        if then and GROUP.fullmatch(line.words) and not line.bulleted:
            above, line.gap = None, [""]
        # A quotation under a value, such as a call-out, is no part of it.
        quoted = above and line.margin.count(">") > above.last.margin.count(">")
        if above and not line.fields and not (quoted and above.fields[-1][1]):
            begun = above.last_field is Field.PANDORA and above.fields[-1][1]
            free = begun or above.last_field in NOTES
            words = line.text.removeprefix(above.margin).strip() if free else line.words
            if _is_wrapped(above, line):
                hyphened = re.fullmatch(r"\w-", above.fields[-1][1][-2:])
                _carry_on(above, line, "" if hyphened else " ", words)
                continue
            if _is_listed(above, line, then):
                _carry_on(above, line, "\n", words)
                continue
        above = line if line.fields else None
        in_notes = line.last_field in NOTES if line.fields else in_notes
        yield line
