"""Reading the value of each kind of field. Each raises `Refused` for one that cannot be right."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from mvm_desktop.model.cards import COURTS, DECK, Card
from mvm_desktop.model.character import MAX_HEART, Relationship
from mvm_desktop.model.errors import Refused, refuse
from mvm_desktop.model.limits import MAX_SCORE, score_problems
from mvm_desktop.model.unique_names import name_key
from mvm_desktop.storage.stat_block.fields import COURT, NUMBER, SCORE_LINK, SCORE_NAME
from mvm_desktop.storage.stat_block.punctuation import BRACKETS, literal, split, unsealed

_NAME = rf"(?<![^\W\d_])(?P<name>{SCORE_NAME})"
_NAME_FIRST = re.compile(rf"{_NAME}{SCORE_LINK}(?P<number>{NUMBER})(?:\s?/\s?10\b)?", re.I)
_NUMBER_FIRST = re.compile(rf"(?<![\d.])(?<!\d,)(?P<number>{NUMBER})\s*+(?:in\s)?{_NAME}", re.I)
_SECOND_NUMBER = re.compile(r"(?:[\s|+→=>–-]|to |or |now )++\d")
_LIST = r"[,;\n|·•/]|(?<!\S)(?:and|&|[-–—+])(?=\s)"
_TRAIT_SEPARATORS = (r"\n|;", r"//|[|·•\t]|\s/\s", r",(?!\d{3}\b)(?: and\b)?")
_COURT = re.compile(rf"\b{COURT}", re.I)
_OTHER_CARD = re.compile(r"\w+ of (?:cups|pentacles|swords|wands|coins|disks)\b", re.I)
_BETWEEN_PEOPLE = rf"[,;\n|·•]|//|(?:\band\b|[&/])(?=\s*+{COURT})"
_NOBODY = r"(?:(?:all|both|others|rest|still|as yet) )*(?:undefined|not (?:yet )?(?:defined|met))"
_UNDEFINED = re.compile(rf"[(\[]?(?:{_NOBODY}|none|tbd|n/a|[-–—?]*)[)\]]?\.?", re.I)
_ALL_UNDEFINED = re.compile(rf"(?<=\)) ?\({_NOBODY}\)\.?\Z", re.I)
_BRACKETED = re.compile(r"[(\[](.*)[)\]]\.?", re.S)
_ENDS_IN_CARDS = re.compile(r"(.*)(?:[(\[]([^()\[\]]*+)[)\]]|(?: [-–—]|:) ([^()\":]*+))\.?", re.S)


def _score_name(written: str) -> str:
    return "Plot points" if written.lower().startswith("plot") else written.capitalize()


def score_names(text: str) -> set[str]:
    return set(map(_score_name, re.findall(_NAME, text, re.I)))


def scores(text: str) -> tuple[list[tuple[str, int]], str]:
    """Each score with its number, and whatever else was written there."""
    pattern = _NUMBER_FIRST if text[:1].isdigit() else _NAME_FIRST
    found = []
    for each in pattern.finditer(text):
        name, number = _score_name(each["name"]), re.sub(r"[.,]00?\Z", "", each["number"])
        most = MAX_HEART if name == "Heart" else MAX_SCORE
        if not number.isdecimal() or len(number) > 9:
            raise Refused(f"{name} is {number[:20]}; it must be a whole number from 0 to {most}.")
        if pattern is _NAME_FIRST and _SECOND_NUMBER.match(text, each.end()):
            raise Refused(f"{name} has more than one number. Leave only the one that counts.")
        refuse(score_problems(name, int(number), most))
        found.append((name, int(number)))
    if lacking := score_names(text) - dict(found).keys():
        raise Refused(f"{min(lacking)} needs a number, in figures.")
    rest = split(_LIST, pattern.sub(",", text))
    return found, ", ".join(each for each in rest if re.search(r"\w", unsealed(each)))


def free_text(text: str) -> str:
    """A quotation stays one, unless an escape in it shows that it was written to be unwrapped."""
    return literal(text).strip() if "\\" in unsealed(text) else unsealed(text)


def _key(name: str) -> str:
    return name_key(name).rstrip(".").removeprefix("the ")


def table_name(text: str, names: Iterable[str]) -> str:
    """The tables' own spelling of a Culture, Station or Fate, or else the text as written."""
    alike = [name for name in names if _key(name) == _key(text)]
    return alike[0] if alike and text not in alike else literal(text)


def fate_and_cards(text: str) -> tuple[str, tuple[Card, ...]]:
    if parts := _ENDS_IN_CARDS.fullmatch(text):
        names = split(_LIST, parts[2] or parts[3] or "")
        # With no card in them, the brackets are part of the name. With one, the other is misspelt.
        if {*map(_key, names)} & {_key(card.name) for card in DECK}:
            return parts[1].strip(), tuple(map(Card.named, names))
    return text, ()


def traits(text: str) -> tuple[str, ...]:
    # Only the strongest separator counts, so that a trait may have a comma in it.
    cuts = (split(separator, text) for separator in _TRAIT_SEPARATORS)
    return tuple(map(literal, next((each for each in cuts if each != [text]), [text])))


def _person(text: str) -> str:
    text = _ALL_UNDEFINED.sub("", text.strip()).strip(":=-–— ")
    if bracketed := _BRACKETED.fullmatch(text):
        text = bracketed[1].strip()
    return "" if text == "." or _UNDEFINED.fullmatch(text) else literal(text)


def misspelt_card(text: str) -> str:
    """The first words that are nearly the name of a court card."""
    courts = [card.name.lower() for card in COURTS]
    for words in re.findall(r"\b(?=(\w+ +o\w? +\w+))", _COURT.sub("", text[:500]), re.I):
        if _OTHER_CARD.match(words) or get_close_matches(words.lower(), courts, 1, cutoff=0.8):
            return str(words)
    return ""


def relationships(text: str) -> tuple[list[Relationship], str]:
    """The relationships, and whatever else was written there."""
    people: list[tuple[Card, list[str]]] = []
    rest: list[str] = []
    running_on = False
    for piece in split(_BETWEEN_PEOPLE, text):
        # Beside a card, what is in brackets is a person, who may well be a King of Bards.
        if odd := misspelt_card(re.sub(BRACKETS, "", piece) if _COURT.search(piece) else piece):
            raise Refused(f"“{odd[:60]}” cannot be a relationship: it is not a court card.")
        if _COURT.match(piece):
            for each in split(rf"(?<!the )\b(?={COURT})", piece):
                _, card, name = re.split(f"({COURT})", each, maxsplit=1, flags=re.I)
                people.append((Card.named(card), [name]))
                running_on = name.lstrip().startswith((":", "-", "–", "—", "="))
        elif inner := _COURT.search(piece):
            name = f"{piece[: inner.start()].rstrip('([ ')} {piece[inner.end() :].lstrip(')]. ')}"
            people.append((Card.named(inner[0]), [name]))
            running_on = False
        elif running_on and re.search(r" [-–—] |:", piece):
            raise Refused(f"The relationship after the {people[-1][0]} needs a court card.")
        elif not _UNDEFINED.fullmatch(piece):
            (people[-1][1] if running_on else rest).append(piece)
    return [Relationship(card, _person(", ".join(name))) for card, name in people], ", ".join(rest)
