"""Eyes, nose and mouth."""

from dataclasses import replace

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import (
    CORAL,
    EMBER,
    INK,
    LILAC,
    SKIN_BLUE,
    WHITE,
    WINE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.shapes import (
    Shape,
    blob,
    both,
    circle,
    curve,
    ellipse,
    lines,
    move,
    path,
    rect,
    ribbon,
    scale,
    taper,
    trace,
)

from .face import Face, View
from .skull import outline, wrap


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


def draw_mouth(c: Canvas, face: Face, view: View) -> None:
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


def draw_features(c: Canvas, face: Face, view: View, head: Shape) -> None:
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
