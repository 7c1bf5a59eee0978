"""Painting arms, in their sleeves, and hands."""

import math
from dataclasses import replace

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import dark
from mvm_desktop.kit.hands import hand
from mvm_desktop.kit.shapes import (
    Shape,
    between,
    circle,
    heading,
    hull,
    line,
    lines,
    path,
    place,
    rect,
    ribbon,
    taper,
    trace,
)
from mvm_desktop.model.look import Look
from mvm_desktop.portraits.body import marks
from mvm_desktop.portraits.body.builds import DUMMY
from mvm_desktop.portraits.body.outfits import outfit_of
from mvm_desktop.portraits.body.outfits.tailoring import Sleeve
from mvm_desktop.portraits.body.pieces import Decor, Piece, cut, fitted, paint, paint_all
from mvm_desktop.portraits.body.sitter import Arm, Limb, trunk_of

UPPER = ribbon((0, 0, 76), (50, 0, 80), (100, 0, 73), (150, 0, 71), (240, 0, 56))
FORE = ribbon((0, 0, 56), (48, 0, 61), (130, 0, 43), (190, 0, 35))
_CREASES = path("M236 -4 Q190 6 140 22 Q195 14 236 4 M60 -24 Q120 -8 190 -16 Q120 -16 60 -24")
_FORE_CREASES = path("M24 -22 Q60 0 120 6 Q60 8 24 -14 M70 -22 Q100 -8 140 -10 Q100 -14 70 -22")


def _sleeve(look: Look, arm: Arm) -> Sleeve:
    """It gives way to a mark that it would hide."""
    sleeve = outfit_of(look).sleeve
    if marks.is_made(look, arm):
        return replace(sleeve, length="short" if sleeve.length != "none" else "none", fore=())
    if marks.needs_bare_forearm(look, arm):
        length = "rolled" if sleeve.length == "long" else sleeve.length
        return replace(sleeve, length=length, hang=0, fore=())
    return sleeve


def _on(limb: Limb, *decor: Decor) -> tuple[Decor, ...]:
    return tuple((fitted(mark, limb), tone) for mark, tone in decor)


def _with_shoulder(shape: Shape, look: Look, arm: Arm, ease: float) -> Shape:
    """Runs the top of the arm into the slope of the shoulder."""
    trunk, side = trunk_of(look), -1 if arm.near else 1
    slope = line(trunk.point(side * 98, 3 - ease), trunk.point(side * 96, 70))
    return shape | hull(slope, shape & circle(*arm.upper.start, 62 * trunk.build.arms))


def bare_upper_arm(look: Look, arm: Arm) -> Shape:
    return _with_shoulder(fitted(UPPER, arm.upper), look, arm, 0)


def paint_upper_arm(c: Canvas, look: Look, arm: Arm) -> None:
    sleeve, limb = _sleeve(look, arm), arm.upper
    if sleeve.length in ("none", "short"):
        colour, decor = marks.surface(look, arm, "upper")
        muscle = trace("M62 -34 Q92 -20 108 4 M120 12 Q160 22 196 10"), dark(colour, 0.25)
        shape = bare_upper_arm(look, arm)
        chest = fitted(DUMMY & rect(-200, -50, 200, 92), trunk_of(look))
        joins = None if marks.is_made(look, arm) else chest
        paint(c, Piece(shape, colour, _on(limb, muscle, *decor)), None, joins)
    if sleeve.length != "none":
        pattern: Shape = UPPER.buffer(sleeve.ease)
        cuffs = []
        if sleeve.length == "short":
            pattern = hull(pattern & rect(-99, -99, 128, 99), line((128, -45), (128, 45)))
            cuffs = [(rect(112, -99, 140, 99), sleeve.cuff or dark(sleeve.colour, 0.2))]
        decor = (*sleeve.decor, (_CREASES, dark(sleeve.colour, 0.3)), *cuffs)
        shape = _with_shoulder(fitted(pattern, limb), look, arm, 5)
        paint(c, Piece(shape, sleeve.colour, _on(limb, *decor)), None)
    paint_all(c, (*marks.worn(look, arm, "upper"), *sleeve.upper), limb)


