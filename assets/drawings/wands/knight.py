"""Knight of Wands."""

from ..kit.beasts import beast_eye
from ..kit.canvas import Canvas
from ..kit.cloth import drape
from ..kit.colours import (
    AMBER,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    JADE,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    ROSE,
    SKIN_PALE,
    VIOLET,
    WHITE,
    WINE,
    dark,
    light,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import hill
from ..kit.patterns import hatch, scales, teeth
from ..kit.shapes import (
    Knot,
    Shape,
    circle,
    heading,
    leaf,
    line,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    taper,
    trace,
    union,
    weld,
)
from ..kit.sky import sky, stars, sun
from .motifs import billows, dune, hold, pyramid, tongue, torch

DESCRIPTION = (
    "A knight in gold armour, with a plume like fire, charges across the desert on a rearing "
    "red lizard. He brandishes a burning staff, and pyramids tilt away behind the dust."
)
HELD = (386, 380), (570, 170)
HIDE = mix(CORAL, EMBER, 0.35)


def draw(c: Canvas) -> None:
    c.light = -30
    _desert(c)
    leg = Leg((286, 890), knee=(352, 738), tilt=22)
    knight = Figure(
        (268, 410),
        (232, 636),
        Face(
            SKIN_PALE,
            "short",
            EMBER,
            beard="short",
            mood="stern",
            jaw=0.7,
            nose=0.4,
            iris=JADE,
            hat="helmet",
            accent=CORAL,
            wind=1.6,
        ),
        Dress(DEEP, "long", length=0.3, armour=GOLD, belt=WINE, hose=DEEP, shoes="boots", wind=1),
        (Arm((352, 590), "fist"), hold(*HELD, 0.4)),
        (leg, leg),
        nod=-3,
        arch=12,
    )
    drape(
        c,
        [(256, 404), (180, 424), (100, 430), (-30, 380)],
        [(246, 450), (190, 540), (100, 570), (-30, 640)],
        BONE,
        trim=EMBER,
        sag=20,
    )
    _plume(c, knight)
    knight.draw_behind(c)
    _lizard(c)
    knight.draw_body(c)
    c.stroke(trace("M352 590 Q470 620 566 520"), INK, 7)
    c.stroke(trace("M352 590 Q470 620 566 520"), GOLD, 4)
    knight.draw_arms(c)
    torch(c, *HELD, 18, wind=-40)
    knight.draw_hands(c, 1)
    billows(c, PALE, mix(AMBER, CORAL), (30, 1010, 70), (110, 1060, 56))


def _desert(c: Canvas) -> None:
    sky(c, NIGHT, PLUM, VIOLET, ROSE, PALE, bottom=900)
    stars(c, rect(150, 28, 672, 240), 30, 6)
    with c.at(350, 930, 1, -9):
        sun(c, 250, -40, 60, BONE)
        for x, height in ((130, 70), (290, 100), (-240, 110)):
            pyramid(c, x, 10, height, mix(ROSE, PLUM, 0.4))
        c.fill(rect(-500, 6, 500, 100), PEACH)
        dune(c, AMBER, 120, -4, 0.9)
        hill(c, WINE, (-420, 40), (-150, 76), (100, 110), (420, 100), furrows=4, bottom=300)


def _limb(c: Canvas, colour: str, *knots: Knot, root: Shape | None = None) -> None:
    x, y, width = knots[-1]
    ahead = heading((knots[-2][0], knots[-2][1]), (x, y))
    toes = []
    for spread in (-42, -4, 34):
        tip = polar((x, y), width * 1.3, ahead + spread)
        c.flat(
            leaf(
                polar(tip, -8, ahead + spread),
                polar(tip, width * 0.8, ahead + spread + 30),
                width * 0.36,
                -2,
            ),
            BONE,
            width=1.4,
        )
        toes.append(ribbon((x, y, width * 0.7), (*tip, width * 0.42)))
    limb = weld(union([ribbon(*knots), *toes]), 2)
    c.paint(limb, colour, joins=root, decor=[(scales(limb, 24), light(colour, 0.25))])


def _lizard(c: Canvas) -> None:
    _limb(c, dark(HIDE), (270, 810, 110), (410, 860, 64), (400, 940, 32), (456, 968, 28))
    _limb(c, dark(HIDE), (460, 660, 56), (546, 672, 34), (590, 636, 22), (616, 648, 20))
    for x, y, angle, reach in (
        (446, 590, 200, 70),
        (462, 546, 208, 90),
        (484, 506, 222, 100),
        (510, 476, 240, 96),
        (536, 462, 256, 70),
    ):
        tongue(
            c,
            (x, y, 30),
            (*polar((x, y), reach * 0.5, angle + 10), 30),
            (*polar((x, y), reach, angle - 6), 0),
        )
    spine = (
        (-20, 760, 20),
        (50, 810, 66),
        (150, 800, 130),
        (270, 750, 190),
        (390, 700, 166),
        (476, 610, 112),
        (520, 510, 88),
    )
    body = ribbon(*spine)
    belly = body - move(body, -24, -32) - rect(0, 0, 700, 500)
    c.paint(
        body,
        HIDE,
        decor=[
            (scales(body, 24), light(HIDE, 0.25)),
            (belly, PALE),
            (hatch(belly, 15, 50) & belly, OCHRE),
        ],
    )
    _head(c)
    _limb(
        c,
        HIDE,
        (196, 810, 140),
        (250, 920, 74),
        (170, 980, 38),
        (190, 1024, 30),
        (220, 1032, 28),
        root=circle(190, 770, 70),
    )
    _limb(
        c,
        HIDE,
        (424, 700, 66),
        (484, 772, 38),
        (548, 742, 25),
        (574, 756, 23),
        root=circle(416, 690, 40),
    )
    cloth = path("M168 700 C220 660 290 650 340 622 L396 760 Q320 820 226 810")
    c.paint(
        cloth,
        PINE,
        decor=[
            (cloth - cloth.buffer(-8), GOLD),
            (teeth(trace("M230 794 Q316 804 380 754"), 15), GOLD),
        ],
    )


def _head(c: Canvas) -> None:
    with c.at(520, 496, 1, -8):
        c.flat(poly((20, 0), (128, 0), (108, 54), (14, 30)), WINE)
        c.flat(
            teeth(line((126, 9), (50, 13)), 12) | teeth(line((48, 26), (108, 46)), 10),
            WHITE,
            width=1.2,
        )
        c.paint(path("M-10 10 L30 20 116 50 C114 68 50 68 -8 50"), PALE)
        skull = path(
            "M-44 10 C-44 -30 -10 -50 24 -48 C44 -54 58 -44 66 -34 C90 -30 124 -32 136 -16 "
            "L134 6 44 10 C30 14 26 40 -4 46 L-40 46"
        )
        straps = trace("M-6 -48 L2 6 44 22 M92 -34 L96 8 M2 -2 L94 -4").buffer(4)
        c.paint(
            skull,
            HIDE,
            joins=rect(-60, 6, -6, 60),
            decor=[
                (straps, GOLD),
                (taper(trace("M22 -38 Q46 -40 62 -18 M114 -18 L126 -14"), 6), INK),
            ],
        )
        beast_eye(c, 42, -22, 8, PALE)


def _plume(c: Canvas, knight: Figure) -> None:
    with c.at(*knight.head):
        for rise in (0, 30, 62):
            tongue(
                c,
                (-6, -56, 20),
                (-44, -72 - rise * 0.6, 34),
                (-86, -56 - rise, 24),
                (-140 + rise * 0.4, -62 - rise * 1.4, 0),
            )
