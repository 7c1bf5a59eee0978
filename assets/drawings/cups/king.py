"""King of Cups."""

from mvm_desktop.kit.buildings import frieze, gateway
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    JADE,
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
from mvm_desktop.kit.land import lotus
from mvm_desktop.kit.patterns import contours, scales, teeth
from mvm_desktop.kit.props import cup, ship
from mvm_desktop.kit.shapes import (
    both,
    circle,
    curve,
    path,
    polar,
    rect,
    ribbon,
    steps,
    taper,
    trace,
)
from mvm_desktop.kit.sky import fan, sky
from mvm_desktop.kit.water import fish, great_wave, swell, waves

from ..beasts import serpent
from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from ..people.robes import lap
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
    c.paint(rect(150, 780, 550, 1040), STORM)
    frieze(c, 124, 754, 576, 802, SLATE, GOLD)


def _king(c: Canvas) -> None:
    king = Figure(
        (346, 446),
        (356, 730),
        Face(
            SKIN_BLUE,
            "long",
            WHITE,
            jaw=1,
            nose=1,
            old=True,
            iris=GOLD,
            accent=SEA,
            gaze=(-0.4, 0),
            wind=0.3,
        ),
        Dress(
            EMBER,
            "short",
            length=0.15,
            belt=None,
            collar=GOLD,
            pattern=scales,
            pattern_colour=CORAL,
        ),
        (
            Arm((106, 540), "grip", -90, elbow=(214, 630)),
            Arm((622, 600), "grip", -88, elbow=(468, 634)),
        ),
        (Leg((250, 1050), (222, 820)), Leg((440, 1060), (474, 836))),
        build="heavy",
        view="front",
        shrug=3,
    )
    drape(
        c,
        [(270, 450), (206, 560), (186, 680), (170, 780)],
        [(424, 450), (494, 560), (514, 680), (530, 780)],
        JADE,
    )
    king.draw_behind(c)
    with c.clip(rect(0, 0, 700, 660)):
        king.draw_body(c)
    _lap(c)
    cup(c, 106, 588, 164)
    king.draw_arms(c)
    c.paint(ribbon((618, 730, 14), (625, 490, 12)), GOLD)
    with c.at(625, 496, 0.7, 2):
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
    ship(c, 596, 932, 140, -20, stripe=EMBER)
    swell(c, mix(SEA, AQUA), (0, 950), (150, 990), (380, 996), (540, 950), (700, 892))

    waves(c, 1020, 130, SEA, shift=40)
    waves(c, 1078, 170, DEEP, shift=110)


def _lap(c: Canvas) -> None:
    with c.at(353, 630, 1.06):
        lap(c, AMBER, EMBER, 370, (90, 18))
    belt = curve((255, 640), (352, 652), (451, 638))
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
