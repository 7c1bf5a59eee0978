"""King of Pentacles."""

from ..kit.buildings import gateway, tower, ziggurat
from ..kit.canvas import Canvas
from ..kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    SKIN_RED,
    STEEL,
    UMBER,
    VIOLET,
    WINE,
    dark,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import lotus, rose
from ..kit.patterns import grid, hatch, scales
from ..kit.props import pentacle
from ..kit.shapes import (
    Shape,
    arc,
    both,
    ellipse,
    leaf,
    line,
    path,
    place,
    poly,
    rect,
    ribbon,
    star,
    trace,
    union,
)
from ..kit.sky import sky, stars
from .motifs import LIME, MOSS, VINE_LEAF, grapes, strap, vine_leaves

DESCRIPTION = (
    "A stout old king in a robe of grapevines sits at ease between two golden bulls, a sceptre in "
    "one hand and a pentacle on his knee. His city is lit behind him in the dusk."
)


def draw(c: Canvas) -> None:
    c.light = -130
    c.rim = PALE
    sky(c, NIGHT, PLUM, CORAL, AMBER, bottom=660)
    stars(c, rect(150, 30, 680, 260), 40, 7)
    with c.tint(PLUM, 0.35):
        tower(c, 70, 720, 90, 400, WINE, roof=1)
        ziggurat(c, 640, 720, 340, 330, WINE)
        tower(c, 610, 480, 54, 240, WINE)
    _throne(c)
    _king(c)
    for x in (92, 608):
        _bull(c, x, 880)
    vine_leaves(
        c,
        [(40, 1050), (110, 1064), (180, 1070), (660, 1040), (590, 1064), (520, 1072)],
        84,
        PINE,
        JADE,
    )
    for x in (150, 556):
        grapes(c, x, 1000, 17)


def _throne(c: Canvas) -> None:
    horns = both(ribbon((330, 270, 70), (470, 244, 56), (536, 170, 36), (510, 76, 0)), 350)
    c.paint(horns, GOLD, rim=0.8, decor=[(both(line((470, 190), (530, 260)).buffer(7), 350), JADE)])
    back = gateway(350, 1090, 430, 900)
    panel = back.buffer(-22, join_style="mitre")
    c.paint(
        back,
        OCHRE,
        depth=8,
        decor=[(panel, MOSS), (scales(panel & rect(0, 0, 700, 620), 34), JADE)],
    )
    c.glow(350, 380, 200, LIME, 0.5)
    c.paint(rect(0, 760, 700, 1090), dark(UMBER, 0.4), shade=0)


def _king(c: Canvas) -> None:
    robe = dark(PLUM, 0.15)
    king = Figure(
        (348, 474),
        (356, 780),
        Face(
            SKIN_RED,
            "curls",
            mix(STEEL, BONE),
            "square",
            "smile",
            jaw=1,
            nose=0.6,
            old=True,
            hat="crown",
            accent=EMBER,
        ),
        Dress(
            robe,
            "wide",
            length=1,
            flare=2,
            belt=GOLD,
            collar=GOLD,
            pattern=_vine_print,
            pattern_colour=JADE,
        ),
        (
            Arm((170, 630), "grip", -96, elbow=(206, 720)),
            Arm((492, 676), "rest", 150, elbow=(530, 610)),
        ),
        (Leg((250, 1160), (236, 880)), Leg((460, 1160), (474, 880))),
        build="heavy",
        view="front",
        nod=-4,
        shrug=-4,
    )
    king.draw_behind(c)
    king.draw_body(c)
    for x, y in (
        (310, 580),
        (392, 590),
        (300, 730),
        (226, 910),
        (300, 990),
        (410, 960),
        (484, 930),
    ):
        grapes(c, x, y, 11, VIOLET)
    king.draw_arms(c)
    with c.at(*king.head):
        for x in (-30, 0, 30):
            rose(c, x, -29, 8, EMBER)
    pentacle(c, 456, 778, 88, 6)
    strap(c, ribbon((184, 760, 12), (152, 450, 14)), GOLD)
    lotus(c, 152, 460, 66, JADE)
    c.paint(
        star(148, 396, 46, 22, 2, -96),
        FOAM,
        decor=[(poly((143, 350), (153, 442), (190, 392)), AQUA)],
    )
    king.draw_hands(c)


def _vine_print(shape: Shape, size: float) -> Shape:
    spots = enumerate(grid(shape, size * 2.3, size * 1.8))
    return union(place(VINE_LEAF, x, y, 0.72, i * 77) for i, (x, y) in spots)


def _bull(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        post = rect(-56, 0, 56, 220)
        c.paint(post, PINE, decor=[(hatch(post, 16, 90), JADE)])
        c.paint(both(ribbon((26, -52, 24), (62, -66, 20), (74, -98, 13), (60, -130, 0))), BONE)
        c.paint(both(leaf((36, -34), (92, -22), 26, 5)), OCHRE)
        mask = both(path("M0 -68 L36 -62 C58 -30 40 10 30 44 C44 70 30 88 0 88"))
        c.paint(
            mask,
            GOLD,
            rim=0.8,
            decor=[
                (both(trace("M12 -22 Q16 10 12 42 M14 -22 Q28 -32 44 -26")), UMBER),
                (scales(rect(-22, -66, 22, -40), 13), UMBER),
            ],
        )
        c.flat(both(leaf((17, -8), (42, -18), 12)), MOSS)
        c.paint(
            ellipse(0, 64, 32, 22),
            OCHRE,
            decor=[(both(ellipse(14, 60, 7, 5, -40)), INK), (arc(0, 66, 22, 30, 150, 10), INK)],
        )
