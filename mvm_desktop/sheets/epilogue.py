"""The epilogue in print: each character's card, arc and Finale."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF

from mvm_desktop.document.records import Records
from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.character import MAX_HEART, Character
from mvm_desktop.model.chronicle.entry import Kind
from mvm_desktop.model.errors import Refused
from mvm_desktop.model.heart import epilogue
from mvm_desktop.model.heart.arc import KINDS, Point, arc
from mvm_desktop.portraits.choosing import relit
from mvm_desktop.portraits.service import shared_service
from mvm_desktop.sheets import ornament
from mvm_desktop.sheets.flow import Flow
from mvm_desktop.sheets.page import Page, Press, polygon
from mvm_desktop.sheets.style import HEADING, SMALL, STORY, STRONG, WHITE

# The least and most height for one character, who share a page while they can.
HEIGHTS = 132, 230
GAP = 14
KEY = "A dot is a roll, a diamond a Pandora, and a star the Finale"


def _chart(page: Page, points: Sequence[Point], box: QRectF) -> None:
    inks, pitch = page.inks, box.width() / max(len(points) - 1, 1)

    def height(heart: int) -> float:
        return box.bottom() - box.height() * heart / MAX_HEART

    places = [QPointF(box.left() + pitch * n, height(p.heart)) for n, p in enumerate(points)]
    feet = [(places[-1].x(), box.bottom()), (box.left(), box.bottom())]
    page.shape(polygon([*((each.x(), each.y()) for each in places), *feet]), inks.wash)
    for heart, ink in ((0, inks.heartless), (5, inks.rule), (MAX_HEART, inks.heart)):
        page.rule(box.left(), box.right(), height(heart), ink, 0.4)
        page.text(str(heart), SMALL.right, box.left() - 20, height(heart) - 5, 14, inks.muted)
    ink = inks.heart if points[-1].heart >= points[0].heart else inks.heartless
    page.rules([QLineF(*ends) for ends in pairwise(places)], ink, 1.4)
    for point, place in zip(points, places, strict=True):
        kind, x, y = point.entry and point.entry.kind, place.x(), place.y()
        if kind is Kind.FINALE:
            page.shape(ornament.star(x, y, 6, 8, 0.5), inks.gold)
        elif kind is Kind.PANDORA:
            page.shape(ornament.diamond(x, y, 4), WHITE, ink, 1)
        else:
            page.shape(ornament.discs([(x, y)], min(2.2, pitch / 3)), ink)


def _relit_picture(who: Character) -> Generator[list[Page], None, bytes]:
    """In the light of their Heart, as on screen. Empty if the stored picture has to serve."""
    picture = b""
    if look := relit(who):
        with suppress(Refused):
            for picture in shared_service().poll_picture(look):
                if not picture:
                    yield []
    return picture


def _ending(
    flow: Flow, who: Character, picture: bytes, points: Sequence[Point], height: float
) -> None:
    assert who.heart
    flow.need(height)
    page, top, first_page = flow.page, flow.y, len(flow.pages)
    card = ornament.card_box(flow.left, top, height)
    page.picture(card, partial(page.press.art.own_card, who, picture))
    indent = card.width() + 14
    line = flow.take(20).adjusted(indent, 0, 0, 0)
    page.caption(who.name, HEADING.at(15), line.adjusted(0, 0, -140, 0), flow.inks.heading)
    page.caption(epilogue.summary(points), STRONG.right, line, flow.inks.heart)
    _chart(page, points, flow.take(height * 0.48).adjusted(indent + 18, 6, -6, -8))
    if who.heart.pandora:
        flow.write(f"Pandora: {who.heart.pandora}", SMALL, flow.inks.muted, indent)
    flow.write(epilogue.last_words(who), STORY.at(12), indent=indent)
    if len(flow.pages) == first_page:
        flow.y = max(flow.y, card.bottom())
    flow.y += GAP


def epilogue_pages(press: Press, campaign: Campaign, records: Records) -> Iterator[list[Page]]:
    """It yields as it goes, with the pages last."""
    flow = Flow(press, "Epilogue", KEY)
    told = epilogue.story_is_told(campaign)
    flow.banner(campaign.name, "Epilogue" if told else "The arcs so far", neon=True)
    leads, (least, most) = epilogue.leads(campaign), HEIGHTS
    height = max(least, min(flow.room / max(len(leads), 1) - GAP, most))
    for who in leads:
        picture = yield from _relit_picture(who)
        _ending(flow, who, picture, arc(who, records.entries(who=who.id, kinds=KINDS)), height)
        yield []
    yield flow.finish()
