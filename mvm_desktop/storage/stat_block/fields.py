"""Finding the fields on one line."""

import re
from enum import StrEnum

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.storage.stat_block.marks import GAP, LEAD, MARK, MARKS, bare, masked


class Field(StrEnum):
    NAME = "Name"
    DESCRIPTION = "Description"
    ROLE = "Role"
    CULTURE = "Culture"
    STATION = "Station"
    FATE = "Fate"
    # Any numbers: suits, attributes, Cards, Power, Heart and plot points.
    SCORES = "Scores"
    RELATIONSHIPS = "Relationships"
    TRAITS = "Traits"
    PANDORA = "Pandora"
    NOTES = "Notes"


Found = list[tuple[Field, str]]

_SPELLINGS = {
    Field.NAME: r"(?:character\s)?name",
    Field.ROLE: r"role(?=\W*+(?:npc|pc|player)\b)",
    Field.SCORES: r"suits?(?:\sscores)?|attributes?",
    Field.RELATIONSHIPS: r"relationships?",
    Field.TRAITS: r"(?:character\s)?traits?",
    Field.NOTES: r"notes?",
}
_WORD = "|".join(f"(?P<{each.name}>{_SPELLINGS.get(each, each)})" for each in Field)
_OWN_LINE = r"cards|power|heart|plot[\s-]?points?"
SCORE_NAME = rf"(?:{'|'.join([*Suit, *Attribute])}|{_OWN_LINE})(?![^\W\d_])"
COURT = r"(?:the\s++)?(?:page|knight|queen|king)\s++of\s++(?:cups|pentacles|swords|wands)\b"
NUMBER = r"[-−]?\d++(?:[.,]\d++)*+"
# What may stand between a score and its number. A dash that touches only the number is a minus.
SCORE_LINK = rf"{GAP}(?:[:=：|(\[,;]|(?<!\s)-|[-–—](?=\s)|[–—]|\.{{2,}}+)?{GAP}\+?"

_START = r"(?<![^\W_])"
_SIGN = rf"{GAP}(?:\((?:all undefined|\d+(?: points)?)\){GAP})?(?:[:：=]|[-–—](?=\s)|[–—])"
_LABEL = re.compile(
    rf"{_START}(?:(?:{_WORD})(?![^\W_])(?P<sign>{_SIGN})?"
    rf"|(?P<score>{SCORE_NAME})(?={SCORE_LINK}{NUMBER})|(?:{_OWN_LINE})(?={GAP}:))",
    re.I,
)
# A label needs no colon in a table, in bold, or before something that can only be its value.
_PLAINLY_A_LABEL = re.compile(
    rf" *+[|\t]|(?:{MARK})++\s++(?!{GAP}$)|{GAP}(?:{SCORE_NAME}{SCORE_LINK}\d|{COURT})"
    r"|\s.{1,80}[/|;,·•]\s*+(?:culture|station|fate)\s",
    re.I,
)
_AFTER_A_NAME = re.compile(
    rf"{_START}(?:(?:culture|suits|traits){GAP}:|(?P<simple>cards{SCORE_LINK}\d++\W++power))", re.I
)
_ALL_STRESSED = re.compile(r"[\s>•-]*+([*_]{1,3})([^*_]++)\1\s*+")
_FOLLOWS_TEXT = re.compile(rf"traits|pandora|notes|(?:{_OWN_LINE}){SCORE_LINK}\d++(?! \w)", re.I)
_SEPARATORS = "/|;,·•—–-\t"
_ORIGINS = (Field.CULTURE, Field.STATION, Field.FATE)


def _field(label: re.Match[str]) -> Field:
    return next((each for each in Field if label[each.name]), Field.SCORES)


def _is_score(label: re.Match[str]) -> bool:
    return _field(label) is Field.SCORES and not label[Field.SCORES.name]


def _without_opening(text: str) -> str:
    """The text before a label, less the marks that open that label."""
    return re.sub(r"(?:[*_`]|[\[<]\w{1,6}[\]>]){1,4}\Z", "", text, count=1).rstrip(" \xa0")


def _ends(field: Field, label: re.Match[str], line: str) -> bool:
    """Whether a label further along the line begins another field."""
    before = _without_opening(line[max(0, label.start() - 40) : label.start()])
    separated = before.endswith((*_SEPARATORS, ".", ">")) or (field in _ORIGINS and not before)
    if field in (Field.TRAITS, Field.PANDORA, Field.DESCRIPTION):
        # Such text may mention anything, so only a field that could well follow it ends it.
        likely = before.endswith(("//", "|")) or _FOLLOWS_TEXT.match(line, label.start())
        return bool(separated and likely and (label["sign"] or label["score"]))
    if _is_score(label):
        return field is not Field.SCORES and (separated or field in _ORIGINS)
    if not label["sign"]:
        return separated and field in _ORIGINS and _field(label) in _ORIGINS
    return True


def _value(line: str, label: re.Match[str], end: int | None) -> str:
    text = line[label.start() if _is_score(label) else label.end() : end]
    if end is not None:
        text = _without_opening(text).rstrip(f"{_SEPARATORS} ")
    if line.lstrip().startswith("|"):
        text = text.strip().strip("|")
    opening = MARKS.findall(line[max(0, label.start() - 8) : label.start()].rpartition(" ")[2])
    if opening and not _is_score(label) and not MARKS.search(label["sign"] or ""):
        # The label's bold ends just after its colon, or else with the value.
        closed = re.sub(rf"^(?:{MARK})++", "", text, flags=re.I)
        if closed == text:
            closed = re.sub(r"(?:[*_`]|[\[<]/\w{1,6}[\]>]){1,4}\Z", "", text.rstrip())
        text = closed
    return text.lstrip()


def _from(line: str, label: re.Match[str]) -> Found:
    found: Found = []
    for later in _LABEL.finditer(masked(line), label.end()):
        if (field := _field(label)) is Field.NOTES:
            break
        if _ends(field, later, line):
            found.append((field, _value(line, label, later.start())))
            label = later
    return [*found, (_field(label), _value(line, label, None))]


def fields(line: str) -> Found:
    """Each field on the line with the text of its value, or nothing for any other line."""
    if stressed := _ALL_STRESSED.fullmatch(line):
        line = stressed[2]
    lead = LEAD.match(line)
    assert lead
    label = _LABEL.match(line, lead.end())
    if label and (label["sign"] or _is_score(label) or _PLAINLY_A_LABEL.match(line, label.end())):
        return _from(line, label)
    # A whole block may have been run together on one line.
    start = _AFTER_A_NAME.search(masked(line[:200]), lead.end() + 1)
    if start and (label := _LABEL.match(line, start.start())):
        found = _from(line, label)
        if len(found) > 1 or start["simple"]:
            name = _without_opening(line[: start.start()]).rstrip(f"{_SEPARATORS}:( ")
            return [(Field.NAME, name), *found]
    return []


def heading(line: str) -> Field | None:
    """The field that a line names, if it says nothing else, as in "### Traits"."""
    label = _LABEL.fullmatch(bare(line)) if len(line) < 60 else None
    return _field(label) if label else None
