"""Five of Wands."""

from mvm_desktop.kit.buildings import stairs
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
    JADE,
    NIGHT,
    OCHRE,
    PALE,
    PLUM,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_COPPER,
    SKIN_DARK,
    SKIN_OLIVE,
    SKIN_PALE,
    VIOLET,
    WHITE,
    WINE,
)
from mvm_desktop.kit.patterns import rings, teeth
from mvm_desktop.kit.shapes import Point, arc, circle, rect, star
from mvm_desktop.kit.sky import sky

from ..people.figures import Dress, Figure, Leg
from ..people.heads import Face
from .motifs import hold, torch

DESCRIPTION = (
    "Five youths in five colours brawl with burning staves. Two cross theirs close at hand, and "
    "three more clash on the steps behind, before a great gong of green bronze."
)

Staff = tuple[Point, Point]


def draw(c: Canvas) -> None:
    c.light = -70
    _arena(c)
    _on_the_steps(c)
    _duel(c)
    for x, y, size in ((250, 219, 26), (438, 210, 26), (350, 722, 44)):
        c.glow(x, y, size * 1.8, PALE)
        c.fill(star(x, y, size, size / 6, 6, 10), WHITE)


def _arena(c: Canvas) -> None:
    sky(c, NIGHT, PLUM, EMBER, AMBER, bottom=720)
    c.paint(
        circle(350, 390, 270),
        radial(350, 370, 300, FOAM, AQUA, SEA, DEEP),
        depth=10,
        decor=[(rings(350, 390, 256, 226), AQUA), (teeth(arc(350, 390, 241, 0, 360), 32), GOLD)],
    )
    stairs(c, 350, 690, 900, 760, 760, WINE, 4)
    c.fill(rect(0, 900, 700, 1090), vertical(900, 1080, OCHRE, SAND))


def _tunic(colour: str, belt: str) -> Dress:
    return Dress(colour, length=0.24, belt=belt, trim=None, shoes="bare", bangles=False)


def _fight(c: Canvas, youth: Figure, staff: Staff, width: float = 12) -> None:
    youth.draw(c)
    torch(c, *staff, width)
    youth.draw_hands(c, *(i for i, arm in enumerate(youth.arms) if arm))


def _on_the_steps(c: Canvas) -> None:
    staff = (196, 222), (540, 204)
    parrier = Figure(
        (350, 372),
        (350, 504),
        Face(SKIN_PALE, "short", CORAL, mood="joy"),
        _tunic(PALE, EMBER),
        (hold(*staff, 0.29, (280, 306)), hold(*staff, 0.6, (420, 302))),
        (Leg((300, 692)), Leg((400, 692))),
        view="front",
    )
    _fight(c, parrier, staff)
    for flip, face, dress in (
        (False, Face(SKIN_OLIVE, "bob", mood="stern"), _tunic(VIOLET, PALE)),
        (True, Face(SKIN_DARK, "bald", jaw=0.4, mood="stern"), _tunic(BONE, SEA)),
    ):
        with c.at(700 if flip else 0, 0, flip=flip):
            staff = (150, 540), (272 if flip else 274, 130)
            youth = Figure(
                (124, 396),
                (104, 526),
                face,
                dress,
                (hold(*staff, 0.13, (92, 476)), hold(*staff, 0.46, (206, 428))),
                (Leg((52, 706)), Leg((160, 696), (172, 600))),
                build="slim",
                nod=-10,
            )
            _fight(c, youth, staff)


def _duel(c: Canvas) -> None:
    for flip, face, dress in (
        (True, Face(SKIN_BLUE, "bun", jaw=0.1, mood="stern"), _tunic(JADE, PALE)),
        (False, Face(SKIN_COPPER, "short", jaw=0.8, mood="stern"), _tunic(CORAL, PLUM)),
    ):
        with c.at(700 if flip else 0, 0, flip=flip):
            staff = (214, 958), (428, 586)
            youth = Figure(
                (176, 752),
                (128, 968),
                face,
                dress,
                (hold(*staff, 0.26, (146, 890)), None),
                (Leg((30, 1270)), Leg((230, 1250), (240, 1090))),
                build="woman" if flip else "man",
            )
            _fight(c, youth, staff, 16)
