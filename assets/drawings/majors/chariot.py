"""VII, The Chariot."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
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
    STEEL,
    STORM,
    UMBER,
    WHITE,
    WINE,
    mix,
)
from mvm_desktop.kit.patterns import scales, sparkles, spokes, teeth
from mvm_desktop.kit.shapes import (
    along,
    both,
    circle,
    curve,
    ellipse,
    leaf,
    line,
    path,
    place,
    polar,
    poly,
    rect,
    ribbon,
    ring,
    scale,
    slope,
    steps,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import faceted_star, rays, sky, stars
from mvm_desktop.kit.water import sea, splash, waves

from ..beasts import beast_eye
from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face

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
            Arm((126, 570), "grip", -110, elbow=(250, 520)),
            Arm((574, 570), "grip", -70, elbow=(450, 520)),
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
            _steed(c, colour, belly, fin)
    driver.draw_hands(c)
    splash(c, 350, 1030, 130, WHITE)
    waves(c, 1050, 140, SEA, WHITE, shift=20)


def _steed(c: Canvas, colour: str, belly: str, fin: str) -> None:
    """Neck, skull and jaw are one outline."""
    knots = (
        (110, 1100, 112),
        (176, 1000, 100),
        (152, 904, 80),
        (118, 826, 66),
        (132, 772, 60),
        (172, 760, 56),
    )
    neck, spine = ribbon(*knots), curve(*(k[:2] for k in knots))
    head = (172, 762, 1.3, 14)
    skull = path(
        "M-12 -20 C6 -30 26 -30 38 -20 C54 -14 76 -16 84 -6 L82 4 24 6 74 26 C72 36 30 36 "
        "6 24 L-12 18"
    )
    for t in steps(0.3, 0.98, 10):
        root = along(spine, t)
        c.flat(leaf(root, polar(root, 84 - t * 22, slope(spine, t) - 120), 30), fin, width=1.4)
    with c.at(*head):
        c.flat(poly((16, 0), (76, 2), (66, 26), (16, 12)), WINE)
        c.flat(teeth(line((78, 7), (34, 8)), 8) | teeth(line((38, 9), (70, 21)), 7), BONE, width=1)
    body = weld(neck | place(skull, *head), 4)
    throat = ribbon(
        (166, 1100, 50),
        (222, 1000, 50),
        (190, 896, 38),
        (150, 826, 28),
        (170, 794, 22),
        (252, 822, 14),
    )
    mail = scales(neck & rect(0, 800, 300, 1090), 24) - throat
    c.paint(body, colour, depth=12, decor=[(mail, mix(colour, STEEL, 0.6)), (throat, belly)])
    band = ribbon((90, 890, 22), (146, 890, 24), (196, 858, 22)) & body.buffer(3)
    c.paint(band, EMBER, decor=[(teeth(curve((90, 890), (146, 890), (196, 858)), 11), GOLD)])
    with c.at(*head):
        beast_eye(c, 27, -12, 5)
        c.stroke(trace("M16 -21 Q30 -24 40 -12 M70 -7 L75 -6"), INK, 1.6)
        c.paint(
            trace("M2 -26 L16 6 12 28 M16 4 L52 -2 54 -16").buffer(3) & skull.buffer(1),
            EMBER,
            width=1.2,
        )
    rein = trace(
        "M230 552 C204 610 150 640 158 700 Q164 750 190 774 M222 564 C240 594 260 614 254 660"
    )
    c.paint(rein.buffer(3), EMBER, width=1.3)
    c.paint(ring(190, 774, 4, 10), GOLD, width=1.4)
