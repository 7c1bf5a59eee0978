"""Animals. Each faces right, and `size` 1 is the size its docstring gives."""

import shapely

from mvm_desktop.kit.canvas import Canvas, linear
from mvm_desktop.kit.colours import (
    AQUA,
    BONE,
    CORAL,
    EMBER,
    GOLD,
    INK,
    JADE,
    PALE,
    WINE,
    dark,
    light,
    mix,
)
from mvm_desktop.kit.patterns import scales, teeth
from mvm_desktop.kit.shapes import (
    Knot,
    Shape,
    along,
    between,
    both,
    circle,
    curve,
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
    slope,
    steps,
    taper,
    trace,
    union,
    weld,
)


def beast_eye(c: Canvas, x: float, y: float, radius: float, colour: str = GOLD) -> None:
    c.flat(
        leaf(
            (x - radius * 1.6, y - radius * 0.4), (x + radius * 1.6, y + radius * 0.4), radius * 1.9
        ),
        colour,
        width=1.5,
    )
    c.dots([(x, y)], INK, radius * 1.15)


def _spine(body: Shape, spine: Shape, t: float, side: int) -> Shape:
    root = along(spine, t)
    half = body.boundary.distance(shapely.Point(root))
    return leaf(root, polar(root, half * 2.3, slope(spine, t) - side * 128), half * 0.95)


def serpent(
    c: Canvas,
    *knots: Knot,
    colour: str = JADE,
    fin: str | None = CORAL,
    jaws: bool = True,
) -> None:
    """A snake or long-necked sea reptile through (x, y, width) knots, from tail to head."""
    body, spine = ribbon(*knots), curve(*(k[:2] for k in knots))
    x, y, width = knots[-1]
    girth = max(k[2] for k in knots)
    angle = heading((knots[-2][0], knots[-2][1]), (x, y))
    side = 1 if abs(angle) < 90 else -1
    if fin:
        spines = (
            _spine(body, spine, t, side) for t in steps(0.2, 0.97, int(spine.length / girth * 3))
        )
        c.flat(union(spines), fin, width=1.4)
    under = body - shapely.offset_curve(spine, -side * girth * 0.3).buffer(girth * 0.46)
    plates = lines(
        line(along(spine, t), polar(along(spine, t), girth, slope(spine, t) + 90 * side))
        for t in steps(0, 1, int(spine.length / girth * 3.5))
    )
    c.paint(
        body,
        colour,
        decor=[
            (scales(body, max(10, girth * 0.3)), light(colour, 0.25)),
            (under, PALE),
            (plates & under, dark(PALE, 0.4)),
        ],
    )
    with c.at(x, y, width / 40, angle if side > 0 else angle + 180, side < 0):
        if jaws:
            c.flat(poly((6, 0), (80, 2), (68, 30), (4, 16)), WINE)
            c.flat(
                teeth(line((76, 7), (28, 7)), 8) | teeth(line((28, 14), (66, 25)), 7), BONE, width=1
            )
        c.paint(
            path("M-10 6 L14 10 72 28 C72 38 30 36 -10 20")
            if jaws
            else path("M-10 4 L76 2 C70 16 30 26 -10 20"),
            PALE,
        )
        skull = path(
            "M-12 -20 C6 -30 26 -30 38 -20 C54 -14 76 -16 84 -6 L82 4 22 4 C12 8 6 16 -12 16"
        )
        c.paint(
            skull,
            colour,
            joins=rect(-30, -21, -8, 21),
            decor=[(trace("M14 -21 Q28 -24 38 -12 M70 -7 L75 -6"), INK)],
        )
        beast_eye(c, 25, -12, 5)


# Knee, fetlock and hoof of the far hind, far fore, near hind and near fore legs.
_HORSE_LEGS = (
    ((-112, 140), (-80, 226), (-70, 250)),
    ((190, 92), (186, 166), (168, 186)),
    ((-190, 134), (-204, 226), (-198, 250)),
    ((92, 150), (82, 226), (90, 250)),
)


