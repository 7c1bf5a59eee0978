"""Painting legs, feet and shoes."""

from mvm_desktop.kit.canvas import Canvas, Fill
from mvm_desktop.kit.colours import GOLD, INK, UMBER, dark, mix
from mvm_desktop.kit.shapes import (
    Shape,
    arc,
    circle,
    heading,
    line,
    lines,
    move,
    path,
    place,
    rect,
    soften,
    trace,
    union,
    weld,
)

from ..heads import View
from .body import Body, Leg
from .limbs import bone, crease_of, cuff_across, filled


def _foot(view: View) -> tuple[Shape, Shape, Shape, Shape]:
    """A foot with its ankle at the origin: outline, sandal straps, toe lines and sole."""
    if view == "side":
        foot = path(
            "M-10 -20 C-9 -8 -10 2 -15 11 C-21 22 -16 28 -7 28 C4 28 10 24.5 20 25 C30 25.5 36 28 "
            "46 28 L66 28 C75 28 75 20 66 18.5 C58 17.5 54 16 48 13 C34 6 14 -2 11 -20"
        )
        straps = trace("M-14 -9 L16 -11 M18 -3 L2 26 M44 10 L40 27")
        toes = trace("M56 21 Q62 21 65 26 M51 23 Q56 23 58 27 M-5 -3 Q-7 5 1 6")
        return foot, straps, toes, rect(-30, 24.5, 80, 30)
    if view == "back":
        foot = path(
            "M-10 -20 C-10 -10 -14 -4 -12 4 C-10 12 -15 20 -14 29 C-12 39 8 39 13 32 "
            "C20 28 30 24 30 18 C29 12 18 12 13 5 C15 -3 10 -10 10 -20"
        )
        straps = trace("M-14 -2 L15 -2 M16 8 L18 28")
        toes = trace("M-4 -10 Q-2 6 -6 18 M4 -10 Q3 6 9 18 Q13 26 11 31")
        return foot, straps, toes, foot - move(foot, 0, -3.5)
    foot = path(
        "M-10 -20 C-10 -10 -15 -5 -13 3 C-11 10 -15 18 -14 28 C-16 42 -6 46 4 45 C14 46 26 44 "
        "33 39 C37 34 30 28 26 23 C20 15 13 10 14 2 C15 -5 10 -10 10 -20"
    )
    straps = trace("M-14 -4 L15 -5 M-14 26 L3 14 26 22 M3 14 L0 -4")
    toes = trace("M-2 34 L-1 44 M7 35 L9 44 M15 34 L18 43 M22 32 L26 41")
    return foot, straps, toes, foot - move(foot, 0, -3.5)


def paint_leg(c: Canvas, body: Body, i: int) -> None:
    dress, k = body.dress, body.k
    g = (body.girth + k) / 2
    hip, knee, ankle = body.leg_joints(i)
    leg = body.legs[i] or Leg(ankle)
    way = {"left": -1, "right": 1}.get(leg.foot, body.facing * (1 if body.turn else 2 * i - 1))
    head_on = leg.foot == "front" or (leg.foot == "auto" and not body.turn)
    foot, straps, toes, sole = _foot(
        ("back" if body.view == "back" else "front") if head_on else "side"
    )
    foot, straps, toes, sole = (
        place(s, *ankle, g, leg.tilt * way, way < 0) for s in (foot, straps, toes, sole)
    )
    thigh = bone(hip, knee, [58 * g, 70 * g, 58 * g, 42 * g], -2 * g * way)
    shin = bone(knee, ankle, [42 * g, 49 * g, 30 * g, 20 * g], 5 * g * way)
    # The foot's stump of shin would jut out of a bent ankle.
    stump = place(rect(-30, -30, 30, -6), *ankle, g, leg.tilt * way)
    foot = soften(foot - stump, 2 * k)
    limb = filled(weld(thigh | weld(shin | foot, 14 * k), 6 * k))
    colour = dress.hose or body.face.skin
    crease = crease_of(shin, thigh, knee, 34 * g)
    ahead = heading(knee, ankle)
    cap = arc(*knee, 12 * g, ahead - 60 - 20 * way, ahead + 40 - 20 * way)
    decor: list[tuple[Shape, Fill]] = [(crease, INK), (lines([toes, cap]), dark(colour, 0.4))]
    if dress.shoes == "sandals":
        laces = cuff_across(knee, ankle, 0.84, 0.87, 50 * g)
        decor.append((union([straps.buffer(2.4 * k), sole, laces]), mix(UMBER, GOLD, 0.25)))
    c.paint(
        limb,
        body.tone(dark(colour, 0.1) if i and body.turn else colour),
        shade=0.26,
        decor=decor,
    )
    if dress.shoes == "boots":
        boot = weld((shin & cuff_across(knee, ankle, 0.4, 1.1, 80 * g)) | foot, 6 * k).buffer(
            1.5 * k
        )
        c.paint(
            boot,
            UMBER,
            rim=0.3,
            decor=[(cuff_across(knee, ankle, 0.38, 0.48, 80 * g), dress.trim or GOLD)],
        )
    if dress.armour:
        greave = (shin & cuff_across(knee, ankle, 0.05, 0.86, 80 * g)).buffer(2 * k)
        c.paint(greave, dress.armour, rim=0.8, decor=[(line(knee, ankle), dark(dress.armour))])
        c.paint(circle(*knee, 20 * g), dress.armour, rim=0.8)
