"""XVIII, The Moon."""

from mvm_desktop.kit.buildings import tower
from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import (
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    ROSE,
    SAND,
    SEA,
    SKY,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    VIOLET,
    WINE,
    mix,
)
from mvm_desktop.kit.land import grass, hill, mountains, reeds, shadow
from mvm_desktop.kit.patterns import rings, spokes
from mvm_desktop.kit.shapes import (
    blob,
    both,
    circle,
    ellipse,
    path,
    poly,
    rect,
    ribbon,
    star,
    taper,
    trace,
    union,
    wedge,
)
from mvm_desktop.kit.sky import sky, stars
from mvm_desktop.kit.water import ripples, sea

from .animals import howling_dog

DESCRIPTION = (
    "A sleeping face in a huge moon lets fall drops of light between two towers. A dog and a "
    "wolf howl on either side of a winding path, and a crayfish climbs out of the pool where "
    "it begins."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -90, FOAM
    sky(c, INK, NIGHT, VIOLET, LILAC, bottom=720)
    stars(c, rect(30, 30, 670, 560), 70, 5, FOAM)
    _moon(c, 370, 262)
    drops = [
        (370 + dx, 520 + dy)
        for dx, dy in (
            (-130, -20),
            (-84, 22),
            (-40, -14),
            (0, 36),
            (44, -10),
            (86, 24),
            (130, -22),
            (-44, 70),
            (46, 72),
        )
    ]
    c.fill(union(ribbon((x, y, 11), (x, y - 10, 7), (x, y - 28, 0)) for x, y in drops), PALE)
    mountains(c, 730, DEEP, (310, 650), (392, 636), haze=VIOLET)
    tower(c, 90, 770, 116, 400, STORM, roof=3)
    tower(c, 612, 770, 116, 400, STORM, roof=3)
    hill(c, SEA, (0, 740), (350, 700), (700, 746), furrows=4)
    meadow = hill(c, PINE, (0, 800), (200, 810), (500, 790), (700, 810))
    grass(c, meadow, SEA, 30)
    road = path(
        "M364 700 C420 716 400 730 360 744 C320 760 400 776 408 812 C416 856 360 880 410 960 "
        "L286 960 C270 880 366 850 360 816 C354 790 280 770 322 744 C350 728 404 720 364 700"
    )
    c.fill(road, vertical(700, 960, BONE, GOLD))
    for x in (160, 546):
        shadow(c, x, 924, 110)
    with c.at(166, 924, 1.2):
        howling_dog(c, SAND, wild=False)
    with c.at(526, 926, 1.3, flip=True):
        howling_dog(c, mix(SLATE, STEEL, 0.5), wild=True)
    pool = blob((-40, 980), (160, 950), (350, 944), (540, 952), (740, 980), (700, 1200), (0, 1200))
    with c.clip(pool):
        sea(c, 940, SEA, INK, sun=350)
    c.stroke(pool, FOAM, 3)
    ripples(c, 350, 1024, 170)
    _crayfish(c)
    reeds(c, 60, 1090, 170, SEA)
    reeds(c, 640, 1090, 160, SEA, 2)


def _moon(c: Canvas, x: float, y: float) -> None:
    c.glow(x, y, 400, FOAM, 0.5)
    c.fill(star(x, y, 204, 150, 16, -78.75), STEEL)
    c.fill(star(x, y, 228, 150, 16), PALE)
    with c.at(x, y):
        disc = circle(0, 0, 168)
        c.flat(disc, radial(40, 0, 220, SKY, SEA, DEEP), OCHRE, 3)
        c.stroke(rings(0, 0, 154), FOAM, 1.2, 0.6)
        stars(c, circle(-84, 0, 62), 14, 1, FOAM)
        profile = path(
            "M-70 -170 C-10 -140 10 -100 8 -56 C8 -44 12 -36 8 -28 C0 -6 -18 14 -28 30 "
            "C-26 42 -10 42 -2 46"
            "C-2 54 -8 60 -9 66 L2 73 -6 80 C-4 88 6 90 6 96 C-6 124 -20 150 -80 170 L200 "
            "200 200 -200"
        )
        c.paint(profile & disc, BONE, ink=UMBER, shade=0.16, depth=20)
        c.glow(70, 36, 44, ROSE, 0.55)
        c.fill(taper(trace("M20 -52 Q56 -72 94 -44"), 6), OCHRE)
        c.fill(path("M26 -20 Q52 -48 82 -20 Q54 -2 26 -20"), LILAC, 0.5)
        c.fill(taper(trace("M24 -22 Q52 2 86 -22"), 7), NIGHT)
        c.stroke(spokes(54, -52, 42, 52, 5, 58, 116), NIGHT, 2)
        c.fill(path("M-9 66 Q6 62 28 76 Q10 90 -6 80 L2 73"), ROSE)
        c.fill(taper(trace("M0 73 Q14 74 32 76 M-10 36 Q10 40 10 24"), 3), UMBER)


def _crayfish(c: Canvas) -> None:
    with c.at(350, 990, 0.95):
        c.stroke(both(trace("M4 -44 Q10 -90 40 -112")), CORAL, 2)
        c.paint(
            both(trace("M12 -4 L40 -6 56 8 M12 6 L38 10 50 28 M12 14 L30 24 38 44").buffer(3)),
            EMBER,
            width=1.3,
        )
        claw = ribbon((10, -18, 9), (44, -28, 10), (54, -48, 10)) | (
            ellipse(54, -70, 16, 28) - poly((54, -66), (42, -104), (60, -104))
        )
        c.paint(both(claw), CORAL)
        c.paint(wedge(0, 58, 34, 40, 140), CORAL, decor=[(spokes(0, 58, 0, 40, 4, 40, 140), WINE)])
        for y in (58, 46, 34, 22):
            c.paint(ellipse(0, y, 21 - y * 0.15, 10), CORAL, width=1.5)
        c.paint(both(path("M0 -54 C18 -36 24 -4 16 20 L0 22")), CORAL)
        c.dots([(-8, -38), (8, -38)], INK, 6)
