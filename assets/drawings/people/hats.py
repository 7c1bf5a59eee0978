"""Headgear, in the same space as the head it sits on."""

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import BONE, GOLD, JADE, LEAF, PALE, dark, light
from mvm_desktop.kit.patterns import hatch, spokes
from mvm_desktop.kit.shapes import (
    EMPTY,
    Shape,
    along,
    blob,
    both,
    circle,
    curve,
    ellipse,
    leaf,
    line,
    lines,
    move,
    path,
    polar,
    poly,
    rect,
    ribbon,
    slope,
    soften,
    star,
    steps,
    wedge,
)

from .heads import SKULL, Face, View, outline, wrap


def _band(view: View, y: float, height: float, spare: float = 4) -> tuple[Shape, Shape]:
    """A band round the head, and its centre line."""
    x, half = SKULL[view]
    half += round(spare)
    tilt = {"quarter": 3, "side": 5}.get(view, 0)
    knots = (x - half, y + tilt - 1), (x, y + 2), (x + half - tilt * 0.6, y - tilt - 1)
    return ribbon(*((*k, height) for k in knots), caps=False), curve(*knots)


def _jewel(c: Canvas, face: Face, view: View, y: float) -> None:
    if view != "back":
        x = {"front": 0, "quarter": 14, "side": 33}[view]
        c.flat(star(x, y, 10, 7, 2), face.hat_colour, width=1.3)
        c.fill(star(x, y, 6, 4, 2), face.accent)


def _helmet(c: Canvas, face: Face, view: View) -> None:
    x, half = SKULL[view]
    if face.hat == "helmet" and x:
        crest = wedge(x - 2, -22, 74, 165, 305) | ribbon(
            (x - 52, -20, 44),
            (x - 62 - face.wind * 16, 20, 28),
            (x - 58 - face.wind * 50, 66 - face.wind * 20, 0),
        )
        c.paint(
            crest,
            face.accent,
            decor=[(spokes(x - 2, -22, 30, 90, 22, 120, 305), dark(face.accent))],
        )
    elif face.hat == "helmet":
        c.paint(
            leaf((0, -30), (0, -108), 28),
            face.accent,
            decor=[(spokes(0, -30, 0, 90, 6, 250, 290), dark(face.accent))],
        )
    shell = ellipse(x, -14, half + 6, 44) | rect(
        x - half - 6, -14, x + half + (-8 if x else 6), 38, 7
    )
    opening = wrap(both(path("M0 -9 L5 -15 27 -13 30 4 24 22 25 60 0 60")), view)
    if x:
        opening |= rect(22, -12, 70, 60)
    if view == "back":
        opening = EMPTY
    shell = soften(shell - opening, 1)
    c.shade((move(shell, 0, 4) & outline(face, view)) - shell, 0.25)
    band, track = _band(view, -22, 9, 8)
    c.paint(
        shell,
        face.hat_colour,
        rim=0.7,
        decor=[
            (opening.buffer(3.5), light(face.hat_colour, 0.45)),
            (band, dark(face.hat_colour, 0.35)),
        ],
    )
    c.dots([along(track, t) for t in steps(0.1, 0.9, 8)], PALE, 3.2)
    if face.hat == "winged":
        for root, side in ((x - 18, 1),) if x else ((-38, 1), (38, -1)):
            for i in range(5):
                angle = 270 - side * ((88 if x else 62) - i * 13)
                c.paint(
                    leaf((root, -16), polar((root, -16), 48 + i * 8, angle), 14, side * -4),
                    BONE,
                    width=1.4,
                    rim=0,
                )
            c.flat(circle(root, -16, 7), face.accent)


def _cowl(c: Canvas, face: Face, view: View) -> None:
    x, half = SKULL[view]
    hood = face.hat == "hood"
    cloth = blob(
        (x + (4 if x else 0), -64 if hood else -57),
        (x + half + 3, -38),
        (x + half + 13, 14),
        (x + half + 12, 66),
        (x + 10, 92),
        (x - half - 16, 72),
        (x - half - 13, 4),
        (x - half - 3, -40),
    )
    opening = wrap(
        both(
            path(
                "M0 -36 C16 -32 35 -18 36 6 C36 36 22 56 0 72"
                if hood
                else "M0 -23 L30 -21 C35 0 34 30 28 50 L24 110 0 110"
            )
        ),
        view,
    )
    if view == "side":
        opening |= rect(30, -22, 90, 110)
    if face.beard != "none":
        opening |= wrap(rect(-28, 30, 28, 120), view)
    if view == "back":
        opening = EMPTY
    cloth = soften(cloth - opening, 1.5)
    c.shade((move(cloth, 0, 7) & outline(face, view)) - cloth, 0.28)
    folds = (
        lines(opening.buffer(d).boundary for d in (11, 22))
        if hood and view != "back"
        else hatch(cloth, 9, 0)
    )
    edge = opening.buffer(4), face.accent if hood else face.hat_colour
    c.paint(
        cloth,
        face.hat_colour,
        decor=[(folds, dark(face.hat_colour) if hood else face.accent), edge],
    )
    if not hood:
        c.paint(_band(view, -24, 8, 6)[0], GOLD, width=1.5)


