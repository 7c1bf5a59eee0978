"""The King of Swords."""

from mvm_desktop.kit.buildings import city, ziggurat
from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import (
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    OCHRE,
    PALE,
    PLUM,
    SEA,
    SKIN_DARK,
    SKY,
    SLATE,
    STEEL,
    STORM,
    VIOLET,
    WHITE,
    dark,
    mix,
)
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.patterns import hatch, rings, scales, spokes, stepped
from mvm_desktop.kit.props import sword
from mvm_desktop.kit.shapes import (
    arch,
    both,
    circle,
    ellipse,
    line,
    lines,
    move,
    path,
    place,
    polar,
    rect,
    ribbon,
    ring,
    scale,
    spiral,
    star,
    steps,
    taper,
    trace,
)
from mvm_desktop.kit.sky import sky, stars

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face, draw_head
from .motifs import butterfly_wings, glint

DESCRIPTION = (
    "A broad, white-bearded king in a purple mantle looks straight out from his observatory, "
    "his sword raised and a little tilted, his other hand on a globe on his knee, in which "
    "the city is "
    "drowning. A great dial of the heavens rings his throne, which bears a butterfly and two moons."
)


def draw(c: Canvas) -> None:
    c.light = -60
    c.rim = FOAM
    sky(c, INK, NIGHT, DEEP, SEA, bottom=900)
    stars(c, rect(30, 30, 670, 700), 90, 8, FOAM)
    city(c, 0, 700, 900, 200, DEEP, haze=SEA, seed=3)
    c.fill(rect(0, 900, 700, 1080), NIGHT)
    _instrument(c)
    _throne(c)
    _arm_rests(c)
    _king(c)


def _instrument(c: Canvas) -> None:
    x, y = 376, 420
    c.stroke(rings(x, y, 250, 350), OCHRE, 3)
    marks = lines([spokes(x, y, 286, 300, 120), spokes(x, y, 286, 320, 24)])
    c.paint(ring(x, y, 286, 320), mix(STEEL, SLATE), depth=5, decor=[(marks, NIGHT)])
    for orbit, angle, radius, colour in (
        (350, -56, 24, CORAL),
        (350, -100, 14, PALE),
        (250, -4, 18, AQUA),
    ):
        c.paint(circle(*polar((x, y), orbit, angle), radius), colour, rim=0.8)


def _throne(c: Canvas) -> None:
    back = arch(176, 210, 576, 1090)
    panel = back.buffer(-16)
    c.paint(
        back,
        STEEL,
        depth=8,
        decor=[(panel, vertical(210, 640, FOAM, SKY, SEA)), (hatch(panel, 20, 90) & panel, STEEL)],
    )
    wings = place(butterfly_wings(), 376, 196, 0.74)
    c.paint(
        wings, GOLD, decor=[(wings.buffer(-6), DEEP), (spokes(376, 198, 0, 100, 14) & wings, GOLD)]
    )
    c.paint(ellipse(376, 198, 6, 30), GOLD)
    for side in (-1, 1):
        x = 376 + side * 116
        c.paint(circle(x, 400, 28) - circle(x + side * 12, 396, 24), GOLD)


def _king(c: Canvas) -> None:
    king = Figure(
        (376, 570),
        (376, 950),
        Face(
            SKIN_DARK,
            "bald",
            mix(WHITE, STEEL, 0.3),
            "square",
            "stern",
            jaw=1,
            old=True,
            accent=SEA,
        ),
        Dress(
            SEA,
            length=0.5,
            trim=PALE,
            belt=PLUM,
            pattern=scales,
            pattern_colour=DEEP,
            bangles=False,
        ),
        (
            Arm((308, 862), "grip", -101, elbow=(120, 790)),
            Arm((462, 876), "rest", 156, elbow=(632, 786)),
        ),
        (Leg((290, 1500)), Leg((460, 1500))),
        build="heavy",
        view="front",
    )
    king.draw_body(c)
    _lap(c)
    _globe(c, 470, 950)
    king.draw_arms(c)
    _mantle(c)
    with c.at(*king.head):
        draw_head(c, king.face, "front")
        _crown(c)
    sword(c, (308, 862), (176, 150), width=33)
    king.draw_hands(c)
    glint(c, 194, 206, 26)


