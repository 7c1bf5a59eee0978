"""Five of Wands."""

from ..kit.canvas import Canvas, radial, vertical
from ..kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    NIGHT,
    OCHRE,
    PALE,
    PLUM,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_BROWN,
    SKIN_COPPER,
    SKIN_DARK,
    SKIN_PALE,
    VIOLET,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.patterns import rings, teeth
from ..kit.shapes import Point, arc, circle, ellipse, rect, trace
from ..kit.sky import sky
from .motifs import hold, torch

DESCRIPTION = (
    "Five youths in five colours brawl up and down a flight of steps, their staves clashing "
    "at every angle. One has been knocked flat, and a great gong of green bronze hangs "
    "behind them."
)

Staff = tuple[Point, Point]


def draw(c: Canvas) -> None:
    c.light = -70
    _arena(c)
    _champion(c)
    _climber(c)
    _jumper(c)
    _bruiser(c)
    _fallen(c)


def _arena(c: Canvas) -> None:
    sky(c, NIGHT, PLUM, CORAL, PALE, bottom=860)
    c.stroke(trace("M320 160 L300 20 M500 160 L520 20"), GOLD, 5)
    c.paint(
        circle(410, 370, 250),
        radial(450, 310, 320, AQUA, SEA, DEEP),
        depth=10,
        decor=[
            (rings(410, 370, 236, 204, 140, 132), AQUA),
            (teeth(arc(410, 370, 220, 0, 360), 30), GOLD),
        ],
    )
    for left, top, bottom in ((400, 690, 770), (250, 770, 850), (-10, 850, 930)):
        c.paint(rect(left, top, 710, bottom), mix(EMBER, PLUM, (top - 650) / 300), depth=5)
        c.flat(rect(left - 6, top - 4, 710, top + 9), SAND)
    c.fill(rect(0, 930, 700, 1090), vertical(930, 1080, OCHRE, SAND))
    c.shade(ellipse(190, 1046, 150, 12) | ellipse(530, 1044, 130, 14))


def _fight(c: Canvas, youth: Figure, staff: Staff) -> None:
    youth.draw(c)
    torch(c, *staff, 13)
    youth.draw_hands(c)


def _champion(c: Canvas) -> None:
    staff = (640, 330), (366, 150)
    youth = Figure(
        (530, 370),
        (556, 506),
        Face(SKIN_DARK, "bun", jaw=0.1, mood="joy"),
        Dress(EMBER, belt=None, trim=None, shoes="bare", bangles=False, wind=0.8),
        (hold(*staff, 0.12), hold(*staff, 0.62)),
        (Leg((630, 670)), Leg((470, 670))),
        build="woman",
        facing=-1,
        nod=14,
    )
    _fight(c, youth, staff)


def _climber(c: Canvas) -> None:
    staff = (300, 590), (410, 320)
    youth = Figure(
        (300, 456),
        (284, 590),
        Face(SKIN_PALE, "short", CORAL, mood="stern"),
        Dress(PALE, belt=None, trim=None, shoes="bare", bangles=False),
        (hold(*staff, 0.2), hold(*staff, 0.56)),
        (Leg((268, 752), tilt=10), Leg((372, 750))),
        look="side",
        nod=-20,
    )
    _fight(c, youth, staff)


def _jumper(c: Canvas) -> None:
    staff = (44, 490), (300, 250)
    youth = Figure(
        (130, 520),
        (112, 656),
        Face(SKIN_BLUE, "bob", mood="stern"),
        Dress(VIOLET, belt=None, trim=None, neckline="shoulder", shoes="bare", bangles=False),
        (hold(*staff, 0.08), hold(*staff, 0.5)),
        (Leg((60, 830)), Leg((180, 832))),
        nod=-10,
    )
    _fight(c, youth, staff)


def _bruiser(c: Canvas) -> None:
    staff = (190, 900), (520, 700)
    youth = Figure(
        (254, 744),
        (196, 886),
        Face(SKIN_COPPER, "bald", mood="stern", jaw=0.9),
        Dress(AMBER, belt=PLUM, trim=None, shoes="bare", bangles=False),
        (hold(*staff, 0.14), hold(*staff, 0.56)),
        (Leg((64, 1026), tilt=20), Leg((296, 1028))),
        build="heavy",
        look="side",
    )
    _fight(c, youth, staff)


def _fallen(c: Canvas) -> None:
    staff = (548, 930), (420, 640)
    youth = Figure(
        (590, 882),
        (534, 1020),
        Face(SKIN_BROWN, "short", mood="cry", eyes="wide", jaw=0.2),
        Dress(SEA, belt=None, trim=None, length=0.25, shoes="bare", bangles=False),
        (Arm((636, 1040), "flat", 20), hold(*staff, 0.4)),
        (Leg((400, 1034), knee=(450, 950)), Leg((372, 950), knee=(448, 930), tilt=-30)),
        build="slim",
        facing=-1,
        nod=-10,
    )
    youth.draw(c)
    torch(c, *staff, 13)
    youth.draw_hands(c, 1)
