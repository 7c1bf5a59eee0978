"""Wind, weather and steel that several of the Swords share."""

from mvm_desktop.kit.buildings import tower, ziggurat
from mvm_desktop.kit.canvas import Canvas, fade, vertical
from mvm_desktop.kit.colours import JADE, WHITE, dark, light, mix
from mvm_desktop.kit.patterns import stepped
from mvm_desktop.kit.props import sword
from mvm_desktop.kit.shapes import (
    Point,
    Shape,
    along,
    arc,
    both,
    circle,
    curve,
    ellipse,
    heading,
    lines,
    move,
    path,
    place,
    polar,
    poly,
    rect,
    spiral,
    star,
    steps,
    union,
)


def planted(c: Canvas, foot: Point, grip: Point, width: float) -> None:
    """A sword driven into something at `foot`."""
    angle = heading(grip, foot)
    with c.clip(place(rect(-2000, -200, 0, 200), *foot, 1, angle)):
        sword(c, grip, polar(foot, width * 2.6, angle), width=width)


def glint(c: Canvas, x: float, y: float, radius: float) -> None:
    c.glow(x, y, radius * 1.3, WHITE, 0.7)
    c.fill(star(x, y, radius, radius * 0.12, 4), WHITE)


def gust(c: Canvas, x: float, y: float, length: float, angle: float = 0) -> None:
    """A breath of wind from the left, which curls over at (x, y)."""
    run = curve((-100, 8), (-60, 0), (-24, 3), (0, 0))
    curl = spiral(0, -9, 9, -1.5, 90)
    strands = lines([run, curl, move(curve((-86, 6), (-60, 1), (-24, 4), (12, 0)), 0, 4)])
    c.stroke(
        place(strands, x, y, length / 100, angle), fade((x, y), (x - length, y), WHITE), 2.6, 0.75
    )


def billows(c: Canvas, colour: str, under: str, *puffs: tuple[float, float, float]) -> None:
    """Scrolled cloud: one (x, y, radius) for each roll, from back to front."""
    for i, (x, y, radius) in enumerate(puffs):
        way = 1 if i % 2 else -1
        roll = circle(x, y, radius) | circle(
            x + way * radius * 0.85, y + radius * 0.3, radius * 0.6
        )
        c.fill(roll, vertical(y - radius, y + radius, colour, under))
        c.fill(roll - move(roll, -c.to_light[0] * 4, -c.to_light[1] * 4), light(colour, 0.5), 0.8)
        c.stroke(spiral(x, y, radius * 0.76, 1.6 * way, 270 - way * 110), under, 1.8, 0.75)


def scud(
    c: Canvas, x: float, y: float, length: float, colour: str, angle: float = 0, opacity: float = 1
) -> None:
    """A cloud torn to points by the wind."""
    rag = path(
        "M-50 2 Q-34 -1 -28 -6 Q-20 -12 -10 -9 Q0 -16 14 -11 L40 -14 22 -7 56 -6 26 -1 44 3 "
        "14 4 26 9 -8 7 Q-30 8 -50 2"
    )
    shape = place(rag, x, y, length / 100, angle)
    c.fill(shape, colour, opacity)
    c.fill(shape - move(shape, 0, -4 * c.to_light[1]), c.rim, 0.45 * opacity)


def ringed_city(c: Canvas, x: float, y: float, radius: float, stone: str, haze: str) -> None:
    """Atlantis from the air: rings of land and canal round the citadel."""
    with c.at(x, y, radius / 200):
        for outer in (200, 142):
            land = ellipse(0, 0, outer, outer * 0.32) - ellipse(
                0, -1, outer - 28, (outer - 28) * 0.32
            )
            land -= poly((0, 0), (-70, 80), (-48, 80))
            c.fill(move(land, 0, 5), dark(stone, 0.5))
            c.fill(land, mix(JADE, stone, 0.35))
            street = arc(0, 0, outer - 14, 125, 455, (outer - 14) * 0.32)
            plots = [along(street, t) for t in steps(0, 1, outer // 6)]
            for side, tone in ((-1, stone), (1, dark(stone, 0.3))):
                houses = (
                    stepped(px, py + 2, 12 + i * 5 % 9, 7 + i * 7 % 12, 2, 0.55)
                    & rect(px, -99, px + side * 20, 99)
                    for i, (px, py) in enumerate(plots)
                )
                c.fill(union(houses), tone)
        c.fill(ellipse(0, 3, 84, 26), dark(stone, 0.4))
        c.fill(ellipse(0, 0, 84, 25), mix(JADE, stone, 0.35))
        for u, height, roof in ((-52, 62, 1), (-26, 92, 2), (30, 104, 1), (56, 58, 2)):
            tower(c, u, 2, 22, height, mix(stone, haze, 0.2), roof=roof)
        ziggurat(c, 0, 14, 100, 66, stone, tiers=4)


def butterfly_wings() -> Shape:
    """The butterfly of the Swords' court, 200 across, as one carved shape."""
    return both(
        path(
            "M0 -10 C14 -60 60 -84 100 -78 C104 -36 80 -4 42 2 C80 14 78 62 44 72 C18 70 6 44 0 22"
        )
    )
