"""VIII, Strength."""

from ..kit.beasts import lion_head
from ..kit.canvas import Canvas
from ..kit.colours import (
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
)
from ..kit.figures import Arm, Dress, Figure, Leg
from ..kit.heads import Face
from ..kit.land import hill, mountains, rose, sprig
from ..kit.shapes import along, curve, lines, path, rect, ribbon, steps, weld
from ..kit.sky import birds, cloud, halo, lemniscate, sky

DESCRIPTION = (
    "A woman in white, crowned with flowers and a shining figure of eight, bends over a great "
    "red-maned lion. One hand rests on his brow and he is still; a garland of roses is his "
    "only leash."
)


def draw(c: Canvas) -> None:
    c.light = -60
    sky(c, SEA, AQUA, PALE, bottom=600)
    halo(c, 330, 300, 380, PALE, 5, 0.16)
    mountains(c, 720, SEA, (620, 450), (60, 540), haze=PALE)
    cloud(c, 570, 400, 260, WHITE, PALE, 2)
    birds(c, (560, 210, 50), (620, 250, 34), colour=PINE)
    hill(c, JADE, (0, 680), (350, 720), (700, 690))

    woman = Figure(
        (272, 384),
        (190, 690),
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
        Dress(WHITE, length=1, flare=2, belt=JADE, collar=GOLD, wind=0.4),
        (
            Arm((318, 762), "rest", 24, elbow=(196, 606)),
            Arm((474, 618), "rest", 56, elbow=(398, 520), behind=True, flip=True),
        ),
        (Leg((150, 1170)), Leg((260, 1160))),
        build="woman",
        nod=10,
        arch=-6,
    )
    woman.draw_behind(c)
    woman.draw_body(c)
    c.paint(path("M420 760 C520 680 660 740 720 800 L720 1100 400 1100"), OCHRE)
    for x in (372, 540):
        paw = ribbon((x, 860, 120), (x, 980, 88), (x - 4, 1030, 84)) | rect(
            x - 62, 1016, x + 50, 1072, 26
        )
        c.paint(
            weld(paw, 10),
            GOLD,
            decor=[
                (
                    lines(
                        curve((x + d + 4, 1036), (x + d, 1052), (x + d, 1072))
                        for d in (-34, -6, 22)
                    ),
                    INK,
                )
            ],
        )
    lion_head(c, 456, 748, 1.16, -9)
    garland = curve((170, 606), (226, 780), (330, 940), (470, 984), (630, 900))
    sprig(c, garland, 34)
    for i, t in enumerate(steps(0.16, 0.97, 8)):
        rose(c, *along(garland, t), 21, (ROSE, WHITE)[i % 2])
    woman.draw_arms(c)
    # Her far arm leaves from behind her but lies over his mane.
    with c.clip(rect(370, 500, 560, 720)):
        woman.draw_behind(c)
    lemniscate(c, 346, 150, 80)
