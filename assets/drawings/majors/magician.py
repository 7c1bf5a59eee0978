"""I, The Magician."""

from mvm_desktop.kit.buildings import frieze, tower
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    JADE,
    NIGHT,
    PALE,
    PINE,
    PLUM,
    SAND,
    SKIN_BROWN,
    WHITE,
    WINE,
    dark,
)
from mvm_desktop.kit.land import flower, reeds, rose, shadow, sprig
from mvm_desktop.kit.patterns import rings, spokes
from mvm_desktop.kit.props import cup, pentacle, sword, wand
from mvm_desktop.kit.shapes import circle, curve, line, polar, poly, rect, ring, star
from mvm_desktop.kit.sky import lemniscate, sky

from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face

DESCRIPTION = (
    "A magician in white and red lifts a crystal rod to the sky and points to the earth, under "
    "a shining figure of eight. A cup, a pentacle, a sword and a wand lie on his altar, among "
    "roses and lilies."
)


def draw(c: Canvas) -> None:
    c.light = -100
    sky(c, PLUM, WINE, EMBER, AMBER, bottom=900)
    c.glow(360, 330, 420, AMBER, 0.8)
    c.fill(rect(0, 896, 700, 1090), dark(PINE, 0.5))
    _orrery(c)
    with c.tint(WINE, 0.35):
        tower(c, 70, 900, 100, 400, PLUM, roof=1)
        tower(c, 640, 900, 110, 460, PLUM)

    magician = Figure(
        (366, 392),
        (360, 648),
        Face(SKIN_BROWN, "bob", mood="stern", jaw=0.75, beard="short", hat="circlet", accent=AQUA),
        Dress(
            WHITE, "short", length=1, collar=GOLD, belt=JADE, cloak=EMBER, apron=NIGHT, wind=-0.15
        ),
        (
            Arm((196, 204), "grip", -30, elbow=(208, 346)),
            Arm((594, 668), "point", 58, elbow=(506, 556)),
        ),
        view="front",
        shrug=9,
        arch=-5,
    )
    drape(
        c,
        [(300, 400), (220, 560), (150, 760), (110, 980)],
        [(430, 410), (500, 560), (560, 780), (600, 980)],
        dark(EMBER, 0.25),
        folds=9,
    )
    magician.draw(c)
    ends = polar((196, 204), -34, -30), polar((196, 204), 160, -30)
    c.glow(*ends[1], 120, WHITE, 0.9)
    c.paint(line(*ends).buffer(5.5), BONE)
    c.paint(star(*ends[1], 34, 14, 2, -30) | circle(*ends[0], 9), FOAM)
    magician.draw_hands(c, 0)
    lemniscate(c, 372, 218, 66)

    c.paint(
        rect(120, 846, 580, 1090),
        NIGHT,
        decor=[(spokes(350, 1060, 60, 300, 18, 180, 360), GOLD), (ring(350, 1060, 40, 60), GOLD)],
    )
    c.paint(poly((140, 738), (560, 738), (630, 832), (70, 832)), SAND, depth=5)
    frieze(c, 70, 832, 630, 874, DEEP)
    for x in (176, 496):
        shadow(c, x, 772, 46)
    cup(c, 176, 772, 140)
    pentacle(c, 496, 718, 56)
    wand(c, (240, 764), (390, 760), width=10, fire=0.8)
    sword(c, (216, 804), (520, 808), width=12)
    _garden(c)


def _orrery(c: Canvas) -> None:
    c.fill(ring(366, 380, 246, 292), NIGHT, 0.55)
    c.stroke(rings(366, 380, 130, 238, 246, 292, 300), PALE, 2)
    c.stroke(spokes(366, 380, 246, 292, 12), PALE, 2)
    c.stroke(spokes(366, 380, 130, 238, 72), PALE, 1.2, 0.45)
    for i in range(12):
        x, y = polar((366, 380), 269, i * 30 + 15)
        c.fill(
            star(x, y, 16, 5, 4 + i % 3)
            if i % 2
            else circle(x, y, 13) - circle(x + i - 5, y - 4, 10),
            PALE,
        )
    c.fill(circle(366, 330, 96), PALE, 0.55)


def _garden(c: Canvas) -> None:
    for side in (-1, 1):
        with c.at(350, 0, flip=side < 0):
            reeds(c, 250, 1090, 250, JADE, side)
            sprig(c, curve((330, 1000), (250, 1040), (110, 1060)), 36, PINE)
            for x, y in ((280, 900), (206, 944)):
                flower(c, x, y, 38, WHITE, petals=6)
            for x, y, radius in ((286, 1004, 32), (216, 1040, 28), (140, 1050, 22)):
                rose(c, x, y, radius)
