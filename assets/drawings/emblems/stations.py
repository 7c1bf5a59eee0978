"""The seven Stations, each by its token."""

from mvm_desktop.kit.buildings import gateway, tower
from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    DEEP,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    LEAF,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    PINE,
    PLUM,
    SAND,
    SEA,
    SKIN_BROWN,
    SKIN_COPPER,
    SKY,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    dark,
)
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import shadow, smoke
from mvm_desktop.kit.patterns import bricks, hatch, lozenges, meander, rings, spokes, stepped
from mvm_desktop.kit.props import sword
from mvm_desktop.kit.shapes import (
    Shape,
    along,
    arc,
    arch,
    both,
    circle,
    curve,
    ellipse,
    leaf,
    lines,
    path,
    place,
    poly,
    rect,
    ribbon,
    slope,
    spiral,
    star,
    steps,
    trace,
)
from mvm_desktop.kit.sky import birds, halo, rays, stars

from ..people.figures import Arm, Dress, Figure, Leg
from ..people.heads import Face

FIELD = rect(0, 0, 512, 512)


def citizen(c: Canvas) -> None:
    """A hand drops a vote into the street's urn."""
    c.light = -130
    c.fill(FIELD, vertical(0, 400, SKY, FOAM))
    for x, height, roof in ((70, 260, 1), (140, 190, 2), (376, 200, 1), (446, 250, 2)):
        with c.tint(FOAM, 0.25):
            tower(c, x, 420, 76, height, BONE, lit=SEA, roof=roof)
    c.fill(rect(0, 410, 512, 512), SAND)
    shadow(c, 266, 462, 100)
    with c.at(256, 0):
        c.paint(both(ribbon((44, 226, 16), (112, 222, 16), (122, 262, 16), (90, 306, 16))), EMBER)
        urn = both(
            path(
                "M0 196 L66 196 66 210 C36 220 40 254 62 266 C140 310 100 400 36 440 L56 464 0 464"
            )
        )
        c.paint(urn, CORAL, decor=[(rect(-120, 308, 120, 360) | rect(-70, 190, 70, 210), NIGHT)])
        c.stroke(meander((-92, 334), (92, 334), 26), PALE, 4)
    c.paint(circle(252, 158, 25), GOLD, decor=[(star(252, 158, 16, 6, 4), UMBER)])
    with c.at(352, 74, 1.7, -24, flip=True):
        draw_hand(c, "open", SKIN_BROWN, 70)
        c.paint(rect(-16, -15, -6, 15, 2), GOLD)


def mystic(c: Canvas) -> None:
    """A seeker sits before an eye that has opened in the night."""
    c.fill(FIELD, radial(256, 200, 300, VIOLET, PLUM, INK))
    rays(c, 256, 196, LILAC, 20, 0.5, 330)
    stars(c, FIELD, 30)
    eye = both(path("M256 104 C330 104 390 156 430 200 C380 250 330 284 256 284"), 256)
    c.paint(eye.buffer(13, join_style="mitre"), GOLD)
    c.flat(eye, WHITE)
    c.flat(circle(256, 192, 78), radial(256, 192, 78, FOAM, AQUA, SEA))
    c.stroke(spokes(256, 192, 44, 72, 28), DEEP, 2)
    c.fill(circle(256, 192, 38), INK)
    c.fill(star(240, 176, 24, 6, 4), WHITE)
    c.glow(256, 400, 170, PEACH, 0.9)
    c.paint(stepped(256, 522, 380, 70, 3, 0.6), VIOLET)
    seeker = both(
        path(
            "M256 300 C280 304 288 330 282 352 C312 360 310 396 326 414 C356 420 356 446"
            " 330 446 L256 446"
        ),
        256,
    )
    c.light = -90
    with c.at(0, 10):
        seams = trace("M230 352 Q256 384 282 352 M256 370 L256 440")
        c.paint(seeker, NIGHT, rim=0.9, decor=[(seams, GOLD)])


