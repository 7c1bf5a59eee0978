"""The cloak down the back."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import dark
from mvm_desktop.kit.shapes import polar, rect, soften

from ..cloth import drape
from .body import Body


def paint_cloak(c: Canvas, body: Body) -> None:
    dress, k = body.dress, body.k
    if not dress.cloak:
        return
    drop, wind = 545 * dress.cloak_length * k, dress.wind
    span = 62 - 30 * body.turn
    edges = []
    for sign in (-1, 1):
        top = body.point(sign * span, 6)
        lee = sign * wind < 0
        angle = 90 + body.facing * (
            -sign * (10 if sign < 0 or not body.turn else 3) + wind * (40 if lee else 17)
        )
        ripple = body.facing * (-sign * 9 + wind * 9)
        edges.append(
            [
                top,
                polar(top, drop * 0.3, angle + ripple),
                polar(top, drop * 0.65, angle - wind * 3 * body.facing),
                polar(top, drop, angle + wind * 5 * body.facing),
            ]
        )
    if body.view == "back":
        c.paint(
            soften(body.on_torso(body.upright.buffer(8) & rect(-120, -14, 120, 60)), 6 * k),
            dress.cloak,
        )
    drape(
        c,
        edges[0],
        edges[1],
        dress.cloak if body.view == "back" else dark(dress.cloak, 0.1),
        sag=24 * k,
        trim=dress.trim,
    )
