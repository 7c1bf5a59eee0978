"""Ace of Wands."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    LEAF,
    NIGHT,
    PALE,
    PEACH,
    PINE,
    PLUM,
    ROSE,
    SEA,
    SKIN_BLUE,
    UMBER,
    WINE,
    WOOD,
    light,
    mix,
)
from mvm_desktop.kit.land import hill, palm, sprig
from mvm_desktop.kit.patterns import meander, spokes
from mvm_desktop.kit.shapes import (
    arc,
    between,
    both,
    circle,
    curve,
    ellipse,
    leaf,
    lines,
    path,
    place,
    polar,
    rect,
    ribbon,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import halo, sky

from .motifs import billows, blaze, embers, volcano

DESCRIPTION = (
    "A blue giant's hand reaches out of a volcano's smoke and raises one great living staff, "
    "in leaf and crowned with fire. Far below, a river winds past a stepped temple."
)


def draw(c: Canvas) -> None:
    c.light = -110
    sky(c, NIGHT, PLUM, EMBER, CORAL, PALE, bottom=930)
    _glory(c)
    _land(c)
    billows(
        c,
        CORAL,
        WINE,
        (566, 800, 24),
        (590, 762, 38),
        (630, 706, 58),
        (668, 420, 70),
        (616, 500, 84),
        (570, 660, 70),
    )
    with c.at(318, 600, 1, 7):
        _arm(c)
        _staff(c)
        _fingers(c)
    billows(
        c,
        PEACH,
        mix(PLUM, ROSE, 0.3),
        (690, 560, 80),
        (646, 640, 74),
        (690, 730, 60),
        (600, 724, 46),
    )
    for x, y, angle in (
        (150, 420, 120),
        (96, 540, 70),
        (176, 640, 130),
        (116, 730, 80),
        (520, 330, 50),
        (590, 250, 100),
        (424, 770, 60),
    ):
        c.flat(leaf((x, y), polar((x, y), 38, angle), 15, 4), LEAF, PINE, 1.4)
    embers(c, circle(370, 230, 240), 70)


def _glory(c: Canvas) -> None:
    lick = ribbon((70, 0, 6), (190, -14, 30), (310, 14, 36), (430, -12, 26), (600, 10, 0))
    licks = union(place(lick, 368, 190, 1 - i % 2 * 0.35, i * 18) for i in range(20))
    c.fill(licks, radial(368, 190, 560, AMBER, CORAL, EMBER), 0.42)
    halo(c, 368, 190, 200, AMBER, 4, 0.14)


def _land(c: Canvas) -> None:
    volcano(c, 562, 818, 130, WINE, CORAL)
    hill(c, mix(WINE, CORAL, 0.35), (0, 916), (200, 934), (420, 944), (700, 930))
    river = path(
        "M400 944 C300 960 470 976 400 1000 C340 1020 250 1030 230 1080 L470 1080 "
        "C430 1040 540 1020 500 984 C470 962 370 960 420 944"
    )
    c.fill(river, vertical(940, 1080, PALE, AMBER))
    city(c, 50, 230, 944, 130, PLUM, lit=PALE, seed=2)
    hill(c, PLUM, (0, 944), (130, 938), (240, 980), (300, 1090), furrows=4)
    hill(c, NIGHT, (450, 1090), (560, 1020), (700, 996), furrows=3)
    palm(c, 610, 1030, 110, -14, PINE)
    palm(c, 560, 1040, 74, -16, PINE)


def _staff(c: Canvas) -> None:
    for stem in (
        ((10, -190), (60, -220), (104, -276)),
        ((-10, -150), (-64, -180), (-110, -232)),
        ((-6, 220), (-44, 196), (-70, 160)),
    ):
        c.paint(ribbon((*stem[0], 18), (*stem[1], 9), (*stem[2], 4)), WOOD)
        sprig(c, curve(between(stem[0], stem[1], 0.7), *stem[1:]), 44)
    shaft = ribbon((0, -290, 56), (-4, -170, 50), (2, 0, 52), (-3, 170, 42), (2, 280, 36))
    bark = trace(
        "M-10 -260 C-22 -200 4 -170 -10 -100 M12 -250 Q4 -200 14 -120 M-8 110 "
        "C-16 170 6 220 -4 300 M10 110 Q4 150 10 200"
    )
    bands = union(rect(-40, y, 40, y + h) for y, h in ((-262, 9), (-246, 9), (246, 8), (262, 60)))
    c.paint(shaft, mix(WOOD, AMBER, 0.25), decor=[(taper(bark, 4), UMBER), (bands, GOLD)])
    blaze(c, 0, -342, 196, -4)
    bowl = both(path("M0 -352 L66 -352 66 -338 54 -332 C50 -300 32 -296 30 -272 L0 -272"))
    c.paint(
        bowl,
        GOLD,
        rim=0.9,
        decor=[(spokes(0, -220, 56, 120, 6, 246, 294), UMBER), (rect(-70, -338, 70, -330), SEA)],
    )


def _arm(c: Canvas) -> None:
    arm = path(
        "M-44 -60 C-10 -92 50 -90 88 -60 C112 -38 130 -30 170 -32 L370 -70 370 90 166 72 "
        "C124 76 96 104 40 98 L-40 84"
    )
    c.paint(
        arm,
        SKIN_BLUE,
        width=2.8,
        decor=[(taper(trace("M60 30 Q76 60 60 88 M140 0 Q148 26 138 56"), 4), DEEP)],
    )
    cuff = path("M176 -38 L246 -52 Q266 16 246 86 L176 78 Q192 20 176 -38")
    c.paint(cuff, GOLD, rim=0.9, decor=[(meander((220, -40), (220, 80), 26).buffer(1.6), EMBER)])


def _fingers(c: Canvas) -> None:
    rows = (72, 22), (36, 38), (-2, 46), (-41, 38)
    fingers = [
        ribbon((-38 - tip * 0.3, y, 39), (-14, y - 2, 41), (tip, y + 7, 31)) for y, tip in rows
    ]
    # The knuckles run together, and carry on round the staff into the back of the hand.
    knuckles = path(
        "M-10 -84 C-50 -84 -72 -62 -72 -30 C-76 10 -70 50 -58 84 Q-40 98 0 90 L-24 60 -24 -50"
    )
    fist = weld(union([knuckles, *fingers]), 1)
    gaps = lines(f.boundary - union(fingers[i + 1 :]) for i, f in enumerate(fingers)) & rect(
        -44, -99, 99, 99
    )
    marks = lines(arc(-26, y, 18, -30, 30) for y, _ in rows)
    nails = union(ellipse(tip, y + 5, 11, 9, 12) for y, tip in rows)
    c.paint(
        fist,
        SKIN_BLUE,
        width=2.6,
        depth=9,
        decor=[(marks, DEEP), (nails, light(SKIN_BLUE, 0.55))],
    )
    c.stroke(gaps & fist.buffer(-1), INK, 2.2)
    thumb = ribbon((100, -4, 78), (68, -60, 58), (22, -88, 43), (-26, -76, 33))
    c.paint(
        thumb,
        SKIN_BLUE,
        width=2.6,
        depth=12,
        joins=rect(92, -44, 170, 60),
        decor=[
            (ellipse(-22, -81, 15, 10, -16), light(SKIN_BLUE, 0.55)),
            (trace("M20 -102 Q26 -92 24 -80 M30 -99 L32 -88"), DEEP),
        ],
    )
