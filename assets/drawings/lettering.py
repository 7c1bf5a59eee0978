"""Lettering as outlines, so that a card needs no font to be shown."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any

from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from shapely.geometry import LinearRing

from mvm_desktop.kit.shapes import Shape, move, parts, poly, scale, trace, union

_CAP_HEIGHT = 700


@cache
def _font(plain: bool) -> Any:
    file = files("fontpkg_cinzel") / "files/Cinzel[wght].ttf"
    if plain:
        file = files("fontpkg_alegreya_sans") / "files/AlegreyaSans-ExtraBold.ttf"
    return TTFont(BytesIO(file.read_bytes()))


@cache
def _glyph(letter: str, plain: bool) -> tuple[Shape, float]:
    glyphs = _font(plain).getGlyphSet(location=None if plain else {"wght": 700})
    name = _font(plain).getBestCmap()[ord(letter)]
    glyph = glyphs.get(f"{name}.lf", glyphs[name])
    pen = DecomposingRecordingPen(glyphs)
    glyph.draw(pen)
    data = ""
    for verb, points in pen.value:
        if verb == "qCurveTo":
            points = [point for pair in decomposeQuadraticSegment(points) for point in pair]
        if points:
            data += verb[0].upper() + " ".join(f"{x:.1f} {-y:.1f}" for x, y in points)
    rings = [LinearRing(contour.coords) for contour in parts(trace(data))]
    rings.sort(key=lambda ring: -ring.envelope.area)
    outer = union(poly(*ring.coords) for ring in rings if ring.is_ccw == rings[0].is_ccw)
    holes = union(poly(*ring.coords) for ring in rings if ring.is_ccw != rings[0].is_ccw)
    return outer - holes, glyph.width


def text(
    words: str,
    x: float,
    y: float,
    height: float,
    *,
    plain: bool = False,
    fit: float = 700,
    spacing: float = 0.04,
) -> Shape:
    """Words centred on x with their baseline at y, narrowed if they are wider than `fit`.

    `plain` is the sans-serif, whose figures read better than Cinzel's when tiny.
    """
    letters, cursor = [], 0.0
    for letter in words:
        shape, advance = _glyph(letter, plain)
        letters.append(move(shape, cursor, 0))
        cursor += advance + spacing * _CAP_HEIGHT
    row = union(letters)
    left, _, right, _ = row.bounds
    size = height / _CAP_HEIGHT
    return move(
        scale(move(row, -(left + right) / 2, 0), min(size, fit / (right - left)), size), x, y
    )
