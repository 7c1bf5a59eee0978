"""Cities of concrete and neon, and their wars. Things stand on the middle of their foot."""

from itertools import pairwise
from random import Random

from shapely import get_coordinates

from mvm_desktop.kit.canvas import Canvas, fade, vertical
from mvm_desktop.kit.colours import AMBER, INK, PALE, WHITE, mix
from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    along,
    arch,
    between,
    both,
    circle,
    curve,
    line,
    lines,
    move,
    path,
    place,
    polar,
    poly,
    rect,
    steps,
    trace,
    union,
)

PINK = "#ff3d9a"
CYAN = "#2ee6f0"
ACID = "#b6f24a"
PURPLE = "#7a2fd6"
MIDNIGHT = "#120a30"

# The letters of no language, 20 across.
_GLYPHS = (
    "M-9 -8 L9 -8 L9 9 M-9 1 L2 1 L-5 9",
    "M0 -10 L0 10 M-9 -4 L9 -4 M-9 9 L-6 3 M9 9 L6 3",
    "M-8 -9 L8 -9 L8 2 L-8 2 L-8 -9 M-9 9 L9 9",
    "M-9 -9 L-9 9 M-2 -7 L9 -7 L0 9 M3 2 L9 9",
    "M-9 -9 L9 -9 M-6 0 L6 0 M-9 9 L9 9 M3 -9 L-3 9",
)


def skyline(
    c: Canvas,
    left: float,
    right: float,
    y: float,
    height: float,
    colour: str,
    *lit: str,
    width: float = 70,
    dip: float = 0.4,
    haze: str | None = None,
    seed: int = 0,
) -> None:
    """Skyscrapers with windows in the `lit` colours, lower by `dip` in the middle."""
    chance, blocks = Random(seed), []
    panes: dict[str, list[Shape]] = {tone: [] for tone in lit}
    count = round((right - left) / width) + 1
    for x, across in zip(steps(left, right, count), steps(-1, 1, count), strict=True):
        half = width * chance.uniform(0.34, 0.56)
        top = y - height * chance.uniform(0.55, 1) * (1 - dip + dip * across**2)
        blocks.append(rect(x - half, top, x + half, y))
        for tier in range(1, chance.randint(1, 4)):
            inset = half * (1 - tier * 0.26)
            blocks.append(rect(x - inset, top - tier * width * 0.22, x + inset, top))
        if chance.random() < 0.4:
            blocks.append(poly((x - half * 0.14, top), (x, top - width * 1.5), (x + 3, top)))
        for row in range(1, min(16, int((y - top) / (width * 0.24))) if lit else 0):
            level, tone = top + row * width * 0.24, chance.choice(lit)
            panes[tone] += [
                line((x + u * half, level), (x + u * half, level + width * 0.07))
                for u in (-0.6, -0.2, 0.2, 0.6)
                if chance.random() < 0.36
            ]
    shape = union(blocks)
    c.fill(shape, vertical(y - height * 0.7, y, colour, haze or colour))
    c.fill(shape - move(shape, -width * 0.04, 0), lit[0] if lit else WHITE, 0.22)
    for tone, windows in panes.items():
        c.stroke(lines(windows), tone, width * 0.055)


def neon(c: Canvas, shape: Shape, colour: str, width: float = 5) -> None:
    c.stroke(shape, colour, width * 4.5, 0.14)
    c.stroke(shape, colour, width)
    c.stroke(shape, mix(colour, WHITE, 0.7), width * 0.35)


def sign(c: Canvas, x: float, top: float, width: float, letters: int, colour: str) -> None:
    """A hanging neon sign, to be read downwards."""
    board = rect(x - width / 2, top, x + width / 2, top + width * (letters * 0.8 + 0.3))
    c.fill(board, mix(MIDNIGHT, colour, 0.14))
    writing = (
        place(trace(_GLYPHS[int(x + i * 2) % 5]), x, top + width * (0.55 + i * 0.8), width / 38)
        for i in range(letters)
    )
    neon(c, lines([board.boundary, *writing]), colour, width * 0.055)


def cables(c: Canvas, start: Point, end: Point, *sags: float) -> None:
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    c.stroke(lines(curve(start, (x, y + sag), end) for sag in sags), INK, 3)


def grid_floor(c: Canvas, x: float, y: float, reach: float, depth: float, colour: str) -> None:
    """Lines of light that meet at (x, y), on the horizon."""
    c.fill(rect(x - reach, y, x + reach, y + depth), vertical(y, y + depth, PURPLE, MIDNIGHT, INK))
    levels = (y + depth * t**2.2 for t in steps(0, 1, 10))
    across = (line((x - reach, level), (x + reach, level)) for level in levels)
    away = (line((x + u, y), (x + u * 7, y + depth)) for u in steps(-reach, reach, 31))
    c.stroke(lines([*across, *away]), colour, 1.8)


def banded_sun(c: Canvas, x: float, y: float, radius: float) -> None:
    gaps = union(
        rect(x - radius, y + radius * t, x + radius, y + radius * (t * 1.07 + 0.03))
        for t in steps(0, 0.85, 6)
    )
    c.fill(circle(x, y, radius) - gaps, vertical(y - radius, y + radius, PALE, AMBER, PINK, PURPLE))


