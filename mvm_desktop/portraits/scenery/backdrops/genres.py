"""Backdrops for Main Void Main's genres."""

from mvm_desktop.kit.buildings import frieze, wall
from mvm_desktop.kit.canvas import CARD, Canvas, radial, vertical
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
    SLATE,
    STEEL,
    STORM,
    UMBER,
    VIOLET,
    WHITE,
    WINE,
    dark,
    mix,
)
from mvm_desktop.kit.land import flower, hill, smoke
from mvm_desktop.kit.patterns import rings, scatter, spokes
from mvm_desktop.kit.shapes import arch, both, circle, line, path, polar, poly, rect, star
from mvm_desktop.kit.sky import birds, halo, moon, rain, sky, streak, sun
from mvm_desktop.kit.water import sea
from mvm_desktop.portraits.geometry import HEAD_X, HEAD_Y
from mvm_desktop.portraits.scenery.motifs.eastern import (
    bamboo,
    blossom,
    pagoda,
    pine,
    pinnacles,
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
    cables,
    grid_floor,
    neon,
    ruin,
    sign,
    skyline,
    street_lamp,
)
from mvm_desktop.portraits.scenery.motifs.wilds import snowy_cone


def _neon_street(c: Canvas) -> None:
    sky(c, MIDNIGHT, PURPLE, PINK, bottom=900)
    skyline(c, 120, 580, 1080, 760, mix(PURPLE, MIDNIGHT), PINK, haze=PINK)
    c.fill(both(poly((0, 0), (90, 0), (150, 160), (150, 1080), (0, 1080)), 350), MIDNIGHT)
    cables(c, (100, 70), (600, 40), 50, 90)
    sign(c, 80, 300, 72, 4, CYAN)
    sign(c, 611, 110, 84, 5, PINK)
    sign(c, 622, 560, 60, 3, ACID)
    sign(c, 73, 650, 54, 3, AMBER)
    rain(c, CARD, CYAN, count=50)


def _megacity(c: Canvas) -> None:
    sky(c, MIDNIGHT, PLUM, PURPLE, PINK)
    banded_sun(c, HEAD_X, HEAD_Y - 20, 240)
    skyline(c, 30, 680, 1000, 640, PLUM, haze=PINK, dip=0.6, width=60, seed=3)
    skyline(c, 50, 650, 1090, 620, MIDNIGHT, CYAN, PINK, width=100, seed=8)


def _cyberspace(c: Canvas) -> None:
    sky(c, INK, MIDNIGHT, DEEP, SEA, bottom=740)
    falling = scatter(rect(28, 0, 672, 480), 30, 5)
    for x, y in falling:
        digits = [(x, y + i * 14) for i in range(14) if (i * i + round(x)) % 5]
        c.dots(digits, mix(DEEP, CYAN, y / 700), 4)
    grid_floor(c, HEAD_X, 740, 380, 340, CYAN)
    c.fill(star(HEAD_X, HEAD_Y, 250, 250, 3), NIGHT, 0.8)
    neon(c, star(HEAD_X, HEAD_Y, 250, 250, 3), CYAN)
    neon(c, star(HEAD_X, HEAD_Y, 205, 205, 3), PINK, 3)


def _circuits(c: Canvas) -> None:
    sky(c, INK, PINE, INK, bottom=1076)
    with c.at(HEAD_X, HEAD_Y):
        for i, angle in enumerate(range(0, 360, 12)):
            bend = polar((0, 0), 250 + i % 3 * 36, angle)
            end = polar(bend, 40 + i * 53 % 190, round(angle / 90) * 90)
            colour = ACID if i % 4 == 0 else JADE
            c.stroke(line(polar((0, 0), 210, angle), bend, end), colour, 3.5)
            c.flat(circle(*end, 8), INK, colour, 3)
        c.fill(circle(0, 0, 210), radial(0, 0, 210, AQUA, JADE, PINE))
        neon(c, rings(0, 0, 210), ACID)
    for top in range(760, 1080, 54):
        c.flat(both(rect(10, top, 170, top + 42), 350), INK, JADE)
        c.dots([(x, top + 21) for x in (50, 70, 90, 610, 630, 650) if (x + top) % 7], ACID, 7)


def _speakeasy(c: Canvas) -> None:
    sky(c, INK, dark(WINE), WINE)
    c.stroke(spokes(HEAD_X, HEAD_Y, 250, 800, 48), OCHRE, 2)
    for radius, colour in ((270, INK), (240, EMBER), (190, AMBER)):
        alcove = arch(HEAD_X - radius, HEAD_Y - radius, HEAD_X + radius, 1100)
        c.fill(alcove, vertical(200, 900, colour, dark(colour, 0.6)))
        c.stroke(alcove, GOLD, 3)
    c.dots([polar((HEAD_X, HEAD_Y), 255, angle) for angle in range(180, 361, 10)], PALE, 13)
    for i, x in enumerate(range(48, 680, 38)):
        bottle(c, x, 800, 100 + i * 17 % 40, (JADE, AMBER, BONE, EMBER)[i % 4])
    frieze(c, 0, 800, 700, 850, INK)
    c.fill(rect(0, 850, 700, 1080), vertical(850, 1080, UMBER, INK))


