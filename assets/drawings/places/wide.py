"""Skies and seas for a picture 1600×900. The kit's own are only as wide as a card."""

from collections.abc import Iterator
from random import Random

from mvm_desktop.kit.buildings import floor
from mvm_desktop.kit.canvas import Canvas, fade, vertical
from mvm_desktop.kit.colours import AQUA, CORAL, GOLD, INK, OCHRE, SEA, mix
from mvm_desktop.kit.land import flame
from mvm_desktop.kit.shapes import both, leaf, poly, rect, steps, union, wedge
from mvm_desktop.kit.sky import cloudbank, stars
from mvm_desktop.kit.water import waves

VIEW = rect(0, 0, 1600, 900)
MIDDLE = 800


def halves(c: Canvas) -> Iterator[int]:
    """Draws what is in the loop twice, mirrored, with x = 0 in the middle."""
    for side in (0, 1):
        with c.at(MIDDLE, 0, flip=bool(side)):
            yield side


def heavens(c: Canvas, horizon: float, *colours: str, starry: int = 0) -> None:
    c.fill(VIEW, vertical(0, horizon, *colours))
    if starry:
        stars(c, rect(0, 0, 1600, horizon * 0.62), starry)


def ground(c: Canvas, top: float, *colours: str) -> None:
    c.fill(rect(0, top, 1600, 900), vertical(top, 900, *colours))


def reflection(c: Canvas, x: float, top: float, width: float, colour: str, count: int = 26) -> None:
    """The broken path of a light on water, or on a wet street."""
    chance, slivers = Random(round(x)), []
    for t in steps(0.05, 1, count):
        middle, y = x + chance.uniform(-0.6, 0.6) * width * (1 + t), top + (900 - top) * t**1.6
        half = min(width, 70) * chance.uniform(0.3, 1) * (1 + t)
        slivers.append(leaf((middle - half, y), (middle + half, y), 2 + t * 4))
    c.fill(union(slivers), fade((0, top), (0, 1000), colour), 0.8)


def water(c: Canvas, horizon: float, far: str = SEA, glint: str = AQUA) -> None:
    ground(c, horizon, far, mix(far, INK, 0.6), INK)
    reflection(c, MIDDLE, horizon, 1200, glint, 110)


def breakers(c: Canvas, y: float, size: float, colour: str, foam: str = AQUA) -> None:
    with c.at(0, y, 16 / 7):
        waves(c, 0, size * 7 / 16, colour, foam, shift=y % 40, bottom=(910 - y) * 7 / 16)


def billows(c: Canvas, y: float, colour: str, under: str, size: float, bottom: float = 910) -> None:
    with c.at(0, y, 16 / 7):
        cloudbank(c, 0, colour, under, size * 7 / 16, round(y), (bottom - y) * 7 / 16)


def pavement(c: Canvas, top: float, first: str, second: str) -> None:
    with c.at(0, top, 16 / 7):
        floor(c, 0, first, second, vanish=(350, -110), tile=80, bottom=(900 - top) * 7 / 16)


def brazier(c: Canvas, x: float, y: float, height: float) -> None:
    with c.at(x, y, height / 200):
        c.glow(0, -230, 240, CORAL, 0.6)
        c.paint(both(poly((0, -170), (7, -170), (14, -16), (34, 0), (0, 0))), OCHRE)
        flame(c, 0, -186, 100)
        c.paint(wedge(0, -200, 46, 0, 180), GOLD)
