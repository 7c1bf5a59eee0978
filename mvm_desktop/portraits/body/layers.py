"""Drawing the body."""

from functools import partial

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import dark
from mvm_desktop.kit.shapes import both, circle, ellipse, path, rect, trace
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.body import marks
from mvm_desktop.portraits.body.arms import (
    bare_upper_arm,
    paint_forearm,
    paint_hand,
    paint_upper_arm,
)
from mvm_desktop.portraits.body.builds import DUMMY
from mvm_desktop.portraits.body.outfits import outfit_of
from mvm_desktop.portraits.body.pieces import cut, fitted, paint, paint_all
from mvm_desktop.portraits.body.sitter import arm_of, trunk_of
from mvm_desktop.portraits.layer import Layer

_COLLARBONES = both(trace("M9 8 Q36 -4 82 12 M8 -2 Q14 -24 26 -44"))
_MUSCLES = both(trace("M5 140 Q46 176 96 138 M0 60 L0 130 M0 190 L0 280 M10 226 Q26 232 42 224"))
_UNDER_THE_BUST = both(path("M10 176 Q52 216 100 172 Q88 218 52 218 Q22 214 10 176"))
_UNDER_THE_CHIN = ellipse(350, 462, 72, 66)


def _back(c: Canvas, look: Look) -> None:
    paint_all(c, outfit_of(look).behind, trunk_of(look).loose())


def _far_arm(c: Canvas, look: Look) -> None:
    arm = arm_of(look, near=False)
    paint_upper_arm(c, look, arm)
    if arm.behind:
        paint_forearm(c, look, arm)
        paint_hand(c, look, arm)


def _skin(c: Canvas, look: Look) -> None:
    trunk, tone = trunk_of(look), dark(look.skin, 0.35)
    far = arm_of(look, near=False)
    muscles = [] if trunk.build.bust else [(_MUSCLES, tone)]
    bare = cut(
        DUMMY & rect(-200, -200, 200, 400),
        look.skin,
        (_COLLARBONES, tone),
        *muscles,
        *marks.on_the_neck(look),
    )
    paint(c, bare, trunk, joins=bare_upper_arm(look, far) & circle(*far.upper.start, 70))
    c.shade(fitted(DUMMY, trunk) & _UNDER_THE_CHIN, 0.24)


def _clothes(c: Canvas, look: Look) -> None:
    trunk = trunk_of(look)
    paint_all(c, outfit_of(look).pieces, trunk, fitted(DUMMY, trunk))
    if trunk.build.bust:
        c.shade(fitted(_UNDER_THE_BUST, trunk), 0.2)


def _near_upper_arm(c: Canvas, look: Look) -> None:
    paint_upper_arm(c, look, arm_of(look, near=True))


def _over_the_shoulders(c: Canvas, look: Look) -> None:
    trunk = trunk_of(look)
    pieces = (*outfit_of(look).over, *marks.on_the_chest(look))
    paint_all(c, pieces, trunk, fitted(DUMMY, trunk))


def _forearm(c: Canvas, look: Look, *, near: bool) -> None:
    arm = arm_of(look, near=near)
    if not arm.behind:
        paint_forearm(c, look, arm)
        if not arm.thing:
            paint_hand(c, look, arm)


def _held(c: Canvas, look: Look) -> None:
    for near in (False, True):
        arm = arm_of(look, near=near)
        if arm.thing:
            with c.at(*arm.palm, angle=arm.lean, flip=arm.flip):
                arm.thing.draw(c, look.trim)


def _holding_hand(c: Canvas, look: Look) -> None:
    for near in (False, True):
        arm = arm_of(look, near=near)
        if arm.thing:
            paint_hand(c, look, arm)


_STANDING = ("build", "pose")
_DRESSED = (*_STANDING, "outfit", "cloth", "trim")
_ARM = (*_DRESSED, "skin", "body_marks", "held")

# Behind the hair down the back; between that and the head; in front of the head.
BEHIND = (Layer(_back, _DRESSED), Layer(_far_arm, _ARM))
TORSO = (
    Layer(_skin, (*_STANDING, "skin", "body_marks", "held")),
    Layer(_clothes, _DRESSED),
    Layer(_near_upper_arm, _ARM),
    Layer(_over_the_shoulders, (*_DRESSED, "body_marks")),
)
FRONT = (
    *(Layer(partial(_forearm, near=near), _ARM) for near in (False, True)),
    Layer(_held, (*_STANDING, "held", "trim")),
    Layer(_holding_hand, (*_STANDING, "held", "skin", "trim", "body_marks")),
)
