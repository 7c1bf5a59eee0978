"""Sea, surf, poured water and fish."""

import math
from random import Random

from .canvas import Canvas, vertical
from .colours import AQUA, CORAL, DEEP, FOAM, INK, NIGHT, PALE, SEA, WHITE, dark, light, mix
from .patterns import scales, scatter
from .shapes import (
    Knot,
    Shape,
    along,
    arc,
    circle,
    curve,
    leaf,
    line,
    lines,
    move,
    parts,
    path,
    place,
    polar,
    poly,
    rect,
    ribbon,
    slope,
    spiral,
    steps,
    trace,
    union,
)


def sea(
    c: Canvas,
    horizon: float,
    far: str = AQUA,
    near: str = DEEP,
    *,
    glint: str = FOAM,
    sun: float | None = None,
    bottom: float = 1080,
) -> None:
    """Calm water, with a path of light below x = `sun`."""
    rng = Random(0)
    c.fill(rect(0, horizon, 700, bottom), vertical(horizon, bottom, far, near))

    def sliver(x: float, t: float, length: float) -> Shape:
        y, h = horizon + 3 + (bottom - horizon - 6) * t, 0.7 + t * 2.2
        return poly((x - length, y), (x, y - h), (x + length, y), (x, y + h))

    for colour, opacity in ((dark(near), 0.3), (glint, 0.35)):
        c.fill(
            union(
                sliver(rng.uniform(20, 680), t**1.7, rng.uniform(14, 40) * (1 + t))
                for t in steps(0, 1, 44)
            ),
            colour,
            opacity,
        )
    if sun is not None:
        c.fill(
            union(
                sliver(
                    sun + rng.uniform(-26, 26) * (1 + 2 * t), t**1.6, rng.uniform(16, 48) * (1 + t)
                )
                for t in steps(0, 0.9, 36)
            ),
            glint,
            0.9,
        )


def waves(
    c: Canvas,
    y: float,
    size: float = 110,
    colour: str = SEA,
    foam: str = FOAM,
    *,
    shift: float = 0,
    flip: bool = False,
    bottom: float = 1090,
) -> None:
    """One row of curling crests, `size` apart, with its troughs at `y`. Stack rows downwards."""
    crest = path(
        "M-30 2 C14 2 20 -44 58 -44 C78 -44 88 -28 80 -18 C76 -28 60 -28 60 -14 C60 -4 74 "
        "2 100 2 L100 6 -30 6"
    )
    grooves = trace("M-8 8 C26 2 30 -34 58 -35 M12 12 C36 4 36 -18 50 -24 M34 14 C44 8 44 0 48 -6")
    spots = [(x * size + shift % size, y) for x in range(-2, int(700 / size) + 2)]
    shape = union(
        [rect(-400, y, 1100, bottom), *(place(crest, *p, size / 100, flip=flip) for p in spots)]
    )
    c.fill(shape, vertical(y - size * 0.4, y + size * 0.6, colour, dark(colour, 0.4)))
    c.fill(shape - move(shape, size * (-0.02 if flip else 0.02), size * 0.05), foam)
    c.stroke(
        lines(place(grooves, *p, size / 100, flip=flip) for p in spots),
        mix(colour, foam, 0.45),
        1.4,
    )


def swell(c: Canvas, colour: str, *crest: Knot) -> None:
    """A smooth heave of water below a curve, combed with lines."""
    top = curve(*crest)
    shape = poly(*top.coords, (crest[-1][0], 1090), (crest[0][0], 1090))
    c.fill(shape, vertical(top.bounds[1], top.bounds[3] + 110, colour, dark(colour, 0.45)))
    c.stroke(lines(move(top, 0, d) for d in (13, 27, 44, 64)), FOAM, 1.3, 0.35)
    c.stroke(top, FOAM, 3.5)


