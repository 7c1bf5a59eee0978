"""The lands of the five Cultures, and more of Atlantis."""

from mvm_desktop.kit.buildings import column, frieze, gateway, tower, wall, ziggurat
from mvm_desktop.kit.canvas import CARD, Canvas, fade, vertical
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
from mvm_desktop.kit.land import cypress, flame, frond, hill, mountains, smoke
from mvm_desktop.kit.patterns import rings, scatter, stepped
from mvm_desktop.kit.props import ship, sky_chariot
from mvm_desktop.kit.shapes import (
    along,
    circle,
    curve,
    polar,
    poly,
    rect,
    ribbon,
    steps,
    trace,
    union,
    wedge,
)
from mvm_desktop.kit.sky import (
    birds,
    cloudbank,
    halo,
    lightning,
    moon,
    rain,
    rays,
    sky,
    stars,
    streak,
    sun,
)
from mvm_desktop.kit.water import fish, great_wave, sea, waves
from mvm_desktop.portraits.geometry import HEAD_X, HEAD_Y
from mvm_desktop.portraits.scenery.motifs.eastern import pinnacles
from mvm_desktop.portraits.scenery.motifs.wilds import crystal, volcano


def _rays(c: Canvas) -> None:
    sky(c, NIGHT, SEA, AQUA, bottom=1076)
    rays(c, HEAD_X, HEAD_Y, FOAM)
    halo(c, HEAD_X, HEAD_Y, 250, FOAM)
    c.stroke(rings(HEAD_X, HEAD_Y, 250, 262), PALE, 2.5)
    c.dots([polar((HEAD_X, HEAD_Y), 284, angle) for angle in range(0, 360, 15)], PALE, 7)


def _golden_city(c: Canvas) -> None:
    sky(c, PLUM, CORAL, AMBER, PALE)
    rays(c, HEAD_X, HEAD_Y)
    sun(c, HEAD_X, HEAD_Y, 160)
    for x, height, roof in ((140, 400, 2), (555, 440, 0), (60, 560, 1), (640, 620, 1)):
        tower(c, x, 960, 96, height, CORAL if roof == 1 else AMBER, roof=roof)
    frieze(c, 0, 915, 700, 965, EMBER)
    sea(c, 965, SEA, NIGHT, glint=PALE)
    sky_chariot(c, 575, 130, 130, -8)


def _peaks(c: Canvas) -> None:
    sky(c, INK, DEEP, SKY)
    stars(c, rect(28, 28, 672, 500), 60)
    for y, colour in ((250, AQUA), (350, JADE)):
        hem = curve((0, y + 60), (170, y - 30), (400, y + 10), (700, y - 150))
        for point in (along(hem, t) for t in steps(0, 1, 44)):
            top = polar(point, 130 + point[0] * 7 % 60, -90)
            c.fill(rect(top[0] - 8, top[1], top[0] + 8, point[1]), fade(point, top, colour), 0.8)
    mountains(c, 1000, VIOLET, (90, 520), (610, 430), snow=WHITE, haze=SKY)
    hill(c, FOAM, (0, 900), (250, 960), (700, 880))
    for x, height in ((50, 300), (115, 210), (655, 340), (595, 220)):
        cypress(c, x, 1040, height, DEEP)


def _palms(c: Canvas) -> None:
    sky(c, INK, PINE, JADE, LEAF)
    halo(c, HEAD_X, HEAD_Y, 290, PALE)
    pinnacles(c, 950, PINE, JADE, (90, 540, 220), (600, 470, 240))
    hill(c, PINE, (0, 900), (300, 950), (700, 880))
    for base, tip in (
        ((700, 20), (400, 90)),
        ((700, 30), (520, 290)),
        ((0, 140), (150, 400)),
        ((0, 1060), (110, 700)),
        ((700, 1060), (590, 690)),
    ):
        frond(c, base, tip, 110)
    c.dots(scatter(rect(28, 200, 672, 900), 30, 4), PALE, 5)


def _ziggurat(c: Canvas) -> None:
    sky(c, DEEP, SEA, AQUA, PALE)
    rays(c, HEAD_X, HEAD_Y, FOAM)
    halo(c, HEAD_X, HEAD_Y, 230)
    ziggurat(c, 80, 900, 340, 300, ROSE, tiers=4)
    ziggurat(c, 590, 960, 520, 520, CORAL)
    hill(c, OCHRE, (0, 890), (300, 930), (700, 950), furrows=3)
    birds(c, (540, 170, 50), (605, 220, 36))


def _terraces(c: Canvas) -> None:
    sky(c, SEA, SKY, PEACH, PALE, bottom=640)
    halo(c, HEAD_X, HEAD_Y, 260, WHITE)
    streak(c, 560, 150, 240)
    mountains(c, 800, VIOLET, (70, 440), (620, 360), haze=PEACH)
    for x, y in ((570, 690), (640, 660), (70, 720)):
        tower(c, x, y, 62, 170, BONE, lit=CORAL, roof=2)
    for y, colour in ((680, LEAF), (770, GOLD), (860, JADE), (960, PINE)):
        hill(c, colour, (0, y + 10), (130, y + 20), (350, y + 80), (560, y), (700, y - 40))


def _harbour(c: Canvas) -> None:
    sky(c, DEEP, ROSE, PEACH, PALE, bottom=720)
    sun(c, HEAD_X, HEAD_Y, 140)
    streak(c, 540, 190, 260, PEACH)
    sea(c, 720, glint=PALE)
    tower(c, 615, 800, 90, 440, BONE, lit=AMBER, roof=3)
    flame(c, 615, 415, 70)
    frieze(c, 500, 790, 700, 830)
    ship(c, 90, 790, 220)
    birds(c, (100, 380, 50), (160, 320, 34), colour=WHITE)


