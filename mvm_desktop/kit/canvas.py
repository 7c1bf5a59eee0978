"""The drawing surface. Everything is clipped and placed here, which leaves only plain marks."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import shapely
from shapely import affinity
from shapely.geometry import LineString, Polygon

from .colours import INK, WHITE, dark, light, mix
from .shapes import Point, Shape, circle, lines, move, parts, polar, rect, soften, solid

WIDTH, HEIGHT = 700, 1200
_PICTURE = rect(40, 40, 660, 1060)

Matrix = tuple[float, float, float, float, float, float]
Stop = tuple[float, str, float]
_UNMOVED: Matrix = (1, 0, 0, 1, 0, 0)


@dataclass(frozen=True)
class Gradient:
    start: Point
    end: Point
    stops: tuple[Stop, ...]
    radial: bool = False


Fill = str | Gradient


def _stops(colours: Sequence[str]) -> tuple[Stop, ...]:
    return tuple((i / (len(colours) - 1), colour, 1.0) for i, colour in enumerate(colours))


def linear(start: Point, end: Point, *colours: str) -> Gradient:
    return Gradient(start, end, _stops(colours))


def vertical(top: float, bottom: float, *colours: str) -> Gradient:
    return linear((0, top), (0, bottom), *colours)


def radial(x: float, y: float, radius: float, *colours: str) -> Gradient:
    return Gradient((x, y), (x + radius, y), _stops(colours), radial=True)


def fade(start: Point, end: Point, colour: str) -> Gradient:
    """Solid at `start`, clear at `end`."""
    return Gradient(start, end, ((0, colour, 1), (1, colour, 0)))


@dataclass(frozen=True)
class _State:
    matrix: Matrix = _UNMOVED
    clip: Shape | None = None
    tints: tuple[tuple[str, float], ...] = ()


@dataclass(frozen=True)
class Mark:
    """A shape in card units, with its fill, its outline or both."""

    shape: Shape
    fill: Fill | None
    pen: Fill | None
    width: float
    opacity: float


class Canvas:
    """Paints back to front. `light` is the angle towards the light, `rim` its colour."""

    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.width, self.height = width, height
        self.light: float = -125
        self.rim = "#fff3cf"
        self.shadow = "#2c1048"
        self._state = _State()
        self.marks: list[Mark] = []
        self.gradients: list[Gradient] = []
        self.speckle_after = 0

    @contextmanager
    def _using(self, state: _State) -> Iterator[None]:
        previous, self._state = self._state, state
        try:
            yield
        finally:
            self._state = previous

    @contextmanager
    def at(
        self, x: float, y: float, size: float = 1, angle: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Draws with the origin at (x, y), mirrored, scaled and then turned."""
        a, b, d, e, _, _ = self._state.matrix
        cos, sin = size * math.cos(math.radians(angle)), size * math.sin(math.radians(angle))
        side = -1 if flip else 1
        matrix = (
            (a * cos + b * sin) * side,
            b * cos - a * sin,
            (d * cos + e * sin) * side,
            e * cos - d * sin,
            *self._point((x, y)),
        )
        with self._using(replace(self._state, matrix=matrix)):
            yield

    @contextmanager
    def clip(self, shape: Shape) -> Iterator[None]:
        """Draws only inside `shape`, and inside any clip already in force."""
        area = solid(self._placed(shape))
        shapely.prepare(area)
        with self._using(replace(self._state, clip=area)):
            yield

    @contextmanager
    def tint(self, colour: str, amount: float) -> Iterator[None]:
        """Pulls every colour towards one: haze, night, stone, or at 1 a silhouette."""
        with self._using(replace(self._state, tints=((colour, amount), *self._state.tints))):
            yield

    @property
    def zoom(self) -> float:
        """How many card units one unit covers inside the current `at`."""
        return math.hypot(self._state.matrix[0], self._state.matrix[2])

    @property
    def to_light(self) -> Point:
        """The unit vector towards the light, inside the current `at`."""
        a, b, d, e, _, _ = self._state.matrix
        x, y = polar((0, 0), 1 / self.zoom, self.light)
        return a * x + d * y, b * x + e * y

    def fill(self, shape: Shape, colour: Fill, opacity: float = 1) -> None:
        """Flat colour or a gradient, with no outline."""
        self._add(solid(self._placed(shape)), self._ink(colour), None, 0, opacity)

    def stroke(
        self, shape: Shape, colour: Fill = INK, width: float = 2, opacity: float = 1
    ) -> None:
        """Draws curves, or the edges of areas."""
        edges = lines(p.boundary if isinstance(p, Polygon) else p for p in parts(shape))
        self._add(lines([self._placed(edges)]), None, self._ink(colour), width * self.zoom, opacity)

    def paint(
        self,
        shape: Shape,
        colour: Fill,
        *,
        ink: str | None = INK,
        width: float = 2.2,
        shade: float = 0.3,
        depth: float | None = None,
        rim: float = 0.5,
        decor: Sequence[tuple[Shape, Fill]] = (),
        joins: Shape | None = None,
    ) -> None:
        """A solid thing: outline, colour, `decor` clipped to it, cel shade and rim light.

        `width` is in card units whatever the `at`, so that line weight is even across a card.
        Curves in `decor` are stroked and areas are filled. No edge is drawn inside `joins`,
        which is how an arm grows out of a shoulder.
        """
        shape = solid(shape)
        if shape.is_empty:
            return
        thickness = 2 * shape.area / shape.length
        width = min(width, 0.7 + thickness * self.zoom * 0.11) if ink else 0
        if isinstance(colour, str) and shade and thickness * self.zoom > 30:
            colour = self._airbrush(shape, colour)
        # One path can carry both fill and outline, unless the outline would follow a clip's edge.
        apart = joins is not None or self._cuts(shape)
        pen = self._ink(ink) if ink and not apart else None
        self._add(solid(self._placed(shape)), self._ink(colour), pen, width, 1)
        whole = shape if joins is None else shape | joins
        form = whole.buffer(-width / 2 / self.zoom, quad_segs=3) if ink else whole
        inner = form if joins is None else solid(form & shape)
        for mark, tone in decor:
            if mark.area:
                self.fill(mark & inner, tone)
            else:
                cut = lines(part & inner for part in parts(mark))
                self.stroke(cut, tone, min(1.5, width * 0.7 or 1.5) / self.zoom)
        x, y = self.to_light
        if shade and thickness * self.zoom > 3:
            reach = thickness * 0.42 if depth is None else depth
            body = form if joins is None else form | joins.buffer(reach * 0.8)
            lit = soften(move(body, x * reach, y * reach), reach * 0.5)
            self.fill(inner - lit, self._shadow_on(colour), shade)
        if rim and thickness * self.zoom > 8:
            reach = min(3.4 / self.zoom, thickness * 0.14)
            self.fill(inner - move(form, -x * reach, -y * reach), self.rim, rim)
        if ink and apart:
            edge = shape.boundary if joins is None else shape.boundary - joins.buffer(-0.3)
            self.stroke(edge, ink, width / self.zoom)

    def flat(self, shape: Shape, colour: Fill, ink: str = INK, width: float = 1.8) -> None:
        """Colour and outline, unshaded."""
        self.paint(shape, colour, ink=ink, width=width, shade=0, rim=0)

    def shade(self, shape: Shape, opacity: float = 0.3) -> None:
        """A cast shadow."""
        self.fill(shape, self.shadow, opacity)

    def glow(
        self, x: float, y: float, radius: float, colour: str = WHITE, opacity: float = 0.7
    ) -> None:
        stops = ((0, colour, 1), (0.3, colour, 0.55), (0.65, colour, 0.15), (1, colour, 0))
        disc = circle(x, y, radius * 1.02).simplify(radius * 0.015)
        self.fill(disc, Gradient((x, y), (x + radius, y), stops, radial=True), opacity)

    def dots(
        self, points: Sequence[Point], colour: str, size: float = 2, opacity: float = 1
    ) -> None:
        """Round dots, at a fraction of the file size of circles."""
        marks = [LineString([(x, y), (x + 0.25 / self.zoom, y)]) for x, y in points]
        self.stroke(lines(marks), colour, size, opacity)

    def speckle(self) -> None:
        """Lays the grain of a screen print over what has been painted so far."""
        clip = self._state.clip
        # The grain is one tile used many times, so it cannot be cut to a smaller clip.
        if clip is None or clip.contains(_PICTURE):
            self.speckle_after = len(self.marks)

    def _cuts(self, shape: Shape) -> bool:
        """Whether the clip crosses a shape where the frame will not hide it."""
        clip = self._state.clip
        if clip is None or clip.contains(_PICTURE):
            return False
        return not clip.contains(affinity.affine_transform(shape, self._state.matrix))

    def _shadow_on(self, fill: Fill) -> str:
        """Skin and gold take a warmer shadow, as the cool one turns them grey."""
        colour = fill if isinstance(fill, str) else fill.stops[0][1]
        warmth = (int(colour[1:3], 16) - int(colour[5:], 16)) / 60 - 0.3
        return mix(self.shadow, "#7a1428", max(0, min(0.75, warmth)))

    def _airbrush(self, shape: Shape, colour: str) -> Gradient:
        x, y = self.to_light
        reach = shapely.get_coordinates(shape) @ (x, y)
        near, far = float(reach.max()), float(reach.min())
        tones = light(colour, 0.1), colour, dark(colour, 0.14)
        return linear((x * near, y * near), (x * far, y * far), *tones)

    def _point(self, point: Point) -> Point:
        a, b, d, e, x, y = self._state.matrix
        return a * point[0] + b * point[1] + x, d * point[0] + e * point[1] + y

    def _placed(self, shape: Shape) -> Shape:
        if self._state.matrix != _UNMOVED:
            shape = affinity.affine_transform(shape, self._state.matrix)
        clip = self._state.clip
        if shape.area and not shape.is_valid:
            shape = shapely.make_valid(shape, method="structure")
        if clip is None or clip.contains(shape):
            return shape
        return shape & clip if shape.area else lines(part & clip for part in parts(shape))

    def _add(
        self, shape: Shape, fill: Fill | None, pen: Fill | None, width: float, opacity: float
    ) -> None:
        if not shape.is_empty:
            self.marks.append(Mark(shape, fill, pen, width, opacity))

    def _ink(self, fill: Fill) -> Fill:
        """A colour or gradient as it is on the card: tinted and placed."""
        if isinstance(fill, str):
            return self._tinted(fill)
        stops = tuple((offset, self._tinted(colour), alpha) for offset, colour, alpha in fill.stops)
        placed = Gradient(self._point(fill.start), self._point(fill.end), stops, fill.radial)
        self.gradients.append(placed)
        return placed

    def _tinted(self, colour: str) -> str:
        for tint, amount in self._state.tints:
            colour = mix(colour, tint, amount)
        return colour


CARD = rect(0, 0, WIDTH, HEIGHT)
