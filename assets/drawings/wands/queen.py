"""Queen of Wands."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    LEAF,
    OCHRE,
    PEACH,
    PINE,
    PLUM,
    ROSE,
    SKIN_DARK,
    SLATE,
    UMBER,
    VIOLET,
    WINE,
    light,
)
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.patterns import scales
from mvm_desktop.kit.shapes import (
    arch,
    both,
    circle,
    ellipse,
    leaf,
    line,
    lines,
    path,
    polar,
    poly,
    rect,
    ribbon,
    steps,
    trace,
)
from mvm_desktop.kit.sky import sky

from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face
from ..people.robes import lap
from .motifs import hold, lion_mask, sunflower, torch

DESCRIPTION = (
    "A smiling queen in saffron sits between gold lions on a throne shaped like a sunflower. "
    "She holds a burning staff and a sunflower, and a black cat sits at her feet."
)
SAFFRON = "#f2c14e"
HELD = (606, 1010), (556, 250)


def draw(c: Canvas) -> None:
    c.light = -60
    _terrace(c)
    _throne(c)
    queen = Figure(
        (342, 420),
        (356, 680),
        Face(SKIN_DARK, "braids", mood="smile", jaw=0, hat="crown", accent=JADE, earring=True),
        Dress(
            SAFFRON,
            length=0.15,
            trim=EMBER,
            belt=EMBER,
            collar=GOLD,
            cloak=BONE,
            cloak_length=0.6,
        ),
        (Arm((140, 520), "grip", -100, elbow=(250, 596)), hold(*HELD, 0.62, elbow=(452, 590))),
        build="woman",
        view="front",
        look="quarter",
        look_facing=-1,
        nod=-3,
        shrug=-5,
        arch=-6,
    )
    queen.draw_behind(c)
    _skirt(c)
    with c.clip(rect(0, 0, 700, 604) | ellipse(346, 598, 44, 16)):
        queen.draw_body(c)
    queen.draw_arms(c)
    torch(c, *HELD, 18)
    c.paint(ribbon((154, 606, 7), (140, 520, 8), (122, 420, 8)), JADE)
    c.flat(leaf((130, 470), (66, 496), 26, 6), JADE)
    sunflower(c, 114, 388, 70)
    queen.draw_hands(c)
    _cat(c)


def _terrace(c: Canvas) -> None:
    sky(c, WINE, EMBER, CORAL, PEACH, bottom=780)
    with c.tint(CORAL, 0.5):
        city(c, -40, 180, 790, 220, WINE, seed=1)
        city(c, 520, 740, 790, 240, WINE, seed=4)
    c.fill(rect(0, 786, 700, 1090), PLUM)
    c.paint(rect(0, 940, 700, 1090), vertical(940, 1062, WINE, CORAL), depth=4)

    for x, y, width in ((356, 1000, 150), (606, 1010, 22), (190, 1050, 66)):
        shadow(c, x, y, width, 0.35)


def _throne(c: Canvas) -> None:
    for offset, reach, colour in ((7.5, 280, CORAL), (0, 256, GOLD)):
        for angle in steps(135, 405, 19):
            tip = polar((346, 372), reach, angle + offset)
            petal = leaf(polar((346, 372), 100, angle + offset), tip, 50)
            c.flat(petal, radial(346, 372, reach, OCHRE, colour, light(colour, 0.45)), WINE)
    c.paint(rect(214, 460, 480, 800), PINE)
    c.paint(
        circle(346, 372, 156), radial(346, 350, 170, FOAM, AQUA, PINE), ink=GOLD, width=5, shade=0
    )
    c.dots([polar((346, 372), 8.5 * n**0.5, n * 137.5) for n in range(60, 290)], PINE, 5, 0.55)
    c.paint(rect(170, 740, 540, 976), WINE)
    for x in (160, 546):
        legs = rect(x - 42, 740, x + 42, 960)
        c.paint(
            legs,
            GOLD,
            decor=[
                (line((x, 830), (x, 960)), INK),
                (scales(rect(x - 50, 770, x + 50, 826), 18), UMBER),
            ],
        )
        for side in (-22, 22):
            c.paint(
                arch(x + side - 25, 944, x + side + 25, 980),
                GOLD,
                decor=[
                    (lines(line((x + side + d, 962), (x + side + d, 980)) for d in (-8, 8)), INK)
                ],
            )
        lion_mask(c, x, 724, 66)


def _cat(c: Canvas) -> None:
    with c.at(196, 1052):
        body = both(path("M0 -124 L20 -122 C34 -96 28 -76 40 -52 C54 -26 48 -6 40 0 L0 0"))
        tail = ribbon((-30, -8, 14), (-80, -10, 13), (-104, -44, 12), (-86, -74, 9))
        c.paint(
            body | tail,
            INK,
            ink=VIOLET,
            rim=0.45,
            decor=[(both(trace("M2 -54 L3 0 M24 -64 Q18 -30 22 0")), SLATE)],
        )
        c.flat(ribbon((-22, -108, 8), (0, -100, 8), (22, -108, 8)), GOLD)
        head = both(
            path("M0 -164 L12 -163 32 -188 C38 -170 36 -160 35 -150 C40 -128 20 -112 0 -110")
        )
        c.paint(
            head,
            INK,
            ink=VIOLET,
            rim=0.45,
            decor=[(both(poly((19, -162), (30, -177), (30, -156))), WINE)],
        )
        c.fill(both(leaf((6, -138), (28, -146), 11)), LEAF)
        c.fill(both(ellipse(17, -142, 2, 6)), INK)
        c.fill(poly((-4, -130), (4, -130), (0, -124)), ROSE)
        c.stroke(both(trace("M10 -126 L48 -130 M10 -123 L46 -116")), BONE, 1)


def _skirt(c: Canvas) -> None:
    foot = path(
        "M-15 -60 L15 -60 C12 -30 12 -20 22 -4 C34 12 40 22 26 27 C10 30 -12 28 -14 14 "
        "C-12 0 -18 -14 -13 -28"
    )
    straps = trace("M-16 -22 L16 -22 M-14 8 L2 -8 26 4 M2 -8 L0 -22 M-16 24 Q10 34 40 24").buffer(
        2.6
    )
    for x, flip in ((278, True), (418, False)):
        with c.at(x, 978, 1, 0, flip):
            c.paint(
                foot,
                SKIN_DARK,
                decor=[(straps, GOLD), (trace("M2 16 L4 25 M11 15 L14 25 M20 13 L24 23"), INK)],
            )
    with c.at(348, 642, 0.72):
        lap(c, SAFFRON, EMBER, 420, (60, -60))
