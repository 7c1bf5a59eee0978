"""XIX, The Sun."""

from mvm_desktop.kit.buildings import frieze, wall
from mvm_desktop.kit.canvas import Canvas, radial
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    LEAF,
    OCHRE,
    PALE,
    SAND,
    SEA,
    SKIN_BROWN,
    SKY,
    UMBER,
    WHITE,
    WINE,
)
from mvm_desktop.kit.land import flower, grass, hill, shadow, sprig
from mvm_desktop.kit.patterns import contours, lattice
from mvm_desktop.kit.shapes import (
    both,
    circle,
    curve,
    path,
    polar,
    poly,
    rect,
    ribbon,
    star,
    taper,
    trace,
)
from mvm_desktop.kit.sky import rays, sky

from ..beasts import horse
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .animals import mane

DESCRIPTION = (
    "A great smiling sun shines on a laughing child who rides a white pony with arms flung "
    "wide, flying a red banner. Sunflowers look over the garden wall behind them."
)


def draw(c: Canvas) -> None:
    c.light = -80
    sky(c, AQUA, SKY, FOAM, bottom=700)
    _sun(c, 380, 240)
    for x, y in ((76, 600), (150, 660), (540, 640), (630, 570)):
        sprig(c, curve((x + 8, 760), (x - 4, 690), (x, y)), 40)
        flower(c, x, y, 54, AMBER, UMBER, 16)
        c.stroke(lattice(circle(x, y, 21), 7) & circle(x, y, 21), GOLD, 1)
    wall(c, rect(0, 750, 700, 960), SAND, 40)
    frieze(c, 0, 720, 700, 760, CORAL, PALE)
    lawn = hill(c, LEAF, (0, 950), (350, 936), (700, 956))
    grass(c, lawn, JADE, 26)
    shadow(c, 330, 1044, 200)

    flag = path("M192 388 C140 360 110 420 36 384 L72 440 36 510 C100 540 140 470 195 500")
    c.paint(
        flag,
        EMBER,
        depth=8,
        decor=[(contours(flag, 8, 1), GOLD), (star(132, 444, 32, 15, 10), PALE)],
    )
    child = Figure(
        (292, 622),
        (292, 756),
        Face(SKIN_BROWN, "curls", UMBER, mood="joy", jaw=0.1, nose=-1, hat="wreath", accent=AMBER),
        Dress(AMBER, "short", length=0.17, trim=EMBER, belt=EMBER, shoes="bare"),
        (Arm((196, 626), "grip", -92, elbow=(238, 684)), Arm((396, 572), "open", elbow=(366, 634))),
        (Leg((338, 900), (364, 816), tilt=24), Leg((338, 900), (364, 816), tilt=24)),
        build="child",
        look="front",
        nod=-6,
    )
    child.draw_behind(c)
    horse(c, 322, 822, 0.85, colour=WHITE, mane=PALE, cloth=None)
    with c.at(322, 822, 0.85):
        mane(c, PALE)
    child.draw_body(c)
    child.draw_arms(c)
    c.paint(ribbon((200, 700, 8), (191, 378, 8)) | circle(191, 374, 10), GOLD)
    child.draw_hands(c, 0)
    for x, y in ((70, 1030), (110, 1056), (570, 1040), (630, 1010)):
        flower(c, x, y, 17)


def _sun(c: Canvas, x: float, y: float) -> None:
    c.glow(x, y, 560, PALE, 1)
    rays(c, x, y, WHITE, 24, 0.5)
    for angle in range(0, 360, 30):
        with c.at(x, y, 1, angle):
            c.flat(
                ribbon((120, 0, 44), (166, 10, 32), (192, -8, 20), (216, 6, 10), (240, -2, 0)),
                CORAL,
                EMBER,
            )
        with c.at(x, y, 1, angle + 15):
            c.flat(poly((120, -24), (250, 0), (120, 24)), PALE, OCHRE)
            c.fill(poly((120, 0), (248, 0), (120, 23)), GOLD)
    with c.at(x, y):
        c.flat(circle(0, 0, 144), GOLD, OCHRE)
        c.dots([polar((0, 0), 136, a) for a in range(0, 360, 8)], WHITE, 5)
        c.paint(
            circle(0, 0, 128),
            radial(0, -20, 150, WHITE, PALE, AMBER),
            ink=OCHRE,
            shade=0.14,
            depth=14,
        )
        for side in (-1, 1):
            c.glow(side * 72, 34, 42, CORAL, 0.6)
        c.fill(both(path("M18 -24 Q46 -66 86 -24")), AMBER, 0.5)
        c.fill(both(taper(trace("M92 -40 C60 -72 16 -62 13 -24 C12 -4 14 10 20 24"), 5)), OCHRE)
        eye = both(path("M24 -18 C36 -40 64 -40 80 -20 C62 -8 40 -8 24 -18"))
        c.fill(eye, WHITE)
        c.fill(both(circle(50, -24, 13)) & eye, SEA)
        c.fill(both(circle(50, -24, 6.5) | taper(trace("M22 -17 C36 -41 64 -41 86 -18"), 6)), INK)
        c.dots([(-54, -27), (46, -27)], WHITE, 4.5)
        c.fill(taper(trace("M-22 24 C-18 38 -8 30 0 38 C8 30 18 38 22 24"), 4.5), OCHRE)
        c.fill(both(path("M0 58 L9 54 Q26 60 42 54 Q26 84 0 84")), CORAL)
        c.fill(taper(trace("M-48 50 Q0 84 48 50"), 5), WINE)
