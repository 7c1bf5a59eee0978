"""Brushwork that is quick enough for the hundreds of strokes in a head."""

from functools import lru_cache

import numpy as np
import shapely

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import WINE, dark, light, mix
from mvm_desktop.kit.shapes import Array, Shape, lines, parts, trace

_ALONG = np.linspace(0, 1, 19)
_SWELL = np.sin(_ALONG * np.pi)[:, None] ** 0.7 / 2


def _points(curve: Shape) -> Array:
    return shapely.get_coordinates(shapely.line_interpolate_point([curve], _ALONG, normalized=True))


@lru_cache(512)
def _tapered(curves: Shape, width: float) -> Shape:
    outlines = []
    for curve in parts(curves):
        if curve.length > 1:
            points = _points(curve)
            across = np.gradient(points, axis=0)[:, ::-1] * (1, -1)
            across *= _SWELL * min(width, curve.length / 2.5) / np.hypot(*across.T)[:, None]
            outlines.append(shapely.Polygon([*(points + across), *(points - across)[-2:0:-1]]))
    return shapely.MultiPolygon(outlines)


def brush(c: Canvas, curves: Shape | str, colour: str, width: float, opacity: float = 1) -> None:
    """Strokes that are pointed at both ends, along curves or path data."""
    c.fill(_tapered(trace(curves) if isinstance(curves, str) else curves, width), colour, opacity)


def flow(guides: str, count: int) -> Shape:
    """Strands that turn by degrees from each curve of the path data into the next."""
    curves = [_points(curve) for curve in parts(trace(guides))]
    strands = []
    for place in np.linspace(0, len(curves) - 1.001, count):
        index, share = int(place), place % 1
        strands.append(shapely.LineString(curves[index] * (1 - share) + curves[index + 1] * share))
    return lines(strands)


def inside(curves: Shape, area: Shape) -> Shape:
    return lines(shapely.intersection(shapely.get_parts(curves), area))


def brightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def crease(skin: str) -> str:
    """The colour of lines on skin. The darker the skin, the nearer to black they must be."""
    return mix(dark(mix(skin, WINE, 0.5), 0.45), "#07040d", max(0, 1 - brightness(skin) * 2.1))


def standing_out(colour: str) -> str:
    """A tone that shows against a colour, however pale or dark that is."""
    return (
        dark(colour, 0.42) if brightness(colour) > 0.3 else mix(light(colour, 0.2), "#6f86c4", 0.2)
    )
