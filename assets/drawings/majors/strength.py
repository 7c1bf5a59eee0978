"""VIII, Strength."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    GOLD,
    INK,
    JADE,
    OCHRE,
    PALE,
    PINE,
    ROSE,
    SEA,
    SKIN_PALE,
    WHITE,
    WOOD,
    mix,
)
from mvm_desktop.kit.land import hill, mountains, rose, shadow, sprig
from mvm_desktop.kit.shapes import (
    along,
    circle,
    curve,
    ellipse,
    lines,
    rect,
    ribbon,
    steps,
    trace,
    union,
    weld,
)
from mvm_desktop.kit.sky import birds, cloud, halo, lemniscate, sky

from ..beasts import lion_head
from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "A woman in white, crowned with flowers and a shining figure of eight, bends over a great "
    "red-maned lion. One hand rests on his brow and he is still; a garland of roses is his "
    "only leash."
)

_HEAD = 470, 770, 0.98, -9


def draw(c: Canvas) -> None:
    c.light = -60
    sky(c, SEA, AQUA, PALE, bottom=600)
    halo(c, 330, 300, 380, PALE, 5, 0.16)
    mountains(c, 720, SEA, (620, 450), (60, 540), haze=PALE)
    cloud(c, 570, 400, 260, WHITE, PALE, 2)
    birds(c, (560, 210, 50), (620, 250, 34), colour=PINE)
    hill(c, JADE, (0, 680), (350, 720), (700, 690))

    woman = Figure(
        (268, 392),
        (204, 672),
        Face(
            SKIN_PALE,
            "long",
            WOOD,
            mood="smile",
            eyes="down",
            jaw=0,
            hat="wreath",
            earring=True,
            wind=0.55,
        ),
        Dress(WHITE, "short", length=1, flare=1.5, belt=JADE, collar=GOLD, wind=0.4),
        (
            Arm((380, 680), "grip", -50, elbow=(254, 570)),
            Arm((496, 664), "rest", 50, elbow=(402, 542), flip=True),
        ),
        (Leg((170, 1110)), Leg((270, 1104))),
        build="slim",
        nod=10,
        arch=2,
    )
    woman.draw_behind(c)
    woman.draw_body(c)
    _lion(c)
    garland = curve(
        (392, 666), (314, 736), (290, 820), (336, 912), (436, 966), (566, 934), (628, 844)
    )
    sprig(c, garland, 34)
    for i, t in enumerate(steps(0.14, 0.9, 7)):
        rose(c, *along(garland, t), 21, (ROSE, WHITE)[i % 2])
    # The garland's far end goes round his neck, under the mane.
    with c.clip(circle(634, 826, 46)):
        lion_head(c, *_HEAD)
    woman.draw_arms(c)
    # Her far arm leaves from behind her but lies over his mane.
    with c.clip(rect(380, 500, 580, 760)):
        woman.draw_behind(c)
    lemniscate(c, 346, 150, 80)


def _lion(c: Canvas) -> None:
    shadow(c, 510, 1058, 156, 0.5)
    haunch = weld(ellipse(580, 960, 74, 88, -10) | rect(560, 1012, 662, 1052, 19), 8)
    c.paint(
        haunch, mix(GOLD, OCHRE), decor=[(trace("M626 1030 L628 1052 M644 1030 L646 1050"), INK)]
    )
    c.paint(ellipse(470, 930, 110, 100), OCHRE)
    legs = union(
        ribbon((x, 860, 112), (x, 960, 78), (x, 1020, 66)) | rect(x - 50, 1016, x + 44, 1064, 23)
        for x in (398, 520)
    )
    toes = lines(
        curve((x + d + 3, 1034), (x + d, 1048), (x + d, 1064))
        for x in (398, 520)
        for d in (-26, -3, 20)
    )
    c.paint(weld(legs, 6), GOLD, decor=[(toes, INK)])
    lion_head(c, *_HEAD)
