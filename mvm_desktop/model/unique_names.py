"""Names that must differ from those already given."""

from collections.abc import Container, Iterator
from itertools import count


def numbered(name: str, taken: Container[str], first: int) -> Iterator[str]:
    """Those of "name 1", "name 2"… that are not taken. `taken` is casefolded."""
    names = (f"{name} {number}" for number in count(first))
    return (each for each in names if each.casefold() not in taken)


def unused(name: str, taken: Container[str]) -> str:
    """The name, or the first of "name 2", "name 3"… that is not taken. `taken` is casefolded."""
    return next(numbered(name, taken, 2)) if name.casefold() in taken else name
