"""Dividing a text into blocks, their fields, and the lines that belong to neither."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice, takewhile

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.stat_block.fields import (
    COURT,
    GROUP,
    MENTION,
    NOTES,
    NPC,
    SCORE_NAME,
    THINGS,
    Field,
    Found,
    heading,
)
from mvm_desktop.storage.stat_block.lines import INDENT, Line, read_lines
from mvm_desktop.storage.stat_block.punctuation import BULLET, bare, masked
from mvm_desktop.storage.stat_block.values import misspelt_card, score_name

FREE_TEXT = (*NOTES, Field.PANDORA)
HEART_KEYS = {Field.TRAITS, Field.PANDORA, "Heart", "Plot points"}
ANY_GAME_KEYS = {Field.NAME, Field.DESCRIPTION, Field.ROLE, Field.OTHER, *NOTES, *THINGS}
# A line that an editor or a mail program has wrapped is at least this long.
WRAPPED = 50

_SCORE = re.compile(rf"(?<![^\W\d_]){SCORE_NAME}", re.I)
_COURT = re.compile(COURT, re.I)
_ASIDE = re.compile(r'[^:,"]{1,30}:\s*\S.*|\(.*\)|\[.*\]', re.S)
_SECTION = re.compile(
    r"(?:stats|statistics|scores|background|origins?|basics|details|chariot|main void main|mvm"
    rf"|(?:important |simple )?(?:{NPC})|player character):?",
    re.I,
)
_UNFINISHED = re.compile(r"(?:[,;]|\b(?:of|and|page|knight|queen|king)|\([^()]*)\s*\Z", re.I)
_MID_PHRASE = re.compile(r"\b(?:an?|the|to|for|with|from|by|his|her|their)\Z")
# Main Void Main has no stat block of its own, and tells its example character in sentences.
_INTRODUCTION = re.compile(r"(.{1,60}?) is an? .*\b(?:His|Her|Their) traits are:(.*)")
_TOLD = (
    (Field.TRAITS, re.compile(r"^(?:His|Her|Their) traits are:?(.*)"), "{}"),
    (Field.PANDORA, re.compile(r"\b(?:His|Her|Their) Pandora is ([^.]{1,200})\.?\s*$"), "{}"),
    (Field.SCORES, re.compile(r"(?:[’']s|\b[Hh]is|\b[Hh]er) Heart (?:at|is) (\d+)\b"), "Heart {}"),
)


@dataclass
class Entry:
    """A field, with its value on the label's line and on any after it."""

    field: Field
    first: Line
    # Each after the first begins with a line break, unless the line was only wrapped.
    parts: list[str]
    last: Line
    bulleted: bool = False

    @property
    def text(self) -> str:
        return "".join(self.parts).strip()


@dataclass
class Block:
    entries: list[Entry] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)
    # Lines that stand in or just under the block, and were not understood.
    strays: list[Line] = field(default_factory=list)

    @property
    def number(self) -> int:
        return self.entries[0].first.number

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
        open_ended = not last.rstrip(" |")[-1:].isdigit()
        return " " if words[:1].isdigit() and (open_ended or not line.gap) else None
    if kind in THINGS and BULLET.match(line.text):
        listing = entry.bulleted or not BULLET.match(entry.first.text) or _indented(entry, line)
        if listing and not line.gap:
            return "\n"
    if not line.gap and kind not in (*NOTES, Field.NAME):
        if re.search(r"\w-\Z", last) and words[:1].islower():
            return ""
        if kind is not Field.PANDORA and _UNFINISHED.search(masked(last)[-200:]):
            return "\n" if BULLET.match(line.text) else " "
        start = line.text.removeprefix(entry.first.margin)[:1]
        runs_on = start.islower() and (len(entry.last.text) >= WRAPPED or ";" in words)
        if entry.parts[0] and (
            runs_on or _MID_PHRASE.search(last) or (";" in last and ";" in words)
        ):
            return " "
        if entry.bulleted and not BULLET.match(line.text) and _indented(entry, line):
            return " "
        if _indented(entry, line) or (kind is Field.RELATIONSHIPS and _COURT.match(words)):
            return "\n"
    misspelt = ":" in words and get_close_matches(words.partition(":")[0][:30], Field, cutoff=0.8)
    if entry.parts[0].strip() or misspelt:
        return None
    bullet = bool(BULLET.match(line.text))
    if kind is Field.RELATIONSHIPS:
        return "\n" if _COURT.search(words) or misspelt_card(words) else None
    if len(entry.parts) == 1:
        # Under a label that was left empty, the line after a gap may be the next name.
        named = line.gap and not bullet and then and then.found and not then.gap
        return None if named else "\n"
    spacing = not line.gap or (bullet and entry.last.gap)
    listing = kind is Field.TRAITS or (kind in THINGS and bool(re.search(r"\d", words)))
    return "\n" if listing and spacing and bullet == entry.bulleted else None


