"""XIV, Temperance."""

from mvm_desktop.kit.canvas import CARD, Canvas, radial
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    JADE,
    LEAF,
    LILAC,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    ROSE,
    SEA,
    SKIN_BROWN,
    SKY,
    SLATE,
    VIOLET,
    WHITE,
    WINE,
    mix,
)
from mvm_desktop.kit.land import hill, mountains, reeds, rock
from mvm_desktop.kit.props import cup, wing
from mvm_desktop.kit.shapes import (
    arc,
    blob,
    both,
    circle,
    ellipse,
    leaf,
    line,
    poly,
    rect,
    ribbon,
    ring,
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import rays, sky
from mvm_desktop.kit.water import sea, splash

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "An angel with rose-coloured wings pours water from one cup to another, with one foot in a "
    "pool and one on the bank. Irises grow beside them, and a path leads to a crown of light "
    "between two mountains."
)


def draw(c: Canvas) -> None:
    c.light = -140
    sky(c, VIOLET, LILAC, PEACH, PALE, bottom=760)
    for i, colour in enumerate((CORAL, AMBER, PALE, AQUA, SKY)):
        c.fill(ring(360, 520, 420 - i * 16, 436 - i * 16) & rect(0, 0, 700, 800), colour, 0.45)
    rays(c, 116, 690, WHITE, 14, 0.8, 180)
    c.glow(116, 690, 90)
    c.flat(
        poly((92, 704), (84, 668), (104, 684), (116, 658), (128, 684), (148, 668), (140, 704)),
        PALE,
        OCHRE,
    )
    mountains(c, 830, VIOLET, (40, 690), (196, 700), (620, 660), haze=PEACH)
    hill(c, LEAF, (0, 810), (300, 826), (700, 800), furrows=3)
    c.fill(ribbon((116, 810, 3), (150, 836, 12), (90, 870, 22), (180, 930, 44)), PALE)
    pool = blob((-40, 930), (180, 912), (380, 940), (440, 1020), (520, 1120), (-40, 1120))
    with c.clip(pool):
        sea(c, 900, AQUA, DEEP, sun=116)
    c.stroke(pool, FOAM, 3)
    rock(c, SLATE, (384, 1000), (400, 964), (500, 958), (540, 1010), (470, 1040))

    wing(c, 378, 430, 300, 8, colour=ROSE, tips=WINE)
    wing(c, 326, 430, 300, -8, flip=True, colour=ROSE, tips=WINE)
    c.flat(circle(356, 276, 86), radial(356, 276, 86, WHITE, PALE), GOLD, 3)
    angel = Figure(
        (352, 368),
        (340, 614),
        Face(
            SKIN_BROWN,
            "long",
            PLUM,
            eyes="down",
            mood="smile",
            jaw=0.25,
            hat="circlet",
            accent=AMBER,
            wind=0.2,
        ),
        Dress(mix(FOAM, WHITE), "short", length=0.86, flare=1.6, belt=SEA, shoes="bare", wind=0.5),
        (
            Arm((404, 624), "grip", -84, elbow=(284, 552)),
            Arm((536, 424), "grip", -146, elbow=(480, 540)),
        ),
        (Leg((312, 984), tilt=40), Leg((420, 938))),
        build="slim",
        nod=12,
        arch=8,
        shrug=5,
    )
    c.stroke(union(ellipse(332, 1020, r, r * 0.22).boundary for r in (44, 70, 96)), FOAM, 2, 0.8)
    with c.clip(CARD - rect(280, 1020, 390, 1090)):
        angel.draw(c)
    c.fill(taper(arc(332, 1016, 24, 10, 170, 6), 3), WHITE)
    c.paint(poly((358, 414), (378, 450), (338, 450)), AMBER)
    cup(c, 404, 656, 108)
    cup(c, 560, 441, 116, -56)
    water = ribbon((452, 398, 16), (424, 440, 17), (408, 500, 14), (404, 556, 14))
    gleam = taper(trace("M448 402 Q410 450 404 552"), 5)
    c.paint(water, AQUA, ink=SEA, shade=0, decor=[(gleam, WHITE)])
    splash(c, 404, 556, 20, WHITE)
    angel.draw_hands(c)

    for x, y, height in ((640, 1040, 280), (574, 1090, 250)):
        reeds(c, x, y, height, JADE, x)
        _iris(c, x - 10, y - height)


def _iris(c: Canvas, x: float, y: float) -> None:
    c.stroke(line((x, y), (x + 10, y + 200)), PINE, 4)
    with c.at(x, y):
        c.paint(both(ribbon((0, 0, 6), (22, -4, 20), (36, 20, 18), (34, 36, 0))), GOLD, width=1.5)
        c.paint(leaf((0, 2), (0, -52), 26), PALE, width=1.5)
        c.paint(leaf((0, 0), (0, 44), 22), AMBER, width=1.5)
