"""A sheet's Chariot sections: suits, attributes and relationships. None is a blank sheet's part."""

from PySide6.QtCore import QRectF

from mvm_desktop.model.cards import Suit
from mvm_desktop.model.character import Attribute, ChariotPart, Relationship, SimplePart
from mvm_desktop.model.chariot.ruleset.tables import Ruleset
from mvm_desktop.sheets import ornament
from mvm_desktop.sheets.flow import Flow
from mvm_desktop.sheets.ornament import HEADING_HEIGHT, chamfered, discs, inset, square
from mvm_desktop.sheets.page import Page, Point
from mvm_desktop.sheets.style import ASIDE, BODY, FIGURE, LABEL, SMALL, STRONG, WHITE

SUIT_INKS = {
    Suit.CUPS: ("#1e6381", "#9fd0de"),
    Suit.PENTACLES: ("#1e6356", "#a6d4b8"),
    Suit.SWORDS: ("#3c4b70", "#b9c3de"),
    Suit.WANDS: ("#a5372f", "#f2b29b"),
}
PIP = 10.2


def suit_inks(page: Page, suit: Suit) -> tuple[str, str]:
    """A strong ink and a pale one."""
    return (page.inks.text, page.inks.marked) if page.press.options.ink_saver else SUIT_INKS[suit]


def pips_in(room: float) -> int:
    return 5 * int((room + 4) / (5 * PIP + 3.5))


