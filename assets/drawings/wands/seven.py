"""Seven of Wands."""

from ..kit.buildings import city
from ..kit.canvas import Canvas, vertical
from ..kit.cloth import streamer
from ..kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    JADE,
    LEAF,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    SEA,
    SKIN_BLUE,
    SKIN_BROWN,
    SKIN_COPPER,
    SKIN_DARK,
    SKIN_OLIVE,
    SKIN_RED,
    SLATE,
    STORM,
    UMBER,
    WHITE,
    mix,
)
from ..kit.figures import Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.patterns import chevrons
from ..kit.shapes import arc, both, hull, leaf, move, path, poly, rect
from ..kit.sky import lightning, rain, sky
from ..kit.water import sea
from .motifs import billows, hold, raised_arm, torch

DESCRIPTION = (
    "Under a tearing storm a lone defender, in one boot and one sandal, straddles a basalt "
    "crag with a staff across his body. Six more staves thrust up at him from below."
)
HELD = (170, 560), (586, 236)


def draw(c: Canvas) -> None:
    c.light = -60
    _storm(c)
    _crag(c)
    _defender(c)
    c.glow(350, 1060, 460, CORAL, 0.6)
    _besiegers(c)


def _storm(c: Canvas) -> None:
    sky(c, PINE, SEA, mix(AQUA, PALE), PALE, AMBER, bottom=820)
    c.glow(400, 380, 320, BONE, 0.8)
    billows(
        c,
        FOAM,
        mix(STORM, SEA, 0.4),
        (250, 130, 84),
        (130, 290, 84),
        (30, 380, 80),
        (470, 70, 84),
        (690, 150, 70),
    )
    billows(c, AQUA, STORM, (350, 30, 84), (190, 60, 100), (30, 260, 90), (600, 30, 90))
    lightning(c, (60, 430), (130, 610), 9)
    sea(c, 800, mix(AQUA, PALE), NIGHT)
    with c.tint(SEA, 0.7):
        city(c, 530, 720, 806, 110, seed=2)
    rain(c, rect(28, 28, 672, 800), WHITE, 112, 60, 0.4)


def _crag(c: Canvas) -> None:
    columns = (
        (330, 744),
        (410, 736),
        (250, 752),
        (486, 748),
        (176, 776),
        (366, 800),
        (556, 830),
        (110, 860),
        (280, 870),
        (456, 860),
        (620, 920),
        (40, 930),
        (190, 940),
    )
    for x, y in columns:
        top = poly(
            (x - 44, y),
            (x - 18, y - 13),
            (x + 26, y - 11),
            (x + 44, y + 2),
            (x + 16, y + 15),
            (x - 26, y + 13),
        )
        c.flat(hull(top, move(top, 0, 400)), vertical(y, y + 260, mix(PLUM, SLATE, 0.3), NIGHT))
        c.shade(rect(x - 44, y, x - 26, 1090), 0.5)
        c.fill(rect(x + 16, y + 2, x + 43, 1090), CORAL, 0.2)
        c.flat(top, mix(LILAC, PEACH, 0.3))


def _defender(c: Canvas) -> None:
    man = Figure(
        (362, 322),
        (336, 520),
        Face(
            SKIN_RED,
            "tail",
            mood="stern",
            jaw=0.8,
            nose=0.7,
            gaze=(0.5, 0.8),
            hat="circlet",
            hat_colour=BONE,
            wind=1.6,
        ),
        Dress(
            JADE,
            "short",
            length=0.32,
            belt=EMBER,
            hose=AMBER,
            wind=1,
            pattern=chevrons,
            pattern_colour=LEAF,
        ),
        (hold(*HELD, 0.2), hold(*HELD, 0.76)),
        (Leg((176, 750)), Leg((476, 722), knee=(474, 580))),
        nod=10,
        shrug=-4,
    )
    streamer(c, EMBER, (320, 456, 18), (220, 440, 34), (150, 478, 28), (80, 452, 0))
    man.draw(c)
    boot = path(
        "M453 640 L496 640 C496 680 488 700 490 714 C504 728 524 732 540 738 L540 749 457 749 "
        "C454 730 464 716 460 700"
    )
    c.paint(boot, UMBER, decor=[(rect(440, 636, 510, 654), GOLD)])
    torch(c, *HELD, 18)
    man.draw_hands(c)


def _besiegers(c: Canvas) -> None:
    """Seen from among them, so that only arms and helmets show."""
    thrusts = (
        ((110, 1000), (76, 640), 900, -1, SKIN_BROWN),
        ((150, 1100), (214, 830), 980, -1, SKIN_OLIVE),
        ((300, 1100), (316, 790), 950, -1, SKIN_BLUE),
        ((430, 1100), (404, 850), 990, 1, SKIN_COPPER),
        ((560, 1060), (520, 830), 960, 1, SKIN_DARK),
        ((626, 960), (596, 570), 860, 1, SKIN_OLIVE),
    )
    for thrust in thrusts:
        raised_arm(c, *thrust)
    for x, y, angle in ((60, 1060, 14), (236, 1084, 6), (500, 1090, -8), (650, 1030, -16)):
        with c.at(x, y, 1, angle):
            dome = both(path("M0 -52 C30 -52 44 -28 44 0 L56 50 0 60"))
            c.paint(dome, NIGHT, rim=0.8, decor=[(arc(0, -14, 50, 0, 180, 16).buffer(4), OCHRE)])
            c.paint(leaf((0, -6), (0, -92), 20), EMBER)
