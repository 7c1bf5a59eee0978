"""Things to hold that are not weapons."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    CORAL,
    EMBER,
    FOAM,
    GOLD,
    INK,
    JADE,
    LEAF,
    OCHRE,
    PALE,
    PINE,
    STEEL,
    STORM,
    UMBER,
    WHITE,
    WINE,
    WOOD,
)
from mvm_desktop.kit.land import flame
from mvm_desktop.kit.patterns import hatch, scales, spokes, spots
from mvm_desktop.kit.props import cup, pentacle
from mvm_desktop.kit.shapes import (
    both,
    circle,
    ellipse,
    leaf,
    line,
    lines,
    path,
    poly,
    rect,
    ribbon,
    ring,
    spiral,
    star,
    steps,
    trace,
    wedge,
)
from mvm_desktop.portraits.body.held.thing import Thing
from mvm_desktop.portraits.body.outfits.tailoring import NEON, PINK, pair, seams


def _crystal(c: Canvas, _trim: str) -> None:
    c.glow(0, -100, 96, FOAM)
    for angle, size in ((-26, 0.62), (28, 0.7), (0, 1)):
        with c.at(0, 0, size, angle):
            shard = pair("M0 -204 L32 -156 22 0 0 0")
            facets = [
                (poly((0, -204), (10, -150), (6, 0), (40, 0), (40, -160)), FOAM),
                (trace("M-32 -156 L-12 -148 0 -204 M-12 -148 L-8 0"), WHITE),
            ]
            c.paint(shard, AQUA, decor=facets)


def _flame(c: Canvas, _trim: str) -> None:
    flame(c, 0, -6, 190, glow=False)


def _lyre(c: Canvas, trim: str) -> None:
    c.stroke(lines(line((x * 0.6, -40), (x, -184)) for x in steps(-28, 28, 5)), BONE, 2)
    c.paint(rect(-58, -190, 58, -178, 5), WOOD)
    c.paint(both(ribbon((14, -24, 34), (58, -78, 24), (42, -160, 15), (64, -216, 11))), GOLD)
    c.paint(ellipse(0, -28, 46, 28), WOOD, decor=[(circle(0, -30, 11), trim)])


def _scroll(c: Canvas, trim: str) -> None:
    sheet = path("M0 -176 L70 -168 Q60 -120 74 -62 L0 -68")
    c.paint(
        sheet,
        BONE,
        decor=[(lines(line((26, y), (58, y + 3)) for y in range(-152, -80, 14)), UMBER)],
    )
    c.paint(rect(-6, -204, 6, 92) | circle(0, -204, 12) | circle(0, 92, 12), trim)
    c.paint(rect(-18, -182, 18, 70, 5), BONE)


def _lantern(c: Canvas, trim: str) -> None:
    c.glow(0, 140, 90, AMBER)
    c.stroke(ellipse(0, 30, 22, 40), INK, 6)
    glass = pair("M0 96 L42 96 32 190 0 190")
    c.flat(glass, PALE)
    flame(c, 0, 184, 70, glow=False)
    c.stroke(seams("M22 96 L17 190"), UMBER, 3)
    c.paint(pair("M0 62 L14 64 52 100 0 100 M0 188 L38 188 44 204 0 204"), trim)


def _paper_lantern(c: Canvas, trim: str) -> None:
    c.glow(0, 126, 90, AMBER)
    c.stroke(line((0, 0), (0, 200)), INK, 4)
    globe = ellipse(0, 126, 64, 56)
    c.paint(globe, CORAL, decor=[(ellipse(6, 124, 34, 42), AMBER), (hatch(globe, 13, 0), EMBER)])
    c.paint(
        rect(-26, 64, 26, 78) | rect(-26, 174, 26, 188) | poly((0, 188), (10, 222), (-10, 222)),
        trim,
    )


def _briefcase(c: Canvas, trim: str) -> None:
    c.stroke(rect(-26, 0, 26, 70, 12), INK, 9)
    case = rect(-80, 54, 80, 180, 9)
    c.paint(
        case,
        UMBER,
        decor=[
            (line((-80, 96), (80, 96)), INK),
            (both(rect(38, 84, 56, 108)), trim),
            (case.buffer(-8).boundary, WOOD),
        ],
    )


def _gourd(c: Canvas, trim: str) -> None:
    c.stroke(trace("M0 0 Q-34 60 -14 116 M0 0 Q34 60 14 116"), EMBER, 4)
    c.paint(rect(-8, 46, 8, 70), UMBER)
    c.paint(circle(0, 92, 30) | circle(0, 162, 50), OCHRE, decor=[(star(0, 166, 26, 26, 2), trim)])
    c.paint(rect(-24, 110, 24, 121, 4), EMBER)


def _hologram(c: Canvas, _trim: str) -> None:
    c.fill(poly((-18, -14), (18, -14), (70, -130), (-70, -130)), NEON, 0.25)
    c.fill(circle(0, -140, 66), INK, 0.45)
    c.glow(0, -140, 84, NEON, 0.6)
    for width in (66, 44, 16):
        c.stroke(ellipse(0, -140, width, 66), NEON, 2.4)
    c.stroke(trace("M-66 -140 L66 -140 M-56 -174 L56 -174 M-56 -106 L56 -106"), NEON, 2)
    c.stroke(ellipse(0, -140, 80, 20, -22), PINK, 4)
    c.paint(rect(-34, -20, 34, 2, 7), STORM, decor=[(rect(-22, -14, 22, -9), NEON)])


def _handset(c: Canvas, trim: str) -> None:
    c.paint(rect(12, -230, 20, -140, 3), STEEL)
    c.paint(rect(-34, -156, 34, 44, 10), STORM, decor=[(rect(-34, -66, 34, -58), trim)])
    c.flat(rect(-25, -144, 25, -76, 4), PINE)
    c.stroke(trace("M-22 -108 L-12 -108 -6 -132 4 -88 10 -108 22 -108"), NEON, 3)


def _cocktail(c: Canvas, _trim: str) -> None:
    c.flat(pair("M0 -156 L62 -156 4 -84 4 -16 36 -4 36 0 0 0"), FOAM)
    c.fill(poly((-46, -142), (46, -142), (0, -90)), AMBER)
    c.stroke(line((-6, -108), (40, -186)), INK, 2.5)
    c.flat(circle(6, -128, 10), EMBER)


def _cards(c: Canvas, _trim: str) -> None:
    for angle, colour in ((-20, INK), (0, EMBER), (20, INK)):
        with c.at(0, -8, angle=angle):
            c.paint(
                rect(-32, -140, 32, -6, 6),
                WHITE,
                shade=0.1,
                decor=[(star(0, -86, 24, 16, 2) | star(-21, -124, 9, 6, 2), colour)],
            )


def _rose(c: Canvas, _trim: str) -> None:
    c.paint(ribbon((4, 90, 7), (0, -40, 8), (6, -160, 7)), JADE)
    c.paint(leaf((2, -70), (56, -118), 26) | leaf((2, -92), (-50, -132), 24), JADE)
    c.paint(star(6, -186, 48, 40, 7).buffer(4), EMBER)
    c.paint(circle(6, -188, 31), CORAL, decor=[(spiral(6, -188, 28, 2.4).buffer(1.4), WINE)])


def _fan(c: Canvas, trim: str) -> None:
    c.paint(wedge(0, 10, 100, -116, -64) | rect(-7, 0, 7, 56), WOOD)
    paper = wedge(0, 10, 184, -116, -64) - circle(0, 10, 80)
    ribs = spokes(0, 10, 80, 184, 8, -116, -64)
    c.paint(
        paper,
        BONE,
        decor=[(circle(0, -120, 30), EMBER), (ring(0, 10, 170, 190), trim), (ribs, OCHRE)],
    )


def _tea(c: Canvas, trim: str) -> None:
    for x in (-16, 18):
        c.fill(ribbon((x, -84, 1), (x - 12, -120, 11), (x + 10, -160, 9), (x, -200, 1)), WHITE, 0.7)
    c.paint(
        pair("M0 -72 L58 -72 Q58 -18 24 -10 L26 0 0 0"),
        FOAM,
        decor=[(rect(-60, -54, 60, -42), trim)],
    )
    c.flat(ellipse(0, -72, 58, 10), LEAF)


def _flute(c: Canvas, trim: str) -> None:
    cane = rect(-10, -290, 10, 130, 4)
    c.paint(cane, JADE, decor=[(hatch(cane, 100, 0).buffer(4), trim)])
    c.dots([(0, y) for y in range(-180, -60, 24)], INK, 8)
    c.paint(ribbon((8, -256, 4), (34, -226, 4), (38, -196, 10), (40, -146, 20), caps=False), EMBER)


def _letter(c: Canvas, _trim: str) -> None:
    with c.at(0, -20, angle=-8):
        folds = trace("M-66 -96 L0 -44 66 -96 M-66 0 L-18 -58 M66 0 L18 -58")
        c.paint(rect(-66, -96, 66, 0), BONE, shade=0.15, decor=[(folds, UMBER)])
        c.paint(star(0, -48, 15, 12, 9), EMBER)


def _falcon(c: Canvas, trim: str) -> None:
    c.paint(poly((-18, -70), (-66, 34), (-36, 40), (6, -50)), UMBER)
    c.stroke(trace("M0 -50 L0 -4 M18 -50 L18 -4"), GOLD, 7)
    c.paint(path("M44 -196 Q72 -194 66 -168 Q58 -180 44 -176"), GOLD)
    body = path("M-30 -50 Q-40 -130 -6 -170 C-6 -222 58 -220 52 -170 Q70 -70 14 -38")
    c.paint(
        body,
        BONE,
        decor=[
            (spots(rect(10, -140, 60, -50), 13), UMBER),
            (ellipse(14, -196, 44, 24), UMBER),
            (rect(-20, -162, 70, -154), trim),
        ],
    )
    wing = path("M-4 -160 Q50 -110 -56 -14 Q-56 -120 -4 -160")
    c.paint(wing, WOOD, decor=[(scales(wing, 18), UMBER)])
    c.flat(circle(34, -188, 7), PALE)
    c.dots([(35, -188)], INK, 7)


THINGS = {
    "cup": Thing(lambda c, _: cup(c, 0, -2, 190), "on the palm"),
    "pentacle": Thing(lambda c, _: pentacle(c, 0, -80, 78), "on the palm"),
    "crystal": Thing(_crystal, "on the palm"),
    "flame": Thing(_flame, "on the palm"),
    "lyre": Thing(_lyre, "on the palm"),
    "falcon": Thing(_falcon, "on the palm"),
    "scroll": Thing(_scroll),
    "lantern": Thing(_lantern, "hanging"),
    "paper-lantern": Thing(_paper_lantern, "hanging"),
    "briefcase": Thing(_briefcase, "hanging"),
    "gourd": Thing(_gourd, "hanging"),
    "hologram": Thing(_hologram, "on the palm"),
    "handset": Thing(_handset),
    "cocktail": Thing(_cocktail, "on the palm"),
    "cards": Thing(_cards),
    "rose": Thing(_rose),
    "fan": Thing(_fan),
    "tea": Thing(_tea, "on the palm"),
    "flute": Thing(_flute),
    "letter": Thing(_letter),
}
