"""The ready-made people."""

from mvm_desktop.kit.buildings import city, column, frieze, gateway, wall
from mvm_desktop.kit.canvas import Canvas, linear, radial, vertical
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
    ROSE,
    SAND,
    SEA,
    SKIN_BLUE,
    SKIN_BROWN,
    SKIN_COPPER,
    SKIN_DARK,
    SKIN_OLIVE,
    SKIN_PALE,
    SKIN_RED,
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
    mix,
)
from mvm_desktop.kit.hands import draw_hand
from mvm_desktop.kit.land import flame, flower, mountains, smoke, sprig
from mvm_desktop.kit.patterns import (
    bricks,
    chevrons,
    grid,
    hatch,
    lattice,
    lozenges,
    meander,
    rings,
    scales,
    scatter,
    spokes,
    stepped,
    stripes,
)
from mvm_desktop.kit.props import ship, sky_chariot
from mvm_desktop.kit.shapes import (
    arc,
    blob,
    both,
    circle,
    curve,
    ellipse,
    leaf,
    line,
    lines,
    move,
    path,
    place,
    polar,
    poly,
    rect,
    ribbon,
    ring,
    scale,
    soften,
    spiral,
    star,
    steps,
    taper,
    trace,
    weld,
)
from mvm_desktop.kit.sky import birds, cloud, fan, halo, rain, stars
from mvm_desktop.kit.water import great_wave, waves

from ..people.cloth import streamer
from ..people.heads import Face, draw_back_hair, draw_head, outline
from .sitting import ABOVE, SHOULDERS, SQUARE, backdrop, beads, head, locks, neck

NEON_PINK = "#ff4fa3"
NEON_BLUE = "#3fe6f2"


def _lens(c: Canvas, x: float, y: float) -> None:
    plate = path("M-31 -16 L-14 -13 C-4 -15 9 -11 11 1 C10 12 0 15 -8 14 L-15 23 -19 9 -27 -2")
    c.paint(plate, GOLD, rim=0.8, decor=[(trace("M-27 -11 L-14 -6 M-23 0 L-14 2"), UMBER)])
    c.flat(circle(x, y, 9.6), STORM)
    c.stroke(spokes(x, y, 7, 9.2, 16), PALE, 0.7)
    c.flat(circle(x, y, 6.4), radial(x, y, 6.4, PALE, CORAL, EMBER))
    c.glow(x, y, 15, CORAL, 0.5)
    c.dots([(x + 0.4, y), (-15, 15), (-26, -13)], INK, 2.6)
    c.dots([(x - 2.2, y - 2.4)], WHITE, 2)


def makarakan(c: Canvas) -> None:
    c.light = -140
    backdrop(c, EMBER, CORAL, AMBER)
    fan(c, 256, 400, 360, AMBER, mix(AMBER, PALE), 13, 170, 370)
    waves(c, 440, 120, SEA)
    face = Face(SKIN_BLUE, "bald", NIGHT, jaw=0.05, iris=GOLD, earring=True)
    with c.at(244, 226, 3.05, -3):
        locks(
            c,
            NIGHT,
            SEA,
            ((20, -30, 30), (46, 10, 34), (52, 56, 30), (76, 92, 0)),
            ((14, 0, 30), (28, 50, 36), (40, 96, 10)),
        )
        neck(c, SKIN_BLUE, 29, 0.9)
        c.fill(taper(trace("M-19 46 L-7 53 M-19 52 L-7 59 M-20 58 L-9 64"), 2.6), WINE)
        gown = SHOULDERS - ellipse(-2, 56, 36, 32)
        c.paint(move(gown, 0, 4), PLUM, decor=[(scales(gown, 9), GOLD)])
        collar = ellipse(-3, 66, 50, 34) - ellipse(-3, 56, 29, 23) - rect(-90, 0, 90, 67)
        c.paint(collar, GOLD, decor=[(spokes(-3, 56, 20, 70, 20, 0, 180), UMBER)])
        c.paint(star(0, 87, 10, 7, 2), AQUA)
        head(c, face)
        shaved = path("M-50 -60 L6 -60 2 -34 C-12 -30 -20 -20 -23 -4 L-34 -2 -34 16 -50 16")
        stubble = shaved & outline(face, "quarter")
        c.fill(stubble, NIGHT, 0.26)
        c.dots(scatter(stubble, 150), NIGHT, 0.8, 0.6)
        for angle, reach in ((160, 24), (185, 29), (212, 30)):
            c.paint(leaf((-26, 10), polar((-26, 10), reach, angle), 9), AQUA, width=1.5)
        _lens(c, -2, 1)
        locks(
            c,
            NIGHT,
            AQUA,
            ((-22, -46, 2), (4, -56, 18), (38, -42, 22), (54, -4, 18), (64, 34, 0)),
            ((-12, -44, 2), (12, -47, 18), (37, -24, 18), (44, 18, 15), (38, 66, 0)),
            ((-4, -37, 2), (14, -35, 15), (31, -18, 10), (37, 12, 0)),
        )


