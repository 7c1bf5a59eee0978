"""What the app refuses, and how it says so."""

from collections.abc import Iterable

MAX_SCORE = 999
MAX_TEXT = 50_000
MAX_FILE_BYTES = 20 * 2**20


class Refused(Exception):
    """An action or input that cannot be taken, with every reason in words for a player."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def refuse(problems: Iterable[str]) -> None:
    """Raise if there are any problems."""
    if found := tuple(problems):
        raise Refused(*found)


def text_problems(field: str, *texts: str) -> list[str]:
    return [
        f"{field} has {len(text):,} characters; the limit is {MAX_TEXT:,}."
        for text in texts
        if len(text) > MAX_TEXT
    ]


def score_problems(field: str, score: int, most: int = MAX_SCORE) -> list[str]:
    return [] if 0 <= score <= most else [f"{field} is {score}; it must be from 0 to {most}."]
