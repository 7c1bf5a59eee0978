"""XI, Justice."""

from mvm_desktop.kit.buildings import column, gateway
from mvm_desktop.kit.canvas import Canvas, radial
from mvm_desktop.kit.colours import (
    AMBER,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    JADE,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    SKIN_COPPER,
    SLATE,
    STEEL,
    WHITE,
)
from mvm_desktop.kit.patterns import hatch
from mvm_desktop.kit.props import sword
from mvm_desktop.kit.shapes import (
    both,
    circle,
    leaf,
    line,
    lines,
    path,
    place,
    rect,
    ribbon,
    ring,
    star,
    wedge,
)
from mvm_desktop.kit.sky import rays, sky

from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face

DESCRIPTION = (
    "Justice, crowned and robed in red and green, looks straight out from between two pillars. "
    "She holds a sword upright in one hand and level golden scales in the other, with a heart "
    "in one pan and a feather in the other."
)


def draw(c: Canvas) -> None:
    c.light = -130
    sky(c, PALE, AMBER, bottom=500)
    drape(
        c, [(60, 20), (70, 600), (60, 1090)], [(640, 20), (630, 600), (640, 1090)], PLUM, folds=10
    )
    for inset, colour in ((0, GOLD), (8, NIGHT), (24, GOLD), (28, DEEP)):
        c.fill(gateway(350, 1200, 540, 1140).buffer(-inset, join_style="mitre"), colour)
    rays(c, 350, 300, PALE, 32, 0.55, 230)
    c.flat(circle(350, 300, 122), radial(350, 300, 122, WHITE, PALE, GOLD), OCHRE)
    for x in (44, 656):
        column(c, x, 28, 1120, 84, STEEL, SLATE)

    judge = Figure(
        (350, 420),
        (350, 770),
        Face(
            SKIN_COPPER,
            "braids",
            mood="calm",
            jaw=0.3,
            iris=JADE,
            hat="crown",
            accent=JADE,
            earring=True,
        ),
        Dress(EMBER, "short", length=1, flare=2, collar=GOLD, apron=PINE, belt=PINE),
        (
            Arm((98, 596), "grip", -78, elbow=(250, 668)),
            Arm((564, 524), "grip", -140, elbow=(470, 664)),
        ),
        view="front",
        build="woman",
    )
    drape(
        c,
        [(272, 430), (206, 640), (150, 1100)],
        [(428, 430), (494, 640), (550, 1100)],
        JADE,
        folds=9,
    )
    judge.draw(c)
    sword(c, (98, 596), (190, 170), width=30)
    _scales(c, 572, 700)
    judge.draw_hands(c)


def _scales(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y, 0.8):
        c.paint(ribbon((0, -150, 7), (0, 0, 9)), PALE)
        c.paint(ring(0, -178, 22, 30), PALE)
        for side in (-70, 70):
            c.paint(
                lines(line((side, 6), (side + d, 190)) for d in (-42, 42)).buffer(1.6),
                PALE,
                width=1,
            )
        c.paint(
            both(ribbon((0, -4, 15), (36, -10, 10), (70, 2, 7), (82, -10, 4)))
            | star(0, 6, 34, 13, 2),
            GOLD,
            rim=0.9,
        )
        c.paint(
            place(both(path("M0 -14 C10 -34 34 -24 26 -4 C20 8 8 14 0 24")), -70, 182, 1.1, -14),
            CORAL,
        )
        plume = leaf((34, 194), (112, 172), 24, -8)
        c.paint(
            plume,
            WHITE,
            shade=0.15,
            decor=[(hatch(plume, 7, 50), STEEL), (line((34, 194), (104, 172)), SLATE)],
        )
        c.paint(both(wedge(70, 174, 48, 0, 180) & rect(0, 190, 200, 240)), GOLD, rim=0.9)
