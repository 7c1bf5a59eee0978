"""The four suit objects, and the craft of Atlantis."""

import math

from .canvas import Canvas, fade, linear
from .colours import (
    AQUA,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    JADE,
    OCHRE,
    PALE,
    SLATE,
    STEEL,
    UMBER,
    WHITE,
    WINE,
    WOOD,
    dark,
    light,
)
from .land import flame
from .patterns import hatch, rings, spokes, stripes, teeth
from .shapes import (
    Point,
    arch,
    both,
    circle,
    curve,
    ellipse,
    heading,
    leaf,
    line,
    lines,
    path,
    polar,
    poly,
    rect,
    ribbon,
    star,
    steps,
    trace,
    union,
)


def cup(
    c: Canvas, x: float, y: float, height: float, angle: float = 0, *, drink: str | None = AQUA
) -> None:
    """A chalice standing on (x, y). Its stem, to hold it by, is 0.3 of the way up."""
    with c.at(x, y, height / 100, angle):
        side = 1 if c.to_light[0] < 0 else -1
        metal = linear(
            (-38 * side, 0), (38 * side, 0), GOLD, light(PALE, 0.6), GOLD, OCHRE, dark(OCHRE, 0.25)
        )
        body = both(
            path(
                "M0 -94 L38 -94 C39 -66 26 -50 6 -44 L4.5 -38 C11 -36 11 -27 4.5 -25 C5 "
                "-14 14 -9 22 -7 L22 -4 27 -4 27 0 Q14 2 0 2"
            )
        )
        band = ribbon((-40, -83, 10), (0, -78, 10), (40, -83, 10))
        flutes = both(
            trace(
                "M2 -46 Q8 -56 8 -71 M5 -46 Q20 -56 23 -73 M0 -43 L6 -44 M0 -24 L5 -25 M0 -5 L22 -6"
            )
        )
        c.paint(
            body, metal, shade=0, rim=0, decor=[(band, dark(AQUA, 0.4)), (flutes, dark(OCHRE, 0.4))]
        )
        c.dots([(u, -78.4 - u * u / 330) for u in steps(-28, 28, 5)], FOAM, 4.6)
        c.flat(ellipse(0, -94, 38, 7), PALE, width=1.6)
        c.fill(ellipse(0, -93.6, 33, 4.6), drink or dark(OCHRE, 0.45))


def pentacle(c: Canvas, x: float, y: float, radius: float, angle: float = 0) -> None:
    """A gold disc with a five-pointed star, centred on (x, y)."""
    with c.at(x, y, radius / 50, angle):
        c.paint(circle(0, 0, 50), linear((-35, -35), (35, 35), PALE, GOLD, OCHRE), depth=4, rim=0.8)
        c.flat(
            circle(0, 0, 39),
            linear((-30, -30), (30, 30), dark(JADE, 0.55), JADE),
            dark(OCHRE, 0.6),
            1.3,
        )
        if radius > 24:
            c.dots([polar((0, 0), 44.5, a) for a in range(0, 360, 18)], dark(OCHRE, 0.3), 3)
        c.fill(star(0, 0, 39, 15), light(PALE))
        c.fill(
            union(
                poly((0, 0), polar((0, 0), 39, a), polar((0, 0), 15, a + 36))
                for a in range(-90, 270, 72)
            ),
            GOLD,
        )


def sword(c: Canvas, grip: Point, tip: Point, *, width: float | None = None) -> None:
    """`grip` is the middle of the handle. `width` is the blade's, and sizes the hilt."""
    length = math.dist(grip, tip)
    size = (width or length * 0.062) / 20
    end = -length / size
    with c.at(*grip, size, heading(grip, tip) + 90):
        half = poly((0, -26), (10, -26), (8.5, end * 0.4), (11, end + 48), (0, end))
        c.paint(
            both(half),
            linear((0, end), (0, 0), WHITE, light(STEEL, 0.5)),
            shade=0,
            rim=0,
            width=1.9,
            decor=[(half, linear((0, end), (0, 0), STEEL, SLATE))],
        )
        handle = rect(-6, -24, 6, 26)
        c.paint(handle, WINE, rim=0, decor=[(hatch(handle, 7, 20), GOLD)])
        c.paint(both(path("M0 -44 L9 -33 26 -33 38 -42 36 -27 24 -23 0 -20")), GOLD, width=1.8)
        c.paint(star(0, 33, 12, 10, 2), GOLD, width=1.8)
        c.dots([(0, -30)], AQUA, 8)


def wand(
    c: Canvas, foot: Point, top: Point, *, width: float = 14, fire: float = 1, colour: str = WOOD
) -> None:
    """A living staff that is also a torch. Its flame, `fire` times the usual, is above `top`."""
    size = width / 14
    length = math.dist(foot, top) / size
    with c.at(*top, size, heading(foot, top) + 90):
        for side, y in ((1, 62), (-1, 84)):
            c.flat(leaf((0, y), (side * 30, y - 30), 12, side * 3), JADE, width=1.3)
        shaft = poly((-7, 10), (7, 10), (5.5, length), (-5.5, length))
        bands = union(rect(-8, y, 8, y + h) for y, h in ((36, 4), (43, 4), (length - 14, 14)))
        c.paint(shaft, colour, depth=5, width=1.9, decor=[(bands, GOLD)])
        c.paint(
            both(path("M0 0 L17 0 17 5 13 7 C12 18 8 22 8 30 L0 30")),
            GOLD,
            width=1.8,
            decor=[(trace("M-5 6 L-3 28 M5 6 L3 28 M-14 6 L14 6"), UMBER)],
        )
    if fire:
        flame(c, *top, 62 * size * fire, ((heading(foot, top) + 270) % 360 - 180) * 0.45)


