"""A figure's pose and proportions, which every painted part is measured from."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np
import shapely

from mvm_desktop.kit.canvas import Fill, vertical
from mvm_desktop.kit.colours import GOLD, dark, light
from mvm_desktop.kit.hands import Gesture
from mvm_desktop.kit.shapes import (
    EMPTY,
    Array,
    Point,
    Shape,
    blob,
    circle,
    heading,
    hull,
    polar,
    poly,
    rect,
    union,
    weld,
)

from ..heads import Face, View
from .dress import Dress
from .limbs import solve_joint, swing

Build = Literal["man", "woman", "slim", "heavy", "child"]
_TORSO = 235
LEVELS = (-16, -4, 10, 36, 72, 108, 150, 200, 240, 268)
# Half-widths at those levels: from the front, then the chest and the back seen from the side.
_MAN = (
    (22, 42, 70, 76, 69, 62, 52, 57, 62, 40),
    (10, 17, 28, 44, 52, 47, 40, 41, 38, 20),
    (28, 37, 46, 53, 52, 45, 36, 43, 50, 36),
)
_WOMAN = (
    (16, 29, 56, 60, 57, 50, 39, 57, 66, 44),
    (7, 12, 20, 34, 55, 41, 30, 35, 36, 20),
    (23, 29, 37, 42, 41, 35, 27, 42, 54, 38),
)
_BELLY = np.array((2, 3, 2, 3, 7, 15, 27, 23, 12, 6))


@dataclass(frozen=True)
class Arm:
    """`to` is where the palm or the middle of the grip goes.

    `angle` is the way the fingers point; for a grip or clasp, the way the held shaft points on
    the thumb's side. `bend` (1 or -1) picks the elbow's side, and `elbow` places it outright.
    """

    to: Point
    hand: Gesture = "rest"
    angle: float | None = None
    elbow: Point | None = None
    bend: int = 0
    flip: bool = False
    behind: bool | None = None


@dataclass(frozen=True)
class Leg:
    """`to` is the ankle, 0.28 heads above the sole. `tilt` points the toes down."""

    to: Point
    knee: Point | None = None
    tilt: float = 0
    foot: Literal["auto", "left", "right", "front"] = "auto"


@dataclass(frozen=True)
class Body:
    """`neck` to `hips` is 2.35 heads, which sets the size; hips to ankle is 3.55, an arm 2.9.

    `arms` and `legs` are (near, far). The near one is on the left of a figure with `facing` 1.
    """

    neck: Point
    hips: Point
    face: Face = field(default_factory=Face)
    dress: Dress = field(default_factory=Dress)
    arms: tuple[Arm | None, Arm | None] = (None, None)
    legs: tuple[Leg | None, Leg | None] = (None, None)
    build: Build = "man"
    view: View = "quarter"
    facing: int = 1
    # The head's own view and facing, and how far it is bowed (degrees; negative looks up).
    look: View | None = None
    look_facing: int = 0
    nod: float = 0
    # Pushes the waist forward (or back, to hunch), and raises the near shoulder.
    arch: float = 0
    shrug: float = 0

    @cached_property
    def k(self) -> float:
        """Card units in a hundredth of a head."""
        return math.dist(self.neck, self.hips) / _TORSO

    def point(self, x: float, y: float) -> Point:
        """Where a point of the torso is on the card."""
        px, py = self._warp(np.array([[x, y]], dtype=float))[0]
        return float(px), float(py)

    def on_torso(self, shape: Shape) -> Shape:
        """Carries a shape drawn on the upright torso into the pose."""
        posed = shapely.transform(shape.segmentize(10), self._warp)
        return posed.buffer(0) if shape.area else posed

    @cached_property
    def head(self) -> tuple[float, float, float, float, bool]:
        """`with c.at(*figure.head):` draws in the head's own space."""
        facing = self.look_facing or self.facing
        lean = swing(heading(self.hips, self.neck) + 90)
        angle = (lean * 0.6 if abs(lean) < 60 else lean) + self.nod * facing
        size = self.k * (1.45 if self.build == "child" else 1.06)
        forward = {"quarter": 6, "side": 13}.get(self.look or self.view, 0) * facing
        pivot = self.point(-4 * self.turn, -38)
        return (
            *polar(
                polar(pivot, (23 if self.build == "child" else 34) * size, angle - 90),
                forward * size,
                angle,
            ),
            size,
            angle,
            facing < 0,
        )

    @property
    def turn(self) -> float:
        return {"quarter": 0.45, "side": 1}.get(self.view, 0)

    @property
    def girth(self) -> float:
        """Card units in one unit of a limb's width."""
        return self.k * {"woman": 0.84, "slim": 0.88, "heavy": 1.14}.get(self.build, 1)

    @property
    def middle(self) -> float:
        return {"quarter": 17, "side": 38}.get(self.view, 0)

    def _warp(self, points: Array) -> Array:
        x, y = points.T
        t = np.clip(y / _TORSO, 0, 1)
        down = (np.array(self.hips) - self.neck) / _TORSO
        across = np.array([down[1], -down[0]]) * self.facing
        y = y + x * self.shrug / 70 * (1 - 1.7 * t)
        x = x + self.arch * np.sin(np.pi * t)
        return np.asarray(self.neck + np.outer(x, across) + np.outer(y, down))

    @cached_property
    def widths(self) -> tuple[Array, Array]:
        front, chest, back = np.array(_WOMAN if self.build == "woman" else _MAN, dtype=float)
        if self.build in ("slim", "child"):
            front, chest, back = front * 0.87, chest * 0.87, back * 0.87
        if self.build in ("heavy", "child"):
            belly = _BELLY * (1 if self.build == "heavy" else 0.4)
            front, chest, back = front + belly, chest + belly, back + belly / 2
        t = self.turn
        return front + (back - front) * t**2, front + (chest - front) * t

    @cached_property
    def upright(self) -> Shape:
        back, chest = self.widths
        return blob(*zip(chest, LEVELS, strict=True), *list(zip(-back, LEVELS, strict=True))[::-1])

    def shoulder(self, i: int) -> Point:
        span = self.widths[i][3] - 8
        x = {"side": (-8, 2), "quarter": (-span + 3, span + 1)}.get(self.view, (-span, span))[i]
        arm = self.arms[i]
        raised = arm is not None and arm.to[1] < self.neck[1] - 90 * self.k
        return self.point(x * 0.92, 22) if raised else self.point(x, 32)

    def _shouldered(self, upright: Shape, radius: float) -> Shape:
        """Poses a torso and runs its slopes out over the joints, so that arms leave no notch."""
        slopes = (self.shoulder_slope(i, upright, radius) for i in (0, 1) if not self.is_behind(i))
        return weld(union([self.on_torso(upright), *slopes]), 8 * self.k)

    def shoulder_slope(self, i: int, upright: Shape, radius: float) -> Shape:
        if self.view == "side":
            return EMPTY
        x = (2 * i - 1) * 120
        blade = upright & poly((0, 0), (x, 0), (x, 84), (0, 84))
        return hull(self.on_torso(blade), circle(*self.shoulder(i), radius))

    @cached_property
    def bare_torso(self) -> Shape:
        return self._shouldered(self.upright & rect(-120, -30, 120, 200), 23 * self.girth)

    @cached_property
    def sleeved_torso(self) -> Shape:
        return self._shouldered(self.upright.buffer(2) & rect(-120, -30, 120, 170), 25 * self.girth)

    def is_behind(self, i: int) -> bool:
        arm = self.arms[i]
        if arm and arm.behind is not None:
            return arm.behind
        return i == 1 and self.turn > 0

    def tone(self, colour: str) -> Fill:
        """One gradient over the whole figure, so that its pieces meet without a seam."""
        top = min(self.neck[1], self.hips[1])
        return vertical(top, top + 620 * self.k, light(colour, 0.05), dark(colour, 0.14))

    def printed(self, shape: Shape) -> list[tuple[Shape, Fill]]:
        dress = self.dress
        if not dress.pattern or shape.is_empty:
            return []
        return [(dress.pattern(shape, 24 * self.k), dress.pattern_colour or dress.trim or GOLD)]

    def leg_joints(self, i: int) -> tuple[Point, Point, Point]:
        k = self.k
        span = (2 * i - 1) * (29 - 25 * self.turn**2)
        hip = self.point(span - 4 * self.turn, 228)
        short = 0.8 if self.build == "child" else 1
        leg = self.legs[i] or Leg(
            (hip[0] + span * 0.15 * k * self.facing, self.hips[1] + 350 * k * short)
        )
        side = -self.facing * (1 if self.turn else 2 * i - 1)
        return (
            hip,
            leg.knee or solve_joint(hip, leg.to, 182 * k * short, 175 * k * short, side),
            leg.to,
        )
