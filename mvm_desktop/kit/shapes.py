"""Shapes and curves. A shape is a shapely geometry, so `|`, `&` and `-` combine them.

y grows downwards, and angles are in degrees, clockwise from east.
"""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import affinity
from shapely.geometry import LineString, Polygon
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

Shape = BaseGeometry
Point = tuple[float, float]
Knot = Sequence[float]
Array = NDArray[np.float64]

EMPTY: Shape = Polygon()
# A portrait in a new colour asks for the same shapes again, so the slow ones are remembered.
_REMEMBERED = 512


def polar(origin: Point, distance: float, angle: float) -> Point:
    turn = math.radians(angle)
    return origin[0] + distance * math.cos(turn), origin[1] + distance * math.sin(turn)


def heading(a: Point, b: Point) -> float:
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def between(a: Point, b: Point, t: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def steps(start: float, stop: float, count: int) -> list[float]:
    """`count` evenly spaced numbers, both ends included."""
    return [float(value) for value in np.linspace(start, stop, count)]


def parts(shape: Shape) -> Iterator[Shape]:
    if isinstance(shape, BaseMultipartGeometry):
        for part in shape.geoms:
            yield from parts(part)
    elif not shape.is_empty:
        yield shape


def solid(shape: Shape) -> Shape:
    """Only the areas of a shape, without the stray lines that cutting can leave."""
    if shape.geom_type in ("Polygon", "MultiPolygon"):
        return shape
    return union(part for part in parts(shape) if isinstance(part, Polygon))


def union(shapes: Iterable[Shape]) -> Shape:
    return shapely.union_all(list(shapes))


def lines(curves: Iterable[Shape]) -> Shape:
    """Many curves as one shape, without cutting them where they cross."""
    found = [part for curve in curves for part in parts(curve) if isinstance(part, LineString)]
    return shapely.MultiLineString(found)


def _area(points: Sequence[Knot] | Array) -> Shape:
    shape = Polygon(points)
    return shape if shape.is_valid else solid(shapely.make_valid(shape, method="structure"))


def poly(*points: Knot) -> Shape:
    return _area(points)


def line(*points: Knot) -> Shape:
    return LineString(points)


def rect(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    box = shapely.box(left, top, right, bottom)
    return box.buffer(-radius).buffer(radius) if radius else box


def arc(x: float, y: float, rx: float, start: float, stop: float, ry: float | None = None) -> Shape:
    count = max(12, int(abs(stop - start) / 360 * (24 + 7 * math.sqrt(abs(rx)))))
    turns = np.radians(np.linspace(start, stop, count))
    return LineString(np.c_[x + rx * np.cos(turns), y + (ry or rx) * np.sin(turns)])


def ellipse(x: float, y: float, rx: float, ry: float, angle: float = 0) -> Shape:
    turns = np.linspace(0, math.tau, 4 * int(7 + 2 * math.sqrt(max(rx, ry))), endpoint=False)
    shape = Polygon(np.c_[x + rx * np.cos(turns), y + ry * np.sin(turns)])
    return turn(shape, angle, (x, y)) if angle else shape


def circle(x: float, y: float, radius: float) -> Shape:
    return ellipse(x, y, radius, radius)


def ring(x: float, y: float, inner: float, outer: float) -> Shape:
    return circle(x, y, outer) - circle(x, y, inner)


def wedge(x: float, y: float, radius: float, start: float, stop: float) -> Shape:
    return poly((x, y), *arc(x, y, radius, start, stop).coords)


def arch(left: float, top: float, right: float, bottom: float) -> Shape:
    radius = (right - left) / 2
    crown = arc(left + radius, top + radius, radius, 180, 360)
    return poly(*crown.coords, (right, bottom), (left, bottom))


def star(
    x: float, y: float, outer: float, inner: float, count: int = 5, angle: float = -90
) -> Shape:
    radii = [outer, inner] * count
    return poly(*(polar((x, y), r, angle + i * 180 / count) for i, r in enumerate(radii)))


def spiral(x: float, y: float, radius: float, turns: float = 2, angle: float = 0) -> Shape:
    """Winds inwards from `angle`: clockwise, or the other way if `turns` is negative."""
    along = steps(0, 1, int(abs(turns) * 28) + 2)
    return line(*(polar((x, y), radius * (1 - 0.9 * t), angle + 360 * turns * t) for t in along))


def spline(knots: Sequence[Knot], closed: bool = False, density: int = 10) -> Array:
    """Samples a smooth curve through the knots. A knot given twice is a sharp corner."""
    p = np.array(knots, dtype=float)
    p = np.vstack([p[-1], p, p[:2]] if closed else [p[0], p, p[-1]])
    t = np.linspace(0, 1, density, endpoint=False)[:, None]
    spans = np.hypot(*np.diff(p[:, :2], axis=0).T)
    samples = []
    for i in range(1, len(p) - 2):
        before, span, after = spans[i - 1 : i + 2]
        if span == 0:
            continue
        # Tangents are scaled by chord length so that uneven knots do not overshoot.
        leave = (p[i + 1] - p[i - 1]) * span / (before + span)
        arrive = (p[i + 2] - p[i]) * span / (span + after)
        samples.append(
            (2 * t**3 - 3 * t**2 + 1) * p[i]
            + (t**3 - 2 * t**2 + t) * leave
            + (3 * t**2 - 2 * t**3) * p[i + 1]
            + (t**3 - t**2) * arrive
        )
    return np.vstack([*samples, p[-2]])


def curve(*knots: Knot) -> Shape:
    return LineString(spline(knots))


def blob(*knots: Knot) -> Shape:
    """A smooth closed shape through the knots."""
    return _area(spline(knots, closed=True))


def ribbon(*knots: Knot, caps: bool = True) -> Shape:
    """A smooth band through (x, y, width) knots."""
    samples = spline(knots)
    centre, half = samples[:, :2], np.maximum(samples[:, 2:], 0.02) / 2
    tangent = np.gradient(centre, axis=0)
    normal = tangent[:, ::-1] * (1, -1) / np.maximum(np.hypot(*tangent.T), 1e-9)[:, None]
    shape = _area(np.vstack([centre + normal * half, (centre - normal * half)[::-1]]))
    ends = [circle(k[0], k[1], k[2] / 2) for k in (knots[0], knots[-1]) if caps and k[2] > 0.5]
    return union([shape, *ends])


@lru_cache(_REMEMBERED)
def taper(curves: Shape, width: float, peak: float = 0.5) -> Shape:
    """Brush strokes along curves: pointed at both ends, widest `peak` of the way along."""
    strokes = []
    for part in parts(curves):
        if part.length > 0:
            profile = [(0, 0), (peak / 2, 0.72), (peak, 1), ((1 + peak) / 2, 0.72), (1, 0)]
            at = np.linspace(0, 1, 9)
            widths = np.interp(at, *np.array(profile).T) * width
            strokes.append(ribbon(*((*along(part, t), w) for t, w in zip(at, widths, strict=True))))
    return union(strokes)


def along(path: Shape, t: float) -> Point:
    """The point `t` (0 to 1) of the way along a curve."""
    point = path.interpolate(t, normalized=True)
    return point.x, point.y


def slope(path: Shape, t: float) -> float:
    return heading(along(path, max(t - 0.01, 0)), along(path, min(t + 0.01, 1)))


def leaf(base: Point, tip: Point, width: float, bend: float = 0) -> Shape:
    """A pointed leaf, petal or feather; `bend` bows it sideways."""
    side = heading(base, tip) + 90
    a, b = (polar(between(base, tip, t), bend, side) for t in (0.33, 0.68))
    return ribbon((*base, 0), (*a, width * 0.95), (*b, width * 0.88), (*tip, 0))


_ARITY = {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}


def _subpaths(data: str) -> list[list[Knot]]:
    found: list[list[Knot]] = []
    t = np.linspace(0, 1, 17)[1:, None]
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = [float(n) for n in re.findall(r"-?\d*\.?\d+", text)]
        if command == "Z":
            continue
        if command not in _ARITY or len(numbers) % _ARITY[command]:
            raise ValueError(f"cannot read the path segment {command}{text}")
        if command == "M":
            found.append([])
        for controls in np.reshape(numbers, (-1, _ARITY[command] // 2, 2)):
            if command in "ML":
                found[-1].append(tuple(controls[0]))
                continue
            layer = [np.array(found[-1][-1]), *controls]
            while len(layer) > 1:
                layer = [a * (1 - t) + b * t for a, b in pairwise(layer)]
            found[-1].extend(map(tuple, layer[0]))
    return found


@lru_cache(_REMEMBERED)
def path(data: str) -> Shape:
    """The area inside SVG path data (absolute M, L, Q, C and Z)."""
    return union(_area(points) for points in _subpaths(data))


@lru_cache(_REMEMBERED)
def trace(data: str) -> Shape:
    """The open curves of SVG path data."""
    return lines(LineString(points) for points in _subpaths(data))


def move(shape: Shape, dx: float, dy: float) -> Shape:
    return affinity.translate(shape, dx, dy)


def turn(shape: Shape, angle: float, about: Point = (0, 0)) -> Shape:
    return affinity.rotate(shape, angle, about)


def scale(shape: Shape, sx: float, sy: float | None = None, about: Point = (0, 0)) -> Shape:
    return affinity.scale(shape, sx, sx if sy is None else sy, origin=about)


def mirror(shape: Shape, x: float = 0) -> Shape:
    return scale(shape, -1, 1, (x, 0))


def both(shape: Shape, x: float = 0) -> Shape:
    """A shape together with its mirror image about the vertical at `x`."""
    if shape.area == 0:
        return lines([shape, mirror(shape, x)])
    return (shape | mirror(shape, x)).buffer(0.01, join_style="mitre")


def place(
    shape: Shape, x: float, y: float, size: float = 1, angle: float = 0, flip: bool = False
) -> Shape:
    return move(turn(scale(shape, -size if flip else size, size), angle), x, y)


def hull(*shapes: Shape) -> Shape:
    return union(shapes).convex_hull


@lru_cache(_REMEMBERED)
def weld(shape: Shape, radius: float) -> Shape:
    """Fills inside corners, so that united parts flow into each other."""
    return shape.buffer(radius, quad_segs=8).buffer(-radius, quad_segs=8)


@lru_cache(_REMEMBERED)
def soften(shape: Shape, radius: float) -> Shape:
    """Rounds outside corners."""
    return shape.buffer(-radius, quad_segs=8).buffer(radius, quad_segs=8)
