"""Two of Cups."""

from mvm_desktop.kit.buildings import ziggurat
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    JADE,
    NIGHT,
    PALE,
    PEACH,
    ROSE,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_BROWN,
    UMBER,
    VIOLET,
    WHITE,
)
from mvm_desktop.kit.land import rose
from mvm_desktop.kit.patterns import scales, teeth
from mvm_desktop.kit.props import cup, wing
from mvm_desktop.kit.shapes import (
    arc,
    both,
    circle,
    ellipse,
    leaf,
    lines,
    path,
    polar,
    poly,
    rect,
    ribbon,
    ring,
    steps,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import sky, streak, sun
from mvm_desktop.kit.water import sea

from ..people.cloth import streamer
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .shore import gleams, swag

DESCRIPTION = (
    "A woman in a laurel wreath and a blue-skinned man clasp ribboned hands and pledge each "
    "other with two cups before a round harbour gate at sunset. Above the cups, two serpents "
    "twine up a staff to a winged lion's head."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -90, PALE
    _harbour(c)
    _gate(c)
    _caduceus(c)
    woman = Figure(
        (156, 590),
        (146, 842),
        Face(SKIN_BROWN, "bun", jaw=0, mood="smile", hat="wreath", gaze=(0.7, -0.3), earring=True),
        Dress(WHITE, length=1, trim=SEA, belt=SEA, sash=AQUA, flare=2),
        (
            Arm((292, 676), "grip", -90, elbow=(160, 740)),
            Arm((336, 828), "flat", elbow=(226, 756)),
        ),
        (Leg((96, 1220)), Leg((210, 1220))),
        build="woman",
        look="side",
        nod=-6,
        arch=8,
    )
    man = Figure(
        (560, 552),
        (580, 828),
        Face(SKIN_BLUE, "short", NIGHT, "short", "smile", jaw=0.8, hat="circlet", gaze=(0.6, 0.3)),
        Dress(CORAL, "short", skirt=DEEP, length=0.8, collar=GOLD),
        (
            Arm((406, 676), "grip", -90, elbow=(556, 728)),
            Arm((362, 834), "flat", elbow=(482, 750)),
        ),
        facing=-1,
        nod=7,
    )
    man.draw(c)
    woman.draw(c)
    _handfast(c)

    cup(c, 296, 714, 134, drink=ROSE)
    cup(c, 402, 714, 134, drink=ROSE)
    woman.draw_hands(c, 0)
    man.draw_hands(c, 0)
    _parapet(c)


def _harbour(c: Canvas) -> None:
    sky(c, VIOLET, ROSE, PEACH, PALE, top=100, bottom=700)
    sun(c, 350, 640, 110, BONE)
    streak(c, 560, 370, 200, PALE)

    with c.tint(ROSE, 0.45):
        ziggurat(c, 50, 752, 300, 230, VIOLET)
        ziggurat(c, 660, 752, 240, 180, VIOLET)
    sea(c, 750, PEACH, SEA, glint=WHITE, sun=350, bottom=1000)
    gleams(c, rect(260, 880, 460, 960), PALE, 10)


def _gate(c: Canvas) -> None:
    opening = circle(350, 470, 350) | rect(0, 470, 700, 1100)
    masonry = rect(0, 0, 700, 470) - opening
    c.paint(masonry, DEEP, decor=[(scales(masonry, 66), SEA)])
    band = ring(350, 470, 350, 392) & rect(0, 0, 700, 470)
    c.paint(band, SEA, decor=[(teeth(arc(350, 470, 371, 180, 360), 24), AQUA)])
    c.stroke(lines(arc(350, 470, r, 180, 360) for r in (350, 392)), GOLD, 5)


def _caduceus(c: Canvas) -> None:
    c.glow(350, 260, 210, PALE, 0.7)
    c.paint(ribbon((350, 270, 11), (350, 572, 7)), GOLD)
    for flip, colour in ((False, JADE), (True, SEA)):
        with c.at(350, 0, flip=flip):
            wing(c, 26, 262, 140, 22, colour=CORAL, tips=EMBER)
            coil = ribbon(
                (-6, 556, 0),
                (-17, 526, 8),
                (26, 484, 13),
                (-38, 424, 16),
                (54, 372, 16),
                (52, 338, 14),
                (30, 334, 13),
            )
            head = leaf((50, 330), (8, 344), 21)
            c.paint(weld(coil | head, 2), colour, width=1.8)
            c.dots([(29, 334)], PALE, 4.5)
    with c.at(350, 236):
        _lion(c)


def _lion(c: Canvas) -> None:
    for reach, colour, shift in ((80, EMBER, 0), (66, CORAL, 13)):
        locks = (leaf((0, 0), polar((0, 0), reach, a + shift), 30, 6) for a in steps(0, 334, 14))
        c.paint(union(locks), colour, rim=0, shade=0.15)
    c.paint(both(circle(29, -32, 11)), GOLD, rim=0)
    c.paint(both(path("M0 -40 C26 -42 38 -24 36 -2 C34 14 24 22 19 34 Q12 48 0 48")), GOLD)
    c.flat(both(ellipse(10, 23, 13, 11)), BONE, width=1.3)
    c.fill(both(poly((0, 8), (11, 8), (0, 21)) | leaf((8, -8), (28, -14), 8)), INK)
    c.stroke(both(trace("M8 8 L6 -12 Q12 -23 28 -20 M0 -34 L0 -22")), UMBER, 1.8)
    c.dots([(-17, -11), (17, -11)], PALE, 3)


def _parapet(c: Canvas) -> None:
    c.paint(rect(10, 990, 690, 1080), DEEP)
    c.paint(rect(10, 966, 690, 992), SAND)
    swag(c, trace("M20 972 Q180 1090 350 980"), 5, ROSE, WHITE, size=16)
    swag(c, trace("M680 972 Q520 1090 350 980"), 5, WHITE, ROSE, size=16)
    rose(c, 350, 980, 26)


def _handfast(c: Canvas) -> None:
    """Her hand lies in his, and a ribbon ties the two."""
    streamer(c, WHITE, (350, 850, 10), (332, 890, 18), (342, 920, 14), (324, 950, 0))
    streamer(c, WHITE, (352, 850, 10), (374, 884, 18), (370, 912, 14), (390, 938, 0))
    for top, bottom in (((358, 808), (338, 856)), ((336, 808), (358, 858))):
        c.paint(ribbon((*top, 11), (349, 832, 13), (*bottom, 11)), WHITE, width=1.4, shade=0.15)
    rose(c, 348, 856, 12)
