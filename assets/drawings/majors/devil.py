"""XV, The Devil."""

from ..kit.canvas import Canvas, vertical
from ..kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    OCHRE,
    PALE,
    PLUM,
    SAND,
    SKIN_BROWN,
    SKIN_PALE,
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
from ..kit.land import flame
from ..kit.patterns import contours, repeat, scales, spokes, teeth
from ..kit.props import wand
from ..kit.shapes import (
    arc,
    both,
    curve,
    ellipse,
    leaf,
    line,
    lines,
    parts,
    path,
    polar,
    poly,
    rect,
    ribbon,
    ring,
    steps,
    trace,
    union,
    weld,
)
from ..kit.sky import sky

DESCRIPTION = (
    "A horned giant with bat's wings squats on a black block under an upturned star, one palm "
    "raised and a torch held low. A man and a woman stand below, tied to the block by chains "
    "loose enough to lift off."
)


def draw(c: Canvas) -> None:
    c.light, c.rim = 80, AMBER
    sky(c, INK, INK, WINE, EMBER, bottom=1000)
    c.glow(350, 420, 420, EMBER, 0.8)
    c.fill(
        union(
            poly((x - 40, 20), (x + 40, 20), (x, 90 + x * 7 % 90))
            for x in range(160, 700, 62)
            if abs(x - 350) > 90
        ),
        PLUM,
    )
    for i, x in enumerate(steps(40, 648, 9)):
        flame(c, x, 1010, 230 + i * 53 % 110, glow=False, colours=(WINE, EMBER, CORAL))
    for flip in (False, True):
        with c.at(350, 0, flip=flip):
            web = path(
                "M40 430 L190 190 Q290 230 340 400 Q300 400 290 520 Q240 490 204 600 Q160 "
                "540 70 590"
            )
            c.paint(web, vertical(190, 600, PLUM, WINE), ink=INK)
            c.paint(
                trace(
                    "M50 420 Q130 330 190 190 Q290 230 340 400 M190 190 Q260 340 290 520 "
                    "M190 190 Q200 400 204 600"
                ).buffer(5)
                | leaf((190, 204), (176, 140), 16, 6),
                VIOLET,
                rim=0.7,
            )
    c.fill(rect(0, 1000, 700, 1090), dark(PLUM, 0.5))
    block = rect(240, 790, 460, 1040)
    c.paint(block, dark(STORM, 0.5), decor=[(contours(block, 12, 1), EMBER)])

    hide = mix(SLATE, VIOLET, 0.45)
    giant = Figure(
        (350, 376),
        (350, 640),
        Face(hide, "short", INK, "square", "stern", jaw=1, nose=1, iris=AMBER, accent=EMBER),
        Dress(
            None,
            skirt=UMBER,
            length=0.15,
            flare=0,
            trim=None,
            belt=GOLD,
            hose=UMBER,
            shoes="bare",
            collar=GOLD,
        ),
        (
            Arm((168, 340), "open", -98, elbow=(190, 500)),
            Arm((560, 610), "grip", 62, elbow=(502, 520)),
        ),
        (Leg((290, 770), (196, 626)), Leg((410, 770), (504, 626))),
        view="front",
        build="heavy",
    )
    giant.draw_behind(c)
    with c.clip(rect(0, 0, 700, 690)):
        giant.draw_body(c)
    for flip in (False, True):
        with c.at(350, 0, flip=flip):
            haunch = weld(
                ribbon((30, 680, 96), (90, 650, 96), (132, 632, 72))
                | ribbon((136, 636, 68), (112, 700, 54), (72, 760, 32)),
                8,
            )
            c.paint(haunch, UMBER, decor=[(scales(haunch, 18), WOOD)])
            c.paint(path("M52 752 L92 756 108 806 76 806 72 786 66 806 36 806"), INK, rim=0.9)
    c.paint(
        path("M306 620 L394 620 384 750 350 790 316 750"),
        EMBER,
        decor=[(teeth(line((350, 630), (350, 760)), 20), GOLD)],
    )
    giant.draw_arms(c)
    with c.at(*giant.head):
        horn = ribbon((20, -34, 26), (52, -66, 26), (84, -72, 19), (98, -104, 11), (84, -142, 0))
        c.paint(both(horn), BONE, decor=[(both(spokes(40, -120, 30, 110, 12, -10, 110)), OCHRE)])
        c.paint(both(leaf((33, 12), (70, -18), 18, 4)), hide)
        for x in (-15.5, 15.5):
            c.glow(x, 1, 11, AMBER, 0.9)
    c.glow(350, 126, 90, CORAL, 0.8)
    points = [polar((350, 126), 62, 90 + i * 144) for i in range(6)]
    c.stroke(line(*points), PALE, 5)
    wand(c, (536, 566), (604, 694), width=15, fire=0)
    flame(c, 618, 722, 96, 14)
    giant.draw_hands(c, 1)

    c.paint(ring(350, 880, 20, 30), STEEL)
    captives = (
        (130, 1, Face(SKIN_PALE, "tail", EMBER, mood="sad", eyes="down", jaw=0)),
        (570, -1, Face(SKIN_BROWN, "short", mood="sad", eyes="down", jaw=0.8)),
    )
    for x, facing, face in captives:
        Figure(
            (x + facing * 8, 860),
            (x, 1030),
            face,
            Dress(
                SAND,
                neckline="round" if facing > 0 else "shoulder",
                trim=None,
                belt=UMBER,
                bangles=False,
            ),
            facing=facing,
            build="woman" if facing > 0 else "man",
            nod=14,
        ).draw(c)
        chain = lines(
            [
                curve((x + facing * 16, 884), (x + facing * 100, 966), (350 - facing * 14, 904)),
                arc(x + facing * 8, 852, 28, -10, 190, 30),
            ]
        )
        for length in parts(chain):
            links = repeat(ellipse(0, 0, 9, 5).boundary, length, 14)
            c.stroke(links, INK, 5)
            c.stroke(links, STEEL, 2.6)
