"""The Ten of Swords."""

from ..kit.buildings import tower
from ..kit.canvas import Canvas, linear, vertical
from ..kit.colours import (
    AMBER,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    OCHRE,
    PALE,
    PLUM,
    ROSE,
    SEA,
    SKIN_BLUE,
    SKIN_COPPER,
    SLATE,
    STORM,
    UMBER,
    WHITE,
    WINE,
    dark,
    mix,
)
from ..kit.hands import draw_hand
from ..kit.hats import draw_hat
from ..kit.heads import Face, draw_head
from ..kit.land import rock
from ..kit.patterns import teeth
from ..kit.shapes import (
    circle,
    curve,
    ellipse,
    heading,
    leaf,
    line,
    move,
    path,
    polar,
    poly,
    ribbon,
    taper,
    trace,
    union,
    weld,
)
from ..kit.sky import sky
from ..kit.water import sea
from .motifs import planted, scud

DESCRIPTION = (
    "A blue giant lies face down in the shallows under a red cloak, with ten swords standing "
    "in his back. A small boat has drawn up by his hand. The sky is black, but the sea is calm "
    "and dawn is breaking behind the last towers."
)

SKIN = mix(SKIN_BLUE, SLATE, 0.25)

# Where each sword enters, and its grip. Long and short alternate to keep the hilts apart.
SWORDS = (
    ((212, 790), (92, 440)),
    ((250, 766), (196, 520)),
    ((288, 760), (220, 300)),
    ((326, 766), (304, 450)),
    ((364, 778), (352, 220)),
    ((402, 792), (414, 480)),
    ((440, 802), (478, 280)),
    ((478, 802), (522, 520)),
    ((516, 798), (602, 350)),
    ((556, 806), (626, 560)),
)


def draw(c: Canvas) -> None:
    c.light = -120
    c.rim = PALE
    sky(c, INK, NIGHT, NIGHT, PLUM, CORAL, PALE, bottom=730)
    c.glow(90, 720, 260, PALE, 0.9)
    _night(c)
    c.fill(circle(84, 730, 44), WHITE)
    for x, lean, height in ((650, 8, 130), (610, -6, 70)):
        with c.at(x, 740, 1, lean):
            tower(c, 0, 0, 36, height, mix(WINE, ROSE), lit=WINE, roof=1)
    sea(c, 728, mix(PALE, ROSE, 0.4), SEA, glint=PALE, sun=84, bottom=920)
    for foot, grip in SWORDS:
        planted(c, polar(foot, 20, heading(grip, foot)), grip, 19)
    _giant(c)
    _shallows(c)
    _arm(c)
    _witness(c)


def _giant(c: Canvas) -> None:
    back = path("M130 836 C180 830 196 764 276 760 C350 760 410 800 470 806 L470 930 140 930")
    muscles = trace("M286 778 Q330 790 334 836 M356 836 Q372 860 362 888 M382 846 Q394 866 386 890")
    c.paint(back, SKIN, depth=30, decor=[(taper(muscles, 4), dark(SKIN))])
    cloak = path(
        "M330 764 C380 774 420 800 470 798 C520 784 560 800 600 818 C640 834 670 836 700 846 "
        "L700 930 412 930 C416 870 380 820 330 764"
    )
    folds = trace(
        "M380 790 Q460 850 470 930 M450 806 Q520 860 530 930 M530 800 Q570 870 610 930 "
        "M600 826 Q640 890 680 920"
    )
    c.paint(
        cloak,
        EMBER,
        depth=18,
        decor=[(taper(folds, 14, 0.75), WINE), (cloak - move(cloak, 12, -8), GOLD)],
    )
    with c.at(124, 862, 1.32, -80, True):
        face = Face(SKIN, "short", eyes="closed", jaw=0.9, nose=0.5, hat="circlet", beard="short")
        draw_head(c, face, "quarter")
        draw_hat(c, face, "quarter")


def _witness(c: Canvas) -> None:
    """A boat, to give the giant his size."""
    c.glow(442, 1004, 60, AMBER, 0.7)
    with c.at(470, 1046):
        c.stroke(trace("M8 -26 L-26 -56 -28 -46"), GOLD, 2)
        c.flat(path("M2 -6 L6 -22 -6 -32 -3 -36 10 -32 Q22 -34 24 -6"), BONE)
        c.flat(circle(12, -39, 6), SKIN_COPPER)
        c.flat(path("M-56 -22 Q-40 -8 0 -8 Q40 -8 56 -20 Q48 6 0 6 Q-46 6 -56 -22"), OCHRE)
        c.dots([(-28, -42)], WHITE, 9)
        c.fill(taper(trace("M-70 4 Q0 9 70 4"), 4), FOAM, 0.8)


def _night(c: Canvas) -> None:
    """The black lid of cloud, lit from below as it lifts."""
    scud(c, 130, 610, 240, EMBER, -3, 0.6)
    for y, tone, edge in (
        (470, PLUM, CORAL),
        (360, mix(PLUM, NIGHT), EMBER),
        (240, NIGHT, WINE),
        (120, INK, PLUM),
    ):
        rolls = (
            ellipse(x, y - x * 0.1 + i % 2 * 16, 100, 54, -6)
            for i, x in enumerate(range(y % 90 - 90, 800, 150))
        )
        lid = union([poly((-50, 0), (800, 0), (800, y - 80), (-50, y)), *rolls])
        c.fill(lid, linear((0, y - 90), (14, y + 60), dark(tone, 0.4), tone, mix(tone, edge, 0.7)))
        c.fill(lid - move(lid, 2, -2), edge, 0.6)


def _shallows(c: Canvas) -> None:
    tide = curve((0, 912), (110, 918), (250, 908), (400, 914), (560, 906), (700, 912))
    c.fill(poly(*tide.coords, (700, 1080), (0, 1080)), vertical(906, 1080, mix(SEA, DEEP), NIGHT))
    for x, reach, tone in ((230, 180, SKIN), (560, 150, EMBER)):
        slivers = (
            leaf(
                (x - reach + i * 14 + i % 2 * 24, 924 + i * 13),
                (x + reach - i * 18, 924 + i * 13),
                10 - i,
            )
            for i in range(7)
        )
        c.fill(union(slivers), tone, 0.9 if tone == EMBER else 0.4)
    c.fill(taper(tide, 6), FOAM)


def _arm(c: Canvas) -> None:
    rock(
        c,
        STORM,
        (50, 1012),
        (90, 984),
        (200, 968),
        (330, 950),
        (366, 984),
        (300, 1014),
        (150, 1030),
        seed=1,
    )
    upper = ribbon((246, 822, 84), (280, 878, 72), (306, 942, 50))
    arm = weld(upper | ribbon((306, 942, 50), (256, 960, 52), (184, 976, 31)), 6)
    c.paint(arm, SKIN, depth=14, joins=circle(240, 806, 52))
    with c.at(186, 976, 1.35, -8, True):
        draw_hand(c, "rest", SKIN)
    cuff = poly((184, 958), (222, 945), (231, 991), (190, 995))
    c.paint(cuff, GOLD, decor=[(teeth(line((204, 950), (211, 995)), 12), UMBER)])
    c.fill(taper(trace("M36 1018 Q160 1046 310 1018 M290 1022 Q350 1010 386 984"), 4), FOAM, 0.8)
