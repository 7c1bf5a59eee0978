"""III, The Empress."""

from mvm_desktop.kit.buildings import frieze, ziggurat
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    EMBER,
    GOLD,
    JADE,
    OCHRE,
    PALE,
    PINE,
    SAND,
    SKIN_DARK,
    UMBER,
    WHITE,
    WINE,
    dark,
)
from mvm_desktop.kit.land import cypress, grass, hill, lotus, rock, shadow, sprig
from mvm_desktop.kit.patterns import contours, grid, lattice, lozenges, spokes
from mvm_desktop.kit.shapes import (
    Shape,
    along,
    both,
    circle,
    curve,
    leaf,
    line,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    ring,
    star,
    steps,
    union,
)
from mvm_desktop.kit.sky import cloud, fan, halo, sky
from mvm_desktop.kit.water import stream

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "An empress crowned with twelve stars leans back on red cushions in a field of ripe wheat, "
    "raising her sceptre. A heart-shaped shield with the sign of Venus stands by her, and a "
    "waterfall pours through the orchard behind."
)


def draw(c: Canvas) -> None:
    c.light = -150
    sky(c, AQUA, PALE, AMBER, bottom=560)
    halo(c, 280, 280, 330, WHITE)
    with c.tint(PALE, 0.3):
        ziggurat(c, 574, 326, 180, 140, JADE, lit=WHITE)
        rock(c, JADE, (440, 400), (470, 326), (690, 316), (690, 800), (420, 800))
        stream(c, (566, 322, 36), (572, 440, 50), (574, 680, 70))
        cloud(c, 574, 680, 200, WHITE, AQUA)
    for foot, height in ((50, 440), (116, 350), (660, 400)):
        cypress(c, foot, 720, height)
    for stem in (curve((690, 30), (560, 50), (420, 110)), curve((690, 60), (620, 110), (590, 180))):
        sprig(c, stem, 44, PINE)
        for t in (0.35, 0.8):
            x, y = along(stem, t)
            c.paint(circle(x, y + 24, 19) | star(x, y + 44, 9, 4), CORAL)
    field = hill(c, GOLD, (0, 700), (300, 660), (700, 690))
    grass(c, field & rect(380, 680, 700, 1090), PALE, 70, 30)

    fan(c, 250, 700, 250, EMBER, CORAL, 7, 176, 330)
    frieze(c, 40, 826, 440, 900, SAND, EMBER)
    c.paint(rect(60, 900, 420, 1040), dark(SAND))
    cushion = rect(44, 744, 450, 830, 40)
    c.paint(cushion, EMBER, decor=[(lattice(cushion, 26), GOLD)])
    pillow = path("M60 610 Q130 640 196 616 Q186 690 214 756 Q130 744 52 762 Q76 690 60 610")
    c.paint(
        pillow,
        WINE,
        depth=14,
        decor=[(contours(pillow, 12, 1), GOLD), (lozenges(pillow.buffer(-22), 16), GOLD)],
    )
    for x, y in ((60, 610), (52, 762)):
        c.paint(circle(x, y, 7) | poly((x, y), (x + 8, y + 32), (x - 10, y + 32)), GOLD)
    shadow(c, 520, 1030, 110)
    empress = Figure(
        (266, 420),
        (272, 716),
        Face(SKIN_DARK, "long", mood="smile", jaw=0, hat="wreath", earring=True, wind=0.25),
        Dress(
            WHITE,
            "short",
            "v",
            length=0.88,
            flare=2,
            pattern=_pomegranates,
            pattern_colour=CORAL,
            belt=JADE,
            collar=GOLD,
        ),
        (Arm((330, 676), "rest", 8, elbow=(182, 612)), Arm((470, 470), "grip", -82)),
        (Leg((456, 1000), (440, 770)), Leg((540, 980), (504, 748))),
        build="woman",
        nod=4,
        arch=8,
        shrug=5,
    )
    empress.draw(c)
    c.paint(ribbon((458, 556, 9), (490, 326, 11)), GOLD)
    c.paint(circle(493, 302, 27), GOLD, decor=[(ring(493, 270, 34, 42), JADE)])
    lotus(c, 496, 278, 30, CORAL)
    empress.draw_hands(c, 1)
    with c.at(*empress.head):
        for angle in steps(172, 368, 12):
            x, y = polar((-3, -18), 84, angle)
            c.stroke(line(polar((-3, -18), 46, angle), (x, y)), OCHRE, 1.6)
            c.flat(star(x, y, 12.5, 6, 6), WHITE, UMBER, 1.4)

    grass(c, rect(20, 1080, 680, 1100), OCHRE, 50, 110)
    for i, (x, height) in enumerate(
        ((262, 190), (304, 230), (346, 180), (386, 150), (630, 300), (660, 240))
    ):
        c.paint(ribbon((x, 1090, 6), (x, 1140 - height, 4)), PALE, ink=UMBER)
        _ear(c, x, 1150 - height, (i * 7 % 5 - 2) * 5)
    grass(c, rect(20, 1080, 680, 1100), GOLD, 40, 64, 2)
    with c.at(150, 930, 1, -10):
        heart = both(path("M0 -62 C30 -116 104 -90 96 -20 C90 30 36 76 0 112"))
        c.paint(heart, JADE, decor=[(heart - heart.buffer(-10), GOLD)])
        c.paint(ring(0, -12, 21, 32) | rect(-5, 16, 5, 76) | rect(-22, 40, 22, 50), PALE)


def _pomegranates(shape: Shape, size: float) -> Shape:
    fruit = circle(0, 0, 8) | poly((-5, -13), (0, -10), (5, -13), (0, 0))
    return union(move(fruit, x, y) for x, y in grid(shape, size * 1.9, size * 1.5))


def _ear(c: Canvas, x: float, y: float, lean: float) -> None:
    with c.at(x, y, 1, lean):
        c.stroke(spokes(0, -30, 20, 76, 5, -108, -72), UMBER, 1)
        c.flat(leaf((0, -50), (0, -82), 12), PALE, UMBER, 1.3)
        for v in (-42, -28, -14, 0):
            c.flat(both(leaf((0, v), (15, v - 26), 12)), PALE, UMBER, 1.3)
