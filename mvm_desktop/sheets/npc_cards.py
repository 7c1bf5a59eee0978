"""NPCs as cards for the GM to cut out, eight to a page."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import Character, ChariotPart, SimplePart
from mvm_desktop.sheets import ornament
from mvm_desktop.sheets.flow import Flow
from mvm_desktop.sheets.ornament import square
from mvm_desktop.sheets.page import Page, Press
from mvm_desktop.sheets.scores import medallion, score_box, suit_inks
from mvm_desktop.sheets.style import BODY, STORY, STRONG, Style

ROWS, COLUMNS = 4, 2
PER_PAGE = ROWS * COLUMNS
GAP = 9


def fits_a_card(who: Character) -> bool:
    """Whether a card has a place for all of this character, who then needs no sheet."""
    return who.npc and not who.heart and not isinstance(who.chariot, ChariotPart)


def _details(who: Character) -> str:
    """Whatever has no place of its own on the card."""
    lines = []
    if isinstance(part := who.chariot, ChariotPart):
        lines.append(
            ", ".join(f"{name}\N{NO-BREAK SPACE}{score}" for name, score in part.attributes.items())
        )
        origins = (who.description and f"{part.culture} {part.station}".strip(), part.fate)
        people = (f"{r.card} ({r.name})" if r.name else r.card.name for r in part.relationships)
        lines.append(" · ".join(filter(None, (*origins, *people))))
    lines.append(" · ".join(map(str, who.things)))
    if heart := who.heart:
        pandora = heart.pandora and f"Pandora: {heart.pandora}"
        facts = (f"Heart {heart.heart}", f"Plot points {heart.plot_points}", *heart.traits, pandora)
        lines.append(" · ".join(filter(None, facts)))
    return "\n".join(filter(None, (*lines, who.notes.strip())))


def _card(flow: Flow, who: Character, box: QRectF) -> None:
    page, inks, head = flow.page, flow.inks, QRectF(box)
    page.bookmarks.append((who.name, box.top()))
    page.shape(ornament.stepped(box), line=inks.gold, width=1.2)
    head.setHeight(height := 60 + 8 * flow.tall)
    picture = square(head.left() + 11, head.top() + 9, height - 18)
    ornament.masthead(page, head, picture.center(), towers=False)
    ornament.portrait(page, who, picture)
    x, room = picture.right() + 9, head.right() - picture.right() - 21
    place = QRectF(x, head.top() + 7, room, 22)
    flow.slot("Name", who.name, Style("title", 15), place, inks.title, middle=True)
    place = QRectF(x, head.top() + 28, room, 20)
    flow.slot(who.name, who.byline, STORY.at(9.5), place, inks.subtitle)
    inside = QRectF(box.left() + 10, head.bottom() + 5, box.width() - 20, 0)
    inside.setBottom(box.bottom() - 7)
    if who.chariot:
        width = inside.width() / 4
        for index, (suit, score) in enumerate(sorted(who.chariot.suits.items())):
            x, y, ink = inside.left() + width * index, inside.top(), suit_inks(page, suit)[0]
            text = suit if flow.press.options.fillable else f"{suit} {score}"
            page.text(text, STRONG.at(9).centred, x - 3, y, width + 6, ink)
            x += width / 2 - 24
            ornament.emblem(page, "suits", suit, square(x, y + 12, 21))
            score_box(flow, f"{who.name}: {suit}", score, QRectF(x + 23, y + 12, 25, 21), ink)
        inside.setTop(inside.top() + 38)
    if isinstance(part := who.chariot, SimplePart):
        for row, (name, score) in enumerate((("Power", part.power), ("Cards", part.cards))):
            x, y = inside.left() + 32 * row, inside.top() + 2
            medallion(flow, name, score, square(x + 1, y, 28))
            page.text(name, STRONG.at(9).centred, x - 2, y + 29, 34, inks.heading)
        inside.setLeft(inside.left() + 71)
    field = fits_a_card(who) and flow.press.options.fillable
    used = flow.slot(f"{who.name}: notes", _details(who), BODY.at(9.5), inside, field=field)
    inside.setTop(inside.top() + used)
    if not field:
        ornament.ruled(page, inside, 14)


def npc_cards(press: Press, campaign: Campaign, cast: Sequence[Character]) -> list[Page]:
    """A page of at most `PER_PAGE` cards, and then whatever did not fit on them."""
    flow = Flow(press, "NPC cards", campaign.name, bare=True)
    width = (flow.frame.width() + GAP) / COLUMNS
    height = (flow.frame.height() + GAP) / ROWS
    for index, who in enumerate(cast):
        row, column = divmod(index, COLUMNS)
        x, y = flow.frame.left() + width * column, flow.frame.top() + height * row
        _card(flow, who, QRectF(x, y, width - GAP, height - GAP))
    flow.y = flow.bottom
    return flow.finish()