def draw_hat(c: Canvas, face: Face, view: View) -> None:
    x, half = SKULL[view]
    colour = face.hat_colour
    match face.hat:
        case "circlet":
            c.paint(_band(view, -25, 6)[0], colour, width=1.4)
            _jewel(c, face, view, -26)
        case "crown" | "rays":
            band, track = _band(view, -29, 12, 3)
            count = 5 if face.hat == "crown" else 9
            for t in sorted(steps(0.09, 0.91, count), key=lambda t: -abs(t - 0.5)):
                px, py = along(track, t)
                spread, height, w = (26, 46, 10) if count == 5 else (105, 68, 6.5)
                tip = polar((px, py), height - abs(t - 0.5) * 34, -90 + (t - 0.5) * spread)
                c.paint(
                    poly((px - w, py), tip, (px + w, py)),
                    colour,
                    width=1.5,
                    shade=0,
                    rim=0,
                    decor=[(poly((px, py), tip, (px + w, py)), dark(colour, 0.25))],
                )
                if count == 5:
                    c.flat(circle(*tip, 3.4), BONE, width=1.1)
            c.paint(band, colour, width=1.6)
            c.dots([along(track, t) for t in steps(0.1, 0.9, 7)], face.accent, 4.6)
            _jewel(c, face, view, -30)
        case "tiara":
            dome = path(
                f"M{x - half - 2} -24 C{x - half - 8} -70 {x - 22} -104 {x} -118 C{x + 22} "
                f"-104 {x + half + 8} -70 {x + half + 2} -24"
            )
            c.paint(
                dome,
                face.accent,
                decor=[(spokes(x, -130, 0, 120, 8, 60, 120), dark(face.accent, 0.25))],
            )
            for y in (-27, -56, -83):
                band, track = _band(view, y, 11, 9)
                c.paint(band & dome.buffer(3), colour, width=1.5)
                c.dots([along(track, t) for t in steps(0.3, 0.7, 4)], BONE, 4)
            c.paint(circle(x, -122, 7), colour)
        case "helmet" | "winged":
            _helmet(c, face, view)
        case "hood" | "headcloth":
            _cowl(c, face, view)
        case "wreath":
            track = _band(view, -28, 6, 5)[1]
            for i, t in enumerate(steps(0.02, 0.98, 14)):
                base = along(track, t)
                angle = slope(track, t) + (180 if t < 0.5 or x else 0) + (38 if i % 2 else -38)
                tone = colour if colour != GOLD else (JADE, LEAF)[i % 2]
                c.flat(leaf(base, polar(base, 19, angle), 8), tone, width=1.1)
            c.dots([along(track, t) for t in steps(0.12, 0.88, 5)], face.accent, 6)
        case "cap":
            cap = blob(
                (x - half - 5, -18),
                (x - half, -50),
                (x - 2, -74),
                (x + 26, -74),
                (x + 30, -60),
                (x + 26, -54),
                (x + half + 2, -28),
                (x, -22),
            )
            c.paint(cap, colour)
            c.paint(_band(view, -24, 10, 5)[0], face.accent, width=1.5)
        case "turban":
            mass = ellipse(x, -38, half + 11, 29) | _band(view, -20, 14)[0]
            if x:
                mass |= ellipse(x - 24, -10, 20, 30)
            folds = lines(
                curve((x - 52, -4 - d), (x, -20 - d), (x + 44, -50 - d)) for d in steps(-14, 36, 6)
            )
            c.paint(
                mass, colour, decor=[(lines([folds, line((x, -20), (x + 44, -20))]), dark(colour))]
            )
            _jewel(c, face, view, -28)
        case "blindfold":
            band, track = _band(view, -1, 17, 2)
            c.paint(band, colour, width=1.5, decor=[(track, dark(colour))])
