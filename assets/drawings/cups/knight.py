"""Knight of Cups."""

from mvm_desktop.kit.buildings import frieze, gateway, tower, wall, ziggurat
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    JADE,
    NIGHT,
    PALE,
    PINE,
    PLUM,
    ROSE,
    SAND,
    SEA,
    SKIN_DARK,
    SKIN_OLIVE,
    SLATE,
    STEEL,
    UMBER,
    VIOLET,
    WHITE,
    WINE,
    dark,
    mix,
)
from mvm_desktop.kit.land import rose, sprig
from mvm_desktop.kit.patterns import scatter, stepped
from mvm_desktop.kit.props import cup
from mvm_desktop.kit.shapes import (
    Shape,
    circle,
    curve,
    ellipse,
    leaf,
    line,
    lines,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    scale,
    steps,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import moon, sky, stars
from mvm_desktop.kit.water import fish, sea, splash

from ..beasts import beast_eye
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .shore import kelp, scallop, swag

DESCRIPTION = (
    "A lover in a winged helmet rides a garlanded flat-tooth down a canal at dusk, rein in "
    "hand. He lifts his cup to a lamplit balcony, from which a rose is falling. Below the "
    "waterline, fish scatter from the beast's paddles."
)

_HIDE = mix(JADE, SEA, 0.35)
_SURFACE = curve((0, 812), (120, 796), (280, 820), (450, 800), (580, 816), (700, 798))


def draw(c: Canvas) -> None:
    c.light, c.rim = -45, PALE
    sky(c, NIGHT, DEEP, SEA, AQUA, PALE, bottom=740)
    stars(c, rect(30, 30, 520, 380), 40, 5)
    moon(c, 236, 130, 44, 0.6)
    with c.tint(SEA, 0.4):
        ziggurat(c, 450, 740, 380, 280, DEEP)
        tower(c, 60, 740, 70, 400, DEEP)
    sea(c, 738, AQUA, SEA, glint=PALE, bottom=830)
    _balcony(c)
    water = poly(*_SURFACE.coords, (700, 1090), (0, 1090))
    c.fill(water, vertical(800, 1080, DEEP, INK))
    for x, height in ((590, 170), (640, 230), (40, 130)):
        kelp(c, x, 1085, height, PINE, 12)
    knight = _knight()
    cup(c, 462, 460, 132, 8, drink=ROSE)
    knight.draw_behind(c)
    _flat_tooth(c)
    knight.draw_body(c)
    for colour, width in ((INK, 7), (GOLD, 4)):
        c.stroke(trace("M578 648 C520 720 400 700 336 604"), colour, width)
    knight.draw_arms(c)

    _underwater(c, water)


def _balcony(c: Canvas) -> None:
    wall(c, rect(590, 0, 700, 826), mix(PLUM, DEEP), 44)
    c.glow(620, 140, 230, AMBER, 0.7)
    c.flat(gateway(650, 240, 100, 190), vertical(50, 240, PALE, AMBER))
    beloved = Figure(
        (588, 140),
        (634, 232),
        Face(SKIN_DARK, "long", jaw=0, mood="smile", eyes="down"),
        Dress(ROSE, belt=None, length=0.2),
        (Arm((584, 204)), Arm((488, 176), "open", 170)),
        build="woman",
        facing=-1,
        nod=16,
    )
    with c.clip(rect(0, 0, 700, 220)):
        beloved.draw(c)
    c.paint(scale(stepped(680, 262, 270, 70, 4), 1, -1, (0, 262)), mix(PLUM, SLATE))
    frieze(c, 530, 210, 700, 264, VIOLET, PALE)
    sprig(c, trace("M640 262 Q600 350 628 450"), 24)
    sprig(c, trace("M474 228 Q488 222 500 204"), 11)
    rose(c, 466, 234, 16)
    c.fill(
        union(ellipse(x, y, 7, 4, x) for x, y in ((540, 350), (556, 430), (530, 500), (430, 200))),
        CORAL,
    )


def _knight() -> Figure:
    return Figure(
        (250, 400),
        (236, 640),
        Face(
            SKIN_OLIVE,
            "long",
            UMBER,
            mood="smile",
            jaw=0.65,
            gaze=(0.7, -0.8),
            hat="winged",
            hat_colour=GOLD,
            wind=0.8,
        ),
        Dress(
            SEA,
            "short",
            skirt=DEEP,
            length=0.28,
            armour=mix(STEEL, FOAM),
            cloak=CORAL,
            cloak_length=0.62,
            wind=1.1,
            belt=GOLD,
        ),
        (Arm((334, 604), "fist", elbow=(200, 558)), Arm((466, 424), "grip", -82, elbow=(376, 536))),
        (Leg((296, 868), (346, 716), tilt=25), Leg((296, 868), (346, 716), tilt=25)),
        nod=-14,
        arch=10,
    )


def _flat_tooth(c: Canvas) -> None:
    c.paint(
        ribbon((410, 830, 70), (462, 910, 66), (500, 980, 46), (510, 1036, 4)), dark(_HIDE, 0.35)
    )
    c.flat(poly((490, 650), (644, 636), (632, 676), (490, 690)), WINE)
    for i, x in enumerate(steps(534, 628, 6)):
        y = 666 - (x - 530) * 0.21
        c.flat(
            ellipse(x, y, 7, 9 + i % 2 * 2) | ellipse(x - 8, y + 24 + i * 1.5, 6, 8),
            BONE,
            width=1.2,
        )
    body = path(
        "M0 760 C70 720 140 672 250 668 C320 666 366 662 400 626 C426 586 466 566 510 574 "
        "C550 590 600 596 640 600 C664 606 662 636 646 642 L530 666 Q506 668 492 658 "
        "Q500 684 530 686 L644 680 C648 706 590 728 520 742 C484 770 480 850 400 900 "
        "C300 960 130 940 0 900"
    )
    belly = path("M0 870 C160 900 330 880 400 800 C440 750 450 706 520 704 L700 690 700 990 0 990")
    ribs = lines(line((330, 700), polar((330, 700), 400, a)) for a in range(14, 160, 7)) & belly
    bars = [(20, 750), (66, 716), (112, 690), (350, 660), (384, 636), (420, 596), (452, 574)]
    mottle = union(leaf((x - 8, y - 30), (x + 26, y + 96 - x * 0.09), 26, 8) for x, y in bars)
    paddles = union(
        [
            ribbon((400, 790, 90), (396, 880, 70), (356, 976, 66), (280, 1050, 4)),
            ribbon((110, 810, 100), (104, 900, 64), (76, 974, 56), (34, 1030, 4)),
        ]
    )
    rays = trace("M400 860 Q380 960 310 1024 M380 880 Q360 950 320 996 M108 880 Q90 960 52 1006")
    c.paint(
        weld(body | paddles, 8),
        _HIDE,
        depth=16,
        decor=[
            (mottle, PINE),
            (belly - paddles, BONE),
            (ribs - paddles, SAND),
            (paddles.boundary & belly & body, INK),
            (taper(rays, 6), AQUA),
        ],
    )
    beast_eye(c, 500, 618, 11)
    c.stroke(
        trace("M474 604 Q502 592 526 614 M630 614 L641 617 M486 664 Q488 654 496 652"), INK, 2.6
    )
    c.paint(ribbon((574, 590, 12), (578, 656, 12)) & body.buffer(2), GOLD)
    cloth = path("M140 684 C200 660 280 664 330 664 L322 776 Q230 806 142 780")
    c.paint(cloth, WINE, decor=[(cloth - cloth.buffer(-8), GOLD)])
    scallop(c, 210, 770, 44, GOLD)

    swag(c, trace("M404 622 Q404 720 496 764"), 5, ROSE, WHITE, size=14)


def _underwater(c: Canvas, water: Shape) -> None:
    c.fill(water, vertical(800, 1080, AQUA, DEEP), 0.36)
    c.fill(_SURFACE.buffer(4) | taper(move(_SURFACE, 0, 16), 4), FOAM)
    splash(c, 510, 806, 52)
    for x, y, angle in ((560, 900, 10), (610, 960, 24), (420, 1030, 20), (170, 1020, 6)):
        fish(c, x, y, 0.45, angle)
    bubbles = (circle(u, v, 3 + u % 4) for u, v in scatter(rect(40, 850, 660, 1060), 14, 4))
    c.stroke(union(bubbles), FOAM, 1.3, 0.7)
