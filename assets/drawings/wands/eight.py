"""Eight of Wands."""

from mvm_desktop.kit.canvas import Canvas, fade, linear, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    FOAM,
    JADE,
    LEAF,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    SAND,
    SEA,
    WHITE,
    WOOD,
    mix,
)
from mvm_desktop.kit.patterns import scatter
from mvm_desktop.kit.props import sky_chariot, wand
from mvm_desktop.kit.shapes import (
    Point,
    circle,
    line,
    lines,
    path,
    polar,
    poly,
    rect,
    ribbon,
    scale,
    soften,
    taper,
    union,
)
from mvm_desktop.kit.sky import cloud, sky, stars

from .motifs import embers, ringed_city

DESCRIPTION = (
    "Eight staves streak down a clear evening sky with fire trailing from their heads, "
    "outrunning a sky chariot. Far below, a river winds through fields to the ringed city."
)
COURSE = 27
HEADS = (
    (580, 222),
    (612, 340),
    (500, 372),
    (606, 516),
    (452, 532),
    (572, 680),
    (400, 690),
    (290, 724),
)


def draw(c: Canvas) -> None:
    c.light = -20
    sky(c, NIGHT, DEEP, SEA, AQUA, PALE, bottom=830)
    stars(c, rect(150, 28, 672, 240), 30)
    _world(c)
    wakes = (line(p, polar(p, 260, COURSE + 180)) for p in scatter(rect(100, 100, 760, 760), 26, 4))
    c.fill(taper(lines(wakes), 2.6, 0.2), FOAM, 0.4)
    for head in HEADS:
        _comet(c, head)
    embers(c, rect(60, 100, 600, 720), 60)


def _world(c: Canvas) -> None:
    """The horizon is curved and tilted, as from a craft that is banking."""
    cloud(c, 600, 826, 220, WHITE, PEACH, 4)
    with c.at(350, 830, 1, -7):
        c.glow(260, -10, 260, WHITE, 0.8)
        globe = circle(0, 1500, 1500)
        c.fill(globe, vertical(0, 200, FOAM, SEA))
        coast = (
            path(
                "M-420 40 L-60 0 C-10 16 60 24 20 50 C0 80 120 90 90 130 "
                "C90 180 300 170 380 230 L380 330 -420 330"
            )
            & globe
        )
        river = ribbon(
            (-400, 230, 50),
            (-240, 196, 36),
            (-190, 140, 26),
            (-70, 140, 22),
            (-10, 108, 20),
            (60, 108, 28),
            (130, 104, 60),
        )
        coast = soften(coast - river, 5)
        c.fill(coast.buffer(4) & globe, BONE)
        c.fill(coast, vertical(0, 240, SAND, OCHRE))
        for shift, colour in ((0, LEAF), (1, CORAL), (2, JADE)):
            fields = (
                poly(
                    *(
                        ((col + u) * (22 + (row + v) * 11), 6 + (row + v) ** 1.7 * 8)
                        for u, v in ((0, 0), (0.92, 0), (0.92, 0.9), (0, 0.9))
                    )
                )
                for row in range(8)
                for col in range(-12, 5)
                if (col * 2 + row * 3) % 5 == shift
            )
            c.fill(union(fields) & coast.buffer(-6), colour, 0.45)
        ringed_city(c, 200, 86, 100, CORAL, SEA)
    sky_chariot(c, 170, 800, 190, 16)


def _comet(c: Canvas, head: Point) -> None:
    fire = path(
        "M44 0 C36 -24 6 -34 -22 -34 C-44 -34 -58 -48 -84 -46 C-70 -40 -66 -32 -58 -26 "
        "C-90 -18 -120 -34 -170 -22 C-140 -18 -130 -8 -110 0 C-120 8 -128 18 -146 24 "
        "C-110 30 -84 16 -52 24 L-70 40 C-30 30 26 38 44 0"
    )
    with c.at(*head, 1, COURSE):
        c.fill(poly((0, -24), (0, 24), (-560, 4), (-560, -4)), fade((0, 0), (-560, 0), CORAL), 0.7)
        c.glow(10, 0, 90, AMBER, 0.7)
        c.fill(fire, linear((40, 0), (-150, 0), AMBER, CORAL, CORAL))
        c.fill(scale(fire, 0.72, 0.66, (30, 0)), linear((40, 0), (-100, 0), WHITE, PALE, AMBER))
        wand(
            c, (-min(350, head[0] - 20), 0), (0, 0), width=15, fire=0, colour=mix(WOOD, AMBER, 0.25)
        )
