"""What all headwear shares: how it sits on the head, and the room that it leaves for hair."""

from collections.abc import Callable
from dataclasses import dataclass

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.shapes import EMPTY, Shape, move, path, trace
from mvm_desktop.portraits.head.brush import brush, inside, standing_out
from mvm_desktop.portraits.head.skull import SKULL

# Hair spreads out from under a hat's band.
BELOW_BAND = path(
    "M-45 -19 Q-5 -31 36 -26 C42 -12 62 6 66 60 L66 200 L-90 200 L-90 60 C-80 16 -54 2 -45 -19"
)
# Inside a hood or a close helmet there is only the hair on the forehead.
ENCLOSED = path("M-24 -30 Q4 -50 34 -30 L36 20 L-24 30")
DOME = "M-47 -13 C-53 -44 -30 -59 -4 -59 C22 -59 41 -44 38 -21 Q-5 -27 -47 -13"
BROW_LINE = "M-46 -16 Q-5 -29 37 -24"

# Takes the colours of cloth and trim.
Drawing = Callable[[Canvas, str, str], None]


@dataclass(frozen=True)
class Hat:
    draw: Drawing
    # None if it is worn over any hair, as a band is.
    room: Shape | None = BELOW_BAND
    # What shows behind the head.
    behind: Drawing | None = None


def band(width: float, course: str = BROW_LINE) -> Shape:
    return trace(course).buffer(width / 2, cap_style="square").buffer(-1).buffer(1)


def piece(c: Canvas, outline: str | Shape, colour: str, folds: str | Shape = EMPTY) -> None:
    """A solid part, with its folds or seams and the shadow that it casts on the head."""
    shape = path(outline) if isinstance(outline, str) else outline
    c.shade(move(shape, -1, 3) & SKULL, 0.22)
    c.paint(shape, colour, width=2, rim=0.4)
    curves = trace(folds) if isinstance(folds, str) else folds
    brush(c, inside(curves, shape), standing_out(colour), 1.2, 0.8)


def jewel(c: Canvas, shape: Shape, colour: str) -> None:
    c.flat(shape, colour, width=1.4)
    c.fill(shape - move(shape, -1.3, 1.3), c.rim, 0.6)