def oru_tal(c: Canvas) -> None:
    c.light = -45
    backdrop(c, AMBER, PALE, BONE)
    mountains(c, 430, LILAC, (30, 150), (490, 190), snow=WHITE, haze=BONE)
    birds(c, (50, 70, 36), (462, 92, 30), colour=UMBER)
    skin = mix(SKIN_BLUE, DEEP, 0.36)
    face = Face(skin, "bald", BONE, "short", "smile", jaw=1, nose=-0.6, old=True, iris=AMBER)
    with c.at(256, 196, 3.2):
        yoke = both(path("M0 0 L32 10 C40 36 70 40 96 60 L100 120 0 120"))
        c.paint(yoke, skin, depth=9)
        c.stroke(both(lines([spiral(58, 62, 12, 2), arc(58, 62, 17, 190, 350)])), FOAM, 1.6)
        wrap_over = path("M-100 56 L-52 38 C-40 70 10 92 60 104 L60 120 -100 120")
        c.paint(wrap_over, OCHRE, decor=[(chevrons(wrap_over, 9), BONE)])
        beads(c, curve((-36, 40), (-26, 70), (0, 82), (26, 70), (36, 40)), 13, 4.6, BONE, CORAL)
        head(c, face, "front")
        marks = both(trace("M0 -46 L0 -30 M7 -45 Q7 -34 14 -31 M14 -43 Q15 -37 22 -35"))
        c.stroke(marks, FOAM, 2)
        c.paint(both(ring(39, 23, 4, 7)), GOLD)
    sprig(c, curve((130, 420), (96, 366), (56, 326)), 36)
    flower(c, 54, 322, 22)
    c.paint(circle(130, 420, 19), GOLD, decor=[(spiral(130, 420, 13), UMBER)])


def ixchane(c: Canvas) -> None:
    c.light = -50
    backdrop(c, PINE, JADE, LEAF)
    for i in range(7):
        c.paint(rect(i * 80 - 24, -50, i * 80 + 56, 70, 38), (BONE, CORAL)[i % 2], rim=0)
    with c.tint(PINE, 0.6):
        city(c, -20, 540, 520, 280, seed=3)
    face = Face(SKIN_RED, "bob", mood="smile", jaw=0.15, nose=-0.7, gaze=(-1, 0), earring=True)
    with c.at(226, 244, 2.85, 7):
        draw_back_hair(c, face, "quarter")
        neck(c, SKIN_RED, 27, 0.85)
        shawl = scale(SHOULDERS, 0.9, 1) - poly((-24, 40), (2, 96), (20, 40))
        c.paint(shawl, GOLD, decor=[(stripes(shawl, 9, 30), EMBER)])
        head(c, face)
        scarf = path("M-49 -8 C-54 -46 -24 -62 2 -59 C24 -57 38 -44 40 -24 C10 -36 -24 -28 -49 -8")
        c.paint(scarf, AMBER, decor=[(lozenges(scarf, 9), EMBER)])
        for tip in ((-76, -30), (-72, 22)):
            c.paint(leaf((-46, -14), tip, 15, 4), AMBER)
        c.paint(circle(-47, -14, 6), EMBER)
        beads(c, curve((-36, -13), (0, -26), (35, -22)), 9, 3, PALE)
        c.dots([(-10, 14), (-5, 17), (-1, 13), (3, 16), (28, 14)], UMBER, 1.1)
    c.glow(432, 300, 80, PALE)
    c.paint(circle(428, 296, 33), GOLD, decor=[(ring(428, 296, 23, 26), OCHRE)])
    c.fill(stepped(428, 309, 32, 28), OCHRE)
    c.fill(star(456, 266, 24, 4, 4), WHITE)
    c.stroke(trace("M404 346 Q402 360 408 374 M446 344 Q448 356 444 366"), PALE, 3)
    with c.at(444, 530, 2.1, -100):
        draw_hand(c, "open", SKIN_RED, 40)


