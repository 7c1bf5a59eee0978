"""The Four of Swords."""

from mvm_desktop.kit.buildings import city, frieze, gateway, stairs
from mvm_desktop.kit.canvas import CARD, Canvas, fade, radial, vertical
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    OCHRE,
    PALE,
    PINE,
    SAND,
    SEA,
    SKIN_COPPER,
    SLATE,
    STEEL,
    UMBER,
    WHITE,
    WINE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import flame
from mvm_desktop.kit.patterns import bricks, hatch, rings, scatter, spokes, spots, stripes, teeth
from mvm_desktop.kit.props import sword
from mvm_desktop.kit.shapes import (
    arc,
    circle,
    ellipse,
    leaf,
    line,
    lines,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    steps,
    taper,
    union,
    weld,
)

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "A warrior lies at rest on a tomb under the sea, his hands joined in prayer. Three swords "
    "hang point down above him and a fourth lies along the tomb's side. Green light falls from "
    "a round window, where a sea reptile glides past."
)

STONE = mix(SLATE, PINE, 0.35)


def draw(c: Canvas) -> None:
    c.light = -70
    c.rim = FOAM
    _vault(c)
    _window(c)
    for x in (84, 170, 256):
        c.stroke(line((x, 270), (x, 300)), GOLD, 4)
        c.shade(poly((x - 18, 350), (x + 2, 350), (x - 8, 606)), 0.4)
        sword(c, (x, 330), (x, 590), width=20)
    c.paint(rect(20, 266, 296, 282), OCHRE, decor=[(teeth(line((20, 274), (296, 274)), 10), UMBER)])
    for a, b, foot in ((380, 430, 70), (450, 520, 250), (540, 600, 470)):
        beam = poly((a, 330), (b, 330), (foot + 150, 860), (foot, 860))
        c.fill(beam - circle(490, 262, 173), fade((0, 330), (0, 980), FOAM), 0.2)
    _tomb(c)
    _sleeper(c)
    c.dots(scatter(poly((420, 420), (600, 420), (560, 680), (300, 660)), 30), FOAM, 2.4, 0.6)


def _vault(c: Canvas) -> None:
    c.fill(CARD, radial(480, 300, 700, mix(STONE, SEA, 0.4), dark(STONE, 0.4), INK))
    c.stroke(bricks(rect(0, 20, 700, 980), 62), INK, 1.6, 0.35)
    for i in range(3):
        opening = gateway(350, 1100, 720 + i * 90, 1090 + i * 40)
        c.fill(CARD - opening, INK, 0.3)
    c.fill(rect(0, 960, 700, 1080), vertical(960, 1080, dark(STONE, 0.3), INK))


def _window(c: Canvas) -> None:
    x, y = 490, 262
    c.glow(x, y, 300, AQUA, 0.5)
    c.paint(circle(x, y, 172), OCHRE, depth=8, decor=[(spokes(x, y, 140, 180, 24), UMBER)])
    c.dots([polar((x, y), 160, a + 7.5) for a in range(0, 360, 15)], PALE, 6)
    c.flat(circle(x, y, 146), vertical(y - 146, y + 146, FOAM, AQUA, SEA))
    with c.clip(circle(x, y, 145)):
        for u in (420, 500, 570):
            c.fill(poly((u + 30, 100), (u + 56, 100), (u - 10, 410), (u - 60, 410)), WHITE, 0.16)
        city(c, 370, 620, 412, 110, mix(SEA, DEEP, 0.3), lit=AQUA, haze=AQUA, seed=3)
        body = ribbon(
            (640, 270, 0),
            (590, 256, 22),
            (530, 240, 54),
            (470, 222, 22),
            (430, 190, 13),
            (398, 190, 17),
            (374, 200, 6),
        )
        paddles = [
            leaf(root, tip, 20, 8)
            for root, tip in (
                ((500, 244), (516, 312)),
                ((560, 256), (590, 304)),
                ((510, 226), (552, 176)),
            )
        ]
        c.paint(
            weld(union([body, *paddles]), 4),
            DEEP,
            ink=None,
            rim=0.7,
            decor=[(spots(body, 13), SEA)],
        )
        c.dots([(394, 188)], FOAM, 4)
        c.stroke(lines([rings(380, 172, 3), rings(390, 156, 4), rings(410, 146, 3)]), WHITE, 1.2)
        shoal = (leaf(p, (p[0] + 15, p[1] + 3), 6) for p in scatter(ellipse(410, 280, 50, 24), 12))
        c.fill(union(shoal), PALE)


def _tomb(c: Canvas) -> None:
    marble = mix(SAND, STONE, 0.35)
    chest = rect(66, 826, 634, 990)
    panel = rect(104, 856, 596, 962)
    c.paint(
        chest,
        marble,
        depth=12,
        decor=[
            (panel.buffer(6, join_style="mitre"), OCHRE),
            (panel, mix(marble, UMBER, 0.55)),
            (hatch(panel, 12, 90) & panel, dark(marble, 0.5)),
        ],
    )
    c.shade(rect(66, 826, 634, 846))
    for x in (300, 470):
        c.flat(rect(x - 6, 888, x + 6, 930, 3), OCHRE)
    sword(c, (172, 909), (582, 909), width=24)
    frieze(c, 44, 790, 656, 832, light(marble, 0.2), UMBER)
    stairs(c, 350, 986, 1050, 610, 690, STONE, 2)
    for x in (84, 616):
        c.paint(
            path(
                f"M{x - 22} 1004 Q{x - 18} 1022 {x - 6} 1024 L{x + 6} 1024 Q{x + 18} 1022 "
                f"{x + 22} 1004"
            ),
            GOLD,
        )
        flame(c, x, 1004, 40)


def _sleeper(c: Canvas) -> None:
    _pall(c)
    bolster = rect(62, 738, 164, 778, 18)
    c.paint(bolster, BONE, decor=[(stripes(bolster, 22, 90), GOLD)])
    praying = Arm((92, 62), "flat", -40, elbow=(14, 136))
    warrior = Figure(
        (0, 0),
        (0, 200),
        Face(SKIN_COPPER, "short", beard="short", eyes="closed", jaw=0.8, nose=0.6, hat="circlet"),
        Dress(SEA, "long", armour=STEEL, length=0.3, flare=0.3, hose=DEEP, shoes="boots"),
        (praying, Arm((96, 56), "flat", -40, elbow=(22, 128))),
        (Leg((-20, 488), (-4, 344), 14), Leg((-8, 480), (10, 340), 2)),
        view="side",
        nod=8,
    )
    with c.at(172, 728, 0.92, -90):
        warrior.draw(c)


def _pall(c: Canvas) -> None:
    """It lies under him, and hangs over the tomb's edge in swags."""
    swags = union(ellipse(x, 800, 74, 44) for x in steps(132, 568, 4))
    pall = rect(54, 764, 646, 804, 12) | (swags & rect(0, 790, 700, 900))
    folds = lines(arc(x, 780, 58, 20, 160, ry) for x in steps(132, 568, 4) for ry in (22, 42))
    c.paint(pall, EMBER, decor=[(taper(folds, 6), WINE), (pall - move(pall, 0, -8), GOLD)])
