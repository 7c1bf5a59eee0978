"""King of Cups."""

from ..kit.beasts import fish, serpent
from ..kit.buildings import frieze, gateway
from ..kit.canvas import Canvas
from ..kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    JADE,
    NIGHT,
    PALE,
    PINE,
    PLUM,
    SEA,
    SKIN_BLUE,
    SLATE,
    STEEL,
    STORM,
    WHITE,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import lotus
from ..kit.patterns import contours, scales
from ..kit.props import cup, ship
from ..kit.shapes import both, circle, curve, ellipse, path, rect, ribbon, taper, trace
from ..kit.sky import sky
from ..kit.water import great_wave, swell, waves
from .shore import PEARL, pearls, scallop

DESCRIPTION = (
    "An old blue giant with a white beard sits calmly on a stone throne in a stormy sea, with "
    "a cup in one hand, a lotus sceptre in the other and a gold fish at his breast. The great "
    "wave curls over him, a ship tosses by his knee and a sea serpent rears."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -40, PALE
    sky(c, STORM, PLUM, CORAL, AMBER, bottom=720)
    great_wave(c, 250, 860, 790, colour=mix(SEA, PINE))
    swell(c, SEA, (0, 800), (200, 840), (500, 800), (700, 750))
    _throne(c)
    _king(c)
    _sea(c)


def _throne(c: Canvas) -> None:
    back = gateway(350, 860, 330, 520)
    c.paint(back, SLATE, decor=[(contours(back, 12, 2), GOLD)])
    c.paint(rect(140, 850, 560, 1040), STORM)
    frieze(c, 124, 812, 576, 860, SLATE, GOLD)


def _king(c: Canvas) -> None:
    king = Figure(
        (346, 446),
        (356, 730),
        Face(
            SKIN_BLUE, "long", WHITE, jaw=1, nose=1, old=True, iris=GOLD, gaze=(-0.4, 0), wind=0.3
        ),
        Dress(
            None,
            skirt=DEEP,
            length=0.15,
            belt=None,
            cloak=GOLD,
            cloak_length=0.55,
            trim=CORAL,
            wind=0.5,
        ),
        (
            Arm((116, 548), "grip", -90, elbow=(196, 634)),
            Arm((516, 736), "grip", -72, elbow=(506, 606)),
        ),
        (Leg((250, 1050), (222, 820)), Leg((440, 1060), (474, 836))),
        build="heavy",
        view="front",
        shrug=3,
    )
    king.draw_behind(c)
    king.draw_body(c)
    _lap(c)
    king.draw_arms(c)
    cup(c, 116, 594, 164)
    c.paint(ribbon((500, 786, 14), (584, 540, 12)), GOLD)
    with c.at(582, 546, 1, 18):
        lotus(c, 0, 0, 62, AQUA)
    king.draw_hands(c)
    pearls(c, trace("M296 456 C290 560 330 610 352 612 C376 610 412 560 398 452"), 9, PALE)
    fish(c, 356, 634, 0.62, colour=GOLD)
    with c.at(*king.head):
        _beard(c)
        _crown(c)


def _crown(c: Canvas) -> None:
    points = both(path("M0 -100 L11 -54 26 -84 30 -50 52 -72 41 -30 0 -30"))
    c.paint(points, GOLD, rim=0.8)
    for tip in ((0, -102), (-26, -86), (26, -86), (-52, -74), (52, -74)):
        c.flat(circle(*tip, 5), PEARL, width=1.2)
    c.paint(ribbon((-42, -30, 14), (0, -33, 14), (42, -30, 14), caps=False), CORAL)
    scallop(c, 0, -27, 24)


def _sea(c: Canvas) -> None:
    serpent(c, (110, 1010, 52), (62, 920, 42), (60, 810, 32), (100, 764, 30), colour=JADE)
    swell(c, mix(SEA, AQUA), (0, 950), (150, 990), (380, 1000), (560, 960), (700, 890))
    ship(c, 596, 952, 140, -22, stripe=EMBER)
    waves(c, 1020, 130, SEA, shift=40)
    waves(c, 1078, 170, DEEP, shift=110)


def _lap(c: Canvas) -> None:
    """The robe is slung between his knees, one of which it leaves bare."""
    robe = path(
        "M268 690 Q352 716 438 686 C470 730 520 780 522 840 C524 900 500 960 506 1030 L330 1030 "
        "C320 940 300 860 270 806 C250 776 220 770 190 786 C210 750 250 730 268 690"
    )
    hem = trace("M330 1030 C320 940 300 860 270 806 C250 776 220 770 190 786")
    folds = trace(
        "M270 750 C320 830 400 840 456 790 M300 830 C350 900 420 890 456 830 "
        "M330 920 C380 970 440 940 464 870 M300 726 Q360 780 430 740 M490 850 Q476 940 478 1020"
    )
    decor = [
        (scales(robe, 30), SEA),
        (ellipse(482, 822, 30, 36), SEA),
        (taper(folds, 13), NIGHT),
        (hem.buffer(20), CORAL),
        (hem.buffer(7), GOLD),
    ]
    c.paint(robe, DEEP, depth=18, decor=decor)
    c.paint(ribbon((268, 682, 28), (352, 702, 34), (438, 678, 28)), CORAL)
    scallop(c, 352, 720, 38, GOLD)


def _beard(c: Canvas) -> None:
    for x, length in ((-28, 78), (28, 80), (-15, 106), (15, 110), (0, 132)):
        top = 44 - abs(x) * 1.1
        knots = [
            (x * 1.1, top, 10.0),
            (x * 1.1 + 3, top + 24, 25.0),
            (x - 3, length - 22, 18.0),
            (x + 9, length, 0.0),
        ]
        c.paint(
            ribbon(*knots),
            WHITE,
            width=1.4,
            shade=0.16,
            decor=[(curve(*(k[:2] for k in knots)), STEEL)],
        )
    c.paint(
        both(ribbon((1, 26, 6), (13, 29, 9), (24, 42, 7), (35, 42, 0))),
        WHITE,
        width=1.4,
        shade=0.12,
    )