def senneth(c: Canvas) -> None:
    c.light = -60
    backdrop(c, INK, PLUM, VIOLET)
    stars(c, SQUARE, 60)
    halo(c, 256, 210, 290, LILAC)
    c.stroke(rings(256, 210, 196, 208), PALE, 2)
    for angle in steps(170, 370, 7):
        c.flat(circle(*polar((256, 210), 202, angle), 11), PALE)
    face = Face(SKIN_DARK, "long", "#e6e4ee", jaw=0.15, old=True, iris=FOAM, gaze=(0, -0.4))
    with c.at(256, 232, 2.9):
        draw_back_hair(c, face, "front")
        neck(c, SKIN_DARK, 29, 0.9)
        robe = SHOULDERS - ellipse(-2, 54, 27, 40)
        c.paint(robe, SEA, decor=[(scales(robe, 10), AQUA)])
        head(c, face, "front")
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                locks(
                    c,
                    "#e6e4ee",
                    LILAC,
                    ((33, -14, 0), (39, 12, 12), (41, 42, 17), (35, 72, 17), (42, 108, 6)),
                )
        beads(c, curve((-38, -18), (-20, -31), (0, -35), (20, -31), (38, -18)), 15, 2.5, AQUA)
        fan(c, 0, -35, 21, CORAL, PEACH, 7, 195, 345)
        c.stroke(spiral(0, -18, 5, 1.8), FOAM, 1.1)
        c.dots([(s * x, y) for s in (-1, 1) for x, y in ((16, 14), (21, 14), (26, 12))], FOAM, 2)
        beads(c, curve((-21, 66), (0, 84), (18, 66)), 9, 3, BONE, CORAL)


def daru_vey(c: Canvas) -> None:
    c.light = -140
    backdrop(c, EMBER, WINE)
    for width, colour in ((520, CORAL), (440, AMBER), (360, PALE)):
        c.fill(stepped(256, 520, width * 1.3, width + 20, 4, 0.5), colour)
    for x in (28, 484):
        c.stroke(meander((x, 0), (x, 250), 24), GOLD, 3)
    face = Face(SKIN_OLIVE, "tail", mood="stern", jaw=0.9, nose=0.4, beard="short")
    with c.at(262, 232, 2.85, flip=True):
        c.paint(ellipse(-20, -60, 15, 13, -25), face.hair_colour, rim=0.3)
        c.paint(ribbon((-48, -54, 2), (8, -72, 4)), GOLD)
        neck(c, SKIN_OLIVE, 38)
        c.paint(SHOULDERS - ellipse(-2, 52, 24, 16), STORM, decor=[(bricks(SHOULDERS, 8), STEEL)])
        c.paint(path("M-28 46 Q0 68 22 52 L26 70 Q0 86 -34 66"), JADE)
        for drop in (22, 11, 0):
            for x, angle in ((-66, -20), (62, 24)):
                plate = place(rect(-27, -8, 27, 8, 4), x, 76 + drop, 1, angle)
                c.paint(plate, JADE, decor=[(plate - plate.buffer(-2.4), GOLD)])
        head(c, face)
        band = ribbon((-45, -17, 8), (-4, -24, 8), (35, -27, 8), caps=False)
        c.paint(band, JADE, decor=[(meander((-44, -20), (36, -27), 4), PALE)])
        c.fill(taper(trace("M-11 -18 L-9 -6 M-8 7 L-5 21"), 1.8), PEACH)


