"""Chariot's places."""

from assets.drawings.places.wide import (
    MIDDLE,
    VIEW,
    billows,
    brazier,
    breakers,
    ground,
    halves,
    heavens,
    pavement,
    reflection,
    water,
)
from mvm_desktop.kit.buildings import (
    city,
    column,
    frieze,
    gateway,
    stairs,
    throne,
    tower,
    wall,
    ziggurat,
)
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    CORAL,
    DEEP,
    EMBER,
    GOLD,
    INK,
    JADE,
    LEAF,
    LILAC,
    NIGHT,
    OCHRE,
    PINE,
    PLUM,
    ROSE,
    SEA,
    SLATE,
    STORM,
    UMBER,
    VIOLET,
    WINE,
    dark,
    mix,
)
from mvm_desktop.kit.land import flame, foliage, frond, hill, lotus, mountains, palm, rock, sprig
from mvm_desktop.kit.patterns import rings, scales, scatter, spokes, stepped
from mvm_desktop.kit.props import ship, sky_chariot, wing
from mvm_desktop.kit.shapes import (
    along,
    arc,
    arch,
    both,
    circle,
    curve,
    ellipse,
    line,
    lines,
    move,
    poly,
    rect,
    ribbon,
    star,
    steps,
    trace,
    union,
)
from mvm_desktop.kit.sky import birds, fan, halo, moon, rays, streak
from mvm_desktop.kit.water import great_wave
from mvm_desktop.portraits.scenery.motifs.eastern import pinnacles
from mvm_desktop.portraits.scenery.motifs.modern import beam
from mvm_desktop.portraits.scenery.motifs.wilds import crystal, volcano

from ..beasts import lion_head, serpent


def ringed_city(c: Canvas) -> None:
    heavens(c, 600, INK, NIGHT, PLUM, EMBER, CORAL, starry=130)
    rays(c, MIDDLE, 600, CORAL, 17, 0.3, 900, 180, 360)
    mountains(c, 600, PLUM, (130, 430), (330, 490), (1290, 480), (1500, 400), haze=WINE, steep=0.6)
    water(c, 600, DEEP, glint=SEA)
    isles = ((760, 190, 36), (540, 112, 28), (340, 54, 22))
    stone = mix(NIGHT, VIOLET, 0.35)
    for rx, ry, wide in isles:
        y = 612 + ry * 0.55
        band = ellipse(MIDDLE, y, rx, ry * 0.62) - ellipse(MIDDLE, y - 4, rx - wide * 2, ry * 0.5)
        c.fill(move(band, 0, wide * 0.5), INK)
        c.fill(band, stone)
        c.stroke(arc(MIDDLE, y, rx, 0, 180, ry * 0.62), OCHRE, 2)
        lamps = arc(MIDDLE, y + wide * 0.25, rx, 0, 180, ry * 0.62)
        c.dots([along(lamps, t) for t in steps(0, 1, round(rx / 9))], AMBER, 3.5)
    with c.tint(WINE, 0.55):
        city(c, 380, 1220, 625, 250, stone, seed=4)
    for side in halves(c):
        for x, y, height in ((130, 632, 290), (235, 636, 220), (315, 645, 150), (505, 680, 190)):
            tower(c, x, y, height * 0.24, height, stone, lit=AMBER, roof=x + side)
        tower(c, 715, 740, 84, 360, stone, lit=AMBER, roof=1)
    ziggurat(c, MIDDLE, 650, 400, 260, stone, lit=AMBER)
    c.fill(poly((788, 668), (812, 668), (850, 900), (750, 900)), vertical(660, 900, stone, INK))
    with c.tint(PLUM, 0.35):
        sky_chariot(c, 1170, 150, 130, -6)
        sky_chariot(c, 420, 230, 80, -6)


