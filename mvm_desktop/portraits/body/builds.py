"""Builds, and fitting what is cut for the tailor's dummy to one of them.

The dummy faces the viewer, with the pit of its neck at the origin. Its shoulders are at y 15,
its chest at 150, its waist at 315 and its hips at 440. The picture ends above 620.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from mvm_desktop.kit.shapes import Array, Point, both, path, spline

DUMMY = both(
    path(
        "M0 -100 L38 -100 L39 -46 C41 -18 70 -10 106 6 C126 16 122 80 115 130"
        " C115 200 98 260 96 315 C98 370 122 410 124 480 L124 680 L0 680"
    )
)
PIT = (329, 545)
_ROWS = (-400, -95, -45, 25, 150, 315, 440, 560, 900)


@dataclass(frozen=True)
class Build:
    # Each as a multiple of the dummy's.
    neck: float = 1
    shoulders: float = 1
    chest: float = 1
    waist: float = 1
    hips: float = 1
    arms: float = 1
    height: float = 1
    # In card units: how far the chest stands out, and the shoulders up.
    bust: float = 0
    hunch: float = 0

    @property
    def hands(self) -> float:
        return float(self.arms**0.48)


BUILDS = {
    "slight": Build(0.8, 0.74, 0.72, 0.76, 0.74, arms=0.72, height=0.88, hunch=-6),
    "slim": Build(0.9, 0.9, 0.84, 0.8, 0.8, arms=0.82, height=1.04),
    "lithe": Build(0.8, 0.82, 0.8, 0.7, 0.92, arms=0.76, bust=17, hunch=-6),
    "average": Build(),
    "curved": Build(0.85, 0.87, 0.92, 0.8, 1.18, arms=0.88, height=0.96, bust=26, hunch=-4),
    "athletic": Build(1.12, 1.18, 1.18, 0.94, 0.96, arms=1.2, hunch=10),
    "full": Build(0.98, 0.98, 1.12, 1.22, 1.42, arms=1.12, height=0.96, bust=28),
    "heavy": Build(1.18, 1.1, 1.26, 1.66, 1.36, arms=1.24, hunch=12),
    "giant": Build(1.36, 1.42, 1.44, 1.34, 1.24, arms=1.48, height=1.16, hunch=46),
}


def _bump(values: Array, middle: float, spread: float) -> Array:
    return np.exp(-(((values - middle) / spread) ** 2))


@lru_cache
def _widths(build: Build) -> Array:
    top = min(build.neck, 1.12)
    trunk = (build.shoulders, build.chest, build.waist, build.hips, build.hips, build.hips)
    return spline(list(zip(_ROWS, (top, top, build.neck, *trunk), strict=True)))


@dataclass(frozen=True)
class Trunk:
    """A build, turned a little to the right and standing in a certain way."""

    build: Build
    # How far the hips swing to the right, and how far the right shoulder drops.
    sway: float
    tilt: float

    def __call__(self, points: Array) -> Array:
        """From the dummy to the card."""
        x, y = points.T
        build, table = self.build, _widths(self.build)
        turned = x + np.interp(y, (-90, 90), (8, 25)) * _bump(x, 0, 85) - 0.07 * np.maximum(x, 0)
        width = np.interp(y, table[:, 0], table[:, 1])
        # Broad people are turned further, which leaves room for the hand that carries.
        width -= np.maximum(width - 1, 0) * np.interp(x, (0, 110), (0, 0.3))
        # A skirt stands out from wide hips no further than from narrow ones.
        flare = (turned - np.clip(turned, -120, 112)) * np.interp(y, (190, 300), (0, 1))
        across = turned * width - flare * np.maximum(width - 0.9, 0)
        across += build.bust * _bump(y, 160, 52) * np.interp(x, (-110, 90), (0, 1))
        across += self.sway * _bump(y, 460, 250) * np.interp(y, (-40, 100), (0, 1))
        down = y * build.height + self.tilt * x / 120 * np.interp(y, (40, 340), (1, -1))
        slope = (1 - _bump(x, 0, 42)) * np.interp(abs(x), (55, 150), (1, 0.35))
        down -= build.hunch * slope * np.interp(y, (0, 320), (1, 0))
        # Hems and belts curve round the body.
        down += np.interp(y, (60, 300), (0, 13)) * _bump(x, 0, 85)
        return np.column_stack([across + PIT[0], down + PIT[1]])

    def loose(self) -> "Trunk":
        """For what hangs from the shoulders, clear of the waist."""
        width = min(self.build.shoulders, 1.25)
        hem = max(width, min(self.build.hips, 1.25))
        build = replace(self.build, chest=width, waist=hem, hips=hem, bust=0)
        return Trunk(build, self.sway * 0.4, self.tilt)

    def point(self, x: float, y: float) -> Point:
        [[across, down]] = self(np.array([[x, y]], dtype=float))
        return float(across), float(down)
