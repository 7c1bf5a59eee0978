"""Six of Cups."""

from ..kit.buildings import floor, frieze, ziggurat
from ..kit.canvas import Canvas, vertical
from ..kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    JADE,
    NIGHT,
    PALE,
    PEACH,
    PINE,
    ROSE,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_OLIVE,
    UMBER,
    WHITE,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import flower, palm, rose, shadow, sprig
from ..kit.patterns import scales
from ..kit.props import cup, ship, sky_chariot
from ..kit.shapes import ellipse, leaf, line, polar, rect, trace
from ..kit.sky import sky
from ..kit.water import ripples
from .shore import lily_pad

DESCRIPTION = (
    "In a golden canal garden, a blue giant's child kneels to give a little girl a cup with a "
    "white flower growing in it. Five more flowering cups stand about them, and a toy boat "
    "sails in the pool."
)

_STONE = mix(SAND, PEACH, 0.5)


def draw(c: Canvas) -> None:
    c.light = -55
    sky(c, AQUA, PALE, AMBER, bottom=620)
    c.glow(560, 260, 300, WHITE, 0.8)
    with c.tint(PALE, 0.4):
        ziggurat(c, 480, 560, 480, 380, ROSE, tiers=6)
        palm(c, 370, 344, 90, -10)
        sky_chariot(c, 570, 120, 120, -8, flip=True)
    _garden(c)
    _children(c)
    for x in (530, 620):
        _potted(c, x, 536, 84)
    _canal(c)
    for x, y in ((186, 1004), (86, 1040), (286, 1052)):
        shadow(c, x - 8, y, 36)
        _potted(c, x, y, 100)


def _garden(c: Canvas) -> None:
    c.fill(rect(0, 560, 700, 790), vertical(560, 790, DEEP, SEA))
    c.stroke(scales(rect(0, 590, 700, 780), 56), AQUA, 1.4, 0.4)
    frieze(c, 0, 536, 700, 572, BONE, SEA)
    floor(c, 786, BONE, _STONE, tile=150)
    for stem in ("M150 20 Q300 130 470 30", "M220 60 Q250 130 226 190"):
        sprig(c, trace(stem), 34)
    for x, y in ((220, 64), (310, 78), (400, 62), (236, 140)):
        rose(c, x, y, 16, ROSE)


def _children(c: Canvas) -> None:
    giant = Figure(
        (226, 476),
        (170, 696),
        Face(
            SKIN_BLUE,
            "bob",
            NIGHT,
            mood="smile",
            eyes="down",
            jaw=0.3,
            nose=-1,
            gaze=(0.6, 0.3),
            hat="circlet",
        ),
        Dress(AMBER, length=0.3, trim=EMBER, belt=EMBER, shoes="bare"),
        (
            Arm((396, 682), "cup", -4, elbow=(240, 640)),
            Arm((300, 690), "rest", 60, elbow=(296, 600)),
        ),
        (Leg((76, 816), (196, 836), tilt=130), Leg((296, 836), (306, 712))),
        build="child",
        nod=10,
    )
    girl = Figure(
        (552, 690),
        (562, 804),
        Face(
            SKIN_OLIVE,
            "braids",
            UMBER,
            mood="joy",
            jaw=0,
            nose=-1,
            gaze=(0.6, -0.5),
            hat="circlet",
            wind=0.7,
        ),
        Dress(CORAL, "short", length=0.5, flare=3.5, trim=WHITE, belt=WHITE, wind=0.9),
        (Arm((484, 760), "open", 195), Arm((460, 690), "open", 215)),
        (Leg((606, 922), tilt=45), Leg((538, 936))),
        build="child",
        facing=-1,
        nod=-12,
    )
    shadow(c, 190, 864, 170)
    shadow(c, 546, 950, 64)
    giant.draw(c)
    girl.draw(c)
    c.glow(402, 580, 100, WHITE, 0.7)
    _potted(c, 402, 682, 104)


def _potted(c: Canvas, x: float, y: float, height: float) -> None:
    cup(c, x, y, height, drink=UMBER)
    with c.at(x, y - height * 0.94, height / 100):
        for angle in (200, 340, 228, 312):
            c.flat(leaf((0, 0), polar((0, 0), 46, angle), 15), JADE, width=1.2)
        c.stroke(line((0, 0), (0, -30)), PINE, 3)
        flower(c, 0, -36, 29, WHITE, petals=5)


def _canal(c: Canvas) -> None:
    pool = ellipse(600, 1080, 240, 94)
    c.paint(pool.buffer(14), SAND, depth=4)
    c.flat(pool, vertical(990, 1080, SEA, AQUA))
    lily_pad(c, 610, 1030, 40)
    ripples(c, 490, 1056, 70)
    ship(c, 490, 1056, 130, -4)
