"""Geometry that arms and legs share."""

import math
import warnings

import shapely

from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    between,
    circle,
    heading,
    line,
    lines,
    parts,
    polar,
    ribbon,
    union,
    weld,
)


def solve_joint(root: Point, end: Point, first: float, second: float, side: float) -> Point:
    """Two-bone inverse kinematics. A limb that cannot reach is stretched, with a warning."""
    reach = max(math.dist(root, end), abs(first - second) + 0.01)
    if reach > (first + second) * 1.12:
        warnings.warn(
            f"the limb to {end[0]:.0f}, {end[1]:.0f} is {reach / (first + second):.0%} of "
            "its length",
            stacklevel=2,
        )
    if reach >= (first + second) * 0.995:
        return polar(
            between(root, end, first / (first + second)),
            reach * 0.025,
            heading(root, end) + 90 * side,
        )
    angle = math.degrees(math.acos((first**2 + reach**2 - second**2) / (2 * first * reach)))
    return polar(root, first, heading(root, end) + angle * side)


def bone(a: Point, b: Point, widths: list[float], bulge: float = 0) -> Shape:
    side = heading(a, b) + 90
    offsets = (0, bulge, bulge * 0.3, 0)
    stations = zip((0, 0.3, 0.68, 1), widths, offsets, strict=True)
    return ribbon(*((*polar(between(a, b, t), d, side), w) for t, w, d in stations))


def cuff_across(a: Point, b: Point, start: float, stop: float, width: float) -> Shape:
    return line(between(a, b, start), between(a, b, stop)).buffer(width / 2, cap_style="flat")


def swing(angle: float) -> float:
    return (angle + 180) % 360 - 180


def filled(shape: Shape) -> Shape:
    """A shape without its holes."""
    return union(
        shapely.Polygon(p.exterior) for p in parts(shape) if isinstance(p, shapely.Polygon)
    )


def crease_of(over: Shape, under: Shape, joint: Point, radius: float) -> Shape:
    """The edge of one half of a limb where it is folded against the other."""
    both_halves = weld(over | under, radius / 5).buffer(-0.3)
    edge = (over.boundary & both_halves & under.buffer(radius / 5)) - circle(*joint, radius)
    merged = shapely.line_merge(lines([edge]))
    return lines(part for part in parts(merged) if part.length > radius / 4)
