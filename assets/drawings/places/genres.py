"""Main Void Main's places."""

from assets.drawings.places.wide import (
    MIDDLE,
    VIEW,
    billows,
    ground,
    halves,
    heavens,
    pavement,
    reflection,
    water,
)
from mvm_desktop.kit.buildings import frieze, tower, wall
from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    CORAL,
    DEEP,
    EMBER,
    INK,
    JADE,
    LILAC,
    NIGHT,
    OCHRE,
    PALE,
    PINE,
    PLUM,
    ROSE,
    SAND,
    SEA,
    SKY,
    SLATE,
    STORM,
    UMBER,
    VIOLET,
    WINE,
    dark,
    mix,
)
from mvm_desktop.kit.land import cypress, hill, mountains, tree
from mvm_desktop.kit.patterns import grid, rings, scatter, spokes, stripes
from mvm_desktop.kit.shapes import (
    along,
    arch,
    both,
    circle,
    curve,
    ellipse,
    line,
    lines,
    path,
    polar,
    poly,
    rect,
    ribbon,
    star,
    steps,
    trace,
    union,
)
from mvm_desktop.kit.sky import birds, halo, moon, rain, streak
from mvm_desktop.portraits.scenery.motifs.eastern import (
    bamboo,
    blossom,
    lantern,
    pagoda,
    pine,
    pinnacles,
    roof,
    torii,
)
from mvm_desktop.portraits.scenery.motifs.modern import (
    ACID,
    CYAN,
    MIDNIGHT,
    PINK,
    PURPLE,
    aeroplanes,
    banded_sun,
    barbed_wire,
    beam,
    bottle,
    bridge,
    cables,
    grid_floor,
    neon,
    ruin,
    sign,
    skyline,
    street_lamp,
)
from mvm_desktop.portraits.scenery.motifs.wilds import snowy_cone

_HAZE = mix(PURPLE, MIDNIGHT, 0.55)


def neon_street(c: Canvas) -> None:
    heavens(c, 660, INK, MIDNIGHT, _HAZE, PINK)
    skyline(c, 400, 1200, 660, 520, _HAZE, PINK, width=48, haze=mix(PINK, _HAZE))
    ground(c, 660, _HAZE, MIDNIGHT, INK)
    for side in halves(c):
        for x, top, foot, shade in ((280, 220, 680, 0.4), (420, 90, 730, 0.7), (600, -10, 800, 1)):
            block = poly((x, top), (810, top - 160), (810, foot + 60), (x, foot))
            c.fill(block, mix(_HAZE, MIDNIGHT, shade))
            c.stroke(line((x, top), (x, foot)), PURPLE, 2)
            panes = (line((u, v), (u + 14, v - 3)) for u, v in grid(block, 40, 44) if u * v % 7 < 2)
            c.stroke(lines(panes) & block, mix(_HAZE, CYAN, 0.3), 6)
        tones = (CYAN, AMBER, PINK) if side else (PINK, ACID, CYAN)
        signs = ((320, 380, 36), (470, 200 + side * 110, 56), (700, 110 + side * 60, 84))
        for (x, top, width), colour in zip(signs, tones, strict=True):
            sign(c, x + side, top, width, 5, colour)
            reflection(c, x, 640 + x * 0.26, width * 0.7, colour, 16)
        neon(c, poly((640, 660), (790, 670), (790, 810), (640, 780)), tones[0], 3)
    cables(c, (200, 40), (1400, 20), 70, 110, 170)
    rain(c, VIEW, CYAN, count=260, opacity=0.25)


