"""XX, Judgement."""

from mvm_desktop.kit.buildings import frieze, ziggurat
from mvm_desktop.kit.canvas import Canvas, fade, radial
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    ROSE,
    SEA,
    SKIN_BROWN,
    SKIN_COPPER,
    SKIN_DARK,
    SKIN_PALE,
    SLATE,
    STEEL,
    UMBER,
    VIOLET,
    WHITE,
    mix,
)
from mvm_desktop.kit.patterns import stepped
from mvm_desktop.kit.props import wing
from mvm_desktop.kit.shapes import (
    Point,
    circle,
    curve,
    ellipse,
    heading,
    path,
    place,
    polar,
    poly,
    rect,
    taper,
    union,
)
from mvm_desktop.kit.sky import cloud, rays, sky
from mvm_desktop.kit.water import sea

from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face

DESCRIPTION = (
    "A great angel rises from the clouds and sounds a long trumpet hung with a red-crossed flag. "
    "Below, before a drowned temple, a man, a child and a woman stand up to greet the dawn from "
    "stone coffins afloat on the sea."
)


def draw(c: Canvas) -> None:
    c.light = -85
    sky(c, NIGHT, DEEP, VIOLET, CORAL, PALE, bottom=860)
    rays(c, 400, 230, PALE, 22, 0.5, 900)
    c.fill(stepped(40, 860, 130, 130, 4, 0.15) | stepped(664, 860, 120, 110, 4, 0.15), ROSE)
    ziggurat(c, 352, 864, 250, 150, mix(VIOLET, ROSE), tiers=3)
    sea(c, 856, ROSE, NIGHT, sun=350, glint=PALE)
    _angel(c)
    _risen(c)


def _angel(c: Canvas) -> None:
    wing(c, 462, 372, 330, -8, colour=WHITE, tips=CORAL)
    wing(c, 392, 376, 320, -14, flip=True, colour=WHITE, tips=CORAL)
    angel = Figure(
        (420, 296),
        (462, 510),
        Face(SKIN_DARK, "bob", AMBER, eyes="closed", jaw=0.4, hat="circlet"),
        Dress(SEA, "short", length=0.2, collar=GOLD),
        (Arm((246, 350), "grip", -32, elbow=(330, 450)), Arm((618, 318), "open", elbow=(556, 424))),
        view="front",
        build="slim",
        look="side",
        look_facing=-1,
        nod=10,
    )
    x, y, *_ = angel.head
    c.glow(x, y, 170, PALE, 0.8)
    c.flat(circle(x, y, 80), radial(x, y, 80, WHITE, PALE), GOLD, 3)
    with c.clip(rect(0, 0, 700, 540)):
        angel.draw(c)
    cloud(c, 474, 592, 440, WHITE, LILAC, 1)
    lips = place(circle(37, 31, 1), *angel.head).centroid
    _trumpet(c, (lips.x, lips.y), heading((lips.x, lips.y), (246, 350)))
    angel.draw_hands(c, 0)


def _trumpet(c: Canvas, lips: Point, angle: float) -> None:
    (x, y), (left, low) = polar(lips, 186, angle), polar(lips, 270, angle)
    flag = poly(
        (x, y), (left, low), (left + 6, low + 150), (x - 26, low + 124), (x + 14, low + 150)
    )
    middle = (x + left) / 2 + 4, low + 62
    cross = union(
        place(poly((0, 0), (28, -13), (28, 13)), *middle, 1, a) for a in range(0, 360, 90)
    )
    c.paint(flag, WHITE, shade=0.15, decor=[(cross, EMBER), (flag - flag.buffer(-6), GOLD)])
    with c.at(*lips, 1, angle):
        c.fill(
            poly((330, -46), (700, -260), (700, 160), (330, 46)),
            fade((330, 0), (640, 0), WHITE),
            0.6,
        )
        c.paint(
            path("M0 -4 L220 -8 C280 -10 306 -24 326 -52 L326 52 C306 24 280 10 220 8 L0 4"),
            GOLD,
            rim=0.9,
        )
        c.paint(ellipse(326, 0, 13, 52), OCHRE, decor=[(ellipse(328, 0, 7, 36), UMBER)])
        c.paint(union(ellipse(u, 0, 5, 12) for u in (70, 186)), PALE)


def _risen(c: Canvas) -> None:
    man = Figure(
        (160, 806),
        (156, 966),
        Face(SKIN_COPPER, "short", beard="short", jaw=0.9),
        Dress(BONE, "short", trim=STEEL, belt=SEA, bangles=False),
        (Arm((164, 858), "flat", elbow=(92, 910)), Arm((268, 790), "open", elbow=(242, 886))),
        build="slim",
        nod=-24,
        arch=6,
    )
    _coffin(c, man, 156, 990, 96)
    woman = Figure(
        (552, 800),
        (556, 960),
        Face(SKIN_PALE, "long", EMBER, jaw=0, mood="smile"),
        Dress(BONE, "short", "v", trim=STEEL, belt=CORAL, bangles=False),
        (
            Arm((452, 806), "flat", -110, elbow=(492, 898)),
            Arm((640, 806), "flat", -76, elbow=(612, 898)),
        ),
        build="woman",
        view="front",
        look="quarter",
        look_facing=-1,
        nod=-22,
    )
    _coffin(c, woman, 554, 984, 96)
    child = Figure(
        (356, 934),
        (356, 1030),
        Face(SKIN_BROWN, "short"),
        Dress(BONE, "short", trim=STEEL, belt=None, bangles=False),
        (Arm((284, 904), "open", elbow=(302, 960)), Arm((428, 904), "open", elbow=(410, 960))),
        view="back",
        build="child",
    )
    _coffin(c, child, 356, 1026, 74)


def _coffin(c: Canvas, figure: Figure, x: float, y: float, half: float) -> None:
    hollow = poly((x - half, y), (x - half + 18, y - 28), (x + half - 18, y - 28), (x + half, y))
    c.flat(hollow, INK, STEEL, 4)
    with c.clip(rect(0, 0, 700, y + 4)):
        figure.draw(c)
    frieze(c, x - half, y, x + half, y + 44, SLATE, PALE)
    c.fill(taper(curve((x - half - 24, y + 40), (x, y + 47), (x + half + 24, y + 40)), 10), FOAM)
