"""II, The High Priestess."""

from mvm_desktop.kit.buildings import column, frieze, stairs
from mvm_desktop.kit.canvas import Canvas, radial
from mvm_desktop.kit.colours import (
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
from mvm_desktop.kit.land import lotus
from mvm_desktop.kit.patterns import chevrons, contours, rings, sparkles, spokes
from mvm_desktop.kit.shapes import (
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
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import sky
from mvm_desktop.kit.water import sea, waves

from ..lettering import text
from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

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
            Arm((284, 724), "grip", -70, elbow=(212, 600)),
            Arm((416, 724), "grip", -110, elbow=(488, 600)),
        ),
        (Leg((300, 1030), (268, 806)), Leg((400, 1030), (432, 806))),
        build="woman",
        view="front",
    )
    c.paint(
        rect(150, 800, 550, 960), SLATE, decor=[(contours(rect(150, 820, 550, 960), 12, 2), STEEL)]
    )
    c.flat(poly((176, 736), (524, 736), (562, 796), (138, 796)), STEEL)
    frieze(c, 138, 796, 562, 830, SLATE, FOAM)
    for flip in (False, True):
        with c.at(350, 0, flip=flip):
            inner, outer = (
                [(0.0, 300.0), (0, 500), (0, 640), (0, 780)],
                [(46.0, 290.0), (128, 470), (166, 640), (186, 776)],
            )
            drape(
                c,
                inner,
                outer,
                DEEP,
                folds=5,
                decor=[(sparkles(poly(*inner, *outer[::-1]), 20), FOAM)],
            )
    with c.clip(rect(0, 0, 700, 730)):
        priestess.draw_behind(c)
        priestess.draw_body(c)
    with c.at(350, 0):
        _lap(c)
    priestess.draw_arms(c)
    c.paint(rect(344, 494, 356, 550) | rect(324, 514, 376, 526), GOLD)
    c.paint(path("M284 654 Q350 664 416 654 L416 776 Q350 786 284 776"), PALE, shade=0.1)
    for y, letters in ((708, "TO"), (748, "RA")):
        c.fill(text(letters, 350, y, 28), UMBER)
    for x in (284, 416):
        c.paint(circle(x, 640, 8) | circle(x, 790, 8), GOLD)
        c.paint(rect(x - 11, 646, x + 11, 784, 5), PALE)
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


def _lap(c: Canvas) -> None:
    """Lit thighs, and the robe falling in shade from two knees."""
    white = mix(FOAM, WHITE)
    robe = both(path("M0 700 L86 700 C104 730 132 760 131 800 C130 860 116 920 140 1040 L0 1040"))
    lap = both(path("M0 690 L140 690 140 796 C124 826 84 828 60 808 Q30 796 0 812"))
    folds = both(
        trace(
            "M92 826 Q76 930 84 1030 M118 820 Q102 930 114 1030 M70 820 Q40 880 0 884 M72 "
            "850 Q44 940 0 946"
        )
    )
    decor = [
        (robe - lap, mix(white, SKY, 0.3)),
        (chevrons(robe, 30), SKY),
        (taper(folds, 7), mix(SKY, SEA)),
    ]
    c.paint(robe, white, depth=16, shade=0.24, decor=decor, joins=rect(-84, 680, 84, 706))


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
    for x, y in ((204, 136), (496, 136), (202, 262), (498, 262), (202, 388), (498, 388)):
        c.fill(
            union(leaf((x, y + 72), polar((x, y + 72), 33, a), 8) for a in range(210, 331, 30)),
            JADE,
        )
        c.flat(move(fruit, x, y), CORAL, GOLD)
        c.fill(ellipse(x, y + 1, 9, 13), WINE)
        c.dots([(x - 3, y - 5), (x + 3, y - 1), (x - 3, y + 3), (x + 2, y + 8)], PALE, 4)
