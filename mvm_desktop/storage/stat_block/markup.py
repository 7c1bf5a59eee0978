"""Markdown, HTML and BBCode to plain words. What is struck out is gone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html.parser import HTMLParser

from markdown_it import MarkdownIt

from mvm_desktop.model.limits import MAX_TEXT
from mvm_desktop.storage.stat_block.fields import heading
from mvm_desktop.storage.stat_block.punctuation import MARGIN, QUOTED, masked, unquoted

# A line this long is refused before the rest is read. One line may hold many fields.
HOPELESS = 40 * MAX_TEXT
_CHUNK = 10_000
_BREAKS = "p|br|hr|div|li|[uod]l|d[td]|h[1-6]|tr|table|blockquote|pre|html|body"
_GONE = "s|del|strike|style|script|title"
_STYLES = "[biua]|em|strong|span|font|size|colou?r|center|code|url|img|mark|sub|sup|ins|o:p"
# Any other word in angle brackets is the user's own.
_TAG = re.compile(f"{_BREAKS}|{_GONE}|{_STYLES}|t[dh]|thead|tbody|col|colgroup|head|meta|link")
_PAGE = re.compile(rf"(?![\s|]|notes:).*?[<\[](?:{_BREAKS})(?: [^<>]*+)?/?[>\]]", re.I)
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
        self.text, self.in_row, self._in_cell = "", False, False
        self._quotations = dict(enumerate(quotations))
        self._gone: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # A row or a cell need not have been closed.
        if self.in_row and (tag == "tr" or (tag in ("td", "th") and self._in_cell)):
            self.handle_endtag(tag)
        self._in_cell = self._in_cell or tag in ("td", "th")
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
        elif tag in ("td", "th") or (
            tag in ("b", "strong") and not self.in_row and heading(self.text[-60:])
        ):
            # A label in bold, like one in a table, needs no colon.
            self.text = self.text.rstrip(" ") + "\t"
            self._in_cell = self._in_cell and tag not in ("td", "th")
        elif self.in_row and tag in ("tr", "table"):
            self.text, self.in_row, self._in_cell = self.text + "\n", False, False

    def handle_data(self, data: str) -> None:
        if not self._gone:
            # Chat programs take as bold some stars that Markdown leaves.
            data = data.replace("**", "").replace("\xa0", " ")
            self.text += data.lstrip(" ") if self.text.endswith(" ") else data

    def handle_pi(self, data: str) -> None:
        if not self._gone and data[:-1].isdecimal():
            self.text += self._quotations.get(int(data[:9].rstrip("?")), "")


def _as_html(text: str) -> str:
    def tag(code: re.Match[str]) -> str:
        # Having "friend[s]" strikes nothing out.
        if code[1] == "s" and "[/s]" not in text:
            return code[0]
        return f"<{code[1]}>" if code[1] else ""

    # The parser raises on a "<![" that it does not know, but passes over a comment.
    return _BBCODE.sub(tag, text).replace("[*]", "• ").replace("<![", "<! [")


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
    if any(_PAGE.match(masked(each[:2000])) for each in lines[:2000]):
        return _shown(lines)
    return enumerate(lines, 1)


def _shown(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    page = _Words()
    for number, line in enumerate([*lines, "</table>"], 1):
        html = f"{_as_html(line.strip())} "
        # A whole page may stand on one line.
        for end in range(_CHUNK, len(html) + _CHUNK, _CHUNK):
            page.feed(html[end - _CHUNK : end])
            *whole, page.text = page.text.split("\n")
            ended = end >= len(html) and (page.text.strip("• ") or not line.strip())
            if (ended and not page.in_row) or len(page.text) > HOPELESS:
                whole, page.text = [*whole, page.text], ""
            yield from ((number, each.strip(" ")) for each in whole)
