"""Six of Wands."""

from ..kit.buildings import gateway, tower, wall
from ..kit.canvas import Canvas, vertical
from ..kit.cloth import streamer
from ..kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    LILAC,
    OCHRE,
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
from ..kit.heads import Face
from ..kit.land import shadow
from ..kit.patterns import lozenges, scales, scatter, teeth
from ..kit.shapes import circle, leaf, path, place, rect, ribbon, soften, trace, union, weld
from ..kit.sky import halo, sky
from .motifs import hold, torch, torchbearer, wreath

DESCRIPTION = (
    "A blue giant crowned with laurel rides a white elephant through the city gate, raising a "
    "staff hung with a wreath. Five followers march beside him, each lifting another."
)
HIDE = mix(BONE, LILAC, 0.15)


def draw(c: Canvas) -> None:
    c.light = -55
    _gate(c)
    _elephant(c)
    _victor(c)
    _crowd(c)
    for i, colour in enumerate((PALE, ROSE)):
        falling = scatter(rect(40, 40, 660, 520) - rect(120, 200, 460, 520), 22, i)
        c.fill(union(place(rect(-5, -2, 5, 2), x, y, 1, x * 7) for x, y in falling), colour)


def _gate(c: Canvas) -> None:
    sky(c, SEA, AQUA, PALE, bottom=640)
    halo(c, 300, 400, 300, PALE, 3, 0.2)
    c.fill(circle(300, 400, 180), vertical(220, 580, BONE, PALE))
    with c.tint(FOAM, 0.35):
        tower(c, 556, 760, 84, 420, PEACH, lit=CORAL)
    opening = gateway(350, 960, 500, 890)
    wall(c, rect(0, 0, 700, 960) - opening, WINE, 58)
    c.paint(opening.buffer(22, join_style="mitre") - opening, GOLD, depth=5)
    c.fill(rect(0, 760, 700, 1090), vertical(760, 1040, CORAL, PLUM))
    shadow(c, 290, 916, 250)


def _elephant(c: Canvas) -> None:
    far = ribbon((190, 740, 100), (204, 830, 66), (216, 906, 68), caps=False) | ribbon(
        (400, 720, 90), (470, 776, 68), (484, 820, 60), (468, 866, 62), caps=False
    )
    c.paint(
        soften(far, 10),
        dark(HIDE, 0.2),
        rim=0,
        decor=[
            (path("M160 866 L260 860 260 873 160 879 M430 822 L520 846 517 859 427 835"), OCHRE)
        ],
    )
    c.paint(ribbon((70, 660, 14), (46, 720, 9), (46, 780, 6), (42, 800, 14), (40, 826, 0)), HIDE)
    # The tusk starts behind the upper lip, so that it grows out of the mouth.
    tusk = ribbon((506, 670, 28), (540, 730, 24), (596, 756, 15), (650, 732, 0))
    c.paint(path("M450 690 Q470 750 516 742 Q506 724 510 690"), mix(HIDE, ROSE, 0.4))
    c.paint(tusk, WHITE, decor=[(ribbon((566, 720, 10), (552, 764, 10)), GOLD)])
    _hide(c)
    _trappings(c)


def _hide(c: Canvas) -> None:
    body = path(
        "M58 700 C50 610 130 548 250 548 C320 548 360 556 396 548 C420 486 500 476 540 540 "
        "C560 574 560 610 574 640 L540 700 C510 712 480 700 462 716 Q436 730 426 770 "
        "C416 820 410 870 420 916 Q378 928 336 916 C344 880 338 840 328 800 Q240 822 166 792 "
        "C146 830 134 870 142 914 Q100 926 60 914 C70 870 66 840 72 810 Q60 760 58 700"
    )
    trunk = ribbon(
        (526, 620, 88),
        (570, 676, 60),
        (622, 664, 44),
        (636, 600, 33),
        (618, 540, 25),
        (634, 500, 24),
    )
    wrinkles = trace(
        "M552 676 L574 652 M576 700 L586 664 M612 690 L602 660 M642 660 L614 646 M652 618 "
        "L626 616 M644 576 L622 584 M356 836 Q378 844 400 836 M86 834 Q106 842 128 834 "
        "M462 716 Q424 706 410 680 M496 700 Q500 672 524 662"
    )
    plate = path("M440 490 L540 490 590 620 548 630 C530 570 490 540 440 540")
    anklets = rect(50, 872, 430, 886)
    nails = union(circle(x + d, 919, 10) for x in (101, 378) for d in (-14, 8, 29))
    c.paint(
        weld(body | trunk, 6),
        HIDE,
        depth=16,
        decor=[
            (wrinkles, dark(HIDE, 0.45)),
            (plate | anklets, GOLD),
            (nails, SAND),
            (scales(plate, 18) & plate, UMBER),
        ],
    )


def _trappings(c: Canvas) -> None:
    cloth = path("M130 574 C190 540 290 538 366 548 L346 756 Q240 780 126 752")
    c.paint(
        cloth,
        EMBER,
        depth=12,
        decor=[
            (lozenges(cloth, 40), CORAL),
            (cloth - cloth.buffer(-24), DEEP),
            (teeth(cloth.buffer(-12).boundary, 15), GOLD),
        ],
    )
    seat = path("M128 440 Q150 430 156 456 L166 530 300 536 304 560 140 580 Q140 500 128 440")
    c.paint(seat, GOLD, decor=[(seat.buffer(-8), OCHRE)])
    ear = path(
        "M446 552 C410 510 344 530 338 596 C334 650 366 670 384 718 C420 716 430 680 446 650 "
        "C458 620 456 580 446 552"
    )
    c.paint(ear, HIDE, depth=8, decor=[(ear.buffer(-16), mix(HIDE, ROSE, 0.4))])
    c.flat(leaf((486, 596), (512, 604), 12), WHITE)
    c.dots([(501, 600)], INK, 10)
    c.stroke(trace("M482 588 Q500 580 516 596 M486 612 Q498 618 510 614"), dark(HIDE, 0.6), 1.8)


def _victor(c: Canvas) -> None:
    staff = (388, 480), (404, 170)
    leg = Leg((296, 664), knee=(322, 540), tilt=20)
    victor = Figure(
        (224, 336),
        (204, 510),
        Face(SKIN_BLUE, "curls", beard="short", mood="smile", hat="wreath"),
        Dress(WHITE, "short", length=0.28, collar=GOLD, cloak=PLUM, cloak_length=0.42, wind=1.3),
        (Arm((256, 492), "rest", 20, elbow=(166, 452)), hold(*staff, 0.42, (312, 416))),
        (leg, leg),
        nod=-8,
        arch=10,
    )
    victor.draw(c)
    streamer(c, CORAL, (402, 206, 6), (456, 226, 14), (490, 276, 12), (540, 294, 0))
    torch(c, *staff, 15)
    wreath(c, 400, 244, 40)
    victor.draw_hands(c, 1)


def _crowd(c: Canvas) -> None:
    for x, y, reach, tunic, face in (
        (560, 966, 200, BONE, Face(SKIN_DARK, "short", mood="joy")),
        (434, 986, 170, AMBER, Face(SKIN_BROWN, "curls", mood="joy")),
        (308, 968, 230, SEA, Face(SKIN_PALE, "bob", EMBER, jaw=0, mood="joy")),
        (180, 994, 250, JADE, Face(SKIN_OLIVE, "short", jaw=0, mood="joy")),
        (58, 968, 220, EMBER, Face(SKIN_COPPER, "bald", mood="joy")),
    ):
        with c.at(x, y, 0.44):
            torchbearer(c, face, tunic, reach)
