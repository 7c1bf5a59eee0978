"""Nine of Cups."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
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
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import shadow, sprig
from mvm_desktop.kit.patterns import hatch, lozenges, stripes, teeth
from mvm_desktop.kit.props import cup
from mvm_desktop.kit.shapes import (
    between,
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
    poly,
    rect,
    ribbon,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import sky
from mvm_desktop.kit.water import great_wave, sea, waves

from ..people.heads import Face, draw_head
from ..people.robes import lap
from .shore import pearls

DESCRIPTION = (
    "A stout, beaming merchant sits on his barge, one hand on his belly and one on his knee, "
    "before nine cups set out on a stepped stand draped in blue. A well-fed pelican sits by him. "
    "Neither has noticed the wave on the horizon."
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
    shadow(c, 350, 986, 200, 0.25)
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
        earring=True,
    )
    with c.at(350, 500):
        _stool(c)
        for side in (False, True):
            with c.at(0, 0, flip=side):
                _leg(c)
        _robe(c)
        with c.at(4, -72, 1.2, 8):
            draw_head(c, face, "front")
            c.flat(both(ribbon((1, 26, 5), (13, 27, 7), (24, 24, 4), (26, 16, 0))), UMBER, width=1)
            c.flat(leaf((0, 42), (0, 68), 13), UMBER, width=1)
            for way in (-1, 1):
                sprig(c, curve((way * 34, -8), (way * 27, -26), (way * 8, -35)), 14)
        _arms(c)


def _leg(c: Canvas) -> None:
    c.paint(path("M66 478 Q100 468 138 484 Q146 500 112 501 Q70 502 66 478"), UMBER, width=1.5)
    foot = path("M76 446 L102 446 C106 462 124 470 132 482 L84 488 Q68 478 76 446")
    toes = [
        ellipse(86 + i * 11.5, 488 - i * i * 0.35, 7.5 - i * 0.6, 8 - i * 0.5) for i in range(5)
    ]
    calf = ribbon((106, 340, 58), (104, 386, 60), (92, 428, 36), (89, 452, 28))
    gaps = lines(line((90 + i * 11, 481 - i), (93 + i * 11, 496)) for i in range(4))
    straps = trace("M66 442 L112 446 M72 472 Q96 460 122 468 M90 446 L94 466").buffer(3)
    c.paint(union([weld(calf | foot, 8), *toes]), SKIN_RED, decor=[(gaps, INK), (straps, GOLD)])


def _robe(c: Canvas) -> None:
    with c.at(0, 196):
        lap(c, JADE, GOLD, 170)
    belly = both(path("M0 -4 C50 -6 84 14 90 50 C96 100 122 140 114 196 C100 236 50 246 0 246"))
    sash = belly - move(belly, 0, -26) - rect(-200, -20, 200, 170)
    c.paint(belly, BONE, depth=22, decor=[(stripes(belly, 26, 90), PALE), (sash, WINE)])
    neck = path("M-27 -50 L29 -50 Q28 -10 42 0 Q0 62 -42 0 Q-26 -10 -27 -50")
    c.paint(neck, SKIN_RED, decor=[(taper(trace("M-20 4 Q0 18 20 4"), 3), UMBER)])
    pearls(c, trace("M-36 8 C-44 100 44 100 36 8"), 10)


def _pelican(c: Canvas) -> None:
    with c.at(622, 972, 0.72):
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
        c.paint(ribbon((side * 160, 330, 26), (side * 164, 420, 14), (side * 176, 462, 20)), GOLD)
    cushion = rect(-190, 286, 190, 346, 26)
    c.paint(cushion, PLUM, decor=[(lozenges(cushion, 24), GOLD)])


def _arms(c: Canvas) -> None:
    """Each sleeve is cut in one piece with its half of the coat."""
    coat = path(
        "M36 -6 C70 0 104 6 122 36 C142 66 166 100 184 136 Q156 166 120 164 L108 136 "
        "L76 136 C70 80 52 40 36 -6"
    )
    skirts = path("M74 120 L108 120 Q120 180 116 212 L84 226 Q82 170 74 120")
    edging = trace("M184 136 Q156 166 120 164 M84 226 Q82 170 76 136 C70 80 52 40 36 -6").buffer(9)
    folds = taper(trace("M108 138 Q96 100 92 56 M124 80 Q140 104 146 134"), 5)
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            c.paint(skirts, CORAL, decor=[(edging, GOLD)])
            wrist, angle = ((140, 262), -68) if flip else ((58, 182), 10)
            elbow = (158, 172)
            forearm = ribbon((*elbow, 46), (*between(elbow, wrist, 0.35), 44), (*wrist, 25))
            c.paint(weld(forearm | ribbon((146, 138, 50), (*elbow, 46)), 4), SKIN_RED)
            with c.at(*wrist, 1.1, angle, True):
                draw_hand(c, "flat", SKIN_RED)
                c.dots([(50, 4), (52, -11)], GOLD, 8)
                c.paint(rect(-8, -14, 3, 14, 3), GOLD)
            seam = rect(70, 130, 106, 142)
            c.paint(coat, CORAL, depth=8, joins=seam, decor=[(edging, GOLD), (folds, WINE)])
