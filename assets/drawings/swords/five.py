"""The Five of Swords."""

from mvm_desktop.kit.buildings import city
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    JADE,
    LEAF,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    SAND,
    SEA,
    SKIN_DARK,
    SKIN_OLIVE,
    SKIN_PALE,
    SLATE,
    STEEL,
    STORM,
    WHITE,
    WINE,
    light,
    mix,
)
from mvm_desktop.kit.land import flame, shadow, smoke
from mvm_desktop.kit.patterns import scatter, spokes
from mvm_desktop.kit.props import sky_chariot, sword
from mvm_desktop.kit.shapes import (
    circle,
    curve,
    ellipse,
    leaf,
    line,
    lines,
    move,
    path,
    rect,
    ribbon,
    taper,
    trace,
)
from mvm_desktop.kit.sky import halo, sky
from mvm_desktop.kit.water import ripples, sea

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import planted, scud

DESCRIPTION = (
    "A smirking victor stands with one foot on a fallen shield, a sword across his shoulders, "
    "another under his hand and a third through his belt. Two more lie on the sand. Under a torn "
    "green sky the two he has beaten walk away, one of them weeping, towards the burning wreck of"
    " their sky chariot."
)


def draw(c: Canvas) -> None:
    c.light = -20
    sky(c, NIGHT, mix(PINE, SLATE), mix(LEAF, STEEL), PALE, bottom=580)
    halo(c, 320, 400, 330, PALE, 3, 0.12)
    c.fill(circle(320, 400, 200), vertical(200, 600, BONE, PALE, AMBER))
    for x, y, length, tone in (
        (400, 100, 520, STORM),
        (600, 190, 300, STORM),
        (110, 300, 200, SLATE),
    ):
        scud(c, x, y, length, tone, -12)
    city(c, 10, 150, 562, 90, mix(SLATE, LEAF, 0.25), haze=PALE, seed=5)
    sea(c, 560, mix(LEAF, STEEL), PINE, glint=PALE, sun=600, bottom=720)
    _wreck(c)
    _shore(c)
    with c.at(62, 44, 0.92):
        _beaten(c)
    for grip, tip in (((618, 936), (462, 910)), ((618, 1016), (430, 1058))):
        c.shade(taper(line((grip[0], grip[1] + 9), (tip[0], tip[1] + 9)), 16))
        sword(c, grip, tip, width=15)
    _victor(c)


def _shore(c: Canvas) -> None:
    sand = path("M0 660 C150 650 240 690 380 676 C480 668 540 700 700 690 L700 1080 0 1080")
    c.fill(move(sand, 0, -7), FOAM)
    c.fill(sand, vertical(670, 1080, mix(SAND, STEEL, 0.3), mix(OCHRE, SLATE, 0.6), STORM))
    ribs = (
        curve((x - 60, y), (x - 20, y - 5), (x + 20, y + 3), (x + 70, y - 3))
        for x, y in scatter(sand & rect(0, 720, 700, 1070), 22, 4)
    )
    c.shade(taper(lines(ribs), 5), 0.2)
    for x, y, reach in ((544, 864, 110), (636, 786, 70)):
        c.shade(leaf((x + 30, y - 4), (x - reach, y + 22), reach * 0.13), 0.35)


def _beaten(c: Canvas) -> None:
    Figure(
        (626, 664),
        (612, 716),
        Face(SKIN_DARK, "bald", eyes="closed"),
        Dress(PLUM, "short", length=0.8, trim=None, belt=None, bangles=False, shoes="bare"),
        (Arm((646, 654), "flat", -80, elbow=(638, 694)), None),
        (Leg((602, 796)), Leg((626, 794))),
        view="side",
        nod=35,
        arch=-12,
    ).draw(c)
    Figure(
        (516, 680),
        (506, 760),
        Face(SKIN_OLIVE, "short", mood="sad", eyes="closed"),
        Dress(SEA, length=0.45, cloak=OCHRE, cloak_length=0.66, wind=0.5, trim=None, shoes="bare"),
        (Arm((512, 786)), Arm((500, 784))),
        (Leg((478, 874), tilt=25), Leg((532, 880))),
        view="side",
        nod=38,
        arch=-14,
    ).draw(c)


def _victor(c: Canvas) -> None:
    victor = Figure(
        (300, 404),
        (284, 656),
        Face(
            SKIN_PALE,
            "curls",
            mix(EMBER, CORAL),
            "none",
            "stern",
            jaw=0.8,
            nose=1,
            gaze=(1, 0.3),
            iris=JADE,
            earring=True,
            accent=EMBER,
        ),
        Dress(
            PINE,
            "short",
            length=0.32,
            belt=EMBER,
            collar=GOLD,
            cloak=EMBER,
            cloak_length=0.8,
            wind=0.7,
        ),
        (
            Arm((84, 640), "grip", -90, elbow=(206, 578)),
            Arm((500, 424), "grip", -172, elbow=(450, 548)),
        ),
        (Leg((226, 1022), foot="front"), Leg((396, 940), (420, 762), -6)),
        nod=-9,
        arch=10,
        shrug=3,
    )
    shadow(c, 280, 1052, 200, 0.45)
    victor.draw_behind(c)
    _shield(c)
    sword(c, (500, 424), (90, 392), width=22)
    victor.draw_body(c)
    with c.at(*victor.head):
        _smirk(c)
    sword(c, (352, 520), (214, 860), width=17)
    c.paint(victor.on_torso(ribbon((14, 158, 24), (56, 153, 24), caps=False)), EMBER)
    victor.draw_arms(c)
    c.shade(ellipse(84, 1030, 30, 7), 0.5)
    planted(c, (84, 1030), (84, 640), 22)
    victor.draw_hands(c)


def _shield(c: Canvas) -> None:
    with c.at(420, 1004, 1, -6):
        shadow(c, 0, 10, 110, 0.5)
        dome = path("M-92 0 C-70 -52 70 -52 92 0 C70 30 -70 30 -92 0")
        c.paint(
            dome,
            SEA,
            decor=[(spokes(0, -34, 20, 110, 9, 10, 170), PALE), (dome - move(dome, 0, -11), GOLD)],
        )


def _wreck(c: Canvas) -> None:
    plume = (580, 580, 14), (596, 500, 44), (580, 420, 56), (630, 330, 84), (700, 230, 120)
    smoke(c, STORM, *plume, opacity=0.7)
    flame(c, 590, 590, 110, 8)
    with c.clip(rect(0, 0, 700, 622)), c.tint(PINE, 0.3):
        sky_chariot(c, 572, 600, 210, -26, flip=True, beam=None)
    ripples(c, 556, 624, 80)


def _smirk(c: Canvas) -> None:
    """Painted over the stern mouth, so that he smiles under lowered brows."""
    c.fill(ellipse(12, 35.5, 13, 7), mix(SKIN_PALE, light(SKIN_PALE, 0.1), 0.15))
    c.flat(path("M-3 28 Q12 34 23 31 Q20 39 12 38 Q3 37 -3 28"), WHITE, WINE, 1.6)
    c.fill(taper(trace("M-1 24 Q-6 26 -6 32 M8 41 Q13 43 18 41"), 1.6), mix(SKIN_PALE, WINE))
