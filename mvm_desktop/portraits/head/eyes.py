"""Eyes and brows. Each is drawn about its centre, with its outer corner to the right."""

from dataclasses import dataclass

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import INK, WHITE, dark, light, mix
from mvm_desktop.kit.shapes import (
    Knot,
    Shape,
    ellipse,
    move,
    parts,
    path,
    poly,
    ribbon,
    scale,
    trace,
)
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.head.brush import brightness, brush, crease
from mvm_desktop.portraits.head.skull import SKULL


@dataclass(frozen=True)
class Eye:
    # Both lids run from the inner corner to the outer. A shut eye has no lower one.
    upper: str
    lower: str = ""
    folds: str = ""
    lash: float = 2.2
    # Solid ink: lashes or kohl.
    liner: str = ""
    iris: float = 4.1
    gaze: tuple[float, float] = (-0.6, -0.5)
    socket: float = 0.2


_FOLD = "M-8 -3 Q0 -10 10 -3"
_OPEN = Eye("M-9 1.5 C-5 -5 4 -5.5 9.5 0", "M-9 1.5 C-3 4.5 5 4.5 9.5 0", _FOLD)
_SHUT = Eye("M-9 0.5 C-4 5 5 4.5 11 -0.5", folds="M-8 -3 Q0 -7 9 -3", lash=2.4)
_ALMOND = ("M-9 2.5 C-5 -4.5 4 -5.5 10 -2", "M-9 2.5 C-2 4.5 7 4 10 -2")
EYES = {
    "open": _OPEN,
    "wide": Eye(
        "M-8.5 1.5 C-7 -8 6 -8.5 9 0.5",
        "M-8.5 1.5 C-5 6.8 6 6.8 9 0.5",
        "M-8 -5 Q0 -12 9 -5",
        lash=1.9,
        iris=4.5,
        socket=0.1,
    ),
    "almond": Eye(*_ALMOND, _FOLD, 2.8, "M5 -4.5 L14 -5.5 L9.5 -0.5"),
    "tapered": Eye(
        "M-9.5 2.5 C-6 -3.2 3 -3.8 11 -1.8",
        "M-9.5 2.5 C-3 3.2 6 3.4 11 -1.8",
        lash=2.6,
        socket=0.04,
    ),
    "hooded": Eye(
        "M-9 1 C-4 -2 4 -2 10 1",
        "M-9 1 C-3 4.8 5 4.8 10 1",
        "M-9 -1 C-5 -8 6 -8 11 -1",
        lash=2.6,
        gaze=(-0.6, 0),
        socket=0.42,
    ),
    "narrow": Eye(
        "M-8.5 1.8 C-4 -1.6 4 -2.6 9 -1",
        "M-8.5 1.8 C-3 2.6 5 2.6 9 -1",
        "M-10 -1 Q0 -6 11 -3.5 M-6 5 Q1 6 8 3",
        iris=3.3,
        socket=0.3,
    ),
    "deep": Eye(
        "M-7 1 C-4 -3.8 3 -4 7.5 0.5",
        "M-7 1 C-3 3.5 4 3.5 7.5 0.5",
        "M-9 0 Q-6 -7 10 -3 M-8 3 Q-4 8 4 7",
        lash=1.8,
        iris=3.1,
        socket=0.6,
    ),
    "weary": Eye(
        "M-8.5 0 C-5 -5 4 -3.5 10 3",
        "M-8.5 0 C-4 4.5 5 5.5 10 3",
        "M-8 -4 Q0 -9 11 0 M-7 4 Q0 10.5 9 6",
        socket=0.36,
        gaze=(-0.4, -0.8),
    ),
    "lashes": Eye(
        "M-9 2 C-6 -6.5 5 -7 9.5 -0.5",
        "M-9 2 C-4 5.5 6 5.5 9.5 -0.5",
        "M-8 -4 Q0 -11 9 -5",
        3,
        "M1 -5 L6 -9 L5 -5 L10.5 -7.5 L8 -3.5 L14 -4.5 L9 0.5",
        4.7,
    ),
    "kohl": Eye(
        *_ALMOND,
        "M-9 -2 Q0 -11 14 -6",
        3.4,
        "M-11.5 4 C-5 -6 4 -6 10 -3.5 L18 -3.5 L18 -1.5 L11 0 C6 6 -3 5.5 -11.5 4",
        socket=0.4,
    ),
    "sidelong": Eye(
        "M-9 1.5 C-5 -3.4 4 -3.8 10 -0.5", "M-9 1.5 C-3 4 5 4 10 -0.5", _FOLD, 2.6, gaze=(-4, -0.3)
    ),
    "merry": Eye(
        "M-9 2.5 C-5 -5 5 -5 10 1.5",
        "M-9 2.5 C-3 1 5 0.8 10 1.5",
        "M-7 5 Q1 2.5 9 5 M11 1 L15 -1 M11 3 L15 4.5",
        socket=0.1,
    ),
    "down": Eye(
        "M-9 1 C-4 0.5 4 0.5 10.5 0", "M-9 1 C-3 5 5 5 10 0", "M-8 -2 Q0 -8 9 -2", gaze=(0, 2)
    ),
    "closed": _SHUT,
    "serpent": Eye(
        "M-9 3.5 C-5 -4 4 -6.5 10 -3.5", "M-9 3.5 C-1 5.5 8 4 10 -3.5", lash=2.6, iris=9, socket=0.4
    ),
    "glowing": Eye(*_ALMOND, _FOLD, socket=0.55),
}
# (x, y, width) from the inner end. The second, where there is one, is the far brow.
_LEVEL = ((-10, -9, 2.9), (3, -11, 2.9), (13, -8, 0.4))
BROWS: dict[str, tuple[tuple[Knot, ...], ...]] = {
    "level": (_LEVEL,),
    "arched": (((-9, -10, 2.2), (0, -14, 2.4), (6, -15, 2.2), (13, -9, 0.2)),),
    "thick": (((-9, -8.5, 5), (3, -10.5, 5.6), (9, -10, 4.4), (14, -7, 0.6)),),
    "thin": (((-9, -11, 0.7), (1, -15, 1.3), (13, -9, 0.3)),),
    "fierce": (((-11, -5, 3), (-2, -9.5, 4.4), (7, -13, 3.8), (14, -11, 0.3)),),
    "worried": (((-10, -15, 2.8), (-2, -12, 3.2), (6, -10, 2.4), (13, -6, 0.3)),),
    "raised": (
        ((-9, -11, 2.8), (0, -17, 3.2), (6, -17.5, 2.8), (13, -11, 0.3)),
        ((-10, -6.5, 3), (3, -9, 3), (13, -8, 0.4)),
    ),
    "joined": (((-17, -7, 1.6), (-9, -8.5, 4), (3, -11.5, 4.2), (13, -7.5, 0.5)),),
    "sword": (((-10, -7.5, 3.6), (2, -11, 3), (17, -17, 0.1)),),
    "bushy": (((-9, -8, 4.5), (0, -11, 6), (9, -10, 5), (16, -4, 0.4)),),
    "court": (((-6, -19, 3), (-2, -20.5, 5.4), (2, -21, 3.6)),),
}
_BRISTLES = "M-9 -8 L-6 -16 M-4 -9 L1 -18 M1 -10 L8 -17 M5 -10 L15 -14 M8 -9 L18 -8"
# The near eye and the far: where each is, and how it is turned and foreshortened.
_SIDES = ((-2, -1.0), (25.3, 0.68))


