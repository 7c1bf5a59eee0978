"""Five of Cups."""

from mvm_desktop.kit.buildings import gateway, tower, ziggurat
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    BONE,
    DEEP,
    EMBER,
    FOAM,
    INK,
    NIGHT,
    PALE,
    SEA,
    SKIN_OLIVE,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WINE,
    mix,
)
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.patterns import meander
from mvm_desktop.kit.props import cup
from mvm_desktop.kit.shapes import (
    arc,
    circle,
    ellipse,
    leaf,
    line,
    lines,
    move,
    path,
    poly,
    rect,
    ribbon,
    scale,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import cloudbank, rain, sky
from mvm_desktop.kit.water import great_wave, sea

from ..people.heads import Face, draw_head
from .shore import gleams

DESCRIPTION = (
    "A mourner in a black cloak bows over three spilled cups, whose wine runs off the quay into "
    "the flood. Two cups still stand behind her, and through the rain a bridge leads to a lit "
    "tower of the drowning city. The great wave stands on the horizon."
)

_MOURNING = mix(INK, STORM, 0.35)


def draw(c: Canvas) -> None:
    c.light, c.rim = -150, FOAM
    sky(c, STORM, SLATE, STEEL, BONE, bottom=600)
    cloudbank(c, 230, SLATE, STORM, 70, 2, bottom=0)
    cloudbank(c, 110, STORM, NIGHT, 80, 5, bottom=0)
    _flood(c)
    _quay(c)
    with c.at(0, -30):
        _mourner(c)
    _spilled(c)
    c.glow(590, 900, 130, PALE, 0.5)
    for x, y in ((616, 944), (544, 1014)):
        shadow(c, x + 10, y, 42)
        cup(c, x, y, 116)
    rain(c, rect(30, 60, 700, 1000), FOAM, 104, 110, 0.4)


def _flood(c: Canvas) -> None:
    with c.tint(STEEL, 0.45):
        great_wave(c, 660, 600, 290, flip=True, colour=SLATE)
    c.glow(130, 430, 150, PALE, 0.8)
    tower(c, 120, 590, 96, 250, SLATE, lit=PALE, roof=1)
    ziggurat(c, 110, 612, 220, 120, SLATE, tiers=3)
    sea(c, 596, STEEL, DEEP, sun=130, bottom=900)
    _bridge(c)
    for x, y, lean, roof in ((84, 770, -13, 2), (226, 790, 11, 1)):
        with c.clip(rect(0, 0, 700, y)), c.at(x, y + 90, 1, lean):
            tower(c, 0, 0, 84, 200, mix(STORM, SEA, 0.4), lit=INK, roof=roof)
        c.stroke(arc(x + lean * 1.6, y - 2, 56, -20, 200, 9), FOAM, 2, 0.7)


def _quay(c: Canvas) -> None:
    top = poly((0, 850), (700, 806), (700, 1060), (0, 1020))
    c.fill(rect(0, 1000, 700, 1090), NIGHT)
    c.paint(move(top, 0, 26), STORM)
    joints = lines(
        [
            *(line((350 + u * 0.6, 800), (350 + u * 1.3, 1080)) for u in range(-500, 600, 130)),
            line((0, 896), (700, 872)),
            line((0, 952), (700, 958)),
        ]
    )
    c.paint(top, vertical(810, 1050, STEEL, SLATE), depth=4, decor=[(joints, STORM)])
    gleams(c, rect(40, 860, 660, 1010), count=14)
    c.shade(poly((310, 910), (500, 900), (640, 1056), (400, 1042)), 0.3)


def _mourner(c: Canvas) -> None:
    _feet(c)
    cloak = path(
        "M372 372 C430 362 470 410 482 480 C500 590 560 640 640 670 C600 690 590 720 604 760 "
        "C560 770 530 810 528 860 C500 870 476 900 470 932 C420 950 370 934 312 944 "
        "C340 820 322 700 318 620 C290 600 282 570 294 530 L330 430"
    )
    folds = trace(
        "M420 420 C450 560 450 740 526 856 M400 560 C410 700 420 820 466 926 "
        "M456 500 C486 640 530 700 598 756 M346 660 Q376 790 370 934"
    )
    hem = trace(
        "M640 670 C600 690 590 720 604 760 C560 770 530 810 528 860 C500 870 476 900 470 "
        "932 C420 950 370 934 312 944"
    )
    c.paint(
        cloak,
        _MOURNING,
        rim=0.7,
        decor=[(taper(folds, 11, 0.7), STORM), (hem.buffer(16) - hem.buffer(9), SLATE)],
    )
    face = Face(SKIN_OLIVE, "long", STEEL, mood="sad", eyes="closed", jaw=0.1)
    with c.at(326, 368, 1.12, -26, True):
        c.paint(ellipse(-6, 6, 52, 66), INK, rim=0)
        with c.clip(ellipse(0, 0, 56, 60)):
            draw_head(c, face, "quarter")
        c.fill(leaf((-3, 8), (-4, 25), 4.5), FOAM)
        hood = path(
            "M44 -40 C20 -76 -50 -76 -66 -20 C-76 20 -72 60 -60 80 Q-30 116 26 96 C-10 70 "
            "-30 40 -26 0 "
            "C-22 -34 14 -44 44 -40"
        )
        edge = trace("M44 -40 C14 -44 -22 -34 -26 0 C-30 40 -10 70 26 96").buffer(6)
        c.paint(hood, _MOURNING, rim=0.7, decor=[(edge, SLATE)])
    c.paint(ellipse(306, 486, 28, 14, -8), INK, ink=SLATE, rim=0)
    with c.at(298, 462, 0.95, 88, True):
        draw_hand(c, "flat", SKIN_OLIVE, 30)
    sleeve = path(
        "M278 488 Q304 506 334 482 C346 520 384 520 410 480 C410 580 360 650 322 690 C290 "
        "620 274 540 278 488"
    )
    c.paint(
        sleeve,
        _MOURNING,
        rim=0.7,
        joins=circle(420, 490, 50),
        decor=[
            (taper(trace("M306 510 Q310 590 328 660 M390 530 Q370 590 340 620"), 7), STORM),
            (trace("M278 488 Q304 506 334 482").buffer(8), SLATE),
        ],
    )


def _spilled(c: Canvas) -> None:
    wine = weld(
        union(
            [
                ellipse(88, 916, 50, 12),
                ellipse(150, 1002, 84, 15),
                ellipse(316, 1016, 70, 13),
                ribbon((70, 926, 16), (56, 964, 20), (110, 1000, 20)),
                ribbon((120, 1010, 30), (122, 1040, 14), (122, 1080, 18)),
                ribbon((290, 1020, 24), (292, 1050, 10), (292, 1080, 14)),
            ]
        ),
        10,
    )
    c.paint(wine, EMBER, ink=WINE, depth=3, rim=0.4)
    for x, y, angle in ((216, 878, -83), (250, 968, -83), (440, 992, -83)):
        shadow(c, x - 50, y + 27, 64, 0.55)
        cup(c, x, y, 112, angle, drink=WINE)
        c.fill(
            ribbon((x - 102, y + 16, 6), (x - 104, y + 30, 9), (x - 124, y + 34, 8))
            & rect(0, 0, 700, 1036),
            EMBER,
        )


def _bridge(c: Canvas) -> None:
    deck = rect(0, 566, 720, 650) | rect(190, 550, 720, 570) | rect(290, 534, 620, 560)
    span = deck - union(gateway(x, 651, 64, 62) for x in range(30, 720, 100))
    c.shade(scale(span, 1, -0.5, (0, 650)), 0.2)
    c.paint(span, mix(SLATE, STEEL, 0.3), ink=STORM, depth=4)
    c.stroke(meander((8, 574), (700, 574), 12), STORM, 1.4)


def _feet(c: Canvas) -> None:
    shadow(c, 384, 948, 116, 0.6)
    foot = path("M20 -30 L-6 -30 C-12 -16 -30 -10 -46 -6 Q-52 0 -44 2 L22 2")
    straps = trace("M-48 2 L24 2 M-22 -14 L-16 2").buffer(3)
    for x, y in ((326, 942), (366, 956)):
        with c.at(x, y):
            c.paint(foot, SKIN_OLIVE, decor=[(straps, UMBER)])
