"""Four of Cups."""

from ..kit.buildings import city
from ..kit.canvas import Canvas, vertical
from ..kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    FOAM,
    INK,
    JADE,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    ROSE,
    SAND,
    SEA,
    SKIN_COPPER,
    SLATE,
    STORM,
    UMBER,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    dark,
    light,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import rock, shadow
from ..kit.patterns import spokes, spots
from ..kit.props import cup
from ..kit.shapes import (
    Knot,
    along,
    circle,
    curve,
    ellipse,
    move,
    path,
    polar,
    rect,
    ribbon,
    steps,
    taper,
    trace,
    wedge,
    weld,
)
from ..kit.sky import sky, streak
from ..kit.water import ripples, sea
from .shore import gleams, scallop, starfish

DESCRIPTION = (
    "A sulking youth sits with folded arms under a wind-bent pine, with three cups on the rock "
    "before him. He does not see the fourth, which an octopus holds out to him from a tide pool."
)

_OCTOPUS = mix(CORAL, ROSE, 0.3)


def draw(c: Canvas) -> None:
    c.light = -60
    sky(c, SEA, AQUA, FOAM, BONE, bottom=600)
    streak(c, 590, 390, 240, WHITE)
    with c.tint(FOAM, 0.5):
        city(c, 520, 700, 620, 130, SEA, seed=9)
    sea(c, 618, mix(AQUA, FOAM), SEA, bottom=860)
    _pool(c)
    _ledge(c)
    _pine(c)
    _youth(c)
    _octopus(c)
    _cups(c)


def _pool(c: Canvas) -> None:
    rock(c, SLATE, (330, 800), (380, 742), (470, 756), (560, 730), (690, 750), (690, 830), seed=2)
    c.fill(path("M300 810 Q500 770 700 810 L700 1090 300 1090"), vertical(790, 1050, AQUA, DEEP))
    gleams(c, rect(400, 820, 670, 1000), count=16)


def _pine(c: Canvas) -> None:
    trunk = weld(
        ribbon(
            (96, 776, 96),
            (98, 690, 82),
            (90, 520, 70),
            (170, 340, 54),
            (330, 220, 34),
            (520, 170, 12),
        )
        | ribbon((90, 790, 50), (56, 826, 24), (20, 840, 8))
        | ribbon((104, 800, 40), (108, 846, 16), (84, 880, 3))
        | ribbon((170, 340, 36), (220, 200, 26), (270, 110, 14))
        | ribbon((280, 250, 22), (420, 286, 15), (560, 280, 8)),
        16,
    )
    bark = trace(
        "M70 820 C100 700 40 560 130 380 M110 800 C130 660 70 540 160 360 M170 330 Q240 250 340 216"
    )
    c.paint(trunk, WOOD, decor=[(taper(bark, 6), UMBER)])
    for x, y, width in (
        (300, 104, 360),
        (580, 110, 250),
        (450, 176, 330),
        (560, 282, 220),
        (70, 330, 150),
    ):
        tufts = [(x + u * width * 0.4, y - (1 - u * u) * width * 0.06) for u in steps(-1, 1, 6)]
        for drop, colour in ((0, PINE), (20, JADE)):
            for px, py in tufts[bool(drop) :]:
                at = px - drop * width / 250, py + drop
                tuft = wedge(*at, width * 0.15, 172, 368)
                c.flat(tuft, colour, dark(PINE), 1.3)
                c.stroke(spokes(*at, 8, width * 0.135, 7, 190, 350), light(colour, 0.25), 1.3)


def _youth(c: Canvas) -> None:
    youth = Figure(
        (200, 572),
        (196, 796),
        Face(SKIN_COPPER, "curls", mood="sad", eyes="closed", jaw=0.5),
        Dress(WINE, length=0.15, belt=None, trim=PALE),
        (
            Arm((256, 680), "clasp", -110, elbow=(146, 712)),
            Arm((170, 668), "rest", 200, elbow=(272, 706), behind=False),
        ),
        (Leg((300, 962), (346, 810), tilt=35), Leg((356, 822), (330, 688))),
        look_facing=-1,
        nod=12,
        arch=-14,
    )
    shadow(c, 230, 838, 130)
    youth.draw_behind(c)
    youth.draw_body(c)
    _kilt(c)
    youth.draw_arms(c)


