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
    LILAC,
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
from .shore import gleams, scallop, sea_fan, starfish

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
    _pine(c)
    _ledge(c)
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
            (96, 830, 130),
            (100, 700, 84),
            (90, 520, 70),
            (170, 340, 54),
            (330, 220, 34),
            (520, 170, 12),
        )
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
        Face(SKIN_COPPER, "short", mood="stern", eyes="closed", jaw=0.5),
        Dress(WINE, skirt=BONE, length=0.3, belt=SEA, trim=PALE),
        (
            Arm((250, 684), "clasp", -110, elbow=(150, 716)),
            Arm((160, 664), "rest", 200, elbow=(272, 706), behind=False),
        ),
        (Leg((254, 862), (352, 780)), Leg((356, 822), (330, 688))),
        look_facing=-1,
        nod=12,
        arch=-14,
    )
    shadow(c, 230, 846, 130)
    youth.draw(c)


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
    with c.tint(SEA, 0.6):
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
    shelf = path("M10 1000 L120 976 250 990 380 984 470 1016 520 1090 10 1090")
    c.paint(
        shelf,
        mix(STORM, SEA, 0.4),
        depth=14,
        decor=[(trace("M120 976 L170 1030 150 1080 M380 984 L400 1050 370 1080"), NIGHT)],
    )
    for x, y in ((206, 1022), (106, 1056), (330, 1050)):
        shadow(c, x - 10, y, 44)
        cup(c, x, y, 122)
    starfish(c, 436, 1044, 28)
    sea_fan(c, 640, 1090, 110, LILAC)
    scallop(c, 246, 1066, 22)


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
    top = path("M10 790 C120 770 300 786 410 836 L400 864 340 892 230 904 120 884 10 896")
    c.paint(top, SAND, depth=6)
    for root in (
        ((60, 790, 44), (56, 850, 26), (24, 900, 14), (36, 960, 0)),
        ((100, 800, 40), (110, 866, 18), (92, 930, 0)),
    ):
        c.paint(ribbon(*root), WOOD, joins=rect(20, 740, 140, 812))
