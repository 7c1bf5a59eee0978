"""The Six of Swords."""

from mvm_desktop.kit.buildings import tower, ziggurat
from mvm_desktop.kit.canvas import Canvas, fade, vertical
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    ROSE,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_COPPER,
    SLATE,
    STORM,
    UMBER,
    WHITE,
    WINE,
    WOOD,
    dark,
    mix,
)
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import palm
from mvm_desktop.kit.patterns import teeth
from mvm_desktop.kit.shapes import (
    circle,
    leaf,
    line,
    lines,
    move,
    path,
    place,
    poly,
    rect,
    ribbon,
    spiral,
    steps,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import birds, rain, sky, streak, sun
from mvm_desktop.kit.water import sea

from ..beasts import beast_eye
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.hats import draw_hat
from ..people.heads import Face, draw_head
from .motifs import billows, planted

DESCRIPTION = (
    "A blue ferryman poles a cloaked woman and her child away from the drowned city at dawn. "
    "Six swords stand in the bow of the boat. The water is rough behind them and calmer ahead, "
    "where the sun rises over a low green shore."
)


def draw(c: Canvas) -> None:
    c.light = -25
    sky(c, SLATE, LILAC, mix(ROSE, PEACH), PALE, bottom=470)
    sun(c, 560, 420, 40, WHITE)
    streak(c, 570, 190, 240, PEACH)
    streak(c, 600, 330, 190, WHITE)
    birds(c, (470, 290, 36), (520, 262, 26), (430, 252, 20), colour=SLATE)
    _squall(c)
    _far_shore(c)
    sea(c, 468, mix(PEACH, LILAC, 0.4), mix(SEA, SLATE), glint=BONE, sun=560)
    _ruins(c)
    with c.at(356, 900, 1, -3):
        c.fill(
            path("M-300 20 L280 20 C240 120 -200 150 -300 20"), fade((0, 20), (0, 140), NIGHT), 0.6
        )
        _crossing(c)
    _wake(c)


def _far_shore(c: Canvas) -> None:
    shore = mix(JADE, LILAC, 0.55)
    c.fill(path("M380 470 C440 456 470 440 520 452 C580 462 620 424 700 430 L700 470"), shore)
    with c.tint(shore, 0.8):
        for x, height in ((620, 56), (648, 70), (590, 36)):
            palm(c, x, 452, height, -8)


def _ruins(c: Canvas) -> None:
    stone = mix(SLATE, LILAC, 0.45)
    with c.clip(rect(0, 0, 700, 520)):
        ziggurat(c, 330, 540, 220, 170, mix(stone, PEACH, 0.35), lit=SLATE)
    with c.clip(rect(0, 0, 700, 504)), c.at(434, 530, 0.42, 12):
        tower(c, 0, 0, 110, 340, stone, lit=STORM, roof=1)
    for x, y, reach in ((330, 522, 100), (440, 506, 40)):
        c.fill(
            union(
                leaf((x - reach + i * 9, y + i * 10), (x + reach - i * 12, y + i * 10), 6)
                for i in range(5)
            ),
            SLATE,
            0.45,
        )


def _crossing(c: Canvas) -> None:
    c.flat(path("M-280 -56 Q0 -56 270 -74 L240 0 -250 0"), dark(UMBER, 0.4))
    ferryman = Figure(
        (-150, -466),
        (-190, -288),
        Face(SKIN_BLUE, "bun", BONE, "short", jaw=0.9, old=True, eyes="down"),
        Dress(mix(OCHRE, SAND), "none", "shoulder", length=0.42, trim=WINE, belt=WINE, wind=0.4),
        (
            Arm((-150, -330), "grip", -70, elbow=(-250, -372)),
            Arm((-90, -496), "grip", -70, elbow=(-32, -406)),
        ),
        (Leg((-206, -24)), Leg((-140, -24))),
        nod=4,
    )
    ferryman.draw(c)
    _passengers(c)
    for i, x in enumerate(steps(62, 236, 6)):
        planted(c, (x, -30), (x + 6 + i * 7, -262 - i % 2 * 52), 15.5)
    _hull(c)
    c.paint(line((-36, -642), (-318, 134)).buffer(5.5), WOOD)
    ferryman.draw_hands(c)


def _passengers(c: Canvas) -> None:
    cloak = path(
        "M-136 -30 C-140 -110 -122 -170 -92 -196 C-96 -256 -34 -270 -18 -220 L-34 -176 C-6 "
        "-150 4 -90 10 -30"
    )
    folds = trace(
        "M-92 -196 Q-70 -176 -40 -176 M-90 -170 Q-112 -110 -104 -40 M-62 -160 Q-74 -100 -50 -40"
    )
    c.paint(cloak, EMBER, depth=16, decor=[(taper(folds, 5), WINE)])
    with c.at(-44, -208, 0.62, 16):
        face = Face(
            SKIN_COPPER,
            "long",
            jaw=0,
            mood="sad",
            eyes="closed",
            hat="hood",
            hat_colour=EMBER,
            accent=GOLD,
        )
        draw_head(c, face, "side")
        draw_hat(c, face, "side")
    child = Figure(
        (18, -130),
        (10, -40),
        Face(SKIN_COPPER, "curls", jaw=0.1, nose=-1),
        Dress(PALE, "short", trim=SEA, belt=SEA, bangles=False),
        (Arm((58, -44), elbow=(18, -74)), None),
        build="child",
        view="side",
    )
    with c.clip(rect(-100, -300, 100, -20)):
        child.draw(c)
    arm = weld(ribbon((-80, -150, 34), (-70, -96, 30)) | ribbon((-70, -96, 30), (-28, -98, 20)), 5)
    with c.at(-24, -98, 0.46, -12):
        draw_hand(c, "rest", SKIN_COPPER)
    c.paint(arm, EMBER, joins=circle(-80, -156, 24))


def _hull(c: Canvas) -> None:
    boat = rect(-400, -200, 400, 26) & path(
        "M-310 -110 C-280 -56 -240 -44 -180 -40 L170 -42 C240 -44 276 -70 284 -130 "
        "C316 -70 280 20 190 34 L-190 34 C-270 26 -304 -40 -310 -110"
    )
    strake = trace("M-310 -76 C-270 -30 -240 -24 -180 -20 L170 -22 C240 -24 280 -50 300 -96")
    planks = lines(move(strake, 0, d) for d in (24, 40))
    c.paint(
        boat,
        mix(UMBER, NIGHT, 0.3),
        depth=14,
        decor=[(strake.buffer(9), GOLD), (teeth(strake, 13), SEA), (planks, INK)],
    )
    c.paint(circle(277, -122, 16), GOLD, decor=[(spiral(277, -122, 11, 1.6), UMBER)])
    beast_eye(c, 230, -4, 8, BONE)
    c.fill(
        taper(trace("M-270 18 Q-200 30 -120 26 M-160 24 Q40 32 280 20 M-20 52 Q100 58 230 50"), 7),
        FOAM,
        0.9,
    )


def _wake(c: Canvas) -> None:
    """Rough water, which dies away towards the bow."""
    crest = path(
        "M-40 8 C14 2 20 -44 58 -44 C78 -44 88 -28 80 -18 C76 -28 60 -28 60 -14 C60 -2 80 6 130 8"
    )
    grooves = trace("M-8 12 C26 2 30 -34 58 -35 M12 16 C36 4 36 -18 50 -24")
    for y, size, tone in ((972, 1.0, SEA), (1020, 1.25, mix(SEA, DEEP)), (1072, 1.5, DEEP)):
        curls: list[tuple[float, float, float]] = []
        x = -30.0
        while x < 700:
            curls.append((x, y, max(0.2, size * 0.76 ** len(curls))))
            x += 100 * curls[-1][2] + 6
        row = union(place(crest | rect(-40, 7, 130, 60), *curl) for curl in curls)
        row |= rect(0, y + 6, 700, 1090)
        c.fill(row, vertical(y - 40, y + 70, tone, dark(tone, 0.25)))
        c.fill(row - move(row, 0, 4), fade((300, 0), (900, 0), FOAM))
        c.stroke(lines(place(grooves, *curl) for curl in curls[:4]), AQUA, 1.4)


def _squall(c: Canvas) -> None:
    c.fill(poly((0, 100), (380, 100), (270, 470), (0, 470)), fade((0, 100), (0, 470), STORM), 0.55)
    rain(c, poly((30, 120), (370, 120), (290, 420), (30, 420)), FOAM, 106, 40)
    billows(c, LILAC, SLATE, (420, 40, 60), (330, 100, 60), (210, 140, 66), (60, 260, 60))
    billows(c, SLATE, STORM, (290, 20, 66), (170, 50, 70))
