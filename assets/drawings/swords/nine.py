"""The Nine of Swords."""

import math
from itertools import product

from shapely.affinity import skew

from mvm_desktop.kit.buildings import city, frieze, gateway
from mvm_desktop.kit.canvas import CARD, Canvas, fade, radial
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PLUM,
    SAND,
    SEA,
    SKIN_COPPER,
    SKY,
    SLATE,
    STEEL,
    UMBER,
    VIOLET,
    WHITE,
    dark,
    mix,
)
from mvm_desktop.kit.land import rose
from mvm_desktop.kit.patterns import bricks
from mvm_desktop.kit.props import sword
from mvm_desktop.kit.shapes import (
    Point,
    blob,
    curve,
    lines,
    move,
    path,
    poly,
    rect,
    star,
    steps,
    trace,
)
from mvm_desktop.kit.sky import fan
from mvm_desktop.kit.water import great_wave

from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face

DESCRIPTION = (
    "A woman starts up in bed with her face in her hands. Nine swords are racked across the "
    "dark wall above her. Her quilt of roses and stars rises at her feet into the wave of her "
    "nightmare, and curls over a tiny city on her knees."
)


def draw(c: Canvas) -> None:
    c.light = -30
    c.rim = FOAM
    c.fill(CARD, radial(330, 700, 720, mix(PLUM, DEEP), dark(NIGHT, 0.3), INK))
    _moonlight(c)
    _rack(c)
    _headboard(c)
    _dreamer(c)
    _quilt(c)
    _bedstead(c)


def _rack(c: Canvas) -> None:
    for x in (330, 560):
        c.paint(rect(x - 9, 20, x + 9, 500), dark(PLUM, 0.3), rim=0.15)
    for i, y in enumerate(steps(72, 464, 9)):
        for x in (330, 560):
            c.flat(rect(x - 6, y - 4, x + 6, y + 15, 3), OCHRE)
        start = 190 + i % 2 * 62
        sword(c, (start, y), (start + 406, y), width=17)


def _headboard(c: Canvas) -> None:
    with c.tint(NIGHT, 0.5):
        fan(c, 30, 870, 330, PLUM, VIOLET, 6, 262, 360)
    c.paint(blob((20, 770), (90, 776), (150, 850), (130, 900), (20, 900)), mix(STEEL, LILAC))


def _dreamer(c: Canvas) -> None:
    dreamer = Figure(
        (200, 664),
        (166, 900),
        Face(
            SKIN_COPPER,
            "long",
            mix(WHITE, SLATE, 0.55),
            mood="cry",
            eyes="closed",
            jaw=0.05,
            wind=0.15,
        ),
        Dress(WHITE, "short", length=0.2, trim=LILAC, belt=None),
        (
            Arm((214, 606), "flat", -74, elbow=(174, 778), flip=True),
            Arm((246, 608), "flat", -92, elbow=(284, 781), behind=False, flip=True),
        ),
        build="woman",
        nod=14,
        arch=-8,
        shrug=2,
    )
    with c.clip(rect(0, 0, 340, 900)):
        dreamer.draw(c)


def _quilt(c: Canvas) -> None:
    c.glow(450, 770, 150, AMBER, 0.55)
    great_wave(c, 568, 900, 350, flip=True)
    city(c, 376, 516, 842, 124, PALE, lit=EMBER, haze=AMBER, seed=4)
    quilt = path(
        "M20 900 C90 870 170 880 230 856 C300 826 340 812 410 816 C490 820 540 870 700 830 "
        "L700 1004 C560 1030 480 990 360 1010 C240 1026 120 996 20 1012"
    )
    c.flat(quilt, DEEP)
    with c.clip(quilt):
        _patches(c)
    c.fill(quilt, fade((700, 0), (400, 0), dark(SEA, 0.45)))
    c.stroke(
        lines(move(trace("M470 826 C540 846 600 860 700 830"), 0, d) for d in steps(0, 150, 8)),
        AQUA,
        1.4,
        0.5,
    )
    c.shade(quilt - move(quilt, 0, -26))
    c.stroke(quilt, INK, 2.2)


def _patches(c: Canvas) -> None:
    def corner(column: float, row: float) -> Point:
        x = column * 66
        return x + row * 6, 790 + row * 58 + 30 * math.cos(x / 125) * (1 - row / 5)

    for column, row in product(range(10), range(4)):
        patch = poly(*(corner(column + u, row + v) for u, v in ((0, 0), (1, 0), (1, 1), (0, 1))))
        x, y = corner(column + 0.5, row + 0.5)
        if (column + row) % 2:
            c.flat(patch, mix(GOLD, SAND), NIGHT)
            rose(c, x, y, 17, EMBER)
        else:
            c.flat(patch, SEA, NIGHT)
            c.fill(star(x, y, 17, 5, 6), FOAM)


def _bedstead(c: Canvas) -> None:
    hem = curve((20, 1012), (130, 1006), (300, 1016), (470, 1004), (600, 1014), (700, 1004))
    with c.clip(poly(*hem.coords, (700, 1090), (20, 1090))):
        frieze(c, 10, 990, 700, 1070, dark(UMBER, 0.3), OCHRE)
    c.flat(hem.buffer(5), GOLD)


def _moonlight(c: Canvas) -> None:
    """The shape of an unseen window, thrown aslant on the wall."""
    c.stroke(bricks(rect(0, 20, 700, 860), 70), DEEP, 1.4, 0.4)
    panes = gateway(0, 0, 330, 640) - rect(-7, -700, 7, 0) - rect(-200, -330, 200, -316)
    c.fill(move(skew(panes, -18, -8, origin=(0, 0)), 290, 730), fade((0, 60), (0, 800), SKY), 0.36)
