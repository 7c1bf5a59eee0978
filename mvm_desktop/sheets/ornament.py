"""The deck's Art Deco, for the page: stepped frames, sunbursts, towers, waves and cards."""

from collections.abc import Iterable
from functools import lru_cache, partial
from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath

from mvm_desktop.decks.deck import ASPECT
from mvm_desktop.decks.pictures import CORNER
from mvm_desktop.model.cards import RANK_NAMES, Card
from mvm_desktop.model.character import Character
from mvm_desktop.sheets.page import Page, Point, polygon
from mvm_desktop.sheets.style import ASIDE, HEADING, SMALL, SMALLEST, WHITE, Style

HEADING_HEIGHT = 20
# The skyline, as each tower's width and height.
TOWERS = ((22, 9), (14, 17), (30, 12), (12, 22), (20, 8), (34, 16), (13, 11), (18, 20), (26, 7))


def inset(box: QRectF, by: float) -> QRectF:
    return box.adjusted(by, by, -by, -by)


def square(x: float, y: float, side: float) -> QRectF:
    return QRectF(x, y, side, side)


def _cornered(box: QRectF, corner: list[Point], flat: bool = False) -> QPainterPath:
    """A box with one figure, given for the top left, at each corner. `flat` spares the foot."""
    foot: list[Point] = [(0, 0)] if flat else corner
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    return polygon(
        [(left + x, top + y) for x, y in corner]
        + [(right - x, top + y) for x, y in corner[::-1]]
        + [(right - x, bottom - y) for x, y in foot]
        + [(left + x, bottom - y) for x, y in foot[::-1]]
    )


def chamfered(box: QRectF, cut: float = 4) -> QPainterPath:
    return _cornered(box, [(0, cut), (cut, 0)])


def stepped(box: QRectF, flat: bool = False) -> QPainterPath:
    return _cornered(box, [(0, 8), (4, 8), (4, 4), (8, 4), (8, 0)], flat)


def star(x: float, y: float, radius: float, points: int = 4, waist: float = 0.36) -> QPainterPath:
    turns = ((n * pi / points, waist if n % 2 else 1) for n in range(2 * points))
    return polygon((x + radius * r * sin(turn), y - radius * r * cos(turn)) for turn, r in turns)


def diamond(x: float, y: float, radius: float) -> QPainterPath:
    return polygon([(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)])


def discs(centres: Iterable[Point], radius: float) -> QPainterPath:
    path = QPainterPath()
    for x, y in centres:
        path.addEllipse(QPointF(x, y), radius, radius)
    return path


def rays(x: float, y: float, near: float, far: float, count: int) -> list[QLineF]:
    ways = ((cos(2 * pi * n / count), sin(2 * pi * n / count)) for n in range(count))
    return [QLineF(x + near * dx, y + near * dy, x + far * dx, y + far * dy) for dx, dy in ways]


@lru_cache(maxsize=4)
def _sunburst(x: float, y: float, box: tuple[float, float, float, float]) -> list[QPainterPath]:
    """Cut to the box, and in several paths: Qt takes fifty times as long to smooth it whole."""
    (within := QPainterPath()).addRect(QRectF(*box))
    reach, paths = box[2], [QPainterPath() for _ in range(8)]
    for ray in range(32):
        turns = ((2 * ray + side) * pi / 32 for side in (-0.5, 0.5))
        tips = [(x + reach * cos(turn), y + reach * sin(turn)) for turn in turns]
        paths[ray % len(paths)].addPath(polygon([(x, y), *tips]).intersected(within))
    return paths


def _skyline(left: float, right: float, ground: float) -> QPainterPath:
    points, x, index = [(left, ground + 20)], left, 0
    while x < right:
        width, height = TOWERS[index % len(TOWERS)]
        rise = [(0, 0), (0, 0.5), (0.18, 0.5), (0.18, 0.78), (0.36, 0.78), (0.36, 1)]
        outline = [
            *rise,
            *([(0.5, 1.35)] if width < 15 else []),
            *((1 - a, b) for a, b in rise[::-1]),
        ]
        points += [(x + across * width, ground - up * height) for across, up in outline]
        x, index = x + width + 3, index + 1
    return polygon([*points, (x, ground + 20)])


def _waves(left: float, right: float, level: float) -> QPainterPath:
    path = QPainterPath(QPointF(left, level + 20))
    path.lineTo(left, level)
    while left < right:
        path.quadTo(left + 8, level + 7, left + 16, level)
        left += 16
    path.lineTo(left, level + 20)
    return path


def masthead(
    page: Page, box: QRectF, sun: QPointF, neon: bool = False, towers: bool = True
) -> None:
    """A ground for a title: the campaign's own place, or Atlantis, in `neon` if asked."""
    inks, outline, inner = page.inks, stepped(box, True), stepped(inset(box, 3), True)
    left, right, bottom = box.left(), box.right(), box.bottom()
    night, ray, city, sea = (
        ("#1c1133", "#2b1745", "#4a2150", "#8f2a78")
        if neon and inks.night
        else (inks.night, inks.ray, inks.city, inks.sea)
    )
    page.shape(outline, night or WHITE)
    page.clip(outline if night else inner)
    for path in _sunburst(sun.x(), sun.y(), (left, box.top(), box.width(), box.height())):
        page.shape(path, ray)
    if not page.press.art.place:
        if towers:
            page.shape(_skyline(left - 4, right, bottom - 9), city, "" if city else inks.rule, 0.4)
        page.shape(_waves(left, right, bottom - 11), sea or WHITE, "" if sea else inks.muted, 0.4)
        page.shape(_waves(left - 8, right, bottom - 6), night)
    elif night:
        page.picture(box, partial(page.press.art.skyline, box.width(), box.height()))
    page.release()
    page.shape(outline, line=inks.gold, width=1.2)
    page.shape(inner, line=inks.title, width=0.4)