def _eye(c: Canvas, look: Look, x: float, across: float) -> None:
    eye, line = EYES[look.eyes], crease(look.skin)
    size = {"young": 1.14, "old": 0.94}.get(look.age, 1.03)

    def put(shape: Shape) -> Shape:
        return move(scale(shape, across * size, size * 1.04), x, 1.5)

    c.fill(put(path("M-10 2 C-12 -9 2 -12 11 -5 L10 1 Q0 5 -10 2")), line, eye.socket)
    brush(c, put(trace(eye.folds)), line, 0.95, 0.85)
    c.fill(put(path(eye.liner)), INK)
    if eye.lower:
        white = put(poly(*_corners(eye.upper), *_corners(eye.lower)[::-1]))
        narrowing = 1 if across < 0 else 0.82
        at, iris = (x + eye.gaze[0] * abs(across), 1.5 + eye.gaze[1]), eye.iris * size
        if look.eyes == "glowing":
            c.glow(x, 1, 13 * narrowing, light(look.eye_colour, 0.3), 0.9)
            c.fill(white, light(look.eye_colour, 0.75))
        else:
            c.fill(white, mix(WHITE, look.skin, 0.1))
            disc = ellipse(*at, iris * narrowing, iris) & white
            c.fill(disc, dark(look.eye_colour, 0.5))
            c.fill(
                ellipse(at[0], at[1] + 0.4, (iris - 0.7) * narrowing, iris - 0.9) & white,
                light(look.eye_colour, 0.1),
            )
            pupil = (1, 4.6) if look.eyes == "serpent" else (iris * 0.46, iris * 0.48)
            c.fill(ellipse(*at, pupil[0] * narrowing, pupil[1]) & white, INK)
            c.fill(white - move(white, 0, 1.8), INK, 0.22)
            c.fill(ellipse(at[0] + 1.5, at[1] - 0.7, 0.95, 0.95) & white, WHITE)
        brush(c, put(trace(eye.lower)), line, 0.9)
    brush(c, put(trace(eye.upper)), INK, eye.lash)


def _corners(lid: str) -> list[Knot]:
    return [point for curve in parts(trace(lid)) for point in curve.coords]


def draw_eyes(c: Canvas, look: Look) -> None:
    with c.clip(SKULL.buffer(1)):
        for x, across in _SIDES:
            _eye(c, look, x, across)


def draw_brows(c: Canvas, look: Look) -> None:
    colour = (
        mix(look.hair_colour, "#e8e6ee", 0.6) if look.age == "old" else dark(look.hair_colour, 0.35)
    )
    faint = abs(brightness(colour) - brightness(look.skin)) < 0.14
    for (x, across), side in zip(_SIDES, (0, -1), strict=True):
        brow = ribbon(*BROWS[look.brows][side])
        if look.brows == "bushy":
            brow |= trace(_BRISTLES).buffer(1.2).buffer(-0.5) & brow.buffer(2.5)
        brow = move(scale(brow, across, 1), x, 0.5) & SKULL.buffer(1)
        c.fill(brow, colour)
        if faint:
            c.stroke(brow, crease(look.skin), 0.6)
