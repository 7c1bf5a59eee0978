"""Seven of Cups."""

from collections.abc import Callable

from mvm_desktop.kit.buildings import tower, ziggurat
from mvm_desktop.kit.canvas import Canvas, fade, radial
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    LEAF,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    ROSE,
    SEA,
    SKIN_COPPER,
    SKIN_PALE,
    SKY,
    VIOLET,
    WHITE,
    light,
    mix,
)
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import hill, sprig
from mvm_desktop.kit.patterns import grid, spokes, spots
from mvm_desktop.kit.props import cup
from mvm_desktop.kit.shapes import (
    arc,
    both,
    circle,
    ellipse,
    leaf,
    lines,
    move,
    path,
    poly,
    rect,
    ribbon,
    star,
    taper,
    trace,
    weld,
)
from mvm_desktop.kit.sky import sky

from ..beasts import serpent
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face, draw_head
from .shore import PEARL, kelp, pearls, sea_fan

DESCRIPTION = (
    "A pearl diver in the deep water reaches towards a vision of seven cups in "
    "bubbles. They hold a lovely face, a veiled and shining figure, a serpent, a tower, "
    "jewels, a laurel wreath and a sea dragon."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -85, FOAM
    sky(c, AQUA, SEA, DEEP, NIGHT, bottom=1040)
    _depths(c)
    visions: tuple[tuple[float, float, str, Callable[[Canvas], None]], ...] = (
        (262, 186, ROSE, _face),
        (548, 170, LEAF, _snake),
        (404, 366, PALE, _veiled),
        (146, 424, LILAC, _tower),
        (556, 552, AMBER, _jewels),
        (300, 584, FOAM, _wreath),
        (562, 812, CORAL, _dragon),
    )
    for x, y, colour, vision in visions:
        with c.at(x, y):
            _bubble(c, colour)
            cup(c, 0, 92, 98, drink=DEEP)
            # Living things rise from inside the bowl; treasures spill over it.
            inside = vision not in (_jewels, _wreath)
            with c.clip(rect(-110, -110, 110, 0 if inside else 110) | ellipse(0, 0, 32, 5)):
                vision(c)
    _diver(c)
    sea_fan(c, 620, 1096, 170, mix(CORAL, PLUM, 0.4), -8)
    sea_fan(c, 450, 1090, 120, VIOLET)


def _depths(c: Canvas) -> None:
    for x in (120, 300, 440, 610):
        beam = poly((x, 0), (x + 60, 0), (x - 10, 900), (x - 170, 900))
        c.fill(beam, fade((0, 0), (0, 900), FOAM), 0.2)
    c.stroke(
        lines(arc(x, y, 46, 20, 160, 14) for x, y in grid(rect(100, 24, 700, 50), 90, 22)),
        FOAM,
        2,
        0.5,
    )
    with c.tint(DEEP, 0.72):
        ziggurat(c, 430, 1040, 420, 220, AQUA, lit=FOAM)
    hill(c, NIGHT, (0, 1010), (240, 1040), (480, 1020), (700, 1040))
    for x, height in ((34, 480), (70, 330), (650, 420)):
        kelp(c, x, 1080, height, mix(PINE, DEEP, 0.3), 14)
    for x, y in ((620, 356), (650, 384), (590, 390), (110, 620), (150, 596), (80, 586)):
        c.fill(leaf((x - 16, y), (x + 16, y - 4), 11) | star(x - 18, y, 8, 4, 3, 0), FOAM, 0.5)


def _bubble(c: Canvas, colour: str) -> None:
    c.glow(0, 0, 150, colour, 0.4)
    c.fill(
        circle(0, 0, 104),
        radial(0, -10, 116, light(colour, 0.6), mix(colour, SEA, 0.35), SEA),
        0.85,
    )
    c.stroke(circle(0, 0, 104), FOAM, 2.2)
    c.fill(taper(lines([arc(0, 0, 94, 200, 250), arc(0, 0, 94, 20, 50)]), 7), WHITE, 0.8)


def _face(c: Canvas) -> None:
    face = Face(SKIN_PALE, "curls", OCHRE, mood="smile", jaw=0, earring=True)
    c.paint(both(path("M0 -24 L8 -24 Q8 -6 28 0 L0 4")), SKIN_PALE)
    with c.at(0, -46, 0.7, 6):
        draw_head(c, face, "front")


def _snake(c: Canvas) -> None:
    c.stroke(trace("M28 -68 L44 -66 52 -71 M44 -66 L51 -60"), EMBER, 2.2)
    coils = ribbon((-4, 16, 20), (8, -14, 18), (-20, -40, 16), (-16, -68, 14), (6, -73, 13))
    body = weld(coils | ribbon((10, -72, 21), (30, -68, 11)), 3)
    c.paint(body, PINE, decor=[(body - move(body, -3, -4), PALE), (spots(coils, 10), LEAF)])
    c.dots([(16, -75)], PALE, 6)
    c.dots([(17, -75)], INK, 3)


def _veiled(c: Canvas) -> None:
    c.glow(0, -50, 70, WHITE, 1)
    c.stroke(spokes(0, -66, 20, 32, 8, 180, 360), EMBER, 2.4)
    for flip in (False, True):
        with c.at(0, 0, flip=flip), c.at(41, -39, 0.28, -48):
            draw_hand(c, "flat", PEACH, 20)
    veil = both(
        path(
            "M0 -80 C14 -80 14 -64 12 -55 C22 -52 24 -40 30 -36 L37 -42 44 -34 C42 -20 36 "
            "-12 30 -10 L19 -24 24 8 0 8"
        )
    )
    c.paint(veil, PEARL, decor=[(both(trace("M7 -60 Q10 -30 8 6 M16 -44 L19 -24")), LILAC)])


def _tower(c: Canvas) -> None:
    tower(c, -22, 0, 22, 52, PLUM, roof=1)
    tower(c, 22, 0, 22, 60, PLUM, roof=2)
    tower(c, 0, 2, 32, 88, VIOLET)


def _jewels(c: Canvas) -> None:
    gems = (
        (0, -50, EMBER),
        (-15, -30, JADE),
        (16, -30, VIOLET),
        (-26, -10, CORAL),
        (0, -12, SKY),
        (26, -10, EMBER),
    )
    for x, y, colour in gems:
        c.paint(
            star(x, y, 16, 14, 3),
            colour,
            width=1.4,
            decor=[(star(x, y, 8, 7, 3), light(colour, 0.5))],
        )
    pearls(c, trace("M14 -4 C50 -20 56 50 44 50 C36 50 40 20 30 4"), 6)
    c.fill(star(30, -60, 13, 3, 4) | star(-36, -46, 9, 2, 4), WHITE)


def _wreath(c: Canvas) -> None:
    sprig(c, arc(0, -38, 35, 95, 245), 20, PINE)
    sprig(c, arc(0, -38, 35, 85, -65), 20, PINE)
    c.flat(both(leaf((0, -3), (22, 14), 9)) | circle(0, -3, 5), EMBER, width=1.2)


def _dragon(c: Canvas) -> None:
    web = path("M8 -20 L30 -78 76 -56 Q56 -50 62 -30 Q44 -34 40 -14 Q24 -22 8 -10")
    c.paint(web, PLUM, decor=[(trace("M30 -78 L62 -30 M30 -78 L40 -14"), ROSE)])
    serpent(c, (-6, 22, 30), (8, -22, 26), (2, -54, 19), (-20, -58, 20), colour=EMBER, fin=GOLD)


def _diver(c: Canvas) -> None:
    diver = Figure(
        (0, 0),
        (0, 136),
        Face(
            SKIN_COPPER,
            "long",
            NIGHT,
            jaw=0.1,
            eyes="wide",
            hat="circlet",
            wind=0.7,
            gaze=(0.5, -0.7),
        ),
        Dress(CORAL, length=0.26, trim=GOLD, shoes="bare", wind=0.6),
        (Arm((86, 130), "open"), Arm((44, -132), "open", elbow=(40, -52))),
        (Leg((-84, 306), (-6, 240), tilt=100), Leg((4, 336), (30, 236), tilt=75)),
        build="woman",
        view="side",
        nod=-42,
        arch=14,
    )
    c.glow(270, 880, 300, AQUA, 1)
    with c.tint(SEA, 0.08), c.at(350, 812, 0.86, 50):
        diver.draw(c)
    for x, y, radius in (
        (350, 734, 4),
        (260, 730, 5),
        (214, 710, 8),
        (188, 668, 5),
        (180, 626, 10),
        (176, 576, 6),
    ):
        c.stroke(circle(x, y, radius), FOAM, 1.6, 0.8)
