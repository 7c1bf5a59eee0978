"""What is set into the face or worn on it."""

from mvm_desktop.kit.canvas import Canvas, linear
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    SLATE,
    STEEL,
    STORM,
    WHITE,
    dark,
    light,
)
from mvm_desktop.kit.patterns import spokes
from mvm_desktop.kit.shapes import Shape, circle, ellipse, leaf, path, rect, ring, star, trace
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.head.brush import brush
from mvm_desktop.portraits.head.hats import jewel, piece
from mvm_desktop.portraits.head.marks import Marking

CYAN, PINK = "#3fe6f0", "#ff4f9e"
_BLACK = "#1c1830"


def neon(c: Canvas, curves: Shape, colour: str) -> None:
    c.stroke(curves, colour, 4, 0.3)
    c.stroke(curves, colour, 1.6)
    c.stroke(curves, WHITE, 0.5, 0.8)


def _circuits(c: Canvas, _look: Look) -> None:
    neon(c, trace("M-18 8 L-11 15 L-11 26 L-5 32 M-6 10 L-6 18 L-1 23 M30 10 L30 20"), CYAN)
    c.dots([(-5, 32), (-1, 23), (30, 20)], light(CYAN, 0.5), 3)


def _steel_jaw(c: Canvas, _look: Look) -> None:
    piece(
        c,
        "M-22 14 L-10 20 L-2 38 L8 42 L22 42 L30 36 L26 46 C22 53 12 53 4 50.5 "
        "C-8 46 -17 40 -22 31",
        STEEL,
        "M-2 38 L-5 46 M10 42 L10 51 M20 42 L20 51",
    )
    jewel(c, circle(-15, 27, 4.2), SLATE)
    c.dots([(-15, 27)], CYAN, 2.6)


def _jack(c: Canvas, _look: Look) -> None:
    c.flat(trace("M-15 -13 C-30 -22 -52 -6 -46 24 Q-42 44 -52 62").buffer(1.5), PINK, width=1.3)
    jewel(c, circle(-14, -13, 5.4), STEEL)
    c.flat(circle(-14, -13, 2.8), INK)
    c.dots([(-14, -13)], CYAN, 2.2)


def _made_eye(c: Canvas, _look: Look) -> None:
    piece(c, "M-22 -12 L-4 -10 C12 -11 13 12 -1 13 L-17 21 L-15 4", GOLD)
    c.dots([(-17, -8), (-13, 14), (-12, 4)], dark(GOLD, 0.6), 1.6)
    c.flat(circle(-1, 1.5, 8.6), _BLACK)
    c.stroke(spokes(-1, 1.5, 6, 8, 14), GOLD, 0.7)
    jewel(c, circle(-1, 1.5, 5), CORAL)
    c.glow(-1, 1.5, 9, CORAL, 0.5)
    c.dots([(-1, 1.5)], WHITE, 2.8)


def _optic(c: Canvas, _look: Look) -> None:
    piece(
        c, "M-21 -5 L-10 -9 L6 -8 L10 2 L5 11 L-9 12 L-21 4", SLATE, "M-19 -2 L-12 -2 M-19 2 L-12 2"
    )
    c.flat(circle(-1, 1.5, 7), INK)
    neon(c, circle(-1, 1.5, 4.2), "#ff3b47")
    c.dots([(-1, 1.5)], WHITE, 2)


def _eyepatch(c: Canvas, _look: Look) -> None:
    c.stroke(trace("M-24 3 L-2 -3 Q16 -14 31 -26"), _BLACK, 2.2)
    patch = path("M-13 -4 Q-2 -9 9 -6 C11 8 4 13 -2 13 C-10 12 -14 5 -13 -4")
    piece(c, patch, _BLACK)
    c.stroke(patch.buffer(-1.8), SLATE, 0.5)