def sea_gate(c: Canvas) -> None:
    heavens(c, 640, INK, NIGHT, DEEP, SEA, AQUA, starry=140)
    halo(c, MIDDLE, 640, 420, AQUA, 5, 0.09)
    with c.tint(DEEP, 0.5):
        city(c, 480, 1120, 640, 190, SEA, seed=2)
    water(c, 640, DEEP)
    for _ in halves(c):
        wall(c, rect(520, 400, 820, 780), NIGHT, 30)
        frieze(c, 520, 365, 820, 405, DEEP, OCHRE)
        door = poly((330, 260), (450, 200), (450, 790), (330, 740))
        c.paint(door, PINE, rim=0.15, decor=[(scales(door, 34), JADE)])
        c.stroke(door.buffer(-9), OCHRE, 3)
        tower(c, 520, 800, 180, 740, DEEP, lit=AMBER, roof=3)
        flame(c, 520, 152, 90)
        with c.tint(DEEP, 0.45):
            lion_head(c, 520, 500, 0.5, mane=OCHRE)
        reflection(c, 520, 800, 50, AMBER, 10)
    with c.tint(NIGHT, 0.6):
        ship(c, 690, 690, 130)
    breakers(c, 860, 200, NIGHT, SEA)


def temple(c: Canvas) -> None:
    heavens(c, 640, INK, NIGHT, PLUM, VIOLET, starry=170)
    halo(c, MIDDLE, 330, 340, VIOLET, 5, 0.18)
    c.stroke(lines([rings(MIDDLE, 330, 250, 280), spokes(MIDDLE, 330, 250, 280, 36)]), OCHRE, 2)
    mountains(c, 640, NIGHT, (520, 500), (1090, 480), haze=PLUM, steep=0.5)
    pavement(c, 640, NIGHT, DEEP)
    stairs(c, MIDDLE, 600, 670, 340, 560, STORM)
    with c.tint(DEEP, 0.35):
        for x, height, angle in ((765, 110, -18), (835, 120, 18), (800, 200, 0)):
            crystal(c, x, 602, height, angle)
    for _ in halves(c):
        for x, top, foot, width in ((390, 170, 680, 52), (530, 110, 750, 74), (720, 30, 860, 110)):
            with c.tint(NIGHT, 0.72):
                c.paint(rect(x - width, top - 200, 820, top), SLATE)
                frieze(c, x - width, top - 36, 820, top, VIOLET)
            with c.tint(NIGHT, 0.55):
                column(c, x, top, foot, width, LILAC)
        brazier(c, 450, 800, 150)


def harbour(c: Canvas) -> None:
    heavens(c, 580, NIGHT, DEEP, PLUM, EMBER, AMBER, starry=50)
    halo(c, 1020, 580, 330, CORAL, 5, 0.14)
    c.fill(circle(1020, 580, 90), AMBER)
    for x, y, width in ((420, 200, 420), (1130, 300, 460), (760, 110, 300)):
        streak(c, x, y, width, WINE, 0.6)
    hill(c, PLUM, (-10, 400), (250, 450), (640, 585))
    city(c, -80, 520, 590, 330, mix(PLUM, NIGHT), lit=AMBER, seed=6)
    water(c, 580, mix(WINE, DEEP), glint=CORAL)
    reflection(c, 1020, 580, 60, AMBER, 34)
    beam(c, (1430, 160), 184, 900, AMBER)
    tower(c, 1430, 680, 120, 580, NIGHT, lit=AMBER, roof=3)
    flame(c, 1430, 176, 80)
    quay = rect(1180, 660, 1610, 740) - union(
        arch(x, 685, x + 56, 750) for x in range(1200, 1600, 84)
    )
    c.fill(quay, INK)
    with c.tint(NIGHT, 0.6):
        ship(c, 690, 620, 110)
        ship(c, 1140, 630, 140, flip=True)
    with c.tint(NIGHT, 0.5):
        ship(c, 290, 800, 480, sail=CORAL, stripe=WINE)
    birds(c, (1150, 200, 44), (1210, 170, 30), (600, 330, 30))


