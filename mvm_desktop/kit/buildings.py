"""The stepped architecture of Atlantis. Buildings take the (x, y) of the middle of their foot."""

from itertools import pairwise
from random import Random

from .canvas import Canvas, fade, vertical
from .colours import BONE, GOLD, PALE, SAND, dark, light, mix
from .patterns import bricks, meander, stepped, teeth
from .shapes import Shape, arch, both, line, lines, move, path, poly, rect, scale, steps, union


def _shaded_half(c: Canvas, shape: Shape, x: float, inset: float) -> Shape:
    side = -1 if c.to_light[0] > 0 else 1
    return shape & rect(x + side * inset, -999, x + side * 999, 1999)


def tower(
    c: Canvas,
    x: float,
    y: float,
    width: float,
    height: float,
    colour: str = SAND,
    *,
    lit: str = PALE,
    roof: int = 0,
) -> None:
    """A tower with setbacks. `roof` 0 is a spire, 1 a dome, 2 a pyramid and 3 flat."""
    tiers = [(0.5, 0, 0.56), (0.39, 0.56, 0.75), (0.27, 0.75, 0.86)]
    blocks = [
        rect(x - w * width, y - b * height, x + w * width, y - a * height) for w, a, b in tiers
    ]
    top, w = y - height * 0.86, width * 0.22
    cap = (
        stepped(x, top, w * 1.4, height * 0.05, 2)
        | poly((x - w * 0.3, top), (x, top - height * 0.22), (x + w * 0.3, top)),
        arch(x - w, top - w * 1.5, x + w, top)
        | poly((x - w * 0.2, top), (x, top - w * 2.8), (x + w * 0.2, top)),
        poly((x - w, top), (x, top - w * 2), (x + w, top)),
        rect(x - w * 1.5, top - w * 0.3, x + w * 1.5, top),
    )[roof % 4]
    c.fill(cap, mix(colour, lit, 0.55))
    c.fill(union(blocks), colour)
    c.shade(
        union(
            _shaded_half(c, b, x, width * t[0] * 0.4)
            for b, t in zip([*blocks, cap], [*tiers, (0.05,)], strict=True)
        ),
        0.25,
    )
    ledges = lines(
        line((x - w * width, y - b * height), (x + w * width, y - b * height)) for w, _, b in tiers
    )
    c.stroke(ledges, light(colour, 0.4), max(1, width * 0.03))
    flutes = lines(
        line((x + u * w * width, y - a * height), (x + u * w * width, y - (b - 0.04) * height))
        for w, a, b in tiers[:2]
        for u in (-0.62, 0, 0.62)
    )
    c.stroke(flutes, dark(colour, 0.3), max(1, width * 0.05))
    panes = [
        (0, 0.79),
        (0, 0.66),
        (-0.31, 0.46),
        (0, 0.4),
        (0.31, 0.46),
        (0.31, 0.28),
        (-0.31, 0.18),
    ]
    c.stroke(
        lines(
            line((x + u * width, y - v * height), (x + u * width, y - (v + 0.03) * height))
            for u, v in panes
        ),
        lit,
        max(1.2, width * 0.055),
    )


