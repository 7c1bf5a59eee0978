"""Markdown, HTML and BBCode to plain words. What is struck out is gone."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

import bbcode
from markdown_it import MarkdownIt

from mvm_desktop.model.errors import Refused
from mvm_desktop.model.limits import MAX_TEXT
from mvm_desktop.storage.stat_block.fields import BULLET, heading
from mvm_desktop.storage.stat_block.gm_text import MENTION
from mvm_desktop.storage.stat_block.punctuation import sealed

# A line this long is refused without being parsed. One line may hold many fields.
_HOPELESS = 40 * MAX_TEXT
TOO_LONG = f"the field here is far over the limit of {MAX_TEXT:,} characters."
_BREAKS = "p|br|hr|div|li|[uod]l|d[td]|h[1-6]|tr|table|blockquote|pre|section|html|body"
_GONE = "s|del|strike|style|script|title"
_STYLES = "[biua]|em|strong|span|font|size|colou?r|center|code|url|img|mark|su[bp]|ins|quote|list"
# Any other word in angle brackets is the user's own.
_TAG = re.compile(f"{_BREAKS}|{_GONE}|{_STYLES}|t[dh]|thead|tbody|col|colgroup|head|meta|link|o:p")
_LINE_END = re.compile(r"\r\n?|[\n\v\u2028]")
_PAGE = re.compile(rf"(?![\s|]|notes:).*?<(?:{_BREAKS})(?: [^<>]*+)?/?>", re.I)
_MARKDOWN = MarkdownIt("zero", {"html": True}).enable(["heading", "fence", "html_inline", "entity"])
_MARKDOWN.enable(["emphasis", "strikethrough", "escape", "link", "image"])
_FORUM_STYLES = "b i u s strike del color colour size font center code url img sub sup spoiler"
_BBCODE = bbcode.Parser(install_defaults=False)
for _name in f"{_FORUM_STYLES} quote list * ul ol li p br hr h1 h2 h3 table tr td th".split():
    _BBCODE.add_simple_formatter(_name, "")
_AS_TEXT = {"<*>": "• ", "</*>": "", "<spoiler>": "||", "</spoiler>": "||"}
# Struck letters, a form's blanks, and rules on either side of a heading.
_UNREAD = re.compile(r".\u0336|_{4,}+|^[-=~─━═]{2,}+ (?=.*[-=~─━═]$)|(?<=\w) [-=~─━═]{2,}+$")
# What the parsers do not know, or drop: Reddit's spoilers, comments, and a forum's private text.
_PRIVATE = re.compile(
    r"(?<!\S)>!(.{1,2000}?)!<|%%(.{1,2000}?)%%|<!--(?=\s)(.{1,2000}?)-->"
    r"|\[(private|hide|secret|gm)\b[^\]]{0,40}\](.{1,2000}?)\[/\4\]",
    re.I,
)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]]++)\]\]")
_LIGATURES = dict(zip("ﬀﬁﬂﬃﬄ", ("ff", "fi", "fl", "ffi", "ffl"), strict=True))
_UNSEEN = dict.fromkeys("\xad\u200b\u200e\u200f\u2060\ufeff", "")
_TYPESET = str.maketrans({**_LIGATURES, **_UNSEEN, "\xa0": " ", "\u202f": " "})


class _Page(HTMLParser):
    """The lines that a browser shows. Cells are parted by tabs."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._words: list[str] = []
        self._gone: list[str] = []
        self._in_row = False

    def end_line(self, even_if_empty: bool = False) -> None:
        if not self._in_row and (even_if_empty or "".join(self._words).strip("• ")):
            self.lines.append("".join(self._words).strip(" ").removeprefix("\t"))
            self._words = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not _TAG.fullmatch(tag):
            self.handle_data(self.get_starttag_text() or "")
        elif self._gone or re.fullmatch(_GONE, tag) or "line-through" in str(attrs):
            self._gone.append(tag)
        elif re.fullmatch(_BREAKS, tag):
            self._in_row = self._in_row and tag != "tr"
            self.end_line(even_if_empty=tag == "br")
            if not self._in_row and "secret" in (dict(attrs).get("class") or ""):
                self.lines.append("GM only")
            self._in_row = self._in_row or tag == "tr"
            self.handle_data("• " if tag == "li" else " ")
        elif tag in ("td", "th"):
            self._words.append("\t")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._gone:
            while self._gone.pop() != tag:
                pass
        elif tag in ("tr", "table"):
            self._in_row = False
            self.end_line()
        elif tag in ("b", "strong") and not self._in_row and heading("".join(self._words[-9:])):
            # A label in bold, like one in a table, needs no colon.
            self._words.append("\t")

    def handle_comment(self, data: str) -> None:
        # Other comments are left by the program that made the page.
        if MENTION.search(data):
            self.handle_data(f" ||{data.strip()}||")

    def handle_data(self, data: str) -> None:
        # Chat programs take as bold some stars that Markdown leaves.
        data = data.replace("**", "").replace("`", "").replace("\xa0", " ")
        data = data.lstrip(" ") if self._words and self._words[-1].endswith(" ") else data
        if data and not self._gone:
            self._words.append(data)


def _as_html(text: str) -> str:
    pieces, strikes = [], "[/s]" in text.lower()
    for kind, tag, _, written in _BBCODE.tokenize(text):
        html = f"</{tag}>" if kind == _BBCODE.TOKEN_TAG_END else f"<{tag}>"
        # Neither "friend[s]" nor "[I think]" holds a tag.
        is_text = not tag or (tag == "s" and not strikes) or (" " in written and "=" not in written)
        pieces.append(written if is_text else _AS_TEXT.get(html, html))
    # The parser raises on a "<![" that it does not know, but passes over a comment.
    return "".join(pieces).replace("<![", "<! [")


def plain(line: str) -> str:
    """One line's words, after the same margin and bullet, with its quotations sealed."""
    text = _UNREAD.sub("", sealed(line)).translate(_TYPESET)
    if not re.search(r"[*_~`#\\&<\[%]", text):
        return text.rstrip()
    text = _PRIVATE.sub(lambda found: f"||{found[found.lastindex or 0].strip()}||", text)
    text = _WIKI_LINK.sub(r"\1", text).removesuffix("\\")
    margin = re.findall(rf"^[\s>]*+(?:(?:{BULLET})\s++)?", text)[0]
    # One word after a fence is a language, but a chat program shows any more than that.
    words = text.removeprefix(margin).strip()
    page = _Page()
    page.feed(_MARKDOWN.render(_as_html(words.strip("`") if " " in words else words)))
    page.close()
    page.end_line()
    return sealed(margin + "\n".join(page.lines).strip())


def shown_lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines of a text or, if it is laid out in tags, those that a browser shows."""
    lines, page = _LINE_END.split(text), _Page()
    paged = any(_PAGE.match(_as_html(sealed(each))) for each in _LINE_END.split(text[:MAX_TEXT]))
    for number, line in enumerate([*lines, "</table>"] if paged else lines, 1):
        if len(line) > _HOPELESS:
            raise Refused(f"line {number}: {TOO_LONG}")
        if not paged:
            yield number, line
            continue
        page.feed(f"{_as_html(line.strip())} ")
        page.end_line(even_if_empty=not line.strip())
        yield from ((number, each) for each in page.lines)
        page.lines = []