def great_wave(
    c: Canvas,
    x: float,
    y: float,
    height: float,
    *,
    flip: bool = False,
    colour: str = SEA,
) -> None:
    """The wave that ends Atlantis. (x, y) is under its crest; it breaks to the right."""
    back = trace(
        "M-520 0 C-330 -40 -290 -250 -170 -400 C-80 -512 90 -530 180 -440 C220 -400 226 "
        "-350 204 -316"
    )
    hollow = trace(
        "M330 0 C80 0 -30 -110 -26 -230 C-22 -320 50 -372 120 -368 C160 -366 190 -346 204 -316"
    )

    def rib(u: float) -> list[Knot]:
        pairs = ((along(back, t), along(hollow, t)) for t in steps(0, 1, 40))
        return [(a[0] + (b[0] - a[0]) * u, a[1] + (b[1] - a[1]) * u) for a, b in pairs]

    with c.at(x, y, height / 500, flip=flip):
        for i, u in enumerate(steps(0, 0.875, 8)):
            tone = mix(mix(colour, AQUA, 0.5), mix(colour, NIGHT, 0.8), u + i % 2 * 0.14)
            c.fill(poly(*rib(u), *rib(1)[::-1]), vertical(-480, 0, tone, dark(tone, 0.35)))
        c.stroke(lines(line(*rib(u)) for u in steps(0, 1, 9)), FOAM, 1.4 / c.zoom, 0.5)
        edge = mix(colour, NIGHT, 0.3)
        claw = ribbon((0, 0, 22), (26, -4, 15), (44, 10, 8), (42, 28, 0))
        for t in steps(0.7, 1, 9):
            c.flat(place(claw, *along(back, t), 1.25, slope(back, t) - 38), FOAM, edge, 1.3)
        for drop, tone, start in ((46, mix(FOAM, colour, 0.4), 0.52), (8, FOAM, 0.42)):
            for i, t in enumerate(steps(0.985 - drop / 700, start, 15)):
                px, py = polar(along(back, t), drop * (1 - i / 24), slope(back, t) + 90)
                radius = 9 + 22 * math.sin(math.pi * (i + 3) / 18) + i % 2 * 3
                c.flat(circle(px, py, radius), tone, edge, 1.3)
                c.stroke(
                    spiral(px, py, radius * 0.7, 1.3, slope(back, t) + 180),
                    mix(tone, colour, 0.6),
                    1.4 / c.zoom,
                )
        spray = scatter(circle(250, -340, 100), 44, 2)
        c.dots(spray[:14], FOAM, 9)
        c.dots(spray[14:], FOAM, 4.5)


def stream(c: Canvas, *knots: Knot, colour: str = AQUA) -> None:
    """Poured or falling water, or a river, through (x, y, width) knots."""
    shape = ribbon(*knots, caps=False)
    c.flat(shape, colour, dark(colour, 0.45), 1.3)
    for offset, width in ((-0.2, 0.2), (0.22, 0.09)):
        c.fill(
            ribbon(
                *(
                    (k[0] + k[2] * offset, k[1], k[2] * width * (0.5 + i % 2))
                    for i, k in enumerate(knots)
                ),
                caps=False,
            )
            & shape,
            WHITE,
            0.85,
        )


def ripples(c: Canvas, x: float, y: float, radius: float, colour: str = FOAM) -> None:
    for t in (0.25, 0.48, 0.73, 1):
        c.stroke(
            arc(x, y, radius * t, 0, 360, radius * t * 0.22), colour, 2.6 - t * 1.4, 1.15 - t * 0.75
        )


def splash(c: Canvas, x: float, y: float, size: float, colour: str = FOAM) -> None:
    jets = union(
        leaf(
            (x, y),
            polar((x, y), size * (0.7 + i % 2 * 0.3), a),
            size * 0.13,
            (a - 270) * -size / 500,
        )
        for i, a in enumerate(steps(205, 335, 7))
    )
    for jet in parts(jets):
        c.fill(jet, colour)
    c.dots(
        [polar((x, y), size * (1.05 + i % 3 * 0.1), a) for i, a in enumerate(steps(215, 325, 7))],
        colour,
        size * 0.08,
    )


def fish(
    c: Canvas,
    x: float,
    y: float,
    size: float = 1,
    angle: float = 0,
    *,
    colour: str = CORAL,
    fins: str = PALE,
) -> None:
    """130 long, centred on (x, y)."""
    with c.at(x, y, size, angle):
        c.flat(
            path(
                "M-36 0 Q-56 -28 -76 -28 Q-60 0 -76 26 Q-54 24 -36 0 M-18 -14 Q-14 -40 -22 "
                "-42 Q10 -40 22 -18 M-8 14 L-18 34 12 18"
            ),
            fins,
            width=1.4,
        )
        body = path("M-46 0 C-10 -30 34 -28 56 0 C34 26 -10 28 -46 0")
        c.paint(
            body,
            colour,
            width=1.7,
            decor=[
                (place(scales(rect(-22, -24, 22, 34), 11), 0, 0, 1, 90), light(colour, 0.4)),
                (trace("M32 -16 Q22 0 32 16"), INK),
            ],
        )
        c.dots([(41, -4)], INK, 5)
