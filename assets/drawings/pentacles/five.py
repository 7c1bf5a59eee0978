"""Five of Pentacles."""

from mvm_desktop.kit.buildings import gateway, ziggurat
from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    INK,
    JADE,
    LEAF,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    SAND,
    SEA,
    SKIN_BROWN,
    SKIN_OLIVE,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WHITE,
    dark,
    mix,
)
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import hill, palm, shadow
from mvm_desktop.kit.patterns import bricks, hatch, lattice, meander, repeat, scatter
from mvm_desktop.kit.props import pentacle
from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    circle,
    ellipse,
    leaf,
    line,
    path,
    place,
    poly,
    rect,
    ribbon,
    steps,
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import sky

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import strap

DESCRIPTION = (
    "On a night of snow a barefoot woman in a ragged shawl and a lame man on a crutch struggle "
    "past a temple. Five pentacles glow in its window above them, but neither looks up."
)

_SNOW = mix(STEEL, WHITE, 0.55)


def draw(c: Canvas) -> None:
    c.light = -70
    c.rim = PALE
    sky(c, INK, DEEP, SLATE, bottom=860)
    with c.tint(DEEP, 0.65):
        ziggurat(c, 70, 850, 380, 400, STEEL)
        palm(c, 60, 880, 500, 50, STEEL)
    _temple(c)
    _window(c)
    hill(c, _SNOW, (0, 870), (200, 900), (460, 880), (700, 900))
    c.glow(450, 940, 280, PALE, 0.5)
    c.shade(
        union(ellipse(x, 1036 + i % 2 * 16, 17, 5) for i, x in enumerate(steps(40, 130, 3))), 0.3
    )
    with c.at(-26, 0):
        _lame_man(c)
    _woman(c)
    flakes = scatter(rect(30, 30, 670, 1070) - circle(240, 640, 90) - circle(530, 600, 60), 260, 5)
    c.dots(flakes[:60], WHITE, 6.5, 0.9)
    c.dots(flakes[60:], WHITE, 3.2, 0.7)


def _temple(c: Canvas) -> None:
    mass = poly((214, 20), (700, 20), (700, 930), (120, 930))
    c.paint(mass, vertical(0, 900, NIGHT, STORM), shade=0, rim=0, decor=[(bricks(mass, 52), INK)])
    c.stroke(meander((236, 30), (144, 920), 22), SLATE, 2.5)
    c.glow(446, 300, 400, AMBER, 0.55)


def _window(c: Canvas) -> None:
    opening = gateway(446, 500, 300, 430)
    c.paint(opening.buffer(18, join_style="mitre"), mix(OCHRE, STORM), depth=5)
    c.flat(opening, radial(446, 300, 280, WHITE, PALE, AMBER, CORAL), width=3)
    with c.clip(opening):
        c.stroke(lattice(opening, 34), OCHRE, 1.5)
        for y in (330, 420, 510):
            for way in (-1, 1):
                c.flat(
                    leaf((446, y), (446 + way * 150, y - 130), 44, way * 26),
                    JADE if y != 420 else LEAF,
                    width=2.6,
                )
        c.flat(rect(439, 180, 453, 500), EMBER, width=2.6)
    c.stroke(opening, INK, 4)
    for x, y in ((446, 166), (372, 272), (520, 272), (372, 402), (520, 402)):
        pentacle(c, x, y, 50)
    c.paint(rect(266, 502, 626, 526), SLATE)
    icicles = union(
        poly((x - 6, 524), (x, 540 + i * 7 % 4 * 8), (x + 6, 524))
        for i, x in enumerate(steps(276, 616, 15))
    )
    c.fill(
        icicles
        | ribbon((264, 502, 8), (330, 498, 16), (460, 502, 9), (570, 498, 16), (628, 502, 8)),
        _SNOW,
    )


def _rags(c: Canvas, shape: Shape, colour: str, patch: Point, folds: str) -> None:
    mend = place(rect(-17, -15, 17, 15), *patch, 1, 14)
    c.paint(
        shape,
        colour,
        depth=22,
        rim=0.8,
        decor=[
            (taper(trace(folds), 7), dark(colour, 0.45)),
            (mend, mix(colour, SAND, 0.4)),
            (repeat(line((0, -4), (0, 4)), mend.boundary, 10), INK),
        ],
    )


