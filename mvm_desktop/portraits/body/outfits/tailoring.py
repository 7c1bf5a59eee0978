"""What outfits are made of. See `builds` for the dummy's measures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from mvm_desktop.kit.colours import BONE, INK, dark, light, mix
from mvm_desktop.kit.patterns import Pattern
from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    both,
    circle,
    line,
    lines,
    move,
    path,
    poly,
    rect,
    scale,
    steps,
    taper,
    trace,
    union,
)
from mvm_desktop.portraits.body.builds import DUMMY
from mvm_desktop.portraits.body.pieces import Decor, Piece, cut

NEON, PINK, BLACK = "#3ff0e6", "#ff4fa3", "#1e2238"
# Below the picture, on every build.
FLOOR = 670
TRUNK, LIMB = rect(-170, -30, 170, 620), rect(-50, -60, 270, 60)


@dataclass(frozen=True)
class Sleeve:
    colour: str = BONE
    length: Literal["none", "short", "rolled", "long"] = "long"
    cuff: str | None = None
    ease: float = 5
    # How far a wide sleeve falls below the forearm.
    hang: float = 0
    decor: tuple[Decor, ...] = ()
    # Worn over the upper arm and the forearm.
    upper: tuple[Piece, ...] = ()
    fore: tuple[Piece, ...] = ()


@dataclass(frozen=True)
class Outfit:
    sleeve: Sleeve
    pieces: Sequence[Piece]
    # Over the tops of the arms, and behind the whole body.
    over: Sequence[Piece] = ()
    behind: Sequence[Piece] = ()


Tailor = Callable[[str, str], Outfit]


@cache
def pair(data: str) -> Shape:
    """The area of path data, with its mirror image."""
    return both(path(data))


@cache
def seams(data: str) -> Shape:
    """The curves of path data, with their mirror image."""
    return both(trace(data))


@cache
def woven(pattern: Pattern, size: float, area: Shape = TRUNK) -> Shape:
    return pattern(area, size)


def scoop(depth: float) -> Shape:
    return pair(f"M0 -200 L50 -200 L50 -24 Q50 {depth} 0 {depth}")


def vee(depth: float, half: float = 50) -> Shape:
    return pair(f"M0 -200 L{half} -200 L{half} -24 L0 {depth}")


CREW = scoop(16)
ARMHOLES = pair("M84 -60 L84 20 Q80 120 130 160 L220 160 220 -60")


def across(top: float, bottom: float) -> Shape:
    return rect(-320, top, 320, bottom)


@cache
def top(neck: Shape = CREW, hem: float = FLOOR, ease: float = 5, flare: float = 0) -> Shape:
    """A garment that follows the body, and stands out by `flare` at its hem."""
    shape: Shape = DUMMY.buffer(ease, quad_segs=4)
    if flare:
        shape |= both(poly((0, 315), (96 + ease, 315), (124 + flare, hem), (0, hem)))
    return (shape & across(-200, hem)) - neck


def edging(shape: Shape, width: float, colour: str) -> Decor:
    """A border along a neckline or an opening."""
    return shape.buffer(width, quad_segs=4), colour


@cache
def _pleats(start: float, stop: float, half: float, count: int) -> Shape:
    return union(
        poly((x * 0.62, start + i * 17 % 40), (x + 7, stop), (x - 7, stop))
        for i, x in enumerate(steps(-half, half, count))
    )


def pleats(
    colour: str, start: float = 335, stop: float = FLOOR, half: float = 135, count: int = 7
) -> Decor:
    return _pleats(start, stop, half, count), dark(colour, 0.3)


def gathers(colour: str) -> Decor:
    """The folds of a top that is drawn in at the waist."""
    folds = "M30 305 Q34 250 56 205 Q44 255 40 305 M66 305 Q74 260 96 222 Q82 265 75 305"
    return pair(folds), dark(colour, 0.3)


def skirt(colour: str, *decor: Decor, flare: float = 34) -> Piece:
    return cut(top(hem=FLOOR, flare=flare) & across(315, FLOOR), colour, pleats(colour), *decor)


def trousers(colour: str) -> Piece:
    legs = (top() & across(315, FLOOR)) - poly((0, 505), (12, FLOOR), (-12, FLOOR))
    creases = seams("M0 330 L0 510 M66 340 Q74 392 112 404 M56 430 L62 670 M6 498 L40 470")
    return cut(legs, colour, (creases, dark(colour, 0.55)))


def belt(colour: str, *decor: Decor, y: float = 318, half: float = 16, ease: float = 10) -> Piece:
    return cut(top(ease=ease) & across(y - half, y + half), colour, *decor)


def buckled(colour: str, metal: str, ease: float = 10) -> list[Piece]:
    buckle = cut(rect(-20, 298, 20, 338, 5), metal, (rect(-10, 308, 10, 328), dark(colour)))
    return [belt(colour, ease=ease), buckle]


def boss(x: float, y: float, radius: float, metal: str, gem: str) -> Piece:
    stone = circle(x, y, radius * 0.55)
    return cut(circle(x, y, radius), metal, (stone.buffer(1.6), INK), (stone, gem))


def knot(colour: str, x: float = 34) -> list[Piece]:
    """A sash's knot, and its ends."""
    ends = path(
        f"M{x} 320 Q{x - 34} 400 {x - 26} 492 L{x + 2} 474 Q{x - 4} 400 {x + 6} 340"
        f" Q{x + 20} 400 {x + 38} 452 L{x + 60} 428 Q{x + 40} 370 {x + 8} 316"
    )
    return [cut(ends, colour), cut(rect(x - 15, 302, x + 19, 340, 12), colour)]


