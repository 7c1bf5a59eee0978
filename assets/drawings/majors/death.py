"""XIII, Death."""

from mvm_desktop.kit.buildings import tower
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    JADE,
    NIGHT,
    PEACH,
    PLUM,
    SLATE,
    STEEL,
    STORM,
    WHITE,
    WINE,
    mix,
)
from mvm_desktop.kit.land import grass, hill, shadow
from mvm_desktop.kit.patterns import contours
from mvm_desktop.kit.shapes import (
    between,
    blob,
    circle,
    curve,
    leaf,
    path,
    polar,
    poly,
    rect,
    ribbon,
    soften,
    star,
    trace,
    union,
    wedge,
)
from mvm_desktop.kit.sky import grain, sky, sun
from mvm_desktop.kit.water import great_wave, sea, waves

from ..beasts import horse
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.hats import draw_hat
from ..people.heads import Face
from .animals import mane

DESCRIPTION = (
    "A skeleton in black armour rides a white horse along the shore, carrying a black banner "
    "with a white rose. The great wave rises behind him, a crown lies fallen in the sand, and "
    "the sun stands low between two towers."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -10, PEACH
    sky(c, INK, PLUM, EMBER, AMBER, bottom=820)
    sun(c, 612, 786, 34)
    for x in (564, 656):
        tower(c, x, 822, 36, 130, PLUM, roof=3)
    sea(c, 820, EMBER, NIGHT, sun=612, glint=AMBER)
    with c.tint(DEEP, 0.12):
        great_wave(c, 170, 890, 640)
    waves(c, 900, 90, DEEP, STEEL)
    shore = hill(c, mix(SLATE, PLUM, 0.4), (0, 930), (350, 950), (700, 930))
    grain(c, shore, PEACH, 160, 0.4)
    shadow(c, 270, 1032, 240)

    iron = mix(INK, STORM, 0.75)
    rider = Figure(
        (270, 448),
        (276, 650),
        Face(INK, "bald", jaw=1),
        Dress(
            INK,
            "long",
            length=0.22,
            armour=iron,
            hose=INK,
            shoes="bare",
            trim=STEEL,
            belt=SLATE,
            cloak=INK,
            cloak_length=0.55,
            wind=1.2,
        ),
        (
            Arm((352, 628), "grip", -80, elbow=(226, 592)),
            Arm((421, 424), "grip", -88, elbow=(384, 532)),
        ),
        (Leg((336, 880), (384, 744), tilt=14), Leg((336, 880), (384, 744), tilt=14)),
        build="slim",
    )
    _banner(c)
    rider.draw_behind(c)
    horse(c, 296, 744, 1.08, colour=WHITE, mane=STEEL, cloth=WINE)
    with c.at(296, 744, 1.08):
        mane(c, STEEL)
    c.dots([(514, 549)], CORAL, 6)
    rider.draw_body(c)
    c.paint(union(rect(258, y, 282, y + 7, 3) for y in (428, 437, 446)), BONE, width=1.2)
    with c.at(*rider.head):
        _skull(c, iron)
    rider.draw_arms(c)
    c.stroke(curve((352, 628), (450, 672), (542, 617)), WINE, 5)
    _bones(c, 352, 628, 12)
    _bones(c, 421, 424, -24)
    shadow(c, 590, 1040, 62, 0.7)
    with c.at(586, 1062, 1.15, 8):
        draw_hat(c, Face(hat="crown"), "back")
    c.fill(
        path("M520 1044 Q560 1026 600 1034 Q630 1030 660 1050 Q590 1060 520 1044"),
        mix(SLATE, PLUM, 0.6),
    )
    grass(c, rect(40, 1066, 460, 1084), INK, 16, 34)


def _bones(c: Canvas, x: float, y: float, angle: float) -> None:
    """A skeleton's fist, closed on (x, y)."""
    with c.at(x, y, 1, angle):
        c.fill(blob((-36, -9), (-8, -19), (15, -14), (15, 16), (-10, 17), (-36, 9)), INK)
        for v in (-12, -4, 4, 12):
            for a, b in (((-28, v * 0.4), (-10, v)), ((-5, v), (4, v)), ((9, v), (14, v + 1))):
                c.flat(ribbon((*a, 6), (*between(a, b), 4.4), (*b, 6.4)), BONE, width=1)
        c.flat(ribbon((-28, -8, 6), (-16, -20, 5), (2, -21, 6)), BONE, width=1)
        c.dots([(-34, -4), (-34, 4)], BONE, 7)


def _banner(c: Canvas) -> None:
    with c.at(-26, 0):
        _flag(c)
    # Its butt rests in the far stirrup, behind the horse.
    c.paint(ribbon((410, 800, 10), (431, 64, 10)) | star(431, 56, 22, 8, 2), STEEL)


def _flag(c: Canvas) -> None:
    flag = path("M456 80 C530 50 590 110 664 80 L650 190 664 300 C590 330 530 270 452 300")
    c.paint(flag, INK, ink=STEEL, decor=[(contours(flag, 10, 1), STEEL)])
    for radius, angle in ((46, -90), (24, -54)):
        for a in range(angle, angle + 360, 72):
            if radius > 30:
                c.fill(leaf((552, 190), polar((552, 190), 88, a + 36), 22), JADE)
        for a in range(angle, angle + 360, 72):
            petal = union(
                circle(*polar((552, 190), radius, a + d), radius * 0.5) for d in (-13, 13)
            )
            c.flat(petal | wedge(552, 190, radius, a - 34, a + 34), WHITE)
    c.flat(circle(552, 190, 13), GOLD)


def _skull(c: Canvas, iron: str) -> None:
    c.paint(
        ribbon((-6, -56, 6), (-34, -92, 26), (-84, -84, 28), (-120, -40, 16), (-150, -36, 0)), EMBER
    )
    c.paint(blob((0, -62), (40, -40), (42, 20), (28, 62), (-30, 66), (-54, 40), (-48, -36)), iron)
    skull = path(
        "M6 -38 C30 -38 40 -20 38 0 C42 10 38 18 32 22 L32 44 C28 56 6 56 -2 50 L-14 34 "
        "-16 18 C-30 6 -28 -38 6 -38"
    )
    c.paint(skull, BONE, depth=6)
    c.fill(
        union(
            [
                soften(poly((-14, -13), (11, -5), (8, 8), (-11, 8)), 3),
                soften(poly((19, -5), (36, -13), (34, 7), (22, 8)), 3),
                poly((16, 8), (22, 23), (16, 21), (10, 23)),
            ]
        ),
        INK,
    )
    c.dots([(1, -1), (27, -1)], CORAL, 4)
    c.stroke(
        trace(
            "M-14 18 Q-4 16 0 27 M-8 26 L-2 35 Q16 39 32 35 M3 30 L3 42 M10 30 L10 44 M17 "
            "30 L17 44 M24 30 L24 43"
        ),
        INK,
        1.6,
    )
    c.paint(ribbon((-48, -18, 10), (0, -32, 13), (42, -28, 9)), STEEL)
