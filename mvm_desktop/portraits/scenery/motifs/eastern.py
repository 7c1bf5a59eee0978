"""The lands of samurai and wuxia stories. Things stand on the middle of their foot."""

from random import Random

from mvm_desktop.kit.canvas import Canvas, radial, vertical
from mvm_desktop.kit.colours import AMBER, EMBER, GOLD, INK, PALE, ROSE, WINE, dark, light
from mvm_desktop.kit.shapes import (
    Knot,
    Shape,
    along,
    both,
    circle,
    curve,
    ellipse,
    leaf,
    line,
    lines,
    move,
    path,
    place,
    polar,
    rect,
    ribbon,
    scale,
    soften,
    steps,
    union,
)


def roof(x: float, y: float, width: float, height: float) -> Shape:
    """Swept eaves, which rest on `y`."""
    half = path("M0 -100 L22 -100 Q30 -34 50 -44 Q46 -4 36 0 L0 0")
    return move(scale(both(half), width / 100, height / 100), x, y)


def pagoda(
    c: Canvas, x: float, y: float, width: float, floors: int, wall: str = EMBER, tiles: str = INK
) -> None:
    for size in steps(width, width * 0.58, floors):
        storey = rect(x - size * 0.29, y - size * 0.22, x + size * 0.29, y)
        c.fill(storey, vertical(y - size * 0.2, y, dark(wall, 0.5), wall))
        doors = (
            rect(x + (u - 0.04) * size, y - size * 0.15, x + (u + 0.04) * size, y - size * 0.04)
            for u in (-0.17, 0, 0.17)
        )
        c.fill(union(doors), AMBER)
        eaves = roof(x, y - size * 0.19, size, size * 0.17)
        c.fill(eaves, tiles)
        c.fill(eaves - move(eaves, 0, -size * 0.014), GOLD, 0.7)
        y -= size * 0.34
    c.stroke(line((x, y), (x, y - width * 0.3)), tiles, width * 0.018)
    discs = (ellipse(x, y - width * t, width * (0.06 - t / 6), 2) for t in steps(0.05, 0.2, 4))
    c.fill(union(discs), GOLD)


def torii(c: Canvas, x: float, y: float, height: float) -> None:
    with c.at(x, y, height / 100):
        frame = path("M27 -88 L34 -88 L38 0 L30 0") | rect(0, -73, 47, -67) | rect(0, -90, 3, -70)
        c.paint(both(frame | path("M0 -90 Q34 -90 52 -95 L50 -87 Q30 -83 0 -83")), EMBER)
        c.fill(both(path("M0 -95 Q36 -95 58 -102 L55 -94 Q32 -89 0 -89")), INK)
        c.fill(both(rect(29, -9, 39, 0)), INK)


def lantern(c: Canvas, x: float, y: float, radius: float) -> None:
    """Of paper, hung from above and centred on (x, y)."""
    with c.at(x, y, radius / 40):
        c.glow(0, 0, 110, AMBER, 0.5)
        c.stroke(line((0, -90), (0, 70)), GOLD, 2)
        c.fill(rect(-16, -41, 16, 41) | rect(-4, 54, 4, 84), GOLD)
        c.fill(ellipse(0, 0, 42, 35), radial(0, 0, 46, PALE, AMBER, EMBER, dark(EMBER)))
        c.stroke(lines(ellipse(0, 0, rx, 35).boundary for rx in (11, 29)), EMBER, 1.4)


def bamboo(c: Canvas, y: float, width: float, colour: str, *places: float) -> None:
    """Canes that grow out of the top of the picture."""
    for x in places:
        chance = Random(round(x))
        with c.at(x, y, angle=chance.uniform(-4, 4)):
            joints = steps(chance.uniform(0, 90), -y - 60, round(y / (60 + width * 4)))
            cane = rect(-width / 2, -y - 60, width / 2, 90)
            c.fill(cane, colour)
            c.fill(rect(width * 0.15, -y - 60, width * 0.36, 90), light(colour, 0.2))
            rings = lines(line((-width / 2, joint), (width / 2, joint)) for joint in joints)
            c.stroke(rings, dark(colour, 0.35), width * 0.2)
            blade = leaf((width / 2, 0), (50 + width * 3, 0), 7 + width * 0.3, 5)
            spray = union(place(blade, 0, 0, 1, angle) for angle in (-12, 20, 52))
            for joint in joints[len(joints) // 2 :]:
                c.fill(place(spray, 0, joint, flip=chance.random() < 0.5), colour)


def blossom(c: Canvas, *knots: Knot) -> None:
    """A cherry bough through (x, y, width) knots."""
    chance, bough = Random(round(knots[0][1])), curve(*(knot[:2] for knot in knots))
    twigs, flowers = [], []
    for i, t in enumerate(steps(0.1, 1, 10)):
        start = along(bough, t)
        tip = polar(start, chance.uniform(40, 85), (90 if i % 2 else -90) + chance.uniform(-50, 50))
        twigs.append(line(start, tip))
        flowers += [
            polar(along(twigs[-1], u), chance.uniform(4, 22), chance.uniform(0, 360))
            for u in (0.2, 0.5, 0.8, 1, 1)
        ]
    c.fill(ribbon(*knots), dark(WINE, 0.7))
    c.stroke(lines(twigs), dark(WINE, 0.7), 4)
    for some, tone in ((flowers[::2], ROSE), (flowers[1::2], light(ROSE, 0.65))):
        c.dots([polar(at, 7, a + at[0]) for at in some for a in range(0, 360, 72)], tone, 9.5)
        c.dots(some, EMBER, 4.5)


def pine(c: Canvas, x: float, y: float, height: float, colour: str, flip: bool = False) -> None:
    """Bent to the right by the wind."""
    with c.at(x, y, height / 300, flip=flip):
        c.fill(ribbon((0, 0, 28), (8, -80, 20), (62, -150, 15), (56, -260, 6)), colour)
        c.stroke(curve((-46, -168), (30, -120), (90, -150), (150, -140)), colour, 6)
        puffs = union(circle(u, abs(u) * 0.3, 24 - abs(u) * 0.12) for u in steps(-54, 54, 6))
        pad = puffs & rect(-90, -40, 90, 20)
        for at in ((56, -272, 0.9), (100, -216, 1), (-40, -184, 0.85), (156, -156, 0.9)):
            c.fill(place(pad, *at), vertical(at[1] - 24, at[1] + 14, light(colour, 0.14), colour))


def pinnacles(
    c: Canvas, y: float, colour: str, mist: str, *peaks: tuple[float, float, float]
) -> None:
    """Limestone towers, each (x, top, width), that stand in mist."""
    outline = path(
        "M-62 100 L-50 62 L-46 40 L-34 36 L-30 12 L-16 8 L-10 -1 L14 0 L22 16 L30 19 L33 48 "
        "L46 54 L52 80 L64 100"
    )
    for i, (x, top, width) in enumerate(peaks):
        sized = scale(outline, width / (100 if i % 2 else -100), (y - top) / 100)
        crag = soften(move(sized, x, top), width * 0.09)
        c.fill(crag, vertical(top, y, colour, colour, mist))
        c.fill(crag - move(crag, -width * 0.13, 5), vertical(top, y, light(colour, 0.2), mist))
