"""A canvas as a small SVG of plain paths."""

import math
from dataclasses import replace
from random import Random

import numpy as np
import shapely

from mvm_desktop.kit.canvas import Canvas, Fill, Gradient, Mark
from mvm_desktop.kit.colours import INK, WHITE
from mvm_desktop.kit.shapes import parts

from .encoding import GRID, path_data


def _speckle() -> str:
    rng, side = Random(1), 220 * GRID
    specks = "".join(f"M{rng.randrange(side)} {rng.randrange(side)}h7v7h-6z" for _ in range(110))
    copies = "".join(
        f'<use href="#grain" x="{(x + shift) * GRID}" y="{(y + shift * 3) * GRID}" fill="{ink}"/>'
        for ink, shift in ((WHITE, 0), (INK, 9))
        for x in (20, 240, 460)
        for y in range(0, 900, 220)
    )
    return f'<defs><path id="grain" d="{specks}"/></defs><g fill-opacity=".2">{copies}</g>'


def _definition(fill: Gradient) -> str:
    x1, y1, x2, y2 = (round(v * GRID) for p in (fill.start, fill.end) for v in p)
    tag = "radialGradient" if fill.radial else "linearGradient"
    where = f'x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"'
    if fill.radial:
        where = f'cx="{x1}" cy="{y1}" r="{round(math.hypot(x2 - x1, y2 - y1))}"'
    stops = "".join(
        f'<stop offset="{offset:.2g}" stop-color="{colour}"'
        + (f' stop-opacity="{alpha:.2g}"/>' if alpha < 1 else "/>")
        for offset, colour, alpha in fill.stops
    )
    return f'<{tag} id="@" gradientUnits="userSpaceOnUse" {where}>{stops}</{tag}>'


def _style(mark: Mark, numbers: dict[str, int]) -> str:
    def ink(fill: Fill) -> str:
        return fill if isinstance(fill, str) else f"url(#g{numbers[_definition(fill)]})"

    style = f'fill="{ink(mark.fill or "none")}"'
    if mark.pen:
        style += f' stroke="{ink(mark.pen)}" stroke-width="{max(1, round(mark.width * GRID))}"'
    if mark.opacity < 1:
        style += f' {"fill" if mark.fill else "stroke"}-opacity="{mark.opacity:.2g}"'
    return style


def _is_opaque(mark: Mark) -> bool:
    if isinstance(mark.fill, Gradient) and any(alpha < 1 for _, _, alpha in mark.fill.stops):
        return False
    return bool(mark.fill) and mark.opacity >= 1


def _visible(marks: list[Mark]) -> list[Mark]:
    """The marks, less the pieces that something opaque hides."""
    covers = [(i, m.shape) for i, m in enumerate(marks) if _is_opaque(m) and m.shape.area > 400]
    tree = shapely.STRtree([shape for _, shape in covers])
    order = np.array([i for i, _ in covers], dtype=int)
    kept = []
    for i, mark in enumerate(marks):
        pieces = list(parts(mark.shape))
        piece, cover = tree.query(np.array(pieces, dtype=object), predicate="within")
        hidden = set(piece[order[cover] > i].tolist())
        shown = [p for n, p in enumerate(pieces) if n not in hidden]
        kept.append(replace(mark, shape=shapely.GeometryCollection(shown)))
    return kept


def to_svg(c: Canvas) -> str:
    numbers = {text: n for n, text in enumerate(dict.fromkeys(map(_definition, c.gradients)))}
    gradients = "".join(text.replace("@", f"g{n}") for text, n in numbers.items())
    rows = [
        f'<path d="{data}" {_style(mark, numbers)}/>' if (data := path_data(mark.shape)) else ""
        for mark in _visible(c.marks)
    ]
    if c.speckle_after:
        rows.insert(c.speckle_after, _speckle())
    body = "\n".join(filter(None, rows))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{c.width}" height="{c.height}"'
        f' viewBox="0 0 {c.width} {c.height}">\n<defs>{gradients}</defs>\n'
        f'<g transform="scale({1 / GRID})" fill-rule="evenodd" stroke-linecap="round"'
        f' stroke-linejoin="round">\n{body}\n</g>\n</svg>\n'
    )
