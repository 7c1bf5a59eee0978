"""0, The Fool."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    JADE,
    LEAF,
    LILAC,
    OCHRE,
    PALE,
    PEACH,
    ROSE,
    SAND,
    SEA,
    SKIN_OLIVE,
    SKY,
    UMBER,
    WHITE,
    WINE,
    mix,
)
from mvm_desktop.kit.land import flower, grass, mountains, rock, rose, shadow, sprig
from mvm_desktop.kit.patterns import sparkles, spots
from mvm_desktop.kit.shapes import blob, circle, curve, ellipse, leaf, path, ribbon, trace
from mvm_desktop.kit.sky import birds, cloud, rays, sky, streak, sun
from mvm_desktop.kit.water import sea

from ..beasts import butterfly
from ..people.cloth import streamer
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .animals import bounding_dog

DESCRIPTION = (
    "A youth in a starry tunic steps off a cliff with his face to the morning sun, a white "
    "rose in one hand and a bundle over his shoulder. A white dog leaps at his heels, and "
    "Atlantis lies far below on the sea."
)


def draw(c: Canvas) -> None:
    c.light = -50
    sky(c, SEA, AQUA, PALE, PEACH, bottom=800)
    rays(c, 560, 170, WHITE, 20, 0.4)
    sun(c, 560, 170, 66, BONE)
    streak(c, 570, 560, 250, WHITE)
    cloud(c, 130, 640, 330, WHITE, PEACH, 2)
    mountains(c, 830, mix(LILAC, SKY), (650, 660), (420, 720), (530, 690), haze=PEACH, snow=WHITE)
    sea(c, 826, mix(AQUA, PALE), SEA, sun=560)
    for radius in (210, 165):
        c.stroke(ellipse(560, 968, radius, radius * 0.24), SAND, 9)
    c.fill(ellipse(560, 968, 122, 26), JADE)
    city(c, 460, 660, 970, 130, BONE, lit=OCHRE, haze=ROSE, seed=4)
    birds(c, (600, 640, 44), (646, 610, 30), (560, 662, 24), colour=DEEP)
    cloud(c, 400, 1080, 300, WHITE, SKY, 5)

    rock(
        c,
        mix(OCHRE, EMBER, 0.4),
        (10, 850),
        (150, 866),
        (300, 868),
        (398, 862),
        (372, 906),
        (318, 934),
        (300, 990),
        (240, 1024),
        (222, 1090),
        (10, 1090),
        seed=3,
    )
    turf = path("M10 846 L150 862 398 858 388 876 C320 892 280 880 220 900 C150 890 90 912 10 900")
    c.paint(turf, LEAF, depth=8)
    grass(c, turf, JADE, 16)
    shadow(c, 290, 872, 60)
    for x, y in ((56, 884), (196, 886), (100, 896)):
        flower(c, x, y, 14)

    youth = Figure(
        (318, 322),
        (326, 536),
        Face(
            SKIN_OLIVE,
            "curls",
            UMBER,
            mood="smile",
            jaw=0.35,
            nose=-0.5,
            gaze=(0.6, -0.6),
            hat="cap",
            hat_colour=EMBER,
            accent=GOLD,
        ),
        Dress(
            DEEP,
            "wide",
            length=0.33,
            pattern=sparkles,
            shoes="boots",
            belt=CORAL,
            wind=1.2,
        ),
        (Arm((196, 308), "grip", 8, elbow=(186, 432)), Arm((566, 372), "pinch", -30)),
        (Leg((276, 846)), Leg((492, 782), tilt=12)),
        build="slim",
        nod=-15,
        arch=10,
        shrug=4,
    )
    streamer(c, CORAL, (296, 462, 14), (236, 512, 34), (160, 520, 28), (104, 560, 34), (44, 556, 0))
    _bundle(c)
    with c.at(*youth.head):
        c.paint(
            ribbon((-26, -40, 4), (-58, -84, 22), (-104, -96, 20), (-140, -76, 0)),
            BONE,
            decor=[(curve((-26, -40), (-58, -84), (-104, -96), (-136, -78)), GOLD)],
        )
    youth.draw(c)
    c.paint(ribbon((170, 304, 9), (222, 312, 9), caps=False), UMBER, ink=None)
    sprig(c, curve((560, 392), (568, 360), (580, 330)), 16)
    youth.draw_hands(c)
    rose(c, 583, 316, 24, WHITE)
    butterfly(c, 622, 440, 0.9, 20, CORAL)
    shadow(c, 124, 868, 44)
    with c.at(172, 842, 0.82, -22):
        bounding_dog(
            c, WHITE, (((62, -68), (96, -62), (100, -44)), ((76, -84), (108, -84), (116, -68))), -10
        )


def _bundle(c: Canvas) -> None:
    c.paint(ribbon((300, 323, 9), (76, 291, 8)), UMBER)
    with c.at(-54, 10):
        _sack(c)


def _sack(c: Canvas) -> None:
    sack = blob((156, 290), (190, 330), (186, 380), (136, 392), (104, 356), (126, 316))
    folds = trace("M156 292 Q124 340 132 386 M156 292 Q176 340 164 388")
    c.paint(sack, EMBER, decor=[(spots(sack, 15), PALE), (folds, WINE)])
    c.paint(
        leaf((158, 286), (190, 258), 16) | leaf((158, 286), (160, 250), 14) | circle(158, 286, 10),
        EMBER,
    )
