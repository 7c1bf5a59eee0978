"""Shapes as short SVG path data."""

import numpy as np
import shapely
from shapely.geometry import Polygon

from mvm_desktop.kit.shapes import Array, Shape, parts

# Coordinates are written as whole fifths of a unit, which is shorter than decimals.
GRID = 5
_TOLERANCE = 0.1
_FIT_ERROR = 0.26 * GRID


def _cubic(points: Array) -> Array | None:
    """The control points of one Bézier curve that follows the points, if there is one."""
    run = np.r_[0, np.cumsum(np.hypot(*np.diff(points, axis=0).T))]
    # Even samples as well as the vertices, or a long straight edge could bow unnoticed.
    at = np.sort(np.r_[run, np.linspace(0, run[-1], 14)[1:-1]])
    dense = np.column_stack([np.interp(at, run, axis) for axis in points.T]) - points[0]
    t = at[:, None] / run[-1]
    for _ in range(3):
        basis = np.hstack([3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t)])
        rest = dense - t**3 * dense[-1]
        controls = np.linalg.lstsq(basis, rest, rcond=None)[0]
        miss = rest - basis @ controls
        error = np.abs(miss).max()
        if error < _FIT_ERROR:
            return np.asarray(np.vstack([controls, dense[-1]]))
        if error > _FIT_ERROR * 8:
            break
        # Slide each sample along the curve towards its point, and fit again.
        a, b = controls
        speed = 3 * ((1 - t) ** 2 * a + 2 * t * (1 - t) * (b - a) + t**2 * (dense[-1] - b))
        t = np.clip(t + ((miss * speed).sum(1) / ((speed**2).sum(1) + 1e-9))[:, None], 0, 1)
    return None


def _smooth(points: Array) -> list[tuple[str, Array]]:
    if len(points) < 5:
        return [("l", np.diff(points, axis=0))]
    if (controls := _cubic(points)) is not None:
        return [("c", controls)]
    lengths = np.hypot(*np.diff(points, axis=0).T)
    cut = len(points) // 2
    if lengths.max() > 4 * np.median(lengths):
        cut = max(1, int(lengths.argmax()))
    return _smooth(points[: cut + 1]) + _smooth(points[cut:])


def _run(points: Array) -> str:
    moves = np.diff(points, axis=0)
    turns = np.diff(np.arctan2(moves[:, 1], moves[:, 0]))
    corners = np.flatnonzero(np.cos(turns) < 0.6) + 1
    data, previous = f"M{points[0, 0]:.0f} {points[0, 1]:.0f}", ""
    for start, stop in zip([0, *corners], [*corners, len(moves)], strict=True):
        for verb, numbers in _smooth(points[start : stop + 1]):
            data += " " if verb == previous else verb
            data += " ".join(str(round(n)) for n in numbers.ravel().tolist())
            previous = verb
    return data


def path_data(shape: Shape) -> str:
    data = []
    for part in parts(shape.simplify(_TOLERANCE)):
        closed = isinstance(part, Polygon)
        for run in shapely.get_rings(part) if closed else [part]:
            points = np.rint(shapely.get_coordinates(run) * GRID)
            points = points[np.r_[True, np.diff(points, axis=0).any(axis=1)]]
            if len(points) > (3 if closed else 1) and not (closed and part.area < 0.3):
                data.append(_run(points) + "z" * closed)
    return "".join(data).replace(" -", "-")
