"""Drawing the body."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.figures.arms import paint_arm
from mvm_desktop.kit.figures.cloaks import paint_cloak
from mvm_desktop.kit.figures.skirts import paint_skirt
from mvm_desktop.kit.figures.tops import paint_belts, paint_bodice, paint_neckwear
from mvm_desktop.kit.figures.torso import paint_torso
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.body.held import HELD
from mvm_desktop.portraits.body.sitter import HAND, sitter
from mvm_desktop.portraits.layer import Layer


def _cloak(c: Canvas, look: Look) -> None:
    paint_cloak(c, sitter(look))


def _far_arm(c: Canvas, look: Look) -> None:
    paint_arm(c, sitter(look), 1)


def _skin(c: Canvas, look: Look) -> None:
    paint_torso(c, sitter(look))


def _clothes(c: Canvas, look: Look) -> None:
    figure = sitter(look)
    paint_bodice(c, figure, look.cloth)
    paint_skirt(c, figure)
    paint_belts(c, figure)
    paint_neckwear(c, figure)


def _near_arm(c: Canvas, look: Look) -> None:
    paint_arm(c, sitter(look), 0)


def _held(c: Canvas, look: Look) -> None:
    if look.held != "none":
        with c.at(*HAND):
            HELD[look.held].draw(c)


def _holding_hand(c: Canvas, look: Look) -> None:
    if look.held != "none":
        sitter(look).draw_hands(c, 1)


_DRESSED = ("build", "outfit", "cloth", "trim")
_ARM = (*_DRESSED, "skin", "body_marks")

# Behind the hair down the back; between that and the head; in front of the head.
BEHIND = (Layer(_cloak, _DRESSED), Layer(_far_arm, (*_ARM, "held")))
TORSO = (
    Layer(_skin, ("build", "outfit", "skin")),
    Layer(_clothes, _DRESSED),
    Layer(_near_arm, (*_ARM, "pose")),
)
FRONT = (Layer(_held, ("held",)), Layer(_holding_hand, ("build", "skin", "held")))
