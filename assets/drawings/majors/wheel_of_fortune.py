"""X, Wheel of Fortune."""

from ..kit.beasts import hound, serpent
from ..kit.buildings import frieze, tower
from ..kit.canvas import Canvas, radial
from ..kit.colours import (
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
from ..kit.hats import draw_hat
from ..kit.heads import Face, draw_head
from ..kit.lettering import text
from ..kit.patterns import repeat, rings, spokes
from ..kit.props import sword, wing
from ..kit.shapes import arc, both, circle, lines, path, poly, rect, ribbon, star, taper, trace
from ..kit.sky import cloud, faceted_star, sky, stars
from ..kit.water import waves

DESCRIPTION = (
    "A vast golden wheel lettered T, A, R, O turns between the clouds and the sea, where "
    "towers are sinking. A blue sphinx with a sword lies on top; a serpent slides down one "
    "side and a red jackal climbs the other."
)

_X, _Y = 350, 610


def draw(c: Canvas) -> None:
    c.light = -70
    sky(c, NIGHT, VIOLET, ROSE, PEACH, bottom=940)
    stars(c, rect(30, 30, 670, 400), 60)
    for radius in range(290, 620, 46):
        sweeps = lines(arc(_X, _Y, radius, a + radius, a + radius + 80) for a in (0, 120, 240))
        c.fill(taper(sweeps, 12), PALE, 0.2)
    cloud(c, 630, 420, 240, PEACH, VIOLET, 1)
    cloud(c, 70, 420, 240, PEACH, VIOLET, 4)
    with c.at(100, 1000, 1, -14):
        tower(c, 0, 0, 64, 200, PLUM, roof=1)
    with c.at(610, 1020, 1, 16):
        tower(c, 0, 0, 60, 170, PLUM)
    waves(c, 960, 90, SEA)
    c.paint(
        both(poly((_X, _Y), (_X + 30, _Y), (_X + 150, 1080), (_X + 90, 1080), (_X, 780)), _X), STORM
    )
    _wheel(c)
    serpent(
        c,
        (176, 384, 2),
        (124, 440, 16),
        (116, 516, 28),
        (72, 590, 32),
        (98, 680, 34),
        (92, 760, 32),
        (132, 826, 28),
        (160, 872, 28),
        colour=JADE,
        fin=None,
    )
    hound(c, 530, 950, 1.1, 44, flip=True, leaping=True, nose=-50, colour=EMBER, collar=GOLD)
    _sphinx(c)
    waves(c, 1056, 130, DEEP, shift=50)


def _wheel(c: Canvas) -> None:
    c.glow(_X, _Y, 360, PALE, 0.7)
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
    haunch = trace(
        "M268 280 C310 270 322 300 304 320 L340 324 Q348 332 344 340 M396 286 Q396 314 420 "
        "314 L440 312 M486 328 L488 340 M474 328 L476 340"
    )
    c.paint(body, SKIN_BLUE, decor=[(haunch, INK)])
    wing(c, 384, 270, 170, -14, flip=True, colour=PALE, tips=CORAL)
    face = Face(SKIN_BLUE, "bob", jaw=0.2, mood="smile", hat="headcloth", accent=DEEP, iris=GOLD)
    with c.at(408, 160, 0.92):
        draw_head(c, face, "quarter")
        draw_hat(c, face, "quarter")
    sword(c, (478, 306), (510, 76), width=15)
    c.paint(rect(458, 300, 498, 320, 9), SKIN_BLUE)
