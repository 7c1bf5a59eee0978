"""A paste as numbered lines of plain words, each with the fields on it."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from mvm_desktop.model.errors import Refused
from mvm_desktop.model.limits import MAX_TEXT
from mvm_desktop.storage.stat_block.fields import NOTES, Field, Found, fields
from mvm_desktop.storage.stat_block.markup import HOPELESS, plain, unpaged
from mvm_desktop.storage.stat_block.punctuation import MARGIN, ORNAMENT, masked
from mvm_desktop.storage.stat_block.tables import Table, cells, headed_by

INDENT = "  "
# Characters of other text that may stand around the stat blocks, beyond ten times their own.
MOST_PROSE = 200_000

_DATE = r"(?:today|yesterday|\d{1,4}[./-]\d\d?[./-]\d{1,4})"
_TIME = rf"(?:{_DATE}(?:,| at)?\s)?\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?"
# What a chat program adds to a line: colours in a code block, its sender, and "(edited)".
_CHAT = re.compile(
    rf"\x1b\[[\d;]*+m|^(?:\[{_TIME}\]|{_TIME} -)\s?(?:[^:<]{{1,40}}:|<[^>]{{1,40}}>)\s|\(edited\)$",
    re.I,
)
# The line above a message, at the foot of a page, or over two columns.
_FURNITURE = re.compile(
    rf"(?:[^:]{{0,40}}?(?:[—–\[-]|\s\s)\s?)?{_TIME}\]?|on .{{1,120}} wrote:|page \d+(?: of \d+)?"
    r"|\W*(?:field|stat)\W+(?:value|score)\W*",
    re.I,
)
_TAGGED_NAME = re.compile(r"[(\[][^()\[\]]+[)\]](?: [A-Z][\w’'-]*){1,3}")
_AS_TYPED = re.compile(r"[\s>]*+notes?:(.*)", re.I)


@dataclass
class Line:
    number: int
    written: str
    # Without its markup.
    text: str
    # The blank lines just above it.
    gap: list[str]
    found: Found

    @property
    def margin(self) -> str:
        return str(MARGIN.findall(self.text[:200])[0])

    @property
    def ornament(self) -> bool:
        if ORNAMENT.fullmatch(self.text) or ORNAMENT.fullmatch(self.written):
            return True
        return not self.found and bool(_FURNITURE.fullmatch(self.text.strip("> \t\f")))


def _line(number: int, written: str, gap: list[str]) -> Line:
    found = fields(text := plain(written))
    if _TAGGED_NAME.fullmatch(text) and (gap or number == 1):
        found = []
    elif typed := _AS_TYPED.match(written):
        found = [(Field.NOTES, typed[1])]
    elif any("~~" in masked(value).strip("~ ") for field, value in found if field not in NOTES):
        raise Refused("it is not clear what “~~” strikes out. Delete the struck words.")
    return Line(number, written, text, gap, found)


def _row(table: Table, line: Line, rest: Iterator[tuple[int, str]]) -> Found:
    labelled = line.found and ":" in line.text.strip("| ").partition(table.separator)[0]
    if labelled or not (table.named or re.fullmatch(r"[\d\W]+", line.text)):
        return []
    try:
        values = cells(chain([line.written], (f"\n{each}" for _, each in rest)), table.separator)
    except csv.Error:
        raise Refused("the quotation marks of a cell in this row do not pair up.") from None
    return table.row(values, apart=bool(line.gap))


def read_lines(text: str, source: str) -> list[Line]:
    lines: list[Line] = []
    gap: list[str] = []
    table, head, notes, prose = None, None, 0, 0
    numbered = iter(unpaged(re.split(r"\r\n?|[\n\v\u2028]", text)))
    for number, each in numbered:
        if not each.strip("> \t\xa0\f") and not (notes and each.startswith(INDENT) and ">" in each):
            gap.append(each.strip(">"))
            continue
        try:
            if len(each) > HOPELESS or notes > 2 * MAX_TEXT:
                raise Refused(f"the field here is far over the limit of {MAX_TEXT:,} characters.")
            if prose > MOST_PROSE:
                raise Refused("hardly any of the text so far is a stat block. Copy only those.")
            line = _line(number, _CHAT.sub("", each), gap)
            gap, inside = [], notes and each.startswith(INDENT) and not table
            if not inside and (new := headed_by(line.text)):
                table, head = new, line
            elif table and ORNAMENT.fullmatch(line.text.replace(table.separator, "")):
                gap = line.gap
                continue
            elif table and (row := _row(table, line, numbered)):
                if lines[-1] is head:
                    line.gap = lines.pop().gap
                line.found, line.text = row, line.text.strip()
                table = table if table.named else None
            elif table and table.named and not line.found:
                # What stands under a row is no part of its last cell.
                line.gap.append("")
            else:
                table = None
        except Refused as error:
            raise Refused(f"{source}, line {number}: {error}") from None
        lines.append(line)
        if line.found and not inside:
            notes = int(line.found[-1][0] in NOTES)
            prose -= len(each) if line.found[0][0] in NOTES else 10 * len(each)
        else:
            notes = notes + len(each) if inside or (notes and not line.gap) else 0
            prose += 0 if inside else len(each) + 20
    return lines
