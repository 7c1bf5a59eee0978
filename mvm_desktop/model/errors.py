"""How the app says no."""

from collections.abc import Iterable


class Refused(Exception):
    """An action or input that cannot be taken, with every reason in words for a player."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def refuse(problems: Iterable[str]) -> None:
    """Raise if there are any problems."""
    if found := tuple(problems):
        raise Refused(*found)
