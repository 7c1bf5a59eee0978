"""King of Wands."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    JADE,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    SKIN_RED,
    UMBER,
    VIOLET,
    WINE,
    dark,
)
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.patterns import sparkles, spokes, teeth
from mvm_desktop.kit.shapes import (
    arc,
    circle,
    ellipse,
    leaf,
    line,
    lines,
    path,
    place,
    polar,
    poly,
    rect,
    ribbon,
    spiral,
    steps,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import sky

from ..beasts import beast_eye
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import billows, hold, salamander, torch, volcano

DESCRIPTION = (
    "An old, broad king in a crown of flames leans forward from his lion throne with his staff "
    "planted before him. Behind him a salamander bites its tail round a window on the "
    "volcano, and a live one waits on the floor."
)
HELD = (130, 1010), (222, 340)
EYE = (380, 390)


def draw(c: Canvas) -> None:
    c.light = -150
    c.rim = PALE
    _hall(c)
    _ouroboros(c)
    king = Figure(
        (396, 456),
        (460, 716),
        Face(
            SKIN_RED,
            "curls",
            BONE,
            beard="long",
            mood="stern",
            jaw=1,
            nose=1,
            old=True,
            accent=JADE,
        ),
        Dress(
            EMBER,
            "wide",
            length=0.88,
            collar=GOLD,
            belt=JADE,
            pattern=sparkles,
            pattern_colour=AMBER,
        ),
        (Arm((400, 724), "rest", 160, elbow=(532, 646)), hold(*HELD, 0.68)),
        (Leg((350, 976), knee=(290, 770)), Leg((246, 964), knee=(236, 744))),
        build="heavy",
        facing=-1,
        nod=-6,
    )
    king.draw_behind(c)
    _seat(c)
    king.draw_body(c)
    _crown(c, king)
    king.draw_arms(c)
    _lion(c)

    torch(c, *HELD, 20)
    king.draw_hands(c, 1)
    salamander(c, 480, 1036, 0.7, 4, flip=True)


def _hall(c: Canvas) -> None:
    sky(c, INK, NIGHT, PLUM, bottom=1000)
    c.stroke(lines(line((x, 0), (x, 960)) for x in steps(40, 660, 15)), VIOLET, 2, 0.4)
    c.glow(*EYE, 460, EMBER, 0.8)
    with c.clip(circle(*EYE, 250)):
        sky(c, PLUM, EMBER, CORAL, AMBER, top=120, bottom=600)
        volcano(c, 540, 370, 260, PLUM, WINE)
        billows(c, AMBER, WINE, (540, 350, 22), (552, 310, 36), (540, 246, 54), (470, 180, 60))
        city(c, 130, 330, 640, 190, PLUM, seed=2)
    c.fill(rect(0, 950, 700, 1090), vertical(950, 1080, CORAL, AMBER))
    c.stroke(
        lines(line((350 + u * 80, 950), (350 + u * 130, 1080)) for u in range(-4, 5)), EMBER, 1.6
    )
    shadow(c, 400, 1000, 260)


def _ouroboros(c: Canvas) -> None:
    pieces = [
        ribbon(
            *(
                (*polar(EYE, 252, -86 + i * 14), min(46, 9 + i * 6))
                for i in range(start, start + 13)
            )
        )
        for start in (0, 12)
    ]
    for angle in (222, -24):
        for side in (-1, 1):
            leg = ribbon((0, side * 10, 22), (-18, side * 42, 14), (10, side * 52, 10))
            leg |= spokes(10, side * 52, 0, 18, 2, -45, 45).buffer(3.5)
            pieces.append(place(leg, *polar(EYE, 252, angle), 1, angle + 90))
    x, y = polar(EYE, 252, -110)
    skull = path("M-10 -20 C20 -46 84 -36 116 -10 L66 2 112 16 C70 40 20 38 -10 24")
    body = weld(union([*pieces, place(skull, x, y, 1, -9)]), 1.5)
    c.paint(body, GOLD, rim=0.8, decor=[(teeth(arc(*EYE, 252, -50, 250), 20), EMBER)])
    beast_eye(c, x + 46, y - 22, 7, CORAL)


def _seat(c: Canvas) -> None:
    back = path("M548 980 L566 560 C570 510 620 490 646 520 C662 544 640 570 622 556 L636 980")
    c.paint(
        back,
        PINE,
        decor=[(back - back.buffer(-7), GOLD), (teeth(line((596, 580), (594, 800)), 22), GOLD)],
    )
    c.paint(rect(330, 750, 620, 980), PINE)


def _lion(c: Canvas) -> None:
    """The throne's near side."""
    body = path(
        "M420 830 L510 800 C540 846 612 856 620 940 C622 980 612 996 590 996 L506 996 C500 "
        "976 520 968 540 968 C510 950 494 934 476 928 L470 996 404 996 C400 976 416 968 "
        "430 968 C426 920 410 890 420 830"
    )
    tail = ribbon((596, 976, 26), (640, 964, 16), (650, 916, 12), (640, 870, 11))
    marks = trace(
        "M540 968 C520 920 550 886 584 900 M476 928 L480 890 M418 996 L420 982 M434 996 "
        "L435 982 M522 996 L524 984 M538 996 L539 984"
    )
    c.paint(
        weld(body | tail, 5),
        GOLD,
        rim=0.8,
        depth=12,
        decor=[(taper(marks, 4), UMBER), (spiral(578, 938, 20, 2), UMBER)],
    )
    c.paint(leaf((641, 882), (648, 822), 26, -5), OCHRE)
    for reach, colour in ((104, dark(OCHRE, 0.25)), (78, OCHRE)):
        locks = (
            leaf((436, 790), polar((440, 796), reach * (1 - abs(a - 62) / 260), a), 34, -9)
            for a in range(-84, 130, 21)
        )
        c.paint(union(locks), colour, rim=0.6, depth=5)
    head = path(
        "M446 764 C426 752 404 758 394 772 L362 788 C356 796 358 812 366 818 L374 820 C372 "
        "834 386 840 400 834 C430 836 456 816 456 790"
    )
    features = trace(
        "M366 818 Q388 822 402 812 M386 780 Q398 772 412 778 M420 796 Q426 812 412 824"
    )
    c.paint(
        weld(head | circle(444, 762, 12), 2),
        GOLD,
        rim=0.8,
        decor=[
            (ellipse(376, 816, 22, 18), PALE),
            (taper(features, 4), UMBER),
            (circle(445, 762, 6), UMBER),
            (poly((356, 786), (374, 786), (360, 802)) | leaf((392, 786), (409, 783), 7), INK),
        ],
    )


def _crown(c: Canvas, king: Figure) -> None:
    with c.at(*king.head):
        for x, tall in ((-36, 40), (32, 40), (-20, 54), (18, 54), (0, 68)):
            point = ribbon(
                (x, -32, 18),
                (x * 1.15 + 3, -32 - tall * 0.4, 17),
                (x * 1.2 - 3, -32 - tall * 0.72, 8),
                (x * 1.3 + 2, -32 - tall, 0),
            )
            c.paint(point, GOLD, width=1.6, rim=0.9)
        c.paint(ribbon((-45, -26, 13), (0, -28, 13), (39, -32, 13), caps=False), GOLD, width=1.6)
        c.dots([(-28, -27), (-8, -28), (12, -29), (29, -31)], EMBER, 7)
