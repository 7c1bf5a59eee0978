"""II, The High Priestess."""

from ..kit.buildings import column, frieze, stairs
from ..kit.canvas import Canvas, radial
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
    SKY,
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
from ..kit.patterns import chevrons, contours, rings, sparkles, spokes
from ..kit.shapes import (
    both,
    circle,
    ellipse,
    leaf,
    lines,
    move,
    path,
    polar,
    poly,
    rect,
    spiral,
    union,
)
from ..kit.sky import sky
from ..kit.water import sea, waves

DESCRIPTION = (
    "A blue-skinned priestess in a horned moon crown sits between a black pillar and a white "
    "one, holding a scroll. A veil of pomegranates hides the night sea behind her, and her "
    "robe runs down into water around a crescent moon."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -70, FOAM
    sky(c, INK, NIGHT, SEA, bottom=640)

    sea(c, 640, SEA, NIGHT)
    _veil(c)
    for x, colour, letter, ink in ((86, mix(INK, STORM, 0.6), "B", BONE), (614, BONE, "J", INK)):
        column(c, x, 80, 930, 96, colour, STEEL)
        c.flat(circle(x, 470, 38), colour, STEEL, 3)
        c.fill(text(letter, x, 486 if letter == "J" else 492, 44), ink)
    frieze(c, 20, 28, 680, 80, DEEP, STEEL)
    c.paint(
        rect(210, 700, 490, 940), SLATE, decor=[(contours(rect(210, 700, 490, 940), 10, 2), STEEL)]
    )
    stairs(c, 350, 926, 990, 700, 700, SLATE, 2)
    sea(c, 984, SEA, DEEP)

    c.glow(350, 300, 300, FOAM, 0.6)
    c.flat(circle(350, 310, 124), radial(350, 310, 124, WHITE, FOAM, SKY), WHITE)
    c.stroke(lines([rings(350, 310, 136), spokes(350, 310, 104, 124, 56)]), STEEL, 1.6)
    priestess = Figure(
        (350, 416),
        (350, 716),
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
        Dress(
            mix(FOAM, WHITE),
            "long",
            length=1,
            flare=2.6,
            trim=SEA,
            belt=DEEP,
            collar=STEEL,
            pattern=chevrons,
            pattern_colour=SKY,
        ),
        (
            Arm((296, 724), "rest", 52, elbow=(226, 606)),
            Arm((414, 700), "rest", 132, elbow=(482, 590)),
        ),
        (Leg((300, 1030), (268, 806)), Leg((400, 1030), (432, 806))),
        build="woman",
        view="front",
    )
    for flip in (False, True):
        with c.at(350, 0, flip=flip):
            inner, outer = (
                [(0.0, 300.0), (0, 500), (0, 760), (0, 1020)],
                [(46.0, 290.0), (128, 470), (190, 760), (290, 1010)],
            )
            drape(
                c,
                inner,
                outer,
                DEEP,
                folds=5,
                decor=[(sparkles(poly(*inner, *outer[::-1]), 20), FOAM)],
            )
    priestess.draw(c)
    c.paint(rect(344, 494, 356, 550) | rect(324, 514, 376, 526), GOLD)
    with c.at(354, 730, 1.15, -10):
        c.paint(rect(-84, 0, 84, 70), PALE, shade=0.1)
        c.fill(text("TORA", 0, 54, 21), UMBER)

        for y, radius in ((72, 10), (0, 18)):
            roll = rect(-88, y - radius, 88, y + radius, radius * 0.6)
            c.paint(roll, PALE, decor=[(spiral(88 - radius * 0.7, y, radius * 0.7), UMBER)])
    priestess.draw_hands(c)
    with c.at(*priestess.head):
        c.paint(both(path("M0 -40 C44 -36 74 -66 66 -112 C56 -80 36 -66 0 -66")), GOLD, rim=0.9)
        c.paint(circle(0, -86, 29), WHITE, shade=0.15)
    waves(c, 990, 76, AQUA, WHITE)
    waves(c, 1050, 96, SEA, shift=30)
    c.glow(350, 1010, 150, PALE, 0.5)
    c.paint(ellipse(350, 974, 150, 92) - ellipse(350, 936, 144, 88), PALE, shade=0.15)
    lotus(c, 92, 1054, 62, LILAC)
    lotus(c, 608, 1054, 62, LILAC)


def _veil(c: Canvas) -> None:
    drape(
        c,
        [(160, 80), (168, 500), (160, 880)],
        [(540, 80), (532, 500), (540, 880)],
        PLUM,
        folds=8,
        trim=GOLD,
    )
    fruit = circle(0, 0, 19) | poly(
        (-9, -28), (-3, -22), (0, -30), (3, -22), (9, -28), (5, -12), (-5, -12)
    )
    for x, y in ((204, 136), (496, 136), (198, 276), (502, 276), (198, 416), (502, 416)):
        c.fill(
            union(leaf((x, y + 86), polar((x, y + 86), 46, a), 10) for a in range(210, 331, 30)),
            JADE,
        )
        c.flat(move(fruit, x, y), CORAL, GOLD)
        c.fill(ellipse(x, y + 1, 9, 13), WINE)
        c.dots([(x - 3, y - 5), (x + 3, y - 1), (x - 3, y + 3), (x + 2, y + 8)], PALE, 4)
