"""XVI, The Tower."""

from mvm_desktop.kit.buildings import city, frieze, gateway
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    OCHRE,
    PALE,
    PLUM,
    ROSE,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_OLIVE,
    SLATE,
    STEEL,
    STORM,
    VIOLET,
    WHITE,
    WINE,
    mix,
)
from mvm_desktop.kit.land import flame, rock
from mvm_desktop.kit.patterns import bricks, scatter
from mvm_desktop.kit.shapes import both, path, place, poly, rect, ribbon, star, steps, union
from mvm_desktop.kit.sky import cloudbank, lightning, rain, rays, sky
from mvm_desktop.kit.water import great_wave, splash, waves

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "Lightning strikes the golden crown off a tall stepped tower on a crag. Fire bursts from "
    "its windows, and two people fall head first through the night towards the breaking sea."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -50, PALE
    sky(c, INK, NIGHT, PLUM, EMBER, bottom=1050)
    cloudbank(c, 250, STORM, INK, 70, 3, bottom=0)
    cloudbank(c, 110, SLATE, INK, 60, 5, bottom=0)
    rain(c, rect(30, 200, 700, 950), STEEL, 112, 50, 0.3)
    c.glow(370, 300, 380, AMBER, 0.75)
    rays(c, 370, 300, PALE, 13, 0.35, 520)
    with c.tint(NIGHT, 0.45):
        great_wave(c, 600, 1010, 220, flip=True)
        with c.at(80, 980, 1, -12):
            city(c, -70, 90, 0, 170, PLUM, lit=AMBER, seed=3)
    waves(c, 984, 110, DEEP, STEEL)
    rock(c, STORM, (130, 1090), (176, 960), (230, 900), (450, 904), (510, 980), (560, 1090), seed=2)
    with c.at(326, 924, 1, 5):
        _tower(c)
    with c.at(252, 196, 1, -32):
        crown = both(path("M0 30 L74 30 92 -48 58 -14 44 -66 20 -20 0 -84"))
        c.paint(crown, GOLD, rim=0.9, decor=[(rect(-90, 6, 90, 22), EMBER)])
        c.dots([(x, 14) for x in steps(-60, 60, 6)], PALE, 9)
    for i, (x, y) in enumerate(
        ((490, 296), (250, 330), (190, 310), (400, 150), (110, 330), (600, 270))
    ):
        c.paint(
            place(poly((-18, -10), (16, -13), (19, 9), (-14, 12)), x, y, 1 - i % 3 * 0.2, i * 50),
            SAND,
        )
    lightning(c, (660, 20), (372, 318), 30)
    c.fill(star(376, 312, 74, 16, 9), WHITE)
    sparks = scatter(rect(40, 300, 660, 900) - rect(220, 0, 470, 1000), 22, 4)
    c.fill(
        union(ribbon((x, y, 9), (x + 1, y - 10, 6), (x + 5, y - 24, 0)) for x, y in sparks), AMBER
    )

    _fallers(c)
    splash(c, 160, 1040, 100)
    waves(c, 1064, 150, SEA, shift=60)


def _tower(c: Canvas) -> None:
    flame(c, -30, -540, 200, -16)
    flame(c, 44, -540, 150, 20)
    top = poly(
        (-76, -400),
        (-72, -590),
        (-44, -560),
        (-24, -578),
        (4, -530),
        (30, -566),
        (52, -548),
        (72, -600),
        (76, -400),
    )
    for block in (
        top,
        poly((-100, -200), (-92, -410), (92, -410), (100, -200)),
        poly((-124, 0), (-114, -210), (114, -210), (124, 0)),
    ):
        stone = vertical(-600, 60, PALE, SAND, ROSE, VIOLET)
        c.paint(block, stone, depth=46, shade=0.42, decor=[(bricks(block, 26), mix(OCHRE, WINE))])
    frieze(c, -102, -426, 102, -400, DEEP)
    frieze(c, -124, -226, 124, -198, DEEP)
    for x, y in ((0, -440), (-44, -270), (44, -270)):
        c.flat(gateway(x, y, 40, 72), WINE)
        flame(c, x, y, 92, x * 0.6)
    c.flat(gateway(0, 0, 78, 140), vertical(-140, 0, INK, EMBER))
    for crack in (
        "M-8 -552 L4 -530 22 -552 40 -500 30 -484 44 -430 20 -478 26 -498",
        "M2 -400 L30 -400 4 -354 16 -306 -6 -230 2 -302 -14 -352",
        "M22 -198 L54 -198 72 -152 62 -108 84 -40 50 -102 54 -146 M60 -150 L100 -128 62 -140",
    ):
        c.fill(path(crack).buffer(2.5, join_style="mitre"), WINE)
        c.fill(path(crack), INK)


def _fallers(c: Canvas) -> None:
    with c.at(158, 600, 0.78, -160):
        Figure(
            (0, -124),
            (0, 0),
            Face(SKIN_OLIVE, "short", mood="cry", eyes="wide", jaw=0.8),
            Dress(CORAL, "short", length=0.22, wind=0.5),
            (
                Arm((-106, -200), "open", elbow=(-92, -124)),
                Arm((62, -236), "open", elbow=(70, -164)),
            ),
            (Leg((-50, 164), (8, 92), tilt=90), Leg((50, 128), (84, 44), tilt=60)),
            nod=-26,
            arch=20,
        ).draw(c)
    with c.at(562, 560, 0.8, 168):
        Figure(
            (0, -130),
            (0, 0),
            Face(SKIN_BLUE, "long", mood="cry", eyes="wide", jaw=0, hat="circlet", wind=1),
            Dress(AQUA, length=0.42, wind=0.9, shoes="bare"),
            (
                Arm((96, -196), "open", elbow=(86, -120)),
                Arm((-70, -236), "open", elbow=(-72, -160)),
            ),
            (Leg((90, 150), (14, 96), tilt=90), Leg((-20, 150), (-62, 66), tilt=70)),
            build="woman",
            facing=-1,
            nod=-28,
            arch=22,
        ).draw(c)
