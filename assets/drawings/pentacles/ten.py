"""Ten of Pentacles."""

from mvm_desktop.kit.buildings import wall, ziggurat
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    JADE,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_BROWN,
    UMBER,
    VIOLET,
    WHITE,
    WOOD,
    dark,
    mix,
)
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.patterns import hatch, spokes, teeth
from mvm_desktop.kit.props import pentacle
from mvm_desktop.kit.shapes import (
    arc,
    arch,
    curve,
    line,
    lines,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    steps,
    taper,
    trace,
)
from mvm_desktop.kit.sky import sky

from ..beasts import hound
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.hats import draw_hat
from ..people.heads import Face, draw_head
from .motifs import grapes, vine_leaves

DESCRIPTION = (
    "A white-haired elder offers his hand to a hound inside the gate of his house, its arch set "
    "with ten pentacles. A couple hold hands beneath it, their child runs to the hound, and "
    "the ringed city lies beyond."
)

_HUB = (366, 444)


def draw(c: Canvas) -> None:
    c.light = -80
    sky(c, AQUA, PALE, PEACH, top=220, bottom=640)
    _view(c)
    _gate(c)
    _family(c)
    _vines(c)
    _child(c)
    _elder(c)


def _view(c: Canvas) -> None:
    c.glow(366, 460, 220)
    with c.tint(PALE, 0.3):
        ziggurat(c, 380, 560, 330, 220, CORAL, tiers=4)
    c.fill(rect(100, 556, 640, 800), vertical(556, 760, FOAM, AQUA, SEA))
    for radius in (190, 300, 440):
        ring_of_land = arc(380, 546, radius, 0, 180, radius * radius / 1100).buffer(radius * 0.02)
        c.fill(ring_of_land & rect(100, 557, 640, 800), BONE)
    c.paint(rect(100, 756, 640, 802), BONE, depth=5, decor=[(rect(100, 768, 640, 778), JADE)])


def _gate(c: Canvas) -> None:
    x, y = _HUB
    opening = arch(x - 202, y - 202, x + 202, 800)
    wall(c, rect(0, 0, 700, 800) - opening, mix(EMBER, OCHRE, 0.3), 56)
    cornice = rect(0, 20, 700, 90)
    c.paint(cornice, PINE, depth=5, decor=[(teeth(line((150, 62), (690, 62)), 30), GOLD)])
    surround = arch(x - 306, y - 306, x + 306, 800) - opening
    c.paint(surround, PINE, depth=8, decor=[(surround - surround.buffer(-7), GOLD)])
    c.stroke(spokes(x, y, 204, 330, 10, 160, 380) & surround, GOLD, 2)
    for angle in steps(171, 369, 10):
        pentacle(c, *polar(_HUB, 254, angle), 42)
    for middle in (x - 254, x + 254):
        pier = rect(middle - 58, 586, middle + 58, 800)
        c.paint(pier, SAND, depth=12, decor=[(hatch(pier, 16, 90), OCHRE)])
        c.flat(rect(middle - 64, 580, middle + 64, 604), GOLD)
    c.fill(rect(0, 800, 700, 1090), vertical(800, 1080, UMBER, WOOD))
    c.fill(poly((164, 800), (568, 800), (720, 1080), (60, 1080)), vertical(800, 1080, PALE, OCHRE))
    c.stroke(lines(line((0, v), (700, v)) for v in (822, 854, 898, 956, 1030)), UMBER, 1.4, 0.5)


def _family(c: Canvas) -> None:
    father = Figure(
        (318, 474),
        (302, 608),
        Face(SKIN_BROWN, "short", beard="short", mood="smile", jaw=0.8),
        Dress(PINE, "short", length=0.5, belt=GOLD, sash=GOLD, shoes="bare", bangles=False),
        (Arm((276, 604), "fist", elbow=(232, 554)), Arm((382, 630), "clasp", elbow=(348, 554))),
        (Leg((286, 808)), Leg((334, 804), (336, 704))),
        nod=6,
        arch=6,
    )
    mother = Figure(
        (424, 494),
        (446, 618),
        Face(SKIN_BLUE, "bun", mood="smile", jaw=0),
        Dress(
            CORAL,
            "none",
            "v",
            length=1,
            trim=None,
            belt=GOLD,
            shoes="bare",
            bangles=False,
            wind=0.5,
        ),
        (Arm((528, 622), "open", 40, elbow=(476, 574)), Arm((388, 634), "clasp", elbow=(406, 572))),
        (Leg((456, 806)), Leg((424, 806))),
        build="woman",
        facing=-1,
        nod=-4,
    )
    shadow(c, 374, 824, 130)
    father.draw(c)
    mother.draw(c)


def _vines(c: Canvas) -> None:
    vine_leaves(
        c, [(664, 626), (622, 630), (652, 672), (668, 722), (62, 626), (40, 668)], 50, PINE, JADE
    )
    grapes(c, 622, 664, 9)


def _child(c: Canvas) -> None:
    shadow(c, 510, 1056, 140)
    hound(c, 432, 1060, 0.86, flip=True, nose=-14, colour=WHITE)
    Figure(
        (556, 868),
        (576, 948),
        Face(SKIN_BLUE, "short", mood="joy", jaw=0.2, nose=-1),
        Dress(EMBER, "short", shoes="bare", bangles=False, belt=None, trim=None, length=0.3),
        (Arm((634, 934), "fist", elbow=(612, 898)), Arm((468, 916), "flat", 170)),
        (Leg((636, 1024), (596, 1002), 50), Leg((562, 1046), (546, 992))),
        build="child",
        facing=-1,
    ).draw(c)


def _elder(c: Canvas) -> None:
    c.paint(ribbon((256, 904, 32), (284, 912, 25), (306, 918, 20)), SKIN_BROWN, shade=0.2)
    with c.at(302, 917, 0.92, 4):
        draw_hand(c, "cup", SKIN_BROWN)
    c.paint(rect(290, 901, 302, 929, 3), GOLD)
    c.paint(ribbon((158, 726, 48), (146, 776, 58)), SKIN_BROWN)
    robe = path(
        "M116 746 C60 770 36 860 30 1090 L300 1090 C300 1030 260 1000 220 990 L200 830 176 772"
    )
    c.paint(
        robe,
        PLUM,
        rim=0.8,
        decor=[
            (
                taper(trace("M70 900 Q60 1000 80 1090 M120 1010 Q200 1020 240 1090"), 12),
                dark(PLUM, 0.6),
            )
        ],
    )
    sleeve = path(
        "M96 830 C110 780 160 790 176 830 L204 872 270 868 "
        "C274 914 262 964 240 994 C170 974 96 930 96 830"
    )
    cuff = curve((270, 868), (264, 934), (240, 994))
    c.paint(
        sleeve,
        mix(PLUM, VIOLET, 0.4),
        decor=[(cuff.buffer(22), GOLD), (teeth(move(cuff, -12, 0), 13), EMBER)],
    )
    for x, y in ((146, 866), (204, 912), (84, 990)):
        grapes(c, x, y, 10, GOLD)
    stole = path(
        "M116 744 C136 764 160 772 180 770 L194 812 C150 836 100 826 66 796 Q84 760 116 744"
    )
    c.paint(stole, JADE, decor=[(stole - stole.buffer(-6), GOLD)])
    with c.at(166, 718, 1.12, 8):
        face = Face(
            SKIN_BROWN, "short", WHITE, "long", "smile", "down", 0.7, 0.7, old=True, hat="circlet"
        )
        draw_head(c, face, "side")
        draw_hat(c, face, "side")
