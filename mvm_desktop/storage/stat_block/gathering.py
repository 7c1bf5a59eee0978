"""Dividing a text into blocks, their fields, and the lines that belong to neither."""

import re
from bisect import bisect
from dataclasses import dataclass, field
from itertools import islice, takewhile

from mvm_desktop.model.errors import Refused
from mvm_desktop.model.limits import MAX_TEXT
from mvm_desktop.storage.stat_block.fields import COURT, SCORE_NAME, Field, Found, fields, heading
from mvm_desktop.storage.stat_block.marks import BULLET, MARGIN, ORNAMENT, bare, masked
from mvm_desktop.storage.stat_block.values import score_name

INDENT = "  "
FREE_TEXT = (Field.NOTES, Field.PANDORA)
HEART_KEYS = {Field.TRAITS, Field.PANDORA, "Heart", "Plot points"}
ANY_GAME_KEYS = {Field.NAME, Field.DESCRIPTION, Field.ROLE, Field.NOTES}
# A line that an editor or a mail program has wrapped is at least this long.
WRAPPED = 50
# A line this long is refused before the rest is read. One line may hold many fields.
HOPELESS = 40 * MAX_TEXT

_SCORE = re.compile(rf"(?<![^\W\d_]){SCORE_NAME}", re.I)
# As in a chat program's coloured code block.
_COLOUR = re.compile(r"\x1b\[[\d;]*+m")
_COURT = re.compile(COURT, re.I)
_ASIDE = re.compile(r'[^:,"]{1,30}:\s*\S.*|\(.*\)|\[.*\]', re.S)
_SECTION = re.compile(
    r"(?:stats|statistics|scores|background|origins?|basics|details|chariot|main void main|mvm):?",
    re.I,
)
_UNFINISHED = re.compile(r"(?:[,;]|\b(?:of|and|page|knight|queen|king)|\([^()]*)\s*\Z", re.I)
# Main Void Main has no stat block of its own, and tells its example character in sentences.
_INTRODUCTION = re.compile(r"(.{1,60}?) is an? .*\b(?:His|Her|Their) traits are:(.*)")
_TOLD = (
    (Field.TRAITS, re.compile(r"^(?:His|Her|Their) traits are:?(.*)"), "{}"),
    (Field.PANDORA, re.compile(r"\b(?:His|Her|Their) Pandora is ([^.]{1,200})\.?\s*$"), "{}"),
    (Field.SCORES, re.compile(r"(?:[’']s|\b[Hh]is|\b[Hh]er) Heart (?:at|is) (\d+)\b"), "Heart {}"),
)


@dataclass
class Line:
    number: int
    text: str
    # The blank lines just above it.
    gap: list[str]
    found: Found

    @property
    def margin(self) -> str:
        match = MARGIN.match(self.text)
        return match[0] if match else ""


@dataclass
class Entry:
    """A field, with its value on the label's line and on any after it."""

    field: Field
    first: Line
    # Each after the first begins with a line break, or a space if the line was only wrapped.
    parts: list[str]
    last: Line

    @property
    def text(self) -> str:
        return "".join(self.parts).strip()


@dataclass
class Block:
    entries: list[Entry] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)
    # Lines that stand in or just under the block, and were not understood.
    strays: list[Line] = field(default_factory=list)

    def add(self, line: Line, found: Found) -> None:
        self.entries += [Entry(kind, line, [value], line) for kind, value in found]
        self.keys |= _keys(found)


def _keys(found: Found) -> set[str]:
    keys: set[str] = set()
    for kind, value in found:
        keys.update(map(score_name, _SCORE.findall(value)) if kind is Field.SCORES else [kind])
    return keys


def _games(keys: set[str]) -> set[bool]:
    return {key in HEART_KEYS for key in keys - ANY_GAME_KEYS}


def _lines(text: str, source: str) -> list[Line]:
    lines: list[Line] = []
    gap: list[str] = []
    notes = 0
    for number, each in enumerate(re.split(r"\r\n?|\n", _COLOUR.sub("", text)), 1):
        if len(each) > HOPELESS or notes > 2 * MAX_TEXT:
            limit = f"is far over the limit of {MAX_TEXT:,} characters"
            raise Refused(f"{source}, line {number}: the field here {limit}.")
        if each.strip():
            lines.append(Line(number, each, gap, found := fields(each)))
            if found or (gap and not each.startswith(INDENT)):
                notes = int(bool(found) and found[-1][0] is Field.NOTES)
            elif notes:
                notes += len(each)
            gap = []
        else:
            gap.append(each)
    return lines


