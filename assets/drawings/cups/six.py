"""Six of Cups."""

from ..kit.buildings import floor, frieze, ziggurat
from ..kit.canvas import Canvas, vertical
from ..kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    INK,
    JADE,
    NIGHT,
    PALE,
    PEACH,
    PINE,
    ROSE,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_OLIVE,
    SLATE,
    UMBER,
    WHITE,
    WINE,
    dark,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import flower, rose, shadow, sprig
from ..kit.patterns import scales
from ..kit.props import cup, ship, sky_chariot
from ..kit.shapes import (
    Point,
    arc,
    blob,
    circle,
    curve,
    ellipse,
    leaf,
    line,
    lines,
    path,
    polar,
    rect,
    ribbon,
    spiral,
    steps,
    taper,
    trace,
    union,
)
from ..kit.sky import sky
from ..kit.water import ripples
from .shore import lily_pad

DESCRIPTION = (
    "On a golden afternoon, a blue giant's child leans over a garden wall to hand a little girl "
    "a cup with a white flower growing in it. Five more flowering cups stand about them, and a "
    "toy boat sails in the pool."
)

_STONE = mix(SAND, PEACH, 0.5)


def draw(c: Canvas) -> None:
    c.light = -55
    sky(c, AQUA, PALE, AMBER, bottom=620)
    c.glow(560, 260, 300, WHITE, 0.8)
    with c.tint(PALE, 0.4):
        ziggurat(c, 560, 610, 420, 330, ROSE, tiers=6)
        sky_chariot(c, 570, 170, 120, -8, flip=True)
    giant = _giant()
    c.paint(path("M200 436 C150 440 130 480 128 610 L300 610 C320 520 316 460 280 446"), CORAL)

    _garden(c)
    giant.draw_arms(c)
    c.paint(ellipse(238, 446, 60, 40, 14), PALE)
    c.paint(ribbon((250, 400, 74), (240, 434, 76)), dark(SKIN_BLUE, 0.12))
    with c.at(264, 346, 1.02, 13):
        _round_face(c)
    c.glow(452, 720, 110, PALE, 0.6)
    _potted(c, 452, 826, 118)
    giant.draw_hands(c, 1)
    _girl(c)
    for x in (520, 614):
        _potted(c, x, 600, 92)
    _canal(c)
    for x, y in ((190, 930), (90, 980), (290, 966)):
        shadow(c, x - 8, y, 36)
        _potted(c, x, y, 104)


def _garden(c: Canvas) -> None:
    c.fill(rect(0, 630, 700, 880), vertical(630, 880, DEEP, SEA))
    c.stroke(scales(rect(0, 650, 700, 870), 56), AQUA, 1.4, 0.4)
    frieze(c, 0, 600, 700, 640, BONE, SEA)
    floor(c, 876, BONE, _STONE, vanish=(350, 600), tile=150)
    for stem in ("M300 20 Q480 110 690 40", "M50 640 Q30 720 64 800"):
        sprig(c, trace(stem), 32)
    for x, y in ((380, 54), (480, 70), (590, 64), (44, 700), (52, 770)):
        rose(c, x, y, 16, ROSE)


def _potted(c: Canvas, x: float, y: float, height: float) -> None:
    cup(c, x, y, height, drink=UMBER)
    with c.at(x, y - height * 0.94, height / 100):
        for angle in (200, 340, 228, 312):
            c.flat(leaf((0, 0), polar((0, 0), 46, angle), 15), JADE, width=1.2)
        c.stroke(line((0, 0), (0, -30)), PINE, 3)
        flower(c, 0, -36, 29, WHITE, petals=5)


def _canal(c: Canvas) -> None:
    pool = ellipse(290, 1090, 220, 76)
    c.paint(pool.buffer(14), SAND, depth=4)
    c.flat(pool, vertical(1010, 1080, SEA, AQUA))
    lily_pad(c, 210, 1052, 40)
    ripples(c, 384, 1058, 60)
    ship(c, 384, 1058, 120, -4)


def _giant() -> Figure:
    return Figure(
        (236, 446),
        (176, 750),
        Face(SKIN_BLUE),
        Dress(CORAL, "short", length=0.15, trim=PALE, belt=None, bangles=False),
        (
            Arm((250, 590), "rest", 10, elbow=(90, 580)),
            Arm((446, 798), "pinch", 40, elbow=(342, 630), behind=False),
        ),
        build="child",
    )


def _girl(c: Canvas) -> None:
    girl = Figure(
        (578, 800),
        (588, 904),
        Face(SKIN_OLIVE, "braids", UMBER, mood="joy", jaw=0, nose=-1, gaze=(0.6, -0.6), wind=0.7),
        Dress(
            AMBER, "short", length=0.5, flare=3.5, trim=WHITE, belt=WHITE, wind=0.7, bangles=False
        ),
        (Arm((512, 876), "open", 195), Arm((502, 820), "open", 205)),
        (Leg((620, 1016), tilt=45), Leg((566, 1028))),
        build="child",
        facing=-1,
        nod=-16,
    )
    shadow(c, 574, 1040, 60)
    girl.draw(c)


def _round_face(c: Canvas) -> None:
    """The kit's heads are adults', so the giant has a child's head of his own."""
    _curls(c, [polar((-6, -20), 84, a) for a in steps(150, 372, 11)], 28)
    head = blob(
        (0, -96), (72, -66), (84, 0), (86, 44), (58, 84), (16, 98), (-44, 80), (-80, 26), (-76, -56)
    )
    c.paint(head, SKIN_BLUE, depth=12, shade=0.2)
    c.paint(ellipse(-78, 24, 16, 21, -14), SKIN_BLUE, decor=[(arc(-78, 24, 8, 120, 320), DEEP)])
    for x, y in ((-34, 48), (68, 44)):
        c.glow(x, y, 26, ROSE, 0.7)
    for x, half in ((-16, 19), (54, 15)):
        eye = blob((x - half, 14), (x - 6, 0), (x + 8, 0), (x + half, 13), (x, 22))
        c.fill(eye, WHITE)
        c.fill(circle(x + 5, 14, 11) & eye, UMBER)
        c.fill(circle(x + 6, 15, 6.5) & eye, INK)
        c.dots([(x + 9, 9)], WHITE, 5)
        c.fill(taper(curve((x - half - 4, 16), (x - 6, 0), (x + 8, 0), (x + half + 2, 14)), 5), INK)
        c.fill(taper(curve((x - half, -16), (x, -24), (x + half, -19)), 5), NIGHT)
    c.fill(taper(trace("M30 28 C44 42 34 48 18 45"), 3.6), DEEP)
    smile = path("M-8 58 Q22 68 48 57 Q42 80 22 80 Q2 80 -8 58")
    c.paint(
        smile,
        WINE,
        shade=0,
        rim=0,
        decor=[(ellipse(22, 58, 26, 11), WHITE), (ellipse(22, 82, 13, 7), ROSE)],
    )
    _curls(
        c,
        [(-72, -22), (-40, -88), (0, -96), (42, -88), (-58, -54), (-22, -62), (18, -66), (56, -58)],
        23,
    )
    flower(c, -74, -16, 26, AMBER, EMBER, 8)


def _curls(c: Canvas, centres: list[Point], radius: float) -> None:
    coils = lines(spiral(*p, radius * 0.66, 1.4, p[0] * 7) for p in centres)
    c.paint(union(circle(*p, radius) for p in centres), NIGHT, shade=0, decor=[(coils, SLATE)])
