"""Eight of Cups."""

from ..kit.buildings import city, frieze
from ..kit.canvas import Canvas, linear, vertical
from ..kit.cloth import drape
from ..kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    NIGHT,
    PALE,
    PINE,
    SAND,
    SEA,
    SKIN_BROWN,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WINE,
    WOOD,
    dark,
    mix,
)
from ..kit.hands import draw_hand
from ..kit.land import mountains, reeds, rock
from ..kit.props import cup
from ..kit.shapes import (
    along,
    circle,
    curve,
    ellipse,
    leaf,
    path,
    polar,
    poly,
    rect,
    ribbon,
    steps,
    taper,
    trace,
    union,
    weld,
)
from ..kit.sky import halo, sky, stars
from ..kit.water import ripples, sea
from .shore import gleams, scallop

DESCRIPTION = (
    "Under an eclipsed moon, a traveller in a hooded red cloak walks away along a sandbar "
    "towards far "
    "crags. Eight cups stand stacked on the sea wall he has left, with a gap where his "
    "footprints begin."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -115, FOAM
    sky(c, INK, DEEP, SEA, AQUA, bottom=470)
    stars(c, rect(30, 30, 670, 340), 70, 8, FOAM)
    _eclipse(c)
    mountains(c, 470, DEEP, (620, 230), (420, 350), (520, 290), haze=SEA, steep=1.7)
    sea(c, 466, AQUA, NIGHT, sun=290)
    _sandbar(c)
    _stacks(c)
    _traveller(c)
    _sea_wall(c)


def _eclipse(c: Canvas) -> None:
    halo(c, 290, 180, 200, FOAM, 4, 0.07)
    c.glow(290, 180, 190, PALE, 0.6)
    c.fill(circle(290, 180, 92), PALE)
    c.fill(circle(305, 172, 80), linear((230, 200), (380, 150), SLATE, NIGHT))
    profile = path(
        "M305 92 C290 120 300 146 312 160 L310 170 330 198 314 205 318 214 310 219 315 226 "
        "C308 236 316 246 305 252 C200 246 200 100 305 92"
    )
    c.fill(profile & circle(305, 172, 80), mix(BONE, STEEL, 0.45))
    c.stroke(
        trace("M274 168 Q286 178 299 170 M270 152 Q286 144 302 156 M296 221 L310 219"), STORM, 2.4
    )


def _sandbar(c: Canvas) -> None:
    bar = ribbon(
        (540, 468, 4),
        (470, 500, 14),
        (560, 560, 30),
        (520, 650, 90),
        (440, 770, 170),
        (320, 900, 200),
        (300, 1020, 260),
    )
    for reach, opacity in ((34, 0.15), (20, 0.3), (7, 0.9)):
        c.stroke(bar.buffer(reach) & rect(0, 480 + reach, 700, 1100), FOAM, 2, opacity)
    c.fill(bar, vertical(470, 960, BONE, mix(SAND, STEEL), SLATE))
    track = curve((310, 930), (330, 870), (390, 820), (428, 776))
    prints = (
        ellipse(*polar(along(track, t), 9 - i % 2 * 18, 20), 10 - t * 3, 4.5, -50)
        for i, t in enumerate(steps(0, 1, 8))
    )
    c.shade(union(prints), 0.55)


def _stacks(c: Canvas) -> None:
    tone = mix(NIGHT, SEA, 0.3)
    with c.tint(DEEP, 0.35):
        city(c, -40, 230, 500, 190, DEEP, seed=2)
    rock(c, tone, (10, 560), (54, 540), (84, 600), (120, 630), (150, 700), (10, 710), seed=4)
    rock(c, tone, (590, 830), (612, 740), (640, 710), (650, 610), (690, 570), (690, 840), seed=1)
    c.fill(taper(trace("M0 710 L190 700 M560 832 L700 842"), 7), FOAM, 0.8)
    _long_neck(c)
    gleams(c, rect(30, 700, 300, 860), count=10)


def _traveller(c: Canvas) -> None:
    c.shade(
        path(
            "M436 758 L456 786 C450 820 470 850 490 846 C520 820 540 790 524 760 L504 720 "
            "490 720 494 764 466 776 446 756"
        ),
        0.22,
    )
    c.paint(ribbon((552, 470, 7), (546, 600, 7), (538, 716, 5)), WOOD)
    ahead = ribbon((484, 640, 26), (494, 678, 22), (492, 712, 13)) | path(
        "M484 708 L500 706 518 714 516 721 484 724"
    )
    behind = ribbon((454, 650, 26), (446, 698, 24), (436, 734, 13)) | path(
        "M427 728 L443 730 452 756 440 760 425 742"
    )
    for leg in (ahead, behind):
        c.paint(leg, UMBER, decor=[(rect(420, 690, 520, 696), GOLD)])
    red = mix(EMBER, CORAL)
    c.paint(ribbon((490, 522, 30), (516, 560, 28), (536, 552, 20)), dark(red, 0.2))
    with c.at(528, 552, 0.44, -10):
        draw_hand(c, "grip", SKIN_BROWN)
    drape(
        c,
        [(452, 498), (428, 540), (402, 600), (352, 654)],
        [(492, 496), (508, 540), (504, 610), (502, 664)],
        red,
        trim=GOLD,
        sag=22,
    )
    hood = path(
        "M452 504 C450 470 466 448 488 450 C510 454 512 480 500 502 C490 520 470 534 456 "
        "544 Q446 524 452 504"
    )
    c.paint(hood, red, decor=[(trace("M484 452 Q468 490 458 540"), WINE)])


def _sea_wall(c: Canvas) -> None:
    c.paint(poly((10, 1010), (560, 1010), (590, 1046), (10, 1046)), SLATE, depth=4)
    frieze(c, 10, 1046, 590, 1084, STORM, SLATE)
    for x in (90, 180, 270, 360, 450):
        cup(c, x, 1034, 108)
    for x in (135, 225, 405):
        cup(c, x, 932, 108)
    scallop(c, 526, 1036, 24)
    reeds(c, 636, 1090, 220, PINE)


def _long_neck(c: Canvas) -> None:
    with c.at(236, 640):
        ripples(c, 0, 0, 84)
        neck = ribbon((16, 0, 26), (36, -40, 14), (30, -84, 9), (42, -100, 10))
        beast = union(
            [
                neck,
                ribbon((42, -101, 13), (66, -96, 5)),
                ellipse(-10, 6, 44, 26),
                leaf((-56, 6), (-84, -18), 10, 5),
            ]
        )
        c.paint(weld(beast, 4) & rect(-99, -120, 99, 2), NIGHT, rim=0.7)
