"""V, The Hierophant."""

from mvm_desktop.kit.buildings import column, stairs
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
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
    VIOLET,
    WHITE,
    WINE,
    dark,
    mix,
)
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.patterns import bricks, lattice, teeth
from mvm_desktop.kit.shapes import (
    arc,
    both,
    circle,
    ellipse,
    leaf,
    path,
    polar,
    poly,
    rect,
    ribbon,
    ring,
    soften,
    union,
    wedge,
)
from mvm_desktop.kit.sky import rays, sky

from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face

DESCRIPTION = (
    "A high priest in a triple crown stands before a great round window, blessing two shaven "
    "acolytes who look up at him from the foot of the steps. He holds a triple cross, and two "
    "crossed keys adorn the coffer at his feet."
)


def draw(c: Canvas) -> None:
    c.light = -95
    sky(c, INK, PINE, NIGHT, bottom=900)
    c.stroke(bricks(rect(0, 0, 700, 860), 56), INK, 1.6, 0.5)
    _window(c)
    for x in (66, 634):
        column(c, x, 20, 850, 80, mix(SLATE, PINE, 0.3), OCHRE)
    c.fill(rect(0, 790, 700, 850), mix(SLATE, STEEL, 0.2))
    stairs(c, 350, 830, 1080, 700, 700, mix(SLATE, PINE, 0.3), 5)
    carpet = poly((230, 830), (470, 830), (530, 1080), (170, 1080))
    c.paint(carpet, EMBER, depth=3, decor=[(carpet - carpet.buffer(-8), GOLD)])
    c.shade(union(rect(0, y + 19, 700, y + 50) for y in range(830, 1080, 50)) & carpet, 0.3)

    priest = Figure(
        (350, 350),
        (350, 548),
        Face(SKIN_OLIVE, "bob", STEEL, jaw=0.8, old=True, beard="short", hat="tiara", accent=BONE),
        Dress(WHITE, "wide", length=0.8, flare=1, belt=None),
        (
            Arm((204, 340), "bless", -92, elbow=(240, 470)),
            Arm((540, 440), "grip", -90, elbow=(446, 486)),
        ),
        build="heavy",
        view="front",
    )
    drape(
        c,
        [(290, 352), (240, 520), (214, 826)],
        [(410, 352), (460, 520), (486, 826)],
        WINE,
        trim=GOLD,
    )
    priest.draw_behind(c)
    with c.clip(rect(0, 0, 700, 600)):
        priest.draw_body(c)
    shadow(c, 350, 866, 100, 0.5)
    c.paint(both(path("M358 836 L398 836 C404 850 420 858 416 868 Q386 878 360 868"), 350), GOLD)
    drape(
        c,
        [(284, 540), (272, 700), (254, 844)],
        [(416, 540), (428, 700), (446, 844)],
        WHITE,
        folds=7,
        sag=8,
        trim=GOLD,
    )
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
    collar = (ellipse(350, 346, 58, 64) - ellipse(350, 336, 25, 32)) & rect(0, 346, 700, 420)
    c.paint(soften(collar, 3), GOLD, decor=[(teeth(arc(350, 344, 43, 14, 166, 47), 11), EMBER)])
    shadow(c, 540, 812, 22, 0.6)
    bars = (rect(540 - w, y - 5, 540 + w, y + 5, 4) for y, w in ((190, 20), (222, 32), (254, 44)))
    c.paint(union([rect(535, 160, 545, 812, 4), *bars]), GOLD, rim=0.9)
    priest.draw_hands(c, 1)

    c.shade(rect(254, 1040, 446, 1062, 10), 0.5)
    chest = rect(262, 922, 438, 1054, 4)
    c.paint(poly((280, 902), (420, 902), (438, 924), (262, 924)), DEEP)
    c.paint(chest, NIGHT, decor=[(chest - chest.buffer(-6), GOLD)])
    for flip, colour in ((False, GOLD), (True, STEEL)):
        with c.at(350, 986, 0.66, -48 if flip else 48, flip):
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
    for x, facing, skin, robe in ((106, 1, SKIN_BROWN, AMBER), (594, -1, SKIN_PALE, SEA)):
        Figure(
            (x, 910),
            (x - facing * 14, 1150),
            Face(skin, "bald", jaw=0.5, gaze=(0.4, -0.8), earring=True),
            Dress(robe, "wide", trim=BONE, belt=None, cloak=dark(robe)),
            (
                Arm((x + facing * 108, 936), "flat", -90 + facing * 24),
                Arm((x + facing * 118, 930), "flat", -90 + facing * 24),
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
        VIOLET,
        width=3,
    )
    c.flat(circle(350, 300, 100), PALE, width=3)
    rays(c, 350, 300, FOAM, 7, 0.3, 900, 40, 140)
