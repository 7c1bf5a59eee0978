"""The five peoples, each with what it is known for."""

from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    JADE,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    ROSE,
    SEA,
    SKIN_BLUE,
    SKIN_BROWN,
    SKIN_COPPER,
    SKIN_DARK,
    SKIN_OLIVE,
    SKIN_RED,
    STEEL,
    UMBER,
    WHITE,
    WINE,
    dark,
    mix,
)
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import mountains
from mvm_desktop.kit.patterns import chevrons, hatch, meander, rings, stepped
from mvm_desktop.kit.props import ship, sky_chariot
from mvm_desktop.kit.shapes import (
    along,
    arc,
    arch,
    both,
    circle,
    curve,
    leaf,
    lines,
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
from mvm_desktop.kit.sky import halo
from mvm_desktop.kit.water import waves

from ..beasts import serpent
from ..people.figures import Arm, Dress, Figure
from ..people.hats import draw_hat
from ..people.heads import Face, draw_back_hair, draw_head

FIELD = rect(0, 0, 512, 512)


def lemurian(c: Canvas) -> None:
    """An elder greets a sea reptile, under the moon that lights her drowned land."""
    c.light = -80
    c.fill(FIELD, vertical(0, 400, PINE, JADE))
    halo(c, 256, 210, 230, FOAM, 3)
    c.fill(circle(256, 210, 150), BONE)
    c.fill(stepped(286, 400, 130, 76, 4), mix(JADE, FOAM, 0.3))
    c.fill(rect(0, 384, 512, 512), vertical(384, 500, AQUA, SEA))
    serpent(
        c,
        (380, 520, 84),
        (424, 380, 72),
        (430, 240, 60),
        (388, 146, 54),
        (326, 150, 52),
        colour=SEA,
        jaws=False,
    )
    Figure(
        (160, 312),
        (146, 590),
        Face(SKIN_DARK, "bun", WHITE, mood="smile", jaw=0.1, old=True, earring=True),
        Dress(CORAL, "short", collar=BONE, sash=PALE, belt=None),
        (None, Arm((326, 236), "flat", -84, elbow=(328, 404))),
        build="woman",
        nod=-10,
    ).draw(c)


def rmoahal(c: Canvas) -> None:
    """A giant in furs sings among peaks no taller than he is."""
    c.light = -40
    c.fill(FIELD, vertical(0, 420, ROSE, PEACH, BONE))
    for radius in (70, 104, 138):
        c.fill(taper(arc(300, 220, radius, -48, 26), 10), WHITE)
    mountains(c, 470, LILAC, (70, 230), (446, 280), snow=WHITE)
    skin = mix(SKIN_BLUE, DEEP, 0.25)
    face = Face(skin, "curls", NIGHT, "short", "joy", "closed", jaw=1, earring=True)
    c.paint(path("M40 520 C50 340 130 300 176 230 L290 250 C330 310 430 330 460 520"), skin)
    mantle = path(
        "M10 520 C20 370 90 310 160 272 C190 330 230 350 262 400 C280 350 300 320 304"
        " 272 C390 310 470 360 490 520"
    )
    c.paint(mantle, WINE, decor=[(chevrons(mantle, 34), CORAL)])
    for edge, side in (
        (curve((150, 280), (196, 350), (250, 440)), 1),
        (curve((312, 280), (304, 350), (270, 440)), -1),
    ):
        roots = [along(edge, t) for t in steps(0, 1, 8)]
        fur = union(leaf(root, polar(root, 60, 90 + side * 56), 30) for root in roots)
        c.paint(weld(fur | edge.buffer(17), 3), BONE)
    with c.at(236, 184, 2, -10):
        draw_head(c, face, "quarter")

    c.paint(path("M0 430 Q140 420 256 456 Q380 420 512 430 L512 512 0 512"), WHITE)
    for x, y in ((130, 440), (156, 448), (186, 456), (326, 456), (356, 446), (384, 440)):
        c.fill(poly((x - 14, y), (x, y - 52), (x + 14, y)), PINE)


def tlavatlis(c: Canvas) -> None:
    """Cousins meet on a quay, between the mountain and the harbour."""
    c.light = -60
    c.fill(FIELD, vertical(0, 340, AMBER, PALE))
    mountains(c, 340, OCHRE, (256, 50), snow=WHITE, haze=PALE)
    c.fill(rect(0, 310, 512, 512), vertical(310, 480, AQUA, SEA))
    ship(c, 258, 322, 150)
    for flip, face, cloth in (
        (False, Face(SKIN_RED, "curls", UMBER, mood="joy", jaw=0.1, earring=True), EMBER),
        (
            True,
            Face(SKIN_COPPER, mood="smile", jaw=0.8, beard="short", hair_colour=STEEL, old=True),
            PINE,
        ),
    ):
        with c.at(512 * flip, 0, flip=flip):
            c.paint(ribbon((126, 250, 42), (122, 320, 48)), face.skin, rim=0)
            coat = path("M10 520 C20 380 40 316 96 300 Q130 330 152 302 C196 320 200 420 190 520")
            c.paint(coat, cloth, decor=[(circle(124, 286, 66) - circle(124, 286, 50), GOLD)])
            c.paint(ribbon((150, 400, 46), (180, 438, 42), (238, 404, 30)), face.skin)
            sleeve = ribbon((104, 356, 62), (130, 390, 60), (160, 424, 60), caps=False)
            cuff = ribbon((150, 412, 70), (160, 424, 70), caps=False)
            c.paint(sleeve, cloth, decor=[(cuff, GOLD)], joins=circle(96, 346, 44))
            with c.at(134, 216, 1.35, 4):
                draw_head(c, face, "quarter")

    for x, angle, skin, flip in ((284, 40, SKIN_COPPER, True), (226, -40, SKIN_RED, False)):
        with c.at(x, 412, 1.1, angle, flip):
            draw_hand(c, "fist", skin)


def atlantean(c: Canvas) -> None:
    """An engineer sends a sky chariot up over the stepped city."""
    c.light = -50
    c.fill(FIELD, vertical(0, 460, NIGHT, DEEP, SEA))
    c.stroke(rings(330, 200, 110, 150, 190), AQUA, 2, 0.5)
    c.glow(240, 230, 260, AQUA, 0.9)
    pyramid = stepped(340, 500, 330, 260, 5, 0.2)
    c.paint(
        pyramid,
        GOLD,
        decor=[
            (hatch(pyramid, 46, 0), OCHRE),
            (poly((330, 240), (350, 240), (372, 500), (308, 500)), PALE),
        ],
    )
    sky_chariot(c, 330, 156, 210, -12, beam=None)
    Figure(
        (156, 340),
        (146, 670),
        Face(
            SKIN_BROWN, "bob", jaw=0.15, mood="smile", hat="circlet", accent=AQUA, gaze=(0.8, -0.6)
        ),
        Dress(EMBER, "short", collar=AQUA, sash=BONE, belt=None),
        build="woman",
        nod=-8,
    ).draw(c)


def muvian(c: Canvas) -> None:
    """A judge holds the tablet of the law, unbowed by the sea."""
    c.light = -120
    c.fill(FIELD, vertical(0, 460, WINE, EMBER))
    c.fill(circle(256, 200, 160), vertical(40, 360, CORAL, AMBER))
    for y, colour in ((330, DEEP), (390, SEA)):
        waves(c, y, 104, colour, shift=y, bottom=520)
    face = Face(SKIN_OLIVE, "bun", jaw=0.5, hat="circlet", accent=JADE)
    with c.at(256, 196, 1.65):
        draw_back_hair(c, face, "front")
        c.paint(rect(-17, 20, 17, 80), dark(SKIN_OLIVE, 0.15), rim=0)
        robe = both(path("M0 80 L20 52 32 64 82 70 66 100 76 200 0 200"))
        c.paint(robe, PINE, decor=[(robe - robe.buffer(-5), GOLD)])
        draw_head(c, face, "front")
        draw_hat(c, face, "front")
    c.paint(arch(198, 346, 314, 500), BONE)
    c.stroke(lines(meander((216, y), (296, y), 15) for y in (396, 426, 456)), EMBER, 3)
    for flip in (False, True):
        with c.at(512 * flip, 0, flip=flip):
            with c.at(172, 432, 0.85, -20):
                draw_hand(c, "flat", SKIN_OLIVE)
            c.paint(poly((110, 420), (168, 410), (184, 462), (140, 490)), JADE)


SCENES = (lemurian, rmoahal, tlavatlis, atlantean, muvian)
