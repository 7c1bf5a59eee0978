"""A sheet's Main Void Main sections. None is a blank sheet's part."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from mvm_desktop.model.character import MAX_HEART, Declaration, HeartPart
from mvm_desktop.model.creation.draft import TRAITS
from mvm_desktop.model.heart.roll import percent
from mvm_desktop.sheets import ornament
from mvm_desktop.sheets.flow import Flow
from mvm_desktop.sheets.ornament import chamfered, diamond, inset, square
from mvm_desktop.sheets.page import Page
from mvm_desktop.sheets.scores import pips_in, score_box, track
from mvm_desktop.sheets.style import BODY, FIGURE, LABEL, SMALL, STORY, STRONG, WHITE, Inks


def _ink_at(inks: Inks, step: int) -> QColor:
    cold, warm, share = QColor(inks.heartless), QColor(inks.heart), step / MAX_HEART
    ends = ((cold.red(), warm.red()), (cold.green(), warm.green()), (cold.blue(), warm.blue()))
    red, green, blue = (round(a + (b - a) * share) for a, b in ends)
    return QColor(red, green, blue)


def heart_track(page: Page, heart: int | None, box: QRectF, side: float) -> None:
    """The steps from 0 to 10, each `side` across, over a line of captions."""
    inks, y = page.inks, box.top() + side / 2
    pitch = (box.width() - side) / MAX_HEART
    page.rule(box.left() + side, box.right() - side, y - 1.1, inks.gold, 0.8)
    page.rule(box.left() + side, box.right() - side, y + 1.1, inks.gold, 0.3)
    for step in range(MAX_HEART + 1):
        place, ink = square(box.left() + pitch * step, box.top(), side), _ink_at(inks, step).name()
        here, x = step == heart, place.center().x()
        if step in (0, MAX_HEART):
            outline = ornament.star(x, y, side * 0.58, 8, 0.74)
        else:
            outline = chamfered(inset(place, 1), side * 0.27)
        page.shape(outline, inks.marked if here else WHITE, ink, 1.8 if here else 0.7)
        style = FIGURE.at(round(side * 0.5))
        page.text(str(step), style, place.left(), y - style.leading / 2, side, ink)
    below, left, room = box.top() + side + 3, box.left(), box.width()
    cold, warm = "Finale ← Heartlessness: roll over", "Heart: roll equal or under → Finale"
    if room < 240:
        cold, warm = "← Heartlessness: over", "Heart: equal or under →"
    page.text(cold, LABEL.at(8.5), left, below, room, inks.heartless)
    page.text(warm, LABEL.at(8.5).right, left, below, room, inks.heart)


def heart_chances(page: Page, box: QRectF, side: float) -> None:
    """The chance on one die at each step, to go under a track as wide as `box`."""
    inks, pitch = page.inks, (box.width() - side) / MAX_HEART
    for row, declaration in enumerate(Declaration):
        name, ink = ("Heartless", inks.heartless) if row else ("Heart", inks.heart)
        y = box.top() + 2 + 14 * row
        page.rule(box.left(), box.right(), y - 1, inks.rule, 0.25)
        page.text(name, LABEL.at(9), box.left(), y + 0.5, 50, ink)
        for heart in range(1, MAX_HEART):
            chance = percent(heart, declaration)
            page.text(chance, BODY.at(9.5).centred, box.left() + pitch * heart, y, side, ink)


def _heart(flow: Flow, part: HeartPart | None, side: float) -> None:
    fillable = flow.press.options.fillable
    heart = part.heart if part and not fillable else None
    hint = "One d10. A success moves Heart 1, and earns a plot point"
    if part and part.finale_pending:
        hint = "The Finale is waiting: no more Heart rolls"
    flow.heading("Heart" if heart is None else f"Heart {heart}", hint, side + 84, flow.inks.heart)
    box = flow.take(side + 16)
    heart_track(flow.page, heart, box.adjusted(2, 0, -44, 0), side)
    place = QRectF(box.right() - 31, box.top() + side / 2 - 12.5, 31, 25)
    score_box(flow, "Heart", part.heart if part else None, place, flow.inks.heart)


def _traits(flow: Flow, part: HeartPart | None, box: QRectF, size: float) -> None:
    given = list(part.traits) if part else []
    # Any past the third share its line.
    traits = [*given[: TRAITS - 1], "; ".join(given[TRAITS - 1 :])] if given else []
    step = box.height() / TRAITS
    for index, trait in enumerate([*traits, "", "", ""][:TRAITS]):
        line = QRectF(box.left() + 10, box.top() + step * index, box.width() - 10, step)
        flow.page.shape(diamond(box.left() + 3.5, line.center().y(), 2.2), flow.inks.heart)
        flow.slot(f"Trait {index + 1}", trait, BODY.at(size), line, middle=True, field=not trait)
    ornament.ruled(flow.page, box, step)


def _pandora(flow: Flow, part: HeartPart | None, box: QRectF, size: float) -> None:
    text = part.pandora if part else ""
    flow.page.shape(chamfered(box), flow.inks.wash, flow.inks.gold, 0.5)
    style = STORY.at(size).centred
    flow.slot("Pandora", text, style, box.adjusted(7, 3, -7, -3), middle=True, field=not text)


def _plot_points(flow: Flow, part: HeartPart | None, box: QRectF, rows: int) -> None:
    page, inks, points = flow.page, flow.inks, part.plot_points if part else None
    place = QRectF(box.right() - 31, box.top() + 1, 31, 25)
    score_box(flow, "Plot points", points, place, inks.heart)
    room = box.width() - 35
    for row in range(rows):
        y, left = box.top() + 19.5 + 12 * row - 6 * rows, (points or 0) - row * pips_in(room)
        track(page, box.left(), y, room, max(0, left), (inks.heart, inks.marked))


def _plot_title(flow: Flow, part: HeartPart | None) -> str:
    printed = part and not flow.press.options.fillable
    return f"Plot points {part.plot_points}" if part and printed else "Plot points"


def heart_in_brief(flow: Flow, part: HeartPart | None) -> None:
    _heart(flow, part, 24)
    # Wordy traits get two lines each.
    traits_given = part.traits if part else ()
    wordy = len(traits_given) > TRAITS or any(len(each) > 55 for each in traits_given)
    flow.y += 3 * flow.tall
    box = flow.take(74 if wordy else 59 + 3 * flow.tall)
    page, inks, top, height = flow.page, flow.inks, box.top() + 14, box.height() - 14
    traits = QRectF(box.left(), top, box.width() * 0.43, height)
    plot = QRectF(box.right() - 88, top, 88, height)
    pandora = QRectF(traits.right() + 12, top, plot.left() - traits.right() - 24, height)
    titles = (("Traits", traits), ("Pandora", pandora), (_plot_title(flow, part), plot))
    for title, place in titles:
        page.text(title, STRONG, place.left(), box.top(), place.width(), inks.heart)
    _traits(flow, part, traits, 10.5)
    _pandora(flow, part, pandora, 11.5)
    _plot_points(flow, part, plot, 2)
    page.text("Spend 3 to reroll", SMALL, plot.left(), top + 31, plot.width(), inks.muted)


def heart_in_full(flow: Flow, part: HeartPart | None) -> None:
    flow.y += 4
    _heart(flow, part, 33)
    heart_chances(flow.page, flow.take(30).adjusted(2, 0, -44, 0), 33)
    flow.y += 12
    flow.heading("Traits", "Name one that applies to reroll a failure", 78, flow.inks.heart)
    _traits(flow, part, flow.take(78).translated(0, -4), 13.5)
    flow.y += 10
    flow.heading("Pandora", "The trouble that keeps coming back", 54, flow.inks.heart)
    _pandora(flow, part, flow.take(54), 15)
    flow.y += 14
    hint = "Spend 3 to reroll, or give them away"
    flow.heading(_plot_title(flow, part), hint, colour=flow.inks.heart)
    _plot_points(flow, part, flow.take(32), 1)
