"""Four of Wands."""

from mvm_desktop.kit.buildings import gateway
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    JADE,
    PALE,
    PEACH,
    PINE,
    SEA,
    SKIN_DARK,
    SKIN_OLIVE,
    UMBER,
    WHITE,
    WINE,
    mix,
)
from mvm_desktop.kit.land import rose, shadow, sprig
from mvm_desktop.kit.patterns import scatter, stepped
from mvm_desktop.kit.props import sky_chariot
from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    along,
    arch,
    circle,
    curve,
    ellipse,
    line,
    move,
    poly,
    rect,
    scale,
    star,
    steps,
    union,
)
from mvm_desktop.kit.sky import cloud, sky

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import torch

DESCRIPTION = (
    "Four staves hung with garlands make a bower, and under it a couple dance with flowers "
    "held high. Petals fall, and the garden terraces of their stepped home rise behind them."
)


def draw(c: Canvas) -> None:
    c.light = -60
    sky(c, SEA, AQUA, FOAM, PALE, bottom=760)
    cloud(c, 610, 560, 260, WHITE, PEACH, 3)
    cloud(c, 80, 600, 240, WHITE, PEACH, 1)
    _home(c)
    _court(c)
    sky_chariot(c, 370, 130, 120, -6)
    for x, lean in ((196, 4), (520, -4)):
        _post(c, (x, 890), (x + lean, 190), 14)
    _garland(c, curve((200, 256), (358, 316), (516, 256)), 22)
    for i, colour in enumerate((WHITE, CORAL)):
        falling = scatter(rect(100, 330, 600, 1060) - rect(190, 520, 520, 680), 22, i)
        c.fill(union(ellipse(x, y, 6, 3, x * 7).simplify(0.5) for x, y in falling), colour)
    _dancers(c)
    for x, lean in ((78, -4), (624, 4)):
        _post(c, (x, 1046), (x + lean, 356), 18)
    _garland(c, curve((76, 420), (146, 372), (200, 256)), 22)
    _garland(c, curve((626, 420), (566, 372), (516, 256)), 22)


def _home(c: Canvas) -> None:
    with c.tint(BONE, 0.25):
        for i in range(4, -1, -1):
            half, foot = 340 - i * 66, 850 - i * 88
            block = rect(358 - half, foot - 88, 358 + half, foot)
            doors = union(
                gateway(x, foot, 26, 52) for x in steps(392 - half, 324 + half, 10 - i * 2)
            )
            c.fill(block, vertical(foot - 88, foot, PEACH, BONE))
            c.fill(doors, mix(CORAL, PEACH, 0.4))
            c.fill(rect(352 - half, foot - 92, 364 + half, foot - 80), CORAL)
            for side in (-1, 1):
                x = 358 + side * (half - 30)
                c.fill(
                    union(circle(x + d, foot - 102 + abs(d) / 2, 17) for d in (-20, 0, 20)), JADE
                )
        c.fill(arch(318, 360, 398, 406) | poly((352, 364), (358, 330), (364, 364)), GOLD)


def _court(c: Canvas) -> None:
    c.fill(rect(0, 846, 700, 1090), vertical(846, 1080, AMBER, EMBER))
    for radius, colour in ((300, PALE), (286, WINE), (240, GOLD)):
        c.fill(ellipse(354, 975, radius, radius * 0.29), colour)
    c.fill(move(scale(star(0, 0, 236, 120, 16), 1, 0.29), 354, 975), PALE)


def _post(c: Canvas, foot: Point, top: Point, width: float) -> None:
    torch(c, foot, top, width)
    c.paint(stepped(foot[0], foot[1] + 12, width * 4, width * 2.4, 3, 0.5), BONE)


def _garland(c: Canvas, track: Shape, size: float) -> None:
    c.stroke(track, PINE, size * 0.8)
    sprig(c, track, size * 1.5)
    for i, t in enumerate(steps(0.06, 0.94, int(track.length / 44))):
        x, y = along(track, t)
        if i % 2:
            c.dots([(x - 5, y + 8), (x + 5, y + 8), (x, y + 17), (x, y)], AMBER, 11)
        else:
            rose(c, x, y, size * 0.7)


def _dancers(c: Canvas) -> None:
    bride = Figure(
        (262, 626),
        (280, 784),
        Face(SKIN_DARK, "curls", jaw=0, mood="joy", hat="wreath", earring=True),
        Dress(WHITE, length=0.58, flare=3.5, wind=1.5, belt=CORAL, trim=CORAL, neckline="shoulder"),
        (Arm((166, 512), "grip", -100), Arm((352, 488), "flat", -78, elbow=(336, 576))),
        (Leg((208, 986), knee=(262, 900), tilt=48), Leg((304, 1000), tilt=15)),
        build="woman",
        nod=-12,
        arch=12,
    )
    groom = Figure(
        (462, 606),
        (440, 770),
        Face(SKIN_OLIVE, "bob", UMBER, mood="joy", hat="wreath"),
        Dress(DEEP, "short", sash=CORAL, wind=0.8, cloak=EMBER, cloak_length=0.55),
        (Arm((566, 484), "grip", -80), Arm((364, 474), "flat", -102, elbow=(384, 562))),
        (Leg((456, 1004)), Leg((392, 960), knee=(356, 856), tilt=40)),
        facing=-1,
        nod=-4,
        arch=10,
    )
    for dancer, x, y in ((groom, 570, 452), (bride, 161, 480)):
        shadow(c, dancer.hips[0], 1024, 60)
        dancer.draw(c)
        sprig(c, line((x + (354 - x) * 0.04, y + 48), (x, y - 6)), 22)
        for dx, dy, colour in ((-14, 0, WHITE), (14, -2, AMBER), (0, -18, CORAL)):
            rose(c, x + dx, y + dy, 13, colour)
        dancer.draw_hands(c, 0)
