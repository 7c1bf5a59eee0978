"""Ten of Pentacles."""

from ..kit.beasts import hound
from ..kit.buildings import city, floor, frieze, wall
from ..kit.canvas import Canvas, fade
from ..kit.colours import (
    AQUA,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    JADE,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_BROWN,
    STEEL,
    UMBER,
    WHITE,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import shadow, sprig
from ..kit.patterns import contours, hatch, sparkles, spokes
from ..kit.props import pentacle, sky_chariot
from ..kit.shapes import arc, arch, curve, path, polar, poly, rect, steps
from ..kit.sky import sky
from ..kit.water import sea

DESCRIPTION = (
    "A white-haired elder sits with two hounds inside the gate of his house, whose arch is set "
    "with ten pentacles. A couple talk beneath it, their child reaches for a hound, and the "
    "ringed city lies beyond."
)

_HUB = (366, 444)


def draw(c: Canvas) -> None:
    c.light = -80
    sky(c, AQUA, PALE, PEACH, top=220, bottom=640)
    _view(c)
    _gate(c)
    _family(c)
    hound(c, 596, 1030, 0.9, flip=True, nose=-8, colour=mix(STEEL, BONE), collar=JADE)
    _elder(c)


def _view(c: Canvas) -> None:
    sea(c, 520, AQUA, SEA, bottom=800)
    with c.tint(PALE, 0.25):
        city(c, 150, 590, 530, 210, OCHRE, seed=8)
    for radius in (250, 400):
        c.stroke(arc(366, 520, radius, 0, 180, radius * 0.3), SAND, radius * 0.05)
    sky_chariot(c, 420, 296, 96, -6)
    frieze(c, 100, 720, 640, 770, BONE, JADE)


def _gate(c: Canvas) -> None:
    x, y = _HUB
    opening = arch(x - 202, y - 202, x + 202, 800)
    wall(c, rect(0, 0, 700, 800) - opening, mix(EMBER, OCHRE, 0.45), 44)
    frieze(c, 0, 40, 700, 96, PINE, GOLD)
    surround = arch(x - 306, y - 306, x + 306, 800) - opening
    c.paint(surround, PINE, depth=8, decor=[(surround - surround.buffer(-7), GOLD)])
    stops = steps(162, 378, 10)
    c.stroke(spokes(x, y, 208, 300, 10, 150, 390) & surround, GOLD, 2)
    for angle in stops:
        pentacle(c, *polar(_HUB, 254, angle), 42)
    for side in (-1, 1):
        pier = rect(x + side * 254 - 58, 586, x + side * 254 + 58, 800)
        c.paint(pier, SAND, depth=12, decor=[(hatch(pier, 16, 90), OCHRE)])
        frieze(c, x + side * 254 - 64, 576, x + side * 254 + 64, 612, BONE, EMBER)
    for stem in (
        curve((690, 70), (620, 110), (540, 116)),
        curve((680, 70), (650, 150), (664, 250)),
    ):
        sprig(c, stem, 36)
    floor(c, 800, mix(OCHRE, UMBER, 0.5), OCHRE, vanish=(366, 520), tile=150)
    c.fill(
        poly((164, 800), (568, 800), (700, 1080), (60, 1080)), fade((0, 800), (0, 1080), PALE), 0.7
    )


def _family(c: Canvas) -> None:
    father = Figure(
        (318, 520),
        (312, 650),
        Face(SKIN_BROWN, "curls", beard="short", mood="smile", jaw=0.8),
        Dress(SEA, "short", length=0.6, sash=GOLD),
        (Arm((286, 660)), Arm((392, 612), "cup", -10)),
        (Leg((296, 846)), Leg((340, 842))),
    )
    mother = Figure(
        (456, 536),
        (462, 660),
        Face(SKIN_BLUE, "long", mood="smile", jaw=0, earring=True),
        Dress(CORAL, "none", "shoulder", length=1, flare=1.5, trim=BONE),
        (Arm((500, 690)), Arm((398, 600), "rest", 180)),
        (Leg((474, 846)), Leg((446, 844))),
        build="woman",
        facing=-1,
    )
    child = Figure(
        (468, 786),
        (454, 858),
        Face(mix(SKIN_BLUE, SKIN_BROWN, 0.2), "curls", mood="joy", jaw=0.2, nose=-1),
        Dress(WHITE, "short", shoes="bare", bangles=False, belt=JADE),
        (Arm((424, 846), "open"), Arm((552, 826), "open", 16)),
        (Leg((430, 940), tilt=20), Leg((478, 944))),
        build="child",
    )
    shadow(c, 390, 864, 130)
    shadow(c, 460, 954, 50)
    for person in (father, mother, child):
        person.draw(c)


def _elder(c: Canvas) -> None:
    elder = Figure(
        (150, 766),
        (124, 990),
        Face(SKIN_BROWN, "long", WHITE, "long", "smile", "down", 0.7, 0.7, old=True, hat="circlet"),
        Dress(PLUM, "wide", length=1, belt=None, pattern=sparkles),
        (Arm((352, 900), "flat", 4, elbow=(210, 900)), Arm((250, 960))),
        (Leg((280, 1160), (290, 1010)), Leg((300, 1160), (300, 1000))),
        view="side",
        arch=-10,
        nod=4,
    )
    hound(c, 396, 1130, 1.05, flip=True, nose=-14, colour=WHITE)
    elder.draw(c)
    chair = path("M20 820 L70 820 C74 900 70 960 100 1000 L200 1010 200 1090 20 1090")
    c.paint(chair, JADE, decor=[(contours(chair, 10, 2), GOLD)])
