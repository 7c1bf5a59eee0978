"""Finding the fields on one line of plain words."""

import re
from enum import StrEnum

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.storage.stat_block.punctuation import LEAD, bare, masked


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
    THINGS = "Things"
    WOUNDS = "Wounds"
    TRAITS = "Traits"
    PANDORA = "Pandora"
    # Notes that are labelled as the GM's.
    SECRET = "Secret"
    NOTES = "Notes"
    # A table's column whose heading is not known.
    OTHER = "Other"


Found = list[tuple[Field, str]]
NOTES = (Field.NOTES, Field.SECRET)
THINGS = (Field.THINGS, Field.WOUNDS)
NPC = r"npcs?|non[- ]?player(?: characters?)?"
_GM = r"(?:[gd]m|game ?master)(?:[’']?s)?"
MENTION = re.compile(rf"\b(?:{NPC}|{_GM}|secret(?:s|ly)?|spoilers?)\b|\|\|\w", re.I)
_HIDDEN = (
    rf"(?:(?:for (?:the )?)?{_GM}|secrets?|spoilers?|(?:private|hidden)(?= notes?|\)))"
    r"(?:[ -](?:eyes|only|info))*"
)
_YES = r"\W++(?:yes|no|true|false|important|simple)\W*$"
# A line that says whose the characters under it are.
GROUP = re.compile(
    r"(?:[\w’']+ ){0,2}(?:n?pcs|(?:non[- ]?)?player(?:s| characters)|party)(?: \(.*\))?:?", re.I
)
# A line of gear is a field only if an add is on it, or its list is under it.
_WITH_ADDS = r"(?=\W{0,5}\Z|\W{1,5}[\w+].{0,300}?[ (\[][-+−–]?\d)"
_SPELLINGS = {
    Field.NAME: rf"(?:character\s)?name|(?:important |simple )?n?pc(?!{_YES})(?= ?[-–—:] ?\w)",
    Field.ROLE: rf"(?:role|type)(?=.{{0,40}}\b(?:{NPC}|{_GM}|pc|player)\b)|npc(?={_YES})",
    Field.SCORES: r"suits?(?:\sscores)?|attributes?",
    Field.RELATIONSHIPS: r"relationships?",
    Field.THINGS: rf"things|(?:thing|gear|equipment|(?:item|mount|vehicle|weapon)s?)\b{_WITH_ADDS}",
    Field.WOUNDS: r"(?:wounds?|injur(?:y|ies))(?=\W{0,5}\Z|\W{1,5}[^\W\d].{0,300}?\d)",
    Field.TRAITS: r"(?:character\s)?traits?",
    Field.SECRET: rf"[(\[]?(?:notes? \(?)?{_HIDDEN}(?: notes?| secrets?)?[)\]]?|npc notes?",
    Field.NOTES: r"notes?",
    Field.OTHER: "(?!)",
}
_WORD = "|".join(f"(?P<{each.name}>{_SPELLINGS.get(each, each)})" for each in Field)
_OWN_LINE = r"cards|power|heart|plot[\s_-]?points?"
SCORE_NAME = rf"(?:{'|'.join([*Suit, *Attribute])}|{_OWN_LINE})(?![^\W\d_])"
COURT = r"(?:the\s++)?(?:page|knight|queen|king)\s++of\s++(?:cups|pentacles|swords|wands)\b"
NUMBER = r"[-−]?\d++(?:[.,]\d++)*+"
# What may stand between a score and its number. A dash that touches only the number is a minus.
SCORE_LINK = r"\s*+(?:[:=：|(\[,;]|(?<!\s)-|[-–—](?=\s)|(?<!\s)[–—]|…++|\.{2,}+)?\s*+\+?"

