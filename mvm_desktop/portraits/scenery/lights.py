"""The light that follows Heart. It reprints the backdrop in other inks, as a wash would be mud."""

from dataclasses import replace

from mvm_desktop.kit.canvas import CARD, Canvas, Fill, Gradient, Mark, fade, radial
from mvm_desktop.kit.colours import (
    AMBER,
    CORAL,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    PALE,
    PEACH,
    SEA,
    SKY,
    WHITE,
    mix,
)
from mvm_desktop.kit.patterns import rings, scatter
from mvm_desktop.kit.shapes import circle, rect, star, steps, union
from mvm_desktop.kit.sky import halo, rays, stars
from mvm_desktop.portraits.geometry import HEAD_X, HEAD_Y
from mvm_desktop.portraits.scenery.motifs.wilds import crystal

# From shadow to highlight.
_INKS = {
    "cold": ("#03050f", "#081430", "#123560", "#2a6c9c", "#7cc4e4", "#e6f8ff"),
    "dusk": ("#0c0a28", "#281a5c", "#55308c", "#9a4c9e", "#dc86a8", "#fcd8cc"),
    "warm": ("#2a0c24", "#781c34", "#c4452f", "#ee8438", "#f9bd62", "#fff0c0"),
    "radiant": ("#b8481c", "#ec9420", "#f8bc38", "#fbd866", "#fff0ac", "#fffdf0"),
}
# A little of the land's own colour shows through.
_STRENGTH = 0.88
_HEAD = HEAD_X, HEAD_Y


def _reinked(colour: str, inks: tuple[str, ...]) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    level = (0.3 * red + 0.55 * green + 0.15 * blue) / 256 * (len(inks) - 1)
    return mix(colour, mix(inks[int(level)], inks[int(level) + 1], level % 1), _STRENGTH)


def _refilled(fill: Fill | None, inks: tuple[str, ...]) -> Fill | None:
    if isinstance(fill, Gradient):
        stops = tuple((at, _reinked(colour, inks), alpha) for at, colour, alpha in fill.stops)
        return replace(fill, stops=stops)
    return _reinked(fill, inks) if fill else None


def relit(mark: Mark, light: str) -> Mark:
    if inks := _INKS.get(light):
        return replace(mark, fill=_refilled(mark.fill, inks), pen=_refilled(mark.pen, inks))
    return mark


def draw_behind(c: Canvas, light: str) -> None:
    """Each light has a shape too, so that none is told by colour alone."""
    match light:
        case "cold":
            c.fill(star(*_HEAD, 262, 196, 18), fade(_HEAD, (HEAD_X, 1100), SKY), 0.4)
            c.fill(circle(*_HEAD, 192), radial(*_HEAD, 192, SKY, SEA, INK))
            c.stroke(rings(*_HEAD, 192), FOAM, 4)
        case "dusk":
            crescent = circle(*_HEAD, 232) - circle(HEAD_X + 22, HEAD_Y - 14, 222)
            c.fill(crescent, PEACH)
            stars(c, rect(28, 28, 672, 620) - circle(*_HEAD, 200), 50, colour=PEACH)
        case "warm":
            halo(c, *_HEAD, 300, PALE, opacity=0.17)
        case "radiant":
            rays(c, *_HEAD, WHITE, opacity=0.55)
            c.fill(star(*_HEAD, 290, 200, 24), radial(*_HEAD, 290, WHITE, WHITE, PALE))
            c.stroke(rings(*_HEAD, 178, 190), GOLD, 3)


def draw_in_front(c: Canvas, light: str) -> None:
    """Frost and shadow rise from the foot of a cold card, and sparks from a warm one."""
    air = rect(28, 28, 672, 1076) - circle(*_HEAD, 190)
    match light:
        case "cold":
            c.fill(CARD, fade((0, 1076), (0, 380), "#061c4c"), 0.65)
            for i, x in enumerate(steps(30, 670, 15)):
                height = 50 + abs(x - 350) * 0.42 + i % 3 * 26
                crystal(c, x, 1090, height, (350 - x) / 18, SKY)
            c.dots(scatter(air, 60, 1), FOAM, 4, 0.8)
        case "dusk":
            c.fill(CARD, fade((0, 1076), (0, 640), "#2c1470"), 0.55)
        case "warm":
            c.fill(CARD, fade((0, 1076), (0, 820), CORAL), 0.35)
            c.dots(scatter(air, 26, 2), AMBER, 13, 0.35)
            c.dots(scatter(air, 26, 2), PALE, 5)
        case "radiant":
            c.fill(CARD, fade((0, 1076), (0, 820), PALE), 0.45)
            c.fill(union(star(x, y, 10 + x % 12, 3, 4) for x, y in scatter(air, 20, 3)), WHITE)
        case _:
            c.fill(CARD, fade((0, 1076), (0, 820), NIGHT), 0.45)
