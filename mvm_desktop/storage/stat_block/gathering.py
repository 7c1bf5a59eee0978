"""Dividing lines into blocks, by telling names from other lines that have no label."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.stat_block.fields import NOTES, NPC, THINGS, Field, Found
from mvm_desktop.storage.stat_block.joining import may_run_on
from mvm_desktop.storage.stat_block.lines import Line
from mvm_desktop.storage.stat_block.values import score_names

HEART_KEYS = {Field.TRAITS, Field.PANDORA, "Heart", "Plot points"}
_EITHER_GAME = {Field.NAME, Field.DESCRIPTION, Field.ROLE, *NOTES, *THINGS}
_ASIDE = re.compile(r'[^:,"]{1,30}:\s*\S.*|\(.*\)|\[.*\]')
_SECTION = re.compile(
    r"(?:stats|statistics|scores|background|origins?|basics|details|chariot|main void main|mvm"
    rf"|(?:important |simple )?(?:{NPC})|player character):?",
    re.I,
)
# A name and the start of a description, but not a heading or a finished sentence.
_DESCRIBED = re.compile(r"[^:,#]{1,60},[^:]*[^.!?:*]")
_SENTENCE = re.compile(r"(?:\S*+ ){3}.*[.!?]")
_TOLD_PANDORA = re.compile(r"\b(?:His|Her|Their) Pandora is ([^.]{1,200})\.?$")
_TOLD_HEART = re.compile(r"(?:[’']s|\b[Hh]is|\b[Hh]er) Heart (?:at|is) (\d+)\b")
_UNCLEAR = (
    "this may be the end of the line above, or something new. "
    "Join it to that line, or put an empty line between them."
)


def _keys(found: Found) -> set[object]:
    """The fields and scores that are given."""
    scores = " ".join(text for kind, text in found if kind is Field.SCORES)
    return {kind for kind, _ in found} - {Field.SCORES, Field.UNREAD} | score_names(scores)


def _games(keys: set[object]) -> set[bool]:
    return {key in HEART_KEYS for key in keys - _EITHER_GAME}


def _name_at(loose: list[Line]) -> int:
    """The name is the line above the first field, or above asides such as "Player: Sam"."""
    for at, line in reversed(list(enumerate(loose))):
        if not (_ASIDE.fullmatch(line.words) or _SECTION.fullmatch(line.words)):
            is_prose = line.words.endswith(":") or _SENTENCE.fullmatch(line.words)
            return len(loose) - 1 if is_prose else at
    return len(loose) - 1


def _ends_a_description(above: list[Line]) -> bool:
    """Whether the next line could be the end of a wrapped name and description."""
    wrapped = takewhile(lambda line: line.full, reversed(above))
    return any(_DESCRIBED.fullmatch(line.written.rstrip()) for line in wrapped)


@dataclass
class Block:
    """A character's lines, of which any without fields were not understood."""

    lines: list[Line] = field(default_factory=list)
    keys: set[object] = field(default_factory=set)
    # Lines that follow the block, and are in none.
    strays: list[Line] = field(default_factory=list)

    def _told(self, line: Line) -> Found:
        """What a sentence adds to a block of traits. Whatever else it says is reported."""
        if Field.TRAITS not in self.keys:
            return []
        if Field.PANDORA not in self.keys and (told := _TOLD_PANDORA.search(line.words)):
            found = [(Field.PANDORA, told[1])]
        elif "Heart" not in self.keys and (told := _TOLD_HEART.search(line.words)):
            found = [(Field.SCORES, f"Heart {told[1]}")]
        else:
            return []
        return found if told[0] == line.words else [*found, (Field.UNREAD, line.written)]

    def take(self, lines: list[Line], goes_on: bool) -> None:
        """A line with no label is its own if it touches the block, or if the block `goes_on`."""
        touching = bool(self.lines)
        for line in lines:
            line.fields = line.fields or self._told(line)
            touching = bool(line.fields) or (touching and not line.gap)
            above = self.lines[-1] if touching and not line.fields else None
            if above and above.last_field in NOTES:
                above.extend(line, f"\n{line.written.removeprefix(above.margin).strip()}")
            elif above and may_run_on(above) and not _ASIDE.fullmatch(line.words):
                raise Refused(f"line {line.number}: {_UNCLEAR}")
            else:
                (self.lines if touching or goes_on else self.strays).append(line)
                self.keys |= _keys(line.fields)

    def ends_above(self, loose: list[Line], run: list[Line]) -> bool:
        """Whether a run of fields, with the loose lines above it, is somebody else's."""
        if not (self.lines and loose) or run[0].fields[0][0] is Field.NAME:
            return Field.NAME in self.keys or not self.lines
        keys, name = _keys([each for line in run for each in line.fields]), loose[_name_at(loose)]
        set_apart, other_game = name.gap and not run[0].gap, not _games(keys) & _games(self.keys)
        told = _keys([each for line in loose for each in self._told(line)])
        if keys & (self.keys | told) - {*NOTES, *THINGS} or " traits are" in run[0].words[:20]:
            return True
        if _SECTION.fullmatch(name.words) or self._told(name):
            return False
        if _ASIDE.fullmatch(name.words):
            return bool(set_apart and other_game and keys - {*NOTES})
        if _SENTENCE.fullmatch(name.words):
            return bool(set_apart)
        new = (_games(keys) or keys & self.keys & {*NOTES}) and not may_run_on(self.lines[-1])
        if name is loose[0] and not (name.gap or new):
            raise Refused(f"line {name.number}: {_UNCLEAR}")
        return bool(set_apart or other_game)


def _runs(lines: Iterable[Line]) -> Iterator[tuple[list[Line], list[Line]]]:
    """Each run of lines with fields, after the loose lines above it. The last may be empty."""
    loose: list[Line] = []
    run: list[Line] = []
    for line in lines:
        if run and (not line.fields or line.fields[0][0] is Field.NAME):
            yield loose, run
            loose, run = [], []
        (run if line.fields else loose).append(line)
    yield loose, run


def gather(lines: Iterable[Line]) -> list[Block]:
    """The blocks. The first has no lines, and holds the strays above the others."""
    blocks = [Block()]
    for loose, run in _runs(lines):
        if run and blocks[-1].ends_above(loose, run):
            at = len(loose)
            if loose and run[0].fields[0][0] is not Field.NAME:
                at = _name_at(loose)
                if _ends_a_description(loose[:at]):
                    raise Refused(f"line {loose[at].number}: {_UNCLEAR}")
                loose[at].fields = [(Field.NAME, loose[at].words)]
            blocks[-1].take(loose[:at], goes_on=False)
            blocks.append(Block())
            loose = loose[at:]
        blocks[-1].take(loose + run, goes_on=bool(run))
    return blocks
