"""Finding the fields on one line of plain words."""

import re
from enum import Enum
from itertools import zip_longest

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import Attribute
from mvm_desktop.storage.stat_block.gm_text import GM, MARK, NPC, SECRET_LABEL, SEEN, UNSEEN, masked

# Word's bullets are a letter before a tab, or private characters of its symbol fonts.
BULLET = (
    r"\[[ x]\] |(?![-+]\d++(?:[;,)]|$))[-–—+*•·‣⁃§■-◿☐-☒✓-❧➔-➾→\uf000-\uf0ff]|o(?=\t)"
    r"|(?:\d\d?[.)]|[a-z]\))(?=\s)|[a-z]\.(?=\t)"
)
_YES = r"\W++(?:yes|no|true|false|important|simple)\W*$"
# A line of gear is a field only if an add is on it, or its list is under it.
_WITH_ADDS = r"(?=\W{0,5}\Z|\W{1,5}[\w+].{0,300}?[ (\[][-+−–]?\d)"
_OWN_LINE = r"cards|power|heart|plot[\s_-]?points?"
SCORE_NAME = rf"(?:{'|'.join([*Suit, *Attribute])}|{_OWN_LINE})(?![^\W\d_])"
COURT = r"(?:the\s++)?(?:page|knight|queen|king)\s++of\s++(?:cups|pentacles|swords|wands)\b"
NUMBER = r"[-−]?\d++(?:[.,]\d++)*+"
# What may stand between a score and its number. A dash that touches only the number is a minus.
SCORE_LINK = r"\s*+(?:::|[:=：|(\[,;]|(?<!\s)-|[-–—](?=\s)|(?<!\s)[–—]|…++|\.{2,}+)?\s*+\+?"


class Field(Enum):
    """Each kind of field, and how its label may be spelt."""

    NAME = rf"(?:character\s)?name|(?:important |simple )?n?pc(?!{_YES})(?= ?[-–—:] ?\w)"
    DESCRIPTION = "description"
    ROLE = rf"(?:role|type)(?=.{{0,40}}\b(?:{NPC}|{GM}|pc|player)\b)|npc(?={_YES})"
    CULTURE = "culture"
    STATION = "station"
    FATE = "fate"
    SCORES = r"suits?(?:\sscores)?|attributes?"
    RELATIONSHIPS = "relationships?"
    THINGS = rf"things|(?:thing|gear|equipment|(?:item|mount|vehicle|weapon)s?)\b{_WITH_ADDS}"
    WOUNDS = r"(?:wounds?|injur(?:y|ies))(?=\W{0,5}\Z|\W{1,5}[^\W\d].{0,300}?\d)"
    TRAITS = r"(?:character\s)?traits?|(?-i:His|Her|Their) traits are"
    PANDORA = "pandora"
    HIDDEN = rf"(?:hidden|secret|gm only|visibility)(?=: ?(?:{UNSEEN}|{SEEN})\W?$)"
    SECRET = rf"[(\[]?{SECRET_LABEL}[)\]]?|npc notes?"
    NOTES = "notes?(?: to self)?"
    # What is not understood has no label.
    UNREAD = "(?!)"


Found = list[tuple[Field, str]]
NOTES = (Field.NOTES, Field.SECRET)
THINGS = (Field.THINGS, Field.WOUNDS)
# Their text may mention anything.
PROSE = (Field.TRAITS, Field.PANDORA, Field.DESCRIPTION)
ORIGINS = (Field.CULTURE, Field.STATION, Field.FATE)
_GROUPS = tuple(Field.__members__.items())
_WORD = "|".join(f"(?P<{each.name}>{each.value})" for each in Field)
_REMARK = r"\((?:all undefined|\d+(?: points)?)\)"
_SIGN = rf"\s*+(?:{_REMARK}\s*+)?(?:::|[:：=]|-(?!\S)|[–—]|(?<=traits are ))"
_SCORE = rf"{SCORE_NAME}(?={SCORE_LINK}{NUMBER})|(?:{_OWN_LINE})(?=\s*+:)"
_LABEL = re.compile(
    rf"(?P<spoiler>\|\|(?=[^|]++\|\||\w[^|]*+$))"
    rf"|(?<![^\W_])(?:(?:{_WORD})(?![^\W_])(?P<sign>{_SIGN})?|(?P<score>{_SCORE}))",
    re.I,
)
_MARKED_LABEL = re.compile(rf"(?:traits?|pandora|things|description) ?{MARK.pattern}:", re.I)
# Before a label there may be bullets and emoji.
_LEAD = re.compile(rf'(?:{BULLET}|:\w+:|\|(?!\|)|[^\w"“(\[|])*+')
# A label needs no colon in a table, or before something that can only be its value.
_PLAINLY_A_VALUE = re.compile(
    rf" *+[|\t]|\s*+(?:{SCORE_NAME}{SCORE_LINK}\d|{COURT})"
    r"|\s.{1,80}[/|;,·•]\s*+(?:culture|station|fate)\s",
    re.I,
)
_AFTER_A_NAME = re.compile(
    rf"\b(?:(?:culture|suits|traits)\s*+:|cards{SCORE_LINK}\d++\W++power|heart:\s*+\d)", re.I
)
_AFTER_PROSE = re.compile(rf"traits|pandora|notes|(?:{_OWN_LINE}){SCORE_LINK}\d++(?! \w)", re.I)
_AS_A_LINE = re.compile(r"(?:Traits|Pandora|Notes):|(?:Heart|Plot [Pp]oints): ?\d")
# Main Void Main has no stat block of its own, and tells its example character in sentences.
_INTRODUCTION = re.compile(r"(.{1,60}?) is an? .*\b(?:His|Her|Their) traits are:(.*)")
_SEPARATORS = "/|;,·•—–-\t"


