"""VI, The Lovers."""

from ..kit.beasts import serpent
from ..kit.buildings import ziggurat
from ..kit.canvas import Canvas
from ..kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    JADE,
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
)
from ..kit.figures import Arm, Dress, Figure
from ..kit.heads import Face
from ..kit.land import flame, foliage, hill
from ..kit.props import wing
from ..kit.shapes import rect, ribbon
from ..kit.sky import cloud, rays, sky, sun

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
            Arm((186, 344), "flat", 160, elbow=(274, 296)),
            Arm((554, 344), "flat", 20, elbow=(466, 296)),
        ),
        view="front",
        build="slim",
    )
    with c.clip(rect(0, 0, 700, 384)):
        angel.draw(c)
    cloud(c, 370, 398, 370, WHITE, ROSE, 3)

    ziggurat(c, 350, 960, 220, 90, PLUM, tiers=3)
    hill(c, PINE, (0, 900), (350, 956), (700, 900))
    c.paint(ribbon((56, 1100, 44), (66, 700, 28), (60, 440, 20)), UMBER)
    foliage(c, 60, 420, 112, JADE, CORAL)
    serpent(
        c,
        (70, 730, 3),
        (46, 680, 16),
        (86, 620, 18),
        (52, 560, 18),
        (88, 522, 17),
        colour=AQUA,
        fin=None,
        jaws=False,
    )
    c.paint(ribbon((646, 1100, 40), (640, 700, 24), (640, 420, 8)), UMBER)
    for i, y in enumerate(range(580, 430, -48)):
        x = 640 + (-46 if i % 2 == 0 else 22)
        c.paint(ribbon((640, y + 34, 8), (x, y, 4)), UMBER)
        flame(c, x, y, 58)
    flame(c, 640, 424, 70)

    man = Figure(
        (470, 606),
        (496, 890),
        Face(
            SKIN_COPPER,
            "short",
            mood="smile",
            jaw=0.85,
            gaze=(0.6, 0.4),
        ),
        Dress(
            EMBER,
            neckline="shoulder",
            skirt=DEEP,
            length=0.5,
            apron=EMBER,
        ),
        (Arm((366, 846), "cup", 186, elbow=(530, 812)), Arm((470, 1000), elbow=(452, 800))),
        facing=-1,
        look="side",
        nod=9,
    )
    man.draw(c)
    Figure(
        (256, 640),
        (216, 908),
        Face(
            SKIN_BLUE,
            "long",
            PLUM,
            mood="smile",
            jaw=0,
            earring=True,
            gaze=(0.8, -0.4),
            wind=0.3,
        ),
        Dress(
            WHITE,
            neckline="v",
            length=0.6,
            wind=0.6,
            belt=CORAL,
        ),
        (
            Arm((350, 830), "rest", 2, elbow=(190, 822), flip=True),
            Arm((424, 700), "flat", -42, elbow=(316, 786)),
        ),
        build="woman",
        arch=8,
        nod=-14,
    ).draw(c)
