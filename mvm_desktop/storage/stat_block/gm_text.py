"""Telling what is meant for the GM, wherever it stands."""

import re

from mvm_desktop.storage.stat_block.punctuation import BRACKETS, unsealed

NPC = r"npcs?|non[- ]?player(?: characters?)?"
GM = r"(?:[gd]m|game ?master)(?:[’']?s)?"
_UNTOLD = r"(?:players|pcs|party) (?:do|must|should)(?:n[’']?t| not)|not (?:for|show) players"
_HIDDEN = rf"(?:for (?:the )?)?{GM}|secrets?|spoilers?|(?:private|hidden)(?= notes?|[)\]])"
SECRET_LABEL = rf"(?:notes? \(?)?(?:{_HIDDEN})(?:[ -](?:eyes|only|info|notes?|secrets?))*"
# It says only that the words beside it are secret.
MARK = re.compile(rf"[(\[](?:{SECRET_LABEL}|(?:the )?(?:{_UNTOLD})[^()\[\]]*+)[)\]]", re.I)
# An aside that can only be the GM's, and any word that may make a text theirs.
SURE = re.compile(
    rf"^.(?:{GM}\b|{SECRET_LABEL} ?[-–—:])|\b{GM}[ -](?:only|eyes)|{MARK.pattern}|\|\|\S", re.I
)
MENTION = re.compile(
    rf"(?:\b|_)(?:{NPC}|{GM}|secret(?:s|ly)?|spoilers?|{_UNTOLD})(?:\b|_)|\|\|\w|{MARK.pattern}",
    re.I,
)
# Above a name, it keeps the whole character from the players.
FOR_GM_ONLY = re.compile(rf"\W*{GM}(?: eyes)?[ -]only\W*(?:(?:do )?(?:{_UNTOLD})\W*)?$", re.I)
_ASIDE = re.compile(rf"\s?({BRACKETS}|\|\|[^|]++(?:\|\||\Z))")


def masked(line: str) -> str:
    """With the GM's asides blanked, so that no label in one is found."""
    return _ASIDE.sub(
        lambda aside: "?" * len(aside[0]) if SURE.search(aside[1]) else aside[0], line
    )


def without_asides(text: str, telling: re.Pattern[str]) -> tuple[str, list[str]]:
    """The text less each bracket or spoiler in which `telling` is found, and those."""
    asides = [unsealed(each) for each in _ASIDE.findall(text) if telling.search(each)]
    return _ASIDE.sub(lambda aside: "" if telling.search(aside[1]) else aside[0], text), asides


def without_marked(text: str, is_list: bool) -> tuple[str, list[str]]:
    """The text less each item that is marked "(secret)" or the like, and those."""
    if not MARK.search(text):
        return text, []
    between = ";\n" if re.search("[;\n]", text) else ","
    items = re.findall(rf"(?:{BRACKETS}|[^{between}])*+[{between}]?", text) if is_list else [text]
    marked = [unsealed(each.strip(f"{between} ")) for each in items if MARK.search(each)]
    return "".join(each for each in items if not MARK.search(each)), marked
