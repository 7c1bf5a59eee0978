"""What surrounds the words of a pasted line: bold marks, bullets, quotation marks, brackets."""

import json
import re
from collections.abc import Iterator

_TAG = (
    r"[\[<]/?(?:b|i|u|em|strong|p|br|li|ul|h[1-6]|div|span|size|color|font|center|quote|code|list"
    r"|\*)(?:[ =][^\]>]{0,80})?/?[\]>]"
)
_UNSEEN = r"[\u200b\u2060\ufeff]"
_BULLET = r"[-–—+•·▪◦‣●○■]|\*(?=\s)|\[\*\]|<li>|\d{1,2}[.)](?=\s)"
# Markdown, BBCode and HTML.
MARK = rf"\*++|_++|`++|~~|{_UNSEEN}|{_TAG}"
GAP = rf"(?:\s|{MARK})*+"

MARGIN = re.compile(r"[\s>]*")
BULLET = re.compile(rf"[\s>]*+(?:{_BULLET})")
LEAD = re.compile(rf"(?:[\s>#|]|{_BULLET}|{MARK})*+", re.I)
MARKS = re.compile(MARK, re.I)
# A rule, a code fence or the line under a table's head.
ORNAMENT = re.compile(rf"\s*+```\w*+\s*|(?:[-=~#>|+:—–•·─━═\s]|{MARK})*+", re.I)

_PREFIX = re.compile(rf"(?:[\s>|]|#++(?!\d)|{_BULLET})*+")
_STRONG = re.compile(rf"\*\*++|__++|`++|~~|{_UNSEEN}|{_TAG}", re.I)
_EMPHASIS = re.compile(r"(?<![\w*])([*_])(?=\S)([^*_]++)\1(?![\w*])")
_QUOTED = re.compile(r'(?<![^\s(\[:])"(?:[^"\\]|\\.)*+"')
_BRACKET = re.compile(r"[()\[\]]")


def unmarked(text: str) -> str:
    """The text without bold or italic marks. Anything in quotation marks is left alone."""
    pieces, start = [], 0
    for quote in (*_QUOTED.finditer(text), None):
        between = text[start : quote.start() if quote else None]
        pieces += [_EMPHASIS.sub(r"\2", _STRONG.sub("", between)), quote[0] if quote else ""]
        start = quote.end() if quote else 0
    return "".join(pieces).strip()


def bare(line: str) -> str:
    """A line's words, without its bullet, heading or quotation marks."""
    return unmarked(_PREFIX.sub("", unmarked(line), count=1).rstrip("\\|# \t"))


def masked(text: str) -> str:
    """The text with the inside of each quotation blanked, so that a search cannot land there."""
    return _QUOTED.sub(lambda quote: '"' * len(quote[0]), text)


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
    return json.dumps(text, ensure_ascii=False)


def unquoted(text: str) -> str | None:
    """What `quoted` was given, if the text is one quotation and nothing more."""
    try:
        return str(json.loads(text)) if _QUOTED.fullmatch(text) else None
    except ValueError:
        return None


def literal(text: str) -> str:
    return unquoted(text) or text
