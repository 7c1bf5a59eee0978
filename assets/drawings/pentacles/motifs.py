"""What grows in, and is built for, more than one of the Pentacles."""

from collections.abc import Sequence
from random import Random

from mvm_desktop.kit.buildings import tower, ziggurat
from mvm_desktop.kit.canvas import Canvas, linear, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    AQUA,
    BONE,
    FOAM,
    INK,
    JADE,
    LEAF,
    OCHRE,
    PALE,
    PINE,
    SAND,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.patterns import grid
from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    along,
    between,
    blob,
    both,
    curve,
    ellipse,
    heading,
    hull,
    leaf,
    line,
    lines,
    move,
    path,
    place,
    polar,
    poly,
    ribbon,
    slope,
    steps,
    trace,
    union,
    weld,
)

GRAPE = mix(VIOLET, WINE, 0.45)
LIME = mix(LEAF, PALE, 0.45)
MOSS = dark(PINE, 0.35)

VINE_LEAF = both(
    poly((0, 4), (9, 14), (20, 9), (17, 1), (27, -7), (22, -19), (11, -13), (11, -24), (0, -33))
)


def grapes(c: Canvas, x: float, y: float, size: float, colour: str = GRAPE) -> None:
    """A bunch that hangs from (x, y), of berries `size` across."""
    berries = [
        (x + (i - (count - 1) / 2) * size * 0.88, y + (row + 0.5) * size * 0.78)
        for row, count in enumerate((3, 4, 3, 2, 1))
        for i in range(count)
    ]
    c.dots(berries, INK, size + 3)
    c.dots(berries, colour, size - 1.4)
    gleams = [polar(berry, size * 0.2, c.light) for berry in berries]
    c.dots(gleams, light(colour, 0.5), size * 0.28)


def vine_leaves(c: Canvas, spots: Sequence[Point], size: float, *tones: str) -> None:
    """A leaf `size` across at each spot, in one layer to a tone."""
    veins = trace("M0 4 L0 -24 M-19 -11 L0 3 19 -11")
    for layer, tone in enumerate(tones):
        poses = [
            (x, y, size / 54 * (0.85 + i % 3 * 0.14), 100 + (x * 7 + y * 3) % 160)
            for i, (x, y) in enumerate(spots[layer :: len(tones)])
        ]
        c.flat(union(place(VINE_LEAF, *pose) for pose in poses), tone, dark(tone, 0.65), 1.3)
        c.stroke(lines(place(veins, *pose) for pose in poses), light(tone, 0.3), 1.2)


def broad_leaf(
    c: Canvas, base: Point, tip: Point, width: float, colour: str = JADE, bend: float = 20
) -> None:
    """A banana leaf, split by the wind."""
    side = heading(base, tip) + 90
    rib = curve(base, *(polar(between(base, tip, t), bend, side) for t in (0.33, 0.68)), tip)

    def vein(t: float, way: int) -> Shape:
        return line(along(rib, t), polar(along(rib, t), width, slope(rib, t) + 58 * way))

    splits = union(
        poly(
            along(vein(t, way), 0.16), along(vein(t - 0.02, way), 1), along(vein(t + 0.02, way), 1)
        )
        for t, way in ((0.3, 1), (0.56, 1), (0.42, -1), (0.68, -1))
    )
    half = poly(*rib.coords, polar(tip, width * 2, side), polar(base, width * 2, side))
    veins = lines(vein(t, way) for t in steps(0.08, 0.88, 12) for way in (1, -1))
    c.paint(
        leaf(base, tip, width, bend) - splits,
        linear(base, tip, dark(colour, 0.3), mix(colour, LIME, 0.2)),
        width=1.6,
        shade=0,
        rim=0,
        decor=[(half, dark(colour, 0.3)), (veins, dark(colour, 0.5))],
    )
    c.stroke(rib, mix(colour, LIME, 0.6), 2.2)


