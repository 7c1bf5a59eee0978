"""The Seven of Swords."""

from mvm_desktop.kit.buildings import city, frieze, gateway, tower, wall
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    NIGHT,
    PALE,
    PLUM,
    ROSE,
    SEA,
    SKIN_BLUE,
    SKIN_OLIVE,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    VIOLET,
    WINE,
    WOOD,
    dark,
    mix,
)
from mvm_desktop.kit.patterns import chevrons, hatch, lattice
from mvm_desktop.kit.props import sky_chariot, sword
from mvm_desktop.kit.shapes import circle, curve, move, path, polar, poly, rect, ribbon, ring, steps
from mvm_desktop.kit.sky import halo, sky, stars, streak

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import planted

DESCRIPTION = (
    "At dusk a thief tiptoes along a mooring rope high above the city, five swords in a basket on"
    " her back, grinning over her shoulder. Two more stand on the armoury's ledge behind her, "
    "beside a sentry who has fallen asleep."
)


def draw(c: Canvas) -> None:
    c.light = 160
    sky(c, STORM, VIOLET, mix(ROSE, AMBER), PALE, AMBER, bottom=1040)
    stars(c, rect(150, 30, 670, 220), 30, 5)
    halo(c, 326, 560, 330, PALE, 3, 0.12)
    c.fill(circle(326, 560, 236), vertical(324, 796, BONE, PALE))
    streak(c, 110, 720, 280, AMBER, 0.7)
    streak(c, 540, 330, 200, ROSE, 0.7)
    city(c, -20, 600, 1082, 160, mix(ROSE, VIOLET, 0.45), haze=AMBER, seed=9)
    for x, height, roof in ((70, 190, 1), (200, 110, 2), (440, 100, 1)):
        tower(c, x, 1120, 90, height + 40, mix(PLUM, STORM), roof=roof)
    with c.tint(PLUM, 0.35):
        sky_chariot(c, 290, 120, 190, 5, flip=True)
    _armoury(c)
    rope = curve((10, 780), (170, 862), (320, 903), (410, 896), (470, 862))
    c.paint(rope.buffer(5), WOOD, decor=[(hatch(rope, 8, 50), UMBER)])
    c.paint(ring(472, 862, 7, 14), GOLD)
    with c.at(36, 0):
        _thief(c)


def _armoury(c: Canvas) -> None:
    stone = mix(SLATE, VIOLET, 0.3)
    wall(c, poly((610, 20), (700, 20), (700, 1090), (570, 1090)), dark(stone, 0.3), 44)
    for y in (150, 330):
        window = gateway(642, y + 90, 36, 90)
        c.paint(window, AMBER, shade=0, decor=[(rect(640, y, 644, y + 90), WINE)])
    for i in range(3, -1, -1):
        wall(c, rect(486 + i * 26, 880 + i * 40, 700, 920 + i * 40), dark(stone, i * 0.1), 40)
    planted(c, (472, 846), (456, 660), 16)
    planted(c, (508, 846), (522, 630), 16)
    frieze(c, 456, 842, 700, 884, stone, PALE)
    Figure(
        (636, 700),
        (640, 818),
        Face(
            SKIN_BLUE,
            beard="square",
            eyes="closed",
            jaw=1,
            hat="helmet",
            hat_colour=STEEL,
            accent=EMBER,
        ),
        Dress(EMBER, "short", collar=STEEL, length=0.2),
        (Arm((590, 798), elbow=(648, 782)), Arm((596, 796))),
        (Leg((566, 914), (550, 828), 30), Leg((542, 908), (546, 822), 30)),
        build="heavy",
        view="side",
        facing=-1,
        nod=28,
    ).draw(c)


def _thief(c: Canvas) -> None:
    thief = Figure(
        (290, 410),
        (314, 604),
        Face(
            SKIN_OLIVE,
            "bob",
            mood="joy",
            jaw=0.15,
            nose=-0.5,
            gaze=(1, 0.3),
            hat="turban",
            hat_colour=EMBER,
            accent=AQUA,
            earring=True,
        ),
        Dress(
            SEA,
            "long",
            length=0.24,
            pattern=chevrons,
            pattern_colour=AQUA,
            belt=CORAL,
            hose=NIGHT,
            shoes="bare",
            wind=0.8,
        ),
        (
            Arm((276, 500), "grip", -120, elbow=(356, 546)),
            Arm((58, 470), "flat", -166, elbow=(164, 490)),
        ),
        (Leg((304, 856), (284, 740), 46), Leg((164, 816), (200, 690), 24)),
        build="woman",
        facing=-1,
        look_facing=1,
        nod=-4,
        arch=6,
    )
    _basket(c)
    thief.draw_behind(c)
    thief.draw_body(c)
    strap = ribbon((-36, -4, 15), (20, 80, 15), (44, 140, 15), caps=False)
    c.paint(thief.on_torso(strap), WOOD)
    thief.draw_arms(c)


def _basket(c: Canvas) -> None:
    with c.at(344, 610, 1, 17):
        for i, angle in enumerate(steps(-104, -76, 5)):
            sword(c, polar((0, 0), 390 - i % 2 * 62, angle), polar((0, 0), 20, angle), width=15)
        basket = path("M-52 -170 Q0 -156 52 -170 L30 -6 Q0 10 -30 -6")
        c.paint(
            basket, WOOD, decor=[(lattice(basket, 14), UMBER), (basket - move(basket, 0, 14), GOLD)]
        )
