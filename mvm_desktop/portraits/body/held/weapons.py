"""Weapons, staves and tools."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    EMBER,
    GOLD,
    INK,
    OCHRE,
    PINE,
    SAND,
    SLATE,
    STEEL,
    STORM,
    UMBER,
    WHITE,
    WINE,
    WOOD,
    light,
)
from mvm_desktop.kit.patterns import hatch, lattice, rings, spokes
from mvm_desktop.kit.props import sword, wand
from mvm_desktop.kit.shapes import (
    Shape,
    both,
    circle,
    ellipse,
    leaf,
    move,
    path,
    poly,
    rect,
    ribbon,
    star,
    trace,
)
from mvm_desktop.portraits.body.held.thing import Thing
from mvm_desktop.portraits.body.outfits.tailoring import BLACK, PINK, pair

# A staff stands on the ground, below the picture, however high the hand is.
_GROUND = 640


def _staff(c: Canvas, top: float, band: str, colour: str = WOOD) -> None:
    bands = rect(-12, top + 8, 12, top + 22) | rect(-12, top + 30, 12, top + 36)
    c.paint(rect(-9, top, 9, _GROUND), colour, depth=6, decor=[(bands, band)])


def _blade(c: Canvas, shape: Shape) -> None:
    c.paint(shape, light(STEEL, 0.6), shade=0, decor=[(rect(0, -500, 99, 99), STEEL)])


def _hilt(c: Canvas, wrap: str, bottom: float = 62) -> None:
    grip = rect(-11, -52, 11, bottom, 4)
    c.paint(grip, BLACK, decor=[(lattice(grip, 15), wrap)])


def _trident(c: Canvas, trim: str) -> None:
    _staff(c, -230, trim, PINE)
    prongs = pair(
        "M0 -416 L17 -368 7 -372 7 -278 Q44 -278 44 -336 L32 -332 56 -388"
        " Q76 -256 12 -250 L12 -226 0 -226"
    )
    c.paint(prongs, GOLD)
    c.flat(circle(0, -262, 9), AQUA)


def _spear(c: Canvas, trim: str) -> None:
    _staff(c, -280, trim)
    for tip in ((-40, -180), (34, -190), (-10, -166)):
        c.paint(leaf((0, -276), tip, 22), EMBER)
    _blade(c, pair("M0 -418 Q30 -340 26 -316 L8 -276 0 -276"))


def _glaive(c: Canvas, trim: str) -> None:
    _staff(c, -200, trim, WINE)
    blade = path("M-11 -204 Q-10 -330 -48 -416 Q34 -360 20 -250 L11 -204")
    c.paint(blade, light(STEEL, 0.6), decor=[(trace("M2 -210 Q8 -330 -40 -408"), SLATE)])
    c.paint(ellipse(0, -202, 26, 9), GOLD)


def _banner(c: Canvas, trim: str) -> None:
    _staff(c, -380, GOLD)
    flag = pair("M0 -366 L66 -366 66 -110 0 -156")
    sun = star(0, -272, 46, 26, 12)
    c.paint(
        flag,
        EMBER,
        decor=[(flag - flag.buffer(-9), trim), (sun, BONE), (circle(0, -272, 16), EMBER)],
    )
    c.paint(rect(-76, -374, 76, -362, 5) | star(0, -394, 22, 12, 2), GOLD)


def _hammer(c: Canvas, trim: str) -> None:
    c.paint(rect(-11, -250, 11, 110, 6), WOOD)
    head = pair("M0 -256 L40 -256 72 -270 72 -176 40 -190 0 -190")
    c.paint(
        head,
        STEEL,
        decor=[(both(rect(28, -270, 40, -170)), trim), (star(0, -223, 20, 8, 4), STORM)],
    )


def _axe(c: Canvas, trim: str) -> None:
    c.paint(ribbon((0, 120, 22), (0, -60, 19), (-8, -300, 24)), WOOD)
    head = path("M-44 -270 L14 -274 Q44 -280 58 -312 Q98 -236 52 -166 Q44 -216 14 -226 L-44 -232")
    c.paint(
        head, SLATE, decor=[(head - move(head, -13, 0), WHITE), (rect(-22, -290, 8, -210), trim)]
    )


def _katana(c: Canvas, trim: str) -> None:
    blade = path("M-10 -56 Q-8 -250 -40 -418 Q-16 -400 -12 -368 Q14 -220 11 -56")
    c.paint(blade, WHITE, shade=0, decor=[(move(blade, -10, 0), STEEL)])
    _hilt(c, trim, 100)
    c.paint(ellipse(0, -56, 34, 9), GOLD)


def _jian(c: Canvas, trim: str) -> None:
    _blade(c, pair("M0 -418 L10 -392 12 -60 0 -60"))
    c.stroke(trace("M0 66 Q24 86 20 120"), EMBER, 4)
    c.paint(
        path("M20 112 Q44 160 42 206 L6 202 Q6 150 20 112"),
        EMBER,
        decor=[(rect(0, 124, 50, 134), GOLD)],
    )
    _hilt(c, trim)
    c.paint(pair("M0 -80 Q14 -60 34 -70 Q34 -44 0 -44") | circle(0, 64, 14), GOLD)


def _neon_blade(c: Canvas, trim: str) -> None:
    blade = poly((-12, -58), (-12, -404), (14, -366), (14, -58))
    for spread in (14, 7):
        c.fill(blade.buffer(spread), PINK, 0.25)
    c.fill(blade, PINK)
    c.fill(blade.buffer(-6), WHITE)
    _hilt(c, trim, 76)
    c.paint(poly((-26, -70), (34, -70), (22, -46), (-18, -46)), STORM)


def _pistol(c: Canvas, trim: str) -> None:
    c.stroke(trace("M20 -6 Q62 0 60 -38"), INK, 6)
    c.paint(poly((-16, -40), (22, -40), (14, 54), (-28, 54)), UMBER)
    slide = path("M-34 -74 L150 -74 152 -82 162 -82 164 -48 96 -46 90 -34 -26 -32")
    c.paint(
        slide,
        SLATE,
        decor=[
            (rect(20, -64, 140, -58), trim),
            (trace("M-20 -70 L-20 -46 M-10 -70 L-10 -46 M0 -70 L0 -46"), INK),
        ],
    )


def _long_gun(c: Canvas, muzzle: float) -> None:
    c.paint(rect(-7, muzzle, 7, -100), SLATE)
    stock = path("M-13 -220 L15 -220 17 40 Q16 90 44 190 L-14 204 Q-20 100 -13 40")
    c.paint(
        stock, WOOD, decor=[(rect(-20, -190, 20, -178), STORM), (rect(-20, -110, -2, 50), STORM)]
    )


def _rifle(c: Canvas, _trim: str) -> None:
    c.stroke(trace("M14 -184 Q84 0 34 160"), SAND, 8)
    _blade(c, poly((8, -310), (8, -418), (22, -390), (20, -310)))
    _long_gun(c, -336)


def _drum_gun(c: Canvas, trim: str) -> None:
    _long_gun(c, -340)
    fins = rect(-13, -300, 13, -220)
    c.paint(fins | rect(-11, -356, 11, -330), STORM, decor=[(hatch(fins, 9, 0), STEEL)])
    c.paint(rect(10, -212, 62, -188, 9), WOOD)
    c.paint(
        circle(24, -110, 50),
        STORM,
        decor=[(rings(24, -110, 38, 24), STEEL), (circle(24, -110, 9), trim)],
    )


def _cane(c: Canvas, trim: str) -> None:
    _staff(c, -70, trim, BLACK)
    c.paint(circle(0, -88, 27), GOLD, decor=[(spokes(0, -62, 8, 60, 6, -150, -30), OCHRE)])


THINGS = {
    "sword": Thing(lambda c, _: sword(c, (0, 0), (0, -418), width=35)),
    "wand": Thing(lambda c, _: wand(c, (0, _GROUND), (0, -320), width=20)),
    "trident": Thing(_trident),
    "spear": Thing(_spear),
    "glaive": Thing(_glaive),
    "banner": Thing(_banner),
    "hammer": Thing(_hammer),
    "axe": Thing(_axe),
    "katana": Thing(_katana),
    "jian": Thing(_jian),
    "neon-blade": Thing(_neon_blade),
    "pistol": Thing(_pistol, "aimed"),
    "rifle": Thing(_rifle),
    "drum-gun": Thing(_drum_gun),
    "cane": Thing(_cane),
}