def _globe(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.glow(0, 0, 190, AQUA, 0.7)
        shadow(c, 0, 72, 64, 0.6)
        c.flat(circle(0, 0, 76), radial(0, 0, 76, WHITE, FOAM, AQUA))
        with c.clip(circle(0, 0, 75)):
            ziggurat(c, 4, 50, 110, 72, OCHRE, tiers=4)
            flood = path("M-80 10 Q-40 0 -10 24 Q30 40 80 12 L80 80 -80 80")
            c.fill(flood, SEA, 0.8)
            c.stroke(flood, WHITE, 2.5)


def _mantle(c: Canvas) -> None:
    for flip in (False, True):
        with c.at(376, 570, flip=flip):
            for reach, tone in ((1, PLUM), (0.74, VIOLET)):
                cape = scale(
                    path("M30 -30 C90 -10 180 0 210 70 L246 168 C160 196 60 150 0 96 L0 20"), reach
                )
                pleat_lines = spokes(20, -40, 60, 320, 7, 30, 90)
                c.paint(
                    cape,
                    tone,
                    depth=10,
                    decor=[(pleat_lines, dark(tone)), (cape - move(cape, 0, -11), GOLD)],
                )
    c.paint(star(376, 684, 34, 26, 2), GOLD, decor=[(star(376, 684, 18, 13, 2), AQUA)])


def _crown(c: Canvas) -> None:
    drum = path("M-38 -20 L-47 -74 Q0 -86 47 -74 L38 -20 Q0 -28 -38 -20")
    flutes = lines(line((x * 0.8, -20), (x, -86)) for x in steps(-40, 40, 9))
    c.paint(drum, STEEL, rim=0.8, decor=[(flutes, SLATE), (drum - move(drum, 0, 6), GOLD)])
    c.paint(ribbon((-40, -23, 11), (0, -28, 11), (40, -23, 11), caps=False), GOLD)
    c.paint(stepped(0, -30, 40, 34, 4, 0.2), GOLD, decor=[(star(0, -42, 8, 6, 2), EMBER)])


def _arm_rests(c: Canvas) -> None:
    c.paint(rect(150, 940, 602, 1090), PLUM)
    for x in (132, 620):
        post = rect(x - 34, 850, x + 34, 1090)
        c.paint(post, SLATE, depth=8, decor=[(hatch(post, 14, 90), STEEL)])
        c.paint(rect(x - 52, 812, x + 52, 868, 20), STEEL, decor=[(spiral(x, 842, 19, 2), STORM)])


def _lap(c: Canvas) -> None:
    """Thighs that come towards the viewer, with the robe slung between the knees."""
    with c.at(376, 0):
        lap = both(
            path("M0 872 Q70 872 124 852 C150 890 196 940 204 990 Q208 1030 196 1090 L0 1090")
        )
        c.paint(lap, DEEP, depth=16)
        thighs = both(
            path(
                "M0 872 Q70 872 124 852 C150 890 196 940 204 990 C200 1040 100 1044 72 "
                "1000 Q40 960 0 962"
            )
        )
        gleam = both(taper(trace("M84 884 Q130 930 146 1000"), 46, 0.75))
        folds = both(trace("M0 900 Q30 898 56 886 M0 934 Q44 932 70 910"))
        c.paint(thighs, SEA, depth=14, decor=[(gleam, mix(SEA, AQUA)), (taper(folds, 6), DEEP)])
        swags = trace("M-70 1004 Q0 1030 70 1004 M-84 1030 Q0 1090 84 1030")
        c.fill(taper(swags, 10), SEA)
