"""Trees, grasses and flowers."""

from random import Random

from ..canvas import Canvas, vertical
from ..colours import BONE, CORAL, GOLD, JADE, LEAF, PALE, PINE, ROSE, UMBER, WOOD, dark, light, mix
from ..patterns import chevrons, hatch, scatter
from ..shapes import (
    Point,
    Shape,
    along,
    arc,
    between,
    circle,
    curve,
    ellipse,
    heading,
    leaf,
    lines,
    polar,
    poly,
    ribbon,
    slope,
    spiral,
    steps,
    union,
)


def grass(
    c: Canvas, area: Shape, colour: str = LEAF, count: int = 20, height: float = 22, seed: int = 0
) -> None:
    blades = (
        poly((x + d - 1.6, y), (x + d * 3.2, y - height * (1 - abs(d) / 9)), (x + d + 1.6, y))
        for x, y in scatter(area, count, seed)
        for d in (-3, 0.5, 3.5)
    )
    c.fill(union(blades), colour)


def frond(
    c: Canvas, base: Point, tip: Point, width: float, colour: str = JADE, bend: float = 20
) -> None:
    """A palm or fern leaf."""
    spine = curve(base, polar(between(base, tip), bend, heading(base, tip) - 90), tip)
    edges: list[list[Point]] = [[], []]
    for t in steps(0.08, 0.92, 11):
        reach = width * (0.25 + 2 * t * (1 - t) * (1.4 - t * 0.7))
        for edge, side in zip(edges, (-1, 1), strict=True):
            edge += [
                polar(along(spine, t), reach * 0.16, slope(spine, t) + 90 * side),
                polar(along(spine, t), reach, slope(spine, t) + 46 * side),
            ]
    c.flat(poly(base, *edges[0], tip, *edges[1][::-1]), colour, dark(colour, 0.6), 1.2)
    c.stroke(spine, light(colour), 1.2)


def palm(c: Canvas, x: float, y: float, height: float, lean: float = 0, colour: str = JADE) -> None:
    top = x + lean, y - height
    trunk = ribbon(
        (x, y, height * 0.07),
        (x + lean * 0.25, y - height / 2, height * 0.045),
        (*top, height * 0.035),
    )
    c.paint(trunk, WOOD, width=1.5, decor=[(hatch(trunk, height * 0.04, 8), UMBER)])
    for i, angle in enumerate((150, 30, 180, 0, 215, 325, 250, 290)):
        side = 1 if 90 < angle < 270 else -1
        frond(
            c,
            top,
            polar(top, height * 0.42, angle),
            height * 0.1,
            dark(colour, 0.3 - i * 0.04),
            -side * height * 0.08,
        )


def cypress(c: Canvas, x: float, y: float, height: float, colour: str = PINE) -> None:
    shape = ribbon(
        (x, y, height * 0.08),
        (x, y - height * 0.25, height * 0.2),
        (x, y - height * 0.65, height * 0.14),
        (x, y - height, 0),
        caps=False,
    )
    c.paint(
        shape,
        colour,
        ink=dark(colour, 0.5),
        width=1.3,
        rim=0.3,
        decor=[(chevrons(shape, max(9, height * 0.06)), light(colour, 0.15))],
    )


def foliage(
    c: Canvas,
    x: float,
    y: float,
    radius: float,
    colour: str = JADE,
    fruit: str | None = None,
    seed: int = 0,
) -> None:
    """A rounded mass of leaves, centred on (x, y)."""
    mass = union(
        [
            ellipse(x, y, radius * 0.85, radius * 0.62),
            *(
                circle(x + px, y + py * 0.7, radius * 0.27)
                for px, py in (
                    polar((0, 0), radius * 0.76, a + seed * 17) for a in range(0, 360, 36)
                )
            ),
        ]
    )
    spots = scatter(mass.buffer(-radius * 0.14), int(radius / 3.5), seed)
    leaves = union(
        ellipse(*p, 4 + radius * 0.05, 1.6 + radius * 0.018, heading((x, y + radius), p)).simplify(
            0.5
        )
        for p in spots
    )
    c.paint(
        mass,
        colour,
        ink=dark(colour, 0.6),
        width=1.5,
        rim=0.3,
        decor=[(leaves, mix(colour, PALE, 0.3))],
    )
    if fruit:
        c.dots(spots[::3], dark(colour, 0.6), radius * 0.14 + 3)
        c.dots(spots[::3], fruit, radius * 0.14)


