"""The figure that a look describes: its build and pose, under the card's fixed head."""

from dataclasses import replace
from functools import cached_property

from mvm_desktop.kit.figures import Arm, Build, Figure
from mvm_desktop.kit.heads import Face
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.body.held import HELD
from mvm_desktop.portraits.body.outfits import OUTFITS
from mvm_desktop.portraits.geometry import HEAD_SCALE, HEAD_X, HEAD_Y

NECK, HIPS = (330, 535), (322, 945)
HAND = (578, 800)
BUILDS: dict[str, Build] = {"slim": "slim", "average": "man", "curved": "woman", "heavy": "heavy"}
NEAR_ARMS = {
    "at-ease": Arm((190, 1080)),
    "hand-on-hip": Arm((235, 945), angle=50, elbow=(85, 770)),
}


class Sitter(Figure):
    @cached_property
    def head(self) -> tuple[float, float, float, float, bool]:
        return HEAD_X, HEAD_Y, HEAD_SCALE, 0, False


def _far_arm(look: Look) -> Arm:
    if look.held == "none":
        return Arm((475, 1080))
    if HELD[look.held].on_palm:
        return Arm(HAND, "cup", -5, elbow=(360, 800))
    return Arm(HAND, "grip", -90, elbow=(360, 800))


def sitter(look: Look) -> Sitter:
    dress = OUTFITS[look.outfit](look.cloth, look.trim)
    return Sitter(
        NECK,
        HIPS,
        Face(look.skin),
        replace(dress, length=0.5, bangles="bangles" in look.body_marks),
        (NEAR_ARMS[look.pose], _far_arm(look)),
        build=BUILDS[look.build],
    )
