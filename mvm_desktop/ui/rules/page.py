"""Topics of the reference, set as one scrolling page."""

import re
from collections.abc import Sequence
from html import escape
from itertools import groupby

from PySide6.QtCore import QUrl
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QTextBrowser

from mvm_desktop.decks.pictures import card_size
from mvm_desktop.model.cards import Card
from mvm_desktop.sheets.fonts import TITLE_FACE
from mvm_desktop.ui import theme
from mvm_desktop.ui.context import Context
from mvm_desktop.ui.rules.reference import Mark, Passage, Phrase, Topic
from mvm_desktop.ui.widgets.pictures import emblem

# A group may paste a whole chapter as a description; the editor shows all of it.
LONGEST = 2000
TONES = {Mark.DESIGNER: "", Mark.LATER: "aqua", Mark.HOUSE: "coral", Mark.YOURS: "neon"}


class Page(QTextBrowser):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._card, self._emblem = theme.scaled(108), theme.scaled(64)
        self._sought: re.Pattern[str] | None = None
        self.setAccessibleName("Rules text")
        self.setOpenLinks(False)
        self.document().setDocumentMargin(theme.scaled(20))

    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap:
        group, _, which = QUrl(name).path().partition("/")
        if group == "cards":
            return self._context.pictures.pixmap(
                Card.named(which), self._card, self.devicePixelRatioF()
            )
        return emblem(group, which, self._emblem, self.devicePixelRatioF())

    def _text(self, text: str) -> str:
        colours = theme.colours()
        text = text if len(text) <= LONGEST else f"{text[:LONGEST]}…"
        pieces = list(map(escape, self._sought.split(text) if self._sought else [text]))
        lit = f'<span style="background: {colours.fill}; color: {colours.on_fill}">'
        pieces[1::2] = [f"{lit}{each}</span>" for each in pieces[1::2]]
        return "".join(pieces).replace("\n", "<br>")

    def _phrase(self, phrase: Phrase) -> str:
        if phrase.mark is Mark.DESIGNER:
            return self._text(phrase.text)
        colours = theme.colours()
        look = (
            f"color: {getattr(colours, TONES[phrase.mark])}; background: {colours.raised}; "
            f"font-size: {theme.scaled(14)}px; font-weight: bold"
        )
        badge = f'<span style="{look}">&nbsp;{phrase.mark.upper()}&nbsp;</span>'
        # Inside the full stop, so that it is plain which sentence it marks.
        text = phrase.text.removesuffix(".")
        return f"{self._text(text)}&nbsp;{badge}{phrase.text[len(text) :]}"

    def _pictures(self, passage: Passage) -> str:
        size, name = card_size(self._card), passage.heading.text
        shown = [(f"cards/{card}", card.name, size.width(), self._card) for card in passage.cards]
        if not shown and passage.emblems:
            path = f"{passage.emblems}/{name}"
            if not emblem(passage.emblems, name, self._emblem, self.devicePixelRatioF()).isNull():
                shown = [(path, name, self._emblem, self._emblem)]
        images = "&nbsp;".join(
            f'<img src="picture:{escape(path)}" alt="{escape(alt)}" width={wide} height={tall}>'
            for path, alt, wide, tall in shown
        )
        width = sum(wide + theme.scaled(5) for _, _, wide, _ in shown) + theme.scaled(10)
        return f'<td width={width} valign="middle">{images}</td>' if shown else ""

    def _passage(self, passage: Passage) -> str:
        look = f"color: {theme.colours().gold}; font-size: {theme.scaled(19)}px; font-weight: bold"
        heading = f'<div style="{look}">{self._phrase(passage.heading)}</div>'
        lines = "".join(
            f'<div style="line-height: 112%">{" ".join(map(self._phrase, line))}</div>'
            for line in passage.lines
        )
        words = f'<td valign="middle">{heading}{lines}</td>'
        return (
            f'<table width="100%" cellspacing=0><tr>{self._pictures(passage)}{words}</tr></table>'
        )

    def _topic(self, topic: Topic, size: int) -> str:
        look = f"font-family: '{TITLE_FACE}'; font-size: {size}px; color: {theme.colours().gold}"
        rows, gap = [], theme.scaled(11)
        for brief, run in groupby(topic.passages, lambda each: each.brief):
            span = 'width="50%"' if brief else "colspan=2"
            cells = [
                f'<td {span} style="padding: 0 {gap}px {gap}px 0">{self._passage(each)}</td>'
                for each in run
            ]
            step = 2 if brief else 1
            rows += [
                f"<tr>{''.join(cells[at : at + step])}</tr>" for at in range(0, len(cells), step)
            ]
        title = f'<p style="{look}; margin: 0; line-height: 130%">{escape(topic.title)}</p>'
        return f'{title}<table width="100%" cellspacing=0>{"".join(rows)}</table>'

    def show_topics(self, topics: Sequence[Topic], sought: Sequence[str] = ()) -> None:
        # Lighting up every "a" would only hide the text.
        lit = [re.escape(word) for word in sorted(sought, key=len, reverse=True) if len(word) > 1]
        self._sought = re.compile(f"({'|'.join(lit)})", re.I) if lit else None
        # The style sheet's font has old-style figures, in which 0 and 1 look like letters.
        font = theme.font()
        font.setPixelSize(theme.scaled(17))
        self.document().setDefaultFont(font)
        size = theme.scaled(22 if sought else 30)
        self.setHtml("".join(self._topic(each, size) for each in topics))
