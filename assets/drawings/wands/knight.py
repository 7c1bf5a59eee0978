"""Knight of Wands."""

from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    JADE,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    ROSE,
    SKIN_PALE,
    UMBER,
    VIOLET,
    WHITE,
    WINE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.land import hill
from mvm_desktop.kit.patterns import hatch, scales, teeth
from mvm_desktop.kit.shapes import (
    Shape,
    circle,
    ellipse,
    leaf,
    line,
    move,
    path,
    place,
    polar,
    poly,
    rect,
    ribbon,
    soften,
    taper,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import halo, sky, stars

from ..beasts import beast_eye
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face
from .motifs import billows, hold, pyramid, tongue, torch

DESCRIPTION = (
    "A knight in gold armour, with a plume like fire, charges across the desert on a great red "
    "running lizard. He holds a burning staff aloft, and pyramids tilt away under a huge "
    "setting sun."
)
HELD = (520, 462), (540, 146)
HIDE = mix(CORAL, EMBER, 0.35)


def draw(c: Canvas) -> None:
    c.light = -30
    _desert(c)
    leg = Leg((338, 846), knee=(378, 696), tilt=8)
    knight = Figure(
        (286, 404),
        (258, 626),
        Face(
            SKIN_PALE,
            "short",
            EMBER,
            beard="short",
            mood="stern",
            jaw=0.7,
            nose=0.4,
            iris=JADE,
            hat="helmet",
            accent=CORAL,
            wind=1.6,
        ),
        Dress(
            DEEP,
            "long",
            length=0.24,
            armour=GOLD,
            belt=WINE,
            hose=DEEP,
            shoes="boots",
            cloak=BONE,
            cloak_length=0.56,
            trim=EMBER,
            wind=1.7,
        ),
        (Arm((366, 586), "fist", elbow=(236, 552)), hold(*HELD, 0.32, elbow=(440, 470))),
        (leg, leg),
        nod=-3,
        arch=10,
    )
    _plume(c, knight)
    knight.draw_behind(c)
    _lizard(c)
    _saddle(c)
    knight.draw_body(c)
    for colour, width in ((INK, 7), (GOLD, 4)):
        c.stroke(trace("M366 586 Q450 660 534 594"), colour, width)
        c.stroke(circle(540, 588, 8), colour, width)
    knight.draw_arms(c)
    torch(c, *HELD, 18, wind=-40)
    knight.draw_hands(c, 1)
    billows(c, PALE, mix(AMBER, CORAL), (30, 980, 60), (84, 1040, 46))


def _desert(c: Canvas) -> None:
    sky(c, NIGHT, PLUM, VIOLET, ROSE, AMBER, bottom=900)
    stars(c, rect(150, 28, 672, 240), 30, 6)
    halo(c, 470, 700, 400, AMBER, 3, 0.14)
    c.fill(circle(470, 700, 270), vertical(430, 940, BONE, PALE, AMBER))
    with c.at(350, 930, 1, -7):
        for x, height in ((190, 60), (290, 100), (-270, 110)):
            pyramid(c, x, 10, height, mix(ROSE, PLUM, 0.4))
        c.fill(rect(-500, 6, 500, 100), PEACH)
        hill(c, AMBER, (-420, 20), (-150, 40), (100, 60), (420, 44), furrows=4, bottom=300)
    c.shade(path("M150 1046 C260 1020 480 1020 600 1036 C480 1062 260 1066 150 1046"), 0.4)


def _lizard(c: Canvas) -> None:
    talons = ((60, 270, 0), (82, 289, 0), (38, 302, 0))
    with c.at(300, 770, 0.94, -40):
        _claws(c, *talons)
        c.paint(_hind_leg(), dark(HIDE), depth=14)
    _claws(c, (596, 712, 50), (584, 722, 80), (566, 786, 50), (552, 794, 80))
    c.paint(_foreleg(498, 664, -14), dark(HIDE))
    for x, y, angle, reach in (
        (424, 636, 216, 60),
        (446, 596, 220, 72),
        (470, 560, 224, 76),
        (500, 530, 226, 66),
    ):
        root = (x, y)
        tongue(
            c,
            (x, y, 28),
            (*polar(root, reach * 0.5, angle + 10), 26),
            (*polar(root, reach, angle - 6), 0),
        )
    _maw(c)
    with c.at(190, 746):
        _claws(c, *talons)
    _hide(c)
    beast_eye(c, 556, 540, 8, PALE)


def _plume(c: Canvas, knight: Figure) -> None:
    with c.at(*knight.head):
        for rise in (0, 30, 62):
            tongue(
                c,
                (-6, -56, 20),
                (-44, -72 - rise * 0.6, 34),
                (-86, -56 - rise, 24),
                (-140 + rise * 0.4, -62 - rise * 1.4, 0),
            )


def _claws(c: Canvas, *claws: tuple[float, float, float]) -> None:
    for x, y, angle in claws:
        c.flat(place(path("M-4 -7 Q16 -9 24 8 Q10 3 -4 6"), x, y, 1, angle), BONE, width=1.4)


def _hind_leg() -> Shape:
    """Hangs from the hip at the origin: knee forward, hock back, and three toes."""
    leg = path(
        "M-80 -10 C-70 -70 40 -70 72 20 C88 62 96 104 80 134 C56 166 16 186 -6 206 L14 262 "
        "-22 290 C-30 262 -48 226 -64 200 C-66 186 -50 176 -40 164 C-24 146 -16 130 -14 "
        "118 C-50 90 -84 50 -80 -10"
    )
    toes = (ribbon((-4, 276, 36), (36, y, 22), (x, y + 4, 14)) for x, y in ((58, 266), (80, 285)))
    return weld(union([leg, *toes, ribbon((-8, 280, 30), (10, 296, 20), (36, 302, 14))]), 2)


def _foreleg(x: float, y: float, angle: float) -> Shape:
    arm = path(
        "M-26 -20 L24 -16 C26 10 22 30 18 44 L66 40 84 56 78 64 66 58 68 72 58 72 52 60 "
        "C30 68 10 74 -6 70 C-20 50 -28 10 -26 -20"
    )
    return place(soften(arm, 2), x, y, 1.1, angle)


def _maw(c: Canvas) -> None:
    c.flat(poly((530, 574), (650, 566), (632, 622), (530, 602)), WINE)
    fangs = teeth(line((650, 572), (566, 578)), 14) | teeth(line((566, 600), (634, 617)), 11)
    c.flat(fangs, WHITE, width=1.2)


def _hide(c: Canvas) -> None:
    body = path(
        "M0 620 C50 690 110 690 180 674 C260 654 330 676 390 650 C440 626 440 560 490 530 "
        "C510 514 540 510 560 516 C572 516 580 524 588 530 C614 530 648 534 658 548 L656 "
        "570 566 578 Q540 584 548 594 L640 620 C636 642 580 636 540 632 C524 660 530 700 "
        "492 746 C450 800 380 830 300 832 C200 836 130 812 80 780 C40 756 14 730 0 706"
    )
    leg, arm = move(_hind_leg(), 190, 746), _foreleg(476, 716, 0)
    limbs = leg | arm
    belly = (body - move(body, -22, -30) - rect(0, 0, 700, 590)) - limbs - circle(474, 704, 29)
    bars = ((30, 660), (72, 684), (118, 684), (164, 678), (404, 642), (434, 610), (456, 572))
    stripes = union(
        leaf((x - 6, y - 26), (x + 16 + x * 0.07, y + 70 - x * 0.07), 22, 6) for x, y in bars
    )
    contour = (leg.boundary - rect(0, 0, 700, 730)) | (arm.boundary - rect(0, 0, 700, 720))
    bridle = trace(
        "M512 516 L524 584 540 588 M620 526 L622 574 M540 586 L620 554 M524 584 L530 636"
    )
    c.paint(
        weld(body | limbs, 2),
        HIDE,
        depth=16,
        decor=[
            (scales(ellipse(196, 800, 64, 84), 24), light(HIDE, 0.25)),
            (stripes, WINE),
            (belly, PALE),
            (hatch(belly, 15, 60) & belly, OCHRE),
            (taper(trace("M250 870 Q210 910 160 940 M150 950 L182 1016"), 7), WINE),
            (contour & body.buffer(-1), INK),
            (bridle.buffer(3.5), GOLD),
            (taper(trace("M536 526 Q562 522 578 544 M638 546 L650 550"), 6), INK),
        ],
    )


def _saddle(c: Canvas) -> None:
    cloth = path(
        "M186 668 C250 654 330 672 388 646 L410 770 Q350 800 286 786 C270 740 230 720 190 716"
    )
    c.paint(cloth, PINE, decor=[(cloth - cloth.buffer(-7), GOLD)])
    seat = path(
        "M168 606 C190 600 196 640 220 650 L350 650 366 622 384 626 380 676 Q280 716 190 "
        "686 C180 660 172 636 168 606"
    )
    c.paint(seat, UMBER, decor=[(seat - seat.buffer(-5), GOLD)])
