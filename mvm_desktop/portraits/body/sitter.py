"""Where a look's trunk, arms and hands are on the card."""

import math
from dataclasses import dataclass

import numpy as np

from mvm_desktop.kit.hands import Gesture, hand
from mvm_desktop.kit.shapes import Array, Point, heading, polar
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.body.builds import BUILDS, Trunk
from mvm_desktop.portraits.body.held import HELD
from mvm_desktop.portraits.body.held.thing import Thing
from mvm_desktop.portraits.body.poses import POSES, Reach
from mvm_desktop.portraits.geometry import PICTURE

# The lengths to which sleeves are cut. A limb lies along x, from its upper joint.
UPPER_LENGTH, FORE_LENGTH = 240, 190
HAND_SIZE = 1.72


@dataclass(frozen=True)
class Limb:
    start: Point
    end: Point
    cut_length: float
    girths: tuple[float, float]

    def __call__(self, points: Array) -> Array:
        """From a sleeve's pattern to the card."""
        x, y = points.T
        length, ends = math.dist(self.start, self.end), (0, self.cut_length)
        girth = np.interp(x, ends, self.girths)
        along = np.interp(x, ends, (0, length)) + (x - np.clip(x, *ends)) * girth
        cos, sin = polar((0, 0), 1, heading(self.start, self.end))
        offsets = np.column_stack([along * cos - y * girth * sin, along * sin + y * girth * cos])
        return offsets + np.array(self.start, dtype=float)


@dataclass(frozen=True)
class Arm:
    near: bool
    upper: Limb
    fore: Limb
    gesture: Gesture
    palm: Point
    hand_size: float
    # Of the fingers, and whether the hand is mirrored across them.
    angle: float
    flip: bool
    # What it holds, and how that is turned.
    thing: Thing | None
    lean: float


def trunk_of(look: Look) -> Trunk:
    pose = POSES[look.pose]
    return Trunk(BUILDS[look.build], pose.sway, pose.tilt)


def _elbow(shoulder: Point, reach: Reach, trunk: Trunk) -> Point:
    """Broad people tuck their elbows in, to stay in the picture."""
    margin = 22 + 44 * trunk.build.arms
    x = shoulder[0] + reach.elbow[0]
    x = min(max(x, PICTURE.left + margin), PICTURE.left + PICTURE.width - margin)
    return x, shoulder[1] + reach.elbow[1] * trunk.build.height


def _carrying(thing: Thing, forearm: float, lean: float) -> tuple[Gesture, float, float]:
    """The gesture, the hand's angle and the thing's, for a hand that points to the right."""
    match thing.carried:
        case "on the palm":
            return "cup", -6, 0
        case "hanging":
            return "grip", forearm * 0.6, 0
        case "aimed":
            return "grip", -58, -58
        case "upright":
            return "grip", lean + max(-34, (forearm - lean) * 0.4), lean


def arm_of(look: Look, *, near: bool) -> Arm:
    pose, trunk = POSES[look.pose], trunk_of(look)
    build, reach = trunk.build, pose.near if near else pose.far
    carries = near == pose.near_carries
    thing = HELD.get(look.held) if carries else None
    if carries and not thing:
        reach = pose.empty or reach
    shoulder = trunk.point(-124 if near else 120, 54)
    elbow = _elbow(shoulder, reach, trunk)
    palm = trunk.point(*reach.hand) if reach.touching else reach.hand
    gesture, angle, lean = reach.gesture, heading(elbow, palm) + reach.bend, 0.0
    if thing:
        side = -1 if reach.flip else 1
        forearm = heading((0, elbow[1]), (abs(palm[0] - elbow[0]), palm[1]))
        gesture, angle, lean = _carrying(thing, forearm, pose.lean)
        angle, lean = 180 - angle if reach.flip else angle, lean * side
    size = HAND_SIZE * build.hands
    along, across = hand(gesture).anchor
    wrist = polar(palm, -along * size, angle)
    wrist = polar(wrist, across * size, angle + (90 if reach.flip else -90))
    upper = Limb(shoulder, elbow, UPPER_LENGTH, (build.arms, build.arms))
    fore = Limb(elbow, wrist, FORE_LENGTH, (build.arms, build.hands))
    return Arm(near, upper, fore, gesture, palm, size, angle, reach.flip, thing, lean)
