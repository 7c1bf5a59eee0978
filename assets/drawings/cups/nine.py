"""Nine of Cups."""

from ..kit.buildings import city
from ..kit.canvas import Canvas, vertical
from ..kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    NIGHT,
    OCHRE,
    PALE,
    PLUM,
    SAND,
    SEA,
    SKIN_RED,
    STEEL,
    UMBER,
    WHITE,
    WINE,
)
from ..kit.hands import draw_hand
from ..kit.hats import draw_hat
from ..kit.heads import Face, draw_head
from ..kit.land import shadow
from ..kit.patterns import hatch, lozenges, stripes, teeth
from ..kit.props import cup
from ..kit.shapes import (
    both,
    circle,
    curve,
    ellipse,
    hull,
    leaf,
    line,
    lines,
    move,
    path,
    place,
    poly,
    rect,
    ribbon,
    taper,
    trace,
    union,
    weld,
)
from ..kit.sky import sky
from ..kit.water import great_wave, sea, waves
from .shore import pearls

DESCRIPTION = (
    "A stout, beaming merchant sits with folded arms on his barge, before nine cups set out on "
    "a stepped stand draped in blue. A well-fed pelican sits by him. Neither has noticed the "
    "wave on the horizon."
)

_STEPS = [(350 + 66 * i, 330 + 52 * abs(i)) for i in range(-4, 5)]


def draw(c: Canvas) -> None:
    c.light = -60
    sky(c, AMBER, PALE, BONE, bottom=520)
    with c.tint(FOAM, 0.15):
        great_wave(c, 650, 400, 150, flip=True)
    with c.tint(PALE, 0.4):
        city(c, 10, 200, 400, 130, CORAL, seed=6)
    sea(c, 398, AQUA, SEA)
    _awning(c)
    _stand(c)
    deck = rect(0, 860, 700, 1040)
    c.paint(deck, SAND, decor=[(hatch(deck, 24, 0), OCHRE)])
    shadow(c, 316, 986, 200, 0.25)
    _merchant(c)
    _pelican(c)
    _hull(c)


def _awning(c: Canvas) -> None:
    for i in range(-5, 6):
        x, y = 350 + i * 66, 132 + i * i * 2.2
        panel = hull(circle(x, y, 33), rect(350 + i * 40 - 20, 0, 350 + i * 40 + 20, 2))
        c.paint(panel, BONE if i % 2 else CORAL, depth=8, rim=0)
        c.flat(leaf((x, y + 32), (x, y + 58), 10), GOLD, width=1.2)


def _stand(c: Canvas) -> None:
    cloth = union(rect(x - 37, y, x + 37, 880) for x, y in _STEPS)
    folds = taper(lines(line((x - 33, y + 30), (x - 33, 900)) for x, y in _STEPS), 12, 0.8)
    border = cloth - cloth.buffer(-16, join_style="mitre")
    c.paint(cloth, vertical(330, 880, SEA, DEEP, NIGHT), decor=[(folds, DEEP), (border, AQUA)])
    c.stroke(cloth.buffer(-22, join_style="mitre"), GOLD, 2.5)
    c.glow(350, 500, 190, AQUA, 0.7)
    for x, y in _STEPS:
        c.flat(rect(x - 39, y - 2, x + 39, y + 7), BONE)
        cup(c, x, y, 84, drink=EMBER)


def _merchant(c: Canvas) -> None:
    face = Face(
        SKIN_RED,
        "bald",
        UMBER,
        mood="joy",
        jaw=0.9,
        nose=1,
        gaze=(-0.4, 0),
        hat="wreath",
        earring=True,
    )
    with c.at(316, 536):
        _stool(c)
        for side in (False, True):
            with c.at(0, 0, flip=side):
                _leg(c)
        _robe(c)
        with c.at(4, -46, 1.25, 8):
            c.paint(ellipse(0, 30, 38, 32), SKIN_RED)
            draw_head(c, face, "front")
            c.flat(both(ribbon((1, 26, 5), (13, 27, 7), (24, 24, 4), (26, 16, 0))), UMBER, width=1)
            c.flat(leaf((0, 42), (0, 68), 13), UMBER, width=1)
            draw_hat(c, face, "front")
        _folded_arms(c)


