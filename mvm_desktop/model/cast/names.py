"""Putting names in order, and finding one from its plural."""

import re
from collections.abc import Iterable

from mvm_desktop.model.text import finds, folded

# The ending of a plural, and what the singular may have in its place.
ENDINGS = {
    "s": ("",),
    "es": ("", "is"),
    "ies": ("y",),
    "ves": ("f", "fe"),
    "ices": ("ex", "ix"),
    "men": ("man",),
    "people": ("person",),
    "children": ("child",),
    "oxen": ("ox",),
    "teeth": ("tooth",),
    "feet": ("foot",),
    "geese": ("goose",),
    "mice": ("mouse",),
    "lice": ("louse",),
    "ae": ("a",),
    "i": ("us",),
    "a": ("um", "on"),
    "im": ("",),
}
# Words in a name that say nothing of who is meant.
SMALL_WORDS = frozenset(
    ("a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "s", "the", "to", "who", "with")
)


def name_order(name: str) -> list[str | int]:
    """A key for sorting, by which Guard 2 comes before Guard 10."""
    pieces = re.split(r"(\d+)", folded(name[:200]))
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]


def _all_words(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text))


def _words(text: str) -> list[str]:
    return _all_words(text[:200])


def _forms(word: str) -> set[str]:
    """The word, and whatever it could be the plural of."""
    guesses = {
        word.removesuffix(plural) + singular
        for plural, singulars in ENDINGS.items()
        if word.endswith(plural)
        for singular in singulars
    }
    return {word} | {each for each in guesses if len(each) > 1}


def mentions(text: str, names: Iterable[str], others: Iterable[str]) -> bool:
    """Whether it has one of the names, or a word of one ("the Admiral") that `others` lack."""
    words, sought = _all_words(text), [_words(each) for each in names]
    if not (words and sought):
        return False
    other_names = [_words(each) for each in others]
    forms, line = {form for word in words for form in _forms(word)}, f" {' '.join(words)} "
    common = SMALL_WORDS.union(*other_names)
    for name in sought:
        if name and name not in other_names and f" {' '.join(name)} " in line:
            return True
        telling = (word for word in name if word not in common and not word.isdecimal())
        # Some scripts put no spaces between words.
        if any(word in forms or (not word.isascii() and word in line) for word in telling):
            return True
    return False


class NameSearch:
    """Any of its words may be a plural: "ash wolves", "captains of the guard"."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._forms = [_forms(word) for word in _words(text)]

    def finds(self, name: str) -> bool:
        if not self._text or finds(self._text, name):
            return True
        letters = "".join(_words(name))
        return bool(self._forms) and all(
            any(form in letters for form in forms) for forms in self._forms
        )

    def is_whole(self, name: str) -> bool:
        if not self._forms:
            return False
        words = _words(name)
        return len(words) == len(self._forms) and all(
            word in forms for word, forms in zip(words, self._forms, strict=True)
        )
