"""Two of Wands."""

from mvm_desktop.kit.buildings import frieze, wall
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PLUM,
    ROSE,
    SEA,
    SKIN_BROWN,
    UMBER,
    VIOLET,
    WHITE,
    WINE,
    mix,
)
from mvm_desktop.kit.land import lotus, mountains, rose, sprig
from mvm_desktop.kit.patterns import lozenges, rings, stepped
from mvm_desktop.kit.props import sky_chariot
from mvm_desktop.kit.shapes import arc, circle, ellipse, line, lines, path, rect, soften
from mvm_desktop.kit.sky import sky, streak
from mvm_desktop.kit.water import sea

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import hold, ringed_city, torch

DESCRIPTION = (
    "At dawn a lord in a crimson cloak stands on a high terrace and studies a globe in his "
    "palm, with the ringed canals of Atlantis spread below. He holds one staff; the other "
    "is clamped to a parapet carved with a rose and a lily."
)
HELD = (630, 1090), (622, 210)


def draw(c: Canvas) -> None:
    c.light = -160
    _view(c)
    _parapet(c)
    lord = Figure(
        (412, 400),
        (424, 668),
        Face(
            SKIN_BROWN,
            "short",
            beard="square",
            jaw=0.8,
            nose=0.6,
            hat="turban",
            hat_colour=EMBER,
            accent=GOLD,
            earring=True,
            gaze=(0.6, 0.5),
        ),
        Dress(
            AMBER,
            "long",
            length=1,
            trim=WINE,
            belt=WINE,
            collar=GOLD,
            apron=WINE,
            cloak=EMBER,
            wind=0.35,
            pattern=lozenges,
            pattern_colour=PALE,
        ),
        (hold(*HELD, 0.62, (490, 590)), Arm((196, 528), "cup", 192, elbow=(338, 586))),
        (Leg((456, 1080)), Leg((376, 1080))),
        facing=-1,
        look="side",
        nod=7,
        arch=8,
    )
    lord.draw(c)
    torch(c, *HELD, 18)
    _globe(c, 196, 469, 60)
    lord.draw_hands(c)


def _view(c: Canvas) -> None:
    sky(c, VIOLET, ROSE, PEACH, PALE, bottom=420)
    c.glow(30, 400, 300, WHITE, 0.8)
    streak(c, 300, 130, 250, PEACH, 0.5)
    streak(c, 560, 280, 260, BONE, 0.4)
    mountains(c, 420, mix(VIOLET, ROSE), (640, 320), (540, 360), haze=PEACH)
    sea(c, 416, mix(FOAM, AQUA, 0.4), DEEP, sun=60, glint=PALE, bottom=930)
    ringed_city(c, 236, 712, 290, mix(OCHRE, CORAL), SEA)
    sky_chariot(c, 250, 240, 90, 8, flip=True)


def _parapet(c: Canvas) -> None:
    stone = mix(PLUM, ROSE, 0.3)
    for x in (96, 300, 504):
        c.paint(stepped(x, 890, 150, 54, 3), stone, depth=6)
    wall(c, rect(0, 886, 700, 1090), stone, 52)
    frieze(c, 0, 880, 700, 922, PLUM)
    c.paint(rect(160, 940, 296, 1062), NIGHT, ink=GOLD, shade=0)
    sprig(c, line((264, 1050), (210, 990)), 15)
    sprig(c, line((192, 1050), (246, 990)), 15)
    rose(c, 198, 978, 22)
    lotus(c, 254, 992, 38, BONE)
    torch(c, (82, 1050), (82, 400), 17)
    for y in (856, 980):
        c.paint(rect(56, y, 108, y + 20, 4), GOLD)
        c.dots([(64, y + 10), (100, y + 10)], UMBER, 5)


def _globe(c: Canvas, x: float, y: float, radius: float) -> None:
    c.glow(x, y, radius * 2, WHITE, 0.7)
    with c.at(x, y, radius / 60, -18):
        coasts = path(
            "M-56 -30 L-30 -46 -18 -32 -32 -12 -40 -6 -24 10 -30 44 -46 14 -50 -10 M22 -48 "
            "L56 -36 60 20 40 44 32 10 16 0 22 -16 36 -20"
        )
        graticule = lines(
            [
                ellipse(0, 0, 22, 60).boundary,
                ellipse(0, 0, 45, 60).boundary,
                *(arc(0, v, 62, 0, 180, 10) for v in (-36, -4, 28)),
            ]
        )
        c.paint(
            circle(0, 0, 60),
            SEA,
            rim=0.9,
            decor=[(soften(coasts, 2), GOLD), (graticule, AQUA), (rings(-4, -4, 3, 8), PALE)],
        )