def _downtown(c: Canvas) -> None:
    sky(c, INK, STORM, SLATE, SAND, bottom=950)
    moon(c, HEAD_X, HEAD_Y - 20, 170)
    beam(c, (100, 900), -70, 1000)
    skyline(c, 0, 700, 1090, 640, STORM, width=70, dip=0.2, seed=2)
    c.fill(rect(0, 760, 700, 1090), STORM)
    skyline(c, 40, 660, 1090, 850, NIGHT, AMBER, width=88, dip=0.55, seed=5)
    street_lamp(c, 605, 1090, 860)
    rain(c, CARD, count=60)


def _red_sun(c: Canvas) -> None:
    sky(c, SAND, BONE, PEACH)
    c.fill(circle(HEAD_X, HEAD_Y - 20, 225), vertical(150, 600, EMBER, CORAL))
    snowy_cone(c, 575, 880, 340, DEEP, STEEL)
    streak(c, 90, 620, 280, WHITE, 0.9)
    sea(c, 880, STEEL, DEEP)
    torii(c, 95, 950, 210)
    blossom(c, (700, 60, 24), (580, 120, 16), (470, 95, 10), (350, 110, 3))


def _castle(c: Canvas) -> None:
    sky(c, INK, NIGHT, VIOLET, ROSE, bottom=900)
    moon(c, HEAD_X, HEAD_Y - 20, 180, colour=PALE)
    streak(c, 520, 190, 280, LILAC)
    pagoda(c, 600, 800, 290, 4, BONE)
    wall(c, path("M500 800 L720 800 L720 1090 L380 1090 Q480 960 500 800"), SLATE)
    pine(c, 20, 1000, 480, INK)
    hill(c, INK, (0, 950), (300, 1030), (700, 1060))


def _trenches(c: Canvas) -> None:
    sky(c, STORM, SLATE, OCHRE, PALE, bottom=780)
    sun(c, HEAD_X, HEAD_Y, 120, BONE)
    smoke(c, STORM, (620, 760, 20), (590, 560, 70), (650, 340, 130))
    aeroplanes(c, (480, 130, 80), (590, 100, 64), (560, 210, 56))
    hill(c, UMBER, (0, 740), (300, 790), (700, 730))
    barbed_wire(c, 20, 690, 900, 230)
    hill(c, dark(UMBER, 0.6), (0, 870), (300, 900), (700, 860))
    for x, y in ((60, 950), (115, 1020), (50, 1040), (640, 940), (590, 1000), (650, 1035)):
        flower(c, x, y, 20, CORAL, INK, 5)


def _ruins(c: Canvas) -> None:
    sky(c, INK, NIGHT, WINE, CORAL, AMBER, bottom=1000)
    beam(c, (130, 950), -66, 1200)
    beam(c, (600, 950), -112, 1200)
    aeroplanes(c, (470, 120, 90), (590, 190, 66), colour=SLATE)
    ruin(c, 350, 1080, 330, 420, WINE)
    ruin(c, 85, 1080, 230, 720, INK)
    ruin(c, 650, 1080, 250, 780, INK)
    c.dots(scatter(rect(28, 300, 672, 1000), 40, 1), AMBER, 4)


def _bamboo(c: Canvas) -> None:
    sky(c, JADE, LEAF, FOAM, JADE, bottom=1076)
    halo(c, HEAD_X, HEAD_Y, 260, WHITE)
    bamboo(c, 1080, 12, mix(JADE, LEAF), 120, 190, 500, 570)
    bamboo(c, 1080, 22, JADE, 90, 590)
    bamboo(c, 1080, 34, PINE, 40, 652)


def _misty_peaks(c: Canvas) -> None:
    sky(c, SEA, AQUA, BONE, PEACH, bottom=760)
    sun(c, HEAD_X, HEAD_Y, 140, PEACH)
    pinnacles(c, 900, AQUA, BONE, (150, 480, 150), (520, 520, 170))
    pagoda(c, 612, 478, 130, 3)
    pinnacles(c, 1100, PINE, FOAM, (50, 560, 210), (615, 470, 240))
    pine(c, 45, 580, 170, INK)
    streak(c, 590, 780, 300, WHITE, 0.8)
    streak(c, 80, 860, 300, WHITE, 0.8)
    birds(c, (480, 120, 56), (560, 160, 42), (610, 100, 32), colour=WHITE)


BACKDROPS = {
    "neon-street": _neon_street,
    "megacity": _megacity,
    "cyberspace": _cyberspace,
    "circuits": _circuits,
    "speakeasy": _speakeasy,
    "downtown": _downtown,
    "red-sun": _red_sun,
    "castle": _castle,
    "trenches": _trenches,
    "ruins": _ruins,
    "bamboo": _bamboo,
    "misty-peaks": _misty_peaks,
}