def _indented(entry: Entry, line: Line) -> bool:
    deeper = len(line.margin.expandtabs()) - len(entry.first.margin.expandtabs())
    # One stray space does not turn a field into part of the text above it.
    return deeper >= (len(INDENT) if line.found else 1)


def _dedented(entry: Entry, text: str) -> str:
    text = text.removeprefix(entry.first.margin)
    return text[len(INDENT) :] if text.startswith(INDENT) else text.lstrip()


def _continuation(entry: Entry, line: Line, then: Line | None) -> str | None:
    """How a line that has no label joins the field above: as a new item, as wrapped, or not."""
    words, kind, last = bare(line.text), entry.field, entry.parts[-1]
    if kind is Field.SCORES:
        open_ended = not last.rstrip(" *_|")[-1:].isdigit()
        return " " if words[:1].isdigit() and (open_ended or not line.gap) else None
    if not line.gap and kind not in (Field.NOTES, Field.NAME):
        if kind is not Field.PANDORA and _UNFINISHED.search(masked(last)[-200:]):
            return "\n" if BULLET.match(line.text) else " "
        if len(entry.last.text) >= WRAPPED and line.text[0].islower() and entry.parts[0]:
            return " "
        if _indented(entry, line) or (kind is Field.RELATIONSHIPS and _COURT.match(words)):
            return "\n"
    if entry.parts[0].strip():
        return None
    bullet = bool(BULLET.match(line.text))
    if kind is Field.RELATIONSHIPS:
        return "\n" if _COURT.search(words) else None
    if len(entry.parts) == 1:
        # Under a label that was left empty, the line after a gap may be the next name.
        named = line.gap and not bullet and then and then.found and not then.gap
        return None if named else "\n"
    spacing = not line.gap or (bullet and entry.last.gap)
    alike = bullet == bool(BULLET.match(entry.last.text))
    return "\n" if kind is Field.TRAITS and spacing and alike else None