def open_sea(c: Canvas) -> None:
    heavens(c, 600, INK, NIGHT, DEEP, SEA, starry=160)
    moon(c, 1170, 170, 66, 0.6)
    billows(c, 570, DEEP, SEA, 60)
    water(c, 600, DEEP)
    with c.tint(NIGHT, 0.5):
        ship(c, 1020, 660, 220, -7)
        serpent(c, (1560, 800, 90), (1520, 600, 70), (1540, 440, 50), (1450, 370, 42))
    with c.tint(DEEP, 0.55):
        great_wave(c, 230, 820, 700)
    breakers(c, 740, 170, DEEP, SEA)
    breakers(c, 850, 260, NIGHT, SEA)


def chariot_deck(c: Canvas) -> None:
    heavens(c, 560, INK, NIGHT, VIOLET, ROSE, starry=120)
    billows(c, 520, mix(ROSE, PLUM), VIOLET, 50)
    with c.tint(PLUM, 0.4):
        sky_chariot(c, 1190, 250, 220, -6)
        sky_chariot(c, 440, 330, 120, -6)
    billows(c, 630, VIOLET, NIGHT, 80)
    for _ in halves(c):
        with c.tint(NIGHT, 0.5):
            wing(c, 470, 770, 470, 8, colour=CORAL)
        rail = curve((0, 600), (330, 650), (810, 790))
        edge = move(rail, 0, 70)
        deck = poly(*edge.coords, (810, 910), (-1, 910), (-1, 670))
        c.fill(deck, vertical(660, 900, UMBER, dark(UMBER, 0.7)))
        planks = lines(line((x * 0.35, 660), (x, 910)) for x in range(40, 1800, 80))
        c.stroke(planks & deck, INK, 2, 0.5)
        posts = lines(line(along(rail, t), along(edge, t)) for t in steps(0, 1, 22))
        c.stroke(posts, UMBER, 9)
        c.paint(rail.buffer(8) | edge.buffer(7), OCHRE, rim=0.2)
        c.stroke(
            lines(line((x, -10), along(rail, x / 1100 + 0.2)) for x in (640, 720, 800)), INK, 3
        )
        brazier(c, 600, 880, 130)
    with c.tint(PLUM, 0.4):
        fan(c, MIDDLE, 610, 90, GOLD, EMBER)
        c.paint(stepped(MIDDLE, 700, 110, 96), OCHRE)


def jungle(c: Canvas) -> None:
    heavens(c, 640, INK, dark(PINE), PINE, JADE)
    rays(c, 1000, -120, LEAF, 8, 0.3, 1000, 60, 140)
    pinnacles(c, 760, dark(PINE, 0.25), PINE, (380, 260, 300), (1240, 220, 320))
    ziggurat(c, MIDDLE, 690, 560, 330, mix(PINE, JADE, 0.3), lit=LEAF)
    water(c, 690, PINE, glint=JADE)
    for side in halves(c):
        for x in (300, 420, 560, 700):
            foliage(c, x, 680 - x * 0.05, 60 + x * 0.08, PINE, seed=x + side)
        with c.tint(dark(PINE), 0.7):
            palm(c, 500 + side * 50, 760, 480 + side * 70, -40)
        hill(c, dark(PINE, 0.6), (180, 900), (460, 770), (810, 720))
        c.fill(ribbon((790, 910, 150), (750, 600, 76), (770, 250, 70), (700, -20, 110)), INK)
        for x in (430, 540, 640):
            sprig(c, curve((x, -10), (x + 14, 90), (x - 6, x * 0.45 - side * 60)), 26, PINE)
        for tip in ((430, 800), (520, 650), (680, 560)):
            frond(c, (760, 920), tip, 110, PINE)
        lotus(c, 330 + side * 50, 850, 40, ROSE)
    c.dots(scatter(rect(0, 300, 1600, 860), 70, 2), LEAF, 4)


