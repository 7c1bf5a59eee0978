"""Spreadsheet rows and Markdown tables, under headings that name fields."""

import csv
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.stat_block.fields import MENTION, SCORE_NAME, Field, Found, heading
from mvm_desktop.storage.stat_block.markup import plain
from mvm_desktop.storage.stat_block.punctuation import quoted

_NAMES = ("name", "character", "character name", "npc name", "creature", "npc", "pc")
_HEADING = re.compile(rf"\b(?:name|character|creature|n?pc|{SCORE_NAME})", re.I)
_OURS = {"role": Field.ROLE, "type": Field.ROLE, "npc": Field.ROLE}


def cells(lines: Iterable[str], separator: str) -> list[str]:
    """One row, which takes more lines if a quoted cell runs on."""
    if separator == "|":
        row = next(iter(lines)).lstrip("> ").strip().removeprefix("|").removesuffix("|")
        found = next(csv.reader([row], delimiter="|", escapechar="\\", quoting=csv.QUOTE_NONE))
    else:
        found = next(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    return [each.strip() for each in found]


def _column(title: str) -> Field:
    if re.fullmatch(SCORE_NAME, title, re.I):
        return Field.SCORES
    hidden = Field.SECRET if MENTION.search(title) else Field.OTHER
    return _OURS.get(title.lower()) or heading(re.sub(r" ?\d\Z", "", title)) or hidden


@dataclass
class Table:
    separator: str
    columns: list[tuple[Field, str]]
    # With no column of names, it is one row of scores for the block around it.
    named: bool

    def row(self, values: list[str], apart: bool) -> Found:
        """The fields of a row, or nothing if the line is none. `apart` means after a gap."""
        short = len(values) < len(self.columns)
        if not self.named:
            if short or not all(plain(each).isdecimal() for each in values if each):
                return []
        elif sum(map(bool, values)) < 2 or (apart and short and len(values) < 3):
            return []
        elif short and self.separator == " ":
            raise Refused("this row has fewer cells than there are headings.")
        if any(values[len(self.columns) :]):
            raise Refused("this row has more cells than there are headings.")
        found: Found = []
        for (field, title), cell in zip(self.columns, values, strict=False):
            text = cell if field is Field.NOTES else "\n".join(map(plain, cell.splitlines()))
            if field is Field.NAME and re.fullmatch(
                r"(?:grand )?totals?:?|sum|average", text, re.I
            ):
                return []
            if field is Field.NAME:
                name = quoted(text) if "," in text and not MENTION.search(text) else text
                found.insert(0, (field, f"NPC: {name}" if MENTION.search(title) else name))
            elif field is Field.ROLE and text and not re.search(r"(?i)pc|player|gm", text):
                found.append((Field.OTHER if title.lower() != "npc" else field, f"{title}: {text}"))
            elif text.strip("-–—"):
                titled = field is Field.OTHER or (field is Field.SCORES and not heading(title))
                found.append((field, f"{title}: {text}" if titled else text))
        return found


def headed_by(line: str) -> Table | None:
    """The table that begins here, if the line could be a row of headings."""
    if len(line) > 2000 or not _HEADING.search(line):
        return None
    for separator in [each for each in "\t|;," if each in line] + ([] if ":" in line else [" "]):
        with suppress(csv.Error, StopIteration):
            titles = [each.rstrip(": ").replace("_", " ") for each in cells([line], separator)]
            kinds, keys = list(map(_column, titles)), [each.lower() for each in titles]
            if set(kinds) == {Field.SCORES}:
                return Table(separator, list(zip(kinds, titles, strict=True)), named=False)
            kinds[next(keys.index(each) for each in _NAMES if each in keys)] = Field.NAME
            known = len(kinds) - kinds.count(Field.OTHER)
            enough = max(3, len(kinds)) if separator == " " else 2
            if known >= enough and not any(":" in each or each.isdecimal() for each in titles):
                return Table(separator, list(zip(kinds, titles, strict=True)), named=True)
    return None