def rooftops(c: Canvas) -> None:
    heavens(c, 700, INK, MIDNIGHT, _HAZE, PINK, starry=60)
    banded_sun(c, MIDDLE, 480, 230)
    skyline(c, 0, 1600, 780, 480, _HAZE, width=50, dip=0.6, haze=mix(PINK, _HAZE), seed=1)
    beam(c, (330, 700), -72, 800, CYAN, 3)
    beam(c, (1290, 700), -110, 800, PINK, 3)
    skyline(c, 20, 1580, 900, 760, MIDNIGHT, CYAN, PINK, width=92, dip=0.75, seed=7)
    sign(c, 120, 400, 52, 4, PINK)
    sign(c, 1481, 440, 52, 3, CYAN)
    ground(c, 850, INK, INK)
    c.stroke(lines(line((x, 800), (x, 860)) for x in range(20, 1600, 78)), INK, 6)
    c.stroke(lines(line((0, y), (1600, y)) for y in (800, 826)), INK, 6)


def the_net(c: Canvas) -> None:
    heavens(c, 600, INK, MIDNIGHT, DEEP, SEA)
    for x, y in scatter(rect(0, -100, 1600, 360), 110, 5):
        digits = [(x, y + i * 12) for i in range(16) if (i * i + round(x)) % 5]
        c.dots(digits, mix(DEEP, CYAN, max(y, 0) / 800), 3)
    for radius in (330, 270):
        neon(c, star(MIDDLE, 380, radius, radius, 3), SEA, 2.5)
    with c.tint(MIDNIGHT, 0.45):
        grid_floor(c, MIDDLE, 600, 800, 300, CYAN)
    for side in halves(c):
        for x, foot, width, height in (
            (370, 640, 60, 190),
            (490, 700, 90, 380),
            (670, 800, 130, 640),
        ):
            top, colour = foot - height + side * 40, PINK if (x // 10 + side) % 3 == 1 else CYAN
            face = rect(x, top, x + width, foot)
            flank = poly((x, top), (x * 0.9, top * 0.9 + 60), (x * 0.9, foot * 0.9 + 60), (x, foot))
            c.fill(face | flank, vertical(top, foot, MIDNIGHT, mix(MIDNIGHT, colour, 0.25)))
            c.dots(
                [at for at in grid(face, 16, 22) if face.contains(circle(*at, 5))][::3], colour, 3
            )
            neon(c, lines([face.boundary, flank.boundary]), colour, 2)


def undercity(c: Canvas) -> None:
    heavens(c, 680, INK, dark(PINE, 0.5), PINE, JADE)
    skyline(c, 0, 1600, 700, 520, dark(PINE), ACID, width=60, haze=PINE, seed=4)
    water(c, 700, PINE, glint=JADE)
    track = rect(0, 150, 1600, 760) - union(arch(x, 200, x + 640, 800) for x in (-220, 480, 1180))
    c.fill(track, INK)
    c.fill(rect(760, 84, 1640, 146, 26), STORM)
    c.fill(union(rect(x, 100, x + 40, 122, 4) for x in range(790, 1600, 56)), CYAN)
    neon(c, line((0, 165), (1600, 165)), PINK, 3)
    for side in halves(c):
        for x, colour in ((410, AMBER if side else PINK), (610, CYAN if side else AMBER)):
            c.fill(rect(x, 620, x + 170, 770), vertical(620, 770, dark(colour, 0.4), MIDNIGHT))
            for u in (40, 120):
                c.fill(circle(x + u, 684, 12) | arch(x + u - 20, 698, x + u + 20, 770), INK)
            c.fill(rect(x - 6, 730, x + 176, 780), INK)
            awning = poly((x, 580), (x + 170, 580), (x + 186, 628), (x - 16, 628))
            c.paint(awning, MIDNIGHT, rim=0, decor=[(stripes(awning, 30, 90), dark(colour, 0.5))])
            reflection(c, x + 85, 780, 60, colour, 12)
        sign(c, 350 + side, 380, 44, 4, PINK if side else ACID)
        cables(c, (380, 420), (810, 380), 50, 90)


def waterfront(c: Canvas) -> None:
    heavens(c, 660, INK, NIGHT, STORM, mix(OCHRE, STORM), starry=60)
    moon(c, 1130, 150, 56, colour=SAND)
    skyline(c, 0, 1600, 660, 330, NIGHT, OCHRE, width=46, dip=0.1, seed=2)
    water(c, 660, NIGHT, glint=SLATE)
    for x in (250, 560, 900, 1130, 1400):
        reflection(c, x, 660, 30, OCHRE)
    bridge(c, MIDDLE, 560, 900, 360, INK)
    ground(c, 825, STORM, INK)
    street_lamp(c, 100, 860, 560)
    with c.at(1460, 852, 1.1):
        body = path(
            "M-120 -16 L-116 -46 L-108 -52 L-36 -56 L-26 -92 L74 -94 Q92 -90 96 -52 "
            "Q122 -44 124 -16"
        )
        windows = poly((-24, -58), (-18, -84), (20, -84), (20, -58)) | rect(28, -84, 72, -58, 3)
        beam(c, (-118, -46), 178, 330, AMBER, 7)
        c.fill(body | both(circle(76, -20, 21)), INK)
        c.fill(windows, OCHRE)
        c.stroke(both(rings(76, -20, 13)), SLATE, 3)


def speakeasy(c: Canvas) -> None:
    c.fill(VIEW, dark(WINE, 0.75))
    for radius, shade in ((470, 0.6), (400, 0.4), (330, 0.2)):
        shell = arch(MIDDLE - radius, 520 - radius, MIDDLE + radius, 1200)
        c.fill(shell, dark(WINE, shade))
        c.stroke(shell, OCHRE, 3)
    c.stroke(spokes(MIDDLE, 640, 120, 420, 17, 200, 340), EMBER, 3, 0.6)
    c.dots([polar((MIDDLE, 520), 435, angle) for angle in range(168, 373, 6)], AMBER, 9)
    pavement(c, 690, INK, dark(WINE, 0.5))
    frieze(c, 330, 650, 1270, 700, INK, OCHRE)
    piano = "M900 590 L900 555 L930 555 L1060 450 L1066 456 L945 555 L1090 555 L1090 590"
    c.fill(path(piano), INK)
    c.stroke(trace("M915 590 L915 648 M1075 590 L1075 648 M1040 555 L1030 480"), INK, 7)
    c.stroke(trace("M640 500 L640 648 M622 648 L658 648"), INK, 5)
    c.dots([(640, 495)], INK, 22)
    for side in halves(c):
        for y in (300, 440, 580):
            c.fill(rect(540, y - 115, 810, y), vertical(y - 115, y, INK, mix(UMBER, OCHRE)))
            for i, x in enumerate(range(560, 800, 32)):
                tone = (PINE, OCHRE, WINE, INK)[(i + y // 140 + side) % 4]
                bottle(c, x, y, 70 + (i * 17 + y) % 30, tone)
            c.fill(rect(530, y, 810, y + 8), OCHRE)
        c.fill(ellipse(560, 780, 130, 20) | rect(552, 780, 568, 900), INK)
        c.glow(560, 720, 130, AMBER, 0.6)
        c.stroke(line((560, 730), (560, 778)), OCHRE, 5)
        c.fill(both(poly((560, 700), (576, 700), (590, 736), (560, 736)), 560), AMBER)


def castle(c: Canvas) -> None:
    heavens(c, 700, INK, NIGHT, VIOLET, ROSE, starry=110)
    with c.tint(VIOLET, 0.35):
        snowy_cone(c, 620, 700, 330, DEEP, VIOLET)
        moon(c, 1130, 200, 84)
    streak(c, 900, 330, 260, VIOLET, 0.6)
    water(c, 700, mix(VIOLET, NIGHT), glint=ROSE)
    pagoda(c, 1130, 620, 190, 2, SLATE)
    pagoda(c, 1370, 600, 400, 4, SLATE)
    wall(
        c,
        path("M1050 620 L1230 620 L1240 600 L1610 600 L1610 790 L970 790 Q1040 720 1050 620"),
        STORM,
    )
    hill(c, INK, (-10, 740), (240, 790), (560, 910))
    pine(c, 110, 790, 380, INK)
    with c.tint(PLUM, 0.25):
        blossom(c, (-10, 60, 30), (160, 130, 20), (320, 100, 12), (500, 140, 3))


def shrine(c: Canvas) -> None:
    heavens(c, 620, dark(PLUM), WINE, EMBER, CORAL)
    c.fill(circle(MIDDLE, 520, 190), vertical(330, 620, CORAL, AMBER), 0.6)
    mountains(c, 620, WINE, (180, 380), (470, 480), (1150, 470), (1440, 360), haze=EMBER, steep=0.6)
    water(c, 620, WINE, glint=CORAL)
    reflection(c, MIDDLE, 620, 90, CORAL, 34)
    with c.tint(dark(PLUM, 0.7), 0.85):
        torii(c, MIDDLE, 740, 520)
    for side in halves(c):
        hill(c, INK, (360, 910), (560, 810), (810, 750))
        pine(c, 750, 790, 430 + side * 90, INK, flip=True)
        c.fill(rect(510, 730, 530, 850) | rect(492, 724, 548, 736) | roof(520, 690, 96, 30), INK)
        c.glow(520, 706, 90, AMBER)
        c.flat(rect(502, 690, 538, 724), AMBER, INK, 4)
    birds(c, (1160, 150, 44), (1220, 120, 30), (420, 200, 34))


def no_mans_land(c: Canvas) -> None:
    heavens(c, 640, INK, STORM, mix(STORM, OCHRE, 0.4), OCHRE)
    billows(c, 60, STORM, INK, 90, bottom=-10)
    for x, y in ((420, 240), (1220, 200)):
        c.stroke(curve((x - 170, 640), (x - 110, y + 40), (x, y)), SAND, 2, 0.4)
        c.glow(x, y, 150, AMBER)
        c.fill(star(x, y, 20, 4, 4), PALE)
    ruin(c, 1080, 640, 130, 200, mix(UMBER, STORM))
    hill(c, mix(UMBER, STORM), (-10, 600), (500, 640), (1000, 620), (1610, 590))
    hill(c, dark(UMBER, 0.45), (-10, 720), (400, 680), (900, 730), (1610, 670))
    for x, size in ((130, 1.3), (540, 0.5), (1440, 1.1)):
        with c.at(x, 720, size, flip=x > MIDDLE):
            trunk = path("M-22 0 L-8 -200 L-12 -330 L0 -300 L8 -340 L12 -180 L26 0")
            limbs = ribbon((4, -160, 14), (60, -220, 9), (74, -290, 2))
            c.fill(trunk | limbs | ribbon((0, -220, 10), (-56, -276, 3)), INK)
    for x, y in ((700, 770), (1080, 790)):
        c.fill(ellipse(x, y, 110, 12), OCHRE, 0.35)
    barbed_wire(c, -20, 560, 840, 170)
    barbed_wire(c, 1080, 1620, 840, 170)
    for row, y in enumerate((830, 862)):
        for x in range(-50 * row, 1600, 100):
            c.paint(rect(x, y, x + 102, y + 42, 17), dark(UMBER, 0.5), rim=0.12)


def air_raid(c: Canvas) -> None:
    heavens(c, 760, INK, NIGHT, WINE, EMBER, CORAL)
    for x, angle in ((300, -62), (620, -104), (1050, -72), (1380, -116)):
        beam(c, (x, 760), angle, 950, SKY, 3)
    aeroplanes(c, (1090, 130, 90), (1210, 90, 70), (1200, 210, 64), (480, 160, 56))
    skyline(c, 0, 1600, 780, 170, WINE, AMBER, width=60, dip=0, seed=9)
    tower(c, 900, 780, 130, 260, WINE, lit=EMBER, roof=1)
    for x, height in ((440, 300), (1160, 340), (620, 190)):
        ruin(c, x, 800, 170, height, dark(PLUM))
    hill(c, dark(PLUM, 0.6), (-10, 770), (800, 795), (1610, 760))
    ruin(c, 150, 900, 330, 760, INK)
    ruin(c, 1500, 900, 320, 700, INK)
    hill(c, INK, (-10, 800), (400, 860), (800, 890), (1200, 860), (1610, 800))
    c.dots(scatter(rect(0, 300, 1600, 800), 90, 1), CORAL, 3)


def bamboo_forest(c: Canvas) -> None:
    heavens(c, 760, INK, dark(PINE), PINE, JADE)
    halo(c, MIDDLE, 380, 380, JADE, 5, 0.13)
    bamboo(c, 760, 9, mix(PINE, JADE, 0.35), *steps(30, 570, 9), *steps(1030, 1570, 9))
    pagoda(c, MIDDLE, 740, 250, 2, WINE, dark(PINE, 0.6))
    hill(c, PINE, (-10, 720), (800, 740), (1610, 720))
    for i, y in enumerate((760, 790, 828, 876)):
        c.fill(ellipse(MIDDLE + (-1) ** i * i * 14, y, 50 + i * 22, 7 + i * 3), JADE, 0.5)
    bamboo(c, 820, 18, dark(PINE, 0.3), 90, 250, 400, 1190, 1340, 1500)
    bamboo(c, 900, 32, dark(PINE, 0.75), 30, 170, 1430, 1570)
    for x, y in ((400, 330), (1215, 280)):
        c.stroke(line((x, 0), (x, y)), INK, 2)
        lantern(c, x, y, 26)


def mountain_temple(c: Canvas) -> None:
    heavens(c, 640, INK, NIGHT, DEEP, SEA, starry=120)
    with c.tint(SEA, 0.3):
        moon(c, 470, 190, 76)
    pinnacles(
        c, 720, DEEP, SEA, (620, 440, 170), (800, 500, 150), (1010, 400, 190), (350, 380, 200)
    )
    billows(c, 700, SEA, DEEP, 50)
    pagoda(c, 1370, 372, 220, 4)
    for sag in (0, 26):
        cables(c, (200, 520 + sag), (1320, 520 + sag), 110)
    span = curve((200, 520), (760, 630), (1320, 520))
    ropes = (line(along(span, t), polar(along(span, t), 26, 90)) for t in steps(0, 1, 60))
    c.stroke(lines(ropes), INK, 2)
    pinnacles(c, 960, NIGHT, DEEP, (150, 340, 360), (1380, 360, 460))
    pine(c, 130, 356, 220, INK)
    billows(c, 850, DEEP, NIGHT, 80)
    birds(c, (1040, 190, 50), (1110, 150, 36), (960, 140, 28), colour=SKY)


def crossroads(c: Canvas) -> None:
    heavens(c, 640, INK, NIGHT, DEEP, VIOLET, ROSE, starry=260)
    c.stroke(rings(MIDDLE, 640, 300, 420, 560, 720), LILAC, 1.2, 0.3)
    moon(c, 1180, 190, 54, 0.65)
    mountains(
        c, 660, DEEP, (160, 420), (430, 510), (1210, 520), (1480, 440), haze=VIOLET, steep=0.6
    )
    hill(c, NIGHT, (-10, 620), (400, 655), (800, 640), (1200, 655), (1610, 620))
    for side in halves(c):
        road = ribbon((0, 940, 330), (40, 800, 120), (260, 715, 44), (230 + side * 120, 655, 4))
        c.fill(road, vertical(650, 900, VIOLET, DEEP))
        hill(c, INK, (260, 910), (540, 790), (810, 740))
    with c.tint(INK, 0.85):
        tree(c, 170, 790, 440)
    for x, height in ((1420, 300), (1500, 400), (1570, 260)):
        cypress(c, x, 800, height, INK)
    arms = path(
        "M770 640 L840 640 L854 650 L840 660 L770 660 M830 668 L760 668 L746 678 L760 688 L830 688"
    )
    c.fill(arms | rect(795, 625, 805, 750), INK)