def ziggurat(
    c: Canvas,
    x: float,
    y: float,
    width: float,
    height: float,
    colour: str = SAND,
    *,
    lit: str = PALE,
    tiers: int = 5,
) -> None:
    rise = height / (tiers + 1)
    blocks, doors = [], []
    for i, half in enumerate(steps(width / 2, width * 0.13, tiers)):
        foot = y - i * rise
        blocks.append(
            poly(
                (x - half, foot),
                (x - half + rise * 0.2, foot - rise),
                (x + half - rise * 0.2, foot - rise),
                (x + half, foot),
            )
        )
        doors += [
            line((x + u, foot - rise * 0.25), (x + u, foot - rise * 0.6))
            for u in steps(-half * 0.8, half * 0.8, 2 * (tiers - i))
        ]
    top = y - tiers * rise
    shape = union([*blocks, stepped(x, top, width * 0.15, rise * 1.1, 2, 0.7)])
    c.fill(shape, colour)
    c.fill(shape - move(shape, 0, rise * 0.12), light(colour, 0.4))
    c.shade(
        union(
            b & rect(-999, b.bounds[1] + rise * 0.12, 1999, b.bounds[1] + rise * 0.26)
            for b in blocks
        ),
        0.2,
    )
    c.stroke(lines(doors), dark(colour, 0.4), max(1.2, width * 0.012))
    c.shade(union(_shaded_half(c, b, x, (b.bounds[2] - x) * 0.55) for b in blocks), 0.25)
    stair = poly(
        (x - width * 0.08, y),
        (x - width * 0.035, top),
        (x + width * 0.035, top),
        (x + width * 0.08, y),
    )
    c.fill(stair, light(colour, 0.3))
    c.stroke(
        lines(line((x - width, v), (x + width, v)) for v in steps(top, y, tiers * 4)) & stair,
        dark(colour, 0.25),
        1,
    )
    c.fill(arch(x - width * 0.022, top - rise * 0.7, x + width * 0.022, top), lit)


def city(
    c: Canvas,
    left: float,
    right: float,
    y: float,
    height: float,
    colour: str = SAND,
    *,
    lit: str = PALE,
    haze: str | None = None,
    seed: int = 0,
) -> None:
    """A skyline that is tallest in the middle."""
    rng = Random(seed)
    count = max(3, min(9, int((right - left) / height * 3.6)))
    for x, u in zip(steps(left, right, count + 2)[1:-1], steps(-1, 1, count), strict=True):
        tall = height * rng.uniform(0.65, 1) * (1 - 0.45 * u * u)
        tower(
            c,
            x + rng.uniform(-8, 8),
            y,
            height * rng.uniform(0.17, 0.25),
            tall,
            mix(colour, haze or dark(colour), rng.uniform(0.1, 0.4)),
            lit=lit,
            roof=rng.randrange(4),
        )
    ziggurat(
        c,
        left + (right - left) * rng.uniform(0.35, 0.65),
        y,
        min(height * 1.1, (right - left) * 0.6),
        height * 0.5,
        colour,
        lit=lit,
        tiers=4,
    )
    wall = rect(left, y - height * 0.08, right, y)
    c.fill(wall, dark(colour, 0.15))
    c.dots(
        [(x, y - height * 0.04) for x in steps(left + 6, right - 6, int((right - left) / 13))],
        lit,
        max(1.5, height * 0.018),
    )


def column(
    c: Canvas,
    x: float,
    top: float,
    bottom: float,
    width: float,
    colour: str = BONE,
    trim: str = GOLD,
) -> None:
    """A fluted column with a lotus capital."""
    w = width / 2
    shaft = rect(x - w, top + width, x + w, bottom)
    flutes = lines(
        line((x + u * w, top), (x + u * w, bottom)) for u in (-0.78, -0.45, 0, 0.45, 0.78)
    )
    c.paint(shaft, colour, depth=w * 0.7, decor=[(flutes, dark(colour, 0.35))])
    with c.at(x, top, width / 100):
        bell = both(path("M0 14 L80 14 C76 50 52 66 50 104 L0 104"))
        petals = [
            path("M0 104 C-22 70 -20 44 0 20 C20 44 22 70 0 104"),
            both(path("M20 104 C20 66 40 36 70 22 C62 56 46 70 44 104")),
        ]
        c.paint(
            bell,
            trim,
            decor=[(union(petals), colour), (lines(p.boundary for p in petals), dark(trim, 0.6))],
        )
        c.paint(rect(-86, 0, 86, 16), colour)
        c.paint(rect(-57, 100, 57, 120, 6), trim)
    c.paint(stepped(x, bottom, width * 1.5, width * 0.42, 2, 0.8), trim)


