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
from ..kit.patterns import contours, scales, teeth
from ..kit.props import cup, ship
from ..kit.shapes import both, circle, curve, path, polar, rect, ribbon, steps, taper, trace
from ..kit.sky import fan, sky
from ..kit.water import great_wave, swell, waves
from .shore import PEARL, pearls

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
            EMBER,
            skirt=DEEP,
            neckline="shoulder",
            length=0.15,
            belt=None,
            cloak=AMBER,
            cloak_length=0.5,
            trim=None,
        ),
        (
            Arm((106, 500), "grip", -90, elbow=(200, 640)),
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
    cup(c, 106, 546, 164)
    c.paint(ribbon((502, 780, 14), (584, 540, 12)), GOLD)
    with c.at(582, 546, 1, 18):
        lotus(c, 0, 0, 62, AQUA)
    king.draw_hands(c)
    pearls(c, trace("M298 456 C294 540 330 566 352 566 C376 566 408 540 398 452"), 9, PALE)
    fish(c, 356, 588, 0.62, colour=GOLD)
    with c.at(*king.head):
        _beard(c)
        _crown(c)


def _crown(c: Canvas) -> None:
    fan(c, 0, -28, 62, GOLD, PALE, 7, 200, 340)
    for angle in steps(210, 330, 7):
        c.flat(circle(*polar((0, -28), 52, angle), 4), PEARL, width=1.2)
    band = curve((-42, -27), (0, -32), (42, -27))
    c.paint(band.buffer(7, cap_style="flat"), CORAL)
    pearls(c, band, 7)


def _sea(c: Canvas) -> None:
    serpent(c, (110, 1010, 52), (62, 920, 42), (54, 850, 32), (84, 800, 28), colour=JADE)
    swell(c, mix(SEA, AQUA), (0, 950), (150, 990), (380, 1000), (560, 960), (700, 890))
    ship(c, 596, 952, 140, -22, stripe=EMBER)
    waves(c, 1020, 130, SEA, shift=40)
    waves(c, 1078, 170, DEEP, shift=110)


def _lap(c: Canvas) -> None:
    """The robe is slung between his knees, one of which it leaves bare."""
    robe = path(
        "M266 646 Q352 672 440 642 C450 720 520 780 522 840 C524 900 500 960 506 1030 L330 1030 "
        "C320 940 300 860 270 806 C250 776 220 770 190 786 C210 750 256 720 266 646"
    )
    hem = trace("M330 1030 C320 940 300 860 270 806 C250 776 220 770 190 786")
    folds = trace(
        "M270 750 C320 830 400 840 456 790 M300 830 C350 900 420 890 456 830 "
        "M330 920 C380 970 440 940 464 870 M300 726 Q360 780 430 740 M490 850 Q476 940 478 1020"
    )
    decor = [
        (scales(robe, 30), SEA),
        (taper(trace("M440 796 Q490 770 510 830"), 12), AQUA),
        (taper(folds, 13), NIGHT),
        (hem.buffer(20), CORAL),
        (hem.buffer(7), GOLD),
    ]
    c.paint(robe, DEEP, depth=18, decor=decor)
    belt = curve((255, 634), (352, 646), (451, 632))
    c.paint(belt.buffer(19, cap_style="flat"), GOLD, decor=[(teeth(belt, 17), SEA)])


def _beard(c: Canvas) -> None:
    mass = both(
        path(
            "M0 42 C10 42 12 34 14 30 C26 28 32 18 35 4 C46 30 44 50 36 64 C38 82 26 90 20 "
            "96 C18 110 8 116 0 124"
        )
    )
    locks = both(
        trace("M36 26 C38 44 26 52 28 72 M22 46 C26 62 12 76 16 96 M8 50 C12 70 2 90 5 110")
    )
    c.paint(mass, WHITE, width=1.8, shade=0.16, decor=[(taper(locks, 2.6), STEEL)])
    c.paint(
        both(ribbon((2, 26, 5), (12, 28, 8), (21, 40, 7), (30, 46, 0))),
        WHITE,
        width=1.4,
        shade=0.12,
    )
