"""Painting the bare neck and torso."""

import shapely

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import dark
from mvm_desktop.kit.shapes import (
    Shape,
    both,
    circle,
    ellipse,
    line,
    lines,
    move,
    place,
    ribbon,
    taper,
    trace,
    union,
    weld,
)

from .body import Body


def _bare_shoulders(body: Body) -> Shape | None:
    """Where skin runs on from the torso into an arm that was painted before it."""
    if body.view == "side" or (body.dress.top and body.dress.sleeves != "none"):
        return None
    radius = 23 * body.girth
    joints = [
        body.shoulder_slope(i, body.upright, radius).buffer(-1.2 * body.k)
        & circle(*body.shoulder(i), 30 * body.k)
        for i in (0, 1)
        if body.is_behind(i)
    ]
    return union(joints) if joints else None


def paint_torso(c: Canvas, body: Body) -> None:
    k, m = body.k, body.middle
    skull = place(
        shapely.Point({"quarter": -7, "side": -10}.get(body.look or body.view, 0), 14),
        *body.head,
    ).centroid
    width = 42 * body.girth
    neck = ribbon((skull.x, skull.y, width), (*body.point(-7 * body.turn, -6), width))
    skin = weld(body.bare_torso | neck, 14 * k)
    marks = both(trace("M7 8 Q24 2 44 6"))
    if body.view == "back":
        marks = lines([line((0, 10), (0, 150)), both(trace("M18 36 Q20 76 48 80"))])
    elif body.build != "woman":
        marks = lines(
            [
                marks,
                both(trace("M4 70 Q26 90 52 70 M8 100 Q26 104 34 128")),
                line((0, 30), (0, 140)),
            ]
        )
    marks = taper(body.on_torso(move(marks, m, 0)), 2.2 * k)
    chin = place(ellipse(2, 26, 34, 37), *body.head)
    c.paint(
        skin,
        body.tone(body.face.skin),
        shade=0.24,
        depth=16 * k,
        decor=[(marks, dark(body.face.skin, 0.4))],
        joins=_bare_shoulders(body),
    )
    c.shade(chin & neck, 0.26)
