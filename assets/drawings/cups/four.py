"""Four of Cups."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    JADE,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    ROSE,
    SAND,
    SEA,
    SKIN_COPPER,
    SLATE,
    UMBER,
    WHITE,
    WINE,
    WOOD,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import rock, shadow
from mvm_desktop.kit.patterns import spokes, spots
from mvm_desktop.kit.props import cup
from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    along,
    arc,
    circle,
    curve,
    ellipse,
    hull,
    move,
    path,
    polar,
    ribbon,
    slope,
    steps,
    taper,
    trace,
    union,
    wedge,
    weld,
)
from mvm_desktop.kit.sky import sky, sun
from mvm_desktop.kit.water import ripples, sea

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .shore import scallop, starfish

DESCRIPTION = (
    "A sulking youth sits chin on fist under a wind-bent pine, with three cups on the rock at "
    "his feet. He does not see the fourth, which a great octopus has climbed out of the sea to "
    "offer him."
)

_OCTOPUS = mix(CORAL, ROSE, 0.3)


def draw(c: Canvas) -> None:
    c.light = -60
    sky(c, SEA, AQUA, BONE, PEACH, bottom=640)
    sun(c, 486, 430, 112, WHITE)
    with c.tint(PEACH, 0.45):
        city(c, 350, 520, 642, 90, SEA, seed=9)
    sea(c, 640, mix(AQUA, FOAM), DEEP, sun=440)
    _ledge(c)
    with c.at(-26, -24):
        _pine(c)
    _boulder(c)
    _octopus(c)
    _youth(c)
    _cups(c)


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
        (206, 540),
        (156, 770),
        Face(SKIN_COPPER, "curls", mood="sad", eyes="closed", jaw=0.5),
        Dress(WINE, "short", skirt=BONE, length=0.34, belt=SEA, trim=GOLD, shoes="bare"),
        (
            Arm((296, 770), "rest", 38, elbow=(168, 692)),
            Arm((256, 528), "fist", elbow=(328, 696)),
        ),
        (Leg((268, 968), (296, 800)), Leg((330, 890), (334, 728))),
        nod=8,
        arch=-12,
    )
    shadow(c, 170, 818, 100, 0.35)
    shadow(c, 352, 918, 48, 0.35)
    shadow(c, 294, 996, 56, 0.35)
    youth.draw(c)
    youth.draw_hands(c, 1)


def _octopus(c: Canvas) -> None:
    rear = (
        _tentacle(40, (600, 820), (648, 790), (656, 730), (660, 690), (644, 680)),
        _tentacle(40, (540, 820), (460, 826), (416, 800), (416, 764), (438, 762)),
        _tentacle(36, (540, 840), (500, 900), (498, 950), (486, 984)),
    )
    c.paint(union(limb for limb, _ in rear), dark(_OCTOPUS, 0.22))
    arms = (
        _tentacle(52, (530, 820), (472, 868), (440, 930), (454, 968), (478, 956), (470, 940)),
        _tentacle(54, (552, 820), (534, 900), (548, 972), (524, 1014), (498, 1004), (506, 988)),
        _tentacle(50, (580, 820), (630, 866), (652, 924), (638, 954), (622, 942)),
        _tentacle(36, (570, 830), (590, 896), (592, 960), (578, 992), (588, 1012)),
    )
    # The eighth arm passes in front of the stem, and its tip comes round from behind.
    knots = (
        (530, 816, 54),
        (470, 750, 42),
        (492, 660, 33),
        (548, 572, 26),
        (536, 510, 21),
        (496, 492, 17),
        (466, 496, 15),
    )
    c.paint(
        ribbon((466, 496, 14), (476, 510, 11), (502, 514, 8), (506, 526, 3)), dark(_OCTOPUS, 0.15)
    )
    cup(c, 486, 538, 150, -6)
    mantle = ellipse(592, 690, 62, 84, 16) | ellipse(562, 790, 52, 50)
    brows = circle(526, 774, 21) | circle(586, 786, 23)
    body = weld(union([weld(mantle, 30), brows, ribbon(*knots), *(limb for limb, _ in arms)]), 5)
    c.paint(body, _OCTOPUS, depth=11, decor=[(spots(ellipse(598, 676, 42, 58, 16), 20), PEACH)])
    _suckers(c, curve(*(k[:2] for k in knots)), 46, -1)
    for (_, spine), side in zip(arms, (-1, 1, 1), strict=False):
        _suckers(c, spine, 46, side)
    for x, y in ((527, 775), (585, 787)):
        c.flat(ellipse(x, y, 15, 13), PALE, width=1.6)
        c.fill(ellipse(x - 4, y - 3, 9, 6, 20), INK)
        c.fill(taper(arc(x, y + 2, 22, 205, 320), 5), WINE)


def _cups(c: Canvas) -> None:
    for x, y in ((166, 992), (76, 1046), (380, 1062)):
        shadow(c, x - 8, y, 38, 0.35)
        cup(c, x, y, 112)
    starfish(c, 204, 1046, 26)
    scallop(c, 286, 1058, 22)


def _ledge(c: Canvas) -> None:
    """Three shelves of rock: his seat, and one for each foot."""
    stone = mix(SAND, OCHRE, 0.35)
    for outline, drop in (
        ("M0 940 L330 936 420 990 470 1090 0 1090", 0),
        ("M230 880 L390 884 414 914 380 934 230 930", 34),
        ("M0 742 C100 736 200 750 262 790 L250 836 150 850 0 840", 104),
    ):
        top = path(outline)
        face = hull(top, move(top, -6, drop))
        cracks = trace(
            "M150 850 L138 900 152 954 M60 844 L70 890 M20 900 L240 890 M380 934 L372 970"
        )
        if drop:
            c.paint(face, dark(stone, 0.25), depth=14, decor=[(cracks, UMBER)])
        c.paint(top, SAND if drop else stone, depth=5)


def _tentacle(width: float, *points: Point) -> tuple[Shape, Shape]:
    """An arm that thins to its tip, and the line along its middle."""
    widths = steps(width, 5, len(points))
    return ribbon(*((*p, w) for p, w in zip(points, widths, strict=True))), curve(*points)


def _suckers(c: Canvas, spine: Shape, width: float, side: int) -> None:
    for start, stop, size in ((0.2, 0.56, 8), (0.6, 0.88, 5)):
        stops = steps(start, stop, int(spine.length * (stop - start) / size / 1.9) + 1)
        row = [
            polar(along(spine, t), width * 0.3 * (1 - t), slope(spine, t) + 90 * side)
            for t in stops
        ]
        c.dots(row, WINE, size + 3)
        c.dots(row, BONE, size)


def _boulder(c: Canvas) -> None:
    ripples(c, 560, 1024, 170)
    rock(
        c,
        SLATE,
        (420, 1010),
        (430, 880),
        (490, 820),
        (620, 810),
        (690, 850),
        (690, 1030),
        (560, 1044),
        seed=2,
    )
    c.fill(taper(trace("M440 1018 Q560 1064 700 1030"), 12), FOAM)
