"""Plaits, braids and locs."""

from collections.abc import Callable

from mvm_desktop.kit.colours import AQUA, CORAL
from mvm_desktop.kit.shapes import (
    ellipse,
    path,
    rect,
    union,
)
from mvm_desktop.portraits.head.hair.style import (
    CLOSE,
    ROUND,
    UPWARDS,
    Style,
    drawn_back,
    fringed,
    knot,
    parted,
    shaved,
    tie,
)
from mvm_desktop.portraits.head.locks import Lock, plaited, roped


def _temple() -> Style:
    beads = union(rect(x - 2.6, 46, x + 2.6, 54, 1) for x in range(-50, -14, 6))
    braids = roped("M-16 -30 Q-21 0 -20 48 M-38 -34 Q-53 -10 -50 48", 6, 5.8)
    return Style(
        (fringed(0), *braids, tie(beads)),
        (
            Lock(rect(-40, -10, 36, 46)),
            *roped("M26 -20 Q30 10 28 48 M35 -22 Q44 10 43 48", 3, 6.6),
            tie(union(rect(x - 3, 46, x + 3, 54, 1) for x in (28, 35.5, 43))),
        ),
    )


def _plait() -> Style:
    return Style(
        (
            parted(),
            Lock(path("M-27 104 Q-38 116 -27 130 Q-16 118 -21 104")),
            plaited("M-38 12 C-42 40 -26 60 -24 102", 15),
            tie(rect(-30, 101, -18, 107, 2)),
        )
    )


def _braids() -> Style:
    return Style(
        (
            parted(),
            plaited("M-38 10 C-40 40 -34 60 -36 96", 12),
            tie(rect(-41, 95, -31, 103, 2), CORAL),
        ),
        (plaited("M33 -6 C42 20 40 50 44 90", 11),),
    )


def _crown_braid() -> Style:
    return Style((parted(), plaited("M-40 8 C-46 -30 -20 -50 6 -48 Q28 -46 34 -26", 13)))


def _cornrows() -> Style:
    rows = roped(
        "M30 -28 C24 -50 -6 -56 -26 -45 M6 -32 C-6 -46 -32 -42 -41 -20 M-13 -20 "
        "C-24 -26 -38 -18 -41 -2 M-18 -6 C-28 -12 -38 -6 -35 12",
        7,
        4.8,
    )
    return Style(
        (shaved(0.4), *rows), roped("M-40 -6 Q-52 20 -50 52 M-28 10 Q-34 30 -32 56", 4, 4.8)
    )


def _locs() -> Style:
    near = roped("M10 -35 C-18 -34 -22 -4 -22 70 M6 -51 C-56 -62 -54 -6 -60 58", 7, 7)
    far = roped("M14 -36 Q34 -30 37 -8 M8 -51 Q38 -50 41 -16", 3, 6.5)
    cuffs = rect(-26, 40, -18, 46, 1) | rect(-52, 24, -44, 30, 1)
    return Style(
        (Lock(CLOSE - ROUND), *far, *near, tie(cuffs)),
        (Lock(rect(-46, -10, 38, 52)), *roped("M20 -10 Q26 30 24 70 M38 -24 Q48 20 52 62", 5, 7)),
    )


def _piled_locs() -> Style:
    spray = roped(
        "M-8 -50 C0 -84 26 -84 36 -62 M-12 -50 C-14 -70 -14 -80 -6 -88 M-16 -48 "
        "C-30 -88 -62 -76 -62 -40",
        9,
        6.4,
    )
    return Style(
        (*spray, drawn_back(UPWARDS), tie(ellipse(-13, -54, 14, 4.6, -10), AQUA)),
        under_hat="locs",
    )


def _knots() -> Style:
    places = (
        (28, -44, 8),
        (8, -56, 9),
        (-20, -55, 9),
        (-42, -35, 9),
        (-47, -8, 8),
        (-3, -40, 8),
        (-25, -26, 8),
    )
    return Style((shaved(0.8), *(knot(*place) for place in places)), under_hat="cornrows")


def _sidelock() -> Style:
    return Style(
        (
            shaved(0.14),
            plaited("M-24 -38 C-46 -30 -44 10 -40 44 Q-40 60 -52 56", 13),
            tie(ellipse(-29, -34, 8.5, 3.6, 40)),
        )
    )


STYLES: dict[str, Callable[[], Style]] = {
    "temple": _temple,
    "plait": _plait,
    "braids": _braids,
    "crown-braid": _crown_braid,
    "cornrows": _cornrows,
    "locs": _locs,
    "piled-locs": _piled_locs,
    "knots": _knots,
    "sidelock": _sidelock,
}
