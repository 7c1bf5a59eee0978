"""Seven of Pentacles."""

from ..kit.canvas import Canvas, linear
from ..kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    JADE,
    LEAF,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    ROSE,
    SEA,
    SKIN_RED,
    SLATE,
    UMBER,
    VIOLET,
    WHITE,
    WOOD,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import grass, hill, shadow
from ..kit.patterns import contours, grid, repeat, spokes
from ..kit.props import pentacle
from ..kit.shapes import blob, curve, line, lines, move, path, poly, rect, ribbon, spiral, steps
from ..kit.sky import sky, streak, sun
from ..kit.water import sea
from .motifs import LIME, MOSS, ring_city, strap, vine_leaves

DESCRIPTION = (
    "High above flooded terraces at sundown, a farmer leans on his hoe and considers the vine he "
    "has raised. Six pentacles ripen on it, and a seventh lies at his feet."
)

_FRUIT = ((520, 300), (604, 424), (476, 462), (590, 590), (478, 650), (584, 770))


def draw(c: Canvas) -> None:
    c.light = -60
    c.rim = PALE
    sky(c, VIOLET, CORAL, AMBER, PALE, bottom=330)
    sun(c, 330, 280, 44)
    streak(c, 300, 130, 260, PEACH)
    streak(c, 580, 80, 200, ROSE)
    sea(c, 310, PEACH, ROSE, glint=WHITE, sun=330, bottom=520)
    with c.tint(PEACH, 0.25):
        ring_city(c, 350, 392, 100, ROSE)
    _paddies(c)
    ground = hill(c, mix(UMBER, OCHRE, 0.4), (0, 950), (260, 930), (700, 880), furrows=7)
    grass(c, ground & rect(0, 940, 700, 1080), LEAF, 14, 22)
    _vine(c)
    _farmer(c)
    shadow(c, 430, 1046, 60)
    pentacle(c, 432, 1002, 46, 20)


def _paddies(c: Canvas) -> None:
    """Each step holds water that mirrors the sky."""
    for i, t in enumerate(steps(0, 1, 10)):
        y, sway = 450 + 400 * t**1.3, 12 + 26 * t
        shore = curve(
            (-20, y - 70),
            (110, y - 40 + sway * (i % 3 - 1) * 0.3),
            (250, y + sway),
            (390, y + sway * (0.2 + i % 2 * 0.4)),
            (540, y + sway),
            (720, y - 30),
        )
        land = poly(*shore.coords, (720, 1090), (-20, 1090))
        c.fill(land, mix(mix(PINE, ROSE, 0.35), PINE, t))
        pool = move(land, 0, 7 + 12 * t)
        tone = mix(LEAF, GOLD, 0.3) if i % 3 == 1 else mix(PALE, CORAL, t * 0.6)
        c.fill(pool, linear((0, 0), (700, 0), mix(tone, JADE, 0.7), tone, mix(tone, JADE, 0.7)))
        c.stroke(shore, LEAF, 2 + 2 * t)
        shoots = repeat(line((0, 0), (0, -4 - 7 * t)), move(shore, 0, 20 + 26 * t), 12 + 8 * t)
        c.stroke(shoots, JADE, 1.4 + t)


def _vine(c: Canvas) -> None:
    strap(c, ribbon((548, 190, 10), (540, 940, 14)))
    mass = blob(
        (530, 200),
        (650, 290),
        (690, 560),
        (670, 830),
        (520, 840),
        (420, 700),
        (414, 450),
        (450, 290),
    )
    stock = ribbon((560, 946, 40), (520, 890, 28), (552, 830, 24), (530, 740, 18))
    c.paint(stock, UMBER, decor=[(contours(stock, 6, 2), WOOD)])
    c.fill(mass.buffer(-16), MOSS)
    spots = [
        (x + (i * 7 % 5) * 4, y + (i * 3 % 7) * 3 - 10)
        for i, (x, y) in enumerate(grid(mass.buffer(-34), 52, 46))
    ]
    vine_leaves(c, spots, 74, PINE, JADE, mix(JADE, LEAF, 0.6))
    c.stroke(
        lines(
            [
                spiral(420, 318, 20, 1.8, 20),
                spiral(404, 770, 22, -1.8, -20),
                spiral(596, 190, 20, 1.8, 120),
            ]
        ),
        PINE,
        2.5,
    )
    for i, (x, y) in enumerate(_FRUIT):
        c.stroke(curve((x, y - 40), (x + 3, y - 58), (x + 14, y - 68)), LIME, 4)
        pentacle(c, x, y, 46, i * 23)


def _farmer(c: Canvas) -> None:
    farmer = Figure(
        (222, 478),
        (158, 686),
        Face(SKIN_RED, "short", beard="short", jaw=0.8, gaze=(1, 0.4)),
        Dress(
            BONE, "none", "shoulder", skirt=SEA, length=0.42, trim=None, belt=EMBER, bangles=False
        ),
        (
            Arm((304, 496), "rest", -20, elbow=(222, 590)),
            Arm((312, 526), "grip", -92, elbow=(330, 610)),
        ),
        (Leg((160, 1010)), Leg((96, 992), (226, 862), tilt=52)),
        arch=-8,
        nod=2,
    )
    c.shade(poly((120, 1030), (340, 1030), (200, 1090), (-40, 1090)))
    with c.at(*farmer.head):
        hat = path("M-130 74 C-136 10 -90 -40 -30 -44 L-20 120 C-60 130 -110 116 -130 74")
        c.paint(hat, GOLD, decor=[(spokes(-70, 44, 6, 100, 22), OCHRE)])
    farmer.draw(c)
    strap(c, ribbon((310, 500, 12), (326, 1004, 12)))
    c.paint(
        path(
            "M314 984 L338 984 336 1008 C310 1016 296 1030 292 1044 L250 1030 C262 1000 290 988 314 984"
        ),
        SLATE,
    )
    farmer.draw_hands(c)
