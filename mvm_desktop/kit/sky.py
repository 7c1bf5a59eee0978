"""Skies, and what is in them."""

from random import Random

from .canvas import CARD, Canvas, Gradient, radial, vertical
from .colours import AMBER, BONE, INK, OCHRE, PALE, WHITE, dark, light, mix
from .patterns import rings, scatter
from .shapes import (
    Knot,
    Point,
    Shape,
    arc,
    between,
    circle,
    heading,
    lines,
    move,
    path,
    place,
    polar,
    poly,
    rect,
    ribbon,
    star,
    steps,
    trace,
    union,
    wedge,
    weld,
)


def sky(c: Canvas, *colours: str, top: float = 28, bottom: float = 800) -> None:
    """Fills the card, from the colour overhead to the colour at `bottom`."""
    c.fill(CARD, vertical(top, bottom, *colours))
    c.speckle()


def grain(
    c: Canvas, area: Shape, colour: str = WHITE, count: int = 260, opacity: float = 0.25
) -> None:
    """The speckle of a screen print."""
    c.dots(scatter(area, count, count), colour, 1.7, opacity)


def stars(c: Canvas, area: Shape, count: int = 90, seed: int = 0, colour: str = PALE) -> None:
    points = scatter(area, count, seed)
    c.dots(points[count // 3 :], colour, 1.8, 0.7)
    c.dots(points[count // 10 : count // 3], colour, 3.2)
    c.fill(
        union(star(x, y, 7 + i % 3 * 2, 1.6, 4) for i, (x, y) in enumerate(points[: count // 10])),
        colour,
    )


def rays(
    c: Canvas,
    x: float,
    y: float,
    colour: str = PALE,
    count: int = 24,
    opacity: float = 0.3,
    reach: float = 900,
    start: float = 0,
    stop: float = 360,
) -> None:
    """Beams that fade with distance."""
    half = (stop - start) / count / 4
    angles = steps(start + 2 * half, stop - 2 * half, count)
    beams = union(
        poly((x, y), polar((x, y), reach, a - half), polar((x, y), reach, a + half)) for a in angles
    )
    c.fill(
        beams,
        Gradient((x, y), (x + reach, y), ((0, colour, 1), (1, colour, 0)), radial=True),
        opacity,
    )


def halo(
    c: Canvas,
    x: float,
    y: float,
    radius: float,
    colour: str = PALE,
    bands: int = 4,
    opacity: float = 0.13,
) -> None:
    """Light in flat steps."""
    for r in steps(radius, radius * 0.45, bands):
        c.fill(circle(x, y, r), colour, opacity)


def sun(c: Canvas, x: float, y: float, radius: float, colour: str = PALE) -> None:
    c.glow(x, y, radius * 3.2, mix(colour, AMBER, 0.3), 0.7)
    halo(c, x, y, radius * 2.5, colour, 3, 0.12)
    c.fill(circle(x, y, radius), radial(x, y, radius, WHITE, light(colour), colour))
    c.stroke(rings(x, y, radius * 1.1), colour, 1.6, 0.8)


def moon(
    c: Canvas,
    x: float,
    y: float,
    radius: float,
    phase: float = 0,
    angle: float = -30,
    colour: str = BONE,
) -> None:
    """Full at phase 0; at 0.5 to 0.8 a crescent that opens towards `angle`."""
    c.glow(x, y, radius * 2.8, colour, 0.25 if phase else 0.45)
    disc = circle(x, y, radius)
    if phase:
        c.fill(disc, colour, 0.08)
        disc -= circle(*polar((x, y), radius * (1 - phase), angle), radius * 0.88)
    c.fill(disc, colour)
    seas = union(
        circle(x + a * radius, y + b * radius, r * radius)
        for a, b, r in (
            (-0.35, -0.3, 0.24),
            (0.3, 0.2, 0.3),
            (-0.25, 0.5, 0.13),
            (0.35, -0.45, 0.11),
            (-0.68, 0.15, 0.09),
        )
    )
    c.fill(seas & disc, dark(colour, 0.12))


def faceted_star(
    c: Canvas,
    x: float,
    y: float,
    radius: float,
    points: int = 8,
    colour: str = PALE,
    shadow: str = AMBER,
) -> None:
    """With eight or more points, every other one is shorter."""
    half = 180 / points
    tips = [
        polar((x, y), radius * (0.6 if i % 2 and points > 7 else 1), i * 2 * half - 90)
        for i in range(points)
    ]
    facets = [
        [
            poly((x, y), tip, polar((x, y), radius * 0.26, heading((x, y), tip) + side))
            for tip in tips
        ]
        for side in (half, -half)
    ]
    c.fill(union([*facets[0], *facets[1]]).buffer(0.3), colour)
    c.fill(union(facets[0]), shadow)


def cloud(
    c: Canvas,
    x: float,
    y: float,
    width: float,
    colour: str = BONE,
    under: str | None = None,
    seed: int = 0,
) -> None:
    """A heaped cloud whose flat base is centred on (x, y)."""
    rng, under = Random(seed), under or dark(colour, 0.25)
    above = rect(x - width, y - width, x + width, y)
    for height, spread, count in ((0.125, 0.24, 4), (0.035, 0.39, 6)):
        puffs = [
            (
                x + u * spread * width,
                y - height * width * (1.25 - abs(u + 0.25) * 0.6),
                width * rng.uniform(0.1, 0.15) * (1 - abs(u) * 0.3),
            )
            for u in steps(-1, 1, count)
        ]
        shape = union(circle(*p) for p in puffs) | rect(
            x - width * 0.58, y - width * 0.03, x + width * 0.58, y, width * 0.014
        )
        shape = (
            weld(
                shape
                | poly((x - spread * width, y), *(p[:2] for p in puffs), (x + spread * width, y)),
                1,
            )
            & above
        )
        c.fill(shape, vertical(y - width * (height + 0.13), y + width * 0.02, colour, under))
        c.fill(shape - move(shape, -c.to_light[0] * 3, 4), light(colour, 0.5), 0.8)
        c.stroke(
            lines(arc(px, py, r * 0.68, 200, 310) for px, py, r in puffs) & shape, under, 1.3, 0.6
        )


def cloudbank(
    c: Canvas,
    y: float,
    colour: str = BONE,
    under: str | None = None,
    size: float = 60,
    seed: int = 0,
    bottom: float = 1100,
) -> None:
    """Billows right across the card, from `y` down to `bottom` (or up, if that is above)."""
    rng, puffs, x = Random(seed), [], -10.0
    while x < 740:
        radius = size * rng.uniform(0.55, 1.2)
        puffs.append((x, y + rng.uniform(-0.35, 0.35) * size, radius))
        x += radius * 1.2
    down = 1 if bottom > y else -1
    under = under or dark(colour, 0.3)
    shape = union(
        [poly((-10, bottom), *(p[:2] for p in puffs), (740, bottom)), *(circle(*p) for p in puffs)]
    )
    c.fill(shape, vertical(y - size * down, y + size * 1.6 * down, colour, under))
    c.fill(shape - move(shape, 0, 4 * down), light(colour, 0.4), 0.8)
    curls = lines(
        arc(px, py, r * f, -150 * down, -50 * down) for px, py, r in puffs for f in (0.78, 0.6)
    )
    c.stroke(curls, under, 1.4, 0.6)


def streak(
    c: Canvas, x: float, y: float, width: float, colour: str = BONE, opacity: float = 0.6
) -> None:
    """A long flat cloud."""
    h = 5 + width * 0.03
    bars = (
        rect(x + a * width, y + i * h, x + b * width, y + (i + 1) * h + 0.2, h * 0.49)
        for i, (a, b) in enumerate(((-0.28, 0.16), (-0.5, 0.34), (-0.1, 0.12), (-0.22, 0.5)))
    )
    c.fill(weld(union(bars), h * 0.45), colour, opacity)


def rain(
    c: Canvas,
    area: Shape,
    colour: str = BONE,
    angle: float = 105,
    count: int = 90,
    opacity: float = 0.35,
) -> None:
    drops = (
        ribbon((*p, 0), (*polar(p, 30 + i % 5 * 12, angle), 1.8), caps=False)
        for i, p in enumerate(scatter(area, count, 3))
    )
    c.fill(union(drops), colour, opacity)


def lightning(c: Canvas, start: Point, end: Point, width: float = 20) -> None:
    across = heading(start, end) + 90
    stations = ((0, 0), (0.36, 1.3), (0.31, -0.7), (0.68, 1.1), (0.63, -0.5), (1, 0))
    edges: list[list[Knot]] = [
        [
            polar(
                between(start, end, t + s * 0.018 * (0 < t < 1)),
                width * (d + s * 0.6 * (1 - t)),
                across,
            )
            for t, d in stations
        ]
        for s in (-1, 1)
    ]
    bolt = poly(*edges[0], *edges[1][::-1])
    c.fill(bolt.buffer(width * 0.6), PALE, 0.18)
    c.flat(bolt, WHITE, PALE)


def birds(c: Canvas, *flock: tuple[float, float, float], colour: str = INK) -> None:
    """Distant birds, each (x, y, wingspan)."""
    bird = path("M-50 -6 Q-22 -30 0 -2 Q20 -34 50 -16 Q22 -18 2 12 Q-22 -14 -50 -6")
    c.fill(
        union(
            place(bird, x, y, span / 100, i * 37 % 30 - 15, i % 2 == 1)
            for i, (x, y, span) in enumerate(flock)
        ),
        colour,
    )


def fan(
    c: Canvas,
    x: float,
    y: float,
    radius: float,
    first: str,
    second: str,
    count: int = 9,
    start: float = 180,
    stop: float = 360,
) -> None:
    """A scalloped Deco fan: for a throne's back, a shell or a glory."""
    step = (stop - start) / count
    for i in sorted(range(count), key=lambda i: -abs(i - (count - 1) / 2)):
        a = start + step * i
        tip = radius * step / 116
        blade = wedge(x, y, radius - tip, a, a + step) | circle(
            *polar((x, y), radius - tip, a + step / 2), (radius - tip) * step / 115
        )
        c.paint(blade, second if i % 2 else first, shade=0.15, width=1.8)


def lemniscate(c: Canvas, x: float, y: float, reach: float) -> None:
    """A shining figure of eight."""
    loop = trace(
        "M0 0 C40 -56 100 -50 100 0 C100 50 40 56 0 0 C-40 -56 -100 -50 -100 0 C-100 50 -40 56 0 0"
    )
    c.glow(x, y, reach * 1.6, WHITE, 0.55)
    c.flat(place(loop.buffer(8), x, y, reach / 100), WHITE, OCHRE)
