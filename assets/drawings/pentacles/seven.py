"""Seven of Pentacles."""

from mvm_desktop.kit.canvas import Canvas, linear
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    JADE,
    LEAF,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    ROSE,
    SAND,
    SEA,
    SKIN_RED,
    STEEL,
    UMBER,
    VIOLET,
    WHITE,
    WOOD,
    mix,
)
from mvm_desktop.kit.land import grass, hill, shadow
from mvm_desktop.kit.patterns import contours, repeat, spokes
from mvm_desktop.kit.props import pentacle
from mvm_desktop.kit.shapes import (
    arc,
    blob,
    circle,
    curve,
    line,
    move,
    path,
    poly,
    rect,
    ribbon,
    steps,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import sky, streak, sun
from mvm_desktop.kit.water import sea

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import LIME, ring_city, strap, terraced_hill, vine_bank

DESCRIPTION = (
    "High above flooded terraces at sundown, a farmer leans on his hoe and considers the vine he "
    "has raised. Six pentacles ripen on it, and a seventh lies at his feet."
)

_FRUIT = ((520, 300), (604, 424), (476, 462), (590, 590), (478, 650), (584, 770))


def draw(c: Canvas) -> None:
    c.light = -60
    c.rim = PALE
    sky(c, VIOLET, CORAL, AMBER, PALE, bottom=330)
    sun(c, 236, 286, 54)
    streak(c, 300, 130, 260, PEACH)
    streak(c, 580, 80, 200, ROSE)
    sea(c, 310, PEACH, ROSE, glint=WHITE, sun=236, bottom=560)
    with c.tint(PEACH, 0.25):
        ring_city(c, 384, 350, 58, SEA)
    _paddies(c)
    ground = hill(c, mix(UMBER, OCHRE, 0.4), (0, 950), (260, 930), (700, 880), furrows=7)
    grass(c, ground & rect(0, 940, 700, 1080), LEAF, 14, 22)
    _vine(c)
    _farmer(c)
    shadow(c, 446, 1046, 60)
    pentacle(c, 448, 1002, 46, 20)


def _paddies(c: Canvas) -> None:
    """Each step holds water that mirrors the sky, or a crop."""
    c.fill(
        poly((0, 380), (200, 450), (420, 540), (700, 500), (700, 1000), (0, 1000)),
        mix(JADE, PEACH, 0.4),
    )
    with c.tint(ROSE, 0.4):
        terraced_hill(c, 640, 600, 520, 130, 7, JADE)
    for i, t in enumerate(steps(1, 0, 11)):
        y, reach, drop = 390 + 470 * t**1.25, 110 + 560 * t + i % 3 * 24, 9 + 17 * t
        pool = blob(
            (-60, y - 60),
            (reach * 0.6, y - 50 * t - 14),
            (reach, y),
            (reach * 0.86, y + 14 + 26 * t),
            (reach * 0.64, y + 12 + 22 * t),
            (reach * 0.44, y + 22 + 50 * t),
            (reach * 0.16, y + 14 + 34 * t),
            (-60, y + 40),
        )
        haze = 0.5 - 0.36 * t
        c.fill(
            pool | move(pool, 0, drop / 2) | move(pool, 0, drop), mix(mix(PINE, JADE), PEACH, haze)
        )
        tones = (JADE, LEAF, LIME) if i % 3 == 1 else (mix(ROSE, JADE), PEACH, PALE)
        c.fill(pool, linear((0, 0), (reach * 0.8, 0), *tones))
        c.stroke(pool, mix(LEAF, ROSE, haze), 2 + 2.5 * t)
        c.stroke(
            repeat(line((0, -2), (0, 3 + 4 * t)), pool.buffer(-7 - 7 * t).boundary, 15), JADE, 1.6
        )


def _vine(c: Canvas) -> None:
    strap(c, ribbon((552, 170, 10), (548, 950, 14)))
    stock = ribbon(
        (552, 950, 38),
        (536, 890, 30),
        (566, 790, 26),
        (524, 660, 22),
        (564, 520, 18),
        (530, 380, 14),
        (556, 230, 8),
        caps=False,
    )
    roots = [
        ribbon((546, 920, 26), (528, 956, 20), (486, 972, 2)),
        ribbon((550, 930, 26), (556, 962, 20), (546, 988, 2)),
        ribbon((552, 924, 26), (580, 954, 18), (622, 964, 2)),
    ]
    stock = weld(union([stock, *roots]), 6)
    shadow(c, 540, 968, 96)
    c.paint(stock, UMBER, decor=[(contours(stock, 6, 2), WOOD)])
    c.stroke(
        trace(
            "M556 250 C560 210 580 180 600 186 C622 194 612 222 596 216 C586 212 590 200 598 202"
        ),
        PINE,
        3,
    )
    vine_bank(
        c,
        weld(union(circle(x, y - 8, 88) for x, y in _FRUIT), 20),
        66,
        PINE,
        JADE,
        PINE,
        mix(JADE, LEAF, 0.6),
    )
    for i, (x, y) in enumerate(_FRUIT):
        c.stroke(curve((x, y - 40), (x + 3, y - 58), (x + 14, y - 68)), LIME, 4)
        pentacle(c, x, y, 46, i * 23)


def _farmer(c: Canvas) -> None:
    farmer = Figure(
        (204, 480),
        (190, 692),
        Face(SKIN_RED, "short", beard="short", jaw=0.8, gaze=(1, 0.4)),
        Dress(
            BONE,
            "short",
            "v",
            skirt=DEEP,
            length=0.36,
            trim=EMBER,
            belt=EMBER,
            bangles=False,
            shoes="bare",
        ),
        (
            Arm((156, 690), "fist", elbow=(82, 600)),
            Arm((346, 530), "grip", -88, elbow=(292, 620)),
        ),
        (Leg((144, 1012)), Leg((214, 992), (250, 846), tilt=26)),
        nod=7,
        shrug=4,
    )
    c.shade(poly((120, 1030), (340, 1030), (200, 1090), (-40, 1090)))
    farmer.draw(c)
    with c.at(*farmer.head):
        hat = path("M-96 12 Q-50 -40 -18 -86 Q30 -50 90 -36 Q0 -26 -96 12")
        c.paint(
            hat,
            SAND,
            decor=[
                (spokes(-18, -86, 8, 130, 12, 20, 135), OCHRE),
                (arc(-18, -92, 40, 20, 140).buffer(4), EMBER),
            ],
        )
    _hoe(c)
    farmer.draw_hands(c, 1)


def _hoe(c: Canvas) -> None:
    strap(c, ribbon((348, 470, 13), (326, 1030, 13)))
    blade = path(
        "M314 980 L342 981 341 1006 C356 1010 366 1020 366 1056 "
        "L286 1054 C288 1020 298 1010 313 1005"
    )
    c.paint(
        blade,
        STEEL,
        decor=[(rect(280, 1044, 370, 1060), WHITE), (line((327, 1008), (326, 1036)), DEEP)],
    )
    for y in (970, 982):
        c.paint(rect(313, y, 343, y + 9, 4), OCHRE, width=1.4)
