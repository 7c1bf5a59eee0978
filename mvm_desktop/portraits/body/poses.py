"""Ways to stand. In each, one arm is free and the other carries whatever is held."""

from dataclasses import dataclass

from mvm_desktop.kit.hands import Gesture
from mvm_desktop.kit.shapes import Point


@dataclass(frozen=True)
class Reach:
    # From the shoulder.
    elbow: Point
    # The palm: on the card, or on the dummy if it is `touching` the body.
    hand: Point
    gesture: Gesture = "rest"
    # Of the hand, from the line of the forearm.
    bend: float = 0
    # Whether the thumb is on the other side.
    flip: bool = False
    touching: bool = False
    # Whether the forearm and hand pass behind the body.
    behind: bool = False


@dataclass(frozen=True)
class Pose:
    # The near arm is on the left of the card.
    near: Reach
    far: Reach
    # As in `Trunk`.
    sway: float = 0
    tilt: float = 0
    near_carries: bool = False
    # Of a thing with a shaft, clockwise.
    lean: float = 0
    # What the carrying arm does with nothing to carry, if not the same.
    empty: Reach | None = None


_NEAR_HIP = Reach((-112, 178), (-90, 378), bend=-4, touching=True)
_FAR_HIP = Reach((116, 170), (104, 352), "fist", bend=12, flip=True, touching=True)
_FAR_DOWN = Reach((40, 210), (140, 455), flip=True, bend=8, touching=True, behind=True)
_FAR_LOW = Reach((2, 240), (580, 800), "cup", bend=-8)
_FAR_MIDDLE = Reach((18, 232), (578, 730), "open", bend=8)
_FAR_HIGH = Reach((48, 212), (578, 650), "open", bend=-8)

_PONDERING = Reach((14, 200), (548, 600), "pinch", bend=16)

POSES = {
    "at-ease": Pose(
        Reach((-42, 208), (-116, 452), bend=-4, touching=True),
        _FAR_LOW,
        sway=-14,
        tilt=-7,
        empty=_FAR_DOWN,
    ),
    "hand-on-hip": Pose(_NEAR_HIP, _FAR_MIDDLE, sway=-26, tilt=-15, empty=_FAR_HIP),
    "oath": Pose(
        Reach((-36, 222), (8, 150), "flat", bend=-10, touching=True),
        _FAR_LOW,
        sway=14,
        tilt=3,
        empty=_FAR_DOWN,
    ),
    "greeting": Pose(
        Reach((-48, 195), (124, 560), "open", bend=4, flip=True),
        _FAR_LOW,
        sway=24,
        tilt=13,
        empty=_FAR_DOWN,
    ),
    "triumph": Pose(
        _NEAR_HIP, Reach((100, 158), (582, 478), "fist", bend=-12), sway=30, tilt=-19, lean=-3
    ),
    "shouldered": Pose(
        Reach((-70, 236), (332, 796), "fist"),
        _FAR_HIP,
        sway=30,
        tilt=13,
        near_carries=True,
        lean=-27,
    ),
    "on-guard": Pose(
        Reach((-40, 222), (312, 708), "fist", bend=-6),
        Reach((40, 220), (570, 700), "fist", bend=-10),
        sway=-48,
        tilt=14,
        lean=2,
    ),
    "thinking": Pose(
        Reach((36, 226), (362, 540), "clasp", bend=-6), _FAR_LOW, sway=-22, tilt=9, empty=_FAR_HIP
    ),
    "presenting": Pose(
        Reach((16, 232), (118, 712), "open", flip=True),
        _FAR_HIP,
        sway=26,
        tilt=10,
        near_carries=True,
    ),
    "blessing": Pose(Reach((-48, 228), (268, 668), "flat", bend=-26), _FAR_HIGH, sway=10, tilt=-4),
    "aloof": Pose(
        Reach((-26, 226), (70, 250), "clasp", bend=-8, touching=True),
        _FAR_HIGH,
        sway=34,
        tilt=12,
        empty=_PONDERING,
    ),
}
