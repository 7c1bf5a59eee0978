"""Ten of Pentacles."""

from ..kit.beasts import hound
from ..kit.buildings import wall, ziggurat
from ..kit.canvas import Canvas, vertical
from ..kit.colours import (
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
    STEEL,
    UMBER,
    VIOLET,
    WHITE,
    WOOD,
    dark,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.hats import draw_hat
from ..kit.heads import Face, draw_head
from ..kit.land import shadow
from ..kit.patterns import hatch, spokes, teeth
from ..kit.props import pentacle
from ..kit.shapes import (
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
from ..kit.sky import sky
from .motifs import clutch, grapes

DESCRIPTION = (
    "A white-haired elder sits with two hounds inside the gate of his house, whose arch is set "
    "with ten pentacles. A couple hold hands beneath it, their child reaches for a hound, and the"
    " ringed city lies beyond."
)

_HUB = (366, 444)


def draw(c: Canvas) -> None:
    c.light = -80
    sky(c, AQUA, PALE, PEACH, top=220, bottom=640)
    _view(c)
    _gate(c)
    _family(c)
    hound(c, 590, 1058, 0.76, flip=True, nose=-8, colour=mix(STEEL, BONE), collar=JADE)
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
        (296, 510),
        (290, 644),
        Face(SKIN_BROWN, "short", beard="short", mood="smile", jaw=0.8),
        Dress(PINE, "short", length=0.9, belt=None, shoes="bare", bangles=False),
        (Arm((240, 682), elbow=(244, 604)), Arm((370, 672), "clasp", elbow=(346, 600))),
        (Leg((274, 842)), Leg((312, 842))),
        view="front",
        look="quarter",
    )
    mother = Figure(
        (440, 526),
        (452, 654),
        Face(SKIN_BLUE, "bun", mood="smile", jaw=0),
        Dress(CORAL, "none", "v", length=1, trim=None, belt=None, shoes="bare", bangles=False),
        (Arm((494, 688), elbow=(490, 616)), Arm((378, 678), "clasp", elbow=(400, 614))),
        (Leg((460, 846)), Leg((432, 846))),
        view="front",
        look="quarter",
        build="woman",
        facing=-1,
    )
    child = Figure(
        (494, 826),
        (482, 898),
        Face(SKIN_BLUE, "short", mood="joy", jaw=0.2, nose=-1),
        Dress(WHITE, shoes="bare", bangles=False, belt=None, trim=None),
        (Arm((450, 886)), Arm((566, 884), "flat", 24)),
        (Leg((458, 980), tilt=20), Leg((502, 984))),
        build="child",
    )
    shadow(c, 370, 866, 140)
    shadow(c, 520, 996, 90)
    for person in (father, mother, child):
        person.draw(c)


def _elder(c: Canvas) -> None:
    hound(c, 376, 1146, 1.1, flip=True, nose=-26, colour=WHITE)
    c.paint(ribbon((256, 890, 32), (284, 886, 25), (306, 886, 20)), SKIN_BROWN, shade=0.2)
    with c.at(302, 886, 0.92, 2):
        clutch(c, SKIN_BROWN)
    c.paint(rect(290, 872, 302, 900, 3), GOLD)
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