def fire_mountain(c: Canvas) -> None:
    heavens(c, 700, INK, dark(PLUM), WINE, EMBER)
    halo(c, 1170, 290, 420, EMBER, 5, 0.16)
    billows(c, 70, PLUM, INK, 100, bottom=-10)
    mountains(c, 720, PLUM, (140, 400), (420, 490), (680, 570), haze=WINE, steep=0.7)
    volcano(c, 1170, 730, 440)
    city(c, 120, 660, 725, 200, dark(PLUM), lit=AMBER, seed=3)
    ground(c, 720, dark(PLUM, 0.6), INK)
    lava = ribbon(
        (1205, 700, 2),
        (1180, 730, 12),
        (1020, 760, 20),
        (1100, 810, 34),
        (800, 860, 44),
        (700, 930, 70),
    )
    c.fill(lava.buffer(12), EMBER, 0.3)
    c.fill(lava, vertical(720, 900, AMBER, CORAL, EMBER))
    c.rim = CORAL
    rock(c, dark(PLUM, 0.6), (-10, 910), (-10, 560), (90, 600), (170, 760), (380, 910))
    rock(c, dark(PLUM, 0.6), (1300, 910), (1450, 770), (1530, 640), (1610, 610), (1610, 910))
    c.dots(scatter(VIEW, 90, 3), CORAL, 3)


def quarry(c: Canvas) -> None:
    heavens(c, 660, NIGHT, PLUM, EMBER, OCHRE, starry=40)
    halo(c, MIDDLE, 660, 440, AMBER, 5, 0.08)
    ziggurat(c, 860, 670, 420, 200, WINE, lit=AMBER)
    ground(c, 665, UMBER, dark(UMBER, 0.8))
    for side in halves(c):
        wall(c, stepped(800, 720, 1100, 400 + side * 60, 6, 0.4), mix(UMBER, WINE), 33)
        wall(c, stepped(860, 860, 800, 400, 5, 0.4), dark(UMBER), 40)
        for x, y in ((330, 800), (250, 812), (300, 756)):
            c.paint(rect(x, y, x + 90 - side * 14, y + 52), mix(UMBER, OCHRE, 0.3), rim=0.25)
    obelisk = both(poly((1380, 110), (1416, 170), (1436, 800), (1380, 800)), 1380)
    signs = union(star(1380, y, 17, 6 + y % 9, 2 + y % 3) for y in range(220, 480, 49))
    c.paint(obelisk, mix(UMBER, CORAL, 0.4), decor=[(signs, UMBER)])
    c.paint(stepped(1380, 860, 230, 64, 2, 0.75), UMBER)
    poles = (line((x, 860), (x, 480)) for x in (1270, 1490))
    ledges = (line((1250, y), (1510, y)) for y in (520, 640, 760))
    c.stroke(lines([*poles, *ledges, trace("M1270 520 L1490 640 L1270 760")]), INK, 7)
    c.stroke(trace("M150 470 L210 130 L250 470 M70 220 L500 90 M170 360 L238 360"), INK, 10)
    c.stroke(trace("M490 92 L490 260 L445 300 M490 260 L535 300 M75 220 L60 470"), INK, 3)
    c.paint(rect(435, 300, 545, 366), mix(UMBER, OCHRE))


def throne_hall(c: Canvas) -> None:
    c.fill(VIEW, dark(WINE, 0.7))
    for width, depth in ((1040, 0.5), (820, 0.3), (600, 0.05)):
        door = gateway(MIDDLE, 660, width, 260 + width * 0.44)
        c.fill(door, vertical(0, 660, dark(WINE, depth + 0.2), dark(EMBER, depth + 0.2)))
        c.stroke(door, OCHRE, 3)
    pavement(c, 660, dark(PLUM), dark(WINE))
    c.fill(poly((690, 700), (910, 700), (1040, 900), (560, 900)), vertical(700, 900, EMBER, WINE))
    with c.tint(WINE, 0.5):
        fan(c, MIDDLE, 500, 190, GOLD, EMBER, 11)
        throne(c, MIDDLE, 630, 170, 250, 70, OCHRE)
    stairs(c, MIDDLE, 630, 710, 300, 520, WINE)
    for _ in halves(c):
        banner = poly((570, 0), (670, 0), (670, 420), (620, 480), (570, 420))
        c.paint(banner, DEEP, rim=0.1, decor=[(star(620, 340, 40, 14, 8), OCHRE)])
        with c.tint(dark(WINE), 0.62):
            column(c, 500, -10, 740, 76, CORAL)
            column(c, 750, -40, 860, 116, CORAL)
        brazier(c, 350, 770, 170)