def _hanging_sleeve(sleeve: Sleeve, limb: Limb) -> Piece:
    """A wide sleeve, whose mouth falls towards the ground however the arm is held."""
    mouth = fitted(line((164, -33), (164, 33)), limb).coords
    high, low = sorted(((x, y) for x, y in (mouth[0], mouth[-1])), key=lambda point: point[1])
    downwards = max(0, math.sin(math.radians(heading(limb.start, limb.end))))
    fall = sleeve.hang * 0.85 * (1 - 0.8 * downwards)
    tip = between(low, limb.start, 0.08)[0], low[1] + fall
    x, y = between(limb.start, tip, 0.6)
    elbow = circle(*limb.start, (28 + sleeve.ease) * limb.girths[0])
    shape = hull(elbow, line(high, low, tip), circle(x, y + fall * 0.12, 30))
    folds = lines(
        line(between(limb.start, limb.end, t), between((x, y), tip, t)) for t in (0.2, 0.55)
    )
    is_raised = low[1] - high[1] < 24 * limb.girths[1]
    lip = line(high, low) if is_raised else shape.boundary & hull(line(high, low, tip)).buffer(6)
    return cut(
        shape,
        sleeve.colour,
        *_on(limb, *sleeve.decor),
        (taper(folds, 6), dark(sleeve.colour, 0.3)),
        (lip.buffer(15), sleeve.cuff or dark(sleeve.colour, 0.2)),
    )


def _elbow(look: Look, arm: Arm, ease: float) -> Shape:
    """Where a forearm grows out of the upper arm with no line between."""
    reach = (38 + ease) * arm.upper.girths[0]
    joint = fitted(UPPER.buffer(ease), arm.upper) & circle(*arm.fore.start, reach)
    return joint if arm.near else joint - fitted(DUMMY, trunk_of(look))


def paint_forearm(c: Canvas, look: Look, arm: Arm) -> None:
    sleeve, limb = _sleeve(look, arm), arm.fore
    colour, decor = marks.surface(look, arm, "fore")
    paint(c, Piece(FORE, colour, decor), limb, _elbow(look, arm, 0))
    if sleeve.length == "long" and sleeve.hang:
        paint(c, _hanging_sleeve(sleeve, limb), None, _elbow(look, arm, sleeve.ease))
    elif sleeve.length in ("long", "rolled"):
        end = 174 if sleeve.length == "long" else 44
        shape = FORE.buffer(sleeve.ease) & rect(-99, -99, end, 99)
        piece = cut(shape, sleeve.colour, *sleeve.decor, (_FORE_CREASES, dark(sleeve.colour, 0.3)))
        paint(c, piece, limb, _elbow(look, arm, sleeve.ease))
        cuff = FORE.buffer(sleeve.ease + 2) & rect(end - 20, -99, end, 99)
        paint(c, cut(cuff, sleeve.cuff or sleeve.colour), limb)
    paint_all(c, (*sleeve.fore, *marks.worn(look, arm, "fore")), limb)


def paint_hand(c: Canvas, look: Look, arm: Arm) -> None:
    def placed(shape: Shape) -> Shape:
        angle = arm.angle + 180 if arm.flip else arm.angle
        return place(shape, *arm.fore.end, arm.hand_size, angle, flip=arm.flip)

    if arm.near and "claw-hand" in look.body_marks:
        for shape, colour, _ in marks.claw(look, arm.gesture):
            paint(c, cut(placed(shape), colour), None)
        return
    form, colour = hand(arm.gesture), marks.hand_colour(look, arm)
    shape = placed((form.shape & rect(0, -99, 99, 99)) | circle(0, 0, 10.2))
    wrist = fitted(FORE & rect(150, -99, 300, 99), arm.fore).buffer(0.8)
    paint(c, cut(shape, colour, (placed(form.creases), dark(colour, 0.68))), None, wrist)
