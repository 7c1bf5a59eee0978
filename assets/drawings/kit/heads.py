"""Heads. Each is drawn 100 units tall around the origin, facing right."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import shapely

from .canvas import Canvas, vertical
from .colours import (
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    LILAC,
    SKIN_BLUE,
    SKIN_COPPER,
    UMBER,
    WHITE,
    WINE,
    dark,
    light,
    mix,
)
from .patterns import grid
from .shapes import (
    EMPTY,
    Array,
    Point,
    Shape,
    along,
    arc,
    blob,
    both,
    circle,
    curve,
    ellipse,
    hull,
    leaf,
    line,
    lines,
    move,
    parts,
    path,
    place,
    polar,
    rect,
    ribbon,
    scale,
    soften,
    spiral,
    steps,
    taper,
    trace,
    union,
    weld,
)

View = Literal["front", "quarter", "side", "back"]
Hair = Literal["long", "bob", "bun", "short", "curls", "braids", "tail", "bald"]
Beard = Literal["none", "short", "square", "long"]
Mood = Literal["calm", "smile", "joy", "stern", "sad", "cry"]
Eyes = Literal["open", "down", "closed", "wide"]
Hat = Literal[
    "none",
    "circlet",
    "crown",
    "rays",
    "tiara",
    "helmet",
    "winged",
    "hood",
    "headcloth",
    "wreath",
    "cap",
    "turban",
    "blindfold",
]


@dataclass(frozen=True)
class Face:
    skin: str = SKIN_COPPER
    hair: Hair = "short"
    hair_colour: str = "#231a33"
    beard: Beard = "none"
    mood: Mood = "calm"
    eyes: Eyes = "open"
    # 0 is a fine jaw with full lips and lashes, 1 a square jaw with heavy brows.
    jaw: float = 0.5
    # -1 is snub, 0 straight, 1 aquiline.
    nose: float = 0
    old: bool = False
    young: bool = False
    gaze: Point = (0, 0)
    iris: str = UMBER
    hat: Hat = "none"
    hat_colour: str = GOLD
    accent: str = CORAL
    earring: bool = False
    # How far long hair, plumes and veils blow towards the back of the head, from -1 to 2.
    wind: float = 0


# Where x on a face seen from the front lands in each view.
_ACROSS = (-60, -36, -28, -15, 0, 15, 28, 36, 60)
_TURNED = {
    "front": _ACROSS,
    "back": _ACROSS,
    "quarter": (-56, -25, -16, -2, 13, 25, 33, 38, 56),
    "side": (-50, -4, 7, 23, 37, 50, 60, 66, 80),
}
# The centre and half-width of the skull.
SKULL = {"front": (0, 36), "back": (0, 36), "quarter": (-4, 38), "side": (-5, 41)}


def wrap(shape: Shape, view: View) -> Shape:
    """Carries a shape drawn on the front of a face round to another view."""

    def turned(points: Array) -> Array:
        return np.column_stack([np.interp(points[:, 0], _ACROSS, _TURNED[view]), points[:, 1]])

    result = shapely.transform(shape.segmentize(3), turned)
    return result.buffer(0) if shape.area else result


def outline(face: Face, view: View) -> Shape:
    if not face.young:
        return _grown_outline(face, view)

    def shortened(points: Array) -> Array:
        x, y = points.T
        return np.column_stack([x, np.interp(y, (-60, 10, 60), (-60, 10, 51))])

    head = shapely.transform(_grown_outline(replace(face, jaw=0.2, nose=-1), view), shortened)
    cheeks = {"quarter": ellipse(6, 16, 28.5, 26), "side": EMPTY}.get(view, ellipse(0, 14, 35, 28))
    return weld(head | cheeks, 10)


def _grown_outline(face: Face, view: View) -> Shape:
    j, n = face.jaw, face.nose
    if view == "quarter":
        return path(
            "M-4 -50 C18 -50 32 -36 33 -17 C34.5 -9 33.5 -5 32 0 C32.5 5 35 9 34 15"
            f"C33 25 {28 + 3 * j} 36 {22 + 4 * j} {45 + j} C{19 + 4 * j} {51 + 2 * j} 11 "
            f"{51 + 2 * j} 5 {48 + 3 * j}"
            f" C-6 {44 + 4 * j} {-17 - 2 * j} {36 + 5 * j} {-22 - 2 * j} {27 + 6 * j} L-27 20"
            " C-36 14 -42 2 -42 -14 C-42 -36 -26 -50 -4 -50"
        )
    if view == "side":
        return path(
            f"M-4 -50 C16 -50 31 -38 34 -19 C{35 + 2 * j} -11 {36 + 2 * j} -7 35.5 -2"
            f" C{37.5 + 3 * n} 4 {42 + 3 * n} 10 {44.5 + j} {16.5 + 1.5 * n} C{45 + j} 21 40 "
            "22 37.5 23"
            " C37 26 39 28 39.5 30 L36.5 33 L38.5 35.5 C38 38 35 39 34.5 41"
            f"C{36 + 2 * j} 46 {35 + 3 * j} {51 + j} 27 {50 + 2 * j} C16 {48 + 3 * j} 2 "
            f"{41 + 5 * j} -4 {32 + 4 * j} L-9 24"
            " C-28 26 -46 12 -46 -12 C-46 -36 -28 -50 -4 -50"
        )
    return both(
        path(
            f"M0 -50 C22 -50 35.5 -36 35.5 -12 C35.5 4 {34 + j} 16 {29 + 3.5 * j} {27 + 3 * j}"
            f"C{25 + 3 * j} {36 + 3 * j} {15 + 4 * j} 45 {7 + 4 * j} {49 + 2 * j} Q4 "
            f"{50.5 + 2 * j} 0 {50.5 + 2 * j}"
        )
    )


def _eye(c: Canvas, face: Face, x: float, width: float, side: int) -> None:
    """`side` is the direction of the outer corner."""
    if face.young:
        with c.at(x, 2.5, 1.1):
            _eye(c, replace(face, young=False, jaw=0.55), 0, width * 0.92, side)
        return

    def put(shape: Shape) -> Shape:
        return move(scale(shape, side * width / 18, 1), x, 1.5)

    soft = 1 - face.jaw
    inner, outer = {
        "stern": (3.2, -1.5),
        "sad": (-3.8, 2.5),
        "cry": (-4.5, 2),
        "joy": (-1.5, -1),
    }.get(face.mood, (0, 0))
    top = -11.5 - soft * 1.8
    socket = blob((-10, 1), (-9, top + 4 + inner), (3, top + 1.5), (11.5, -5), (9, 1))
    c.fill(put(socket), mix(face.skin, WINE, 0.6), 0.3)
    brow = (
        (-10.5, top + 2.6 + inner, 1.7 + 2 * face.jaw),
        (3, top, 1.8 + 1.9 * face.jaw),
        (13, top + 4.5 + outer, 0.3),
    )
    c.fill(put(ribbon(*brow)), face.hair_colour if face.old else dark(face.hair_colour, 0.5))
    lash = 1.7 + soft * 0.9
    if face.eyes == "closed":
        c.fill(put(ribbon((-9, 0.5, 0.5), (-2, 3.4, lash), (5, 2.8, lash), (11, -0.8, 0.2))), INK)
        return
    lid = {"down": -0.4, "wide": -5.4}.get(face.eyes, -3.9 + face.jaw * 0.5)
    white = put(
        blob(
            (-9, 1.6), (-9, 1.6), (-3, lid), (4, lid), (9.5, -0.2), (9.5, -0.2), (4, 3.3), (-3, 3.5)
        )
    )
    c.fill(white, mix(WHITE, face.skin, 0.15))
    at = x + face.gaze[0] * 2.6, 1 + face.gaze[1] * 1.8 + (face.eyes == "down") * 1.6
    squeeze = min(1, width / 16)
    c.fill(ellipse(*at, 4.1 * squeeze, 4.2) & white, dark(face.iris, 0.15))
    c.fill(ellipse(*at, 2.2 * squeeze, 2.3) & white, INK)
    if c.zoom > 0.7:
        c.fill(circle(at[0] - 1.4, at[1] - 1, 0.9) & white, WHITE)
        crease = curve((-8, -2.5), (-2, min(lid, -2) - 3), (5, min(lid, -2) - 2.7), (10, -3))
        c.stroke(
            put(lines([crease, curve((-4, 3.6), (4, 3.6), (9.5, 0))])), dark(face.skin, 0.5), 0.7
        )
    c.fill(
        put(
            ribbon(
                (-9.3, 1.8, 0.5),
                (-3, lid, lash * 0.85),
                (4, lid, lash),
                (9, -0.6, lash * 0.9),
                (11 + soft * 2.5, -0.5 - soft * 1.8, 0.1),
            )
        ),
        INK,
    )


def _mouth(c: Canvas, face: Face, view: View) -> None:
    soft = 0.15 if face.young else 1 - face.jaw
    lift = {"smile": -2.4, "joy": -3.4, "stern": 1, "sad": 1.9, "cry": 2.6}.get(face.mood, -0.5)
    gap = {"joy": 3, "cry": 6}.get(face.mood, 0)
    w = 10 + face.jaw * 1.5 + (face.mood in ("smile", "joy")) * 2.2
    corner, rise = (w, 33 + lift), 2.4 + soft * 1.6
    tone = mix(face.skin, EMBER, 0.35 + soft * 0.5)
    upper = both(
        path(f"M0 {34 - rise} L2.8 {33 - rise} Q6 {33.5 - rise} {w} {corner[1]} Q5 33.2 0 33.5")
    )
    low = 36.6 + soft * 1.8 + gap
    lower = both(path(f"M0 33 L{w} {corner[1]} Q7 {low} 0 {low}"))

    def put(shape: Shape) -> Shape:
        if face.young:
            shape = move(scale(shape, 0.82, about=(0, 33)), 0, -4.5)
        if view == "side":
            return move(wrap(shape, view), 1, 0) & outline(face, view)
        return wrap(shape, view)

    c.fill(put(ellipse(0, low + 2, 5, 1.5)), c.shadow, 0.2)
    c.fill(put(lower), light(tone, 0.08))
    if gap:
        hole = both(path(f"M0 33 L{w - 1} {corner[1]} Q7 {34.5 + gap} 0 {34.5 + gap}"))
        c.fill(put(hole), dark(WINE, 0.6))
        c.fill(put(hole & rect(-10, 20, 10, 36 if face.mood == "joy" else 35)), WHITE)
    c.fill(put(upper), dark(tone, 0.2))
    c.stroke(put(curve((-w, corner[1]), (-4, 33), (0, 33.5), (4, 33), corner)), dark(WINE, 0.5), 1)


def _young_features(c: Canvas, face: Face, view: View, edge: str) -> None:
    """Large eyes and a button nose with no bridge."""
    nose, eyes = {
        "front": ("M-5 16 C-4 21 4 21 5 16", ((-15.5, 18, -1), (15.5, 18, 1))),
        "quarter": ("M18 10 C24 16 21 20 13 19.5", ((-2, 18, -1), (25, 12, 1))),
        "side": ("M35 15 C32 17 34 19.5 38 18.6", ((25, 11.5, -1),)),
    }[view]
    c.fill(taper(trace(nose), 1.8), edge)
    for x, width, side in eyes:
        _eye(c, face, x, width, side)


def _features(c: Canvas, face: Face, view: View, head: Shape) -> None:
    edge = dark(mix(face.skin, WINE, 0.5), 0.45)
    cheeks = {"front": (-21, 21), "quarter": (-7,), "side": (17,)}[view]
    for x in cheeks:
        c.glow(x, 18, 13, LILAC if face.skin == SKIN_BLUE else CORAL, 0.45 - face.jaw * 0.3)
    side = -1 if c.to_light[0] > 0 else 1
    if face.young:
        _young_features(c, face, view, edge)
        return
    if view == "front":
        c.shade(
            scale(path("M6 -6 C3 2 4 10 7.5 18 L6 23 0 25.5 -4 23 2 20 C3 12 1 2 6 -6"), side, 1),
            0.22,
        )
        c.fill(taper(trace("M-7 19.5 C-6 23 -3 21 0 23.3 C3 21 6 23 7 19.5"), 1.7), edge)
        _eye(c, face, -15.5, 18, -1)
        _eye(c, face, 15.5, 18, 1)
    elif view == "quarter":
        n = face.nose * 2
        c.shade(
            path(f"M18 -6 C16 2 {21 + n} 10 24 18 L21 24 14 25 10 22 18 20 C18 12 13 2 18 -6"), 0.16
        )
        _eye(c, face, -2, 18, -1)
        _eye(c, face, 25.3, 11.5, 1)
        c.fill(
            taper(trace(f"M18 -7 C15 2 {21 + n} 10 23.5 17 C24 21 20 22 16 23.5"), 1.7, 0.7), edge
        )
        c.fill(taper(trace("M9.5 17.5 C7 22 11 22 15 22"), 1.6), edge)
    else:
        _eye(c, face, 25, 11.5, -1)
        c.fill(taper(trace("M35 16 C31 19 33 22 39 20.6"), 1.5), edge)
    if view != "side" and (face.jaw > 0.7 or face.old):
        hollow = wrap(both(path("M34 10 C28 20 22 22 21 36 C26 28 31 24 34 10")), view)
        c.shade(hollow & head, 0.1)
    if face.old:
        furrows = "M0 -20 Q9 -22 18 -19 M0 -25 Q8 -27 15 -24"
        wrinkles = both(trace(f"{furrows} M9 8 Q16 11 23 7 M9 20 Q15 26 15 33"))
        c.stroke(wrap(wrinkles, view) & head, edge, 0.8, 0.7)


def _beard(c: Canvas, face: Face, view: View, head: Shape) -> None:
    x = {"front": 0, "quarter": 13, "side": 26}[view]
    cheek = wrap(both(path("M0 26 L9 27 C18 30 29 22 32 2 L37 2 37 70 0 70")), view)
    mass = head.buffer(2) & cheek
    length = {"short": 58, "square": 88, "long": 135}[face.beard]
    if face.beard == "long":
        end = ribbon(
            (x * 0.6, 40, 52 - x * 0.6),
            (x, 75, 42),
            (x - 3 - face.wind * 8, 108, 22),
            (x + 4 - face.wind * 24, length, 0),
            caps=False,
        )
    else:
        end = hull(mass & rect(-60, 36, 60, 70), rect(x - 15, length - 12, x + 15, length, 5))
    mass = weld(mass | end, 4)
    if face.beard == "square":
        marks = lines(arc(px, py, 3.2, -60, 220) for px, py in grid(mass, 8.5, 8))
    else:
        marks = lines(
            curve(
                (x * 0.6 + d, 36),
                (x + d * 0.75, 36 + length * 0.3),
                (x + d * 0.2 - face.wind * 12, length),
            )
            for d in steps(-26, 26, 8)
        )
    c.paint(mass, face.hair_colour, width=1.6, rim=0.25, decor=[(marks, _sheen(face))])
    c.fill(wrap(ellipse(0, 35, 10, 5.5), view) & head, face.skin)
    _mouth(c, face, view)
    moustache = wrap(both(ribbon((1, 27, 4.5), (9, 29, 5.5), (16, 38, 1))), view)
    c.flat(moustache & head.buffer(2), face.hair_colour, width=1)


def _sheen(face: Face) -> str:
    colour = face.hair_colour
    if int(colour[1:3], 16) > 150:
        return dark(colour, 0.3)
    return mix(
        colour, "#b9c4f0" if int(colour[5:], 16) >= int(colour[1:3], 16) else "#ffc27a", 0.33
    )


def _opening(face: Face, view: View) -> Shape:
    """The part of the head that the hair leaves bare."""
    if view == "back":
        return rect(-60, 30, 60, 90)
    hairline = {
        "bob": "M0 -17 L28 -16 C30 0 31 20 30 70 L0 70",
        "short": "M0 -29 C8 -31 18 -34 25 -29 Q31 -16 31 -8 L32 6 38 4 42 22 60 30 60 70 0 70",
        "curls": "M0 -28 C14 -30 28 -24 31 -8 L32 4 40 6 44 24 60 30 60 70 0 70",
        "long": "M0 -35 C6 -22 26 -22 31 -2 C33 14 33 30 31 70 L0 70",
    }.get(face.hair, "M0 -34 C8 -24 26 -22 32 -2 L38 6 42 22 60 30 60 70 0 70")
    return wrap(both(path(hairline)), view)


def _hair(c: Canvas, face: Face, view: View) -> None:
    x, half = SKULL[view]
    if face.hair == "bald":
        return
    mass = ellipse(x, -12, half + 4.5, 43.5)
    if face.hair in ("bob", "long"):
        flare = 9 if face.hair == "bob" else 3
        mass = hull(mass, rect(x - half - flare, 24, x + half + flare, 46, 6))
    if face.hair == "long" and x:
        mass = weld(
            (mass & rect(-70, -70, 70, 20))
            | ribbon((-22, 0, 46), (-23, 32, 42), (-30, 56, 24), (-42, 76, 0)),
            8,
        )
    if view in ("quarter", "side"):
        mass -= rect(26, 0 if view == "quarter" else -14, 70, 70)
    opening = EMPTY if view == "back" and face.hair in ("bob", "long") else _opening(face, view)
    cap = mass - opening
    if face.hair == "curls":
        centres = [p for p in grid(cap, 12, 10) if shapely.contains_xy(cap.buffer(1.5), *p)]
        cap = union([cap, *(circle(*p, 7.5) for p in centres)])
        marks = lines(spiral(*p, 4.6, 1.1, p[0] * 9) for p in centres)
    elif face.hair == "bob" or view == "back":
        marks = lines(
            curve((x + d * 0.15, -54), (x + d * 0.85, -28), (x + d, 5), (x + d * 1.05, 46))
            for d in steps(-42, 42, 11)
        )
    elif face.hair == "short":
        locks = [
            leaf((d + 7, -48 + d * d / 90), (d - 5, -19 + abs(d) / 6), 15, -4)
            for d in steps(-24, 26, 5)
        ]
        fringe = [wrap(lock, view) & mass.buffer(1) for lock in locks]
        cap = weld(union([cap, *fringe]), 0.6)
        whorl = (x - 14, -46) if x else (6, -54)
        sweeps = [
            curve(polar(whorl, 6, a - 25), polar(whorl, 30, a - 12), polar(whorl, 70, a + 12))
            for a in steps(0, 170, 11)
        ]
        marks = lines(sweeps)
    else:
        part = _TURNED[view][4]
        sweeps = [
            curve(
                (0, -35 - d),
                (-14 - d * 0.3, -25 - d),
                (-29 - d * 0.6, -12 - d * 0.7),
                (-35 - d * 0.75, 12),
                (-34 - d * 0.7, 46),
            )
            for d in steps(4, 26, 5)
        ]
        marks = lines([wrap(both(lines(sweeps)), view), line((part, -35), (part * 0.6, -55))])
    if view != "back":
        c.shade((move(cap, 0, 4) & outline(face, view)) - cap, 0.2)
    gleam = (
        (ellipse(x, -14, half - 1, 33) - ellipse(x, -8, half + 2, 33))
        if face.hair != "curls"
        else EMPTY
    )
    decor = [(gleam, mix(face.hair_colour, _sheen(face), 0.55)), (marks, _sheen(face))]
    c.paint(
        soften(cap, 0.8),
        vertical(-50, 50, face.hair_colour, face.hair_colour),
        width=1.8,
        rim=0.35,
        shade=0.22,
        decor=decor,
        joins=rect(-70, 30, 70, 60) - opening if face.hair == "long" and not x else None,
    )


def draw_back_hair(c: Canvas, face: Face, view: View) -> None:
    """What hangs behind the head and shoulders."""
    x, half = SKULL[view]
    wind, colour = face.wind, face.hair_colour
    if face.hat in ("hood", "headcloth"):
        cloth = blob(
            (x, -56),
            (x + half + 10 + x * 3, -10),
            (x + half + 14 + x * 5, 60),
            (x + 30, 100),
            (x - half - 24 - wind * 50, 104 - wind * 20),
            (x - half - 14 - wind * 10, 10),
        )
        c.paint(cloth, dark(face.hat_colour, 0.35), rim=0.2)
        return
    if face.hat in ("helmet", "winged", "turban") and face.hair != "long":
        return
    if face.hair == "bob":
        c.flat(rect(x - half - 2, 0, x + half - (18 if x else 0), 45, 4), dark(colour))
    elif face.hair == "bun":
        bun = circle(0, -60, 19) if x == 0 else circle(x - half - 6, -22, 21)
        c.paint(
            bun,
            colour,
            rim=0.3,
            decor=[(spiral(bun.centroid.x, bun.centroid.y, 17, 2.5), _sheen(face))],
        )
    elif face.hair == "braids":
        for root in (-33.0, 33.0) if x == 0 else (-36.0, -22.0):
            track = curve(
                (root, 10),
                (root * 1.15 - wind * 20, 70),
                (root * 1.2 - wind * 80, 150 - abs(wind) * 30),
            )
            for t in steps(1, 0, 11):
                c.paint(
                    ellipse(*along(track, t), 10 - t * 4, 9),
                    colour if t < 1 else GOLD,
                    rim=0.3,
                    shade=0,
                )
    elif face.hair in ("long", "tail"):
        roots = steps(-26, 26, 5) if x == 0 else steps(-28, 4 if view == "side" else 18, 5)
        for i, root in enumerate(roots):
            tail = face.hair == "tail"
            point = (x - half + 2.0, -30.0) if tail else (root, -8.0)
            angle = 90 - root * 0.55 + wind * (42 - i * 4) + 14 * tail
            knots = [(*point, 14.0 if tail else 32.0)]
            for n, width in enumerate((22, 20, 13, 0) if tail else (36, 33, 22, 0)):
                point = polar(
                    point,
                    42 + i % 3 * 4,
                    angle + (13 if n % 2 == 0 else -15) * (1 if root < 1 or wind else -1),
                )
                knots.append((*point, width))
            strands = lines(
                curve(*((kx + d * w, ky + d * w * wind) for kx, ky, w in knots))
                for d in (-0.18, 0.14)
            )
            c.paint(
                ribbon(*knots),
                colour,
                width=1.6,
                rim=0.25,
                shade=0,
                decor=[(strands, _sheen(face))],
            )


def draw_head(c: Canvas, face: Face, view: View) -> None:
    head = outline(face, view)
    ear = blob((0, -9), (5, -7), (4.5, 3), (1, 10), (-3, 7), (-4.5, -4))
    ears = {"quarter": (-27,), "side": (-6,)}.get(view, (-36.5, 36.5))
    if len(ears) == 2:
        c.paint(union(move(ear, x, 9) for x in ears), dark(face.skin, 0.1), width=1.6, rim=0)
    skin = vertical(-30, 50, light(face.skin, 0.1), face.skin)
    if view == "back":
        c.paint(head & rect(-50, -60, 50, 34), skin, joins=rect(-20, 20, 20, 60))
    else:
        nape = path("M-30 10 L-8 14 -6 34 -30 50") if view == "side" else None
        c.paint(head, skin, width=1.8, shade=0.2, depth=8, rim=0.4, joins=nape)
        _features(c, face, view, head)
        if face.beard == "none":
            _mouth(c, face, view)
        else:
            _beard(c, face, view, head)
    if face.hat not in ("helmet", "winged", "turban"):
        with c.clip(
            ellipse(SKULL[view][0], 0, 44, 56)
            if face.hat in ("hood", "headcloth")
            else rect(-99, -99, 99, 99)
        ):
            _hair(c, face, view)
    if len(ears) == 1 and face.hair not in ("long", "bob"):
        whorl = move(trace("M2 -4 C-2 -8 -4 -2 -1 4"), ears[0], 9)
        c.paint(
            place(ear, ears[0], 9, 1.1, flip=True),
            face.skin,
            width=1.3,
            rim=0,
            shade=0.15,
            decor=[(whorl, dark(face.skin, 0.45))],
        )
    if face.earring and view != "back":
        for x in ears:
            c.flat(union(parts(circle(x, 21, 2.5) | leaf((x, 21), (x, 42), 8))), GOLD, width=1.1)
            c.dots([(x, 31)], BONE, 3)