def _headed(line: Line, then: Line | None) -> Found:
    """A label alone on its line, with the value under it."""
    kind = heading(line.text)
    valued = then and not then.found and (kind in NOTES or len(then.text) < 120)
    return [(kind, "")] if kind and then and (valued or kind is Field.SCORES) else []


def _heads_a_group(line: Line, then: Line) -> bool:
    """Such as "NPCs". Straight above a field, it is somebody's name."""
    a_name = then.found and then.found[0][0] is not Field.NAME
    return not (a_name or BULLET.match(line.text)) and bool(GROUP.fullmatch(bare(line.text[:80])))


def _may_be_wrapped(entry: Entry, line: Line) -> bool:
    if line.gap or _ASIDE.fullmatch(bare(line.text)) or entry.text.endswith((*'.!?)”"',)):
        return False
    open_text = entry.field in (Field.TRAITS, Field.PANDORA, Field.DESCRIPTION)
    named = entry.field is Field.RELATIONSHIPS and not re.search(f"{COURT}$", entry.text, re.I)
    return (open_text or named) and len(entry.last.text) >= WRAPPED


class _Gatherer:
    def __init__(self, text: str, source: str) -> None:
        self.lines = read_lines(text, source)
        self._source = source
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
        hidden = any(kind is Field.SECRET for kind, _ in line.found)
        under = entry and entry.field in FREE_TEXT and _indented(entry, line)
        if entry and under and entry.field is Field.PANDORA and MENTION.search(line.text):
            self.blocks[-1].add(line, [(Field.SECRET, line.text.strip())])
        elif entry and under and not (hidden and entry.field is not Field.SECRET):
            words = line.written if entry.field in NOTES else line.text
            entry.parts += [f"\n{_dedented(entry, each)}" for each in (*line.gap, words)]
            entry.last = line
        elif then and _heads_a_group(line, then):
            self.strays.append(line)
            then.gap.append("")
        elif line.ornament:
            if then and (line.gap or not self._loose):
                then.gap.append("")
        elif (found := line.found or _headed(line, then)) and not self._in_notes(line, found):
            self._add(index, found)
        elif entry and (joint := _continuation(entry, line, then)) is not None:
            words = line.text.strip() if entry.field in FREE_TEXT else bare(line.text)
            entry.parts.append(joint + words)
            entry.bulleted = entry.bulleted or bool(BULLET.match(line.text))
            entry.last = line
        elif not self._told(line):
            self._loose.append(line)

    def _in_notes(self, line: Line, found: Found) -> bool:
        """Gear that runs on from the notes may be as secret as they are, and things are public."""
        if found[0][0] not in THINGS or bare(line.text).lower().startswith("things"):
            return False
        notes = self.blocks and self.blocks[-1].entries[-1].field in NOTES
        return bool(notes) and not any(each.gap for each in (*self._loose, line))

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
        if keys & block.keys - {*NOTES}:
            return True
        name = self._loose[self._name_at()]
        words = bare(name.text)
        set_apart = bool(name.gap) and not self.lines[index].gap
        other_game = not _games(keys) & _games(block.keys)
        if _SECTION.fullmatch(words):
            return False
        if _ASIDE.fullmatch(words):
            return set_apart and other_game and bool(keys - {*NOTES})
        if not name.gap and not _sentence(words) and not keys & block.keys:
            only_notes = not _games(keys) and name is self._loose[0]
            if only_notes or _may_be_wrapped(block.entries[-1], name):
                raise self._unclear(name)
        return set_apart or (other_game and not _sentence(words))

    def _unclear(self, line: Line) -> Refused:
        return Refused(
            f"{self._source}, line {line.number}: this may be the end of the line above, or "
            "something new. Join it to that line, or put an empty line between them."
        )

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
        if (last := block.entries[-1]).field in NOTES:
            last.parts += [f"\n{_dedented(last, each.written).strip()}" for each in touching]
        elif touching and _may_be_wrapped(last, touching[0]):
            raise self._unclear(touching[0])
        else:
            block.strays += touching
        (block.strays if inside else self.strays).extend(loose[len(touching) :])


def _sentence(words: str) -> bool:
    return words.endswith((".", "!", "?")) and words.count(" ") > 2


def gather(text: str, source: str) -> tuple[list[Block], list[Line]]:
    """The blocks, and the lines that are in none of them."""
    gatherer = _Gatherer(text, source)
    return gatherer.blocks, gatherer.strays
