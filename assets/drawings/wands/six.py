"""Six of Wands."""

from mvm_desktop.kit.buildings import gateway, tower, wall
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.cloth import streamer
from mvm_desktop.kit.colours import (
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
from mvm_desktop.kit.figures import Arm, Dress, Figure, Leg
from mvm_desktop.kit.heads import Face, draw_back_hair
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.patterns import lozenges, scales, scatter, teeth
from mvm_desktop.kit.shapes import circle, leaf, path, polar, rect, ribbon, soften, trace, weld
from mvm_desktop.kit.sky import sky

from .motifs import hold, torch, wreath

DESCRIPTION = (
    "A blue giant crowned with laurel rides a white elephant through the city gate, raising a "
    "staff hung with a wreath. Five followers march beside him, each lifting another."
)
HIDE = mix(BONE, LILAC, 0.15)


def draw(c: Canvas) -> None:
    c.light = -55
    _gate(c)
    with c.at(50, 20, 0.86):
        _elephant(c)
        _victor(c)
    _crowd(c)
    petals = scatter(rect(40, 40, 660, 520) - rect(120, 200, 460, 520), 40)
    c.dots(petals[::2], PALE, 6)
    c.dots(petals[1::2], ROSE, 6)


def _gate(c: Canvas) -> None:
    sky(c, SEA, AQUA, PALE, bottom=640)
    c.glow(300, 340, 300, PALE)
    c.fill(circle(300, 340, 170), vertical(170, 510, BONE, PALE))
    with c.tint(FOAM, 0.35):
        tower(c, 530, 730, 76, 430, PEACH, lit=CORAL)
    opening = gateway(350, 960, 500, 890)
    wall(c, rect(0, 0, 700, 960) - opening, WINE, 58)
    c.paint(opening.buffer(22, join_style="mitre") - opening, GOLD, depth=5)
    c.fill(rect(0, 720, 700, 1090), vertical(720, 1000, PEACH, CORAL, WINE, PLUM))
    shadow(c, 290, 808, 220)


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
    _hide(c)
    _tusk(c)
    _trappings(c)


def _tusk(c: Canvas) -> None:
    tusk = ribbon((508, 684, 28), (544, 730, 24), (596, 752, 15), (650, 732, 0))
    c.paint(tusk, WHITE, decor=[(ribbon((572, 720, 10), (556, 764, 10)), GOLD)])
    # A fold of the upper lip sheathes its root.
    sheath = path("M480 668 Q486 700 510 714 Q530 708 536 690 L514 654")
    c.paint(sheath, HIDE, shade=0, rim=0, joins=circle(492, 654, 30))


def _hide(c: Canvas) -> None:
    body = path(
        "M58 700 C50 610 130 548 250 548 C320 548 360 556 396 548 C420 486 500 476 540 540 "
        "C560 574 560 610 574 640 L540 700 506 716 520 742 Q480 752 452 732 Q432 744 426 770 "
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
        "M452 732 Q424 716 410 680 M506 716 Q480 712 468 694"
    )
    plate = path("M440 490 L540 490 590 620 548 630 C530 570 490 540 440 540")
    anklets = rect(50, 872, 430, 886)
    c.paint(
        weld(body | trunk, 6),
        HIDE,
        depth=16,
        decor=[
            (wrinkles, dark(HIDE, 0.45)),
            (plate | anklets, GOLD),
            (scales(plate, 24) & plate, UMBER),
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
    victor = Figure(
        (224, 336),
        (204, 510),
        Face(SKIN_BLUE, "short", beard="short", mood="smile", hat="wreath"),
        Dress(
            WHITE,
            "short",
            length=0.28,
            collar=GOLD,
            shoes="bare",
            cloak=PLUM,
            cloak_length=0.42,
            wind=1.3,
        ),
        (Arm((256, 492), "rest", 20, elbow=(166, 452)), hold(*staff, 0.42, (312, 416))),
        (Leg((244, 676), (290, 556), 30), Leg((312, 660), (326, 530), 24)),
        nod=-8,
        arch=10,
    )
    victor.draw(c)
    streamer(c, CORAL, (402, 206, 6), (456, 226, 14), (490, 276, 12), (540, 294, 0))
    torch(c, *staff, 15)
    wreath(c, 400, 244, 40)
    victor.draw_hands(c, 1)


def _crowd(c: Canvas) -> None:
    """They march nearer than the elephant, so that their flames stay below its feet."""
    for x, y, lean, tunic, face in (
        (568, 964, -89, BONE, Face(SKIN_DARK, "short", mood="joy")),
        (442, 986, -85, AMBER, Face(SKIN_BROWN, "bun", jaw=0, mood="joy")),
        (320, 994, -88, SEA, Face(SKIN_PALE, "bob", EMBER, jaw=0, mood="joy")),
        (198, 984, -84, JADE, Face(SKIN_OLIVE, "short", mood="joy")),
        (76, 994, -87, EMBER, Face(SKIN_COPPER, "bald", mood="joy")),
    ):
        grip = (x + 72, y + 20)
        staff = polar(grip, -100, lean), polar(grip, 126, lean)
        follower = Figure(
            (x, y),
            (x - 6, y + 128),
            face,
            Dress(tunic, "short", length=0, belt=None, trim=None, bangles=False),
            (Arm(grip, "grip", lean, elbow=(x + 14, y + 76)), None),
            build="woman" if face.jaw == 0 else "slim",
            nod=-12,
            view="side",
            look="quarter" if lean == -85 else "side",
        )
        # The far arm would be hidden, so it is left out.
        with c.at(*follower.head):
            draw_back_hair(c, face, follower.look or "side")
        follower.draw_body(c)
        follower.draw_arms(c)
        torch(c, *staff, 10)
        follower.draw_hands(c, 0)
