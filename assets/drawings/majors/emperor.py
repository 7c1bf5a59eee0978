"""IV, The Emperor."""

from ..kit.buildings import gateway, stairs
from ..kit.canvas import Canvas
from ..kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    OCHRE,
    SAND,
    SKIN_RED,
    SLATE,
    STEEL,
    STORM,
    WINE,
    dark,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import mountains, shadow
from ..kit.patterns import meander, spokes
from ..kit.shapes import both, circle, ellipse, leaf, path, poly, rect, ribbon, ring, trace
from ..kit.sky import sky, streak

DESCRIPTION = (
    "A white-bearded emperor in armour and a red robe sits on a stone throne carved with rams' "
    "heads, an ankh sceptre in one fist and an orb in the other hand. Bare mountains burn "
    "orange behind him."
)


def draw(c: Canvas) -> None:
    c.light = -165
    sky(c, WINE, EMBER, CORAL, AMBER, bottom=640)
    streak(c, 260, 120, 300, AMBER, 0.4)
    mountains(c, 800, OCHRE, (60, 380), (640, 300), (230, 470), haze=AMBER, steep=2)
    mountains(c, 900, EMBER, (10, 600), (690, 560), haze=WINE, steep=1.6)
    c.fill(rect(0, 898, 700, 1090), WINE)
    stone = mix(SLATE, SAND, 0.25)
    back = gateway(400, 960, 380, 870)
    panel = back.buffer(-26, join_style="mitre")
    c.paint(
        back,
        stone,
        depth=14,
        decor=[
            (panel.buffer(5, join_style="mitre"), GOLD),
            (panel, STORM),
            (spokes(400, 300, 110, 700, 44) & panel, stone),
            (circle(392, 296, 112), GOLD),
            (circle(392, 296, 102), NIGHT),
        ],
    )
    stairs(c, 370, 950, 1080, 640, 760, stone, 2)
    c.paint(rect(170, 720, 630, 956), dark(stone, 0.2), depth=10)
    for x in (176, 600):
        post = rect(x - 44, 690, x + 44, 960)
        c.paint(post, stone, decor=[(meander((x, 790), (x, 950), 36), GOLD)])
    shadow(c, 330, 1030, 170)

    emperor = Figure(
        (400, 392),
        (408, 674),
        Face(
            SKIN_RED,
            "short",
            BONE,
            "long",
            "stern",
            jaw=1,
            nose=1,
            old=True,
            hat="crown",
            accent=EMBER,
        ),
        Dress(
            EMBER,
            "long",
            length=0.62,
            flare=0.8,
            armour=STEEL,
            cloak=WINE,
            cloak_length=0.86,
            apron=NIGHT,
        ),
        (Arm((408, 628), "cup", 180, elbow=(534, 606)), Arm((182, 540), "grip", -90)),
        (Leg((420, 1004), (428, 760), foot="front"), Leg((280, 998), (280, 748))),
        facing=-1,
    )
    emperor.draw(c)
    c.paint(
        circle(402, 590, 40),
        GOLD,
        decor=[(ring(402, 520, 70, 80) | rect(398, 540, 406, 596), EMBER)],
        rim=0.9,
    )
    for x in (176, 600):
        _ram(c, x, 712)
    ankh = (
        (ellipse(182, 318, 36, 48) - ellipse(182, 316, 20, 32))
        | poly((174, 360), (190, 360), (188, 660), (176, 660))
        | both(poly((182, 368), (236, 360), (236, 390), (182, 382)), 182)
    )
    c.paint(ankh, GOLD, rim=0.9)
    emperor.draw_hands(c)


def _ram(c: Canvas, x: float, y: float) -> None:
    for flip in (False, True):
        with c.at(x, y, flip=flip):
            horn = ribbon(
                (10, -34, 26), (44, -46, 28), (68, -16, 23), (54, 14, 17), (36, 2, 11), (46, -14, 3)
            )
            c.paint(horn, GOLD, decor=[(spokes(46, -14, 8, 60, 18), OCHRE)])
    with c.at(x, y):
        c.paint(both(path("M0 -44 C22 -44 34 -26 31 -4 C26 20 18 34 16 54 Q10 66 0 66")), BONE)
        c.fill(both(leaf((11, -2), (28, -10), 7) | leaf((0, 52), (11, 43), 5)), INK)
        c.stroke(both(trace("M0 50 L0 59 8 60 M10 -14 Q6 10 9 36")), SLATE, 1.6)