def wing(
    c: Canvas,
    x: float,
    y: float,
    span: float,
    angle: float = 0,
    *,
    flip: bool = False,
    colour: str = BONE,
    tips: str = GOLD,
) -> None:
    """A feathered wing that rises up and to the right from its root at (x, y)."""
    with c.at(x, y, span / 300, angle, flip):
        for reach, tone, count in ((1, tips, 10), (0.68, colour, 9), (0.38, light(colour), 8)):
            for t in steps(0, 1, count):
                root = (10 + 95 * t**1.3, 5 - 150 * t)
                tip = polar(root, (105 + 125 * t**1.4) * reach, 72 - 116 * t)
                quill = ribbon(
                    (*root, 16),
                    (
                        *polar(root, math.dist(root, tip) * 0.68, heading(root, tip) + 3),
                        21 + reach * 13,
                    ),
                    (*tip, 3),
                )
                c.paint(quill, linear(root, tip, dark(tone, 0.22), tone), width=1.4, shade=0, rim=0)
        c.paint(
            ribbon((2, 8, 30), (30, -66, 32), (90, -142, 24), (150, -192, 0)),
            light(colour),
            width=1.6,
            shade=0.15,
        )


def sky_chariot(
    c: Canvas,
    x: float,
    y: float,
    length: float,
    angle: float = 0,
    *,
    flip: bool = False,
    beam: str | None = FOAM,
) -> None:
    """A flying barge centred on (x, y), its prow to the right."""
    with c.at(x, y, length / 400, angle, flip):
        if beam:
            c.fill(
                poly((-130, 6), (-130, 34), (-430, 60), (-430, 10)),
                fade((-130, 0), (-430, 0), beam),
                0.7,
            )
            c.glow(10, 62, 80, beam, 0.7)
        for i in range(3):
            c.paint(
                leaf((-120, 6), polar((-120, 6), 130 - i * 14, 236 - i * 20), 28, 8),
                EMBER if i % 2 == 0 else GOLD,
                width=1.5,
            )
        cabin = arch(-62, -78, 50, 0)
        c.paint(
            cabin,
            BONE,
            decor=[
                (union(arch(u - 9, -42, u + 9, -8) for u in (-36, -6, 24)), dark(AQUA, 0.4)),
                (rect(-70, -56, 60, -50), GOLD),
            ],
        )
        c.paint(poly((-13, -76), (-6, -122), (1, -76)), GOLD)
        c.paint(star(10, 50, 34, 26, 2), AQUA)
        keel = path(
            "M-160 -14 L120 -14 C156 -16 172 -40 170 -70 C204 -44 200 20 120 40 C40 58 "
            "-110 50 -160 -14"
        )
        c.paint(
            keel,
            GOLD,
            rim=0.8,
            decor=[(rect(-170, -4, 210, 12), EMBER), (teeth(line((-140, 4), (180, 4)), 12), PALE)],
        )
        for i in range(4):
            c.paint(leaf((60, 22), (-120 + i * 26, 22 + i * 20), 20, -5), BONE, width=1.4, rim=0)
        c.paint(circle(60, 22, 15), EMBER, decor=[(rings(60, 22, 8), PALE)])


def ship(
    c: Canvas,
    x: float,
    y: float,
    length: float,
    angle: float = 0,
    *,
    flip: bool = False,
    sail: str = BONE,
    stripe: str = CORAL,
) -> None:
    """A galley whose waterline is centred on (x, y), its prow to the right."""
    with c.at(x, y, length / 400, angle, flip):
        c.stroke(lines([line((-170, -60), (0, -310), (176, -70))]), dark(UMBER), 2.5)
        c.stroke(line((0, -20), (0, -320)), dark(UMBER), 8)
        canvas = path(
            "M-96 -284 L104 -296 C150 -230 146 -150 110 -92 C50 -116 -30 -110 -88 -84 C-50 "
            "-150 -56 -220 -96 -284"
        )
        c.paint(canvas, sail, decor=[(stripes(canvas, 52, 88), stripe)])
        c.stroke(line((-108, -283), (116, -297)), dark(UMBER), 6)
        keel = path(
            "M-190 -110 C-170 -60 -150 -44 -100 -42 L120 -42 C160 -46 176 -70 180 -116 "
            "C214 -70 196 -10 150 8 L-130 8 C-190 -10 -214 -70 -190 -110"
        )
        c.paint(
            keel,
            UMBER,
            decor=[(curve((-200, -60), (-110, -28), (120, -28), (200, -64)).buffer(5), GOLD)],
        )
        c.stroke(lines(line((u, -16), (u - 22, 14)) for u in steps(-90, 110, 7)), GOLD, 3.5)


def wheel(c: Canvas, x: float, y: float, radius: float) -> None:
    c.paint(spokes(x, y, 0, radius * 0.9, 8).buffer(radius * 0.045), dark(GOLD, 0.15), width=1.5)
    c.paint(
        circle(x, y, radius) - circle(x, y, radius * 0.8),
        GOLD,
        decor=[(rings(x, y, radius * 0.9), dark(GOLD))],
    )
    c.paint(circle(x, y, radius * 0.2), GOLD)
