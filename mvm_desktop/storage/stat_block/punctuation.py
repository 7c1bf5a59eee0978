"""Quotations and brackets, inside which a separator separates nothing."""

import json
import re
from contextlib import suppress
from itertools import pairwise

# A sealed byte is a lone surrogate, which is in no real text and means nothing to any pattern.
_SEAL = 0xD800
_SEALED = re.compile("[\ud800-\ud8ff]+")
_QUOTATION = re.compile(r'(?<![^\s(\[:])"((?:[^"\\\ud800-\udfff]|\\[^\ud800-\udfff])*+)"')
_INNERMOST = r"[(\[][^()\[\]]*+[)\]]"
BRACKETS = rf"[(\[](?:[^()\[\]]|{_INNERMOST})*+[)\]]"


def sealed(text: str) -> str:
    """With the inside of each quotation hidden, so that it is not taken for markup or a label."""

    def seal(quotation: re.Match[str]) -> str:
        return '"' + "".join(chr(_SEAL + byte) for byte in quotation[1].encode()) + '"'

    return _QUOTATION.sub(seal, text)


def unsealed(text: str) -> str:
    return _SEALED.sub(
        lambda run: bytes(ord(c) - _SEAL for c in run[0]).decode(errors="ignore"), text
    )


def literal(text: str) -> str:
    """The text unsealed or, if it is one JSON string and nothing more, that string's value."""
    if _QUOTATION.fullmatch(text := unsealed(text)):
        with suppress(ValueError):
            return str(json.loads(text)) or text
    return text


def split(separator: str, text: str) -> list[str]:
    """The pieces between separators that are not in brackets."""
    found = re.finditer(rf"({BRACKETS})|{separator}", text, re.I)
    cuts = [each.span() for each in found if not each[1]]
    pieces = pairwise([(0, 0), *cuts, (len(text), len(text))])
    return list(filter(None, (text[start:end].strip() for (_, start), (end, _) in pieces)))