def horse(
    c: Canvas,
    x: float,
    y: float,
    size: float = 1,
    *,
    colour: str = BONE,
    mane: str = GOLD,
    cloth: str | None = EMBER,
) -> None:
    """Centred on its barrel. The saddle is at (0, -70), the bit at (232, -118), the ground at 260.

    It suits a rider whose torso is 165 long.
    """
    legs = []
    for i, (knee, fetlock, hoof) in enumerate(_HORSE_LEGS):
        if i % 2:
            upper = ribbon((98, 0, 76), (*between((104, 30), knee, 0.35), 44), (*knee, 23))
        else:
            upper = ribbon(
                (-122, -4, 104),
                (*between((-96, 50), knee, 0.25), 66),
                (*between((-110, 70), knee, 0.7), 32),
                (*knee, 26),
            )
        lower = ribbon((*knee, 26), (*between(knee, fetlock), 16), (*fetlock, 21)) | ribbon(
            (*fetlock, 21), (*hoof, 17)
        )
        legs.append(
            (
                weld(upper | lower, 8),
                place(
                    poly((-4, -11), (12, -15), (12, 15), (-4, 11)),
                    *hoof,
                    1,
                    heading(fetlock, hoof) * 0.5
                    + (45 if hoof[1] > 240 else heading(fetlock, hoof) * 0.5),
                ),
            )
        )
    with c.at(x, y, size):
        for d in (0, 16, 32):
            c.paint(
                ribbon(
                    (-160, -46, 14),
                    (-206 - d * 0.4, -44, 30),
                    (-226 - d, 40, 32),
                    (-220 - d * 1.4, 160 - d, 0),
                ),
                mane,
                width=1.6,
                shade=0.2,
            )
        for leg, shoe in legs[:2]:
            c.paint(leg, dark(colour, 0.22))
            c.paint(shoe, dark(mane, 0.3))
        crest = trace("M172 -222 C110 -226 70 -150 36 -76")
        for t in steps(0.92, 0, 9):
            c.paint(
                leaf(
                    polar(along(crest, t), 14, 20),
                    polar(along(crest, t), 60, 186 - t * 14),
                    30,
                    8,
                ),
                mane,
                width=1.5,
                shade=0.2,
            )
        trunk = path(
            "M-176 -10 C-176 -66 -120 -80 -70 -68 C-30 -58 10 -60 40 -78 C70 -140 104 -216 168 -220"
            "L176 -250 190 -218 C214 -200 236 -150 256 -122 C262 -106 250 -94 236 -96 C224 "
            "-100 220 -114 208 -124"
            "C190 -126 176 -136 168 -150 C154 -110 166 -60 156 -10 C150 40 110 66 60 68 "
            "C10 76 -50 66 -90 46 C-140 50 -176 30 -176 -10"
        )
        body = weld(union([trunk, legs[2][0], legs[3][0]]), 5)
        muscles = trace(
            "M70 -50 C50 -10 58 30 78 58 M-90 -40 C-62 -10 -66 30 -84 62 M168 -150 C160 "
            "-166 166 -180 176 -184 M140 -150 C128 -110 130 -70 136 -40"
        )
        c.paint(body, colour, depth=14, decor=[(taper(muscles, 4), dark(colour, 0.35))])
        for _, shoe in legs[2:]:
            c.paint(shoe, dark(mane, 0.2))
        c.flat(leaf((194, -186), (210, -174), 9), INK)
        c.stroke(trace("M244 -122 L249 -114 M246 -98 L230 -114"), INK, 2.2)
        c.paint(leaf((178, -222), (212, -192), 16, -5), mane, width=1.4)
        if cloth:
            c.paint(
                trace(
                    "M174 -214 L190 -160 226 -116 M214 -122 L238 -146 M56 -60 C80 -10 120 0 158 -16"
                ).buffer(4)
                & body.buffer(2),
                cloth,
                width=1.3,
                rim=0,
            )
            blanket = path("M-72 -70 C-30 -60 10 -62 46 -82 L54 30 Q-10 46 -76 26")
            c.paint(
                blanket,
                cloth,
                depth=8,
                decor=[
                    (blanket - blanket.buffer(-6), GOLD),
                    (teeth(trace("M-68 14 Q-10 33 48 17"), 12), GOLD),
                ],
            )
            c.dots([(190, -160), (228, -118)], GOLD, 12)


def butterfly(
    c: Canvas, x: float, y: float, size: float = 1, angle: float = 0, colour: str = AQUA
) -> None:
    """50 across."""
    with c.at(x, y, size, angle):
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.flat(
                    path("M0 0 C4 -16 16 -22 26 -20 C26 -8 20 0 10 2 C22 6 18 22 8 18 Q2 12 0 0"),
                    colour,
                    width=1.3,
                )
                c.fill(move(circle(0, 0, 3.5), 16, -11), PALE)
        c.stroke(trace("M0 12 L0 -8 -5 -17 M0 -8 L5 -17"), INK, 1.8)


