"""Dividing lines into blocks, by telling names from other lines that have no label."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from mvm_desktop.model.errors import Refused
from mvm_desktop.storage.stat_block import naming
from mvm_desktop.storage.stat_block.fields import NOTES, THINGS, Field, Found
from mvm_desktop.storage.stat_block.gm_text import points_at_a_secret
from mvm_desktop.storage.stat_block.joining import may_run_on
from mvm_desktop.storage.stat_block.lines import Line
from mvm_desktop.storage.stat_block.naming import ASIDE, SECTION, SENTENCE
from mvm_desktop.storage.stat_block.values import score_names

HEART_KEYS = {Field.TRAITS, Field.PANDORA, "Heart", "Plot points"}
_EITHER_GAME = {Field.NAME, Field.DESCRIPTION, Field.ROLE, Field.HIDDEN, *NOTES, *THINGS}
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
            elif above and may_run_on(above) and not ASIDE.fullmatch(line.words):
                raise Refused(f"line {line.number}: {_UNCLEAR}")
            else:
                (self.lines if touching or goes_on else self.strays).append(line)
                self.keys |= _keys(line.fields)

    def ends_above(self, loose: list[Line], run: list[Line]) -> bool:
        """Whether a run of fields, with the loose lines above it, is somebody else's."""
        if not (self.lines and loose) or run[0].fields[0][0] is Field.NAME:
            return Field.NAME in self.keys or not self.lines
        keys = _keys([each for line in run for each in line.fields])
        name = loose[naming.name_at(loose)]
        set_apart, other_game = name.gap and not run[0].gap, not _games(keys) & _games(self.keys)
        told = _keys([each for line in loose for each in self._told(line)])
        if keys & (self.keys | told) - {*NOTES, *THINGS} or " traits are" in run[0].words[:20]:
            return True
        if SECTION.fullmatch(name.words) or self._told(name):
            return False
        if ASIDE.fullmatch(name.words):
            return bool(set_apart and other_game and keys - {*NOTES})
        if SENTENCE.fullmatch(name.words):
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


def _name(loose: list[Line]) -> int:
    """Give one of the lines the field of a name, and say which."""
    name = loose[at := naming.name_at(loose)]
    if not name.starts_bold and naming.ends_a_description(loose[:at]):
        raise Refused(f"line {name.number}: {_UNCLEAR}")
    if not naming.is_prose(name):
        name.fields = [(Field.NAME, name.words)]
    return at


def _check_names(blocks: list[Block]) -> None:
    for above, block in pairwise(blocks):
        name = block.lines[0]
        rival = (
            naming.rival(above.strays, name) if name.fields == [(Field.NAME, name.words)] else None
        )
        on_top_of_several = not above.lines and len(blocks) > 2
        if rival and not (on_top_of_several and naming.may_be_title(rival)):
            raise Refused(
                f"line {rival.number}: either this or line {name.number} could be the name. "
                "Put “Name:” before the one that is."
            )


def _check_legends(blocks: list[Block]) -> None:
    for line in (each for block in blocks for each in (*block.lines, *block.strays)):
        if not line.fields and points_at_a_secret(line.words):
            raise Refused(
                f"line {line.number}: this says that something is secret, but it is not clear "
                "what. Take it out, and put “(secret)” after each secret trait or Pandora."
            )


def gather(lines: Iterable[Line]) -> list[Block]:
    """The blocks. The first has no lines, and holds the strays above the others."""
    blocks = [Block()]
    for loose, run in _runs(lines):
        if run and blocks[-1].ends_above(loose, run):
            at = _name(loose) if loose and run[0].fields[0][0] is not Field.NAME else len(loose)
            blocks[-1].take(loose[:at], goes_on=False)
            blocks.append(Block())
            loose = loose[at:]
        blocks[-1].take(loose + run, goes_on=bool(run))
    _check_names(blocks)
    if len(blocks) > 1:
        _check_legends(blocks)
    return blocks