def terraced_hill(
    c: Canvas, x: float, y: float, width: float, height: float, tiers: int = 7, crop: str = LEAF
) -> None:
    """A hill cut into fields that follow its spurs, standing on (x, y)."""
    rise, rng = height / tiers, Random(int(x))
    spurs = [rng.uniform(0.5, 1.5) for _ in range(9)]
    for i, t in enumerate(steps(1, 0.26, tiers)):
        half, top = width / 2 * t**1.1, y - (i + 1) * rise
        middle = x + half * rng.uniform(-0.09, 0.09)
        rim = (polar((0, 0), half, angle) for angle in steps(0, 180, 9))
        front = [
            (middle + u, top + v * 0.15 * spur) for (u, v), spur in zip(rim, spurs, strict=True)
        ]
        field = blob(*front, (middle, top - half * 0.07)).simplify(0.4)
        bank = (field | move(field, 0, rise * 0.3) | move(field, 0, rise * 0.55)).simplify(0.4)
        c.fill(hull(field, ellipse(middle, top + rise, half * 1.04, half * 0.1)), crop)
        c.fill(bank, mix(crop, PINE, 0.75))
        c.fill(field, mix(crop, (PALE, LIME, FOAM)[i % 3], 0.6))


def ring_city(c: Canvas, x: float, y: float, radius: float, water: str = AQUA) -> None:
    """The capital from afar, in its rings of land and water."""
    for i, t in enumerate((1, 0.86, 0.7, 0.56, 0.4)):
        disc = ellipse(x, y, radius * t, radius * t * 0.24)
        if i % 2 == 0:
            c.fill(move(disc, 0, radius * 0.025), OCHRE)
        c.fill(disc, water if i % 2 else BONE)
    c.fill(
        poly((x - 2, y), (x + 2, y), (x + 7, y + radius * 0.28), (x - 7, y + radius * 0.28)), water
    )
    for u, tall in ((-0.24, 0.42), (0.22, 0.52)):
        tower(c, x + u * radius, y, radius * 0.11, radius * tall, BONE, roof=int(u < 0))
    ziggurat(c, x, y + radius * 0.04, radius * 0.52, radius * 0.4, SAND, tiers=4)


def lily(c: Canvas, x: float, y: float, size: float, angle: float = 0) -> None:
    """A white trumpet whose throat is at (x, y)."""
    with c.at(x, y, size / 60, angle):
        for outline, tone in (
            (both(path("M0 0 C2 -30 6 -58 30 -66 C26 -44 16 -24 0 0")), dark(BONE, 0.12)),
            (both(path("M-2 14 C4 -24 22 -56 48 -34 C26 -32 14 -14 4 14")), WHITE),
            (leaf((0, 16), (0, -54), 20), WHITE),
        ):
            c.flat(outline, vertical(-36, 16, tone, tone, LIME), PINE, 1.3)
        c.dots([(-9, -64), (0, -70), (9, -64)], AMBER, 6)


def strap(c: Canvas, shape: Shape, colour: str = WOOD) -> None:
    """A pole, plank or thong: too thin to want a rim light."""
    c.paint(shape, colour, width=1.7, rim=0)


def vine_bank(c: Canvas, area: Shape, size: float, *tones: str) -> None:
    """Dense vines that fill an area and break its edge."""
    c.fill(area.buffer(-size * 0.2), MOSS)
    core = area.buffer(-size * 0.25)
    edge = [along(core.boundary, t) for t in steps(0, 0.98, int(core.length / size * 1.5))]
    inside = grid(core.buffer(-size * 0.9), size * 0.9, size * 0.75)
    vine_leaves(c, [*edge, *inside], size, *tones)


def clutch(c: Canvas, skin: str) -> None:
    """A hand whose fingers hook down over an edge. Its wrist is the origin and it points right."""
    back = blob((-6, -10), (18, -15), (42, -15), (48, 4), (22, 14), (-6, 10))
    fingers = [
        ribbon((36, -9, 13), (60, -7, 11.5), (72, 8, 10), (73, 23, 8.5)),
        ribbon((34, -3, 12), (53, 3, 11.5), (61, 17, 10), (61, 30, 8.5)),
        ribbon((30, 1, 12), (43, 9, 11), (49, 21, 10), (48, 32, 8.5)),
        ribbon((22, 4, 12), (32, 13, 10.5), (37, 22, 9), (36, 29, 8)),
    ]
    whole = weld(union([back, *fingers]), 1)
    gaps = lines(
        (a.boundary - union([back, *fingers[i + 1 :]])) & whole.buffer(-0.8)
        for i, a in enumerate(fingers)
    )
    c.paint(whole, skin, width=1.8, shade=0.22, depth=4, rim=0.3, decor=[(gaps, dark(skin, 0.7))])
