"""Telling what is meant for the GM, wherever it stands."""

import re

from mvm_desktop.storage.stat_block.punctuation import BRACKETS, unsealed

NPC = r"npcs?|non[- ]?player(?: characters?)?"
GM = r"(?:[gd]m|game ?master)(?:[’']?s)?"
_UNTOLD = (
    r"(?:players|pcs|party) (?:do|must|should)(?:n[’']?t| not)|not (?:for players|yet revealed)"
    r"|(?:do not|don[’']?t) (?:tell|show|reveal)|unknown to (?:the )?(?:players|pcs|party)"
    r"|not revealed|reveal (?:in|later)|keep (?:this|it) secret|secret until"
)
_HIDDEN = (
    rf"(?:for (?:the )?)?(?:{GM}|my(?= eyes only))|secrets?|spoilers?"
    r"|(?:private|hidden)(?= notes?| traits?|[:)\]])"
)
SECRET_LABEL = rf"(?:notes? \(?)?(?:{_HIDDEN})(?:[ -](?:eyes|only|info|notes?|secrets?|traits?))*"
GM_ONLY = re.compile(rf"\b{GM}(?:(?: eyes)?[ -]only\b| notes?:)", re.I)
# It says only that the words beside it are secret.
MARK = re.compile(
    rf"[(\[](?:npc, )?(?:{SECRET_LABEL}|(?:the )?(?:{_UNTOLD})[^()\[\]]*+)[)\]]", re.I
)
# An aside that can only be the GM's, and any word that may make a text theirs.
SURE = re.compile(
    rf"^.(?:{GM}\b|{SECRET_LABEL} ?[-–—:])|{GM_ONLY.pattern}|{MARK.pattern}|\|\|\S", re.I
)
MENTION = re.compile(
    rf"(?:\b|_)(?:{NPC}|{GM}|secret(?:s|ly)?|spoilers?|{_UNTOLD})(?:\b|_)|\|\|\w|{MARK.pattern}",
    re.I,
)
# Enough to cover something of an NPC's. A "secret agent" or one who "keeps a secret" is not.
HINT = re.compile(
    rf"\b(?:{GM}|{_UNTOLD}|secretly|spoilers?|note to self)\b|\btwist:|\|\|"
    r"|(?<!\w )\b(?:secret|hidden)\b(?![ -]\w)",
    re.I,
)
# Above a name, it keeps whole characters from the players.
HIDING = re.compile(
    rf"\W*(?:(?:npcs\W+|tags:.{{0,200}}?)?{GM_ONLY.pattern}(?<!:)|npcs\W+(?:secret|hidden)"
    r"|(?:secret|hidden|unrevealed) (?:npcs|characters))"
    rf"\W*(?:(?:{_UNTOLD})[\w ]{{0,20}}\W*)?$",
    re.I,
)
# What may follow "Hidden:" or "Visibility:".
UNSEEN, SEEN = rf"y|yes|true|x|1|{GM}(?:[ -]only)?|hidden|secret", "no?|none|n/a|false|0|public"
_KEPT_BACK = re.compile(rf"{GM_ONLY.pattern}|{_UNTOLD}|\bsecret\b|\bme only|stop reading", re.I)
_POINTING = re.compile(
    r"=|\t|\b(?:italics?|bold|brackets|starred|below|above|reading|pandora|traits?)\b|\bthis\W*$"
    r"|^secret until",
    re.I,
)
_ASIDE = re.compile(rf"\s?({BRACKETS}|\|\|[^|]++(?:\|\||\Z))")


def points_at_a_secret(words: str) -> bool:
    """Whether a line, such as a legend or a footnote, says that some other words are secret."""
    return bool(_KEPT_BACK.search(words) and _POINTING.search(words))


def masked(line: str) -> str:
    """With the GM's asides blanked, so that no label in one is found."""
    return _ASIDE.sub(
        lambda aside: "?" * len(aside[0]) if MENTION.search(aside[1]) else aside[0], line
    )


def without_asides(text: str, telling: re.Pattern[str]) -> tuple[str, list[str]]:
    """The text less each bracket or spoiler in which `telling` is found, and those."""
    asides = [unsealed(each) for each in _ASIDE.findall(text) if telling.search(each)]
    return _ASIDE.sub(lambda aside: "" if telling.search(aside[1]) else aside[0], text), asides


def without_items(text: str, telling: re.Pattern[str], is_list: bool) -> tuple[str, list[str]]:
    """The text less each item in which `telling` is found, and those."""
    if not telling.search(text):
        return text, []
    between = ";\n" if re.search("[;\n]", text) else ","
    items = re.findall(rf"(?:{BRACKETS}|[^{between}])*+[{between}]?", text) if is_list else [text]
    found = [unsealed(each.strip(f"{between} ")) for each in items if telling.search(each)]
    return "".join(each for each in items if not telling.search(each)), found
