"""Seven of Wands."""

from dataclasses import replace

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    JADE,
    LEAF,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    SEA,
    SKIN_BLUE,
    SKIN_BROWN,
    SKIN_COPPER,
    SKIN_DARK,
    SKIN_OLIVE,
    SKIN_PALE,
    SKIN_RED,
    SLATE,
    STORM,
    WHITE,
    mix,
)
from mvm_desktop.kit.patterns import chevrons
from mvm_desktop.kit.shapes import hull, move, poly, rect
from mvm_desktop.kit.sky import lightning, rain, sky
from mvm_desktop.kit.water import sea

from ..people.figures import Dress, Figure, Leg
from ..people.heads import Face
from .motifs import billows, hold, torch, torchbearer

DESCRIPTION = (
    "Under a tearing storm a lone defender, in one boot and one sandal, straddles a basalt "
    "crag with a staff across his body. Six more staves thrust up at him from below."
)
HELD = (170, 560), (586, 236)


def draw(c: Canvas) -> None:
    c.light = -60
    _storm(c)
    _crag(c)
    _defender(c)
    c.glow(350, 1060, 460, CORAL, 0.6)
    _besiegers(c)


def _storm(c: Canvas) -> None:
    sky(c, PINE, SEA, mix(AQUA, PALE), PALE, AMBER, bottom=820)
    c.glow(400, 380, 320, BONE, 0.8)
    billows(
        c,
        FOAM,
        mix(STORM, SEA, 0.4),
        (250, 130, 84),
        (130, 290, 84),
        (30, 380, 80),
        (470, 70, 84),
        (690, 150, 70),
    )
    billows(c, AQUA, STORM, (350, 30, 84), (190, 60, 100), (30, 260, 90), (600, 30, 90))
    lightning(c, (60, 430), (130, 610), 9)
    sea(c, 800, mix(AQUA, PALE), NIGHT)
    with c.tint(SEA, 0.7):
        city(c, 530, 720, 806, 110, seed=2)
    rain(c, rect(28, 28, 672, 800), WHITE, 112, 60, 0.4)


def _crag(c: Canvas) -> None:
    columns = (
        (330, 744),
        (410, 736),
        (250, 752),
        (496, 748),
        (176, 776),
        (366, 800),
        (556, 830),
        (110, 860),
        (280, 870),
        (456, 860),
        (620, 920),
        (40, 930),
        (190, 940),
    )
    for x, y in columns:
        top = poly(
            (x - 44, y),
            (x - 18, y - 13),
            (x + 26, y - 11),
            (x + 44, y + 2),
            (x + 16, y + 15),
            (x - 26, y + 13),
        )
        c.flat(hull(top, move(top, 0, 400)), vertical(y, y + 260, mix(PLUM, SLATE, 0.3), NIGHT))
        c.shade(rect(x - 44, y, x - 26, 1090), 0.5)
        c.fill(rect(x + 16, y + 2, x + 43, 1090), CORAL, 0.2)
        c.flat(top, mix(LILAC, PEACH, 0.3))


def _defender(c: Canvas) -> None:
    man = Figure(
        (362, 322),
        (336, 520),
        Face(
            SKIN_RED,
            "tail",
            mood="stern",
            jaw=0.8,
            nose=0.7,
            gaze=(0.5, 0.8),
            hat="circlet",
            hat_colour=BONE,
            wind=1.6,
        ),
        Dress(
            JADE,
            "short",
            length=0.32,
            belt=EMBER,
            wind=1,
            pattern=chevrons,
            pattern_colour=LEAF,
        ),
        (hold(*HELD, 0.2), hold(*HELD, 0.76)),
        (Leg((200, 754), knee=(240, 634), foot="left"), Leg((468, 724), knee=(470, 584))),
        nod=10,
        shrug=-4,
    )
    man.draw(c)
    with c.clip(rect(420, 620, 560, 770)):
        replace(man, dress=replace(man.dress, shoes="boots")).draw_body(c)
    torch(c, *HELD, 18)
    man.draw_hands(c)


def _besiegers(c: Canvas) -> None:
    for x, y, reach, lean, skin, tunic in (
        (62, 918, 500, -12, SKIN_BROWN, EMBER),
        (640, 918, 540, -8, SKIN_OLIVE, OCHRE),
        (244, 976, 300, -3, SKIN_BLUE, OCHRE),
        (476, 990, 260, -4, SKIN_COPPER, EMBER),
        (98, 1022, 290, 4, SKIN_PALE, SEA),
        (612, 1026, 320, 3, SKIN_DARK, SEA),
    ):
        face = Face(skin, "short" if tunic == OCHRE else "bald", mood="stern")
        if tunic == EMBER:
            face = replace(face, hat="helmet", hat_colour=OCHRE, accent=EMBER)
        with c.at(x, y, 0.5, flip=x > 350):
            torchbearer(c, face, tunic, reach, lean)
