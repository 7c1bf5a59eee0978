"""V, The Hierophant."""

from ..kit.buildings import column, stairs
from ..kit.canvas import Canvas
from ..kit.cloth import drape
from ..kit.colours import (
    AMBER,
    AQUA,
    BONE,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    SEA,
    SKIN_BROWN,
    SKIN_OLIVE,
    SKIN_PALE,
    SLATE,
    STEEL,
    WHITE,
    WINE,
    dark,
    mix,
)
from ..kit.figures import Arm, Dress, Figure
from ..kit.heads import Face
from ..kit.patterns import bricks, lattice
from ..kit.shapes import both, circle, leaf, path, polar, poly, rect, ribbon, ring, union, wedge
from ..kit.sky import rays, sky

DESCRIPTION = (
    "A high priest in a triple crown stands before a great round window, blessing two shaven "
    "acolytes who look up at him from the foot of the steps. He holds a triple cross, and two "
    "crossed keys lie below him."
)


def draw(c: Canvas) -> None:
    c.light = -95
    sky(c, INK, PINE, NIGHT, bottom=900)
    c.stroke(bricks(rect(0, 0, 700, 860), 56), INK, 1.6, 0.5)
    _window(c)
    for x in (66, 634):
        column(c, x, 20, 850, 80, mix(SLATE, PINE, 0.3), OCHRE)
    stairs(c, 350, 830, 1080, 700, 700, mix(SLATE, PINE, 0.3), 5)
    carpet = poly((230, 830), (470, 830), (530, 1080), (170, 1080))
    c.paint(carpet, EMBER, depth=3, decor=[(carpet - carpet.buffer(-8), GOLD)])
    c.shade(union(rect(0, y + 19, 700, y + 50) for y in range(830, 1080, 50)) & carpet, 0.3)

    priest = Figure(
        (350, 350),
        (350, 548),
        Face(SKIN_OLIVE, "bob", STEEL, jaw=0.8, old=True, beard="short", hat="tiara", accent=BONE),
        Dress(WHITE, "wide", length=1, flare=1.8, apron=EMBER, belt=None, collar=GOLD),
        (Arm((204, 340), "bless", -92, elbow=(240, 470)), Arm((506, 420), "grip", -90)),
        build="heavy",
        view="front",
    )
    drape(
        c,
        [(290, 352), (226, 520), (186, 846)],
        [(410, 352), (474, 520), (514, 846)],
        WINE,
        trim=GOLD,
    )
    priest.draw_behind(c)
    priest.draw_body(c)
    chasuble = both(
        path(
            "M350 402 C330 402 314 380 312 350 L282 362 C270 460 262 600 286 660 Q320 720 350 740"
        ),
        350,
    )
    pallium = both(ribbon((296, 364, 20), (322, 420, 20), (350, 446, 20)), 350) | rect(
        338, 440, 362, 750
    )
    crosses = union(
        rect(347, y - 10, 353, y + 10) | rect(342, y - 4, 358, y + 2) for y in (480, 550, 620, 690)
    )
    c.paint(
        chasuble,
        EMBER,
        depth=14,
        decor=[
            (lattice(chasuble, 20), WINE),
            (chasuble - chasuble.buffer(-6), GOLD),
            (pallium, BONE),
            (crosses, INK),
        ],
    )
    priest.draw_arms(c)
    bars = (rect(506 - w, y - 5, 506 + w, y + 5, 4) for y, w in ((190, 20), (222, 32), (254, 44)))
    c.paint(union([rect(501, 160, 511, 846, 4), *bars]), GOLD, rim=0.9)
    priest.draw_hands(c, 1)

    for flip, colour in ((False, GOLD), (True, STEEL)):
        with c.at(350, 966, 1, -38 if flip else 38, flip):
            c.paint(
                union(
                    [
                        rect(-5, -84, 5, 54),
                        ring(0, 74, 12, 24),
                        rect(0, -80, 30, -48) - rect(16, -69, 32, -59),
                        rect(-11, 38, 11, 46),
                    ]
                ),
                colour,
            )
    for x, facing, skin, robe in ((126, 1, SKIN_BROWN, AMBER), (574, -1, SKIN_PALE, SEA)):
        Figure(
            (x, 870),
            (x - facing * 14, 1120),
            Face(skin, "bald", jaw=0.5, gaze=(0.4, -0.8), earring=True),
            Dress(robe, "wide", trim=BONE, belt=None, cloak=dark(robe)),
            (
                Arm((x + facing * 116, 890), "flat", -90 + facing * 24),
                Arm((x + facing * 126, 884), "flat", -90 + facing * 24),
            ),
            build="slim",
            view="side",
            facing=facing,
            nod=-24,
        ).draw(c)


def _window(c: Canvas) -> None:
    c.glow(350, 300, 440, AQUA, 0.6)
    c.paint(circle(350, 300, 246), OCHRE, depth=6)
    for inner, outer, count, tones in ((170, 232, 24, (SEA, AQUA)), (90, 170, 12, (DEEP, SEA))):
        for i in range(count):
            a = i * 360 / count
            c.flat(
                wedge(350, 300, outer, a, a + 360 / count) - circle(350, 300, inner),
                tones[i % 2],
                width=3,
            )
    c.flat(
        union(
            leaf(polar((350, 300), 90, a), polar((350, 300), 226, a), 32) for a in range(0, 360, 30)
        ),
        AMBER,
        width=3,
    )
    c.flat(circle(350, 300, 100), PALE, width=3)
    rays(c, 350, 300, FOAM, 7, 0.3, 900, 40, 140)
