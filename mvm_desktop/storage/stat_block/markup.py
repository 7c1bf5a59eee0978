"""Markdown, HTML and BBCode to plain words. What is struck out is gone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html.parser import HTMLParser

from markdown_it import MarkdownIt

from mvm_desktop.storage.stat_block.fields import heading
from mvm_desktop.storage.stat_block.punctuation import MARGIN, QUOTED, masked, unquoted

_BREAKS = "p|br|hr|div|li|[uod]l|d[td]|h[1-6]|tr|table|blockquote|pre|html|body"
_GONE = "s|del|strike|style|script|title"
_STYLES = "[biua]|em|strong|span|font|size|colou?r|center|code|url|img|mark|sub|sup|ins|o:p"
# Any other word in angle brackets is the user's own.
_TAG = re.compile(f"{_BREAKS}|{_GONE}|{_STYLES}|t[dh]|thead|tbody|col|colgroup|head|meta|link")
_PAGE = re.compile(rf"(?!\s*\|).*?[<\[](?:{_BREAKS})(?: [^<>]*+)?/?[>\]]", re.I)
_BBCODE = re.compile(rf"\[(/?(?:{_TAG.pattern}))(?:=[^\]]*+)?\]|\[/?(?:quote|list)\b[^\]]*\]", re.I)
_MARKDOWN = MarkdownIt("zero", {"html": True}).enable(
    ["emphasis", "strikethrough", "escape", "entity", "link", "image", "html_inline"]
)
_LIGATURES = dict(zip("ﬀﬁﬂﬃﬄ", ("ff", "fi", "fl", "ffi", "ffl"), strict=True))
_UNSEEN = dict.fromkeys("\xad\u200b\u200e\u200f\u2060\ufeff`", "")
_TYPESET = str.maketrans({**_LIGATURES, **_UNSEEN, "\xa0": " ", "\u202f": " "})


class _Words(HTMLParser):
    def __init__(self, quotations: Sequence[str] = ()) -> None:
        super().__init__()
        self.text, self.in_row = "", False
        self._quotations = dict(enumerate(quotations))
        self._gone: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not _TAG.fullmatch(tag):
            self.handle_data(self.get_starttag_text() or "")
        elif self._gone or re.fullmatch(_GONE, tag) or "line-through" in str(attrs):
            self._gone.append(tag)
        elif tag == "br" or (
            re.fullmatch(_BREAKS, tag) and self.text.rpartition("\n")[2].strip("• ")
        ):
            self.text += " " if self.in_row else "\n"
        self.in_row = self.in_row or tag == "tr"
        self.handle_data("• " if tag == "li" else "")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._gone:
            del self._gone[len(self._gone) - 1 - self._gone[::-1].index(tag) :]
        elif tag in ("td", "th") or (tag in ("b", "strong") and heading(self.text[-60:])):
            # A label in bold, like one in a table, needs no colon.
            self.text = self.text.rstrip(" ") + "\t"
        elif tag == "tr":
            self.text, self.in_row = self.text + "\n", False

    def handle_data(self, data: str) -> None:
        if not self._gone:
            # Chat programs take as bold some stars that Markdown leaves.
            data = data.replace("**", "").replace("\xa0", " ")
            self.text += data.lstrip(" ") if self.text.endswith(" ") else data

    def handle_pi(self, data: str) -> None:
        if not self._gone and data[:-1].isdecimal():
            self.text += self._quotations.get(int(data[:9].rstrip("?")), "")


def _as_html(text: str) -> str:
    return _BBCODE.sub(lambda tag: f"<{tag[1]}>" if tag[1] else "", text).replace("[*]", "• ")


def plain(line: str) -> str:
    """One line's words, at the same margin. A JSON string is left exactly as it is."""
    quotations: list[str] = []

    def set_aside(quote: re.Match[str]) -> str:
        quotations.append(quote[0])
        return quote[0] if unquoted(quote[0]) is None else f"<?{len(quotations) - 1}?>"

    text = re.sub(".\u0336", "", QUOTED.sub(set_aside, line)).translate(_TYPESET)
    if not re.search(r"[*_~\\&<\[]", text):
        return text.rstrip()
    rest = re.sub(r"\[spoiler[^\]]*\]|\[/spoiler\]|>!|!<", "||", text, flags=re.I)
    margin = "".join(MARGIN.findall(rest)[:1])
    words = _Words(quotations)
    words.feed(_MARKDOWN.renderInline(_as_html(rest[len(margin) :].removesuffix("\\"))))
    words.close()
    return margin + words.text.strip()


def unpaged(lines: Sequence[str]) -> Iterable[tuple[int, str]]:
    """The numbered lines of a text or, if it is laid out in tags, those that a browser shows."""
    if any(_PAGE.match(masked(each[:2000])) for each in lines[:2000] if "<" in each or "[" in each):
        return _shown(lines)
    return enumerate(lines, 1)


def _shown(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    page = _Words()
    for number, line in enumerate([*lines, "<p>"], 1):
        page.feed(f"{_as_html(line.strip())} ")
        *whole, page.text = page.text.split("\n")
        if not page.in_row and (page.text.strip("• ") or not line.strip()):
            whole, page.text = [*whole, page.text], ""
        yield from ((number, each.strip(" ")) for each in whole)