def _leg(c: Canvas) -> None:
    foot = path("M62 420 L92 420 C100 438 128 444 130 456 C110 464 70 462 56 456")
    shin = weld(ribbon((116, 300, 72), (102, 360, 64), (78, 424, 32)) | foot, 8)
    straps = trace("M56 408 L104 416 M60 456 L92 428 108 460 M50 460 L134 460").buffer(3.5)
    c.paint(shin, SKIN_RED, decor=[(straps, UMBER)])
    thigh = ribbon((30, 262, 110), (114, 290, 98))
    c.paint(thigh, CORAL, decor=[(thigh - move(thigh, 0, -10), GOLD)])


def _robe(c: Canvas) -> None:
    robe = both(
        path(
            "M0 -4 C50 -6 92 14 98 50 C104 110 126 160 122 220 C130 240 150 248 156 262 "
            "C110 300 60 330 0 334"
        )
    )
    hem = both(trace("M156 262 C110 300 60 330 0 334")).buffer(14)
    c.paint(robe, BONE, depth=22, decor=[(stripes(robe, 26, 90), PALE), (hem, SEA)])
    sash = ribbon((-124, 206, 30), (0, 240, 40), (124, 206, 30)) & robe.buffer(3)
    c.paint(sash, JADE, decor=[(teeth(curve((-124, 206), (0, 240), (124, 206)), 15), PALE)])
    pearls(c, trace("M-44 8 C-50 100 50 100 44 8"), 10)


def _folded_arms(c: Canvas) -> None:
    for side in (-1, 1):
        c.paint(ribbon((side * 84, 44, 58), (side * 114, 100, 60), (side * 118, 142, 50)), SKIN_RED)
        c.paint(
            ribbon((side * 82, 42, 62), (side * 108, 86, 68), caps=False)
            | circle(side * 82, 42, 31),
            CORAL,
        )
    c.paint(
        ribbon((116, 146, 50), (50, 160, 48), (-80, 140, 30)), SKIN_RED, joins=circle(122, 122, 26)
    )
    with c.at(50, 128, 1.05, -14):
        draw_hand(c, "flat", SKIN_RED)
    c.paint(
        ribbon((-116, 148, 52), (-50, 152, 50), (46, 129, 26)),
        SKIN_RED,
        joins=circle(58, 126, 17) | circle(-122, 122, 26),
    )
    c.paint(place(rect(-10, -19, 10, 19, 3), 24, 135, 1, -14), GOLD)
    c.dots([(102, 112), (103, 121)], GOLD, 8)


def _pelican(c: Canvas) -> None:
    with c.at(596, 984):
        c.paint(both(path("M10 -40 L16 -40 16 -8 34 2 0 2 10 -8")), AMBER, width=1.5)
        body = weld(
            ellipse(6, -78, 58, 50, 30)
            | ribbon((-22, -90, 50), (-6, -150, 27), (10, -200, 26), (-6, -222, 36)),
            10,
        )
        c.paint(body, WHITE, shade=0.2)
        for i in range(3):
            c.paint(
                leaf((-8 + i * 8, -92 - i * 9), (66, -30 - i * 18), 28, 6),
                STEEL if i == 0 else WHITE,
                width=1.4,
            )
        c.paint(path("M-16 -218 L-100 -176 C-70 -136 -16 -150 -8 -204"), AMBER)
        c.paint(ribbon((-20, -222, 13), (-96, -184, 8), (-104, -172, 1)), CORAL, width=1.5)
        c.stroke(trace("M-10 -228 Q-4 -222 2 -229"), INK, 2.2)


def _hull(c: Canvas) -> None:
    rail = curve((0, 940), (120, 1004), (350, 1020), (580, 1004), (700, 940))
    side = poly(*rail.coords, (700, 1090), (0, 1090))
    c.paint(side, WINE, decor=[(teeth(move(rail, 0, 22), 18), GOLD)])
    c.paint(rail.buffer(7), GOLD)
    waves(c, 1072, 70, AQUA)


def _stool(c: Canvas) -> None:
    for side in (-1, 1):
        c.paint(ribbon((side * 170, 330, 26), (side * 176, 390, 14), (side * 188, 416, 20)), GOLD)
    cushion = rect(-204, 290, 204, 350, 28)
    c.paint(cushion, PLUM, decor=[(lozenges(cushion, 24), GOLD)])
