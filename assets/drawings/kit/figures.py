"""People: a body posed by where its hands and feet go, in clothes that follow the pose.

Measures are in hundredths of a head. On the torso, y runs from 0 at the pit of the neck to 235
at the hips, and x is positive on the side the figure faces.
"""

import math
import warnings
from dataclasses import dataclass, field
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


@dataclass(frozen=True)
class _ArmPose:
    shoulder: Point
    elbow: Point
    wrist: Point
    hand: Shape
    creases: Shape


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
            *polar(polar(pivot, 34 * size, angle - 90), forward * size, angle),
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
        x = {"side": (-8, 2), "quarter": (-span + 3, span - 10)}.get(self.view, (-span, span))[i]
        arm = self.arms[i]
        raised = arm is not None and arm.to[1] < self.neck[1] - 90 * self.k
        return self.point(x * 0.92, 22) if raised else self.point(x, 32)

    def _is_behind(self, i: int) -> bool:
        arm = self.arms[i]
        if arm and arm.behind is not None:
            return arm.behind
        return i == 1 and self._turn > 0

    def _tone(self, colour: str) -> Fill:
        """One gradient over the whole figure, so that its pieces meet without a seam."""
        top = min(self.neck[1], self.hips[1])
        return vertical(top, top + 620 * self.k, light(colour, 0.05), dark(colour, 0.14))

    def _pose(self, i: int) -> _ArmPose:
        k, shoulder = self.k, self._shoulder(i)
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
            return between(
                elbow, self.point((2 * i - 1) * 84, 158), max(0, min(0.6, slack * 1.5 - 0.2))
            )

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
            angle = square + max(-24, min(24, _swing(reach - square) * 0.6))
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
        return _ArmPose(shoulder, elbow_for(wrist, 118), wrist, shape, creases)

    def _hand(self, c: Canvas, i: int) -> None:
        pose, skin = self._pose(i), self.face.skin
        wrist = circle(*pose.wrist, 11 * self._girth)
        stub = _cuff(pose.elbow, pose.wrist, 0.94, 1, 22 * self._girth)
        joins = _cuff(pose.elbow, pose.wrist, 0.6, 0.955, 23 * self._girth)
        heel = soften(weld(pose.hand | wrist | stub, 5 * self.k), 3 * self.k) & wrist.buffer(
            9 * self.k
        )
        c.paint(
            union([pose.hand - wrist.buffer(4 * self.k), heel, stub]),
            self._tone(skin),
            width=1.7,
            shade=0.22,
            depth=4 * self.k,
            rim=0.3,
            joins=joins,
        )
        if self.k * c.zoom > 0.3:
            c.stroke(pose.creases, dark(skin, 0.68), min(1.15 * self.k, 1.5 / c.zoom))

    def _arm(self, c: Canvas, i: int) -> None:
        pose, dress, g, k = self._pose(i), self.dress, self._girth, self.k
        s, e, w = pose.shoulder, pose.elbow, pose.wrist
        upper = _bone(s, e, [46 * g, 47 * g, 40 * g, 32 * g])
        fore = _bone(e, w, [32 * g, 37 * g, 27 * g, 22 * g])
        limb = weld(upper | fore, 4 * k)
        crease = (fore.boundary & upper.buffer(-1)) - circle(*e, 24 * g)
        torso = self.on_torso(self._upright)
        behind = self._is_behind(i)
        socket = EMPTY if behind else torso & circle(*s, 36 * k)
        limb = self._seated(limb, s, socket)
        if not behind:
            x, y = c.to_light
            c.shade((move(limb, -x * 8 * k, -y * 8 * k) & torso) - circle(*s, 44 * k), 0.22)
        covered = dress.top and dress.sleeves in ("long", "wide")
        bare = socket - self._top if dress.top else socket
        c.paint(
            fore if covered else limb,
            self._tone(self.face.skin),
            shade=0.24,
            decor=[(crease, INK)],
            joins=bare,
        )
        if dress.armour:
            c.paint(_cuff(e, w, 0.3, 0.9, 60 * g) & fore.buffer(2 * k), dress.armour, rim=0.8)
        elif dress.bangles and not covered:
            bands = _cuff(e, w, 0.76, 0.9, 40 * g) & fore.buffer(1.5 * k)
            c.paint(bands, GOLD, width=1.4)
        if dress.top and dress.sleeves != "none":
            self._sleeve(c, pose, limb, crease, socket)
        self._hand(c, i)
        if dress.armour and not behind:
            for t in (0.3, 0.14, -0.02):
                plate = ellipse(*between(s, e, t), 23 * g, (31 - t * 12) * g, heading(s, e))
                c.paint(plate, dress.armour, rim=0.8, width=1.8)
        elif dress.collar and not behind and self.view != "side":
            with c.clip(
                limb.buffer(12 * k).intersection(circle(*s, 52 * k))
                - fore
                - pose.hand
                - self._head_area
            ):
                self._collar(c)

    @property
    def _head_area(self) -> Shape:
        beard = EMPTY if self.face.beard == "none" else rect(-24, 0, 36, 130)
        return place(ellipse(0, 0, 44, 55) | beard, *self.head)

    def _sleeve(self, c: Canvas, pose: _ArmPose, limb: Shape, crease: Shape, socket: Shape) -> None:
        dress, g, k = self.dress, self._girth, self.k
        s, e, w = pose.shoulder, pose.elbow, pose.wrist
        colour, overlap = dress.top or BONE, EMPTY
        if dress.sleeves == "short":
            shape = hull(circle(*s, 25 * g), _cuff(s, e, 0.5, 0.58, 56 * g))
            edge, folds = (
                _cuff(s, e, 0.5, 0.6, 70 * g),
                line(between(s, e, 0.15), between(s, e, 0.5)),
            )
        elif dress.sleeves == "long":
            shape = limb.buffer(2.5 * k) - _cuff(e, w, 0.93, 1.4, 44 * g)
            edge = _cuff(e, w, 0.8, 0.95, 50 * g)
            folds = lines([crease, arc(*e, 12 * g, heading(e, s) - 50, heading(e, s) + 50)])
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
            overlap = (bell.boundary & shape.buffer(-1)) - circle(*e, 30 * g)
        shape = self._seated(shape, s, socket.buffer(2 * k))
        decor = [
            *self._print(shape),
            (taper(folds, 2.6 * k), dark(colour, 0.5)),
            (lines([overlap]), INK),
        ]
        if dress.trim:
            decor.append((edge, dress.trim))
        c.paint(shape, self._tone(colour), shade=0.26, decor=decor, joins=socket)

    def _seated(self, arm: Shape, shoulder: Point, socket: Shape) -> Shape:
        """Fills the notch where the top of an arm meets the slope of the shoulder."""
        if socket.is_empty:
            return arm
        whole = weld(arm | socket, 40 * self.k)
        notch = (whole - (arm | socket).buffer(0.3)).buffer(5 * self.k) & whole
        above = self.on_torso(rect(-120, -20, 120, 26)) & circle(*shoulder, 33 * self.k)
        return solid(arm | (notch & above))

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
        if leg.foot == "front" or (leg.foot == "auto" and not self._turn):
            foot = path(
                "M-12 -10 C-14 4 -15 14 -12 26 C-10 40 6 45 24 42 C36 40 34 33 28 26 C20 "
                "16 13 4 12 -10"
            )
            straps = trace("M-14 2 L14 0 M-12 26 L4 12 26 22 M4 12 L0 1")
            toes = trace("M2 35 L5 42 M11 34 L15 42 M19 32 L24 40")
            sole = foot - move(foot, 0, -3.5)
        else:
            foot = path(
                "M-12 -10 C-12 4 -22 14 -19 24 C-17 28 -8 28 0 28 L66 28 C76 28 75 21 66 "
                "18 C46 13 26 2 12 -14"
            )
            straps = trace("M-14 -3 L16 -6 M16 -4 L-4 26 M14 -2 L26 26 M46 12 L42 27")
            toes = trace("M57 22 L66 24")
            sole = rect(-30, 24, 80, 30)
        foot, straps, toes, sole = (
            place(s, *ankle, g, leg.tilt * way, way < 0) for s in (foot, straps, toes, sole)
        )
        thigh = _bone(hip, knee, [58 * g, 70 * g, 58 * g, 42 * g], -2 * g * way)
        shin = _bone(knee, ankle, [42 * g, 49 * g, 32 * g, 23 * g], 5 * g * way)
        limb = weld(union([thigh, shin, foot]), 6 * k)
        colour = dress.hose or self.face.skin
        crease = (shin.boundary & thigh.buffer(-1)) - circle(*knee, 34 * g)
        ahead = heading(knee, ankle)
        cap = arc(*knee, 12 * g, ahead - 60 - 20 * way, ahead + 40 - 20 * way)
        decor: list[tuple[Shape, Fill]] = [(crease, INK), (lines([toes, cap]), dark(colour, 0.4))]
        if dress.shoes == "sandals":
            laces = union(_cuff(knee, ankle, t, t + 0.03, 50 * g) for t in (0.8, 0.88))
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
                return path("M24 -30 C14 20 -20 52 -100 66 L-100 -30")
            case _:
                return ellipse(m * 0.45, -14, 31, 32)

    @cached_property
    def _top(self) -> Shape:
        top = self.on_torso((self._upright.buffer(2) & rect(-120, -30, 120, 170)) - self._neckline)
        if self.dress.sleeves == "none" and self.view != "side":
            for i in (0,) if self._turn else (0, 1):
                top -= hull(
                    circle(*self._shoulder(i), 27 * self._girth),
                    circle(*self.point((2 * i - 1) * 80, -10), 28 * self.k),
                )
        return solid(top)

    def _trunk(self, c: Canvas) -> None:
        dress, k, m = self.dress, self.k, self._middle
        skull = place(
            shapely.Point({"quarter": -7, "side": -10}.get(self.look or self.view, 0), 14),
            *self.head,
        ).centroid
        width = 42 * self._girth
        neck = ribbon((skull.x, skull.y, width), (*self.point(-7 * self._turn, -6), width))
        body = weld(self.on_torso(self._upright & rect(-120, -30, 120, 200)) | neck, 14 * k)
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
        if dress.cloak and self.view != "back":
            yoke = ribbon(
                (-58, 8, 20), (-28, 8, 22), (m, 26, 7), (30, 8, 22), (58, 8, 20)
            ) & self._upright.buffer(6)
            c.paint(self.on_torso(yoke), dress.cloak, width=1.8)
            c.paint(circle(*self.point(m, 26), 9 * k), GOLD, width=1.5)
        if dress.collar:
            self._collar(c)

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
        disc = (ellipse(x, -8, 64, 62) - ellipse(x, -16, 27, 30)) & self._upright.buffer(5)
        band = ellipse(x, -10, 54, 52) - ellipse(x, -13, 41, 41)
        decor: list[tuple[Shape, Fill]] = [
            (self.on_torso(band), self.face.accent),
            (self.on_torso(spokes(x, -12, 38, 70, 16, -10, 190)), dark(colour, 0.55)),
        ]
        c.paint(self.on_torso(disc), colour, width=1.8, shade=0.2, decor=decor)

    def _skirt(self, c: Canvas) -> None:
        dress, k = self.dress, self.k
        colour = dress.skirt or dress.top or BONE
        joints = [self._leg_joints(i) for i in (0, 1)]
        runs = [
            substring(shapely.LineString(j), 0, max(dress.length, 0.15), normalized=True)
            for j in joints
        ]
        long = dress.length > 0.6
        mids = [j[1] if long else along(run, 0.4) for j, run in zip(joints, runs, strict=True)]
        ends = [along(run, 1) for run in runs]
        middle, foot = between(mids[0], mids[1]), between(ends[0], ends[1])
        fall = heading(middle, foot)
        kneeling = long and abs(_swing(heading(mids[0], ends[0]) - heading(mids[1], ends[1]))) > 55
        if kneeling:
            fall = heading(self.neck, self.hips)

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
        seat = self.on_torso(self._upright.buffer(2) & rect(-120, 152, 120, 262))
        reach = 1 if long else min(1, dress.length * 1.9) - 0.22
        thighs = [
            _bone(j[0], between(j[0], j[1], reach), [52 * k, 72 * k, 68 * k, 56 * k])
            for j in joints
        ]
        shape = weld(union([cloth, seat, *thighs]), 26 * k)
        if kneeling:
            floor = max(p[1] for j in joints for p in j[1:]) + 28 * k
            shape = hull(shape & rect(-999, self.hips[1], 9999, floor)) | (
                shape & rect(-999, -999, 9999, floor)
            )
        shape = (
            union(
                poly(*shapely.get_exterior_ring(p).coords)
                for p in parts(shape)
                if isinstance(p, shapely.Polygon)
            )
            if shape.area
            else shape
        )
        decor = self._print(shape)
        if long:
            decor += [
                (
                    ribbon(
                        (*between(j[0], j[1], 0.1), 0),
                        (*between(j[0], j[1], 0.85), 34 * k),
                        (*between(j[1], j[2], 0.12), 26 * k),
                        (*between(j[1], j[2], 0.6), 0),
                    ),
                    light(colour, 0.16),
                )
                for j in joints
                if not dress.pattern
            ]
        if dress.trim:
            band = hem.buffer(20 * k if long else 12 * k)
            decor += [
                (hem.buffer(28 * k if long else 18 * k) - band.buffer(4 * k), dress.trim),
                (band, dress.trim),
            ]
        decor.append((folds, dark(colour, 0.5)))
        c.paint(shape, self._tone(colour), shade=0.24, depth=20 * k, decor=decor)
        c.shade(shadows & shape, 0.2)
        if long and all(math.dist(j[0], j[1]) < 125 * k for j in joints):
            self._lap(c, shape, *sorted(mids))
        if dress.armour:
            for x in steps(-back[7] + 8, chest[7] - 8, 6):
                strap = ribbon((x * 0.85, 160, 18), (x * 1.2, 250 - abs(x) * 0.2, 21))
                c.paint(self.on_torso(strap), dress.armour, width=1.6, rim=0)
        if dress.apron:
            track = curve(self.point(self._middle, 160), middle, foot)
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

    def _lap(self, c: Canvas, skirt: Shape, left: Point, right: Point) -> None:
        """Knees that point at the viewer, with cloth slung between them."""
        k, colour = self.k, self.dress.skirt or self.dress.top or BONE
        x, y = between(left, right)
        edge = curve(
            (left[0] - 42 * k, left[1] + 14 * k),
            (left[0], left[1] - 24 * k),
            (x, y - 4 * k),
            (right[0], right[1] - 24 * k),
            (right[0] + 42 * k, right[1] + 14 * k),
        )
        c.shade(move(edge, 0, -9 * k).buffer(9 * k) & skirt, 0.3)
        c.fill(taper(move(edge, 0, 7 * k), 14 * k) & skirt, light(colour, 0.25))
        swags = (
            curve(
                (left[0] + 8 * k, left[1] + d * 0.2 * k),
                (x, y + d * k),
                (right[0] - 8 * k, right[1] + d * 0.2 * k),
            )
            for d in (36, 70, 108)
        )
        c.shade(taper(lines(swags), 12 * k) & skirt, 0.3)
        c.stroke(edge & skirt, INK, 1.8 / c.zoom)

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
            draw_head(c, self.face, self.look or self.view)
            draw_hat(c, self.face, self.look or self.view)
