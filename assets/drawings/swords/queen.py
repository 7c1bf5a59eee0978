"""The Queen of Swords."""

from mvm_desktop.kit.buildings import tower
from mvm_desktop.kit.canvas import Canvas, radial
from mvm_desktop.kit.colours import (
    AQUA,
    DEEP,
    FOAM,
    GOLD,
    LILAC,
    NIGHT,
    PALE,
    PEACH,
    PLUM,
    SEA,
    SKIN_PALE,
    SKY,
    SLATE,
    STEEL,
    STORM,
    VIOLET,
    WHITE,
    light,
    mix,
)
from mvm_desktop.kit.patterns import contours, spokes
from mvm_desktop.kit.props import sky_chariot, sword
from mvm_desktop.kit.shapes import (
    along,
    circle,
    ellipse,
    move,
    path,
    place,
    rect,
    ribbon,
    spiral,
    steps,
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import birds, sky, stars

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import billows, butterfly_wings, glint

DESCRIPTION = (
    "A silver-haired queen sits in profile on a butterfly throne above the clouds. She holds "
    "her sword straight up and reaches out her other hand, open, for the truth. Her crown is "
    "of butterflies, and one bird flies high in the cold evening air."
)


def draw(c: Canvas) -> None:
    c.light = -15
    sky(c, NIGHT, DEEP, mix(SKY, SLATE), mix(PEACH, LILAC), PEACH, bottom=860)
    stars(c, rect(150, 30, 670, 200), 20, 3, FOAM)
    birds(c, (370, 96, 70), colour=WHITE)
    for x, top, roof in ((630, 690, 1), (570, 760, 2)):
        tower(c, x, 960, 50, 960 - top, mix(LILAC, PEACH, 0.3), roof=roof)
    billows(
        c,
        light(PEACH, 0.5),
        LILAC,
        (680, 860, 60),
        (560, 880, 56),
        (420, 900, 70),
        (640, 960, 70),
        (660, 1060, 70),
    )
    with c.tint(SKY, 0.35):
        sky_chariot(c, 584, 350, 96, -6, flip=True)
    _throne(c)
    _queen(c)
    _arm_rest(c)


def _throne(c: Canvas) -> None:
    """Its back is a butterfly's wing, of glass in a steel frame."""
    root = (150, 760)
    upper = path(
        "M150 760 C20 660 -40 440 30 290 C130 270 330 160 400 220 C440 400 300 640 150 760"
    )
    lower = path("M150 740 C60 700 -20 740 -30 840 C-20 940 120 940 170 800")
    for pane in (lower, upper):
        glass = pane.buffer(-30)
        veins = spokes(*root, 0, 700, 22, 100, 320).buffer(3)
        c.paint(
            pane,
            NIGHT,
            rim=0.8,
            decor=[(glass, radial(*root, 600, DEEP, SEA, AQUA, FOAM)), (veins & glass, NIGHT)],
        )
        c.stroke(pane.buffer(-3), STEEL, 4)
        edge = pane.buffer(-17).boundary
        c.dots([along(edge, t) for t in steps(0, 1, int(edge.length / 30))], PALE, 9)


def _queen(c: Canvas) -> None:
    queen = Figure(
        (244, 512),
        (226, 850),
        Face(
            SKIN_PALE,
            "bun",
            mix(WHITE, STEEL, 0.4),
            mood="calm",
            jaw=0.15,
            nose=0.15,
            old=True,
            iris=SEA,
            earring=True,
            accent=AQUA,
        ),
        Dress(mix(WHITE, STEEL, 0.2), "long", length=0.2, trim=DEEP, belt=DEEP),
        (
            Arm((452, 752), "grip", -90, elbow=(240, 746)),
            Arm((588, 606), "cup", -20, elbow=(404, 672)),
        ),
        (Leg((470, 1200), (480, 920)), Leg((470, 1200), (480, 920))),
        build="woman",
        view="quarter",
        look="side",
        nod=-3,
    )
    queen.draw_behind(c)
    queen.draw_body(c)
    _skirt(c)
    queen.draw_arms(c)
    _mantle(c)
    sword(c, (452, 752), (452, 120), width=32)
    queen.draw_hands(c, 0)
    glint(c, 460, 174, 26)
    with c.at(*queen.head):
        _crown(c)


def _crown(c: Canvas) -> None:
    for x, y, size, angle in ((-36, -32, 0.16, -30), (25, -42, 0.16, 16), (-6, -43, 0.22, -6)):
        wings = place(butterfly_wings(), x, y, size, angle)
        c.paint(wings, GOLD, width=1.5, decor=[(wings.buffer(-3), PLUM)])
        c.flat(ellipse(x, y, 2, size * 46, angle), PALE, width=1)
    c.paint(ribbon((-48, -14, 9), (-6, -22, 10), (35, -28, 9)), GOLD)
    c.dots([(-34, -17), (-16, -20), (2, -23), (20, -26)], WHITE, 4)


def _skirt(c: Canvas) -> None:
    skirt = path(
        "M170 760 Q240 770 296 752 C330 810 440 830 510 852 C570 872 556 980 590 1090 "
        "L150 1090 C130 920 140 820 170 760"
    )
    folds = trace(
        "M250 772 C290 850 420 860 500 880 M210 772 C240 860 380 900 470 920 M510 890 Q520 990 "
        "540 1090 M486 910 Q460 1000 470 1090 M450 930 Q400 1000 400 1090"
    )
    c.paint(
        skirt, mix(WHITE, STEEL, 0.2), depth=24, decor=[(taper(folds, 13, 0.7), mix(STEEL, LILAC))]
    )


def _mantle(c: Canvas) -> None:
    """A cloak of sky, with clouds woven into it."""
    mantle = path(
        "M214 490 C150 500 124 560 110 640 C96 720 70 790 60 860 L214 860 C200 760 180 680 "
        "214 600 C230 570 262 556 278 540 Q236 530 214 490"
    )
    puff = (circle(0, 0, 13) | circle(-15, 6, 9) | circle(16, 5, 10)) & rect(-30, -20, 30, 11)
    clouds = union(
        move(puff, x, y)
        for x, y in ((176, 560), (130, 630), (170, 690), (104, 750), (164, 800), (84, 840))
    )
    c.paint(
        mantle,
        mix(DEEP, VIOLET, 0.4),
        depth=16,
        decor=[(clouds, WHITE), (mantle - move(mantle, -9, 2), GOLD)],
    )
    c.paint(circle(272, 542, 14), GOLD, decor=[(circle(272, 542, 7), AQUA)])


def _arm_rest(c: Canvas) -> None:
    side = path("M20 850 L330 850 C390 850 390 930 340 936 L360 1090 20 1090")
    c.paint(side, mix(STEEL, SLATE, 0.6), depth=14, decor=[(contours(side, 12, 1), FOAM)])
    c.stroke(spiral(332, 892, 24, 2), STORM, 3)
    wings = place(butterfly_wings(), 176, 976)
    c.paint(
        wings, GOLD, decor=[(wings.buffer(-8), DEEP), (spokes(176, 980, 0, 140, 16) & wings, GOLD)]
    )
    c.paint(ellipse(176, 980, 8, 40), GOLD)
