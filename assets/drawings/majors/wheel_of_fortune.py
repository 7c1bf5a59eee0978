"""X, Wheel of Fortune."""

from mvm_desktop.kit.buildings import frieze, tower
from mvm_desktop.kit.canvas import Canvas, radial
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    JADE,
    NIGHT,
    PALE,
    PEACH,
    PLUM,
    ROSE,
    SEA,
    SKIN_BLUE,
    STORM,
    VIOLET,
    WINE,
)
from mvm_desktop.kit.patterns import repeat, rings, spokes
from mvm_desktop.kit.props import sword, wing
from mvm_desktop.kit.shapes import (
    arc,
    both,
    circle,
    ellipse,
    lines,
    path,
    polar,
    poly,
    rect,
    ribbon,
    star,
    taper,
    trace,
    weld,
)
from mvm_desktop.kit.sky import cloud, faceted_star, sky, stars
from mvm_desktop.kit.water import waves

from ..beasts import serpent
from ..lettering import text
from ..people.hats import draw_hat
from ..people.heads import Face, draw_head
from .animals import bounding_dog

DESCRIPTION = (
    "A vast golden wheel lettered T, A, R, O turns between the clouds and the sea, where "
    "towers are sinking. A blue sphinx with a sword lies on top; a serpent slides down one "
    "side and a red jackal climbs the other."
)

_X, _Y = 330, 650


def draw(c: Canvas) -> None:
    c.light = -70
    sky(c, NIGHT, VIOLET, ROSE, PEACH, bottom=940)
    stars(c, rect(30, 30, 670, 400), 60)
    for radius in range(290, 620, 46):
        sweeps = lines(arc(_X, _Y, radius, a + radius, a + radius + 80) for a in (0, 120, 240))
        c.fill(taper(sweeps, 12), PALE, 0.2)
    cloud(c, 660, 250, 240, PEACH, VIOLET, 1)
    cloud(c, 40, 400, 240, PEACH, VIOLET, 4)
    with c.at(84, 1000, 1, -14):
        tower(c, 0, 0, 54, 130, PLUM, roof=1)
    with c.at(610, 1020, 1, 16):
        tower(c, 0, 0, 60, 170, PLUM)
    waves(c, 960, 90, SEA)
    c.paint(
        both(poly((_X, _Y), (_X + 30, _Y), (_X + 150, 1080), (_X + 90, 1080), (_X, 780)), _X), STORM
    )
    c.glow(_X, _Y, 340, PALE, 0.7)
    with c.at(*polar((_X, _Y), 212, -29), 0.82, 61, flip=True):
        bounding_dog(
            c, EMBER, (((52, -62), (62, -24), (72, -3)), ((40, -62), (32, -26), (36, -6))), -4
        )
    with c.at(_X * 0.12, _Y * 0.12, 0.88):
        _wheel(c)
    _serpent(c)
    with c.at(-26, 62):
        _sphinx(c)
    waves(c, 1056, 130, DEEP, shift=50)


def _wheel(c: Canvas) -> None:
    cogs = repeat(rect(-12, -14, 12, 10, 3), arc(_X, _Y, 240, 0, 360), 47)
    c.paint(cogs | circle(_X, _Y, 240), GOLD, depth=10, rim=0.9)
    c.flat(circle(_X, _Y, 224), radial(_X, _Y, 224, AMBER, CORAL, EMBER))
    c.paint(circle(_X, _Y, 158), GOLD, depth=5)
    c.flat(circle(_X, _Y, 146), radial(_X, _Y, 146, SEA, NIGHT))
    c.stroke(lines([rings(_X, _Y, 70, 108, 116), spokes(_X, _Y, 108, 116, 48)]), PALE, 1.6)
    for i, letter in enumerate("TARO"):
        with c.at(_X, _Y, 1, i * 90):
            c.flat(text(letter, 0, -170, 42).buffer(1.6), BONE, WINE, 1.2)
        with c.at(_X, _Y, 1, i * 90 + 45):
            faceted_star(c, 0, -191, 24, 4 + i % 2 * 4)
    for angle in range(0, 360, 45):
        with c.at(_X, _Y, 1, angle):
            c.paint(
                both(poly((0, -20), (5, -20), (13, -88), (5, -148), (0, -148))), GOLD, width=1.6
            )
    c.paint(circle(_X, _Y, 40), GOLD, decor=[(star(_X, _Y, 32, 14, 8), EMBER)])


def _serpent(c: Canvas) -> None:
    """It winds down over the cogs, and lifts its head from the rim at the bottom."""
    turns = (
        (232, 206, 3),
        (220, 226, 13),
        (206, 208, 22),
        (192, 232, 28),
        (177, 210, 31),
        (161, 234, 32),
        (146, 218, 31),
    )
    knots = [(*polar((_X, _Y), radius, angle), width) for angle, radius, width in turns]
    serpent(c, *knots, (160, 822, 29), (132, 850, 28), colour=JADE, fin=None)


def _sphinx(c: Canvas) -> None:
    frieze(c, 214, 340, 500, 372, DEEP)
    c.paint(
        ribbon((244, 320, 12), (206, 300, 10), (196, 256, 9), (214, 226, 15), (226, 216, 0)),
        SKIN_BLUE,
    )
    body = path(
        "M232 340 C214 270 270 244 320 268 C350 270 370 240 376 196 L428 196 C450 240 450 "
        "280 440 312 L490 316 Q506 326 500 340"
    )
    paw = ribbon((424, 250, 40), (456, 278, 28), (486, 254, 23)) | ellipse(494, 246, 19, 16)
    marks = trace("M396 286 Q396 314 420 314 L440 312 M486 328 L488 340 M474 328 L476 340")
    c.paint(weld(body | paw, 4), SKIN_BLUE, decor=[(marks, INK)])
    haunch = weld(ellipse(270, 306, 40, 34) | rect(262, 320, 346, 340, 9), 4)
    c.paint(haunch, SKIN_BLUE, decor=[(trace("M334 330 L335 340 M324 330 L325 340"), INK)])
    wing(c, 378, 250, 170, -4, flip=True, colour=PALE, tips=CORAL)
    face = Face(SKIN_BLUE, "bob", jaw=0.2, mood="smile", hat="headcloth", accent=DEEP, iris=GOLD)
    with c.at(408, 160, 0.92):
        draw_head(c, face, "quarter")
        draw_hat(c, face, "quarter")
    sword(c, (498, 246), (512, 30), width=16)
    for y in (238, 247, 256):
        c.paint(rect(488, y - 5, 513, y + 5, 4.5), SKIN_BLUE, width=1.5)
