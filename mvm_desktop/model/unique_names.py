"""Names that must differ from those already given."""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from unicodedata import normalize


def name_key(name: str) -> str:
    """The same for names that differ only in case, spacing, or how a letter was typed."""
    return " ".join(normalize("NFKC", name).casefold().replace("’", "'").split())


def _free(names: Iterable[str], taken: Iterable[str]) -> Iterator[str]:
    keys = set(map(name_key, taken))
    return (each for each in names if name_key(each) not in keys)


def numbered(name: str, taken: Iterable[str], first: int) -> Iterator[str]:
    """Those of "name 1", "name 2"… that are not taken."""
    return _free((f"{name} {number}" for number in count(first)), taken)


def unused(name: str, taken: Iterable[str]) -> str:
    """The name, or the first of "name 2", "name 3"… that is not taken."""
    return next(_free(chain([name], numbered(name, (), 2)), taken))