def frame(page: Page, box: QRectF) -> None:
    page.shape(stepped(box), line=page.inks.gold, width=1.2)
    page.shape(stepped(inset(box, 3)), line=page.inks.gold, width=0.35)


def footer(page: Page, box: QRectF, left: str, right: str) -> None:
    """Two captions and a star, along the foot of a frame."""
    top, half = box.bottom() - 16, box.width() / 2 - 26
    page.caption(left, SMALL, QRectF(box.left() + 14, top, half, 11), page.inks.muted)
    place = QRectF(box.right() - 14 - half, top, half, 11)
    page.caption(right, SMALL.right, place, page.inks.muted)
    page.shape(star(box.center().x(), top + 5.5, 4.5), page.inks.gold)


def heading(
    page: Page, text: str, x: float, y: float, room: float, hint: str = "", colour: str = ""
) -> None:
    """A section's title, with a double rule that runs to a hint at the right."""
    inks, middle, end = page.inks, y + 7.5, x + room
    page.shape(diamond(x + 3.5, middle, 3.5), colour or inks.gold)
    start = page.text(text, HEADING, x + 11, y, room - 11, colour or inks.heading).right() + 7
    if hint:
        end -= page.text(hint, ASIDE.right, x, y + 2.2, room, inks.muted).width() + 6
    if start < end:
        page.rule(start, end, middle - 1, inks.gold, 0.8)
        page.rule(start, end, middle + 1.2, inks.gold, 0.3)


def ruled(page: Page, box: QRectF, step: float) -> None:
    """Lines to write on."""
    levels = (box.top() + step * n for n in range(1, int(box.height() / step + 0.01) + 1))
    page.rules([QLineF(box.left(), y, box.right(), y) for y in levels], page.inks.rule, 0.4)


def emblem(page: Page, group: str, name: str, box: QRectF) -> None:
    """A star stands in for a name that has no emblem."""
    art, x, y, radius = page.press.art, box.center().x(), box.center().y(), box.width() / 2
    if art.has_emblem(group, name):
        page.picture(box, partial(art.emblem, group, name, radius > 25))
    else:
        page.shape(discs([(x, y)], radius - 0.5), page.inks.night, page.inks.gold, 1)
        page.shape(star(x, y, radius * 0.68, 8, 0.45), page.inks.title)


def card_box(x: float, y: float, height: float) -> QRectF:
    return QRectF(x, y, height * ASPECT, height)


def card(page: Page, shown: Card | None, box: QRectF) -> None:
    """A card, in line alone for the ink saver. None is an empty place for one."""
    outline, inks, radius = QPainterPath(), page.inks, box.height() * CORNER * 1.4
    outline.addRoundedRect(box, radius, radius)
    if shown and not page.press.options.ink_saver:
        page.clip(outline)
        page.picture(box, partial(page.press.art.card, shown, box.height()))
        page.release()
        page.shape(outline, line=inks.gold)
        return
    x, y, width = box.center().x(), box.center().y(), box.width()
    page.shape(outline, inks.wash or WHITE, inks.gold, 0.7)
    page.shape(chamfered(inset(box, width * 0.07), width * 0.08), line=inks.gold, width=0.3)
    if shown is None:
        page.shape(star(x, y, width * 0.2, 8, 0.45), line=inks.rule)
        return
    y += width * 0.2
    page.rules(rays(x, y, width * 0.32, width * 0.4, 24), inks.muted, 0.3)
    if shown.suit:
        emblem(page, "suits", shown.suit, square(x - width * 0.28, y - width * 0.28, width * 0.56))
    else:
        page.shape(star(x, y, width * 0.28, 8, 0.42), inks.text)
    rank = RANK_NAMES[shown.rank - 1] if shown.suit else str(shown.rank)
    index = "Kn" if rank == "Knight" else rank if rank.isdigit() else rank[0]
    style = Style("bold", max(SMALLEST, round(width * 0.32)), "centre")
    page.text(index, style, box.x(), box.y() + width * 0.2, width)


def portrait(page: Page, who: Character | None, box: QRectF) -> None:
    """Their portrait, else the heart of their card, else a star. None leaves room to draw one."""
    art, inks, cut = page.press.art, page.inks, box.width() * 0.11
    outline, x, y = chamfered(box, cut), box.center().x(), box.center().y()
    page.shape(chamfered(inset(box, -2.5), cut + 1.5), inks.night or WHITE, inks.title, 0.4)
    page.shape(outline, inks.ray if who else inks.wash)
    if who:
        page.rules(rays(x, y, box.width() * 0.33, box.width() * 0.42, 32), inks.gold, 0.4)
        page.shape(star(x, y, box.width() * 0.3, 8, 0.42), inks.night and inks.title, inks.gold)
        page.clip(outline)
        if who.portrait:
            page.picture(box, partial(art.portrait, who.portrait, box.width()))
        elif who.face:
            page.picture(box, art.face(who.face, box.width() > 60))
        page.release()
    page.shape(outline, line=inks.title, width=1)
