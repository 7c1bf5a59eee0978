"""Where a look's trunk, arms and hands are on the card."""

import math
from dataclasses import dataclass

import numpy as np

from mvm_desktop.kit.hands import Gesture, hand
from mvm_desktop.kit.shapes import Array, Point, heading, polar
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.body.builds import BUILDS, Build, Trunk
from mvm_desktop.portraits.body.held import HELD
from mvm_desktop.portraits.body.held.thing import Thing
from mvm_desktop.portraits.body.poses import POSES, Reach
from mvm_desktop.portraits.geometry import PICTURE

# The lengths to which sleeves are cut. A limb lies along x, from its upper joint.
UPPER_LENGTH, FORE_LENGTH = 240, 190
HAND_SIZE = 1.66
# From the elbow to the palm, at its most foreshortened.
_SHORTEST_REACH = 178
# A hand stays in the picture, and what it carries stays below the top and the emblem.
_LOWEST_HAND, _HIGHEST_HAND, _HIGHEST_UNDER_EMBLEM = 1000, 478, 674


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
        placed: Array = offsets + self.start
        return placed


@dataclass(frozen=True)
class Arm:
    near: bool
    behind: bool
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
    margin = 26 + 46 * trunk.build.arms
    x = shoulder[0] + reach.elbow[0]
    x = min(max(x, PICTURE.left + margin), PICTURE.left + PICTURE.width - margin)
    return x, shoulder[1] + reach.elbow[1] * trunk.build.height


def _carrying(thing: Thing, forearm: float, lean: float) -> tuple[Gesture, float, float]:
    """The gesture, the hand's angle and the thing's, for a hand that points to the right."""
    match thing.carried:
        case "on the palm":
            return "cup", max(-16, forearm * 0.25), 0
        case "hanging":
            return "grip", forearm * 0.6, 0
        case "aimed":
            # Held before the chest, it must not point at its owner's chin.
            aim = -8 if lean < -20 else -58
            return "grip", aim, aim
        case "upright":
            return "grip", lean + max(-36, (forearm - lean) * 0.55), lean


def _unfolded(elbow: Point, palm: Point, build: Build, highest: float) -> tuple[Point, Point]:
    """Where there is no room to reach sideways, the forearm points further up or down."""
    reach = _SHORTEST_REACH * build.hands
    palm = palm[0], min(palm[1], _LOWEST_HAND)
    if math.dist(elbow, palm) >= reach:
        return elbow, palm
    drop = math.copysign(math.sqrt(reach**2 - (palm[0] - elbow[0]) ** 2), palm[1] - elbow[1] - 30)
    y = min(max(elbow[1] + drop, highest), _LOWEST_HAND)
    return (elbow[0], y - drop), (palm[0], y)


def arm_of(look: Look, *, near: bool) -> Arm:
    pose, trunk = POSES[look.pose], trunk_of(look)
    build, reach = trunk.build, pose.near if near else pose.far
    carries = near == pose.near_carries
    thing = HELD.get(look.held) if carries else None
    if carries and not thing:
        reach = pose.empty or reach
    shoulder = trunk.point(-122 if near else 120, 15 + 38 * build.arms / build.height)
    elbow = _elbow(shoulder, reach, trunk)
    palm = trunk.point(*reach.hand) if reach.touching else reach.hand
    highest = _HIGHEST_UNDER_EMBLEM if near and thing else _HIGHEST_HAND
    elbow, palm = _unfolded(elbow, palm, build, highest)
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
    return Arm(
        near=near,
        behind=reach.behind,
        upper=Limb(shoulder, elbow, UPPER_LENGTH, (build.arms, build.arms)),
        fore=Limb(elbow, wrist, FORE_LENGTH, (build.arms, build.hands)),
        gesture=gesture,
        palm=palm,
        hand_size=size,
        angle=angle,
        flip=reach.flip,
        thing=thing,
        lean=lean,
    )