def _great_wave(c: Canvas) -> None:
    sky(c, INK, PLUM, EMBER, AMBER, bottom=900)
    halo(c, HEAD_X, HEAD_Y, 260, AMBER)
    tower(c, 620, 960, 80, 380, PLUM, roof=1)
    great_wave(c, 110, 1010, 900)
    waves(c, 980, 170, DEEP)


def _volcano(c: Canvas) -> None:
    sky(c, INK, WINE, EMBER, AMBER, bottom=860)
    # On the left, where nothing that is held hides the crater.
    smoke(c, PLUM, (130, 410, 30), (150, 290, 100), (320, 150, 160), (620, 60, 190))
    volcano(c, 130, 1080, 640)
    mountains(c, 1080, dark(PLUM, 0.6), (650, 700), (20, 860), haze=EMBER)


def _temple(c: Canvas) -> None:
    sky(c, NIGHT, VIOLET, ROSE, PEACH)
    stars(c, rect(100, 100, 600, 400), 40)
    moon(c, HEAD_X, HEAD_Y - 20, 165)
    c.fill(rect(0, 820, 700, 1080), vertical(820, 1080, VIOLET, NIGHT))
    for x in (70, 630):
        column(c, x, 100, 1010, 76)
    frieze(c, 0, 36, 700, 100, DEEP)


def _throne_hall(c: Canvas) -> None:
    c.fill(CARD, dark(WINE))
    for width, colour in ((660, WINE), (560, EMBER), (460, CORAL)):
        door = gateway(HEAD_X, 1100, width, 560 + width * 0.74)
        c.fill(door, vertical(100, 1000, colour, dark(colour, 0.6)))
        c.stroke(door, GOLD, 4)
    rays(c, HEAD_X, HEAD_Y, reach=330, opacity=0.8)
    for x in (72, 622):
        c.paint(poly((x - 20, 1080), (x - 8, 730), (x + 8, 730), (x + 20, 1080)), OCHRE)
        flame(c, x, 705, 120)
        c.paint(wedge(x, 695, 46, 0, 180), GOLD)


def _clouds(c: Canvas) -> None:
    sky(c, DEEP, SEA, SKY, FOAM)
    halo(c, HEAD_X, HEAD_Y, 280, WHITE)
    sky_chariot(c, 540, 170, 220, -10)
    cloudbank(c, 720, PEACH, ROSE, 70, 1)
    cloudbank(c, 900, WHITE, LILAC, 95, 2)


def _quarry(c: Canvas) -> None:
    sky(c, EMBER, AMBER, PALE, bottom=700)
    sun(c, HEAD_X, HEAD_Y, 130, WHITE)
    c.stroke(trace("M640 480 L610 150 L690 480 M700 230 L520 110 L520 250"), UMBER, 8)
    c.paint(rect(475, 250, 565, 305), SAND)
    wall(c, stepped(-20, 1090, 620, 640, 6, 0.3), OCHRE, 53)
    wall(c, stepped(720, 1090, 760, 640, 6, 0.35), WOOD, 53)


def _crystals(c: Canvas) -> None:
    sky(c, INK, PLUM, VIOLET, SEA, bottom=1000)
    halo(c, HEAD_X, HEAD_Y, 300, AQUA, opacity=0.2)
    for x, height, angle in ((250, 130, 176), (430, 160, 184), (540, 260, 192), (640, 340, 188)):
        crystal(c, x, 10, height, angle, LILAC)
    for x, height, angle in ((90, 680, -3), (620, 640, 3), (20, 420, 12), (690, 400, -16)):
        crystal(c, x, 1090, height, angle)
    stars(c, rect(28, 150, 672, 800), 40, colour=FOAM)


def _deep(c: Canvas) -> None:
    sky(c, AQUA, SEA, DEEP, INK, bottom=1076)
    rays(c, 480, -60, FOAM, 9, 0.5, 1100, 50, 140)
    with c.tint(SEA, 0.6):
        tower(c, 610, 1080, 120, 640, roof=1)
        tower(c, 80, 1080, 100, 500, roof=2)
    for x, y in ((560, 190), (620, 250), (520, 110), (90, 440)):
        fish(c, x, y, 0.55, -10)
    for x in (40, 100, 590, 660):
        c.fill(ribbon((x, 1090, 26), (x + 22, 980, 24), (x - 14, 880, 18), (x + 10, 760, 0)), JADE)
    bubbles = scatter(rect(28, 60, 672, 800), 22, 6)
    c.stroke(union(circle(x, y, 4 + x % 7) for x, y in bubbles), FOAM, 1.6, 0.7)


def _storm(c: Canvas) -> None:
    sky(c, INK, STORM, SLATE, STEEL)
    halo(c, HEAD_X, HEAD_Y, 260, STEEL)
    lightning(c, (610, 120), (560, 720), 24)
    cloudbank(c, 110, SLATE, INK, 70, 3, bottom=0)
    rain(c, rect(28, 160, 672, 900), count=60)
    waves(c, 820, 150, DEEP)
    waves(c, 960, 210, NIGHT, shift=60)


BACKDROPS = {
    "rays": _rays,
    "golden-city": _golden_city,
    "peaks": _peaks,
    "palms": _palms,
    "ziggurat": _ziggurat,
    "terraces": _terraces,
    "harbour": _harbour,
    "great-wave": _great_wave,
    "volcano": _volcano,
    "temple": _temple,
    "throne-hall": _throne_hall,
    "clouds": _clouds,
    "quarry": _quarry,
    "crystals": _crystals,
    "deep": _deep,
    "storm": _storm,
}
