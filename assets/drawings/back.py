"""The back of the cards, which is the same upside down."""

from mvm_desktop.kit.canvas import CARD, Canvas, radial
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    OCHRE,
    PALE,
    SEA,
)
from mvm_desktop.kit.patterns import hatch, rings, scales, spokes, teeth
from mvm_desktop.kit.shapes import (
    arc,
    both,
    circle,
    line,
    lines,
    path,
    place,
    polar,
    poly,
    rect,
    star,
    steps,
    union,
    wedge,
)
from mvm_desktop.kit.sky import faceted_star

DESCRIPTION = (
    "The ringed harbours of Atlantis in gold on night blue, with a ziggurat before the sun, a "
    "fan of rays and a row of waves repeated above and below."
)


def draw(c: Canvas) -> None:
    c.fill(CARD, INK)
    field = rect(34, 34, 666, 1166)
    c.fill(field, radial(350, 600, 660, SEA, DEEP, NIGHT, INK))
    for angle in (0, 180):
        with c.at(350, 600, 1, angle), c.clip(rect(-316, -566, 316, 0.5)):
            _half(c)
    c.stroke(rect(14, 14, 686, 1186), GOLD, 1.6)
    c.stroke(field, GOLD, 4)
    with c.at(350, 600):
        medallion(c)


def medallion(c: Canvas) -> None:
    """The city's rings from above, 420 across."""
    c.flat(circle(0, 0, 210), INK, GOLD, 4)
    crest = path(
        "M-22 12 C-6 12 -6 -12 10 -12 C20 -12 22 -2 16 2 C14 -4 6 -2 8 4 C10 10 16 12 24 "
        "12 L24 16 -22 16"
    )
    c.fill(union(place(crest, *polar((0, 0), 184, a), 1, a + 90) for a in range(0, 360, 12)), AQUA)
    for radius, colour in (
        (168, GOLD),
        (154, SEA),
        (126, GOLD),
        (114, DEEP),
        (88, GOLD),
        (78, EMBER),
    ):
        c.flat(circle(0, 0, radius), colour, width=1.5)
    c.dots([polar((0, 0), 140, a) for a in range(0, 360, 9)], FOAM, 5)
    c.fill(star(0, 0, 204, 40, 4) | star(0, 0, 124, 46, 4, 45), INK)
    faceted_star(c, 0, 0, 190, 8, PALE, OCHRE)
    c.flat(circle(0, 0, 17), AQUA, INK, 3)


def _half(c: Canvas) -> None:
    c.stroke(scales(rect(-340, -190, 340, 0), 48), AQUA, 1.4, 0.3)
    c.fill(union(wedge(0, 0, 700, a - 1.5, a + 1.5) for a in steps(222, 318, 17)), AQUA, 0.16)
    c.flat(circle(0, -316, 150), radial(0, -316, 150, AMBER, CORAL, EMBER), GOLD, 3)
    c.stroke(lines([rings(0, -316, 160), spokes(0, -316, 168, 196, 36, 180, 360)]), GOLD, 2)
    for tier in range(8, -1, -1):
        half, top = 262 - tier * 29, -136 - tier * 40
        c.flat(
            poly((-half, top + 40), (8 - half, top), (half - 8, top), (half, top + 40)),
            NIGHT,
            GOLD,
            2.4,
        )
        c.fill(teeth(line((14 - half, top + 22), (half - 14, top + 22)), 13), SEA)
    stair = both(poly((0, -456), (12, -456), (44, -200), (0, -200)))
    c.paint(stair, GOLD, shade=0, rim=0, decor=[(hatch(stair, 10, 0), NIGHT)])
    faceted_star(c, 0, -512, 40, 8, PALE, OCHRE)
    for y, colour in ((-112, DEEP), (-84, SEA), (-48, DEEP), (-12, SEA)):
        for x in steps(-360, 360, 11):
            at = x + (36 if colour == SEA else 0)
            c.flat(circle(at, y + 20, 37) & rect(-400, -200, 400, 0.5), colour, GOLD, 1.6)
            c.stroke(lines(arc(at, y + 20, r, 180, 360) for r in (26, 15)), AQUA, 1.4)
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            c.flat(wedge(316, -566, 96, 90, 180), NIGHT, GOLD, 2.4)
            c.stroke(
                lines([spokes(316, -566, 26, 84, 6, 90, 180), rings(316, -566, 26, 84)]), GOLD, 1.6
            )
            c.fill(star(252, -400, 20, 5, 4) | star(272, -280, 12, 3, 4), PALE)
