"""Ten of Wands."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    INK,
    NIGHT,
    PALE,
    PLUM,
    SAND,
    SKIN_BLUE,
    SKIN_COPPER,
    UMBER,
    WINE,
)
from mvm_desktop.kit.patterns import bricks, hatch, scatter
from mvm_desktop.kit.shapes import (
    Point,
    arch,
    curve,
    ellipse,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    union,
    weld,
)
from mvm_desktop.kit.sky import sky

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import billows, embers, torch, volcano

DESCRIPTION = (
    "A blue giant, bent under his load, carries ten burning staves up a stair that bridges a "
    "river of lava. The city he is making for stands small and far above him."
)


def draw(c: Canvas) -> None:
    c.light = -20
    sky(c, INK, PLUM, WINE, EMBER, AMBER, bottom=880)
    volcano(c, 70, 640, 260, PLUM, EMBER)
    billows(c, EMBER, PLUM, (66, 620, 22), (50, 580, 36), (30, 510, 56))
    _goal(c)
    _lava(c)
    _stair(c)
    _bearer(c)
    embers(c, rect(28, 60, 672, 440), 50)


def _goal(c: Canvas) -> None:
    c.glow(610, 600, 230, PALE, 1)
    city(c, 540, 680, 660, 140, PLUM, seed=3)
    crag = poly(
        (534, 658),
        (700, 658),
        (700, 910),
        (330, 910),
        (420, 850),
        (456, 790),
        (500, 770),
        (512, 706),
    )
    c.fill(crag, vertical(660, 920, PLUM, EMBER))
    c.shade(
        poly((534, 658), (570, 658), (540, 780), (500, 820), (480, 910), (330, 910)) & crag, 0.25
    )
    c.fill(
        ribbon((610, 660, 2), (574, 686, 3), (636, 716, 5), (570, 760, 8), (690, 820, 14)), AMBER
    )


def _lava(c: Canvas) -> None:
    river = rect(0, 896, 700, 1090)
    c.fill(river, vertical(900, 1080, PALE, AMBER, CORAL))
    c.fill(path("M0 880 L700 880 700 910 C500 900 420 930 300 908 C200 896 120 936 0 912"), WINE)
    crust = (
        ellipse(x, y, (y - 850) * 0.26, (y - 870) * 0.04)
        for x, y in scatter(rect(0, 904, 700, 1080), 46, 2)
    )
    c.fill(weld(union(crust), 3), EMBER)


def _stair(c: Canvas) -> None:
    treads = union(rect(-20 + i * 120, 1030 - i * 36, 720, 1100) for i in range(6))
    spans = union(arch(x - 44, y, x + 44, 1110) for x, y in ((370, 1010), (494, 966), (618, 926)))
    c.paint(
        treads - spans,
        NIGHT,
        depth=6,
        decor=[(bricks(treads, 36), PLUM), (treads - move(treads, 0, 9), CORAL)],
    )
    pilgrim = Figure(
        (624, 776),
        (626, 804),
        Face(SKIN_COPPER, "bob"),
        Dress(BONE, length=0.9, belt=EMBER, trim=None, shoes="bare", bangles=False),
        (None, Arm((592, 768), "open")),
        facing=-1,
    )
    pilgrim.draw(c)


def _load(c: Canvas) -> None:
    knot = (236, 540)
    for i in (0, 9, 1, 8, 2, 7, 3, 6, 4, 5):
        angle = -92 + i * 6.2
        root = polar(knot, (i - 4.5) * 10, 24)
        torch(c, polar(root, -130, angle), polar(root, 320 + i * 6 + (i + 1) % 2 * 56, angle), 15)
    with c.at(*knot, 1, 24):
        for y in (-36, -24, 30, 42):
            half = 53 - y * 0.4
            _rope(c, (-half, y), (0, y + 4), (half, y))


def _rope(c: Canvas, *knots: Point) -> None:
    rope = curve(*knots).buffer(5.5)
    c.paint(rope, SAND, width=1.6, decor=[(hatch(rope, 7, 20), UMBER)])


def _bearer(c: Canvas) -> None:
    giant = Figure(
        (372, 528),
        (256, 706),
        Face(
            SKIN_BLUE, "bun", NIGHT, beard="square", mood="sad", eyes="down", jaw=0.9, earring=True
        ),
        Dress(BONE, length=0.3, belt=EMBER, trim=EMBER, shoes="bare", wind=0.3),
        (
            Arm((404, 618), "fist", -30, elbow=(312, 672)),
            Arm((494, 656), "fist", -10, elbow=(378, 666)),
        ),
        (Leg((150, 962), tilt=20), Leg((384, 896), knee=(396, 756))),
        look="side",
        nod=6,
        arch=-6,
    )
    _load(c)
    giant.draw(c)
    _rope(c, (296, 520), (340, 524), (378, 566), (404, 618), (494, 656), (506, 730))
    giant.draw_hands(c)
