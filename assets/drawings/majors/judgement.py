"""XX, Judgement."""

from ..kit.buildings import frieze
from ..kit.canvas import Canvas
from ..kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    INK,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    SEA,
    SKIN_BROWN,
    SKIN_COPPER,
    SKIN_DARK,
    SKIN_PALE,
    SKY,
    SLATE,
    STEEL,
    UMBER,
    WHITE,
)
from ..kit.figures import Arm, Dress, Figure
from ..kit.heads import Face
from ..kit.land import mountains
from ..kit.props import wing
from ..kit.shapes import arc, curve, ellipse, path, place, poly, rect, taper, union
from ..kit.sky import cloud, rays, sky
from ..kit.water import sea

DESCRIPTION = (
    "An angel leans out of the clouds and sounds a long trumpet hung with a red-crossed flag. "
    "Below, a man, a child and a woman rise with lifted arms from stone coffins afloat on the "
    "sea."
)


def draw(c: Canvas) -> None:
    c.light = -75
    sky(c, AMBER, PALE, SKY, SEA, bottom=860)
    rays(c, 420, 180, WHITE, 26, 0.6, 1000)
    mountains(c, 850, STEEL, (80, 700), (620, 680), haze=SKY, snow=WHITE)
    sea(c, 846, AQUA, NIGHT, sun=400)
    wing(c, 470, 270, 270, 2, colour=WHITE, tips=CORAL)
    wing(c, 420, 240, 240, 4, flip=True, colour=WHITE, tips=CORAL)
    c.glow(400, 190, 130, WHITE, 0.9)
    angel = Figure(
        (440, 256),
        (560, 416),
        Face(SKIN_DARK, "bob", AMBER, eyes="closed", jaw=0.4, hat="circlet"),
        Dress(SEA, "short", length=0.2, collar=GOLD),
        (Arm((300, 330), "grip", 130, elbow=(416, 384)), Arm((266, 372), "grip", 130)),
        facing=-1,
        build="slim",
        look="side",
        nod=8,
    )
    with c.clip(rect(0, 0, 700, 470)):
        angel.draw(c)
    cloud(c, 566, 500, 480, WHITE, LILAC, 1)

    _trumpet(c)
    angel.draw_hands(c)

    risen = (
        (156, 790, 150, Face(SKIN_COPPER, "short", beard="short", jaw=0.9), 1),
        (548, 796, 146, Face(SKIN_PALE, "long", EMBER, jaw=0, mood="smile"), -1),
    )
    for x, y, torso, face, facing in risen:
        figure = Figure(
            (x, y),
            (x + facing * 6, y + torso),
            face,
            Dress(BONE, neckline="shoulder", trim=STEEL, belt=None, bangles=False, length=0.4),
            (Arm((x - facing * 84, y - 120), "open"), Arm((x + facing * 116, y - 108), "open")),
            build="man" if facing > 0 else "woman",
            facing=facing,
            nod=-24,
            arch=8,
        )
        _coffin(c, figure, x, 976, 92)
    child = Figure(
        (352, 904),
        (352, 1008),
        Face(SKIN_BROWN, "short"),
        Dress(BONE, trim=STEEL, belt=None, bangles=False),
        (Arm((280, 816), "open"), Arm((424, 816), "open")),
        view="back",
        build="child",
    )
    _coffin(c, child, 352, 1012, 76)


def _trumpet(c: Canvas) -> None:
    with c.at(366, 248, 1, 130):
        for radius in (380, 414, 452):
            c.fill(taper(arc(0, 0, radius, -11, 11), 6), WHITE, 0.9)
    flag = path("M256 380 L190 458 200 590 Q250 560 296 580 C280 500 270 440 256 380")
    c.paint(
        flag,
        WHITE,
        shade=0.15,
        decor=[
            (
                union(
                    place(poly((0, 0), (38, -17), (38, 17)), 238, 506, 1, a)
                    for a in range(-8, 350, 90)
                ),
                EMBER,
            ),
            (flag - flag.buffer(-7), GOLD),
        ],
    )
    with c.at(366, 248, 1, 130):
        c.paint(
            path("M0 -4 L230 -8 C290 -10 316 -24 336 -50 L336 50 C316 24 290 10 230 8 L0 4"),
            GOLD,
            rim=0.9,
        )
        c.paint(ellipse(336, 0, 13, 50), OCHRE, decor=[(ellipse(338, 0, 7, 34), UMBER)])
        c.paint(union(ellipse(x, 0, 5, 12) for x in (60, 226)), PALE)


def _coffin(c: Canvas, figure: Figure, x: float, y: float, half: float) -> None:
    c.flat(
        poly((x - half, y), (x - half + 18, y - 28), (x + half - 18, y - 28), (x + half, y)),
        INK,
        STEEL,
        4,
    )
    with c.clip(rect(0, 0, 700, y + 4)):
        figure.draw(c)
    frieze(c, x - half, y, x + half, y + 48, SLATE, STEEL)
    c.fill(taper(curve((x - half - 24, y + 44), (x, y + 52), (x + half + 24, y + 44)), 10), FOAM)
