"""A recap as the pages of a book, with portraits and the cards that mattered."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF

from mvm_desktop.model.character import Character
from mvm_desktop.model.chronicle.entry import Face, Moment
from mvm_desktop.model.chronicle.recap import (
    MOST_CARDS,
    Aside,
    Heading,
    Opening,
    Outcome,
    Passage,
    Prose,
    Recap,
    Rival,
)
from mvm_desktop.sheets import ornament
from mvm_desktop.sheets.flow import Flow
from mvm_desktop.sheets.ornament import square
from mvm_desktop.sheets.page import Page, Press
from mvm_desktop.sheets.style import ASIDE, BODY, LABEL, STORY, STRONG, Style

FACE = 36
CARD = 54
INDENT = 44
# The room for "against", between the two sides.
MIDDLE = 52
MOST_FACES = 8
SCENE = Style("title", 16, "centre")
NOTE = BODY.at(9.5)
RESULT = Style("title", 12)


def _portrait(page: Page, face: Face, box: QRectF) -> None:
    ornament.portrait(page, Character(face.name, portrait=face.portrait, face=face.card), box)


def _party(flow: Flow, faces: Sequence[Face]) -> None:
    """They hang from the foot of the masthead."""
    flow.y -= FACE
    box, step = flow.take(FACE + 22), min(86, flow.width / len(faces))
    for index, face in enumerate(faces):
        x = box.center().x() + step * (index - len(faces) / 2)
        _portrait(flow.page, face, square(x + (step - FACE) / 2 - 3, box.top(), FACE + 6))
        name = QRectF(x, box.top() + FACE + 11, step - 2, 11)
        flow.page.caption(face.name, LABEL.centred, name, flow.inks.heading)


def _rival_lines(rival: Rival, side: int) -> list[tuple[str, Style]]:
    styles = (STRONG, STORY) if side else (STRONG.right, STORY.right)
    return list(zip((rival.name, rival.stakes), styles, strict=True))


def _words_height(flow: Flow, opening: Opening) -> float:
    """Of the names and stakes side by side, or 0 if they are too long to be set so."""
    sides = (_rival_lines(rival, side) for side, rival in enumerate(opening.rivals))
    indent = (flow.width + MIDDLE) / 2
    height = max(sum(flow.height_of(*line, indent) for line in each) for each in sides)
    return height if height < 120 else 0


def _least_height(flow: Flow, passage: Passage | None, following: Passage | None = None) -> float:
    """How much of it must be on one page. An opening keeps some of what is `following`."""
    match passage:
        case Opening():
            own = FACE + 17 + _words_height(flow, passage) + (NOTE.leading if passage.things else 0)
            return own + _least_height(flow, following)
        case Outcome():
            return 44 + (CARD + 7 if passage.cards else 0)
        case Aside():
            return 42
    return 2 * BODY.leading


def _heading(flow: Flow, heading: Heading, keep: float) -> None:
    inks, label = flow.inks, f"Scene {heading.scene}"
    numbered = heading.scene and heading.name != label
    kicker = "  ·  ".join(filter(None, (heading.evening, label if numbered else "")))
    flow.y += 4 if flow.y > flow.top else 0
    flow.need(LABEL.leading + SCENE.leading + 5 + keep)
    flow.page.bookmarks.append((heading.name, flow.y))
    flow.write(kicker.upper(), LABEL.centred, inks.muted)
    flow.write(heading.name, SCENE, inks.heading)
    lines = flow.press.setter.lines(heading.name or " ", SCENE, flow.width)
    half = max(line.width for line in lines) / 2
    x, y, edge = flow.left + flow.width / 2, flow.y - SCENE.leading / 2, flow.width / 2
    for way in (-1, 1) if half < edge - 40 else ():
        flow.page.shape(ornament.star(x + way * (half + 14), y, 5), inks.gold)
        flow.page.rule(x + way * (half + 24), x + way * edge, y - 1, inks.gold, 0.8)
        flow.page.rule(x + way * (half + 24), x + way * edge, y + 1.2, inks.gold, 0.3)


def _opening(flow: Flow, opening: Opening, following: Passage | None) -> None:
    """The sides face each other across the middle of the page."""
    room, inks = (flow.width - MIDDLE) / 2, flow.inks
    sides = [_rival_lines(rival, side) for side, rival in enumerate(opening.rivals)]
    words = _words_height(flow, opening)
    flow.need(_least_height(flow, opening, following))
    flow.y += 4
    box, page = flow.take(FACE + 5), flow.page
    centre = box.center().x()
    page.caption("against", STORY.centred, box.adjusted(0, 0, 0, -5), inks.muted)
    for side, rival in enumerate(opening.rivals):
        faces = rival.faces[:MOST_FACES]
        step = min(FACE + 7, (room - FACE) / max(1, len(faces) - 1))
        across = FACE + step * (len(faces) - 1)
        left = centre + MIDDLE / 2 + 2 if side else centre - MIDDLE / 2 - 2 - across
        for index, face in enumerate(faces):
            _portrait(page, face, square(left + step * index, box.top(), FACE))
    for side, lines in enumerate(sides):
        x, y = centre + MIDDLE / 2 if side else flow.left, flow.y
        for (text, style), colour in zip(lines, (inks.heading, inks.text), strict=True):
            if words:
                y = page.text(text, style, x, y, room, colour).bottom()
            else:
                flow.write(text, style.centred, colour)
    flow.y += words
    flow.write(opening.things, NOTE.centred, inks.muted)
    flow.y += 2


def _cards(flow: Flow, moments: Sequence[Moment]) -> None:
    box, page, step = flow.take(CARD + 7), flow.page, flow.width / MOST_CARDS
    for index, moment in enumerate(moments):
        x = box.center().x() + step * (index - len(moments) / 2)
        ornament.card(page, moment.card, card := ornament.card_box(x, box.top(), CARD))
        words = QRectF(card.right() + 6, box.top() + 4, step - card.width() - 12, 11)
        page.caption(moment.card.name, STRONG.at(9), words, flow.inks.heading)
        words.setRect(words.x(), words.bottom(), words.width(), CARD - 12)
        flow.slot(moment.card.name, moment.text, ASIDE.at(9), words, flow.inks.muted)


def _outcome(flow: Flow, outcome: Outcome) -> None:
    flow.need(_least_height(flow, outcome))
    flow.y += 2
    if outcome.cards:
        _cards(flow, outcome.cards)
    flow.write(outcome.title, RESULT.centred, flow.inks.heading)
    flow.write(outcome.text, NOTE.centred)
    flow.write(outcome.changes, NOTE.at(8.5).centred, flow.inks.muted)
    flow.y += 3


def _aside(flow: Flow, aside: Aside) -> None:
    flow.need(_least_height(flow, aside))
    page, top, height = flow.page, flow.y, 0
    if aside.card:
        ornament.card(page, aside.card, ornament.card_box(flow.left + 8, top, height := 40))
    elif aside.face:
        _portrait(page, aside.face, square(flow.left + 8, top + 3, 23))
        height = 28
    if not (aside.text or aside.story):
        flow.y += 8 if height else 0
    flow.write(aside.title, STRONG.at(10), flow.inks.heading, INDENT)
    flow.write(aside.text if aside.card else "", NOTE, flow.inks.muted, INDENT)
    flow.write(aside.story, STORY, indent=INDENT)
    flow.write("" if aside.card else aside.text, NOTE, flow.inks.muted, INDENT)
    if flow.page is page:
        flow.y = max(flow.y, top + height)


def recap_pages(press: Press, name: str, recap: Recap) -> Iterator[list[Page]]:
    """Yields each page as it is filled. `name` is the campaign's."""
    flow = Flow(press, name, recap.when or name)
    flow.banner(name, recap.when or "The story so far")
    if 0 < len(recap.party) <= MOST_FACES:
        _party(flow, recap.party)
    passages = recap.passages
    for passage, following, after in zip_longest(passages, passages[1:], passages[2:]):
        match passage:
            case Heading():
                _heading(flow, passage, _least_height(flow, following, after))
            case Opening():
                _opening(flow, passage, following)
            case Prose():
                flow.write(passage.text)
            case Outcome():
                _outcome(flow, passage)
            case Aside():
                _aside(flow, passage)
        flow.y += 5
        yield flow.filled()
    yield flow.finish()
