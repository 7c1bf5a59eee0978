"""The back of the cards."""

from .kit.canvas import CARD, Canvas
from .kit.colours import GOLD, NIGHT
from .kit.shapes import rect, ring, star

DESCRIPTION = "A gold star in a ring on night blue."


def draw(c: Canvas) -> None:
    c.fill(CARD, NIGHT)
    c.stroke(rect(28, 28, 672, 1172), GOLD, 4)
    c.fill(ring(350, 600, 200, 210) | star(350, 600, 190, 60, 8), GOLD)
