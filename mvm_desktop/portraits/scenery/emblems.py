"""Emblems. Each is drawn within 50 of the origin, on a disc of night."""

from collections.abc import Callable

from mvm_desktop.kit.canvas import Canvas
from mvm_desktop.kit.colours import AMBER, AQUA, BONE, CORAL, EMBER, GOLD, INK, PALE, ROSE, STEEL
from mvm_desktop.kit.land import flame, flower, lotus
from mvm_desktop.kit.patterns import spokes
from mvm_desktop.kit.props import wheel
from mvm_desktop.kit.shapes import (
    Shape,
    both,
    circle,
    leaf,
    line,
    lines,
    path,
    polar,
    poly,
    rect,
    ring,
    star,
    trace,
    turn,
    union,
    wedge,
)
from mvm_desktop.kit.sky import birds, faceted_star, lemniscate, moon
from mvm_desktop.portraits.scenery.motifs.modern import CYAN, MIDNIGHT, PINK, neon


def _gilt(c: Canvas, shape: Shape, colour: str = GOLD) -> None:
    c.paint(shape, colour, width=1.4, shade=0.2)


def _winged_wheel(c: Canvas) -> None:
    feathers = (leaf((14, 14), polar((14, 14), 52 - i * 4, -62 + i * 19), 14) for i in range(4))
    _gilt(c, both(union(feathers)), BONE)
    wheel(c, 0, 14, 27)


def _heart(c: Canvas) -> None:
    _gilt(c, both(path("M0 -20 C12 -48 50 -34 42 -4 C36 16 12 30 0 44")), CORAL)
    faceted_star(c, 0, 4, 20)


def _precipice(c: Canvas) -> None:
    c.fill(star(20, -18, 28, 17, 12), PALE)
    _gilt(c, poly((-64, -4), (16, 8), (2, 22), (-2, 38), (-16, 64), (-64, 64)), CORAL)
    birds(c, (30, 28, 30), colour=BONE)


def _eye(c: Canvas) -> None:
    c.stroke(spokes(0, 0, 34, 48, 16), GOLD, 3)
    _gilt(c, leaf((-48, 0), (48, 0), 46), BONE)
    c.flat(circle(0, 0, 17), AQUA)
    c.fill(circle(0, 0, 8), INK)


def _scales(c: Canvas) -> None:
    c.stroke(both(trace("M18 12 L31 -24 L44 12")), PALE, 2)
    stand = rect(0, -42, 3.5, 38) | rect(0, -28, 35, -22) | poly((0, 30), (20, 43), (0, 43))
    _gilt(c, both(stand | wedge(31, 10, 16, 0, 180)))


def _mask(c: Canvas) -> None:
    face = both(path("M0 -22 L16 -24 L36 -44 Q44 -8 30 16 Q16 36 0 48"))
    c.paint(face, BONE, decor=[(rect(0, -50, 50, 50), CORAL)], shade=0)
    c.fill(both(leaf((7, 2), (28, -10), 10) | path("M0 22 L19 15 Q12 33 0 33")), INK)


def _key(c: Canvas) -> None:
    with c.at(0, 0, angle=35):
        bits = rect(-4, -14, 4, 48) | rect(0, 38, 20, 46) | rect(0, 24, 15, 32)
        _gilt(c, ring(0, -29, 10, 21) | bits | rect(-10, -6, 10, 0))


def _crown(c: Canvas) -> None:
    _gilt(c, both(poly((0, -38), (16, -2), (42, -24), (32, 30), (0, 30))))
    c.dots([(-42, -24), (0, -38), (42, -24)], BONE, 11)
    c.dots([(-19, 17), (0, 17), (19, 17)], EMBER, 10)


def _struck_tower(c: Canvas) -> None:
    walls = poly((-28, 52), (-20, -14), (20, -14), (28, 52)) | rect(-27, -34, 27, -12)
    _gilt(c, walls - both(rect(6, -36, 15, -24)), STEEL)
    c.flat(poly((40, -50), (-6, -6), (8, -2), (-14, 40), (30, -12), (15, -16)), AMBER)


def _chip(c: Canvas) -> None:
    pins = lines(line((u, -42), (u, 42)) for u in (-16, 0, 16))
    c.stroke(lines([pins, turn(pins, 90)]), CYAN, 5)
    c.flat(rect(-28, -28, 28, 28, 5), MIDNIGHT, CYAN, 3)
    neon(c, star(0, 0, 15, 15, 2), PINK, 4)


def _die(c: Canvas) -> None:
    with c.at(0, 0, angle=18):
        _gilt(c, rect(-33, -33, 33, 33, 9), BONE)
        c.dots([(-17, -17), (17, -17), (0, 0), (-17, 17), (17, 17)], EMBER, 13)


def _medal(c: Canvas) -> None:
    band = poly((-20, -48), (20, -48), (20, -22), (0, -8), (-20, -22))
    c.paint(band, EMBER, decor=[(rect(-6, -50, 6, 0), BONE)])
    faceted_star(c, 0, 18, 35, 5)


def _balance(c: Canvas) -> None:
    c.flat(circle(0, 0, 44), INK, BONE, 3)
    c.fill((wedge(0, 0, 44, -90, 90) | circle(0, 22, 22)) - circle(0, -22, 22), BONE)
    c.dots([(0, -22)], BONE, 13)
    c.dots([(0, 22)], INK, 13)


EMBLEMS: dict[str, Callable[[Canvas], None]] = {
    "winged-wheel": _winged_wheel,
    "heart": _heart,
    "precipice": _precipice,
    "eye": _eye,
    "lemniscate": lambda c: lemniscate(c, 0, 0, 46),
    "scales": _scales,
    "lotus": lambda c: lotus(c, 0, 24, 54),
    "mask": _mask,
    "key": _key,
    "crown": _crown,
    "struck-tower": _struck_tower,
    "star": lambda c: faceted_star(c, 0, 0, 48),
    "moon": lambda c: moon(c, 0, 0, 40, 0.6),
    "wheel": lambda c: wheel(c, 0, 0, 44),
    "flame": lambda c: flame(c, 0, 42, 90),
    "chip": _chip,
    "die": _die,
    "blossom": lambda c: flower(c, 0, 0, 46, ROSE, PALE, 5),
    "medal": _medal,
    "balance": _balance,
}
