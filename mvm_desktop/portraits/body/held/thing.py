"""What every thing in the hand has in common."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from mvm_desktop.kit.canvas import Canvas


class Thing(NamedTuple):
    # Given the trim's colour, it draws in card units with the hand at the origin. To fit every
    # pose it keeps within 80 to each side and 420 above, and what hangs within 225 below.
    draw: Callable[[Canvas, str], None]
    # An aimed thing is drawn pointing to the right.
    carried: Literal["upright", "on the palm", "hanging", "aimed"] = "upright"
