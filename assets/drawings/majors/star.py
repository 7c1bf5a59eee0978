"""XVII, The Star."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    JADE,
    LILAC,
    NIGHT,
    PALE,
    PINE,
    SEA,
    SKIN_OLIVE,
    SKY,
    VIOLET,
    WHITE,
    mix,
)
from mvm_desktop.kit.land import flower, grass, hill, mountains, shadow, tree
from mvm_desktop.kit.patterns import rings, sparkles, spokes, teeth
from mvm_desktop.kit.shapes import (
    both,
    ellipse,
    leaf,
    line,
    lines,
    path,
    rect,
    ribbon,
    ring,
    taper,
    trace,
    weld,
)
from mvm_desktop.kit.sky import faceted_star, sky, stars
from mvm_desktop.kit.water import ripples, sea, splash, stream

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "Under one great star and seven small ones, a woman kneels at the edge of a pool and "
    "empties two jugs, one into the water and one onto the land. An ibis watches from a tree."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -70, FOAM
    sky(c, INK, NIGHT, DEEP, SEA, AQUA, bottom=780)
    stars(c, rect(30, 30, 670, 640), 110, 7, FOAM)
    c.glow(410, 210, 330, SKY, 0.6)
    c.stroke(lines([rings(410, 210, 96, 104), spokes(410, 210, 110, 150, 48)]), PALE, 1.3, 0.6)
    faceted_star(c, 410, 210, 172)
    for x, y in ((214, 92), (604, 96), (196, 262), (620, 262), (90, 372), (540, 390), (630, 470)):
        c.glow(x, y, 54, FOAM, 0.5)
        faceted_star(c, x, y, 34, 8, WHITE, SKY)
    mountains(c, 790, DEEP, (90, 640), (300, 690), haze=SEA)
    hill(c, PINE, (380, 790), (560, 720), (700, 700))
    tree(c, 610, 730, 150, PINE)
    _ibis(c, 606, 588)
    sea(c, 786, AQUA, NIGHT, sun=410)
    bank = path(
        "M0 850 C120 830 300 860 440 910 C530 940 540 990 480 1016 C420 1040 380 1060 360 "
        "1090 L0 1090"
    )
    c.paint(bank, mix(PINE, JADE, 0.4), depth=12)
    grass(c, bank.buffer(-14), JADE, 26)
    shadow(c, 220, 950, 130)
    shadow(c, 456, 980, 54)

    woman = Figure(
        (316, 554),
        (262, 776),
        Face(
            SKIN_OLIVE,
            "long",
            mix(BONE, LILAC, 0.3),
            eyes="down",
            mood="smile",
            jaw=0,
            hat="circlet",
            accent=AQUA,
            earring=True,
            wind=0.8,
        ),
        Dress(
            mix(VIOLET, DEEP, 0.3),
            neckline="shoulder",
            length=0.44,
            shoes="bare",
            pattern=sparkles,
            pattern_colour=PALE,
        ),
        (
            Arm((116, 716), "grip", 200, elbow=(208, 646)),
            Arm((548, 670), "grip", -16, elbow=(436, 638)),
        ),
        (Leg((140, 918), (286, 934), tilt=140), Leg((430, 952), (432, 790))),
        build="woman",
        nod=10,
        arch=4,
    )
    woman.draw(c)
    stream(c, (586, 742, 18), (604, 800, 20), (602, 900, 26), (600, 1000, 36))
    ripples(c, 598, 1002, 100, WHITE)
    splash(c, 600, 1004, 46, WHITE)
    runnels = trace(
        "M52 1000 Q90 1030 150 1036 Q190 1040 214 1066 M52 1000 Q70 1040 110 1070 M52 1000 "
        "Q44 1030 52 1068"
    )
    c.fill(weld(taper(runnels, 15, 0.2) | ellipse(58, 1004, 36, 12), 6), AQUA)
    c.fill(taper(runnels, 4, 0.3), FOAM)
    stream(c, (74, 794, 16), (58, 860, 15), (56, 930, 15), (60, 1000, 18))
    splash(c, 62, 1004, 26, WHITE)
    _jug(c, 522, 718, 108, flip=False)
    _jug(c, 138, 766, -112, flip=True)
    woman.draw_hands(c)
    for x, y in ((270, 1030), (320, 1004), (214, 1000)):
        flower(c, x, y, 15)


def _jug(c: Canvas, x: float, y: float, angle: float, *, flip: bool) -> None:
    with c.at(x, y, 1, angle, flip):
        c.paint(ring(-30, -16, 20, 28), GOLD)
        body = both(path("M0 -70 L22 -70 C10 -54 12 -42 22 -32 C48 -10 36 28 14 42 L18 50 0 50"))
        c.paint(
            body,
            GOLD,
            rim=0.9,
            decor=[(rect(-50, -16, 50, 6), SEA), (teeth(line((-40, -5), (40, -5)), 13), FOAM)],
        )
        c.flat(ellipse(0, -70, 22, 5), AQUA)


def _ibis(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.stroke(trace("M0 0 L2 -24 M8 0 L8 -24 M-16 -64 Q-32 -62 -38 -46"), PALE, 2.2)
        c.flat(
            weld(
                leaf((-12, -38), (36, -18), 20) | ribbon((-6, -36, 9), (-4, -52, 5), (-13, -64, 9)),
                2,
            ),
            CORAL,
            width=1.3,
        )
