"""Three of Cups."""

from mvm_desktop.kit.buildings import tower, ziggurat
from mvm_desktop.kit.canvas import Canvas, fade, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    EMBER,
    FOAM,
    INK,
    JADE,
    LEAF,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    ROSE,
    SAND,
    SEA,
    SKIN_DARK,
    SKIN_OLIVE,
    SKIN_PALE,
    UMBER,
    VIOLET,
    WHITE,
    dark,
    mix,
)
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.patterns import lattice, scatter
from mvm_desktop.kit.props import cup
from mvm_desktop.kit.shapes import (
    along,
    circle,
    ellipse,
    lines,
    move,
    rect,
    ribbon,
    star,
    steps,
    trace,
    union,
)
from mvm_desktop.kit.sky import halo, moon, sky, stars
from mvm_desktop.kit.water import sea

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "Three women dance arm in arm at the edge of the glowing night surf, lifting three cups "
    "together against the full moon. Grapes, melons and pomegranates are heaped on the sand, "
    "and the city is lit for a festival."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -85, FOAM
    sky(c, NIGHT, PLUM, VIOLET, ROSE, bottom=720)
    stars(c, rect(30, 30, 670, 480), 30, 3)
    halo(c, 362, 290, 320, LILAC, 3)
    moon(c, 362, 280, 190)
    tower(c, 636, 706, 70, 150, PLUM, roof=1)
    ziggurat(c, 60, 706, 240, 150, PLUM)
    _lanterns(c)
    _beach(c)
    _dancers(c)
    _harvest(c)


def _beach(c: Canvas) -> None:
    sea(c, 704, SEA, AQUA, sun=366, bottom=900)
    c.fill(rect(0, 860, 700, 1080), vertical(860, 1080, mix(SAND, LILAC), dark(VIOLET, 0.1)))
    for y, colour in ((900, AQUA), (846, mix(AQUA, SEA, 0.4))):
        lobes = union(ellipse(x + y % 70, y + x % 3 * 9, 80, 30) for x in range(-60, 760, 116))
        wash = lobes | rect(0, y - 60, 700, y + 10)
        c.fill(wash, fade((0, y + 20), (0, y - 60), colour))
        c.fill(wash - move(wash, 0, -7), FOAM)
    c.dots(scatter(rect(30, 780, 670, 930), 30), WHITE, 3, 0.8)


def _dancers(c: Canvas) -> None:
    left = Figure(
        (176, 500),
        (206, 680),
        Face(SKIN_PALE, "long", EMBER, mood="joy", jaw=0, hat="wreath", wind=1, gaze=(0.5, -0.6)),
        Dress(WHITE, length=0.8, flare=2, trim=AQUA, belt=SEA, wind=1.1, shoes="bare"),
        (Arm((170, 340), "grip", -80, elbow=(88, 430)), Arm((346, 640), elbow=(262, 606))),
        (Leg((128, 900), (200, 820), tilt=70), Leg((232, 942), tilt=20)),
        build="woman",
        nod=-14,
        arch=12,
    )
    right = Figure(
        (540, 500),
        (506, 684),
        Face(
            SKIN_DARK,
            "braids",
            wind=1.2,
            mood="joy",
            eyes="closed",
            jaw=0.1,
            hat="circlet",
            earring=True,
        ),
        Dress(AMBER, length=0.78, flare=2, trim=EMBER, belt=EMBER, wind=1.1, shoes="bare"),
        (Arm((548, 340), "grip", -100, elbow=(630, 430)), Arm((360, 644), elbow=(452, 608))),
        (Leg((580, 912), (516, 826), tilt=65), Leg((480, 950), tilt=20)),
        build="woman",
        facing=-1,
        nod=-14,
        arch=12,
    )
    middle = Figure(
        (358, 492),
        (346, 692),
        Face(SKIN_OLIVE, "bun", mood="smile", jaw=0, earring=True, hat="circlet"),
        Dress(CORAL, length=0.88, flare=2.6, trim=PALE, belt=PLUM, wind=-0.5, shoes="bare"),
        (
            Arm((322, 694), "rest", 58, elbow=(258, 596)),
            Arm((366, 318), "grip", -90, elbow=(444, 410)),
        ),
        (Leg((336, 988), foot="left"), Leg((410, 968), tilt=50)),
        build="woman",
        view="front",
        look="quarter",
        look_facing=-1,
        nod=-10,
        arch=-8,
        shrug=-8,
    )
    for x, y in ((240, 976), (470, 984), (352, 1014)):
        shadow(c, x, y, 70)
    for dancer, foot, tilt in (
        (left, (166, 372), 10),
        (right, (552, 372), -10),
        (middle, (366, 350), 0),
    ):
        cup(c, *foot, 108, tilt, drink=EMBER)
        dancer.draw(c)


def _harvest(c: Canvas) -> None:

    for x, y, radius, colour in ((150, 1034, 44, LEAF), (76, 1036, 60, AMBER)):
        ribs = lines(ellipse(x, y, radius * u, radius * 0.78).boundary for u in (0.25, 0.65))
        c.paint(ribbon((x, y - radius * 0.7, 10), (x + 8, y - radius, 6)), PINE)
        c.paint(ellipse(x, y, radius, radius * 0.78), colour, decor=[(ribs, dark(colour))])
    for x, y in ((214, 1054), (566, 1018), (604, 1008), (640, 1016)):
        c.paint(circle(x, y, 21) | star(x + 5, y - 22, 9, 4), EMBER)
    basket = rect(530, 1024, 690, 1090, 10)
    c.paint(basket, OCHRE, decor=[(lattice(basket, 14), UMBER)])
    for x, y in ((140, 1046), (540, 1016)):
        c.flat(star(x - 8, y - 10, 24, 16, 5), JADE)
        for row in (3, 2, 1, 0):
            grapes = [(x + n * 13 - (3 - row) * 6.5, y + row * 12) for n in range(4 - row)]
            c.dots(grapes, INK, 17)
            c.dots(grapes, LILAC, 14)


def _lanterns(c: Canvas) -> None:
    for string in (trace("M140 130 Q240 110 290 10"), trace("M480 10 Q560 190 690 230")):
        c.stroke(string, LILAC, 1.6)
        for t in steps(0.22, 0.78, 3):
            x, y = along(string, t)
            c.glow(x, y + 16, 40, AMBER, 0.7)
            c.flat(star(x, y + 17, 17, 11, 2), PALE, EMBER)
