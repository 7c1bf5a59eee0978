"""Six of Wands."""

from ..kit.buildings import gateway, tower, wall
from ..kit.canvas import Canvas, vertical
from ..kit.cloth import streamer
from ..kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    LILAC,
    PALE,
    PEACH,
    PLUM,
    ROSE,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_BROWN,
    SKIN_COPPER,
    SKIN_DARK,
    SKIN_OLIVE,
    SKIN_PALE,
    UMBER,
    WHITE,
    WINE,
    dark,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face, draw_back_hair, draw_head
from ..kit.land import shadow
from ..kit.patterns import lozenges, scales, scatter, teeth
from ..kit.shapes import Knot, circle, ellipse, leaf, path, place, rect, ribbon, trace, union, weld
from ..kit.sky import sky
from .motifs import hold, raised_arm, torch, wreath

DESCRIPTION = (
    "A victor crowned with laurel rides a white elephant through the city gate, raising a "
    "staff hung with a wreath. The cheering crowd lifts five more."
)
HIDE = mix(BONE, LILAC, 0.15)


def draw(c: Canvas) -> None:
    c.light = -55
    _gate(c)
    _elephant(c)
    _victor(c)
    _crowd(c)
    for i, colour in enumerate((PALE, ROSE)):
        falling = scatter(rect(40, 40, 660, 520) - rect(170, 230, 380, 520), 30, i)
        c.fill(union(place(rect(-5, -2, 5, 2), x, y, 1, x * 7) for x, y in falling), colour)


def _gate(c: Canvas) -> None:
    sky(c, SEA, AQUA, PALE, bottom=640)
    with c.tint(FOAM, 0.35):
        tower(c, 556, 760, 84, 420, PEACH, lit=CORAL)
        tower(c, 130, 760, 80, 330, PEACH, lit=CORAL, roof=1)
    opening = gateway(350, 960, 500, 890)
    wall(c, rect(0, 0, 700, 960) - opening, WINE, 58)
    c.paint(opening.buffer(22, join_style="mitre") - opening, GOLD, depth=5)
    c.fill(rect(0, 760, 700, 1090), vertical(760, 1040, CORAL, PLUM))
    shadow(c, 300, 950, 250)


def _leg(c: Canvas, colour: str, *knots: Knot) -> None:
    x, y, width = knots[-1]
    limb = ribbon(*knots, caps=False)
    anklet = ribbon((x - 60, y - 38, 14), (x + 60, y - 38, 14))
    nails = union(circle(x + d * width, y, 10) for d in (-0.1, 0.15, 0.38))
    c.paint(limb, colour, decor=[(anklet, GOLD), (nails, SAND)])


