"""The Seven of Swords."""

from ..kit.buildings import city, frieze, gateway, tower, wall
from ..kit.canvas import Canvas, vertical
from ..kit.colours import (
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
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.patterns import chevrons, hatch
from ..kit.props import sky_chariot, sword
from ..kit.shapes import circle, curve, polar, poly, rect, ribbon, ring, steps
from ..kit.sky import halo, sky, stars, streak
from .motifs import planted

DESCRIPTION = (
    "At dusk a thief tiptoes along a mooring rope high above the city, five swords bundled in "
    "her arms, grinning back over her shoulder. Two more stand on the armoury's ledge behind "
    "her, beside a sentry who has fallen asleep."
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
        sky_chariot(c, 400, 150, 190, 5, flip=True)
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
    planted(c, (486, 846), (470, 650), 16)
    planted(c, (530, 846), (540, 630), 16)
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
        Dress(EMBER, "short", armour=STEEL),
        (Arm((590, 806), elbow=(646, 786)), Arm((576, 800))),
        (Leg((570, 920), (560, 826), 30), Leg((548, 916), (552, 822), 30)),
        build="heavy",
        view="side",
        facing=-1,
        nod=28,
    ).draw(c)


def _thief(c: Canvas) -> None:
    thief = Figure(
        (290, 410),
        (330, 604),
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
            length=0.28,
            pattern=chevrons,
            pattern_colour=AQUA,
            belt=CORAL,
            hose=NIGHT,
            shoes="bare",
            wind=0.8,
        ),
        (
            Arm((262, 552), "clasp", -120, elbow=(352, 530)),
            Arm((196, 498), "clasp", -150, elbow=(214, 590)),
        ),
        (Leg((304, 852), (276, 726), 46), Leg((168, 812), (196, 672), 24)),
        build="woman",
        facing=-1,
        look_facing=1,
        nod=-4,
        arch=-10,
    )
    thief.draw_behind(c)
    thief.draw_body(c)
    for i, angle in enumerate(steps(-178, -112, 5)):
        hub = (250.0, 548.0)
        sword(c, polar(hub, 206 + i * 12, angle), polar(hub, -104, angle), width=16)
    # The far forearm comes up from under the blades.
    c.paint(
        ribbon((214, 590, 28), (202, 562, 28), (192, 534, 20)),
        SEA,
        decor=[(rect(170, 520, 220, 538), GOLD)],
    )
    thief.draw_arms(c)
    thief.draw_hands(c)
