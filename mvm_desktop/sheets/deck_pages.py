"""The deck as print-and-play: pages of faces, each followed by its backs."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF

from mvm_desktop.model.cards import DECK, Card
from mvm_desktop.model.character import Character
from mvm_desktop.sheets import ornament
from mvm_desktop.sheets.page import Page, Press
from mvm_desktop.sheets.style import COLOUR, MM, SMALL, Style

WIDTH, HEIGHT = 70 * MM, 120 * MM
BLEED, CROP_MARK = 1.5 * MM, 3 * MM
ACROSS = DOWN = 2


def _in_line(page: Page, card: Card | None, box: QRectF) -> None:
    """A card for the ink saver. The back is the same upside down."""
    inks, x, y = page.inks, box.center().x(), box.center().y()
    if card:
        ornament.card(page, card, ornament.inset(box, 8))
        style = Style("title", 13, "centre")
        page.text(card.name, style, box.left(), box.bottom() - 48, box.width())
        return
    ornament.frame(page, ornament.inset(box, 12))
    page.rules(ornament.rays(x, y, 52, 72, 48), inks.muted, 0.4)
    page.shape(ornament.discs([(x, y)], 47), line=inks.text)
    for offset, radius in ((0, 42), (-112, 16), (112, 16)):
        page.shape(ornament.star(x, y + offset, radius, 8, 0.42), line=inks.text)


def _page(press: Press, cards: Sequence[Card | Character | None], caption: str) -> Page:
    page, rows = Page(press), -(-len(cards) // ACROSS)
    # The grid is centred, so that backs printed on the other side lie behind the faces.
    grid = QRectF(0, 0, ACROSS * WIDTH, DOWN * HEIGHT)
    grid.moveCenter(press.area.center())
    grid.setHeight(rows * HEIGHT)
    outer = ornament.inset(grid, -BLEED)
    if not press.options.ink_saver:
        page.shape(ornament.chamfered(outer, 0), COLOUR.text)
    for index, card in enumerate(cards):
        row, column = divmod(index, ACROSS)
        box = QRectF(grid.left() + column * WIDTH, grid.top() + row * HEIGHT, WIDTH, HEIGHT)
        if isinstance(card, Character):
            page.picture(box, partial(press.art.own_card, card))
        elif press.options.ink_saver:
            _in_line(page, card, box)
        else:
            page.picture(box, partial(press.art.full_card, card))
    marks, ends = [], ornament.inset(outer, -CROP_MARK)
    for x in (grid.left() + column * WIDTH for column in range(ACROSS + 1)):
        marks += [
            QLineF(x, ends.top(), x, outer.top()),
            QLineF(x, outer.bottom(), x, ends.bottom()),
        ]
    for y in (grid.top() + row * HEIGHT for row in range(rows + 1)):
        marks += [
            QLineF(ends.left(), y, outer.left(), y),
            QLineF(outer.right(), y, ends.right(), y),
        ]
    page.rules(marks, "#000000", 0.4)
    page.turn(QPointF(ends.left() - 16, press.area.center().y()), -90)
    page.text(caption, SMALL.centred, -HEIGHT, 0, 2 * HEIGHT, page.inks.muted)
    page.release()
    return page


def deck_pages(press: Press) -> Iterator[list[Page]]:
    advice = "Print at 100%, on both sides, turning on the long edge. Cards are 70 × 120 mm."
    for number, first in enumerate(range(0, len(DECK), ACROSS * DOWN), 1):
        cards = DECK[first : first + ACROSS * DOWN]
        title = f"{cards[0]} to {cards[-1]}"
        faces = _page(press, cards, f"Sheet {number}: {title}. {advice}")
        faces.bookmarks.append((title, 0))
        yield [faces, _page(press, [None] * len(cards), f"Sheet {number}: backs")]


def own_card_pages(press: Press, cast: Sequence[Character]) -> Iterator[list[Page]]:
    """Characters' own cards, at the size of the deck's."""
    for first in range(0, len(cast), ACROSS * DOWN):
        people = cast[first : first + ACROSS * DOWN]
        yield [_page(press, people, "Print at 100%. Cards are 70 × 120 mm.")]