def tree(c: Canvas, x: float, y: float, height: float, colour: str = JADE) -> None:
    h = height
    crowns = ((0, 0.8, 0.25), (-0.19, 0.6, 0.2), (0.2, 0.62, 0.2))
    boughs = union(
        ribbon(
            (x, y, h * 0.08),
            (x + dx * h * 0.1, y - h * 0.3, h * 0.05),
            (x + dx * h, y - dy * h, h * 0.02),
            caps=False,
        )
        for dx, dy, _ in crowns
    )
    c.paint(boughs, UMBER, width=1.6)
    for i, (dx, dy, r) in enumerate(crowns):
        foliage(c, x + dx * h, y - dy * h, r * h, colour, seed=i)


def sprig(c: Canvas, stem: Shape, size: float = 26, colour: str = JADE) -> None:
    """Paired leaves along a curve: a vine, a laurel or a garland."""
    c.stroke(stem, dark(colour, 0.4), max(1.5, size * 0.09))
    stops = steps(0.04, 1, max(2, int(stem.length / size * 1.5)))
    for side, tone in ((-1, colour), (1, mix(colour, LEAF, 0.55))):
        leaves = (
            leaf(
                along(stem, t), polar(along(stem, t), size, slope(stem, t) + 42 * side), size * 0.38
            )
            for t in stops
        )
        c.flat(union(leaves), tone, dark(colour, 0.65), 1.2)


def reeds(c: Canvas, x: float, y: float, height: float, colour: str = JADE, seed: int = 0) -> None:
    rng = Random(seed)
    for i, u in enumerate((-1, 1, -0.55, 0.6, -0.2, 0.2)):
        tip = x + u * height * 0.36, y - height * rng.uniform(0.8, 1.05) * (1 - abs(u) * 0.35)
        c.flat(
            leaf((x + u * 8, y), tip, height * 0.055, -u * height * 0.07),
            dark(colour, 0.3 - i * 0.06),
            dark(colour, 0.65),
            1.2,
        )


def flower(
    c: Canvas,
    x: float,
    y: float,
    radius: float,
    colour: str = BONE,
    heart: str = GOLD,
    petals: int = 8,
) -> None:
    blades = [
        leaf((x, y), polar((x, y), radius, i * 360 / petals - 90), radius * 3.4 / petals)
        for i in range(petals)
    ]
    for layer, tone in ((blades[::2], dark(colour, 0.08)), (blades[1::2], colour)):
        c.flat(union(layer), tone, dark(colour, 0.6), 1.1)
    c.flat(circle(x, y, radius * (0.42 if petals > 11 else 0.24)), heart, dark(heart, 0.6), 1.1)


def rose(c: Canvas, x: float, y: float, radius: float, colour: str = CORAL) -> None:
    bloom = union(
        [
            circle(x, y, radius * 0.6),
            *(circle(*polar((x, y), radius * 0.55, a), radius * 0.47) for a in range(0, 360, 72)),
        ]
    )
    folds = lines(
        [
            spiral(x, y, radius * 0.5, 1.7, x),
            *(arc(x, y, radius * 0.72, a, a + 70) for a in (0, 120, 240)),
        ]
    )
    c.paint(bloom, colour, width=1.4, rim=0, shade=0.2, decor=[(folds, dark(colour, 0.55))])


def lotus(c: Canvas, x: float, y: float, size: float, colour: str = ROSE) -> None:
    for angle in (-78, 78, -52, 52, -26, 26, 0):
        petal = leaf(
            (x, y),
            polar((x, y), size * (1 - abs(angle) / 500), angle - 90),
            size * 0.36,
            angle * size / 900,
        )
        c.flat(petal, vertical(y - size, y, colour, light(colour, 0.75)), dark(colour, 0.6), 1.2)
