"""A paste as numbered lines of plain words, each with the fields on it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from mvm_desktop.model.errors import Refused
from mvm_desktop.model.limits import MAX_TEXT
from mvm_desktop.storage.stat_block.fields import BULLET, NOTES, Field, Found, fields, heading
from mvm_desktop.storage.stat_block.gm_text import GM, MENTION
from mvm_desktop.storage.stat_block.markup import TOO_LONG, plain, shown_lines
from mvm_desktop.storage.stat_block.punctuation import unsealed
from mvm_desktop.storage.stat_block.tables import Table, headed_by

INDENT = "  "
# Characters of other text that may stand around the stat blocks, beyond ten times their own.
MOST_PROSE = 200_000
_MOSTLY_PROSE = "hardly any of the text so far is a stat block. Copy only those."

_DATE = r"(?:today|yesterday|\d{1,4}[./-]\d\d?[./-]\d{1,4})"
_TIME = rf"(?:{_DATE}(?:,| at)?\s)?\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?"
_SENDER = rf"(?:\[{_TIME}\]|{_TIME} -)\s?(?:[^:<]{{1,40}}:|<[^>]{{1,40}}>)\s"
# What a chat program adds to a line: colours in a code block, its sender, and "(edited)".
_CHAT = re.compile(rf"\x1b\[[\d;]*+m|^{_SENDER}|\(edited\)$", re.I)
# A rule, or the line above a message, at the foot of a page, or over two columns.
_FURNITURE = re.compile(
    rf"[-=~#>|+:—–•·─━═*_\s]*+|(?:[^:]{{0,40}}?(?:[—–\[-]|\s\s)\s?)?{_TIME}\]?"
    r"|on .{1,120} wrote:|page \d+(?: of \d+)?|(?:field|stat)\W+(?:value|score)",
    re.I,
)
_BLANK = re.compile(rf"(?!{INDENT}>)[>\s]*+|[,;][,; ]*+")
# Above a message, "GM" is its sender and no label.
_FROM_GM = re.compile(rf"{GM}\W+{_TIME}\]?", re.I)
_TAGGED_NAME = re.compile(r"[(\[][^()\[\]]+[)\]](?: [A-Z][\w’'-]*){1,3}")
_PARTS = re.compile(rf"([\s>]*+)((?:[\s>|]|#+ |{BULLET})*+)(.*)", re.S)
_SPOILER_OPENS = re.compile(r"\s*+\[(?:spoiler|private|hide)\b([^\]]*+)\]\s*", re.I)
_AS_TYPED = re.compile(r"[\s>]*+notes?:(.*)", re.I | re.S)


class Line:
    def __init__(self, number: int, written: str, gap: list[str]) -> None:
        """`gap` is the blank lines just above it."""
        self.number, self.written, self.gap = number, written, gap
        self.text = "\n".join(map(plain, written.split("\n")))
        self.margin, bullet, words = _PARTS.findall(self.text)[0]
        self.depth = len(self.margin.expandtabs())
        self.bulleted = bool(bullet.strip("|# "))
        self.words = words if re.search(r"[^\s|]\|\|$", words[-3:]) else words.rstrip("| \t")
        # The lines below that carry on its last field.
        self.more: list[Line] = []
        # Whether the next line's first word would not have fitted on it.
        self.full = False
        typed = _AS_TYPED.match(written)
        self.fields = [(Field.NOTES, typed[1])] if typed else fields(self.text)
        tagged_name = _TAGGED_NAME.fullmatch(self.text) and (gap or number == 1)
        if tagged_name or _FROM_GM.fullmatch(self.words):
            self.fields = []

    @property
    def is_heading(self) -> bool:
        return bool(re.match(r"[\s>]*+#+ ", self.written))

    @property
    def starts_bold(self) -> bool:
        return self.written.startswith(("#", "**"))

    @property
    def last(self) -> "Line":
        return self.more[-1] if self.more else self

    @property
    def last_field(self) -> Field:
        return self.fields[-1][0] if self.fields else Field.UNREAD

    def extend(self, line: "Line", text: str) -> None:
        field, value = self.fields[-1]
        if len(value) > 2 * MAX_TEXT:
            raise Refused(f"line {self.number}: {TOO_LONG}")
        self.fields[-1] = (field, value + text)
        self.more.append(line)

    def takes_as_text(self, line: "Line") -> bool:
        """Notes and a Pandora take any indented line, unless that would uncover a secret."""
        kind = self.last_field if self.fields else heading(self.words)
        # One stray space does not turn a field into part of the text above it.
        indented = line.depth - self.depth >= (len(INDENT) if line.fields else 1)
        if not (kind and indented and (kind in NOTES or (kind is Field.PANDORA and self.fields))):
            return False
        if kind is Field.PANDORA and MENTION.search(line.written):
            line.fields = [(Field.SECRET, line.text.strip())]
        private = NOTES if kind is Field.PANDORA else [Field.SECRET]
        if kind is not Field.SECRET and any(each in private for each, _ in line.fields):
            return False
        self.fields = self.fields or [(kind, "")]
        texts = (*line.gap, line.written if kind in NOTES else line.text)
        margin = rf"^(?:{self.margin})?(?:{INDENT}|\s*)"
        self.extend(line, "".join("\n" + re.sub(margin, "", each) for each in texts))
        return True


@contextmanager
def at(place: str) -> Iterator[None]:
    """Say where each problem is."""
    try:
        yield
    except Refused as error:
        raise Refused(*(unsealed(f"{place}: {each}") for each in error.problems)) from None


def _row(table: Table, line: Line, rest: Iterator[tuple[int, str]]) -> Found:
    labelled = line.fields and ":" in line.words.partition(table.separator)[0]
    if labelled or (table.name_at is None and not re.fullmatch(r"[\d\W]+", line.text)):
        return []
    with at(f"line {line.number}"):
        row = line.words if line.bulleted and len(table.titles) == 1 else line.written
        cells = table.row(chain([row], (f"\n{each}" for _, each in rest)), bool(line.gap))
    return [each for kind, cell in cells for each in Line(0, cell, []).fields or [(kind, cell)]]


def read_lines(text: str) -> list[Line]:
    lines, numbered = [Line(0, "", [])], shown_lines(text)
    gap: list[str] = []
    table, head, prose = None, None, 0
    for number, written in numbered:
        if prose > MOST_PROSE:
            raise Refused(f"line {number}: {_MOSTLY_PROSE}")
        if _BLANK.fullmatch(written):
            gap.append(written.strip(">"))
            continue
        # A spoiler around whole blocks only folds them away.
        opens = _SPOILER_OPENS.fullmatch(written)
        if opens and (MENTION.search(opens[1]) or (lines[-1].fields and not gap)):
            written = "GM only"
        line, gap = Line(number, _CHAT.sub("", written), gap), []
        if not table and lines[-1].takes_as_text(line):
            continue
        if not line.fields and _FURNITURE.fullmatch(line.words):
            # It parts what is above from what is below, unless it underlines a name or a heading.
            underlines = not line.gap and (lines[-1].gap or heading(lines[-1].words))
            gap = [] if underlines and not lines[-1].fields else [""]
            prose += len(written)
            continue
        new = headed_by(unsealed(line.text))
        # "Role | NPC" is a field, though it could head two columns.
        if new and not (len(new.titles) == 2 and line.last_field is Field.ROLE):
            table, head = new, line
        elif table and (row := _row(table, line, numbered)):
            line.fields = row
            line.gap = lines.pop().gap if lines[-1] is head else line.gap
        elif table and table.name_at is not None and (not line.fields or table.spans(line.written)):
            # What stands under a row is no part of its last cell.
            line.fields, line.gap = [], [*line.gap, ""]
        else:
            table = None
        lines.append(line)
        # A chat log may well be full of notes.
        worth = 1 if line.fields and line.fields[0][0] in NOTES else 10
        prose += -worth * len(written) if line.fields else len(written) + 20
    return lines[1:]
