"""Page of Cups."""

from ..kit.buildings import city
from ..kit.canvas import Canvas
from ..kit.cloth import streamer
from ..kit.colours import (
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
    dark,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import lotus
from ..kit.patterns import scales
from ..kit.props import cup, ship, sky_chariot
from ..kit.shapes import circle, ellipse, path, rect, spiral, trace
from ..kit.sky import birds, cloud, sky, sun
from ..kit.water import sea, splash, waves
from .shore import scallop

DESCRIPTION = (
    "A freckled girl in a sea-blue turban and a tunic of lotus flowers stands among the morning "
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
    waves(c, 920, 170, mix(AQUA, SEA), WHITE, shift=90)
    _page(c)
    waves(c, 1076, 230, SEA, WHITE, shift=150)
    splash(c, 300, 1030, 70, WHITE)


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
            "bob",
            mix(EMBER, AMBER, 0.4),
            mood="joy",
            jaw=0.1,
            nose=-1,
            gaze=(0.9, 0.2),
            iris=JADE,
            hat="turban",
            hat_colour=SEA,
            accent=ROSE,
        ),
        Dress(
            DEEP,
            "short",
            length=0.4,
            flare=2.4,
            trim=PALE,
            belt=CORAL,
            hose=ROSE,
            wind=0.5,
            bangles=False,
        ),
        (
            Arm((522, 728), "fist", 140, elbow=(604, 630)),
            Arm((196, 590), "grip", -90, elbow=(310, 684)),
        ),
        (Leg((520, 1260)), Leg((380, 1260))),
        build="slim",
        facing=-1,
        nod=3,
        arch=8,
        shrug=4,
    )
    streamer(c, AQUA, (460, 330, 30), (530, 370, 50), (580, 340, 34), (630, 366, 36), (668, 330, 0))
    with c.at(*page.head):
        _ringlets(c, page.face.hair_colour)
    page.draw_behind(c)
    page.draw_body(c)
    for x, y in (
        (-22, 84),
        (38, 76),
        (10, 138),
        (-34, 250),
        (30, 246),
        (0, 310),
        (-60, 330),
        (58, 322),
    ):
        lotus(c, *page.point(x, y), 32)
    page.draw_arms(c)
    with c.at(*page.head):
        c.dots(
            [(-10, 14), (-4, 17), (2, 13), (-9, 20), (7, 16), (28, 13), (30, 17), (14, 10)],
            OCHRE,
            1.5,
        )
    scallop(c, *page.point(17, 170), 30)
    cup(c, 196, 644, 180)
    page.draw_hands(c, 1)
    _fish(c)


def _ringlets(c: Canvas, colour: str) -> None:
    for x, y in ((30, 30), (34, 8), (-50, 44), (-30, 46), (-56, 22), (-38, 24), (-48, 0)):
        c.paint(
            circle(x, y, 14), colour, rim=0, decor=[(spiral(x, y, 10, 1.4, x * 9), dark(colour))]
        )


def _fish(c: Canvas) -> None:
    with c.clip(rect(0, 0, 700, 476) | ellipse(196, 475, 58, 8)):
        splash(c, 196, 482, 78, WHITE)
        c.flat(path("M166 440 L132 410 150 404 140 374 164 378 168 350 204 366"), PALE)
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
