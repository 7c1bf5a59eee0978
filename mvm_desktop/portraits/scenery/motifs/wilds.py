"""Mountains and stones."""

from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import AMBER, AQUA, CORAL, EMBER, FOAM, INK, PALE, PLUM, WHITE, dark
from mvm_desktop.kit.patterns import scatter
from mvm_desktop.kit.shapes import circle, path, poly, ribbon, union

_CONE = path("M-130 0 Q-44 -36 -14 -100 L-5 -97 L4 -100 L14 -98 Q44 -36 130 0")
_SHADED = path("M-130 0 Q-44 -36 -14 -100 L-5 -97 L-12 -66 L-6 -58 L-28 -24 L-20 0")


def snowy_cone(c: Canvas, x: float, y: float, height: float, colour: str, mist: str) -> None:
    cap = path("M-50 -110 L50 -110 L40 -56 L22 -70 L18 -54 L6 -70 L-4 -52 L-14 -70 L-40 -52")
    with c.at(x, y, height / 100):
        c.fill(_CONE, vertical(-70, 0, colour, mist))
        c.fill(_CONE & cap, WHITE)
        c.shade(_SHADED, 0.18)


def volcano(c: Canvas, x: float, y: float, height: float) -> None:
    with c.at(x, y, height / 100):
        c.glow(0, -102, 70, AMBER, 0.9)
        c.fill(path("M-12 -98 L-24 -128 L-8 -114 L0 -146 L8 -114 L26 -132 L12 -98"), AMBER)
        c.fill(path("M-7 -98 L-9 -112 L-3 -107 L0 -124 L4 -107 L11 -114 L7 -98"), PALE)
        c.fill(_CONE, vertical(-100, 0, PLUM, dark(PLUM, 0.7)))
        c.fill(_SHADED, INK, 0.35)
        lava = (
            ribbon((-8, -98, 4), (-16, -72, 2), (-32, -50, 3), (-38, -28, 2), (-66, -8, 0)),
            ribbon((2, -98, 5), (6, -74, 2), (-1, -52, 3), (12, -30, 2), (8, -4, 0)),
            ribbon((10, -98, 3), (19, -74, 2), (26, -52, 3), (48, -32, 2), (62, -8, 0)),
        )
        c.fill(union(lava) & _CONE, vertical(-100, 0, PALE, CORAL, EMBER))
        c.dots(scatter(circle(0, -135, 42), 34, 2), AMBER, 1.1)


def crystal(
    c: Canvas, x: float, y: float, height: float, angle: float = 0, colour: str = AQUA
) -> None:
    with c.at(x, y, height / 100, angle):
        whole = poly((-7, 0), (-12, -80), (0, -100), (12, -80), (7, 0))
        c.fill(whole, vertical(-100, 0, colour, dark(colour, 0.75)))
        lit = poly((2, 0), (3, -77), (0, -100), (12, -80), (7, 0))
        c.fill(lit, vertical(-100, 0, FOAM, colour, dark(colour, 0.5)))
        c.fill(poly((-12, -80), (0, -100), (3, -77)), WHITE, 0.35)
