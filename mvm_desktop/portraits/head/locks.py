"""A mass of hair, the ways to make one, and how it is painted in any colour."""

from dataclasses import dataclass
from random import Random

from mvm_desktop.kit.canvas import Canvas, linear
from mvm_desktop.kit.colours import INK, dark, light, mix
from mvm_desktop.kit.patterns import grid, repeat, scatter
from mvm_desktop.kit.shapes import (
    EMPTY,
    Shape,
    along,
    arc,
    circle,
    ellipse,
    lines,
    move,
    parts,
    path,
    ring,
    solid,
    steps,
    trace,
    union,
)
from mvm_desktop.portraits.head.brush import brightness, brush, flow, inside, standing_out

# Where hair catches the light: a band round the crown, and another at the shoulder.
_SHEEN = (ring(-6, -8, 31, 41) & ellipse(8, -36, 44, 24)) | ellipse(0, 32, 90, 10)


@dataclass(frozen=True)
class Lock:
    shape: Shape
    strands: Shape = EMPTY
    # Hair that is shaved close lets the skin show through.
    cover: float = 1
    # A tie, bead or pin has this colour and not the hair's.
    colour: str = ""


def combed(outline: str | Shape, guides: str, count: int = 12) -> Lock:
    return Lock(path(outline) if isinstance(outline, str) else outline, flow(guides, count))


def curled(shape: Shape, size: float) -> Lock:
    edge = shape.boundary
    puffs = (
        circle(*along(edge, t), size).simplify(0.1)
        for t in steps(0, 1, int(edge.length / size / 1.45))
    )
    chance = Random(1)
    curls = []
    for x, y in grid(shape, size * 1.5 + 3.5, size * 1.2 + 3):
        start = chance.uniform(150, 290)
        curls.append(
            arc(
                x + chance.uniform(-1, 1),
                y + chance.uniform(-1, 1),
                size * 0.5 + 0.9,
                start,
                start + 230,
            )
        )
    return Lock(union([shape, *puffs]), lines(curls))


def plaited(course: str, width: float) -> Lock:
    half, shapes, strands = width / 2, [], []
    for track in parts(trace(course)):
        shapes += [
            track.buffer(half * 0.7, quad_segs=3),
            repeat(ellipse(0, 0, half * 1.1, half).simplify(0.12), track, width * 0.8),
        ]
        weave = (
            f"M{-half} {-half} Q{-half / 2} 0 {half * 0.7} {half * 0.2} M0 {half} "
            f"Q{half / 2} {half / 2} {half * 1.2} 0"
        )
        strands.append(repeat(trace(weave), track, width * 0.8))
    return Lock(union(shapes), lines(strands))


def roped(guides: str, count: int, width: float) -> tuple[Lock, ...]:
    """Locs or thin braids. Every other one is in front, so that each has an outline."""
    ropes = list(parts(flow(guides, count)))
    twist = trace(f"M-1 {-width / 2} Q1.2 0 0.6 {width / 2}")
    return tuple(
        Lock(
            union(rope.buffer(width / 2, quad_segs=3) for rope in row),
            lines(repeat(twist, rope, 12) for rope in row),
        )
        for row in (ropes[::3], ropes[1::3], ropes[2::3])
    )


def paint_lock(c: Canvas, lock: Lock, colour: str, room: Shape | None = None) -> None:
    """Only what lies in `room` is painted, and the outline follows the cut."""
    shape = lock.shape if room is None else solid(lock.shape & room)
    if shape.is_empty:
        return
    if lock.colour:
        c.flat(shape, lock.colour, width=1.4)
        return
    if lock.cover < 1:
        c.fill(shape, dark(colour, 0.15), lock.cover)
        c.dots(scatter(shape, int(shape.area / 7)), dark(colour, 0.3), 0.7, 0.55)
        return
    c.fill(shape, linear((30, -50), (-50, 50), light(colour, 0.06), colour, dark(colour, 0.2)))
    c.shade(shape - move(shape, 3.5, -3.5), 0.24)
    strands = inside(lock.strands, shape)
    brush(c, strands, standing_out(colour), 1, 0.8)
    sheen = (
        light(colour, 0.55)
        if brightness(colour) > 0.2
        else mix(light(colour, 0.35), "#8fa8e0", 0.3)
    )
    brush(c, inside(strands, _SHEEN), sheen, 1.7, 0.75)
    c.fill(shape - move(shape, -1.2, 1.2), c.rim, 0.25)
    c.stroke(shape, INK, 0.9)
