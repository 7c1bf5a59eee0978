"""Three of Pentacles."""

from mvm_desktop.kit.buildings import frieze
from mvm_desktop.kit.canvas import Canvas, fade
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    EMBER,
    FOAM,
    GOLD,
    JADE,
    OCHRE,
    PALE,
    PINE,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_COPPER,
    SKIN_DARK,
    SKY,
    STEEL,
    UMBER,
    WHITE,
    WINE,
    WOOD,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import rock
from mvm_desktop.kit.patterns import bricks, lozenges, stepped, stripes
from mvm_desktop.kit.props import pentacle, sky_chariot
from mvm_desktop.kit.shapes import (
    both,
    ellipse,
    line,
    move,
    path,
    place,
    poly,
    rect,
    ribbon,
    star,
    taper,
    trace,
    union,
)
from mvm_desktop.kit.sky import sky

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import MOSS, strap

DESCRIPTION = (
    "In a quarry a sculptor on a scaffold sets her chisel to a colossal jade head, whose stepped "
    "crown holds three pentacles. Below, a priest and a blue architect compare it with the plan."
)

_STONE = mix(JADE, FOAM, 0.3)


def draw(c: Canvas) -> None:
    c.light = -150
    sky(c, SEA, SKY, BONE, bottom=520)
    _quarry(c)
    _colossus(c)
    _scaffold(c)
    _sculptor(c)
    _patrons(c)


def _quarry(c: Canvas) -> None:
    sky_chariot(c, 236, 84, 120, -6, beam=None)
    c.stroke(trace("M224 98 L236 150 250 96"), UMBER, 1.4)
    c.paint(rect(216, 150, 256, 176), SAND, width=1.3)
    for top, left, tone in ((150, 420, SAND), (330, 0, mix(SAND, OCHRE, 0.4)), (560, -200, OCHRE)):
        face = union(rect(left + i * 90, top + 150 - i * 60, 700, 1090) for i in range(4))
        c.paint(
            face, tone, ink=dark(tone, 0.4), shade=0, decor=[(bricks(face, 60), dark(tone, 0.18))]
        )
    c.fill(rect(0, 640, 700, 1090), fade((0, 1080), (0, 640), UMBER), 0.9)


def _colossus(c: Canvas) -> None:
    lappets = both(poly((470, 370), (616, 370), (668, 760), (470, 760)), 470)
    c.paint(lappets, dark(_STONE, 0.25), depth=14, decor=[(stripes(lappets, 36), PINE)])
    c.paint(rect(400, 600, 540, 800), dark(_STONE, 0.2))
    rock(
        c,
        dark(_STONE, 0.2),
        (270, 780),
        (340, 730),
        (470, 764),
        (580, 720),
        (690, 750),
        (690, 1090),
        (230, 1090),
    )
    _stone_face(c)
    crown = stepped(470, 372, 340, 310, 5, 0.28)
    c.paint(crown, _STONE, depth=12, decor=[(crown.buffer(-12, join_style="mitre"), PINE)])
    for x, y in ((470, 196), (412, 298), (528, 298)):
        pentacle(c, x, y, 54)
    frieze(c, 306, 364, 634, 410, GOLD, UMBER)


def _stone_face(c: Canvas) -> None:
    with c.at(470, 530):
        c.paint(
            both(rect(116, -60, 150, 70, 16)),
            _STONE,
            decor=[(both(line((136, -40), (136, 50))), PINE)],
        )
        face = both(path("M0 -130 L124 -130 C134 0 122 90 80 146 C54 178 26 188 0 188"))
        sockets = both(path("M18 -30 C30 -78 90 -80 118 -46 C100 -10 50 0 18 -30"))
        c.paint(face, _STONE, depth=34, decor=[(sockets, dark(_STONE, 0.22))])
        c.fill(both(taper(trace("M16 -40 C24 -86 90 -88 118 -52"), 11)), PINE)
        c.paint(
            both(path("M30 -28 C46 -56 86 -56 108 -32 C84 -14 52 -12 30 -28")), light(_STONE, 0.2)
        )
        c.fill(both(taper(trace("M28 -29 C52 -10 84 -12 114 -35"), 7)), MOSS)
        nose = both(path("M0 -50 L14 -50 C14 0 22 24 36 46 C36 62 14 60 0 70"))
        c.shade(move(nose, 16, 10), 0.25)
        c.paint(nose, light(_STONE, 0.12), depth=14, joins=rect(-20, -70, 20, -30))
        lips = both(path("M0 96 L14 90 C28 96 40 104 54 104 C36 128 18 134 0 134"))
        c.paint(
            lips,
            dark(_STONE, 0.12),
            decor=[(both(taper(trace("M-8 112 Q24 112 56 103"), 5)), MOSS)],
        )