def noble(c: Canvas) -> None:
    """A diadem between opening doors, with a knife under its cushion."""
    c.light = -120
    c.fill(FIELD, vertical(0, 512, EMBER, WINE))
    c.glow(256, 220, 220, CORAL)
    with c.at(256, 0):
        door = poly((150, 70), (250, 0), (250, 512), (150, 420))
        c.paint(
            both(door),
            PLUM,
            decor=[(both(lines(door.buffer(-d).boundary for d in (14, 26))), GOLD)],
        )
        c.fill(both(poly((0, 420), (150, 420), (250, 512), (0, 512))), dark(WINE))
        sword(c, (-112, 424), (150, 436), width=30)
        cushion = both(path("M0 322 Q100 326 164 312 Q150 350 172 386 Q90 410 0 406"))
        c.paint(cushion, DEEP, decor=[(lozenges(cushion, 30), SEA)])
        for x, top in ((128, 176), (70, 132), (0, 84)):
            ray = both(poly((x * 0.78 - 34, 310), (x, top), (x * 0.78 + 26, 310)))
            c.paint(ray, GOLD, rim=0.9)
            c.paint(both(circle(x, top, 13)), BONE)
        band = both(path("M0 292 Q70 292 126 278 L116 338 Q60 354 0 354"))
        c.paint(band, GOLD, decor=[(band - band.buffer(-8), PALE)])
        c.paint(both(circle(52, 320, 11) | circle(94, 313, 10)), EMBER)
        c.paint(star(0, 300, 46, 28, 2), AQUA, rim=0.9)


def outcast(c: Canvas) -> None:
    """A wanderer walks away from a shut gate."""
    c.light = -20
    c.fill(FIELD, vertical(0, 420, STORM, SLATE, STEEL))
    c.fill(circle(286, 220, 156), vertical(60, 380, BONE, PALE))
    c.fill(stepped(84, 390, 150, 150, 3, 0.6), STORM)
    c.flat(gateway(88, 386, 46, 84), AMBER)
    c.stroke(hatch(gateway(88, 386, 46, 84), 11, 90) & gateway(88, 386, 46, 84), INK, 4)
    birds(c, (200, 150, 40), (168, 190, 28))
    c.paint(path("M0 390 Q140 370 260 420 Q400 440 512 380 L512 512 0 512"), NIGHT)
    walker = Figure(
        (284, 172),
        (268, 286),
        Face(SKIN_COPPER, hat="hood", hat_colour=UMBER, accent=OCHRE),
        Dress(
            PINE,
            "long",
            length=0.55,
            trim=None,
            belt=OCHRE,
            shoes="boots",
            cloak=UMBER,
            cloak_length=0.8,
            wind=1.1,
            bangles=False,
        ),
        (Arm((318, 232), "fist", elbow=(252, 250)), Arm((372, 230), "grip", -84)),
        (Leg((216, 436), tilt=20), Leg((326, 444))),
    )
    walker.draw(c)
    c.paint(ribbon((354, 456, 9), (372, 230, 10), (380, 130, 12), (398, 118, 8)), WOOD)
    walker.draw_hands(c, 1)


def _chain(c: Canvas, track: Shape, count: int) -> None:
    for i, t in enumerate(steps(0, 1, count)):
        link = (
            rect(-22, -5, 22, 5, 4)
            if i % 2
            else rect(-22, -15, 22, 15, 14) - rect(-13, -6, 13, 6, 5)
        )
        c.paint(place(link, *along(track, t), 1, slope(track, t)), SLATE)


def slave(c: Canvas) -> None:
    """A builder's hand lifts a mallet and snaps its chain, before a cracked wonder."""
    c.light = -50
    c.fill(FIELD, vertical(0, 440, CORAL, AMBER, PALE))
    halo(c, 256, 200, 240, WHITE, 3, 0.2)
    wonder = stepped(330, 490, 400, 190, 4, 0.3)
    c.paint(wonder, UMBER, decor=[(bricks(wonder, 40), WOOD)])
    c.fill(
        poly(
            (340, 300),
            (354, 300),
            (340, 340),
            (364, 372),
            (346, 404),
            (362, 460),
            (334, 404),
            (352, 374),
            (328, 342),
        ),
        PALE,
    )
    with c.at(250, 250, 1, 8):
        c.paint(rect(-130, -66, 90, -40, 9), WOOD)
        c.paint(
            rect(70, -136, 160, 26, 12),
            STORM,
            decor=[(rect(60, -116, 170, -104) | rect(60, -6, 170, 6), GOLD)],
        )
    with c.at(226, 290, 2.9, -84):
        draw_hand(c, "fist", SKIN_COPPER, 90)
        c.paint(rect(-26, -17, -10, 17, 2), SLATE, rim=0.8)
        c.dots([(-18, y) for y in (-10, 0, 10)], STEEL, 3.5)
    _chain(c, curve((160, 344), (122, 350), (96, 322)), 3)
    c.paint(arc(76, 272, 16, 120, 400).buffer(5), SLATE)


