"""The Page of Swords."""

from mvm_desktop.kit.buildings import frieze, tower
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    PALE,
    PLUM,
    SAND,
    SEA,
    SKIN_OLIVE,
    SKY,
    SLATE,
    STEEL,
    VIOLET,
    WHITE,
    WINE,
    mix,
)
from mvm_desktop.kit.patterns import rings, stepped
from mvm_desktop.kit.props import sword
from mvm_desktop.kit.shapes import blob, circle, polar, poly, star, steps, taper, trace, union
from mvm_desktop.kit.sky import birds, sky
from mvm_desktop.kit.water import sea

from ..people.cloth import drape
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import billows, glint, gust

DESCRIPTION = (
    "A watchful girl stands on the top of a wind tower, her sword held ready and her "
    "head turned to look behind her. Her hair and red cape stream in the gale, and birds "
    "wheel over the racing clouds."
)


def draw(c: Canvas) -> None:
    c.light = -130
    sky(c, DEEP, mix(SEA, SKY), SKY, FOAM, bottom=900)
    billows(
        c,
        WHITE,
        mix(SKY, STEEL),
        (660, 560, 80),
        (570, 660, 76),
        (680, 700, 80),
        (30, 560, 64),
        (100, 660, 76),
        (480, 760, 80),
        (20, 770, 70),
        (620, 810, 80),
        (200, 790, 80),
    )
    sea(c, 840, SKY, SEA)
    for x, y, height in ((92, 980, 210), (624, 990, 110)):
        _wind_tower(c, x, y, height)
    gust(c, 440, 190, 300, -8)
    gust(c, 190, 440, 190, -12)
    gust(c, 640, 400, 130, -12)
    birds(
        c,
        (220, 90, 60),
        (300, 120, 44),
        (360, 70, 34),
        (190, 150, 30),
        (440, 100, 26),
        colour=WHITE,
    )
    _parapet(c)
    _page(c)


def _wind_tower(c: Canvas, x: float, y: float, height: float) -> None:
    tower(c, x, y + 90, height * 0.36, height + 90, mix(BONE, STEEL), lit=SEA, roof=3)
    hub, reach = (x, y - height * 0.84), height * 0.3
    vanes = union(
        poly(hub, polar(hub, reach, a), polar(hub, reach * 0.8, a + 26)) for a in range(10, 370, 45)
    )
    c.stroke(rings(*hub, reach * 0.8), SLATE, 1.4)
    c.flat(vanes, CORAL, EMBER, 1)
    c.dots([hub], PALE, 9)


def _page(c: Canvas) -> None:
    page = Figure(
        (286, 450),
        (316, 750),
        Face(
            SKIN_OLIVE,
            "tail",
            INK,
            mood="calm",
            jaw=0.05,
            nose=-0.8,
            gaze=(1, 0),
            hat="circlet",
            hat_colour=STEEL,
            accent=AQUA,
            wind=1.3,
        ),
        Dress(
            VIOLET,
            "short",
            length=0.42,
            skirt=BONE,
            belt=EMBER,
            apron=VIOLET,
            hose=PLUM,
            wind=-1.3,
        ),
        (
            Arm((246, 742), "rest", 42, elbow=(138, 634)),
            Arm((574, 580), "grip", -90, elbow=(410, 636)),
        ),
        (Leg((210, 1190)), Leg((440, 1170), (430, 950))),
        build="slim",
        look_facing=-1,
        nod=-2,
        arch=8,
        shrug=3,
    )
    _cape(c)
    page.draw(c)
    _cowl(c, page)
    sword(c, (574, 580), (574, 90), width=30)
    page.draw_hands(c, 1)
    glint(c, 582, 150, 26)


def _cowl(c: Canvas, page: Figure) -> None:
    """The cape's top, wound round her neck and pinned."""
    cowl = page.on_torso(
        blob((-34, -16), (4, 0), (34, -18), (60, 6), (24, 40), (-26, 32), (-52, 6))
    )
    folds = page.on_torso(trace("M-36 0 Q4 26 46 -2"))
    c.paint(cowl, mix(EMBER, CORAL, 0.3), decor=[(taper(folds, 5), WINE)])
    x, y = page.point(34, 18)
    c.paint(circle(x, y, 14), GOLD, decor=[(circle(x, y, 7), AQUA)])


def _parapet(c: Canvas) -> None:
    with c.at(350, 1030, 1, -5):
        for x in steps(-330, 330, 5):
            c.paint(
                stepped(x, 4, 130, 66, 3, 0.3), SAND, depth=8, decor=[(star(x, -24, 13, 9, 2), SEA)]
            )
        frieze(c, -380, 0, 380, 76, BONE, SEA)


def _cape(c: Canvas) -> None:
    drape(
        c,
        [(270, 470), (330, 680), (440, 820), (560, 850)],
        [(330, 456), (440, 540), (540, 660), (650, 690)],
        mix(EMBER, CORAL, 0.3),
        folds=5,
        sag=20,
        trim=GOLD,
    )