def pip_centres(x: float, y: float, room: float) -> list[Point]:
    """As many fives of pips as there is room for."""
    fives = pips_in(room) // 5
    gap = min(16, (room - 5 * PIP * fives) / max(1, fives - 1))
    return [(x + PIP * (n + 0.45) + gap * (n // 5), y) for n in range(5 * fives)]


def track(page: Page, x: float, y: float, room: float, score: int, inks: tuple[str, str]) -> None:
    """Pips, with the score tinted."""
    centres = pip_centres(x, y, room)
    # A tint would go stale as soon as the field beside it was changed.
    tinted = 0 if page.press.options.fillable else score
    page.shape(discs(centres[:tinted], 4.1), inks[1], inks[0], 0.7)
    page.shape(discs(centres[tinted:], 4.1), "", inks[0], 0.35)


def score_box(flow: Flow, name: str, score: int | None, box: QRectF, colour: str) -> None:
    """Empty for a pencil, or on a fillable sheet a field with the score."""
    flow.page.shape(chamfered(box), WHITE, colour, 0.9)
    if flow.press.options.fillable:
        text = "" if score is None else str(score)
        flow.slot(name, text, FIGURE.at(14), inset(box, 2), middle=True, field=True)


def medallion_frame(page: Page, box: QRectF) -> None:
    inks, cut = page.inks, box.width() * 0.29
    page.shape(chamfered(box, cut), inks.wash, inks.gold, 1)
    page.shape(chamfered(inset(box, 2), cut - 1.2), line=inks.gold, width=0.3)


def medallion(flow: Flow, name: str, score: int | None, box: QRectF) -> None:
    medallion_frame(flow.page, box)
    inks = flow.inks
    text, style = "" if score is None else str(score), FIGURE.at(round(box.width() * 0.54))
    flow.slot(name, text, style, inset(box, 3.5), inks.heading, middle=True, field=score is None)


def _suit(flow: Flow, rules: Ruleset, suit: Suit, score: int | None, box: QRectF) -> None:
    page, inks, y = flow.page, suit_inks(flow.page, suit), box.center().y() - 13
    x, room = box.left() + 31, box.width() - 31 - 36
    ornament.emblem(page, "suits", suit, square(box.left(), y, 26))
    printed = score is not None and not flow.press.options.fillable
    name = page.text(f"{suit} {score}" if printed else suit, STRONG.at(12), x, y - 1, room, inks[0])
    place = QRectF(name.right() + 6, y + 1.5, room - name.width() - 8, 11)
    flow.slot(suit, rules.suits.get(suit, ""), ASIDE.right, place, flow.inks.muted)
    track(page, x, y + 20, room, score or 0, inks)
    score_box(flow, suit, score, QRectF(box.right() - 31, y + 0.5, 31, 25), inks[0])


def _skills(part: ChariotPart | SimplePart | None) -> dict[str, int | None]:
    if isinstance(part, SimplePart):
        return {"Cards": part.cards, "Power": part.power}
    return {each: part.attributes.get(each) if part else None for each in Attribute}


def scores_side_by_side(flow: Flow, rules: Ruleset, part: ChariotPart | SimplePart | None) -> None:
    """Suits and attributes in little height, for a sheet that holds both games."""
    height = 128 + 10 * flow.tall
    box = flow.take(HEADING_HEIGHT + height - 2)
    page, top, split = flow.page, box.top() + HEADING_HEIGHT - 2, 288
    ornament.heading(page, "Suits", box.left(), box.top(), split, "Mark gains and losses")
    for row, suit in enumerate(Suit):
        place = QRectF(box.left(), top + height / 4 * row, split, height / 4)
        _suit(flow, rules, suit, part.suits.get(suit) if part else None, place)
    left, room = box.left() + split + 16, box.width() - split - 16
    title = "In contests" if isinstance(part, SimplePart) else "Attributes"
    ornament.heading(page, title, left, box.top(), room)
    for index, (name, score) in enumerate(_skills(part).items()):
        x, y = left + room / 3 * (index % 3), top + (height + 3) / 3 * (index // 3)
        medallion(flow, name, score, square(x + room / 6 - 14, y, 28))
        page.text(name, LABEL.at(9).centred, x, y + 28.5, room / 3, flow.inks.heading)


def scores_in_full(flow: Flow, rules: Ruleset, part: ChariotPart | None) -> None:
    flow.heading("Suits", "Mark gains and losses in pencil")
    for suit in Suit:
        _suit(
            flow, rules, suit, part.suits.get(suit) if part else None, flow.take(32 + 2 * flow.tall)
        )
    flow.y += 8
    flow.heading("Attributes", "Suit + attribute + card is your total", keep=111)
    box = flow.take(111)
    width = (box.width() + 8) / 3
    for index, attribute in enumerate(Attribute):
        x, y = box.left() + width * (index % 3), box.top() + 37 * (index // 3)
        medallion(flow, attribute, _skills(part)[attribute], square(x, y + 1, 32))
        flow.page.text(attribute, STRONG.at(11.5), x + 38, y, width - 46, flow.inks.heading)
        place = QRectF(x + 38, y + 13.5, width - 48, 20.5)
        flow.slot(attribute, rules.attributes.get(attribute, ""), ASIDE, place, flow.inks.muted)


def _relationship(
    flow: Flow, rules: Ruleset, number: int, person: Relationship | None, box: QRectF
) -> None:
    page, inks, top = flow.page, flow.inks, box.top()
    picture = ornament.card_box(box.left(), top, box.height())
    ornament.card(page, person.card if person else None, picture)
    x, room = picture.right() + 6, box.width() - picture.width() - 6
    title = person.card.name if person else f"Relationship {number}"
    if person and person.card.suit:
        page.text(title, STRONG.at(10), x, top - 1, room, suit_inks(page, person.card.suit)[0])
        place = QRectF(x, top + 11, room, 20)
        meaning = rules.courts.get(person.card, "")
        top += 11 + flow.slot(title, meaning, ASIDE.at(8), place, inks.muted)
    else:
        page.text("Card", SMALL, x, top + 5, room, inks.muted)
        flow.slot(f"{title}: card", "", BODY, QRectF(x + 20, top + 2, room - 20, 13), field=True)
        page.rule(x, x + room, top := top + 16, inks.rule, 0.4)
    name, note = (person.name, person.note.strip()) if person else ("", "")
    long = len(page.press.setter.lines(name[:200], STRONG.at(9), room)) > 1
    line = QRectF(x, top + 2, room, 20 if long else 14)
    flow.slot(f"{title}: name", name, STRONG.at(11), line, middle=True, field=True)
    page.rule(x, x + room, line.bottom(), inks.gold)
    rest = QRectF(x, line.bottom() + 1, room, box.bottom() - line.bottom())
    used = flow.slot(f"{title}: note", note, SMALL.at(8.5), rest, field=True)
    rest.setTop(rest.top() + used)
    if not page.press.options.fillable:
        ornament.ruled(page, rest, 13)


def relationships(flow: Flow, rules: Ruleset, part: ChariotPart | None, height: float) -> None:
    people: list[Relationship | None] = [None] * rules.relationships
    if part:
        people = [*part.relationships]
    if len(people) > 3:
        height = 52
    if people:
        hint = "Play one’s card for +1 to its suit"
        flow.heading("Relationships", hint, keep=height)
    for first in range(0, len(people), 3):
        row, box = people[first : first + 3], flow.take(height)
        width = (box.width() + 10) / len(row)
        for index, person in enumerate(row):
            place = QRectF(box.left() + width * index, box.top(), width - 10, height)
            _relationship(flow, rules, first + index + 1, person, place)
        flow.y += 8
