"""A sheet of the picture that is drawn, and cached, by itself."""

from collections.abc import Callable
from dataclasses import dataclass

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.model.look import Look


@dataclass(frozen=True)
class Layer:
    draw: Callable[[Canvas, Look], None]
    # All that `draw` may read. The fewer they are, the less a change has to redraw.
    fields: tuple[str, ...]

    def share_of(self, look: Look) -> Look:
        """Other fields are left at their defaults, so that a cached layer is never stale."""
        return Look().suggest({field: look.value(field) for field in self.fields})
