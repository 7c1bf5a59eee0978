"""Fire, smoke and desert things that the Wands share."""

from mvm_desktop.kit.buildings import tower, ziggurat
from mvm_desktop.kit.canvas import Canvas, linear, vertical
from mvm_desktop.kit.colours import (
    AMBER,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    OCHRE,
    PALE,
    PEACH,
    UMBER,
    WHITE,
    WINE,
    WOOD,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.hands import hand
from mvm_desktop.kit.land import sprig
from mvm_desktop.kit.patterns import scatter, spokes, stepped
from mvm_desktop.kit.props import wand
from mvm_desktop.kit.shapes import (
    Knot,
    Point,
    Shape,
    arc,
    between,
    both,
    circle,
    ellipse,
    heading,
    leaf,
    line,
    lines,
    move,
    path,
    place,
    polar,
    poly,
    rect,
    ribbon,
    scale,
    spiral,
    taper,
    trace,
    union,
    weld,
)

from ..people.figures import Arm
from ..people.hats import draw_hat
from ..people.heads import Face, draw_head

Puff = tuple[float, float, float]


def tongue(c: Canvas, *knots: Knot) -> None:
    """A lick of fire through (x, y, width) knots."""
    c.flat(ribbon(*knots), CORAL, WINE, 1.5)
    for share, colour in ((0.66, AMBER), (0.3, light(PALE))):
        c.fill(ribbon(*((x, y, width * share) for x, y, width in knots)), colour)


def blaze(c: Canvas, x: float, y: float, height: float, lean: float = 0) -> None:
    """An outlined flame, which unlike the kit's holds its shape against a red or gold sky."""
    shape = path(
        "M0 2 C-30 2 -36 -28 -27 -56 C-23 -46 -19 -42 -14 -40 C-20 -66 6 -76 0 -108 "
        "C16 -92 22 -72 17 -52 C23 -55 26 -60 27 -68 C40 -36 32 2 0 2"
    )
    c.glow(x, y - height * 0.4, height * 1.1, AMBER, 0.55)
    with c.at(x, y, height / 100, lean):
        c.flat(shape, vertical(-100, 0, CORAL, AMBER), WINE, 1.6)
        c.fill(scale(shape, -0.68, 0.7), PALE)
        c.fill(leaf((0, 0), (2, -44), 20, -2), WHITE)


def torch(c: Canvas, foot: Point, top: Point, width: float = 14, *, wind: float = 0) -> None:
    """The suit's wand, with a flame that `wind` degrees can blow aside."""
    wand(c, foot, top, width=width, fire=0, colour=mix(WOOD, AMBER, 0.25))
    lean = (heading(foot, top) + 270) % 360 - 180
    blaze(c, *top, width * 4.4, lean * 0.55 + wind)


def hold(foot: Point, top: Point, t: float, elbow: Point | None = None) -> Arm:
    """An arm that grips a staff `t` of the way up."""
    return Arm(between(foot, top, t), "grip", heading(foot, top), elbow=elbow)


def billows(c: Canvas, lit: str, body: str, *puffs: Puff) -> None:
    """Rolling smoke: overlapping (x, y, radius) scrolls, painted in order."""
    dx, dy = c.to_light
    for x, y, r in puffs:
        lobes = (circle(*polar((x, y), r * 0.62, a + x), r * 0.42) for a in range(0, 360, 60))
        puff = union([circle(x, y, r * 0.7), *lobes])
        c.fill(puff, linear((x + dx * r, y + dy * r), (x, y), mix(body, lit, 0.4), body))
        c.fill(puff - move(puff, -dx * r * 0.11, -dy * r * 0.11), lit)
        c.stroke(spiral(x, y, r * 0.5, 1.3, c.light - 70), mix(body, lit, 0.4), 1.5)


def embers(c: Canvas, area: Shape, count: int = 50) -> None:
    points = scatter(area, count)
    c.dots(points[::2], AMBER, 3.6, 0.9)
    c.dots(points[1::2], PALE, 2.2, 0.8)


def volcano(c: Canvas, x: float, y: float, height: float, colour: str, haze: str) -> None:
    """The mountain behind Atlantis, with its crater at (x, y)."""
    cone = path("M-170 100 C-80 84 -36 44 -15 0 L-6 3 2 0 9 3 16 -1 C36 46 84 84 170 100")
    ridges = path("M8 3 L14 30 8 42 30 70 22 100 170 100 100 0 M-12 6 L-30 50 -64 92 -34 66 -20 40")
    lava = trace(
        "M-2 2 C-6 20 2 28 -8 46 C-16 60 -10 72 -28 92 M6 3 C12 24 22 34 26 50 Q34 66 52 76"
    )
    c.glow(x, y, height * 0.7, AMBER, 0.8)
    with c.at(x, y, height / 100, flip=c.to_light[0] > 0):
        c.fill(cone, vertical(20, 100, colour, haze))
        c.shade(ridges & cone, 0.22)
        c.fill(taper(lava, 4.5, 0.2), vertical(0, 80, PALE, CORAL))


def pyramid(c: Canvas, x: float, y: float, height: float, colour: str) -> None:
    """A stepped desert tomb with a gold cap, standing on (x, y)."""
    with c.at(x, y, height / 100, flip=c.to_light[0] > 0):
        shape = stepped(0, 0, 190, 84, 6, 0.17)
        c.fill(shape, colour)
        c.fill(shape - move(shape, 0, 2), light(colour, 0.4))
        c.fill(poly((-12, -84), (0, -102), (12, -84)), PALE)
        c.shade(shape & poly((0, -100), (34, 0), (140, 0), (140, -100)), 0.32)


def dune(c: Canvas, colour: str, x: float, y: float, size: float) -> None:
    """A dune with a winding crest whose summit is (x, y)."""
    heap = path("M-700 260 C-300 130 -160 20 0 0 C130 30 300 120 700 190 L700 700 -700 700")
    lee = path("M0 0 C60 50 -90 80 -20 140 C40 190 200 200 120 320 L700 400 700 -20")
    with c.at(x, y, size):
        c.fill(heap, vertical(0, 300, light(colour, 0.25), dark(colour, 0.1)))
        c.shade(heap & lee, 0.26)
        wind = lines(move(trace("M-330 150 Q-200 70 -90 62"), i * 5, i * 22) for i in range(6))
        c.stroke(wind, dark(colour, 0.3), 1.3 / size, 0.5)


def ringed_city(c: Canvas, x: float, y: float, radius: float, land: str, water: str) -> None:
    """Atlantis from above: three rings of canals round the temple."""
    with c.at(x, y, radius / 300):
        for outer, inner in ((300, 248), (204, 158), (112, 0)):
            band = ellipse(0, 0, outer, outer * 0.45)
            if inner:
                band -= ellipse(0, 0, inner, inner * 0.45) | poly((0, 0), (-120, 160), (-76, 160))
            c.stroke(move(band, 0, 9), light(water, 0.6), 5, 0.6)
            c.fill(move(band, 0, 7), dark(land, 0.45))
            c.fill(band, land)
        for angle in (20, 75, 165, 225, 300):
            c.stroke(
                scale(line(polar((0, 0), 104, angle), polar((0, 0), 256, angle)), 1, 0.45), BONE, 5
            )
        plots = [
            polar((0, 0), r, a)
            for r, gap in ((284, 8), (262, 7), (181, 10))
            for a in range(130, 462, gap)
        ]
        houses = [
            stepped(u, v * 0.45 + 5, 15, 9 + i * 7 % 17, 1 + i % 2, 0.6)
            for i, (u, v) in enumerate(plots)
        ]
        c.fill(move(union(houses), 3.5, 0), dark(land, 0.4))
        c.fill(union(houses[::2]), PEACH)
        c.fill(union(houses[1::2]), BONE)
        for u, tall, roof in ((-72, 76, 1), (70, 90, 0), (-40, 104, 0)):
            tower(c, u, -4, 24, tall, BONE, lit=CORAL, roof=roof)
        ziggurat(c, 0, 30, 140, 100, BONE, lit=CORAL)


def wreath(c: Canvas, x: float, y: float, radius: float) -> None:
    for end in (-100, 280):
        sprig(c, arc(x, y, radius, 90, end), radius * 0.5)


def sunflower(c: Canvas, x: float, y: float, radius: float) -> None:
    for offset, colour in ((12, AMBER), (0, "#ffd45e")):
        petals = (
            leaf((x, y), polar((x, y), radius, a + offset), radius * 0.25)
            for a in range(0, 360, 24)
        )
        c.flat(union(petals).simplify(0.4), colour, UMBER, 1.3)
    c.paint(circle(x, y, radius * 0.44), UMBER, width=1.4, rim=0)
    c.dots(
        [polar((x, y), radius * 0.062 * n**0.5, n * 137.5) for n in range(1, 38)],
        OCHRE,
        radius * 0.055,
    )


def salamander(
    c: Canvas, x: float, y: float, size: float, angle: float = 0, *, flip: bool = False
) -> None:
    """The fire lizard, 220 long and seen from above, with its head to the right."""
    body = ribbon(
        (-96, -26, 0), (-104, 2, 7), (-70, 16, 13), (-28, -2, 25), (14, -4, 30), (50, 6, 21)
    )
    limbs = (
        ((-24, -2), (-14, -30), (-32, -42)),
        ((-28, 0), (-30, 28), (-10, 38)),
        ((32, 0), (30, -26), (50, -36)),
        ((30, 2), (16, 28), (30, 42)),
    )
    legs = [ribbon((*a, 14), (*b, 10), (*paw, 7)) for a, b, paw in limbs]
    toes = [
        spokes(*paw, 0, 11, 2, heading(b, paw) - 55, heading(b, paw) + 55).buffer(2.3)
        for _, b, paw in limbs
    ]
    with c.at(x, y, size, angle, flip):
        c.paint(weld(union([body, ellipse(70, 9, 25, 16, 8), *legs, *toes]), 1.5), NIGHT, rim=0.35)
        c.dots([(-26, -3), (-8, -9), (6, 1), (22, -6), (38, 3), (56, 7)], AMBER, 10)
        c.dots([(-44, 5), (-60, 13), (-78, 15), (-94, 10), (77, 0), (75, 20)], PALE, 6)
        c.dots([(78, 0), (76, 20)], INK, 3)


def lion_mask(c: Canvas, x: float, y: float, radius: float) -> None:
    """A gold lion's face in its mane."""
    with c.at(x, y, radius / 60):
        for reach, offset, colour in ((66, 0, EMBER), (56, 15, OCHRE)):
            locks = (leaf((0, 0), polar((0, 2), reach, a + offset), 24) for a in range(0, 360, 30))
            c.flat(union(locks).simplify(0.4), colour, width=1.5)
        c.flat(both(circle(26, -28, 10)), GOLD, width=1.5)
        c.paint(both(path("M0 -35 C20 -36 33 -24 32 -4 C31 10 24 16 20 24 C16 38 8 42 0 42")), GOLD)
        c.flat(both(ellipse(9, 21, 12, 10)), PALE, width=1.3)
        c.fill(both(leaf((9, -7), (25, -14), 7) | poly((0, 8), (11, 7), (0, 19))), INK)
        c.stroke(both(trace("M10 7 L7 -10 Q12 -21 26 -19 M0 -30 L0 -18")), UMBER, 2)


def torchbearer(c: Canvas, face: Face, tunic: str, reach: float, lean: float = 0) -> None:
    """One of a crowd, from the waist up, with the head at the origin and a torch to the right."""
    grip = (196, -10)
    torch(c, polar(grip, 130, lean + 90), polar(grip, reach, lean - 90), 22)
    form = hand("grip")
    wrist = polar(grip, -38, lean - 28)
    arm = ribbon((40, 92, 50), (84, 100, 44), (122, 94, 32)) | ribbon(
        (122, 94, 32), (*between((122, 94), wrist, 0.35), 36), (*wrist, 22)
    )
    neck = ribbon((-8, 20, 40), (-12, 80, 46))
    limb = weld(arm | neck, 5) | place(form.shape, *wrist, 1, lean - 28)
    c.paint(
        limb,
        face.skin,
        rim=0,
        decor=[(place(form.creases, *wrist, 1, lean - 28), dark(face.skin, 0.7))],
    )
    shirt = path(
        "M-38 54 Q-10 76 16 56 C40 66 60 68 88 72 L84 126 56 128 46 330 -96 330 "
        "C-96 200 -100 130 -88 96 Q-76 66 -38 54"
    )
    c.paint(
        shirt,
        tunic,
        rim=0,
        decor=[
            (rect(-110, 170, -57, 330), face.skin),
            (trace("M-58 136 L-56 330 M-110 170 L-57 170"), INK),
            (ellipse(-11, 54, 40, 26), GOLD),
        ],
    )
    with c.at(0, 0, 1, -14):
        draw_head(c, face, "side")
        draw_hat(c, face, "side")
