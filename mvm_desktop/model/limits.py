"""How large a score, a text or a file may be."""

MAX_SCORE = 999
MAX_TEXT = 50_000
MAX_FILE_BYTES = 20 * 2**20
# A character file carries pictures: this is room for some thousands of characters.
MAX_CHARACTER_FILE_BYTES = 2 * 2**30


def text_problems(field: str, *texts: str) -> list[str]:
    return [
        f"{field} has {len(text):,} characters; the limit is {MAX_TEXT:,}."
        for text in texts
        if len(text) > MAX_TEXT
    ]


def adds_problems(field: str, adds: int) -> list[str]:
    if abs(adds) <= MAX_SCORE:
        return []
    return [f"{field} is {adds}; it must be from −{MAX_SCORE} to {MAX_SCORE}."]


def score_problems(field: str, score: int, most: int = MAX_SCORE) -> list[str]:
    return [] if 0 <= score <= most else [f"{field} is {score}; it must be from 0 to {most}."]
