"""Emblems. Each is drawn within 50 of the origin."""

from collections.abc import Callable

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.props import wheel
from mvm_desktop.kit.sky import faceted_star, moon

EMBLEMS: dict[str, Callable[[Canvas], None]] = {
    "star": lambda c: faceted_star(c, 0, 0, 48),
    "moon": lambda c: moon(c, 0, 0, 40, 0.6),
    "wheel": lambda c: wheel(c, 0, 0, 44),
}
