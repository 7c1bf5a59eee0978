"""XXI, The World."""

from mvm_desktop.kit.buildings import ziggurat
from mvm_desktop.kit.canvas import CARD, Canvas, radial, vertical
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    LEAF,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    SAND,
    SEA,
    SKIN_OLIVE,
    SKIN_RED,
    SKY,
    SLATE,
    UMBER,
    VIOLET,
    WHITE,
    WOOD,
    dark,
    mix,
)
from mvm_desktop.kit.patterns import rings, scales, spokes
from mvm_desktop.kit.shapes import (
    along,
    arc,
    both,
    circle,
    ellipse,
    leaf,
    line,
    lines,
    path,
    place,
    polar,
    rect,
    ribbon,
    slope,
    star,
    steps,
    trace,
    union,
)
from mvm_desktop.kit.sky import rays, sky, stars

from ..beasts import beast_eye, lion_head
from ..people.cloth import streamer
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face, draw_head

DESCRIPTION = (
    "A dancer with a wand in each hand floats inside a great laurel wreath tied with red, "
    "above the rings of Atlantis. A human face, an eagle, a bull and a lion look on from four "
    "medallions."
)


def draw(c: Canvas) -> None:
    c.light = -110
    sky(c, NIGHT, DEEP, NIGHT, bottom=1080)
    rays(c, 350, 580, SKY, 36, 0.4, 760)
    stars(c, rect(30, 30, 670, 1070) - ellipse(350, 580, 270, 420), 50)
    with c.clip(ellipse(350, 580, 240, 390)):
        c.fill(CARD, radial(350, 520, 480, WHITE, PALE, AQUA, SEA))
        c.stroke(
            lines([rings(350, 520, 130, 190, 196), spokes(350, 520, 130, 190, 60)]), GOLD, 1.4, 0.7
        )
        c.fill(circle(350, 1230, 400), vertical(830, 970, AQUA, DEEP))
        for radius in (60, 104, 150):
            c.stroke(ellipse(350, 896, radius, radius * 0.26), SAND, 8)
        ziggurat(c, 350, 902, 76, 50, BONE, tiers=3)
    _wreath(c)

    # One scarf: it passes behind her back, and both ends fly free.
    streamer(
        c,
        CORAL,
        (190, 790, 0),
        (214, 700, 34),
        (180, 600, 22),
        (250, 520, 34),
        (350, 486, 26),
        (450, 510, 34),
        (516, 600, 22),
        (492, 710, 34),
        (510, 790, 0),
    )
    dancer = Figure(
        (344, 378),
        (360, 548),
        Face(SKIN_RED, "bun", mood="smile", jaw=0, hat="circlet", earring=True),
        Dress(VIOLET, neckline="v", length=0.46, flare=1.4, wind=0.9, shoes="bare"),
        (
            Arm((186, 446), "grip", -76, elbow=(266, 476)),
            Arm((490, 366), "grip", -100, elbow=(434, 454)),
        ),
        (
            Leg((352, 798), tilt=58, foot="right"),
            Leg((384, 728), (456, 646), tilt=100, foot="right"),
        ),
        build="woman",
        view="front",
        look="quarter",
        look_facing=-1,
        nod=4,
        arch=10,
        shrug=-6,
    )
    dancer.draw(c)
    for i, (x, y, angle) in enumerate(((186, 446, -76), (490, 366, -100))):
        ends = [polar((x, y), d, angle) for d in (-62, 62)]
        c.paint(line(*ends).buffer(4), GOLD, width=1.7)
        c.paint(union(star(*end, 16, 8, 2, angle) for end in ends), FOAM, width=1.7)
        dancer.draw_hands(c, i)

    # Set on the wreath itself, clear of the index.
    for (x, y), creature in (
        ((116, 344), _human),
        ((584, 344), _eagle),
        ((116, 830), _bull),
        ((584, 830), _lion),
    ):
        c.paint(star(x, y, 80, 70, 16), GOLD, depth=4)
        c.flat(circle(x, y, 64), radial(x, y, 64, AQUA, SEA, DEEP))
        with c.clip(circle(x, y, 63)), c.at(x, y):
            creature(c)


def _wreath(c: Canvas) -> None:
    track = arc(350, 580, 250, 90, 270, 400)
    c.stroke(ellipse(350, 580, 250, 400), PINE, 46)
    for flip in (False, True):
        with c.at(350, 0, flip=flip):
            for t in steps(0.95, 0, 23):
                x, y = along(track, t)
                for swing, tone in ((-32, JADE), (32, mix(JADE, PINE)), (0, LEAF)):
                    tip = polar((x - 350, y), 64, slope(track, t) + swing)
                    c.flat(leaf((x - 350, y), tip, 20).simplify(0.4), tone, dark(PINE), 1.4)
    for y in (180, 980):
        for angle in (-56, 56):
            c.paint(place(rect(-44, -11, 44, 11, 8), 350, y, 1, angle), EMBER)


def _human(c: Canvas) -> None:
    face = Face(SKIN_OLIVE, "curls", PALE, jaw=0.3, mood="smile")
    c.paint(rect(-13, 20, 11, 60), SKIN_OLIVE)
    c.paint(ellipse(0, 72, 54, 26), BONE)
    with c.at(0, 2, 0.8):
        draw_head(c, face, "quarter")


def _eagle(c: Canvas) -> None:
    head = path("M-24 -26 C0 -50 44 -40 50 0 L66 70 -26 70 C-10 40 -10 20 -24 8")
    c.paint(head, WHITE, decor=[(scales(rect(-30, 18, 70, 70), 16), SLATE)])
    c.paint(path("M-20 -26 C-50 -26 -60 -4 -52 16 C-46 6 -36 4 -6 6 C-12 -4 -14 -14 -20 -26"), GOLD)
    beast_eye(c, 2, -16, 5.5)
    c.stroke(trace("M-14 -18 L16 -27"), INK, 3)


def _bull(c: Canvas) -> None:
    c.paint(ellipse(0, 60, 56, 50), UMBER)
    c.paint(both(ribbon((16, -24, 14), (42, -28, 11), (44, -50, 0))), BONE)
    c.paint(both(leaf((22, -12), (56, -6), 16)), WOOD)
    c.paint(both(path("M0 -34 C22 -36 32 -20 28 2 L18 36 0 36")), WOOD)
    c.paint(ellipse(0, 38, 22, 16), PEACH)
    c.fill(both(ellipse(9, 36, 3.5, 5) | leaf((10, 0), (26, -8), 8)), INK)


def _lion(c: Canvas) -> None:
    lion_head(c, 0, 0, 0.42, mane=OCHRE, tiers=2)
