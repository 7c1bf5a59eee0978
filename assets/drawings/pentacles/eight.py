"""Eight of Pentacles."""

from ..kit.buildings import city, frieze, gateway
from ..kit.canvas import Canvas, radial, vertical
from ..kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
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
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import flame, shadow
from ..kit.patterns import bricks, hatch, repeat, scatter
from ..kit.props import pentacle, sky_chariot
from ..kit.shapes import both, line, move, path, place, poly, rect, ribbon, star, trace
from ..kit.sky import stars
from .motifs import MOSS, strap

DESCRIPTION = (
    "Late at night a goldsmith bends over her bench with mallet and punch, finishing a pentacle "
    "by lamplight. Six more hang on the wall and one leans on the bench; the city shines outside."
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
    opening = gateway(270, 400, 220, 340)
    c.paint(opening.buffer(14, join_style="mitre"), dark(OCHRE, 0.3), depth=5)
    with c.clip(opening):
        c.fill(opening, vertical(60, 400, NIGHT, SEA, AQUA))
        stars(c, opening, 30, 2)
        city(c, 140, 400, 400, 190, DEEP, seed=3)
        sky_chariot(c, 290, 160, 80, -8)
    c.stroke(opening, INK, 2.4)


def _finished_work(c: Canvas) -> None:
    board = rect(424, 54, 660, 470)
    c.shade(move(board, -8, 8))
    c.paint(board, MOSS, depth=5, decor=[(board - board.buffer(-8), WOOD)])
    for row in range(3):
        for x in (486, 598):
            y = 138 + row * 130
            c.stroke(line((x - 14, y - 44), (x, y - 64), (x + 14, y - 44)), CORAL, 3)
            c.dots([(x, y - 64)], SAND, 9)
            pentacle(c, x, y, 49)


def _smith() -> Figure:
    return Figure(
        (236, 572),
        (126, 876),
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
            Arm((392, 748), "grip", -100, elbow=(222, 790)),
            Arm((480, 572), "grip", -164, elbow=(420, 700)),
        ),
        (Leg((330, 1200), (370, 960)), Leg((360, 1200), (400, 950))),
        build="slim",
        arch=-10,
        nod=14,
    )


def _apron(c: Canvas, smith: Figure) -> None:
    bib = path("M-18 56 L52 56 56 140 66 250 -60 250 -48 150 Q-20 130 -18 56")
    strap(c, smith.on_torso(trace("M-14 60 L-26 -6 M46 60 L28 -6").buffer(4)), UMBER)
    bib = smith.on_torso(bib)
    c.paint(bib, UMBER, decor=[(repeat(line((-3, 0), (3, 0)), bib.buffer(-7).boundary, 12), SAND)])


def _bench(c: Canvas) -> None:
    top = poly((60, 850), (700, 850), (700, 950), (10, 950))
    c.paint(rect(50, 980, 700, 1090), dark(UMBER, 0.6), shade=0, rim=0)
    c.paint(rect(60, 980, 130, 1090), UMBER)
    c.paint(top, WOOD, shade=0, decor=[(hatch(top, 22, 0), UMBER)])
    frieze(c, 10, 950, 700, 994, UMBER, OCHRE)
    c.glow(600, 720, 300, PALE, 0.55)
    shadow(c, 400, 926, 140)
    rest = poly((330, 850), (490, 850), (514, 928), (306, 928))
    c.paint(rest, STORM, depth=10)
    pentacle(c, 424, 850, 74, 12)
    c.paint(poly((312, 908), (508, 908), (516, 934), (304, 934)), SLATE)
    _lamp(c)
    strap(c, trace("M110 916 L226 896 M112 896 L230 920").buffer(4), STEEL)
    c.dots(scatter(rect(240, 880, 600, 944) - rect(300, 800, 520, 936), 26), PALE, 3.4)
    pentacle(c, 572, 1022, 54, -18)


def _lamp(c: Canvas) -> None:
    with c.at(610, 900):
        stand = both(
            path("M0 -150 L40 -150 C36 -126 14 -122 6 -118 L6 -30 C10 -12 30 -8 36 0 L0 0")
        )
        c.paint(stand, JADE, rim=0.9, decor=[(rect(-50, -144, 50, -138), GOLD)])
    flame(c, 610, 750, 84, -4)


def _tools(c: Canvas) -> None:
    strap(c, ribbon((382, 690, 14), (398, 780, 11), (410, 836, 3)), STEEL)
    strap(c, ribbon((520, 584, 12), (384, 546, 12)))
    head = place(rect(-24, -42, 24, 42, 7), 384, 548, 1, 15)
    c.paint(
        head,
        SAND,
        decor=[(place(rect(-30, -30, 30, -22) | rect(-30, 22, 30, 30), 384, 548, 1, 15), SLATE)],
    )
    c.fill(star(410, 838, 26, 3, 4, -70), WHITE)
