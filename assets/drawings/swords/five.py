"""The Five of Swords."""

from ..kit.buildings import city
from ..kit.canvas import Canvas, vertical
from ..kit.colours import (
    CORAL,
    EMBER,
    FOAM,
    JADE,
    LEAF,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    SAND,
    SEA,
    SKIN_DARK,
    SKIN_OLIVE,
    SKIN_PALE,
    SLATE,
    STEEL,
    STORM,
    WHITE,
    WINE,
    light,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import flame, smoke
from ..kit.patterns import scatter
from ..kit.props import sky_chariot, sword
from ..kit.shapes import curve, ellipse, leaf, line, lines, move, path, rect, taper, trace
from ..kit.sky import sky
from ..kit.water import ripples, sea
from .motifs import scud

DESCRIPTION = (
    "A smirking victor shoulders two swords and leans on a third, with two more lying at his "
    "feet. Under a torn green sky the two he has beaten walk away to the shore, one of them "
    "weeping, past the smoking wreck of their sky chariot."
)


def draw(c: Canvas) -> None:
    c.light = -20
    sky(c, NIGHT, mix(PINE, SLATE), mix(LEAF, STEEL), PALE, bottom=580)
    c.glow(600, 550, 300, PALE, 0.7)
    for x, y, length, tone in (
        (400, 100, 520, STORM),
        (600, 190, 300, STORM),
        (560, 300, 300, SLATE),
        (90, 470, 260, SLATE),
        (470, 410, 170, mix(SLATE, LEAF)),
    ):
        scud(c, x, y, length, tone, -12)
    city(c, 10, 150, 562, 90, mix(SLATE, LEAF, 0.25), haze=PALE, seed=5)
    sea(c, 560, mix(LEAF, STEEL), PINE, glint=PALE, sun=600, bottom=720)
    _wreck(c)
    _shore(c)
    _beaten(c)
    for grip, tip in (((628, 930), (436, 958)), ((474, 1030), (662, 996))):
        c.shade(taper(line((grip[0], grip[1] + 9), (tip[0], tip[1] + 9)), 16))
        sword(c, grip, tip, width=17)
    _victor(c)


def _shore(c: Canvas) -> None:
    sand = path("M0 660 C150 650 240 690 380 676 C480 668 540 700 700 690 L700 1080 0 1080")
    c.fill(move(sand, 0, -7), FOAM)
    c.fill(sand, vertical(670, 1080, mix(SAND, STEEL, 0.3), mix(OCHRE, SLATE, 0.6), STORM))
    ribs = (
        curve((x - 60, y), (x - 20, y - 5), (x + 20, y + 3), (x + 70, y - 3))
        for x, y in scatter(sand & rect(0, 720, 700, 1070), 22, 4)
    )
    c.shade(taper(lines(ribs), 5), 0.2)
    for x, y, reach in ((510, 892, 150), (616, 800, 90)):
        c.shade(leaf((x + 30, y - 4), (x - reach, y + 22), reach * 0.13), 0.35)


def _beaten(c: Canvas) -> None:
    Figure(
        (626, 664),
        (612, 716),
        Face(SKIN_DARK, "bald", eyes="closed"),
        Dress(PLUM, "short", length=0.8, trim=None, belt=None, bangles=False, shoes="bare"),
        (Arm((646, 654), "flat", -80, elbow=(638, 694)), None),
        (Leg((602, 796)), Leg((626, 794))),
        view="side",
        nod=35,
        arch=-12,
    ).draw(c)
    Figure(
        (516, 680),
        (506, 760),
        Face(SKIN_OLIVE, "short", mood="sad", eyes="closed"),
        Dress(SEA, length=0.45, cloak=OCHRE, cloak_length=0.66, wind=0.5, trim=None, shoes="bare"),
        (Arm((518, 782)), Arm((534, 780))),
        (Leg((478, 874), tilt=25), Leg((532, 880))),
        view="side",
        nod=38,
        arch=-14,
    ).draw(c)


def _victor(c: Canvas) -> None:
    victor = Figure(
        (270, 490),
        (236, 800),
        Face(
            SKIN_PALE,
            "curls",
            mix(EMBER, CORAL),
            "none",
            "stern",
            jaw=0.8,
            nose=1,
            gaze=(1, 0.3),
            iris=JADE,
            earring=True,
            accent=EMBER,
        ),
        Dress(
            PINE,
            "none",
            "shoulder",
            length=0.4,
            belt=EMBER,
            apron=WINE,
            cloak=WINE,
            cloak_length=0.8,
            wind=0.9,
        ),
        (
            Arm((204, 640), "grip", -110, elbow=(120, 690)),
            Arm((410, 790), "grip", 92, elbow=(378, 664)),
        ),
        (Leg((180, 1270)), Leg((320, 1260))),
        nod=-9,
        arch=10,
        shrug=5,
    )
    victor.draw(c)
    with c.at(*victor.head):
        _smirk(c)
    sword(c, (410, 790), (398, 1180), width=23)
    sword(c, (190, 620), (42, 310), width=22)
    sword(c, (210, 646), (158, 270), width=22)
    victor.draw_hands(c)


def _wreck(c: Canvas) -> None:
    smoke(
        c,
        STORM,
        (540, 580, 8),
        (556, 520, 24),
        (590, 480, 30),
        (640, 450, 46),
        (700, 400, 60),
        opacity=0.45,
    )
    with c.clip(rect(0, 0, 700, 604)), c.tint(PINE, 0.3):
        sky_chariot(c, 540, 582, 190, 28, beam=None)
    flame(c, 548, 574, 40, 20)
    ripples(c, 556, 606, 70)


def _smirk(c: Canvas) -> None:
    """Painted over the stern mouth, so that he smiles under lowered brows."""
    c.fill(ellipse(12, 35.5, 13, 7), mix(SKIN_PALE, light(SKIN_PALE, 0.1), 0.15))
    c.flat(path("M-3 28 Q12 34 23 31 Q20 39 12 38 Q3 37 -3 28"), WHITE, WINE, 1.6)
    c.fill(taper(trace("M-1 24 Q-6 26 -6 32 M8 41 Q13 43 18 41"), 1.6), mix(SKIN_PALE, WINE))
