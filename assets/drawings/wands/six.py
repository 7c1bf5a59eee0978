"""Six of Wands."""

from mvm_desktop.kit.buildings import gateway, wall
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    EMBER,
    GOLD,
    JADE,
    PALE,
    PLUM,
    ROSE,
    SEA,
    SKIN_BLUE,
    SKIN_BROWN,
    SKIN_OLIVE,
    STORM,
    WHITE,
    WINE,
)
from mvm_desktop.kit.patterns import scatter
from mvm_desktop.kit.shapes import arch, circle, ellipse, rect, trace, union
from mvm_desktop.kit.sky import rays, sky

from ..beasts import horse
from ..people.cloth import streamer
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import hold, torch, wreath

DESCRIPTION = (
    "A blue giant crowned with laurel rides a black horse through the city gate, raising a staff "
    "hung with a wreath. Petals fall, and the crowd lifts five more staves around him."
)


def draw(c: Canvas) -> None:
    c.light = -55
    _gate(c)
    for foot, top in (((80, 900), (62, 430)), ((110, 900), (124, 470)), ((640, 960), (626, 430))):
        torch(c, foot, top, 12)
    _far_crowd(c)
    horse(c, 268, 800, 1.36, colour=STORM, mane=PALE, cloth=EMBER)
    _victor(c)
    _follower(c, Face(SKIN_BROWN, "bun", jaw=0, mood="joy"), AMBER)
    with c.at(704, 10, flip=True):
        _follower(c, Face(SKIN_OLIVE, "short", mood="joy"), JADE)
    petals = scatter(rect(150, 40, 660, 520) - rect(190, 320, 380, 520), 30)
    for some, colour in ((petals[::2], WHITE), (petals[1::2], ROSE)):
        c.fill(union(ellipse(x, y, 7, 3.5, x * 7) for x, y in some), colour)


def _gate(c: Canvas) -> None:
    sky(c, SEA, AQUA, PALE, bottom=700)
    rays(c, 290, 400, WHITE, 20, 0.45, 600)
    c.fill(circle(290, 400, 150), vertical(250, 550, WHITE, PALE))
    opening = gateway(350, 960, 760, 900)
    wall(c, rect(0, 0, 700, 960) - opening, WINE, 58)
    c.paint(opening.buffer(20, join_style="mitre") - opening, GOLD, depth=5)


def _far_crowd(c: Canvas) -> None:
    for y, colour, shift in ((800, CORAL, 0), (870, EMBER, 30)):
        people = (
            circle(x, y + x % 23, 21) | arch(x - 36, y + x % 23 + 20, x + 36, 1100)
            for x in range(20 + shift, 720, 62)
        )
        c.fill(union(people), vertical(y, 1080, colour, PLUM))


def _victor(c: Canvas) -> None:
    staff = (440, 620), (476, 170)
    stirrup = Leg((306, 930), (350, 790), 14)
    victor = Figure(
        (268, 468),
        (258, 682),
        Face(SKIN_BLUE, "short", beard="short", mood="smile", hat="wreath"),
        Dress(WHITE, "short", length=0.24, collar=GOLD, cloak=PLUM, cloak_length=0.5, wind=0.9),
        (Arm((326, 664), "fist", 10, elbow=(216, 622)), hold(*staff, 0.36, (388, 566))),
        (stirrup, stirrup),
        nod=-6,
        arch=8,
    )
    victor.draw(c)
    streamer(c, CORAL, (474, 216, 6), (530, 226, 16), (570, 276, 14), (630, 284, 0))
    torch(c, *staff, 16)
    wreath(c, 470, 262, 48)
    c.stroke(trace("M330 666 Q470 730 582 642"), GOLD, 5)
    victor.draw_hands(c)


def _follower(c: Canvas, face: Face, tunic: str) -> None:
    staff = (222, 1100), (204, 800)
    follower = Figure(
        (92, 1010),
        (80, 1210),
        face,
        Dress(tunic, "short", length=0, belt=None, bangles=False),
        (None, hold(*staff, 0.36, (194, 1112))),
        build="woman" if face.jaw == 0 else "slim",
        nod=-16,
    )
    follower.draw(c)
    torch(c, *staff, 14)
    follower.draw_hands(c, 1)
