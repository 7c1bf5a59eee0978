"""Eight of Cups."""

from mvm_desktop.kit.buildings import city, frieze
from mvm_desktop.kit.canvas import Canvas, linear, vertical
from mvm_desktop.kit.colours import (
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
    mix,
)
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import mountains, reeds, rock, shadow
from mvm_desktop.kit.props import cup
from mvm_desktop.kit.shapes import (
    along,
    circle,
    curve,
    ellipse,
    leaf,
    move,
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
from mvm_desktop.kit.sky import halo, sky, stars
from mvm_desktop.kit.water import ripples, sea

from ..people.cloth import drape
from ..people.heads import Face, draw_head
from .shore import gleams, scallop

DESCRIPTION = (
    "Under an eclipsed moon, a grey traveller in a red cloak walks away along a sandbar towards"
    " far crags. Eight cups stand stacked on the sea wall he has left, with a gap where his "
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
    with c.at(432, 786):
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
        (630, 468, 5),
        (566, 496, 14),
        (596, 556, 34),
        (536, 650, 96),
        (440, 770, 170),
        (320, 900, 200),
        (300, 1020, 260),
    )
    for reach, opacity in ((34, 0.15), (20, 0.3), (7, 0.9)):
        c.stroke(bar.buffer(reach) & rect(0, 480 + reach, 700, 1100), FOAM, 2, opacity)
    c.fill(bar, vertical(470, 960, BONE, mix(SAND, STEEL), SLATE))
    track = curve((310, 930), (326, 890), (352, 846), (400, 802))
    prints = (
        ellipse(*polar(along(track, t), 9 - i % 2 * 18, 20), 10 - t * 3, 4.5, -50)
        for i, t in enumerate(steps(0, 1, 7))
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
    """Seen from behind, with his lifted heel at the origin."""
    red = mix(EMBER, CORAL)
    c.shade(path("M-26 -2 L-6 -8 10 -34 34 -34 C60 -10 70 30 40 60 C0 70 -20 30 -26 -2"), 0.25)
    shadow(c, 90, -50, 12, 0.4)
    ahead = ribbon((20, -130, 34), (24, -86, 28), (22, -48, 16)) | path(
        "M12 -50 L30 -56 Q44 -54 38 -42 L30 -28 Q18 -24 11 -30"
    )
    behind = ribbon((-16, -120, 36), (-16, -70, 30), (-18, -32, 17)) | ellipse(-17, -16, 12, 20)
    for leg, y in ((ahead, -92), (behind, -78)):
        c.paint(weld(leg, 4), UMBER, decor=[(rect(-50, y, 50, y + 6), GOLD)])
    c.flat(ellipse(-17, -12, 8, 15), SAND, width=1.2)
    c.paint(ribbon((116, -346, 8), (106, -230, 7), (90, -50, 6)), WOOD)
    sleeve = ribbon((34, -256, 34), (58, -204, 28)) | ribbon((58, -204, 28), (84, -222, 20))
    c.paint(weld(sleeve, 4), BONE)
    with c.at(87, -224, 0.52, -14):
        draw_hand(c, "grip", SKIN_BROWN)
    drape(
        c,
        [(-42, -262), (-54, -212), (-76, -156), (-116, -108)],
        [(46, -262), (42, -210), (44, -156), (48, -104)],
        red,
        trim=GOLD,
        sag=20,
    )
    c.paint(ribbon((4, -304, 20), (2, -276, 23)), SKIN_BROWN)
    with c.at(8, -314, 0.52, -6):
        draw_head(c, Face(SKIN_BROWN, "curls", STEEL, "short", jaw=0.8), "side")
    cape = path(
        "M-12 -286 Q2 -280 16 -286 C30 -276 52 -276 56 -244 Q40 -222 0 -220 Q-40 -220 -56 "
        "-236 C-50 -272 -30 -276 -12 -286"
    )
    c.paint(cape, red, decor=[((cape - move(cape, 0, -5)), GOLD)])
    hood = path("M-20 -286 Q2 -276 22 -286 C28 -266 10 -246 -4 -234 C-18 -248 -28 -268 -20 -286")
    c.paint(hood, red, decor=[(ellipse(1, -280, 17, 10), WINE)])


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
