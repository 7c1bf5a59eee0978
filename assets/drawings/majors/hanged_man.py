"""XII, The Hanged Man."""

from mvm_desktop.kit.buildings import tower
from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    PALE,
    PINE,
    SAND,
    SEA,
    SKIN_COPPER,
    UMBER,
    WHITE,
    WOOD,
)
from mvm_desktop.kit.land import lotus, sprig
from mvm_desktop.kit.patterns import contours
from mvm_desktop.kit.shapes import curve, rect, ribbon
from mvm_desktop.kit.sky import rays, sky, sun
from mvm_desktop.kit.water import ripples, sea

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

DESCRIPTION = (
    "A calm man hangs upside down by one ankle from a living beam, his other leg crossed "
    "behind and his hands at his back. A halo shines round his head, just above still water in "
    "which drowned towers stand."
)


def draw(c: Canvas) -> None:
    c.light = 70
    sky(c, PINE, SEA, AQUA, FOAM, bottom=900)
    with c.tint(AQUA, 0.5):
        for x, height, roof in ((160, 300, 1), (550, 380, 0)):
            tower(c, x, 950, 70, height, SEA, roof=roof, lit=FOAM)
    sea(c, 944, AQUA, PINE, sun=350, glint=PALE)
    for x, lean in ((66, 14), (634, -14)):
        trunk = ribbon((x - lean, 1100, 96), (x + lean, 800, 56), (x, 450, 50), (x + lean, 60, 46))
        c.paint(trunk, UMBER, decor=[(contours(trunk, 9, 3), WOOD)])
    beam = ribbon((10, 128, 44), (200, 112, 46), (420, 122, 42), (700, 104, 44))
    c.paint(beam, WOOD, decor=[(contours(beam, 8, 2), UMBER)])
    for x, drop in ((190, 300), (236, 170), (500, 220), (560, 400), (616, 280)):
        sprig(c, curve((x - 10, 96), (x + 8, 100 + drop / 2), (x - 4, 100 + drop)), 28)
    sprig(c, curve((300, 92), (440, 76), (660, 70)), 36)

    rays(c, 352, 866, PALE, 24, 0.8, 300)
    sun(c, 352, 866, 92)
    with c.at(350, 600, 1, 180):
        man = Figure(
            (0, -172),
            (0, 56),
            Face(SKIN_COPPER, "curls", UMBER, eyes="closed", mood="smile", jaw=0.6),
            Dress(
                DEEP,
                "long",
                "v",
                length=0.2,
                flare=0.2,
                hose=EMBER,
                shoes="bare",
                belt=CORAL,
                skirt=SEA,
            ),
            (
                Arm((-8, 6), "fist", elbow=(-122, -36)),
                Arm((8, 6), "fist", elbow=(122, -36)),
            ),
            (
                Leg((-8, 398), (-20, 230), tilt=50, foot="right"),
                Leg((-54, 252), (106, 198), tilt=100, foot="right"),
            ),
            view="front",
            build="slim",
        )
        man.draw_arms(c)
        man.draw_body(c)
        # The shoulders are in front of the chest, though the hands are behind the back.
        with c.clip(rect(-200, -300, 200, -84)):
            man.draw_arms(c)
    coils = [rect(340, y, 378, y + 9, 4) for y in (196, 205, 214)]
    loops = [rect(x, 92, x + 9, 148, 4) for x in (376, 385, 394)]
    for strand in (ribbon((388, 140, 8), (374, 204, 8)), *coils, *loops):
        c.paint(strand, SAND, width=1.5)
    ripples(c, 352, 1020, 200, WHITE)
    lotus(c, 160, 1050, 54, WHITE)
    lotus(c, 540, 1030, 44, WHITE)
