"""Four of Pentacles."""

from mvm_desktop.kit.buildings import city, frieze
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    SAND,
    SKIN_OLIVE,
    STEEL,
    UMBER,
    WINE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.patterns import hatch, lattice
from mvm_desktop.kit.props import pentacle
from mvm_desktop.kit.shapes import (
    Shape,
    between,
    both,
    circle,
    hull,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    scale,
    star,
    steps,
    trace,
    turn,
    union,
    weld,
)
from mvm_desktop.kit.sky import sky, stars
from mvm_desktop.kit.water import great_wave, sea, waves

from ..people.cloth import drape
from ..people.figures import Dress, Figure, Leg
from ..people.heads import Face
from .motifs import LIME, MOSS, clutch

DESCRIPTION = (
    "A miser sits on his strongbox on the last dry roof of a flooded city, hugging one pentacle, "
    "with another on his crown and one under each foot. He does not see the wave behind him."
)


def draw(c: Canvas) -> None:
    c.light = -140
    c.rim = FOAM
    sky(c, INK, PINE, mix(JADE, LIME), bottom=760)
    stars(c, rect(30, 30, 400, 500), 40, 4, FOAM)
    with c.tint(PINE, 0.35):
        great_wave(c, 500, 870, 800, flip=True, colour=JADE)
    with c.tint(MOSS, 0.6):
        city(c, -20, 260, 810, 330, JADE, lit=AMBER, seed=6)
    sea(c, 790, JADE, MOSS, glint=LIME)
    _strongbox(c)
    _miser(c)
    waves(c, 1086, 120, PINE, shift=20, flip=True)


def _strongbox(c: Canvas) -> None:
    c.paint(poly((84, 872), (616, 872), (664, 1010), (36, 1010)), mix(SAND, PINE, 0.45), shade=0)
    frieze(c, 36, 1010, 664, 1060, mix(SAND, PINE, 0.65), GOLD)
    box = rect(156, 700, 544, 920, 10)
    bands = both(rect(174, 690, 204, 930), 350) | rect(150, 744, 550, 762)
    c.paint(box, UMBER, depth=20, decor=[(hatch(box, 28, 0), INK), (bands, OCHRE)])
    c.dots([(x, y) for x in (189, 511) for y in steps(720, 900, 7)], PALE, 7)
    for x, y in ((122, 948), (580, 954)):
        shadow(c, x, y + 7, 48)
        with c.at(x, y, 0.92, flip=x > 350):
            sack = path(
                "M-12 -72 L-26 -98 -4 -90 16 -100 10 -72 C60 -40 60 10 0 10 C-56 10 -52 -40 -12 -72"
            )
            c.paint(
                sack,
                OCHRE,
                decor=[
                    (trace("M-6 -68 L-22 -30 M6 -68 L18 -36"), UMBER),
                    (rect(-20, -77, 20, -69), EMBER),
                ],
            )


def _miser(c: Canvas) -> None:
    miser = Figure(
        (346, 446),
        (350, 700),
        Face(SKIN_OLIVE, "bob", STEEL, "short", "stern", jaw=0.8, nose=1, old=True, gaze=(1.2, 0)),
        Dress(
            EMBER, "long", length=0.86, flare=0.3, belt=None, pattern=lattice, pattern_colour=WINE
        ),
        (None, None),
        (Leg((268, 896), (244, 730)), Leg((432, 896), (456, 730))),
        view="front",
        look="quarter",
        look_facing=-1,
        nod=9,
        shrug=7,
    )
    drape(
        c,
        [(280, 450), (214, 560), (192, 680), (176, 790)],
        [(420, 450), (486, 560), (508, 680), (524, 790)],
        dark(PLUM, 0.15),
        folds=12,
        trim=GOLD,
    )
    for x, spin in ((254, -12), (446, 12)):
        _flat_pentacle(c, x, 952, spin)
    miser.draw_body(c)
    _hoard(c)
    with c.at(*miser.head):
        pentacle(c, 0, -100, 54)
        crown = both(
            poly(
                (0, -24), (38, -24), (48, -68), (32, -68), (30, -50), (10, -50), (10, -58), (0, -58)
            )
        )
        c.paint(crown, GOLD, decor=[(rect(-50, -39, 50, -32), EMBER)])


def _hoard(c: Canvas) -> None:
    """His arms lock round the pentacle from under the mantle, and the key hangs from a wrist."""
    pentacle(c, 350, 604, 86)
    with c.at(384, 696):
        _key(c)
    for shoulder, elbow, wrist, angle in (
        ((272, 484), (214, 566), (318, 518), -10),
        ((428, 494), (484, 630), (390, 690), 166),
    ):
        with c.at(*wrist, 1.12, angle):
            clutch(c, SKIN_OLIVE)
        upper = ribbon((*shoulder, 54), (*between(shoulder, elbow), 52), (*elbow, 44))
        fore = ribbon((*elbow, 44), (*between(elbow, wrist), 41), (*wrist, 30), caps=False)
        sleeve = weld(upper | fore, 4)
        cuff = circle(*wrist, 20)
        c.paint(sleeve, EMBER, decor=[(lattice(sleeve, 26), WINE), (cuff, GOLD)])
    for side in (
        "M322 430 C280 436 244 452 228 490 L208 532 C250 516 310 500 350 474 Q324 460 322 430",
        "M374 430 C420 434 456 456 470 500 L492 566 C440 560 396 500 350 474 Q376 460 374 430",
    ):
        cape = path(side)
        c.paint(cape, PLUM, decor=[(cape - cape.buffer(-6), GOLD)])
    c.paint(star(350, 474, 15, 11, 2), JADE)


def _flat_pentacle(c: Canvas, x: float, y: float, spin: float) -> None:
    """Drawn afresh, because the canvas cannot squash the upright one."""

    def lay(shape: Shape) -> Shape:
        return move(scale(turn(shape, spin), 1, 0.62), x, y)

    disc = lay(circle(0, 0, 76))
    c.paint(hull(disc, move(disc, 0, 11)), OCHRE)
    c.paint(disc, GOLD, depth=3)
    c.flat(lay(circle(0, 0, 60)), dark(JADE, 0.25))
    c.fill(lay(star(0, 0, 60, 23)), light(PALE))
    facets = (
        poly((0, 0), polar((0, 0), 60, a), polar((0, 0), 23, a + 36)) for a in range(-90, 270, 72)
    )
    c.fill(lay(union(facets)), GOLD)


def _key(c: Canvas) -> None:
    c.stroke(trace("M-9 0 L0 62 9 0"), GOLD, 3)
    bow = star(0, 76, 20, 16, 2)
    bit = rect(-4, 90, 4, 146) | rect(0, 122, 18, 129) | rect(0, 137, 22, 146)
    c.paint((bow - bow.buffer(-6)) | bit, STEEL, width=1.6)
