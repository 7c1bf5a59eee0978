"""Page of Wands."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    PEACH,
    SAND,
    SEA,
    SKIN_COPPER,
    mix,
)
from mvm_desktop.kit.land import rock, shadow
from mvm_desktop.kit.props import sky_chariot
from mvm_desktop.kit.shapes import circle, poly, rect
from mvm_desktop.kit.sky import halo, sky

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import dune, hold, pyramid, salamander, tongue, torch

DESCRIPTION = (
    "A young herald in a plumed circlet and a yellow tunic stops among the dunes to gaze up at "
    "her sprouting staff. A salamander basks on the rock under her foot, and three stepped "
    "pyramids stand in the noon glare."
)
HELD = (170, 984), (214, 190)


def draw(c: Canvas) -> None:
    c.light = -125
    _desert(c)
    page = Figure(
        (410, 396),
        (440, 650),
        Face(
            SKIN_COPPER,
            "bob",
            mood="smile",
            jaw=0.05,
            nose=-0.8,
            gaze=(0.8, -0.8),
            hat="circlet",
            hat_colour=GOLD,
            accent=EMBER,
            earring=True,
        ),
        Dress(
            "#f2c14e",
            "short",
            length=0.36,
            trim=EMBER,
            belt=EMBER,
            hose=EMBER,
            shoes="boots",
            cloak=CORAL,
            cloak_length=0.6,
            wind=1.2,
        ),
        (Arm((484, 606), "rest", 136, elbow=(574, 520)), hold(*HELD, 0.65)),
        (Leg((494, 1018), (470, 838)), Leg((310, 950))),
        build="slim",
        facing=-1,
        nod=-14,
        arch=10,
    )
    rock(c, EMBER, (60, 1090), (84, 1000), (180, 978), (340, 980), (390, 1020), (400, 1090), seed=1)
    shadow(c, 490, 1048, 76, 0.35)
    page.draw_behind(c)
    page.draw_body(c)
    with c.at(*page.head):
        _plumes(c)
    _print(c, page)
    page.draw_arms(c)
    torch(c, *HELD, 19, wind=14)
    page.draw_hands(c, 1)
    salamander(c, 256, 1030, 0.85, 6, flip=True)


def _desert(c: Canvas) -> None:
    sky(c, DEEP, SEA, AQUA, BONE, bottom=760)
    halo(c, 380, 350, 250, FOAM, 3, 0.12)
    c.fill(rect(0, 776, 700, 900), PEACH)
    for x, height in ((100, 150), (274, 84), (190, 50)):
        pyramid(c, x, 780, height, mix(CORAL, PEACH))
    dune(c, SAND, 600, 750, 0.7)
    dune(c, AMBER, 100, 810, 1)
    dune(c, mix(AMBER, CORAL), 660, 900, 1)
    sky_chariot(c, 96, 420, 90, -8, flip=True)


def _print(c: Canvas, page: Figure) -> None:
    """Salamanders woven into her tunic."""
    for x, y, size, angle in ((10, 88, 0.46, -80), (40, 250, 0.36, -150), (-30, 262, 0.36, -100)):
        with c.tint(EMBER, 0.85):
            salamander(c, *page.point(x, y), size, angle)


def _plumes(c: Canvas) -> None:
    """Three feathers in a gold socket on her circlet."""
    for fall in (0, 26, 50):
        tongue(
            c,
            (-32, -36, 6),
            (-42 - fall * 0.4, -86 + fall * 0.4, 22),
            (-68 - fall * 0.5, -122 + fall, 19),
            (-96 - fall * 0.6, -150 + fall * 1.3, 0),
        )
    c.paint(poly((-32, -20), (-23, -24), (-26, -50), (-48, -42)), GOLD, width=1.6)
    c.paint(circle(-28, -20, 10), GOLD, width=1.6)
    c.dots([(-28, -20)], SEA, 10)