def soldier(c: Canvas) -> None:
    """A crested helmet before the ranks' spears."""
    c.light = -50
    c.fill(FIELD, vertical(0, 512, NIGHT, DEEP, SEA))
    for x in steps(50, 462, 7):
        c.fill(rect(x - 3, 220, x + 3, 500) | leaf((x, 236), (x, 160), 20), STEEL, 0.6)
    for x in steps(70, 442, 5):
        c.flat(circle(x, 440, 56), STORM)
        c.stroke(rings(x, 440, 12, 42), STEEL, 3)
    crest = path(
        "M376 116 C310 20 150 30 100 150 C70 230 96 320 66 384 C150 350 150 280 170 230 L330 170"
    )
    c.paint(crest, CORAL, decor=[(spokes(256, 240, 60, 260, 30, 120, 320), EMBER)])
    c.paint(arc(262, 244, 118, 180, 306).buffer(12), OCHRE)
    c.fill(poly((270, 230), (366, 230), (360, 380), (270, 380)), INK)
    helmet = path(
        "M264 132 C340 132 376 190 376 250 L388 330 366 322 356 272 C330 256 300 258 282 274"
        " C300 294 326 294 340 300 L372 428 C320 414 270 380 252 334 C230 370 190 390 140 392"
        " C168 340 154 300 152 250 C152 180 196 132 264 132"
    )
    c.paint(
        helmet,
        GOLD,
        rim=0.9,
        depth=24,
        decor=[(helmet - helmet.buffer(-8), PALE), (rect(140, 200, 390, 236), EMBER)],
    )
    c.stroke(meander((166, 218), (364, 218), 20), PALE, 3)
    c.stroke(spiral(222, 290, 28, 2), UMBER, 4)
    c.stroke(trace("M296 324 L300 358 M310 330 L314 366 M324 336 L328 374"), UMBER, 4)


def tribal(c: Canvas) -> None:
    """The great-horned leader of the herd, over the tents that follow it."""
    c.light = -60
    c.fill(FIELD, vertical(0, 420, JADE, LEAF, PALE))
    c.fill(circle(256, 150, 76), PALE)
    c.fill(path("M0 370 Q120 330 256 372 Q400 340 512 366 L512 512 0 512"), JADE)
    c.fill(path("M0 430 Q256 390 512 430 L512 512 0 512"), PINE)
    for x in (108, 404):
        tent = path(f"M{x - 54} 404 C{x - 58} 310 {x + 58} 310 {x + 54} 404")
        door = arch(x - 13, 370, x + 13, 404)
        smoke(c, BONE, (x, 334, 4), (x + 8, 312, 10), (x - 4, 286, 14))
        c.paint(tent, BONE, decor=[(rect(0, 352, 512, 362), CORAL), (door, INK)])
    with c.at(256, 0):
        c.paint(both(path("M0 220 L70 230 C110 300 116 400 90 500 L0 500")), dark(UMBER))
        c.paint(both(ribbon((44, 220, 44), (126, 200, 38), (166, 140, 26), (128, 74, 1))), BONE)
        c.paint(both(leaf((60, 250), (156, 262), 40, -6)), UMBER)
        face = both(path("M0 190 C40 186 76 210 78 260 C78 310 50 350 46 400 C50 440 24 450 0 450"))
        paint = both(poly((0, 232), (20, 262), (0, 330)))
        c.paint(face, WOOD, decor=[(paint, BONE), (ellipse(0, 424, 54, 36), SAND)])
        c.fill(both(leaf((34, 296), (70, 276), 18) | ellipse(20, 416, 8, 12, 24)), INK)
        c.dots([(-50, 284), (54, 284)], WHITE, 5)
        string = curve((-70, 228), (0, 216), (70, 228))
        for i, t in enumerate(steps(0, 1, 9)):
            c.flat(circle(*along(string, t), 9), (CORAL, AQUA)[i % 2])


SCENES = (citizen, mystic, noble, outcast, slave, soldier, tribal)
