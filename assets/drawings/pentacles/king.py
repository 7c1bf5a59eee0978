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
    "A stout old king in a mantle of grapevines sits at ease between two golden bulls, a "
    "sceptre in "
    "one hand and a pentacle on his knee. His city is lit behind him in the dusk."
)


def draw(c: Canvas) -> None:
    c.light = -130
    c.rim = PALE
    sky(c, NIGHT, PLUM, CORAL, AMBER, bottom=660)
    stars(c, rect(150, 30, 680, 260), 40, 7)
    with c.tint(PLUM, 0.35):
        city(c, -30, 170, 720, 240, WINE, seed=5)
        tower(c, 610, 600, 54, 360, WINE)
        ziggurat(c, 640, 720, 340, 300, WINE)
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
        Dress(EMBER, "none", length=0.3, belt=GOLD),
        (
            Arm((84, 618), "grip", -88, elbow=(226, 694)),
            Arm((452, 716), "rest", elbow=(588, 612)),
        ),
        build="heavy",
        view="front",
        look="quarter",
        nod=-3,
        shrug=-5,
    )
    _robe(c, path("M300 450 C200 470 190 640 130 1090 L574 1090 C520 640 500 470 390 446"), 0.3)
    king.draw_body(c)
    _lap(c)
    pentacle(c, 462, 790, 82, 6)
    king.draw_arms(c)
    # The mantle lies over both shoulders, and his arms come out from under it.
    _robe(
        c,
        path(
            "M298 448 C240 452 206 480 196 540 L180 628 C230 650 290 600 306 540 Q310 490 298 448"
        ),
    )
    _robe(
        c,
        path("M392 444 C450 446 490 480 556 556 C540 610 470 640 430 600 C400 560 396 500 392 444"),
    )
    c.stroke(trace("M304 540 Q350 600 408 540"), GOLD, 6)
    c.paint(star(354, 580, 22, 16, 2), JADE)
    with c.at(*king.head):
        for x in (-30, 0, 28):
            rose(c, x, -29, 8, EMBER)
    with c.at(84, 618, 1, 2):
        strap(c, rect(-7, -170, 7, 100, 6), GOLD)
        crystal = both(poly((0, -264), (22, -222), (12, -166), (0, -166)))
        c.paint(crystal, FOAM, decor=[(rect(0, -270, 30, -160), AQUA)])
        lotus(c, 0, -150, 46, GOLD)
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


def _lap(c: Canvas) -> None:
    """Thighs that spread from the belt to the knees, with the gown slung between them."""
    gown = both(
        path(
            "M354 700 L262 700 C250 750 196 790 184 846 C178 890 196 930 204 980 "
            "Q208 1040 196 1090 L354 1090"
        ),
        354,
    )
    thighs = both(path("M354 690 L170 690 170 860 C200 900 260 900 286 866 Q316 900 354 902"), 354)
    hollow = both(path("M354 902 Q316 900 286 866 C300 930 276 1000 284 1090 L354 1090"), 354)
    creases = trace(
        "M262 736 Q300 766 340 766 M296 770 Q280 820 286 866 M296 830 Q320 862 354 864 "
        "M288 930 Q316 976 354 980 M284 990 Q316 1030 354 1034 M226 910 Q244 1000 228 1090"
    )
    hem = trace("M190 1030 Q240 1056 290 1040 Q354 1066 418 1040 Q468 1056 518 1030")
    c.paint(
        gown,
        vertical(880, 1080, EMBER, dark(EMBER, 0.3)),
        depth=14,
        joins=rect(264, 680, 444, 716),
        decor=[
            (thighs, vertical(710, 890, dark(EMBER, 0.08), mix(EMBER, CORAL, 0.7))),
            (hollow, WINE),
            (taper(both(creases, 354), 8), dark(WINE, 0.2)),
            (hem.buffer(10), GOLD),
        ],
    )
    sash = both(path("M354 698 L338 698 C334 780 328 840 326 890 Q334 910 332 1090 L354 1090"), 354)
    gems = union(star(354, y, 15, 10, 2) for y in steps(740, 1060, 8))
    c.paint(sash, GOLD, decor=[(gems, JADE)])
