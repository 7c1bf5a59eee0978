"""Mountains, hills and rocks, and the shadows on the ground."""

from itertools import pairwise
from random import Random

from ..canvas import Canvas, fade, vertical
from ..colours import dark, light
from ..patterns import hatch
from ..shapes import (
    Knot,
    Point,
    Shape,
    between,
    curve,
    ellipse,
    heading,
    line,
    lines,
    move,
    polar,
    poly,
    steps,
    union,
)


def mountains(
    c: Canvas,
    base: float,
    colour: str,
    *peaks: Point,
    haze: str | None = None,
    snow: str | None = None,
    steep: float = 1.1,
) -> None:
    """Faceted peaks, painted in order, that fade into `haze` at their base."""
    for x, y in peaks:
        rng, h = Random(int(x * 7 + y)), base - y

        def flank(
            side: float, x: float = x, y: float = y, h: float = h, rng: Random = rng
        ) -> list[Point]:
            return [
                (x + (side * t / steep + rng.uniform(-0.09, 0.09)) * h, y + t * h)
                for t in (0.18, 0.3, 0.5, 0.64, 0.84, 1)
            ]

        left, spine, right = flank(-1), flank(0.12), flank(1)
        shape = poly(*left[::-1], (x, y), *right)
        shaded = poly((x, y), *spine, *(left if c.to_light[0] > 0 else right)[::-1])
        c.fill(shape, colour)
        if snow:
            edge = [
                (x + u * h, y + h * (0.22 + i % 2 * 0.13))
                for i, u in enumerate(steps(-0.5, 0.5, 13))
            ]
            c.fill(shape & poly((x, y - h), *edge), snow)
        gullies = union(
            poly(p, (p[0] - h * 0.22, p[1] + h * 0.34), (p[0] - h * 0.1, p[1] + h * 0.3))
            for p in spine[:4]
        )
        c.shade((shaded | gullies) & shape, 0.26)
        if haze:
            c.fill(shape.buffer(0.5), fade((0, base), (0, y + h * 0.25), haze))


def hill(c: Canvas, colour: str, *crest: Knot, furrows: int = 0, bottom: float = 1090) -> Shape:
    """Ground below a smooth curve."""
    top = curve(*crest)
    shape = poly(*top.coords, (crest[-1][0], bottom), (crest[0][0], bottom))
    c.fill(shape, vertical(top.bounds[1], top.bounds[3] + 170, colour, dark(colour, 0.35)))
    c.stroke(
        lines(move(top, 0, 9 * n**1.3) for n in range(1, furrows + 1)), dark(colour, 0.4), 1.4, 0.6
    )
    c.fill(shape - move(shape, 0, 3.5), c.rim, 0.4)
    return shape


def rock(c: Canvas, colour: str, *corners: Point, seed: int = 0) -> Shape:
    """A faceted crag with the given outline."""
    rng, shape = Random(seed), poly(*corners)
    depth = shape.bounds[3] - shape.bounds[1]
    lit: list[Shape] = []
    unlit: list[Shape] = []
    cracks = []
    for i, (a, b) in enumerate(pairwise([*corners, corners[0]])):
        foot = polar(
            between(a, b, rng.random()),
            depth * rng.uniform(0.3, 0.75),
            heading(a, (shape.centroid.x, shape.bounds[3] + depth)),
        )
        (lit if i % 2 else unlit).append(poly(a, between(a, b, 0.8), foot))
        kink = polar(between(a, foot, 0.45), depth * 0.04, heading(a, foot) + 90)
        cracks += [line(a, kink, foot), line(kink, polar(kink, depth * 0.2, heading(a, b)))]
    shadow = union(unlit)
    c.paint(
        shape,
        colour,
        depth=min(24, depth * 0.15),
        decor=[
            (union(lit), light(colour, 0.12)),
            (shadow, dark(colour, 0.25)),
            (lines([*cracks, hatch(shape, 9, 62) & shadow]), dark(colour, 0.45)),
        ],
    )
    return shape


def shadow(c: Canvas, x: float, y: float, radius: float, opacity: float = 0.35) -> None:
    """The patch of shade that sets a thing on the ground."""
    c.shade(ellipse(x, y, radius, radius * 0.13), opacity)
