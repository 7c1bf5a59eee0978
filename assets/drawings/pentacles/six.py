"""Six of Pentacles."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    OCHRE,
    PALE,
    PEACH,
    PLUM,
    ROSE,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_COPPER,
    SKIN_DARK,
    UMBER,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import shadow
from mvm_desktop.kit.patterns import lozenges, spokes, teeth
from mvm_desktop.kit.props import pentacle, ship
from mvm_desktop.kit.shapes import (
    arc,
    ellipse,
    line,
    lines,
    path,
    place,
    rect,
    ribbon,
    star,
    taper,
    trace,
)
from mvm_desktop.kit.sky import birds, halo, sky, streak, sun
from mvm_desktop.kit.water import sea

from ..people.figures import Arm, Dress, Figure
from ..people.heads import Face
from .motifs import strap

DESCRIPTION = (
    "A blue giant merchant wades up to the quay at dawn, holding level scales with a pentacle in "
    "each pan. Three more drop from his hand to a kneeling woman's bowl, and an old man lifts the"
    " sixth."
)


def draw(c: Canvas) -> None:
    c.light = -30
    c.rim = PALE
    sky(c, VIOLET, ROSE, PEACH, PALE, bottom=700)
    halo(c, 548, 400, 330, PALE, 4, 0.16)
    streak(c, 300, 84, 240, PEACH, 0.5)
    _harbour(c)
    _merchant(c)
    _quay(c)
    with c.at(584, 1000, flip=True):
        _woman(c)
    with c.at(122, 1000):
        _old_man(c)


def _harbour(c: Canvas) -> None:
    sun(c, 610, 620, 56)
    with c.tint(PEACH, 0.4):
        city(c, 470, 700, 704, 150, WINE, seed=4)
    birds(c, (420, 150, 36), (462, 122, 26), (626, 110, 30), colour=WHITE)
    sea(c, 700, mix(PEACH, AQUA), SEA, glint=PALE, bottom=960)
    ship(c, 610, 740, 84, stripe=JADE)


def _merchant(c: Canvas) -> None:
    merchant = Figure(
        (226, 372),
        (176, 690),
        Face(
            SKIN_BLUE,
            beard="square",
            mood="smile",
            eyes="down",
            jaw=0.8,
            nose=0.7,
            hat="turban",
            hat_colour=BONE,
            accent=JADE,
            earring=True,
        ),
        Dress(EMBER, "short", length=1, belt=JADE, collar=GOLD, apron=JADE, pattern=lozenges),
        (
            Arm((388, 616), "open", 16, elbow=(190, 580), flip=True),
            Arm((544, 214), "grip", -110, elbow=(424, 334)),
        ),
        build="heavy",
        nod=10,
    )
    with c.clip(rect(0, 0, 700, 812) | ellipse(170, 812, 116, 24)):
        merchant.draw_behind(c)
        merchant.draw_body(c)
    c.stroke(lines(arc(166, 812, r, -10, 190, r * 0.18) for r in (120, 156, 200)), FOAM, 3, 0.8)
    _scales(c)
    merchant.draw_arms(c)
    merchant.draw_hands(c, 1)
    for x, y, spin in ((446, 680, 10), (424, 758, 40)):
        pentacle(c, x, y, 37, spin)


def _scales(c: Canvas) -> None:
    strap(c, ribbon((544, 180, 9), (544, 260, 9), (544, 340, 9)), GOLD)
    for x in (478, 610):
        c.stroke(line((x - 46, 490), (x, 346), (x + 46, 490)), INK, 1.8)
        pentacle(c, x, 460, 36)
        c.paint(ellipse(x, 490, 49, 26) & rect(0, 490, 700, 600), OCHRE)
    c.paint(ribbon((476, 344, 8), (544, 336, 14), (612, 344, 8)) | star(544, 338, 22, 12, 2), GOLD)


def _quay(c: Canvas) -> None:
    paving = rect(0, 950, 700, 1090)
    c.fill(paving, vertical(950, 1080, SAND, OCHRE))
    c.stroke(spokes(350, 640, 300, 700, 12, 40, 140) & paving, UMBER, 1.4, 0.5)
    c.stroke(trace("M0 984 L700 984 M0 1030 L700 1030"), UMBER, 1.4, 0.5)
    c.flat(rect(0, 936, 700, 956), BONE)


def _kneel(c: Canvas, person: Figure, cloth: str) -> None:
    """Someone who sits on their heels, with their hips at the origin."""
    shadow(c, 20, 54, 116)
    foot = path(
        "M0 26 L-20 28 C-30 20 -42 22 -46 32 C-54 40 -68 41 -78 45 C-83 52 -74 54 -68 54 "
        "L-34 51 0 53"
    )
    c.paint(foot, person.face.skin, width=1.8)
    person.draw_behind(c)
    with c.clip(rect(-200, -300, 200, -44)):
        person.draw_body(c)
    skirt = path(
        "M-26 -50 C-44 -20 -50 10 -30 25 L-8 30 -12 54 104 54 C132 52 134 18 110 6 C80 -8 "
        "46 -20 32 -50"
    )
    folds = taper(trace("M-14 28 Q40 36 96 28 M0 -36 Q20 4 80 12 M-18 -30 Q-18 4 10 18"), 5)
    patch = place(rect(-11, -9, 11, 9), 100, 28, 1, 20)
    c.paint(skirt, cloth, depth=12, decor=[(folds, dark(cloth, 0.45)), (patch, light(cloth, 0.35))])
    strap(c, ribbon((-27, -52, 10), (4, -48, 11), (33, -52, 10)), SAND)
    person.draw_arms(c)


def _woman(c: Canvas) -> None:
    cloth = mix(PLUM, VIOLET)
    woman = Figure(
        (8, -150),
        (0, 0),
        Face(SKIN_DARK, "bun", jaw=0, mood="smile", gaze=(1, -1)),
        Dress(cloth, "short", trim=None, belt=None, bangles=False),
        (
            Arm((108, -108), "cup", -16, elbow=(20, -70)),
            Arm((160, -116), "cup", -24, elbow=(88, -80)),
        ),
        build="woman",
        look="side",
        nod=-22,
    )
    _kneel(c, woman, cloth)
    pentacle(c, 136, -166, 37, -15)
    bowl = ellipse(136, -144, 56, 38) & rect(0, -144, 300, 0)
    c.paint(bowl, WOOD, decor=[(teeth(line((80, -133), (192, -133)), 10), SAND)])
    woman.draw_hands(c)


def _old_man(c: Canvas) -> None:
    cloth = mix(BONE, OCHRE, 0.25)
    man = Figure(
        (12, -150),
        (0, 0),
        Face(SKIN_COPPER, "bald", BONE, "short", "joy", jaw=0.7, old=True, gaze=(1, -1)),
        Dress(cloth, "short", trim=None, belt=None, bangles=False),
        (
            Arm((62, -14), "rest", 24, elbow=(-12, -52)),
            Arm((166, -146), "cup", -26, elbow=(106, -92)),
        ),
        build="slim",
        nod=-12,
    )
    _kneel(c, man, cloth)
    pentacle(c, 160, -181, 37)
    man.draw_hands(c, 1)
