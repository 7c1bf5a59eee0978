"""VII, The Chariot."""

from ..kit.beasts import serpent
from ..kit.buildings import city
from ..kit.canvas import Canvas
from ..kit.cloth import drape
from ..kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    PALE,
    SAND,
    SEA,
    SKIN_BLUE,
    SLATE,
    STORM,
    UMBER,
    WHITE,
    mix,
)
from ..kit.figures import Arm, Dress, Figure
from ..kit.heads import Face
from ..kit.patterns import sparkles, spokes
from ..kit.shapes import (
    both,
    circle,
    curve,
    ellipse,
    leaf,
    path,
    rect,
    ribbon,
    ring,
    scale,
    steps,
    union,
)
from ..kit.sky import faceted_star, rays, sky, stars
from ..kit.water import sea, splash, waves

DESCRIPTION = (
    "A blue woman in gold armour drives a winged chariot straight out of the city gate, under "
    "a canopy of stars. A black sea serpent and a white one rear from the surf in its harness."
)


def draw(c: Canvas) -> None:
    c.light = -120
    sky(c, SEA, AQUA, PALE, bottom=620)
    rays(c, 350, 620, WHITE, 22, 0.4, 700, 180, 360)
    city(c, -30, 220, 690, 330, SAND, lit=WHITE, haze=AQUA, seed=2)
    city(c, 480, 730, 690, 380, SAND, lit=WHITE, haze=AQUA, seed=7)
    sea(c, 688, AQUA, DEEP)
    veil = drape(
        c, [(220, 150), (224, 400), (216, 660)], [(480, 150), (476, 400), (484, 660)], NIGHT
    )
    stars(c, veil, 40)
    for x in (196, 504):
        c.paint(rect(x - 7, 140, x + 7, 680), GOLD)
    canopy = union(
        [
            path("M172 150 C200 50 500 50 528 150"),
            *(ellipse(x, 150, 30, 26) for x in steps(202, 498, 6)),
        ]
    )
    c.paint(
        canopy,
        DEEP,
        depth=8,
        decor=[(sparkles(canopy, 22), PALE), (canopy - canopy.buffer(-5), GOLD)],
    )
    faceted_star(c, 350, 70, 38)

    driver = Figure(
        (350, 366),
        (350, 622),
        Face(SKIN_BLUE, "bob", mood="stern", jaw=0.25, iris=GOLD, hat="winged", accent=EMBER),
        Dress(EMBER, "short", armour=GOLD, belt=EMBER),
        (
            Arm((140, 566), "grip", -110, elbow=(244, 526)),
            Arm((560, 566), "grip", -70, elbow=(456, 526)),
        ),
        view="front",
        build="woman",
    )
    driver.draw(c)
    for x in (150, 550):
        tyre = ellipse(x, 800, 40, 124)
        c.paint(
            tyre,
            GOLD,
            decor=[
                (ellipse(x, 800, 24, 104), UMBER),
                (scale(spokes(x, 800, 0, 104, 12), 0.24, 1, (x, 800)), PALE),
            ],
        )
    car = both(path("M350 640 C290 640 220 630 172 606 L190 850 Q260 930 350 940"), 350)
    c.paint(
        car,
        BONE,
        depth=16,
        decor=[(spokes(350, 960, 40, 400, 16, 215, 325), SAND), (car - car.buffer(-16), GOLD)],
    )
    for flip in (False, True):
        with c.at(350, 706, flip=flip):
            for i in range(5):
                c.paint(
                    leaf((10, i * 4), (150 - i * 18, -26 + i * 20), 22, 5),
                    (DEEP, SEA)[i % 2],
                    width=1.5,
                    rim=0.3,
                )
    c.paint(circle(350, 712, 30), CORAL, decor=[(ring(350, 712, 23, 31), GOLD)])
    waves(c, 930, 110, AQUA, WHITE)

    for flip, colour, belly, fin in (
        (True, mix(INK, STORM, 0.6), SLATE, GOLD),
        (False, WHITE, PALE, CORAL),
    ):
        with c.at(350, 0, flip=flip):
            serpent(
                c,
                (90, 1100, 110),
                (170, 990, 104),
                (150, 880, 84),
                (140, 800, 68),
                (176, 756, 60),
                (206, 756, 56),
                colour=colour,
                belly=belly,
                fin=fin,
            )
            c.paint(ribbon((104, 858, 18), (146, 862, 18), (188, 846, 18)), EMBER)
            c.paint(
                curve((218, 536), (206, 590), (200, 690), (222, 764)).buffer(3.5), EMBER, width=1.4
            )
            c.dots([(222, 764), (146, 862)], GOLD, 14)
    driver.draw_hands(c)
    splash(c, 350, 1030, 130, WHITE)
    waves(c, 1050, 140, SEA, WHITE, shift=20)