def _spectacles(c: Canvas, _look: Look) -> None:
    lenses = ellipse(-1, 2, 11, 10) | ellipse(27.5, 2, 8, 10)
    c.fill(lenses, WHITE, 0.16)
    for colour, width in ((INK, 2.2), (GOLD, 1.1)):
        c.stroke(lenses, colour, width)
        c.stroke(trace("M10 0 Q15 -4 19.5 0 M-12 0 L-25 -1"), colour, width)
    brush(c, "M2 -5 Q7 -3 7.5 2", WHITE, 1.2, 0.8)


def _monocle(c: Canvas, _look: Look) -> None:
    c.stroke(trace("M-10 8 C-18 30 -16 56 -24 44"), GOLD, 0.9)
    c.fill(circle(-2, 2, 10), WHITE, 0.22)
    c.flat(ring(-2, 2, 9.4, 11.4), GOLD, width=1.1)


def _shades(c: Canvas, _look: Look) -> None:
    c.stroke(trace("M-25 -2 L-12 -4 L37 -4"), INK, 2.2)
    lenses = path("M-14 -5.5 L12 -5 C12 14 -14 16 -14 -5.5 M18 -5 L38 -5.5 C38 14 19 13 18 -5")
    c.fill(lenses, linear((0, -4), (0, 14), _BLACK, "#6b3a70"))
    c.stroke(lenses, INK, 1.4)
    brush(c, "M-4 7 L4 -4 M1 6 L7 -2 M27 6 L33 -4", WHITE, 1.5, 0.6)


def _data_glasses(c: Canvas, _look: Look) -> None:
    lenses = path("M-15 -5 L12 -5 L10 9 L-12 9 M19 -5 L39 -5 L37 9 L21 9")
    c.fill(lenses, PINK, 0.28)
    c.stroke(lenses, CYAN, 1.1)
    neon(c, trace("M-25 -2 L-15 -5 L39 -5"), CYAN)


def _visor(c: Canvas, _look: Look) -> None:
    piece(c, "M-24 -7 Q10 -12 39 -8 Q42 2 38 11 L22 11 L18 7 L13 12 L-12 12 L-24 6", _BLACK)
    neon(c, trace("M-13 1.5 Q14 -0.5 37 0.5"), PINK)
    jewel(c, rect(-28, -7, -18, 8, 3), STEEL)


def _blindfold(c: Canvas, look: Look) -> None:
    piece(
        c,
        "M-42 -12 Q0 -8 35 -9 Q37 0 35.5 9 Q18 6 6 11 Q-16 10 -40 -2",
        look.cloth,
        "M-30 -5 Q0 2 32 -4 M-16 4 Q0 7 14 4",
    )


def _domino(c: Canvas, look: Look) -> None:
    mask = path(
        "M-24 -14 Q-4 -12 15 -6 Q28 -11 39 -13 Q39 10 28 12 L17 7 Q4 16 -8 13 Q-20 8 -24 -14"
    )
    holes = ellipse(-2, 1, 9.5, 5, 5) | ellipse(26, 1, 6, 4.6, -5)
    c.flat(mask - holes, dark(look.cloth, 0.3))
    c.stroke(mask.buffer(-1.3), look.trim, 0.7)


def _respirator(c: Canvas, _look: Look) -> None:
    c.stroke(trace("M-22 9 L0 22 M-22 31 L0 38"), _BLACK, 3)
    piece(c, ellipse(34, 37, 6, 10), SLATE)
    piece(c, "M18 9 C28 12 35 26 33 40 Q28 55 14 55 Q-4 52 -8 36 Q-4 18 18 9", STORM)
    neon(c, trace("M13 29 L26 29 M13 35 L26 35 M14 41 L24 41"), CYAN)
    piece(c, circle(-4, 37, 10.5), STEEL)
    c.flat(circle(-4, 37, 6.6), _BLACK)
    c.stroke(spokes(-4, 37, 2, 6, 8), STEEL, 0.8)