class _Gatherer:
    def __init__(self, text: str, source: str) -> None:
        self.lines = _lines(text, source)
        self.blocks: list[Block] = []
        self.strays: list[Line] = []
        # Lines since the last field. One of them may turn out to be a name.
        self._loose: list[Line] = []
        for index in range(len(self.lines)):
            self._take(index)
        self._settle(self._loose)

    def _take(self, index: int) -> None:
        line = self.lines[index]
        then = self.lines[index + 1] if index + 1 < len(self.lines) else None
        entry = self.blocks[-1].entries[-1] if self.blocks and not self._loose else None
        if entry and entry.field in FREE_TEXT and _indented(entry, line):
            entry.parts += [f"\n{_dedented(entry, each)}" for each in (*line.gap, line.text)]
            entry.last = line
        elif ORNAMENT.fullmatch(line.text):
            if then and (line.gap or not self._loose):
                then.gap.append("")
        elif found := line.found or self._headed(line, then):
            self._add(index, found)
        elif entry and (joint := _continuation(entry, line, then)):
            words = line.text.strip() if entry.field in FREE_TEXT else bare(line.text)
            entry.parts.append(joint + words)
            entry.last = line
        elif not self._told(line):
            self._loose.append(line)

    def _headed(self, line: Line, then: Line | None) -> Found:
        """A label alone on its line, with the value under it."""
        kind = heading(line.text)
        if not then or len(line.text) > 200:
            return []
        if kind is Field.SCORES:
            return [(kind, "")]
        if kind and not then.found and (kind is Field.NOTES or len(then.text) < 120):
            return [(kind, "")]
        names = _SCORE.findall(words := bare(line.text))
        if names and not re.search(r"\w", _SCORE.sub("", words)):
            return self._table(line, names)
        return []

    def _table(self, head: Line, names: list[str]) -> Found:
        """Names of scores on one line, and their numbers on the next."""
        at = bisect(self.lines, head.number, key=lambda each: each.number)
        for row in self.lines[at : at + 2]:
            if not ORNAMENT.fullmatch(row.text):
                numbers = re.split(r"[\s|,;]+", bare(row.text))
                if len(numbers) != len(names) or not all(map(str.isdigit, numbers)):
                    break
                row.text = ""
                return [(Field.SCORES, ", ".join(map(" ".join, zip(names, numbers, strict=True))))]
        return []

    def _told(self, line: Line) -> bool:
        """Take what a sentence tells. The line is still reported, for whatever else it says."""
        if line.text.startswith('"'):
            return False
        if introduced := _INTRODUCTION.fullmatch(line.text[:2000].strip()):
            self._begin([], line, [(Field.NAME, introduced[1]), (Field.TRAITS, introduced[2])])
            self.blocks[-1].strays.append(line)
            return True
        keys = self.blocks[-1].keys if self.blocks else set()
        for kind, pattern, form in _TOLD:
            if told := pattern.search(line.text[:2000]):
                found = [(kind, form.format(told[1]))]
                if kind is Field.TRAITS and self._loose:
                    self._begin([self._loose.pop()], line, found)
                    return True
                if Field.TRAITS in keys and not keys & _keys(found):
                    self._settle(self._loose)
                    self.blocks[-1].add(line, found)
                    if told[0] != line.text.strip():
                        self.blocks[-1].strays.append(line)
                    return True
        return False

    def _add(self, index: int, found: Found) -> None:
        line, block = self.lines[index], self.blocks[-1] if self.blocks else None
        if found[0][0] is Field.NAME:
            fresh = not block or Field.NAME in block.keys
        else:
            fresh = not block or (bool(self._loose) and self._another(block, index, found))
        if block and not fresh:
            self._settle(self._loose, inside=True)
            block.add(line, found)
        else:
            at = (
                self._name_at()
                if self._loose and found[0][0] is not Field.NAME
                else len(self._loose)
            )
            head, self._loose = self._loose[at:], self._loose[:at]
            self._begin(head, line, found)

    def _name_at(self) -> int:
        """The name is the line above the first field, or above asides such as "Player: Sam"."""
        for at in reversed(range(len(self._loose))):
            words = bare(self._loose[at].text)
            if not (_ASIDE.fullmatch(words) or _SECTION.fullmatch(words)):
                if at == len(self._loose) - 1 or not (words.endswith(":") or _sentence(words)):
                    return at
                break
        return len(self._loose) - 1

    def _another(self, block: Block, index: int, found: Found) -> bool:
        """Whether the loose lines above this field hold a name, and not just a remark."""
        after = (self.lines[at] for at in range(index + 1, len(self.lines)))
        run = takewhile(lambda each: each.found and each.found[0][0] is not Field.NAME, after)
        keys = _keys(found).union(*(_keys(each.found) for each in islice(run, 30)))
        if keys & block.keys - {Field.NOTES}:
            return True
        name = self._loose[self._name_at()]
        words = bare(name.text)
        set_apart = bool(name.gap) and not self.lines[index].gap
        other_game = not _games(keys) & _games(block.keys)
        if _SECTION.fullmatch(words):
            return False
        if _ASIDE.fullmatch(words):
            return set_apart and other_game and bool(keys - {Field.NOTES})
        return set_apart or (other_game and not _sentence(words))

    def _begin(self, head: list[Line], line: Line, found: Found) -> None:
        self._settle(self._loose)
        self.blocks.append(block := Block(strays=head[1:]))
        if head:
            block.add(head[0], [(Field.NAME, head[0].text)])
        block.add(line, found)

    def _settle(self, loose: list[Line], inside: bool = False) -> None:
        self._loose = []
        if not self.blocks:
            self.strays += loose
            return
        block = self.blocks[-1]
        touching = list(takewhile(lambda each: not each.gap, loose))
        if block.entries[-1].field is Field.NOTES:
            block.entries[-1].parts += [f"\n{each.text.strip()}" for each in touching]
        else:
            block.strays += touching
        (block.strays if inside else self.strays).extend(loose[len(touching) :])


def _sentence(words: str) -> bool:
    return words.endswith((".", "!", "?")) and words.count(" ") > 2


def gather(text: str, source: str) -> tuple[list[Block], list[Line]]:
    """The blocks, and the lines that are in none of them."""
    gatherer = _Gatherer(text, source)
    return gatherer.blocks, gatherer.strays