def strap(track: Shape, half: float, colour: str, *decor: Decor) -> Piece:
    return cut(track.buffer(half, cap_style="flat", quad_segs=4), colour, *decor)


def studs(radius: float, *points: Point) -> Shape:
    return union(circle(x, y, radius) for x, y in points)


def buttons(x: float, start: float, stop: float, count: int, radius: float = 6) -> Shape:
    return studs(radius, *((x, y) for y in steps(start, stop, count)))


def rows(start: float, stop: float, count: int) -> Shape:
    return lines(line((-260, y), (260, y)) for y in steps(start, stop, count))


def columns(gap: float, start: float = -60, stop: float = FLOOR) -> Shape:
    return lines(line((x, start), (x, stop)) for x in steps(-gap * 12, gap * 12, 25))


def bracer(colour: str, *decor: Decor) -> Piece:
    return cut(pair_along("M70 0 L66 36 130 28 174 23 174 0"), colour, *decor)


@cache
def pair_along(data: str) -> Shape:
    """Both halves of something worn on a limb."""
    half = path(data)
    return (half | scale(half, 1, -1)).buffer(0.01, join_style="mitre")


def pauldron(colour: str, edge: str, count: int = 3) -> tuple[Piece, ...]:
    """Plates down the upper arm, the highest on top."""
    cap = pair_along("M-52 0 C-52 40 -14 56 34 54 Q52 30 52 0")
    lames = [move(scale(cap, 1, 1 - 0.05 * i), 32 * i, 0) for i in reversed(range(count))]
    return tuple(cut(lame, colour, (lame - move(lame, -9, 0), edge)) for lame in lames)


def stand_collar(colour: str, *decor: Decor) -> Piece:
    return cut(pair("M0 -18 Q30 -22 45 -50 L54 -16 Q36 16 0 18"), colour, *decor)


def cape(colour: str, hem: str) -> Piece:
    """Blown to the left."""
    shape = path(
        "M0 -20 L110 4 Q146 20 152 140 L176 670 -120 670 Q-150 560 -196 560 Q-204 500 -244 470"
        " Q-176 330 -160 140 Q-150 20 -110 4"
    )
    folds = taper(trace("M-140 150 Q-150 400 -196 556 M-110 250 L-130 640 M136 170 L152 640"), 15)
    border = trace("M-120 670 Q-150 560 -196 560 Q-204 500 -244 470")
    return cut(shape, colour, (folds, dark(colour, 0.4)), edging(border, 13, hem))


def shirt_and_tie(shirt: str, tie: str) -> list[Piece]:
    blade = pair("M0 12 L13 14 8 42 20 230 0 256")
    return [
        cut(top(hem=330, ease=3), shirt),
        cut(blade, tie, (line((-12, 40), (12, 40)), INK)),
        shirt_collar(shirt),
    ]


def shirt_collar(colour: str) -> Piece:
    return cut(pair("M1 12 Q30 -8 43 -44 L57 -16 36 48"), colour)


def crossed(
    colour: str, band: str, *decor: Decor, hem: float = FLOOR, flare: float = 30, under: str = BONE
) -> list[Piece]:
    """A robe wrapped left over right, with an under-collar."""
    outer, inner = trace("M54 -26 Q30 100 -92 304"), trace("M-54 -26 Q-38 40 2 92")
    return [
        cut(top(vee(40, 44), hem=200, ease=3), under),
        cut(top(vee(90, 54), hem, 7, flare), colour, *decor),
        strap(inner, 12, band),
        strap(outer, 12, band),
    ]


def gleam(metal: str) -> Decor:
    """The light on a polished chest."""
    streaks = path("M44 20 Q84 130 52 310 Q66 140 30 20 M72 40 Q100 120 80 230 Q90 120 66 40")
    return streaks, light(metal, 0.6)


def muted(colour: str) -> str:
    """Undyed or faded cloth, with a memory of the colour."""
    return mix(colour, "#b9a584", 0.55)
