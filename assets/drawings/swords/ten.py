"""The Ten of Swords."""

from mvm_desktop.kit.buildings import tower
from mvm_desktop.kit.canvas import Canvas, linear, vertical
from mvm_desktop.kit.colours import (
    AMBER,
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
    ROSE,
    SAND,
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
from mvm_desktop.kit.land import rock
from mvm_desktop.kit.patterns import contours, teeth
from mvm_desktop.kit.shapes import (
    arch,
    circle,
    curve,
    ellipse,
    heading,
    leaf,
    line,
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
from mvm_desktop.kit.water import sea

from ..pentacles.motifs import clutch
from ..people.figures import Arm, Dress, Figure
from ..people.hats import draw_hat
from ..people.heads import Face, draw_head
from .motifs import planted, scud

DESCRIPTION = (
    "A blue giant lies face down in the shallows under a red cloak, with ten swords standing "
    "in his back. A small boat has drawn up by his hand. The sky is black, but the sea is calm "
    "and dawn is breaking behind the last towers."
)

SKIN = mix(SKIN_BLUE, SLATE, 0.25)

# Where each sword enters, and its grip. Long and short alternate to keep the hilts apart.
SWORDS = (
    ((232, 796), (92, 440)),
    ((266, 780), (196, 520)),
    ((302, 786), (220, 300)),
    ((338, 790), (304, 450)),
    ((372, 806), (352, 220)),
    ((408, 816), (414, 480)),
    ((444, 830), (478, 280)),
    ((482, 826), (522, 520)),
    ((520, 826), (602, 350)),
    ((558, 836), (626, 560)),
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
    rock(c, STORM, (20, 920), (36, 884), (120, 874), (220, 880), (250, 920), seed=3)
    _giant(c)
    for foot, grip in SWORDS:
        c.fill(ellipse(*foot, 5, 16, heading(grip, foot)), dark(WINE, 0.5))
        planted(c, foot, grip, 19)
    _shallows(c)
    _arm(c)
    _witness(c)


def _giant(c: Canvas) -> None:
    back = path(
        "M124 806 C150 816 170 814 192 802 C216 776 240 756 284 756 C350 758 410 796 470 806 "
        "L470 930 226 930 C220 890 200 862 140 858"
    )
    muscles = trace("M306 816 Q336 822 330 858 M356 856 Q368 874 360 896 M382 862 Q392 878 386 898")
    c.paint(back, SKIN, depth=22, decor=[(taper(muscles, 4), dark(SKIN))])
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
    with c.at(108, 850, 1.25, -98, True):
        face = Face(SKIN, "short", eyes="closed", jaw=0.9, nose=0.5, hat="circlet", beard="short")
        draw_head(c, face, "side")
        draw_hat(c, face, "side")
    _nape(c)


def _nape(c: Canvas) -> None:
    """A collar parts neck from shoulder, and wet locks tie the head to both."""
    band = curve((196, 794), (208, 832), (200, 884))
    collar = band.buffer(13, cap_style="flat")
    c.paint(collar, GOLD, decor=[(teeth(band, 13), JADE)])
    for knots in (
        ((104, 800, 22), (140, 806, 22), (166, 818, 13), (186, 816, 0)),
        ((112, 812, 18), (142, 822, 18), (158, 836, 10), (178, 840, 0)),
    ):
        lock = ribbon(*knots)
        c.paint(
            lock,
            mix(INK, NIGHT, 0.4),
            rim=0,
            joins=circle(104, 806, 24),
            decor=[(contours(lock, 5, 1), STORM)],
        )


def _witness(c: Canvas) -> None:
    """A boat, to give the giant his size."""
    c.glow(442, 966, 70, AMBER, 0.8)
    boatman = Figure(
        (496, 962),
        (500, 1002),
        Face(SKIN_COPPER, beard="short"),
        Dress(BONE, "short", length=0.8, belt=EMBER, trim=None, bangles=False),
        (Arm((524, 1000), "grip", -100, elbow=(508, 985)), Arm((446, 956), "fist")),
        facing=-1,
    )
    with c.clip(rect(0, 0, 700, 1044)):
        boatman.draw(c)
    c.stroke(line((446, 958), (446, 968)), GOLD, 1.5)
    c.flat(arch(440, 966, 452, 982), WHITE, GOLD)
    boat = path(
        "M410 1010 Q430 1034 490 1034 Q550 1034 574 1012 Q564 1054 490 1054 Q420 1054 410 1010"
    )
    c.paint(boat, OCHRE, decor=[(boat - move(boat, 0, 6), EMBER)])
    c.paint(line((514, 950), (534, 1062)).buffer(2), SAND)
    boatman.draw_hands(c, 0)
    c.fill(taper(trace("M400 1052 Q490 1060 584 1052"), 4), FOAM, 0.8)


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
    upper = ribbon((258, 848, 76), (284, 896, 64), (310, 942, 48))
    arm = weld(upper | ribbon((306, 942, 48), (256, 960, 52), (184, 976, 31)), 6)
    muscles = taper(trace("M228 866 Q252 886 280 884 Q294 866 292 842 M286 928 L298 940"), 4)
    armlet = line((250, 918), (322, 888)).buffer(7)
    c.paint(
        arm,
        SKIN,
        depth=14,
        joins=circle(262, 800, 18),
        decor=[(muscles, dark(SKIN)), (armlet, GOLD)],
    )
    with c.at(188, 976, 1.45, -6, True):
        clutch(c, SKIN)
    cuff = poly((184, 958), (222, 945), (231, 991), (190, 995))
    c.paint(cuff, GOLD, decor=[(teeth(line((204, 950), (211, 995)), 12), UMBER)])
    c.fill(taper(trace("M36 1018 Q160 1046 310 1018 M290 1022 Q350 1010 386 984"), 4), FOAM, 0.8)
