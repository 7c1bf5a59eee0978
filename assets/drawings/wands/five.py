"""Five of Wands."""

from ..kit.buildings import gateway
from ..kit.canvas import Canvas, radial, vertical
from ..kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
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
    WHITE,
    WINE,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.patterns import rings, teeth
from ..kit.shapes import Point, arc, circle, ellipse, line, rect, star, trace, union
from ..kit.sky import sky
from .motifs import hold, torch

DESCRIPTION = (
    "Five youths in five colours brawl with burning staves. Three fight on a bridge before a "
    "great gong of green bronze, one of them kneeling under the blows, and two more lunge at each "
    "other on the sand below."
)

Staff = tuple[Point, Point]


def draw(c: Canvas) -> None:
    c.light = -70
    _arena(c)
    _bridge_fight(c)
    _duel(c)
    for x, y in ((416, 186), (366, 782)):
        c.fill(star(x, y, 30, 5, 6, 10), WHITE)


def _arena(c: Canvas) -> None:
    sky(c, NIGHT, PLUM, CORAL, PALE, bottom=760)
    c.stroke(trace("M260 130 L240 20 M460 130 L480 20"), GOLD, 5)
    c.paint(
        circle(360, 370, 280),
        radial(360, 330, 320, FOAM, AQUA, SEA, DEEP),
        depth=10,
        decor=[
            (rings(360, 370, 266, 234, 150, 142), AQUA),
            (teeth(arc(360, 370, 250, 0, 360), 34), GOLD),
        ],
    )
    c.fill(rect(0, 680, 700, 980), vertical(680, 980, WINE, PLUM))
    c.flat(
        union(gateway(x, 980, 150, 220) for x in (110, 350, 590)),
        vertical(760, 980, INK, PLUM),
        CORAL,
    )
    c.paint(
        rect(0, 668, 700, 700),
        SAND,
        depth=4,
        decor=[(teeth(line((0, 688), (700, 688)), 18), EMBER)],
    )
    c.fill(rect(0, 980, 700, 1090), vertical(980, 1080, OCHRE, SAND))
    c.shade(ellipse(180, 1050, 150, 12) | ellipse(530, 1050, 140, 12))


def _tunic(colour: str, belt: str) -> Dress:
    return Dress(colour, "short", length=0.27, belt=belt, trim=None, shoes="bare", bangles=False)


def _fight(c: Canvas, youth: Figure, staff: Staff, *hands: int) -> None:
    youth.draw(c)
    torch(c, *staff, 13)
    youth.draw_hands(c, *hands)


def _bridge_fight(c: Canvas) -> None:
    staff = (44, 540), (490, 124)
    thruster = Figure(
        (146, 392),
        (124, 518),
        Face(SKIN_BLUE, "bob", mood="stern"),
        _tunic(VIOLET, PALE),
        (hold(*staff, 0.07, (74, 444)), hold(*staff, 0.445, (226, 436))),
        (Leg((74, 656), (102, 590), foot="left"), Leg((184, 656), (198, 570))),
    )
    _fight(c, thruster, staff)
    staff = (650, 282), (280, 130)
    striker = Figure(
        (556, 380),
        (578, 506),
        Face(SKIN_DARK, "bun", jaw=0.1, mood="joy"),
        _tunic(EMBER, PALE),
        (hold(*staff, 0.11, (634, 340)), Arm((466, 500), "fist", elbow=(512, 452))),
        (Leg((626, 656), (602, 584), foot="right"), Leg((520, 656), (510, 566))),
        build="woman",
        facing=-1,
    )
    _fight(c, striker, staff, 0)
    staff = (268, 380), (456, 330)
    ducker = Figure(
        (346, 462),
        (342, 578),
        Face(SKIN_PALE, "short", CORAL, mood="stern", gaze=(0.6, -0.8)),
        _tunic(PALE, EMBER),
        (hold(*staff, 0.14, (276, 440)), hold(*staff, 0.7, (410, 420))),
        (Leg((256, 640), (326, 657), 110), Leg((416, 656), (426, 574))),
        nod=-12,
    )
    _fight(c, ducker, staff)


def _duel(c: Canvas) -> None:
    staff = (50, 956), (420, 752)
    bruiser = Figure(
        (190, 782),
        (148, 922),
        Face(SKIN_COPPER, "bald", mood="stern", jaw=0.9),
        _tunic(AMBER, PLUM),
        (hold(*staff, 0.16, (92, 846)), hold(*staff, 0.7, (250, 868))),
        (Leg((62, 1022), (126, 1004), 30), Leg((256, 1032), (262, 940))),
        look="side",
    )
    _fight(c, bruiser, staff)
    staff = (650, 962), (304, 742)
    rival = Figure(
        (526, 780),
        (562, 920),
        Face(SKIN_BROWN, "short", mood="joy", jaw=0.3),
        _tunic(JADE, PALE),
        (hold(*staff, 0.14, (620, 846)), hold(*staff, 0.68, (456, 862))),
        (Leg((644, 1022), (582, 1002), 30), Leg((456, 1032), (450, 938))),
        build="slim",
        facing=-1,
        look="side",
    )
    _fight(c, rival, staff)
