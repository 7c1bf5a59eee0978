"""Names that must differ from those already given."""

from collections.abc import Container
from itertools import count


def unused(name: str, taken: Container[str]) -> str:
    """The name, or the first of "name 2", "name 3"… that is not taken. `taken` is casefolded."""
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each.casefold() not in taken)