def _scarf(c: Canvas, look: Look) -> None:
    piece(
        c,
        "M-24 12 Q0 17 19 10 Q28 14 36.5 13 C38 36 28 56 16 74 C0 60 -24 46 -24 12",
        look.cloth,
        "M-18 20 Q6 32 32 22 M-14 34 Q8 48 29 36 M-2 50 Q12 60 22 52",
    )
    c.stroke(trace("M-23 15 Q0 20 19 13 Q28 17 35.5 16"), look.trim, 1.3)


def _demon_mask(c: Canvas, _look: Look) -> None:
    piece(
        c,
        "M-22 10 Q-4 17 10 13 L18 7 Q26 10 28 15 L37 11 C38 30 32 46 27 54 Q14 60 2 54 "
        "C-14 46 -24 34 -22 10",
        EMBER,
        "M8 20 Q-6 22 -9 36 M9 22 Q18 26 27 20 M8 48 Q15 45 23 48",
    )
    c.flat(path("M-3 29 Q15 33 30 28 Q28 43 15 42 Q0 43 -3 29"), INK)
    c.flat(path("M3 31 L26 31 L25 35 L4 35"), GOLD, width=1)
    c.flat(path("M0 39 L-1 24 L6 41 M23 40 L30 23 L28 38"), BONE, width=1.2)


def _nose_ring(c: Canvas, _look: Look) -> None:
    c.flat(ring(10, 23, 2.5, 4.2) - rect(10, 17, 16, 22), GOLD, width=1)


def _piercings(c: Canvas, _look: Look) -> None:
    for x, y in ((-10, -14), (-11, -6.5), (14, 42), (7, 39)):
        jewel(c, circle(x, y, 1.7), STEEL)


def _cigarette(c: Canvas, _look: Look) -> None:
    brush(c, "M43 37 C52 26 40 20 48 8 Q54 0 50 -10", WHITE, 2.6, 0.5)
    c.flat(trace("M21 33 L41 39").buffer(1.5, cap_style="flat"), WHITE, width=1.2)
    c.dots([(41.5, 39.2)], CORAL, 3.2)


def _earring(c: Canvas, _look: Look) -> None:
    jewel(c, circle(-25, 19, 2.2) | leaf((-25, 20), (-25, 41), 8), GOLD)
    c.dots([(-25, 30)], AQUA, 3.4)


def _hoop(c: Canvas, _look: Look) -> None:
    c.flat(ellipse(-25, 29, 8.5, 11) - ellipse(-25, 28, 6.2, 8.8), GOLD, width=1.2)


def _ear_spool(c: Canvas, _look: Look) -> None:
    jewel(c, circle(-25, 19, 6.4), BONE)
    c.flat(star(-25, 19, 4.6, 2.6, 6), AQUA, width=1)


def _fin(c: Canvas, _look: Look) -> None:
    fin = "M-22 2 L-46 -22 Q-42 -8 -55 -4 Q-44 3 -52 14 Q-40 14 -39 26 L-22 18"
    piece(c, fin, AQUA, "M-23 6 L-45 -20 M-23 9 L-53 -4 M-23 12 L-50 14 M-23 15 L-39 25")


# Each in the order of painting.
UNDER_HAIR: dict[str, Marking] = {
    "circuits": _circuits,
    "steel-jaw": _steel_jaw,
    "nose-ring": _nose_ring,
    "piercings": _piercings,
    "domino": _domino,
    "made-eye": _made_eye,
    "optic": _optic,
    "eyepatch": _eyepatch,
    "cigarette": _cigarette,
    "scarf": _scarf,
    "demon-mask": _demon_mask,
    "respirator": _respirator,
    "blindfold": _blindfold,
    "monocle": _monocle,
    "spectacles": _spectacles,
    "data-glasses": _data_glasses,
    "shades": _shades,
    "visor": _visor,
}
OVER_HAIR: dict[str, Marking] = {
    "fin": _fin,
    "jack": _jack,
    "hoop": _hoop,
    "earring": _earring,
    "ear-spool": _ear_spool,
}
