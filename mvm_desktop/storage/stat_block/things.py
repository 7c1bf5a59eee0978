"""Reading things: "Sky-chariot (Body 5, Speed 9)", "Spear +2", "Boat: Hull 3, Sail 2"."""

import re

from mvm_desktop.model.errors import Refused
from mvm_desktop.model.things import Add, Thing
from mvm_desktop.storage.stat_block.punctuation import literal, split

_POINTS = r"(?P<sign>[-+−–]|\+ |− )?(?P<number>\d++(?:[.,]\d++)?)"
_NAME_FIRST = re.compile(rf"(?P<name>.*?)(?:^|[:=] ?|\s[-–—]\s|\s|(?=\+)){_POINTS}")
_POINTS_FIRST = re.compile(rf"(?=[-+−–]){_POINTS}\s(?:to |for )?(?P<name>.+)")
_BRACKETED = re.compile(r"(?P<name>.+?)[(\[](?P<adds>[^()\[\]]*+)[)\]]")
_HEADED = re.compile(r"(?P<name>.+?)(?::|\s[-–—]\s)(?P<adds>.+)")
_BETWEEN_ADDS = r";|,(?!\d)(?: and\b)?|\s/\s|(?<=[\d)])\s(?:and|&)\s"


def _add(text: str, wound: bool, alone: bool = False) -> Add | None:
    """`alone` is whether its name, if it has one, is the thing's."""
    if not (found := _NAME_FIRST.fullmatch(text) or _POINTS_FIRST.fullmatch(text)):
        return None
    if not found["number"].isdecimal() or len(found["number"]) > 9:
        raise Refused(f"An add is {found['number'][:20]}; it must be a whole number.")
    minus = found["sign"][0] != "+" if found["sign"] else wound
    name, says_adds = re.subn(r"(?i)(?:^|\s)adds?\Z", "", found["name"].rstrip(": "))
    if (alone or not name) and not (found["sign"] or wound or says_adds):
        # "Arrows 20" may well be a count.
        return None
    return Add(-int(found["number"]) if minus else int(found["number"]), literal(name))


def _thing(text: str, wound: bool) -> Thing | None:
    for found in filter(None, (_BRACKETED.fullmatch(text), _HEADED.fullmatch(text))):
        adds = [_add(each, wound) for each in split(_BETWEEN_ADDS, found["adds"])]
        if adds and all(adds):
            return Thing(literal(found["name"].strip()), tuple(filter(None, adds)))
    add = _add(text, wound, alone=True)
    return Thing(add.name, (Add(add.points),)) if add and add.name else None


def _runs_on(head: str, piece: str) -> bool:
    """Whether "Speed 9" belongs to "Sky-chariot: Body 5" before it, as "Spear +2" does not."""
    listing, add = _HEADED.fullmatch(head), _NAME_FIRST.fullmatch(piece)
    first = listing and _NAME_FIRST.fullmatch(listing["adds"].strip())
    if not (first and first["name"] and add) or _HEADED.fullmatch(piece):
        return False
    return first["sign"] == "+" or add["sign"] != "+"


def read_things(text: str, wounds: bool) -> tuple[list[Thing], str]:
    """The things, and whatever else was written. Among `wounds`, a bare number is a loss."""
    groups: list[list[str]] = []
    for line in split(r"[;\n|·•]|//", text):
        for index, piece in enumerate(split(_BETWEEN_ADDS, line.removesuffix("."))):
            if index and _runs_on(groups[-1][0][:500], piece):
                groups[-1].append(piece)
            else:
                groups.append([piece])
    read = [(written, _thing(written, wounds)) for written in map(", ".join, groups)]
    rest = (written for written, thing in read if not thing and written.lower() != "none")
    return [thing for _, thing in read if thing], ", ".join(rest)
