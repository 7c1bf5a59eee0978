"""Where an arm's elbow, wrist and hand go."""

import math
import warnings
from dataclasses import dataclass

import shapely

from mvm_desktop.kit.hands import hand
from mvm_desktop.kit.shapes import Point, Shape, between, heading, place, polar, scale, steps

from .body import Arm, Body
from .limbs import solve_joint, swing


@dataclass(frozen=True)
class ArmPose:
    shoulder: Point
    elbow: Point
    wrist: Point
    hand: Shape
    creases: Shape
    # Degrees between the hand and the forearm.
    bend: float


def _arm_unit(body: Body) -> float:
    """Card units in one unit of an arm's length."""
    return body.k * (0.9 if body.build == "child" else 1)


def arm_pose(body: Body, i: int) -> ArmPose:
    k, shoulder = _arm_unit(body), body.shoulder(i)
    outward = (2 * i - 1) * body.facing
    arm = body.arms[i] or Arm(polar(shoulder, 280 * k, 90 - outward * 5))
    form, size = hand(arm.hand), k * (0.92 if body.build == "woman" else 1.03)

    def elbow_for(end: Point, forearm: float) -> Point:
        if arm.elbow:
            return arm.elbow
        options = [
            solve_joint(shoulder, end, 135 * k, forearm * k, s)
            for s in ([arm.bend] if arm.bend else [1, -1])
        ]
        away = -body.facing if body.view == "side" else outward * (1 - i * body.turn * 2.5)
        elbow = max(options, key=lambda p: p[1] + p[0] * away * 0.7)
        if arm.bend or body.view == "side":
            return elbow
        # A hand held close comes towards the viewer, so the elbow stays by the ribs.
        slack = 1 - math.dist(shoulder, end) / ((135 + forearm) * k)
        ribs = body.point((2 * i - 1) * 84, 158)
        for pull in steps(max(0, min(0.6, slack * 1.5 - 0.2)), 0, 7):
            tucked = between(elbow, ribs, pull)
            if math.dist(tucked, end) > (forearm - 20) * k:
                return tucked
        return elbow

    angle = reach = heading(elbow_for(arm.to, 155), arm.to)
    up = math.cos(math.radians(angle if arm.angle is None else arm.angle))
    thumb = (
        (1 if up > 0 else -1)
        if abs(up) > 0.45
        else round(math.copysign(1, -outward * math.sin(math.radians(angle))))
    )
    if arm.angle is not None and arm.hand in ("grip", "clasp"):
        thumb = 1 if swing(reach - arm.angle) > 0 else -1
        square = arm.angle + 90 * thumb
        angle = square + max(-32, min(32, swing(reach - square) * 0.7))
    elif arm.angle is not None:
        angle = arm.angle
    thumb *= -1 if arm.flip else 1
    offset = place(
        shapely.Point(form.anchor[0], form.anchor[1] * thumb), 0, 0, size, angle
    ).centroid
    wrist = arm.to[0] - offset.x, arm.to[1] - offset.y
    shape, creases = (
        place(scale(s, 1, thumb), *wrist, size, angle) for s in (form.shape, form.creases)
    )
    elbow = elbow_for(wrist, 118)
    return ArmPose(shoulder, elbow, wrist, shape, creases, swing(angle - heading(elbow, wrist)))


def check_arm(body: Body, i: int) -> None:
    """Warns of an arm that will look broken."""
    pose, arm = arm_pose(body, i), body.arms[i]
    if arm is None:
        return
    bones = {
        "upper arm": math.dist(pose.shoulder, pose.elbow) / (135 * _arm_unit(body)),
        "forearm": math.dist(pose.elbow, pose.wrist) / (118 * _arm_unit(body)),
    }
    faults = [
        f"its {bone} at {share:.0%} of the natural length"
        for bone, share in bones.items()
        if not 0.65 < share < 1.25
    ]
    if abs(pose.bend) > 60:
        faults.append(f"its wrist bent by {abs(pose.bend):.0f} degrees")
    if faults:
        x, y = arm.to
        warnings.warn(f"the arm to {x:.0f}, {y:.0f} has {' and '.join(faults)}", stacklevel=2)
