"""The Knight of Swords."""

from ..kit.beasts import beast_eye
from ..kit.canvas import Canvas, linear, vertical
from ..kit.colours import (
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
    SEA,
    SKIN_RED,
    SLATE,
    STEEL,
    STORM,
    WINE,
    dark,
    light,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.patterns import scales, stripes
from ..kit.props import sword
from ..kit.shapes import (
    Point,
    along,
    between,
    circle,
    curve,
    line,
    lines,
    move,
    path,
    poly,
    rect,
    ribbon,
    steps,
    taper,
    trace,
    weld,
)
from ..kit.sky import lightning, rain, sky
from .motifs import billows, glint, ringed_city, scud

DESCRIPTION = (
    "A fierce knight in steel dives out of a thunderstorm on a white pterosaur, his sword "
    "high and his red cloak cracking behind him. Torn clouds and rain streak past, and the "
    "city tilts far below."
)

HIDE = mix(BONE, STEEL, 0.25)


def draw(c: Canvas) -> None:
    c.light = -60
    sky(c, INK, STORM, SLATE, mix(STEEL, AQUA, 0.3), bottom=950)
    c.glow(560, 170, 300, FOAM, 0.45)
    billows(c, SLATE, NIGHT, (30, 400, 70), (110, 310, 76), (680, 130, 60), (520, 20, 66))
    with c.at(350, 984, 1, 7):
        c.fill(rect(-420, 0, 420, 220), vertical(0, 160, SEA, NIGHT))
        ringed_city(c, -140, 62, 116, STEEL, SEA)
    for x, y, length, tone in (
        (120, 530, 220, STEEL),
        (560, 900, 300, STEEL),
    ):
        scud(c, x, y, length, tone, -24, 0.6)
    lightning(c, (640, 20), (560, 290), 13)
    rain(c, rect(60, 20, 760, 1000), FOAM, 154, 90, 0.5)
    _wing(c, (300, 730), (150, 610), (30, 590), (270, 790), dark(SEA, 0.2))
    knight = _knight()
    _cloak(c)
    knight.draw_behind(c)
    _pterosaur(c)
    knight.draw_body(c)
    c.stroke(curve((260, 766), (268, 700), (244, 610)), INK, 4)
    knight.draw_arms(c)
    sword(c, (436, 236), (200, 56), width=24)
    knight.draw_hands(c)
    glint(c, 232, 80, 26)


def _knight() -> Figure:
    return Figure(
        (340, 466),
        (440, 680),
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
        Dress(DEEP, "short", length=0.25, armour=STEEL, belt=EMBER, hose=NIGHT, wind=1),
        (Arm((436, 236), "grip", -143, elbow=(476, 362)), Arm((246, 606), "grip", -80)),
        (Leg((446, 862), (326, 764), 30), Leg((446, 862), (326, 764), 30)),
        facing=-1,
        nod=-8,
        look="side",
        arch=-6,
    )


def _cloak(c: Canvas) -> None:
    cloak = path(
        "M350 450 C420 440 470 380 540 370 C600 362 630 330 690 300 C670 370 640 380 620 410 "
        "C650 416 670 406 700 400 C660 470 610 470 590 500 C610 512 630 510 656 506 C600 570 "
        "520 540 440 610"
    )
    folds = trace(
        "M400 470 C480 440 520 400 620 410 M420 520 C490 510 520 470 590 500 M440 570 Q520 "
        "520 580 536"
    )
    gleams = trace("M420 446 C500 390 580 390 660 336 M440 490 C520 440 600 460 664 426")
    c.paint(cloak, EMBER, decor=[(taper(folds, 20, 0.7), WINE), (taper(gleams, 9), CORAL)])


def _wing(c: Canvas, root: Point, wrist: Point, tip: Point, flank: Point, colour: str) -> None:
    """A membrane stretched from one long finger back to the flank."""
    trailing = curve(tip, between(between(tip, flank), wrist, 0.3), flank)
    sail = poly(root, wrist, *trailing.coords)
    veins = lines(line(wrist, along(trailing, t)) for t in steps(0.15, 0.95, 7))
    c.paint(
        sail,
        linear(wrist, flank, light(colour, 0.3), colour, dark(colour)),
        shade=0.15,
        decor=[(taper(veins, 4), dark(colour, 0.4))],
    )
    bone = ribbon((*root, 50), (*between(root, wrist), 26), (*wrist, 22)) | ribbon(
        (*wrist, 22), (*between(wrist, tip), 12), (*tip, 2)
    )
    c.paint(weld(bone, 8), HIDE, joins=circle(*root, 30))


def _pterosaur(c: Canvas) -> None:
    c.paint(ribbon((560, 700, 30), (610, 676, 16), (644, 640, 8), (660, 600, 0)), HIDE)

    body = ribbon((590, 684, 26), (500, 736, 100), (390, 780, 120), (290, 790, 64), (200, 790, 46))
    c.paint(body, HIDE, depth=24, decor=[(scales(body, 22), STEEL), (move(body, 16, 84), SLATE)])
    saddle = path("M350 716 L500 676 520 760 Q450 820 376 812")
    c.paint(saddle & body.buffer(4), EMBER, decor=[(saddle - saddle.buffer(-8), GOLD)])
    c.paint(ribbon((254, 750, 14), (262, 790, 14), (256, 830, 14)) & body.buffer(3), GOLD)
    _wing(c, (370, 820), (356, 966), (668, 1030), (570, 730), mix(SEA, AQUA))
    with c.at(204, 796, 1.12, -30):
        crest = path("M-40 -26 C-20 -70 30 -96 96 -100 C66 -64 56 -30 36 -4")
        c.paint(crest, CORAL, decor=[(stripes(crest, 20, 70), EMBER)])
        c.paint(path("M10 6 L-40 8 -156 44 C-90 44 -20 40 30 26"), GOLD)
        skull = path("M40 -10 C20 -40 -24 -36 -50 -24 L-180 10 -40 10 C-10 20 30 34 44 14")
        c.paint(
            skull,
            HIDE,
            decor=[
                (path("M-44 -30 L-30 14 -190 20 -190 -30"), GOLD),
                (trace("M-70 -10 L-88 -5"), INK),
            ],
        )
        beast_eye(c, -8, -12, 8, AMBER)
        c.stroke(trace("M-28 -14 L6 -26"), INK, 3)
