"""Hanging and flying cloth."""

import math
from collections.abc import Sequence
from itertools import pairwise

from mvm_desktop.kit.canvas import Canvas, Fill
from mvm_desktop.kit.colours import dark, light
from mvm_desktop.kit.shapes import (
    Knot,
    Point,
    Shape,
    between,
    curve,
    heading,
    line,
    lines,
    polar,
    poly,
    ribbon,
    spline,
    steps,
    union,
)


def pleats(
    left: Sequence[Point], right: Sequence[Point], count: int, sag: float
) -> tuple[Shape, Shape, Shape, Shape]:
    """Cloth between two edges that run from its top to its hem.

    Returns its outline, its hem, its fold lines and the shadows in the folds.
    """
    fall = heading(between(left[-2], right[-2]), between(left[-1], right[-1]))
    pitch = math.dist(left[-1], right[-1]) / count

    def thread(u: float, lift: float = 0) -> list[Knot]:
        knots = [between(a, b, u) for a, b in zip(left, right, strict=True)]
        knots[-1] = polar(knots[-1], sag * math.sin(math.pi * u) + lift, fall)
        return [tuple(p) for p in spline(knots)]

    # Uneven spacing keeps the folds from looking machined.
    stops = [
        u + math.sin(i * 2.4) * 0.24 / count * (0 < i < count)
        for i, u in enumerate(steps(0, 1, count + 1))
    ]
    edge: list[Knot] = []
    folds, shadows = [], []
    for i, (a, b) in enumerate(pairwise(stops)):
        edge += [thread(a)[-1], thread(a + (b - a) * 0.4, min(pitch * 0.2, 9))[-1]]
        if i:
            run = thread(a)
            run = run[len(run) * (i * 3 % 5) // 14 :]
            beside = thread(a - (b - a) * 0.42, pitch)[-len(run) :]
            widening = zip(run, beside, steps(0, 1, len(run)), strict=True)
            other = [between((p[0], p[1]), (q[0], q[1]), t**0.7) for p, q, t in widening]
            folds.append(line(*run))
            shadows.append(poly(*run, *other[::-1]))
    hem = curve(*edge, right[-1])
    return poly(*thread(0), *hem.coords, *thread(1)[::-1]), hem, lines(folds), union(shadows)


def drape(
    c: Canvas,
    left: Sequence[Point],
    right: Sequence[Point],
    colour: str,
    *,
    folds: int = 6,
    sag: float = 14,
    trim: str | None = None,
    decor: Sequence[tuple[Shape, Fill]] = (),
) -> Shape:
    """A cloak, curtain, sail or flag between two edges with the same number of points."""
    shape, hem, creases, shadows = pleats(left, right, folds, sag)
    border = [(hem.buffer(9), trim)] if trim else []
    c.paint(
        shape, colour, shade=0.2, rim=0.35, decor=[*decor, *border, (creases, dark(colour, 0.5))]
    )
    c.shade(shadows & shape, 0.26)
    return shape


def streamer(c: Canvas, colour: str, *knots: Knot) -> None:
    """A scarf or pennant through (x, y, width) knots."""
    spine = curve(*(k[:2] for k in knots))
    gleam = ribbon(*((k[0], k[1] - k[2] * 0.2, k[2] * 0.25) for k in knots))
    c.paint(
        ribbon(*knots), colour, rim=0, decor=[(gleam, light(colour, 0.22)), (spine, dark(colour))]
    )
