"""Nine of Pentacles."""

from mvm_desktop.kit.buildings import floor, frieze, ziggurat
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    LEAF,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    SAND,
    SEA,
    SKIN_OLIVE,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WHITE,
    WINE,
    mix,
)
from mvm_desktop.kit.land import cypress, shadow
from mvm_desktop.kit.patterns import grid, lozenges, scales, stripes
from mvm_desktop.kit.props import pentacle
from mvm_desktop.kit.shapes import (
    Shape,
    arc,
    blob,
    ellipse,
    leaf,
    path,
    polar,
    poly,
    rect,
    spiral,
    star,
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import halo, sky

from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import LIME, grapes, strap, terraced_hill, vine_bank

DESCRIPTION = (
    "A lady in a gold gown walks alone in her vineyard with a hooded falcon on her glove. Nine "
    "pentacles ripen among the grapes, her villa stands beyond, and a snail crosses her path."
)

_FRUIT = (
    (250, 96),
    (400, 84),
    (560, 110),
    (168, 734),
    (78, 776),
    (92, 874),
    (600, 690),
    (524, 790),
    (616, 868),
)


def draw(c: Canvas) -> None:
    c.light = -40
    sky(c, SEA, AQUA, FOAM, PALE, bottom=660)
    halo(c, 370, 400, 320, WHITE, 3, 0.12)
    _estate(c)
    _pergola(c)
    for i, (x, y) in enumerate(_FRUIT):
        pentacle(c, x, y, 43, i * 17)
    _lady(c)
    _snail(c)


def _estate(c: Canvas) -> None:
    with c.tint(FOAM, 0.35):
        terraced_hill(c, 560, 760, 560, 170, 6)
        terraced_hill(c, 130, 760, 700, 150, 5)
        ziggurat(c, 140, 616, 170, 130, SAND, lit=EMBER, tiers=4)
        cypress(c, 226, 660, 130)
    c.fill(rect(0, 750, 700, 1090), vertical(750, 900, LEAF, JADE))
    floor(c, 900, mix(CORAL, SAND), SAND, vanish=(350, 600), tile=130)


def _pergola(c: Canvas) -> None:
    strap(c, rect(0, 66, 700, 90) | rect(644, 60, 668, 900) | rect(32, 60, 56, 900))
    for bed in (
        blob((20, 660), (160, 690), (250, 800), (220, 920), (20, 920)),
        blob((680, 590), (560, 630), (450, 780), (480, 920), (680, 920)),
        blob((140, 20), (680, 10), (680, 230), (600, 170), (400, 140), (160, 150)),
    ):
        vine_bank(c, bed, 76, PINE, JADE)
    for x, y in (
        (186, 140),
        (326, 120),
        (478, 126),
        (636, 190),
        (160, 850),
        (520, 670),
        (540, 856),
        (640, 750),
    ):
        grapes(c, x, y, 16)
    for left, right in ((0, 250), (460, 700)):
        frieze(c, left, 926, right, 976, BONE, JADE)


def _lady(c: Canvas) -> None:
    lady = Figure(
        (318, 424),
        (326, 650),
        Face(
            SKIN_OLIVE,
            "long",
            mood="smile",
            jaw=0,
            hat="circlet",
            earring=True,
            accent=EMBER,
            gaze=(1, 0),
            wind=0.3,
        ),
        Dress(
            PALE,
            "wide",
            "v",
            length=0.93,
            flare=2.4,
            trim=EMBER,
            belt=EMBER,
            collar=JADE,
            pattern=_blossoms,
            pattern_colour=EMBER,
            wind=0.5,
        ),
        (
            Arm((184, 674), "rest", 140, elbow=(244, 576)),
            Arm((516, 478), "fist", -20, elbow=(420, 548)),
        ),
        (Leg((300, 992)), Leg((384, 994))),
        build="woman",
        arch=10,
        nod=-3,
    )
    shadow(c, 300, 1018, 190)
    drape(
        c,
        [(280, 430), (250, 640), (210, 880), (100, 1000)],
        [(350, 430), (350, 640), (350, 900), (340, 990)],
        EMBER,
        trim=GOLD,
    )
    lady.draw(c)
    with c.at(516, 478, 1, -22):
        c.paint(
            path("M-56 -12 L-26 -13 C-10 -26 18 -22 19 0 C18 24 -10 25 -26 14 L-56 20"),
            BONE,
            decor=[
                (trace("M0 -8 L17 -7 M0 2 L18 3 M-2 11 L14 12 M-22 -8 Q-8 -14 4 -13"), INK),
            ],
        )
    _falconers_sleeve(c)
    _falcon(c)


def _falconers_sleeve(c: Canvas) -> None:
    """Painted over the glove, so that the glove comes out of it."""
    sleeve = path(
        "M408 530 C430 520 452 500 472 480 C488 510 492 570 478 626 C450 604 420 584 402 560"
    )
    cuff = trace("M472 480 C488 510 492 570 478 626").buffer(11)
    folds = taper(trace("M424 548 Q450 566 466 600 M436 534 Q456 538 470 556"), 4)
    c.paint(
        sleeve,
        mix(PALE, GOLD, 0.15),
        shade=0.2,
        joins=rect(380, 510, 412, 566),
        decor=[(folds, OCHRE), (_blossoms(sleeve, 23), EMBER), (cuff, EMBER)],
    )


def _blossoms(shape: Shape, size: float) -> Shape:
    return union(star(x, y, 8, 3.5, 4) for x, y in grid(shape, size * 2, size * 1.6))


def _falcon(c: Canvas) -> None:
    with c.at(520, 460, 1.05):
        c.stroke(trace("M0 0 C20 40 0 60 18 96 M4 0 C34 30 26 50 42 74"), EMBER, 2.6)
        tail = poly((16, -40), (36, -46), (80, 40), (56, 50))
        c.paint(tail, SLATE, decor=[(stripes(tail, 14, -25), STORM)])
        strap(c, trace("M0 -30 L-4 -2 -16 4 M10 -30 L8 -2 -2 6").buffer(3), GOLD)
        body = path("M-22 -130 C-44 -96 -34 -46 4 -22 L36 -34 C46 -80 26 -110 16 -134")
        c.paint(body, BONE, decor=[(lozenges(body, 9), UMBER)])
        pinion = path("M-6 -108 C30 -126 52 -70 70 4 C20 -20 -14 -60 -6 -108")
        c.paint(pinion, SLATE, decor=[(scales(pinion, 14), STEEL)])
        c.flat(path("M-22 -146 C-40 -146 -42 -132 -38 -124 L-32 -131 -20 -130"), GOLD)
        for angle in (-100, -72, -44):
            c.flat(leaf((0, -158), polar((0, -158), 38, angle), 11, 3), JADE, width=1.2)
        c.paint(
            path("M-26 -148 C-16 -168 18 -166 20 -134 L18 -122 -22 -124 -20 -136"),
            EMBER,
            decor=[(rect(-30, -129, 30, -120), GOLD), (arc(-6, -144, 8, 20, 200), GOLD)],
        )


def _snail(c: Canvas) -> None:
    with c.at(560, 1050, flip=True):
        c.stroke(trace("M36 -22 L48 -42 M32 -22 L34 -44"), INK, 2)
        c.paint(path("M-52 2 C-20 -12 14 -6 24 -20 C34 -32 46 -20 38 -8 Q32 4 14 3"), LIME)
        c.paint(ellipse(-8, -25, 26, 22), WINE, decor=[(spiral(-8, -24, 20, 2.2, 60), PEACH)])
