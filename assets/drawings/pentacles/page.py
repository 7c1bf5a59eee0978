"""Page of Pentacles."""

from mvm_desktop.kit.buildings import ziggurat
from mvm_desktop.kit.canvas import Canvas, radial
from mvm_desktop.kit.colours import (
    BONE,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    JADE,
    LEAF,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    ROSE,
    SAND,
    SEA,
    SKIN_PALE,
    SKY,
    UMBER,
    WHITE,
    WINE,
    WOOD,
    light,
    mix,
)
from mvm_desktop.kit.land import flower, frond, grass, hill, mountains, palm
from mvm_desktop.kit.patterns import lozenges, meander
from mvm_desktop.kit.props import pentacle
from mvm_desktop.kit.shapes import (
    circle,
    curve,
    ellipse,
    leaf,
    path,
    polar,
    rect,
    ribbon,
    star,
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import halo, sky

from ..beasts import butterfly
from ..people.cloth import streamer
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import LIME, strap, terraced_hill

DESCRIPTION = (
    "On a spring morning a young scholar in green, with scrolls in her satchel, stops under a "
    "flowering bough and lifts a pentacle on her palm to study it. Terraces rise behind her."
)


def draw(c: Canvas) -> None:
    c.light = -40
    sky(c, SKY, FOAM, PEACH, bottom=780)
    halo(c, 514, 416, 300, WHITE, 4, 0.2)
    _fields(c)
    _bough(c)
    _page(c)
    for x, y, radius in (
        (70, 1030, 26),
        (540, 1010, 28),
        (620, 960, 22),
        (470, 1056, 20),
        (630, 1046, 26),
    ):
        c.stroke(curve((x, y), (x - 6, y + 50), (x, 1100)), PINE, 3)
        flower(c, x, y, radius, WHITE if radius > 24 else CORAL)
    butterfly(c, 600, 700, 0.9, 20, CORAL)


def _fields(c: Canvas) -> None:
    with c.tint(FOAM, 0.5):
        mountains(c, 860, SEA, (90, 560), (640, 590), haze=PEACH, snow=WHITE)
    with c.tint(FOAM, 0.25):
        terraced_hill(c, 520, 910, 640, 220, 10)
        ziggurat(c, 520, 694, 100, 76, CORAL, tiers=3)
    hill(c, OCHRE, (0, 800), (250, 830), (700, 900), furrows=9)
    for x, height in ((60, 150), (116, 110)):
        palm(c, x, 830, height, 10)
    meadow = hill(c, LEAF, (0, 950), (350, 950), (700, 910))
    grass(c, meadow, LIME, 40, 30)


def _bough(c: Canvas) -> None:
    twigs = (
        ((700, 60, 26), (540, 110, 16), (380, 84, 10), (220, 130, 3)),
        ((620, 84, 12), (620, 150, 8), (650, 220, 3)),
        ((470, 100, 9), (400, 150, 6), (340, 170, 2)),
    )
    strap(c, union(ribbon(*twig) for twig in twigs), UMBER)
    for i, (x, y) in enumerate(
        (
            (230, 124),
            (290, 90),
            (350, 166),
            (372, 70),
            (420, 134),
            (480, 80),
            (540, 122),
            (584, 96),
            (614, 150),
            (650, 210),
            (654, 100),
        )
    ):
        c.flat(leaf((x, y), polar((x, y), 50, 60 + i * 67), 18, 3), LEAF, PINE, 1.2)
        bloom = union(circle(*polar((x, y), 12, a + i * 20), 11) for a in range(0, 360, 72))
        c.flat(bloom, radial(x, y, 24, ROSE, light(ROSE, 0.7), WHITE), WINE, 1.2)
        c.fill(star(x, y, 8, 2, 6), EMBER)


def _page(c: Canvas) -> None:
    page = Figure(
        (262, 516),
        (262, 836),
        Face(
            SKIN_PALE,
            "bob",
            mix(EMBER, UMBER, 0.4),
            mood="smile",
            jaw=0.1,
            nose=-0.8,
            iris=JADE,
            gaze=(1, -0.6),
            accent=JADE,
            wind=0.4,
        ),
        Dress(
            JADE,
            "short",
            length=0.42,
            flare=1.8,
            trim=PALE,
            belt=UMBER,
            hose=OCHRE,
            pattern=lozenges,
            pattern_colour=LIME,
            wind=0.4,
        ),
        (
            Arm((196, 872), "rest", 66, elbow=(146, 722)),
            Arm((524, 512), "cup", -26, elbow=(424, 672)),
        ),
        (Leg((200, 1300)), Leg((340, 1290), (350, 1070))),
        build="slim",
        look="side",
        nod=-12,
        arch=10,
    )
    streamer(c, CORAL, (250, 506, 30), (170, 520, 40), (110, 580, 34), (50, 590, 30), (30, 640, 0))
    page.draw_behind(c)
    page.draw_body(c)
    with c.at(*page.head):
        cap = path("M-48 -8 C-70 -50 -30 -76 10 -72 C40 -84 52 -60 36 -34 Q-10 -34 -48 -8")
        c.paint(cap, CORAL, decor=[(trace("M-50 -14 Q-10 -40 38 -40").buffer(4), PALE)])
        frond(c, (-18, -36), (-104, -84), 15, JADE, 14)
    _satchel(c)

    c.glow(510, 410, 190, WHITE, 0.8)
    pentacle(c, 514, 416, 98, 8)
    page.draw_arms(c)
    page.draw_hands(c, 1)
    scarf = path(
        "M216 466 C244 482 272 488 296 484 C318 500 330 530 318 560 "
        "C270 572 220 548 196 516 Q198 486 216 466"
    )
    c.paint(
        scarf,
        CORAL,
        decor=[(taper(trace("M216 498 Q256 526 298 520 M216 514 Q260 548 302 544"), 5), EMBER)],
    )


def _satchel(c: Canvas) -> None:
    strap(c, ribbon((312, 530, 18), (296, 640, 18), (246, 820, 18)), UMBER)
    for x, y, angle in ((116, 812, -34), (206, 790, 4)):
        with c.at(x, y, 1, angle):
            c.paint(rect(-14, -56, 14, 60), BONE, decor=[(rect(-20, -26, 20, -18), EMBER)])
            c.flat(ellipse(0, -56, 14, 6), SAND)
    with c.at(190, 870, 1, -6):
        c.paint(rect(-70, -56, 70, 66, 18), WOOD)
        flap = path("M-72 -56 L72 -56 70 0 0 30 -70 0")
        c.paint(flap, UMBER, decor=[(meander((-58, -26), (58, -26), 20), GOLD)])
