"""Eight of Pentacles."""

from mvm_desktop.kit.buildings import city, frieze, gateway
from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    JADE,
    NIGHT,
    OCHRE,
    PALE,
    SAND,
    SEA,
    SKIN_COPPER,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WHITE,
    WOOD,
    dark,
)
from mvm_desktop.kit.land import flame, shadow
from mvm_desktop.kit.patterns import bricks, hatch, repeat, scatter, teeth
from mvm_desktop.kit.props import pentacle
from mvm_desktop.kit.shapes import (
    both,
    circle,
    line,
    lines,
    path,
    poly,
    rect,
    ribbon,
    star,
    trace,
    union,
)
from mvm_desktop.kit.sky import moon, stars

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import strap

DESCRIPTION = (
    "Late at night a goldsmith swings her mallet at a punch, finishing a pentacle "
    "by lamplight. Six more hang from a beam and one leans on a pot; the city shines outside."
)


def draw(c: Canvas) -> None:
    c.light = -40
    c.rim = PALE
    room = rect(0, 0, 700, 1090)
    c.fill(room, radial(470, 600, 620, AMBER, OCHRE, UMBER, dark(UMBER, 0.6)))
    c.speckle()
    c.stroke(bricks(room, 64), UMBER, 1.5, 0.4)
    _window(c)
    _finished_work(c)
    smith = _smith()
    smith.draw_behind(c)
    smith.draw_body(c)
    _apron(c, smith)
    _bench(c)
    smith.draw_arms(c)
    _tools(c)
    smith.draw_hands(c)


def _window(c: Canvas) -> None:
    opening = gateway(270, 350, 200, 250)
    c.paint(opening.buffer(14, join_style="mitre"), dark(OCHRE, 0.3), depth=5)
    with c.clip(opening):
        c.fill(opening, vertical(100, 350, NIGHT, SEA, AQUA))
        stars(c, opening, 30, 2)
        city(c, 150, 390, 350, 150, DEEP, seed=3)
        moon(c, 286, 164, 20, 0.6)
    c.stroke(opening, INK, 2.4)


def _finished_work(c: Canvas) -> None:
    hung = ((456, 150), (596, 172), (524, 262), (446, 364), (612, 352), (544, 452))
    c.shade(union(circle(x - 6, y - 10, 50) for x, y in hung), 0.3)
    c.stroke(lines(line((x, 60), (x, y)) for x, y in hung), CORAL, 3)
    beam = rect(0, 20, 700, 72)
    c.paint(beam, UMBER, depth=8, decor=[(teeth(line((140, 56), (700, 56)), 18), OCHRE)])
    for i, (x, y) in enumerate(hung):
        pentacle(c, x, y, 48, i % 3 * 9 - 9)


def _smith() -> Figure:
    return Figure(
        (284, 590),
        (218, 890),
        Face(
            SKIN_COPPER,
            "bun",
            "#3a1c22",
            eyes="down",
            jaw=0.15,
            nose=0.4,
            hat="circlet",
            hat_colour=JADE,
            earring=True,
        ),
        Dress(JADE, "short", length=1, trim=PALE, belt=None, bangles=False),
        (
            Arm((128, 462), "grip", -128, elbow=(78, 634)),
            Arm((504, 738), "grip", -92, elbow=(346, 790)),
        ),
        (Leg((330, 1200), (370, 960)), Leg((360, 1200), (400, 950))),
        build="slim",
        look="side",
        arch=-4,
        nod=18,
    )


def _apron(c: Canvas, smith: Figure) -> None:
    bib = path("M-18 56 L46 56 44 140 52 250 -54 250 -42 150 Q-20 130 -18 56")
    strap(c, smith.on_torso(trace("M-14 60 L-32 -11 M38 62 L29 -7").buffer(4)), UMBER)
    bib = smith.on_torso(bib)
    c.paint(
        bib,
        dark(EMBER, 0.25),
        decor=[(repeat(line((-3, 0), (3, 0)), bib.buffer(-7).boundary, 12), SAND)],
    )


def _bench(c: Canvas) -> None:
    top = rect(0, 850, 700, 1030)
    c.paint(top, WOOD, shade=0, decor=[(hatch(top, 26, 0), UMBER)])
    frieze(c, 0, 1026, 700, 1080, UMBER, OCHRE)
    c.glow(600, 740, 320, PALE, 0.55)
    with c.at(76, 0):
        shadow(c, 380, 934, 140)
        c.paint(poly((330, 850), (490, 850), (514, 928), (306, 928)), STORM, depth=10)
        pentacle(c, 418, 850, 70, 12)
        c.paint(poly((312, 908), (508, 908), (516, 934), (304, 934)), SLATE)
    _lamp(c)
    c.dots(scatter(rect(300, 940, 600, 980), 26), PALE, 3.4)
    _clutter(c)


def _lamp(c: Canvas) -> None:
    with c.at(624, 900):
        stand = both(
            path("M0 -150 L40 -150 C36 -126 14 -122 6 -118 L6 -30 C10 -12 30 -8 36 0 L0 0")
        )
        c.paint(stand, JADE, rim=0.9, decor=[(rect(-50, -144, 50, -138), GOLD)])
    flame(c, 624, 750, 84, -4)


def _tools(c: Canvas) -> None:
    strap(c, ribbon((504, 684, 15), (503, 780, 12), (502, 838, 3)), STEEL)
    with c.at(128, 462, 1, -28):
        strap(c, rect(-6, -100, 6, 44, 5))
        bands = both(rect(24, -130, 32, -70))
        c.paint(rect(-44, -124, 44, -76, 7), SAND, decor=[(bands, SLATE)])
    c.fill(star(502, 840, 26, 3, 4, -70), WHITE)


def _clutter(c: Canvas) -> None:
    """Tongs, gravers, and the next pentacle leaning on their pot."""
    strap(
        c,
        trace("M350 1006 L500 976 Q530 974 536 990 M352 980 L500 1004 Q530 1010 536 994").buffer(4),
        STEEL,
    )
    shadow(c, 130, 1004, 110)
    strap(c, trace("M76 920 L56 836 M96 920 L96 822 M112 920 L132 842").buffer(5), STEEL)
    pot = both(path("M96 892 L142 892 134 908 C166 940 150 984 126 1002 L96 1002"), 96)
    c.paint(pot, SEA, decor=[(teeth(line((30, 944), (170, 944)), 16), SAND)])
    pentacle(c, 188, 954, 52, -18)
