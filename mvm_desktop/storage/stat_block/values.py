"""Reading the value of each kind of field. Each raises `Refused` for one that cannot be right."""

import re
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches

from mvm_desktop.model.cards import COURTS, Card
from mvm_desktop.model.character import Relationship
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.limits import MAX_SCORE
from mvm_desktop.storage.stat_block.fields import COURT, NUMBER, SCORE_LINK, SCORE_NAME
from mvm_desktop.storage.stat_block.punctuation import (
    bare,
    literal,
    masked,
    outside_brackets,
    split,
    unquoted,
)

_NAME = rf"(?<![^\W\d_])(?P<name>{SCORE_NAME})"
_NAME_FIRST = re.compile(rf"{_NAME}{SCORE_LINK}(?P<number>{NUMBER})(?:\s?/\s?10\b)?", re.I)
_NUMBER_FIRST = re.compile(rf"(?<![\d.])(?<!\d,)(?P<number>{NUMBER})\s*+(?:in\s)?{_NAME}", re.I)
_SECOND_NUMBER = re.compile(r"(?:[\s|+→=>–-]|to |or |now )++\d")
_COMMA = re.compile(",")
_LIST = re.compile(r"[,;\n|·•/]|(?<!\S)(?:and|&|[-–—+])(?=\s)", re.I)
_TRAIT_SEPARATORS = [re.compile(each) for each in (r"\n|;", r"//|[|·•\t]|\s/\s", r",(?: and\b)?")]
_COURT = re.compile(rf"\b{COURT}", re.I)
_OTHER_CARD = re.compile(r"\w+ of (?:cups|pentacles|swords|wands|coins|disks)\b", re.I)
_BETWEEN_PEOPLE = re.compile(rf"[,;\n|·•]|//|(?:\band\b|[&/])(?=\s*+{COURT})", re.I)
_NOBODY = r"(?:(?:all|both|others|rest|still|as yet) )*(?:undefined|not (?:yet )?(?:defined|met))"
_UNDEFINED = re.compile(rf"[(\[]?(?:{_NOBODY}|none|tbd|n/a|[-–—?]*)[)\]]?\.?", re.I)
_ALL_UNDEFINED = re.compile(rf"(?<=\)) ?\({_NOBODY}\)\.?\Z", re.I)
_BRACKETED = re.compile(r"[(\[](.*)[)\]]\.?", re.S)
_ENDS_IN_CARDS = re.compile(r"(.*)(?:[(\[]([^()\[\]]*+)[)\]]|(?: [-–—]|:) ([^()\":]*+))\.?", re.S)


def score_name(written: str) -> str:
    return "Plot points" if written.lower().startswith("plot") else written.capitalize()


def scores(text: str) -> tuple[list[tuple[str, int]], str]:
    """Each score with its number, and whatever else was written there."""
    pattern = _NUMBER_FIRST if text[:1].isdigit() else _NAME_FIRST
    found = []
    for each in pattern.finditer(text):
        name, number = score_name(each["name"]), re.sub(r"[.,]00?\Z", "", each["number"])
        if not number.isdecimal() or len(number) > 9:
            most = 10 if name == "Heart" else MAX_SCORE
            raise Refused(f"{name} is {number[:20]}; it must be a whole number from 0 to {most}.")
        if pattern is _NAME_FIRST and _SECOND_NUMBER.match(text, each.end()):
            raise Refused(f"{name} has more than one number. Leave only the one that counts.")
        found.append((name, int(number)))
    rest = pattern.sub(",", text)
    lacking = re.search(_NAME, rest, re.I)
    if lacking and all(score_name(lacking[0]) != name for name, _ in found):
        raise Refused(f"{score_name(lacking[0])} needs a number, in figures.")
    return found, ", ".join(each for each in split(_LIST, rest) if re.search(r"\w", each))