_START = r"(?<![^\W_])"
_SIGN = r"\s*+(?:\((?:all undefined|\d+(?: points)?)\)\s*+)?(?:[:：=]|[-–—](?=\s)|[–—])"
_LABEL = re.compile(
    rf"(?P<spoiler>\|\|(?=[^|]++\|\|))|{_START}(?:(?:{_WORD})(?![^\W_])(?P<sign>{_SIGN})?"
    rf"|(?P<score>{SCORE_NAME})(?={SCORE_LINK}{NUMBER})|(?:{_OWN_LINE})(?=\s*+:))",
    re.I,
)
# A label needs no colon in a table, or before something that can only be its value.
_PLAINLY_A_LABEL = re.compile(
    rf" *+[|\t]|\s*+(?:{SCORE_NAME}{SCORE_LINK}\d|{COURT})"
    r"|\s.{1,80}[/|;,·•]\s*+(?:culture|station|fate)\s",
    re.I,
)
_AFTER_A_NAME = re.compile(
    rf"{_START}(?:(?:culture|suits|traits)\s*+:|(?P<simple>cards{SCORE_LINK}\d++\W++power)"
    r"|heart:\s*+\d)",
    re.I,
)
_FOLLOWS_TEXT = re.compile(rf"traits|pandora|notes|(?:{_OWN_LINE}){SCORE_LINK}\d++(?! \w)", re.I)
_SEPARATORS = "/|;,·•—–-\t"
_ORIGINS = (Field.CULTURE, Field.STATION, Field.FATE)


def _field(label: re.Match[str]) -> Field:
    unnamed = Field.SECRET if label["spoiler"] else Field.SCORES
    return next((each for each in Field if label[each.name]), unnamed)


def _is_score(label: re.Match[str]) -> bool:
    return _field(label) is Field.SCORES and not label[Field.SCORES.name]


def _hides(label: re.Match[str]) -> bool:
    """Such as "GM notes:", "(secret)" or a spoiler, but not a "Secret agent"."""
    marked = label["sign"] or label[0][0] in "([|" or label[0] == "SECRET"
    return _field(label) is Field.SECRET and bool(marked)


def _ends(field: Field, label: re.Match[str], line: str) -> bool:
    """Whether a label further along the line begins another field."""
    before = line[max(0, label.start() - 40) : label.start()].rstrip(" ")
    separated = before.endswith((*_SEPARATORS, ".", ">")) or (field in _ORIGINS and not before)
    if _field(label) is Field.SECRET:
        return _hides(label) and (separated or not label[0].islower())
    if field in THINGS:
        # Its adds may bear the names of scores, such as Body.
        return before.endswith(("//", "|")) or bool(separated and label["sign"])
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
    telling = _is_score(label) or _field(label) is Field.SECRET or "npc" in label[0].lower()
    text = line[label.start() if telling else label.end() : end]
    if end is not None:
        text = text.rstrip(f"{_SEPARATORS} ")
    return (text.strip().strip("|") if line.lstrip().startswith("|") else text).strip()


def _from(line: str, label: re.Match[str]) -> Found:
    found: Found = []
    for later in _LABEL.finditer(masked(line), label.end()):
        if (field := _field(label)) in NOTES:
            break
        if _ends(field, later, line):
            found.append((field, _value(line, label, later.start())))
            label = later
    return [*found, (_field(label), _value(line, label, None))]


def fields(line: str) -> Found:
    """Each field on the line with the text of its value, or nothing for any other line."""
    lead = len(LEAD.findall(line[:200])[0])
    if label := _LABEL.match(line, lead):
        plainly = _is_score(label) or _hides(label) or _PLAINLY_A_LABEL.match(line, label.end())
        if label["sign"] or plainly:
            return _from(line, label)
    # A whole block may have been run together on one line.
    start = _AFTER_A_NAME.search(masked(line[:200]), lead + 1)
    if start and (label := _LABEL.match(line, start.start())):
        found, name = _from(line, label), line[: start.start()].rstrip(f"{_SEPARATORS}:( ")
        if len(found) > 1 or start["simple"]:
            return [(Field.NAME, name), *found]
    return []


def heading(line: str) -> Field | None:
    """The field that a line names, if it says nothing else, as in "### Traits"."""
    label = _LABEL.fullmatch(bare(line)) if len(line) < 60 else None
    return _field(label) if label else None
