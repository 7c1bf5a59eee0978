"""Shells, weed and other things of the shore that the Cups share."""

from random import Random

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import CORAL, FOAM, GOLD, JADE, LILAC, SAND, WHITE, dark, light, mix
from mvm_desktop.kit.land import sprig
from mvm_desktop.kit.patterns import scatter, spokes
from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    along,
    circle,
    curve,
    ellipse,
    lines,
    move,
    polar,
    poly,
    rect,
    ribbon,
    ring,
    scale,
    star,
    steps,
    union,
    wedge,
    weld,
)

PEARL = "#f3e9ea"


def scallop(
    c: Canvas, x: float, y: float, radius: float, colour: str = PEARL, angle: float = 0
) -> None:
    """A small shell with its hinge at (x, y)."""
    with c.at(x, y, radius / 50, angle):
        ribs = [circle(*polar((0, 0), 42, a), 9) for a in steps(215, 325, 6)]
        shell = union([wedge(0, 0, 44, 204, 336), *ribs, rect(-14, -8, 14, 3)])
        c.paint(shell, colour, rim=0, decor=[(spokes(0, 0, 8, 50, 4, 226, 314), dark(colour))])


def pearls(c: Canvas, string: Shape, size: float = 9, colour: str = WHITE) -> None:
    beads = [along(string, t) for t in steps(0, 1, int(string.length / size) + 1)]
    c.dots(beads, dark(LILAC, 0.6), size + 2)
    c.dots(beads, mix(colour, LILAC, 0.4), size)
    c.dots([(x - size * 0.1, y - size * 0.12) for x, y in beads], colour, size * 0.62)


def starfish(c: Canvas, x: float, y: float, radius: float) -> None:
    body = scale(star(x, y, radius, radius * 0.3, 5, -80), 1, 0.75, (x, y))
    c.paint(weld(body.buffer(radius * 0.1), radius * 0.2), CORAL, rim=0)
    arms = [polar((0, 0), radius * r, -80 + 72 * i) for i in range(5) for r in (0.25, 0.55)]
    c.dots([(x + u, y + v * 0.75) for u, v in arms], light(CORAL, 0.6), radius * 0.11)


def sea_fan(
    c: Canvas, x: float, y: float, height: float, colour: str = CORAL, lean: float = 0
) -> None:
    """Branching coral, rooted at (x, y)."""
    rng = Random(int(x + y))
    tips: list[tuple[Point, float]] = [((x, y), lean - 90)]
    for level in range(5):
        twigs, grown = [], []
        for root, angle in tips:
            for side in (-1, 1):
                way = angle + side * rng.uniform(10, 28)
                tip = polar(root, height * rng.uniform(0.18, 0.34) * 0.87**level, way)
                twigs.append(curve(root, polar(root, height * 0.08, angle), tip))
                grown.append((tip, way))
        c.stroke(lines(twigs), light(colour, level * 0.07), height * 0.055 * 0.76**level)
        tips = grown


def kelp(c: Canvas, x: float, y: float, height: float, colour: str, sway: float = 20) -> None:
    widths = (0.02, 0.08, 0.1, 0.09, 0.06, 0)
    knots = [
        (x + sway * (i % 2 + i * 0.25), y - height * i / 5, height * w)
        for i, w in enumerate(widths)
    ]
    c.fill(ribbon(*knots), colour)
    c.stroke(curve(*(k[:2] for k in knots)), light(colour, 0.18), 1.6)


def lily_pad(c: Canvas, x: float, y: float, radius: float) -> None:
    pad = ellipse(x, y, radius, radius * 0.32) - poly(
        (x, y), (x + radius * 0.3, y + radius), (x + radius * 1.2, y + radius * 0.8)
    )
    veins = scale(spokes(x, y, 0, radius * 0.85, 11), 1, 0.32, (x, y))
    c.paint(pad, JADE, width=1.6, depth=4, decor=[(veins, light(JADE, 0.25))])


def gleams(c: Canvas, area: Shape, colour: str = FOAM, count: int = 24) -> None:
    """Slivers of light on still water."""
    slivers = (
        scale(star(x, y, 1, 1, 2), 30 * (0.5 + i % 3 * 0.35), 1.8, (x, y))
        for i, (x, y) in enumerate(scatter(area, count, count))
    )
    c.fill(union(slivers), colour, 0.6)


def ringed_harbour(c: Canvas, x: float, y: float, radius: float) -> None:
    """The circular quays of Atlantis from above, with channels cut through them."""
    channels = spokes(0, 0, 0.4, 2, 3, 65, 425).buffer(0.035)
    for outer, inner in ((1, 0.87), (0.7, 0.57), (0.38, 0.001)):
        plan = ring(0, 0, inner * 100, outer * 100) - scale(channels, 100)
        quay = move(scale(plan, radius / 100, radius / 310), x, y)
        c.fill(move(quay, 0, radius * 0.025), dark(SAND, 0.45))
        c.fill(quay, SAND)
        c.fill(quay.buffer(-radius * 0.012), mix(SAND, JADE, 0.6))
        houses = scatter(quay.buffer(-2), int(radius * outer / 6), 1)
        blocks = union(rect(u - 4, v - 7 - u % 7, u + 4, v) for u, v in houses)
        c.fill(move(blocks, 3, 0), dark(SAND, 0.35))
        c.fill(blocks, light(SAND, 0.7))


def swag(c: Canvas, string: Shape, count: int, *colours: str, size: float = 12) -> None:
    """A garland of leaves and blossom."""
    sprig(c, string, size * 1.9)
    for i, t in enumerate(steps(0.05, 0.95, count)):
        x, y = along(string, t)
        bloom = union(
            circle(*polar((x, y), size * 0.55, a), size * 0.45) for a in range(0, 360, 72)
        )
        c.flat(bloom | circle(x, y, size * 0.5), colours[i % len(colours)], width=1.1)
        c.dots([(x, y)], GOLD, size * 0.5)
