"""VI, The Lovers."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    JADE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    ROSE,
    SKIN_BLUE,
    SKIN_COPPER,
    SKIN_PALE,
    UMBER,
    VIOLET,
    WHITE,
    WINE,
    dark,
)
from mvm_desktop.kit.land import flame, foliage, hill, mountains
from mvm_desktop.kit.patterns import spots
from mvm_desktop.kit.props import wing
from mvm_desktop.kit.shapes import rect, ribbon
from mvm_desktop.kit.sky import cloud, rays, sky, sun

from ..beasts import serpent
from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face

DESCRIPTION = (
    "A blue woman and a copper-skinned man join hands in a garden while an angel spreads red "
    "wings over them. Behind her a serpent climbs a fruit tree, and behind him a tree bears "
    "flames."
)


def draw(c: Canvas) -> None:
    c.light = -85
    sky(c, AMBER, PEACH, ROSE, VIOLET, bottom=900)
    rays(c, 370, 130, WHITE, 24, 0.5)
    sun(c, 370, 130, 84)
    wing(c, 392, 256, 260, 26, colour=CORAL, tips=WINE)
    wing(c, 348, 256, 260, -26, flip=True, colour=CORAL, tips=WINE)
    angel = Figure(
        (370, 186),
        (370, 352),
        Face(SKIN_PALE, "bob", EMBER, eyes="closed", mood="smile", jaw=0.2),
        Dress(VIOLET, "short", length=0.2, belt=None, bangles=False),
        (
            Arm((204, 306), "flat", 172, elbow=(292, 284)),
            Arm((536, 306), "flat", 8, elbow=(448, 284)),
        ),
        view="front",
        build="slim",
    )
    with c.clip(rect(0, 0, 700, 384)):
        angel.draw(c)
    cloud(c, 370, 398, 370, WHITE, ROSE, 3)

    mountains(c, 960, PLUM, (350, 740), haze=VIOLET, steep=1.5)
    hill(c, PINE, (0, 900), (350, 956), (700, 900))
    _fruit_tree(c)
    c.paint(ribbon((646, 1100, 40), (640, 700, 24), (640, 420, 8)), UMBER)
    for i, y in enumerate(range(580, 430, -48)):
        x = 640 + (-46 if i % 2 == 0 else 22)
        c.paint(ribbon((640, y + 34, 8), (x, y, 4)), UMBER)
        flame(c, x, y, 58)
    flame(c, 640, 424, 70)

    _couple(c)


def _fruit_tree(c: Canvas) -> None:
    turns = 740, 680, 620
    for y in turns:
        c.paint(ribbon((88, y - 22, 14), (66, y - 34, 14), (42, y - 52, 14)), dark(AQUA))
    c.paint(ribbon((56, 1100, 44), (66, 700, 28), (60, 440, 20)), UMBER)
    foliage(c, 60, 410, 112, JADE, CORAL)
    c.paint(ribbon((44, 748, 14), (38, 776, 9), (46, 806, 0)), AQUA)
    for y in turns:
        coil = ribbon((42, y + 8, 15), (66, y + 2, 17), (88, y - 22, 15))
        c.paint(coil, AQUA, decor=[(spots(coil, 9), PALE)])
    serpent(
        c,
        (42, 568, 15),
        (66, 564, 17),
        (92, 544, 17),
        (116, 546, 18),
        colour=AQUA,
        fin=None,
        jaws=False,
    )


def _couple(c: Canvas) -> None:
    Figure(
        (474, 606),
        (486, 866),
        Face(SKIN_COPPER, "short", mood="smile", jaw=0.85, gaze=(0.6, 0.3)),
        Dress(EMBER, "short", "v", skirt=DEEP, length=0.6, apron=EMBER),
        (Arm((350, 922), "clasp", elbow=(394, 786)), Arm((484, 708), "flat", elbow=(594, 778))),
        view="front",
        look="quarter",
        look_facing=-1,
        nod=9,
    ).draw(c)
    Figure(
        (236, 640),
        (218, 886),
        Face(
            SKIN_BLUE, "long", PLUM, mood="smile", jaw=0, earring=True, gaze=(0.8, -0.4), wind=0.3
        ),
        Dress(WHITE, neckline="v", length=0.6, wind=0.6, belt=CORAL),
        (Arm((116, 930), elbow=(146, 802)), Arm((352, 932), "clasp", elbow=(296, 804))),
        view="front",
        look="quarter",
        build="woman",
        arch=6,
        nod=-10,
    ).draw(c)
