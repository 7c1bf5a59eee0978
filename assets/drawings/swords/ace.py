"""The Ace of Swords."""

from mvm_desktop.kit.canvas import Canvas, linear, vertical
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    JADE,
    LEAF,
    NIGHT,
    OCHRE,
    PALE,
    SEA,
    SKIN_BLUE,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WHITE,
    WINE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import frond, mountains, sprig
from mvm_desktop.kit.patterns import hatch, meander, stepped
from mvm_desktop.kit.props import sky_chariot
from mvm_desktop.kit.shapes import (
    arc,
    both,
    circle,
    curve,
    ellipse,
    leaf,
    line,
    lines,
    path,
    poly,
    rect,
    ribbon,
    star,
    steps,
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import halo, rays, sky
from mvm_desktop.kit.water import sea

from .motifs import billows, glint, ringed_city

DESCRIPTION = (
    "A blue giant's hand thrusts out of a storm cloud, holding one great sword upright. Its "
    "point passes through a crown hung with olive and palm. Sky chariots circle the blade, "
    "and the rings of Atlantis lie far below."
)


def draw(c: Canvas) -> None:
    c.light = -120
    sky(c, NIGHT, DEEP, SLATE, STEEL, FOAM, bottom=930)
    rays(c, 350, 215, FOAM, 28, 0.4, 820)
    halo(c, 350, 215, 230, FOAM, 4, 0.09)
    sea(c, 925, mix(STEEL, AQUA), DEEP)
    mountains(c, 927, SLATE, (40, 850), (130, 880), haze=mix(STEEL, FOAM), snow=WHITE)
    ringed_city(c, 190, 1000, 170, BONE, SEA)
    billows(c, SLATE, NIGHT, (690, 60, 80), (680, 170, 52), (590, 30, 50))
    billows(c, STEEL, STORM, (690, 660, 74), (620, 730, 60), (680, 800, 80))
    billows(c, STEEL, SLATE, (10, 690, 56), (70, 740, 44), (0, 770, 50))
    sky_chariot(c, 520, 545, 84, -10, flip=True)
    _crown(c)
    sky_chariot(c, 170, 590, 140, -14)
    _fist(c)
    billows(
        c,
        WHITE,
        mix(STEEL, SLATE),
        (700, 850, 66),
        (640, 930, 62),
        (540, 1000, 58),
        (690, 1010, 70),
        (450, 1074, 48),
        (590, 1084, 66),
    )
    for x, y in ((262, 420), (280, 480), (258, 530), (438, 420), (420, 480), (442, 530)):
        c.glow(x, y, 22, PALE, 0.5)
        c.fill(ribbon((x + 4, y - 18, 0), (x, y - 4, 5), (x, y + 5, 11)), PALE)
    glint(c, 350, 66, 34)


def _crown(c: Canvas) -> None:
    """The blade goes between the crown's back and its front."""
    for x, y in ((284, 194), (322, 184), (378, 184), (416, 194)):
        c.paint(stepped(x, y + 4, 32, 30, 3, 0.34) | star(x, y - 34, 11, 7, 2), OCHRE)
    back = path("M252 220 C256 168 444 168 448 220 L444 252 C436 200 264 200 256 252")
    c.paint(back, linear((252, 0), (448, 0), UMBER, OCHRE, GOLD))
    for stem in (
        ((268, 244), (214, 270), (186, 340), (194, 430)),
        ((268, 244), (236, 300), (232, 366)),
    ):
        sprig(c, curve(*stem), 34, mix(JADE, STEEL, 0.2))
    c.dots([(196, 300), (180, 376), (240, 322), (204, 404)], CORAL, 11)
    frond(c, (432, 240), (520, 430), 58, JADE, 40)
    frond(c, (432, 240), (590, 320), 44, LEAF, 36)
    _blade(c)
    for x, y, height in (
        (264, 232, 54),
        (436, 232, 54),
        (304, 250, 36),
        (396, 250, 36),
        (350, 256, 48),
    ):
        point = stepped(x, y + 4, 34, height * 0.62, 3, 0.34) | star(x, y - height * 0.74, 15, 9, 2)
        c.paint(point, GOLD, rim=0.9, decor=[(line((x, y), (x, y - height * 0.5)), UMBER)])
    band = path("M252 220 C262 266 438 266 448 220 L444 252 C432 300 268 300 256 252")
    c.paint(band, linear((252, 0), (448, 0), GOLD, WHITE, GOLD, OCHRE))
    for x, y in ((274, 257), (310, 268), (350, 271), (390, 268), (426, 257)):
        c.flat(star(x, y, 11, 9, 2), EMBER if x % 80 == 70 else AQUA)


def _blade(c: Canvas) -> None:
    half = path("M350 62 L380 130 C388 300 370 480 378 620 L390 690 350 690")
    c.fill(both(half, 350).buffer(9), FOAM, 0.25)
    c.paint(
        both(half, 350),
        vertical(60, 690, WHITE, light(STEEL, 0.6)),
        shade=0,
        rim=0,
        width=2.8,
        decor=[(half, vertical(60, 690, STEEL, SLATE))],
    )
    c.flat(poly((342, 680), (343, 400), (350, 370), (357, 400), (358, 680)), DEEP)
    c.fill(union(star(350, y, 9, 4, 2) for y in steps(420, 620, 8)), PALE)
    handle = rect(331, 700, 369, 900)
    c.paint(handle, WINE, decor=[(hatch(handle, 10, 20), GOLD)])
    for flip in (False, True):
        with c.at(350, 700, flip=flip):
            for i in range(3, -1, -1):
                c.paint(leaf((0, 4), (140 - i * 22, -42 + i * 20), 26, 14), GOLD, rim=0.9)
    c.paint(star(350, 692, 48, 32, 2), GOLD, rim=0.9)
    c.paint(star(350, 692, 27, 17, 2), AQUA, rim=0.9)
    c.paint(circle(350, 912, 25), GOLD, rim=0.9, decor=[(circle(350, 912, 12), AQUA)])


def _fist(c: Canvas) -> None:
    crease = dark(SKIN_BLUE, 0.6)
    with c.at(350, 818, 0.94):
        arm = path(
            "M16 -62 C70 -74 100 -30 136 -20 C200 -14 280 -10 380 20 L380 180 C270 150 200 100 "
            "130 74 C90 84 50 84 14 66"
        )
        c.paint(
            arm,
            SKIN_BLUE,
            depth=22,
            width=2.8,
            decor=[(taper(trace("M46 4 Q60 44 112 44 M122 0 Q130 24 122 56"), 3), crease)],
        )
        for y, left, right, width in (
            (58, -42, 18, 30),
            (28, -52, 28, 35),
            (-6, -58, 32, 37),
            (-40, -56, 20, 37),
        ):
            finger = ribbon(
                (left, y - 3, width), (left + 32, y, width + 1), (right, y + 6, width - 7)
            )
            folds = lines(arc(left + d, y, 13, 145, 215) for d in (26, 33))
            c.paint(finger, SKIN_BLUE, depth=8, width=2.6, decor=[(folds, crease)])
            c.flat(
                ellipse(right - 2, y + 5, 10, width * 0.24, 8), light(SKIN_BLUE, 0.5), crease, 1.2
            )
        thumb = ribbon((92, -4, 62), (60, -48, 50), (18, -62, 39), (-22, -46, 31))
        c.paint(
            thumb,
            SKIN_BLUE,
            depth=9,
            width=2.6,
            joins=arm & circle(104, 8, 52),
            decor=[(trace("M20 -74 Q14 -64 20 -52 M28 -72 Q23 -63 28 -54"), crease)],
        )
        c.flat(ellipse(-18, -50, 13, 9, -25), light(SKIN_BLUE, 0.5), crease, 1.2)
        cuff = path("M152 -26 L226 -20 Q234 60 198 114 L136 84 Q160 36 152 -26")
        edging = cuff - cuff.buffer(-8)
        c.paint(
            cuff, DEEP, decor=[(edging, GOLD), (meander((192, -10), (174, 90), 30).buffer(2), PALE)]
        )
