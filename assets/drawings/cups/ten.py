"""Ten of Cups."""

from mvm_desktop.kit.buildings import gateway
from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    JADE,
    LEAF,
    PALE,
    ROSE,
    SAND,
    SEA,
    SKIN_BROWN,
    SKIN_DARK,
    SKIN_OLIVE,
    SKY,
    UMBER,
    VIOLET,
    WHITE,
    mix,
)
from mvm_desktop.kit.land import flower, hill, palm, shadow
from mvm_desktop.kit.props import cup
from mvm_desktop.kit.shapes import (
    arch,
    circle,
    ellipse,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    ring,
    steps,
    union,
)
from mvm_desktop.kit.sky import birds, cloud, sky, sun
from mvm_desktop.kit.water import sea

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "Ten cups shine in a rainbow over a lagoon. A man holds his wife by the waist as she greets"
    " it and their stepped house across the water, while their two children dance."
)


def draw(c: Canvas) -> None:
    c.light = -70
    sky(c, DEEP, SEA, SKY, BONE, bottom=660)
    _rainbow(c)
    birds(c, (400, 370, 54), (470, 330, 38), (340, 420, 30), colour=SEA)

    sun(c, 440, 600, 90, BONE)
    cloud(c, 70, 660, 300, WHITE, FOAM, 1)
    sea(c, 660, FOAM, SEA, glint=WHITE, bottom=980)
    with c.at(-330, 0):
        _home(c)
    hill(c, LEAF, (0, 900), (200, 880), (450, 910), (700, 880), furrows=3)

    with c.at(14, 0):
        _parents(c)
    with c.at(-340, -10):
        _children(c)
    for x, y in ((56, 1050), (170, 1058), (290, 1046)):
        flower(c, x, y, 17, WHITE, petals=6)


def _rainbow(c: Canvas) -> None:
    centre = (520, 630)
    c.fill(circle(*centre, 400), radial(*centre, 400, WHITE, BONE, FOAM), 0.55)
    for i, colour in enumerate((CORAL, AMBER, PALE, LEAF, AQUA, DEEP, VIOLET)):
        c.fill(
            ring(*centre, 502 - i * 20, 522.5 - i * 20) & rect(0, 0, 700, 660),
            mix(colour, WHITE, 0.1),
        )
    for angle in steps(199, 282, 10):
        c.glow(*polar(centre, 462, angle), 62, WHITE, 0.9)
        cup(c, *polar(centre, 408, angle), 86, angle + 90)


def _home(c: Canvas) -> None:
    land = path(
        "M330 660 L560 660 C610 670 650 700 636 722 C600 744 560 736 530 750 C470 768 400 "
        "760 330 786"
    )
    c.stroke(move(land, 4, 12).buffer(12) & rect(0, 690, 900, 900), WHITE, 2, 0.8)
    c.fill(move(land, 4, 9).buffer(5), SAND)
    c.fill(land | ellipse(380, 670, 170, 44), vertical(630, 780, JADE, LEAF))
    palm(c, 420, 716, 120, -12)
    for left, top, right, bottom in (
        (450, 646, 606, 704),
        (474, 602, 580, 646),
        (500, 568, 552, 602),
    ):
        c.paint(rect(left, top, right, bottom), WHITE, ink=UMBER, width=1.3, depth=10, shade=0.15)
        c.flat(rect(left - 5, top - 6, right + 5, top + 2), CORAL, UMBER, 1.2)
    windows = ((478, 664), (578, 664), (502, 616), (528, 616), (554, 616), (526, 578))
    c.fill(
        union(arch(x - 6, y, x + 6, y + 19) for x, y in windows) | gateway(528, 704, 26, 40), SEA
    )
    c.fill(poly((516, 704), (540, 704), (560, 750), (516, 751)), SAND)


def _parents(c: Canvas) -> None:
    father = Figure(
        (540, 644),
        (530, 858),
        Face(SKIN_DARK, "short", beard="short", mood="smile", jaw=0.9),
        Dress(CORAL, "short", length=0.9, skirt=BONE, belt=UMBER, trim=GOLD),
        (
            Arm((550, 856), "rest", 128, elbow=(628, 766)),
            Arm((396, 850), "fist", elbow=(490, 772)),
        ),
        (Leg((600, 1180)), Leg((520, 1180))),
        facing=-1,
        nod=-14,
    )
    mother = Figure(
        (416, 692),
        (404, 886),
        Face(SKIN_OLIVE, "bob", UMBER, mood="smile", jaw=0, earring=True),
        Dress(VIOLET, length=0.94, flare=1.8, belt=PALE, trim=AQUA),
        (
            Arm((392, 872), "rest", 150, elbow=(474, 816)),
            Arm((246, 662), "open", -122, elbow=(304, 770)),
        ),
        (Leg((420, 1176)), Leg((350, 1176))),
        build="woman",
        facing=-1,
        nod=-16,
    )
    father.draw(c)
    mother.draw(c)
    # His fingers come round her waist.
    x, y = mother.point(36, 128)
    for i in range(4):
        finger = ribbon((x - 4, y + i * 7.5, 9), (x + 12 - abs(i - 1) * 3, y + 4 + i * 7.5, 7))
        c.paint(finger, SKIN_DARK, width=1.3, rim=0)


def _children(c: Canvas) -> None:
    boy = Figure(
        (440, 850),
        (452, 920),
        Face(SKIN_BROWN, "short", mood="joy", jaw=0.2, nose=-1),
        Dress(AMBER, trim=None, belt=None, shoes="bare", bangles=False, wind=0.6),
        (Arm((398, 796), "open"), Arm((519, 878), "clasp")),
        (Leg((444, 1004)), Leg((496, 972), tilt=20)),
        build="child",
        nod=-8,
    )
    girl = Figure(
        (594, 852),
        (580, 918),
        Face(SKIN_BROWN, "tail", mood="joy", jaw=0, nose=-1, wind=1.3),
        Dress(
            WHITE, length=0.5, flare=3, trim=ROSE, belt=None, shoes="bare", bangles=False, wind=1.4
        ),
        (Arm((640, 806), "open"), Arm((519, 879), "clasp")),
        (Leg((622, 976), (584, 964), tilt=60), Leg((564, 998))),
        build="child",
        facing=-1,
        nod=-8,
    )
    shadow(c, 510, 1014, 100, 0.25)
    boy.draw(c)
    girl.draw(c)
