"""Ornament. The fills cover a shape's bounds and are meant for `decor`, which clips them."""

import math
from collections.abc import Callable, Iterator
from random import Random

import shapely

from .shapes import (
    Point,
    Shape,
    along,
    arc,
    circle,
    heading,
    line,
    lines,
    parts,
    place,
    polar,
    poly,
    rect,
    slope,
    star,
    steps,
    turn,
    union,
)

Pattern = Callable[[Shape, float], Shape]


def grid(shape: Shape, dx: float, dy: float) -> Iterator[Point]:
    """Points over a shape, with every other row shifted like bricks."""
    if shape.is_empty:
        return
    left, top, right, bottom = shape.bounds
    near = shape.buffer(dx / 2)
    for row in range(int((bottom - top) / dy) + 2):
        for column in range(int((right - left) / dx) + 2):
            x, y = left + (column - row % 2 / 2) * dx, top + row * dy
            if shapely.contains_xy(near, x, y):
                yield x, y


def scatter(shape: Shape, count: int, seed: int = 0) -> list[Point]:
    """Random points inside a shape: for `Canvas.dots`, or to plant things at."""
    rng = Random(seed)
    left, top, right, bottom = shape.bounds
    tries = [(rng.uniform(left, right), rng.uniform(top, bottom)) for _ in range(count * 12)]
    return [p for p in tries if shapely.contains_xy(shape, *p)][:count]


def scales(shape: Shape, size: float) -> Shape:
    return lines(
        line(*(polar(p, size / 2, a) for a in steps(0, 180, 7)))
        for p in grid(shape, size, size * 0.55)
    )


def hatch(shape: Shape, size: float, angle: float = 45) -> Shape:
    x, y = shape.envelope.centroid.coords[0]
    reach = math.dist(shape.bounds[:2], (x, y))
    rows = steps(-reach, reach, int(2 * reach / size) + 2)
    return turn(lines(line((x - reach, y + d), (x + reach, y + d)) for d in rows), angle, (x, y))


def lattice(shape: Shape, size: float) -> Shape:
    return lines([hatch(shape, size, 58), hatch(shape, size, -58)])


def stripes(shape: Shape, size: float, angle: float = 0) -> Shape:
    return hatch(shape, size, angle).buffer(size / 5, cap_style="flat")


def chevrons(shape: Shape, size: float) -> Shape:
    left, top, right, bottom = shape.bounds
    columns = range(int((right - left) / size * 1.6) + 3)
    return lines(
        line(*((left + i * size / 1.6, y + i % 2 * size / 2) for i in columns))
        for y in steps(top - size, bottom, int((bottom - top) / size) + 2)
    )


def sparkles(shape: Shape, size: float) -> Shape:
    return union(
        star(x, y, size * 0.4, size * 0.11, 4) for x, y in grid(shape, size * 1.7, size * 1.2)
    )


def lozenges(shape: Shape, size: float) -> Shape:
    return union(star(x, y, size * 0.3, size * 0.3, 2) for x, y in grid(shape, size * 1.3, size))


def spots(shape: Shape, size: float) -> Shape:
    return union(circle(x, y, size * 0.2) for x, y in grid(shape, size * 1.4, size))


def bricks(shape: Shape, size: float) -> Shape:
    joints = (line((x, y), (x, y + size)) for x, y in grid(shape, size * 2.2, size))
    left, top, right, bottom = shape.bounds
    rows = (top + i * size for i in range(int((bottom - top) / size) + 1))
    return lines([*joints, *(line((left, y), (right, y)) for y in rows)])


def contours(shape: Shape, size: float, count: int = 3) -> Shape:
    """Lines that echo the outline inwards."""
    insets = (shape.buffer(-size * (i + 1)) for i in range(count))
    return lines(part.boundary for inset in insets for part in parts(inset))


def spokes(
    x: float, y: float, inner: float, outer: float, count: int, start: float = 0, stop: float = 360
) -> Shape:
    return lines(
        line(polar((x, y), inner, a), polar((x, y), outer, a))
        for a in steps(start, stop, count + 1)
    )


def rings(x: float, y: float, *radii: float) -> Shape:
    return lines(arc(x, y, radius, 0, 360) for radius in radii)


def meander(start: Point, end: Point, size: float) -> Shape:
    """A Greek key, `size` tall, centred on the line from `start` to `end`."""
    count = max(1, round(math.dist(start, end) / size / 1.25))
    pitch = math.dist(start, end) / count / size
    key = [
        (0, 0.5),
        (0, -0.5),
        (0.95, -0.5),
        (0.95, 0.18),
        (0.62, 0.18),
        (0.62, -0.17),
        (0.3, -0.17),
        (0.3, 0.5),
        (pitch, 0.5),
    ]
    run = line(*((i * pitch + x, y) for i in range(count) for x, y in key))
    return place(run, *start, size, heading(start, end))


def repeat(motif: Shape, track: Shape, gap: float) -> Shape:
    """A motif, drawn around the origin, set at intervals along a curve and turned with it."""
    count = max(1, round(track.length / gap))
    stops = [(i + 0.5) / count for i in range(count)]
    copies = [place(motif, *along(track, t), 1, slope(track, t)) for t in stops]
    return union(copies) if motif.area else lines(copies)


def teeth(track: Shape, size: float) -> Shape:
    """A border of triangles along a curve."""
    half = size / 2
    return repeat(poly((-half, half), (0, -half), (half, half)), track, size * 1.05)


def stepped(
    x: float, bottom: float, width: float, height: float, tiers: int = 3, top: float = 0.4
) -> Shape:
    """A ziggurat outline, whose top tier is `top` of its width."""
    halves = steps(width / 2, width * top / 2, tiers)
    return union(
        rect(x - w, bottom - height * (i + 1) / tiers, x + w, bottom) for i, w in enumerate(halves)
    )