def hound(
    c: Canvas, x: float, y: float, size: float, *, flip: bool, nose: float, colour: str
) -> None:
    """Sitting on (x, y), 230 tall. `nose` is the angle of its muzzle."""
    trunk = ribbon((-36, -34, 62), (-14, -78, 52), (14, -120, 64), (20, -160, 38), (22, -188, 31))
    hind = ribbon((-34, -30, 56), (-8, -44, 40)) | ribbon((-44, -7, 14), (10, -5, 11))
    fore = ribbon((22, -112, 32), (26, -66, 17), (30, -8, 12)) | ribbon((30, -6, 12), (44, -5, 10))
    tail = ribbon((-58, -14, 13), (-90, -10, 16), (-112, -32, 12), (-108, -62, 0))
    head = 24, -192
    skull = path(
        "M-18 4 C-22 -16 0 -24 16 -15 C26 -9 40 -8 54 -6 L54 2 26 6 48 12 C40 19 16 20 -6 20"
    )
    with c.at(x, y, size, flip=flip):
        c.paint(move(hind, 8, 0) | move(fore, 14, 0), dark(colour, 0.25))
        body = weld(union([trunk, hind, fore, tail, place(skull, *head, 1, nose)]), 2.5)
        haunch = trace("M-34 -60 C-4 -76 20 -54 6 -28 L-12 -13")
        collar = ribbon((-6, -168, 9), (50, -156, 9))
        c.paint(body, colour, depth=8, decor=[(haunch, dark(colour, 0.6)), (collar, EMBER)])
        with c.at(*head, 1, nose):
            c.paint(leaf((-2, -8), (-36, -34), 17, 3), dark(colour, 0.15), width=1.6)
            c.flat(leaf((10, -8), (21, -4), 5), INK, width=1)
            c.dots([(53, -3)], INK, 8)


def lion_head(
    c: Canvas,
    x: float,
    y: float,
    size: float = 1,
    angle: float = 0,
    *,
    mane: str = EMBER,
    tiers: int = 3,
) -> None:
    """From the front, 200 tall without its mane, centred on (x, y)."""
    with c.at(x, y, size, angle):
        c.fill(circle(0, 10, 70 + tiers * 28), dark(mane, 0.45))
        for tier in range(tiers, 0, -1):
            tone = mix(GOLD, mane, 0.35 + 0.65 * tier / tiers)
            for a in steps(-84 + tier % 2 * 6, 84, 6 + tier * 2):
                reach = 92 + tier * 34 + max(0, a) * 0.13 * tier
                root, tip = (
                    polar((0, 0), 30 + tier * 20, a - 8),
                    polar((0, 0), reach, a + (90 - a) * 0.09),
                )
                lock = leaf(root, tip, 40, -9)
                for flip in (False, True):
                    with c.at(0, 0, flip=flip):
                        c.flat(
                            lock,
                            linear(root, tip, dark(tone, 0.45), tone, light(tone, 0.15)),
                            width=1.5,
                        )
            c.flat(leaf((0, 60), (0, 104 + tier * 44), 40), dark(tone, 0.1), width=1.5)
        c.paint(both(circle(68, -76, 25)), GOLD, decor=[(both(circle(66, -72, 14)), dark(mane))])
        face = both(path("M0 -84 C30 -104 66 -84 78 -40 C88 -6 76 26 56 50 C48 84 28 106 0 106"))
        planes = both(path("M20 -34 C16 -6 24 14 30 26 C44 30 52 44 56 52 C72 26 60 4 50 -12"))
        c.paint(
            face,
            GOLD,
            depth=12,
            decor=[
                (planes, dark(GOLD, 0.14)),
                (
                    both(taper(trace("M8 -76 Q4 -56 14 -40 M18 -42 Q40 -58 64 -40"), 5)),
                    dark(mane, 0.2),
                ),
            ],
        )
        c.paint(both(path("M0 66 L30 70 C30 96 16 106 0 106")), BONE, width=1.6)
        c.paint(
            both(path("M0 36 L24 26 C52 40 52 74 26 78 C14 80 4 74 0 66")),
            BONE,
            width=1.8,
            shade=0.18,
        )
        c.flat(both(path("M0 24 L24 20 C30 30 12 44 0 50")), dark(WINE, 0.4))
        c.stroke(line((0, 48), (0, 66)), INK, 2.2)
        c.dots(
            [
                (s * px, py)
                for s in (-1, 1)
                for px, py in ((18, 56), (27, 52), (35, 54), (22, 65), (31, 62))
            ],
            dark(GOLD, 0.5),
            2.6,
        )
        c.fill(both(leaf((22, -12), (60, -24), 11, 4)), light(GOLD, 0.5))
        c.flat(
            both(path("M20 -14 C26 -34 46 -34 60 -28 C52 -14 36 -12 20 -14")),
            light(GOLD),
            width=3,
        )
        c.fill(both(ellipse(38, -23, 7, 8) | ribbon((24, -18, 6), (19, -6, 4), (21, 8, 0))), INK)
