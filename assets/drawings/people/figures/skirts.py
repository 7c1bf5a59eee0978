"""Skirts, which hang, wrap or make a lap according to the legs."""

import math
from dataclasses import dataclass

import shapely
from shapely.ops import substring

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import BONE, GOLD, dark, light
from mvm_desktop.kit.shapes import (
    EMPTY,
    Point,
    Shape,
    along,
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
    place,
    polar,
    poly,
    rect,
    ribbon,
    slope,
    soften,
    steps,
    taper,
    union,
    weld,
)

from ..cloth import pleats
from .body import LEVELS, Body
from .limbs import bone, cuff_across, filled, swing


@dataclass(frozen=True)
class _Cloth:
    shape: Shape
    hem: Shape
    folds: Shape
    shadows: Shape
    lights: Shape
    # The line that an apron follows.
    centre: Shape


def _length(body: Body) -> float:
    """How much of the leg the skirt covers. Even a robe shows the ankle."""
    length = body.dress.length
    return max(0.15, length if length < 0.85 else 0.85 + (length - 0.85) * 0.65)


def _seat(body: Body) -> Shape:
    return body.on_torso(body.upright.buffer(2) & rect(-120, 152, 120, 262))


def _gleams(body: Body) -> Shape:
    """The light on cloth that is drawn over a thigh and knee."""
    k = body.k
    return union(
        ribbon(
            (*between(hip, knee, 0.1), 0),
            (*between(hip, knee, 0.85), 34 * k),
            (*between(knee, ankle, 0.12), 26 * k),
            (*between(knee, ankle, 0.6), 0),
        )
        for hip, knee, ankle in map(body.leg_joints, (0, 1))
    )


def _uncrossed(curves: list[Shape], gap: float) -> Shape:
    """The curves, less any that comes within `gap` of an earlier one."""
    kept: list[Shape] = []
    for candidate in curves:
        if all(candidate.distance(other) > gap for other in kept):
            kept.append(candidate)
    return lines(kept)


def _hanging(body: Body) -> _Cloth:
    """A skirt that falls in pleats from the waist."""
    dress, k = body.dress, body.k
    joints = [body.leg_joints(i) for i in (0, 1)]
    runs = [substring(shapely.LineString(j), 0, _length(body), normalized=True) for j in joints]
    long = dress.length > 0.6
    mids = [j[1] if long else along(run, 0.4) for j, run in zip(joints, runs, strict=True)]
    ends = [along(run, 1) for run in runs]
    middle, foot = between(mids[0], mids[1]), between(ends[0], ends[1])
    fall = heading(middle, foot)

    def edges(points: list[Point], half: float) -> tuple[Point, Point]:
        tips = [polar(p, half * k, fall + s) for p in points for s in (90, -90)]
        dx, dy = polar((0, 0), 1, fall - 90)
        tips.sort(key=lambda p: p[0] * dx + p[1] * dy)
        return tips[0], tips[-1]

    back, chest = body.widths
    down = heading(body.neck, body.hips)
    upright = all(abs(swing(heading(j[0], j[1]) - down)) < 32 for j in joints)
    levels = (6, 8) if upright and dress.length > 0.3 else (6, 7)
    sides = [
        [body.point(sign * (w[n] + (2 if n < 8 else 6)), min(LEVELS[n], 226)) for n in levels]
        for sign, w in ((-1, back), (1, chest))
    ][:: body.facing]
    gust = -dress.wind * body.facing * dress.length * k
    for side, mid, end, sign in zip(
        sides,
        edges(mids, 38 if long else 43),
        edges(ends, 34 + (22 if long else 8) * dress.flare),
        (-1, 1),
        strict=True,
    ):
        lee = sign * gust > 0
        side += [
            (mid[0] + gust * 22 * lee, mid[1]),
            (end[0] + gust * (105 if lee else 10), end[1] - abs(gust) * 30 * lee),
        ]
    cloth, hem, folds, shadows = pleats(sides[0], sides[1], 7, 10 * k)
    reach = 1 if long else min(1, dress.length * 1.9) - 0.22
    thighs = [
        bone(j[0], between(j[0], j[1], reach), [52 * k, 72 * k, 68 * k, 56 * k]) for j in joints
    ]
    shape = filled(weld(union([cloth, _seat(body), *thighs]), 26 * k))
    centre = curve(body.point(body.middle, 160), middle, foot)
    return _Cloth(shape, hem, folds, shadows, _gleams(body) if long else EMPTY, centre)


