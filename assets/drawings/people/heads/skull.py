"""The shape of the head in each view."""

from dataclasses import replace

import numpy as np
import shapely

from mvm_desktop.kit.shapes import EMPTY, Array, Shape, both, ellipse, path, weld

from .face import Face, View

# Where x on a face seen from the front lands in each view.
_ACROSS = (-60, -36, -28, -15, 0, 15, 28, 36, 60)
TURNED = {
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
        return np.column_stack([np.interp(points[:, 0], _ACROSS, TURNED[view]), points[:, 1]])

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