def name_and_description(line: str) -> tuple[str, str]:
    words = bare(line).removesuffix(":").rstrip()
    comma = next(outside_brackets(_COMMA, words), None)
    if not comma:
        return literal(words), ""
    return literal(words[: comma.start()].rstrip()), literal(words[comma.end() :].lstrip())


def free_text(text: str) -> str:
    """A quotation stays one, unless an escape in it shows that it was written to be unwrapped."""
    return literal(text).strip() if "\\" in text else text


def _key(name: str) -> str:
    return " ".join(name.casefold().split()).rstrip(".").removeprefix("the ")


def table_name(text: str, names: Iterable[str]) -> str:
    """The tables' own spelling of a Culture, Station or Fate, or else the text as written."""
    if (exact := unquoted(text)) is not None:
        return exact
    alike = [name for name in names if _key(name) == _key(text)]
    return alike[0] if alike and text not in alike else text


def fate_and_cards(text: str) -> tuple[str, tuple[Card, ...]]:
    if parts := _ENDS_IN_CARDS.fullmatch(text):
        names, cards = split(_LIST, parts[2] or parts[3] or ""), []
        for name in names:
            with suppress(Refused):
                cards.append(Card.named(name))
        # With no card in them, the brackets are part of the name. With one, the other is misspelt.
        if cards:
            return parts[1].strip(), tuple(map(Card.named, names))
    return text, ()


def traits(text: str) -> tuple[str, ...]:
    # Only the strongest separator counts, so that a trait may have a comma in it.
    for separator in _TRAIT_SEPARATORS:
        if next(outside_brackets(separator, text), None):
            return tuple(map(literal, split(separator, text)))
    return (literal(text),) if text else ()


def _person(text: str) -> str:
    text = _ALL_UNDEFINED.sub("", text.strip()).strip(":=-–— ")
    if bracketed := _BRACKETED.fullmatch(text):
        text = bracketed[1].strip()
    return "" if text == "." or _UNDEFINED.fullmatch(text) else literal(text)


def misspelt_card(text: str) -> str:
    """The first words that are nearly the name of a court card."""
    courts = [card.name.lower() for card in COURTS]
    for words in re.findall(r"\b(?=(\w+ +o\w? +\w+))", _COURT.sub("", masked(text[:500])), re.I):
        if _OTHER_CARD.match(words) or get_close_matches(words.lower(), courts, 1, cutoff=0.8):
            return str(words)
    return ""


def relationships(text: str) -> tuple[list[Relationship], str]:
    """The relationships, and whatever else was written there."""
    people: list[tuple[Card, list[str]]] = []
    rest: list[str] = []
    running_on = False
    for piece in split(_BETWEEN_PEOPLE, text):
        courts = list(outside_brackets(_COURT, piece))
        # Beside a card, what is in brackets is a person, who may well be a King of Bards.
        if odd := misspelt_card(
            re.sub(r"[(\[].*", "", piece[:500]) if _COURT.search(piece) else piece
        ):
            raise Refused(f"“{odd[:60]}” cannot be a relationship: it is not a court card.")
        if courts and not courts[0].start():
            ends = [*(each.start() for each in courts[1:]), len(piece)]
            for court, end in zip(courts, ends, strict=True):
                people.append((Card.named(court[0]), [piece[court.end() : end]]))
            running_on = people[-1][1][0].lstrip().startswith((":", "-", "–", "—", "="))
        elif inner := _COURT.search(piece):
            name = f"{piece[: inner.start()].rstrip('([ ')} {piece[inner.end() :].lstrip(')]. ')}"
            people.append((Card.named(inner[0]), [name]))
            running_on = False
        elif running_on and re.search(r" [-–—] |:", masked(piece)):
            raise Refused(f"The relationship after the {people[-1][0]} needs a court card.")
        elif not _UNDEFINED.fullmatch(piece):
            (people[-1][1] if running_on else rest).append(piece)
    return [Relationship(card, _person(", ".join(name))) for card, name in people], ", ".join(rest)
