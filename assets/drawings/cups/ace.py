"""Ace of Cups."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    ROSE,
    SEA,
    SKIN_BLUE,
    WHITE,
    mix,
)
from mvm_desktop.kit.land import lotus
from mvm_desktop.kit.patterns import scatter
from mvm_desktop.kit.props import cup, wing
from mvm_desktop.kit.shapes import (
    Knot,
    Shape,
    circle,
    ellipse,
    hull,
    leaf,
    lines,
    path,
    polar,
    poly,
    rect,
    ribbon,
    spiral,
    star,
    steps,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import cloud, sky, stars
from mvm_desktop.kit.water import ripples, sea, splash, stream

from .shore import PEARL, lily_pad, pearls, ringed_harbour

DESCRIPTION = (
    "A blue giant's hand reaches from a cloud with a great chalice on its palm. A dove brings "
    "a wafer to the brim, and five streams spill over to fill the ringed canals of Atlantis, "
    "far below among lotus flowers."
)


def draw(c: Canvas) -> None:
    c.light = -110
    sky(c, NIGHT, DEEP, SEA, AQUA, PEACH, bottom=800)
    stars(c, rect(30, 30, 670, 330), 50, colour=FOAM)
    _shell(c)
    cloud(c, 90, 790, 300, PEARL, ROSE, 3)
    sea(c, 790, mix(AQUA, FOAM), DEEP)
    ringed_harbour(c, 350, 915, 310)
    city(c, 250, 450, 925, 135, BONE, lit=OCHRE, haze=ROSE, seed=7)
    _fall(c, (470, 306, 16), (545, 310, 22), (596, 480, 26), (612, 905, 30))

    _fall(c, (230, 306, 16), (155, 310, 22), (104, 480, 26), (88, 905, 30))
    _hand(c)
    _chalice(c)
    c.paint(
        ribbon((462, 688, 62), (428, 668, 50), (392, 656, 37), (356, 656, 27)),
        SKIN_BLUE,
        joins=circle(462, 690, 42),
        depth=10,
        decor=[(ellipse(364, 649, 14, 8), FOAM), (trace("M404 640 Q398 650 402 660"), DEEP)],
    )
    _fall(c, (290, 306, 20), (206, 332, 24), (152, 520, 22), (134, 945, 26))
    with c.clip(rect(0, 0, 700, 1100) - _palm()[0].buffer(1)):
        _fall(c, (340, 304, 30), (272, 346, 24), (238, 540, 20), (226, 972, 26))
        _fall(c, (390, 304, 28), (452, 346, 24), (480, 540, 20), (486, 966, 26))
    _brim(c)
    _dove(c)
    for x, y, r in ((90, 1050, 90), (610, 1046, 96), (460, 1072, 70), (240, 1078, 60)):
        lily_pad(c, x, y, r)
    lotus(c, 96, 1050, 82)
    lotus(c, 596, 1048, 94)
    lotus(c, 452, 1074, 50, LILAC)


def _shell(c: Canvas) -> None:
    """The dawn opens like a scallop behind the cup."""
    c.glow(350, 380, 400, FOAM, 0.6)
    for radius, opacity in ((480, 0.13), (400, 0.16), (320, 0.2)):
        ribs = union(
            hull(circle(350, 640, 2), circle(*polar((350, 640), radius, a), radius * 0.11))
            for a in steps(192, 348, 13)
        )
        c.fill(ribs, PEARL, opacity)
        c.stroke(ribs, PALE, 1.4, 0.6)


def _hand(c: Canvas) -> None:
    cloud(c, 660, 680, 300, PEARL, LILAC, 1)
    shape, gaps = _palm()
    c.paint(
        shape, SKIN_BLUE, depth=12, decor=[(gaps, INK), (trace("M316 690 Q360 706 420 700"), DEEP)]
    )
    c.paint(path("M508 650 L550 647 Q562 694 548 736 L506 730 Q520 694 508 650"), GOLD)
    pearls(c, trace("M531 660 Q541 694 529 722"), 14)
    for x, y, radius in (
        (664, 640, 44),
        (640, 690, 40),
        (676, 730, 50),
        (622, 748, 32),
        (584, 766, 22),
    ):
        c.paint(
            circle(x, y, radius),
            PEARL,
            ink=LILAC,
            shade=0.14,
            decor=[(spiral(x, y, radius * 0.7, 1.4, 90), LILAC)],
        )


def _chalice(c: Canvas) -> None:
    cup(c, 350, 650, 366, drink=FOAM)
    c.stroke(trace("M300 400 Q312 450 332 468"), WHITE, 4, 0.6)
    pearls(c, trace("M276 630 Q350 640 424 630"), 10)
    pearls(c, trace("M320 536 Q350 544 380 536"), 11)
    c.flat(star(350, 420, 34, 24, 2), PALE)
    c.flat(star(350, 420, 23, 16, 2), CORAL)


def _fall(c: Canvas, *knots: Knot) -> None:
    x, y, _ = knots[-1]
    ripples(c, x, y, 52)
    stream(c, *knots, colour=mix(AQUA, FOAM, 0.55))
    splash(c, x, y + 6, 48, WHITE)
    c.dots(scatter(rect(x - 34, 520, x + 40, 860), 9, int(x)), WHITE, 4.5, 0.8)


def _dove(c: Canvas) -> None:
    c.glow(350, 200, 170, WHITE, 0.6)
    with c.at(350, 170):
        for flip in (False, True):
            wing(
                c,
                -8 if flip else 8,
                4,
                150,
                -22 if flip else 22,
                flip=flip,
                colour=WHITE,
                tips=PEARL,
            )
        for angle in (-114, -66, -102, -78, -90):
            c.flat(leaf((0, -20), polar((0, -20), 84, angle), 20), WHITE, width=1.4)
        body = ribbon((0, -44, 14), (0, 0, 46), (0, 34, 27), (0, 50, 28))
        c.paint(body, WHITE, shade=0.15)
        c.flat(circle(0, 94, 20), BONE, OCHRE)
        c.stroke(trace("M-11 94 L11 94 M0 83 L0 105"), OCHRE, 3.5)
        c.flat(poly((-6, 60), (6, 60), (0, 79)), CORAL, width=1.2)
        c.dots([(-8, 51), (8, 51)], INK, 4.5)


def _brim(c: Canvas) -> None:
    """Water wells up over the heads of the streams."""
    c.fill(ellipse(350, 306, 124, 19), mix(AQUA, FOAM, 0.55))
    ripples(c, 350, 305, 92, WHITE)
    for x, y in ((226, 306), (258, 316), (306, 324), (424, 321), (474, 308)):
        c.dots([(x - 11, y + 1), (x, y - 3), (x + 11, y)], WHITE, 15)


def _palm() -> tuple[Shape, Shape]:
    """The hand, and the lines between its four fingers."""
    palm = path(
        "M690 646 L510 656 C470 652 450 632 400 632 L320 640 310 716 C370 746 440 742 500 "
        "726 L690 746"
    )
    fingers = [
        ribbon((340, 660, 40), (268, 634, 32), (238, 606, 28), (226, 574, 23)),
        ribbon((340, 672, 40), (250, 656, 33), (208, 626, 29), (188, 590, 23)),
        ribbon((340, 690, 40), (244, 682, 33), (198, 658, 29), (170, 626, 23)),
        ribbon((350, 712, 40), (262, 710, 31), (218, 698, 26), (186, 678, 21)),
    ]
    gaps = lines(f.boundary - union(fingers[i + 1 :]) for i, f in enumerate(fingers))
    shape = weld(union([palm, *fingers]), 1.5)
    return shape, gaps & rect(0, 0, 296, 800) & shape.buffer(-1)