def _field(label: re.Match[str]) -> Field:
    unnamed = Field.SECRET if label["spoiler"] else Field.SCORES
    return next((each for name, each in _GROUPS if label[name]), unnamed)


def _is_sure(label: re.Match[str]) -> bool:
    """Such as "Fate:", "Cups 2" or "(secret)", but not a "Secret agent"."""
    return bool(label["sign"] or label["score"] or label[0][0] in "([|" or label[0] == "SECRET")


def _ends(field: Field, label: re.Match[str], line: str) -> bool:
    """Whether a label further along the line begins another field."""
    before, new = line[max(0, label.start() - 40) : label.start()].rstrip(" "), _field(label)
    separated = before.endswith((*_SEPARATORS, ".", ">"))
    if field in NOTES or not _is_sure(label):
        return separated and field in ORIGINS and new in ORIGINS
    if new in (Field.SECRET, Field.HIDDEN):
        return separated or not label[0].islower()
    if field in (*PROSE, *THINGS):
        # An add may bear the name of a score, such as Body.
        likely = label["sign"] if field in THINGS else _AFTER_PROSE.match(line, label.start())
        # Markdown runs lines together, with nothing between them.
        run_on = field in PROSE and _AS_A_LINE.match(line, label.start())
        return bool(run_on or (separated and (likely or before.endswith(("//", "|")))))
    return not label["score"] or (field is not Field.SCORES and (separated or field in ORIGINS))


def _from(line: str, first: re.Match[str]) -> Found:
    labels = [first]
    for later in _LABEL.finditer(masked(line), first.end()):
        if _ends(_field(labels[-1]), later, line):
            labels.append(later)
    found = []
    for label, then in zip_longest(labels, labels[1:]):
        telling = label["score"] or label["spoiler"] or label["SECRET"] or "npc" in label[0].lower()
        text = line[label.start() if telling else label.end() : then and then.start()]
        text = text.rstrip(f"{_SEPARATORS} " if then else None).lstrip()
        found.append((_field(label), text.strip("| ") if line.lstrip()[0] == "|" else text))
    return found


def fields(line: str) -> Found:
    """Each field on the line with the text of its value, or nothing for any other line."""
    lead = len(_LEAD.findall(line[:200])[0])
    if _MARKED_LABEL.match(line, lead):
        return [(Field.SECRET, line[lead:])]
    label = _LABEL.match(line, lead)
    if label and (_is_sure(label) or _PLAINLY_A_VALUE.match(line, label.end())):
        return _from(line, label)
    if told := _INTRODUCTION.fullmatch(line[:2000], lead):
        return [(Field.NAME, told[1]), (Field.UNREAD, line), (Field.TRAITS, told[2])]
    # A whole block may have been run together on one line.
    start = _AFTER_A_NAME.search(line, lead + 1, 200)
    if start and (label := _LABEL.match(line, start.start())):
        found, name = _from(line, label), line[lead : start.start()].rstrip(f"{_SEPARATORS}:( ")
        if len(found) > 1 or label[0].lower() == "cards":
            return [(Field.NAME, name), *found]
    return []


def heading(words: str) -> Field | None:
    """The field that some words name, if they say nothing else."""
    label = _LABEL.fullmatch(words.strip(" •")) if len(words) < 60 else None
    return _field(label) if label else None