def _lame_man(c: Canvas) -> None:
    man = Figure(
        (250, 660),
        (196, 802),
        Face(SKIN_BROWN, "short", STEEL, "short", "sad", "down", 0.8, old=True),
        Dress(
            mix(SEA, STEEL, 0.3),
            "short",
            length=0.45,
            trim=None,
            belt=UMBER,
            shoes="bare",
            bangles=False,
            wind=0.6,
        ),
        (
            Arm((226, 834), "rest", elbow=(190, 756)),
            Arm((318, 826), "grip", -104, elbow=(346, 738)),
        ),
        (Leg((112, 946), (206, 916), tilt=70), Leg((230, 1014))),
        arch=-14,
        nod=4,
    )
    shadow(c, 240, 1040, 130)
    strap(c, ribbon((290, 724, 12), (318, 826, 11), (358, 1036, 9)))
    man.draw_behind(c)
    man.draw_body(c)
    bandage = ribbon((138, 938, 23), (112, 947, 25), (112, 970, 23), caps=False) | circle(
        106, 945, 13
    )
    c.paint(bandage, BONE, decor=[(hatch(bandage, 8, 60), SLATE)])
    strap(c, ribbon((270, 716, 12), (290, 725, 15), (310, 730, 11)), SAND)
    man.draw_arms(c)
    man.draw_hands(c, 1)
    # The cape covers the shoulder, so that the arm comes out from under it.
    cape = path(
        "M256 676 C240 668 236 650 226 644 C186 636 170 670 152 700 C136 728 110 750 76 756 "
        "L110 770 92 796 136 780 140 802 166 756 184 764 198 738 218 744 C236 720 250 700 256 676"
    )
    folds = "M236 668 Q180 690 124 764 M244 682 Q222 700 204 730"
    _rags(c, cape, mix(OCHRE, STORM, 0.4), (168, 724), folds)
    with c.at(*man.head):
        c.paint(ribbon((-40, -12, 15), (0, -26, 17), (34, -30, 13)), BONE)
        c.paint(leaf((-40, -12), (-86, 4), 14, 6), BONE)


def _woman(c: Canvas) -> None:
    shawl = mix(EMBER, STORM, 0.2)
    woman = Figure(
        (510, 650),
        (462, 808),
        Face(
            SKIN_OLIVE,
            "short",
            mood="sad",
            eyes="down",
            jaw=0,
            hat="hood",
            hat_colour=shawl,
        ),
        Dress(
            mix(PINE, STEEL, 0.2), "long", length=0.76, trim=None, belt=None, shoes="bare", wind=0.7
        ),
        (None, None),
        (Leg((400, 1016), tilt=34), Leg((540, 1030))),
        build="woman",
        arch=-12,
        nod=10,
    )
    shadow(c, 480, 1052, 130)
    woman.draw_body(c)
    wrap = path(
        "M536 664 C510 668 490 650 480 632 C440 660 430 720 400 770 "
        "C390 790 376 802 360 810 L384 824 370 856 "
        "404 842 408 874 440 840 462 862 480 820 510 826 C550 780 566 710 536 664"
    )
    _rags(
        c,
        wrap,
        shawl,
        (414, 812),
        "M530 680 Q470 700 400 820 M534 690 Q520 760 470 820 M520 672 Q480 676 460 690",
    )
    _huddled_arm(c, shawl)


def _huddled_arm(c: Canvas, shawl: str) -> None:
    """The shawl hangs from her shoulder to her elbow, and her bare forearm holds it shut."""
    c.paint(ribbon((478, 760, 27), (506, 742, 25), (530, 712, 15)), SKIN_OLIVE, shade=0.22)
    with c.at(528, 715, 0.68, -62):
        draw_hand(c, "fist", SKIN_OLIVE)
    fold = path(
        "M530 668 C506 668 490 650 480 632 C446 650 440 700 434 756 L450 750 454 784 472 770 "
        "486 782 C486 740 500 700 530 668"
    )
    creases = taper(trace("M506 672 Q466 690 458 746 M508 682 Q480 716 474 760"), 6)
    c.paint(fold, mix(shawl, CORAL, 0.2), rim=0.8, decor=[(creases, dark(shawl, 0.45))])