def _neon_towers(c: Canvas) -> None:
    for i, (x, top) in enumerate(((-10, 60), (64, 170), (350, 130), (430, 20))):
        block = rect(x, top, x + 88, 520)
        c.fill(block, mix(INK, PLUM, 0.3))
        c.dots(list(grid(block.buffer(-14), 20, 26))[::3], (NEON_PINK, NEON_BLUE)[i // 2], 5, 0.7)
    c.glow(250, 170, 250, "#b83fd6", 0.9)
    signs = ((rect(22, 110, 62, 300, 10), NEON_PINK), (rect(452, 80, 492, 250, 10), NEON_BLUE))
    for sign, colour in (*signs, (circle(256, 214, 200), NEON_PINK)):
        for width, opacity in ((26, 0.14), (13, 0.3), (5, 1)):
            c.stroke(sign, colour, width, opacity)
        c.stroke(sign, WHITE, 1.5)
    rain(c, SQUARE, NEON_BLUE, count=40, opacity=0.25)


def frank_mercado(c: Canvas) -> None:
    c.light, c.rim, c.shadow = -15, NEON_BLUE, "#5a0a78"
    backdrop(c, INK, PLUM, "#8c2372")
    _neon_towers(c)
    skin = mix(SKIN_OLIVE, ROSE, 0.35)
    face = Face(skin, "bald", INK, mood="stern", jaw=1, nose=0.7, old=True, gaze=(-0.7, 0))
    with c.at(256, 216, 2.9):
        neck(c, skin, 38)
        c.paint(path("M-25 48 L4 68 18 52 34 120 -34 120"), "#dfe6f5")
        c.paint(path("M-2 68 L10 68 9 76 15 120 -5 120 0 76"), NEON_PINK)
        c.stroke(trace("M-12 78 L4 67 17 77"), INK, 0.9)
        suit = scale(SHOULDERS, 1.1, 1) - path("M-25 40 L-22 66 0 124 12 124 22 70 18 40")
        c.paint(suit, NIGHT, rim=1, decor=[(hatch(suit, 6, 86), STORM)])
        c.stroke(trace("M-28 58 L-44 80 -33 84 -38 91 -20 112"), NEON_PINK, 1.2)
        c.stroke(trace("M23 61 L38 80 30 84 35 91 24 112"), NEON_BLUE, 1.2)
        head(c, face)
        hair = path(
            "M32 -26 C42 -50 18 -64 -10 -59 C-44 -56 -54 -22 -40 12 L-33 14 -33 0 -24 -2 -21 10"
            " -18 -14 -12 -32 C0 -36 10 -30 16 -29 Q24 -34 32 -26"
        )
        combed = lines(
            curve((26 - d, -30), (14 - d, -54 + d / 2), (-48, -40 + d)) for d in steps(0, 40, 6)
        )
        c.paint(hair, INK, rim=1, decor=[(rect(-50, -14, -16, 20), SLATE), (combed, SLATE)])
        c.fill(
            outline(face, "quarter") - move(outline(face, "quarter"), 5, -1) - hair, NEON_PINK, 0.5
        )
        shades = path("M-15 -5 L38 -6 36 6 22 8 17 1 13 1 8 9 -11 8")
        c.fill(shades, linear((-15, 0), (38, 0), NEON_PINK, NEON_BLUE), 0.5)
        c.stroke(lines([shades.boundary, line((-15, -4), (-27, -1))]), NEON_BLUE, 1)
        c.stroke(trace("M-19 14 L-13 20 -13 30 M-21 22 L-18 25 -18 29"), NEON_BLUE, 1)
        c.dots([(-13, 30), (-18, 29)], WHITE, 2)


def admiral_thessaly_kor(c: Canvas) -> None:
    c.light = -40
    backdrop(c, STORM, SLATE, STEEL)
    cloud(c, 420, 130, 260, STEEL, SLATE)
    rain(c, SQUARE, count=50)
    c.fill(rect(0, 350, 520, 520), DEEP)
    ship(c, 452, 356, 130)
    ship(c, 46, 354, 84)
    face = Face(SKIN_BROWN, "bun", "#d5d9e4", mood="stern", jaw=0.35, nose=1, old=True, iris=SEA)
    with c.at(252, 236, 2.85):
        c.paint(path("M-30 80 L-60 26 Q-10 44 44 30 L28 80"), EMBER)
        draw_back_hair(c, face, "quarter")
        neck(c, SKIN_BROWN, 30)
        coat = SHOULDERS - poly((-22, 40), (2, 80), (18, 40))
        c.paint(coat, BONE, decor=[(poly((-32, 50), (2, 96), (28, 50)), GOLD)])
        for x, angle in ((-62, -18), (56, 22)):
            with c.at(x, 78, 1, angle):
                c.paint(
                    rect(-24, 0, 24, 20), GOLD, decor=[(hatch(rect(-24, 0, 24, 20), 4, 90), UMBER)]
                )
                c.paint(rect(-26, -7, 26, 4, 4), NIGHT, decor=[(line((-20, -1), (20, -1)), GOLD)])
        head(c, face)
        cap = path(
            "M-44 -18 L-50 -54 -30 -56 -28 -66 -6 -67 -4 -77 28 -77 30 -66 40 -64 42 -54"
            " 37 -24 Q0 -30 -44 -18"
        )
        band = ribbon((-50, -22, 11), (0, -31, 11), (42, -29, 11))
        c.paint(cap, NIGHT, decor=[(cap - cap.buffer(-2.6), GOLD), (band, GOLD)])
        beads(c, curve((-38, -25), (0, -31), (32, -30)), 7, 2.4, AQUA)
        trident = both(trace("M0 -39 L0 -69 M0 -47 Q11 -47 10 -63"))
        c.stroke(move(trident, 12, 0), PALE, 2.6)


def gate_warden(c: Canvas) -> None:
    c.light = -130
    wall(c, SQUARE, SAND, 56)
    opening = gateway(256, 530, 430, 520)
    c.flat(opening, vertical(0, 512, PINE, JADE))
    c.stroke(lines([hatch(opening, 52, 90), hatch(opening, 80, 0)]) & opening, INK, 7, 0.45)
    c.paint(rect(440, 150, 458, 530), WOOD)
    c.paint(leaf((449, 180), (449, 10), 52), STEEL, decor=[(line((449, 20), (449, 170)), SLATE)])
    c.paint(rect(432, 164, 466, 186, 5), GOLD)
    face = Face(SKIN_PALE, "bald", WOOD, eyes="down", jaw=1, nose=-1, gaze=(1, -0.5))
    with c.at(240, 240, 2.9, -7):
        neck(c, SKIN_PALE, 56)
        mail = scale(SHOULDERS, 1.15, 1) - ellipse(-3, 52, 32, 24)
        c.paint(mail, OCHRE, decor=[(scales(mail, 10), UMBER)])
        c.paint(ellipse(0, 36, 34, 25), SKIN_PALE, shade=0.2)
        head(c, face, "front")
        c.dots(scatter(ellipse(0, 46, 22, 8), 60), UMBER, 0.8, 0.6)
        c.paint(both(ribbon((1, 27, 6), (12, 28, 9), (21, 36, 6), (24, 46, 0))), WOOD)
        c.paint(both(path("M32 -16 L43 -16 44 18 34 30")), OCHRE)
        dome = path("M-41 -20 C-42 -50 -16 -60 0 -68 C16 -60 42 -50 41 -20")
        c.paint(dome, GOLD, decor=[(spokes(0, -72, 0, 80, 7, 50, 130), OCHRE)])
        c.paint(path("M-55 -13 Q-40 -28 0 -29 Q40 -28 55 -13 Q0 -21 -55 -13"), OCHRE)
        c.stroke(curve((6, 34), (26, 36), (44, 31)), INK, 2.4)
        c.stroke(curve((6, 34), (26, 36), (44, 31)), PALE, 1.3)
        c.paint(ring(-46, 78, 4, 8) | rect(-48, 84, -44, 104) | rect(-46, 92, -37, 96), PALE)


def sky_corsair(c: Canvas) -> None:
    c.light = -50
    backdrop(c, SEA, SKY, WHITE)
    cloud(c, 420, 400, 300, WHITE, SKY, 2)
    cloud(c, 50, 120, 220, WHITE, SKY)
    sky_chariot(c, 440, 86, 130, -14)
    face = Face(SKIN_COPPER, "tail", EMBER, mood="joy", jaw=0.4, earring=True, wind=1.7, iris=JADE)
    with c.at(266, 232, 2.85, -8):
        draw_back_hair(c, face, "quarter")
        streamer(c, GOLD, (-14, 60, 16), (-50, 46, 20), (-76, 54, 18), (-110, 34, 8))
        neck(c, SKIN_COPPER, 31)
        c.paint(SHOULDERS, UMBER, decor=[(ribbon((-60, 70, 11), (10, 116, 11)), OCHRE)])
        scarf = path("M-26 46 Q0 62 20 52 L28 68 Q14 94 -4 92 Q-26 80 -33 60")
        c.paint(scarf, GOLD, decor=[(trace("M-28 56 Q0 76 24 62 M-24 68 Q0 86 18 76"), OCHRE)])
        head(c, face)
        c.paint(ribbon((-45, -18, 8), (-6, -30, 8), (35, -31, 8), caps=False), UMBER)
        for x, half in ((28, 9), (2, 13)):
            c.paint(ellipse(x, -33, half, 13), GOLD)
            gleam = ribbon((x - 6, -28, 3), (x + 4, -42, 3))
            c.paint(ellipse(x + 0.6, -33, half - 3.4, 9.4), AQUA, decor=[(gleam, WHITE)])
        c.fill(taper(trace("M-14 9 L-3 23"), 2), PEACH)


def tide_cultist(c: Canvas) -> None:
    c.light, c.rim = -70, FOAM
    backdrop(c, INK, PINE, SEA)
    great_wave(c, 250, 560, 560, colour=SEA)
    skin = mix(SKIN_PALE, FOAM, 0.45)
    face = Face(
        skin, "bald", mood="stern", eyes="wide", jaw=0.8, old=True, gaze=(0, -0.7), iris=AQUA
    )
    with c.at(262, 256, 2.9, 4):
        for x, bend in ((-34, -9), (-44, -14), (34, 9), (44, 14)):
            locks(
                c,
                PINE,
                LEAF,
                ((x * 0.8, -30, 6), (x + bend, 0, 13), (x, 34, 11), (x + bend, 76, 0)),
            )
        neck(c, skin, 30, 0.9)
        robe = SHOULDERS - poly((-26, 40), (-2, 100), (22, 40))
        c.paint(robe, NIGHT, decor=[(lattice(robe, 9), SAND)])
        draw_head(c, face, "front")
        paint = both(trace("M6 -7 Q18 -10 33 -5 L33 8 Q18 12 6 7").convex_hull)
        c.fill(paint, SEA, 0.45)
        c.stroke(spiral(0, -21, 6, 2), SEA, 1.6)
        for angle in (-48, -24, 0, 24, 48):
            with c.at(*polar((0, 6), 42, angle - 90), 1, angle * 0.7):
                branches = trace("M0 0 L1 -30 M0 -8 Q-9 -12 -8 -22 M0 -14 Q8 -16 8 -24")
                c.paint(branches.buffer(2.4), CORAL)
        beads(c, curve((-35, -22), (-20, -33), (0, -37), (20, -33), (35, -22)), 11, 3.8, BONE)
        c.paint(soften(star(-2, 80, 15, 6), 0.8), CORAL)


def _rioters(c: Canvas) -> None:
    for x, y in ((40, 130), (140, 96), (270, 90)):
        c.fill(ribbon((x, y, 12), (x + 14, 520, 9)), INK)
        flame(c, x, y, 90, 12)
    for x, y, skin in (
        (56, 230, SKIN_DARK),
        (486, 270, SKIN_OLIVE),
        (364, 290, SKIN_PALE),
        (40, 390, SKIN_RED),
    ):
        with c.tint(WINE, 0.3), c.at(x, y, 1.15, flip=x > 400):
            neck(c, skin, broad=0.8)
            c.paint(SHOULDERS | rect(-96, 150, 84, 270), UMBER)
            head(c, Face(skin, "curls" if y < 250 else "short", mood="cry", jaw=0.9))


def bread_riot(c: Canvas) -> None:
    c.light = -120
    backdrop(c, WINE, EMBER, AMBER)
    with c.tint(WINE, 0.8):
        city(c, -20, 540, 420, 300, seed=2)
    for x in (40, 270):
        smoke(c, INK, (x, 20, 8), (x + 40, -110, 70), (x + 150, -300, 150), opacity=0.35)
    c.dots(scatter(ABOVE, 50), AMBER, 4)
    _rioters(c)
    face = Face(SKIN_COPPER, "bun", UMBER, mood="stern", eyes="wide", jaw=0.4)
    with c.at(236, 272, 2.45, -6):
        draw_back_hair(c, face, "quarter")
        c.paint(
            weld(
                ribbon((50, 96, 40), (92, 48, 27))
                | ribbon((92, 48, 27), (90, 20, 26), (84, -22, 17)),
                5,
            ),
            SKIN_COPPER,
        )
        neck(c, SKIN_COPPER, 31, 0.9)
        c.paint(
            SHOULDERS - poly((-26, 40), (0, 92), (20, 40)),
            SAND,
            decor=[(rect(-62, 82, -40, 100), SLATE)],
        )
        head(c, face)
        shout = blob((3, 31), (13, 28), (23, 30), (21, 41), (13, 45), (5, 41))
        c.flat(shout, dark(WINE, 0.5))
        c.fill(shout.buffer(-0.6) & rect(0, 20, 30, 32.5), WHITE)
        c.fill(shout.buffer(-0.6) & circle(13, 47, 7), CORAL)
        c.paint(ribbon((-46, -16, 10), (-4, -29, 10), (35, -29, 10), caps=False), SEA)
        with c.at(72, -64, 1, -14):
            cuts = taper(trace("M-24 -12 L-14 4 M-6 -15 L4 2 M12 -14 L22 2"), 5)
            c.paint(ellipse(0, 0, 38, 18), GOLD, decor=[(cuts, BONE)])
        with c.at(84, -20, 0.8, -94):
            draw_hand(c, "fist", SKIN_COPPER)


def brass_sentinel(c: Canvas) -> None:
    c.light = -130
    backdrop(c, INK, NIGHT, STORM)
    stars(c, ABOVE, 60)
    with c.tint(NIGHT, 0.6):
        for x in (36, 476):
            column(c, x, 10, 540, 76)
        wall(c, stepped(256, -50, 520, 170, 4, 0.3))
        frieze(c, -10, -56, 522, 4)
    c.fill(poly((40, -10), (190, -10), (520, 440), (250, 520)), PALE, 0.13)
    c.dots(scatter(SQUARE, 60), PALE, 2.5, 0.5)
    with c.at(256, 244, 3):
        c.paint(rect(-20, 30, 20, 90), UMBER, decor=[(hatch(rect(-20, 30, 20, 90), 5, 0), GOLD)])
        c.paint(both(path("M0 74 L26 62 60 66 70 100 0 100")), OCHRE)
        for drop in (14, 0):
            c.paint(both(ellipse(72, 78 + drop, 34, 20, 14)), GOLD, rim=0.8)
        c.paint(stepped(0, -40, 70, 36, 3, 0.3), OCHRE, decor=[(rect(-3, -80, 3, -40), AQUA)])
        c.paint(
            both(rect(34, -18, 52, 22, 5)),
            OCHRE,
            decor=[(hatch(rect(-60, -18, 60, 22), 5, 0), UMBER)],
        )
        mask = both(path("M0 -50 L26 -48 39 -30 39 14 28 44 14 58 0 58"))
        patina = blob((20, 6), (40, 0), (40, 30), (28, 40), (26, 20)) | ellipse(
            -30, -40, 15, 10, -40
        )
        cheeks = both(poly((10, 12), (39, 4), (22, 40)))
        c.paint(mask, GOLD, rim=0.8, depth=8, decor=[(cheeks, OCHRE), (patina, mix(JADE, AQUA))])
        c.stroke(meander((-30, -30), (30, -30), 9), UMBER, 1.2)
        c.flat(both(poly((0, -6), (34, -14), (32, 4), (8, 7), (0, 4))), INK)
        for side in (-1, 1):
            c.glow(side * 19, -2, 22, AQUA, 0.9)
        c.fill(both(poly((10, -2), (29, -7), (27, 1), (11, 3))), FOAM)
        c.paint(both(poly((0, -18), (4, -16), (8, 22), (0, 26))), GOLD, rim=0.9)
        grille = both(poly((0, 32), (16, 32), (12, 46), (0, 46)))
        c.paint(grille, INK, rim=0, decor=[(hatch(grille, 4, 90), GOLD)])
        c.stroke(trace("M16 -49 L12 -40 18 -35 M-30 12 L-24 20 -27 28"), INK, 1)
        rivets = ((33, -22), (22, -43), (22, 44), (52, 72), (66, 68), (80, 72))
        c.dots([(side * x, y) for side in (-1, 1) for x, y in rivets], UMBER, 2.6)
    web = lines(
        [
            spokes(512, 0, 0, 190, 6, 90, 180),
            *(line(*(polar((512, 0), r, a) for a in steps(90, 180, 6))) for r in (50, 95, 140)),
        ]
    )
    c.stroke(web, BONE, 1.4, 0.55)


SITTERS = (
    makarakan,
    oru_tal,
    ixchane,
    senneth,
    daru_vey,
    frank_mercado,
    admiral_thessaly_kor,
    gate_warden,
    sky_corsair,
    tide_cultist,
    bread_riot,
    brass_sentinel,
)
