"""Knight of Pentacles."""

from mvm_desktop.kit.buildings import ziggurat
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    EMBER,
    GOLD,
    INK,
    JADE,
    LEAF,
    OCHRE,
    PALE,
    PINE,
    SAND,
    SKIN_BLUE,
    SLATE,
    STORM,
    UMBER,
    WHITE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import hill, sprig
from mvm_desktop.kit.patterns import lattice, repeat, scales, teeth
from mvm_desktop.kit.props import pentacle, sky_chariot
from mvm_desktop.kit.shapes import (
    arc,
    circle,
    curve,
    leaf,
    line,
    lines,
    path,
    poly,
    ribbon,
    steps,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import birds, sky, streak

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import strap

DESCRIPTION = (
    "A blue-skinned knight in bronze, with a green sprig on his helmet, has halted his black "
    "elephant above ploughed fields. He holds a pentacle before him and weighs the work ahead."
)

_HIDE = mix(STORM, INK, 0.15)
_BRONZE = mix(OCHRE, GOLD, 0.35)


def draw(c: Canvas) -> None:
    c.light = -30
    c.rim = PALE
    sky(c, EMBER, AMBER, PALE, bottom=640)
    for x, y, width in ((520, 110, 300), (330, 60, 180), (90, 470, 220)):
        streak(c, x, y, width, PALE, 0.45)
    sky_chariot(c, 560, 220, 110, -5, flip=True)
    birds(c, (600, 500, 30), (636, 470, 22), (590, 450, 18), colour=EMBER)
    _ploughland(c)
    _body(c)
    _rider(c)


def _ploughland(c: Canvas) -> None:
    with c.tint(AMBER, 0.45):
        ziggurat(c, 620, 660, 190, 130, EMBER)
    hill(c, mix(LEAF, GOLD), (0, 630), (400, 660), (700, 650))
    field = hill(c, OCHRE, (0, 720), (400, 710), (700, 690))
    furrows = union(
        ribbon((640 + i * 14, 680, 3), (600 + i * 42, 820, 18), (560 + i * 74, 1100, 42))
        for i in range(-9, 4)
    )
    c.fill(furrows & field, UMBER)


def _body(c: Canvas) -> None:
    c.paint(ribbon((360, 880, 130), (384, 1000, 104), (380, 1120, 104)), dark(_HIDE))
    trunk = weld(
        path(
            "M-20 700 C80 640 220 650 440 664 C470 720 470 860 420 930 C380 984 330 996 "
            "280 1000 C180 1012 80 1008 -20 990"
        )
        | ribbon((270, 860, 170), (262, 1000, 118), (256, 1120, 112)),
        14,
    )
    c.paint(
        trunk,
        _HIDE,
        depth=24,
        decor=[
            (
                trace(
                    "M326 900 Q336 950 322 1000 M216 1030 Q260 1044 306 1030 M218 1048 "
                    "Q260 1062 304 1048"
                ),
                SLATE,
            )
        ],
    )
    cloth = path("M-20 694 C80 636 200 644 290 650 L276 930 Q130 960 -20 936")
    c.paint(
        cloth,
        PINE,
        depth=14,
        decor=[
            (lattice(cloth, 36), JADE),
            (cloth - cloth.buffer(-16), EMBER),
            (teeth(trace("M-20 908 Q130 930 260 904"), 20), GOLD),
        ],
    )
    hem = trace("M20 942 Q130 956 272 932")
    c.flat(repeat(poly((0, -4), (9, 28), (-9, 28)), hem, 28), GOLD)


def _rider(c: Canvas) -> None:
    knight = Figure(
        (216, 372),
        (186, 618),
        Face(
            SKIN_BLUE,
            "short",
            beard="short",
            jaw=1,
            nose=0.3,
            accent=JADE,
            gaze=(1, 0.3),
        ),
        Dress(
            EMBER,
            "short",
            armour=_BRONZE,
            belt=JADE,
            cloak=JADE,
            cloak_length=0.4,
            wind=0.6,
            length=0.2,
        ),
        (
            Arm((318, 590), "grip", -70, elbow=(182, 540)),
            Arm((496, 476), "cup", -6, elbow=(344, 510)),
        ),
        (Leg((262, 868), (318, 706), tilt=12), Leg((262, 868), (318, 706), tilt=12)),
    )
    knight.draw_behind(c)
    saddle = path(
        "M84 560 Q112 552 120 600 Q130 660 200 664 L310 650 L300 740 Q190 780 96 730 "
        "Q104 640 84 560"
    )
    c.paint(saddle, EMBER, decor=[(saddle - saddle.buffer(-9), GOLD)])
    knight.draw_body(c)
    knight.draw_arms(c)
    with c.at(*knight.head):
        sprig(c, curve((-4, -62), (-10, -98), (-36, -126)), 28)
        helmet = path(
            "M-44 34 C-52 -10 -50 -66 -2 -68 C30 -68 44 -44 42 -20 Q10 -26 -16 -14 L-14 26 -26 40"
        )
        c.paint(
            helmet,
            _BRONZE,
            rim=0.9,
            decor=[
                (trace("M-50 -16 Q0 -38 46 -30").buffer(5), JADE),
                (trace("M-2 -68 Q14 -56 16 -38 M-2 -68 Q-22 -54 -24 -32"), UMBER),
            ],
        )
    c.glow(498, 410, 150, WHITE, 0.7)
    pentacle(c, 498, 410, 72)
    with c.at(34, 0):
        _head(c)
    strap(c, trace("M328 566 L316 606 C340 650 420 650 482 636").buffer(3.5), EMBER)
    c.paint(circle(486, 636, 12) - circle(486, 636, 6), GOLD)
    knight.draw_hands(c)


def _head(c: Canvas) -> None:
    c.paint(ribbon((540, 850, 26), (610, 880, 22), (646, 826, 0)), SAND)
    skull = path(
        "M370 680 C400 596 500 590 540 650 C570 690 574 740 580 790 "
        "L500 880 C470 900 440 900 420 880 L370 820"
    )
    nose = ribbon(
        (526, 770, 108),
        (560, 880, 76),
        (556, 980, 54),
        (578, 1040, 40),
        (620, 1036, 30),
        (630, 1000, 26),
    )
    wrinkles = lines(arc(562, y, 40, 30, 150, 14) for y in steps(850, 1000, 8))
    c.paint(
        weld(skull | nose, 16),
        _HIDE,
        depth=22,
        rim=0.8,
        decor=[
            (lines([wrinkles, trace("M468 734 Q490 716 512 738 M470 764 Q490 776 508 762")]), SLATE)
        ],
    )
    plate = path(
        "M440 616 C490 596 530 620 548 658 C570 700 576 750 584 806 C540 760 520 690 440 668"
    )
    c.paint(plate, EMBER, decor=[(scales(plate, 16), GOLD), (plate - plate.buffer(-7), GOLD)])
    ear = path(
        "M430 680 C400 630 330 640 322 700 C316 760 340 790 350 830 "
        "C362 870 390 884 404 860 C420 820 446 760 430 680"
    )
    c.paint(
        ear,
        light(_HIDE, 0.08),
        rim=0.7,
        decor=[
            (
                taper(
                    trace(
                        "M416 700 Q370 680 346 700 M418 724 "
                        "Q380 730 356 770 M414 756 Q390 790 384 830"
                    ),
                    6,
                ),
                dark(_HIDE, 0.5),
            )
        ],
    )
    c.flat(leaf((474, 746), (506, 752), 15), BONE)
    c.dots([(492, 749)], INK, 13)
    c.paint(
        ribbon((488, 846, 38), (530, 912, 32), (604, 934, 22), (650, 884, 0)),
        BONE,
        decor=[(line((484, 890), (530, 856)).buffer(8), GOLD)],
    )
