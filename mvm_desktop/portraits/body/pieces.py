"""Flat pieces of cloth, metal or skin, and painting them where a body puts them."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import shapely

from mvm_desktop.kit.canvas import Canvas, linear
from mvm_desktop.kit.colours import dark, light
from mvm_desktop.kit.shapes import Array, Shape, lines, solid

# Carries points to the card. It is hashable, so that what it has carried can be remembered.
Fit = Callable[[Array], Array]
Decor = tuple[Shape, str]
_SHADOW_FALL = (-5, 9)


class Piece(NamedTuple):
    shape: Shape
    colour: str
    # Areas are filled and curves are stroked, inside the piece.
    decor: tuple[Decor, ...] = ()


def cut(shape: Shape, colour: str, *decor: Decor) -> Piece:
    return Piece(shape, colour, decor)


@lru_cache(1024)
def fitted(shape: Shape, fit: Fit) -> Shape:
    # Every needless point slows the painting.
    moved = shapely.transform(shape.segmentize(16), fit).simplify(0.16, preserve_topology=False)
    return moved.buffer(0) if moved.area and not moved.is_valid else moved


@lru_cache(1024)
def _inside(mark: Shape, shape: Shape) -> Shape:
    inner = shape.buffer(-1.2, quad_segs=2)
    if mark.area:
        return solid(mark & inner)
    shapely.prepare(inner)
    curves = shapely.get_parts(mark)
    curves = curves[shapely.intersects(inner, curves)]
    crossing = ~shapely.contains(inner, curves)
    curves[crossing] = shapely.intersection(curves[crossing], inner)
    return lines(curves)


@lru_cache(1024)
def _modelling(shape: Shape, joins: Shape | None, towards: tuple[float, float]) -> list[Shape]:
    """The side of a shape that is in shade, and the edge that catches the light."""
    whole = shape if joins is None else shape | joins
    depth = min(30, shape.area / shape.length * 0.8)

    def uncovered(reach: float) -> Shape:
        step = towards[0] * reach, towards[1] * reach
        return _inside(shape - shapely.transform(whole, lambda points: points + step), whole)

    return [uncovered(depth * 1.25), uncovered(-min(4.6, depth * 0.5))]


def paint(c: Canvas, piece: Piece, fit: Fit | None, joins: Shape | None = None) -> None:
    """As `Canvas.paint`, but all pieces share one wash of light, so that seams do not show."""
    shape = solid(fitted(piece.shape, fit) if fit else piece.shape)
    if shape.is_empty:
        return
    colour = piece.colour
    c.fill(shape, linear((560, 480), (180, 1100), light(colour, 0.12), colour, dark(colour, 0.16)))
    for mark, tone in piece.decor:
        inside = _inside(fitted(mark, fit) if fit else mark, shape)
        if mark.area:
            c.fill(inside, tone)
        else:
            c.stroke(inside, tone, 1.9)
    if shape.area / shape.length > 3:
        shadow, rim = _modelling(shape, joins, c.to_light)
        c.fill(shadow, "#3c1040", 0.27)
        c.fill(rim, c.rim, 0.45)
    c.stroke(shape if joins is None else shape.boundary - joins.buffer(-0.6), width=2.2)


@lru_cache(1024)
def _cast(shape: Shape, ground: Shape) -> Shape:
    return solid((shapely.transform(shape, lambda points: points + _SHADOW_FALL) - shape) & ground)


def paint_all(c: Canvas, pieces: Iterable[Piece], fit: Fit, ground: Shape | None = None) -> None:
    """Each piece casts a shadow on the `ground`."""
    for piece in pieces:
        if ground is not None:
            c.shade(_cast(fitted(piece.shape, fit), ground), 0.24)
        paint(c, piece, fit)
