"""King of Pentacles."""

from mvm_desktop.kit.buildings import city, gateway, tower, ziggurat
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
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
from mvm_desktop.kit.land import lotus, rose, shadow
from mvm_desktop.kit.patterns import grid, hatch, meander, scales
from mvm_desktop.kit.props import pentacle
from mvm_desktop.kit.shapes import (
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
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import sky, stars

from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face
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
    for x in (84, 622):
        _bull(c, x, 930)
    vine_leaves(
        c,
        [(40, 1050), (110, 1074), (660, 1040), (590, 1074)],
        84,
        PINE,
        JADE,
    )
    for x in (160, 548):
        grapes(c, x, 1016, 12)
        vine_leaves(c, [(x, 992)], 44, JADE, JADE)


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
            Arm((452, 672), "rest", elbow=(596, 606)),
        ),
        build="heavy",
        view="front",
        look="quarter",
        nod=-3,
        shrug=-5,
    )
    _robe(c, path("M300 450 C200 470 190 640 130 1090 L574 1090 C520 640 500 470 390 446"), 0.3)
    _seat(c)
    with c.clip(rect(0, 0, 700, 780)):
        king.draw_body(c)
    _lap(c)
    shadow(c, 456, 818, 52, 0.5)
    pentacle(c, 456, 746, 72, 6)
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
    with c.at(x, y, 0.86):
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


def _seat(c: Canvas) -> None:
    plinth = rect(140, 850, 568, 1090)
    c.paint(plinth, OCHRE, decor=[(rect(156, 880, 552, 1030), MOSS)])
    cushion = rect(128, 796, 580, 858, 28)
    c.paint(cushion, JADE, decor=[(hatch(cushion, 22, 90), GOLD)])
    c.paint(rect(130, 1036, 578, 1090), PINE, depth=5)


def _lap(c: Canvas) -> None:
    """Thighs foreshortened to a lit shelf, square knees, and shins that fall away in shadow."""
    for flip in (False, True):
        with c.at(354, 0, flip=flip):
            shoe = path(
                "M62 990 L108 990 C112 1020 142 1034 140 1058 Q100 1072 62 1056 Q54 1030 62 990"
            )
            c.paint(shoe, GOLD, decor=[(trace("M60 1034 Q92 1018 126 1032").buffer(4), PLUM)])
    hollow = path("M280 800 L428 800 428 996 Q354 1016 280 996")
    swags = trace("M296 850 Q354 910 412 850 M296 900 Q354 960 412 900")
    border = trace("M280 990 Q354 1010 428 990").buffer(11)
    c.paint(hollow, dark(EMBER, 0.25), rim=0, decor=[(taper(swags, 9), WINE), (border, GOLD)])
    thighs = both(path("M354 700 L258 700 C254 744 222 772 204 802 L290 836 Q320 846 354 848"), 354)
    creases = both(trace("M262 730 Q300 762 350 762 M272 776 Q310 812 350 812"), 354)
    c.paint(
        thighs,
        vertical(700, 830, EMBER, mix(EMBER, CORAL, 0.8)),
        joins=rect(262, 680, 446, 716),
        decor=[(taper(creases, 7), WINE)],
    )
    shin = path(
        "M52 836 C56 786 150 776 158 828 C160 880 142 930 152 1004 "
        "Q90 1018 46 1004 C54 940 50 890 52 836"
    )
    folds = taper(trace("M76 866 Q84 930 72 990 M130 864 Q112 930 112 990"), 8)
    hem = trace("M40 996 Q90 1010 158 996").buffer(11)
    for flip in (False, True):
        with c.at(354, 0, flip=flip):
            c.paint(
                shin,
                vertical(810, 930, mix(EMBER, CORAL, 0.8), EMBER, dark(EMBER, 0.2)),
                joins=rect(60, 770, 138, 812) | rect(36, 860, 64, 1000),
                rim=0,
                decor=[(folds, WINE), (hem, GOLD)],
            )
    sash = both(path("M354 698 L340 698 332 838 338 850 336 940 354 962"), 354)
    gems = union(star(354, y, 13, 8, 2) for y in (740, 778, 814, 878, 920))
    c.paint(sash, GOLD, decor=[(rect(320, 842, 390, 970), OCHRE), (gems, JADE)])