def _wrapped(body: Body) -> _Cloth:
    """A skirt stretched over bent legs, with a few folds that run to the knees."""
    k, length = body.k, max(0.15, min(0.97, body.dress.length))
    joints = [body.leg_joints(i) for i in (0, 1)]
    thighs, shins, cuffs, tips = [], [], [], []
    for hip, knee, ankle in joints:
        if length > 0.55:
            t = min(1, (length - 0.5) * 2)
            cuff = cuff_across(knee, ankle, t - 0.02, t, 62 * k)
            thighs.append(hull(circle(*hip, 41 * k), circle(*knee, 29 * k)))
            shins.append(hull(circle(*knee, 29 * k), cuff))
            tips.append(knee)
        else:
            t = min(0.92, length * 1.9)
            cuff = cuff_across(hip, knee, t - 0.02, t, (82 - 16 * t) * k)
            thighs.append(hull(circle(*hip, 41 * k), cuff))
            tips.append(between(hip, knee, t))
        cuffs.append(cuff)
    first, last = ((cuff.centroid.x, cuff.centroid.y) for cuff in cuffs)
    droop = polar(between(first, last), math.dist(first, last) * 0.2, 90)
    floor = hull(*thighs, *shins).bounds[3]
    swag = curve(first, (droop[0], min(droop[1], floor - 20 * k)), last).buffer(
        20 * k, cap_style="flat"
    )
    border = hull(*cuffs, swag)
    shape = filled(weld(union([_seat(body), hull(*thighs), hull(*shins), border]), 30 * k))
    shape = soften(shape, 5 * k)
    hem = lines([shape.boundary & border.buffer(3 * k)])
    if shins and math.dist(first, last) > 120 * k:
        # Between feet set apart, the hem runs on under the lower knee.
        low = max(tips, key=lambda knee: knee[1])
        under = hull(border, circle(low[0], low[1] + 12 * k, 20 * k)).buffer(3 * k)
        hem = lines([shape.boundary & under])
    folds = []
    for (hip, knee, ankle), tip in zip(joints, tips, strict=True):
        down = heading(hip, knee) + math.copysign(90, knee[0] - hip[0])
        folds += [
            curve(
                polar(between(hip, tip, start), (d - 12) * k, down),
                polar(between(hip, tip, 0.5), d * k, down),
                polar(between(hip, tip, 0.92), d * 0.6 * k, down),
            )
            for start, d in ((-0.05, 30), (0.05, 8), (0.15, -14))
        ]
        if shins:
            end = between(knee, ankle, min(1, (length - 0.5) * 2))
            folds += [
                line(between(knee, (end[0] + d * k, end[1]), 0.25), (end[0] + d * k, end[1]))
                for d in (-16, 16)
            ]
    creases = _uncrossed(folds, 5 * k)
    knees = between(tips[0], tips[1])
    track = [
        body.point(body.middle, 160),
        between(body.point(body.middle, 215), knees, 0.3),
        knees,
    ]
    if shins:
        track.append(between(knees, between(first, last), 0.95))
    shadows = taper(move(creases, 0, 4 * k), 11 * k)
    return _Cloth(shape, hem, creases, shadows, EMPTY, curve(*track))