def _arm(c: Canvas, *knots: Knot) -> None:
    limb, spine = ribbon(*knots), curve(*(k[:2] for k in knots))
    under = limb - move(limb, 11, 5)
    c.paint(limb, _OCTOPUS, decor=[(under, PEACH)])
    stops = steps(0.08, 0.8, int(spine.length / 22))
    suckers = [polar(along(spine, t), knots[0][2] * 0.3 * (1 - t), 200) for t in stops]
    c.dots(suckers, WINE, 9)
    c.dots(suckers, BONE, 6)


def _octopus(c: Canvas) -> None:
    ripples(c, 560, 930, 150)
    with c.tint(mix(VIOLET, DEEP), 0.55):
        for knots in (
            ((540, 900, 40), (480, 960, 26), (420, 950, 14), (410, 920, 3)),
            ((570, 900, 40), (560, 990, 26), (610, 1020, 14), (626, 990, 3)),
            ((590, 900, 40), (640, 950, 24), (690, 940, 10)),
        ):
            c.fill(ribbon(*knots), _OCTOPUS)
    with c.clip(rect(0, 0, 700, 904) | ellipse(550, 904, 130, 22)):
        _arm(c, (610, 930, 34), (654, 860, 24), (650, 790, 15), (660, 750, 3))
        _arm(
            c,
            (520, 930, 50),
            (456, 820, 42),
            (520, 690, 34),
            (530, 580, 26),
            (480, 544, 19),
            (430, 548, 14),
        )
        mantle = weld(
            ellipse(586, 770, 58, 72, 24)
            | ellipse(556, 856, 50, 32)
            | path("M530 860 L490 930 630 930 584 860"),
            18,
        )
        marks = [
            (spots(ellipse(596, 750, 34, 40), 19), PEACH),
            (trace("M542 890 L530 930 M574 890 L584 930"), WINE),
        ]
        c.paint(mantle, _OCTOPUS, decor=marks)
    for x, y in ((520, 846), (570, 852)):
        c.paint(circle(x, y, 18), _OCTOPUS, rim=0)
        c.flat(ellipse(x - 2, y + 1, 13, 12), PALE, width=1.3)
        c.fill(ellipse(x - 6, y - 2, 7, 6), INK)
    c.glow(444, 500, 130, WHITE, 0.9)
    cup(c, 448, 584, 132, -6)
    coil = ribbon((474, 544, 17), (446, 552, 15), (426, 544, 12), (420, 560, 7), (430, 566, 2))
    c.paint(coil, _OCTOPUS, joins=circle(480, 544, 12))


def _cups(c: Canvas) -> None:
    shelf = path("M10 1000 L120 976 230 1000 380 1030 470 1036 520 1090 10 1090")
    c.paint(
        shelf, mix(STORM, SEA, 0.4), depth=14, decor=[(trace("M120 976 L170 1030 150 1080"), NIGHT)]
    )
    for x, y in ((156, 1004), (76, 1056), (236, 1060)):
        shadow(c, x - 10, y, 40)
        cup(c, x, y, 108)
    starfish(c, 430, 1056, 24)
    scallop(c, 310, 1062, 24)


def _ledge(c: Canvas) -> None:
    rock(
        c,
        mix(SAND, OCHRE),
        (10, 840),
        (400, 850),
        (392, 910),
        (350, 950),
        (370, 1010),
        (10, 1010),
        seed=6,
    )
    c.paint(
        path("M10 770 C120 756 300 776 410 836 L400 864 340 892 230 904 120 884 10 896"),
        SAND,
        depth=6,
    )


def _kilt(c: Canvas) -> None:
    """Drawn a thigh at a time, so that the raised knee shows under it."""
    for outline, hem, folds in (
        (
            "M200 730 L280 682 Q306 700 312 738 L250 800",
            "M280 682 Q306 700 312 738",
            "M230 750 L294 708",
        ),
        (
            "M142 722 Q190 736 236 722 C244 752 270 768 304 776 Q312 810 296 846 L170 840 "
            "C128 830 130 770 142 722",
            "M304 776 Q312 810 296 846",
            "M160 744 Q190 810 294 818 M200 744 Q220 784 296 796 M148 780 Q170 826 240 834",
        ),
    ):
        decor = [(taper(trace(folds), 6), OCHRE), (trace(hem).buffer(12), SEA)]
        c.paint(path(outline), BONE, depth=10, decor=decor)
    c.paint(ribbon((142, 728, 16), (190, 738, 16), (238, 726, 16)), SEA)
