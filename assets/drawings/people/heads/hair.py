"""Hair and beards."""

import shapely

from mvm_desktop.kit.canvas import Canvas, vertical
from mvm_desktop.kit.colours import GOLD, dark, mix
from mvm_desktop.kit.patterns import grid
from mvm_desktop.kit.shapes import (
    EMPTY,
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
    path,
    polar,
    rect,
    ribbon,
    soften,
    spiral,
    steps,
    union,
    weld,
)

from .face import Face, View
from .features import draw_mouth
from .skull import SKULL, TURNED, outline, wrap


def draw_beard(c: Canvas, face: Face, view: View, head: Shape) -> None:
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
    draw_mouth(c, face, view)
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


def draw_hair(c: Canvas, face: Face, view: View) -> None:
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
        part = TURNED[view][4]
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