def _lap(body: Body) -> _Cloth:
    """A robe over knees that point at the viewer: a lit lap, then a fall to the hem."""
    k = body.k
    joints = sorted(map(body.leg_joints, (0, 1)), key=lambda j: j[1][0])
    (_, left, _), (_, right, _) = joints
    x, y = between(left, right)
    ends = [along(line(*j), _length(body)) for j in joints]
    sides = [
        [
            (knee[0] + side * 38 * k, knee[1] + 4 * k),
            (between(knee, end)[0] + side * 39 * k, between(knee, end)[1]),
            (end[0] + side * (36 + 16 * body.dress.flare) * k, end[1]),
        ]
        for knee, end, side in zip((left, right), ends, (-1, 1), strict=True)
    ]
    fall, hem, _, _ = pleats(sides[0], sides[1], 7, 10 * k)
    knees = [ellipse(*knee, 39 * k, 32 * k) for knee in (left, right)]
    thighs = hull(*knees, *(circle(j[0][0], j[0][1] + 6 * k, 42 * k) for j in joints))
    shape = filled(weld(union([_seat(body), thighs, fall]), 14 * k))
    groin = body.on_torso(curve((-66, 196), (body.middle * 0.5, 226), (66, 196)))
    brink = curve(
        (left[0] - 40 * k, left[1] - 4 * k),
        (left[0], left[1] + 16 * k),
        (x, y - 6 * k),
        (right[0], right[1] + 16 * k),
        (right[0] + 40 * k, right[1] - 4 * k),
    )
    under = poly(*brink.coords, (right[0] + 90 * k, y + 900 * k), (left[0] - 90 * k, y + 900 * k))
    top = soften(thighs - under - body.on_torso(ellipse(0, 170, 84, 58)), 6 * k)
    shins = [
        ribbon((knee[0], knee[1] + 6 * k, 56 * k), (*between(knee, end, 0.4), 34 * k), (*end, 0))
        for knee, end in zip((left, right), ends, strict=True)
    ]
    swags = [
        curve(
            (left[0] + 26 * k, left[1] + d * 0.45 * k),
            (x, y + d * k),
            (right[0] - 26 * k, right[1] + d * 0.45 * k),
        )
        for d in (40, 84)
    ]
    drops = [
        line((knee[0] + d * k, knee[1] + 50 * k), (end[0] + d * 1.2 * k, end[1] + 12 * k))
        for knee, end in zip((left, right), ends, strict=True)
        for d in (-20, 16)
    ]
    caps = [arc(*knee, 38 * k, a, a + 125, 30 * k) for knee, a in ((left, -115), (right, 170))]
    folds = taper(lines([groin, *caps, *swags, *drops]), 3 * k)
    shadows = (fall.buffer(4 * k) & under) - weld(union([*shins, *knees]), 12 * k)
    shadows |= taper(move(groin, 0, -5 * k), 16 * k)
    centre = curve(body.point(body.middle, 160), (x, y), between(ends[0], ends[1]))
    return _Cloth(shape, hem, folds, shadows, top | union(shins), centre)


def _cloth(body: Body) -> _Cloth:
    """The way of hanging that suits the legs."""
    joints = [body.leg_joints(i) for i in (0, 1)]
    long, down = body.dress.length > 0.6, heading(body.neck, body.hips)
    shins = [heading(knee, ankle) for _, knee, ankle in joints]
    kneeling = long and any(abs(swing(shin - down)) > 68 for shin in shins)
    if all(math.dist(hip, knee) < 125 * body.k for hip, knee, _ in joints):
        if long and not kneeling:
            return _lap(body)
        return _wrapped(body) if body.dress.length > 0.3 else _hanging(body)
    lifts = [abs(swing(heading(hip, knee) - down)) for hip, knee, _ in joints]
    if kneeling or min(lifts) > 55 or max(lifts) > 80:
        return _wrapped(body)
    cloth = _hanging(body)
    return cloth if cloth.folds.is_simple else _wrapped(body)


def paint_skirt(c: Canvas, body: Body) -> None:
    dress, k, cloth = body.dress, body.k, _cloth(body)
    colour, long = dress.skirt or dress.top or BONE, dress.length > 0.6
    shape, hem = cloth.shape, cloth.hem
    decor = [(cloth.lights, light(colour, 0.16)), *body.printed(shape)]
    if dress.trim:
        band = hem.buffer(20 * k if long else 12 * k)
        decor += [
            (hem.buffer(28 * k if long else 18 * k) - band.buffer(4 * k), dress.trim),
            (band, dress.trim),
        ]
    decor.append((cloth.folds, dark(colour, 0.5)))
    c.paint(shape, body.tone(colour), shade=0.24, depth=20 * k, decor=decor)
    c.shade(cloth.shadows & shape, 0.2)
    if dress.armour:
        back, chest = body.widths
        for x in steps(-back[7] + 8, chest[7] - 8, 6):
            strap = ribbon((x * 0.85, 160, 18), (x * 1.2, 250 - abs(x) * 0.2, 21))
            c.paint(body.on_torso(strap), dress.armour, width=1.6, rim=0)
    if dress.apron:
        track = cloth.centre
        panel = ribbon(*((*along(track, t), (30 + 20 * t) * k) for t in steps(0, 1, 5)), caps=False)
        gems = union(
            place(poly((-11, 0), (0, 8), (11, 0), (0, -8)), *along(track, t), k, slope(track, t))
            for t in steps(0.12, 0.92, int(track.length / k / 36) + 1)
        )
        c.paint(
            panel,
            dress.apron,
            width=1.8,
            shade=0.15,
            decor=[(gems | (panel - panel.buffer(-4.5 * k)), dress.trim or GOLD)],
        )
