"""The chronicle as a book: scene by scene, with the cards that were played."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QRectF

from mvm_desktop.model.campaign import Campaign
from mvm_desktop.model.chronicle.entry import Entry, Kind, by_scene
from mvm_desktop.model.chronicle.evenings import evening_name
from mvm_desktop.sheets import ornament
from mvm_desktop.sheets.flow import Flow
from mvm_desktop.sheets.page import Page, Press
from mvm_desktop.sheets.style import BODY, LABEL, STORY, STRONG, Style

INDENT = 78
CARD_HEIGHT = 52
SCENE = Style("title", 17, "centre")
# The entries that open or close a passage of the story.
LANDMARKS = (Kind.CONTEST, Kind.ENDING, Kind.FINALE, Kind.PANDORA)


def _scene(flow: Flow, number: int, name: str, evening: str) -> None:
    flow.y += 8 if flow.y > flow.top else 0
    flow.need(130)
    label = f"Scene {number}" if number else ""
    flow.page.bookmarks.append((name, flow.y))
    kicker = "  ·  ".join(filter(None, (evening, "" if name == label else label)))
    flow.write(kicker.upper(), LABEL.at(9).centred, flow.inks.muted)
    flow.write(name, SCENE, flow.inks.heading)
    box, gold = flow.take(16), flow.inks.gold
    x, y = box.center().x(), box.top() + 6
    for way in (-1, 1):
        flow.page.rule(x + 10 * way, x + 150 * way, y - 1, gold, 0.8)
        flow.page.rule(x + 10 * way, x + 110 * way, y + 1.2, gold, 0.3)
    flow.page.shape(ornament.star(x, y, 6), gold)


def _entry(flow: Flow, entry: Entry) -> None:
    inks, text, narration = flow.inks, entry.text.strip(), entry.narration.strip()
    title = "" if entry.kind is Kind.SCENE else entry.title
    if not (title or text or narration):
        return
    flow.need(CARD_HEIGHT if entry.cards else 40)
    page, top, landmark = flow.page, flow.y, entry.kind in LANDMARKS
    cards = entry.cards
    for index, card in enumerate(cards):
        box = ornament.card_box(flow.left, top, CARD_HEIGHT)
        step = min(box.width() + 3, (INDENT - 12 - box.width()) / max(1, len(cards) - 1))
        box.moveRight(flow.left + INDENT - 12 - step * (len(cards) - 1 - index))
        ornament.card(page, card, box)
    if not cards and title:
        place = QRectF(flow.left, top + 1, INDENT - 12, 12)
        page.caption(entry.kind.upper(), LABEL.right, place, inks.muted)
    flow.write(title, Style("title", 11.5) if landmark else STRONG, inks.heading, INDENT)
    if entry.kind is Kind.FINALE:
        flow.write(text, STORY.at(12), inks.text, INDENT)
    else:
        flow.write(text, BODY.at(9.5), inks.muted if title else inks.text, INDENT)
    if narration:
        flow.y += 3
        flow.write(narration, STORY.at(11), indent=INDENT + 8, bar=True)
    if cards and flow.page is page:
        flow.y = max(flow.y, top + CARD_HEIGHT)
    flow.y += 8


def chronicle_pages(
    press: Press, campaign: Campaign, entries: Sequence[Entry], scenes: Mapping[int, str]
) -> Iterator[list[Page]]:
    """Yields each page as it is filled. `scenes` names them, by number."""
    flow = Flow(press, f"The chronicle of {campaign.name}", campaign.name)
    flow.banner(campaign.name, "The chronicle")
    evening = None
    for entry in by_scene(entries, scenes):
        if entry.kind is Kind.SCENE:
            when = evening_name(entry.evening) if entry.evening != evening else ""
            _scene(flow, entry.scene, entry.title, when)
            evening = entry.evening
        _entry(flow, entry)
        yield flow.filled()
    yield flow.finish()
