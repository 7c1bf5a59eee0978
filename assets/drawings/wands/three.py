"""Three of Wands."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    ROSE,
    SKIN_COPPER,
    UMBER,
    WHITE,
    WINE,
    mix,
)
from mvm_desktop.kit.land import grass, mountains, rock
from mvm_desktop.kit.patterns import spokes, stepped
from mvm_desktop.kit.props import ship, sky_chariot
from mvm_desktop.kit.shapes import Point, leaf, move, path, poly, ring
from mvm_desktop.kit.sky import sky, streak, sun
from mvm_desktop.kit.water import sea

from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import hold, torch

DESCRIPTION = (
    "A merchant stands with her back to us on a headland, one hand on one of three planted "
    "staves. She watches her ships cross a golden sea, while sky chariots fly on ahead "
    "towards the low sun."
)
HELD = (432, 996), (438, 340)


def draw(c: Canvas) -> None:
    c.light = -30
    _gulf(c)
    _headland(c)
    _plant(c, (364, 944), (362, 230), 14)
    merchant = Figure(
        (262, 470),
        (254, 682),
        Face(SKIN_COPPER, "tail", jaw=0, hat="circlet", wind=0.6, earring=True),
        Dress(PINE, length=0.95, wind=0.6),
        (Arm((196, 678), "fist", elbow=(140, 580), behind=True), hold(*HELD, 0.76)),
        (
            Leg((216, 988), knee=(226, 836), foot="right"),
            Leg((284, 982), knee=(290, 836), foot="right"),
        ),
        build="woman",
        view="back",
        look="side",
        nod=-4,
        shrug=-4,
    )
    merchant.draw(c)
    _mantle(c)
    _plant(c, *HELD, 16)
    merchant.draw_hands(c, 1)
    _plant(c, (80, 1030), (72, 610), 17)


def _plant(c: Canvas, foot: Point, top: Point, width: float) -> None:
    torch(c, foot, top, width, wind=-16)
    x, y = foot
    c.paint(stepped(x, y + 8, 52, 26, 2, 0.6), OCHRE)


def _gulf(c: Canvas) -> None:
    sky(c, PLUM, EMBER, CORAL, AMBER, PALE, bottom=560)
    sun(c, 560, 500, 74, BONE)
    for x, y, width in ((330, 110, 330), (600, 400, 220), (120, 440, 240)):
        streak(c, x, y, width, AMBER, 0.45)
    mountains(c, 560, mix(ROSE, CORAL), (60, 470), (190, 500), (330, 520), haze=AMBER)
    sea(c, 558, PALE, mix(CORAL, OCHRE), glint=WHITE, sun=560)
    for x, y, length in ((496, 606, 56), (610, 680, 96), (560, 850, 170)):
        c.fill(
            leaf((x + length * 0.3, y + 3), (x - length, y + length * 0.1), length * 0.06),
            BONE,
            0.8,
        )
        with c.tint(EMBER, 0.5 - length / 400):
            ship(c, x, y, length, sail=BONE, stripe=EMBER)
    with c.tint(WINE, 0.35):
        sky_chariot(c, 510, 190, 130, -6, beam=PALE)
        sky_chariot(c, 616, 290, 66, -6, beam=PALE)


def _headland(c: Canvas) -> None:
    rock(c, PLUM, (0, 900), (300, 930), (470, 976), (530, 1020), (500, 1090), (0, 1090), seed=2)
    top = path(
        "M0 890 C120 880 260 900 380 936 L470 972 526 1018 C400 1040 260 1030 200 1080 L0 1080"
    )
    c.paint(top, mix(WINE, CORAL, 0.25), depth=8)
    c.shade(poly((210, 990), (320, 1010), (120, 1080), (0, 1070)), 0.35)
    grass(c, top, AMBER, 22)


def _mantle(c: Canvas) -> None:
    drape(
        c,
        [(212, 482), (196, 600), (160, 760), (104, 890)],
        [(304, 478), (312, 600), (312, 760), (300, 930)],
        EMBER,
        trim=GOLD,
        sag=24,
    )
    shoulders = path(
        "M238 460 C214 474 190 476 180 500 Q168 530 158 562 Q256 620 350 560 Q340 526 330 498 "
        "C322 476 304 474 284 460"
    )
    c.paint(
        shoulders,
        EMBER,
        decor=[
            (spokes(258, 420, 90, 200, 9, 50, 130), WINE),
            (shoulders - move(shoulders, 0, -9), GOLD),
        ],
    )
    yoke = path("M236 460 Q262 470 286 460 L314 478 Q306 536 258 556 Q208 536 204 478")
    c.paint(
        yoke,
        GOLD,
        decor=[(spokes(260, 456, 34, 130, 12, 20, 160), UMBER), (ring(260, 456, 52, 64), PINE)],
    )
