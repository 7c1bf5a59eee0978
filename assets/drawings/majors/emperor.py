"""IV, The Emperor."""

from mvm_desktop.kit.buildings import frieze, gateway
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    OCHRE,
    SAND,
    SKIN_RED,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WHITE,
    WINE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import mountains, shadow
from mvm_desktop.kit.patterns import meander, spokes
from mvm_desktop.kit.shapes import (
    both,
    circle,
    curve,
    ellipse,
    leaf,
    path,
    poly,
    rect,
    ribbon,
    ring,
    star,
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import sky, streak

from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face

DESCRIPTION = (
    "A white-bearded emperor in armour and a red robe sits on a stone throne carved with rams' "
    "heads, an ankh sceptre in one fist and an orb in the other hand. Bare mountains burn "
    "orange behind him."
)


def draw(c: Canvas) -> None:
    c.light = -165
    sky(c, WINE, EMBER, CORAL, AMBER, bottom=640)
    streak(c, 260, 120, 300, AMBER, 0.4)
    mountains(c, 800, OCHRE, (60, 380), (640, 300), (230, 470), haze=AMBER, steep=2)
    mountains(c, 900, EMBER, (10, 600), (690, 560), haze=WINE, steep=1.6)
    c.fill(rect(0, 898, 700, 1090), WINE)
    stone = mix(SLATE, SAND, 0.25)
    back = gateway(360, 900, 380, 810)
    panel = back.buffer(-26, join_style="mitre")
    c.paint(
        back,
        stone,
        depth=14,
        decor=[
            (panel.buffer(5, join_style="mitre"), GOLD),
            (panel, STORM),
            (spokes(360, 300, 110, 700, 44) & panel, stone),
            (circle(360, 296, 112), GOLD),
            (circle(360, 296, 102), NIGHT),
        ],
    )
    _seat(c, stone)
    emperor = Figure(
        (360, 392),
        (360, 660),
        Face(
            SKIN_RED,
            "short",
            BONE,
            "long",
            "stern",
            jaw=1,
            nose=1,
            old=True,
            hat="crown",
            accent=EMBER,
        ),
        Dress(EMBER, "long", length=0.15, armour=STEEL),
        (
            Arm((128, 520), "grip", -90, elbow=(250, 574)),
            Arm((612, 552), "cup", -8, elbow=(462, 572)),
        ),
        view="front",
        look="quarter",
        look_facing=-1,
    )
    drape(
        c,
        [(290, 396), (244, 540), (214, 716)],
        [(430, 396), (476, 540), (506, 716)],
        WINE,
        trim=GOLD,
        sag=4,
    )
    with c.clip(rect(0, 0, 700, 690)):
        emperor.draw(c)
    with c.at(360, 0):
        _legs(c)
    c.paint(
        circle(612, 514, 38),
        GOLD,
        decor=[(ring(612, 446, 70, 80) | rect(608, 466, 616, 520), EMBER)],
        rim=0.9,
    )
    for x in (160, 560):
        _ram(c, x, 722)
    ankh = (
        (ellipse(128, 340, 34, 46) - ellipse(128, 338, 19, 31))
        | poly((120, 380), (136, 380), (134, 610), (122, 610))
        | both(poly((128, 388), (180, 380), (180, 410), (128, 402)), 128)
    )
    c.paint(ankh, GOLD, rim=0.9)
    emperor.draw_hands(c)


def _seat(c: Canvas, stone: str) -> None:
    c.paint(poly((90, 910), (630, 910), (700, 1030), (20, 1030)), light(stone, 0.15), depth=4)
    frieze(c, 0, 1030, 700, 1080, dark(stone, 0.3))
    c.paint(rect(190, 760, 530, 944), dark(stone, 0.4), depth=10)
    c.flat(poly((220, 670), (500, 670), (530, 750), (190, 750)), light(stone, 0.25))
    frieze(c, 190, 750, 530, 786, stone)
    for x in (160, 560):
        post = rect(x - 44, 700, x + 44, 956)
        c.paint(post, stone, decor=[(meander((x, 800), (x, 946), 36), GOLD)])


def _legs(c: Canvas) -> None:
    """Thighs that come towards the viewer, under a kilt that stops at the knee."""
    for flip in (False, True):
        with c.at(0, 0, flip=flip):
            shadow(c, 88, 1008, 56, 0.5)
            foot = path(
                "M62 930 C62 960 54 980 60 1002 C76 1016 116 1016 122 1002 C118 982 98 964 96 930"
            )
            bands = trace("M56 984 Q86 968 116 984 M60 964 Q80 956 102 962").buffer(3.5)
            toes = trace("M76 996 L77 1010 M89 996 L92 1012 M101 995 L105 1010 M110 993 L115 1006")
            c.paint(foot, SKIN_RED, decor=[(bands, GOLD), (toes, UMBER)])
            greave = ribbon((86, 760, 62), (88, 826, 70), (82, 900, 46), (79, 946, 42), caps=False)
            ridge = taper(curve((86, 790), (86, 860), (80, 936)), 9)
            c.paint(greave, STEEL, rim=0.8, decor=[(ridge, WHITE), (rect(0, 934, 200, 950), GOLD)])
    kilt = both(
        path("M0 640 L68 640 C96 656 126 690 130 734 L128 772 Q86 716 48 776 Q24 800 0 802")
    )
    thighs = both(leaf((40, 650), (100, 740), 46, -6))
    hem = both(trace("M128 772 Q86 716 48 776 Q24 800 0 802")).buffer(10)
    folds = both(taper(trace("M20 670 Q40 710 48 764 M70 660 Q110 690 120 740"), 4))
    c.paint(
        kilt, EMBER, depth=12, decor=[(thighs, mix(EMBER, CORAL, 0.6)), (folds, WINE), (hem, GOLD)]
    )
    c.paint(
        both(ellipse(87, 770, 33, 31)),
        STEEL,
        rim=0.8,
        decor=[(both(star(87, 770, 18, 7, 4)), GOLD)],
    )
    for x in (-58, 58, -34, 34):
        c.paint(
            ribbon((x * 0.85, 596, 22), (x * 1.05, 640, 24), (x * 1.35, 674, 25)), STEEL, width=1.6
        )
    apron = both(poly((0, 584), (18, 584), (26, 730), (26, 870), (0, 896)))
    gems = union(star(0, y, 14, 9, 2) for y in range(620, 880, 48))
    c.paint(apron, NIGHT, decor=[(gems | (apron - apron.buffer(-5)), GOLD)])


def _ram(c: Canvas, x: float, y: float) -> None:
    for flip in (False, True):
        with c.at(x, y, flip=flip):
            horn = ribbon(
                (10, -34, 26), (44, -46, 28), (68, -16, 23), (54, 14, 17), (36, 2, 11), (46, -14, 3)
            )
            c.paint(horn, GOLD, decor=[(spokes(46, -14, 8, 60, 18), OCHRE)])
    with c.at(x, y):
        c.paint(both(path("M0 -44 C22 -44 34 -26 31 -4 C26 20 18 34 16 54 Q10 66 0 66")), BONE)
        c.fill(both(leaf((11, -2), (28, -10), 7) | leaf((0, 52), (11, 43), 5)), INK)
        c.stroke(both(trace("M0 50 L0 59 8 60 M10 -14 Q6 10 9 36")), SLATE, 1.6)
