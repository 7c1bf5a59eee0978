"""Six of Cups."""

from mvm_desktop.kit.buildings import floor, frieze, ziggurat
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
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
    dark,
    mix,
)
from mvm_desktop.kit.land import flower, rose, shadow, sprig
from mvm_desktop.kit.patterns import scales, sparkles
from mvm_desktop.kit.props import cup, ship, sky_chariot
from mvm_desktop.kit.shapes import ellipse, leaf, line, polar, poly, rect, trace, union
from mvm_desktop.kit.sky import sky, sun
from mvm_desktop.kit.water import ripples

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .shore import lily_pad

DESCRIPTION = (
    "On a golden afternoon, a blue giant's child gives a little girl a cup with a "
    "white flower growing in it. Five more flowering cups stand about the terraced garden, and "
    "a toy boat sails in the pool."
)

_STONE = mix(SAND, PEACH, 0.5)


def draw(c: Canvas) -> None:
    c.light = -125
    sky(c, AQUA, PALE, AMBER, CORAL, bottom=860)
    sun(c, 250, 350, 150, BONE)
    with c.tint(PALE, 0.3):
        ziggurat(c, 70, 862, 300, 250, ROSE, tiers=5)
    sky_chariot(c, 400, 110, 110, -8)
    _garden(c)
    _canal(c)
    giant = _giant()
    shadow(c, 166, 990, 66, 0.35)
    shadow(c, 272, 976, 62, 0.35)
    giant.draw(c)
    with c.at(*giant.head):
        for x in (-8, 30):
            c.glow(x, 19, 11, ROSE, 0.7)
    c.glow(394, 540, 150, PALE, 0.7)
    _girl(c)
    _potted(c, 380, 698, 140)
    giant.draw_hands(c, 0)
    for x, y, height in ((76, 1058, 104), (612, 1058, 104)):
        shadow(c, x + 8, y, 36)
        _potted(c, x, y, height)


def _garden(c: Canvas) -> None:
    terraces = ((360, 400), (464, 320), (568, 240))
    wall = union(rect(x, y, 700, 880) for x, y in terraces)
    c.paint(wall, vertical(250, 880, SEA, DEEP, NIGHT), depth=8)
    c.stroke(scales(wall, 56) & wall, AQUA, 1.4, 0.35)
    for x, y in terraces:
        frieze(c, x - 8, y, x + 108, y + 26, BONE, SEA)
        _potted(c, x + 50, y, 88)
    sprig(c, trace("M650 268 Q610 380 654 490"), 28)
    for x, y in ((640, 310), (628, 386), (646, 456)):
        rose(c, x, y, 16, ROSE)
    floor(c, 860, BONE, _STONE, vanish=(350, 600), tile=150)
    for left, y in ((420, 906), (470, 866)):
        c.paint(rect(left, y + 14, 700, y + 48), dark(_STONE, 0.15), depth=6)
        c.paint(
            poly((left + 14, y - 14), (700, y - 14), (700, y + 14), (left - 4, y + 14)),
            BONE,
            depth=3,
        )


def _potted(c: Canvas, x: float, y: float, height: float) -> None:
    cup(c, x, y, height, drink=UMBER)
    with c.at(x, y - height * 0.94, height / 100):
        for angle in (200, 340, 228, 312):
            c.flat(leaf((0, 0), polar((0, 0), 46, angle), 15), JADE, width=1.2)
        c.stroke(line((0, 0), (0, -30)), PINE, 3)
        flower(c, 0, -36, 29, WHITE, petals=5)


def _canal(c: Canvas) -> None:
    pool = ellipse(380, 1090, 180, 66)
    c.paint(pool.buffer(14), SAND, depth=4)
    c.flat(pool, vertical(1010, 1080, SEA, AQUA))
    lily_pad(c, 310, 1056, 36)
    ripples(c, 424, 1060, 60)
    ship(c, 424, 1060, 116, -4)


def _giant() -> Figure:
    return Figure(
        (216, 466),
        (168, 690),
        Face(
            SKIN_BLUE,
            "curls",
            NIGHT,
            mood="joy",
            jaw=0.35,
            nose=-1,
            gaze=(0.8, 0.5),
            hat="wreath",
        ),
        Dress(
            CORAL, "short", length=0.44, flare=2, trim=PALE, belt=SEA, pattern=sparkles, wind=0.3
        ),
        (
            Arm((376, 656), "grip", -90, elbow=(226, 610)),
            Arm((380, 596), "flat", -8, elbow=(272, 596)),
        ),
        (Leg((140, 964), (166, 826)), Leg((246, 950), (252, 812))),
        build="child",
        nod=4,
        arch=2,
        shrug=-6,
    )


def _girl(c: Canvas) -> None:
    girl = Figure(
        (566, 578),
        (588, 704),
        Face(SKIN_OLIVE, "tail", UMBER, mood="joy", jaw=0, nose=-1, gaze=(0.7, -0.4), wind=0.5),
        Dress(
            AMBER, "short", length=0.56, flare=3.5, trim=WHITE, belt=WHITE, wind=0.5, bangles=False
        ),
        (
            Arm((500, 690), "cup", 178, elbow=(574, 668)),
            Arm((470, 610), "open", 208, elbow=(524, 646)),
        ),
        (Leg((604, 854)), Leg((560, 852))),
        build="child",
        facing=-1,
        nod=-6,
    )
    shadow(c, 574, 869, 54)
    girl.draw(c)
