"""Buns, knots and tails."""

from collections.abc import Callable

from mvm_desktop.kit.colours import BONE, CORAL, EMBER
from mvm_desktop.kit.shapes import (
    circle,
    ellipse,
    parts,
    path,
    rect,
    trace,
    union,
)
from mvm_desktop.portraits.head.hair.style import (
    CLOSE,
    SQUARE,
    UPWARDS,
    Style,
    drawn_back,
    fall,
    knot,
    parted,
    tie,
)
from mvm_desktop.portraits.head.locks import Lock, combed
from mvm_desktop.portraits.head.skull import SKULL


def _bun() -> Style:
    return Style((parted(),), (knot(-46, 14, 17),))


def _high_bun() -> Style:
    return Style((knot(-14, -62, 18), drawn_back(UPWARDS)), under_hat="bun")


def _twin_buns() -> Style:
    return Style(
        (knot(26, -52, 13), parted(), tie(circle(-34, -46, 15), CORAL), knot(-37, -50, 15)),
        under_hat="bun",
    )


def _topknot() -> Style:
    pin = path("M-38 -58 L18 -72 L19 -68 L-38 -56") | circle(19, -70, 3.4)
    return Style(
        (
            tie(pin),
            knot(-8, -68, 11.5),
            drawn_back(UPWARDS, SQUARE),
            tie(rect(-17, -60, 1, -52, 2), EMBER),
        ),
        under_hat="slick",
    )


def _samurai() -> Style:
    pate = path("M-12 -22 C-24 -28 -30 -38 -28 -60 L50 -60 L50 -14")
    queue = "M-40 -38 C-54 -56 -40 -68 -22 -66 L6 -60 L4 -51 L-22 -56 Q-34 -56 -30 -44"
    return Style(
        (
            Lock(SKULL - SQUARE, cover=0.14),
            combed(CLOSE - SQUARE - pate, "M-13 -18 Q-28 -24 -32 -46 M-28 24 Q-52 0 -40 -40", 9),
            combed(queue, "M-36 -42 C-46 -62 -24 -66 5 -58 M-33 -44 C-38 -58 -20 -58 4 -53", 3),
            tie(path("M-31 -67 L-23 -67 L-23 -55 L-30 -54"), BONE),
        ),
        under_hat="slick",
    )


def _wanderer() -> Style:
    wisps = path(
        "M13 -34 C-6 -26 -16 -8 -13 30 C-26 0 -20 -38 13 -34 M13 -34 C38 -38 45 0 37 30 "
        "C36 0 30 -24 13 -34"
    )
    return Style(
        (
            knot(-10, -66, 10),
            drawn_back(UPWARDS),
            Lock(wisps),
            tie(path("M-19 -52 L-21 -63 L-14 -60 L-9 -67 L-4 -60 L2 -63 L0 -53")),
        ),
        (fall(100),),
        "long",
    )


def _tail() -> Style:
    tail = (
        "M-32 -46 C-44 -72 -76 -62 -76 -26 C-76 4 -62 24 -76 62 C-52 46 -48 16 -52 -8 "
        "Q-54 -28 -42 -32"
    )
    return Style(
        (drawn_back(), tie(ellipse(-39, -42, 4, 9, 38))),
        (combed(tail, "M-36 -48 C-84 -84 -70 10 -74 56 M-42 -36 C-66 -40 -42 20 -68 52", 6),),
        "low-tail",
    )


def _low_tail() -> Style:
    tail = "M-36 6 C-60 6 -66 30 -64 50 Q-62 68 -72 84 C-48 76 -44 50 -44 36 L-30 20"
    return Style(
        (drawn_back(), tie(ellipse(-41, 14, 3.4, 8, -35), EMBER)),
        (combed(tail, "M-42 10 C-72 20 -54 56 -68 80 M-38 18 C-52 30 -42 60 -64 79", 5),),
    )


def _nautilus() -> Style:
    whorls = [(-36, -76, 9), (-28, -63, 16), (-17, -47, 24)]
    pearls = union(
        circle(x, y, 2.7) for x, y in next(parts(trace("M-44 -26 Q-20 -56 20 -49"))).coords[::2]
    )
    return Style(
        (*(knot(*whorl) for whorl in whorls), parted(), knot(-38, -6, 11), tie(pearls, BONE)),
        under_hat="bun",
    )


STYLES: dict[str, Callable[[], Style]] = {
    "bun": _bun,
    "high-bun": _high_bun,
    "twin-buns": _twin_buns,
    "topknot": _topknot,
    "samurai": _samurai,
    "wanderer": _wanderer,
    "tail": _tail,
    "low-tail": _low_tail,
    "nautilus": _nautilus,
}