def _elephant(c: Canvas) -> None:
    _leg(c, dark(HIDE), (190, 760, 100), (206, 860, 68), (216, 940, 70))
    _leg(c, dark(HIDE), (380, 700, 90), (420, 770, 86), (452, 850, 68), (462, 936, 70))
    _leg(c, HIDE, (130, 720, 130), (116, 850, 76), (96, 950, 76))
    _leg(c, HIDE, (368, 720, 110), (374, 850, 76), (376, 956, 78))
    body = path(
        "M58 720 C46 610 130 548 250 548 C320 548 380 548 430 570 L440 700 "
        "C436 740 424 770 416 800 C340 826 180 840 90 780"
    )
    c.paint(body, HIDE, joins=rect(50, 750, 190, 840) | rect(322, 770, 426, 840))
    cloth = path("M130 574 C190 540 290 538 366 548 L356 790 Q240 814 122 786")
    c.paint(
        cloth,
        EMBER,
        depth=12,
        decor=[
            (lozenges(cloth, 30), CORAL),
            (cloth - cloth.buffer(-24), DEEP),
            (teeth(cloth.buffer(-12).boundary, 15), GOLD),
        ],
    )
    skull = path(
        "M390 570 C410 490 500 476 540 540 C560 574 560 610 574 640 L520 700 "
        "C500 730 470 724 450 704 C410 690 384 640 390 570"
    )
    trunk = ribbon(
        (526, 620, 88),
        (570, 680, 60),
        (622, 668, 44),
        (636, 600, 33),
        (618, 540, 25),
        (634, 500, 24),
    )
    wrinkles = trace(
        "M552 676 L574 652 M576 700 L586 664 M612 690 L602 660 M642 660 L614 646 M652 618 "
        "L626 616 M644 576 L622 584"
    )
    plate = path("M440 490 L540 490 590 620 548 630 C530 570 490 540 440 540")
    c.paint(
        weld(skull | trunk, 6),
        HIDE,
        depth=14,
        decor=[(wrinkles, dark(HIDE, 0.45)), (plate, GOLD), (scales(plate, 15) & plate, UMBER)],
    )
    c.paint(
        ribbon((506, 680, 26), (540, 742, 22), (596, 762, 14), (646, 736, 0)),
        WHITE,
        decor=[(circle(506, 680, 26), GOLD)],
    )
    ear = path(
        "M446 552 C410 510 344 530 338 596 C334 650 366 670 384 718 C420 716 430 680 446 650 "
        "C458 620 456 580 446 552"
    )
    c.paint(ear, HIDE, depth=8, decor=[(ear.buffer(-16), mix(HIDE, ROSE, 0.4))])
    c.flat(leaf((486, 596), (512, 604), 12), WHITE)
    c.dots([(501, 600)], INK, 10)
    c.stroke(trace("M482 588 Q500 580 516 596 M486 612 Q498 618 510 614"), dark(HIDE, 0.6), 1.8)


def _victor(c: Canvas) -> None:
    staff = (418, 470), (446, 190)
    leg = Leg((292, 706), knee=(328, 598), tilt=25)
    victor = Figure(
        (276, 358),
        (262, 528),
        Face(SKIN_DARK, "curls", beard="short", mood="smile", hat="wreath"),
        Dress(WHITE, "short", length=0.3, collar=GOLD, cloak=PLUM, cloak_length=0.5, wind=1.5),
        (Arm((236, 500), "fist", elbow=(184, 436)), hold(*staff, 0.45)),
        (leg, leg),
        nod=-8,
        arch=10,
    )
    victor.draw(c)
    streamer(c, CORAL, (442, 226, 6), (490, 250, 14), (520, 300, 12), (562, 318, 0))
    torch(c, *staff, 15)
    wreath(c, 440, 264, 40)
    victor.draw_hands(c, 1)


def _crowd(c: Canvas) -> None:
    arms = (
        ((104, 960), (66, 560), 880, -1, SKIN_OLIVE),
        ((176, 1050), (160, 770), 950, -1, SKIN_BROWN),
        ((300, 1080), (276, 850), 990, -1, SKIN_PALE),
        ((450, 1080), (470, 860), 990, 1, SKIN_BLUE),
        ((580, 1050), (606, 836), 960, 1, SKIN_COPPER),
    )
    for arm in arms:
        raised_arm(c, *arm)
    watchers = (
        (70, 1010, Face(SKIN_OLIVE, "bun", jaw=0, mood="joy")),
        (214, 1030, Face(SKIN_PALE, "bob", EMBER, jaw=0, mood="joy")),
        (376, 1006, Face(SKIN_BROWN, "bald", mood="joy")),
        (570, 1030, Face(SKIN_BLUE, "short", mood="joy")),
    )
    for x, y, face in watchers:
        with c.at(x, y, 0.85, -24 if x < 300 else 24, x > 300):
            c.paint(ribbon((-12, 20, 42), (-26, 90, 46)), face.skin)
            c.paint(ellipse(-30, 104, 56, 48), face.accent)
            draw_back_hair(c, face, "side")
            draw_head(c, face, "side")
