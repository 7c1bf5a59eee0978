"""IX, The Hermit."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, radial
from mvm_desktop.kit.colours import (
    AMBER,
    DEEP,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    OCHRE,
    PALE,
    SEA,
    SKIN_OLIVE,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WHITE,
    mix,
)
from mvm_desktop.kit.land import mountains, rock, shadow
from mvm_desktop.kit.patterns import scatter
from mvm_desktop.kit.shapes import both, path, poly, rect, ribbon, ring, star
from mvm_desktop.kit.sky import cloudbank, halo, rays, sky, stars

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "An old man in a grey hooded cloak stands on a snowy peak at night, leaning on a staff and "
    "holding out a lantern with a six-pointed star in it. The lights of a city glimmer far "
    "below the clouds."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -160, PALE
    sky(c, INK, NIGHT, DEEP, SEA, bottom=900)
    stars(c, rect(30, 30, 670, 760), 130, 3)
    mountains(c, 980, SLATE, (60, 720), (660, 660), (250, 790), haze=DEEP, snow=STEEL)
    cloudbank(c, 950, SLATE, NIGHT, 40, 2)
    c.glow(130, 1020, 150, AMBER, 0.6)
    city(c, 40, 230, 1050, 100, NIGHT, lit=AMBER, seed=5)
    halo(c, 168, 430, 300, PALE, 5, 0.07)
    rays(c, 168, 430, PALE, 12, 0.4, 620)
    peak = rock(
        c,
        STORM,
        (190, 1090),
        (246, 1010),
        (270, 964),
        (420, 952),
        (560, 972),
        (690, 1040),
        (690, 1090),
    )
    c.paint(
        peak
        & path(
            "M200 900 L700 900 700 1060 600 1020 560 1050 500 1006 440 1046 390 1004 320 "
            "1030 296 996 240 1016"
        ),
        mix(FOAM, STEEL),
        depth=8,
    )

    hermit = Figure(
        (404, 368),
        (440, 600),
        Face(
            SKIN_OLIVE,
            "short",
            WHITE,
            "long",
            eyes="down",
            jaw=1,
            nose=1,
            old=True,
            hat="hood",
            hat_colour=SLATE,
            accent=STEEL,
            wind=0.3,
        ),
        Dress(SLATE, "wide", length=0.9, flare=1.5, trim=STEEL, belt=UMBER, cloak=STORM, wind=0.45),
        (Arm((304, 560), "grip", -92), Arm((170, 322), "grip", -110, elbow=(262, 428))),
        (Leg((486, 952)), Leg((390, 946))),
        facing=-1,
        nod=8,
        arch=-12,
    )
    c.glow(168, 432, 170, PALE, 0.85)
    shadow(c, 410, 978, 110)
    hermit.draw(c)
    c.paint(
        ribbon((318, 976, 10), (308, 700, 12), (300, 420, 13), (288, 330, 14), (296, 250, 18)),
        OCHRE,
    )
    c.paint(ring(168, 334, 17, 23), GOLD)
    hermit.draw_hands(c)
    with c.at(168, 432):
        glass = both(poly((0, -44), (36, -44), (48, 0), (34, 50), (0, 50)))
        c.flat(glass, radial(0, 0, 60, WHITE, PALE, AMBER), UMBER, 3.5)
        c.paint(
            both(path("M0 -80 L8 -78 C12 -62 32 -58 44 -42 L0 -42 M0 48 L40 48 30 62 8 66 0 80")),
            GOLD,
        )
        c.flat(star(0, 2, 32, 18.5, 6), WHITE, OCHRE, 2.2)
    c.dots(scatter(rect(30, 200, 670, 1070), 70, 9), WHITE, 3.5, 0.6)