def _scaffold(c: Canvas) -> None:
    strap(c, trace("M70 790 L300 1040 M300 790 L70 1040").buffer(6), dark(WOOD))
    strap(c, trace("M72 690 L66 1090 M300 740 L306 1090").buffer(8))
    strap(c, rect(20, 756, 350, 776), light(WOOD, 0.15))
    c.stroke(trace("M62 780 L82 796 M62 796 L82 780 M290 780 L312 796 M290 796 L312 780"), BONE, 3)


def _sculptor(c: Canvas) -> None:
    mason = Figure(
        (218, 392),
        (192, 536),
        Face(SKIN_COPPER, "tail", jaw=0.1, hat="circlet", hat_colour=EMBER, wind=0.4, gaze=(1, 1)),
        Dress(BONE, length=0.45, trim=EMBER, belt=UMBER, apron=EMBER),
        (
            Arm((98, 364), "grip", -70, elbow=(128, 440)),
            Arm((344, 462), "grip", 46, elbow=(270, 494)),
        ),
        (Leg((132, 741)), Leg((278, 741), (274, 632))),
        build="woman",
        look="side",
        nod=20,
        arch=8,
    )
    mason.draw(c)
    strap(c, ribbon((90, 386, 7), (118, 310, 7)))
    c.paint(place(rect(-28, -15, 28, 15, 5), 120, 306, 1, 20), UMBER)
    strap(c, place(poly((-34, -6), (46, -5), (62, 0), (46, 5), (-34, 6)), 344, 462, 1, 46), STEEL)
    mason.draw_hands(c)
    c.fill(star(387, 507, 20, 2.5, 4, -70), WHITE)
    c.dots([(380, 534), (396, 546), (374, 560)], PALE, 4.5)


def _patrons(c: Canvas) -> None:
    priest = Figure(
        (132, 936),
        (116, 1150),
        Face(SKIN_DARK, "bald", jaw=0.8, old=True, earring=True, accent=JADE),
        Dress(AMBER, "short", trim=EMBER, sash=EMBER, belt=None),
        (Arm((76, 1210)), Arm((340, 838), "point", -50, elbow=(270, 934))),
        look="side",
        nod=-20,
    )
    architect = Figure(
        (590, 884),
        (612, 1124),
        Face(
            SKIN_BLUE,
            "bob",
            jaw=0.7,
            beard="square",
            mood="smile",
            hat="circlet",
            gaze=(1, -1),
        ),
        Dress(WINE, "short", pattern=lozenges),
        (Arm((468, 1000), "grip", -94, elbow=(588, 1036)), Arm((590, 1180), elbow=(596, 1050))),
        view="side",
        look="quarter",
        facing=-1,
        nod=-10,
    )
    priest.draw(c)
    architect.draw(c)
    with c.at(384, 1010, 0.92, -4):
        c.paint(rect(-90, -62, 90, 80), BONE, shade=0.12, depth=10)
        c.stroke(
            stepped(0, 6, 96, 54, 4, 0.3) | (ellipse(0, 14, 32, 44) & rect(-50, 6, 50, 70)), SEA, 2
        )
        c.stroke(
            trace("M-20 22 L-8 22 M8 22 L20 22 M0 22 L0 36 M-8 45 L8 45 M-66 -48 L-66 58"), SEA, 2
        )
        strap(c, rect(-100, -72, 100, 100, 7) - rect(-86, -58, 86, 86))
    architect.draw_hands(c, 0)
