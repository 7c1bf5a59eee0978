"""What the portraits share. A bust is drawn in the space of its head, which is 100 tall."""

from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import FOAM, WHITE, dark
from mvm_desktop.kit.patterns import scatter
from mvm_desktop.kit.shapes import (
    Knot,
    Shape,
    along,
    circle,
    curve,
    ellipse,
    lines,
    move,
    path,
    rect,
    ribbon,
    scale,
    steps,
    taper,
    trace,
    weld,
)

from ..people.hats import draw_hat
from ..people.heads import Face, View, draw_head

SQUARE = rect(-10, -10, 522, 522)
# What a card's taller window shows: all of the sky above the square, or some of what is below.
ABOVE, GROUND = rect(-10, -330, 522, -10), rect(-10, -330, 522, 700)
SHOULDERS = path(
    "M-22 52 C-34 68 -70 68 -84 88 C-94 104 -96 130 -96 170 L84 170 C84 130 82 104 72 90"
    " C60 72 28 70 16 54"
)


def backdrop(c: Canvas, *colours: str) -> None:
    c.fill(GROUND, vertical(0, 512, *colours))


def neck(c: Canvas, skin: str, width: float = 32, broad: float = 1) -> None:
    """A bare neck and shoulders, with the shadow of the jaw."""
    column = rect(-4 - width / 2, 10, -4 + width / 2, 80)
    body = weld(column | move(scale(SHOULDERS, broad, 1), 0, 7), 14)
    c.paint(body, skin, depth=7, shade=0.2)
    c.shade(ellipse(4, 36, 34, 25) & body, 0.28)
    c.fill(taper(trace("M-34 80 Q-18 78 -5 85 M5 85 Q16 78 30 80"), 1.6), dark(skin, 0.4))


def head(c: Canvas, face: Face, view: View = "quarter") -> None:
    draw_head(c, face, view)
    draw_hat(c, face, view)


def locks(c: Canvas, colour: str, sheen: str, *strands: tuple[Knot, ...]) -> None:
    """Overlapping locks of hair, each through (x, y, width) knots."""
    for knots in strands:
        combed = lines(curve(*((x + d * w, y + d * w) for x, y, w in knots)) for d in (-0.14, 0.1))
        c.paint(ribbon(*knots), colour, shade=0.2, rim=0.35, decor=[(combed, sheen)])


def beads(c: Canvas, string: Shape, count: int, radius: float, *colours: str) -> None:
    for i, t in enumerate(steps(0, 1, count)):
        c.paint(circle(*along(string, t), radius), colours[i % len(colours)], width=1.3)


def bubbles(c: Canvas, area: Shape, count: int) -> None:
    for i, (x, y) in enumerate(scatter(area, count)):
        radius = 4 + i % 4 * 2.5
        c.stroke(circle(x, y, radius), FOAM, 1.8, 0.6)
        c.dots([(x - radius * 0.3, y - radius * 0.3)], WHITE, radius * 0.5, 0.8)
