"""The character sheet."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QPointF, QRectF

from mvm_desktop.model.campaign import Campaign, Game
from mvm_desktop.model.cards import Card
from mvm_desktop.model.character import Character, ChariotPart
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.model.text import listed
from mvm_desktop.model.things import Thing
from mvm_desktop.sheets import heart, ornament, scores
from mvm_desktop.sheets.flow import Flow
from mvm_desktop.sheets.ornament import HEADING_HEIGHT, chamfered, square
from mvm_desktop.sheets.page import Page, Press
from mvm_desktop.sheets.rules_text import REMINDERS
from mvm_desktop.sheets.style import ASIDE, BODY, LABEL, SMALL, STORY, WHITE, Style

NOTE_LINE = 15


def _masthead(
    flow: Flow, who: Character | None, games: Collection[Game], cards: Collection[Card | None]
) -> None:
    page, inks, box = flow.page, flow.inks, QRectF(flow.frame)
    box.setHeight(height := (108 if len(games) > 1 else 114) + 12 * flow.tall)
    picture = square(box.left() + 15, box.top() + 13, height - 26)
    ornament.masthead(page, box, picture.center(), neon=[*games] == [Game.MAIN_VOID_MAIN])
    ornament.portrait(page, who, picture)
    for index, card in enumerate(cards):
        across = box.right() - 14 - height * (0.71 - 0.44 * index)
        page.turn(QPointF(across, box.center().y()), 10 * index - 5)
        place = ornament.card_box(0, 0, height - 20)
        ornament.card(page, card, place.translated(-place.center()))
        page.release()
    x, top = picture.right() + 16, box.top() + (height - 104) * 0.45
    room = box.right() - (height + 20 if cards else 18) - x
    kicker = "  ·  ".join([*games, *(["Retired"] if who and who.retired else [])]).upper()
    page.text(kicker, LABEL, x, top + 11, room, inks.subtitle)
    name, style = QRectF(x, top + 22, room, 38), Style("title", 30)
    if who is None:
        page.shape(chamfered(name.adjusted(0, 4, 0, 4)), WHITE, inks.gold)
        page.text("Name", SMALL, x + 6, top + 27, room, inks.muted)
        flow.slot("Name", "", style.at(18), name.adjusted(6, 14, -6, 2), field=True)
    else:
        flow.slot("Name", who.name, style, name, inks.title, middle=True, least=10)
        place = QRectF(x, top + 59, room, 20)
        flow.slot("Description", who.byline, STORY.at(12.5), place, inks.subtitle)
    flow.y = box.bottom() + 10


def _origins(flow: Flow, rules: Ruleset, part: ChariotPart | None) -> None:
    """Culture, Station and Fate, with a line to write on for any that is not yet chosen."""
    page, inks, box = flow.page, flow.inks, flow.take(36)
    culture, station, fate = (part.culture, part.station, part.fate) if part else ("", "", "")
    x, top = box.left(), box.top()
    for label, name, width in (
        ("Culture", culture, 122),
        ("Station", station, 108),
        ("Fate", fate, box.width() - 230),
    ):
        ornament.emblem(page, f"{label.lower()}s", name, square(x, top + 2, 30))
        left, room = x + 35, width - 35 - (0 if label == "Fate" else 8)
        row = rules.fate(fate) if label == "Fate" else None
        y = top - 1 if row and row.boon else top + 4
        cards = listed(part.fate_cards) if part and label == "Fate" else ""
        kicker = f"{label.upper()} · {cards}" if cards else label.upper()
        flow.slot(label, kicker, LABEL, QRectF(left, y, room, 10), inks.muted)
        line = QRectF(left, y + 9, room, 16 if row else 20)
        style = Style("title", 12.5)
        flow.slot(label, name, style, line, inks.heading, middle=bool(row), field=not name)
        if not name:
            page.rule(left, left + room, line.bottom(), inks.rule, 0.4)
        elif row:
            place = QRectF(left, y + 24.5, room, 11.5)
            flow.slot("Boon", row.boon, ASIDE.at(9.5), place, inks.text)
        x += width
    flow.y += 7 + 3 * flow.tall


def _reminders(games: Collection[Game]) -> list[tuple[str, str]]:
    """Two columns: one for each game, or both for the only one."""
    if len(games) > 1:
        return [REMINDERS[game][0] for game in games]
    return [column for game in games for column in REMINDERS[game][1:]]


def _reminder_height(flow: Flow, games: Collection[Game]) -> float:
    indent = (flow.width + 28) / 2
    return max(flow.height_of(text, SMALL, indent) for _, text in _reminders(games)) + 19


def _reminder(flow: Flow, games: Collection[Game], box: QRectF) -> None:
    page, room = flow.page, (box.width() - 28) / 2
    page.shape(chamfered(box), flow.inks.wash, flow.inks.rule, 0.4)
    for index, (title, text) in enumerate(_reminders(games)):
        x, y = box.left() + 8 + index * (room + 12), box.top() + 4.5
        y = page.text(title.upper(), LABEL, x, y, room, flow.inks.heading).bottom()
        page.text(text, SMALL, x, y, room)


def _things(flow: Flow, things: Iterable[Thing]) -> None:
    flow.heading("Things", "Their adds go on a total", keep=BODY.leading)
    flow.y -= 3
    flow.write("  ·  ".join(map(str, things)), BODY.at(10))
    flow.y += 4


def _notes(flow: Flow, text: str, below: float) -> None:
    """They take whatever room is left, keeping `below` free."""
    least = HEADING_HEIGHT + NOTE_LINE + below
    flow.catch_up(flow.room - (least if text else below))
    if not text and flow.room < least:
        return
    flow.need(least)
    flow.heading("Notes", keep=0)
    box = flow.take(flow.room - below).adjusted(0, -3, 0, 0)
    if flow.press.options.fillable:
        flow.page.shape(chamfered(box), line=flow.inks.rule, width=0.4)
        box.adjust(5, 2, -5, -2)
    used = flow.slot("Notes", text, BODY, box, field=True, least=9)
    box.setTop(box.top() + used)
    # Typing would not follow ruled lines.
    if not flow.press.options.fillable:
        ornament.ruled(flow.page, box, NOTE_LINE)


def _sheet(
    press: Press, campaign: Campaign, who: Character | None, games: Collection[Game]
) -> list[Page]:
    rules, part = campaign.ruleset, who.chariot if who else None
    full = part if isinstance(part, ChariotPart) else None
    detailed = Game.CHARIOT in games and part is full
    flow = Flow(press, who.name if who else f"Blank sheet: {listed(games)}", campaign.name)
    blanks = [None, None] if detailed else []
    cards: Collection[Card | None] = full.fate_cards[:2] if full else blanks
    _masthead(flow, who, games, cards)
    if detailed:
        _origins(flow, rules, full)
    if detailed and len(games) == 1:
        scores.scores_in_full(flow, rules, full)
    elif Game.CHARIOT in games:
        scores.scores_side_by_side(flow, rules, part)
    flow.y += 7 + 2 * flow.tall
    if detailed:
        scores.relationships(flow, rules, full, (76 if len(games) == 1 else 70) + 10 * flow.tall)
    if Game.MAIN_VOID_MAIN in games:
        section = heart.heart_in_full if len(games) == 1 else heart.heart_in_brief
        section(flow, who.heart if who else None)
        flow.y += 8
    if who and who.things:
        _things(flow, who.things)
    notes = who.notes.strip() if who else ""
    if who and who.heart and who.heart.finale:
        notes = f"{notes}\nFinale: {who.heart.finale.strip()}"
    height = _reminder_height(flow, games) if games else 0
    _notes(flow, notes, height + 7)
    if games:
        flow.y += 7
        _reminder(flow, games, flow.take(height))
    return flow.finish()


def character_sheet(press: Press, campaign: Campaign, who: Character) -> list[Page]:
    parts = ((Game.CHARIOT, who.chariot), (Game.MAIN_VOID_MAIN, who.heart))
    return _sheet(press, campaign, who, [game for game, part in parts if part])


def blank_sheet(press: Press, campaign: Campaign, games: Collection[Game]) -> list[Page]:
    return _sheet(press, campaign, None, [game for game in Game if game in games])
