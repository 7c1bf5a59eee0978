"""Two of Pentacles."""

from collections.abc import Sequence

from mvm_desktop.kit.buildings import city, frieze
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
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
    SAND,
    SEA,
    SKIN_BROWN,
    SKY,
    UMBER,
    WHITE,
    dark,
    mix,
)
from mvm_desktop.kit.patterns import chevrons, hatch, stripes
from mvm_desktop.kit.props import pentacle, ship
from mvm_desktop.kit.shapes import Knot, leaf, path, polar, rect, ribbon
from mvm_desktop.kit.sky import birds, halo, sky, streak
from mvm_desktop.kit.water import swell, waves

from ..beasts import serpent
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "A juggler in a tall red hat dances on one foot on a harbour post, with two pentacles in the "
    "loops of an endless green ribbon. Behind him ships climb and plunge on enormous swells."
)

_LOW, _HIGH = (140, 540), (562, 300)
# The ribbon is drawn tight round each pentacle, and lies between it and his palm.
_BEFORE: tuple[Knot, ...] = (
    (146, 606, 12),
    *((*polar(_LOW, 67, angle), 20) for angle in (130, 175, 220, 265)),
    (214, 486, 6),
    (300, 500, 28),
    (400, 520, 26),
    (500, 490, 5),
    (560, 430, 22),
    (566, 366, 12),
)
_BEHIND: tuple[Knot, ...] = (
    (566, 366, 12),
    *((*polar(_HIGH, 67, angle), 20) for angle in (40, -5, -50, -95, -140)),
    (478, 320, 6),
    (430, 380, 26),
    (370, 490, 20),
    (290, 574, 26),
    (214, 600, 6),
    (146, 606, 12),
)


def draw(c: Canvas) -> None:
    c.light = -60
    sky(c, SEA, SKY, BONE, PEACH, bottom=780)
    halo(c, 400, 380, 380, WHITE, 4, 0.12)
    for x, y, width in ((300, 90, 260), (610, 130, 200), (90, 360, 220)):
        streak(c, x, y, width, WHITE, 0.5)
    _swells(c)
    _mooring(c)
    _juggler(c)


def _swells(c: Canvas) -> None:
    with c.tint(PALE, 0.4):
        city(c, 130, 330, 796, 120, OCHRE, seed=4)
    ship(c, 606, 626, 124, -24, stripe=JADE)
    swell(c, mix(JADE, AQUA), (0, 790), (220, 790), (440, 740), (590, 630), (700, 610))
    ship(c, 126, 822, 170, 22, stripe=EMBER)
    swell(c, mix(JADE, SEA), (0, 790), (130, 822), (300, 910), (520, 860), (700, 760))
    serpent(
        c, (540, 990, 46), (590, 930, 42), (604, 872, 34), (566, 846, 30), colour=OCHRE, jaws=False
    )
    swell(c, PINE, (0, 980), (160, 940), (380, 990), (560, 960), (700, 900))


def _mooring(c: Canvas) -> None:
    post = rect(278, 960, 432, 1100)
    c.paint(post, SAND, depth=36, decor=[(hatch(post, 22, 90), OCHRE)])
    frieze(c, 256, 934, 454, 974, SAND, EMBER)
    for y in (998, 1012):
        rope = ribbon((276, y, 13), (355, y + 10, 13), (434, y, 13))
        c.paint(rope, OCHRE, rim=0, width=1.6, decor=[(hatch(rope, 9, 50), UMBER)])
    waves(c, 1072, 130, JADE, shift=30)


def _juggler(c: Canvas) -> None:
    juggler = Figure(
        (322, 398),
        (366, 600),
        Face(SKIN_BROWN, "curls", mood="joy", jaw=0.5, earring=True, gaze=(1, -1), accent=JADE),
        Dress(
            EMBER,
            "short",
            "v",
            skirt=BONE,
            length=0.3,
            flare=2,
            belt=JADE,
            apron=EMBER,
            pattern=chevrons,
            wind=0.8,
            shoes="bare",
        ),
        (
            Arm((146, 612), "cup", 168, elbow=(240, 546)),
            Arm((564, 372), "cup", -12, elbow=(460, 446)),
        ),
        (Leg((338, 912)), Leg((432, 826), (500, 704), tilt=62)),
        build="slim",
        nod=-8,
        arch=-8,
        shrug=-8,
    )
    birds(c, (430, 130, 44), (480, 168, 32), (90, 300, 34), colour=WHITE)
    _silk(c, _BEHIND, dark(JADE, 0.15))
    juggler.draw(c)
    with c.at(*juggler.head):
        hat = path("M-40 -20 C-46 -70 -50 -130 -84 -168 C-30 -190 26 -130 36 -28 Q0 -36 -40 -20")
        c.paint(hat, EMBER, decor=[(stripes(hat, 34, -14), CORAL)])
        c.paint(ribbon((-42, -20, 14), (0, -30, 14), (36, -30, 14)), GOLD)
        c.paint(leaf((-82, -168), (-104, -116), 18, 6), JADE)
    _silk(c, _BEFORE, JADE)
    for centre, spin in ((_LOW, -20), (_HIGH, 14)):
        pentacle(c, *centre, 60, spin)
    juggler.draw_hands(c)


def _silk(c: Canvas, knots: Sequence[Knot], colour: str) -> None:
    """Half of the ribbon, which narrows where it twists."""
    band = ribbon(*knots)
    c.paint(band, colour, shade=0.25, width=1.8, decor=[(band.buffer(-4.5).boundary, PALE)])
