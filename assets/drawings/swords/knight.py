"""The Knight of Swords."""

from itertools import pairwise

from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import (
    AMBER,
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
    SEA,
    SKIN_RED,
    SLATE,
    STEEL,
    STORM,
    WINE,
    dark,
    mix,
)
from mvm_desktop.kit.patterns import scales, stripes
from mvm_desktop.kit.props import sword
from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    between,
    curve,
    heading,
    line,
    lines,
    move,
    path,
    place,
    polar,
    poly,
    rect,
    ribbon,
    star,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import lightning, rain, sky

from ..beasts import beast_eye
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import billows, glint, ringed_city, scud

DESCRIPTION = (
    "A fierce knight in steel dives out of a thunderstorm on a white pterosaur with wings the "
    "colour of fire, his sword high. Torn clouds and rain streak past, and the city tilts far "
    "below."
)

HIDE = mix(BONE, STEEL, 0.25)
HEAD = (180, 812, 1.14, -42)


def draw(c: Canvas) -> None:
    c.light = -60
    sky(c, INK, STORM, SLATE, mix(STEEL, AQUA, 0.3), bottom=950)
    c.glow(560, 170, 300, FOAM, 0.45)
    lightning(c, (84, 290), (60, 560), 11)
    billows(c, SLATE, NIGHT, (30, 330, 70), (120, 270, 66), (650, 20, 70))
    with c.at(350, 984, 1, 7):
        c.fill(rect(-420, 0, 420, 220), vertical(0, 160, SEA, NIGHT))
        ringed_city(c, -196, 72, 96, STEEL, SEA)
    scud(c, 70, 660, 130, STEEL, -24, 0.6)
    rain(c, rect(60, 20, 760, 1000), FOAM, 154, 70, 0.5)
    knight = _knight()
    _pterosaur(c)
    with c.at(50, 0):
        _harness(c)
        knight.draw(c)
        sword(c, (402, 204), (180, 50), width=24)
        c.paint(curve((142, 590), (154, 640), (176, 700), (182, 752)).buffer(2.6), GOLD)
        c.paint(ribbon((180, 750, 14), (196, 778, 14), (202, 806, 14)), SEA)
        knight.draw_hands(c)
        glint(c, 212, 74, 26)


def _knight() -> Figure:
    return Figure(
        (305, 432),
        (378, 636),
        Face(
            SKIN_RED,
            beard="short",
            mood="stern",
            jaw=0.95,
            nose=0.8,
            gaze=(0.6, 0),
            hat="winged",
            hat_colour=STEEL,
            accent=EMBER,
        ),
        Dress(DEEP, "short", length=0.25, armour=STEEL, belt=EMBER, hose=DEEP, sash=EMBER),
        (
            Arm((402, 204), "grip", -145, elbow=(438, 336)),
            Arm((148, 616), "grip", -106, elbow=(262, 580)),
        ),
        (Leg((402, 812), (304, 738), 40), Leg((402, 812), (304, 738), 40)),
        facing=-1,
        nod=-8,
        look="side",
        arch=-6,
    )


def _wing(c: Canvas, root: Point, elbow: Point, wrist: Point, *edge: Point) -> Shape:
    """Paints the membrane, from its tip round to the flank, and returns the arm that spreads it."""
    knuckle = between(between(wrist, edge[0]), edge[2], -0.12)
    scallops = (curve(a, between(between(a, b), wrist, 0.14), b) for a, b in pairwise(edge))
    sail = poly(root, elbow, wrist, knuckle, *(p for s in scallops for p in s.coords))
    ribs = lines(line(wrist, p) for p in edge[1:-1])
    veins = lines(line(wrist, between(a, b)) for a, b in pairwise(edge))
    c.paint(
        sail,
        radial(*wrist, 420, PALE, AMBER, CORAL, EMBER),
        shade=0.15,
        decor=[(taper(veins, 3), CORAL), (taper(ribs, 8, 0.2), WINE)],
    )
    for spread in (-34, 0, 34):
        ahead = heading(edge[2], wrist) + spread
        c.flat(
            ribbon((*wrist, 13), (*polar(wrist, 26, ahead), 9), (*polar(wrist, 42, ahead - 14), 0)),
            GOLD,
        )
    return union(
        [
            ribbon((*root, 84), (*between(root, elbow), 50), (*elbow, 34)),
            ribbon((*elbow, 34), (*between(elbow, wrist, 0.3), 34), (*wrist, 22)),
            ribbon((*wrist, 24), (*knuckle, 14), (*edge[0], 2)),
        ]
    )


def _hind_leg(hip: Point, knee: Point, ankle: Point) -> Shape:
    toes = (ribbon((*ankle, 11), (*polar(ankle, 28, a), 2)) for a in (-30, 4, 38))
    return union([ribbon((*hip, 50), (*knee, 20)), ribbon((*knee, 20), (*ankle, 11)), *toes])


def _pterosaur(c: Canvas) -> None:
    far = _wing(
        c, (310, 730), (268, 580), (170, 420), (520, 40), (664, 130), (654, 480), (540, 670)
    )
    near = _wing(
        c, (306, 790), (344, 890), (286, 984), (664, 1058), (650, 930), (610, 820), (530, 700)
    )
    trunk = ribbon(
        (170, 806, 50),
        (240, 776, 56),
        (330, 752, 136),
        (440, 716, 128),
        (540, 668, 68),
        (596, 636, 24),
        (630, 596, 10),
        (640, 556, 5),
    )
    leg = _hind_leg((540, 680), (584, 730), (630, 706))
    skull = place(
        path("M40 -10 C20 -40 -24 -36 -50 -24 L-180 10 -40 8 -156 44 C-90 44 -20 40 30 28"), *HEAD
    )
    crest = place(path("M-40 -24 C-30 -64 10 -90 70 -96 C50 -60 48 -36 36 -4"), *HEAD)
    c.paint(crest, CORAL, decor=[(stripes(crest, 20, 70), EMBER)])
    c.paint(star(642, 538, 30, 17, 2, -84), SEA)
    c.paint(_hind_leg((520, 690), (562, 764), (612, 756)), dark(HIDE, 0.2))
    beak = place(path("M-44 -40 Q-24 0 -30 60 L-190 60 -190 -40"), *HEAD)
    body = weld(union([trunk, far, near]), 16)
    c.paint(
        weld(union([body, leg, skull]), 2),
        HIDE,
        depth=20,
        decor=[
            (trunk - move(trunk, -8, -30) - near - skull, mix(STEEL, SLATE, 0.3)),
            (scales(trunk.buffer(-12) & rect(230, 0, 570, 900), 22), STEEL),
            (taper(trace("M272 800 Q280 748 322 756 Q352 770 348 824"), 5), SLATE),
            (beak, GOLD),
        ],
    )
    with c.at(*HEAD):
        beast_eye(c, -6, -12, 8, AMBER)
        c.stroke(trace("M-26 -14 L8 -26 M-70 -10 L-88 -5"), INK, 3)


def _harness(c: Canvas) -> None:
    cloth = path("M310 690 L436 640 Q456 690 436 742 L346 776 Q316 746 310 690")
    c.paint(cloth, SEA, decor=[(cloth - cloth.buffer(-8), GOLD)])
