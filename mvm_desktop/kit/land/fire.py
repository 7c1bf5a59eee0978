"""Flames and smoke."""

from ..canvas import Canvas
from ..colours import AMBER, CORAL, WHITE, light
from ..shapes import Knot, curve, leaf, path, ribbon, scale, taper


def flame(
    c: Canvas,
    x: float,
    y: float,
    height: float,
    lean: float = 0,
    *,
    glow: bool = True,
    colours: tuple[str, str, str] = (CORAL, AMBER, WHITE),
) -> None:
    shape = path(
        "M0 0 C-30 0 -34 -30 -24 -52 C-22 -44 -18 -40 -14 -38 C-20 -62 -4 -76 4 -100 C6 "
        "-82 20 -72 18 -50 C22 -54 24 -58 25 -64 C38 -36 32 0 0 0"
    )
    if glow:
        c.glow(x, y - height * 0.4, height * 1.15, colours[1], 0.55)
    with c.at(x, y, height / 100, lean, flip=int(x) % 2 == 1):
        c.fill(shape, colours[0])
        c.fill(scale(shape, -0.72, 0.74), colours[1])
        c.fill(leaf((0, -1), (2, -46), 20, -2), colours[2])


def smoke(c: Canvas, colour: str, *knots: Knot, opacity: float = 0.6) -> None:
    """A plume through (x, y, width) knots."""
    c.fill(ribbon(*knots), colour, opacity)
    c.fill(
        taper(curve(*(k[:2] for k in knots)), max(k[2] for k in knots) * 0.2),
        light(colour),
        opacity,
    )