def frieze(
    c: Canvas,
    left: float,
    top: float,
    right: float,
    bottom: float,
    colour: str = SAND,
    trim: str = GOLD,
) -> None:
    """A beam, parapet or plinth with a Greek key."""
    c.paint(rect(left, top, right, bottom), colour, depth=4)
    middle = (top + bottom) / 2
    c.stroke(
        meander((left + 7, middle), (right - 5, middle), (bottom - top) * 0.52),
        trim,
        max(1.3, (bottom - top) * 0.06),
    )


def wall(c: Canvas, shape: Shape, colour: str = SAND, course: float = 34) -> None:
    c.paint(shape, colour, depth=10, decor=[(bricks(shape, course), dark(colour, 0.28))])


def gateway(x: float, y: float, width: float, height: float) -> Shape:
    """The corbelled opening of an Atlantean door or window, to cut from a wall."""
    crown = min(height * 0.4, width * 0.42)
    return rect(x - width / 2, y - height + crown, x + width / 2, y) | stepped(
        x, y - height + crown + 0.1, width * 0.84, crown, 4, 0.3
    )


def stairs(
    c: Canvas,
    x: float,
    top: float,
    bottom: float,
    top_width: float,
    bottom_width: float,
    colour: str = SAND,
    count: int = 4,
) -> None:
    """Steps that come towards the viewer."""
    for (a, b), width in zip(
        pairwise(steps(top, bottom, count + 1)), steps(top_width, bottom_width, count), strict=True
    ):
        step = rect(x - width / 2, a, x + width / 2, b)
        c.flat(step, vertical(a, b, dark(colour, 0.4), dark(colour, 0.12)), width=1.5)
        c.flat(
            rect(x - width / 2, a, x + width / 2, a + (b - a) * 0.38),
            light(colour, 0.15),
            width=1.2,
        )


def floor(
    c: Canvas,
    top: float,
    first: str,
    second: str,
    *,
    vanish: tuple[float, float] = (350, 500),
    tile: float = 120,
    bottom: float = 1080,
) -> None:
    """A chequered pavement in perspective; `tile` is a tile's width at the bottom."""
    vx, vy = vanish
    area = rect(0, top, 700, bottom)
    c.fill(area, first)
    tiles = []
    for row in range(14):
        near, far = 1 / (1 + row * 0.11), 1 / (1.11 + row * 0.11)
        for i in range(-10 + row % 2, 10, 2):
            corners = ((i, near), (i + 1, near), (i + 1, far), (i, far))
            tiles.append(
                poly(*((vx + (u - 0.5) * tile * s, vy + (bottom - vy) * s) for u, s in corners))
            )
    c.fill(union(tiles) & area, second)
    c.fill(area, fade((0, top), (0, bottom), c.shadow), 0.4)


def throne(
    c: Canvas,
    x: float,
    y: float,
    width: float,
    height: float,
    seat: float,
    colour: str = SAND,
) -> None:
    """A stepped throne seen from the front, with its seat `seat` above the floor."""
    w = width / 2
    back = gateway(x, y, width * 0.8, height)
    panel = back.buffer(-width * 0.06, join_style="mitre")
    flutes = (
        lines(line((x + u * w, y), (x + u * w, y - height)) for u in steps(-0.56, 0.56, 9)) & panel
    )
    c.paint(
        back,
        colour,
        depth=10,
        decor=[
            (panel.buffer(4, join_style="mitre"), GOLD),
            (panel, dark(colour, 0.3)),
            (flutes, colour),
        ],
    )
    c.paint(rect(x - w, y - seat, x + w, y), dark(colour, 0.15), depth=8)
    for side in (-1, 1):
        at = x + side * w * 0.86
        post = rect(at - w * 0.17, y - seat * 1.35, at + w * 0.17, y)
        c.paint(
            post, colour, decor=[(teeth(line((at, y - seat * 1.25), (at, y - 8)), w * 0.15), GOLD)]
        )
        c.paint(
            scale(
                rect(at - w * 0.17, y - seat * 1.35 - 14, at + w * 0.17, y - seat * 1.35),
                1.3,
                1,
                (at, 0),
            ),
            GOLD,
        )
