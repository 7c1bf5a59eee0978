"""Page of Cups."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    INK,
    JADE,
    OCHRE,
    PALE,
    PEACH,
    ROSE,
    SEA,
    SKIN_PALE,
    SKY,
    VIOLET,
    WHITE,
    mix,
)
from mvm_desktop.kit.land import lotus
from mvm_desktop.kit.patterns import scales, spokes
from mvm_desktop.kit.props import cup, ship, sky_chariot
from mvm_desktop.kit.shapes import circle, curve, ellipse, path, rect, ribbon, trace
from mvm_desktop.kit.sky import birds, cloud, sky, sun
from mvm_desktop.kit.water import sea, splash, waves

from ..people.cloth import streamer
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .shore import scallop

DESCRIPTION = (
    "A freckled girl in a sea-blue turban and a robe of lotus flowers stands among the morning "
    "breakers, hand on hip. She smiles at a little fish that has popped out of her cup to speak "
    "to her."
)


def draw(c: Canvas) -> None:
    c.light = -140
    sky(c, SKY, FOAM, PEACH, ROSE, bottom=740)
    sun(c, 210, 400, 120, BONE)
    cloud(c, 580, 230, 300, WHITE, PEACH, 4)
    birds(c, (270, 110, 54), (340, 76, 36), (216, 160, 30), colour=WHITE)
    sea(c, 720, FOAM, SEA, sun=210)
    _distance(c)
    waves(c, 820, 110, AQUA, WHITE, shift=20)
    waves(c, 910, 140, SEA, WHITE, shift=90)
    _page(c)
    waves(c, 1006, 150, mix(AQUA, FOAM, 0.4), WHITE, shift=30)
    waves(c, 1072, 170, DEEP, WHITE, shift=110)


def _distance(c: Canvas) -> None:
    with c.tint(PEACH, 0.4):
        city(c, 10, 200, 722, 110, VIOLET, seed=5)
        ship(c, 640, 750, 80)
    sky_chariot(c, 500, 130, 170, -6, flip=True, beam=WHITE)


def _page(c: Canvas) -> None:
    page = Figure(
        (420, 482),
        (446, 796),
        Face(
            SKIN_PALE,
            "curls",
            mix(EMBER, AMBER, 0.4),
            mood="joy",
            jaw=0.1,
            nose=-1,
            gaze=(0.9, 0.1),
            iris=JADE,
            earring=True,
        ),
        Dress(DEEP, "long", length=0.56, flare=3.4, trim=ROSE, belt=CORAL, sash=ROSE, wind=0.6),
        (
            Arm((496, 762), "rest", 132, elbow=(610, 640)),
            Arm((196, 590), "grip", -90, elbow=(316, 690)),
        ),
        (Leg((500, 1260)), Leg((380, 1260))),
        build="slim",
        facing=-1,
        nod=3,
        arch=8,
    )
    streamer(c, AQUA, (460, 316, 24), (520, 366, 44), (576, 384, 40), (626, 430, 30), (660, 424, 0))
    streamer(c, SEA, (460, 310, 24), (530, 326, 40), (590, 310, 32), (650, 340, 0))
    cup(c, 196, 644, 180)
    page.draw_behind(c)
    page.draw_body(c)
    for x, y in ((412, 826), (478, 850), (392, 902), (462, 920)):
        lotus(c, x, y, 36)
    page.draw_arms(c)
    with c.at(*page.head):
        c.dots(
            [(-10, 14), (-4, 17), (2, 13), (-9, 20), (7, 16), (28, 13), (30, 17), (14, 10)],
            OCHRE,
            1.5,
        )
        _turban(c)
    scallop(c, *page.point(17, 173), 34)

    _fish(c)


def _fish(c: Canvas) -> None:
    with c.clip(rect(0, 0, 700, 476) | ellipse(196, 475, 58, 8)):
        splash(c, 196, 482, 78, WHITE)
        fin = path("M170 450 Q140 436 126 410 Q144 406 136 378 Q158 380 162 348 Q190 346 220 364")
        c.paint(fin, PALE, shade=0, decor=[(spokes(200, 420, 20, 99, 8, 160, 280), AMBER)])
        body = path(
            "M172 490 C148 420 180 352 256 352 C270 352 276 360 264 368 L278 378 C268 412 "
            "222 420 218 490"
        )
        belly = path("M290 380 C220 390 200 420 200 500 L290 500")
        decor = [
            (scales(rect(150, 396, 220, 490), 14), PEACH),
            (belly, PEACH),
            (trace("M206 366 Q208 400 242 406"), INK),
        ]
        c.paint(body, CORAL, decor=decor)
        c.paint(path("M210 416 Q240 416 258 440 Q230 450 210 428"), PALE, width=1.5)
    c.flat(circle(236, 372, 9), WHITE, width=1.4)
    c.dots([(239, 371)], INK, 9)
    for x, y, radius in ((292, 348, 6), (304, 320, 9), (290, 284, 12)):
        c.flat(circle(x, y, radius), FOAM, SEA, 1.4)


def _turban(c: Canvas) -> None:
    c.paint(ellipse(-10, -60, 40, 26, -12), SEA)
    for knots, colour in (
        (((-52, -38, 20), (-20, -56, 24), (30, -62, 16)), AQUA),
        (((-50, -26, 18), (-14, -38, 22), (22, -52, 16)), SEA),
        (((38, -38, 16), (28, -48, 22), (12, -58, 14)), SEA),
    ):
        c.paint(ribbon(*knots), colour, decor=[(curve(*(k[:2] for k in knots)), DEEP)])
    scallop(c, 19, -42, 22, angle=10)
