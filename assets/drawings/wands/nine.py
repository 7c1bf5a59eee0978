"""Nine of Wands."""

from itertools import pairwise

from mvm_desktop.kit.buildings import frieze, wall
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    INK,
    NIGHT,
    OCHRE,
    PALE,
    PLUM,
    SAND,
    SEA,
    SKIN_BROWN,
    SLATE,
    STEEL,
    UMBER,
    WINE,
    mix,
)
from mvm_desktop.kit.shapes import blob, circle, curve, line, lines, path, rect, taper, trace, union
from mvm_desktop.kit.sky import moon, sky, stars
from mvm_desktop.kit.water import great_wave, swell

from ..people.cloth import streamer
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import hold, torch

DESCRIPTION = (
    "A grey-haired sentry with a bandaged head leans on her staff and looks warily over her "
    "shoulder. Eight more staves fence the sea wall behind her, and beyond them the great "
    "wave rises under the moon."
)
HELD = (178, 1090), (190, 396)


def draw(c: Canvas) -> None:
    c.light = -150
    c.rim = PALE
    sky(c, INK, NIGHT, DEEP, SEA, bottom=700)
    stars(c, rect(28, 28, 672, 400), 70, 3)
    moon(c, 346, 480, 100, colour=FOAM)
    with c.tint(DEEP, 0.15):
        great_wave(c, 412, 762, 690, flip=True, colour=mix(SEA, AQUA))
    swell(c, DEEP, (0, 730), (200, 756), (420, 740), (700, 760))
    _palisade(c)
    _sentry(c)


def _palisade(c: Canvas) -> None:
    posts = (10, 58, 104, 142, 492, 530, 568, 606, 644, 690)
    cords = (
        curve((a, 795), ((a + b) / 2, 798 + (b - a) * 0.1), (b, 795)) for a, b in pairwise(posts)
    )
    c.stroke(lines(cords), SAND, 3.5)
    for x, y, lean in (
        (58, 610, -2),
        (104, 530, 0),
        (142, 630, -2),
        (492, 560, 2),
        (530, 480, 2),
        (568, 580, 0),
        (606, 490, 0),
        (644, 580, -2),
    ):
        torch(c, (x, 900), (x + lean, y), 12, wind=-8)
        c.flat(union(rect(x - 10, v, x + 10, v + 7, 3) for v in (786, 792, 798)), SAND, UMBER, 1.2)
        c.stroke(line((x - 8, 788), (x + 8, 803)), UMBER, 1.6)
    wall(c, rect(0, 880, 700, 1090), mix(PLUM, WINE), 54)
    frieze(c, 0, 860, 700, 906, WINE, CORAL)
    c.stroke(trace("M590 906 L574 950 596 984 570 1040 580 1080 M596 984 L630 1004"), INK, 3)


def _sentry(c: Canvas) -> None:
    sentry = Figure(
        (384, 590),
        (410, 900),
        Face(SKIN_BROWN, "bun", STEEL, mood="stern", jaw=0.3, nose=0.5, old=True, gaze=(1, 0)),
        Dress(EMBER, "short", length=0.6, armour=OCHRE, belt=UMBER, cloak=EMBER, wind=0.2),
        (Arm((452, 896), "rest", 128, elbow=(540, 772)), hold(*HELD, 0.52, (328, 802))),
        (Leg((440, 1360)), Leg((350, 1360))),
        build="slim",
        facing=-1,
        look_facing=1,
        nod=8,
        arch=-10,
        shrug=6,
    )
    sentry.draw(c)
    scarf = sentry.on_torso(blob((-40, -22), (0, -12), (34, -24), (50, 6), (10, 40), (-52, 12)))
    folds = sentry.on_torso(trace("M-40 -8 Q4 16 40 -10 M-40 8 Q8 34 40 6"))
    c.paint(scarf, EMBER, decor=[(taper(folds, 4), WINE)])
    with c.at(*sentry.head):
        streamer(c, BONE, (-40, -18, 8), (-62, -4, 13), (-70, 26, 10), (-84, 40, 0))
        band = path("M-44 -28 Q0 -46 34 -38 L39 -22 Q0 -26 -43 -8")
        c.paint(
            band,
            BONE,
            width=1.7,
            decor=[
                (circle(14, -30, 6) | circle(20, -28, 4), EMBER),
                (trace("M-44 -20 L36 -32 M-30 -32 L0 -22"), SLATE),
            ],
        )
    torch(c, *HELD, 20, wind=-8)
    sentry.draw_hands(c)
