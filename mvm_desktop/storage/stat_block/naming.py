"""Which of the lines above some fields is the name."""

import re
from itertools import takewhile

from mvm_desktop.storage.stat_block.gm_text import GM, HIDING, NPC
from mvm_desktop.storage.stat_block.lines import Line

ASIDE = re.compile(r'[^:,"]{1,30}:\s*\S.*|\(.*\)|\[.*\]|#[^\W\d].* #.*|(?i:played by .*)')
SECTION = re.compile(
    r"(?:stats|statistics|scores|background|origins?|basics|details|chariot|main void main|mvm"
    rf"|(?:important |simple )?(?:{NPC})|player character|[\w ]*character sheet):?",
    re.I,
)
SENTENCE = re.compile(r"(?:\S*+ ){3}.*[.!?]")
# What may stand around a name, and is no part of it.
FRAME = re.compile(
    rf"^(?:(?:\w+[’']s |my )?character(?:: | is (?=.{{1,40}}$))|meet |this is |\w+ \({GM}\): )"
    r"|\s[-–—] character sheet$",
    re.I,
)
_GREETING = re.compile(r"(?:hi|hello|hey|dear)\b.*,|here(?:[’']s| is| are) .*", re.I)
_SHORT_NAME = re.compile(r"(?:[^\s,:]++ ){0,2}[^\s,:]++(?<![.!?])(?:, .*| [-–—(\[].*)?")
_TITLE = re.compile(
    r"\b(?:cast|party|characters?|n?pcs|players|stat|sheets?|session|campaign|chariot|void"
    r"|\w+day|hi|hello|\d{4})\b",
    re.I,
)
_ITALIC = re.compile(r"([*_])[^*_]++\1\s*")
_TAGGED = re.compile(rf"\S [(\[](?:\w+ )?(?:{NPC})(?<!s)[)\]]", re.I)
# A name and the start of a description, but not a heading or a finished sentence.
_DESCRIBED = re.compile(r"[^:,#]{1,60},[^:]*[^.!?:*]")


def is_prose(line: Line) -> bool:
    named = re.match(r'"|(?:\S++ ){0,3}\S*, ', line.words) or FRAME.match(line.words)
    return bool(_GREETING.fullmatch(line.words) or (SENTENCE.fullmatch(line.words) and not named))


def name_at(loose: list[Line]) -> int:
    """The line above the first field, or above any prose and asides such as "Player: Sam"."""
    for at, line in reversed(list(enumerate(loose))):
        remark = ASIDE.fullmatch(line.words) or SECTION.fullmatch(line.words)
        under_bold = at and loose[at - 1].starts_bold
        subtitle = under_bold and _ITALIC.fullmatch(line.written)
        if FRAME.match(line.words) or not (remark or subtitle or is_prose(line)):
            return len(loose) - 1 if line.words.endswith(":") else at
        # A name may look like an aside, as "Unit 7: Reborn" does.
        if is_prose(line) and not is_prose(loose[-1]):
            break
    return len(loose) - 1


def ends_a_description(above: list[Line]) -> bool:
    """Whether the next line could be the end of a wrapped name and description."""
    wrapped = takewhile(lambda line: line.full, reversed(above))
    return any(_DESCRIBED.fullmatch(line.written.rstrip()) for line in wrapped)


def _is_tagged(line: Line) -> bool:
    """Such as "Vex (NPC)"."""
    return bool(_TAGGED.search(line.words)) and not ASIDE.fullmatch(line.words)


def may_be_title(line: Line) -> bool:
    return "," not in line.words and not _is_tagged(line)


def rival(above: list[Line], name: Line) -> Line | None:
    """A line above that could as well be the name, with the lines under it saying who that is."""
    if not above or FRAME.match(name.words):
        return None
    if tagged := list(filter(_is_tagged, above)):
        return tagged[-1]
    first = next((line for line in reversed([*above, name]) if line.gap), above[0])
    stands_out = name.is_heading or ("**" in name.written and first.written[0] not in "#*")
    if first is name or stands_out or not _SHORT_NAME.fullmatch(first.words):
        return None
    is_title = (
        HIDING.match(first.words) or _TITLE.search(first.words) or SECTION.fullmatch(first.words)
    )
    return None if is_title or ASIDE.fullmatch(first.words) else first
