"""Small pieces of English."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Self
from unicodedata import normalize

# What the app's own sentences hold beyond ASCII. None has an accent.
MARKS = frozenset("’“”→·–−")


class Word(StrEnum):
    """A term of the games, which people may write in any case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((each for each in cls if each.lower() == str(value).strip().lower()), None)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(names: Iterable[object]) -> str:
    """Such as "A, B and C"."""
    *most, last = [str(name) for name in names] or [""]
    return f"{', '.join(most)} and {last}" if most else last


def sentence(text: str) -> str:
    """The text with a full stop, unless it has an ending of its own."""
    text = text.strip()
    return text if not text or text[-1] in ".!?…”" else f"{text}."


def plain(text: str) -> str:
    """Without accents, so that "Tomas" can find Tomás."""
    if "".join(set(text) - MARKS).isascii():
        return text
    return normalize("NFC", re.sub("[\u0300-\u036f]", "", normalize("NFKD", text)))


def folded(text: str) -> str:
    """As every search compares it."""
    return plain(text).casefold()


def _pieces(text: str) -> list[str]:
    return re.split(r"[-‐‑–'’\s]+", text)


def finds(wanted: str, name: str) -> bool:
    """Whether a name has every word of a search, however either is hyphenated or spaced."""
    letters = "".join(_pieces(folded(name)))
    return all(word in letters for word in _pieces(folded(wanted[:200])))
