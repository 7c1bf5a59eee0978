"""Hands. The wrist is at the origin, the fingers point right and the thumb is uppermost.

A hand is about 78 units long, to go with a head of 100.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from .canvas import Canvas
from .colours import dark
from .shapes import Point, Shape, blob, lines, path, rect, ribbon, trace, union, weld

Gesture = Literal["rest", "open", "flat", "grip", "clasp", "fist", "point", "bless", "cup", "pinch"]


@dataclass(frozen=True)
class Hand:
    shape: Shape
    creases: Shape
    # The point that lands on an arm's target: the middle of a grip, or else of the palm.
    anchor: Point


def _finger(*joints: Point, width: float = 9.6) -> Shape:
    last = len(joints) - 1
    return ribbon(*((x, y, width * (1 - 0.27 * i / last)) for i, (x, y) in enumerate(joints)))


def _assemble(palm: Shape, fingers: list[Shape], anchor: Point, marks: str = "") -> Hand:
    """Later fingers lie over earlier ones, and all grow out of the palm without a line."""
    shape = weld(union([palm, *fingers]), 0.5)
    edges = [trace(marks)]
    for i, finger in enumerate(fingers):
        hidden = union([palm.buffer(0.5), *fingers[i + 1 :]])
        edges.append((finger.boundary - hidden) & shape.buffer(-0.7))
    return Hand(shape, lines(edges), anchor)


@cache
def hand(gesture: Gesture) -> Hand:
    palm = path("M-4 -10 C8 -10 16 -17 26 -17 L42 -16 C45 -6 44 8 39 17 C26 19 12 14 -4 10")
    match gesture:
        case "open":
            fingers = [
                _finger((36, 12), (50, 20), (62, 25), width=8.6),
                _finger((38, 4), (57, 8), (73, 11)),
                _finger((38, -4), (59, -4), (78, -4)),
                _finger((37, -12), (56, -16), (73, -19)),
                _finger((12, -6), (24, -22), (33, -31), (42, -37), width=13),
            ]
            return _assemble(palm, fingers, (30, 0), "M10 -1 Q22 -2 27 -13 M33 -9 Q30 2 33 12")
        case "flat":
            fingers = [
                _finger((34, 12), (50, 13), (63, 12), width=8.6),
                _finger((38, 4), (57, 5), (74, 4)),
                _finger((38, -4), (59, -3), (78, -3)),
                _finger((37, -12), (56, -11.5), (73, -10.5)),
                _finger((12, -6), (26, -19), (38, -22), (48, -23), width=12),
            ]
            return _assemble(palm, fingers, (34, 0))
        case "grip" | "fist":
            # Seen from the fingertips' side, which reads best at card size.
            heel = path("M-4 -10 C8 -11 14 -20 26 -20 L34 -16 34 17 C22 20 10 14 -4 10")
            fingers = [
                rect(25 + d, y - 5, 52 - d * 1.4, y + 5, 4.7)
                for y, d in ((15, 3), (6, 1), (-3, 0), (-12, 0.5))
            ]
            thumb = _finger((12, -9), (24, -20), (36, -21), (45, -16), width=12.5)
            shape = weld(union([heel, *fingers, thumb]), 0.5)
            edges = [
                (f.boundary - union([*fingers[i + 1 :], thumb])) for i, f in enumerate(fingers)
            ]
            edges += [thumb.boundary & rect(24, -40, 60, 0), trace("M9 0 Q18 0 22 -9")]
            return Hand(shape, lines(e & shape.buffer(-0.7) for e in edges), (38, 0))
        case "clasp":
            fingers = [
                _finger((32, 13), (46, 15), (52, 14), width=9.5),
                _finger((34, 5), (50, 6), (56, 6), width=10.5),
                _finger((34, -4), (51, -3), (58, -2), width=10.5),
                _finger((34, -12), (50, -13), (56, -11), width=10.5),
                _finger((12, -6), (24, -20), (36, -26), (43, -26), width=12),
            ]
            return _assemble(palm, fingers, (42, 0))
        case "point" | "bless":
            fingers = [
                _finger((34, 12), (45, 14), (47, 12)),
                _finger((36, 4), (49, 6), (51, 4), width=10.5),
            ]
            if gesture == "point":
                fingers.append(_finger((36, -4), (51, -3), (53, -4), width=10.5))
            else:
                fingers.append(_finger((38, -4), (60, -4), (80, -5)))
            tip = 69 if gesture == "point" else 77
            fingers.append(_finger((37, -12), (tip - 19, -13), (tip, -14)))
            marks = "M18 -4 C28 -8 34 -2 43 3 C49 2 47 -4 42 -7 L32 -15"
            return _assemble(
                palm | blob((8, -8), (22, -21), (36, -16), (24, 0)), fingers, (34, 0), marks
            )
        case "cup":
            side = path("M-4 -10 C8 -10 18 -8 42 -3 L44 11 C28 17 12 13 -4 10")
            fingers = [
                _finger((38, 0), (55, -3), (66, -14)),
                _finger((38, 4), (59, 2), (74, -10)),
                _finger((38, 8), (59, 8), (78, -2)),
                _finger((10, -2), (22, -11), (31, -16), (39, -21), width=13),
            ]
            return _assemble(side, fingers, (44, -8), "M14 3 Q26 2 31 -6")
        case "pinch":
            side = path("M-4 -10 C8 -11 20 -13 30 -8 L42 2 38 16 C24 17 12 13 -4 10")
            fingers = [
                _finger((34, 12), (52, 20), (66, 20), width=8.4),
                _finger((36, 8), (57, 11), (72, 4)),
                _finger((36, 2), (55, -2), (62, -17)),
                _finger((10, -4), (28, -16), (43, -20), (55, -22), width=12.5),
            ]
            return _assemble(side, fingers, (60, -21))
        case "rest":
            side = path("M-4 -10 C8 -10 18 -14 28 -13 L42 -10 C45 -2 44 8 39 15 C26 16 12 12 -4 10")
            fingers = [
                _finger((34, 10), (50, 13), (62, 11), width=8.4),
                _finger((38, 5), (57, 6), (71, 1)),
                _finger((38, -1), (59, -1), (75, -6)),
                _finger((37, -7), (56, -10), (70, -16)),
                _finger((12, -4), (26, -16), (37, -21), (46, -25), width=11.5),
            ]
            return _assemble(side, fingers, (34, 0))


def draw_hand(c: Canvas, gesture: Gesture, skin: str, forearm: float = 0) -> None:
    """A hand by itself, for close views: place it with `Canvas.at`."""
    form = hand(gesture)
    shape = form.shape
    if forearm:
        shape = weld(shape | ribbon((0, 0, 21), (-forearm / 2, 0, 27), (-forearm, 0, 34)), 0.4)
    c.paint(shape, skin, depth=4, shade=0.24, width=2.6)
    c.stroke(form.creases, dark(skin, 0.7), min(1, 2.2 / c.zoom))
