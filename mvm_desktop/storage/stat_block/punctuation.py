"""What surrounds the words of a line once its markup is gone: bullets, quotations, brackets."""

import json
import re
from collections.abc import Iterator

# Word's bullets are a letter before a tab, or private characters of its symbol fonts.
_BULLET = (
    r"\[[ x]\] |[-–—+*•·‣⁃§■-◿☐-☒✓-❧➔-➾→\uf000-\uf0ff]|o(?=\t)"
    r"|(?:\d{1,2}[.)]|[a-z]\)|[a-z]\.(?=\t))\s"
)
MARGIN = re.compile(r"[\s>]*")
BULLET = re.compile(rf"[\s>]*+(?:{_BULLET})")
# Before a label there may be emoji too.
LEAD = re.compile(rf'(?:{_BULLET}|:\w+:|\|(?!\|)|[^\w"“(\[|])*+')
# A rule, a code fence or the line under a table's head.
ORNAMENT = re.compile(r"[\s>]*+```\w*+\s*|[-=~#>|+:—–•·─━═*_\s]*+")
QUOTED = re.compile(r'(?<![^\s(\[:])"(?:[^"\\]|\\.)*+"')
_PREFIX = re.compile(rf"(?:[\s>|]|#++(?!\d)|{_BULLET})*+")
_BRACKET = re.compile(r"[()\[\]]")


def bare(line: str) -> str:
    """A line's words, without its bullet, heading or quotation marks."""
    return _PREFIX.sub("", line, count=1).rstrip("| \t").removesuffix(" #").strip()


def masked(text: str) -> str:
    """The text with the inside of each quotation blanked, so that a search cannot land there."""
    return QUOTED.sub(lambda quote: '"' * len(quote[0]), text)


def outside_brackets(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    text = masked(text)
    depth = seen = 0
    for found in pattern.finditer(text):
        for bracket in _BRACKET.findall(text, seen, found.start()):
            depth = depth + 1 if bracket in "([" else max(0, depth - 1)
        seen = found.start()
        if not depth:
            yield found


def split(pattern: re.Pattern[str], text: str) -> list[str]:
    """The pieces between separators that are in neither brackets nor quotation marks."""
    cuts = [0, *(at for found in outside_brackets(pattern, text) for at in found.span()), len(text)]
    pieces = (text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return [piece for piece in pieces if piece]


def quoted(text: str) -> str:
    """A JSON string, for a value that would otherwise be misread."""
    return json.dumps(text, ensure_ascii=False).replace("\u2028", "\\u2028")


def unquoted(text: str) -> str | None:
    """What `quoted` was given, if the text is one quotation and nothing more."""
    try:
        return str(json.loads(text)) if QUOTED.fullmatch(text) else None
    except ValueError:
        return None


def literal(text: str) -> str:
    return unquoted(text) or text
