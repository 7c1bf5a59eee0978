"""Marks in and on the skin, which lie under the eyes, beard and hair."""

from collections.abc import Callable

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import AQUA, BONE, EMBER, FOAM, INK, NIGHT, PALE, ROSE, light, mix
from mvm_desktop.kit.patterns import repeat, scales, scatter
from mvm_desktop.kit.shapes import circle, ellipse, lines, path, spiral, trace
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.head.brush import brightness, brush, crease, inside
from mvm_desktop.portraits.head.skull import EAR, SKULL

Marking = Callable[[Canvas, Look], None]
_FACE = SKULL.buffer(-0.5) - EAR


def _ink(look: Look) -> str:
    return NIGHT if brightness(look.skin) > 0.36 else FOAM


def _wound(c: Canvas, look: Look, course: str) -> None:
    brush(c, course, crease(look.skin), 3.2, 0.8)
    brush(c, course, light(mix(look.skin, ROSE, 0.6), 0.3), 1.8)


def _scar(c: Canvas, look: Look) -> None:
    course = "M2 -24 Q-5 0 -7 27"
    c.stroke(repeat(trace("M0 -2.4 L0 2.4"), trace(course), 7), crease(look.skin), 0.7)
    _wound(c, look, course)


def _claw_marks(c: Canvas, look: Look) -> None:
    _wound(c, look, "M-17 10 Q-12 22 -4 33 M-11 8 Q-6 19 1 28 M-4 8 Q-1 15 5 21")


def _freckles(c: Canvas, look: Look) -> None:
    colour = crease(look.skin) if brightness(look.skin) > 0.25 else light(look.skin, 0.4)
    for seed, size in ((1, 1), (2, 1.5)):
        c.dots(scatter(ellipse(10, 13, 25, 7) & _FACE, 24, seed), colour, size, 0.55)


def _mole(c: Canvas, _look: Look) -> None:
    c.fill(circle(-2, 24, 1.6), INK)


def _patches(c: Canvas, look: Look) -> None:
    pale = path(
        "M-12 -8 C-6 -20 6 -12 8 -4 C14 2 6 8 4 13 C-2 18 -6 10 -12 12 C-18 6 -10 0 -12 -8 "
        "M2 30 C6 22 14 28 22 25 C32 26 30 38 24 42 C22 52 10 48 8 43 C0 42 4 36 2 30 "
        "M18 -28 Q28 -32 30 -20 Q22 -14 18 -28"
    )
    c.fill(pale & _FACE, "#f7e0cd" if brightness(look.skin) < 0.75 else "#b0566a", 0.75)


def _tattoo(c: Canvas, look: Look) -> None:
    whorls = lines(
        [
            spiral(-8, 20, 8.5, 2.2, -120),
            trace(
                "M-12 12.5 C-20 2 -18 -14 -6 -22 M10 41 L10 49 M15 42 L15 50 M20 41 L20 48 "
                "M34 14 Q26 16 29 23"
            ),
        ]
    )
    c.stroke(inside(whorls, _FACE), _ink(look), 1.5, 0.85)


def _dots(c: Canvas, look: Look) -> None:
    c.dots(
        [
            (-12, 10),
            (-7, 12.5),
            (-2, 13),
            (3, 12),
            (26, 12),
            (30, 11.5),
            (15, -14),
            (15, -19),
            (15, -24),
            (15, 43),
            (15, 47.5),
        ],
        BONE if brightness(look.skin) < 0.7 else EMBER,
        2.8,
    )


def _war_paint(c: Canvas, _look: Look) -> None:
    c.fill(
        path("M-24 -7 L40 -7 L40 9 L31 9 L29 22 L27 9 L3 9 L0 26 L-3 9 L-6 9 L-9 22 L-12 9 L-24 9")
        & _FACE,
        EMBER,
        0.88,
    )


def _skull_paint(c: Canvas, _look: Look) -> None:
    c.fill(path("M-16 -34 L40 -34 L40 20 L27 26 L25 46 L2 46 L-1 26 L-18 16") & _FACE, BONE, 0.88)
    c.fill(
        (ellipse(-2, 1, 12, 10) | ellipse(26, 1, 8, 10) | path("M18 10 L24 22 L11 22")) & _FACE,
        NIGHT,
        0.85,
    )
    brush(c, "M5 27 L5 41 M10 26 L10 43 M15 26 L15 44 M20 26 L20 43 M24 27 L24 40", NIGHT, 1.1)


def _third_eye(c: Canvas, look: Look) -> None:
    c.flat(path("M7 -20 Q15 -28 22 -20 Q15 -14 7 -20"), PALE, width=1.4)
    c.flat(circle(15, -20.5, 2.7), look.eye_colour, width=1)
    brush(c, "M15 -25 L15 -31 M10 -24 L7 -29 M20 -24 L22 -29", _ink(look), 1.3)


def _petal(c: Canvas, _look: Look) -> None:
    brush(c, "M15 -14 L15 -27 M14 -14 Q9 -16 8 -22 M16 -14 Q20 -16 21 -22", "#d12f45", 3)


def _scales(c: Canvas, look: Look) -> None:
    patch = (
        path("M-22 -26 Q-4 -26 -12 -8 Q-16 8 0 16 Q-4 34 -14 40 L-24 24 M36 6 Q24 14 30 32 L38 30")
        & _FACE
    )
    c.fill(patch, AQUA, 0.5)
    c.stroke(inside(scales(patch, 5), patch), crease(look.skin), 0.6)


def _gills(c: Canvas, look: Look) -> None:
    slits = "M-20 19 Q-15 25 -7 24 M-18 25 Q-13 31 -5 30 M-14 32 Q-10 37 -3 36"
    brush(c, slits, crease(look.skin), 3.4)
    brush(c, slits, "#e0546a", 1.7)


def _barcode(c: Canvas, look: Look) -> None:
    for x, width in (
        (-13, 1.4),
        (-10.8, 0.6),
        (-9, 0.6),
        (-6.6, 1.7),
        (-4, 0.6),
        (-2, 1.2),
        (0.2, 0.6),
    ):
        c.stroke(trace(f"M{x} 13 L{x} 20"), _ink(look), width)


# In the order of painting.
MARKS: dict[str, Marking] = {
    "patches": _patches,
    "freckles": _freckles,
    "scales": _scales,
    "skull-paint": _skull_paint,
    "war-paint": _war_paint,
    "tattoo": _tattoo,
    "dots": _dots,
    "barcode": _barcode,
    "petal": _petal,
    "third-eye": _third_eye,
    "mole": _mole,
    "gills": _gills,
    "claw-marks": _claw_marks,
    "scar": _scar,
}
