"""People: a body posed by where its hands and feet go, in clothes that follow the pose.

Measures are in hundredths of a head. On the torso, y runs from 0 at the pit of the neck to 235
at the hips, and x is positive on the side the figure faces.
"""

import math
import warnings
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np
import shapely
from shapely.ops import substring

from .canvas import Canvas, Fill, linear, vertical
from .cloth import drape, pleats
from .colours import BONE, GOLD, INK, UMBER, dark, light, mix
from .hands import Gesture, hand
from .hats import draw_hat
from .heads import Face, View, draw_back_hair, draw_head
from .patterns import Pattern, scales, spokes, teeth
from .shapes import (
    EMPTY,
    Array,
    Point,
    Shape,
    along,
    arc,
    between,
    blob,
    both,
    circle,
    curve,
    ellipse,
    heading,
    hull,
    line,
    lines,
    move,
    parts,
    path,
    place,
    polar,
    poly,
    rect,
    ribbon,
    scale,
    slope,
    soften,
    solid,
    steps,
    taper,
    trace,
    union,
    weld,
)

Build = Literal["man", "woman", "slim", "heavy", "child"]

_TORSO = 235
_LEVELS = (-16, -4, 10, 36, 72, 108, 150, 200, 240, 268)
# Half-widths at those levels: from the front, then the chest and the back seen from the side.
_MAN = (
    (22, 42, 70, 76, 69, 62, 52, 57, 62, 40),
    (10, 17, 28, 44, 52, 47, 40, 41, 38, 20),
    (28, 37, 46, 53, 52, 45, 36, 43, 50, 36),
)
_WOMAN = (
    (16, 29, 56, 60, 57, 50, 39, 57, 66, 44),
    (7, 12, 20, 34, 55, 41, 30, 35, 36, 20),
    (23, 29, 37, 42, 41, 35, 27, 42, 54, 38),
)
_BELLY = np.array((2, 3, 2, 3, 7, 15, 27, 23, 12, 6))


@dataclass(frozen=True)
class Arm:
    """`to` is where the palm or the middle of the grip goes.

    `angle` is the way the fingers point; for a grip or clasp, the way the held shaft points on
    the thumb's side. `bend` (1 or -1) picks the elbow's side, and `elbow` places it outright.
    """

    to: Point
    hand: Gesture = "rest"
    angle: float | None = None
    elbow: Point | None = None
    bend: int = 0
    flip: bool = False
    behind: bool | None = None


@dataclass(frozen=True)
class Leg:
    """`to` is the ankle, 0.28 heads above the sole. `tilt` points the toes down."""

    to: Point
    knee: Point | None = None
    tilt: float = 0
    foot: Literal["auto", "left", "right", "front"] = "auto"


@dataclass(frozen=True)
class Dress:
    top: str | None = BONE
    sleeves: Literal["none", "short", "long", "wide"] = "none"
    neckline: Literal["round", "v", "shoulder"] = "round"
    # The skirt is the colour of the top unless given. Length 0.35 is a kilt and 1 a robe.
    skirt: str | None = None
    length: float = 0.38
    flare: float = 1
    trim: str | None = GOLD
    belt: str | None = GOLD
    collar: str | None = None
    # A panel hanging from the belt, and a band across the chest.
    apron: str | None = None
    sash: str | None = None
    pattern: Pattern | None = None
    pattern_colour: str | None = None
    armour: str | None = None
    hose: str | None = None
    shoes: Literal["bare", "sandals", "boots"] = "sandals"
    cloak: str | None = None
    cloak_length: float = 1
    bangles: bool = True
    # How far hems blow towards the figure's back, from -1 to 2.
    wind: float = 0


def _joint(root: Point, end: Point, first: float, second: float, side: float) -> Point:
    """Two-bone inverse kinematics. A limb that cannot reach is stretched, with a warning."""
    reach = max(math.dist(root, end), abs(first - second) + 0.01)
    if reach > (first + second) * 1.12:
        warnings.warn(
            f"the limb to {end[0]:.0f}, {end[1]:.0f} is {reach / (first + second):.0%} of "
            "its length",
            stacklevel=2,
        )
    if reach >= (first + second) * 0.995:
        return polar(
            between(root, end, first / (first + second)),
            reach * 0.025,
            heading(root, end) + 90 * side,
        )
    angle = math.degrees(math.acos((first**2 + reach**2 - second**2) / (2 * first * reach)))
    return polar(root, first, heading(root, end) + angle * side)


def _bone(a: Point, b: Point, widths: list[float], bulge: float = 0) -> Shape:
    side = heading(a, b) + 90
    offsets = (0, bulge, bulge * 0.3, 0)
    stations = zip((0, 0.3, 0.68, 1), widths, offsets, strict=True)
    return ribbon(*((*polar(between(a, b, t), d, side), w) for t, w, d in stations))


def _cuff(a: Point, b: Point, start: float, stop: float, width: float) -> Shape:
    return line(between(a, b, start), between(a, b, stop)).buffer(width / 2, cap_style="flat")


def _swing(angle: float) -> float:
    return (angle + 180) % 360 - 180


def _filled(shape: Shape) -> Shape:
    """A shape without its holes."""
    return union(
        shapely.Polygon(p.exterior) for p in parts(shape) if isinstance(p, shapely.Polygon)
    )


