"""Things to hold. Each is drawn upright in card units, with the hand at the origin."""

from collections.abc import Callable
from typing import NamedTuple

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.props import cup, pentacle, sword, wand


class Held(NamedTuple):
    draw: Callable[[Canvas], None]
    # On the open palm, or else in the fist.
    on_palm: bool = False


HELD = {
    "cup": Held(lambda c: cup(c, 0, -14, 190), on_palm=True),
    "pentacle": Held(lambda c: pentacle(c, 0, -104, 82), on_palm=True),
    "sword": Held(lambda c: sword(c, (0, 0), (0, -600))),
    "wand": Held(lambda c: wand(c, (0, 320), (0, -480), width=20)),
}
