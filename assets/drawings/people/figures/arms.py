"""Painting arms, sleeves and hands."""

import math

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import BONE, GOLD, INK, dark
from mvm_desktop.kit.shapes import (
    EMPTY,
    Shape,
    arc,
    between,
    circle,
    curve,
    ellipse,
    heading,
    hull,
    line,
    lines,
    move,
    polar,
    soften,
    taper,
    weld,
)

from .body import Body
from .limbs import bone, crease_of, cuff_across, filled
from .reach import ArmPose, arm_pose, check_arm
from .tops import neckwear, top_shape


def paint_arm(c: Canvas, body: Body, i: int) -> None:
    check_arm(body, i)
    pose, dress, g, k = arm_pose(body, i), body.dress, body.girth, body.k
    s, e, w = pose.shoulder, pose.elbow, pose.wrist
    upper = bone(s, e, [46 * g, 46 * g, 37 * g, 30 * g])
    fore = bone(e, w, [30 * g, 37 * g, 27 * g, 22 * g])
    sleeves = dress.sleeves if dress.top else "none"
    behind = body.is_behind(i)
    socket = over = root = EMPTY
    if behind:
        root = body.shoulder_slope(i, body.upright, (23 if sleeves == "none" else 25) * g)
    else:
        x, y = c.to_light
        cast = move(upper | fore, -x * 8 * k, -y * 8 * k) & body.bare_torso
        c.shade(cast - circle(*s, 44 * k), 0.22)
        torso = body.bare_torso if sleeves == "none" else body.sleeved_torso
        socket = torso.buffer(-1 / c.zoom) & circle(*s, 38 * g)
        if sleeves == "none" and dress.top:
            socket -= top_shape(body)
        if body.view != "side":
            over = (neckwear(body).buffer(0.9 / c.zoom) & circle(*s, 50 * k)) - fore
    # A collar or a cloak's yoke lies over the top of the arm.
    with c.clip(circle(*s, 900 * k) - over):
        _bare_arm(c, body, pose, upper | root if sleeves == "none" else upper, fore, socket)
        if sleeves != "none":
            _sleeve(c, body, pose, upper, fore, socket, root)
    if dress.armour and not behind:
        for t in (0.3, 0.14, -0.02):
            plate = ellipse(*between(s, e, t), 23 * g, (31 - t * 12) * g, heading(s, e))
            c.paint(plate, dress.armour, rim=0.8, width=1.8)
    paint_hand(c, body, i)


def paint_hand(c: Canvas, body: Body, i: int) -> None:
    pose, skin, g, k = arm_pose(body, i), body.face.skin, body.girth, body.k
    stub = cuff_across(pose.elbow, pose.wrist, 0.93, 1, 22 * g) | circle(*pose.wrist, 11 * g)
    stub -= cuff_across(pose.elbow, pose.wrist, 0.5, 0.93, 30 * g)
    joins = cuff_across(pose.elbow, pose.wrist, 0.6, 0.95, 23 * g)
    # The hand's square base is rounded off, and the hollows on each side of the wrist filled.
    heel = weld(soften(pose.hand, 7 * k) | stub, 20 * k) & circle(*pose.wrist, 24 * k)
    c.paint(
        filled(heel | stub) | (pose.hand - circle(*pose.wrist, 17 * k)),
        body.tone(skin),
        width=1.9,
        shade=0.24,
        depth=5 * k,
        rim=0.4,
        joins=joins,
    )
    if k * c.zoom > 0.3:
        c.stroke(pose.creases, dark(skin, 0.68), min(1.15 * k, 1.5 / c.zoom))


def _bare_arm(
    c: Canvas, body: Body, pose: ArmPose, upper: Shape, fore: Shape, socket: Shape
) -> None:
    dress, g, k = body.dress, body.girth, body.k
    s, e, w = pose.shoulder, pose.elbow, pose.wrist
    sleeves = dress.sleeves if dress.top else "none"
    skin = body.tone(body.face.skin)
    if sleeves in ("long", "wide"):
        c.paint(fore & cuff_across(e, w, 0.8, 1.1, 40 * g), skin, shade=0.24, depth=5 * k)
        return
    if sleeves == "short":
        upper &= cuff_across(s, e, 0.5, 2, 60 * g)
    c.paint(
        filled(weld(upper | fore, 5 * k)),
        skin,
        shade=0.24,
        depth=8 * k,
        decor=[(crease_of(fore, upper, e, 24 * g), INK)],
        joins=socket if sleeves == "none" and not socket.is_empty else None,
    )
    if dress.armour:
        c.paint(cuff_across(e, w, 0.3, 0.9, 60 * g) & fore.buffer(2 * k), dress.armour, rim=0.8)
    elif dress.bangles:
        c.paint(cuff_across(e, w, 0.76, 0.9, 40 * g) & fore.buffer(1.5 * k), GOLD, width=1.4)


def _sleeve(
    c: Canvas, body: Body, pose: ArmPose, upper: Shape, fore: Shape, socket: Shape, root: Shape
) -> None:
    dress, g, k = body.dress, body.girth, body.k
    s, e, w = pose.shoulder, pose.elbow, pose.wrist
    colour, overlap = dress.top or BONE, EMPTY
    if dress.sleeves == "short":
        shape = hull(circle(*s, 25 * g), cuff_across(s, e, 0.5, 0.58, 52 * g))
        # A forearm folded up passes in front of the sleeve.
        shape = soften(shape - fore, 1.5 * k)
        edge = cuff_across(s, e, 0.5, 0.6, 70 * g)
        folds = line(between(s, e, 0.15), between(s, e, 0.46))
    elif dress.sleeves == "long":
        above = upper.buffer(2 * g)
        below = fore.buffer(2.5 * k) - cuff_across(e, w, 0.93, 2, 60 * g)
        shape = filled(weld(above | below, 5 * k))
        edge = cuff_across(e, w, 0.8, 0.95, 50 * g) & below
        folds = arc(*e, 12 * g, heading(e, s) - 50, heading(e, s) + 50)
        overlap = crease_of(below, above, e, 26 * g)
    else:
        mouth, ahead = between(e, w, 0.94), heading(e, w)
        high, low = sorted(
            (polar(mouth, 21 * g, ahead + side) for side in (90, -90)), key=lambda p: p[1]
        )
        hang = 78 * k * math.cos(math.radians(ahead)) ** 2
        tip = (
            low[0] - dress.wind * body.facing * hang * 0.3 + (e[0] - w[0]) * 0.08,
            low[1] + hang,
        )
        bell = hull(circle(*e, 23 * g), line(high, low, tip))
        shape = weld(bell | hull(circle(*s, 25 * g), circle(*e, 24 * g)), 5 * k)
        edge = line(high, low, tip).buffer(11 * k) & bell
        folds = lines(
            [
                curve(
                    between(s, e, 0.35),
                    between(s, e, 0.7),
                    between(e, tip, 0.25),
                    between(e, tip, 0.7),
                ),
                line(between(e, w, 0.2), between(low, tip, 0.4)),
            ]
        )
        overlap = crease_of(bell, shape - bell.buffer(-1), e, 30 * g)
    shape |= root
    decor = [
        *body.printed(shape),
        (taper(folds, 2.6 * k), dark(colour, 0.5)),
        (overlap, INK),
    ]
    if dress.trim:
        decor.append((edge, dress.trim))
    joins = None if socket.is_empty else socket
    c.paint(shape, body.tone(colour), shade=0.26, decor=decor, joins=joins)
