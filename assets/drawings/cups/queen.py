"""Queen of Cups."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, linear, radial, vertical
from mvm_desktop.kit.colours import (
    AQUA,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    JADE,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PLUM,
    ROSE,
    SAND,
    SEA,
    SKIN_DARK,
    STEEL,
    VIOLET,
    WHITE,
    WINE,
    dark,
    mix,
)
from mvm_desktop.kit.land import rock, shadow
from mvm_desktop.kit.patterns import contours, hatch, lozenges, scatter, sparkles, spokes, stepped
from mvm_desktop.kit.props import cup
from mvm_desktop.kit.shapes import (
    along,
    arc,
    blob,
    circle,
    ellipse,
    hull,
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
from mvm_desktop.kit.sky import sky
from mvm_desktop.kit.water import sea, waves

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .shore import PEARL, pearls, scallop, sea_fan, starfish

DESCRIPTION = (
    "A silver-haired queen sits in profile in a great scallop in a sea cave, gazing at a lidded "
    "cup with winged handles. Her gown runs down into the tide among coloured pebbles."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = -160, WHITE
    sky(c, LILAC, PEARL, PEACH, top=100, bottom=700)
    with c.tint(PEARL, 0.5):
        city(c, 60, 300, 720, 110, VIOLET, seed=3)
    sea(c, 716, FOAM, SEA, glint=WHITE, sun=170)
    _cave(c)
    _shell(c)
    _queen(c)
    _tide(c)


def _cave(c: Canvas) -> None:
    mouth = blob(
        (80, 760),
        (62, 520),
        (120, 280),
        (250, 130),
        (420, 120),
        (560, 260),
        (640, 760),
        (400, 1000),
    )
    for reach, colour, seed in ((0, SEA, 0), (30, mix(SEA, DEEP, 0.6), 17), (66, NIGHT, 5)):
        opening = mouth.buffer(reach)
        roof = trace("M130 250 Q230 90 400 110")
        drips = union(
            poly(
                (x - 40, y - 200),
                (x, y + 40 + (i * 37 + seed) % 60 - reach * 1.3),
                (x + 40, y - 200),
            )
            for i, (x, y) in enumerate(along(roof, t + seed / 250) for t in steps(0, 0.9, 6))
        )
        stone = weld((rect(0, 0, 700, 780) - opening) | drips, 12)
        c.paint(stone, colour, ink=dark(colour), depth=8, rim=0.3)
    rock(c, DEEP, (10, 720), (70, 704), (104, 750), (136, 800), (10, 812), seed=2)
    c.fill(taper(trace("M0 812 L170 800"), 7), WHITE)
    c.dots(scatter(rect(380, 30, 670, 330) - mouth.buffer(20), 40), AQUA, 3.5)


def _shell(c: Canvas) -> None:
    hinge = (500, 780)
    for angle in (-18, -140, -32, -128, -45, -116, -57, -104, -69, -92, -80):
        reach = 520 - abs(angle + 92) ** 1.5 * 0.62
        rib = hull(circle(*hinge, 8), circle(*polar(hinge, reach, angle), reach * 0.112))
        tone = radial(*hinge, reach * 1.1, PLUM, ROSE, PEACH, PEARL)
        c.paint(rib, tone, ink=WINE, shade=0.14, depth=12, decor=[(contours(rib, 9, 1), WHITE)])
    rock(c, DEEP, (350, 860), (690, 840), (690, 1080), (330, 1080), seed=5)
    bowl = path("M310 780 L690 780 C670 930 370 950 310 780")
    c.paint(bowl, PEARL, decor=[(spokes(510, 930, 20, 260, 12, 200, 340), ROSE)])
    flutes = (ellipse(*along(arc(500, 776, 176, 0, 180, 50), t), 26, 15) for t in steps(0, 1, 11))
    hollow = weld(union([ellipse(500, 776, 190, 56), *flutes]), 3)
    c.paint(
        hollow,
        radial(490, 770, 200, PLUM, ROSE, PEACH),
        ink=WINE,
        shade=0,
        decor=[(hollow - hollow.buffer(-7), WHITE)],
    )
    cushion = blob(
        (350, 780), (420, 738), (560, 730), (654, 758), (640, 800), (520, 820), (400, 812)
    )
    piping = trace("M350 784 Q520 822 658 768").buffer(2.5)
    c.paint(cushion, VIOLET, depth=14, decor=[(lozenges(cushion, 26), LILAC), (piping, GOLD)])
    shadow(c, 474, 788, 66, 0.45)


def _tresses(c: Canvas) -> None:
    """They fall from the knot, clear of her neck."""
    silver = mix(WHITE, STEEL, 0.4)
    for x, y in ((586, 540), (560, 600), (524, 620)):
        spine = ((470, 376), (500, 420), (x * 0.4 + 294, y - 110), (x - 8, y - 56), (x, y))
        lock = ribbon(*((*p, width) for p, width in zip(spine, (24, 34, 36, 22, 0), strict=True)))
        c.paint(lock, silver, shade=0.2, decor=[(contours(lock, 7, 2), STEEL)])


def _queen(c: Canvas) -> None:
    queen = Figure(
        (436, 462),
        (470, 730),
        Face(
            SKIN_DARK,
            "bun",
            mix(WHITE, STEEL, 0.4),
            mood="calm",
            eyes="down",
            jaw=0,
            earring=True,
            wind=0.25,
        ),
        Dress(AQUA, "short", length=0.2, trim=PEARL, belt=None),
        (
            Arm((226, 612), "cup", 182, elbow=(388, 644)),
            Arm((220, 552), "grip", -90, elbow=(356, 600)),
        ),
        (Leg((250, 1000), (280, 750)), Leg((280, 1000), (290, 750))),
        build="woman",
        view="side",
        facing=-1,
        nod=7,
    )
    _tresses(c)
    queen.draw_behind(c)
    with c.clip(rect(0, 0, 700, 660)):
        queen.draw_body(c)
    _gown(c)
    _reliquary(c)
    queen.draw_arms(c)
    queen.draw_hands(c, 1)
    pearls(c, queen.on_torso(trace("M-19 -9 Q-4 2 13 2")), 7)
    with c.at(*queen.head):
        for x, y, radius, angle in ((-22, -34, 24, -40), (22, -36, 24, 30), (2, -38, 38, -4)):
            scallop(c, x, y, radius, GOLD, angle)
        pearls(c, trace("M-38 -20 Q-6 -42 32 -32"), 7)


def _gown(c: Canvas) -> None:
    gown = path(
        "M428 652 C400 690 320 690 270 706 C226 722 226 780 220 840 C212 920 170 970 60 1000 "
        "L60 1070 520 1070 C430 1000 420 900 440 800 C530 800 546 730 504 648"
    )
    flow = trace(
        "M470 680 C420 740 300 720 280 790 C264 900 250 980 130 1040 "
        "M496 700 C470 780 350 750 330 830 C316 920 320 980 250 1050 "
        "M440 790 C370 800 380 900 380 950 C380 1000 380 1020 360 1056"
    )
    c.paint(
        gown,
        vertical(660, 1040, AQUA, AQUA, FOAM),
        depth=22,
        shade=0.2,
        decor=[(taper(move(flow, 10, 6), 18, 0.7), mix(SEA, AQUA)), (taper(flow, 7, 0.7), WHITE)],
    )
    c.paint(ribbon((426, 650, 20), (464, 656, 20), (502, 646, 20), caps=False), GOLD)
    pearls(c, trace("M432 651 Q464 660 497 647"), 10)
    c.fill(sparkles(gown & rect(0, 900, 700, 1000), 22) & gown.buffer(-6), WHITE, 0.7)


def _reliquary(c: Canvas) -> None:
    c.glow(216, 450, 170, WHITE, 0.9)
    for flip in (False, True):
        with c.at(216, 0, flip=flip):
            c.paint(ribbon((20, 512, 7), (70, 500, 8), (80, 462, 8), (62, 452, 7)), GOLD, width=1.5)
            for i in range(3):
                c.paint(
                    leaf((72, 472 - i * 6), (104 - i * 9, 440 - i * 22), 16, 5),
                    PALE,
                    width=1.4,
                    rim=0,
                )
    cup(c, 216, 606, 176, drink=GOLD)
    lid = stepped(216, 442, 128, 56, 4, 0.24)
    c.paint(lid, linear((150, 0), (280, 0), PALE, GOLD, OCHRE), decor=[(hatch(lid, 14, 0), OCHRE)])
    c.paint(circle(216, 374, 14), PEARL, shade=0.2)


def _tide(c: Canvas) -> None:
    waves(c, 1022, 84, mix(AQUA, FOAM, 0.3), WHITE, flip=True)
    sand = path("M330 1090 C420 1030 560 1000 700 990 L700 1090")
    c.paint(sand, SAND, ink=WHITE)
    for i, (x, y) in enumerate(((430, 1064), (474, 1050), (514, 1066), (556, 1030), (650, 1020))):
        c.paint(ellipse(x, y, 18, 11, i * 20 - 30), (CORAL, JADE, LILAC, PALE, SEA)[i], width=1.4)
    starfish(c, 600, 1052, 26)
    sea_fan(c, 630, 996, 150, CORAL, -6)
