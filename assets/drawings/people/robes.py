"""The robe of someone who sits facing the viewer."""

from mvm_desktop.kit.canvas import Canvas, Fill
from mvm_desktop.kit.colours import dark, light
from mvm_desktop.kit.shapes import Point, Shape, both, lines, move, path, rect, ribbon, taper, trace


def lap(c: Canvas, colour: str, trim: str, drop: float, waist: Point = (90, 0)) -> None:
    """`waist` is the robe's top right corner; the knees are at y 130 and the hem at `drop`."""
    x, top = waist
    robe = both(
        path(
            f"M0 {top} L{x} {top} C{x + 10} {top + 40} 150 66 162 112 C168 150 146 190 144 "
            f"{drop - 8} Q104 "
            f"{drop + 8} 62 {drop - 6} Q30 {drop + 4} 0 {drop}"
        )
    )
    thighs = both(path("M0 -99 L180 -99 180 130 C150 104 84 92 62 112 Q34 128 0 130"))
    hollow = both(path(f"M0 130 Q34 128 62 112 C52 160 66 200 62 {drop + 9} L0 {drop + 9}"))
    knees = both(ribbon((110, 128, 46), (108, 160, 36), (102, drop - 24, 0)))
    swags = lines(
        trace(f"M-58 {y} Q0 {y + 64} 58 {y}") for y in range(132, min(int(drop) - 50, 270), 44)
    )
    creases = trace("M-84 40 Q0 92 84 40 M-70 78 Q0 128 70 78")
    decor: list[tuple[Shape, Fill]] = [
        (thighs, light(colour, 0.2)),
        (knees, light(colour, 0.14)),
        (hollow, dark(colour, 0.2)),
    ]
    decor += [
        (taper(lines([swags, creases]), 7), dark(colour, 0.45)),
        (
            taper(both(trace(f"M158 122 C140 92 70 88 62 130 C58 160 68 190 64 {drop - 20}")), 5),
            dark(colour, 0.55),
        ),
        ((robe - move(robe, 0, -18)) & rect(-200, drop - 30, 200, drop + 20), trim),
    ]
    c.paint(robe, colour, depth=14, decor=decor)
