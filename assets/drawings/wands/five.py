"""Five of Wands."""

from mvm_desktop.kit.buildings import gateway
from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import (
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
from mvm_desktop.kit.figures import Arm, Dress, Figure, Leg
from mvm_desktop.kit.heads import Face
from mvm_desktop.kit.patterns import rings, teeth
from mvm_desktop.kit.shapes import (
    Point,
    arc,
    both,
    circle,
    ellipse,
    line,
    path,
    polar,
    rect,
    star,
    union,
)
from mvm_desktop.kit.sky import sky

from .motifs import hold, torch

DESCRIPTION = (
    "Five youths in five colours brawl with burning staves. Three fight on a bridge before a "
    "great gong of green bronze, one lunging, one kneeling and one leaping. On the sand below a "
    "fourth drives the fifth to the ground."
)

Staff = tuple[Point, Point]


def draw(c: Canvas) -> None:
    c.light = -70
    _arena(c)
    _bridge_fight(c)
    _duel(c)
    for x, y in ((340, 252), (436, 830)):
        c.fill(star(x, y, 30, 5, 6, 10), WHITE)


def _arena(c: Canvas) -> None:
    sky(c, NIGHT, PLUM, CORAL, PALE, bottom=760)
    c.paint(both(path("M360 600 L170 540 Q200 630 150 670 L360 670"), 360), WINE)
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
    c.shade(ellipse(180, 1050, 150, 12) | ellipse(490, 1044, 160, 12))


def _tunic(colour: str, belt: str) -> Dress:
    return Dress(colour, "short", length=0.27, belt=belt, trim=None, shoes="bare", bangles=False)


def _staff(foot: Point, angle: float) -> Staff:
    return foot, polar(foot, 420, angle)


def _fight(c: Canvas, youth: Figure, staff: Staff, *hands: int) -> None:
    youth.draw(c)
    torch(c, *staff, 13)
    youth.draw_hands(c, *hands)


def _bridge_fight(c: Canvas) -> None:
    staff = _staff((104, 505), -47)
    thruster = Figure(
        (152, 412),
        (122, 536),
        Face(SKIN_BLUE, "bob", mood="stern"),
        _tunic(VIOLET, PALE),
        (hold(*staff, 0.05, (66, 452)), hold(*staff, 0.5, (238, 422))),
        (Leg((50, 644), (100, 616), 30), Leg((186, 656), (204, 572))),
    )
    _fight(c, thruster, staff)
    staff = _staff((660, 262), 182)
    striker = Figure(
        (552, 362),
        (584, 484),
        Face(SKIN_DARK, "bun", jaw=0.1, mood="joy"),
        _tunic(EMBER, PALE),
        (hold(*staff, 0.11, (634, 334)), Arm((474, 492), "fist", elbow=(516, 432))),
        (Leg((650, 614), (598, 574), 60), Leg((536, 604), (504, 530), 40)),
        build="woman",
        facing=-1,
    )
    _fight(c, striker, staff, 0)
    staff = _staff((366, 634), -75)
    ducker = Figure(
        (326, 466),
        (334, 582),
        Face(SKIN_PALE, "short", CORAL, mood="stern", gaze=(0.6, -0.8)),
        _tunic(PALE, EMBER),
        (hold(*staff, 0.22, (314, 548)), hold(*staff, 0.42, (370, 528))),
        (Leg((262, 640), (328, 657), 110), Leg((424, 656), (420, 578))),
        nod=-12,
    )
    _fight(c, ducker, staff)


def _duel(c: Canvas) -> None:
    staff = _staff((84, 926), -15.5)
    bruiser = Figure(
        (204, 792),
        (150, 926),
        Face(SKIN_COPPER, "bald", mood="stern", jaw=0.9),
        _tunic(AMBER, PLUM),
        (hold(*staff, 0.12, (106, 842)), hold(*staff, 0.56, (248, 902))),
        (Leg((62, 1022), (126, 1004), 30), Leg((256, 1032), (262, 940))),
        look="side",
    )
    _fight(c, bruiser, staff)
    staff = _staff((618, 1000), -137)
    rival = Figure(
        (596, 884),
        (540, 1010),
        Face(SKIN_BROWN, "short", mood="stern", jaw=0.3),
        _tunic(JADE, PALE),
        (Arm((640, 1030), "fist", elbow=(650, 960)), hold(*staff, 0.43, (520, 952))),
        (Leg((352, 1030), (446, 1018), -40), Leg((412, 1026), (456, 946))),
        build="slim",
        facing=-1,
        look="side",
    )
    _fight(c, rival, staff, 1)
