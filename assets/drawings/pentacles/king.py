"""King of Pentacles."""

from ..kit.buildings import city, gateway, tower, ziggurat
from ..kit.canvas import Canvas, vertical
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
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    SKIN_RED,
    STEEL,
    UMBER,
    WINE,
    dark,
    mix,
)
from ..kit.figures import Arm, Dress, Figure
from ..kit.heads import Face
from ..kit.land import lotus, rose
from ..kit.patterns import grid, hatch, meander, scales
from ..kit.props import pentacle
from ..kit.shapes import (
    Shape,
    arc,
    both,
    ellipse,
    leaf,
    line,
    lines,
    path,
    place,
    poly,
    rect,
    ribbon,
    spiral,
    star,
    steps,
    taper,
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
        city(c, -30, 170, 720, 240, WINE, seed=5)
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
    for x in (124, 580):
        grapes(c, x, 990, 17)


def _throne(c: Canvas) -> None:
    horns = both(ribbon((330, 270, 70), (470, 244, 56), (536, 170, 36), (510, 76, 0)), 350)
    c.paint(horns, GOLD, rim=0.8, decor=[(both(line((470, 190), (530, 260)).buffer(7), 350), JADE)])
    back = gateway(350, 1090, 430, 900)
    panel = back.buffer(-22, join_style="mitre")
    c.paint(
        back,
        OCHRE,
        depth=8,
        decor=[(panel, MOSS), (scales(panel, 34) & panel, PINE)],
    )
    c.glow(350, 380, 200, LIME, 0.5)
    c.paint(
        rect(0, 716, 700, 1090), MOSS, shade=0, decor=[(meander((20, 742), (690, 742), 26), OCHRE)]
    )


def _king(c: Canvas) -> None:
    king = Figure(
        (340, 470),
        (356, 790),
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
            accent=JADE,
        ),
        Dress(EMBER, "short", length=0.3, belt=GOLD, collar=GOLD),
        (
            Arm((108, 596), "grip", -102, elbow=(220, 690)),
            Arm((474, 690), "rest", 146, elbow=(566, 586)),
        ),
        build="heavy",
        view="front",
        look="quarter",
        nod=-3,
        shrug=-5,
    )
    _robe(c, path("M300 450 C200 460 180 600 160 860 L550 860 C530 600 500 450 390 446"), 0.3)
    king.draw_body(c)
    _robe(c, path("M290 452 C230 462 214 560 210 820 L296 830 C270 700 300 560 290 452"))
    _robe(c, path("M388 446 C460 452 480 560 500 820 L424 830 C440 700 390 560 388 446"))
    _knees(c)
    king.draw_arms(c)
    with c.at(*king.head):
        for x in (-30, 0, 28):
            rose(c, x, -29, 8, EMBER)
    pentacle(c, 470, 772, 82, 6)
    strap(c, ribbon((130, 700, 12), (80, 464, 14)), GOLD)
    c.paint(
        star(70, 416, 48, 24, 2, -102),
        FOAM,
        decor=[(poly((60, 369), (80, 463), (120, 406)), AQUA)],
    )
    with c.at(82, 474, 1, -12):
        lotus(c, 0, 0, 46, GOLD)
    king.draw_hands(c)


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


def _robe(
    c: Canvas,
    shape: Shape,
    gloom: float = 0,
) -> None:
    """A piece of the mantle, woven with vines and edged in gold."""
    spots = enumerate(grid(shape, 74, 58))
    leaves = union(place(VINE_LEAF, x, y, 0.95, 140 + i * 77 % 80) for i, (x, y) in spots)
    tendrils = lines(spiral(x + 37, y - 6, 11, 1.3, 90) for x, y in grid(shape, 74, 58))
    decor = [(tendrils, OCHRE), (leaves, dark(JADE, gloom)), (shape - shape.buffer(-9), GOLD)]
    c.paint(shape, dark(PLUM, gloom), depth=18, decor=decor)


def _knees(c: Canvas) -> None:
    """The mantle parts over his spread knees and shows the gown between them."""
    gown = path("M270 780 L440 780 470 1090 240 1090")
    swags = trace("M270 830 Q350 890 440 840 M270 890 Q350 970 440 900 M270 960 Q350 1050 440 970")
    c.paint(gown, vertical(800, 1080, EMBER, WINE), decor=[(taper(swags, 14), dark(WINE))])
    panel = poly((332, 700), (374, 700), (384, 1090), (324, 1090))
    gems = union(star(354, y, 17, 11, 2) for y in steps(730, 1060, 8))
    c.paint(panel, GOLD, decor=[(gems, JADE)])
    _robe(
        c,
        path(
            "M290 770 C240 760 160 800 156 870 C156 950 186 1010 170 1090 L290 1090 "
            "C280 1000 310 920 304 860 Q300 810 290 770"
        ),
    )
    _robe(
        c,
        path(
            "M424 776 C480 770 552 820 550 890 C548 960 520 1020 536 1090 L416 1090 "
            "C430 1010 398 940 404 880 Q408 820 424 776"
        ),
    )
    c.shade(
        taper(
            trace(
                "M186 900 Q220 980 206 1090 M270 910 Q250 1000 256 1090 M440 920 "
                "Q460 1000 450 1090 M520 920 Q490 1000 500 1090"
            ),
            16,
        ),
        0.5,
    )
    c.glow(222, 840, 66, PALE, 0.35)
    for x, y in ((256, 690), (232, 836), (232, 980), (478, 920)):
        grapes(c, x, y, 13, LILAC)
