"""Spreadsheet rows and Markdown tables, under headings that name fields."""

import csv
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.stat_block.fields import SCORE_NAME, Field, Found, heading
from mvm_desktop.storage.stat_block.gm_text import MENTION
from mvm_desktop.storage.stat_block.markup import plain
from mvm_desktop.storage.stat_block.punctuation import unsealed

_NAMES = ("character name", "character", "name", "npc name", "creature", "npc", "pc")
_SCORE = re.compile(f"{SCORE_NAME}|{Field.SCORES.value}", re.I)
_TOTAL = re.compile("(?:grand )?totals?:?|sum|average", re.I)
# A heading may end in a colon too, but nothing follows that in its cell.
_HAS_A_VALUE = re.compile(r": *\w|^[^|\t,;]*: +\S")
_KNOWN = re.compile(rf"\b(?:{'|'.join(_NAMES)}|role|type|{SCORE_NAME})", re.I)


def _cells(lines: Iterable[str], separator: str) -> list[str]:
    """One row, which takes more lines if a quoted cell runs on."""
    if separator == "|":
        row = next(iter(lines)).strip("> \t").removeprefix("|").removesuffix("|")
        found = next(csv.reader([row], delimiter="|", escapechar="\\", quoting=csv.QUOTE_NONE))
    else:
        found = next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    return [each.strip() for each in found]


@dataclass
class Table:
    separator: str
    titles: list[str]
    # With no column of names, it is one row of scores for the block around it.
    name_at: int | None

    def spans(self, line: str) -> bool:
        """Whether it has a spreadsheet's empty cells after it, as a section's heading does."""
        return self.separator != " " and line.endswith(self.separator * 2)

    def row(self, lines: Iterable[str], apart: bool) -> Found:
        """Each cell as a line of a stat block, or nothing if it is no row. `apart`: after a gap."""
        try:
            cells = _cells(lines, self.separator)
        except csv.Error:
            raise Refused("the quotation marks of a cell in this row do not pair up.") from None
        short = len(cells) < len(self.titles)
        if sum(map(bool, cells)) < min(2, len(self.titles)) or (short and apart and len(cells) < 3):
            return []
        if any(cells[len(self.titles) :]) or (short and self.separator == " "):
            raise Refused(f"this row has {'fewer' if short else 'more'} cells than the headings.")
        columns = list(zip_longest(self.titles, cells, fillvalue=""))
        names = [] if self.name_at is None else [columns.pop(self.name_at)]
        if any(_TOTAL.fullmatch(plain(cell)) for _, cell in names):
            return []
        said = (_said(*each) for each in columns if each[1].strip("-–—"))
        return [*((Field.NAME, _name_line(*each)) for each in names), *said]


def _said(title: str, cell: str) -> tuple[Field, str]:
    """The cell under its label, and what it counts as if that cannot be read."""
    if title.lower() == "npc":
        return Field.ROLE, f"Role: NPC {cell}"
    if title.lower() == "name":
        # Beside a column of characters, it holds their players.
        return Field.UNREAD, f"Player: {cell}"
    unknown = Field.SECRET if MENTION.search(title) else Field.UNREAD
    return Field.SCORES if _SCORE.fullmatch(title) else unknown, f"{title}: {cell}"


def _name_line(title: str, cell: str) -> str:
    name = unsealed(plain(cell))
    if "," in name and not MENTION.search(name):
        cell = json.dumps(name)
    return f"Name: NPC: {cell}" if MENTION.search(title) else f"Name: {cell}"


def headed_by(line: str) -> Table | None:
    """The table that begins here, if the line could be a row of headings."""
    if len(line) > 2000 or _HAS_A_VALUE.search(line) or not _KNOWN.search(line):
        return None
    for separator in [each for each in "\t|;," if each in line] + ([] if ":" in line else [" "]):
        with suppress(csv.Error, StopIteration):
            # "Trait 2", "NPC?" and "plot_points" are labels too.
            titles = [re.sub(r"(?<=\D)[ :?]*\d?\Z", "", each) for each in _cells([line], separator)]
            titles = [each.replace("_", " ") for each in titles]
            if all(_SCORE.fullmatch(each) for each in titles) and not re.search(r"\d", line):
                return Table(separator, titles, None)
            keys = [each.lower() for each in titles]
            name_at = next(keys.index(each) for each in _NAMES if each in keys)
            known = sum(bool(_KNOWN.fullmatch(k) or heading(k) or MENTION.search(k)) for k in keys)
            enough = max(3, len(keys)) if separator == " " else 2
            if known >= enough and not any(map(str.isdecimal, keys)):
                return Table(separator, titles, name_at)
    return None
