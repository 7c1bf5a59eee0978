"""II, The High Priestess."""

from ..kit.buildings import column, frieze, stairs
from ..kit.canvas import Canvas
from ..kit.cloth import drape
from ..kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    JADE,
    LILAC,
    NIGHT,
    PALE,
    PLUM,
    SEA,
    SKIN_BLUE,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WHITE,
    WINE,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import lotus
from ..kit.lettering import text
from ..kit.patterns import contours
from ..kit.shapes import both, circle, ellipse, leaf, move, path, polar, poly, rect, union
from ..kit.sky import sky, stars
from ..kit.water import sea, waves

DESCRIPTION = (
    "A blue-skinned priestess in a horned moon crown sits between a black pillar and a white "
    "one, holding a scroll. A veil of pomegranates hides the night sea behind her, and her "
    "robe runs down into water around a crescent moon."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -70, FOAM
    sky(c, INK, NIGHT, SEA, bottom=640)
    stars(c, rect(120, 30, 580, 600), 50)
    sea(c, 640, SEA, NIGHT)
    _veil(c)
    for x, colour, letter, ink in ((86, mix(INK, STORM, 0.6), "B", BONE), (614, BONE, "J", INK)):
        column(c, x, 150, 930, 96, colour, STEEL)
        c.flat(circle(x, 470, 38), colour, STEEL, 3)
        c.fill(text(letter, x, 486 if letter == "J" else 492, 44), ink)
    frieze(c, 20, 100, 680, 150, DEEP, STEEL)
    c.paint(
        rect(210, 700, 490, 940), SLATE, decor=[(contours(rect(210, 700, 490, 940), 10, 2), STEEL)]
    )
    stairs(c, 350, 926, 990, 700, 700, SLATE, 2)
    sea(c, 984, SEA, DEEP)

    c.glow(350, 320, 230, FOAM, 0.7)
    priestess = Figure(
        (350, 424),
        (350, 680),
        Face(
            SKIN_BLUE,
            "long",
            NIGHT,
            jaw=0,
            iris=GOLD,
            hat="circlet",
            hat_colour=BONE,
            accent=SEA,
            earring=True,
        ),
        Dress(mix(FOAM, WHITE), "wide", length=1, flare=2.2, trim=AQUA, belt=DEEP),
        (
            Arm((298, 668), "clasp", -12, elbow=(252, 596)),
            Arm((416, 640), "clasp", 168, elbow=(462, 590)),
        ),
        (Leg((316, 950), (288, 746)), Leg((384, 950), (412, 746))),
        build="woman",
        view="front",
    )
    drape(
        c,
        [(310, 320), (250, 470), (196, 740), (140, 990)],
        [(390, 320), (450, 470), (504, 740), (560, 990)],
        SEA,
        folds=10,
        trim=FOAM,
    )
    priestess.draw(c)
    c.paint(rect(344, 468, 356, 524) | rect(324, 488, 376, 500), GOLD)
    with c.at(356, 668, 1, -12):
        c.paint(rect(-52, 0, 50, 74), BONE, shade=0.1)
        c.fill(text("TORA", 0, 56, 21), UMBER)
        c.paint(rect(-112, -7, 112, 7, 6), GOLD)
        c.paint(rect(-92, -20, 92, 20, 6), BONE)
    priestess.draw_hands(c)
    with c.at(*priestess.head):
        c.paint(both(path("M0 -40 C44 -36 74 -66 66 -112 C56 -80 36 -66 0 -66")), STEEL, rim=0.9)
        c.paint(circle(0, -86, 29), WHITE, shade=0.15)
    waves(c, 990, 76, AQUA, WHITE)
    waves(c, 1050, 96, SEA, shift=30)
    c.glow(350, 1010, 150, PALE, 0.5)
    c.paint(ellipse(350, 966, 136, 92) - ellipse(350, 928, 130, 88), PALE, shade=0.15)
    lotus(c, 92, 1054, 62, LILAC)
    lotus(c, 608, 1054, 62, LILAC)


def _veil(c: Canvas) -> None:
    drape(
        c,
        [(160, 150), (168, 500), (160, 880)],
        [(540, 150), (532, 500), (540, 880)],
        PLUM,
        folds=8,
        trim=GOLD,
    )
    fruit = circle(0, 0, 19) | poly(
        (-9, -28), (-3, -22), (0, -30), (3, -22), (9, -28), (5, -12), (-5, -12)
    )
    for x, y in ((212, 212), (488, 212), (206, 350), (494, 350), (200, 490), (500, 490)):
        c.fill(
            union(leaf((x, y + 86), polar((x, y + 86), 46, a), 10) for a in range(210, 331, 30)),
            JADE,
        )
        c.flat(move(fruit, x, y), CORAL, GOLD)
        c.fill(ellipse(x, y + 1, 9, 13), WINE)
        c.dots([(x - 3, y - 5), (x + 3, y - 1), (x - 3, y + 3), (x + 2, y + 8)], PALE, 4)