def _crease(over: Shape, under: Shape, joint: Point, radius: float) -> Shape:
    """The edge of one half of a limb where it is folded against the other."""
    both_halves = weld(over | under, radius / 5).buffer(-0.3)
    edge = (over.boundary & both_halves & under.buffer(radius / 5)) - circle(*joint, radius)
    merged = shapely.line_merge(lines([edge]))
    return lines(part for part in parts(merged) if part.length > radius / 4)


def _uncrossed(curves: list[Shape], gap: float) -> Shape:
    """The curves, less any that comes within `gap` of an earlier one."""
    kept: list[Shape] = []
    for candidate in curves:
        if all(candidate.distance(other) > gap for other in kept):
            kept.append(candidate)
    return lines(kept)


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


@dataclass(frozen=True)
class _Cloth:
    shape: Shape
    hem: Shape
    folds: Shape
    shadows: Shape
    lights: Shape
    # The line that an apron follows.
    centre: Shape


@dataclass(frozen=True)
class _ArmPose:
    shoulder: Point
    elbow: Point
    wrist: Point
    hand: Shape
    creases: Shape
    # Degrees between the hand and the forearm.
    bend: float


@dataclass(frozen=True)
class Figure:
    """`neck` to `hips` is 2.35 heads, which sets the size; hips to ankle is 3.55, an arm 2.9.

    `arms` and `legs` are (near, far). The near one is on the left of a figure with `facing` 1.
    """

    neck: Point
    hips: Point
    face: Face = field(default_factory=Face)
    dress: Dress = field(default_factory=Dress)
    arms: tuple[Arm | None, Arm | None] = (None, None)
    legs: tuple[Leg | None, Leg | None] = (None, None)
    build: Build = "man"
    view: View = "quarter"
    facing: int = 1
    # The head's own view and facing, and how far it is bowed (degrees; negative looks up).
    look: View | None = None
    look_facing: int = 0
    nod: float = 0
    # Pushes the waist forward (or back, to hunch), and raises the near shoulder.
    arch: float = 0
    shrug: float = 0

    @cached_property
    def k(self) -> float:
        """Card units in a hundredth of a head."""
        return math.dist(self.neck, self.hips) / _TORSO

    def point(self, x: float, y: float) -> Point:
        """Where a point of the torso is on the card."""
        px, py = self._warp(np.array([[x, y]], dtype=float))[0]
        return float(px), float(py)

    def on_torso(self, shape: Shape) -> Shape:
        """Carries a shape drawn on the upright torso into the pose."""
        posed = shapely.transform(shape.segmentize(10), self._warp)
        return posed.buffer(0) if shape.area else posed

    @cached_property
    def head(self) -> tuple[float, float, float, float, bool]:
        """`with c.at(*figure.head):` draws in the head's own space."""
        facing = self.look_facing or self.facing
        lean = _swing(heading(self.hips, self.neck) + 90)
        angle = (lean * 0.6 if abs(lean) < 60 else lean) + self.nod * facing
        size = self.k * (1.45 if self.build == "child" else 1.06)
        forward = {"quarter": 6, "side": 13}.get(self.look or self.view, 0) * facing
        pivot = self.point(-4 * self._turn, -38)
        return (
            *polar(
                polar(pivot, (23 if self.build == "child" else 34) * size, angle - 90),
                forward * size,
                angle,
            ),
            size,
            angle,
            facing < 0,
        )

    def draw(self, c: Canvas) -> None:
        self.draw_behind(c)
        self.draw_body(c)
        self.draw_arms(c)

    def draw_behind(self, c: Canvas) -> None:
        """The cloak, the hair down the back and the far arm."""
        if self.view != "back":
            self._cloak(c)
            with c.at(*self.head):
                draw_back_hair(c, self.face, self.look or self.view)
        for i in (1, 0):
            if self._is_behind(i):
                self._arm(c, i)

    def draw_body(self, c: Canvas) -> None:
        """Legs, torso and head."""
        for i in (1, 0):
            self._leg(c, i)
        self._trunk(c)
        if self.view == "back":
            self._cloak(c)
            with c.at(*self.head):
                draw_back_hair(c, self.face, self.look or self.view)
        self._head(c)

    def draw_arms(self, c: Canvas) -> None:
        """The arms that are in front of the body."""
        for i in (1, 0):
            if not self._is_behind(i):
                self._arm(c, i)

    def draw_hands(self, c: Canvas, *which: int) -> None:
        """Paints the hands (0 near, 1 far) again, over what they hold."""
        for i in which or (1, 0):
            self._hand(c, i)

    @property
    def _turn(self) -> float:
        return {"quarter": 0.45, "side": 1}.get(self.view, 0)

    @property
    def _girth(self) -> float:
        """Card units in one unit of a limb's width."""
        return self.k * {"woman": 0.84, "slim": 0.88, "heavy": 1.14}.get(self.build, 1)

    @property
    def _middle(self) -> float:
        return {"quarter": 17, "side": 38}.get(self.view, 0)

    def _warp(self, points: Array) -> Array:
        x, y = points.T
        t = np.clip(y / _TORSO, 0, 1)
        down = (np.array(self.hips) - self.neck) / _TORSO
        across = np.array([down[1], -down[0]]) * self.facing
        y = y + x * self.shrug / 70 * (1 - 1.7 * t)
        x = x + self.arch * np.sin(np.pi * t)
        return np.asarray(self.neck + np.outer(x, across) + np.outer(y, down))

    @cached_property
    def _widths(self) -> tuple[Array, Array]:
        front, chest, back = np.array(_WOMAN if self.build == "woman" else _MAN, dtype=float)
        if self.build in ("slim", "child"):
            front, chest, back = front * 0.87, chest * 0.87, back * 0.87
        if self.build in ("heavy", "child"):
            belly = _BELLY * (1 if self.build == "heavy" else 0.4)
            front, chest, back = front + belly, chest + belly, back + belly / 2
        t = self._turn
        return front + (back - front) * t**2, front + (chest - front) * t

    @cached_property
    def _upright(self) -> Shape:
        back, chest = self._widths
        return blob(
            *zip(chest, _LEVELS, strict=True), *list(zip(-back, _LEVELS, strict=True))[::-1]
        )

    def _shoulder(self, i: int) -> Point:
        span = self._widths[i][3] - 8
        x = {"side": (-8, 2), "quarter": (-span + 3, span + 1)}.get(self.view, (-span, span))[i]
        arm = self.arms[i]
        raised = arm is not None and arm.to[1] < self.neck[1] - 90 * self.k
        return self.point(x * 0.92, 22) if raised else self.point(x, 32)

    def _shouldered(self, upright: Shape, radius: float) -> Shape:
        """Poses a torso and runs its slopes out over the joints, so that arms leave no notch."""
        slopes = (self._slope(i, upright, radius) for i in (0, 1) if not self._is_behind(i))
        return weld(union([self.on_torso(upright), *slopes]), 8 * self.k)

    def _slope(self, i: int, upright: Shape, radius: float) -> Shape:
        if self.view == "side":
            return EMPTY
        x = (2 * i - 1) * 120
        blade = upright & poly((0, 0), (x, 0), (x, 84), (0, 84))
        return hull(self.on_torso(blade), circle(*self._shoulder(i), radius))

    @cached_property
    def _bare_torso(self) -> Shape:
        return self._shouldered(self._upright & rect(-120, -30, 120, 200), 23 * self._girth)

    @cached_property
    def _sleeved_torso(self) -> Shape:
        return self._shouldered(
            self._upright.buffer(2) & rect(-120, -30, 120, 170), 25 * self._girth
        )

    def _is_behind(self, i: int) -> bool:
        arm = self.arms[i]
        if arm and arm.behind is not None:
            return arm.behind
        return i == 1 and self._turn > 0

    def _tone(self, colour: str) -> Fill:
        """One gradient over the whole figure, so that its pieces meet without a seam."""
        top = min(self.neck[1], self.hips[1])
        return vertical(top, top + 620 * self.k, light(colour, 0.05), dark(colour, 0.14))

    @cached_property
    def _poses(self) -> tuple[_ArmPose, _ArmPose]:
        return self._pose(0), self._pose(1)

    @property
    def _reach(self) -> float:
        """Card units in one unit of an arm's length."""
        return self.k * (0.9 if self.build == "child" else 1)

    def _check(self, i: int) -> None:
        """Warns of an arm that will look broken."""
        pose, arm = self._poses[i], self.arms[i]
        if arm is None:
            return
        bones = {
            "upper arm": math.dist(pose.shoulder, pose.elbow) / (135 * self._reach),
            "forearm": math.dist(pose.elbow, pose.wrist) / (118 * self._reach),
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

    def _pose(self, i: int) -> _ArmPose:
        k, shoulder = self._reach, self._shoulder(i)
        outward = (2 * i - 1) * self.facing
        arm = self.arms[i] or Arm(polar(shoulder, 280 * k, 90 - outward * 5))
        form, size = hand(arm.hand), k * (0.92 if self.build == "woman" else 1.03)

        def elbow_for(end: Point, forearm: float) -> Point:
            if arm.elbow:
                return arm.elbow
            options = [
                _joint(shoulder, end, 135 * k, forearm * k, s)
                for s in ([arm.bend] if arm.bend else [1, -1])
            ]
            away = -self.facing if self.view == "side" else outward * (1 - i * self._turn * 2.5)
            elbow = max(options, key=lambda p: p[1] + p[0] * away * 0.7)
            if arm.bend or self.view == "side":
                return elbow
            # A hand held close comes towards the viewer, so the elbow stays by the ribs.
            slack = 1 - math.dist(shoulder, end) / ((135 + forearm) * k)
            ribs = self.point((2 * i - 1) * 84, 158)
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
            thumb = 1 if _swing(reach - arm.angle) > 0 else -1
            square = arm.angle + 90 * thumb
            angle = square + max(-32, min(32, _swing(reach - square) * 0.7))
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
        return _ArmPose(
            shoulder, elbow, wrist, shape, creases, _swing(angle - heading(elbow, wrist))
        )

    def _hand(self, c: Canvas, i: int) -> None:
        pose, skin, g, k = self._poses[i], self.face.skin, self._girth, self.k
        stub = _cuff(pose.elbow, pose.wrist, 0.93, 1, 22 * g) | circle(*pose.wrist, 11 * g)
        stub -= _cuff(pose.elbow, pose.wrist, 0.5, 0.93, 30 * g)
        joins = _cuff(pose.elbow, pose.wrist, 0.6, 0.95, 23 * g)
        # The hand's square base is rounded off, and the hollows on each side of the wrist filled.
        heel = weld(soften(pose.hand, 7 * k) | stub, 20 * k) & circle(*pose.wrist, 24 * k)
        c.paint(
            _filled(heel | stub) | (pose.hand - circle(*pose.wrist, 17 * k)),
            self._tone(skin),
            width=1.9,
            shade=0.24,
            depth=5 * k,
            rim=0.4,
            joins=joins,
        )
        if k * c.zoom > 0.3:
            c.stroke(pose.creases, dark(skin, 0.68), min(1.15 * k, 1.5 / c.zoom))

    def _arm(self, c: Canvas, i: int) -> None:
        self._check(i)
        pose, dress, g, k = self._poses[i], self.dress, self._girth, self.k
        s, e, w = pose.shoulder, pose.elbow, pose.wrist
        upper = _bone(s, e, [46 * g, 46 * g, 37 * g, 30 * g])
        fore = _bone(e, w, [30 * g, 37 * g, 27 * g, 22 * g])
        sleeves = dress.sleeves if dress.top else "none"
        behind = self._is_behind(i)
        socket = over = root = EMPTY
        if behind:
            root = self._slope(i, self._upright, (23 if sleeves == "none" else 25) * g)
        else:
            x, y = c.to_light
            cast = move(upper | fore, -x * 8 * k, -y * 8 * k) & self._bare_torso
            c.shade(cast - circle(*s, 44 * k), 0.22)
            torso = self._bare_torso if sleeves == "none" else self._sleeved_torso
            socket = torso.buffer(-1 / c.zoom) & circle(*s, 38 * g)
            if sleeves == "none" and dress.top:
                socket -= self._top
            if self.view != "side":
                over = (self._neckwear.buffer(0.9 / c.zoom) & circle(*s, 50 * k)) - fore
        # A collar or a cloak's yoke lies over the top of the arm.
        with c.clip(circle(*s, 900 * k) - over):
            self._bare_arm(c, pose, upper | root if sleeves == "none" else upper, fore, socket)
            if sleeves != "none":
                self._sleeve(c, pose, upper, fore, socket, root)
        if dress.armour and not behind:
            for t in (0.3, 0.14, -0.02):
                plate = ellipse(*between(s, e, t), 23 * g, (31 - t * 12) * g, heading(s, e))
                c.paint(plate, dress.armour, rim=0.8, width=1.8)
        self._hand(c, i)

    def _bare_arm(
        self, c: Canvas, pose: _ArmPose, upper: Shape, fore: Shape, socket: Shape
    ) -> None:
        dress, g, k = self.dress, self._girth, self.k
        s, e, w = pose.shoulder, pose.elbow, pose.wrist
        sleeves = dress.sleeves if dress.top else "none"
        skin = self._tone(self.face.skin)
        if sleeves in ("long", "wide"):
            c.paint(fore & _cuff(e, w, 0.8, 1.1, 40 * g), skin, shade=0.24, depth=5 * k)
            return
        if sleeves == "short":
            upper &= _cuff(s, e, 0.5, 2, 60 * g)
        c.paint(
            _filled(weld(upper | fore, 5 * k)),
            skin,
            shade=0.24,
            depth=8 * k,
            decor=[(_crease(fore, upper, e, 24 * g), INK)],
            joins=socket if sleeves == "none" and not socket.is_empty else None,
        )
        if dress.armour:
            c.paint(_cuff(e, w, 0.3, 0.9, 60 * g) & fore.buffer(2 * k), dress.armour, rim=0.8)
        elif dress.bangles:
            c.paint(_cuff(e, w, 0.76, 0.9, 40 * g) & fore.buffer(1.5 * k), GOLD, width=1.4)

    def _sleeve(
        self, c: Canvas, pose: _ArmPose, upper: Shape, fore: Shape, socket: Shape, root: Shape
    ) -> None:
        dress, g, k = self.dress, self._girth, self.k
        s, e, w = pose.shoulder, pose.elbow, pose.wrist
        colour, overlap = dress.top or BONE, EMPTY
        if dress.sleeves == "short":
            shape = hull(circle(*s, 25 * g), _cuff(s, e, 0.5, 0.58, 52 * g))
            # A forearm folded up passes in front of the sleeve.
            shape = soften(shape - fore, 1.5 * k)
            edge = _cuff(s, e, 0.5, 0.6, 70 * g)
            folds = line(between(s, e, 0.15), between(s, e, 0.46))
        elif dress.sleeves == "long":
            above = upper.buffer(2 * g)
            below = fore.buffer(2.5 * k) - _cuff(e, w, 0.93, 2, 60 * g)
            shape = _filled(weld(above | below, 5 * k))
            edge = _cuff(e, w, 0.8, 0.95, 50 * g) & below
            folds = arc(*e, 12 * g, heading(e, s) - 50, heading(e, s) + 50)
            overlap = _crease(below, above, e, 26 * g)
        else:
            mouth, ahead = between(e, w, 0.94), heading(e, w)
            high, low = sorted(
                (polar(mouth, 21 * g, ahead + side) for side in (90, -90)), key=lambda p: p[1]
            )
            hang = 78 * k * math.cos(math.radians(ahead)) ** 2
            tip = (
                low[0] - dress.wind * self.facing * hang * 0.3 + (e[0] - w[0]) * 0.08,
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
            overlap = _crease(bell, shape - bell.buffer(-1), e, 30 * g)
        shape |= root
        decor = [
            *self._print(shape),
            (taper(folds, 2.6 * k), dark(colour, 0.5)),
            (overlap, INK),
        ]
        if dress.trim:
            decor.append((edge, dress.trim))
        joins = None if socket.is_empty else socket
        c.paint(shape, self._tone(colour), shade=0.26, decor=decor, joins=joins)

    def _print(self, shape: Shape) -> list[tuple[Shape, Fill]]:
        dress = self.dress
        if not dress.pattern or shape.is_empty:
            return []
        return [(dress.pattern(shape, 24 * self.k), dress.pattern_colour or dress.trim or GOLD)]

    def _leg_joints(self, i: int) -> tuple[Point, Point, Point]:
        k = self.k
        span = (2 * i - 1) * (29 - 25 * self._turn**2)
        hip = self.point(span - 4 * self._turn, 228)
        short = 0.8 if self.build == "child" else 1
        leg = self.legs[i] or Leg(
            (hip[0] + span * 0.15 * k * self.facing, self.hips[1] + 350 * k * short)
        )
        side = -self.facing * (1 if self._turn else 2 * i - 1)
        return hip, leg.knee or _joint(hip, leg.to, 182 * k * short, 175 * k * short, side), leg.to

    def _leg(self, c: Canvas, i: int) -> None:
        dress, k = self.dress, self.k
        g = (self._girth + k) / 2
        hip, knee, ankle = self._leg_joints(i)
        leg = self.legs[i] or Leg(ankle)
        way = {"left": -1, "right": 1}.get(leg.foot, self.facing * (1 if self._turn else 2 * i - 1))
        head_on = leg.foot == "front" or (leg.foot == "auto" and not self._turn)
        foot, straps, toes, sole = _foot(
            ("back" if self.view == "back" else "front") if head_on else "side"
        )
        foot, straps, toes, sole = (
            place(s, *ankle, g, leg.tilt * way, way < 0) for s in (foot, straps, toes, sole)
        )
        thigh = _bone(hip, knee, [58 * g, 70 * g, 58 * g, 42 * g], -2 * g * way)
        shin = _bone(knee, ankle, [42 * g, 49 * g, 30 * g, 20 * g], 5 * g * way)
        # The foot's stump of shin would jut out of a bent ankle.
        stump = place(rect(-30, -30, 30, -6), *ankle, g, leg.tilt * way)
        foot = soften(foot - stump, 2 * k)
        limb = _filled(weld(thigh | weld(shin | foot, 14 * k), 6 * k))
        colour = dress.hose or self.face.skin
        crease = _crease(shin, thigh, knee, 34 * g)
        ahead = heading(knee, ankle)
        cap = arc(*knee, 12 * g, ahead - 60 - 20 * way, ahead + 40 - 20 * way)
        decor: list[tuple[Shape, Fill]] = [(crease, INK), (lines([toes, cap]), dark(colour, 0.4))]
        if dress.shoes == "sandals":
            laces = _cuff(knee, ankle, 0.84, 0.87, 50 * g)
            decor.append((union([straps.buffer(2.4 * k), sole, laces]), mix(UMBER, GOLD, 0.25)))
        c.paint(
            limb,
            self._tone(dark(colour, 0.1) if i and self._turn else colour),
            shade=0.26,
            decor=decor,
        )
        if dress.shoes == "boots":
            boot = weld((shin & _cuff(knee, ankle, 0.4, 1.1, 80 * g)) | foot, 6 * k).buffer(1.5 * k)
            c.paint(
                boot,
                UMBER,
                rim=0.3,
                decor=[(_cuff(knee, ankle, 0.38, 0.48, 80 * g), dress.trim or GOLD)],
            )
        if dress.armour:
            greave = (shin & _cuff(knee, ankle, 0.05, 0.86, 80 * g)).buffer(2 * k)
            c.paint(greave, dress.armour, rim=0.8, decor=[(line(knee, ankle), dark(dress.armour))])
            c.paint(circle(*knee, 20 * g), dress.armour, rim=0.8)

    @cached_property
    def _neckline(self) -> Shape:
        m = self._middle * (self.view != "back")
        match self.dress.neckline:
            case "v" if self.view != "back":
                return poly((m * 0.2 - 33, -20), (m * 0.2 + 33, -20), (m * 1.2, 66))
            case "shoulder":
                return path("M24 -30 C14 20 -20 52 -100 66 L-120 66 -120 -30")
            case _:
                return ellipse(m * 0.45, -14, 31, 32)

    @cached_property
    def _top(self) -> Shape:
        top = self._sleeved_torso
        if self.dress.sleeves == "none":
            top = self.on_torso(self._upright.buffer(2) & rect(-120, -30, 120, 170))
        top -= self.on_torso(self._neckline)
        if self.dress.sleeves == "none" and self.view != "side":
            for i in (0, 1):
                if self._turn and self._is_behind(i):
                    continue
                top -= hull(
                    circle(*self._shoulder(i), 27 * self._girth),
                    circle(*self.point((2 * i - 1) * 80, -10), 28 * self.k),
                )
        return soften(solid(top), 2 * self.k)

    @property
    def _bare_shoulders(self) -> Shape | None:
        """Where skin runs on from the torso into an arm that was painted before it."""
        if self.view == "side" or (self.dress.top and self.dress.sleeves != "none"):
            return None
        radius = 23 * self._girth
        joints = [
            self._slope(i, self._upright, radius).buffer(-1.2 * self.k)
            & circle(*self._shoulder(i), 30 * self.k)
            for i in (0, 1)
            if self._is_behind(i)
        ]
        return union(joints) if joints else None

    def _trunk(self, c: Canvas) -> None:
        dress, k, m = self.dress, self.k, self._middle
        skull = place(
            shapely.Point({"quarter": -7, "side": -10}.get(self.look or self.view, 0), 14),
            *self.head,
        ).centroid
        width = 42 * self._girth
        neck = ribbon((skull.x, skull.y, width), (*self.point(-7 * self._turn, -6), width))
        body = weld(self._bare_torso | neck, 14 * k)
        marks = both(trace("M7 8 Q24 2 44 6"))
        if self.view == "back":
            marks = lines([line((0, 10), (0, 150)), both(trace("M18 36 Q20 76 48 80"))])
        elif self.build != "woman":
            marks = lines(
                [
                    marks,
                    both(trace("M4 70 Q26 90 52 70 M8 100 Q26 104 34 128")),
                    line((0, 30), (0, 140)),
                ]
            )
        marks = taper(self.on_torso(move(marks, m, 0)), 2.2 * k)
        chin = place(ellipse(2, 26, 34, 37), *self.head)
        c.paint(
            body,
            self._tone(self.face.skin),
            shade=0.24,
            depth=16 * k,
            decor=[(marks, dark(self.face.skin, 0.4))],
            joins=self._bare_shoulders,
        )
        c.shade(chin & neck, 0.26)
        if dress.top:
            self._bodice(c, dress.top)
        self._skirt(c)
        if dress.sash:
            sash = ribbon((46, -4, 26), (m, 80, 32), (-56, 158, 26)) & self._upright.buffer(4)
            c.paint(self.on_torso(sash), dress.sash, width=1.8)
        if dress.belt:
            belt = ribbon((-110, 148, 22), (m, 159, 22), (110, 148, 22)) & self._upright.buffer(5)
            studs = self.on_torso(teeth(curve((-110, 148), (m, 159), (110, 148)), 12))
            c.paint(
                self.on_torso(belt), dress.belt, width=1.8, decor=[(studs, dark(dress.belt, 0.35))]
            )
            if self.view in ("front", "quarter"):
                c.paint(circle(*self.point(m, 159), 14 * k), dress.trim or dress.belt, width=1.6)
                c.dots([self.point(m, 159)], self.face.accent, 12 * k)
        if dress.cloak and self._yoke.area:
            c.paint(self._yoke, dress.cloak, width=1.8)
            c.paint(circle(*self.point(m, 26), 9 * k), GOLD, width=1.5)
        if dress.collar:
            self._collar(c)

    @cached_property
    def _yoke(self) -> Shape:
        """The part of a cloak that comes over the shoulders to its clasp, unless under a collar."""
        if not self.dress.cloak or self.dress.collar or self.view == "back":
            return EMPTY
        yoke = ribbon((-62, 6, 22), (-28, 6, 24), (self._middle, 26, 7), (30, 6, 24), (62, 6, 22))
        return self._worn(yoke)

    @cached_property
    def _collar_shape(self) -> Shape:
        x = self._middle * 0.35
        return self._worn(ellipse(x, -8, 64, 62) - ellipse(x, -16, 27, 30))

    @property
    def _neckwear(self) -> Shape:
        return self._collar_shape if self.dress.collar else self._yoke

    def _worn(self, shape: Shape) -> Shape:
        """Poses something that lies on the shoulders, and trims it to them."""
        return soften(self.on_torso(shape) & self._sleeved_torso.buffer(3 * self.k), 2 * self.k)

    def _bodice(self, c: Canvas, colour: str) -> None:
        dress, k, m = self.dress, self.k, self._middle
        decor = self._print(self._top)
        gathers = lines(
            curve((m + x * 1.25, 78 + abs(x) * 0.3), (m + x * 0.95, 120), (m + x * 0.7, 156))
            for x in (-34, -14, 10, 30)
        )
        if self.build == "woman" and self.view != "back":
            bust = self.on_torso(move(both(trace("M6 80 C14 98 40 98 50 76")), m * 0.8, 0))
            decor.append((taper(bust, 5 * k), dark(colour, 0.28)))
        decor.append((taper(self.on_torso(gathers), 4 * k, 0.8), dark(colour, 0.3)))
        if dress.trim:
            decor.append((self.on_torso(self._neckline.buffer(8)), dress.trim))
        c.paint(self._top, self._tone(colour), shade=0.26, depth=20 * k, decor=decor)
        if dress.armour:
            plate = (self._upright.buffer(4) & rect(-120, -8, 120, 160)) - ellipse(
                m * 0.45, -14, 33, 34
            )
            mail = self.on_torso(scales(plate & rect(-120, 86, 120, 160), 17))
            chest = self.on_torso(move(both(trace("M0 24 L0 62 C10 86 46 84 70 60")), m, 0))
            gleam = self.on_torso(move(both(taper(trace("M10 36 Q26 26 44 36"), 12)), m, 0))
            tones = (
                dark(dress.armour, 0.15),
                light(dress.armour, 0.42),
                dress.armour,
                dark(dress.armour, 0.2),
            )
            metal = linear(self.point(-70, 80), self.point(70, 80), *tones)
            c.paint(
                self.on_torso(plate),
                metal,
                rim=0.8,
                depth=20 * k,
                decor=[
                    (gleam, light(dress.armour, 0.6)),
                    (lines([mail, chest]), dark(dress.armour, 0.55)),
                ],
            )

    def _collar(self, c: Canvas) -> None:
        colour, x = self.dress.collar or GOLD, self._middle * 0.35
        band = ellipse(x, -10, 54, 52) - ellipse(x, -13, 41, 41)
        decor: list[tuple[Shape, Fill]] = [
            (self.on_torso(band), self.face.accent),
            (self.on_torso(spokes(x, -12, 38, 70, 16, -10, 190)), dark(colour, 0.55)),
        ]
        c.paint(self._collar_shape, colour, width=1.8, shade=0.2, decor=decor)

    def _hanging(self) -> _Cloth:
        """A skirt that falls in pleats from the waist."""
        dress, k = self.dress, self.k
        joints = [self._leg_joints(i) for i in (0, 1)]
        runs = [substring(shapely.LineString(j), 0, self._length, normalized=True) for j in joints]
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

        back, chest = self._widths
        down = heading(self.neck, self.hips)
        upright = all(abs(_swing(heading(j[0], j[1]) - down)) < 32 for j in joints)
        levels = (6, 8) if upright and dress.length > 0.3 else (6, 7)
        sides = [
            [self.point(sign * (w[n] + (2 if n < 8 else 6)), min(_LEVELS[n], 226)) for n in levels]
            for sign, w in ((-1, back), (1, chest))
        ][:: self.facing]
        gust = -dress.wind * self.facing * dress.length * k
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
            _bone(j[0], between(j[0], j[1], reach), [52 * k, 72 * k, 68 * k, 56 * k])
            for j in joints
        ]
        shape = _filled(weld(union([cloth, self._seat, *thighs]), 26 * k))
        centre = curve(self.point(self._middle, 160), middle, foot)
        return _Cloth(shape, hem, folds, shadows, self._gleams if long else EMPTY, centre)

    @property
    def _length(self) -> float:
        """How much of the leg the skirt covers. Even a robe shows the ankle."""
        length = self.dress.length
        return max(0.15, length if length < 0.85 else 0.85 + (length - 0.85) * 0.65)

    @property
    def _seat(self) -> Shape:
        return self.on_torso(self._upright.buffer(2) & rect(-120, 152, 120, 262))

    @property
    def _gleams(self) -> Shape:
        """The light on cloth that is drawn over a thigh and knee."""
        k = self.k
        return union(
            ribbon(
                (*between(hip, knee, 0.1), 0),
                (*between(hip, knee, 0.85), 34 * k),
                (*between(knee, ankle, 0.12), 26 * k),
                (*between(knee, ankle, 0.6), 0),
            )
            for hip, knee, ankle in map(self._leg_joints, (0, 1))
        )

    def _wrapped(self) -> _Cloth:
        """A skirt stretched over bent legs, with a few folds that run to the knees."""
        k, length = self.k, max(0.15, min(0.97, self.dress.length))
        joints = [self._leg_joints(i) for i in (0, 1)]
        thighs, shins, cuffs, tips = [], [], [], []
        for hip, knee, ankle in joints:
            if length > 0.55:
                t = min(1, (length - 0.5) * 2)
                cuff = _cuff(knee, ankle, t - 0.02, t, 62 * k)
                thighs.append(hull(circle(*hip, 41 * k), circle(*knee, 29 * k)))
                shins.append(hull(circle(*knee, 29 * k), cuff))
                tips.append(knee)
            else:
                t = min(0.92, length * 1.9)
                cuff = _cuff(hip, knee, t - 0.02, t, (82 - 16 * t) * k)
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
        shape = _filled(weld(union([self._seat, hull(*thighs), hull(*shins), border]), 30 * k))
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
            self.point(self._middle, 160),
            between(self.point(self._middle, 215), knees, 0.3),
            knees,
        ]
        if shins:
            track.append(between(knees, between(first, last), 0.95))
        shadows = taper(move(creases, 0, 4 * k), 11 * k)
        return _Cloth(shape, hem, creases, shadows, EMPTY, curve(*track))

    def _lap(self) -> _Cloth:
        """A robe over knees that point at the viewer: a lit lap, then a fall to the hem."""
        k = self.k
        joints = sorted(map(self._leg_joints, (0, 1)), key=lambda j: j[1][0])
        (_, left, _), (_, right, _) = joints
        x, y = between(left, right)
        ends = [along(line(*j), self._length) for j in joints]
        sides = [
            [
                (knee[0] + side * 38 * k, knee[1] + 4 * k),
                (between(knee, end)[0] + side * 39 * k, between(knee, end)[1]),
                (end[0] + side * (36 + 16 * self.dress.flare) * k, end[1]),
            ]
            for knee, end, side in zip((left, right), ends, (-1, 1), strict=True)
        ]
        fall, hem, _, _ = pleats(sides[0], sides[1], 7, 10 * k)
        knees = [ellipse(*knee, 39 * k, 32 * k) for knee in (left, right)]
        thighs = hull(*knees, *(circle(j[0][0], j[0][1] + 6 * k, 42 * k) for j in joints))
        shape = _filled(weld(union([self._seat, thighs, fall]), 14 * k))
        groin = self.on_torso(curve((-66, 196), (self._middle * 0.5, 226), (66, 196)))
        brink = curve(
            (left[0] - 40 * k, left[1] - 4 * k),
            (left[0], left[1] + 16 * k),
            (x, y - 6 * k),
            (right[0], right[1] + 16 * k),
            (right[0] + 40 * k, right[1] - 4 * k),
        )
        under = poly(
            *brink.coords, (right[0] + 90 * k, y + 900 * k), (left[0] - 90 * k, y + 900 * k)
        )
        top = soften(thighs - under - self.on_torso(ellipse(0, 170, 84, 58)), 6 * k)
        shins = [
            ribbon(
                (knee[0], knee[1] + 6 * k, 56 * k), (*between(knee, end, 0.4), 34 * k), (*end, 0)
            )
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
        centre = curve(self.point(self._middle, 160), (x, y), between(ends[0], ends[1]))
        return _Cloth(shape, hem, folds, shadows, top | union(shins), centre)

    def _cloth(self) -> _Cloth:
        """The way of hanging that suits the legs."""
        joints = [self._leg_joints(i) for i in (0, 1)]
        long, down = self.dress.length > 0.6, heading(self.neck, self.hips)
        shins = [heading(knee, ankle) for _, knee, ankle in joints]
        kneeling = long and any(abs(_swing(shin - down)) > 68 for shin in shins)
        if all(math.dist(hip, knee) < 125 * self.k for hip, knee, _ in joints):
            if long and not kneeling:
                return self._lap()
            return self._wrapped() if self.dress.length > 0.3 else self._hanging()
        lifts = [abs(_swing(heading(hip, knee) - down)) for hip, knee, _ in joints]
        if kneeling or min(lifts) > 55 or max(lifts) > 80:
            return self._wrapped()
        cloth = self._hanging()
        return cloth if cloth.folds.is_simple else self._wrapped()

    def _skirt(self, c: Canvas) -> None:
        dress, k, cloth = self.dress, self.k, self._cloth()
        colour, long = dress.skirt or dress.top or BONE, dress.length > 0.6
        shape, hem = cloth.shape, cloth.hem
        decor = [(cloth.lights, light(colour, 0.16)), *self._print(shape)]
        if dress.trim:
            band = hem.buffer(20 * k if long else 12 * k)
            decor += [
                (hem.buffer(28 * k if long else 18 * k) - band.buffer(4 * k), dress.trim),
                (band, dress.trim),
            ]
        decor.append((cloth.folds, dark(colour, 0.5)))
        c.paint(shape, self._tone(colour), shade=0.24, depth=20 * k, decor=decor)
        c.shade(cloth.shadows & shape, 0.2)
        if dress.armour:
            back, chest = self._widths
            for x in steps(-back[7] + 8, chest[7] - 8, 6):
                strap = ribbon((x * 0.85, 160, 18), (x * 1.2, 250 - abs(x) * 0.2, 21))
                c.paint(self.on_torso(strap), dress.armour, width=1.6, rim=0)
        if dress.apron:
            track = cloth.centre
            panel = ribbon(
                *((*along(track, t), (30 + 20 * t) * k) for t in steps(0, 1, 5)), caps=False
            )
            gems = union(
                place(
                    poly((-11, 0), (0, 8), (11, 0), (0, -8)), *along(track, t), k, slope(track, t)
                )
                for t in steps(0.12, 0.92, int(track.length / k / 36) + 1)
            )
            c.paint(
                panel,
                dress.apron,
                width=1.8,
                shade=0.15,
                decor=[(gems | (panel - panel.buffer(-4.5 * k)), dress.trim or GOLD)],
            )

    def _cloak(self, c: Canvas) -> None:
        dress, k = self.dress, self.k
        if not dress.cloak:
            return
        drop, wind = 545 * dress.cloak_length * k, dress.wind
        span = 62 - 30 * self._turn
        edges = []
        for sign in (-1, 1):
            top = self.point(sign * span, 6)
            lee = sign * wind < 0
            angle = 90 + self.facing * (
                -sign * (10 if sign < 0 or not self._turn else 3) + wind * (40 if lee else 17)
            )
            ripple = self.facing * (-sign * 9 + wind * 9)
            edges.append(
                [
                    top,
                    polar(top, drop * 0.3, angle + ripple),
                    polar(top, drop * 0.65, angle - wind * 3 * self.facing),
                    polar(top, drop, angle + wind * 5 * self.facing),
                ]
            )
        if self.view == "back":
            c.paint(
                soften(self.on_torso(self._upright.buffer(8) & rect(-120, -14, 120, 60)), 6 * k),
                dress.cloak,
            )
        drape(
            c,
            edges[0],
            edges[1],
            dress.cloak if self.view == "back" else dark(dress.cloak, 0.1),
            sag=24 * k,
            trim=dress.trim,
        )

    def _head(self, c: Canvas) -> None:
        with c.at(*self.head):
            face = replace(self.face, young=True) if self.build == "child" else self.face
            draw_head(c, face, self.look or self.view)
            draw_hat(c, face, self.look or self.view)