def beam(
    c: Canvas, source: Point, angle: float, length: float, colour: str = PALE, spread: float = 4
) -> None:
    cone = poly(source, *(polar(source, length, angle + side) for side in (-spread, spread)))
    c.fill(cone, fade(source, polar(source, length, angle), colour), 0.5)


def street_lamp(c: Canvas, x: float, y: float, height: float) -> None:
    with c.at(x, y, height / 600):
        c.glow(0, -545, 150, AMBER, 0.8)
        c.fill(both(poly((0, -575), (28, -575), (17, -515), (0, -515))), PALE)
        post = "M0 -515 L21 -515 L6 -495 L6 -150 L13 -140 L13 -30 L26 0 L0 0"
        c.fill(both(path(post) | path("M0 -615 L8 -594 L38 -572 L0 -572")), INK)
        c.stroke(trace("M-28 -575 L-17 -515 M28 -575 L17 -515 M0 -575 L0 -515"), INK, 3)
        c.stroke(line((-34, -470), (34, -470)), INK, 6)


def bridge(c: Canvas, x: float, y: float, span: float, height: float, colour: str) -> None:
    """A suspension bridge whose road is at `y`, and whose towers are `span` apart."""
    half, top, pier = span / 2, y - height, height * 0.12
    chain = curve((x - half, top), (x - half / 2, y - height * 0.36), (x, y - height * 0.14))
    chain = both(lines([chain, move(both(chain, x), -span, 0)]), x)
    hangers = lines(line(point, (point[0], y)) for point in _points(chain)[::2])
    c.stroke(hangers, colour, 1.6)
    c.stroke(chain, colour, 5)
    c.dots(_points(chain)[::2], PALE, 5)
    tower = rect(-pier, top - pier * 0.4, pier, y + height * 0.6)
    tower |= rect(-pier * 1.2, top, pier * 1.2, top + pier * 0.3)
    tower -= both(arch(pier * 0.16, top + pier * 1.2, pier * 0.7, y - pier))
    road = rect(x - span * 1.5, y, x + span * 1.5, y + pier * 0.5)
    c.fill(both(move(tower, x - half, 0), x) | road, colour)


def _points(curves: Shape) -> list[Point]:
    return [(x, y) for x, y in get_coordinates(curves)]


def ruin(c: Canvas, x: float, y: float, width: float, height: float, colour: str) -> None:
    """What shelling leaves of a house."""
    chance, edge = Random(round(x)), []
    for a, b in pairwise(steps(x - width / 2, x + width / 2, 8)):
        level = y - height * chance.uniform(0.8, 1) * (1 - abs(a - x + width * 0.2) / width * 0.8)
        edge += [(a, level), (b - width * 0.04, level + chance.uniform(-0.06, 0.06) * width)]
    windows = union(
        arch(x + (u - 0.07) * width, y - (v + 0.26) * width, x + (u + 0.07) * width, y - v * width)
        for u in (-0.3, 0, 0.3)
        for v in (0.2, 0.65, 1.1, 1.55, 2, 2.45)
    )
    wall = poly((x - width / 2, y), *edge, (x + width / 2, y)) - windows
    c.fill(wall, colour)
    c.fill(wall - move(wall, -3, 2), AMBER, 0.35)


def barbed_wire(c: Canvas, left: float, right: float, y: float, height: float) -> None:
    chance = Random(round(left))
    posts = [
        ((x, y), (x + chance.uniform(-0.25, 0.25) * height, y - height * chance.uniform(0.8, 1)))
        for x in steps(left, right, round((right - left) / height * 1.2) + 2)
    ]
    c.stroke(lines(line(*post) for post in posts), INK, height * 0.055)
    for level in (0.45, 0.68, 0.9):
        for a, b in pairwise(between(*post, level) for post in posts):
            wire = curve(a, polar(between(a, b), chance.uniform(0, 0.16) * height, 90), b)
            barb = trace("M-5 -6 L5 6 M5 -6 L-5 6")
            barbs = (move(barb, *along(wire, t)) for t in (0.2, 0.4, 0.6, 0.8))
            c.stroke(lines([wire, *barbs]), INK, 2.2)


def aeroplanes(c: Canvas, *flight: tuple[float, float, float], colour: str = INK) -> None:
    """Seen from below, each (x, y, wingspan)."""
    half = path(
        "M0 -36 Q5 -34 5 -16 L14 -15 L14 -23 L19 -23 L19 -14 L48 -9 Q53 -4 47 -1 L5 2 L2 26 "
        "L16 30 L16 35 L0 36"
    )
    c.fill(union(place(both(half), x, y, span / 100, 55) for x, y, span in flight), colour)


def bottle(c: Canvas, x: float, y: float, height: float, colour: str) -> None:
    with c.at(x, y, height / 100):
        c.fill(both(path("M0 -100 L4 -100 L4 -76 Q12 -70 12 -58 L12 0 L0 0")), colour)
        c.fill(rect(-12, -44, 12, -20), PALE, 0.7)
        c.stroke(line((7, -60), (7, -8)), WHITE, 2, 0.6)
