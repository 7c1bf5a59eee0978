"""Six of Pentacles."""

from itertools import pairwise

from ..kit.buildings import floor, ziggurat
from ..kit.canvas import Canvas, fade, vertical
from ..kit.colours import (
    AQUA,
    BONE,
    CORAL,
    FOAM,
    GOLD,
    INK,
    JADE,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    SAND,
    SEA,
    SKIN_COPPER,
    SKIN_DARK,
    SKIN_PALE,
    STEEL,
    UMBER,
    WHITE,
    WOOD,
    dark,
    mix,
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.patterns import teeth
from ..kit.props import pentacle
from ..kit.shapes import (
    along,
    arch,
    between,
    both,
    curve,
    ellipse,
    heading,
    line,
    path,
    place,
    poly,
    rect,
    ribbon,
    star,
    steps,
    union,
    wedge,
)
from ..kit.sky import sky
from ..kit.water import sea

DESCRIPTION = (
    "Under a market awning by the canal a merchant holds level scales, a pentacle in each pan. "
    "Three more fall from his hand to a kneeling woman, and an old man clasps the sixth."
)


def draw(c: Canvas) -> None:
    c.light = -130
    sky(c, AQUA, FOAM, BONE, bottom=600)
    _canal(c)
    _awning(c)
    _merchant(c)
    _woman(c)
    _old_man(c)


def _canal(c: Canvas) -> None:
    with c.tint(FOAM, 0.45):
        ziggurat(c, 160, 640, 420, 330, OCHRE, tiers=5)

    sea(c, 640, AQUA, SEA, bottom=800)
    bridge = rect(0, 610, 700, 690) - union(
        arch(x - 44, 634, x + 44, 700) for x in steps(60, 640, 6)
    )
    c.paint(bridge, mix(SAND, BONE), ink=OCHRE, depth=5, shade=0.15)
    floor(c, 770, SAND, mix(SAND, OCHRE, 0.4), tile=200)
    c.paint(poly((256, 900), (440, 900), (456, 966), (240, 966)), BONE, shade=0)
    c.paint(
        rect(240, 966, 456, 1000), JADE, decor=[(teeth(line((246, 984), (450, 984)), 18), PALE)]
    )
    for x, y, size, colour in ((634, 790, 0.95, CORAL), (510, 800, 0.8, JADE)):
        with c.at(x, y, size):
            jar = both(path("M0 -130 L22 -130 14 -112 C56 -96 46 -40 14 0 L0 0"))
            c.paint(jar, colour, decor=[(teeth(line((-50, -78), (50, -78)), 14), BONE)])


def _awning(c: Canvas) -> None:

    edge = curve((-20, 210), (330, 160), (720, 190))
    for i, (a, b) in enumerate(pairwise(steps(0, 1, 11))):
        left, right = along(edge, a), along(edge, b)
        panel = poly(left, right, (200 + b * 400, -60), (200 + a * 400, -60))
        tone = BONE if i % 2 else JADE
        c.flat(panel, vertical(20, 200, dark(tone, 0.45), tone))
        c.flat(
            place(wedge(0, 0, 37, 0, 180), *between(left, right), 1, heading(left, right)),
            GOLD if i % 2 else PINE,
        )


def _merchant(c: Canvas) -> None:
    merchant = Figure(
        (346, 388),
        (366, 604),
        Face(
            SKIN_COPPER,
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
        Dress(
            PLUM,
            "short",
            length=0.94,
            belt=JADE,
            collar=GOLD,
            apron=JADE,
            cloak=CORAL,
            cloak_length=0.9,
        ),
        (Arm((566, 312), "fist", -40, elbow=(500, 402)), Arm((168, 494), "open", 160)),
        (Leg((400, 924)), Leg((328, 918))),
        build="heavy",
        facing=-1,
        nod=12,
        arch=12,
        shrug=8,
    )
    merchant.draw(c)
    c.stroke(line((570, 320), (566, 410)), UMBER, 4)
    for x in (514, 616):
        c.stroke(line((x - 42, 560), (x, 416), (x + 42, 560)), INK, 1.8)
        pentacle(c, x, 530, 33)
        c.paint(ellipse(x, 558, 46, 24) & rect(0, 558, 700, 600), OCHRE)
    c.paint(ribbon((512, 414, 6), (566, 408, 11), (618, 414, 6)) | star(566, 410, 18, 10, 2), GOLD)
    merchant.draw_hands(c, 0)
    for x, y, spin in ((150, 560, 10), (196, 628, 40), (206, 706, -15)):
        c.fill(rect(x - 20, y - 56, x + 20, y), fade((0, y), (0, y - 56), WHITE), 0.7)
        pentacle(c, x, y, 33, spin)


def _woman(c: Canvas) -> None:
    woman = Figure(
        (104, 820),
        (84, 990),
        Face(SKIN_DARK, "bun", jaw=0, mood="smile", gaze=(1, -1)),
        Dress(
            mix(SEA, STEEL, 0.3),
            "short",
            length=1,
            trim=None,
            belt=SAND,
            bangles=False,
            shoes="bare",
        ),
        (Arm((214, 812), "cup", -20), Arm((232, 800), "cup", -20)),
        (Leg((40, 1062), (186, 1056), tilt=140), Leg((50, 1052), (200, 1044), tilt=140)),
        build="woman",
        view="side",
        nod=-22,
    )
    woman.draw(c)
    bowl = ellipse(216, 764, 54, 40) & rect(0, 764, 700, 900)
    c.paint(bowl, WOOD, decor=[(teeth(line((160, 776), (272, 776)), 10), SAND)])
    woman.draw_hands(c, 0)


def _old_man(c: Canvas) -> None:
    man = Figure(
        (572, 846),
        (606, 1030),
        Face(SKIN_PALE, "bald", BONE, "long", "smile", jaw=0.7, old=True, gaze=(1, -1)),
        Dress(mix(OCHRE, UMBER), "none", "shoulder", length=1, trim=None, belt=SAND, bangles=False),
        (Arm((500, 956), "cup", 190), Arm((560, 1000))),
        (Leg((660, 1110), (510, 1090), tilt=140), Leg((650, 1100), (490, 1080), tilt=140)),
        build="slim",
        facing=-1,
        nod=-14,
    )
    man.draw(c)
    pentacle(c, 498, 918, 37)
    man.draw_hands(c, 0)
