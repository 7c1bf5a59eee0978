"""Drawing the head, in its own space: 100 tall about the origin, turned a little to the right."""

from typing import cast

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import dark
from mvm_desktop.kit.hats import draw_hat
from mvm_desktop.kit.heads import Beard, Eyes, Face, Hair, Hat, Mood, draw_back_hair, draw_head
from mvm_desktop.kit.shapes import taper, trace
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.geometry import HEAD_SCALE, HEAD_X, HEAD_Y
from mvm_desktop.portraits.layer import Layer

JAWS = {"fine": 0, "oval": 0.5, "square": 1}
NOSES = {"snub": -1, "straight": 0, "aquiline": 1}


def _face(look: Look) -> Face:
    return Face(
        skin=look.skin,
        hair=cast(Hair, look.hair),
        hair_colour=look.hair_colour,
        beard=cast(Beard, look.beard),
        mood=cast(Mood, look.mouth),
        eyes=cast(Eyes, look.eyes),
        jaw=JAWS[look.face],
        nose=NOSES[look.nose],
        old=look.age == "old",
        young=look.age == "young",
        iris=look.eye_colour,
        hat=cast(Hat, look.headwear),
        hat_colour=look.trim,
        earring="earring" in look.head_marks,
    )


def _back_hair(c: Canvas, look: Look) -> None:
    with c.at(HEAD_X, HEAD_Y, HEAD_SCALE):
        draw_back_hair(c, _face(look), "quarter")


def _head(c: Canvas, look: Look) -> None:
    with c.at(HEAD_X, HEAD_Y, HEAD_SCALE):
        draw_head(c, _face(look), "quarter")
        if "scar" in look.head_marks:
            c.fill(taper(trace("M-4 6 Q-8 14 -7 24"), 2.2), dark(look.skin, 0.45))


def _headwear(c: Canvas, look: Look) -> None:
    with c.at(HEAD_X, HEAD_Y, HEAD_SCALE):
        draw_hat(c, _face(look), "quarter")


_HAIR = ("hair", "hair_colour", "headwear")
_FEATURES = ("skin", "age", "face", "eyes", "eye_colour", "brows", "nose", "mouth", "beard")

# Behind the torso, and in front of it.
BEHIND = (Layer(_back_hair, (*_HAIR, "trim")),)
FRONT = (Layer(_head, (*_FEATURES, *_HAIR, "head_marks")), Layer(_headwear, ("headwear", "trim")))
